//! The map of the sweet spot: how much of its best pace a swing gives at each place on the face.

use std::f32::consts::TAU;

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_sim::Tuning;
use sweetspot_sim::racket::{Finish, Racket, Rating, SWEET_SHARE};

use crate::language::say;
use crate::ui::{Area, Canvas, Type, theme};

const SPOKES: usize = 56;
/// Each band's share of the best pace, and its colour. They get lighter, so any eye can read them.
const BANDS: [(f32, Color); 8] = [
    (0.0, Color::opaque(30, 48, 104)),
    (0.82, Color::opaque(32, 74, 138)),
    (0.86, Color::opaque(30, 104, 156)),
    (0.895, Color::opaque(30, 136, 160)),
    (0.925, Color::opaque(44, 168, 150)),
    (SWEET_SHARE, Color::opaque(116, 204, 112)),
    (0.972, Color::opaque(190, 232, 84)),
    (0.99, Color::opaque(246, 252, 160)),
];
/// The length of head, in metres, that the map has room for unless a longer one needs more.
const ROOM_FOR: Vec2 = Vec2::new(0.3, 0.42);
const BEAM: f32 = 0.013;

/// In metres across and toward the tip, clockwise.
type Contour = [Vec2; SPOKES];

#[derive(Default)]
pub(super) struct SweetMap {
    /// One for each band, as they are drawn and as they are to become.
    shown: Vec<Contour>,
    wanted: Vec<Contour>,
    /// The standard racket's sweet spot, beside another racket's.
    standard: Option<Contour>,
    /// Where the head was last drawn, in pixels.
    head: Area,
}

impl SweetMap {
    pub fn survey(&mut self, racket: Option<&Racket>, tuning: &Tuning) {
        self.wanted = contours(racket, &BANDS.map(|(share, _)| share), tuning);
        self.standard = racket.and_then(|_| contours(None, &[SWEET_SHARE], tuning).pop());
        if self.shown.is_empty() {
            self.shown.clone_from(&self.wanted);
        }
    }

    pub fn ease(&mut self, share: f32) {
        let points = self.shown.iter_mut().flatten();
        for (shown, wanted) in points.zip(self.wanted.iter().flatten()) {
            *shown = shown.lerp(*wanted, share);
        }
    }

    /// The place under a pixel, as shares of the way from the centre to the frame.
    pub fn pointed(&self, pixel: Vec2) -> Option<Vec2> {
        let place = (pixel - self.head.centre()) / self.head.size * Vec2::new(2.0, -2.0);
        (place.length() <= 1.0).then_some(place)
    }

    /// `hit` is in shares of the way from the centre to the frame.
    pub fn draw(&mut self, canvas: &mut Canvas, mut area: Area, finish: &Finish, hit: Vec2) {
        legend(canvas, area.cut_bottom(44.0), self.standard.is_some());
        let half = Vec2::from(finish.table.frame.head) / 2.0;
        let scale = (area.size / ROOM_FOR.max(half * 2.4)).min_element();
        let middle = area.centre() - Vec2::Y * 0.018 * scale;
        let at = |place: Vec2| middle + place * Vec2::new(scale, -scale);
        let ring = |half: Vec2, spoke: usize| at(direction(spoke) * half);
        self.head = canvas.to_pixels(Area::around(middle, half * 2.0 * scale));

        let face = Vec::from_iter((0..SPOKES).map(|spoke| ring(half, spoke)));
        canvas.polygon(&face, Color::opaque(20, 30, 64));
        for (contour, (_, colour)) in self.shown.iter().zip(BANDS) {
            canvas.polygon(&contour.map(at), colour);
        }
        let (strings, cord) = (
            &finish.table.strings,
            theme::faded(theme::of(finish.string), 0.3),
        );
        for (axis, count) in [strings.mains, strings.crosses].into_iter().enumerate() {
            for index in 0..count {
                let aside = (index as f32 - (count - 1) as f32 / 2.0) * strings.spacing[axis];
                let left = 1.0 - (aside / half[axis]).powi(2);
                let end = |sign: f32| {
                    let point = Vec2::new(aside, sign * half[1 - axis] * left.sqrt());
                    at(if axis == 0 { point } else { point.perp() })
                };
                if left > 0.0 {
                    canvas.line(end(-1.0), end(1.0), 1.0, cord);
                }
            }
        }
        let standard = self
            .standard
            .iter()
            .flat_map(|contour| contour.chunks_exact(2));
        for dash in standard {
            canvas.line(at(dash[0]), at(dash[1]), 2.0, theme::WHITE);
        }

        // A pale edge keeps a dark frame in sight on the dark panel.
        let (beam, edge) = (BEAM * scale, Color::opaque(96, 110, 138));
        let hoop = half + BEAM / 2.0;
        for (wider, paint, trim) in [
            (2.5, edge, edge),
            (0.0, theme::of(finish.paint), theme::of(finish.trim)),
        ] {
            for side in [-1.0, 1.0] {
                let arm = [
                    (0.84, -0.54, 1.0),
                    (0.62, -0.86, 1.0),
                    (0.42, -1.1, 1.0),
                    (0.24, -1.32, 0.0),
                ];
                canvas.ribbon(&arm.map(|(x, y, share)| {
                    (
                        at(Vec2::new(side * x, y) * hoop),
                        beam + wider,
                        theme::faded(trim, share),
                    )
                }));
            }
            let points = (0..=SPOKES + 1).map(|spoke| (ring(hoop, spoke), beam + wider, paint));
            canvas.ribbon(&Vec::from_iter(points));
        }
        canvas.disc(at(hit * half), 7.0, theme::INK);
        canvas.disc(at(hit * half), 4.5, theme::WHITE);
    }
}

fn legend(canvas: &mut Canvas, mut area: Area, with_standard: bool) {
    let style = Type::plain(13.0, theme::MUTED);
    let mut row = area.cut_top(18.0);
    canvas.text(row.cut_left(82.0), &say!("bench-less-pace"), style);
    canvas.text(row.cut_right(82.0), &say!("bench-most-pace"), style.right());
    let width = row.size.x / BANDS.len() as f32;
    for (_, colour) in BANDS {
        canvas.rectangle(row.cut_left(width).inset(0.0, 4.0), colour);
    }
    if with_standard {
        let words = &say!("bench-dashes");
        canvas.text(area.cut_top(18.0), words, style.centred());
    }
}

/// Clockwise from the tip.
fn direction(spoke: usize) -> Vec2 {
    Vec2::from((spoke as f32 / SPOKES as f32 * TAU).sin_cos())
}

/// The line round the best place at which the pace has fallen to each share of that place's.
fn contours(racket: Option<&Racket>, shares: &[f32], tuning: &Tuning) -> Vec<Contour> {
    let pace = |place| Rating::pace_at(place, racket, tuning).unwrap_or(-1.0);
    let axis = (-100..=100).map(|millimetres| Vec2::Y * millimetres as f32 / 1000.0);
    let best = (axis.max_by(|a, b| pace(*a).total_cmp(&pace(*b)))).unwrap_or_default();
    let contour = |share: &f32| {
        let least = share * pace(best);
        std::array::from_fn(|spoke| {
            let (mut inside, mut outside) = (best, best + direction(spoke) * 0.4);
            for _ in 0..12 {
                let middle = inside.midpoint(outside);
                *(if pace(middle) >= least {
                    &mut inside
                } else {
                    &mut outside
                }) = middle;
            }
            inside
        })
    };
    shares.iter().map(contour).collect()
}
