//! How fast a screen plays a match, and where it must stop.
//!
//! Whoever may hit the ball next plays in real time. Everyone else hangs back, by running slow
//! early in the ball's flight, so that news of the hit is there when their ball reaches the racket.

use std::time::Duration;

use sweetspot_sim::{Match, Phase, TICK, TICK_RATE, Tuning};

use super::replica::Replica;

/// The slowest that a screen plays while that may yet be enough.
const SLOW: f64 = 0.75;
/// It goes slower only once it would take a pace under this to keep the ball from stopping. By then
/// the ball is at the far end, and often the other player has stepped back, or the ball is out.
const LAST_RESORT: f64 = 0.66;
/// A lead is given up this much sooner than it need be.
const CAUTION: f64 = 1.5;
/// A lead is spread over at least this many ticks, and over this many while the ball is dead.
const SHORTEST_SPREAD: f64 = 16.0;
const IDLE_SPREAD: f64 = 60.0;
/// How far to stay behind the news: ticks, and multiples of its jitter. A player's margin is thin,
/// since it puts their own next hit off, and so is added to the other player's wait. A watcher holds
/// nobody up, and gets a frame only every twelfth tick.
const PLAYERS_MARGIN: (f64, f64) = (1.0, 0.5);
const WATCHERS_MARGIN: (f64, f64) = (26.0, 2.0);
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
        let margin = match self.is_playing() {
            true => PLAYERS_MARGIN.0 + PLAYERS_MARGIN.1 * clock.jitter,
            false => WATCHERS_MARGIN.0 + WATCHERS_MARGIN.1 * clock.jitter,
        };
        let lead = tick - clock.tick.max(settled);
        let excess = lead + margin;
        if excess <= 0.0 {
            return hurry(-excess);
        }
        let spread = self.ticks_until_needed(leader, tuning).max(SHORTEST_SPREAD);
        let needed = spread / (spread + lead.max(0.0));
        match game.phase() {
            Phase::Toss | Phase::Rally if needed < LAST_RESORT => needed,
            _ => (spread / (spread + CAUTION * excess)).max(SLOW),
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
