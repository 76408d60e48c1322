//! What a round's news sounds like.

use sweetspot_party::{News, Round};

use crate::audio::Chime;

/// The chime, its steps up the scale, and the crowd's thrill from 0 to 1.
pub(super) fn of(news: News, round: &Round) -> (Option<(Chime, u32)>, Option<f32>) {
    let steps = |score: usize| round.scores()[score].multiplier(round.rules()) - 1;
    let chime = match news {
        News::Count(_) | News::Tick(_) => Some((Chime::Count, 0)),
        News::Go | News::Finale => Some((Chime::Go, 0)),
        News::Scored { score, ring, .. } => {
            Some((ring.map_or(Chime::Point, |_| Chime::Ring), steps(score)))
        }
        News::Multiplier { score, .. } => Some((Chime::Rise, steps(score))),
        News::Medal { .. } => Some((Chime::Medal, 0)),
        // In king of the court, one person's miss is another's cheer.
        News::Missed { .. } if round.king().is_none() || round.scores().len() == 1 => {
            Some((Chime::Miss, 0))
        }
        News::Over => Some((Chime::End, 0)),
        _ => None,
    };
    let thrill = match news {
        News::Scored {
            ring: Some(1..), ..
        } => Some(0.3),
        News::Crowned { is_new, .. } => Some(if is_new { 0.6 } else { 0.3 }),
        News::Medal { .. } => Some(0.7),
        News::Over => Some(0.9),
        _ => None,
    };
    (chime, thrill)
}
