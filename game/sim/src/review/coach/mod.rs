//! A coach who has watched a match, and says the three things most worth hearing.
//!
//! A habit weighs as much as the number of strokes that it spoilt. A cause, such as timing or
//! spacing, weighs more than a symptom, such as balls going wide. Praise, and then tips, fill what
//! room is left. A symptom for which the player has already tried every cure is left unsaid.

mod advice;
mod fillers;
mod results;
mod technique;
mod words;

use serde::Serialize;

use super::Ratio;
use super::landings::{Fate, fates};
use crate::score::team_of;
use crate::tuning::CoachTable;
use crate::{Hit, PointRecord, Tuning, Verdict};
use advice::Advice;
pub use words::{Counted, Cure, Finding};

const REMARKS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    Late,
    Early,
    UnevenTiming,
    Crowding,
    Stretching,
    Height,
    Tiredness,
    ServeTiming,
    DoubleFaults,
    FirstServes,
    Net,
    Long,
    Wide,
    WeakWing,
    /// The other side hit many balls that never came back.
    Passed,
    Soft,
    Short,
    Predictable,
    Praise,
    /// Something to try, when no habit stands out.
    Tip,
    /// More power than the ball or the feet allowed.
    Overhitting,
    /// The racket was kept back too long.
    Stiffness,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Remark {
    pub topic: Topic,
    /// What the coach saw, with its figure.
    pub seen: String,
    pub advice: &'static str,
    /// The same two as values, for other languages than English.
    #[serde(skip)]
    pub finding: Finding,
    #[serde(skip)]
    pub cure: Cure,
}

/// Three remarks for `player`, the most useful first. No two give the same advice.
pub fn remarks(history: &[PointRecord], player: usize, tuning: &Tuning) -> Vec<Remark> {
    let mut coach = Coach::after(history, player, &tuning.practice.coach);
    coach.timing();
    coach.spacing();
    coach.serving();
    coach.errors();
    coach.wings();
    coach.tactics();
    coach.passed(history, player);
    coach.praise();
    coach.tips(history, team_of(player));
    coach.notes.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut said: Vec<Remark> = Vec::new();
    for (_, remark) in coach.notes {
        if said.len() < REMARKS && said.iter().all(|earlier| earlier.cure != remark.cure) {
            said.push(remark);
        }
    }
    said
}

struct Coach<'a> {
    table: &'a CoachTable,
    doubles: bool,
    serves: Vec<&'a Hit>,
    /// Every other hit.
    strokes: Vec<(&'a Hit, Fate)>,
    /// The verdict and the timing of those, and of the swings that missed.
    swings: Vec<(Verdict, f32)>,
    /// The points that the player served.
    served: Vec<&'a PointRecord>,
    notes: Vec<(f32, Remark)>,
}

impl<'a> Coach<'a> {
    fn after(history: &'a [PointRecord], player: usize, table: &'a CoachTable) -> Self {
        let own = history
            .iter()
            .flat_map(fates)
            .filter(|(hit, _)| hit.player == player);
        let (serves, strokes): (Vec<_>, Vec<_>) = own.partition(|(hit, _)| hit.stroke.is_serve());
        let misses = history
            .iter()
            .flat_map(|point| &point.misses)
            .filter(|miss| miss.0 == player);
        let hits = strokes.iter().map(|(hit, _)| (hit.verdict, hit.timing));
        Self {
            table,
            doubles: history
                .iter()
                .flat_map(|point| &point.hits)
                .any(|hit| hit.player > 1),
            serves: serves.into_iter().map(|(hit, _)| hit).collect(),
            swings: hits.chain(misses.map(|miss| (miss.1, miss.2))).collect(),
            strokes,
            served: history
                .iter()
                .filter(|point| point.server == player)
                .collect(),
            notes: Vec::new(),
        }
    }

    fn note(&mut self, topic: Topic, weight: f32, finding: Finding, cure: Cure) {
        self.notes.push((
            weight,
            Remark {
                topic,
                seen: finding.to_string(),
                advice: cure.words(),
                finding,
                cure,
            },
        ));
    }

    /// A note with the first of `choices` that `hits` did not already follow, if there is one.
    fn advise(
        &mut self,
        topic: Topic,
        weight: f32,
        seen: Finding,
        choices: &[Advice],
        hits: &[&Hit],
    ) {
        if let Some(advice) = self.untried(choices, hits) {
            self.note(topic, weight, seen, advice);
        }
    }

    fn untried(&self, choices: &[Advice], hits: &[&Hit]) -> Option<Cure> {
        advice::untried(choices, hits, self.doubles)
    }

    /// The player's rally strokes for which `counts` holds.
    fn hits(&self, counts: impl Fn(&Hit, Fate) -> bool) -> Vec<&'a Hit> {
        let chosen = self.strokes.iter().filter(|(hit, fate)| counts(hit, *fate));
        chosen.map(|(hit, _)| *hit).collect()
    }

    fn is_enough(&self, cases: usize) -> bool {
        cases >= self.table.least_strokes as usize
    }

    fn reaches(&self, ratio: Ratio, share: f32) -> bool {
        self.is_enough(ratio.of as usize) && ratio.share().is_some_and(|own| own >= share)
    }
}

pub(crate) fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}
