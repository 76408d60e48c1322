//! One court, and who gets its seats.

use sweetspot_sim::{Setup, Sides};

use crate::Who;

/// The match that a host offers, again and again.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HostedCourt {
    /// Its seats play wherever no person does. Three people or more make doubles anyway.
    pub setup: Setup,
    /// How many people to wait for; with none, the host's own screen says when.
    pub wait: Option<u8>,
    /// Two people play on one team, against CPUs.
    pub together: bool,
}

impl HostedCourt {
    pub fn new(setup: Setup, wait: Option<u8>) -> Self {
        Self {
            setup,
            wait,
            together: false,
        }
    }

    /// The person in each seat, with a couch on one team where that is possible.
    pub(super) fn seat(&self, people: &[Who]) -> Vec<Option<Who>> {
        let sides = Sides {
            doubles: self.setup.doubles() || self.together,
            together: self.together,
        };
        sides.seat(people, |one, other| one.screen == other.screen)
    }
}
