//! What is drawn over a match: the score, calls, the ball's trail, and each person's gauges and hints.

mod aim;
mod calls;
mod gauges;
mod hints;
mod power;
mod room;
mod scoreboard;

pub(crate) use hints::{Needs, Pressing};
pub use scoreboard::team_name;

use glam::{Vec2, Vec3};
use sweetspot_sim::review::Miss;
use sweetspot_sim::score::team_of;

use super::{CourtState, Frame, Play, View};
use crate::ui::theme::{self, Signals};
use crate::ui::widgets::Hint;
use crate::ui::{Area, Canvas, Type};
use room::{BOTTOM_LEFT, BOTTOM_RIGHT, Room, TOP_RIGHT};

/// Which parts of the HUD to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shown {
    pub score: bool,
    pub calls: bool,
    pub gauges: bool,
    pub hints: bool,
}

impl Shown {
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
struct Watched<'a> {
    frame: Frame<'a>,
    view: &'a View,
    court: &'a CourtState,
    play: &'a Play,
    signals: Signals,
    size: Vec2,
}

impl<'a> Watched<'a> {
    fn new(view: &'a View, canvas: &Canvas, frame: Frame<'a>) -> Option<Self> {
        let court = frame.courts.get(view.subject.court()?)?;
        Some(Self {
            frame,
            view,
            court,
            play: court.shown()?,
            signals: Signals::new(frame.settings.colour_blind),
            size: canvas.area().size,
        })
    }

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

    /// Why the last call went against one of this view's people, if it was for their own miss.
    fn miss(&self) -> Option<(usize, Miss)> {
        let notices = &self.play.journal.notices;
        let ((hit, _), (call, _)) = notices.shot.as_ref().zip(notices.call)?;
        self.people().find(|(_, seat)| *seat == hit.player)?;
        let doubles = self.play.game.setup().doubles();
        Some((hit.player, Miss::of(hit, call, doubles, self.frame.tuning)?))
    }

    /// Each of this view's people with their seat.
    fn people(&self) -> impl Iterator<Item = (usize, usize)> {
        self.view
            .people
            .iter()
            .filter_map(|person| Some((*person, self.play.seat_of(*person)?)))
    }
}

/// Draws the HUD of every view that looks at a match, unless a director has something else on it.
pub fn draw(canvas: &mut Canvas, frame: Frame, shown: Shown) {
    let views = frame.views.all();
    let is_covered = |view: &View| frame.directors.iter().any(|director| director.covers(view));
    for view in views.iter().filter(|view| !is_covered(view)) {
        canvas.within(view.share, |canvas| {
            if let Some(watched) = Watched::new(view, canvas, frame) {
                draw_view(canvas, &watched, shown);
            }
        });
    }
    // They would cut through its dialog.
    if !frame.directors.iter().any(|director| director.is_asking()) {
        draw_dividers(canvas, views);
    }
}

fn draw_view(canvas: &mut Canvas, watched: &Watched, shown: Shown) {
    let (frame, room) = (watched.frame, &mut Room::new(watched));
    if shown.gauges {
        aim::draw(canvas, watched);
    }
    power::burst(canvas, watched);
    gauges::ball(canvas, watched);
    if shown.gauges {
        gauges::players(canvas, watched, room);
    }
    if shown.score {
        room.taken.extend(scoreboard::draw(canvas, watched));
    }
    if shown.calls {
        calls::draw(canvas, watched, room);
    }
    if shown.hints {
        hints::draw(canvas, watched, room);
    }
    let is_first = std::ptr::eq(watched.view, &frame.views.all()[0]);
    let caption = watched.court.caption;
    if let Some(caption) = caption.filter(|_| shown.calls && frame.settings.captions && is_first) {
        let game = &watched.play.game;
        let sides =
            [0, 1].map(|receives| team_name(game, team_of(game.score().server()) ^ receives));
        let look = (Type::plain(17.0, theme::WHITE), theme::SHADE);
        room.pill(
            canvas,
            &caption.text(&sides),
            look,
            1.0,
            &[BOTTOM_RIGHT, BOTTOM_LEFT, TOP_RIGHT],
        );
    }
}

/// A mode's own hints, in the first view.
pub fn draw_hints(canvas: &mut Canvas, frame: Frame, hints: &[Hint]) {
    let first = frame.views.all().first();
    if let Some(watched) = first.and_then(|view| Watched::new(view, canvas, frame)) {
        hints::list(canvas, hints, &mut Room::new(&watched));
    }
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
