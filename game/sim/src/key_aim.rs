//! Aim by keys or a D-pad, which can only be down or up.
//!
//! During a swing a held key sweeps the aim, slowly at first, and the aim stays where the key is let
//! go. So a tap is a small step, and a key that is held through the swing goes for the line.

use glam::Vec2;

use crate::math::square;
use crate::{Match, Phase, SwingPhase, TICK, Tuning};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Axis {
    aim: f32,
    /// The key that is down: -1, 0 or 1.
    key: f32,
    /// Seconds that it has swept the aim.
    swept: f32,
    /// It was down before the swing, to run, so it aims only for as long as it stays down.
    running: bool,
}

impl Axis {
    fn rest(&mut self, key: f32) {
        *self = Self {
            key,
            running: key != 0.0,
            ..Self::default()
        };
    }

    fn sweep(&mut self, key: f32, seconds_to_line: f32) {
        if key != self.key {
            let aim = if self.running { 0.0 } else { self.aim };
            *self = Self {
                aim,
                key,
                ..Self::default()
            };
        }
        let travel = |seconds: f32| square(seconds / seconds_to_line);
        let step = travel(self.swept + TICK) - travel(self.swept);
        self.swept += TICK;
        self.aim = (self.aim + key * step).clamp(-1.0, 1.0);
    }
}

/// One person's aim. It works on the axes of their keys, whichever way the camera faces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct KeyAim([Axis; 2]);

impl KeyAim {
    /// The stick for `seat`'s next tick, when the direction keys give `keys`.
    pub fn stick(&mut self, keys: Vec2, game: &Match, seat: usize, tuning: &Tuning) -> Vec2 {
        let aiming = game.is_aiming(seat);
        let sweep = tuning.players.assists.key_sweep;
        // Without the helping hand the keys run until the release, so the forward swing must do.
        let sweep = match game.players().get(seat).map(|player| &player.swing) {
            Some(swing) if swing.phase == SwingPhase::Forward => sweep.min(swing.duration),
            _ => sweep,
        };
        for (axis, push) in self.0.iter_mut().zip(keys.to_array()) {
            let key = if push == 0.0 { 0.0 } else { push.signum() };
            match aiming {
                true => axis.sweep(key, sweep.max(TICK)),
                false => axis.rest(key),
            }
        }
        match aiming {
            true => Vec2::from(self.0.map(|axis| axis.aim)),
            false => keys,
        }
    }
}

impl Match {
    /// Whether `seat`'s stick aims now, and does not run.
    pub fn is_aiming(&self, seat: usize) -> bool {
        let Some(player) = self.players().get(seat) else {
            return false;
        };
        match player.swing.phase {
            SwingPhase::Back => self.phase() == Phase::Toss || self.is_helped(seat),
            SwingPhase::Forward => true,
            SwingPhase::Ready | SwingPhase::Follow => false,
        }
    }
}
