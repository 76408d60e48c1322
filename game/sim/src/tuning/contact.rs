//! `contact.ron`: the contact laws, as `lab calibrate` fitted them to the finite-element model.

use super::{RacketTable, Surface, Tuning};
use crate::contact::{BounceLaw, RacketLaw};
use crate::math::Checksum;
use crate::racket::Stringing;
use crate::table::Named;

crate::table! {
    pub struct ContactTable {
        pub racket: RacketLaw,
        pub surfaces: Named<BounceLaw>,
        pub rackets: Named<RacketLaw>,
    }
}

impl Tuning {
    /// Stands for everything that a bounce on `surface` depends on.
    pub fn bounce_fingerprint(&self, surface: &Surface) -> String {
        self.fingerprint(&[
            surface.friction,
            surface.give_mm_per_kn,
            surface.ridge_per_kn,
        ])
    }

    /// Stands for everything that a hit with the standard racket depends on.
    pub fn racket_fingerprint(&self) -> String {
        self.fingerprint_of(&self.racket)
    }

    /// Stands for everything that a hit with `racket` depends on.
    pub fn fingerprint_of(&self, racket: &RacketTable) -> String {
        let (strings, frame) = (&racket.strings, &racket.frame);
        self.fingerprint(&[
            racket.tension,
            strings.mains as f32,
            strings.crosses as f32,
            strings.spacing[0],
            strings.spacing[1],
            strings.stretch_stiffness,
            strings.density,
            strings.damping,
            strings.friction,
            strings.crossing_friction,
            frame.head[0],
            frame.head[1],
            frame.mass,
            frame.balance_to_strings,
            frame.swing_inertia,
            frame.twist_inertia,
        ])
    }

    fn fingerprint(&self, target: &[f32]) -> String {
        let (ball, body) = (&self.ball, &self.ball.body);
        let mut checksum = Checksum::default();
        checksum.add_floats(&[
            ball.mass,
            ball.diameter,
            ball.pressure,
            body.core,
            body.wall,
            body.modulus,
            body.poisson,
            body.viscous_time,
            body.relaxation_time,
            body.hysteresis,
            body.yield_strain,
            body.felt,
            body.felt_modulus,
        ]);
        checksum.add_floats(target);
        checksum.to_string()
    }

    /// The law that was fitted to just this ball and surface, whatever name it is stored under.
    pub fn fresh_bounce_law(&self, surface: &Surface) -> Option<&BounceLaw> {
        let fingerprint = self.bounce_fingerprint(surface);
        let mut laws = self.contact.surfaces.iter().map(|(_, law)| law);
        laws.find(|law| law.fingerprint == fingerprint)
    }

    /// The fresh law if there is one, or else the one stored under the surface's name, or the first.
    pub(crate) fn bounce_law(&self, surface: &Surface) -> &BounceLaw {
        self.fresh_bounce_law(surface).unwrap_or_else(|| {
            let entry = self.surfaces.iter().find(|(_, other)| *other == surface);
            (self.contact.surfaces).get_or_first(entry.map_or("", |(name, _)| name))
        })
    }

    /// The standard racket's, and then the named ones'.
    pub(crate) fn racket_laws(&self) -> impl Iterator<Item = &RacketLaw> {
        let named = self.contact.rackets.iter().map(|(_, law)| law);
        std::iter::once(&self.contact.racket).chain(named)
    }

    /// The rackets of `rackets.ron`, apart from the standard one, that have no fresh law.
    pub fn stale_rackets(&self) -> impl Iterator<Item = &str> {
        (self.rackets.rackets.iter())
            .filter(|(_, racket)| Stringing::of(racket, self).stored_law(self).is_none())
            .map(|(name, _)| name)
    }

    /// Says which laws were fitted to another ball, racket or surface than the tables now hold.
    pub fn stale_fit(&self) -> Option<String> {
        let racket = self.racket.plain.is_none()
            && self.contact.racket.fingerprint != self.racket_fingerprint();
        let surfaces = (self.surfaces.iter())
            .filter(|(_, surface)| surface.plain.is_none())
            .filter(|(_, surface)| self.fresh_bounce_law(surface).is_none())
            .map(|(name, _)| name);
        let rackets = match (racket, &Vec::from_iter(self.stale_rackets())[..]) {
            (true, _) => Some("the racket".into()),
            (false, []) => None,
            (false, [name]) => Some(format!("the racket \"{name}\"")),
            (false, names) => Some(format!("{} rackets", names.len())),
        };
        let stale: Vec<_> = rackets.as_deref().into_iter().chain(surfaces).collect();
        (!stale.is_empty()).then(|| format!("the contact fit is stale for {}", stale.join(", ")))
    }
}
