//! A match as a value: stepped with intents, it answers with events.

mod abilities;
mod aim;
mod ball;
mod claim;
mod drilled;
mod event;
mod footwork;
mod hitting;
mod places;
pub mod remote;
mod resume;
mod serving;
mod setup;
mod staged;

pub(crate) use abilities::Abilities;
pub use aim::Aim;
pub use event::{Event, Hit, PointRecord};
pub use resume::Bookmark;
pub use setup::{Control, Seat, Setup, SetupError, Timing};
pub(crate) use staged::Pose;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::arena::Arena;
use crate::cpu::Mind;
use crate::dice::Dice;
use crate::flight::Air;
use crate::forecast::Forecast;
use crate::intercept::Stance;
use crate::math::Checksum;
use crate::score::{Outcome, Score, team_of};
use crate::swing::Attempt;
use crate::tuning::Surface;
use crate::umpire::{Heard, Ruling, Umpire};
use crate::{Ball, Button, Intent, Player, TICK, TICK_RATE, Tuning, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    WaitingToServe,
    Toss,
    Rally,
    /// The ball is dead, after a point, a fault or a let, and players go to their places.
    PointOver,
    Changeover,
    MatchOver,
}

impl Phase {
    /// Whether a point is on: a serve is awaited, or the ball is in play.
    pub fn is_live(self) -> bool {
        matches!(self, Phase::WaitingToServe | Phase::Toss | Phase::Rally)
    }
}

/// What the match keeps of one seat's input between ticks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Hands {
    intent: Intent,
    /// The button came up in this tick.
    released: bool,
    /// A press that has not started a swing yet, and its tick.
    press: Option<(Button, u64)>,
    /// The button of the swing in progress.
    button: Option<Button>,
    attempt: Option<Attempt>,
    /// Where the helping hand is taking the player.
    stance: Option<Stance>,
    /// Metres that it has taken them towards the coming ball.
    carried: f32,
    /// Seconds that the button has been kept down at full power.
    kept: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    setup: Setup,
    arena: Arena,
    tick: u64,
    phase: Phase,
    phase_start: u64,
    score: Score,
    umpire: Umpire,
    ball: Ball,
    /// Whether the ball is in the server's hand.
    ball_held: bool,
    /// When the wait for this serve began; a caught toss does not restart it.
    serve_clock_start: u64,
    forecast: Forecast,
    /// Whose ball the coming one is.
    taker: Option<usize>,
    players: Vec<Player>,
    hands: Vec<Hands>,
    minds: Vec<Option<Mind>>,
    dice: Dice,
    last_ruling: Option<Ruling>,
    last_outcome: Option<Outcome>,
    hits: Vec<Hit>,
    misses: Vec<(usize, Verdict, f32)>,
    history: Vec<PointRecord>,
    /// Every launch and every call so far.
    trail: Checksum,
    #[serde(skip)]
    events: Vec<Event>,
    /// By seat. Only a party game sets it.
    #[serde(skip)]
    sitting_out: [bool; 4],
    /// The share of every swing's power that a party game takes away.
    #[serde(skip)]
    softened: f32,
    /// Set when other machines play some of the seats.
    #[serde(skip)]
    remote: Option<Box<remote::Remote>>,
}

impl Match {
    pub fn new(setup: Setup, tuning: &Tuning) -> Result<Self, SetupError> {
        setup.check(tuning)?;
        let doubles = setup.doubles();
        let score = Score::new(setup.format.clone(), doubles, 0);
        let seats = || setup.seats.iter().enumerate();
        let mind = |(index, seat): (usize, &Seat)| match &seat.control {
            Control::Cpu { level, style } => Some(Mind::new(level, style, setup.seed, index)),
            Control::Person { .. } => None,
        };
        let mut game = Self {
            arena: Arena::new(doubles, setup.obstacles.clone()),
            tick: 0,
            phase: Phase::WaitingToServe,
            phase_start: 0,
            umpire: Umpire::new(&score, doubles),
            ball: Ball::default(),
            ball_held: true,
            serve_clock_start: 0,
            forecast: Forecast::default(),
            taker: None,
            players: seats()
                .map(|(index, seat)| Player {
                    size: seat.talent.size(),
                    ..Player::new(Vec3::ZERO, score.end_of(team_of(index)), seat.hand)
                })
                .collect(),
            hands: vec![Hands::default(); setup.seats.len()],
            minds: seats().map(mind).collect(),
            dice: Dice::new(setup.seed, 0),
            last_ruling: None,
            last_outcome: None,
            hits: Vec::new(),
            misses: Vec::new(),
            history: Vec::new(),
            trail: Checksum::default(),
            events: Vec::new(),
            sitting_out: [false; 4],
            softened: 0.0,
            remote: None,
            score,
            setup,
        };
        game.await_serve(tuning);
        Ok(game)
    }

    /// Plays one tick. `intents` go by seat; a CPU seat's is ignored, and a missing one is idle.
    pub fn step(&mut self, intents: &[Intent], tuning: &Tuning) -> Vec<Event> {
        self.read_intents(intents, tuning);
        self.tick += 1;
        if self.phase.is_live() {
            self.run_players(tuning);
        } else {
            self.between_points(tuning);
        }
        self.move_ball(tuning);
        self.review_taker(tuning);
        self.step_serve(tuning);
        for index in 0..self.players.len() {
            if self.is_here(index) {
                self.step_swing(index, tuning);
            }
        }
        std::mem::take(&mut self.events)
    }

    fn read_intents(&mut self, intents: &[Intent], tuning: &Tuning) {
        let mut minds = std::mem::take(&mut self.minds);
        for (index, mind) in minds.iter_mut().enumerate() {
            let intent = match mind {
                Some(mind) => mind.think(self, tuning),
                None => intents.get(index).copied().unwrap_or_default(),
            };
            let hands = &mut self.hands[index];
            hands.released = hands.intent.hold.is_some() && intent.hold.is_none();
            if let (None, Some(button)) = (hands.intent.hold, intent.hold) {
                hands.press = Some((button, self.tick + 1));
            }
            hands.intent = intent.sanitised();
        }
        self.minds = minds;
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_start = self.tick;
    }

    fn tell_umpire(&mut self, heard: Heard) {
        let second_serve = self.umpire.is_second_serve();
        let Some(ruling) = self.umpire.hear(heard) else {
            return;
        };
        if !self.withholds(heard, ruling) {
            self.announce(ruling, second_serve);
        }
    }

    fn announce(&mut self, ruling: Ruling, second_serve: bool) {
        self.events.push(Event::Call(ruling));
        self.trail.add(self.tick);
        self.trail.add_bytes(ruling.call.name().as_bytes());
        self.last_ruling = Some(ruling);
        self.last_outcome = None;
        self.taker = None;
        self.enter(Phase::PointOver);
        let Some(winner) = ruling.winner else { return };

        let hits = std::mem::take(&mut self.hits);
        let since_serve = hits.iter().rev().position(|hit| hit.stroke.is_serve());
        let shots = since_serve.map_or(hits.len(), |after| after + 1) as u32;
        self.history.push(PointRecord {
            server: self.score.server(),
            winner,
            call: ruling.call,
            second_serve,
            shots,
            hits,
            misses: std::mem::take(&mut self.misses),
            end_tick: self.tick,
        });
        let outcome = self.score.award(winner);
        self.last_outcome = Some(outcome);
        self.events.push(Event::Point {
            winner,
            shots,
            outcome,
        });
        if self.score.winner().is_some() {
            self.enter(Phase::MatchOver);
            self.events.push(Event::MatchOver { winner });
        }
    }

    /// Ends the match against `team`.
    pub fn forfeit(&mut self, team: usize) -> Vec<Event> {
        if self.phase == Phase::MatchOver {
            return Vec::new();
        }
        self.score.forfeit(team);
        self.umpire.hear(Heard::Interruption);
        self.enter(Phase::MatchOver);
        vec![Event::MatchOver {
            winner: 1 - team_of(team),
        }]
    }

    /// Plays on with the surface, the air and the obstacles of `court`. The rest of it is not used.
    pub fn move_to(&mut self, court: &Setup, tuning: &Tuning) -> Result<(), SetupError> {
        let setup = Setup {
            seats: self.setup.seats.clone(),
            format: self.setup.format.clone(),
            seed: self.setup.seed,
            ..court.clone()
        };
        if setup != self.setup {
            setup.check(tuning)?;
            self.arena = Arena::new(setup.doubles(), setup.obstacles.clone());
            self.setup = setup;
            if self.phase == Phase::Rally {
                self.foresee(tuning);
            }
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn air(&self, tuning: &Tuning) -> Air {
        Air::new(&tuning.ball, self.setup.wind).at_altitude(self.setup.altitude)
    }

    pub(crate) fn surface<'a>(&self, tuning: &'a Tuning) -> &'a Surface {
        tuning.surfaces.get_or_first(&self.setup.surface)
    }

    #[inline]
    pub(crate) fn abilities(&self, player: usize, tuning: &Tuning) -> Abilities {
        self.setup.seats[player].abilities(tuning)
    }

    fn seconds_since(&self, tick: u64) -> f32 {
        self.tick.saturating_sub(tick) as f32 * TICK
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Game time since the match began.
    pub fn seconds(&self) -> f64 {
        self.tick as f64 / f64::from(TICK_RATE)
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn seconds_in_phase(&self) -> f32 {
        self.seconds_since(self.phase_start)
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    pub fn umpire(&self) -> &Umpire {
        &self.umpire
    }

    pub fn ball(&self) -> &Ball {
        &self.ball
    }

    /// Whether the ball is in the server's hand.
    pub fn ball_held(&self) -> bool {
        self.ball_held
    }

    /// The flight of the toss or the shot in play.
    pub fn forecast(&self) -> Option<&Forecast> {
        (matches!(self.phase, Phase::Toss | Phase::Rally) && !self.ball_held)
            .then_some(&self.forecast)
    }

    /// Who is best placed to hit the coming ball.
    pub fn taker(&self) -> Option<usize> {
        self.taker
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The last call, until the next serve is awaited.
    pub fn last_ruling(&self) -> Option<Ruling> {
        self.last_ruling
    }

    /// The hits of the point in progress, faults included.
    pub fn hits(&self) -> &[Hit] {
        &self.hits
    }

    /// The finished points.
    pub fn history(&self) -> &[PointRecord] {
        &self.history
    }

    /// A checksum of every launch and call so far, and of where everything is now. Online it has
    /// only what every machine agrees on: the hits, the calls and the score.
    pub fn hash(&self) -> Checksum {
        if let Some(sum) = self.online_hash() {
            return sum;
        }
        let mut sum = self.trail;
        sum.add(self.tick);
        sum.add_floats(&self.ball.position.to_array());
        for player in &self.players {
            sum.add_floats(&[
                player.position.x,
                player.position.z,
                player.stamina,
                player.swing.power,
            ]);
        }
        sum.add_bytes(self.score.full_summary(0).as_bytes());
        sum
    }
}
