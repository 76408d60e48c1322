//! The people at the party, as its screens show them.

use fyrox::core::color::Color;
use sweetspot_party::{Kind, Round};

use crate::court::Entrant;
use crate::language::say;
use crate::runtime::Runtime;
use crate::settings::Outfit;
use crate::ui::theme;

/// By person. Each keeps one outfit, whichever seat they have.
#[derive(Default)]
pub(super) struct Guests(Vec<Entrant>);

impl Guests {
    pub fn new(people: usize, runtime: &Runtime) -> Self {
        let mut entrants = Vec::from_iter((0..people).map(|person| {
            let seat = runtime.person(person, None);
            Entrant {
                outfit: runtime.outfit(person, &seat),
                person: Some(person),
                seat,
            }
        }));
        Entrant::tell_apart(&mut entrants);
        Self(entrants)
    }

    pub fn all(&self) -> &[Entrant] {
        &self.0
    }

    pub fn colours(&self) -> Vec<Color> {
        (self.0.iter().map(|guest| theme::on_panel(guest.outfit.top))).collect()
    }

    /// Whoever is on court now, by seat. A seat that is left out has no athlete.
    pub fn on_court(&self, round: &Round, seed: u64) -> Vec<Entrant> {
        let lineup = round.cast().lineup();
        let seats = (lineup.iter().enumerate())
            .filter(|(_, (_, person))| person.is_some() || round.rules().kind != Kind::Targets);
        let entrant = |(index, (seat, person)): (usize, (_, Option<usize>))| match person {
            Some(person) => self.0[person].clone(),
            None => Entrant {
                outfit: Outfit::of_seat(seat, index, seed),
                seat: seat.clone(),
                person,
            },
        };
        seats.map(entrant).collect()
    }

    /// Whose one of the round's scores is, and their colour.
    pub fn owner(&self, score: usize, round: &Round, runtime: &Runtime) -> (String, Color) {
        match round.scores().len() < self.0.len() {
            true => (say!("party-together"), theme::ACCENT),
            false => (name(score, runtime), self.colours()[score]),
        }
    }
}

pub(super) fn name(person: usize, runtime: &Runtime) -> String {
    runtime.settings.players[person].shown_name(person)
}

/// Of a person or a CPU.
pub(super) fn name_in_seat(seat: usize, round: &Round, runtime: &Runtime) -> String {
    match round.cast().person_in(seat) {
        Some(person) => name(person, runtime),
        None => round.cast().lineup().seats().swap_remove(seat).name,
    }
}
