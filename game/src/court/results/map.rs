//! The far half of the court from above, with a mark for each shot that a player hit at it.

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_sim::court::{
    DOUBLES_HALF_WIDTH, HALF_LENGTH, SERVICE_LINE, SINGLES_HALF_WIDTH, half_width, net_support,
};
use sweetspot_sim::review::{Fate, Landed};

use crate::language::say;
use crate::ui::theme::{self, Signals, faded};
use crate::ui::{Area, Canvas, Type};

/// Metres of ground that are shown before the net and behind the baseline.
const MARGINS: [f32; 2] = [1.2, 1.9];
const COURT: Color = Color::opaque(40, 84, 146);
const LEGEND: Type = Type::plain(14.0, theme::MUTED);
/// The width of a mark in the legend.
const KEY: f32 = 18.0;

pub(super) fn draw<'a>(
    canvas: &mut Canvas,
    mut area: Area,
    landings: impl Iterator<Item = &'a Landed> + Clone,
    doubles: bool,
    signals: Signals,
) {
    let mut legend = area.cut_bottom(28.0);
    canvas.rounded(area, 9.0, theme::ROW);
    let scale = (area.size
        / Vec2::new(
            2.0 * net_support(true) + 1.0,
            HALF_LENGTH + MARGINS[0] + MARGINS[1],
        ))
    .min_element();
    let net = area.centre() + Vec2::Y * (HALF_LENGTH + MARGINS[1] - MARGINS[0]) / 2.0 * scale;
    let at = |right: f32, deep: f32| net + Vec2::new(right, -deep) * scale;
    let width = half_width(doubles);
    canvas.rectangle(
        Area {
            corner: at(-width, HALF_LENGTH),
            size: Vec2::new(2.0 * width, HALF_LENGTH) * scale,
        },
        COURT,
    );
    let chalk = faded(theme::WHITE, 0.7);
    for side in [
        -DOUBLES_HALF_WIDTH,
        -SINGLES_HALF_WIDTH,
        SINGLES_HALF_WIDTH,
        DOUBLES_HALF_WIDTH,
    ] {
        canvas.line(at(side, 0.0), at(side, HALF_LENGTH), 1.2, chalk);
    }
    for (side, deep) in [
        (DOUBLES_HALF_WIDTH, HALF_LENGTH),
        (SINGLES_HALF_WIDTH, SERVICE_LINE),
    ] {
        canvas.line(at(-side, deep), at(side, deep), 1.2, chalk);
    }
    canvas.line(at(0.0, 0.0), at(0.0, SERVICE_LINE), 1.2, chalk);
    canvas.line(
        at(-net_support(true), 0.0),
        at(net_support(true), 0.0),
        3.0,
        theme::MUTED,
    );

    // A wild shot is marked at the edge.
    let bounds = area.inset(7.0, 7.0);
    let shots = |fate| landings.clone().filter(move |landed| landed.fate == fate);
    let keys = [
        (
            Fate::In,
            say!("results-map-in", count = shots(Fate::In).count()),
        ),
        (
            Fate::Winner,
            say!("results-map-winner", count = shots(Fate::Winner).count()),
        ),
        (
            Fate::Missed,
            say!("results-map-missed", count = shots(Fate::Missed).count()),
        ),
    ];
    let widths = keys
        .each_ref()
        .map(|(_, label)| canvas.text_width(label, LEGEND) + KEY);
    let stretch = legend.size.x / widths.iter().sum::<f32>();
    for ((fate, label), width) in keys.into_iter().zip(widths) {
        for Landed { place, .. } in shots(fate) {
            mark(
                canvas,
                at(place.x, place.y).min(bounds.end()).max(bounds.corner),
                fate,
                signals,
            );
        }
        let mut key = legend.cut_left(width * stretch);
        mark(canvas, key.cut_left(KEY).centre(), fate, signals);
        canvas.text(key, &label, LEGEND);
    }
}

/// The three differ in shape as well as in colour.
fn mark(canvas: &mut Canvas, centre: Vec2, fate: Fate, signals: Signals) {
    match fate {
        Fate::Winner => {
            canvas.disc(centre, 6.0, theme::INK);
            canvas.disc(centre, 4.8, theme::ACCENT);
        }
        Fate::Missed => {
            for arm in [Vec2::new(3.6, 3.6), Vec2::new(3.6, -3.6)] {
                canvas.line(centre - arm, centre + arm, 2.0, signals.bad);
            }
        }
        _ => canvas.disc(centre, 2.8, faded(theme::WHITE, 0.85)),
    }
}
