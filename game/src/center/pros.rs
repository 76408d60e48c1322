//! Players of the roster who stroll about, and can be challenged.

use glam::{Vec2, Vec3, Vec3Swizzles};
use sweetspot_sim::Seat;
use sweetspot_sim::center::{Crowd, PersonId};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::math::on_ground;

use super::{Stranger, Survey};
use crate::court::usual_style;
use crate::runtime::Runtime;
use crate::settings::Outfit;

/// Far above the ids of people.
const FIRST_ID: PersonId = PersonId::MAX - 1000;
/// In m/s: too slow to see, but enough to turn a body.
const GLANCE: f32 = 0.01;

pub(super) struct Pros {
    seats: Vec<Seat>,
    /// A crowd with nowhere to sit.
    strollers: Crowd,
    /// By pro. One who is in a match is not seen.
    shown: Vec<Option<Stranger>>,
}

impl Pros {
    /// Nobody whom a person here plays as is among them.
    pub fn new(count: usize, survey: &Survey, runtime: &Runtime) -> Result<Self, String> {
        let (tuning, seed) = (&runtime.tuning, runtime.launch.seed);
        let is_played =
            |name| (0..runtime.input.people()).any(|it| runtime.person(it, None).player == name);
        let mut names = Vec::from_iter(
            tuning
                .roster
                .players
                .names()
                .filter(|name| !is_played(*name)),
        );
        let mut dice = Dice::new(seed, 204);
        names.sort_by_cached_key(|_| dice.seed());
        let seat = |name| Seat::cpu("", usual_style(tuning)).as_pro(name, tuning).ok();
        let seats = Vec::from_iter(names.into_iter().take(count).filter_map(seat));
        // They keep near where people arrive.
        let haunts = [survey.arrivals[0].0.xz()];
        Ok(Self {
            strollers: Crowd::new(survey.mesh.clone(), &[], &haunts, seats.len(), dice.seed())?,
            shown: Vec::new(),
            seats,
        })
    }

    /// Their names in the roster.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.seats.iter().map(|seat| seat.player.as_str())
    }

    pub fn shown(&self) -> impl Iterator<Item = &Stranger> {
        self.shown.iter().flatten()
    }

    /// The nearest within `reach`.
    pub fn near(&self, position: Vec3, reach: f32) -> Option<&Seat> {
        let distances = self.shown.iter().zip(&self.seats);
        let distances = distances
            .filter_map(|(it, seat)| Some((it.as_ref()?.position.distance(position), seat)));
        let nearest = distances.min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.filter(|it| it.0 <= reach).map(|it| it.1)
    }

    /// They stop for `people` who come up to them, and walk round the `crowd`.
    pub fn update(&mut self, runtime: &Runtime, people: &[Vec2], crowd: &[Vec2], ground: f32) {
        let table = &runtime.tuning.center;
        self.strollers.advance(
            runtime.clock.dt,
            &[],
            &[people, crowd].concat(),
            &table.crowd,
        );
        self.shown.clear();
        for (index, seat) in self.seats.iter().enumerate() {
            let visitor = &self.strollers.visitors()[index];
            let place = self.strollers.drawn_position(visitor);
            let caller = people
                .iter()
                .find(|it| it.distance(place) <= table.gates.reach);
            let velocity = caller.map_or(visitor.velocity, |it| {
                (*it - place).normalize_or_zero() * GLANCE
            });
            let mut on_court = runtime
                .courts
                .iter()
                .flat_map(|court| &court.play)
                .flat_map(|play| &play.entrants);
            let is_playing = on_court.any(|entrant| entrant.seat.player == seat.player);
            if caller.is_some() || is_playing {
                self.strollers.halt(index);
            }
            self.shown.push((!is_playing).then(|| Stranger {
                id: FIRST_ID + index as PersonId,
                name: seat.name.clone(),
                outfit: Outfit::of_seat(seat, index, 0),
                height: seat.talent.height,
                hand: seat.hand,
                position: on_ground(place).with_y(ground),
                velocity: on_ground(velocity),
            }));
        }
    }
}
