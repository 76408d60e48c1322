//! Who has which seat, and who waits for one.

use std::collections::VecDeque;

use sweetspot_sim::dice::Dice;
use sweetspot_sim::{Control, Lineup, Seat, Talent, Timing, Tuning};

use crate::{Game, Kind};

#[derive(Clone, Debug)]
pub struct Cast {
    people: Vec<Seat>,
    /// Each seat, with its person.
    seats: Vec<(Seat, Option<usize>)>,
    queue: VecDeque<usize>,
    dice: Dice,
}

impl Cast {
    pub(crate) fn new(game: &Game, people: Vec<Seat>, seed: u64, tuning: &Tuning) -> Self {
        let count = match game.kind {
            Kind::King => 2,
            _ => people.len().next_multiple_of(2),
        };
        let seated = people.iter().cloned().zip((0..).map(Some));
        let mut cast = Self {
            seats: seated.take(count).collect(),
            queue: (count..people.len()).collect(),
            dice: Dice::new(seed, 401),
            people,
        };
        if cast.seats.len() < count {
            let seat = match game.kind {
                Kind::Targets => Seat::person("Nobody"),
                Kind::Rally => cast.partner(tuning),
                Kind::King => cast.rival(&game.rivals[0], tuning),
            };
            cast.seats.push((seat, None));
        }
        cast
    }

    pub fn people(&self) -> &[Seat] {
        &self.people
    }

    pub fn lineup(&self) -> Lineup<usize> {
        Lineup::of(self.seats.clone())
    }

    pub fn person_in(&self, seat: usize) -> Option<usize> {
        self.seats.get(seat)?.1
    }

    /// The people who wait for a seat, the next one first.
    pub fn queue(&self) -> impl Iterator<Item = usize> {
        self.queue.iter().copied()
    }

    /// Someone of the roster who is not here already.
    fn stranger(&mut self, seat: Seat, tuning: &Tuning) -> Seat {
        let here = || (self.people.iter()).chain(self.seats.iter().map(|(seat, _)| seat));
        let names = tuning.roster.players.names();
        let free = Vec::from_iter(names.filter(|name| here().all(|seat| seat.player != *name)));
        let name = (self.dice.seed() as usize).checked_rem(free.len());
        let pro = name.and_then(|name| seat.clone().as_pro(free[name], tuning).ok());
        pro.unwrap_or(seat)
    }

    /// The assists play for them, so they have none of a CPU's wish to win.
    fn partner(&mut self, tuning: &Tuning) -> Seat {
        let mut seat = self.stranger(Seat::person("CPU"), tuning);
        seat.control = Control::Person {
            timing: Timing::Automatic,
            helping_hand: true,
        };
        (seat.talent.traits, seat.racket) = (Talent::default().traits, None);
        seat
    }

    fn rival(&mut self, level: &str, tuning: &Tuning) -> Seat {
        self.stranger(Seat::cpu(level, tuning.cpu.styles.first().0), tuning)
    }

    /// Sends a person who has lost to the back of the queue, if they `may_return`, and the first
    /// of it on.
    pub(crate) fn rotate(&mut self, seat: usize, may_return: bool) {
        self.queue
            .extend(self.person_in(seat).filter(|_| may_return));
        if let Some(next) = self.queue.pop_front() {
            self.seats[seat] = (self.people[next].clone(), Some(next));
        }
    }

    /// Gives a lone person's rival this level. One who `is_beaten` makes way for another.
    pub(crate) fn set_rival(&mut self, level: &str, is_beaten: bool, tuning: &Tuning) {
        if is_beaten {
            self.seats[1].0 = self.rival(level, tuning);
        } else if let Control::Cpu { level: own, .. } = &mut self.seats[1].0.control {
            *own = level.into();
        }
    }
}
