//! What a host offers, read from its scene.

use std::net::{Ipv4Addr, SocketAddr};

use fyrox::scene::graph::Graph;
use sweetspot_net::limits::{DEFAULT_PORT, MOST_ENTRANTS, MOST_SCREENS};
use sweetspot_net::{HostedCenter, HostedCourt, HostedTournament, Offer, Venue};

use super::{OnlineOptions, setting};
use crate::base::{Failure, Launch};
use crate::center::Survey;
use crate::modes::{CENTER_SCENE, CenterOptions, MATCH_SCENE, MatchOptions};
use crate::playable;
use crate::runtime::Runtime;
use crate::scene::loading;
use crate::scripts::find_courts;
use crate::settings::{Store, Teams};
use crate::venues;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HostOptions {
    pub bind: SocketAddr,
    /// How many people from other screens a match waits for; with none, it waits for ready marks.
    pub wait: Option<usize>,
    pub most_screens: usize,
    /// The sport center instead of one court.
    pub center: bool,
    pub cpus_take_courts: bool,
    /// With `center`: its courts are for tournaments, whose draws have at least so many lines.
    pub tournament: Option<u8>,
    /// Whether the router is asked to open the port as soon as the game is.
    pub open_port: bool,
}

impl Default for HostOptions {
    fn default() -> Self {
        Self {
            bind: (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(),
            wait: None,
            most_screens: MOST_SCREENS,
            center: false,
            cpus_take_courts: true,
            tournament: None,
            open_port: false,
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
        online: &OnlineOptions,
        runtime: &mut Runtime,
        graph: &Graph,
    ) -> Result<Offer, Failure> {
        let venue = if self.center {
            Venue::Center(self.hosted_center(&online.plan, runtime, graph)?)
        } else {
            Venue::Court(self.single_court(&online.plan, runtime)?)
        };
        let mut offer = Offer::new(name, venue);
        (offer.password, offer.most_screens) = (online.password.clone(), self.most_screens);
        offer.setting = setting::offered(runtime);
        Ok(offer)
    }

    fn single_court(
        &self,
        plan: &MatchOptions,
        runtime: &mut Runtime,
    ) -> Result<HostedCourt, Failure> {
        let mut cpus = plan.clone();
        (cpus.people, cpus.doubles) = (0, true);
        let seed = runtime.next_seed();
        let court = plan.court(runtime)?;
        // The opponents were chosen for the seats that this screen's people leave.
        let mut names = plan.opponents.iter().cloned();
        let name = |person: &Option<usize>| person.map_or_else(|| names.next(), |_| None);
        let seats = plan.seating(&runtime.courts[court]);
        cpus.opponents = seats
            .iter()
            .map(name)
            .map(Option::unwrap_or_default)
            .collect();
        let request = cpus.request(court, seed, runtime)?;
        let mut setup = runtime.courts[court]
            .make_match(&request, &runtime.tuning)?
            .setup()
            .clone();
        let is_doubles = plan.is_doubles_on(&runtime.courts[court]);
        setup.seats.truncate(if is_doubles { 4 } else { 2 });
        let wait = self.wait.map(|guests| (plan.people + guests).min(4) as u8);
        let mut single_court = HostedCourt::new(setup, wait);
        single_court.together = plan.teams == Teams::Together;
        Ok(single_court)
    }

    fn hosted_center(
        &self,
        plan: &MatchOptions,
        runtime: &mut Runtime,
        graph: &Graph,
    ) -> Result<HostedCenter, Failure> {
        let mut layout = Survey::new(graph, &runtime.courts)?.layout;
        layout
            .courts
            .iter_mut()
            .for_each(|site| site.doubles |= plan.doubles);
        let mut options = CenterOptions::for_people(0);
        (options.level, options.style, options.format) =
            (plan.level.clone(), plan.style.clone(), plan.format.clone());
        if let Some(first) = runtime.courts.first().filter(|_| self.tournament.is_some()) {
            // Each court has a level and a format of its own, and a tournament only one.
            (options.level).get_or_insert_with(|| sweetspot_tour::Plan::default().level);
            (options.format).get_or_insert_with(|| first.rules.format.clone());
        }
        let mut courts = Vec::new();
        for court in 0..runtime.courts.len() {
            let cpus = options.request(court, &[None; 4], [&[], &[]], runtime)?;
            let setup = runtime.courts[court]
                .make_match(&cpus, &runtime.tuning)?
                .setup()
                .clone();
            courts.push((runtime.courts[court].placement, setup));
        }
        let mut hosted_center = HostedCenter::new(layout, courts);
        hosted_center.cpus_take_courts = self.cpus_take_courts;
        hosted_center.keeps_style = plan.style.is_some();
        hosted_center.tournament = self.tournament.map(|entries| {
            let wait = (self.wait).map(|guests| (plan.people + guests).min(MOST_ENTRANTS) as u8);
            let mut tournament = HostedTournament::new(wait);
            tournament.entries = entries;
            tournament
        });
        for court in 0..runtime.courts.len() {
            let seed = runtime.next_seed();
            let lineup = runtime.lineup(court, &[None; 4], None, options.opponents(), seed)?;
            hosted_center.opponents.push(lineup.seats());
        }
        Ok(hosted_center)
    }
}

/// Loads the scene, with no window or sound, just to read the offer from it.
pub fn dedicated_offer(
    mut launch: Launch,
    online: &OnlineOptions,
    options: &HostOptions,
) -> Result<Offer, Failure> {
    let path = match (launch.scene.take(), &launch.venue) {
        (Some(scene), _) => scene,
        (None, Some(name)) if !options.center => venues::require_scene(&launch.files, name)?,
        (None, _) => options.scene().into(),
    };
    (launch.log, launch.headless) = (None, true);
    // A server has no people, so it leaves their settings alone.
    let mut runtime = Runtime::with_store(launch, Store::nowhere())?;
    let engine = loading::engine(&runtime.files, Default::default())?;
    let (scene, _) = playable::load(&engine, &runtime.files, &path, Some(&runtime.tuning))?;
    runtime.stage.place =
        venues::place(&runtime.files, &path, crate::base::Venue::of(&scene.graph));
    runtime.take_courts(find_courts(&scene.graph));
    let name = online.name.as_deref().unwrap_or("Sweetspot server");
    options.offer(name, online, &mut runtime, &scene.graph)
}
