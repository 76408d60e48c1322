//! What a host offers, read from its scene.

use std::net::{Ipv4Addr, SocketAddr};

use fyrox::scene::graph::Graph;
use sweetspot_net::limits::{DEFAULT_PORT, MOST_SCREENS};
use sweetspot_net::{Fixture, Grounds, Offer, Venue};

use super::Outing;
use crate::Runtime;
use crate::activity::{CENTER_SCENE, MATCH_SCENE, Plan, Visit};
use crate::app::{Failure, Launch, loading};
use crate::center::Survey;
use crate::runtime::{CourtState, usual_style};
use crate::settings::Teams;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HostOptions {
    pub bind: SocketAddr,
    /// How many people from other screens a match waits for; with none, the host starts it.
    pub wait: Option<usize>,
    pub most_screens: usize,
    /// The sport center instead of one court.
    pub center: bool,
    pub cpus_take_courts: bool,
}

impl Default for HostOptions {
    fn default() -> Self {
        Self {
            bind: (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(),
            wait: None,
            most_screens: MOST_SCREENS,
            center: false,
            cpus_take_courts: true,
        }
    }
}

impl HostOptions {
    pub(super) fn scene(&self) -> &'static str {
        if self.center {
            CENTER_SCENE
        } else {
            MATCH_SCENE
        }
    }

    pub(super) fn offer(
        &self,
        name: &str,
        outing: &Outing,
        runtime: &mut Runtime,
        graph: &Graph,
    ) -> Result<Offer, Failure> {
        let venue = if self.center {
            Venue::Center(self.grounds(&outing.plan, runtime, graph)?)
        } else {
            Venue::Court(self.fixture(&outing.plan, runtime)?)
        };
        let mut offer = Offer::new(name, venue);
        (offer.password, offer.most_screens) = (outing.password.clone(), self.most_screens);
        Ok(offer)
    }

    fn fixture(&self, plan: &Plan, runtime: &mut Runtime) -> Result<Fixture, Failure> {
        let mut cpus = plan.clone();
        (cpus.people, cpus.doubles) = (0, true);
        let seed = runtime.next_seed();
        let mut setup = runtime
            .make_match(0, &cpus.fixture(0, seed, runtime)?)?
            .setup()
            .clone();
        setup.seats.truncate(if plan.doubles { 4 } else { 2 });
        let wait = self.wait.map(|guests| (plan.people + guests).min(4) as u8);
        let mut fixture = Fixture::new(setup, wait);
        fixture.together = plan.teams == Teams::Together;
        Ok(fixture)
    }

    fn grounds(
        &self,
        plan: &Plan,
        runtime: &mut Runtime,
        graph: &Graph,
    ) -> Result<Grounds, Failure> {
        let mut layout = Survey::new(graph, &runtime.courts)?.layout;
        layout
            .courts
            .iter_mut()
            .for_each(|site| site.doubles |= plan.doubles);
        let mut visit = Visit::for_people(0);
        visit.format.clone_from(&plan.format);
        let mut courts = Vec::new();
        for court in 0..runtime.courts.len() {
            let cpus = visit.fixture(court, &[None; 4], runtime);
            let setup = runtime.make_match(court, &cpus)?.setup().clone();
            courts.push((runtime.courts[court].placement, setup));
        }
        let mut grounds = Grounds::new(layout, courts);
        grounds.cpus_take_courts = self.cpus_take_courts;
        if plan.level.is_some() || plan.style.is_some() {
            let style = plan
                .style
                .as_deref()
                .unwrap_or(usual_style(&runtime.tuning));
            grounds.opponent = Some(
                runtime.courts[0]
                    .cpu(1, plan.level.as_deref(), style, 0)
                    .seat,
            );
        }
        Ok(grounds)
    }
}

/// Loads the scene, with no window or sound, just to read the offer from it.
pub fn dedicated_offer(
    mut launch: Launch,
    outing: &Outing,
    options: &HostOptions,
) -> Result<Offer, Failure> {
    let path = launch.scene.take().unwrap_or(options.scene().into());
    launch.log = None;
    let mut runtime = Runtime::new(launch)?;
    let engine = loading::engine(&runtime.files, Default::default())?;
    let scene = loading::scene(&engine, &runtime.files, &path)?;
    runtime.courts = CourtState::find_all(&scene.graph);
    let name = outing.name.as_deref().unwrap_or("Sweetspot server");
    options.offer(name, outing, &mut runtime, &scene.graph)
}
