//! Tournaments and careers, with no engine.
//!
//! An [`Event`] is a [`Draw`] with players in it. A [`Tour`] is a world of ranked players who meet
//! in events week by week, and a [`Career`] is a person's way through one. None of them plays a
//! match: they hand out [`Job`]s, which the simulation plays, and are told what was [`Played`].

mod career;
mod chance;
pub mod draw;
mod event;
mod growth;
mod hosted;
mod jobs;
pub mod key_points;
mod labels;
mod player;
mod ranking;
pub mod records;
pub mod save;
pub mod scouting;
mod season;
pub mod summary;
pub mod table;
mod tournament;
mod warnings;
mod world;

pub use career::{Career, Meeting, Offer, Prize};
pub use draw::Draw;
pub use event::{Entry, Event, Site};
pub use jobs::{Batch, Job, Played};
pub use labels::{Ending, Round, Title};
pub use player::Player;
pub use ranking::Award;
pub use season::{Honour, Tour};
pub use table::TourTable;
pub use tournament::{Plan, Tournament};
pub use world::Member;

use sweetspot_sim::Tuning;

/// The tables and the venues in force. A save holds none of them, so any may have changed since.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rules {
    pub tuning: std::sync::Arc<Tuning>,
    pub table: TourTable,
    /// The first stands in for one that is gone.
    pub sites: Vec<Site>,
}

impl Rules {
    pub fn new(tuning: std::sync::Arc<Tuning>, table: TourTable, sites: Vec<Site>) -> Self {
        Self {
            tuning,
            table,
            sites,
        }
    }

    pub fn site(&self, venue: &str) -> Site {
        let named = self.sites.iter().find(|site| site.venue == venue);
        named.or(self.sites.first()).cloned().unwrap_or_default()
    }
}
