//! Where the ball and the players were during a replay, so that its cameras can be planned.

use glam::Vec3;
use sweetspot_sim::record::Recording;
use sweetspot_sim::{Match, TICK};

const TICKS_APART: u64 = 3;
/// Seconds from one still to the next.
pub(super) const STEP: f32 = TICKS_APART as f32 * TICK;

pub(super) struct Still {
    /// Since the rally's last hit.
    pub seconds: f32,
    pub ball: Vec3,
    /// Their feet, by seat.
    pub players: Vec<Vec3>,
}

/// From where `game` stands until `end` seconds after the hit at `hit_tick`.
pub(super) fn film(mut game: Match, hit_tick: u64, end: f32, recording: &Recording) -> Vec<Still> {
    let mut stills: Vec<Still> = Vec::new();
    let first = (game.tick() as i64 - hit_tick as i64) as f32 * TICK;
    while stills.last().is_none_or(|still| still.seconds < end) {
        stills.push(Still {
            seconds: first + stills.len() as f32 * STEP,
            ball: game.ball().position,
            players: game.players().iter().map(|it| it.position).collect(),
        });
        (0..TICKS_APART).for_each(|_| drop(recording.step(&mut game)));
    }
    stills
}

/// Those from `from` to `to` seconds, with one more on each side. There is at least one.
pub(super) fn between(stills: &[Still], from: f32, to: f32) -> &[Still] {
    let after = |seconds| stills.partition_point(|still| still.seconds <= seconds);
    let first = after(from).saturating_sub(1);
    &stills[first..(after(to) + 1).clamp(first + 1, stills.len())]
}
