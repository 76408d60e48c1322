//! The match that the lobby or the command line asks for.

use sweetspot_sim::Timing;

use crate::Runtime;
use crate::runtime::{Fixture, NO_COURT, usual_style};
use crate::settings::Teams;

/// What was asked for. What is `None` comes from the court's script or the person's profile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    pub people: usize,
    /// Three people or more always play doubles.
    pub doubles: bool,
    pub teams: Teams,
    pub level: Option<String>,
    pub style: Option<String>,
    pub format: Option<String>,
    pub surface: Option<String>,
    pub timing: Option<Timing>,
    pub shared_view: bool,
}

impl Plan {
    pub fn for_people(people: usize) -> Self {
        Self {
            people,
            doubles: false,
            teams: Teams::AcrossTheNet,
            level: None,
            style: None,
            format: None,
            surface: None,
            timing: None,
            shared_view: false,
        }
    }

    pub(super) fn start(
        &self,
        court: usize,
        seed: u64,
        runtime: &mut Runtime,
    ) -> Result<(), String> {
        let fixture = self.fixture(court, seed, runtime)?;
        runtime.start_match(court, &fixture)
    }

    /// The match for one court; only the first has the people.
    pub(crate) fn fixture(
        &self,
        court: usize,
        seed: u64,
        runtime: &Runtime,
    ) -> Result<Fixture, String> {
        let state = runtime.courts.get(court).ok_or(NO_COURT)?;
        let people = if court == 0 { self.people } else { 0 };
        let together = self.teams == Teams::Together && people > 1;
        let doubles =
            self.doubles || together || people > 2 || (court > 0 && *state.script.doubles);
        let style = self
            .style
            .as_deref()
            .unwrap_or(usual_style(&runtime.tuning));
        let entrant = |seat: usize| match if together { [0, 2, 1, 3][seat] } else { seat } {
            person if person < people => runtime.person(person, self.timing),
            _ => state.cpu(seat, self.level.as_deref(), style, seed),
        };
        Ok(Fixture {
            entrants: (0..if doubles { 4 } else { 2 }).map(entrant).collect(),
            format: self.format.clone(),
            surface: self.surface.clone(),
            seed,
        })
    }
}
