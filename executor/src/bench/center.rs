//! `bench center`: frame times with a match on every court and a crowd round them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::Args;
use cpu_time::ProcessTime;
use serde_json::{Value, json};
use sweetspot_game::Runtime;
use sweetspot_game::app::{Failure, memory};
use sweetspot_game::modes::{CENTER_SCENE, Center, CenterOptions, Context, Mode, Next};
use sweetspot_game::ui::Canvas;

use super::frames::{Frame, Frames};
use crate::flags::{Shared, WindowFlags, run_mode, within};
use crate::output::Error;

const WARM_UP: usize = 3;

#[derive(Args)]
pub struct BenchCenter {
    /// Four players on each court instead of two
    #[arg(long)]
    doubles: bool,
    /// Game time to play; the camera spends 4.5 s over each court
    #[arg(long, default_value_t = 45.0, value_parser = within(1.0..=86_400.0))]
    seconds: f32,
    /// Everyone in the center, players included, up to 2000
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = crate::center::crowd_size())]
    crowd: usize,
    #[command(flatten)]
    window: WindowFlags,
}

impl BenchCenter {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let launched = Instant::now();
        self.window
            .refuse_venue("the sport center is a place of its own")?;
        let mut launch = self.window.launch(shared, false)?;
        (launch.autoplay, launch.vsync) = (true, false);
        launch.quit_after = launch.quit_after.or(Some(self.seconds.into()));
        let meter = Meter {
            center: Center::new(CenterOptions::for_people(0)),
            doubles: self.doubles,
            people: self.crowd,
            launched,
            first_picture: None,
            frames: Frames::after(WARM_UP),
        };
        run_mode(launch, meter, shared)
    }
}

struct Meter {
    center: Center,
    doubles: bool,
    people: usize,
    launched: Instant,
    /// The real time and the CPU time from launch.
    first_picture: Option<(Duration, Duration)>,
    frames: Frames,
}

impl Mode for Meter {
    fn scene(&self) -> &str {
        CENTER_SCENE
    }

    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        let table = &mut Arc::make_mut(&mut runtime.tuning).center;
        // A court that finishes starts again, and only the regulars sit.
        (table.gates.cpu_wait, table.gates.lap_of_honour) = (0.0, 0.0);
        table.crowd.keenness = 0.0;
        let players = runtime.courts.len() * if self.doubles { 4 } else { 2 };
        let mut visit = CenterOptions::for_people(0);
        visit.crowd = self.people.saturating_sub(players);
        (visit.doubles, visit.regulars) = (self.doubles, true);
        self.center = Center::new(visit);
        self.center.start(context)
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        if self.frames.begun == 1 {
            self.first_picture = Some((self.launched.elapsed(), ProcessTime::now().as_duration()));
        }
        self.frames.begin(context.runtime);
        self.center.update(context)
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        self.center.draw(canvas, runtime);
    }

    fn stop(&mut self, context: &mut Context) {
        self.center.stop(context);
    }

    fn report(&mut self, runtime: &Runtime) -> Option<Value> {
        let crowd = self.center.report(runtime)?["crowd"].as_u64()? as usize;
        let plays = || runtime.courts.iter().flat_map(|court| &court.play);
        let frames = &self.frames;
        let calls: usize = frames.timed.iter().map(|frame| frame.draw_calls).sum();
        Some(json!({
            "people": crowd + plays().map(|play| play.entrants.len()).sum::<usize>(),
            "matches": plays().count(),
            "frames": frames.timed.len(),
            "fps": frames.per_second(),
            "frame_ms_p50": frames.percentile_ms(50, |frame| frame.length),
            "frame_ms_p99": frames.percentile_ms(99, |frame| frame.length),
            "frame_cpu_ms_p50": frames.percentile_ms(50, |frame| frame.cpu),
            "game_ms_p50": frames.percentile_ms(50, Frame::game),
            "game_ms_p99": frames.percentile_ms(99, Frame::game),
            "game_cpu_ms_p50": frames.percentile_ms(50, |frame| frame.parts.game_cpu),
            "game_cpu_ms_p99": frames.percentile_ms(99, |frame| frame.parts.game_cpu),
            "activity_ms_p50": frames.percentile_ms(50, |frame| frame.parts.activity),
            "scripts_ms_p50": frames.percentile_ms(50, |frame| frame.parts.scripts),
            "draw_calls": calls / frames.timed.len().max(1),
            "peak_rss_mb": memory::peak_mb(),
            "launch_seconds": self.first_picture.map(|(real, _)| real.as_secs_f64()),
            "launch_cpu_seconds": self.first_picture.map(|(_, cpu)| cpu.as_secs_f64()),
            "renderer": runtime.renderer,
            "quality": runtime.quality(),
        }))
    }
}
