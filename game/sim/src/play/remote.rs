//! A match whose seats are played on several machines.
//!
//! Each machine plays its own seats and tells the others what they did to the ball, as [`Deed`]s
//! stamped with a tick. All fly the ball from the same numbers. One machine, the referee, checks
//! every deed and makes the calls; the rest hold replicas, which call nothing.

mod claim;
mod deed;
mod history;
mod ledger;
mod vet;

pub use claim::Claim;
pub use deed::{Act, Deed, Recap};
pub use vet::Objection;

use glam::Vec3;

use super::{Event, Match, Phase, Setup, SetupError};
use crate::arena::{Contact, Touched};
use crate::dice::Dice;
use crate::math::{Checksum, ramp};
use crate::score::team_of;
use crate::umpire::{Call, Heard, Ruling, Umpire};
use crate::{Intent, Player, Tuning};
use ledger::Ledger;

/// Which machine plays each seat. The numbers mean nothing beyond being equal or not.
pub type Machines = [u16; 4];

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Remote {
    referee: bool,
    here: [bool; 4],
    /// For each team, whether the partners are on different machines.
    split: [bool; 2],
    claim: Option<Claim>,
    /// What a replica's umpire would have called.
    withheld: Option<Ruling>,
    second_serve: bool,
    serve: u32,
    shot: u32,
    /// The next serve waits.
    on_hold: bool,
    /// The referee has played up to this tick, so nothing done here until then can count.
    settled: u64,
    touched: Option<usize>,
    made: Vec<Deed>,
    recap: Recap,
    ledger: Ledger,
    why_forfeited: Option<&'static str>,
}

impl Match {
    /// The match that rules, on the machine `me`.
    pub fn referee(
        setup: Setup,
        machines: Machines,
        me: u16,
        tuning: &Tuning,
    ) -> Result<Self, SetupError> {
        let mut game = Self::online(setup, machines, me, tuning)?;
        let remote = game.remote_mut();
        (remote.referee, remote.on_hold) = (true, false);
        game.note_serve();
        game.take_deeds();
        Ok(game)
    }

    /// A copy of the referee's match at the score of `recap`, on the machine `me`, whose shots go
    /// astray by the dice of `seed`. The recap's deeds, [applied](Self::apply) each at its tick,
    /// bring it up to date.
    pub fn replica(
        setup: Setup,
        machines: Machines,
        me: u16,
        seed: u64,
        recap: &Recap,
        tuning: &Tuning,
    ) -> Result<Self, SetupError> {
        let mut game = Self::online(setup, machines, me, tuning)?;
        game.dice = Dice::new(seed, 0);
        for winner in &recap.winners {
            game.award_unseen(usize::from(*winner));
        }
        game.tick = recap.deeds.first().map_or(0, |deed| deed.tick.into());
        Ok(game)
    }

    fn online(
        setup: Setup,
        machines: Machines,
        me: u16,
        tuning: &Tuning,
    ) -> Result<Self, SetupError> {
        let mut game = Self::new(setup, tuning)?;
        let (seats, doubles) = (game.players.len(), game.setup.doubles());
        let here = std::array::from_fn(|seat| seat < seats && machines[seat] == me);
        for (mind, here) in game.minds.iter_mut().zip(here) {
            mind.take_if(|_| !here);
        }
        game.remote = Some(Box::new(Remote {
            here,
            split: [0, 1].map(|team| doubles && machines[team] != machines[team + 2]),
            on_hold: true,
            ..Remote::default()
        }));
        Ok(game)
    }

    fn remote_mut(&mut self) -> &mut Remote {
        self.remote.get_or_insert_default()
    }

    /// Whether this machine plays `seat`. Offline it plays them all.
    pub fn is_here(&self, seat: usize) -> bool {
        let remote = self.remote.as_ref();
        remote.is_none_or(|remote| remote.here.get(seat) == Some(&true))
    }

    /// [`Match::step`], keeping what happened for [`Match::take_deeds`].
    pub fn step_online(&mut self, intents: &[Intent], tuning: &Tuning) -> Vec<Event> {
        let before = self.phase;
        let events = self.step(intents, tuning);
        self.note(before, &events, tuning);
        events
    }

    /// What the other machines have yet to be told.
    pub fn take_deeds(&mut self) -> Vec<Deed> {
        std::mem::take(&mut self.remote_mut().made)
    }

    /// The referee's account of the match so far.
    pub fn recap(&self) -> Option<&Recap> {
        self.remote.as_ref().map(|remote| &remote.recap)
    }

    /// How many serves have been awaited, and how many hits have followed the last.
    pub fn numbers(&self) -> (u32, u32) {
        let remote = self.remote.as_ref();
        remote.map_or((0, 0), |remote| (remote.serve, remote.shot))
    }

    /// Moves a player as their own machine did.
    pub fn set_pose(&mut self, seat: usize, pose: &Player) {
        if let Some(player) = self.players.get_mut(seat) {
            *player = Player {
                end: player.end,
                hand: player.hand,
                size: player.size,
                ..pose.clone()
            };
        }
    }

    /// Tells a replica how far the referee has played.
    pub fn settle(&mut self, tick: u64) {
        self.remote_mut().settled = tick;
    }

    /// Has the referee put off the next serve, or go on.
    pub fn hold_serve(&mut self, on_hold: bool) {
        self.remote_mut().on_hold = on_hold;
    }

    /// Has the referee call a let, if a point is on.
    pub fn interrupt(&mut self, tuning: &Tuning) -> Vec<Event> {
        self.tell_umpire(Heard::Interruption);
        let events = std::mem::take(&mut self.events);
        self.note(self.phase, &events, tuning);
        events
    }

    /// [`Match::forfeit`], told to the replicas.
    pub fn forfeit_online(&mut self, team: usize) -> Vec<Event> {
        self.add_deed(Act::Forfeit { team });
        self.forfeit(team)
    }

    /// A checksum of what all machines agree on when they are at the same tick and
    /// [numbers](Self::numbers) with the ball in play.
    pub fn digest(&self) -> Option<u32> {
        self.umpire.shot()?;
        let mut sum = Checksum::default();
        sum.add_floats(&self.ball.position.to_array());
        sum.add_floats(&self.ball.velocity.to_array());
        sum.add(self.score.sets().len() as u64);
        for count in self.score.games().into_iter().chain(self.score.points()) {
            sum.add(count.into());
        }
        Some((sum.0 ^ (sum.0 >> 32)) as u32)
    }

    /// Plays another machine's deed, at the end of its tick. A referee [vets](Self::vet) it first.
    pub fn apply(&mut self, deed: &Deed, tuning: &Tuning) -> Vec<Event> {
        if !deed.act.is_well_formed(self.players.len()) || self.phase == Phase::MatchOver {
            return Vec::new();
        }
        let before = self.phase;
        let when = u64::from(deed.tick).min(self.tick);
        match deed.act {
            Act::Lift { .. } => (self.phase, self.phase_start) = (Phase::Toss, when),
            Act::Toss { player, ball } => self.toss(player, ball, tuning),
            Act::Catch { player } => self.catch_toss(player, tuning),
            Act::Hit(ref hit) => {
                let mut hit = (**hit).clone();
                (hit.tick, hit.incoming, hit.landing) = (self.tick, self.ball, None);
                self.players[hit.player].position = hit.feet;
                self.launch(hit, tuning);
            }
            Act::Miss {
                player,
                verdict,
                timing,
            } => self.miss(player, verdict, timing),
            Act::Touch { player, ball } => {
                self.events.push(Event::Obstacle(Contact {
                    touched: Touched::Fixture,
                    normal: (ball.velocity - self.ball.velocity).normalize_or(Vec3::Z),
                    before: self.ball,
                    after: ball,
                }));
                self.ball = ball;
                self.tell_umpire(Heard::Touch { player });
            }
            Act::Claim(claim) => {
                let remote = self.remote_mut();
                if (remote.serve, remote.shot) == (deed.serve, deed.shot) {
                    remote.claim = Some(claim);
                }
            }
            Act::Call(ruling) => {
                self.remote_mut().ledger.enter(deed);
                self.take_call(ruling);
                self.phase_start = when;
            }
            Act::Serve { half, second } => {
                self.remote_mut().ledger.enter(deed);
                self.score.choose_half(half);
                self.take_serve(deed.serve, second, tuning);
                self.serve_clock_start = when;
            }
            Act::Forfeit { team } => self.events = self.forfeit(team),
        }
        let events = std::mem::take(&mut self.events);
        let made = self.remote_mut().made.len();
        self.note(before, &events, tuning);
        let remote = self.remote_mut();
        if !remote.referee {
            remote.made.truncate(made);
        }
        events
    }

    fn take_call(&mut self, ruling: Ruling) {
        let remote = self.remote_mut();
        let (foreseen, second_serve) = (remote.withheld.take(), remote.second_serve);
        if foreseen != Some(ruling) {
            // Leaves the umpire as such a call would have.
            let faults = match ruling.winner {
                Some(_) => 2,
                None => u32::from(ruling.call == Call::Fault),
            };
            self.fresh_umpire(faults);
            self.umpire.hear(Heard::Interruption);
        }
        self.announce(ruling, second_serve);
    }

    fn take_serve(&mut self, number: u32, second: bool, tuning: &Tuning) {
        self.fresh_umpire(u32::from(second));
        for (seat, player) in self.players.iter_mut().enumerate() {
            player.end = self.score.end_of(team_of(seat));
        }
        self.remote_mut().on_hold = false;
        self.await_serve(tuning);
        let remote = self.remote_mut();
        (remote.on_hold, remote.withheld) = (true, None);
        (remote.serve, remote.shot, remote.second_serve) = (number, 0, second);
    }

    fn fresh_umpire(&mut self, faults: u32) {
        self.umpire = Umpire::new(&self.score, self.setup.doubles());
        for _ in 0..faults {
            self.umpire.await_serve();
            self.umpire.hear(Heard::ServeClockRanOut);
        }
    }

    /// Turns what has just happened into deeds.
    fn note(&mut self, before: Phase, events: &[Event], tuning: &Tuning) {
        let referee = self.remote_mut().referee;
        match (before, self.phase) {
            (Phase::WaitingToServe, Phase::Toss) => self.add_deed(Act::Lift {
                player: self.score.server(),
            }),
            (Phase::PointOver | Phase::Changeover, Phase::WaitingToServe) if referee => {
                self.note_serve()
            }
            _ => {}
        }
        for event in events {
            let ball = self.ball;
            let act = match *event {
                Event::Toss { player } => Act::Toss { player, ball },
                Event::TossCaught { player } => Act::Catch { player },
                Event::Hit(ref hit) => Act::Hit(Box::new(hit.clone())),
                Event::Miss {
                    player,
                    verdict,
                    timing,
                } => Act::Miss {
                    player,
                    verdict,
                    timing,
                },
                Event::Obstacle(_) => match self.remote_mut().touched.take() {
                    Some(player) => Act::Touch { player, ball },
                    None => continue,
                },
                Event::Call(ruling) if referee => Act::Call(ruling),
                _ => continue,
            };
            let is_hit = matches!(act, Act::Hit(_));
            self.add_deed(act);
            if is_hit {
                let claim = referee.then(|| self.share_out(tuning)).flatten();
                let remote = self.remote_mut();
                (remote.shot, remote.claim) = (remote.shot + 1, claim);
                claim.inspect(|claim| self.add_deed(Act::Claim(*claim)));
            }
        }
        if let (Some(claim), Some(_)) = (self.remote_mut().claim, self.umpire.shot()) {
            self.taker = Some(claim.taker_at(self.tick));
        }
    }

    fn note_serve(&mut self) {
        let won = |point: &super::PointRecord| point.winner == 1;
        let winners = self.history.iter().map(won).collect();
        let remote = self.remote_mut();
        (remote.serve, remote.shot) = (remote.serve + 1, 0);
        remote.recap = Recap {
            winners,
            deeds: Vec::new(),
        };
        self.add_deed(Act::Serve {
            half: self.score.half(),
            second: self.umpire.is_second_serve(),
        });
    }

    fn add_deed(&mut self, act: Act) {
        let tick = self.tick as u32;
        let remote = self.remote_mut();
        let deed = Deed {
            tick,
            serve: remote.serve,
            shot: remote.shot,
            act,
        };
        remote.ledger.enter(&deed);
        if remote.referee {
            remote.recap.deeds.push(deed.clone());
        }
        remote.made.push(deed);
    }

    /// Whether a swing or a body on this machine can meet the ball in this tick.
    pub(super) fn may_meet_ball(&self, seat: usize) -> bool {
        self.remote.as_ref().is_none_or(|remote| {
            remote.here[seat] && self.tick > remote.settled && self.has_claim(seat, self.tick)
        })
    }

    pub(super) fn serve_is_on_hold(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| remote.on_hold)
    }

    /// Whether the umpire's ruling is to be kept quiet, because it is the referee's to make.
    pub(super) fn withholds(&mut self, heard: Heard, ruling: Ruling) -> bool {
        let Some(remote) = &mut self.remote else {
            return false;
        };
        if let Heard::Touch { player } = heard {
            remote.touched = Some(player);
        }
        remote.withheld = (!remote.referee).then_some(ruling);
        !remote.referee
    }

    /// Keeps the ball in the hand of a server on another machine, and that server to the clock.
    pub(super) fn follow_serve(&mut self, tuning: &Tuning) {
        let overdue = match self.phase {
            Phase::WaitingToServe => {
                self.carry_ball(0.0, tuning);
                self.serve_clock(tuning) == Some(0.0)
            }
            Phase::Toss => {
                let seconds = self.seconds_in_phase();
                if self.ball_held {
                    self.carry_ball(ramp(0.0, tuning.strokes.toss.lift, seconds), tuning);
                }
                seconds > tuning.formats.pauses.longest_shot
            }
            _ => false,
        };
        if overdue {
            self.tell_umpire(Heard::ServeClockRanOut);
        }
    }
}
