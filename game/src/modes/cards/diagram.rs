//! A court from behind one end, drawn for the card of a drill or a party game.

use std::f32::consts::TAU;

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH, SERVICE_LINE, SINGLES_HALF_WIDTH};

use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas};

/// Of the ground, and of the court.
pub type Colours = (Color, Color);
pub const BLUE: Colours = (theme::WELL, Color::opaque(50, 92, 158));
pub const GREEN: Colours = (Color::opaque(28, 84, 62), Color::opaque(58, 138, 84));
pub const CLAY: Colours = (Color::opaque(112, 52, 44), Color::opaque(186, 96, 60));
/// Of a player who is no person.
pub const CPU: Color = Color::opaque(176, 186, 204);
/// How deep a player stands at the far end.
pub const BASE: f32 = HALF_LENGTH + 0.4;

/// A place on it is so many metres to the right, and so many past the net.
pub struct Diagram(Area);

impl Diagram {
    /// Fills `area` with an empty court.
    pub fn new(canvas: &mut Canvas, area: Area, (ground, court): Colours) -> Self {
        canvas.rounded(area, Canvas::CARD_ROUNDING, ground);
        let diagram = Self(area);
        diagram.court(canvas, court);
        diagram
    }

    /// It is kept to the court, wherever a table has it.
    pub fn ring(&self, canvas: &mut Canvas, [right, deep]: [f32; 2], radius: f32, colour: Color) {
        let (right, deep) = (
            right.clamp(-4.0, 4.0),
            deep.clamp(-HALF_LENGTH, HALF_LENGTH),
        );
        let rim = Vec::from_iter((0..=32).map(|step| {
            let out = Vec2::from_angle(-TAU * step as f32 / 32.0) * radius.min(3.0);
            self.at(right + out.x, deep + out.y)
        }));
        canvas.polygon(&rim[1..], faded(colour, 0.5));
        let width = (self.scale(0.0) * 0.15).clamp(1.5, 3.0);
        canvas.ribbon(&Vec::from_iter(
            rim.iter().map(|point| (*point, width, colour)),
        ));
    }

    /// Units in a metre, `deep` metres past the net.
    pub fn scale(&self, deep: f32) -> f32 {
        self.0.size.x.min(self.0.size.y * 1.25) * 0.072 * Self::shrink(deep)
    }

    fn shrink(deep: f32) -> f32 {
        52.0 / (52.0 + HALF_LENGTH + deep)
    }

    pub fn at(&self, right: f32, deep: f32) -> Vec2 {
        let up = (1.0 - Self::shrink(deep)) / (1.0 - Self::shrink(HALF_LENGTH));
        Vec2::new(
            self.0.centre().x + right * self.scale(deep),
            self.0.corner.y + self.0.size.y * (0.92 - 0.64 * up),
        )
    }

    /// Returns where their head is.
    pub fn person(&self, canvas: &mut Canvas, [right, deep]: [f32; 2], colour: Color) -> Vec2 {
        let (feet, unit) = (self.at(right, deep), self.scale(deep));
        let (body, head) = (feet - Vec2::Y * 0.7 * unit, feet - Vec2::Y * 1.9 * unit);
        let body = Area::around(body, Vec2::new(1.0, 1.5) * unit);
        canvas.rounded(body.inset(-1.5, -1.5), unit, faded(theme::WHITE, 0.9));
        canvas.rounded(body, unit, colour);
        canvas.disc(head, 0.42 * unit, Color::opaque(244, 214, 186));
        head
    }

    pub fn flight(&self, canvas: &mut Canvas, from: Vec2, to: Vec2, bend: f32) {
        let along = |share: f32| {
            let lift = Vec2::new(bend, -0.1) * self.0.size.y * 4.0 * share * (1.0 - share);
            from.lerp(to, share) + lift
        };
        let shares = (0..=20).map(|step| step as f32 / 20.0);
        let points = shares.map(|it| (along(it), 1.0 + 4.0 * it, faded(theme::WHITE, 0.8 * it)));
        canvas.ribbon(&Vec::from_iter(points));
        canvas.ball(to, self.scale(0.0) * 0.42, theme::ACCENT);
    }

    fn court(&self, canvas: &mut Canvas, colour: Color) {
        let (wide, long) = (DOUBLES_HALF_WIDTH, HALF_LENGTH);
        let corners = [(-wide, long), (wide, long), (wide, -long), (-wide, -long)];
        canvas.polygon(&corners.map(|(right, deep)| self.at(right, deep)), colour);
        lines(canvas, |right, deep| self.at(right, deep));
        let [left, right] = [-1.0, 1.0].map(|side| self.at(side * (wide + 0.6), 0.0));
        let up = Vec2::NEG_Y * self.scale(0.0);
        canvas.polygon(
            &[left + up, right + up, right, left],
            faded(theme::INK, 0.55),
        );
        canvas.line(left + up, right + up, 2.5, theme::WHITE);
    }
}

/// `at` places a point that is so many metres to the right, and so many past the net.
pub(super) fn lines(canvas: &mut Canvas, at: impl Fn(f32, f32) -> Vec2) {
    let (wide, long) = (DOUBLES_HALF_WIDTH, HALF_LENGTH);
    for side in [-1.0, 1.0] {
        let (singles, service) = (side * SINGLES_HALF_WIDTH, side * SERVICE_LINE);
        for [from, to] in [
            [at(side * wide, -long), at(side * wide, long)],
            [at(singles, -long), at(singles, long)],
            [at(-wide, side * long), at(wide, side * long)],
            [at(-singles, service), at(singles, service)],
            [at(0.0, 0.0), at(0.0, service)],
        ] {
            canvas.line(from, to, 1.5, faded(theme::WHITE, 0.75));
        }
    }
}
