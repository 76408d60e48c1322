//! What a drill or a party game may do to a match between two balls.

use glam::Vec3;

use super::{Hands, Match, Seat};
use crate::cpu::Mind;
use crate::score::team_of;
use crate::{Ball, Control, Player, Tuning};

impl Match {
    /// Feeds `ball` to `player`'s team, at the end where `player` stands. Nobody changes ends.
    pub fn feed_to(&mut self, ball: Ball, player: usize, tuning: &Tuning) {
        let ends = Vec::from_iter(self.players.iter().map(|player| player.end));
        let Some(end) = ends.get(player) else { return };
        self.knock_up();
        if self.score.end_of(team_of(player)) != *end {
            self.score.swap_ends();
        }
        self.feed(ball, player ^ 1, tuning);
        for (player, end) in self.players.iter_mut().zip(ends) {
            player.end = end;
        }
        self.foresee(tuning);
    }

    /// As [`Match::place`], on either side of the net. They then face it.
    pub fn stand(&mut self, player: usize, position: Vec3) {
        self.place(player, position);
        if let Some(player) = self.players.get_mut(player) {
            player.end = 1.0_f32.copysign(player.position.z);
        }
    }

    /// A player who sits out can run and swing, but no ball is theirs and none strikes them.
    pub fn sit_out(&mut self, player: usize, sits_out: bool) {
        if let Some(flag) = self.sitting_out.get_mut(player) {
            *flag = sits_out;
        }
    }

    /// Leaves a full swing only this `share` of its power.
    pub fn limit_power(&mut self, share: f32) {
        self.softened = 1.0 - share.clamp(0.01, 1.0);
    }

    /// Gives a place in the match to someone else, who starts where the last one stood.
    pub fn reseat(&mut self, index: usize, seat: Seat) {
        let Some(last) = self.players.get(index) else {
            return;
        };
        self.players[index] = Player {
            size: seat.talent.size(),
            ..Player::new(last.position, last.end, seat.hand)
        };
        self.hands[index] = Hands::default();
        let seed = self.setup.seed.wrapping_add(self.tick);
        self.minds[index] = match &seat.control {
            Control::Cpu { level, style } => Some(Mind::new(level, style, seed, index)),
            Control::Person { .. } => None,
        };
        self.setup.seats[index] = seat;
    }
}
