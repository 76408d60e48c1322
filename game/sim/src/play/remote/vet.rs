//! The referee's check of a deed against its own match and tables.

use glam::Vec2;

use super::claim::{highest_reach, longest_reach};
use super::{Act, Deed};
use crate::math::flat;
use crate::racket::{Face, Impact};
use crate::score::team_of;
use crate::shot::MOST_PACE_GAINED;
use crate::technique::Touch;
use crate::{Ball, Hit, Match, Phase, Stroke, TICK, Tuning};

/// The ball in a deed is at most this many metres from the referee's.
const SAME_PLACE: f32 = 0.05;
/// Metres that a toss may start from where the referee has the server's hand.
const NEAR_HAND: f32 = 1.0;
/// The most that a shot's errors multiply its pace by, with room for rounding.
const LUCKIEST: f32 = 1.01 + MOST_PACE_GAINED;
/// However weak the stroke, a hit is given the pace to clear the net, which is at most this in m/s.
const CLEARING_PACE: f32 = 26.0;

/// Why a deed is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Objection {
    #[error("it holds an impossible number")]
    Malformed,
    /// An honest machine's deed can cross with a call.
    #[error("the ball was already dead")]
    DeadBall,
    #[error("it repeats or skips a shot")]
    Misnumbered,
    #[error("it came too late")]
    Late,
    #[error("it is out of turn")]
    OutOfTurn,
    #[error("the ball was out of reach")]
    OutOfReach,
    #[error("nobody can run that fast")]
    RanTooFast,
    #[error("the ball is too fast")]
    TooFast,
    #[error("the ball has too much spin")]
    TooMuchSpin,
}

fn require(holds: bool, otherwise: Objection) -> Result<(), Objection> {
    holds.then_some(()).ok_or(otherwise)
}

impl Match {
    /// Whether a player could have done `deed` in the tick just played.
    pub fn vet(&self, deed: &Deed, tuning: &Tuning) -> Result<(), Objection> {
        let act = &deed.act;
        require(act.is_well_formed(self.players.len()), Objection::Malformed)?;
        let player = act.player().ok_or(Objection::OutOfTurn)?;
        let (serve, shot) = self.numbers();
        require(
            self.phase.is_live() && deed.serve >= serve,
            Objection::DeadBall,
        )?;
        require(
            (deed.serve, deed.shot) == (serve, shot),
            Objection::Misnumbered,
        )?;
        require(u64::from(deed.tick) == self.tick, Objection::Late)?;

        let serving = player == self.score.server();
        let tossing = serving && self.phase == Phase::Toss;
        let tossed = tossing && !self.ball_held;
        let claimed = self.has_claim(player, self.tick);
        let in_turn = match act {
            Act::Lift { .. } => serving && self.phase == Phase::WaitingToServe,
            Act::Toss { .. } => tossing && self.ball_held,
            Act::Catch { .. } => tossed,
            Act::Hit(hit) if hit.stroke.is_serve() => tossed,
            Act::Touch { .. } => {
                let coming = |shot: crate::umpire::Shot| team_of(shot.hitter) != team_of(player);
                claimed && self.umpire.shot().is_some_and(coming)
            }
            Act::Miss { .. } if tossed => true,
            _ => claimed && self.umpire.is_turn_of(player),
        };
        require(in_turn, Objection::OutOfTurn)?;
        match act {
            Act::Toss { ball, .. } => self.vet_toss(ball, tuning),
            Act::Hit(hit) => self.vet_hit(hit, tuning),
            Act::Touch { ball, .. } => {
                self.vet_place(ball, SAME_PLACE)?;
                let fastest = self.ball.velocity.length() + 1.0;
                require(ball.velocity.length() < fastest, Objection::TooFast)
            }
            _ => Ok(()),
        }
    }

    fn vet_place(&self, ball: &Ball, within: f32) -> Result<(), Objection> {
        let gap = ball.position.distance(self.ball.position);
        require(gap < within, Objection::OutOfReach)
    }

    fn vet_toss(&self, ball: &Ball, tuning: &Tuning) -> Result<(), Objection> {
        self.vet_place(ball, NEAR_HAND)?;
        let (toss, gravity) = (&tuning.strokes.toss, tuning.ball.air.gravity);
        let rise = self.rise_time(tuning);
        let drift = (toss.ahead + toss.across.abs() + NEAR_HAND) / rise.max(TICK);
        require(
            ball.velocity.y < gravity * rise * LUCKIEST && flat(ball.velocity).length() < drift,
            Objection::TooFast,
        )?;
        require(ball.spin.length() < 100.0, Objection::TooMuchSpin)
    }

    fn vet_hit(&self, hit: &Hit, tuning: &Tuning) -> Result<(), Objection> {
        self.vet_place(&hit.launch, SAME_PLACE)?;
        let (ball, size) = (self.ball.position, self.players[hit.player].size);
        let lowest_smash = tuning.strokes.choice.smash_above / 2.0;
        require(
            hit.stroke.hits_the_ball()
                && hit.feet.z * self.players[hit.player].end > 0.0
                && flat(ball - hit.feet).length() < longest_reach(size, tuning)
                && ball.y < highest_reach(size, tuning)
                && (hit.stroke != Stroke::Smash || ball.y > lowest_smash),
            Objection::OutOfReach,
        )?;
        let (spec, seat) = (
            tuning.strokes.get(hit.stroke),
            &self.setup.seats[hit.player],
        );
        let returning = self.is_serve_in_play();
        let touch = Touch::of(&seat.talent, hit.stroke, hit.wing, returning, tuning);
        let face = Face::new(seat.racket.as_ref(), tuning);
        let strength = self.abilities(hit.player, tuning).strength * face.swing();
        let brush = spec.brush.at(0.0).abs().max(spec.brush.at(1.0).abs()) + spec.side_brush.abs();
        let hardest = Impact {
            incoming: self.ball.velocity.length(),
            incoming_topspin: 0.0,
            racket_speed: spec.racket_speed.from.max(spec.racket_speed.to) * strength * touch.pace,
            brush: Vec2::X * (brush * strength * touch.spin),
            offset: 0.0,
        };
        let pace = face.hit(&hardest).pace.max(CLEARING_PACE);
        require(
            hit.launch.velocity.length() <= pace * LUCKIEST,
            Objection::TooFast,
        )?;
        // The share of the brush that becomes spin depends on the closing speed, so try them all.
        let spin_at = |closing: u8| {
            let impact = Impact {
                incoming: f32::from(closing),
                incoming_topspin: -self.ball.spin.length(),
                racket_speed: 0.0,
                ..hardest
            };
            face.hit(&impact).spin.length()
        };
        let spin = (5..=80).step_by(5).map(spin_at).fold(0.0, f32::max);
        require(
            hit.launch.spin.length() <= spin * LUCKIEST,
            Objection::TooMuchSpin,
        )
    }
}
