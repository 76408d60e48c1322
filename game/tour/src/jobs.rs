//! Matches for the simulation to play, on every core.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Mutex};

use sweetspot_sim::cpu::Memory;
use sweetspot_sim::{Event, Match, Phase, Setup, SetupError, Tuning};

use crate::draw::Outcome;
use crate::scouting::Tally;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Fixture(usize),
    /// A set for a scout to watch, by its entry.
    Practice(usize),
}

#[derive(Clone, Debug)]
pub struct Job {
    /// Which of a week's.
    pub(crate) event: usize,
    task: Task,
    setup: Setup,
    level: String,
}

/// What is kept of a match.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub(crate) event: usize,
    pub(crate) task: Task,
    pub(crate) outcome: Outcome,
    pub(crate) seats: Vec<(Tally, Memory)>,
}

impl Job {
    pub(crate) fn new(task: Task, setup: Setup, level: &str) -> Self {
        Self {
            event: 0,
            task,
            setup,
            level: level.into(),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// `watch` sees the match after each tick that had events.
    pub fn play(
        &self,
        tuning: &Tuning,
        mut watch: impl FnMut(&Match, &[Event]),
    ) -> Result<Played, SetupError> {
        let mut game = Match::new(self.setup.clone(), tuning)?;
        while game.phase() != Phase::MatchOver {
            let events = game.step(&[], tuning);
            if !events.is_empty() {
                watch(&game, &events);
            }
        }
        self.result(&game)
    }

    /// For a match that has been played from [`Job::setup`] elsewhere.
    pub fn result(&self, game: &Match) -> Result<Played, SetupError> {
        let played = Played::of(self.task, game, 0, &self.level);
        let played = played.ok_or_else(|| SetupError("the match is not over".into()))?;
        Ok(Played {
            event: self.event,
            ..played
        })
    }
}

impl Played {
    /// The fixture's side `first` was team 0. None until the match is over.
    pub(crate) fn of(task: Task, game: &Match, first: usize, level: &str) -> Option<Self> {
        let history = game.history();
        let won = |team| history.iter().filter(|point| point.winner == team).count() as u32;
        let outcome = Outcome::of(game.score(), [0, 1].map(won), first, level)?;
        let memories = game.bookmark().memories.into_iter().enumerate();
        let seats = memories.map(|(seat, memory)| (Tally::of(history, seat), memory));
        Some(Self {
            event: 0,
            task,
            outcome,
            seats: seats.collect(),
        })
    }
}

/// Jobs that are being played in the background. Dropping it gives up those that have not begun.
pub struct Batch {
    results: Receiver<Result<Played, SetupError>>,
    done: usize,
    all: usize,
}

impl Batch {
    pub fn start(jobs: Vec<Job>, tuning: &Arc<Tuning>) -> Self {
        let (all, (sender, results)) = (jobs.len(), channel());
        let waiting = Arc::new(Mutex::new(jobs.into_iter()));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        for _ in 0..cores.min(all) {
            let (waiting, sender, tuning) = (waiting.clone(), sender.clone(), tuning.clone());
            let next = move || waiting.lock().ok()?.next();
            std::thread::spawn(move || {
                while next().is_some_and(|job| sender.send(job.play(&tuning, |_, _| {})).is_ok()) {}
            });
        }
        Self {
            results,
            done: 0,
            all,
        }
    }

    /// A match that has ended since the last call, without waiting for one.
    pub fn poll(&mut self) -> Option<Result<Played, SetupError>> {
        match self.results.try_recv() {
            Err(TryRecvError::Empty) => None,
            result => self.count(result.ok()),
        }
    }

    fn count(
        &mut self,
        result: Option<Result<Played, SetupError>>,
    ) -> Option<Result<Played, SetupError>> {
        if self.is_done() {
            return None;
        }
        self.done += 1;
        result.or_else(|| Some(Err(SetupError("a match broke off".into()))))
    }

    pub fn is_done(&self) -> bool {
        self.done == self.all
    }

    /// The matches that have been handed over, and all of them.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.all)
    }
}

/// Waits for each match. They come in no fixed order, and none depends on it.
impl Iterator for Batch {
    type Item = Result<Played, SetupError>;

    fn next(&mut self) -> Option<Self::Item> {
        let result = self.results.recv().ok();
        self.count(result)
    }
}
