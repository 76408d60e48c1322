//! Moves the players while a point is on.

use glam::Vec3;

use super::{Abilities, Match, Phase};
use crate::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH, half_width};
use crate::intercept::Approach;
use crate::math::{lerp, on_ground};
use crate::score::partner_of;
use crate::tuning::RunTable;
use crate::{Control, SwingPhase, TICK, Tuning};

impl Match {
    /// Puts a player somewhere, standing still, for a drill or a test.
    pub fn place(&mut self, player: usize, position: Vec3) {
        if let Some(player) = self
            .players
            .get_mut(player)
            .filter(|_| position.is_finite())
        {
            player.position = position.with_y(0.0);
            player.velocity = Vec3::ZERO;
        }
    }

    /// The speed that a full stick gives `player` now.
    pub fn top_speed(&self, player: usize, tuning: &Tuning) -> f32 {
        self.players[player].top_speed(self.abilities(player, tuning).speed, &tuning.players)
    }

    /// How `player` runs on this court, with the racket not yet back.
    pub(crate) fn legs(&self, player: usize, tuning: &Tuning) -> RunTable {
        self.legs_with(player, &self.abilities(player, tuning), tuning)
    }

    fn legs_with(&self, player: usize, abilities: &Abilities, tuning: &Tuning) -> RunTable {
        let footing = self.surface(tuning).footing;
        let (table, run) = (&tuning.players, &tuning.players.run);
        let tiredness = self.players[player].tiredness(table);
        let speed = abilities.speed * lerp(1.0, table.stamina.empty_speed, tiredness);
        RunTable {
            speed,
            holding_speed: speed * (run.holding_speed / run.speed).min(1.0),
            acceleration: run.acceleration * abilities.agility * footing,
            braking: run.braking * footing,
            ..run.clone()
        }
    }

    pub(super) fn run_players(&mut self, tuning: &Tuning) {
        let table = &tuning.players;
        let rally = self.phase == Phase::Rally;
        for index in 0..self.players.len() {
            let abilities = self.abilities(index, tuning);
            if !rally && index == self.score.server() {
                self.shift_server(index, tuning);
            } else if self.is_committed(index, tuning) {
                let lunge = self.hands[index]
                    .attempt
                    .map_or(Vec3::ZERO, |attempt| attempt.lunge);
                self.players[index].coast(&table.run);
                self.players[index].position += lunge * TICK;
            } else {
                let wanted = self.wanted_velocity(index, &abilities, tuning);
                if wanted != Vec3::ZERO || self.players[index].velocity != Vec3::ZERO {
                    let legs = self.legs_with(index, &abilities, tuning);
                    self.players[index].run(wanted, &legs);
                }
            }
            self.keep_in_bounds(index, tuning);
            if rally {
                self.players[index].exert(abilities.effort, table);
            } else {
                self.players[index].recover(table.stamina.rest_recovery * TICK);
            }
        }
        self.part_partners(tuning);
    }

    /// Whether the player is so deep in a swing that they can neither steer nor start another.
    pub(super) fn is_committed(&self, player: usize, tuning: &Tuning) -> bool {
        let swing = &self.players[player].swing;
        match swing.phase {
            SwingPhase::Ready | SwingPhase::Back => false,
            SwingPhase::Forward => true,
            SwingPhase::Follow => swing.elapsed < swing.duration * tuning.strokes.ready.recover,
        }
    }

    /// Whether the helping hand may run for `player` to this ball.
    pub(crate) fn is_helped(&self, player: usize) -> bool {
        let control = &self.setup.seats[player].control;
        matches!(control, Control::Person { helping_hand, .. } if *helping_hand)
            && self.taker == Some(player)
    }

    fn wanted_velocity(&mut self, index: usize, abilities: &Abilities, tuning: &Tuning) -> Vec3 {
        let speed = self.players[index].top_speed(abilities.speed, &tuning.players);
        let stick = on_ground(self.hands[index].intent.stick).clamp_length_max(1.0);
        let holding = self.players[index].swing.phase == SwingPhase::Back;
        // With the racket back the helping hand does the running, which leaves the stick to aim.
        if !self.is_helped(index) || (stick != Vec3::ZERO && !holding) {
            self.hands[index].stance = None;
            return stick * speed;
        }
        let assists = &tuning.players.assists;
        if self.hands[index].stance.is_none()
            && self.seconds_since(self.forecast.start()) >= assists.reaction
        {
            let approach = Approach {
                haste: assists.haste,
                leniency: assists.leniency,
                ..Approach::default()
            };
            self.hands[index].stance = self.stance_with(approach, index, tuning);
        }
        let Some(stance) = self.hands[index].stance else {
            return Vec3::ZERO;
        };
        let speed = if holding {
            speed
        } else {
            speed * assists.walk_share
        };
        let player = &self.players[index];
        let wanted = player.velocity_towards(stance.place, speed, &tuning.players.run);
        self.hands[index].carried += player.velocity.length().min(wanted.length()) * TICK;
        wanted
    }

    fn shift_server(&mut self, index: usize, tuning: &Tuning) {
        let table = &tuning.players;
        let stick = if self.phase == Phase::WaitingToServe {
            self.hands[index].intent.stick.x
        } else {
            0.0
        };
        let server = &mut self.players[index];
        server.run(Vec3::X * (stick * table.run.serve_shift), &table.run);
        let side = self.score.half().x_sign(server.end);
        let across = server.position.x * side;
        let legal = across.clamp(table.body.radius, half_width(self.setup.doubles()));
        if legal != across {
            server.position.x = legal * side;
            server.velocity = Vec3::ZERO;
        }
    }

    pub(super) fn keep_in_bounds(&mut self, index: usize, tuning: &Tuning) {
        let (body, [beside, behind]) = (&tuning.players.body, tuning.players.run.run_off);
        let player = &mut self.players[index];
        let free = player.position;
        let widest = DOUBLES_HALF_WIDTH + beside;
        for obstacle in self
            .arena
            .obstacles_near(free.with_y(body.height), body.elbow_room)
        {
            player.position += obstacle
                .push_out(player.position, body.elbow_room, body.height)
                .unwrap_or_default();
        }
        player.position.x = player.position.x.clamp(-widest, widest);
        player.position.z = player.end
            * (player.position.z * player.end).clamp(body.elbow_room, HALF_LENGTH + behind);
        if player.position != free
            && let Some(normal) = (player.position - free).try_normalize()
        {
            player.velocity -= normal * player.velocity.dot(normal).min(0.0);
        }
    }

    pub(super) fn part_partners(&mut self, tuning: &Tuning) {
        if !self.setup.doubles() {
            return;
        }
        for first in 0..2 {
            let second = partner_of(first);
            let (direction, distance) = (self.players[first].position
                - self.players[second].position)
                .normalize_and_length();
            let overlap = 2.0 * tuning.players.body.elbow_room - distance;
            if overlap <= 0.0 {
                continue;
            }
            // Whoever is serving or swinging holds their ground.
            let rooted = |index: usize| {
                let serving = matches!(self.phase, Phase::WaitingToServe | Phase::Toss)
                    && index == self.score.server();
                serving || self.players[index].swing.phase == SwingPhase::Forward
            };
            let share = match (rooted(first), rooted(second)) {
                (true, false) => 0.0,
                (false, true) => 1.0,
                _ => 0.5,
            };
            self.players[first].position += direction * (overlap * share);
            self.players[second].position -= direction * (overlap * (1.0 - share));
        }
    }
}
