//! The serve, from the ball in the hand to the release.

use glam::Vec3;

use super::{Event, Match, Phase};
use crate::math::ramp;
use crate::swing::{Judgement, Spacing};
use crate::umpire::Heard;
use crate::{Ball, Stroke, Swing, SwingPhase, TICK, Tuning, Wing};

/// Where the free hand rests with the ball: to the racket side, up, and ahead.
const RESTING_HAND: Vec3 = Vec3::new(0.0, 1.05, 0.35);
/// A mistimed serve meets the ball at most this long before or after a perfect one.
const CONTACT_LEEWAY: f32 = 0.05;

impl Match {
    /// Seconds before the server is given a fault for taking too long.
    pub fn serve_clock(&self, tuning: &Tuning) -> Option<f32> {
        let left = tuning.formats.pauses.serve_clock - self.seconds_since(self.serve_clock_start);
        (self.phase == Phase::WaitingToServe).then_some(left.max(0.0))
    }

    pub(super) fn take_ball_in_hand(&mut self, tuning: &Tuning) {
        self.ball_held = true;
        self.enter(Phase::WaitingToServe);
        self.carry_ball(0.0, tuning);
    }

    fn by_server(&self, server: usize, local: Vec3) -> Vec3 {
        let server = &self.players[server];
        let offset =
            server.racket_side() * local.x + Vec3::Y * local.y + server.forward() * local.z;
        server.position + offset * server.size
    }

    pub(super) fn toss_apex(&self, server: usize, tuning: &Tuning) -> Vec3 {
        let toss = &tuning.strokes.toss;
        self.by_server(server, Vec3::new(toss.across, toss.apex, toss.ahead))
    }

    /// Seconds from the hand to the top of the toss.
    pub(super) fn rise_time(&self, tuning: &Tuning) -> f32 {
        let (toss, size) = (&tuning.strokes.toss, self.players[self.score.server()].size);
        (2.0 * (toss.apex - toss.hand_height) * size / tuning.ball.air.gravity).sqrt()
    }

    /// Keeps the ball in a hand that is `lifted` of the way to letting go.
    pub(super) fn carry_ball(&mut self, lifted: f32, tuning: &Tuning) {
        let raised = RESTING_HAND.with_y(tuning.strokes.toss.hand_height);
        self.ball = Ball {
            position: self.by_server(
                self.score.server(),
                RESTING_HAND.lerp(raised, lifted * lifted),
            ),
            ..Ball::default()
        };
    }

    pub(super) fn step_serve(&mut self, tuning: &Tuning) {
        let server = self.score.server();
        match self.phase {
            _ if !self.is_here(server) => self.follow_serve(tuning),
            Phase::WaitingToServe => self.wait_for_toss(server, tuning),
            Phase::Toss if self.players[server].swing.phase == SwingPhase::Back => {
                self.step_toss(server, tuning)
            }
            _ => {}
        }
    }

    fn wait_for_toss(&mut self, server: usize, tuning: &Tuning) {
        self.carry_ball(0.0, tuning);
        let press = self.hands[server].press.take();
        if self.serve_clock(tuning) == Some(0.0) {
            self.ball_held = false;
            self.tell_umpire(Heard::ServeClockRanOut);
        } else if let Some((button, _)) =
            press.filter(|(_, tick)| self.seconds_since(*tick) <= tuning.strokes.ready.early_press)
        {
            (self.hands[server].button, self.hands[server].carried) = (Some(button), 0.0);
            self.players[server].swing = Swing {
                phase: SwingPhase::Back,
                stroke: Stroke::Toss,
                duration: tuning.strokes.get(Stroke::serve(button)).charge,
                contact: self.toss_apex(server, tuning),
                ..Swing::default()
            };
            self.enter(Phase::Toss);
        }
    }

    /// Seconds until the toss is at its top; negative once it falls.
    pub(super) fn seconds_to_apex(&self, tuning: &Tuning) -> f32 {
        let gravity = tuning.ball.air.gravity;
        if self.ball_held {
            tuning.strokes.toss.lift - self.seconds_in_phase() + self.rise_time(tuning)
        } else {
            self.ball.velocity.y / gravity
        }
    }

    fn step_toss(&mut self, server: usize, tuning: &Tuning) {
        let toss = &tuning.strokes.toss;
        if self.ball_held {
            let lifted = ramp(0.0, toss.lift, self.seconds_in_phase());
            self.carry_ball(lifted, tuning);
            if lifted >= 1.0 {
                self.let_go(server, tuning);
            }
        }
        let hands = &mut self.hands[server];
        hands.press = None;
        hands.button = hands.intent.hold.or(hands.button);
        let Some(button) = hands.button else { return };
        let (released, age) = (hands.released, hands.intent.release_age);
        let stroke = Stroke::serve(button);
        let spec = tuning.strokes.get(stroke);
        let abilities = self.abilities(server, tuning);
        let to_apex = self.seconds_to_apex(tuning);

        let player = &mut self.players[server];
        let tiredness = player.tiredness(&tuning.players);
        player.swing.elapsed += TICK;
        player.swing.power = (player.swing.elapsed / spec.charge).min(1.0);
        player.swing.contact_in = Some(to_apex + spec.forward);
        if self.ball_held {
            return;
        }
        let error = -to_apex - if abilities.automatic { 0.0 } else { age };
        let judgement = Judgement::new(
            error,
            Spacing::IDEAL,
            abilities.window,
            tiredness,
            spec,
            &tuning.players,
        );
        // A release well before the top is no swing, so a tap to toss and a tap to hit serves too.
        let swings = if abilities.automatic {
            to_apex <= 0.0
        } else {
            released && (judgement.connects || error > 0.0)
        };
        if swings {
            let seconds = to_apex + spec.forward + error.clamp(-CONTACT_LEEWAY, CONTACT_LEEWAY);
            let tick = self.contact_tick(seconds, spec);
            let ball = self
                .forecast
                .at(tick)
                .map(|ball| ball.position)
                .filter(|_| judgement.connects);
            let judgement = Judgement {
                connects: ball.is_some(),
                ..judgement
            };
            let contact = ball.unwrap_or(self.toss_apex(server, tuning));
            self.swing_forward(
                server,
                (stroke, Wing::Forehand),
                tick,
                contact,
                Some(judgement),
                tuning,
            );
        } else if self.ball.velocity.y < 0.0
            && self.ball.position.y < toss.hand_height * self.players[server].size
        {
            self.players[server].swing = Swing::default();
            self.catch_toss(server, tuning);
        } else if self.seconds_in_phase() > tuning.formats.pauses.longest_shot {
            self.tell_umpire(Heard::ServeClockRanOut);
        }
    }

    fn let_go(&mut self, server: usize, tuning: &Tuning) {
        let rise = self.rise_time(tuning);
        let drift = (self.toss_apex(server, tuning) - self.ball.position) / rise;
        let velocity = drift.with_y(tuning.ball.air.gravity * rise);
        self.toss(
            server,
            Ball {
                velocity,
                ..self.ball
            },
            tuning,
        );
    }

    pub(super) fn toss(&mut self, player: usize, ball: Ball, tuning: &Tuning) {
        (self.ball, self.ball_held) = (ball, false);
        self.events.push(Event::Toss { player });
        self.tell_umpire(Heard::Toss);
        self.foresee(tuning);
    }

    pub(super) fn catch_toss(&mut self, player: usize, tuning: &Tuning) {
        self.events.push(Event::TossCaught { player });
        self.tell_umpire(Heard::TossCaught);
        self.take_ball_in_hand(tuning);
    }
}
