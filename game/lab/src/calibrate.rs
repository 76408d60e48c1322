//! Fits the flight's bounce and racket laws to the finite-element model.

use crate::least_squares::minimise;
use crate::trials::{Bounce, Dice, brush_grid, hit_grid};
use crate::{Error, Model, ground};
use rayon::prelude::*;
use serde::Serialize;
use std::sync::atomic::{AtomicUsize, Ordering};
use sweetspot_sim::Tuning;
use sweetspot_sim::contact::{self, BounceLaw, Law, RacketLaw};
use sweetspot_sim::racket::{Racket, Stringing};
use sweetspot_sim::table::Named;
use sweetspot_sim::tuning::{ContactTable, Surface};

const BOUNCES: usize = 900;
/// How many fresh impacts each law is checked on.
pub(crate) const CHECKS: usize = 80;
pub(crate) const FIT_SEED: u64 = 1;
pub(crate) const CHECK_SEED: u64 = 2;
/// What an error in the ball's surface speed counts for, beside one in its velocity.
const SPIN_WEIGHT: f32 = 0.3;

/// How far one law is from the model on impacts that were not in its fit.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Agreement {
    /// "racket" for the standard one, "rackets" for all the other named ones, or a surface's name.
    pub law: String,
    /// Both are shares of the model's outgoing speed.
    pub worst_error: f32,
    pub rms_error: f32,
    /// Outgoing speeds by the model and by the law.
    #[serde(skip)]
    pub(crate) speeds: Vec<(f32, f32)>,
}

impl Agreement {
    pub(crate) fn new(law: &str, speeds: Vec<(f32, f32)>) -> Self {
        let errors = || speeds.iter().map(|(model, law)| (law / model - 1.0).abs());
        Self {
            law: law.into(),
            worst_error: errors().fold(0.0, f32::max),
            rms_error: (errors().map(|e| e * e).sum::<f32>() / speeds.len() as f32).sqrt(),
            speeds,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Calibration {
    pub worst_error: f32,
    pub laws: Vec<Agreement>,
    #[serde(skip)]
    pub table: ContactTable,
}

/// Told how many impacts have been solved; it answers whether to go on.
pub type Progress<'a> = &'a (dyn Fn(usize) -> bool + Sync);

pub(crate) struct Session<'a> {
    pub tuning: &'a Tuning,
    pub model: Model,
    solved: AtomicUsize,
    progress: Progress<'a>,
}

/// How many impacts [`calibrate`] solves at most.
pub fn calibration_impacts(tuning: &Tuning) -> usize {
    (hit_grid().len() + brush_grid().len() + CHECKS) * tuning.rackets.rackets.iter().count()
        + fitted_surfaces(tuning).count() * (BOUNCES + CHECKS)
}

/// Fits every law afresh, and checks each on other impacts.
pub fn calibrate(tuning: &Tuning, progress: Progress) -> Result<Calibration, Error> {
    let session = Session::new(tuning, progress)?;
    let mut fitted = tuning.clone();
    fitted.contact = session.fit(false)?;
    let laws = session.check(&fitted, CHECK_SEED)?;
    Ok(Calibration {
        worst_error: laws.iter().map(|law| law.worst_error).fold(0.0, f32::max),
        laws,
        table: fitted.contact,
    })
}

/// Fits only the laws that are stale. They come out just as [`calibrate`] would make them.
pub fn refit(tuning: &Tuning, progress: Progress) -> Result<ContactTable, Error> {
    Session::new(tuning, progress)?.fit(true)
}

/// Compares the laws in force with the model, on the impacts that `seed` picks.
pub fn agreement(tuning: &Tuning, seed: u64) -> Result<Vec<Agreement>, Error> {
    Session::new(tuning, &|_| true)?.check(tuning, seed)
}

fn fitted_surfaces(tuning: &Tuning) -> impl Iterator<Item = (&str, &Surface)> {
    (tuning.surfaces.iter()).filter(|(_, surface)| surface.plain.is_none())
}

/// Those that need a law apart from the standard racket's.
fn named_rackets(tuning: &Tuning) -> impl Iterator<Item = (&str, Stringing)> {
    let rackets = (tuning.rackets.rackets.iter().skip(1)).filter(|_| tuning.racket.plain.is_none());
    rackets.map(|(name, racket)| (name, Stringing::of(racket, tuning)))
}

impl<'a> Session<'a> {
    pub fn new(tuning: &'a Tuning, progress: Progress<'a>) -> Result<Self, Error> {
        Ok(Self {
            tuning,
            model: Model::new(tuning)?,
            solved: AtomicUsize::new(0),
            progress,
        })
    }

    pub fn trials<T: Send>(
        &self,
        seed: u64,
        count: usize,
        trial: impl Fn(usize, Dice) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let run = |index| {
            if !(self.progress)(self.solved.fetch_add(1, Ordering::Relaxed) + 1) {
                return Err(Error::Stopped);
            }
            trial(index, Dice::new(seed, index))
        };
        (0..count).into_par_iter().map(run).collect()
    }

    fn bounces(&self, seed: u64, count: usize, surface: &Surface) -> Result<Vec<Bounce>, Error> {
        self.trials(seed, count, |_, dice| {
            dice.bounce(&self.model, ground(surface))
        })
    }

    fn fit(&self, keep_fresh: bool) -> Result<ContactTable, Error> {
        let mut table = self.tuning.contact.clone();
        if !keep_fresh || table.racket.fingerprint != self.tuning.racket_fingerprint() {
            table.racket = self.fit_racket(&self.tuning.racket)?;
        }
        table.rackets = Named::from_entries(self.fit_named(keep_fresh)?).unwrap_or(table.rackets);
        let mut laws: Vec<(String, BounceLaw)> = Vec::new();
        for (name, surface) in fitted_surfaces(self.tuning) {
            let fingerprint = self.tuning.bounce_fingerprint(surface);
            let twin = (laws.iter().map(|(_, law)| law)).find(|law| law.fingerprint == fingerprint);
            let stored = self.tuning.fresh_bounce_law(surface).filter(|_| keep_fresh);
            let law = match twin.or(stored) {
                Some(law) => law.clone(),
                None => self.fit_bounce(surface, fingerprint)?,
            };
            laws.push((name.into(), law));
        }
        table.surfaces = Named::from_entries(laws).unwrap_or(table.surfaces);
        Ok(table)
    }

    fn fit_named(&self, keep_fresh: bool) -> Result<Vec<(String, RacketLaw)>, Error> {
        let fit = |(name, stringing): (&str, Stringing)| {
            let law = match stringing.stored_law(self.tuning).filter(|_| keep_fresh) {
                Some(law) => law.clone(),
                None => self.fit_racket(&stringing.table(self.tuning).map_err(Error::Racket)?)?,
            };
            Ok((name.into(), law))
        };
        named_rackets(self.tuning).map(fit).collect()
    }

    fn fit_bounce(&self, surface: &Surface, fingerprint: String) -> Result<BounceLaw, Error> {
        let radius = self.tuning.ball.radius();
        let bounces = self.bounces(FIT_SEED, BOUNCES, surface)?;
        Ok(fit(BounceLaw::first_guess(fingerprint), |law| {
            let mut errors = Vec::with_capacity(7 * bounces.len());
            for bounce in &bounces {
                let (velocity, spin) =
                    law.apply(bounce.velocity, bounce.spin * radius, surface.friction);
                let speed = bounce.velocity_after.length();
                errors.push(emphasised(velocity.length() / speed - 1.0));
                errors.extend(((velocity - bounce.velocity_after) / speed).to_array());
                errors
                    .extend(((spin - bounce.spin_after * radius) * SPIN_WEIGHT / speed).to_array());
            }
            errors
        }))
    }

    /// Goes through the very functions that a match calls.
    fn check(&self, fitted: &Tuning, seed: u64) -> Result<Vec<Agreement>, Error> {
        let mut laws = Vec::new();
        if fitted.racket.plain.is_none() {
            let speeds = self.check_racket(&fitted.racket, &fitted.contact.racket, seed)?;
            laws.push(Agreement::new("racket", speeds));
        }
        let mut speeds = Vec::new();
        for (name, stringing) in named_rackets(fitted) {
            let racket = Racket::named(name, fitted).map_err(Error::Racket)?;
            let law = racket.as_ref().map_or(&fitted.contact.racket, Racket::law);
            let table = stringing.table(fitted).map_err(Error::Racket)?;
            speeds.extend(self.check_racket(&table, law, seed)?);
        }
        if !speeds.is_empty() {
            laws.push(Agreement::new("rackets", speeds));
        }
        for (name, surface) in fitted_surfaces(fitted) {
            let speeds = |bounce: Bounce| {
                let ball = sweetspot_sim::Ball {
                    velocity: bounce.velocity,
                    spin: bounce.spin,
                    ..Default::default()
                };
                let by_law = contact::bounce(&ball, surface, fitted).velocity;
                (bounce.velocity_after.length(), by_law.length())
            };
            let bounces = self.bounces(seed, CHECKS, surface)?;
            laws.push(Agreement::new(
                name,
                bounces.into_iter().map(speeds).collect(),
            ));
        }
        Ok(laws)
    }
}

/// Makes an error in speed count for more the further it is past 1%, which trims the worst case.
pub(crate) fn emphasised(error: f32) -> f32 {
    error * (1.0 + (error.abs() / 0.01).min(4.0))
}

fn numbers<L: Law>(law: &mut L) -> impl Iterator<Item = &mut f32> {
    (law.terms().into_iter()).flat_map(|(_, _, polynomial)| polynomial.iter_mut().flatten())
}

pub(crate) fn fit<L: Law>(mut guess: L, errors: impl Fn(&L) -> Vec<f32>) -> L {
    let start: Vec<f32> = numbers(&mut guess).map(|number| *number).collect();
    let with = |values: &[f32]| {
        let mut law = guess.clone();
        (numbers(&mut law).zip(values)).for_each(|(number, value)| *number = *value);
        law
    };
    let mut law = with(&minimise(&start, |values| errors(&with(values))));
    // Rounded here, so that a law in memory and one read back from its file are the same.
    numbers(&mut law)
        .for_each(|number| *number = (number.clamp(-100.0, 100.0) * 1e4).round() / 1e4 + 0.0);
    law
}
