//! The mark of a close call.

use std::f32::consts::PI;

use fyrox::core::color::Color;
use glam::{Vec2, Vec3};
use sweetspot_sim::record::Landing;

use crate::court::Frame;
use crate::court::bars::Bars;
use crate::language::say;
use crate::ui::theme::{self, Signals, faded};
use crate::ui::{Canvas, Type};

/// The patch that the ball touched, laid over the court, with the ruling under it.
pub(super) fn draw(
    canvas: &mut Canvas,
    frame: Frame,
    court: usize,
    landing: &Landing,
    opacity: f32,
) {
    const CORNERS: usize = 16;
    let (mark, size) = (landing.mark, canvas.area().size);
    let along = mark.skid.normalize_or(Vec3::Z);
    let outline = [1.0, -1.0].into_iter().flat_map(|end: f32| {
        (0..=CORNERS).map(move |corner| {
            let (sin, cos) = (PI * corner as f32 / CORNERS as f32).sin_cos();
            mark.centre
                + (mark.skid + (along * sin - along.cross(Vec3::Y) * cos) * mark.radius) * end
        })
    });
    let Some(view) = frame.views.all().first() else {
        return;
    };
    let on_screen = |point| {
        view.lens
            .project(frame.courts[court].placement.transform_point3(point), size)
    };
    let outline: Vec<_> = outline.filter_map(on_screen).collect();
    // In the ruling's colour, since in the ball's it is taken for the ball.
    let signals = Signals::new(frame.settings.colour_blind);
    let colour = if landing.margin >= 0.0 {
        signals.good
    } else {
        signals.bad
    };
    canvas.polygon(&outline, faded(Color { a: 215, ..colour }, opacity));
    let rim = outline
        .iter()
        .chain(outline.first())
        .map(|point| (*point, 2.0, faded(theme::INK, opacity)));
    canvas.ribbon(&rim.collect::<Vec<_>>());

    let millimetres = match landing.margin.abs() * 1000.0 {
        ..1.0 => 0,
        more => more.round() as u32,
    };
    let ruling = if landing.margin >= 0.0 {
        say!("replay-in", millimetres = millimetres)
    } else {
        say!("replay-out", millimetres = millimetres)
    };
    canvas.pill(
        Vec2::new(size.x / 2.0, size.y - Bars::HEIGHT - 52.0),
        &ruling,
        Type::bold(36.0, faded(theme::INK, opacity)),
        faded(colour, opacity),
    );
}
