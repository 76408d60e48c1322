//! What is hosted.

use sweetspot_sim::{Match, Setup, Tuning};

use super::{HostedCenter, HostedCourt};
use crate::Setting;
use crate::limits::MOST_SCREENS;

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
