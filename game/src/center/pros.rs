//! Players of the roster who stroll about, and can be challenged.

use glam::{Vec2, Vec3, Vec3Swizzles};
use sweetspot_sim::Seat;
use sweetspot_sim::center::{Crowd, PersonId};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::math::on_ground;

use super::leavers::Leavers;
use super::{Stranger, Survey};
use crate::court::{Play, usual_style};
use crate::runtime::Runtime;
use crate::settings::Outfit;

/// Far above the ids of people.
const FIRST_ID: PersonId = PersonId::MAX - 1000;
/// In m/s: too slow to see, but enough to turn a body.
const GLANCE: f32 = 0.01;
/// A court hands its players to the leavers within this many seconds of their match.
const HANDOVER: f32 = 0.5;

pub(super) struct Pros {
    seats: Vec<Seat>,
    /// A crowd with nowhere to sit.
    strollers: Crowd,
    /// By pro. One who is in a match is not seen.
    shown: Vec<Option<Stranger>>,
    /// By pro: the court that they play on or are walking off, and the seconds since their match.
    away: Vec<Option<(usize, f32)>>,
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
            away: vec![None; seats.len()],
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

    /// The nearest stops for each of the `callers`, and all walk round the `others`.
    pub fn update(
        &mut self,
        runtime: &Runtime,
        [callers, others]: [&[Vec2]; 2],
        leavers: &Leavers,
        ground: f32,
    ) {
        let (table, dt) = (&runtime.tuning.center, runtime.clock.dt);
        let called = |caller: &Vec2| {
            let pro = self.near(on_ground(*caller).with_y(ground), table.gates.reach)?;
            Some((pro.player.clone(), *caller))
        };
        let called = Vec::from_iter(callers.iter().filter_map(called));
        self.strollers.advance(dt, &[], others, &table.crowd);
        self.shown.clear();
        for (index, seat) in self.seats.iter().enumerate() {
            let visitor = &self.strollers.visitors()[index];
            let place = self.strollers.drawn_position(visitor);
            let caller = called.iter().find(|(pro, _)| *pro == seat.player);
            let velocity = caller.map_or(visitor.velocity, |(_, at)| {
                (*at - place).normalize_or_zero() * GLANCE
            });
            let has_them =
                |play: &Play| play.entrants.iter().any(|it| it.seat.player == seat.player);
            let court =
                (runtime.courts.iter()).position(|court| court.play.as_ref().is_some_and(has_them));
            let leaving = self.away[index].map(|(court, seconds)| (court, seconds + dt));
            let leaving =
                leaving.filter(|(court, seconds)| *seconds < HANDOVER || leavers.come_from(*court));
            self.away[index] = court.map(|court| (court, 0.0)).or(leaving);
            let is_playing = self.away[index].is_some();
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
