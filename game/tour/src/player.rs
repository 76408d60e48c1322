//! Someone who plays in events. They hold all that they need, so they outlast the mod they came from.

use serde::{Deserialize, Serialize};
use sweetspot_sim::cpu::Memory;
use sweetspot_sim::dice::Dice;
use sweetspot_sim::looks::{Figure, Looks};
use sweetspot_sim::racket::Racket;
use sweetspot_sim::table::Named;
use sweetspot_sim::tuning::Pro;
use sweetspot_sim::{Hand, Seat, Talent, Traits, Tuning};

use crate::Rules;
use crate::chance::pick;
use crate::scouting::Tally;

/// A made-up player's height is this many metres, or so, from that of their model in the roster.
const HEIGHT_SPREAD: f32 = 0.03;
const LEFT_HANDED: f32 = 1.0 / 7.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// No two in one tour or tournament share it.
    pub id: u32,
    pub name: String,
    /// Which of the screen's people it is, if any.
    pub person: Option<usize>,
    /// Their name in the roster, or nothing.
    pub roster: String,
    pub hand: Hand,
    pub talent: Talent,
    pub style: String,
    racket: String,
    ritual: String,
    is_woman: bool,
    /// Makes their looks, unless the roster has them.
    seed: u64,
    /// Their last few matches, the latest last.
    pub(crate) seen: Vec<Tally>,
    /// Of the person whom they last played.
    pub(crate) memory: Memory,
}

/// `name`, or the table's first if it has no such entry any more.
pub(crate) fn known<'a, T>(table: &'a Named<T>, name: &'a str) -> &'a str {
    let first = table.names().next().unwrap_or_default();
    table.get(name).map_or(first, |_| name)
}

impl Player {
    pub(crate) fn of_person(id: u32, person: usize, seat: &Seat) -> Self {
        Self {
            id,
            name: seat.name.clone(),
            person: Some(person),
            roster: seat.player.clone(),
            hand: seat.hand,
            talent: seat.talent,
            style: String::new(),
            racket: String::new(),
            ritual: String::new(),
            is_woman: false,
            seed: 0,
            seen: Vec::new(),
            memory: Memory::default(),
        }
    }

    pub(crate) fn of_roster(id: u32, name: &str, pro: &Pro) -> Self {
        Self {
            id,
            name: pro.title.clone(),
            person: None,
            roster: name.into(),
            hand: pro.hand,
            talent: pro.talent(),
            style: pro.style.clone(),
            racket: pro.racket.clone(),
            ritual: pro.ritual.clone(),
            is_woman: pro.looks.features.figure == Figure::Woman,
            seed: id.into(),
            seen: Vec::new(),
            memory: Memory::default(),
        }
    }

    /// Someone who plays much like one of the roster. If it can be helped, no start of their surname is `taken`.
    pub(crate) fn made_up(
        id: u32,
        taken: impl Fn(&str) -> bool,
        dice: &mut Dice,
        rules: &Rules,
    ) -> Self {
        let (names, roster) = (&rules.table.names, &rules.tuning.roster.players);
        let (_, model) = *pick(&Vec::from_iter(roster.iter()), dice);
        let mut player = Self::of_roster(id, "", model);
        let mut starts = Vec::from_iter(names.starts.iter().filter(|start| !taken(start)));
        if starts.is_empty() {
            starts.extend(&names.starts);
        }
        let mut surname = || format!("{}{}", pick(&starts, dice), pick(&names.ends, dice));
        let free = (0..50).map(|_| surname()).find(|surname| !taken(surname));
        let surname = free.unwrap_or_else(surname);
        let first_names = [&names.men, &names.women][usize::from(player.is_woman)];
        player.name = format!("{} {surname}", pick(first_names, dice));
        player.hand = [Hand::Right, Hand::Left][usize::from(dice.chance(LEFT_HANDED))];
        let (shortest, tallest) = Talent::HEIGHTS.into_inner();
        player.talent.height =
            (model.height + HEIGHT_SPREAD * dice.normal()).clamp(shortest, tallest);
        let mut changes = [(); 7].map(|()| rules.table.world.variety * dice.normal());
        let mean = changes.iter().sum::<f32>() / 7.0;
        changes.iter_mut().for_each(|change| *change -= mean);
        player.talent.traits = changed(model.traits, changes);
        player.seed = dice.seed();
        player
    }

    /// The last word of a CPU's name, and all of a person's.
    pub fn surname(&self) -> &str {
        match self.person {
            Some(_) => &self.name,
            None => self.name.rsplit(' ').next().unwrap_or_default(),
        }
    }

    /// With `more` added to every trait.
    pub(crate) fn raised(&self, more: f32) -> Self {
        let mut raised = self.clone();
        raised.talent.traits = changed(self.talent.traits, [more; 7]);
        raised
    }

    /// A person has the default assists. What the tables no longer have gives way to their first.
    pub fn seat(&self, level: &str, tuning: &Tuning) -> Seat {
        let (levels, styles) = (&tuning.cpu.levels, &tuning.cpu.styles);
        let plain = match self.person {
            Some(_) => Seat::person(""),
            None => Seat::cpu(known(levels, level), known(styles, &self.style)),
        };
        let mut seat = plain
            .clone()
            .as_pro(&self.roster, tuning)
            .unwrap_or_else(|_| {
                let mut seat = plain.clone();
                seat.racket = Racket::named(&self.racket, tuning).unwrap_or_default();
                let figure = [Figure::Man, Figure::Woman][usize::from(self.is_woman)];
                seat.looks = Some(Looks::from_seed(self.seed, figure));
                seat.ritual.clone_from(&self.ritual);
                seat
            });
        (seat.name, seat.control) = (self.name.clone(), plain.control);
        (seat.hand, seat.talent) = (self.hand, self.talent);
        seat
    }

    /// Their last few matches together.
    pub fn scouting(&self) -> Tally {
        self.seen.iter().sum()
    }

    /// What they have learnt of the person.
    pub fn memory(&self) -> &Memory {
        &self.memory
    }
}

pub(crate) fn changed(traits: Traits, changes: [f32; 7]) -> Traits {
    let values = traits.to_array();
    Traits::from_array(std::array::from_fn(|index| {
        (values[index] + changes[index]).clamp(0.0, 10.0)
    }))
}
