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

#[derive(Clone, Copy, PartialEq)]
enum Doing {
    Strolling,
    /// Until the court has handed them over, just after their match.
    Playing {
        court: usize,
        seat: usize,
    },
    WalkingBack,
}

pub(super) struct Pros {
    seats: Vec<Seat>,
    /// A crowd with nowhere to sit.
    strollers: Crowd,
    /// By pro, as is the next. One who does not stroll is drawn by others.
    shown: Vec<Option<Stranger>>,
    doing: Vec<Doing>,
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
            doing: vec![Doing::Strolling; seats.len()],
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

    /// Where one of the roster strolls, if they do.
    pub fn place_of(&self, player: &str) -> Option<Vec3> {
        let index = self.names().position(|name| name == player)?;
        Some(self.shown.get(index)?.as_ref()?.position)
    }

    /// Which of them has had a court's seat, and where they left off strolling.
    pub fn hand_over(&mut self, court: usize, seat: usize) -> Option<(usize, Vec2)> {
        let index = (self.doing.iter()).position(|it| *it == Doing::Playing { court, seat })?;
        self.doing[index] = Doing::WalkingBack;
        Some((index, self.strollers.visitors()[index].position))
    }

    pub fn take_back(&mut self, pro: Option<usize>) {
        if let Some(index) = pro {
            self.doing[index] = Doing::Strolling;
        }
    }

    /// Those who are `called` stop for whoever stands at the place given. All walk round the `others`.
    pub fn update(
        &mut self,
        runtime: &Runtime,
        called: &[(String, Vec2)],
        others: &[Vec2],
        ground: f32,
    ) {
        let (table, dt) = (&runtime.tuning.center, runtime.clock.dt);
        self.strollers.advance(dt, &[], others, &table.crowd);
        self.shown.clear();
        for (index, seat) in self.seats.iter().enumerate() {
            let visitor = &self.strollers.visitors()[index];
            let place = self.strollers.drawn_position(visitor);
            let caller = called.iter().find(|(pro, _)| *pro == seat.player);
            let velocity = caller.map_or(visitor.velocity, |(_, at)| {
                (*at - place).normalize_or_zero() * GLANCE
            });
            let playing = runtime
                .courts
                .iter()
                .enumerate()
                .find_map(|(court, state)| {
                    let mut entrants = state.play.as_ref()?.entrants.iter();
                    let seat = entrants.position(|it| it.seat.player == seat.player)?;
                    Some(Doing::Playing { court, seat })
                });
            self.doing[index] = playing.unwrap_or(self.doing[index]);
            let is_playing = self.doing[index] != Doing::Strolling;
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
