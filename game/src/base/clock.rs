//! Turns frames of any length into whole ticks of the simulation.

use sweetspot_sim::TICK_RATE;

/// A longer frame is a stall, and the game waits for it instead of playing on unseen.
const LONGEST_FRAME: f64 = 0.25;
const RATE: f64 = TICK_RATE as f64;

#[derive(Clone, Debug)]
pub struct Clock {
    /// Ticks to play in this frame.
    pub ticks: u32,
    /// How far the picture is from the last tick but one to the last.
    pub(crate) alpha: f32,
    /// Game seconds in this frame.
    pub(crate) dt: f32,
    /// Real seconds in this frame; these run on in a pause.
    pub(crate) real_dt: f32,
    /// Real seconds since launch, at the start of this frame. Input is stamped on this clock.
    pub(crate) real_seconds: f64,
    /// Takes effect from the next frame.
    pub(crate) paused: bool,
    /// Game seconds in a real one.
    pub speed: f64,
    /// Ticks since launch.
    total: u64,
    last_tick: Option<u64>,
    /// Game time that has passed since the last tick, in ticks.
    owed: f64,
}

impl Clock {
    /// `quit_after` is in game seconds.
    pub fn new(speed: f64, quit_after: Option<f64>) -> Self {
        Self {
            ticks: 0,
            alpha: 0.0,
            dt: 0.0,
            real_dt: 0.0,
            real_seconds: 0.0,
            paused: false,
            speed,
            total: 0,
            last_tick: quit_after.map(|seconds| (seconds * RATE).round() as u64),
            owed: 0.0,
        }
    }

    /// Starts the frame at `real_seconds`.
    pub fn advance_to(&mut self, real_seconds: f64) {
        let elapsed = (real_seconds - self.real_seconds).clamp(0.0, LONGEST_FRAME);
        let played = if self.paused {
            0.0
        } else {
            elapsed * self.speed
        };
        self.owed += played * RATE;
        // Rounding must not make a frame of exactly two ticks play one, and then three.
        let due = (self.owed + 1e-6).floor();
        self.owed = (self.owed - due).max(0.0);
        self.ticks =
            (due as u64).min(self.last_tick.map_or(u64::MAX, |last| last - self.total)) as u32;
        self.total += u64::from(self.ticks);
        (self.alpha, self.dt, self.real_dt, self.real_seconds) = (
            self.owed as f32,
            played as f32,
            elapsed as f32,
            real_seconds,
        );
    }

    /// Lets real time pass with no game in it.
    pub(crate) fn skip_to(&mut self, real_seconds: f64) {
        self.real_seconds = real_seconds;
    }

    /// Game seconds since launch.
    pub fn seconds(&self) -> f64 {
        self.total as f64 / RATE
    }

    /// The real time at which this frame's tick number `index` falls.
    pub(crate) fn real_time_of_tick(&self, index: u32) -> f64 {
        self.real_seconds - (self.owed + f64::from(self.ticks - 1 - index)) / RATE / self.speed
    }

    pub(crate) fn has_run_out(&self) -> bool {
        self.last_tick == Some(self.total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_after(seconds: u32, fps: u32, speed: f64, quit_after: Option<f64>) -> u64 {
        let mut clock = Clock::new(speed, quit_after);
        for frame in 1..=seconds * fps {
            clock.advance_to(f64::from(frame) / f64::from(fps));
        }
        clock.total
    }

    #[test]
    fn any_frame_rate_plays_the_same_number_of_ticks() {
        for fps in [7, 20, 60, 144, 1000] {
            assert_eq!(ticks_after(10, fps, 1.0, None), 1200, "at {fps} fps");
            assert_eq!(ticks_after(10, fps, 0.25, None), 300, "at {fps} fps");
            assert_eq!(ticks_after(10, fps, 8.0, Some(2.5)), 300, "at {fps} fps");
        }
    }

    #[test]
    fn a_stall_or_a_pause_is_not_played_through() {
        let mut clock = Clock::new(1.0, None);
        clock.advance_to(60.0);
        assert_eq!(clock.ticks, 30);
        clock.paused = true;
        clock.advance_to(60.1);
        assert_eq!((clock.ticks, clock.dt), (0, 0.0));
    }
}
