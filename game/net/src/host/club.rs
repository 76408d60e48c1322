//! The sport center, as its host runs it.

use std::collections::BTreeMap;
use std::time::Duration;

use glam::Vec3;
use sweetspot_sim::center::{Center, Command, Layout, Status};
use sweetspot_sim::{Seat, Setup, TICK_RATE, Tuning};

use super::HostedTournament;
use super::members::Members;
use super::runner::Runner;
use crate::Who;
use crate::message::{ToClient, beat};
use crate::pose::Stride;
use crate::transport::Delivery;

/// Walkers in one message, which then fits in a packet.
const WALKERS_PER_MESSAGE: usize = 48;
/// A walker may seem this much faster than the table says, because packets bunch up.
const BUNCHING: f32 = 1.3;
/// Players who leave a court come out within this many seconds' walk of its gate.
const BY_THE_GATE: u32 = 2;

/// A sport center to host.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HostedCenter {
    pub layout: Layout,
    /// For each court, its place in the scene and its match. The
    /// match's four seats play wherever no person does.
    pub courts: Vec<(glam::Affine3A, Setup)>,
    pub cpus_take_courts: bool,
    /// For each court, the CPUs who meet people there, if they are not those of its match.
    pub opponents: Vec<Vec<Seat>>,
    /// Meets people on every court, instead of all those.
    pub opponent: Option<Seat>,
    /// Whether someone who stands in for a busy opponent plays in that one's style, not their own.
    pub keeps_style: bool,
    /// Gives the courts over to tournaments.
    pub tournament: Option<HostedTournament>,
}

impl HostedCenter {
    pub fn new(layout: Layout, courts: Vec<(glam::Affine3A, Setup)>) -> Self {
        Self {
            layout,
            courts,
            cpus_take_courts: true,
            opponents: Vec::new(),
            opponent: None,
            keeps_style: false,
            tournament: None,
        }
    }

    /// The CPUs who fill a court's seats in turn. There is at least one.
    pub(super) fn cpus(&self, court: usize, meet_people: bool) -> &[Seat] {
        let opponents = self.opponents.get(court).map_or(&[][..], Vec::as_slice);
        let choices = [self.opponent.as_slice(), opponents].into_iter();
        let mut choices = choices.filter(|cpus| meet_people && !cpus.is_empty());
        choices.next().unwrap_or(&self.courts[court].1.seats)
    }
}

pub(super) struct Club {
    pub grounds: HostedCenter,
    pub center: Center,
    /// Who has asked to leave since the center's last step, in that order.
    pub leavers: Vec<Who>,
    /// Everyone on foot who has said where they are.
    walkers: BTreeMap<Who, (Runner, Stride)>,
    told: Status,
    beat: u128,
}

fn ticks(time: Duration) -> u32 {
    (time.as_secs_f64() * f64::from(TICK_RATE)) as u64 as u32
}

impl Club {
    pub fn new(grounds: HostedCenter) -> Self {
        Self {
            center: Center::new(grounds.layout.clone(), grounds.cpus_take_courts),
            grounds,
            leavers: Vec::new(),
            walkers: BTreeMap::new(),
            told: Status::default(),
            beat: 0,
        }
    }

    pub fn position(&self, who: Who) -> Option<Vec3> {
        Some(self.walkers.get(&who)?.1.position())
    }

    /// A newcomer may start anywhere, and from then on goes no faster than the table allows.
    pub fn walk(&mut self, now: Duration, who: Who, stride: Stride, tuning: &Tuning) {
        if self.center.seat_of(who.id()).is_some() {
            return;
        }
        let arrival = || (Runner::standing(stride.position(), ticks(now)), stride);
        let (runner, shown) = self.walkers.entry(who).or_insert_with(arrival);
        let reached = runner.run(
            stride.position(),
            ticks(now),
            tuning.center.walking.speed * BUNCHING,
        );
        *shown = Stride::new(reached, stride.velocity());
        self.center.place(who.id(), reached);
    }

    pub fn command(&mut self, who: Who, command: Command, tuning: &Tuning) {
        (self.leavers).extend((command == Command::Leave).then_some(who));
        self.center.command(who.id(), command, &tuning.center.gates);
    }

    /// They have gone on court, or their screen is starting afresh.
    pub fn lose_sight_of(&mut self, who: Who) {
        self.walkers.remove(&who);
    }

    pub fn come_out(&mut self, now: Duration, who: Who, court: usize) {
        let gate = self
            .grounds
            .layout
            .courts
            .get(court)
            .and_then(|site| site.gates.first());
        if let Some(&gate) = gate {
            let runner = Runner::standing(gate, ticks(now).saturating_sub(BY_THE_GATE * TICK_RATE));
            self.walkers
                .insert(who, (runner, Stride::new(gate, Vec3::ZERO)));
        }
    }

    pub fn broadcast(&mut self, now: Duration, members: &mut Members) {
        if self.told != *self.center.status() {
            self.told = self.center.status().clone();
            members.tell_ready(&ToClient::Status(self.told.clone()));
        }
        if std::mem::replace(&mut self.beat, beat(now)) == self.beat {
            return;
        }
        for screen in members.ready() {
            let others = self.walkers.iter().filter(|(who, _)| who.screen != screen);
            let others: Vec<_> = others.map(|(who, (_, stride))| (*who, *stride)).collect();
            for some in others.chunks(WALKERS_PER_MESSAGE) {
                members.send(
                    screen,
                    Delivery::State,
                    &ToClient::Walkers(self.beat as u8, some.to_vec()),
                );
            }
        }
    }
}
