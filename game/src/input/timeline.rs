//! Deals a person's stamped input out to the ticks in which it happened.

use std::collections::VecDeque;

use glam::Vec2;
use sweetspot_sim::{Button, Intent};

use crate::base::Clock;

/// Input that no tick has taken for this long, as in a pause, is dropped.
const STALE: f64 = 0.5;

#[derive(Default)]
pub(super) struct Timeline {
    /// The stick and button from each real time on.
    changes: VecDeque<(f64, Vec2, Option<Button>)>,
    current: Intent,
    /// One for each tick of this frame.
    pub intents: Vec<Intent>,
}

impl Timeline {
    pub fn change(&mut self, time: f64, stick: Vec2, hold: Option<Button>) {
        let last = self
            .changes
            .back()
            .map_or((self.current.stick, self.current.hold), |change| {
                (change.1, change.2)
            });
        if last != (stick, hold) {
            self.changes.push_back((time, stick, hold));
        }
    }

    /// Forgets what has not been played yet.
    pub fn skip(&mut self) {
        if let Some((_, stick, hold)) = self.changes.drain(..).next_back() {
            self.current = Intent {
                stick,
                hold,
                release_age: 0.0,
            };
        }
    }

    /// An intent's age is that of a release, or else of a press if that is what swings.
    pub fn deal(&mut self, clock: &Clock, press_swings: bool) {
        if self
            .changes
            .front()
            .is_some_and(|change| change.0 < clock.real_seconds - STALE)
            && clock.paused
        {
            self.skip();
        }
        self.intents.clear();
        for tick in 0..clock.ticks {
            let now = clock.real_time_of_tick(tick);
            self.current.release_age = 0.0;
            while let Some((time, stick, hold)) = self
                .changes
                .front()
                .copied()
                .filter(|change| change.0 <= now)
            {
                self.changes.pop_front();
                let before = std::mem::replace(
                    &mut self.current,
                    Intent {
                        stick,
                        hold,
                        release_age: 0.0,
                    },
                );
                // A press and its release each get a tick, however short the tap.
                if before.hold != hold {
                    self.current.release_age = if hold.is_some() == press_swings {
                        ((now - time) * clock.speed) as f32
                    } else {
                        0.0
                    };
                    break;
                }
            }
            self.intents.push(self.current);
        }
    }
}
