//! CPUs that play a screen's people.

use std::collections::BTreeMap;

use sweetspot_sim::cpu::Mind;
use sweetspot_sim::dice::Dice;
use sweetspot_sim::{Intent, Tuning};

use crate::{Replica, Screen};

pub struct Autoplay {
    level: String,
    style: String,
    tuning: Tuning,
    seeds: Dice,
    /// By court and seat.
    minds: BTreeMap<(usize, usize), Mind>,
}

impl Autoplay {
    pub fn new(level: &str, style: &str, seed: u64, tuning: Tuning) -> Self {
        Self {
            level: level.into(),
            style: style.into(),
            tuning,
            seeds: Dice::new(seed, 1),
            minds: BTreeMap::new(),
        }
    }
}

impl Screen for Autoplay {
    fn intents(&mut self, court: usize, replica: &Replica, _age: f32) -> [Intent; 4] {
        std::array::from_fn(|seat| {
            if !replica.game().is_here(seat) {
                return Intent::default();
            }
            let fresh = || Mind::new(&self.level, &self.style, self.seeds.seed(), seat);
            let mind = self.minds.entry((court, seat)).or_insert_with(fresh);
            mind.think(replica.game(), &self.tuning)
        })
    }

    fn begin(&mut self, court: usize, _: &Replica) {
        self.minds.retain(|(other, _), _| *other != court);
    }

    fn take_tables(&mut self, tuning: &Tuning) {
        self.tuning.clone_from(tuning);
    }
}
