//! Who plays: each person as their own player or one of the roster, and the CPUs that they meet.

use sweetspot_sim::dice::Dice;
use sweetspot_sim::tuning::Pro;
use sweetspot_sim::{Control, Hand, Lineup, Seat, Timing};

use super::Runtime;
use crate::athlete::Appearance;
use crate::court::{Entrant, usual_style};
use crate::settings::Outfit;

/// What is asked of a match's CPUs. What is left out is the court's own, or is drawn by lot.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Opponents<'a> {
    pub level: Option<&'a str>,
    pub style: Option<&'a str>,
    /// From the roster, for the CPU seats in order. An empty one is anyone.
    pub names: &'a [String],
    /// Those of the roster who are elsewhere, and so are not drawn by lot.
    pub absent: &'a [String],
    /// Whether the lot also passes over those who are on other courts.
    pub from_the_free: bool,
}

impl Runtime {
    /// The roster's player whom one of this screen's people has chosen, with their name.
    pub(crate) fn chosen_pro(&self, person: usize) -> Option<(&str, &Pro)> {
        let own = &self.settings.players[person % 4].plays_as;
        let name = self.launch.players.get(person).unwrap_or(own);
        let is_chosen = !name.is_empty();
        is_chosen.then(|| self.tuning.roster.find(name).ok())?
    }

    /// Has a person play as the roster's `name` from now on, or as their own player if it is empty.
    pub(crate) fn choose_pro(&mut self, person: usize, name: &str) {
        self.settings.players[person % 4].plays_as = name.into();
        if let Some(flag) = self.launch.players.get_mut(person) {
            *flag = name.into();
        }
    }

    /// A person's own player, whoever they have chosen to play as. Their looks are their profile's.
    pub(crate) fn own_player(&self, person: usize, timing: Option<Timing>) -> Seat {
        let profile = &self.settings.players[person % 4];
        let mut seat = Seat::person(&profile.shown_name(person));
        seat.hand = profile.hand;
        seat.racket = self.own_racket(person).cloned();
        seat.talent = profile.player.talent(self.tuning.roster.budget);
        seat.ritual.clone_from(&profile.player.ritual);
        seat.control = Control::Person {
            timing: timing.unwrap_or(profile.timing),
            helping_hand: profile.helping_hand && !self.launch.autoplay,
        };
        seat
    }

    /// One of this screen's people, as the player whom they have chosen.
    pub(crate) fn person(&self, person: usize, timing: Option<Timing>) -> Seat {
        let own = self.own_player(person, timing);
        match self.chosen_pro(person) {
            Some((name, _)) => own.clone().as_pro(name, &self.tuning).unwrap_or(own),
            None => own,
        }
    }

    /// What a person has on in a seat.
    pub(crate) fn outfit(&self, person: usize, seat: &Seat) -> Outfit {
        (seat.looks).map_or(self.settings.players[person % 4].outfit, Outfit::from)
    }

    /// How a person is drawn off court, in `outfit` if it is not their own, and their racket hand.
    pub(crate) fn appearance(&self, person: usize, outfit: Option<Outfit>) -> (Appearance, Hand) {
        let seat = self.person(person, None);
        let outfit = outfit.unwrap_or_else(|| self.outfit(person, &seat));
        (Appearance::of(&outfit).playing_as(&seat), seat.hand)
    }

    /// Seats `people` on a court, and a CPU in each empty seat. The lot passes over whoever is in
    /// this match, while there are others to draw.
    pub(crate) fn lineup(
        &self,
        court: usize,
        people: &[Option<usize>],
        timing: Option<Timing>,
        opponents: Opponents,
        seed: u64,
    ) -> Result<Lineup<usize>, String> {
        // A host draws its CPUs before its people are seated.
        let chosen = (0..4).filter_map(|person| self.chosen_pro(person));
        let named = opponents
            .names
            .iter()
            .filter_map(|name| self.tuning.roster.find(name).ok());
        let mut taken: Vec<_> = chosen
            .chain(named)
            .map(|(name, _)| name.to_owned())
            .collect();
        taken.extend_from_slice(opponents.absent);
        let (mut names, mut dice) = (opponents.names.iter(), Dice::new(seed, 203));
        let mut seats: Vec<Seat> = Vec::new();
        for (index, person) in people.iter().enumerate() {
            let mut seat = match person {
                Some(person) => self.person(*person, timing),
                None => {
                    let name = names.next().filter(|name| !name.is_empty());
                    self.cpu((court, index), name, opponents, &taken, dice.seed())?
                }
            };
            let is_same = |other: &&Seat| !seat.player.is_empty() && other.player == seat.player;
            if let earlier @ 1.. = seats.iter().filter(is_same).count() {
                seat.name = format!("{} ({})", seat.name, earlier + 1);
            }
            taken.push(seat.player.clone());
            seats.push(seat);
        }
        let seats: Vec<_> = seats.into_iter().zip(people.iter().copied()).collect();
        Ok(Lineup::of(seats))
    }

    /// The CPU for a seat: `name`, or whom its Player script names, or else anyone who fits.
    fn cpu(
        &self,
        (court, seat): (usize, usize),
        name: Option<&String>,
        opponents: Opponents,
        taken: &[String],
        lot: u64,
    ) -> Result<Seat, String> {
        let others = (self.courts.iter().enumerate()).filter(|(other, _)| *other != court);
        let elsewhere = others
            .flat_map(|(_, other)| &other.play)
            .flat_map(|play| &play.entrants);
        let elsewhere: Vec<_> = elsewhere
            .map(|entrant| entrant.seat.player.as_str())
            .collect();
        let (court, roster) = (&self.courts[court], &self.tuning.roster);
        let script = &court.cpus[seat % 4];
        let level = opponents.level.unwrap_or(&court.rules.cpu_level);
        let mut cpu = Seat::cpu(level, opponents.style.unwrap_or(usual_style(&self.tuning)));
        let control = cpu.control.clone();
        let is_drawn = name.is_none() && script.name.is_empty();
        let name = match name {
            Some(name) => name,
            None if is_drawn => {
                let misfit = |(name, pro): &(&str, &Pro)| {
                    (
                        taken.iter().any(|other| other == name),
                        script.hand == Hand::Left && pro.hand != Hand::Left,
                        opponents.style.is_some_and(|style| style != pro.style),
                        opponents.from_the_free && elsewhere.contains(name),
                    )
                };
                let least = roster.players.iter().map(|pro| misfit(&pro)).min();
                let fits = roster
                    .players
                    .iter()
                    .filter(|pro| Some(misfit(pro)) == least);
                let fits: Vec<_> = fits.collect();
                fits[(lot % fits.len() as u64) as usize].0
            }
            None if roster.find(&script.name).is_ok() => &script.name,
            None => {
                (cpu.name, cpu.hand) = (script.name.clone(), script.hand);
                return Ok(cpu);
            }
        };
        let mut cpu = cpu.as_pro(name, &self.tuning).map_err(|error| error.0)?;
        if opponents.style.is_some() {
            cpu.control = control;
        }
        Ok(cpu)
    }

    pub(super) fn entrants(&self, lineup: &Lineup<usize>, seed: u64) -> Vec<Entrant> {
        let entrant = |(index, (seat, person)): (usize, (&Seat, Option<usize>))| Entrant {
            seat: seat.clone(),
            outfit: match person {
                Some(person) => self.outfit(person, seat),
                None => Outfit::of_seat(seat, index, seed),
            },
            person,
        };
        let mut entrants: Vec<_> = lineup.iter().enumerate().map(entrant).collect();
        Entrant::tell_apart(&mut entrants);
        entrants
    }
}
