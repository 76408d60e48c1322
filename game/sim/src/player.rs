//! A player's body: running, inertia and stamina.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::math::{lerp, ramp, square};
use crate::tuning::{PlayerTable, RunTable, StaminaTable};
use crate::{Swing, SwingPhase, TICK};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hand {
    #[default]
    Right,
    Left,
}

impl Hand {
    /// 1 for the right hand, -1 for the left.
    pub fn sign(self) -> f32 {
        if self == Hand::Right { 1.0 } else { -1.0 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// The ground under the middle of the body.
    pub position: Vec3,
    pub velocity: Vec3,
    /// The sign of z at this player's end. It changes when a changeover starts.
    pub end: f32,
    pub hand: Hand,
    /// From 1, fresh, to 0.
    pub stamina: f32,
    pub swing: Swing,
    /// The factor on every reach, and on the toss.
    #[serde(default = "standard_size")]
    pub(crate) size: f32,
    /// The stamina that this match has taken for good.
    #[serde(default)]
    pub(crate) wear: f32,
}

fn standard_size() -> f32 {
    1.0
}

impl Player {
    /// A fresh player, standing ready.
    pub fn new(position: Vec3, end: f32, hand: Hand) -> Self {
        Self {
            position,
            velocity: Vec3::ZERO,
            end,
            hand,
            stamina: 1.0,
            swing: Swing::default(),
            size: standard_size(),
            wear: 0.0,
        }
    }

    /// The unit vector towards the net.
    pub fn forward(&self) -> Vec3 {
        Vec3::new(0.0, 0.0, -self.end)
    }

    /// The unit vector to the racket hand's side.
    pub fn racket_side(&self) -> Vec3 {
        Vec3::new(self.end * self.hand.sign(), 0.0, 0.0)
    }

    /// From 0, while there is stamina to spare, to 1 when empty.
    pub fn tiredness(&self, table: &PlayerTable) -> f32 {
        ramp(table.stamina.tired_below, 0.0, self.stamina)
    }

    /// The top speed now, of a player who does `fresh` at best.
    pub fn top_speed(&self, fresh: f32, table: &PlayerTable) -> f32 {
        let holding = self.swing.phase == SwingPhase::Back;
        let slowed = if holding {
            (table.run.holding_speed / table.run.speed).min(1.0)
        } else {
            1.0
        };
        fresh * slowed * lerp(1.0, table.stamina.empty_speed, self.tiredness(table))
    }

    /// One tick of running towards the velocity `wanted`.
    pub(crate) fn run(&mut self, wanted: Vec3, run: &RunTable) {
        let slowing = (wanted - self.velocity).dot(self.velocity) < 0.0;
        let rate = if slowing {
            run.braking
        } else {
            run.acceleration
        };
        self.velocity = self.velocity.move_towards(wanted, rate * TICK);
        self.position += self.velocity * TICK;
    }

    /// One tick of slowing down inside a swing.
    pub(crate) fn coast(&mut self, run: &RunTable) {
        if self.velocity == Vec3::ZERO {
            return;
        }
        self.position = self.coasted(TICK, run);
        self.velocity = self
            .velocity
            .move_towards(Vec3::ZERO, run.swing_braking * TICK);
    }

    /// Where the player will be after `seconds` of a swing that starts now.
    pub(crate) fn coasted(&self, seconds: f32, run: &RunTable) -> Vec3 {
        let stops_in = self.velocity.length() / run.swing_braking;
        if seconds <= 0.0 || stops_in == 0.0 {
            return self.position + self.velocity * seconds;
        }
        let moving = seconds.min(stops_in);
        self.position + self.velocity * (moving - square(moving) / (2.0 * stops_in))
    }

    /// The velocity, up to `speed`, that goes to `place` and stops on it.
    pub(crate) fn velocity_towards(&self, place: Vec3, speed: f32, run: &RunTable) -> Vec3 {
        let (direction, distance) = (place - self.position).with_y(0.0).normalize_and_length();
        // Half the braking leaves room for a slippery court, and the last term stops the dithering.
        direction
            * speed
                .min((run.braking * distance).sqrt())
                .min(distance / (6.0 * TICK))
    }

    /// The stick that goes to `place`, for a player whose top speed is `speed`.
    pub fn stick_towards(&self, place: Vec3, speed: f32, run: &RunTable) -> Vec2 {
        let share = self.velocity_towards(place, speed, run) / speed;
        Vec2::new(share.x, share.z)
    }

    /// `wanted`, bent round `other` and slowed so that the two can stop `room` apart.
    pub(crate) fn avoiding(&self, other: &Player, wanted: Vec3, room: f32, run: &RunTable) -> Vec3 {
        let (towards, distance) = (other.position - self.position).normalize_and_length();
        // Either may start a swing, and then brakes no harder than a swing allows.
        let braking = run.swing_braking.min(run.braking);
        let oncoming = (-other.velocity.dot(towards)).max(0.0);
        let free = distance - room - square(oncoming) / braking;
        let allowed = (braking * free.abs()).sqrt().copysign(free);
        let excess = wanted.dot(towards) - allowed;
        if excess <= 0.0 {
            return wanted;
        }
        let across = Vec3::Y.cross(towards);
        let detour = excess.min(wanted.dot(towards).max(0.0));
        let bent = wanted - towards * excess + across * detour.copysign(wanted.dot(across));
        bent.clamp_length_max(wanted.length().max(-allowed))
    }

    /// Seconds to cover `distance` in `direction`, starting with the velocity of now.
    #[inline]
    pub(crate) fn travel_time(
        &self,
        direction: Vec3,
        distance: f32,
        speed: f32,
        run: &RunTable,
    ) -> f32 {
        if distance <= 0.0 {
            return 0.0;
        }
        let along = self.velocity.dot(direction);
        // Speed in any other direction must be braked away, and the ground lost to it made up.
        let (start, wrong_way) = (along.clamp(0.0, speed), (-along).max(0.0));
        let drift = (self.velocity.length_squared() - square(along)) / (2.0 * run.braking);
        let distance = distance + square(wrong_way) / (2.0 * run.braking);
        let distance = (square(distance) + square(drift)).sqrt();
        let run_up = (square(speed) - square(start)) / (2.0 * run.acceleration);
        let running = if distance < run_up {
            ((square(start) + 2.0 * run.acceleration * distance).sqrt() - start) / run.acceleration
        } else {
            (speed - start) / run.acceleration + (distance - run_up) / speed
        };
        wrong_way / run.braking + running
    }

    pub(crate) fn recover(&mut self, stamina: f32) {
        self.stamina = (self.stamina + stamina).min(1.0 - self.wear);
    }

    pub(crate) fn spend(&mut self, stamina: f32, table: &StaminaTable) {
        self.wear = (self.wear + stamina * table.wear).min(table.most_wear);
        self.stamina = (self.stamina - stamina).max(0.0);
    }

    /// One tick of a rally's toll, of which this player pays `effort` times as much as others.
    pub(crate) fn exert(&mut self, effort: f32, table: &PlayerTable) {
        let stamina = &table.stamina;
        let above = (self.velocity.length() - stamina.sprint_above).max(0.0);
        let sprint = above / (table.run.speed - stamina.sprint_above).max(1.0);
        self.spend(effort * stamina.sprint_cost * sprint * TICK, stamina);
        self.recover(stamina.rally_recovery * TICK);
    }
}
