//! The crowd: people who stroll, find a place at a live match, watch it and move on.

mod steering;

use glam::Vec2;

use super::navmesh::{BODY_RADIUS, NavMesh};
use super::neighbours::Neighbours;
use crate::dice::Dice;
use crate::tuning::CrowdTable;

pub const LARGEST_CROWD: usize = 2000;
/// Seconds in one step of the crowd.
const STEP: f32 = 1.0 / 30.0;
/// A seat is taken from this far in front of it, and a mesh this near that point will do.
const SEAT_APPROACH: [f32; 2] = [0.9, 0.45];
/// Most strolls end this near a landmark, and none nearer than the second to a place or a landmark.
const STROLL_RANGE: [f32; 2] = [13.0, 2.0];
const LANDMARK_SHARE: f32 = 0.8;
/// Whoever has not gone this many metres in this many seconds thinks of something else.
const HEADWAY: (f32, f32) = (0.6, 2.0);
/// Metres that they first back off by.
const WAY_OUT: f32 = 1.5;
/// Seconds for which a court may stand empty before its spectators go.
const PATIENCE: f32 = 8.0;

/// Somewhere for one person to watch from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub court: usize,
    pub position: Vec2,
    /// Of length one.
    pub facing: Vec2,
    pub standing: bool,
}

impl Place {
    /// The point of the mesh from which it is taken, if anyone can get there.
    pub fn approach(&self, mesh: &NavMesh) -> Option<Vec2> {
        let ahead = if self.standing { 0.0 } else { SEAT_APPROACH[0] };
        mesh.nearest(self.position + self.facing * ahead, SEAT_APPROACH[1])
    }
}

/// Each number is an index into [`Crowd::places`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Pausing,
    Strolling,
    MakingFor(usize),
    /// The last step, off the mesh.
    Settling(usize),
    Watching(usize),
    Rising(usize),
}

impl Doing {
    pub fn place(self) -> Option<usize> {
        match self {
            Doing::Pausing | Doing::Strolling => None,
            Doing::MakingFor(place)
            | Doing::Settling(place)
            | Doing::Watching(place)
            | Doing::Rising(place) => Some(place),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Cheering,
    Groaning,
}

#[derive(Clone, Debug)]
pub struct Visitor {
    pub position: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    pub doing: Doing,
    pub mood: Option<Mood>,
    /// Seconds for which they have wanted to move and have not got anywhere.
    pub stuck_for: f32,
    /// Where they last got to.
    anchor: Vec2,
    /// From -1 for the slowest to 1 for the fastest.
    briskness: f32,
    /// Seconds left of a pause or of watching; on the move, until they give up.
    time_left: f32,
    mood_left: f32,
    /// The next corner last.
    route: Vec<Vec2>,
}

#[derive(Clone, Debug)]
pub struct Crowd {
    mesh: NavMesh,
    places: Vec<Place>,
    approaches: Vec<Vec2>,
    taken: Vec<bool>,
    landmarks: Vec<Vec2>,
    /// For each court, the seconds since it last had a match.
    idle: Vec<f32>,
    visitors: Vec<Visitor>,
    /// Where the visitors stand, and then whoever else is on foot.
    bodies: Vec<Vec2>,
    neighbours: Neighbours,
    dice: Dice,
    owed: f32,
    steps: usize,
}

impl Crowd {
    /// Scatters `size` people. Strolls gather round `landmarks`, and places that cannot be got to
    /// are left out.
    pub fn new(
        mesh: NavMesh,
        places: &[Place],
        landmarks: &[Vec2],
        size: usize,
        seed: u64,
    ) -> Result<Self, String> {
        if size > LARGEST_CROWD {
            return Err(format!("a crowd is {LARGEST_CROWD} people at most"));
        }
        let mut usable: Vec<(Place, Vec2)> = Vec::new();
        for place in places {
            let is_apart = |(other, _): &(Place, Vec2)| {
                other.position.distance(place.position) > 2.0 * BODY_RADIUS
            };
            if let Some(approach) = place
                .approach(&mesh)
                .filter(|_| usable.iter().all(is_apart))
            {
                usable.push((*place, approach));
            }
        }
        let (places, approaches): (Vec<_>, _) = usable.into_iter().unzip();
        let courts = places.iter().map(|place| place.court + 1).max();
        let mut crowd = Self {
            neighbours: Neighbours::new(mesh.bounds()),
            taken: vec![false; places.len()],
            idle: vec![0.0; courts.unwrap_or(0)],
            landmarks: landmarks.to_vec(),
            visitors: Vec::new(),
            bodies: Vec::new(),
            dice: Dice::new(seed, 200),
            owed: 0.0,
            steps: 0,
            mesh,
            places,
            approaches,
        };
        for _ in 0..size {
            crowd
                .admit()
                .ok_or_else(|| format!("the center has no room for a crowd of {size}"))?;
        }
        Ok(crowd)
    }

    fn admit(&mut self) -> Option<()> {
        let position = (0..200).find_map(|_| {
            let spot = self.stroll_goal()?;
            let is_apart = |other: &Visitor| other.position.distance(spot) > 3.0 * BODY_RADIUS;
            self.visitors.iter().all(is_apart).then_some(spot)
        })?;
        let dice = &mut self.dice;
        self.visitors.push(Visitor {
            position,
            anchor: position,
            velocity: Vec2::ZERO,
            facing: Vec2::new(dice.normal(), dice.normal()).normalize_or(Vec2::X),
            doing: Doing::Pausing,
            mood: None,
            stuck_for: 0.0,
            briskness: dice.between(-1.0, 1.0),
            time_left: dice.between(0.0, 2.0),
            mood_left: 0.0,
            route: Vec::new(),
        });
        Some(())
    }

    /// Puts up to `count` people straight into a court's places, to watch for `seconds` or else
    /// for what is left of a usual stay. It is for before the first step.
    pub fn seat(&mut self, court: usize, count: usize, seconds: Option<f32>, table: &CrowdTable) {
        for _ in 0..count {
            let idler = |visitor: &Visitor| visitor.doing == Doing::Pausing;
            let (Some(index), Some(place)) = (
                self.visitors.iter().position(idler),
                self.free_place(|place| place.court == court),
            ) else {
                return;
            };
            self.taken[place] = true;
            let stay = table.watch_time.to * self.dice.between(0.1, 1.0);
            let visitor = &mut self.visitors[index];
            (visitor.doing, visitor.time_left) = (Doing::Watching(place), seconds.unwrap_or(stay));
            visitor.position = self.places[place].position;
            visitor.facing = self.places[place].facing;
        }
    }

    pub fn visitors(&self) -> &[Visitor] {
        &self.visitors
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// Where to draw someone, between the last two steps.
    pub fn drawn_position(&self, visitor: &Visitor) -> Vec2 {
        visitor.position - visitor.velocity * (STEP - self.owed)
    }

    /// Has someone who is strolling stop for a moment.
    pub fn halt(&mut self, index: usize) {
        let is_strolling = |visitor: &&mut Visitor| visitor.doing.place().is_none();
        if let Some(visitor) = self.visitors.get_mut(index).filter(is_strolling) {
            (visitor.doing, visitor.time_left) = (Doing::Pausing, 1.0);
        }
    }

    /// Has a court's spectators cheer or groan.
    pub fn react_to_point(&mut self, court: usize, table: &CrowdTable) {
        for visitor in &mut self.visitors {
            if matches!(visitor.doing, Doing::Watching(place) if self.places[place].court == court)
            {
                let cheers = self.dice.chance(table.cheer_share);
                visitor.mood = Some(if cheers {
                    Mood::Cheering
                } else {
                    Mood::Groaning
                });
                visitor.mood_left = table.reaction_time.at(self.dice.unit());
            }
        }
    }

    /// Lets `dt` seconds pass. `live` says which courts have a match, and the crowd keeps out of
    /// the way of `walkers`.
    pub fn advance(&mut self, dt: f32, live: &[bool], walkers: &[Vec2], table: &CrowdTable) {
        self.owed += dt;
        while self.owed >= STEP {
            self.owed -= STEP;
            self.steps += 1;
            for (idle, live) in self.idle.iter_mut().zip(live) {
                *idle = if *live { 0.0 } else { *idle + STEP };
            }
            self.bodies.clear();
            let positions = self.visitors.iter().map(|visitor| visitor.position);
            self.bodies.extend(positions.chain(walkers.iter().copied()));
            self.neighbours.fill(&self.bodies);
            for index in 0..self.visitors.len() {
                self.decide(index, table);
                self.walk(index, table);
            }
        }
    }

    fn decide(&mut self, index: usize, table: &CrowdTable) {
        let visitor = &mut self.visitors[index];
        visitor.time_left -= STEP;
        visitor.mood_left -= STEP;
        visitor.mood.take_if(|_| visitor.mood_left <= 0.0);
        let at_rest = matches!(visitor.doing, Doing::Pausing | Doing::Watching(_));
        visitor.stuck_for += STEP;
        if at_rest || visitor.position.distance(visitor.anchor) > HEADWAY.0 {
            (visitor.anchor, visitor.stuck_for) = (visitor.position, 0.0);
            if !at_rest {
                visitor.time_left = HEADWAY.1;
            }
        }
        let (time_is_up, arrived) = (visitor.time_left <= 0.0, visitor.route.is_empty());
        let is_over = |place: usize| self.idle[self.places[place].court] > PATIENCE;
        let go = |visitor: &mut Visitor, doing, to| {
            (visitor.doing, visitor.route, visitor.time_left) = (doing, vec![to], HEADWAY.1);
        };
        match visitor.doing {
            Doing::Strolling if arrived => {
                visitor.doing = Doing::Pausing;
                visitor.time_left = table.pause.at(self.dice.unit());
            }
            Doing::MakingFor(place) if arrived => {
                go(visitor, Doing::Settling(place), self.places[place].position);
            }
            Doing::Settling(place) if arrived => {
                visitor.doing = Doing::Watching(place);
                visitor.time_left = table.watch_time.at(self.dice.unit());
            }
            Doing::Watching(place) if visitor.mood.is_none() && (time_is_up || is_over(place)) => {
                go(visitor, Doing::Rising(place), self.approaches[place]);
            }
            // Someone stands in the way, so they go back.
            Doing::Settling(place) if time_is_up => {
                go(visitor, Doing::Rising(place), self.approaches[place]);
            }
            Doing::Rising(place)
                if time_is_up && !arrived && !self.mesh.holds(visitor.position) =>
            {
                if visitor.position.distance(self.places[place].position) < 0.1 {
                    visitor.doing = Doing::Watching(place);
                    visitor.time_left = HEADWAY.1;
                } else {
                    go(visitor, Doing::Settling(place), self.places[place].position);
                }
            }
            Doing::Rising(_) if arrived || time_is_up => self.set_off(index, 0.0),
            Doing::MakingFor(place) if time_is_up || is_over(place) => self.set_off(index, 0.0),
            Doing::Strolling if time_is_up => self.set_off(index, 0.0),
            Doing::Pausing if time_is_up => self.set_off(index, table.keenness),
            _ => {}
        }
    }

    /// Sends someone to a place, with the chance `keenness`, or else on a stroll.
    fn set_off(&mut self, index: usize, keenness: f32) {
        if let Some(place) = self.visitors[index].doing.place() {
            self.taken[place] = false;
        }
        let Visitor {
            position,
            stuck_for,
            ..
        } = self.visitors[index];
        let aside = (stuck_for > HEADWAY.1 / 2.0).then(|| self.way_out(position));
        let from = aside.flatten().or(self.mesh.nearest(position, 1.0));
        let from = from.unwrap_or(position);
        let wanted = self.dice.chance(keenness).then(|| self.pick_place(from));
        let (doing, goal) = match wanted.flatten() {
            Some(place) => (Doing::MakingFor(place), Some(self.approaches[place])),
            None => (Doing::Strolling, self.stroll_goal()),
        };
        let route = goal.and_then(|goal| self.mesh.path(from, goal));
        let visitor = &mut self.visitors[index];
        visitor.doing = if route.is_some() {
            doing
        } else {
            Doing::Strolling
        };
        visitor.route = route.into_iter().flatten().rev().collect();
        visitor.route.extend(aside.flatten());
        visitor.time_left = HEADWAY.1;
        if let Some(place) = visitor.doing.place() {
            self.taken[place] = true;
        }
    }

    /// A few steps in the direction with the most room, for someone who is hemmed in.
    fn way_out(&mut self, from: Vec2) -> Option<Vec2> {
        let dice = &mut self.dice;
        let spots = [(); 12].map(|()| {
            from + Vec2::new(dice.normal(), dice.normal()).normalize_or(Vec2::X) * WAY_OUT
        });
        let room = |spot: &Vec2| {
            let (first_step, mut room) = (from.lerp(*spot, 0.4), WAY_OUT);
            self.neighbours.each_near(from, |other| {
                if self.bodies[other] != from {
                    room = room.min(self.bodies[other].distance(first_step));
                }
            });
            room
        };
        let clear = spots.into_iter().filter(|to| self.mesh.is_clear(from, *to));
        clear.max_by(|a, b| room(a).total_cmp(&room(b)))
    }

    /// The nearer of two free places at live matches, so that far courts are watched too.
    fn pick_place(&mut self, from: Vec2) -> Option<usize> {
        let live: Vec<bool> = self.idle.iter().map(|idle| *idle == 0.0).collect();
        let picks = [(); 2].map(|()| self.free_place(|place| live[place.court]));
        let distance = |place: &usize| self.places[*place].position.distance(from);
        let picks = picks.into_iter().flatten();
        picks.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn free_place(&mut self, suits: impl Fn(&Place) -> bool) -> Option<usize> {
        let free = (0..self.places.len()).filter(|at| !self.taken[*at] && suits(&self.places[*at]));
        let free: Vec<_> = free.collect();
        free.get(self.dice.seed() as usize % free.len().max(1))
            .copied()
    }

    /// Somewhere that is in nobody's way.
    fn stroll_goal(&mut self) -> Option<Vec2> {
        (0..20).find_map(|_| {
            let dice = &mut self.dice;
            let landmark = dice.seed() as usize % self.landmarks.len().max(1);
            let goal = match self.landmarks.get(landmark) {
                Some(landmark) if dice.chance(LANDMARK_SHARE) => {
                    let offset = Vec2::new(dice.between(-1.0, 1.0), dice.between(-1.0, 1.0));
                    *landmark + offset * STROLL_RANGE[0]
                }
                _ => self.mesh.anywhere(dice),
            };
            let mut busy = self.approaches.iter().chain(&self.landmarks);
            (self.mesh.holds(goal) && busy.all(|spot| spot.distance(goal) > STROLL_RANGE[1]))
                .then_some(goal)
        })
    }
}
