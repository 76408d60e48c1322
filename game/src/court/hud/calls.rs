//! The umpire's call, why a person missed, what the point decided, and a statistic at a change of ends.

use glam::Vec2;
use sweetspot_sim::Phase;
use sweetspot_sim::math::ramp;
use sweetspot_sim::score::Won;
use sweetspot_sim::umpire::Call;

use super::room::{BOTTOM_LEFT, BOTTOM_RIGHT, Room, Spot, TOP, TOP_LEFT, TOP_RIGHT};
use super::{Watched, team_name};
use crate::court::ceremony::comparison;
use crate::court::telling::Telling;
use crate::court::words;
use crate::language::say;
use crate::ui::{Canvas, Type, theme};

/// Seconds on screen.
const CALL_TIME: f32 = 1.5;
const REASON_TIME: f32 = 2.6;
const GAME_TIME: f32 = 2.8;
const SPOTS: [Spot; 5] = [TOP, TOP_RIGHT, TOP_LEFT, BOTTOM_RIGHT, BOTTOM_LEFT];

pub(super) fn draw(canvas: &mut Canvas, watched: &Watched, room: &mut Room) {
    let (game, notices) = (&watched.play.game, &watched.play.journal.notices);
    let opacity = |age: f32, stay: f32| ramp(0.0, 0.08, age) * ramp(stay, stay - 0.25, age);
    let call = notices.call.map(|(call, time)| (call, watched.age(time)));
    if let Some((call, age)) = call.filter(|(_, age)| *age < GAME_TIME) {
        let look = match call {
            Call::Ace | Call::Winner => (Type::bold(30.0, theme::INK), theme::ACCENT),
            _ => (Type::bold(30.0, theme::WHITE), theme::PANEL),
        };
        let word = words::call(call).to_uppercase();
        room.pill(canvas, &word, look, opacity(age, CALL_TIME), &SPOTS);
        if let Some((_, miss)) = watched.miss() {
            let reason = words::miss(miss);
            let look = (Type::bold(19.0, watched.signals.fair), theme::PANEL);
            room.pill(canvas, &reason, look, opacity(age, REASON_TIME), &SPOTS);
        }
    }
    let look = (Type::bold(21.0, theme::WHITE), theme::PANEL);
    let won = (notices.won).map(|(won, team, time)| (won, team, watched.age(time)));
    if let Some((won, team, age)) =
        won.filter(|(won, _, age)| *won > Won::Point && *age < GAME_TIME)
    {
        let team = team_name(game, team);
        let line = match won {
            Won::Match => say!("hud-match", team = team),
            Won::Set => say!("hud-set", team = team),
            _ => say!("hud-game", team = team),
        };
        room.pill(canvas, &line, look, opacity(age, GAME_TIME), &SPOTS);
    } else if game.phase() == Phase::Changeover {
        room.pill(canvas, &say!("hud-change-of-ends"), look, 1.0, &SPOTS);
        statistic(canvas, watched, room);
    }
}

/// For a rest that is not seen on the benches.
fn statistic(canvas: &mut Canvas, watched: &Watched, room: &mut Room) {
    let play = watched.play;
    let rests = play.journal.last_outcome.is_some_and(|it| it.is_rest());
    let found = rests.then(|| room.find(Vec2::new(390.0, 100.0), &SPOTS[1..]));
    if let Some((panel, _)) = found.flatten().filter(|(_, clear)| *clear > 0.0) {
        canvas.rounded(panel, 10.0, theme::PANEL);
        comparison(
            canvas,
            panel.inset(16.0, 8.0),
            &[Telling::of(&play.game, None)],
            play,
        );
    }
}
