//! The bench's readings: a racket's figures beside the standard one's, and the force of the hit.

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_lab::live::Showcase;
use sweetspot_sim::racket::Rating;

use super::machine::SLOWED;
use crate::language::{
    Message, decimal, message, percent, say, speed_number, speed_unit, thousands,
};
use crate::ui::theme::{self, Signals};
use crate::ui::{Area, Canvas, Type};

pub(super) const NOTE: Type = Type::plain(15.0, theme::MUTED);
/// The machine would show through the usual panel.
const GROUND: Color = Color {
    a: 250,
    ..theme::PANEL
};
const GAUGE_HEIGHT: f32 = 42.0;
/// The seconds and the newtons that the trace has room for, unless a hit needs more.
const TRACE_ROOM: Vec2 = Vec2::new(5e-3, 1900.0);

struct Gauge {
    label: Message,
    /// More is better.
    merit: fn(&Rating) -> f32,
    /// The gain over the standard racket that fills the bar.
    span: f32,
    words: fn(&Rating) -> String,
}

const GAUGES: [Gauge; 5] = [
    Gauge {
        label: message!("bench-power"),
        merit: |rating| rating.power,
        span: 0.05,
        words: |rating| {
            // Rackets differ by tenths.
            let tenths = f64::from(speed_number(rating.power * 10.0));
            format!("{} {}", decimal(tenths / 10.0, 1), speed_unit())
        },
    },
    Gauge {
        label: message!("bench-spin"),
        merit: |rating| rating.spin_rpm,
        span: 0.2,
        words: |rating| say!("bench-rpm", number = in_tens(rating.spin_rpm)),
    },
    Gauge {
        label: message!("bench-control"),
        merit: |rating| 1.0 / rating.spread,
        span: 0.12,
        words: |rating| format!("±{}°", decimal(rating.spread, 2)),
    },
    Gauge {
        label: message!("bench-sweet-spot"),
        merit: |rating| rating.sweet_spot_cm2,
        span: 0.25,
        words: |rating| {
            say!(
                "bench-square-centimetres",
                number = decimal(rating.sweet_spot_cm2, 0)
            )
        },
    },
    Gauge {
        label: message!("bench-swing"),
        merit: |rating| rating.swing,
        span: 0.05,
        words: |rating| percent(rating.swing),
    },
];

fn in_tens(value: f32) -> String {
    thousands((value / 10.0).round() as u64 * 10)
}

#[derive(Default)]
pub(super) struct Gauges {
    rating: Option<Rating>,
    /// Each gauge's gain over the standard racket, and what its bar shows of that so far.
    gains: [f32; 5],
    shown: [f32; 5],
}

impl Gauges {
    pub const HEIGHT: f32 = GAUGE_HEIGHT * 5.0 + 20.0;

    pub fn read(&mut self, rating: Rating, standard: Rating) {
        let gain =
            |gauge: &Gauge| (gauge.merit)(&rating) / (gauge.merit)(&standard).max(1e-6) - 1.0;
        (self.rating, self.gains) = (Some(rating), GAUGES.each_ref().map(gain));
    }

    pub fn ease(&mut self, share: f32) {
        for (shown, gain) in self.shown.iter_mut().zip(self.gains) {
            *shown += (gain - *shown) * share;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Area, signals: Signals) {
        let Some(rating) = &self.rating else { return };
        for ((gauge, gain), shown) in GAUGES.iter().zip(self.gains).zip(self.shown) {
            let mut place = area.cut_top(GAUGE_HEIGHT);
            let mut words = place.cut_top(24.0);
            let colour = if gain < 0.0 {
                signals.bad
            } else {
                signals.good
            };
            let (value, change) = (words.cut_right(112.0), words.cut_right(68.0));
            if gain.abs() >= 0.001 {
                let sign = if gain < 0.0 { '−' } else { '+' };
                let number = format!("{sign}{}", decimal(gain.abs() * 100.0, 1));
                let text = say!("percent", number = number);
                canvas.text(change, &text, Type::plain(15.0, colour).right());
            }
            canvas.text(words, &gauge.label.text(), Type::plain(16.0, theme::MUTED));
            canvas.text(
                value,
                &(gauge.words)(rating),
                Type::bold(17.0, theme::WHITE).right(),
            );
            let bar = place.cut_top(8.0);
            let filled = (0.5 + 0.5 * shown / gauge.span).clamp(0.03, 1.0);
            canvas.rounded(bar, 4.0, theme::ROW);
            canvas.rounded(
                Area {
                    size: bar.size * Vec2::new(filled, 1.0),
                    ..bar
                },
                4.0,
                theme::ACCENT,
            );
            canvas.rectangle(Area::around(bar.centre(), Vec2::new(6.0, 10.0)), theme::INK);
            canvas.rectangle(
                Area::around(bar.centre(), Vec2::new(2.0, 14.0)),
                theme::WHITE,
            );
        }
        let words = &say!("bench-gauges-note");
        canvas.text(area, words, Type::plain(13.0, theme::MUTED).centred());
    }
}

/// Draws a panel with a title, and returns the room inside it.
pub(super) fn panel(canvas: &mut Canvas, area: Area, title: &str) -> Area {
    canvas.rounded(area, 16.0, GROUND);
    let mut inside = area.inset(16.0, 14.0);
    canvas.title(inside.cut_top(38.0), title, 28.0);
    inside.cut_top(10.0);
    inside
}

pub(super) fn stringing_sign(canvas: &mut Canvas, centre: Vec2) {
    canvas.pill(
        centre,
        &say!("bench-stringing"),
        Type::bold(18.0, theme::WHITE),
        theme::PANEL,
    );
}

/// The force between ball and strings through the hit, drawn in as far as `time`.
pub(super) fn trace(canvas: &mut Canvas, area: Area, hit: &Showcase, time: f32) {
    canvas.rounded(area, 16.0, GROUND);
    let mut plot = area.inset(16.0, 10.0);
    let forces = Vec::from_iter(hit.forces().map(Vec2::from));
    let most = forces.iter().copied().fold(Vec2::ZERO, Vec2::max);
    let mut figures = plot.cut_right(136.0);
    for (label, value) in [
        (
            &say!("bench-dwell"),
            say!("bench-milliseconds", number = decimal(hit.dwell() * 1e3, 1)),
        ),
        (
            &say!("bench-pocket"),
            say!("bench-millimetres", number = decimal(hit.pocket() * 1e3, 0)),
        ),
        (
            &say!("bench-force"),
            say!("bench-newtons", number = in_tens(most.y)),
        ),
    ] {
        let mut row = figures.cut_top(plot.size.y / 3.0);
        canvas.text(row.cut_left(66.0), label, NOTE);
        canvas.text(row, &value, Type::bold(17.0, theme::WHITE).right());
    }
    plot.cut_right(18.0);
    let heading = say!("bench-slowed", times = SLOWED);
    canvas.text(plot.cut_top(22.0), &heading, NOTE);
    let (plot, room) = (plot.inset(0.0, 4.0), TRACE_ROOM.max(most));
    let at =
        |point: Vec2| plot.corner + plot.size * Vec2::new(point.x / room.x, 1.0 - point.y / room.y);
    let faint = theme::faded(theme::WHITE, 0.3);
    for milliseconds in 0..=(room.x * 1e3) as usize {
        let foot = Vec2::X * milliseconds as f32 / 1e3;
        canvas.line(at(foot), at(foot.with_y(room.y)), 1.0, theme::ROW);
    }
    canvas.ribbon(&Vec::from_iter(
        forces.iter().map(|point| (at(*point), 1.5, faint)),
    ));
    let mut so_far = Vec::from_iter(forces.iter().copied().take_while(|point| point.x <= time));
    if let (Some(&last), Some(&next)) = (so_far.last(), forces.get(so_far.len())) {
        so_far.push(last.lerp(next, (time - last.x) / (next.x - last.x)));
    }
    for pair in so_far.windows(2) {
        let top = at(pair[0].with_y(pair[0].y.midpoint(pair[1].y)));
        let column = Area {
            corner: top,
            size: at(pair[1].with_y(0.0)) - top,
        };
        canvas.rectangle(column, theme::faded(theme::ACCENT, 0.16));
    }
    if let [_, .., now] = so_far[..] {
        canvas.ribbon(&Vec::from_iter(
            so_far.iter().map(|point| (at(*point), 2.5, theme::ACCENT)),
        ));
        canvas.disc(at(now), 5.0, theme::ACCENT);
    }
}
