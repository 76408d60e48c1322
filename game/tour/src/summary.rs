//! Plays a tour with no person, and sums it up.

use std::collections::BTreeMap;

use serde::Serialize;
use sweetspot_sim::SetupError;
use sweetspot_sim::review::Ratio;
use sweetspot_sim::tuning::Format;

use crate::{Event, Honour, Job, Played, Rules, Tour};

/// Two ranks are close if the worse is under the first times the better, and far if it is over the second.
const RATIOS: (u32, u32) = (2, 4);

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    pub matches: u32,
    pub points: u32,
    /// Won by the worse-ranked player.
    pub upsets_close: Ratio,
    pub upsets_far: Ratio,
    /// By surface.
    pub specialists: BTreeMap<String, Specialists>,
    pub honours: Vec<Honour>,
    /// Who ended each season first.
    pub leaders: Vec<String>,
}

/// The matches that one surface's specialists won against other players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Specialists {
    pub at_home: Ratio,
    pub away: Ratio,
}

fn count(ratio: &mut Ratio, counts: bool) {
    ratio.count += u32::from(counts);
    ratio.of += 1;
}

impl Summary {
    /// `play` is given the matches of one round of all a week's events at a time.
    pub fn of_seasons<E: From<SetupError>>(
        tour: &mut Tour,
        seasons: u32,
        (level, format): (&str, &Format),
        rules: &Rules,
        mut play: impl FnMut(Vec<Job>) -> Result<Vec<Played>, E>,
    ) -> Result<Self, E> {
        let (mut summary, end) = (Self::default(), tour.season() + seasons);
        while tour.season() < end {
            tour.begin_week(None, format, rules);
            while !tour.is_week_over() {
                let mut jobs = Vec::new();
                for event in 0..tour.events().count() {
                    jobs.extend(tour.jobs(event, level, rules)?);
                }
                play(jobs)?.iter().for_each(|it| tour.record(it, rules));
            }
            tour.events().for_each(|(_, it)| summary.add(it, tour));
            if tour.calendar(rules).is_none() {
                summary.leaders.push(tour.members()[0].name().into());
            }
            tour.next_week(rules);
        }
        summary.honours = tour.honours().to_vec();
        Ok(summary)
    }

    fn add(&mut self, event: &Event, tour: &Tour) {
        for (index, fixture) in event.draw().fixtures().iter().enumerate() {
            let Some((outcome, pair)) = fixture.outcome.as_ref().zip(event.draw().pair(index))
            else {
                continue;
            };
            self.matches += 1;
            self.points += outcome.points[0] + outcome.points[1];
            let entries = [outcome.winner, 1 - outcome.winner].map(|it| &event.entries()[pair[it]]);
            let [winner, loser] = entries.map(|entry| entry.rank.unwrap_or(1));
            let (better, worse) = (winner.min(loser), winner.max(loser));
            if worse < RATIOS.0 * better {
                count(&mut self.upsets_close, winner > loser);
            } else if worse > RATIOS.1 * better {
                count(&mut self.upsets_far, winner > loser);
            }
            let specialities = entries.map(|entry| {
                let mut members = tour.members().iter();
                let member = members.find(|member| member.id() == entry.players[0].id)?;
                member.speciality.as_ref()
            });
            for (side, own) in specialities.into_iter().enumerate() {
                if let Some(own) = own.filter(|_| specialities[0] != specialities[1]) {
                    let Specialists { at_home, away } =
                        self.specialists.entry(own.clone()).or_default();
                    count(
                        if *own == event.surface { at_home } else { away },
                        side == 0,
                    );
                }
            }
        }
    }
}
