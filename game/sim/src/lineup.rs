//! Who plays in which seat. Every match is seated here: local or hosted, on one court or at a gate.

use crate::{Seat, Setup};

/// How the people of a match want to be split.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sides {
    /// Four seats, even if two would do. Three people or more always play doubles.
    pub doubles: bool,
    /// The first two people are partners.
    pub together: bool,
}

impl Sides {
    /// The person in each seat, where `None` is a CPU. Only the first four people play. Of three or
    /// four, two in a row who `belong_together`, as on one couch, are partners.
    pub fn seat<P: Copy>(
        self,
        people: &[P],
        belong_together: impl Fn(P, P) -> bool,
    ) -> Vec<Option<P>> {
        let people = &people[..people.len().min(4)];
        let pair_at =
            |at: usize| matches!(people[at..], [one, other, ..] if belong_together(one, other));
        let together = self.together && people.len() > 1;
        let order = match people.len() {
            _ if together => [0, 2, 1, 3],
            3 | 4 if pair_at(0) || pair_at(2) => [0, 2, 1, 3],
            3 | 4 if pair_at(1) => [0, 1, 3, 2],
            _ => [0, 1, 2, 3],
        };
        let doubles = self.doubles || together || people.len() > 2;
        let mut seats = vec![None; if doubles { 4 } else { 2 }];
        for (person, seat) in people.iter().zip(order) {
            seats[seat] = Some(*person);
        }
        seats
    }
}

/// The players of one match. `P` is whatever the caller knows its people by.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup<P>(Vec<(Seat, Option<P>)>);

impl<P: Copy> Lineup<P> {
    /// `people` go by seat. A CPU takes each empty seat, and that of anyone whom `person` does not know.
    pub fn new(
        people: &[Option<P>],
        person: impl Fn(P) -> Option<Seat>,
        mut cpu: impl FnMut(usize) -> Seat,
    ) -> Self {
        let fill = |(seat, who): (usize, &Option<P>)| match who.and_then(&person) {
            Some(taken) => (taken, *who),
            None => (cpu(seat), None),
        };
        Self(people.iter().enumerate().map(fill).collect())
    }

    /// Just these seats, each with its person.
    pub fn of(seats: Vec<(Seat, Option<P>)>) -> Self {
        Self(seats)
    }

    /// Each seat, with its person.
    pub fn iter(&self) -> impl Iterator<Item = (&Seat, Option<P>)> {
        self.0.iter().map(|(seat, person)| (seat, *person))
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.iter().map(|(seat, _)| seat.clone()).collect()
    }

    /// Their match on the court, and to the score, that `court` has.
    pub fn setup(&self, court: &Setup, seed: u64) -> Setup {
        Setup {
            seats: self.seats(),
            seed,
            ..court.clone()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// People are letters, and two of one letter share a couch.
    fn seated(people: &str, doubles: bool, together: bool) -> String {
        let people: Vec<_> = people.chars().collect();
        let seats = Sides { doubles, together }.seat(&people, |a, b| a.eq_ignore_ascii_case(&b));
        seats.iter().map(|seat| seat.unwrap_or('-')).collect()
    }

    #[test]
    fn people_face_each_other_unless_they_ask_or_share_a_couch() {
        for (people, doubles, together, seats) in [
            ("", false, false, "--"),
            ("a", false, true, "a-"),
            ("a", true, false, "a---"),
            ("aA", false, false, "aA"),
            ("ab", false, true, "a-b-"),
            ("abc", false, false, "abc-"),
            ("abB", false, false, "ab-B"),
            ("abB", false, true, "aBb-"),
            ("aAbB", false, false, "abAB"),
            ("abcde", false, false, "abcd"),
        ] {
            assert_eq!(seated(people, doubles, together), seats, "{people}");
        }
    }

    #[test]
    fn a_cpu_stands_in_for_someone_who_has_gone() {
        let known = |name| (name == "Here").then(|| Seat::person(name));
        let lineup = Lineup::new(&[Some("Gone"), Some("Here")], known, |_| {
            Seat::cpu("easy", "allcourt")
        });
        let seats: Vec<_> = lineup
            .iter()
            .map(|(seat, who)| (seat.is_person(), who))
            .collect();
        assert_eq!(seats, [(false, None), (true, Some("Here"))]);
    }
}
