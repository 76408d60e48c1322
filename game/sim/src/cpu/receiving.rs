//! Where to stand for a return: farther back for a fast serve or a high bounce.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::View;
use super::patterns::Habits;
use crate::court::HALF_LENGTH;
use crate::score::{partner_of, team_of};

/// A running mean is over about this many serves.
const MEMORY: f32 = 8.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Usual {
    pace: f32,
    /// The top of the bounce.
    bounce: f32,
    seen: f32,
}

/// By server, and then for first and second serves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ServesSeen([[Usual; 2]; 2]);

impl ServesSeen {
    fn index(view: View) -> (usize, usize) {
        let second = view.game.umpire().is_second_serve();
        (view.game.score().server() / 2, usize::from(second))
    }

    /// Takes in the ball that has just been hit, if it is an opponent's serve that clears the net.
    pub fn watch(&mut self, view: View) {
        let (Some(hit), Some(forecast)) = (view.game.hits().last(), view.game.forecast()) else {
            return;
        };
        let theirs = team_of(hit.player) != team_of(view.me) && hit.tick == forecast.start();
        let Some(bounce) = forecast.bounced_at() else {
            return;
        };
        if !theirs || !hit.stroke.is_serve() || forecast.into_net {
            return;
        }
        let rebound = forecast.between(bounce, forecast.end());
        let top = rebound.fold(0.0, |top: f32, (_, ball)| top.max(ball.position.y));
        let (server, second) = Self::index(view);
        let usual = &mut self.0[server][second];
        usual.seen = (usual.seen + 1.0).min(MEMORY);
        usual.pace += (hit.launch.velocity.length() - usual.pace) / usual.seen;
        usual.bounce += (top - usual.bounce) / usual.seen;
    }

    /// Metres behind the usual place.
    fn step_back(&self, view: View) -> f32 {
        let (table, (server, second)) = (&view.tuning.cpu.receiving, Self::index(view));
        let usual = self.0[server][second];
        if usual.seen == 0.0 {
            return 0.0;
        }
        let step = table.pace * (usual.pace - table.usual_pace[second])
            + table.bounce * (usual.bounce - table.usual_bounce[second] * view.player().size);
        step.max(table.steps.from).min(table.steps.to)
    }
}

/// Where to stand for the serve, if that is not where the point starts.
pub(super) fn place(view: View, habits: &Habits, seen: &ServesSeen) -> Option<Vec3> {
    let View { game, tuning, .. } = view;
    let (score, places) = (game.score(), &tuning.players.places);
    let (end, second) = (view.player().end, game.umpire().is_second_serve());
    let side = score.half().x_sign(end);
    let [across, back] = match second {
        true => places.second_receiver,
        false => places.receiver,
    };
    if view.me == score.receiver() {
        let server = game.players()[score.server()].position;
        let shifted = server.x.abs() - places.server[0];
        let lean = end * tuning.cpu.patterns.serve_lean * habits.lean();
        let depth = back + seen.step_back(view);
        // The serve's angles open with the distance.
        let opened = (depth + HALF_LENGTH) / (back + HALF_LENGTH);
        let x = side * (across * opened + tuning.cpu.cover.serve_follow * shifted) + lean;
        return Some(Vec3::new(x, 0.0, end * depth));
    }
    let stays_back = view.me == partner_of(score.receiver()) && view.style.both_back && !second;
    stays_back.then(|| Vec3::new(-side * places.receiver_partner[0], 0.0, end * HALF_LENGTH))
}
