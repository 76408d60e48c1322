//! The probes of the frames, the strings and the named rackets.

use glam::{Vec2, Vec3};
use sweetspot_fem::Approach;
use sweetspot_lab::Model;
use sweetspot_sim::Tuning;
use sweetspot_sim::racket::{Finish, Racket, Rating, Stringing};

use crate::base::trace::{Seen, Trace};

/// Which tensions can be had, and what each racket is called and looks like.
pub fn offered(tuning: &Tuning, trace: &mut Trace) -> Seen {
    for tension in (40..=400).step_by(10) {
        trace.see(
            Stringing::standard(tuning)
                .with_tension(tension as f32)
                .check(tuning),
        )?;
    }
    for (_, racket) in tuning.rackets.rackets.iter() {
        let stringing = Stringing::of(racket, tuning);
        let Finish {
            paint,
            trim,
            string,
            ..
        } = Finish::of(Some(&stringing), tuning);
        trace.see((stringing.title(tuning), paint, trim, string))?;
    }
    Ok(())
}

/// What the first few rackets make of the standard swing, by their laws.
pub fn rated(tuning: &Tuning, trace: &mut Trace) -> Seen {
    tuning.rackets.rackets.names().take(3).try_for_each(|name| {
        trace.see(Rating::of(
            Racket::named(name, tuning).unwrap().as_ref(),
            tuning,
        ))
    })
}

/// A glancing hit off centre on the first racket after the standard one, by the model.
pub fn solved(tuning: &Tuning, trace: &mut Trace) -> Seen {
    let (_, racket) = tuning.rackets.rackets.iter().nth(1).unwrap();
    let table = Stringing::of(racket, tuning).table(tuning).unwrap();
    let model = Model::new(tuning).unwrap().with_racket(&table).unwrap();
    let held = model.held(Vec2::splat(0.02), Vec3::ZERO);
    trace.see(model.ball.strike(&Approach::oblique(40.0, 1.0, 0.0), &held))
}
