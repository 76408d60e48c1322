//! Times the frames of a running game.

use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use sweetspot_game::Runtime;
use sweetspot_game::app::FrameTimes;

pub struct Frame {
    pub length: Duration,
    /// Of all threads.
    pub cpu: Duration,
    pub parts: FrameTimes,
    pub draw_calls: usize,
}

impl Frame {
    /// All but rendering.
    pub fn game(&self) -> Duration {
        let parts = &self.parts;
        parts.activity + parts.scripts + parts.cameras_and_sound + parts.ui
    }
}

pub struct Frames {
    /// Those after the warm-up.
    pub timed: Vec<Frame>,
    /// How many have begun, the warm-up included.
    pub begun: usize,
    warm_up: usize,
    /// When the last one began, and the CPU time used by then.
    last: (Instant, ProcessTime),
}

impl Frames {
    /// Leaves out the first `warm_up` frames, in which shaders are compiled and shadows baked.
    pub fn after(warm_up: usize) -> Self {
        Self {
            timed: Vec::new(),
            begun: 0,
            warm_up,
            last: (Instant::now(), ProcessTime::now()),
        }
    }

    /// Call it as each frame begins.
    pub fn begin(&mut self, runtime: &Runtime) {
        let (now, cpu) = (Instant::now(), ProcessTime::now());
        let (began, cpu_before) = std::mem::replace(&mut self.last, (now, cpu));
        if self.begun > self.warm_up {
            self.timed.push(Frame {
                length: now - began,
                cpu: cpu.duration_since(cpu_before),
                parts: runtime.times,
                draw_calls: runtime.draw_calls,
            });
        }
        self.begun += 1;
    }

    pub fn per_second(&self) -> Option<f64> {
        Some(1e3 / self.mean_ms(|frame| frame.length)?)
    }

    pub fn mean_ms(&self, time: fn(&Frame) -> Duration) -> Option<f64> {
        let total: Duration = self.timed.iter().map(time).sum();
        Some(total.checked_div(self.timed.len() as u32)?.as_secs_f64() * 1e3)
    }

    pub fn percentile_ms(&self, percent: usize, time: fn(&Frame) -> Duration) -> Option<f64> {
        let mut times: Vec<_> = self.timed.iter().map(time).collect();
        times.sort_unstable();
        Some(times.get(times.len() * percent / 100)?.as_micros() as f64 / 1e3)
    }
}
