//! How fast a screen plays a match, and where it must stop.
//!
//! Whoever may hit the ball next plays in real time. Everyone else hangs back, by running slow
//! early in the ball's flight, so that news of the hit is there when their ball reaches the racket.

use std::time::Duration;

use sweetspot_sim::{Match, Phase, TICK, TICK_RATE, Tuning};

use super::replica::Replica;

/// The slowest that a screen plays to win back a safety margin. It goes slower only where the
/// ball would otherwise have to stop and wait.
const SLOW: f64 = 0.75;
/// A lead is given up this much sooner than it need be.
const CAUTION: f64 = 1.5;
/// A lead is spread over at least this many ticks, and over this many while the ball is dead.
const SHORTEST_SPREAD: f64 = 16.0;
const IDLE_SPREAD: f64 = 60.0;
/// Ticks to stay behind the news, besides jitter: a player gets a frame every other tick when it
/// matters, and a watcher every twelfth.
const PLAYERS_MARGIN: f64 = 3.0;
const WATCHERS_MARGIN: f64 = 26.0;
/// The fastest catching up with the ball dead, with it in hand, and when hopelessly behind.
const HURRY: f64 = 1.15;
const HURRY_IN_HAND: f64 = 1.5;
const RUSH: f64 = 12.0;
const HOPELESS: f64 = 2.0 * TICK_RATE as f64;
/// No screen plays further past the referee than this many ticks.
const FURTHEST_AHEAD: u64 = 3 * TICK_RATE as u64;
/// Poses go at the full rate from this many seconds before the ball could be met.
const WARNING: f32 = 0.15;
/// A toss that rises faster than this, in m/s, is not about to be hit.
const RISING: f32 = 0.5;

/// Whether `seat` could play the ball any moment now.
pub(crate) fn is_tense(game: &Match, seat: usize, tuning: &Tuning) -> bool {
    match game.phase() {
        Phase::Toss => !game.ball_held() && game.ball().velocity.y < 2.0 * RISING,
        _ => game.could_meet_ball(seat, game.players()[seat].position, WARNING, tuning),
    }
}

/// The time between poses, for a screen that is `waited_for` or not.
pub(crate) fn pose_gap(game: &Match, waited_for: bool) -> Duration {
    Duration::from_millis(match game.phase() {
        _ if waited_for => 16,
        Phase::Toss | Phase::Rally => 66,
        _ => 125,
    })
}

impl Replica {
    /// Ticks of the match to play for each tick of real time.
    pub(super) fn pace(&self, tuning: &Tuning) -> f64 {
        let game = &self.game;
        let (tick, settled) = (game.tick() as f64 + self.progress, f64::from(self.settled));
        if settled - tick > HOPELESS {
            return RUSH;
        }
        let Some(leader) = game.leader() else {
            return 1.0;
        };
        let hurry = |behind: f64| {
            let most = match game.phase() {
                Phase::Toss | Phase::Rally => 1.0,
                _ if game.ball_held() => HURRY_IN_HAND,
                _ => HURRY,
            };
            (1.0 + behind.max(0.0) / IDLE_SPREAD).min(most)
        };
        if game.is_here(leader) && !game.awaits_claim(leader) {
            return hurry(settled - tick);
        }
        let clock = self.clocks[leader];
        let margin = if self.is_playing() {
            PLAYERS_MARGIN
        } else {
            WATCHERS_MARGIN
        };
        let lead = tick - clock.tick.max(settled);
        let excess = lead + margin + k("J") * clock.jitter - k("M");
        if excess <= 0.0 {
            return hurry(-excess);
        }
        let ticks = self.ticks_until_needed(leader, tuning);
        let spread = ticks.max(SHORTEST_SPREAD);
        let gentle = (spread / (spread + k("C") * excess)).max(SLOW);
        let left = (ticks + k("X")).max(k("F"));
        let needed = left / (left + lead.max(0.0));
        match game.phase() {
            Phase::Toss | Phase::Rally if needed < k("D") => gentle.min(needed),
            _ => gentle,
        }
    }

    fn ticks_until_needed(&self, leader: usize, tuning: &Tuning) -> f64 {
        let game = &self.game;
        match game.phase() {
            Phase::Rally => {
                let seen = self.tracks[leader]
                    .newest()
                    .map(|(_, pose)| pose.position());
                let feet = seen.unwrap_or(game.players()[leader].position);
                game.ticks_to_reach(feet, tuning) as f64
            }
            Phase::Toss if !game.ball_held() => {
                f64::from(game.ball().velocity.y / tuning.ball.air.gravity / TICK)
            }
            _ => IDLE_SPREAD,
        }
    }

    /// Whether it is certain that no other machine moves the ball in the next tick unbeknown.
    pub(super) fn may_step(&self, tuning: &Tuning) -> bool {
        let (game, settled) = (&self.game, u64::from(self.settled));
        let next = game.tick() + 1;
        if next <= settled {
            return true;
        }
        let lift = (tuning.strokes.toss.lift / TICK) as u64 - 1;
        let server = game.score().server();
        match game.phase() {
            _ if next > settled + FURTHEST_AHEAD => false,
            Phase::WaitingToServe | Phase::Toss if game.is_here(server) => true,
            Phase::WaitingToServe => next < settled + lift,
            Phase::Toss if game.ball_held() => game.seconds_in_phase() < (lift - 1) as f32 * TICK,
            Phase::Toss => game.ball().velocity.y > RISING || self.is_mid_swing(server, next),
            Phase::Rally => {
                (0..game.players().len()).all(|seat| self.is_clear_of(seat, next, tuning))
            }
            _ => true,
        }
    }

    /// Whether `seat` is known to be swinging at a ball that it meets only after `tick`.
    fn is_mid_swing(&self, seat: usize, tick: u64) -> bool {
        self.tracks[seat].newest().is_some_and(|(at, pose)| {
            let contact = pose
                .ticks_to_contact()
                .map(|ticks| u64::from(at) + u64::from(ticks));
            contact.is_some_and(|contact| tick < contact)
        })
    }

    fn is_clear_of(&self, seat: usize, tick: u64, tuning: &Tuning) -> bool {
        let game = &self.game;
        if game.is_here(seat) {
            let feet = game.players()[seat].position;
            return !(game.awaits_claim(seat) && game.could_meet_ball(seat, feet, TICK, tuning));
        }
        let Some((at, pose)) = self.tracks[seat].newest() else {
            return false;
        };
        let seconds = tick.abs_diff(at.into()) as f32 * TICK;
        self.is_mid_swing(seat, tick)
            || !game.could_meet_ball(seat, pose.position(), seconds, tuning)
    }
}
thread_local! {pub static K: std::cell::Cell<[f64;6]> = std::cell::Cell::new([2.0,0.0,1.5,0.0,16.0,1.0]);}
fn k(n: &str) -> f64 {
    K.get()["JMCXFD".find(n).unwrap()]
}
#[test]
#[ignore]
fn sweep() {
    for s in std::env::var("K").unwrap().split(' ') {
        let v: Vec<f64> = s.split(',').map(|x| x.parse().unwrap()).collect();
        K.set(v.try_into().unwrap());
        for rtt in [0.2, 0.3] {
            let f = crate::lab::measure(
                &crate::lab::Trial {
                    line: crate::link::Line {
                        round_trip: rtt,
                        jitter: 0.03,
                        loss: 0.05,
                        duplicates: 0.05,
                    },
                    points: std::env::var("N").unwrap().parse().unwrap(),
                    doubles: false,
                    seed: 1,
                },
                &Tuning::shipped().unwrap(),
                |_| {},
            )
            .unwrap();
            println!(
                "{s} {rtt}: slow {:.3} pace {:.2} delay {:.3} still {:.4} max {:.2} host {:.2} bad {}",
                f.ball_slow_share,
                f.ball_slow_pace,
                f.ball_delay_share,
                f.ball_still_share,
                f.ball_still_max,
                f.host_points_won,
                f.corrections + f.legal_hits_refused + f.ball_backwards
            );
        }
    }
}
