//! The time between points: the pause, the walk to one's place, and the change of ends.

use glam::Vec3;

use super::{Match, Phase};
use crate::court::{Half, net_support};
use crate::score::{partner_of, team_of};
use crate::umpire::Umpire;
use crate::{Swing, TICK, Tuning};

/// A player this near their place has arrived.
const ARRIVED: f32 = 0.03;
/// Players changing ends keep beside the post until they are this far past the net.
const CLEAR_OF_NET: f32 = 0.8;

impl Match {
    pub(super) fn between_points(&mut self, tuning: &Tuning) {
        let (table, pauses) = (&tuning.players, &tuning.formats.pauses);
        for player in &mut self.players {
            player.recover(table.stamina.rest_recovery * TICK);
        }
        self.read_receivers_choice();
        let pause = if self.last_outcome.is_some() {
            pauses.after_point
        } else {
            pauses.after_fault
        };
        let waited = self.seconds_in_phase();
        match self.phase {
            Phase::Changeover => {
                let skipped = self
                    .hands
                    .iter()
                    .any(|hands| hands.press.is_some_and(|(_, tick)| tick == self.tick));
                if self.walk_to_places(f32::MAX, tuning)
                    || skipped
                    || waited > pauses.longest_changeover
                {
                    self.await_serve(tuning);
                }
            }
            Phase::PointOver if waited >= pause => {
                if self.last_outcome.is_some_and(|outcome| outcome.change_ends) {
                    self.players
                        .iter_mut()
                        .for_each(|player| player.end = -player.end);
                    self.enter(Phase::Changeover);
                } else if self.walk_to_places(pause + pauses.longest_walk - waited, tuning)
                    || waited > pause + pauses.longest_walk
                {
                    self.await_serve(tuning);
                }
            }
            _ => {
                for index in 0..self.players.len() {
                    self.players[index].coast(&table.run);
                    self.keep_in_bounds(index, tuning);
                }
            }
        }
    }

    /// A person receiving a no-ad deciding point picks its half by pushing the stick to that side.
    fn read_receivers_choice(&mut self) {
        if !self.score.is_deciding_point() || !self.umpire.is_decided() {
            return;
        }
        for index in (0..self.players.len()).filter(|index| self.setup.seats[*index].is_person()) {
            let right = self.hands[index].intent.stick.x * self.players[index].end;
            if team_of(index) != team_of(self.score.server()) && right.abs() > 0.5 {
                self.score
                    .choose_half(if right > 0.0 { Half::Deuce } else { Half::Ad });
            }
        }
    }

    /// Where `player` starts the next point.
    pub fn starting_place(&self, player: usize, tuning: &Tuning) -> Vec3 {
        let places = &tuning.players.places;
        let (server, receiver) = (self.score.server(), self.score.receiver());
        let second_serve = self.umpire.is_second_serve() && !self.umpire.is_decided();
        let ([across, back], in_served_half) = match player {
            _ if player == server && self.setup.doubles() => (places.doubles_server, 1.0),
            _ if player == server => (places.server, 1.0),
            _ if player == receiver && second_serve => (places.second_receiver, 1.0),
            _ if player == receiver => (places.receiver, 1.0),
            _ if player == partner_of(server) => (places.server_partner, -1.0),
            _ => (places.receiver_partner, -1.0),
        };
        let end = self.score.end_of(team_of(player));
        Vec3::new(
            self.score.half().x_sign(end) * in_served_half * across,
            0.0,
            end * back,
        )
    }

    /// One tick of the walk, which should take at most `seconds_left`. True once all have arrived.
    fn walk_to_places(&mut self, seconds_left: f32, tuning: &Tuning) -> bool {
        let run = &tuning.players.run;
        let mut all_there = true;
        for index in 0..self.players.len() {
            let place = self.starting_place(index, tuning);
            let partner = self.players.get(partner_of(index)).cloned();
            let player = &mut self.players[index];
            let distance = player.position.distance(place);
            all_there &= distance < ARRIVED;
            let hurry = if self.phase == Phase::Changeover {
                run.jog
            } else {
                1.25 * distance / seconds_left.max(TICK)
            };
            let speed = hurry.min(run.jog).max(run.walk);
            let past_net = player.position.z * player.end;
            // The two teams pass the net on opposite sides.
            let lane = -player.end * (net_support(true) + 1.5 * tuning.players.body.elbow_room);
            let wanted = if self.phase == Phase::Changeover && past_net < CLEAR_OF_NET / 2.0 {
                let in_lane = past_net > -2.0 * CLEAR_OF_NET && player.position.x / lane > 0.93;
                let mark = Vec3::new(
                    lane,
                    0.0,
                    player.end * if in_lane { CLEAR_OF_NET } else { -CLEAR_OF_NET },
                );
                (mark - player.position).normalize_or_zero() * speed
            } else {
                player.velocity_towards(place, speed, run)
            };
            let room = tuning.cpu.doubles.closest;
            let wanted = partner.map_or(wanted, |other| player.avoiding(&other, wanted, room, run));
            player.run(wanted, run);
        }
        self.part_partners(tuning);
        all_there
    }

    pub(super) fn await_serve(&mut self, tuning: &Tuning) {
        if self.serve_is_on_hold() {
            return;
        }
        let rested = self
            .last_outcome
            .take()
            .is_some_and(|outcome| outcome.is_rest());
        for index in 0..self.players.len() {
            self.place(index, self.starting_place(index, tuning));
            self.players[index].swing = Swing::default();
            self.players[index].recover(if rested { 1.0 } else { 0.0 });
            self.hands[index].attempt = None;
            // The press that cuts a changeover short must not also toss.
            if self.phase == Phase::Changeover {
                self.hands[index].press = None;
            }
        }
        if self.umpire.is_decided() {
            self.umpire = Umpire::new(&self.score, self.setup.doubles());
        }
        self.umpire.await_serve();
        self.last_ruling = None;
        self.serve_clock_start = self.tick;
        self.take_ball_in_hand(tuning);
    }
}
