//! `bench match`: frame rate and memory while CPU players play singles, match after match.

use clap::Args;
use serde_json::{Value, json};
use sweetspot_game::Runtime;
use sweetspot_game::app::{Failure, memory};
use sweetspot_game::modes::{Context, LocalMatch, MatchOptions, Mode, Next};

use super::frames::{Frame, Frames};
use crate::flags::{Shared, WindowFlags, require_offered, run_mode, within};
use crate::output::Error;

const WARM_UP: usize = 10;
const MEMORY_SAMPLES: usize = 10;

#[derive(Args)]
pub struct BenchMatch {
    /// Game time to play
    #[arg(long, default_value_t = 30.0, value_parser = within(1.0..=86_400.0))]
    seconds: f32,
    #[command(flatten)]
    window: WindowFlags,
}

impl BenchMatch {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let mut launch = self.window.launch(shared, false)?;
        (launch.autoplay, launch.vsync) = (true, false);
        let mut plan = MatchOptions::for_people(1);
        let files = shared.played_files()?;
        require_offered(&launch, None, &files)?;
        // Figures from before there were venues are for clay.
        if launch.venue.is_none() && require_offered(&launch, Some("clay"), &files).is_ok() {
            plan.surface = Some("clay".into());
        }
        plan.singles = true;
        let meter = Meter {
            game: LocalMatch::new(plan),
            seconds: self.seconds.into(),
            frames: Frames::after(WARM_UP),
            memory_mb: Vec::new(),
        };
        run_mode(launch, meter, shared)
    }
}

struct Meter {
    game: LocalMatch,
    seconds: f64,
    frames: Frames,
    memory_mb: Vec<Option<f64>>,
}

impl Mode for Meter {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        self.game.start(context)
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        self.frames.begin(context.runtime);
        let done = context.runtime.clock.seconds() / self.seconds;
        if done * MEMORY_SAMPLES as f64 >= (self.memory_mb.len() + 1) as f64 {
            self.memory_mb.push(memory::own_mb());
        }
        if done >= 1.0 {
            return Ok(Next::Quit);
        }
        if !matches!(self.game.update(context)?, Next::Stay) {
            self.game.start(context)?;
        }
        Ok(Next::Stay)
    }

    fn follow(&mut self, context: &mut Context) {
        self.game.follow(context);
    }

    fn report(&mut self, runtime: &Runtime) -> Option<Value> {
        let frames = &self.frames;
        Some(json!({
            "frames": frames.timed.len(),
            "fps": frames.per_second(),
            "frame_ms_p50": frames.percentile_ms(50, |frame| frame.length),
            "frame_ms_p99": frames.percentile_ms(99, |frame| frame.length),
            "cpu_ms_per_frame": frames.mean_ms(|frame| frame.cpu),
            "game_ms_p50": frames.percentile_ms(50, Frame::game),
            "game_cpu_ms_p50": frames.percentile_ms(50, |frame| frame.parts.game_cpu),
            "draw_calls": runtime.draw_calls,
            "memory_mb": self.memory_mb,
        "quality": runtime.quality(),
        }))
    }
}
