//! A match as it happened: where everything was, and every event.
//!
//! Nothing is simulated on playback, so no later change to the CPU, the physics or the tables can
//! make a recording end differently.

mod codes;
mod events;
mod file;
mod gaps;
mod header;
mod packing;
mod poses;
mod shot;
mod track;

pub use file::EXTENSION;
pub(crate) use file::MAGIC;
pub use header::{Header, Kit, Participant};
pub use shot::{Landing, Shot};

use crate::looks::Features;
use crate::{Event, Match, Phase, Setup, SetupError, TICK_RATE, Tuning};
use poses::Poses;

/// A recording of a CPU match goes on for this many seconds after its last point.
const AFTERMATH: u64 = 3;
/// A point starts this many ticks before the ball leaves the hand.
const BEFORE_TOSS: u64 = TICK_RATE as u64 * 3 / 4;

#[derive(Clone, Debug)]
pub struct Recording {
    header: Header,
    poses: Poses,
    /// In order, each with its tick.
    events: Vec<(u64, Event)>,
}

impl Recording {
    /// Starts where the match stands. Any points that it has had are kept as if they had been missed.
    pub fn new(game: &Match) -> Self {
        let mut recording = Self {
            header: Header::of(game),
            poses: Poses::new(game.players().len()),
            events: Vec::new(),
        };
        recording.go_on_at(0, game);
        recording
    }

    /// Plays a CPU match to its end, or for `most_points`.
    pub fn of_cpu_match(
        setup: &Setup,
        most_points: usize,
        tuning: &Tuning,
    ) -> Result<Self, SetupError> {
        let mut game = Match::new(setup.clone(), tuning)?;
        let mut recording = Self::new(&game);
        let mut play = |game: &mut Match| {
            let events = game.step(&[], tuning);
            recording.note(game, &events);
        };
        while game.phase() != Phase::MatchOver && game.history().len() < most_points {
            play(&mut game);
        }
        if game.phase() == Phase::MatchOver {
            (0..AFTERMATH * u64::from(TICK_RATE)).for_each(|_| play(&mut game));
        }
        Ok(recording)
    }

    /// Takes down the tick that `game` has just played, with the events that it gave.
    pub fn note(&mut self, game: &Match, events: &[Event]) {
        let tick = self.poses.tick_for(game.tick());
        if tick > self.header.ticks {
            self.header.ticks = tick;
            self.poses.note(game);
        }
        for event in events {
            if matches!(event, Event::Point { .. }) {
                self.header.score = game.score().full_summary(0);
            }
            self.events
                .push(gaps::dated(self.header.ticks, event.clone()));
        }
    }

    /// Says how a seat's athlete looked.
    pub fn dress(&mut self, seat: usize, kit: Kit) {
        if let Some(player) = self.header.players.get_mut(seat) {
            player.kit = Some(kit);
        }
    }

    /// Says what a seat's body was made from, or that it was the one that their kit numbers.
    pub fn shape(&mut self, seat: usize, features: Option<Features>) {
        if let Some(player) = self.header.players.get_mut(seat) {
            player.features = features;
        }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The ticks at which points were decided.
    pub fn point_ends(&self) -> impl Iterator<Item = u64> {
        let points = self
            .events
            .iter()
            .filter(|(_, event)| matches!(event, Event::Point { .. }));
        points.map(|(tick, _)| *tick)
    }

    /// The tick at which each point began, a moment before its first toss.
    pub fn point_starts(&self) -> Vec<u64> {
        let points = self
            .events
            .split(|(_, event)| matches!(event, Event::Point { .. }));
        let toss = |point: &[(u64, Event)]| {
            let (tick, _) = point
                .iter()
                .find(|(_, event)| matches!(event, Event::Toss { .. }))?;
            Some(tick.saturating_sub(BEFORE_TOSS))
        };
        points.filter_map(toss).collect()
    }

    /// The match as it stood at `tick`. It is for showing; move it on with [`Recording::step`].
    pub fn match_at(&self, tick: u64, tuning: &Tuning) -> Result<Match, SetupError> {
        let tick = tick.min(self.header.ticks);
        let mut setup = self.header.setup()?;
        for (seat, player) in setup.seats.iter_mut().zip(&self.header.players) {
            seat.racket = player.racket(tuning);
        }
        let mut game = Match::staged(setup, tuning)?;
        for (tick, event) in &self.events[..self.events_until(tick)] {
            game.recall(*tick, event);
        }
        game.strike_pose(self.poses.at(tick, &self.header));
        Ok(game)
    }

    /// Moves a match from [`Recording::match_at`] on by one tick. At the end it stays as it is.
    pub fn step(&self, game: &mut Match) -> Vec<Event> {
        let tick = game.tick() + 1;
        if tick > self.header.ticks {
            return Vec::new();
        }
        let due = &self.events[self.events_until(tick - 1)..self.events_until(tick)];
        due.iter()
            .for_each(|(tick, event)| game.recall(*tick, event));
        game.strike_pose(self.poses.at(tick, &self.header));
        gaps::worth_showing(due)
    }

    /// How many events had happened by the end of `tick`.
    fn events_until(&self, tick: u64) -> usize {
        self.events.partition_point(|(at, _)| *at <= tick)
    }
}
