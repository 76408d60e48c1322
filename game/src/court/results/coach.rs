//! The coach's remarks, each on a card.

use glam::Vec2;
use sweetspot_sim::review::{Remark, Topic};

use super::remarks::{cure, finding};
use crate::ui::theme::{self, Signals};
use crate::ui::{Area, Canvas, Type};

pub(super) fn draw(canvas: &mut Canvas, mut area: Area, remarks: &[Remark], signals: Signals) {
    const PADDING: Vec2 = Vec2::new(16.0, 10.0);
    const GAP: f32 = 8.0;
    let width = area.size.x - 2.0 * PADDING.x;
    let texts = Vec::from_iter(
        remarks
            .iter()
            .map(|remark| [finding(remark.finding), cure(remark.cure)]),
    );
    let styles = |size: f32| {
        [
            Type::bold(size, theme::WHITE),
            Type::plain(size - 2.0, theme::MUTED),
        ]
    };
    let height = |canvas: &Canvas, texts: &[String; 2], size: f32| -> f32 {
        let lines = |(text, style): (&String, Type)| {
            canvas.wrapped(text, width, style).len() as f32 * style.size * 1.35
        };
        texts.iter().zip(styles(size)).map(lines).sum::<f32>() + GAP
    };
    // A card is as high as its words need, with an equal share of what is left.
    let spare = |size: f32| {
        let words: f32 = texts.iter().map(|it| height(canvas, it, size)).sum();
        (area.size.y - words) / texts.len() as f32 - GAP
    };
    let size = [20.0, 18.0, 16.0, 15.0, 14.0]
        .into_iter()
        .find(|size| spare(*size) >= 2.0 * PADDING.y)
        .unwrap_or(13.0);
    let spare = spare(size);
    for (remark, texts) in remarks.iter().zip(&texts) {
        let inside = Vec2::new(width, height(canvas, texts, size));
        area.cut_top(GAP / 2.0);
        let place = area.cut_top(inside.y + spare);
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
        let mut text = Area::around(place.centre(), inside);
        let [seen, advice] = styles(size);
        canvas.paragraph(&mut text, &texts[0], seen);
        text.cut_top(GAP);
        canvas.paragraph(&mut text, &texts[1], advice);
    }
}
