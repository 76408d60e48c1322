//! The host's side of one match.
//!
//! The referee never plays a tick before the screen whose turn it is has played it, so no call can
//! cut off a return that is still on the wire.

use std::collections::VecDeque;
use std::time::Duration;

use glam::Vec2;
use sweetspot_sim::remote::{Act, Deed, Objection};
use sweetspot_sim::score::team_of;
use sweetspot_sim::{
    Button, Event, Intent, Match, Phase, Setup, SetupError, SwingPhase, TICK, TICK_RATE, Tuning,
};

use super::runner::Runner;
use crate::Absence;
use crate::limits::{GRACE, MOST_PAUSES, SILENCE};
use crate::message::{Fidget, Frame, MatchId, Poses, REFEREE, Seated, Snapshot};
use crate::pose::{Pose, Track};

/// A screen is expected to play at least this share of real time...
const SLOWEST: f32 = 0.6;
/// ...and is played on without once it owes this many seconds.
const PATIENCE: f32 = 1.0;
/// No screen can drive the match faster than this, or bank more than so many seconds.
const FASTEST: f32 = 1.6;
const BANKED: f32 = 4.0;
/// A screen cannot be further ahead of the referee than this many ticks.
const FURTHEST_AHEAD: u32 = 5 * TICK_RATE;
const MOST_QUEUED: usize = 16;
/// A point with more deeds than this is played again, to bound what a newcomer is sent.
const LONGEST_POINT: usize = 2000;
/// Quiet for this long, a screen is more likely dropping out than lagging.
const FADING: Duration = Duration::from_millis(400);

/// What the referee knows of one seat on another machine.
#[derive(Default)]
struct Remote {
    track: Track,
    runner: Runner,
    fidget: Fidget,
    /// Its screen has played up to here.
    played: u32,
    queue: VecDeque<Deed>,
    last_miss: Option<u32>,
    heard: Duration,
    silent: bool,
    pauses: u32,
    /// The serve in which it fell behind. Nobody waits for it until it has caught up.
    left_behind: Option<u32>,
    /// Since when it has been silent or left behind.
    absent: Option<Duration>,
}

pub(super) struct Referee {
    pub id: MatchId,
    pub game: Match,
    pub seated: Seated,
    /// Deeds to pass on.
    pub deeds: Vec<Deed>,
    /// Seats whose deed was refused.
    pub objections: Vec<(usize, Objection)>,
    /// Seats that are being played on without, to tell of.
    pub laggards: Vec<usize>,
    /// The seat that has forfeited, to tell of.
    pub forfeited: Option<(usize, Absence)>,
    /// A swing has been released since the last frame.
    pub stirred: bool,
    remotes: [Option<Remote>; 4],
    serve: u32,
    /// Seconds of real time not yet played, while the referee keeps its own time.
    owed: f32,
    banked: f32,
    debt: f32,
}

pub(super) type Watch<'a> = dyn FnMut(&Match, &[Event]) + 'a;

impl Referee {
    pub fn new(
        now: Duration,
        id: MatchId,
        setup: Setup,
        seated: Seated,
        tuning: &Tuning,
    ) -> Result<Self, SetupError> {
        let remote = |_| Remote {
            heard: now,
            ..Remote::default()
        };
        let mut referee = Self {
            id,
            game: Match::referee(setup, seated.machines(), REFEREE, tuning)?,
            seated,
            deeds: Vec::new(),
            objections: Vec::new(),
            laggards: Vec::new(),
            forfeited: None,
            stirred: false,
            remotes: seated.0.map(|who| who.map(remote)),
            serve: 0,
            owed: 0.0,
            banked: BANKED,
            debt: 0.0,
        };
        referee.collect(&[], &mut |_, _| {});
        Ok(referee)
    }

    fn tick(&self) -> u32 {
        self.game.tick() as u32
    }

    fn remote_of(&mut self, screen: u16, seat: usize) -> Option<&mut Remote> {
        let owned = self.seated.machines().get(seat) == Some(&screen);
        self.remotes.get_mut(seat)?.as_mut().filter(|_| owned)
    }

    pub fn hear_poses(&mut self, now: Duration, screen: u16, poses: &Poses, tuning: &Tuning) {
        let current = poses.serve == self.serve as u8;
        if poses.tick > self.tick() + FURTHEST_AHEAD {
            return;
        }
        for &(seat, mut pose, fidget) in &poses.seats {
            let speed = self.fastest_run(seat.into(), tuning);
            let Some(remote) = self.remote_of(screen, seat.into()) else {
                continue;
            };
            remote.heard = now;
            if poses.tick < remote.played {
                continue;
            }
            if current {
                pose = pose.moved_to(remote.runner.run(pose.position(), poses.tick, speed));
            }
            let before = remote.track.newest().map(|(_, pose)| pose.phase());
            remote.track.add(poses.tick, pose);
            (remote.played, remote.fidget) = (poses.tick, fidget);
            self.stirred |= pose.phase() == SwingPhase::Forward && before != Some(pose.phase());
        }
    }

    fn fastest_run(&self, seat: usize, tuning: &Tuning) -> f32 {
        let seat = seat.min(self.game.players().len() - 1);
        self.game
            .fastest_run(seat, tuning)
            .max(tuning.players.run.jog)
    }

    pub fn hear_deed(&mut self, screen: u16, deed: Deed, tuning: &Tuning) {
        let Some(sender) = self.seated.machines().iter().position(|m| *m == screen) else {
            return;
        };
        let seat = deed.act.player().unwrap_or(usize::MAX);
        let (tick, speed) = (self.tick(), self.fastest_run(seat, tuning));
        let current = deed.serve == self.serve;
        let Some(remote) = self.remote_of(screen, seat) else {
            return self.objections.push((sender, Objection::OutOfTurn));
        };
        let objection = match &deed.act {
            _ if deed.tick > tick + FURTHEST_AHEAD || remote.queue.len() >= MOST_QUEUED => {
                Some(Objection::Misnumbered)
            }
            Act::Hit(hit) if current && hit.feet.abs().max_element() < 1e3 => {
                let reached = remote.runner.run(hit.feet, deed.tick, speed);
                (reached.distance(hit.feet) > 0.01).then_some(Objection::RanTooFast)
            }
            Act::Miss { .. } if remote.last_miss.replace(deed.tick) >= Some(deed.tick) => {
                Some(Objection::Misnumbered)
            }
            _ => None,
        };
        match objection {
            Some(objection) => self.objections.push((seat, objection)),
            None => {
                remote.played = remote.played.max(deed.tick);
                remote.queue.push_back(deed);
            }
        }
    }

    pub fn update(&mut self, now: Duration, seconds: f32, tuning: &Tuning, watch: &mut Watch) {
        self.take_attendance(now, tuning, watch);
        self.owed = (self.owed + seconds).min(BANKED);
        self.banked = (self.banked + seconds * FASTEST).min(BANKED);
        self.debt += seconds * SLOWEST;
        loop {
            self.play_deeds(tuning, watch);
            let tick = self.tick();
            let (serve, debt) = (self.serve, self.debt);
            let seat = self.game.leader();
            let leader = seat.and_then(|seat| self.remotes[seat].as_mut());
            match leader.filter(|remote| remote.absent.is_none()) {
                Some(remote) if remote.played <= tick || self.banked < TICK => {
                    let dropping = now > remote.heard + FADING && remote.pauses < MOST_PAUSES;
                    if debt > PATIENCE && !dropping {
                        (remote.left_behind, remote.absent) = (Some(serve), Some(now));
                        self.laggards.extend(seat);
                    }
                    self.owed = 0.0;
                    return;
                }
                Some(_) => {
                    (self.owed, self.banked) = (0.0, self.banked - TICK);
                    self.debt = (self.debt - TICK).max(0.0);
                }
                None if self.owed < TICK => return self.debt = 0.0,
                None => self.owed -= TICK,
            }
            self.step(tuning, watch);
        }
    }

    /// A screen that falls silent gets a let and a pause, and in the end loses the match.
    fn take_attendance(&mut self, now: Duration, tuning: &Tuning, watch: &mut Watch) {
        if self.game.phase() == Phase::MatchOver {
            return;
        }
        let tick = self.tick();
        let mut interrupt = self
            .game
            .recap()
            .is_some_and(|r| r.deeds.len() > LONGEST_POINT);
        let mut overdue = None;
        for (seat, remote) in self.remotes.iter_mut().enumerate() {
            let Some(remote) = remote else { continue };
            let silent = now > remote.heard + SILENCE;
            if silent && !remote.silent {
                remote.pauses += 1;
                interrupt |= remote.pauses <= MOST_PAUSES;
                let is_news = remote.pauses > MOST_PAUSES && remote.absent.is_none();
                self.laggards.extend(is_news.then_some(seat));
            }
            remote.silent = silent;
            let caught_up = remote.played + TICK_RATE >= tick;
            remote
                .left_behind
                .take_if(|serve| caught_up && *serve != self.serve);
            let absent = silent || remote.left_behind.is_some();
            remote.absent = absent.then(|| remote.absent.unwrap_or(now));
            if remote.absent.is_some_and(|since| now > since + GRACE) {
                overdue = Some((
                    seat,
                    if silent {
                        Absence::Disconnected
                    } else {
                        Absence::Lagged
                    },
                ));
            }
        }
        self.game.hold_serve(self.awaited(now).is_some());
        if let Some((seat, why)) = overdue {
            self.forfeit(seat, why, watch);
        } else if interrupt {
            let events = self.game.interrupt(tuning);
            self.collect(&events, watch);
        }
    }

    /// The screen that the match is paused for, and the seconds that it has left.
    pub fn awaited(&self, now: Duration) -> Option<(u16, u8)> {
        let mut seats = self.remotes.iter().zip(self.seated.machines());
        let on = self.game.phase() != Phase::MatchOver;
        seats.find_map(|(remote, screen)| {
            let remote = remote
                .as_ref()
                .filter(|r| on && r.silent && r.pauses <= MOST_PAUSES)?;
            let left = (remote.absent? + GRACE).saturating_sub(now);
            Some((screen, left.as_secs_f32().ceil() as u8))
        })
    }

    /// Lets a screen that is sent a snapshot start again from the referee's tick.
    pub fn restart(&mut self, screen: u16) {
        let tick = self.tick();
        for seat in 0..self.remotes.len() {
            if let Some(remote) = self.remote_of(screen, seat) {
                remote.played = remote.played.min(tick);
                remote.last_miss = None;
            }
        }
    }

    pub fn forfeit(&mut self, seat: usize, why: Absence, watch: &mut Watch) {
        if self.game.phase() != Phase::MatchOver {
            self.forfeited = Some((seat, why));
            self.game.explain_forfeit(why.name());
            let events = self.game.forfeit_online(team_of(seat));
            self.collect(&events, watch);
        }
    }

    fn play_deeds(&mut self, tuning: &Tuning, watch: &mut Watch) {
        let tick = self.tick();
        for seat in 0..self.remotes.len() {
            while let Some(remote) = &mut self.remotes[seat]
                && remote.queue.front().is_some_and(|deed| deed.tick <= tick)
                && let Some(deed) = remote.queue.pop_front()
            {
                match self.game.vet(&deed, tuning) {
                    Ok(()) => {
                        let events = self.game.apply(&deed, tuning);
                        self.debt *= f32::from(!deed.act.moves_ball());
                        self.collect(&events, watch);
                    }
                    // A swing at nothing changes nothing, and a partner's is often behind the times.
                    Err(_) if matches!(deed.act, Act::Miss { .. }) => {}
                    Err(objection) => self.objections.push((seat, objection)),
                }
            }
        }
    }

    fn step(&mut self, tuning: &Tuning, watch: &mut Watch) {
        let between = matches!(self.game.phase(), Phase::PointOver | Phase::Changeover);
        let intents = self.remotes.each_ref().map(|remote| {
            let fidget = remote.as_ref().filter(|r| between && r.absent.is_none());
            let fidget = fidget.map_or(Fidget::Still, |remote| remote.fidget);
            Intent {
                stick: Vec2::X
                    * (f32::from(fidget == Fidget::Right) - f32::from(fidget == Fidget::Left)),
                hold: (fidget == Fidget::Press).then_some(Button::Topspin),
                release_age: 0.0,
            }
        });
        let released = |game: &Match| {
            let swings = game.players().iter().map(|player| player.swing.phase);
            swings.filter(|phase| *phase == SwingPhase::Forward).count()
        };
        let before = released(&self.game);
        let events = self.game.step_online(&intents, tuning);
        self.collect(&events, watch);
        for (seat, remote) in self.remotes.iter().enumerate() {
            let pose = remote
                .as_ref()
                .and_then(|r| r.track.at(self.tick().into(), tuning));
            pose.inspect(|pose| self.game.set_pose(seat, pose));
        }
        self.stirred |= released(&self.game) > before;
    }

    fn collect(&mut self, events: &[Event], watch: &mut Watch) {
        if !events.is_empty() {
            watch(&self.game, events);
        }
        self.deeds.append(&mut self.game.take_deeds());
        let (serve, tick) = (self.game.numbers().0, self.tick());
        if std::mem::replace(&mut self.serve, serve) != serve {
            for (remote, player) in self.remotes.iter_mut().zip(self.game.players()) {
                if let Some(remote) = remote {
                    remote.runner = Runner::standing(player.position, tick);
                    remote.track.add(tick, Pose::of(player));
                }
            }
        }
    }

    /// Whether screens are about to wait on each tick of the leader's.
    pub fn is_tense(&self, tuning: &Tuning) -> bool {
        self.game
            .leader()
            .is_some_and(|seat| crate::client::is_tense(&self.game, seat, tuning))
    }

    /// The frame for `screen`, which has no need of its own poses.
    pub fn frame(&self, screen: Option<u16>, checked: bool) -> Frame {
        let tick = self.tick();
        let players = self.game.players().iter().enumerate();
        let others = players.filter(|(seat, _)| Some(self.seated.machines()[*seat]) != screen);
        let poses = others.map(|(seat, player)| {
            let newest = self.remotes[seat].as_ref().and_then(|r| r.track.newest());
            let (at, pose) = newest.unwrap_or((tick, Pose::of(player)));
            let lead = (i64::from(at) - i64::from(tick)).clamp(i16::MIN.into(), i16::MAX.into());
            (seat as u8, lead as i16, pose)
        });
        Frame {
            tick,
            digest: self.game.digest().filter(|_| checked).map(u32::to_le_bytes),
            poses: poses.collect(),
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            id: self.id,
            setup: self.game.setup().clone(),
            seated: self.seated,
            recap: self.game.recap().cloned().unwrap_or_default(),
            ledger: self.game.ledger(),
            frame: self.frame(None, false),
        }
    }
}
