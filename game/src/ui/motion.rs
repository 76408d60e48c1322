//! What moves in menus: a screen that comes in, and the mark of the focus that slides. Only the
//! picture moves, so a click always meets a screen as it will be.

use std::panic::Location;

use glam::Vec2;

use super::{Area, Canvas, theme};

const ENTRANCE_SECONDS: f32 = 0.22;
/// In units.
const ENTRANCE_RISE: f32 = 22.0;
/// The share of its way that the focus has left after a second is e to the minus this.
const FOCUS_RATE: f32 = 28.0;

/// The line of code that draws a screen, and which of its pages it is.
type Screen = (&'static Location<'static>, usize);

#[derive(Default)]
pub(super) struct Motion {
    /// Real seconds in this frame; with none, all is in its place at once.
    dt: Option<f32>,
    /// Those of this frame and of the last, each with its age in seconds.
    screens: [Vec<(Screen, f32)>; 2],
    /// In this frame and the last: where each mark belongs and where it is, in pixels.
    marks: [Vec<(Area, Area)>; 2],
    /// Of the screen that is being drawn: how far it is from its place, in pixels, and how faint.
    pub shift: Vec2,
    pub faintness: f32,
}

impl Motion {
    pub fn begin_frame(&mut self, dt: Option<f32>) {
        self.screens.swap(0, 1);
        self.marks.swap(0, 1);
        self.screens[0].clear();
        self.marks[0].clear();
        (self.dt, self.shift, self.faintness) = (dt, Vec2::ZERO, 0.0);
    }

    pub fn foci(&self) -> Vec<Area> {
        self.marks[0].iter().map(|(goal, _)| *goal).collect()
    }

    pub fn has_focus_moved(&self) -> bool {
        let [now, before] = &self.marks;
        (now.iter().zip(before)).any(|(now, before)| now.0 != before.0)
    }
}

impl Canvas<'_> {
    /// What is drawn from here on rises into place, if it was not on the screen in the last frame.
    /// `page` tells apart the screens that one line of code draws.
    #[track_caller]
    pub(crate) fn enter(&mut self, page: usize) {
        let (screen, motion) = ((Location::caller(), page), &mut self.kept.motion);
        let before = motion.screens[1].iter().find(|(other, _)| *other == screen);
        let age = before.map_or(0.0, |(_, age)| *age) + motion.dt.unwrap_or(ENTRANCE_SECONDS);
        if before.is_none() {
            // Or the mark would fly in from the last screen.
            motion.marks[1]
                .iter_mut()
                .for_each(|mark| mark.1.size = Vec2::ZERO);
        }
        motion.screens[0].push((screen, age));
        motion.faintness = (1.0 - age / ENTRANCE_SECONDS).max(0.0).powi(3);
        motion.shift = Vec2::Y * (motion.faintness * ENTRANCE_RISE * self.scale).round();
    }

    /// What is drawn from here on stands still.
    pub(crate) fn settle(&mut self) {
        (self.kept.motion.shift, self.kept.motion.faintness) = (Vec2::ZERO, 0.0);
    }

    /// Draws the ground of whatever has the focus. Returns whether it has all but arrived there.
    pub(crate) fn focus(&mut self, area: Area, radius: f32) -> bool {
        let (goal, motion) = (self.to_pixels(area), &mut self.kept.motion);
        let before = motion.marks[1].get(motion.marks[0].len());
        let from = (before.map(|(_, at)| *at)).filter(|at| at.size != Vec2::ZERO);
        let left = motion.dt.map_or(0.0, |dt| (-FOCUS_RATE * dt).exp());
        let at = from.map_or(goal, |from| Area {
            corner: goal.corner.lerp(from.corner, left),
            size: goal.size.lerp(from.size, left),
        });
        motion.marks[0].push((goal, at));
        let drawn = Area {
            corner: (at.corner - self.pixels.corner) / self.scale,
            size: at.size / self.scale,
        };
        self.rounded(drawn, radius, theme::ACCENT);
        drawn.contains(area.centre())
    }
}
