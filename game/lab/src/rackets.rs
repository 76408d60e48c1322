//! Strings any racket that the tables offer, and gives it its law.

use crate::calibrate::{CHECK_SEED, Session};
use crate::{Agreement, Error, Progress, refit};
use serde::Serialize;
use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;
use sweetspot_sim::Tuning;
use sweetspot_sim::contact::RacketLaw;
use sweetspot_sim::racket::{Racket, Rating, Stringing, swing_weight};

const MOST_REMEMBERED: usize = 256;

/// The laws that this process has fitted. A fit follows from its fingerprint alone.
static FITTED: Mutex<VecDeque<RacketLaw>> = Mutex::new(VecDeque::new());

/// The racket for a seat; `None` is the standard one. It takes a fit, on the calling thread's pool,
/// unless its law is stored or has been fitted before.
pub fn strung(stringing: &Stringing, tuning: &Tuning) -> Result<Option<Racket>, Error> {
    strung_while(stringing, tuning, &|_| true)
}

pub(crate) fn strung_while(
    stringing: &Stringing,
    tuning: &Tuning,
    progress: Progress,
) -> Result<Option<Racket>, Error> {
    let table = stringing.table(tuning).map_err(Error::Racket)?;
    let law = match known_law(stringing, tuning) {
        Some(law) => law,
        None => {
            let law = Session::new(tuning, progress)?.fit_racket(&table)?;
            let mut fitted = FITTED.lock().unwrap_or_else(PoisonError::into_inner);
            fitted.truncate(MOST_REMEMBERED);
            fitted.push_front(law.clone());
            law
        }
    };
    Racket::with_law(stringing, law, tuning).map_err(Error::Racket)
}

pub(crate) fn known_law(stringing: &Stringing, tuning: &Tuning) -> Option<RacketLaw> {
    stringing.stored_law(tuning).cloned().or_else(|| {
        let fingerprint = tuning.fingerprint_of(&stringing.table(tuning).ok()?);
        let fitted = FITTED.lock().unwrap_or_else(PoisonError::into_inner);
        (fitted.iter().find(|law| law.fingerprint == fingerprint)).cloned()
    })
}

/// Fits the named rackets that are stale, if no other law is. Returns whether there were any.
pub fn fit_missing_rackets(tuning: &mut Tuning) -> Result<bool, Error> {
    let surfaces = (tuning.surfaces.iter()).filter(|(_, surface)| surface.plain.is_none());
    let is_wanted = tuning.stale_rackets().next().is_some()
        && tuning.contact.racket.fingerprint == tuning.racket_fingerprint()
        && { surfaces }.all(|(_, surface)| tuning.fresh_bounce_law(surface).is_some());
    if is_wanted {
        tuning.contact = refit(tuning, &|_| true)?;
    }
    Ok(is_wanted)
}

/// `lab racket`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RacketReport {
    #[serde(flatten)]
    pub stringing: Stringing,
    #[serde(flatten)]
    pub rating: Rating,
    /// About the hand, in kg cm².
    pub swing_weight: f32,
    /// In N/m, under 100 N on a 40 mm disc at the centre.
    pub stiffness: f32,
    /// How long the fit took by the clock.
    pub fit_ms: f32,
    /// The law's, on hits outside its fit, as a share of the model's outgoing speed.
    pub worst_error: f32,
}

/// Fits a racket afresh, rates it by that law, and checks the law on the hits that `seed` picks.
pub fn racket_test(
    stringing: &Stringing,
    seed: u64,
    tuning: &Tuning,
) -> Result<RacketReport, Error> {
    let (table, start) = (
        stringing.table(tuning).map_err(Error::Racket)?,
        Instant::now(),
    );
    let session = Session::new(tuning, &|_| true)?;
    let law = session.fit_racket(&table)?;
    let fit_ms = start.elapsed().as_secs_f32() * 1e3;
    let speeds = session.check_racket(&table, &law, CHECK_SEED.saturating_add(seed))?;
    let racket = Racket::with_law(stringing, law.clone(), tuning).map_err(Error::Racket)?;
    let mut fitted = tuning.clone();
    if racket.is_none() {
        fitted.contact.racket = law;
    }
    Ok(RacketReport {
        stringing: stringing.clone(),
        rating: Rating::of(racket.as_ref(), &fitted),
        swing_weight: swing_weight(&table.frame) * 1e4,
        stiffness: session.model.with_racket(&table)?.strings.stiffness(),
        fit_ms,
        worst_error: Agreement::new("racket", speeds).worst_error,
    })
}
