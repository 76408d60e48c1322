//! A match that is told what happens, by a recording or a drill, instead of by the rules.

use super::{Event, Match, Phase, Seat, Setup, SetupError};
use crate::court::Half;
use crate::score::Score;
use crate::umpire::{Heard, Umpire};
use crate::{Ball, Player, Tuning};

/// Everything that can be seen of a match at one tick.
pub(crate) struct Pose {
    pub tick: u64,
    pub phase: Phase,
    pub phase_start: u64,
    pub ball: Ball,
    pub ball_held: bool,
    pub players: Vec<Player>,
}

impl Match {
    /// A match that nobody plays, so the tables need not have its levels, styles or surface.
    pub(crate) fn staged(setup: Setup, tuning: &Tuning) -> Result<Self, SetupError> {
        let surface = tuning
            .surfaces
            .get(&setup.surface)
            .map(|_| setup.surface.as_str());
        let surface = surface
            .or(tuning.surfaces.names().next())
            .unwrap_or_default()
            .into();
        let seats = vec![Seat::person(""); setup.seats.len()];
        let mut game = Self::new(
            Setup {
                seats,
                surface,
                ..setup.clone()
            },
            tuning,
        )?;
        game.setup.seats = setup.seats;
        Ok(game)
    }

    pub(crate) fn phase_start(&self) -> u64 {
        self.phase_start
    }

    /// Keeps the score and the history as an event once left them.
    pub(crate) fn recall(&mut self, tick: u64, event: &Event) {
        self.tick = tick;
        match *event {
            Event::Hit(ref hit) => self.hits.push(hit.clone()),
            Event::Miss {
                player,
                verdict,
                timing,
            } => self.misses.push((player, verdict, timing)),
            Event::Bounce {
                mark,
                margin: Some(_),
                ..
            } => {
                if let Some(hit) = self.hits.last_mut() {
                    hit.landing = Some(mark.centre);
                }
            }
            Event::Call(ruling) => {
                self.relieve_umpire();
                self.announce(ruling, self.umpire.is_second_serve());
                self.umpire.recall(ruling);
                self.events.clear();
            }
            Event::MatchOver { winner } => self.score.forfeit(1 - winner),
            _ => {}
        }
    }

    fn relieve_umpire(&mut self) {
        if self.umpire.is_decided() {
            self.umpire = Umpire::new(&self.score, self.setup.doubles());
        }
    }

    pub(crate) fn strike_pose(&mut self, pose: Pose) {
        (self.tick, self.phase, self.phase_start) = (pose.tick, pose.phase, pose.phase_start);
        (self.ball, self.ball_held, self.players) = (pose.ball, pose.ball_held, pose.players);
        for (player, seat) in self.players.iter_mut().zip(&self.setup.seats) {
            player.size = seat.talent.size();
        }
        self.stop_serve_clock();
        if self.phase.is_live() {
            self.relieve_umpire();
            self.last_ruling = None;
        }
    }

    pub(crate) fn stop_serve_clock(&mut self) {
        self.serve_clock_start = self.tick;
    }

    /// Forgets the score and kills the ball, and leaves the players fresh and free to run and swing.
    pub fn knock_up(&mut self) {
        self.score = Score::new(self.setup.format.clone(), self.setup.doubles(), 0);
        self.umpire.hear(Heard::Interruption);
        (self.last_ruling, self.last_outcome, self.taker) = (None, None, None);
        self.history.clear();
        self.misses.clear();
        self.hits.clear();
        for player in &mut self.players {
            (player.stamina, player.wear) = (1.0, 0.0);
        }
        self.ball_held = false;
        self.enter(Phase::Rally);
    }

    /// Moves a dead ball.
    pub fn put_ball(&mut self, ball: Ball) {
        self.ball = ball;
    }

    /// Gives the first seat a first serve from `half`.
    pub(crate) fn offer_serve(&mut self, half: Half, tuning: &Tuning) {
        self.knock_up();
        if half == Half::Ad {
            self.score.award(0);
        }
        self.umpire = Umpire::new(&self.score, self.setup.doubles());
        self.await_serve(tuning);
    }
}
