//! Watches a saved match, with pause, scrub and speed.

mod controls;

use std::sync::Arc;

use serde_json::json;
use sweetspot_sim::record::Recording;
use sweetspot_sim::review::Statistics;
use sweetspot_sim::{TICK, TICK_RATE};

use super::{Context, Mode, Next, follow_court};
use crate::base::{CLUB, Failure, Replays};
use crate::court::{Camera, Play, Programme, hud};
use crate::language::{Message, message};
use crate::runtime::Runtime;
use crate::ui::Canvas;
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

/// "Previous point" this soon after the start of a point, in ticks, goes to the one before.
const JUST_BEGUN: u64 = 2 * TICK_RATE as u64;

/// The second and the third are behind the first seat of each team.
const CAMERAS: [(Camera, Message); 4] = [
    (Camera::Television, message!("viewer-television")),
    (Camera::Behind(0), message!("viewer-first-side")),
    (Camera::Behind(1), message!("viewer-second-side")),
    (Camera::Ball, message!("viewer-ball")),
];

pub struct Viewer {
    recording: Arc<Recording>,
    point_starts: Vec<u64>,
    /// Known once it has started.
    court: usize,
    paused: bool,
    wants_highlights: bool,
    /// Into [`SPEEDS`] and [`Viewer::cameras`].
    speed: usize,
    camera: usize,
    controls: Controls,
}

impl Viewer {
    pub fn new(recording: Recording) -> Self {
        Self {
            point_starts: recording.point_starts(),
            recording: Arc::new(recording),
            court: usize::MAX,
            paused: false,
            wants_highlights: false,
            speed: FULL_SPEED,
            camera: 0,
            controls: Controls::default(),
        }
    }

    fn play<'a>(&self, runtime: &'a Runtime) -> Option<&'a Play> {
        runtime.courts.get(self.court)?.play.as_ref()
    }

    /// The game's own, and then the scene's for replays.
    fn cameras(&self, runtime: &Runtime) -> Vec<(Camera, String)> {
        let own = CAMERAS.map(|(camera, name)| (camera, name.text()));
        let placed = runtime.views.placed.for_replays(self.court).enumerate();
        let placed = placed.map(|(number, camera)| (Camera::Replay(number), camera.title()));
        own.into_iter().chain(placed).collect()
    }

    fn camera(&self, runtime: &Runtime) -> (Camera, String) {
        let mut cameras = self.cameras(runtime);
        cameras.swap_remove(self.camera % cameras.len())
    }

    fn tick_shown(&self, runtime: &Runtime) -> u64 {
        self.play(runtime).map_or(0, |play| play.game.tick())
    }

    fn length(&self) -> u64 {
        self.recording.header().ticks
    }

    fn seek(&mut self, tick: u64, runtime: &mut Runtime) -> Result<(), Failure> {
        let play = Play::of_recording(&self.recording, tick, &runtime.tuning)?;
        runtime.put_on_court(self.court, play);
        Ok(())
    }

    /// They start when the match has played to its end, or are asked for. True while they are on.
    fn show_highlights(&mut self, runtime: &mut Runtime) -> bool {
        let was_on = runtime.is_presenting();
        if was_on {
            runtime.update_directors();
        }
        let has_finished = self.play(runtime).is_some_and(Play::is_over)
            && self.tick_shown(runtime) == self.length();
        let is_due = has_finished && !self.paused && runtime.frame().replays() != Replays::Off;
        if !was_on && (is_due || std::mem::take(&mut self.wants_highlights)) {
            self.paused = true;
            runtime.ask_director(self.court, |director, frame| {
                (director.holds, director.speed) = (false, 1.0);
                director.start_highlights(true, frame)
            });
        }
        runtime.is_presenting()
    }

    /// Returns the tick to go to, if the command has one.
    fn obey(&mut self, command: Command, now: u64, runtime: &Runtime) -> Option<u64> {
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
                let was_on_ball = self.camera(runtime).0 == Camera::Ball;
                self.camera = (self.camera + 1) % self.cameras(runtime).len();
                // At full speed the ball's camera is a blur.
                if self.camera(runtime).0 == Camera::Ball {
                    self.speed = self.speed.min(SLOW_MOTION);
                } else if was_on_ball {
                    self.speed = FULL_SPEED;
                }
            }
            Command::Highlights => self.wants_highlights = true,
            Command::Leave => {}
        }
        None
    }
}

impl Mode for Viewer {
    fn venue(&self, runtime: &Runtime) -> Option<String> {
        let recorded = Some(self.recording.header().venue.clone()).filter(|name| !name.is_empty());
        let asked = runtime
            .launch
            .venue
            .clone()
            .filter(|_| !runtime.stage.has_begun());
        asked.or(recorded).or(Some(CLUB.into()))
    }

    fn carry_on(&mut self, _: &mut Context, moves: &[Option<usize>]) -> Result<bool, Failure> {
        Ok(follow_court(&mut self.court, moves))
    }

    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        self.court = context.runtime.main_court()?;
        context
            .runtime
            .watch(self.court, Camera::Television, Programme::default());
        self.seek(0, context.runtime)
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        if self.show_highlights(runtime) {
            return Ok(Next::Stay);
        }
        let now = self.tick_shown(runtime);
        if now == self.length() && runtime.launch.is_unattended() {
            return Ok(context.pop(None));
        }
        // Only from the frame after a seek, or the umpire would open the match at each one.
        if let Some(play) = &mut runtime.courts[self.court].play {
            play.official = true;
        }
        let command = self.controls.read(runtime, self.paused);
        if command == Some(Command::Leave) {
            return Ok(context.pop(None));
        }
        if let Some(tick) = command.and_then(|command| self.obey(command, now, runtime)) {
            self.seek(tick, runtime)?;
        }
        self.paused |= self.tick_shown(runtime) == self.length();
        let (camera, _) = self.camera(runtime);
        if let Some(director) = runtime.director(self.court) {
            (director.camera, director.speed) = (camera, SPEEDS[self.speed].0.into());
            director.holds = self.paused || self.controls.is_dragging();
        }
        runtime.shows_pointer = self.controls.is_shown();
        Ok(Next::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        if runtime.is_presenting() {
            return;
        }
        // Captions would lie under the controls.
        hud::draw(
            canvas,
            runtime.frame(),
            hud::Shown {
                score: true,
                calls: !self.controls.is_shown(),
                ..hud::Shown::NONE
            },
        );
        let readout = Readout {
            tick: self.tick_shown(runtime),
            length: self.length(),
            point_starts: &self.point_starts,
            paused: self.paused,
            speed: SPEEDS[self.speed].1,
            camera: &self.camera(runtime).1,
        };
        self.controls.draw(canvas, &readout);
    }

    fn report(&mut self, runtime: &Runtime) -> Option<serde_json::Value> {
        let game = &self.play(runtime)?.game;
        Some(json!({
            "score": game.score().full_summary(0),
            "finished": game.score().winner().is_some(),
            "points": game.history().len(),
            "game_seconds": game.seconds(),
            "statistics": Statistics::of(game),
        }))
    }
}
