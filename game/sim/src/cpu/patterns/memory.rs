//! What a CPU has learnt of its opponents, kept from one match to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Habit, Patterns, TRAITS};
use crate::court::Half;
use crate::cpu::Mind;

/// In the order of [`super::Trait`]. Saved careers hold these names.
const SIGNS: [(&str, Sign); TRAITS] = [
    ("left", Sign::Left),
    ("right", Sign::Right),
    ("middle", Sign::Middle),
    ("short", Sign::Short),
    ("high", Sign::High),
    ("heavy", Sign::Heavy),
];
/// In the order of [`Patterns::serves`], each with its half and whether it is a second serve.
const SERVES: [(&str, (Half, bool)); 4] = [
    ("deuce_serve", (Half::Deuce, false)),
    ("ad_serve", (Half::Ad, false)),
    ("deuce_second_serve", (Half::Deuce, true)),
    ("ad_second_serve", (Half::Ad, true)),
];

/// Left and right are the watcher's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sign {
    Left,
    Right,
    Middle,
    Short,
    High,
    Heavy,
}

/// A habit that a CPU can come to count on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expectation {
    Rally(Sign),
    Serve { half: Half, second: bool, to: Sign },
    Rushing,
    Repeating,
}

/// Each habit by name: its share of recent shots, the belief in it, and the shots seen. A name that
/// a release does not know is passed over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory(BTreeMap<String, [f32; 3]>);

impl Memory {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// With each belief at `share` of what it was.
    pub fn faded(mut self, share: f32) -> Self {
        self.0.values_mut().for_each(|habit| habit[1] *= share);
        self
    }

    /// Whatever is believed at all, each from 0 to 1, the surest first.
    pub fn expectations(&self) -> Vec<(Expectation, f32)> {
        let mut patterns = Patterns::default();
        let mut found: Vec<_> = (patterns.named().into_iter())
            .filter_map(|(name, expectation, _)| Some((expectation, self.0.get(&name)?[1])))
            .filter(|(_, belief)| *belief > 0.0)
            .collect();
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        found
    }
}

impl Patterns {
    fn named(&mut self) -> Vec<(String, Expectation, &mut Habit)> {
        let mut all = vec![
            ("rushing".into(), Expectation::Rushing, &mut self.rushing),
            (
                "repeating".into(),
                Expectation::Repeating,
                &mut self.repeating,
            ),
        ];
        for (habit, (name, sign)) in self.rally.habits.iter_mut().zip(SIGNS) {
            all.push((format!("rally.{name}"), Expectation::Rally(sign), habit));
        }
        for (habits, (serve, (half, second))) in self.serves.iter_mut().zip(SERVES) {
            for (habit, (name, to)) in habits.habits.iter_mut().zip(SIGNS) {
                let expectation = Expectation::Serve { half, second, to };
                all.push((format!("{serve}.{name}"), expectation, habit));
            }
        }
        all
    }
}

impl Mind {
    pub(crate) fn memory(&self) -> Memory {
        let mut patterns = self.patterns.clone();
        let seen = (patterns.named().into_iter()).filter(|(.., habit)| habit.seen > 0.0);
        let kept = seen.map(|(name, _, habit)| (name, [habit.share, habit.belief, habit.seen]));
        Memory(kept.collect())
    }

    pub(crate) fn recall(&mut self, memory: &Memory) {
        for (name, _, habit) in self.patterns.named() {
            if let Some([share, belief, seen]) = memory.0.get(&name) {
                habit.share = share.clamp(0.0, 1.0);
                habit.belief = belief.clamp(0.0, 1.0);
                habit.seen = seen.max(0.0);
            }
        }
    }
}
