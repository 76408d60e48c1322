//! The one thing that a round has to say to everyone now.

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_party::{Kind, News, Stage};
use sweetspot_sim::math::ramp;

use super::{Scene, board};
use crate::language::say;
use crate::modes::party::art;
use crate::modes::party::guests::name_in_seat;
use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas, Type};

/// Seconds on screen.
const STAY: f32 = 1.4;
const GO: f32 = 0.5;
/// Seconds in which the picture darkens for a change of players, and comes back.
const CURTAIN: f32 = 0.22;

pub(super) fn curtain(canvas: &mut Canvas, scene: Scene) {
    let round = scene.round;
    let closed = match round.stage() {
        _ if scene.is_changing => 1.0,
        Stage::Decided => ramp(CURTAIN, 0.03, round.wait()),
        Stage::Introduction => ramp(CURTAIN + 0.05, 0.05, round.seconds_in_stage()),
        _ => return,
    };
    canvas.rectangle(canvas.area(), faded(theme::INK, closed));
}

pub(super) fn draw(canvas: &mut Canvas, scene: Scene) {
    let (round, centre) = (scene.round, canvas.area().centre());
    let count = scene.recent(1.0).find_map(|(age, news)| match news {
        News::Count(count) => Some((age, count.to_string(), theme::WHITE)),
        News::Go if age < GO => Some((age, say!("party-go"), theme::ACCENT)),
        News::Go => Some((age, String::new(), theme::ACCENT)),
        _ => None,
    });
    let end = (round.stage() == Stage::Over).then(|| {
        let is_time = round.seconds_left() == Some(0.0);
        let text = if is_time {
            say!("party-time")
        } else {
            say!("party-over")
        };
        (round.seconds_in_stage(), text, theme::ACCENT)
    });
    if let Some((age, text, colour)) = end.or(count).filter(|(_, text, _)| !text.is_empty()) {
        let style = Type::display(96.0, colour).centred();
        let size = Vec2::new((canvas.text_width(&text, style) + 80.0).max(140.0), 140.0);
        let area = Area::around(centre - Vec2::Y * 20.0, size * (1.0 + 0.3 * scene.pop(age)));
        canvas.rounded(area, area.size.y / 2.0, theme::PANEL);
        return canvas.text(area, &text, style);
    }
    let introduction = (round.stage() == Stage::Introduction).then(|| {
        let king = round.king().unwrap_or_default();
        let [name, king] = [1 - king, king].map(|seat| name_in_seat(seat, round, scene.runtime));
        let text = say!("party-challenges", name = name, king = king);
        (round.seconds_in_stage(), (text, theme::WHITE))
    });
    let news = || (scene.recent(STAY)).find_map(|(age, news)| Some((age, words(news, scene)?)));
    if let Some((age, (text, ground))) = introduction.or_else(news) {
        let style = Type::display(30.0, theme::INK);
        let place = Vec2::new(centre.x, board::HEIGHT + 36.0 - 14.0 * scene.pop(age));
        canvas.pill(place, &text, style, ground);
    }
}

fn words(news: News, scene: Scene) -> Option<(String, Color)> {
    let (round, runtime) = (scene.round, scene.runtime);
    let owner = |score| scene.guests.owner(score, round, runtime).0;
    Some(match news {
        News::Finale => (say!("party-finale"), theme::GOLD),
        News::Medal { score, medal } => {
            let (metal, ground) = (art::medal_name(medal), art::metal(medal));
            match round.scores().len() {
                1 => (say!("party-medal", medal = metal), ground),
                _ => (
                    say!("party-medal-for", medal = metal, name = owner(score)),
                    ground,
                ),
            }
        }
        News::Crowned { seat, is_new } => {
            let name = name_in_seat(seat, round, runtime);
            match is_new {
                true => (say!("party-takes-crown", name = name), theme::GOLD),
                false => (say!("party-keeps-crown", name = name), theme::WHITE),
            }
        }
        News::Excused => (say!("party-excused"), theme::WHITE),
        News::Missed { score, .. } if round.rules().kind != Kind::King => {
            match round.scores()[score].lives(round.rules())? {
                0 => (say!("party-out", name = owner(score)), art::HEART),
                lives => (say!("party-lives-left", lives = lives), art::HEART),
            }
        }
        _ => return None,
    })
}
