//! What is drawn over a match: the score, calls, the ball's trail, and each person's gauges and hints.

mod calls;
mod gauges;
mod hints;
mod scoreboard;

pub use scoreboard::team_name;

use glam::{Vec2, Vec3};

use super::theme::{self, Signals};
use super::{Area, Canvas, Type};
use crate::Runtime;
use crate::camera::View;
use crate::runtime::{CourtState, Play};

/// Which parts of the HUD to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parts {
    pub score: bool,
    pub calls: bool,
    pub gauges: bool,
    pub hints: bool,
}

impl Parts {
    pub const ALL: Self = Self {
        score: true,
        calls: true,
        gauges: true,
        hints: true,
    };
    /// Nothing but the ball's trail.
    pub const NONE: Self = Self {
        score: false,
        calls: false,
        gauges: false,
        hints: false,
    };
}

/// One view of one match.
struct Sight<'a> {
    runtime: &'a Runtime,
    view: &'a View,
    number: usize,
    court: &'a CourtState,
    play: &'a Play,
    signals: Signals,
    size: Vec2,
}

impl Sight<'_> {
    /// Where a point in court space is on the canvas.
    fn project(&self, point: Vec3) -> Option<Vec2> {
        self.view
            .lens
            .project(self.court.placement.transform_point3(point), self.size)
    }

    /// Canvas units in a metre, at a point in court space.
    fn units_per_metre(&self, point: Vec3) -> f32 {
        self.size.y
            / self
                .view
                .lens
                .span_at(self.court.placement.transform_point3(point))
                .max(0.01)
    }

    /// Game seconds since a notice.
    fn age(&self, time: f64) -> f32 {
        (self.play.game.seconds() - time) as f32
    }

    /// Each of this view's people with their seat.
    fn people(&self) -> impl Iterator<Item = (usize, usize)> {
        self.view
            .people
            .iter()
            .filter_map(|person| Some((*person, self.play.seat_of(*person)?)))
    }
}

/// Draws the HUD of every view that looks at a match.
pub fn draw(canvas: &mut Canvas, runtime: &Runtime, parts: Parts) {
    let views = runtime.views.all();
    for view in views {
        let Some(number) = view.subject.court() else {
            continue;
        };
        let Some((court, play)) = runtime
            .courts
            .get(number)
            .and_then(|court| Some((court, court.shown()?)))
        else {
            continue;
        };
        canvas.within(view.share, |canvas| {
            let signals = Signals::new(runtime.settings.colour_blind);
            let sight = Sight {
                runtime,
                view,
                number,
                court,
                play,
                signals,
                size: canvas.area().size,
            };
            gauges::ball(canvas, &sight);
            if parts.gauges {
                gauges::players(canvas, &sight);
            }
            if parts.score {
                scoreboard::draw(canvas, &sight);
            }
            if parts.calls {
                calls::draw(canvas, &sight);
            }
            let bottom = sight.size.y - 10.0;
            let bottom = if parts.hints {
                hints::draw(canvas, &sight, bottom)
            } else {
                bottom
            };
            if let Some(caption) = runtime.audio.caption().filter(|_| {
                parts.calls && runtime.settings.captions && std::ptr::eq(view, &views[0])
            }) {
                canvas.pill(
                    Vec2::new(sight.size.x / 2.0, bottom - 18.0),
                    caption,
                    Type::plain(17.0, theme::WHITE),
                    theme::SHADE,
                );
            }
        });
    }
    draw_dividers(canvas, views);
}

fn draw_dividers(canvas: &mut Canvas, views: &[View]) {
    let size = canvas.area().size;
    for view in views.iter().filter(|view| view.share.corner != Vec2::ZERO) {
        let (corner, extent) = (view.share.corner * size, view.share.size * size);
        if corner.x > 0.0 {
            canvas.rectangle(
                Area::new(corner.x - 1.5, corner.y, 3.0, extent.y),
                theme::INK,
            );
        }
        if corner.y > 0.0 {
            canvas.rectangle(
                Area::new(corner.x, corner.y - 1.5, extent.x, 3.0),
                theme::INK,
            );
        }
    }
}
