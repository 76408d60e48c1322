//! Solves contacts on worker threads, as many at once as there are workers.

use super::cue::Cue;
use super::film::Film;
use crate::{Error, Model};
use glam::Vec3;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use sweetspot_fem::Skin;
use sweetspot_sim::Tuning;

/// The model, and the drawn ball's points tied to it.
#[derive(Debug)]
#[non_exhaustive]
pub struct SkinnedModel {
    pub model: Model,
    pub(super) skin: Skin,
    pub(super) rest: Vec<Vec3>,
}

/// The CPU time that contacts have taken.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Cost {
    pub contacts: u32,
    pub last: Duration,
    pub worst: Duration,
    pub total: Duration,
}

/// Shared by all courts.
pub struct Solver {
    workers: rayon::ThreadPool,
    /// From the drawn ball's centre to each of its points.
    directions: Arc<[Vec3]>,
    tuning: Arc<Tuning>,
    kit: Arc<OnceLock<Result<Arc<SkinnedModel>, String>>>,
    cost: Arc<Mutex<Cost>>,
}

impl Solver {
    pub fn new(tuning: &Arc<Tuning>, directions: &[Vec3]) -> Result<Self, Error> {
        let mut solver = Self {
            workers: super::workers("contacts")?,
            directions: directions.into(),
            tuning: tuning.clone(),
            kit: Arc::default(),
            cost: Arc::default(),
        };
        solver.build();
        Ok(solver)
    }

    /// Builds the model again if these tables describe another one.
    pub fn follow(&mut self, tuning: &Arc<Tuning>) {
        let before = std::mem::replace(&mut self.tuning, tuning.clone());
        if !Arc::ptr_eq(&before, tuning) && !Model::is_same(&before, tuning) {
            self.build();
        }
    }

    fn build(&mut self) {
        self.kit = Arc::default();
        let (slot, tuning, directions) = (
            self.kit.clone(),
            self.tuning.clone(),
            self.directions.clone(),
        );
        self.workers.spawn(move || {
            let kit = |model: Model| SkinnedModel {
                skin: Skin::new(&model.ball, &directions),
                rest: model.ball.nodes(),
                model,
            };
            slot.get_or_init(|| {
                Model::new(&tuning)
                    .map(kit)
                    .map(Arc::new)
                    .map_err(|e| e.to_string())
            });
        });
    }

    /// `None` for the few milliseconds that it takes to build, or if it cannot be built.
    pub fn kit(&self) -> Option<&Arc<SkinnedModel>> {
        self.kit.get()?.as_ref().ok()
    }

    /// Why the model cannot be built.
    pub fn trouble(&self) -> Option<&str> {
        self.kit.get()?.as_ref().err().map(String::as_str)
    }

    pub fn cost(&self) -> Cost {
        self.cost.lock().map(|cost| *cost).unwrap_or_default()
    }

    pub(super) fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// The channel closes empty if the contact cannot be solved.
    pub(super) fn order(&self, cue: &Cue) -> Option<Receiver<Film>> {
        let (kit, cue, (sender, receiver)) = (self.kit()?.clone(), cue.clone(), channel());
        let cost = self.cost.clone();
        self.workers.spawn(move || {
            let start = cpu_time::ThreadTime::now();
            // Nobody may be listening any more, and a ball that cannot be solved stays round.
            let _ = Film::shoot(kit, &cue).map(|film| sender.send(film));
            if let Ok(mut cost) = cost.lock() {
                let time = start.elapsed();
                (cost.contacts, cost.total) = (cost.contacts + 1, cost.total + time);
                (cost.last, cost.worst) = (time, cost.worst.max(time));
            }
        });
        Some(receiver)
    }
}
