//! Gates, their queues, and the hand-over of courts between people and CPU players.

use std::collections::BTreeMap;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::board::{Board, Entry};
use crate::math::flat;
use crate::score::team_of;
use crate::tuning::GateTable;
use crate::{Event, Sides};

pub type PersonId = u32;

/// What the rules need to know of a scene.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub courts: Vec<Site>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Site {
    /// Where people stand to join. A court with none is only played on by CPUs.
    pub gates: Vec<Vec3>,
    /// CPU players stay off it while there is any person in the center.
    pub kept_for_people: bool,
    /// Whether CPU players play doubles on it.
    pub doubles: bool,
}

impl Layout {
    /// The court of the nearest gate within `reach`.
    pub fn court_at(&self, position: Vec3, reach: f32) -> Option<usize> {
        let distances = self.courts.iter().map(|site| site.distance_to(position));
        let (court, distance) = distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
        (distance <= reach).then_some(court)
    }
}

impl Site {
    fn distance_to(&self, position: Vec3) -> f32 {
        let distances = self.gates.iter().map(|at| flat(*at - position).length());
        distances.fold(f32::INFINITY, f32::min)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Wait at the nearest gate.
    Join,
    /// Play without waiting for anyone else. Two who wait together take on two CPUs.
    PlayCpu,
    /// Leave the queue, or walk out of the match.
    Leave,
}

/// What whoever owns the matches must do.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// `seats` are two or four, in a match's order; `None` is a CPU.
    Start {
        court: usize,
        seats: Vec<Option<PersonId>>,
    },
    /// End the match against `team`. The board already has it, and `Stop` follows.
    Forfeit { court: usize, team: usize },
    /// Take the match away. `people` are on foot again, at the court's first gate.
    Stop { court: usize, people: Vec<PersonId> },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Use {
    #[default]
    Free,
    Cpus,
    People,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CourtStatus {
    pub used_by: Use,
    /// In the order they came.
    pub queue: Vec<PersonId>,
    /// Whole seconds left for others to join, rounded up. At 0 they only wait for the court.
    pub countdown: Option<u32>,
    /// Matches played to their end, forfeits included.
    pub finished: u32,
}

/// All that a screen shows of the center. It changes a few times a second at most.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Status {
    pub courts: Vec<CourtStatus>,
    pub board: Board,
}

impl Status {
    /// The court that someone waits for.
    pub fn queue_of(&self, person: PersonId) -> Option<usize> {
        let holds = |court: &CourtStatus| court.queue.contains(&person);
        self.courts.iter().position(holds)
    }
}

#[derive(Clone, Debug, Default)]
struct Court {
    /// Empty while the court is free.
    seats: Vec<Entry>,
    /// By seat, if the players have been introduced.
    names: Vec<String>,
    free_for: f32,
    in_point: bool,
    /// Seconds until the players have left.
    closing: Option<f32>,
    countdown: Option<f32>,
    /// Who in the queue has asked to play the CPU.
    impatient: Option<PersonId>,
}

#[derive(Clone, Debug)]
struct Person {
    name: String,
    position: Option<Vec3>,
}

#[derive(Clone, Debug)]
pub struct Center {
    layout: Layout,
    cpus_take_courts: bool,
    people: BTreeMap<PersonId, Person>,
    courts: Vec<Court>,
    status: Status,
    orders: Vec<Order>,
}

impl Center {
    /// The courts count as long free, so CPU players are on them from the first step.
    pub fn new(layout: Layout, cpus_take_courts: bool) -> Self {
        let court = Court {
            free_for: f32::INFINITY,
            ..Court::default()
        };
        Self {
            courts: vec![court; layout.courts.len()],
            status: Status {
                courts: vec![CourtStatus::default(); layout.courts.len()],
                board: Board::default(),
            },
            people: BTreeMap::new(),
            orders: Vec::new(),
            layout,
            cpus_take_courts,
        }
    }

    /// Goes on in a center whose gates have moved. False, and no change, unless it has as many courts.
    pub fn rearrange(&mut self, layout: Layout) -> bool {
        let fits = layout.courts.len() == self.courts.len();
        if fits {
            self.layout = layout;
        }
        fits
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// They are at no gate until they have been placed.
    pub fn add_person(&mut self, person: PersonId, name: &str) {
        let (name, position) = (name.to_owned(), None);
        self.people.insert(person, Person { name, position });
    }

    /// Forfeits their match, if they are in one.
    pub fn remove_person(&mut self, person: PersonId) {
        self.leave(person);
        self.people.remove(&person);
    }

    pub fn place(&mut self, person: PersonId, position: Vec3) {
        if let Some(person) = self.people.get_mut(&person) {
            person.position = position.is_finite().then_some(position);
        }
    }

    /// The court and seat that someone plays in.
    pub fn seat_of(&self, person: PersonId) -> Option<(usize, usize)> {
        let is_theirs = |seat: &Entry| seat.as_ref().is_some_and(|(id, _)| *id == person);
        let mut courts = self.courts.iter().enumerate();
        courts.find_map(|(number, court)| Some((number, court.seats.iter().position(is_theirs)?)))
    }

    /// A command that makes no sense where the person is does nothing.
    pub fn command(&mut self, person: PersonId, command: Command, table: &GateTable) {
        if command == Command::Leave {
            return self.leave(person);
        }
        let on_foot = self.seat_of(person).is_none();
        let position = self.people.get(&person).and_then(|who| who.position);
        let near = position.and_then(|at| self.layout.court_at(at, table.reach));
        let queued = self.status.queue_of(person);
        let Some(court) = near.or(queued).filter(|_| on_foot) else {
            return;
        };
        if queued != Some(court) {
            self.leave(person);
            self.status.courts[court].queue.push(person);
        }
        if command == Command::PlayCpu {
            self.courts[court].impatient = Some(person);
        }
    }

    fn leave(&mut self, person: PersonId) {
        for (status, court) in self.status.courts.iter_mut().zip(&mut self.courts) {
            status.queue.retain(|waiting| *waiting != person);
            court.impatient.take_if(|asker| *asker == person);
        }
        let Some((court, seat)) = self.seat_of(person) else {
            return;
        };
        if self.courts[court].closing.is_none() {
            let team = team_of(seat);
            self.finish(court, 1 - team, Some(person));
            self.orders.push(Order::Forfeit { court, team });
            self.courts[court].closing = Some(0.0);
        }
    }

    /// Calls off a match that could not be started. Nobody wins it.
    pub fn cancel(&mut self, court: usize) {
        if let Some(court) = self.courts.get_mut(court) {
            court.closing = Some(0.0);
        }
    }

    /// Says who has taken the seats of an [`Order::Start`], so that the board can name the CPUs.
    pub fn introduce(&mut self, court: usize, seats: &[crate::Seat]) {
        if let Some(court) = self.courts.get_mut(court) {
            court.names = seats.iter().map(|seat| seat.name.clone()).collect();
        }
    }

    fn finish(&mut self, court: usize, winner: usize, quitter: Option<PersonId>) {
        self.status.courts[court].finished += 1;
        if self.status.courts[court].used_by == Use::People {
            let Court { seats, names, .. } = &self.courts[court];
            self.status.board.record(seats, names, winner, quitter);
        }
    }

    /// Takes in each event of a court's match.
    pub fn hear(&mut self, court: usize, event: &Event, table: &GateTable) {
        let is_live = |court: &Court| !court.seats.is_empty();
        if !self.courts.get(court).is_some_and(is_live) {
            return;
        }
        match *event {
            Event::Toss { .. } => self.courts[court].in_point = true,
            Event::Point { outcome, .. } => {
                self.courts[court].in_point = false;
                if outcome.won != crate::score::Won::Match {
                    self.yield_if_wanted(court, table);
                }
            }
            Event::MatchOver { winner } if self.courts[court].closing.is_none() => {
                self.finish(court, winner, None);
                self.courts[court].closing = Some(table.lap_of_honour);
            }
            _ => {}
        }
    }

    fn is_wanted(&self, court: usize) -> bool {
        let kept = self.layout.courts[court].kept_for_people && !self.people.is_empty();
        kept || !self.status.courts[court].queue.is_empty()
    }

    fn yield_if_wanted(&mut self, court: usize, table: &GateTable) {
        let between_points = !self.courts[court].in_point;
        if self.status.courts[court].used_by == Use::Cpus && between_points && self.is_wanted(court)
        {
            self.courts[court].closing.get_or_insert(table.hand_over);
        }
    }

    /// Lets `dt` seconds pass.
    pub fn step(&mut self, dt: f32, table: &GateTable) -> Vec<Order> {
        for court in 0..self.courts.len() {
            self.tend_queue(court, dt, table);
            if let Some(left) = &mut self.courts[court].closing {
                *left -= dt;
                if *left <= 0.0 {
                    self.stop(court);
                }
            }
            self.yield_if_wanted(court, table);
            if self.courts[court].seats.is_empty() {
                self.courts[court].free_for += dt;
                self.fill(court, table);
            }
            let countdown = self.courts[court].countdown;
            self.status.courts[court].countdown = countdown.map(|left| left.ceil() as u32);
        }
        std::mem::take(&mut self.orders)
    }

    fn tend_queue(&mut self, number: usize, dt: f32, table: &GateTable) {
        let (site, court) = (&self.layout.courts[number], &mut self.courts[number]);
        let queue = &mut self.status.courts[number].queue;
        queue.retain(|person| {
            let position = self.people.get(person).and_then(|who| who.position);
            position.is_some_and(|at| site.distance_to(at) <= table.reach + table.leash)
        });
        court.impatient.take_if(|asker| !queue.contains(asker));
        court.countdown = match (queue.len(), court.countdown) {
            (1.., _) if court.impatient.is_some() => Some(0.0),
            (0 | 1, _) => None,
            (4.., _) => Some(0.0),
            (_, None) => Some(table.countdown),
            (_, Some(left)) => Some((left - dt).max(0.0)),
        };
    }

    fn stop(&mut self, court: usize) {
        let state = &mut self.courts[court];
        let people = state.seats.drain(..).flatten().map(|(person, _)| person);
        let people = people.filter(|id| self.people.contains_key(id)).collect();
        (state.closing, state.in_point, state.free_for) = (None, false, 0.0);
        self.status.courts[court].used_by = Use::Free;
        self.orders.push(Order::Stop { court, people });
    }

    fn fill(&mut self, court: usize, table: &GateTable) {
        let cpus_may = self.cpus_take_courts && !self.is_wanted(court);
        let (state, status) = (&mut self.courts[court], &mut self.status.courts[court]);
        let seats = if state.countdown == Some(0.0) {
            let count = status.queue.len().min(4);
            let people: Vec<_> = status.queue.drain(..count).collect();
            let against_cpus = state.impatient.take().is_some();
            (state.countdown, status.used_by) = (None, Use::People);
            let together = against_cpus && count == 2;
            Sides {
                together,
                doubles: false,
            }
            .seat(&people, |_, _| false)
        } else if cpus_may && state.free_for >= table.cpu_wait {
            status.used_by = Use::Cpus;
            let doubles = self.layout.courts[court].doubles;
            vec![None; if doubles { 4 } else { 2 }]
        } else {
            return;
        };
        let named = |id: PersonId| Some((id, self.people.get(&id)?.name.clone()));
        state.seats = seats.iter().map(|seat| seat.and_then(named)).collect();
        state.names.clear();
        self.orders.push(Order::Start { court, seats });
    }
}
