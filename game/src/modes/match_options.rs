//! The match that the lobby or the command line asks for.

use sweetspot_sim::{Lineup, Seat, Sides, Timing};

use crate::court::{CourtState, MatchRequest, NO_COURT, Play, Source};
use crate::runtime::{Opponents, Runtime};
use crate::settings::Teams;

/// What was asked for. What is `None` comes from the court's script or the person's profile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchOptions {
    pub people: usize,
    /// An index into the scene's courts, instead of the one that the launch names or the first.
    pub court: Option<usize>,
    /// Three people or more always play doubles.
    pub doubles: bool,
    /// Singles even on a court that is set to doubles, unless `doubles` is asked for.
    pub singles: bool,
    pub teams: Teams,
    pub level: Option<String>,
    /// With none, each CPU plays in their own.
    pub style: Option<String>,
    /// The roster's names for the CPU seats, in order. An empty or missing one is anyone.
    pub opponents: Vec<String>,
    /// Every seat, each with its person, in place of all else that says who plays.
    pub seats: Option<Vec<(Seat, Option<usize>)>>,
    pub format: Option<String>,
    pub surface: Option<String>,
    pub timing: Option<Timing>,
    pub shared_view: bool,
}

impl MatchOptions {
    pub fn for_people(people: usize) -> Self {
        Self {
            people,
            court: None,
            doubles: false,
            singles: false,
            teams: Teams::AcrossTheNet,
            level: None,
            style: None,
            opponents: Vec::new(),
            seats: None,
            format: None,
            surface: None,
            timing: None,
            shared_view: false,
        }
    }

    pub(crate) fn court(&self, runtime: &Runtime) -> Result<usize, String> {
        match self.court {
            Some(court) if court >= runtime.courts.len() => {
                Err(format!("the scene has no court numbered {court}"))
            }
            Some(court) => Ok(court),
            None => runtime.main_court(),
        }
    }

    /// The same for CPU players on another court.
    pub(super) fn for_cpus(&self) -> Self {
        Self {
            people: 0,
            opponents: Vec::new(),
            seats: None,
            singles: false,
            ..self.clone()
        }
    }

    pub(super) fn is_doubles_on(&self, court: &CourtState) -> bool {
        self.doubles || (court.rules.doubles && !self.singles)
    }

    /// The person in each seat, or `None` for a CPU.
    pub(super) fn seating(&self, court: &CourtState) -> Vec<Option<usize>> {
        let sides = Sides {
            doubles: self.is_doubles_on(court),
            together: self.teams == Teams::Together,
        };
        sides.seat(&Vec::from_iter(0..self.people), |_, _| false)
    }

    pub(crate) fn start<'a>(
        &self,
        court: usize,
        seed: u64,
        runtime: &'a mut Runtime,
    ) -> Result<&'a mut Play, String> {
        let request = self.request(court, seed, runtime)?;
        runtime.start_match(court, &request, Source::Local)
    }

    pub(super) fn request(
        &self,
        court: usize,
        seed: u64,
        runtime: &Runtime,
    ) -> Result<MatchRequest, String> {
        let state = runtime.courts.get(court).ok_or(NO_COURT)?;
        let people = self.seating(state);
        let opponents = Opponents {
            level: self.level.as_deref(),
            style: self.style.as_deref(),
            names: &self.opponents,
            absent: &[],
            from_the_free: false,
        };
        let lineup = match &self.seats {
            Some(seats) => Lineup::of(seats.clone()),
            None => runtime.lineup(court, &people, self.timing, opponents, seed)?,
        };
        Ok(MatchRequest {
            lineup,
            format: self.format.clone(),
            surface: self.surface.clone(),
            seed,
        })
    }
}
