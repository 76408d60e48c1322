//! Smooth-edged shapes: each has a rim of one pixel that fades to nothing.

use std::f32::consts::{FRAC_PI_2, TAU};

use fyrox::core::algebra::Vector2;
use fyrox::core::color::Color;
use fyrox::gui::draw::{Draw, Vertex};
use glam::Vec2;

use super::theme::faded;
use super::{Area, Canvas};

impl Canvas<'_> {
    pub(super) fn vertex(&mut self, pixel: Vec2, texel: Vector2<f32>, color: Color) {
        let motion = &self.kept.motion;
        let (pixel, color) = (pixel + motion.shift, faded(color, 1.0 - motion.faintness));
        self.ui.drawing_context.push_vertex_raw(Vertex {
            pos: Vector2::new(pixel.x, pixel.y),
            tex_coord: texel,
            color,
        });
    }

    pub(super) fn next_vertex(&self) -> u32 {
        self.ui.drawing_context.last_vertex_index()
    }

    pub(super) fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.ui.drawing_context.push_triangle(a, b, c);
        self.ui.drawing_context.push_triangle(a, c, d);
    }

    /// Fills a convex shape whose corners go clockwise on the screen.
    pub(crate) fn polygon(&mut self, corners: &[Vec2], colour: Color) {
        self.fill(corners, |_| (Vector2::zeros(), colour));
    }

    /// `paint` gives a corner's texel and colour.
    pub(super) fn fill(&mut self, corners: &[Vec2], paint: impl Fn(Vec2) -> (Vector2<f32>, Color)) {
        let (first, count) = (self.next_vertex(), corners.len());
        for (index, corner) in corners.iter().enumerate() {
            let along = (corners[(index + 1) % count] - corners[(index + count - 1) % count])
                .normalize_or_zero();
            let outward = -along.perp() / 2.0;
            let (texel, colour) = paint(*corner);
            self.vertex(self.pixel(*corner) - outward, texel, colour);
            self.vertex(self.pixel(*corner) + outward, texel, faded(colour, 0.0));
        }
        for index in 0..count as u32 {
            let (here, next) = (first + 2 * index, first + 2 * ((index + 1) % count as u32));
            self.ui.drawing_context.push_triangle(first, here, next);
            self.quad([here, here + 1, next + 1, next]);
        }
    }

    pub(crate) fn rectangle(&mut self, area: Area, colour: Color) {
        self.gradient(area, colour, colour);
    }

    pub(crate) fn gradient(&mut self, area: Area, top: Color, bottom: Color) {
        let first = self.next_vertex();
        let [start, end] = [area.corner, area.end()].map(|corner| self.pixel(corner).round());
        for (corner, colour) in [
            (start, top),
            (Vec2::new(end.x, start.y), top),
            (end, bottom),
            (Vec2::new(start.x, end.y), bottom),
        ] {
            self.vertex(corner, Vector2::zeros(), colour);
        }
        self.quad([first, first + 1, first + 2, first + 3]);
    }

    pub(crate) fn rounded(&mut self, area: Area, radius: f32, colour: Color) {
        self.polygon(&self.rounded_corners(area, radius), colour);
    }

    pub(super) fn rounded_corners(&self, area: Area, radius: f32) -> Vec<Vec2> {
        if area.size.min_element() <= 0.0 {
            return Vec::new();
        }
        let radius = radius.min(area.size.min_element() / 2.0);
        let steps = ((radius * self.scale).sqrt() as usize + 2).min(12);
        let reach = area.size / 2.0 - radius;
        let quarters = [
            Vec2::ONE,
            Vec2::new(-1.0, 1.0),
            Vec2::NEG_ONE,
            Vec2::new(1.0, -1.0),
        ]
        .into_iter()
        .enumerate();
        let corners = quarters.flat_map(|(quarter, side)| {
            let angle = move |step| (quarter as f32 + step as f32 / steps as f32) * FRAC_PI_2;
            (0..=steps).map(move |step| {
                area.centre() + side * reach + Vec2::from_angle(angle(step)) * radius
            })
        });
        corners.collect()
    }

    pub(crate) fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.rounded(
            Area::around(centre, Vec2::splat(2.0 * radius)),
            radius,
            colour,
        );
    }

    /// A line through points, each with its own width and colour.
    pub(crate) fn ribbon(&mut self, points: &[(Vec2, f32, Color)]) {
        let first = self.next_vertex();
        for (index, (point, width, colour)) in points.iter().enumerate() {
            let along =
                points[(index + 1).min(points.len() - 1)].0 - points[index.saturating_sub(1)].0;
            let across = along.normalize_or(Vec2::X).perp();
            let half = (width * self.scale / 2.0 - 0.5).max(0.0);
            for (offset, share) in [
                (-half - 1.0, 0.0),
                (-half, 1.0),
                (half, 1.0),
                (half + 1.0, 0.0),
            ] {
                self.vertex(
                    self.pixel(*point) + across * offset,
                    Vector2::zeros(),
                    faded(*colour, share),
                );
            }
        }
        for segment in 1..points.len() as u32 {
            for strip in 0..3 {
                let here = first + 4 * segment + strip;
                self.quad([here - 4, here - 3, here + 1, here]);
            }
        }
    }

    pub(crate) fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.ribbon(&[(from, width, colour), (to, width, colour)]);
    }

    /// `share` of a circle, clockwise from the top.
    pub(crate) fn arc(&mut self, centre: Vec2, radius: f32, share: f32, width: f32, colour: Color) {
        let steps = (48.0 * share).ceil().max(1.0) as usize;
        let point = |step| {
            centre + Vec2::from_angle(share * TAU * step as f32 / steps as f32 - FRAC_PI_2) * radius
        };
        self.ribbon(
            &(0..=steps)
                .map(|step| (point(step), width, colour))
                .collect::<Vec<_>>(),
        );
    }

    /// A small triangle that points along `direction`.
    pub(crate) fn arrow(&mut self, centre: Vec2, direction: Vec2, size: f32, colour: Color) {
        let (tip, side) = (direction * size * 0.7, direction.perp() * size);
        self.polygon(
            &[centre + tip, centre - tip + side, centre - tip - side],
            colour,
        );
    }
}
