//! What is hosted.

use sweetspot_sim::{Match, Setup, Tuning};

use super::{HostedCenter, HostedCourt, HostedTournament};
use crate::Setting;
use crate::limits::{DRAW_SIZES, MOST_SCREENS};

#[derive(Clone, Debug, PartialEq)]
pub enum Venue {
    Court(HostedCourt),
    Center(HostedCenter),
}

impl Venue {
    pub(super) fn single_court(&self) -> Option<&HostedCourt> {
        match self {
            Venue::Court(single_court) => Some(single_court),
            Venue::Center(_) => None,
        }
    }

    pub(super) fn center(&self) -> Option<&HostedCenter> {
        match self {
            Venue::Court(_) => None,
            Venue::Center(center) => Some(center),
        }
    }

    pub(crate) fn tournament(&self) -> Option<&HostedTournament> {
        self.center()?.tournament.as_ref()
    }

    /// Whether play starts from a room, and not at gates.
    pub(super) fn has_room(&self) -> bool {
        self.single_court().is_some() || self.tournament().is_some()
    }

    /// How many people that waits for.
    pub(super) fn wait(&self) -> Option<u8> {
        (self.single_court()).map_or_else(|| self.tournament()?.wait, |court| court.wait)
    }

    pub(super) fn setups(&self) -> impl Iterator<Item = &Setup> {
        let courts = match self {
            Venue::Court(_) => &[][..],
            Venue::Center(grounds) => &grounds.courts,
        };
        let single = self.single_court().map(|single_court| &single_court.setup);
        single
            .into_iter()
            .chain(courts.iter().map(|(_, setup)| setup))
    }

    pub(crate) fn check(&self, tuning: &Tuning) -> Result<(), String> {
        if let Venue::Center(HostedCenter { layout, courts, .. }) = self
            && (layout.courts.len() != courts.len() || courts.len() > u8::MAX.into())
        {
            return Err(format!(
                "a sport center online needs a match for each court, and at most {} courts",
                u8::MAX
            ));
        }
        if let Some(tournament) = self.tournament()
            && (self.setups().next().is_none() || !DRAW_SIZES.contains(&tournament.entries))
        {
            return Err("a tournament needs a court, and a draw of 4, 8 or 16".into());
        }
        self.setups().try_for_each(|setup| {
            Match::new(setup.clone(), tuning)
                .map(drop)
                .map_err(|error| error.0)
        })
    }
}

/// What a host offers, and to whom.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Offer {
    /// Shown in the LAN list.
    pub name: String,
    /// Empty for none.
    pub password: String,
    pub most_screens: usize,
    pub venue: Venue,
    pub setting: Setting,
}

impl Offer {
    pub fn new(name: &str, venue: Venue) -> Self {
        Self {
            name: name.into(),
            password: String::new(),
            most_screens: MOST_SCREENS,
            venue,
            setting: Setting::default(),
        }
    }
}
