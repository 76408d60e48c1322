//! The umpire's call, why a person missed, and what the point decided.

use glam::Vec2;
use sweetspot_sim::Phase;
use sweetspot_sim::math::ramp;
use sweetspot_sim::score::Won;
use sweetspot_sim::umpire::Call;

use super::{Watched, team_name};
use crate::ui::theme::{self, faded};
use crate::ui::{Canvas, Type};

/// Seconds on screen.
const CALL_TIME: f32 = 1.5;
const REASON_TIME: f32 = 2.6;
const GAME_TIME: f32 = 2.8;

pub(super) fn draw(canvas: &mut Canvas, watched: &Watched) {
    let notices = &watched.play.journal.notices;
    let top = Vec2::new(watched.size.x / 2.0, (watched.size.y * 0.36).max(150.0));
    let opacity = |age: f32, stay: f32| ramp(0.0, 0.08, age) * ramp(stay, stay - 0.25, age);
    if let Some((call, age)) = notices
        .call
        .map(|(call, time)| (call, watched.age(time)))
        .filter(|(_, age)| *age < CALL_TIME)
    {
        let (ground, ink) = if matches!(call, Call::Ace | Call::Winner) {
            (theme::ACCENT, theme::INK)
        } else {
            (theme::PANEL, theme::WHITE)
        };
        let shown = opacity(age, CALL_TIME);
        let drop = 10.0 * ramp(0.12, 0.0, age);
        canvas.pill(
            top - Vec2::Y * drop,
            &call.name().replace('_', " ").to_uppercase(),
            Type::bold(34.0, faded(ink, shown)),
            faded(ground, shown),
        );
    }
    let mut below = top + Vec2::Y * 52.0;
    let since_call = notices.call.map(|(_, time)| watched.age(time));
    if let Some(((_, reason), age)) = watched.miss().zip(since_call) {
        let shown = opacity(age, REASON_TIME);
        if shown > 0.0 && watched.play.game.phase() != Phase::Toss {
            let style = Type::bold(19.0, faded(watched.signals.fair, shown));
            canvas.pill(below, &reason, style, faded(theme::PANEL, shown));
        }
        below.y += 42.0;
    }
    let decided = notices
        .won
        .map(|(won, team, time)| (won, team, watched.age(time)))
        .filter(|(won, _, age)| *won > Won::Point && *age < GAME_TIME);
    let line = match decided {
        Some((won, team, age)) => {
            let prize = ["Point", "Game", "Game and set", "Game, set and match"][won as usize];
            Some((
                format!("{prize}, {}", team_name(&watched.play.game, team)),
                opacity(age, GAME_TIME),
            ))
        }
        None => (watched.play.game.phase() == Phase::Changeover)
            .then(|| ("Change of ends".to_owned(), 1.0)),
    };
    if let Some((text, shown)) = line {
        canvas.pill(
            below,
            &text,
            Type::bold(21.0, faded(theme::WHITE, shown)),
            faded(theme::PANEL, shown),
        );
    }
}
