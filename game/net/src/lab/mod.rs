//! Measures online play: the real sessions, encryption and laminar over a simulated link.

mod load;
mod rig;

pub use load::{Load, load};
pub(crate) use rig::{Bot, Rig};

use serde::Serialize;
use sweetspot_sim::{Ball, Phase, Seat, Setup, TICK, Tuning};

use crate::link::Line;
use crate::{Error, HostedCourt, Note, Offer, Venue};

/// A run is given up if no point is played in this many seconds.
const LONGEST_POINT: f32 = 600.0;
/// A frame's ball counts as slow under this pace: a quarter off, less rounding.
const TOO_SLOW: f64 = 0.745;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    /// Between the host and each other screen.
    pub line: Line,
    pub points: u32,
    /// Four screens instead of two.
    pub doubles: bool,
    pub seed: u64,
}

/// Figures of the ball are for the worst screen, drawn 120 times a second.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Findings {
    pub points: u32,
    /// Every screen saw the referee's calls and scores, in order.
    pub scores_agree: bool,
    pub legal_hits_refused: u32,
    /// Metres that the ball moved in one frame beyond what its speed allows.
    pub ball_jump_max: f32,
    /// Frames in which the ball moved against its velocity.
    pub ball_backwards: u32,
    /// The share of rally time in which the ball ran more than 25% slow.
    pub ball_slow_share: f64,
    /// Its mean pace in that time, where 1 is real time.
    pub ball_slow_pace: f64,
    /// The share of rally time that its running slow, by any amount, has added.
    pub ball_delay_share: f64,
    /// The share of rally time in which it stood still.
    pub ball_still_share: f64,
    /// Seconds of its longest stop.
    pub ball_still_max: f32,
    /// Snapshots that a screen needed to get back in step.
    pub corrections: u32,
    /// The share won by the team of the host's own screen.
    pub host_points_won: f64,
    /// Sent and received by the busiest other screen, with IP and UDP headers.
    pub bytes_per_second: f64,
    pub ping_ms: f64,
}

/// Follows the ball that one screen draws.
#[derive(Clone, Default)]
struct Gaze {
    /// The last frame's ball, and its time in ticks.
    last: Option<(Ball, f64)>,
    /// Frames for which a recent contact may have turned the ball round.
    turning: u32,
    frames: u32,
    /// Ticks played in all those frames, and in the slow ones.
    ticks: [f64; 2],
    slow: u32,
    still: u32,
    stop: u32,
}

impl Gaze {
    fn look(&mut self, bot: &mut Bot, findings: &mut Findings) {
        let replica = bot.connection.client.court(0);
        let Some(replica) = replica.filter(|replica| !replica.game().ball_held()) else {
            self.last = None;
            return;
        };
        let (game, ball) = (replica.game(), replica.drawn_ball());
        let time = game.tick() as f64 + f64::from(replica.alpha());
        let eventful = std::mem::take(&mut bot.eyes.eventful);
        let Some((before, then)) = self.last.replace((ball, time)) else {
            return;
        };
        if eventful {
            self.turning = 2;
        }
        let moved = ball.position - before.position;
        let speeds = [before.velocity, ball.velocity, game.ball().velocity].map(|v| v.length());
        let jump = moved.length() - speeds.into_iter().fold(0.0, f32::max) * TICK;
        findings.ball_jump_max = findings.ball_jump_max.max(jump);
        let against = |ball: &Ball| moved.dot(ball.velocity.normalize_or_zero()) < -0.01;
        let backwards = time < then || (self.turning == 0 && against(&before) && against(&ball));
        findings.ball_backwards += u32::from(backwards);
        self.turning = self
            .turning
            .saturating_sub(u32::from(time.floor() > then.floor()));
        if matches!(game.phase(), Phase::Toss | Phase::Rally) {
            self.frames += 1;
            let pace = (time - then).clamp(0.0, 1.0);
            self.ticks[0] += pace;
            if pace < TOO_SLOW {
                (self.slow, self.ticks[1]) = (self.slow + 1, self.ticks[1] + pace);
            }
            self.still += u32::from(time == then);
            self.stop = if time == then { self.stop + 1 } else { 0 };
            findings.ball_still_max = findings.ball_still_max.max(self.stop as f32 * TICK);
        }
    }
}

/// Equal CPUs, one at the host's own screen and the rest across the line.
fn rig_for(trial: &Trial, tuning: &Tuning) -> Result<Rig, Error> {
    let screens = if trial.doubles { 4 } else { 2 };
    let first = |names: &mut dyn Iterator<Item = &str>| names.next().unwrap_or_default().to_owned();
    let stand_in = Seat::cpu(
        &first(&mut tuning.cpu.levels.names()),
        &first(&mut tuning.cpu.styles.names()),
    );
    let surface = first(&mut tuning.surfaces.names());
    let setup = Setup::new(
        vec![stand_in; screens],
        "best5",
        &surface,
        trial.seed,
        tuning,
    );
    let setup = setup.map_err(|error| Error::Setup(error.0))?;
    let offer = Offer::new(
        "Lab",
        Venue::Court(HostedCourt::new(setup, Some(screens as u8))),
    );
    let mut rig = Rig::new(offer, trial.seed, tuning)?;
    for screen in 0..screens {
        let visitor = rig.visitor(1);
        if let Some(server) = rig.server.as_mut().filter(|_| screen == 0) {
            server.set_owner(&visitor.identity);
        }
        rig.join(
            visitor,
            if screen == 0 {
                Line::default()
            } else {
                trial.line
            },
        );
    }
    Ok(rig)
}

/// Has equal CPUs play `trial`, and watches the ball on every screen.
pub fn measure(
    trial: &Trial,
    tuning: &Tuning,
    mut progress: impl FnMut(u32),
) -> Result<Findings, Error> {
    let mut rig = rig_for(trial, tuning)?;
    let mut findings = Findings::default();
    let mut gazes = vec![Gaze::default(); rig.bots.len()];
    while findings.points < trial.points {
        let played = rig.run_until(LONGEST_POINT, |rig| {
            for (bot, gaze) in rig.bots.iter_mut().zip(&mut gazes) {
                gaze.look(bot, &mut findings);
            }
            rig.points.iter().sum::<u32>() > findings.points
        });
        if let Some(error) = rig.bots.iter().find_map(|bot| bot.error.clone()) {
            return Err(error);
        }
        if !played {
            return Err(Error::Setup(
                "no point could be finished over this link".into(),
            ));
        }
        findings.points += 1;
        progress(findings.points);
    }
    let sheet = rig.sheet.0.clone();
    findings.host_points_won = f64::from(rig.points[0]) / f64::from(findings.points.max(1));
    findings.scores_agree = rig.run_until(5.0, |rig| {
        rig.bots
            .iter()
            .all(|bot| bot.eyes.sheet.0.starts_with(&sheet))
    });
    let refusals = rig
        .notes
        .iter()
        .filter(|note| matches!(note, Note::Refused { .. }));
    findings.legal_hits_refused = refusals.count() as u32;
    for (bot, gaze) in rig.bots.iter().zip(&gazes) {
        let share = |frames| f64::from(frames) / f64::from(gaze.frames.max(1));
        if share(gaze.slow) > findings.ball_slow_share {
            findings.ball_slow_share = share(gaze.slow);
            findings.ball_slow_pace = gaze.ticks[1] / f64::from(gaze.slow);
        }
        let delay = share(gaze.frames) - gaze.ticks[0] * share(1);
        findings.ball_delay_share = findings.ball_delay_share.max(delay);
        findings.ball_still_share = findings.ball_still_share.max(share(gaze.still));
        findings.corrections += bot.connection.client.corrections();
    }
    for bot in &rig.bots[1..] {
        let rate = rig.network.traffic(bot.address) as f64 / rig.now().as_secs_f64();
        findings.bytes_per_second = findings.bytes_per_second.max(rate);
        let ping = bot.connection.ping().unwrap_or_default().as_secs_f64() * 1e3;
        findings.ping_ms = findings.ping_ms.max(ping);
    }
    Ok(findings)
}
