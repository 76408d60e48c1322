//! A screen's copy of one match.

use std::collections::VecDeque;
use std::time::Duration;

use sweetspot_sim::remote::Deed;
use sweetspot_sim::{
    Ball, Event, Intent, Match, Phase, PointRecord, SwingPhase, TICK, TICK_RATE, Tuning,
};

use super::clock::Clock;
use super::{Outbox, Screen, is_tense, pose_gap};
use crate::message::{Fidget, Frame, MatchId, Poses, Seated, Snapshot, ToHost};
use crate::person::tidy_name;
use crate::pose::{Pose, Track};
use crate::transport::Delivery;

/// No honest snapshot has more ticks than this to play through.
const LONGEST_RECAP: u32 = 30 * 60 * TICK_RATE;
const MOST_QUEUED: usize = 4096;
const DIGESTS_KEPT: usize = 4 * TICK_RATE as usize;
/// Other players are shown at least this many ticks behind the news of them, to have two poses.
const SHOWN_BEHIND: f64 = 4.0;
/// The share of a wrong guess at a player's place that is put right in each tick.
const EASING: f32 = 0.2;
/// Metres; a player further than this from the guess has been put in a new place.
const MOVED: f32 = 2.0;
const ASK_AGAIN: Duration = Duration::from_secs(2);

pub struct Replica {
    pub(super) id: MatchId,
    pub(super) game: Match,
    seated: Seated,
    screen: u16,
    /// The referee has played up to this tick, and all its deeds until then are here.
    pub(super) settled: u32,
    /// The share of the next tick that has passed.
    pub(super) progress: f64,
    pub(super) tracks: [Track; 4],
    pub(super) clocks: [Clock; 4],
    pub(super) paused: Option<(u16, u8)>,
    /// The referee's records of the first points, and how many of them the match has taken over.
    pub(super) points: Vec<PointRecord>,
    corrected: usize,
    /// The tick at which each remote player is shown.
    shown: [f64; 4],
    ball_before: Ball,
    queue: VecDeque<Deed>,
    digests: VecDeque<(u32, Option<u32>)>,
    check: Option<(u32, u32)>,
    astray: bool,
    asked: Option<Duration>,
    fidgets: [Fidget; 4],
    posed: Duration,
    pose_now: bool,
}

impl Replica {
    pub(super) fn new(snapshot: Snapshot, screen: u16, seed: u64, tuning: &Tuning) -> Option<Self> {
        let Snapshot {
            id,
            mut setup,
            seated,
            recap,
            ledger,
            frame,
        } = snapshot;
        let start = recap.deeds.first()?.tick;
        let sound = frame.tick.checked_sub(start)? < LONGEST_RECAP
            && frame.tick < u32::MAX / 2
            && setup.obstacles.iter().all(|obstacle| obstacle.is_sound());
        for seat in &mut setup.seats {
            seat.name = tidy_name(&seat.name);
        }
        let game = Match::replica(setup, seated.machines(), screen, seed, &recap, tuning);
        let mut replica = Self {
            id,
            game: game.ok().filter(|_| sound)?,
            seated,
            screen,
            settled: 0,
            progress: 0.0,
            tracks: Default::default(),
            clocks: Default::default(),
            paused: None,
            points: Vec::new(),
            corrected: 0,
            shown: [frame.tick.into(); 4],
            ball_before: Ball::default(),
            queue: recap.deeds.into(),
            digests: VecDeque::new(),
            check: None,
            astray: false,
            asked: None,
            fidgets: Default::default(),
            posed: Duration::ZERO,
            pose_now: true,
        };
        replica.game.take_ledger(ledger);
        replica.hear_frame(&frame);
        replica.play_due(tuning);
        while replica.tick() < frame.tick {
            replica.game.step_online(&[], tuning);
            replica.play_due(tuning);
        }
        replica.game.take_deeds();
        for (seat, track) in replica.tracks.iter().enumerate() {
            if let Some(pose) = track.at(frame.tick.into(), tuning) {
                replica.game.set_pose(seat, &pose);
            }
        }
        replica.ball_before = *replica.game.ball();
        Some(replica)
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn seated(&self) -> &Seated {
        &self.seated
    }

    /// How far the picture is from the tick before the last to the last, from 0 to 1.
    pub fn alpha(&self) -> f32 {
        self.progress as f32
    }

    /// The ball as it should be drawn now.
    pub(crate) fn drawn_ball(&self) -> Ball {
        self.ball_before.lerp(self.game.ball(), self.alpha())
    }

    /// The screen that play is waiting for, and the seconds that it has left to come back.
    pub fn paused_for(&self) -> Option<(u16, u8)> {
        self.paused
    }

    /// Whether every point in the match's history is as the referee has it. Only players are told.
    pub fn has_whole_history(&self) -> bool {
        self.corrected == self.game.history().len()
    }

    pub(super) fn hear_point(&mut self, number: usize, record: PointRecord) {
        if number == self.points.len() && number < self.game.history().len() + MOST_QUEUED {
            self.points.push(record);
            self.correct_history();
        }
    }

    pub(super) fn correct_history(&mut self) {
        while self.corrected < self.points.len().min(self.game.history().len()) {
            self.game
                .correct_point(self.corrected, &self.points[self.corrected]);
            self.corrected += 1;
        }
    }

    /// Whether anyone at this screen has a seat in it.
    pub(crate) fn is_playing(&self) -> bool {
        self.seated.has_screen(self.screen)
    }

    fn tick(&self) -> u32 {
        self.game.tick() as u32
    }

    pub(super) fn hear_deed(&mut self, deed: Deed) {
        if self.queue.len() < MOST_QUEUED {
            self.settle(deed.tick.saturating_sub(1));
            self.queue.push_back(deed);
        } else {
            self.astray = true;
        }
    }

    fn settle(&mut self, tick: u32) {
        self.settled = self.settled.max(tick);
        self.game.settle(self.settled.into());
    }

    pub(super) fn hear_frame(&mut self, frame: &Frame) {
        self.settle(frame.tick);
        if let Some(digest) = frame.digest.filter(|_| self.check.is_none()) {
            self.check = Some((frame.tick, u32::from_le_bytes(digest)));
        }
        for &(seat, lead, pose) in &frame.poses {
            let (seat, tick) = (
                usize::from(seat),
                frame.tick.saturating_add_signed(lead.into()),
            );
            if self
                .tracks
                .get_mut(seat)
                .is_some_and(|track| track.add(tick, pose))
            {
                self.clocks[seat].hear(tick);
            }
        }
    }

    pub(super) fn pass_time(&mut self, ticks: f64) {
        self.clocks.iter_mut().for_each(|clock| clock.pass(ticks));
    }

    /// Plays what fits in the last `ticks` of real time.
    pub(super) fn advance(&mut self, ticks: f64, screen: &mut dyn Screen, tuning: &Tuning) {
        let court = self.id.court.into();
        let events = self.play_due(tuning);
        if !events.is_empty() {
            screen.events(court, &self.game, &events);
        }
        let mut left = ticks;
        while left > 0.0 {
            let slice = left.min(1.0);
            left -= slice;
            let pace = self.pace(tuning);
            self.progress += slice * pace;
            while self.progress >= 1.0 {
                if !self.may_step(tuning) {
                    self.progress = 1.0;
                    return;
                }
                self.progress -= 1.0;
                let age = (left + self.progress / pace) as f32 * TICK;
                let intents = match self.is_playing() {
                    true => screen.intents(court, self, age),
                    false => Default::default(),
                };
                screen.before_tick(court, &self.game);
                let events = self.step(&intents, tuning);
                if !events.is_empty() {
                    screen.events(court, &self.game, &events);
                }
            }
        }
    }

    /// The court is freed in the same breath as a forfeit, or before a screen that lags has seen the
    /// last point. The end must still be seen.
    pub(super) fn close(&mut self, screen: &mut dyn Screen, tuning: &Tuning) {
        for deed in std::mem::take(&mut self.queue) {
            let events = self.game.apply(&deed, tuning);
            if !events.is_empty() {
                screen.events(self.id.court.into(), &self.game, &events);
            }
        }
    }

    fn step(&mut self, intents: &[Intent; 4], tuning: &Tuning) -> Vec<Event> {
        let phases = |game: &Match| -> [_; 4] {
            let own = |seat| game.players().get(seat).filter(|_| game.is_here(seat));
            std::array::from_fn(|seat| own(seat).map(|p| p.swing.phase == SwingPhase::Forward))
        };
        let swings = phases(&self.game);
        let players = self.game.players();
        let places: [_; 4] = std::array::from_fn(|seat| players.get(seat).map(|p| p.position));
        self.ball_before = *self.game.ball();
        let was_held = self.game.ball_held();
        let mut events = self.game.step_online(intents, tuning);
        self.pose_now |= swings != phases(&self.game);
        for (seat, place) in places.into_iter().enumerate() {
            if let Some(place) = place.filter(|_| !self.game.is_here(seat)) {
                self.show_player(seat, place, tuning);
            }
            self.fidgets[seat] = match intents[seat] {
                Intent { hold: Some(_), .. } => Fidget::Press,
                Intent { stick, .. } if stick.x > 0.5 => Fidget::Right,
                Intent { stick, .. } if stick.x < -0.5 => Fidget::Left,
                _ if self.fidgets[seat] == Fidget::Press => Fidget::Press,
                _ => Fidget::Still,
            };
        }
        events.extend(self.play_due(tuning));
        if self.game.ball_held() && !was_held {
            self.ball_before = *self.game.ball();
        }
        events
    }

    fn show_player(&mut self, seat: usize, was_at: glam::Vec3, tuning: &Tuning) {
        let heard = self.tracks[seat]
            .newest()
            .map_or(0.0, |(at, _)| f64::from(at));
        let known = (self.clocks[seat].tick - SHOWN_BEHIND).max(heard - SHOWN_BEHIND);
        let wanted = known.min(self.tick().into());
        let shown = &mut self.shown[seat];
        let ticks = match wanted - *shown {
            gap if gap > TICK_RATE.into() => gap,
            gap => (1.0 + (gap - 1.0) * f64::from(EASING)).clamp(0.0, gap.max(0.0)),
        };
        *shown += ticks;
        let Some(mut pose) = self.tracks[seat].at(*shown, tuning) else {
            return;
        };
        let carried = was_at + pose.velocity * (ticks as f32 * TICK);
        if carried.distance(pose.position) < MOVED {
            pose.position = carried.lerp(pose.position, EASING);
        }
        self.game.set_pose(seat, &pose);
    }

    /// Plays the deeds whose tick has come, and checks the result against the referee's.
    fn play_due(&mut self, tuning: &Tuning) -> Vec<Event> {
        let tick = self.tick();
        let mut events = Vec::new();
        while self.queue.front().is_some_and(|deed| deed.tick <= tick)
            && let Some(deed) = self.queue.pop_front()
        {
            if deed.act.moves_ball() {
                self.astray |= deed.tick < tick;
                if let Some(shown) = deed.act.player().and_then(|seat| self.shown.get_mut(seat)) {
                    *shown = tick.into();
                }
            }
            let was_held = self.game.ball_held();
            events.extend(self.game.apply(&deed, tuning));
            if self.game.ball_held() && !was_held {
                self.ball_before = *self.game.ball();
            }
        }
        self.correct_history();
        if self.digests.len() == DIGESTS_KEPT {
            self.digests.pop_front();
        }
        if self.digests.back().is_some_and(|(at, _)| *at == tick) {
            self.digests.pop_back();
        }
        self.digests.push_back((tick, self.game.digest()));
        if let Some((checked, digest)) = self.check.take_if(|(checked, _)| *checked <= tick) {
            let own = self.digests.iter().rev().find(|(at, _)| *at == checked);
            self.astray |= own.is_some_and(|(_, own)| *own != Some(digest));
        }
        events
    }

    pub(super) fn report(&mut self, now: Duration, outbox: &mut Outbox, tuning: &Tuning) {
        if self.astray && self.asked.is_none_or(|asked| now > asked + ASK_AGAIN) {
            self.asked = Some(now);
            outbox.push((Delivery::Reliable, ToHost::Resync(self.id)));
        }
        for deed in self.game.take_deeds() {
            let delivery = match deed.act.moves_ball() {
                true => Delivery::Urgent,
                false => Delivery::Reliable,
            };
            outbox.push((delivery, ToHost::Deed(self.id, deed)));
            self.pose_now = true;
        }
        let game = &self.game;
        let leader = game.leader().filter(|seat| game.is_here(*seat));
        let waited_for = leader.is_some_and(|_| {
            let mut own = (0..game.players().len()).filter(|seat| game.is_here(*seat));
            own.any(|seat| is_tense(game, seat, tuning))
        });
        let due =
            std::mem::take(&mut self.pose_now) || now >= self.posed + pose_gap(game, waited_for);
        if !due || !self.is_playing() {
            return;
        }
        self.posed = now;
        let between = matches!(game.phase(), Phase::PointOver | Phase::Changeover);
        let fidgets =
            std::mem::take(&mut self.fidgets).map(|f| if between { f } else { Fidget::Still });
        let own = game
            .players()
            .iter()
            .enumerate()
            .filter(|(seat, _)| game.is_here(*seat));
        let poses = Poses {
            tick: self.tick(),
            serve: game.numbers().0 as u8,
            seats: own
                .map(|(seat, player)| (seat as u8, Pose::of(player), fidgets[seat]))
                .collect(),
        };
        outbox.push((Delivery::State, ToHost::Poses(self.id, poses)));
    }
}
