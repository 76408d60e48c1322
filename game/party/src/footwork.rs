//! Where everyone stands, and what the round plays for them.

use glam::{Vec2, Vec3};
use sweetspot_sim::court::{HALF_LENGTH, half_width};
use sweetspot_sim::practice::Machine;
use sweetspot_sim::{Button, Intent, Match, SwingPhase, Tuning};

use crate::Kind;

/// Metres between two people who wait side by side for their balls.
const LANE: f32 = 2.5;
/// Partners in a rally stand this far from the centre line.
const PARTNERS_APART: f32 = 2.4;
/// In a rally players start this far from the net.
const BASE: f32 = HALF_LENGTH + 0.4;
/// A machine that must not be in the way stands this far outside the court.
const MACHINE_ASIDE: f32 = 1.6;
/// Nobody is led back from nearer their place than this.
const NEAR_ENOUGH: f32 = 0.15;
/// The power of the hitting partner's swing.
const GENTLE: f32 = 0.45;

/// Where a seat starts each ball. `depth` is the feed's own, for a game of targets.
pub(crate) fn home(kind: Kind, seat: usize, people: usize, depth: f32) -> Vec3 {
    let end = [1.0, -1.0][seat % 2];
    match kind {
        Kind::Targets if seat < people => {
            Vec3::new((seat as f32 - (people - 1) as f32 / 2.0) * LANE, 0.0, depth)
        }
        // Nobody is drawn in that seat, but cameras make room for it.
        Kind::Targets => Vec3::NEG_Z * (BASE + 1.0),
        Kind::Rally if people > 2 => {
            Vec3::new([-1.0, 1.0][seat / 2] * PARTNERS_APART, 0.0, BASE) * end
        }
        Kind::Rally | Kind::King => Vec3::Z * BASE * end,
    }
}

/// The mouth of the machine that feeds the players at `end`.
pub(crate) fn mouth(kind: Kind, end: f32, doubles: bool, tuning: &Tuning) -> Vec3 {
    let mouth = Machine::mouth(tuning);
    let aside = match kind {
        Kind::Targets => 0.0,
        _ => half_width(doubles) + MACHINE_ASIDE,
    };
    Vec3::new(aside * end, mouth.y, mouth.z * end)
}

/// The stick that takes a seat to `place`.
pub(crate) fn towards(place: Vec3, seat: usize, game: &Match, tuning: &Tuning) -> Vec2 {
    let player = &game.players()[seat];
    match player.position.distance(place) > NEAR_ENOUGH {
        true => player.stick_towards(place, game.top_speed(seat, tuning), &tuning.players.run),
        false => Vec2::ZERO,
    }
}

/// A hitting partner's tick. `aim` is across the court, from -1 to 1.
pub(crate) fn partner(seat: usize, home: Vec3, aim: f32, game: &Match, tuning: &Tuning) -> Intent {
    let (swing, is_theirs) = (&game.players()[seat].swing, game.taker() == Some(seat));
    let (stick, holds) = match swing.phase {
        SwingPhase::Back => (Vec2::X * aim, swing.power < GENTLE),
        SwingPhase::Forward => (Vec2::X * aim, false),
        SwingPhase::Ready if is_theirs => (Vec2::ZERO, true),
        _ => (towards(home, seat, game, tuning), false),
    };
    Intent {
        stick,
        hold: holds.then_some(Button::Topspin),
        ..Intent::default()
    }
}
