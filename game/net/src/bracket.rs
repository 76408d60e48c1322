//! A hosted tournament, as every screen has it.

use serde::{Deserialize, Serialize};
use sweetspot_tour::Draw;
use sweetspot_tour::draw::{Outcome, Shape};

use crate::Who;
use crate::limits::DRAW_SIZES;
use crate::person::tidy_name;

/// What travels. Each screen makes the draw from its seed, so none can be sent an impossible one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    pub seed: u64,
    pub entrants: Vec<(String, Option<Who>)>,
    /// Each with its fixture, in the order they came.
    pub outcomes: Vec<(u8, Outcome)>,
    /// Courts, each with the fixture on it.
    pub courts: Vec<(u8, u8)>,
    pub starts_in: Option<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bracket {
    pub(crate) sheet: Sheet,
    draw: Draw,
}

impl Bracket {
    pub(crate) fn of(mut sheet: Sheet) -> Option<Self> {
        let entries = u8::try_from(sheet.entrants.len()).ok();
        entries.filter(|entries| DRAW_SIZES.contains(entries))?;
        let mut draw = Draw::new(Shape::Knockout, sheet.entrants.len(), sheet.seed).ok()?;
        for (name, _) in &mut sheet.entrants {
            *name = tidy_name(name);
        }
        let fixtures = draw.fixtures().len();
        let is_sound = (sheet.courts.iter()).all(|(_, fixture)| usize::from(*fixture) < fixtures)
            && (sheet.outcomes.iter())
                .all(|(fixture, outcome)| draw.enter((*fixture).into(), outcome.clone()));
        is_sound.then_some(Self { sheet, draw })
    }

    /// False unless it is news.
    pub(crate) fn enter(&mut self, fixture: usize, outcome: Outcome) -> bool {
        let is_news = self.draw.enter(fixture, outcome.clone());
        (self.sheet.outcomes).extend(is_news.then_some((fixture as u8, outcome)));
        is_news
    }

    pub fn draw(&self) -> &Draw {
        &self.draw
    }

    /// By the draw's entries: each one's name, and who they are unless they are a CPU.
    pub fn entrants(&self) -> &[(String, Option<Who>)] {
        &self.sheet.entrants
    }

    pub fn champion(&self) -> Option<&str> {
        Some(&self.entrants()[self.draw.champion()?].0)
    }

    /// Seconds until the next round, between two.
    pub fn starts_in(&self) -> Option<u8> {
        self.sheet.starts_in
    }

    pub fn fixture_on(&self, court: usize) -> Option<usize> {
        let mut courts = self.sheet.courts.iter();
        courts.find_map(|(other, fixture)| (usize::from(*other) == court).then_some(*fixture as _))
    }

    /// The fixture that someone has reached: their last, once they are out or have won.
    pub fn fixture_of(&self, who: Who) -> Option<usize> {
        let entry = self.entrants().iter().position(|it| it.1 == Some(who))?;
        Some(self.draw.path(entry).last()?.0)
    }

    /// Whether anyone at a screen has a match still to play.
    pub fn awaits(&self, screen: u16) -> bool {
        let people = self.entrants().iter().filter_map(|(_, who)| *who);
        let own = people.filter(|who| who.screen == screen);
        own.filter_map(|who| self.fixture_of(who))
            .any(|fixture| self.draw.fixtures()[fixture].outcome.is_none())
    }
}
