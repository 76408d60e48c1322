//! The coach's remarks, each on a card.

use glam::Vec2;
use sweetspot_sim::review::{Remark, Topic};

use crate::ui::theme::{self, Signals};
use crate::ui::{Area, Canvas, Type};

pub(super) fn draw(canvas: &mut Canvas, mut area: Area, remarks: &[Remark], signals: Signals) {
    const PADDING: Vec2 = Vec2::new(16.0, 10.0);
    const GAP: f32 = 8.0;
    let card = Vec2::new(area.size.x, (area.size.y - 2.0 * GAP) / 3.0);
    let inside = card - 2.0 * PADDING;
    let styles = |size: f32| {
        [
            Type::bold(size, theme::WHITE),
            Type::plain(size - 2.0, theme::MUTED),
        ]
    };
    let height = |canvas: &Canvas, remark: &Remark, size: f32| -> f32 {
        let parts = [&remark.seen, remark.advice].into_iter().zip(styles(size));
        parts
            .map(|(text, style)| {
                canvas.wrapped(text, inside.x, style).len() as f32 * style.size * 1.35
            })
            .sum()
    };
    let fits = |size: &f32| {
        remarks
            .iter()
            .all(|remark| height(canvas, remark, *size) + GAP <= inside.y)
    };
    let size = [20.0, 18.0, 16.0, 15.0]
        .into_iter()
        .find(fits)
        .unwrap_or(14.0);
    for remark in remarks {
        area.cut_top(GAP / 2.0);
        let place = area.cut_top(card.y);
        area.cut_top(GAP / 2.0);
        canvas.rounded(place, 9.0, theme::ROW);
        let colour = match remark.topic {
            Topic::Praise => signals.good,
            Topic::Tip => theme::MUTED,
            _ => signals.fair,
        };
        canvas.rounded(
            Area {
                size: place.size.with_x(4.0),
                ..place
            }
            .inset(0.0, 10.0),
            2.0,
            colour,
        );
        let mut text = Area::around(
            place.centre(),
            inside.with_y(height(canvas, remark, size) + GAP),
        );
        let [seen, advice] = styles(size);
        canvas.paragraph(&mut text, &remark.seen, seen);
        text.cut_top(GAP);
        canvas.paragraph(&mut text, remark.advice, advice);
    }
}
