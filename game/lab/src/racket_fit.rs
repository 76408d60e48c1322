//! Fits one racket's law to the finite-element model, and checks it on other hits.

use crate::Error;
use crate::calibrate::{CHECKS, FIT_SEED, Session, emphasised, fit};
use crate::trials::{Brush, Hit, brush_grid, hit_grid};
use glam::Vec2;
use sweetspot_sim::contact::{Law, RacketLaw};
use sweetspot_sim::tuning::RacketTable;

/// A hit nearer to the centre than this share of the way to the frame counts for the dwell.
const CENTRAL: f32 = 0.35;

impl Session<'_> {
    pub(crate) fn fit_racket(&self, racket: &RacketTable) -> Result<RacketLaw, Error> {
        let (model, radius) = (self.model.with_racket(racket)?, self.tuning.ball.radius());
        let (places, brushings) = (hit_grid(), brush_grid());
        let hits = self.trials(FIT_SEED, places.len(), |index, dice| {
            dice.hit_at(&model, places[index].0, places[index].1)
        })?;
        let brushes = self.trials(FIT_SEED, brushings.len(), |index, dice| {
            dice.brush_at(&model, radius, brushings[index])
        })?;
        let guess = RacketLaw::first_guess(self.tuning.fingerprint_of(racket));
        Ok(fit(guess, |law| {
            let hits = hits.iter().flat_map(|hit| hit.errors(law));
            (hits.chain(brushes.iter().flat_map(|brush| brush.errors(law)))).collect()
        }))
    }

    /// Outgoing speeds by the model and by the law: half of them from square hits anywhere on the
    /// face, and half from glancing hits on a spinning ball.
    pub(crate) fn check_racket(
        &self,
        racket: &RacketTable,
        law: &RacketLaw,
        seed: u64,
    ) -> Result<Vec<(f32, f32)>, Error> {
        let (model, radius) = (self.model.with_racket(racket)?, self.tuning.ball.radius());
        self.trials(seed, CHECKS, |index, dice| {
            Ok(match index % 2 {
                0 => dice.hit(&model)?.speeds(law),
                _ => dice.brush(&model, radius)?.speeds(law),
            })
        })
    }
}

impl Hit {
    fn errors(&self, law: &RacketLaw) -> [f32; 4] {
        let pace = law.rebound(self.closing, self.place) - self.rebound;
        let stray = law.stray(self.closing, self.place) - self.stray;
        let is_central = self.place.length() < CENTRAL;
        let dwell = law.dwell(self.closing) / self.dwell_ms - 1.0;
        let pace = emphasised(pace / (0.5 + self.rebound.max(0.0)));
        [pace, stray.x, stray.y, if is_central { dwell } else { 0.0 }]
    }

    fn speeds(&self, law: &RacketLaw) -> (f32, f32) {
        let speed =
            |rebound: f32, stray: Vec2| stray.extend(self.swing + rebound).length() * self.closing;
        let (closing, place) = (self.closing, self.place);
        (
            speed(self.rebound, self.stray),
            speed(law.rebound(closing, place), law.stray(closing, place)),
        )
    }
}

impl Brush {
    /// The law's apparent restitution, and its spin and drag in m/s.
    fn by(&self, law: &RacketLaw) -> (f32, f32, f32) {
        let glance = law.glance(self.closing, Vec2::X * self.brush, self.roll);
        let rebound = law.rebound(self.closing, Vec2::ZERO) + glance.rebound;
        (rebound, glance.spin.x, glance.dragged.x)
    }

    fn errors(&self, law: &RacketLaw) -> [f32; 3] {
        let (rebound, spin, dragged) = self.by(law);
        [
            emphasised((rebound - self.rebound) / (0.5 + self.rebound.max(0.0))),
            (spin - self.spin) / self.closing,
            (dragged - self.dragged) / self.closing,
        ]
    }

    fn speeds(&self, law: &RacketLaw) -> (f32, f32) {
        let speed = |rebound: f32, dragged| {
            Vec2::new((self.swing + rebound) * self.closing, dragged).length()
        };
        let (rebound, _, dragged) = self.by(law);
        (speed(self.rebound, self.dragged), speed(rebound, dragged))
    }
}
