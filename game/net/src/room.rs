//! What every screen knows of a game besides its matches: who is in it, and what is to be played.

use serde::{Deserialize, Serialize};
use sweetspot_sim::Talent;
use sweetspot_sim::text::clean_name;

use crate::limits::{LONGEST_ENTRY, MOST_ENTRANTS};
use crate::person::tidy_name;
use crate::{Person, Who};

/// Who is in the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Roster {
    pub people: Vec<(Who, Person)>,
    /// How many people a match waits for; 0 when it waits for ready marks, or for the host.
    pub wanted: u8,
    pub screens: Vec<Presence>,
    pub plan: Plan,
    /// Each with their name in `roster.ron`, or nothing.
    pub(crate) players: Vec<(Who, Talent, String)>,
}

impl Roster {
    /// The standard one, until their screen has said whom they play as.
    pub fn talent_of(&self, who: Who) -> Talent {
        let own = self.players.iter().find(|(other, ..)| *other == who);
        own.map(|(_, talent, _)| *talent)
            .filter(|talent| talent.is_within(f32::MAX))
            .unwrap_or_default()
    }

    /// The player of `roster.ron` whom someone plays as, unless that is their own.
    pub fn pro_of(&self, who: Who) -> Option<&str> {
        let (.., name) = self.players.iter().find(|(other, ..)| *other == who)?;
        Some(name.as_str()).filter(|name| !name.is_empty())
    }

    pub fn presence(&self, screen: u16) -> Option<&Presence> {
        self.screens.iter().find(|it| it.screen == screen)
    }

    /// Its words come from another machine.
    pub(crate) fn tidied(mut self) -> Self {
        let people = self.people.into_iter();
        self.people = people.map(|(who, person)| (who, person.tidied())).collect();
        let plan = &mut self.plan;
        plan.entries = plan.entries.min(MOST_ENTRANTS as u8);
        plan.name = tidy_name(&plan.name);
        for entry in [&mut plan.format, &mut plan.surface] {
            *entry = clean_name(entry, LONGEST_ENTRY);
        }
        self
    }
}

/// How one screen stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Presence {
    pub screen: u16,
    pub is_host: bool,
    /// Its people have said that they are ready. The start of play takes that back.
    pub is_marked: bool,
    /// Nothing waits for it.
    pub is_ready: bool,
    /// Its connection is down, and its seat is being kept.
    pub is_away: bool,
}

/// What is to be played next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    /// The game's.
    pub name: String,
    /// A name of `formats.ron`, or nothing if the format has none or each court has its own.
    pub format: String,
    /// Nothing where there are several courts.
    pub surface: String,
    pub doubles: bool,
    /// The lines of a tournament's draw, and otherwise 0.
    pub entries: u8,
}

/// What the host's own screen may change of the [`Plan`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Change {
    Format(String),
    Entries(u8),
}

/// Only its number travels, so each screen reads it in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceShot,
    GoodGame,
    OneMore,
    OneMoment,
    Sorry,
    Goodbye,
}

impl Phrase {
    pub const ALL: &[Self] = &[
        Self::Hello,
        Self::GoodLuck,
        Self::NiceShot,
        Self::GoodGame,
        Self::OneMore,
        Self::OneMoment,
        Self::Sorry,
        Self::Goodbye,
    ];
}

/// Why a match was forfeited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Absence {
    Left,
    /// The connection was down for the whole grace period.
    Disconnected,
    /// Their game was behind for that long.
    Lagged,
    Removed,
}

impl Absence {
    /// As the log's `match` event has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Disconnected => "disconnected",
            Self::Lagged => "lagged",
            Self::Removed => "removed",
        }
    }
}

/// Something that everyone is told of the people at one screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct News {
    pub screen: u16,
    /// None for a screen that only watches.
    pub names: Vec<String>,
    pub what: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Happening {
    Joined,
    Dropped,
    Returned,
    /// Their match goes on without them until they have caught up.
    Lagging,
    Left,
    Removed,
    /// On this court.
    Forfeited(u8, Absence),
    /// By the person with this place on the couch.
    Said(u8, Phrase),
    /// This screen is back, and its match has ended meanwhile. Only it is told.
    Missed,
}
