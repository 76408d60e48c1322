//! The match that the lobby or the command line asks for.

use sweetspot_sim::{Lineup, Sides, Timing};

use crate::court::{CourtState, MatchRequest, NO_COURT, Play, Source, usual_style};
use crate::runtime::Runtime;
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
    pub style: Option<String>,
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
            singles: false,
            ..self.clone()
        }
    }

    pub(super) fn is_doubles_on(&self, court: &CourtState) -> bool {
        self.doubles || (court.rules.doubles && !self.singles)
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
        let sides = Sides {
            doubles: self.is_doubles_on(state),
            together: self.teams == Teams::Together,
        };
        let people = sides.seat(&Vec::from_iter(0..self.people), |_, _| false);
        let style = self
            .style
            .as_deref()
            .unwrap_or(usual_style(&runtime.tuning));
        let person = |person| Some(runtime.person(person, self.timing));
        let lineup = Lineup::new(&people, person, |seat| {
            state.cpu(seat, self.level.as_deref(), style)
        });
        Ok(MatchRequest {
            lineup,
            format: self.format.clone(),
            surface: self.surface.clone(),
            seed,
        })
    }
}
