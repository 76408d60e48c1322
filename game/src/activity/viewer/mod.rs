//! Watches a saved match, with pause, scrub and speed.

mod controls;

use std::sync::Arc;

use serde_json::json;
use sweetspot_sim::record::Recording;
use sweetspot_sim::review::Statistics;
use sweetspot_sim::{Phase, TICK, TICK_RATE};

use super::{Activity, Context, Library, Next};
use crate::Runtime;
use crate::app::Failure;
use crate::camera::Subject;
use crate::replay::{Chase, play_at};
use crate::runtime::NO_COURT;
use crate::ui::{Canvas, hud};
use controls::{Command, Controls, Readout};

const SPEEDS: [(f32, &str); 8] = [
    (0.01, "1/100×"),
    (0.1, "1/10×"),
    (0.25, "1/4×"),
    (0.5, "1/2×"),
    (1.0, "1×"),
    (2.0, "2×"),
    (4.0, "4×"),
    (8.0, "8×"),
];
const SLOW_MOTION: usize = 2;
const FULL_SPEED: usize = 4;
/// One step of scrubbing is this many real seconds of play.
const SCRUB_STEP: f32 = 2.0;
/// The ball's camera cuts to a hitter this long before the hit, in ticks.
const CUT_AHEAD: u64 = TICK_RATE as u64 / 3;
/// "Previous point" this soon after the start of a point, in ticks, goes to the one before.
const JUST_BEGUN: u64 = 2 * TICK_RATE as u64;

#[derive(Clone, Copy, PartialEq)]
enum Camera {
    Television,
    /// Behind the first seat of a team.
    Behind(usize),
    Ball,
}

impl Camera {
    const ALL: [(Self, &str); 4] = [
        (Self::Television, "Television"),
        (Self::Behind(0), "First side"),
        (Self::Behind(1), "Second side"),
        (Self::Ball, "Ball"),
    ];
}

pub struct Viewer {
    recording: Arc<Recording>,
    point_starts: Vec<u64>,
    /// The row of the list of saved matches that it was opened from.
    library_row: Option<usize>,
    paused: bool,
    /// Into [`SPEEDS`] and [`Camera::ALL`].
    speed: usize,
    camera: usize,
    controls: Controls,
}

impl Viewer {
    pub fn new(recording: Recording) -> Self {
        Self {
            point_starts: recording.point_starts(),
            recording: Arc::new(recording),
            library_row: None,
            paused: false,
            speed: FULL_SPEED,
            camera: 0,
            controls: Controls::default(),
        }
    }

    pub(super) fn from_library(recording: Recording, row: usize) -> Self {
        Self {
            library_row: Some(row),
            ..Self::new(recording)
        }
    }

    fn length(&self) -> u64 {
        self.recording.header().ticks
    }

    fn seek(&mut self, tick: u64, runtime: &mut Runtime) -> Result<(), Failure> {
        let court = runtime.courts.first_mut().ok_or(NO_COURT)?;
        court.play = Some(play_at(&self.recording, tick, &runtime.tuning)?);
        Ok(())
    }

    /// Returns the tick to go to, if the command has one.
    fn obey(&mut self, command: Command, now: u64) -> Option<u64> {
        let mut starts = self.point_starts.iter().copied();
        match command {
            Command::Pause if now == self.length() => {
                self.paused = false;
                return Some(0);
            }
            Command::Scrub(steps) => {
                let ticks = steps * SCRUB_STEP * SPEEDS[self.speed].0 / TICK;
                return Some(now.saturating_add_signed(ticks as i64));
            }
            Command::Seek(share) => return Some((share * self.length() as f32) as u64),
            Command::PreviousPoint => {
                return Some(starts.rfind(|start| start + JUST_BEGUN < now).unwrap_or(0));
            }
            Command::NextPoint => return starts.find(|start| *start > now),
            Command::Pause => self.paused ^= true,
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Camera => {
                let was_on_ball = Camera::ALL[self.camera].0 == Camera::Ball;
                self.camera = (self.camera + 1) % Camera::ALL.len();
                // At full speed the ball's camera is a blur.
                if Camera::ALL[self.camera].0 == Camera::Ball {
                    self.speed = self.speed.min(SLOW_MOTION);
                } else if was_on_ball {
                    self.speed = FULL_SPEED;
                }
            }
            Command::Leave => {}
        }
        None
    }
}

fn tick_shown(runtime: &Runtime) -> u64 {
    runtime.courts[0]
        .play
        .as_ref()
        .map_or(0, |play| play.game.tick())
}

impl Activity for Viewer {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        self.seek(0, context.runtime)
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        let now = tick_shown(runtime);
        if now == self.length() && runtime.launch.is_unattended() {
            return Ok(Next::Quit);
        }
        // Only from the frame after a seek, or the umpire would open the match at each one.
        if let Some(play) = &mut runtime.courts[0].play {
            play.logged = true;
        }
        match (self.controls.read(runtime, self.paused), self.library_row) {
            (Some(Command::Leave), Some(row)) => {
                return Ok(Next::Switch(Box::new(Library::at_row(row))));
            }
            (Some(Command::Leave), None) => return Ok(Next::home(runtime)),
            (command, _) => {
                if let Some(tick) = command.and_then(|command| self.obey(command, now)) {
                    self.seek(tick, runtime)?;
                }
            }
        }
        self.paused |= tick_shown(runtime) == self.length();
        runtime.clock.paused = self.paused || self.controls.is_dragging();
        runtime.shows_pointer = self.controls.is_shown();
        Ok(Next::Stay)
    }

    fn follow(&mut self, context: &mut Context) {
        let runtime = &mut *context.runtime;
        let (court, table, clock) = (
            &runtime.courts[0],
            &runtime.tuning.replay,
            &mut runtime.clock,
        );
        let Some(play) = &court.play else { return };
        let (now, mut speed) = (play.game.tick(), SPEEDS[self.speed].0);
        let shot = || {
            self.recording
                .shot_at(now + CUT_AHEAD)
                .or_else(|| self.recording.shot_at(now))
        };
        let subject = match Camera::ALL[self.camera].0 {
            Camera::Behind(seat) => Some(Subject::Player { court: 0, seat }),
            Camera::Ball if matches!(play.game.phase(), Phase::Toss | Phase::Rally) => {
                shot().map(|shot| {
                    let chase = Chase {
                        shot,
                        shows_mark: false,
                    };
                    if self.speed <= SLOW_MOTION {
                        speed = chase.speed(
                            chase.seconds(play, clock.alpha),
                            clock.real_dt,
                            speed,
                            table,
                        );
                    }
                    Subject::Free(chase.lens(court, play, clock.alpha, table))
                })
            }
            _ => None,
        };
        clock.speed = runtime.launch.speed * f64::from(speed);
        runtime
            .views
            .show_one(subject.unwrap_or(Subject::Television { court: 0 }));
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        // Captions would lie under the controls.
        hud::draw(
            canvas,
            runtime,
            hud::Parts {
                score: true,
                calls: !self.controls.is_shown(),
                ..hud::Parts::NONE
            },
        );
        let readout = Readout {
            tick: tick_shown(runtime),
            length: self.length(),
            point_starts: &self.point_starts,
            paused: self.paused,
            speed: SPEEDS[self.speed].1,
            camera: Camera::ALL[self.camera].1,
        };
        self.controls.draw(canvas, &readout);
    }

    fn report(&mut self, runtime: &Runtime) -> Option<serde_json::Value> {
        let game = &runtime.courts.first()?.play.as_ref()?.game;
        Some(json!({
            "score": game.score().full_summary(0),
            "finished": game.score().winner().is_some(),
            "points": game.history().len(),
            "game_seconds": game.seconds(),
            "statistics": Statistics::of(game),
        }))
    }
}
