//! The stroke that a player has in hand: what a hit would be made of, and where it would go.

use glam::Vec3;

use super::{Match, Phase};
use crate::arc::{Arc, ROUGH_STEP};
use crate::math::{flat, lerp, square};
use crate::power::stiffness;
use crate::scatter::Scatter;
use crate::shot::Strike;
use crate::swing::{Judgement, Spacing};
use crate::{Ball, Stroke, SwingPhase, Tuning};

/// Where a well-timed swing would land.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Aim {
    pub target: Vec3,
    /// The level unit vector along the shot.
    pub heading: Vec3,
    /// Standard deviations of the landing along the shot and across it, in metres.
    pub along: f32,
    pub across: f32,
}

impl Match {
    /// For a player whose racket is on its way back or forward to a ball.
    pub fn aim(&self, player: usize, tuning: &Tuning) -> Option<Aim> {
        let strike = self.strike_in_hand(player, tuning)?;
        let air = self.air(tuning);
        let request = strike.request(&air, tuning);
        let launch = Arc::new(&request, &air).roughly(Arc::lowest)?;
        let flight = air.fly_in_steps(&launch, ROUGH_STEP);
        let Scatter { along, across, .. } = Scatter::of(&strike, &launch, &flight, tuning);
        (along + across).is_finite().then_some(Aim {
            target: request.target,
            heading: flat(request.target - request.from).normalize_or_zero(),
            along,
            across,
        })
    }

    /// The most power that `player`'s swing can have without costing control, from 0 to 1.
    pub fn free_power(&self, player: usize, tuning: &Tuning) -> Option<f32> {
        let strike = self.strike_in_hand(player, tuning)?;
        Some((strike.allowance(tuning).free() / self.top_power(player, tuning)).min(1.0))
    }

    /// How far `player`'s arm has stiffened from being kept back too long, from 0 to 1.
    pub fn stiffness(&self, player: usize, tuning: &Tuning) -> f32 {
        let stroke = self.players[player].swing.stroke;
        stiffness(stroke, self.hands[player].kept, &tuning.players.power)
    }

    fn strike_in_hand(&self, index: usize, tuning: &Tuning) -> Option<Strike<'_>> {
        let (player, hands) = (self.players.get(index)?, &self.hands[index]);
        let (swing, table) = (&player.swing, &tuning.players);
        let seconds = swing.contact_in?;
        let serving = self.phase == Phase::Toss;
        let stroke = match swing.stroke {
            Stroke::Toss => Stroke::serve(hands.button?),
            other => self.as_aimed(other, index, tuning),
        };
        let spec = tuning.strokes.get(stroke);
        let ball = match swing.phase {
            SwingPhase::Back if serving => self.ball_to_serve(index, stroke, tuning),
            _ if serving => Ball {
                position: swing.contact,
                ..Ball::default()
            },
            _ => *self.forecast.at(self.incoming(index)?.tick_in(seconds))?,
        };
        let judgement = Judgement::new(0.0, Spacing::IDEAL, 1.0, 0.0, spec, table)
            .stiffened(self.stiffness(index, tuning), table);
        let mut strike = self.strike(index, ball, stroke, judgement, tuning);
        if serving {
            strike.power = self.top_power(index, tuning);
        }
        let braking = table.run.swing_braking * seconds.min(spec.forward);
        strike.running = self.running(index, braking, tuning);
        Some(strike)
    }

    /// The toss, where a perfect `stroke` meets it.
    pub(crate) fn ball_to_serve(&self, server: usize, stroke: Stroke, tuning: &Tuning) -> Ball {
        let fall = tuning.ball.air.gravity * square(tuning.strokes.get(stroke).forward) / 2.0;
        Ball {
            position: self.toss_apex(server, tuning) - Vec3::Y * fall,
            ..Ball::default()
        }
    }

    /// `index`'s swing at `ball`, with the stick, the power and the feet of now.
    pub(crate) fn strike(
        &self,
        index: usize,
        ball: Ball,
        stroke: Stroke,
        judgement: Judgement,
        tuning: &Tuning,
    ) -> Strike<'_> {
        let player = &self.players[index];
        Strike {
            player,
            seat: &self.setup.seats[index],
            ball,
            stroke,
            wing: player.swing.wing,
            returning: self.is_serve_in_play(),
            running: self.running(index, 0.0, tuning),
            judgement,
            stick: self.hands[index].intent.stick,
            power: player.swing.power * self.top_power(index, tuning),
            abilities: self.abilities(index, tuning),
            doubles: self.setup.doubles(),
            half: self.score.half(),
        }
    }

    pub(crate) fn is_serve_in_play(&self) -> bool {
        self.phase == Phase::Rally && self.umpire.shot().is_some_and(|shot| shot.is_serve)
    }

    /// The speed that unsettles `index`'s feet, once they have `braked` by so many m/s. Being
    /// carried by the helping hand counts as running.
    fn running(&self, index: usize, braked: f32, tuning: &Tuning) -> f32 {
        let carried = self.carried(index, tuning) * tuning.players.assists.carried_running;
        (self.players[index].velocity.length() - braked).max(carried)
    }

    /// How far the helping hand has done the running for this ball, from 0 to 1.
    fn carried(&self, index: usize, tuning: &Tuning) -> f32 {
        let assists = &tuning.players.assists;
        match self.hands[index].carried {
            0.0 => 0.0,
            metres => assists.carried.share(metres),
        }
    }

    fn top_power(&self, index: usize, tuning: &Tuning) -> f32 {
        let if_carried = tuning.players.assists.top_power;
        let own = self.abilities(index, tuning).top_power * (1.0 - self.softened);
        own * lerp(1.0, if_carried, self.carried(index, tuning))
    }
}
