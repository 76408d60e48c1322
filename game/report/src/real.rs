//! The best level's play, beside men's professional tennis.

use rayon::prelude::*;
use serde::Serialize;
use sweetspot_sim::batch::{Length, simulate};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::review::ShotFigures;
use sweetspot_sim::{Event, Seat, Setup, SetupError, Tuning};

use crate::Trial;
use crate::fixtures::or_first;

/// Players meet for this many points, and then forget each other.
const MEETING: u32 = 100;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RealFigure {
    pub name: &'static str,
    pub title: &'static str,
    pub unit: &'static str,
    pub real: f32,
    /// The least and the most that still look like professional tennis.
    pub band: [f32; 2],
    /// `None` where there was nothing to measure.
    pub before: Option<f32>,
    pub after: Option<f32>,
}

impl RealFigure {
    pub fn is_in_band(&self, value: Option<f32>) -> bool {
        value.is_some_and(|value| (self.band[0]..=self.band[1]).contains(&value))
    }
}

/// Whatever the trial's sides, these are Experts at singles on a hard court, as the real players are.
pub(crate) fn beside(
    [before, after]: [&Tuning; 2],
    trial: &Trial,
) -> Result<Vec<RealFigure>, SetupError> {
    let later = play(after, trial)?.measure();
    let earlier = match before == after {
        true => later.clone(),
        false => play(before, trial)?.measure(),
    };
    let figures = earlier.into_iter().zip(later);
    Ok(figures
        .map(|((real, before), (_, after))| RealFigure {
            name: real.name,
            title: real.title,
            unit: real.unit,
            real: real.value,
            band: real.band,
            before,
            after,
        })
        .collect())
}

fn play(tuning: &Tuning, trial: &Trial) -> Result<ShotFigures, SetupError> {
    let seat = Seat::cpu(
        or_first("expert", &tuning.cpu.levels),
        or_first("allcourt", &tuning.cpu.styles),
    );
    let (format, surface) = (
        or_first("best5", &tuning.formats.formats),
        or_first("hard", &tuning.surfaces),
    );
    let mut seeds = Dice::new(trial.seed, 1);
    let starts = (0..trial.points).step_by(MEETING as usize);
    let meetings: Vec<_> = starts
        .map(|start| (seeds.seed(), MEETING.min(trial.points - start)))
        .collect();
    let played = meetings.par_iter().map(|&(seed, points)| {
        let setup = Setup::new(vec![seat.clone(); 2], format, surface, seed, tuning)?;
        let (mut figures, mut left) = (ShotFigures::default(), points);
        simulate(&setup, Length::Points(points), tuning, |game, events| {
            if events
                .iter()
                .any(|event| matches!(event, Event::Point { .. }))
            {
                left -= 1;
                if left == 0 || game.score().winner().is_some() {
                    figures.add(&ShotFigures::of(game, tuning));
                }
            }
        })?;
        Ok(figures)
    });
    let mut all = ShotFigures::default();
    for figures in played.collect::<Result<Vec<_>, SetupError>>()? {
        all.add(&figures);
    }
    Ok(all)
}
