//! A player's head and shoulders in flat shapes, drawn from their looks.

use std::f32::consts::PI;

use fyrox::core::color::Color;
use glam::{Vec2, vec2};
use sweetspot_sim::looks::{Beard, Eyewear, Figure, Hair, Headwear, Looks};

use super::{Area, Canvas, theme};

/// Draws in hundredths of the portrait's side, from the middle of its top.
struct Brush<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    origin: Vec2,
    unit: f32,
}

impl Brush<'_, '_> {
    fn blob(&mut self, [x, y, width, height]: [f32; 4], radius: f32, colour: Color) {
        let centre = self.origin + vec2(x, y) * self.unit;
        let area = Area::around(centre, vec2(width, height) * self.unit);
        self.canvas.rounded(area, radius * self.unit, colour);
    }

    fn pair(&mut self, [x, y, width, height]: [f32; 4], radius: f32, colour: Color) {
        for side in [-1.0, 1.0] {
            self.blob([side * x, y, width, height], radius, colour);
        }
    }

    /// Half an ellipse that stands on the line at `y`, or hangs from it if `rise` is negative.
    fn dome(&mut self, [x, y, half_width, rise]: [f32; 4], colour: Color) {
        let corners = (0..=10).map(|step| {
            let (sin, cos) = (step as f32 * PI / 10.0).sin_cos();
            let at = vec2(x - half_width * rise.signum() * cos, y - rise * sin);
            self.origin + at * self.unit
        });
        self.canvas.polygon(&Vec::from_iter(corners), colour);
    }
}

impl Canvas<'_> {
    /// It stands on the bottom of `area`.
    pub(crate) fn portrait(&mut self, area: Area, looks: &Looks) {
        let side = area.size.min_element();
        let brush = &mut Brush {
            origin: vec2(area.centre().x, area.end().y - side),
            unit: side / 100.0,
            canvas: self,
        };
        let features = &looks.features;
        let [skin, top, hair, trim] =
            [looks.skin, looks.top, features.hair_colour, features.trim].map(theme::of);
        let is_scarf = features.headwear == Headwear::Scarf;
        let style = if is_scarf { Hair::Bald } else { features.hair };
        hair_behind(brush, style, hair);
        let shoulders = if features.figure == Figure::Man {
            46.0
        } else {
            39.0
        };
        brush.dome([0.0, 100.0, shoulders, 22.0], top);
        brush.dome([0.0, 79.0, 15.0, -13.0], trim);
        brush.blob([0.0, 76.0, 19.0, 22.0], 9.0, skin);
        match is_scarf {
            true => brush.blob([0.0, 51.0, 58.0, 70.0], 29.0, trim),
            false => brush.pair([22.0, 52.0, 8.0, 12.0], 4.0, skin),
        }
        brush.blob([0.0, 50.0, 44.0, 54.0], 21.0, skin);
        match features.beard {
            Beard::Full => brush.dome([0.0, 59.0, 22.5, -22.0], hair),
            Beard::Goatee => brush.blob([0.0, 69.0, 19.0, 18.0], 7.0, hair),
            Beard::Moustache => brush.dome([0.0, 64.0, 11.0, 5.0], hair),
            _ => {}
        }
        brush.dome([0.0, 65.0, 6.5, -4.0], theme::WHITE);
        let ink = Color::opaque(24, 20, 28);
        match features.eyewear {
            Eyewear::Sunglasses => brush.pair([10.5, 50.0, 22.0, 11.0], 4.5, ink),
            Eyewear::Glasses => {
                brush.pair([10.0, 51.0, 19.0, 15.0], 7.0, ink);
                brush.pair([10.0, 51.0, 14.0, 10.0], 5.0, skin);
            }
            _ => {}
        }
        brush.pair([9.5, 51.0, 5.0, 6.0], 2.5, ink);
        hair_in_front(brush, style, hair);
        headwear(brush, features.headwear, top, trim);
    }
}

fn hair_behind(brush: &mut Brush, style: Hair, colour: Color) {
    match style {
        Hair::Afro => brush.blob([0.0, 36.0, 74.0, 66.0], 33.0, colour),
        Hair::Curls => brush.blob([0.0, 36.0, 58.0, 46.0], 22.0, colour),
        Hair::Bob => brush.blob([0.0, 46.0, 58.0, 54.0], 20.0, colour),
        Hair::Long => brush.blob([0.0, 54.0, 58.0, 70.0], 22.0, colour),
        Hair::Locs => {
            brush.pair([30.0, 58.0, 7.0, 44.0], 3.5, colour);
            brush.pair([22.0, 58.0, 7.0, 54.0], 3.5, colour);
        }
        Hair::Ponytail => brush.blob([27.0, 50.0, 16.0, 46.0], 8.0, colour),
        Hair::Braid => brush.blob([-24.0, 66.0, 11.0, 52.0], 5.5, colour),
        Hair::Plaits => brush.pair([26.0, 66.0, 10.0, 44.0], 5.0, colour),
        Hair::Bun => brush.blob([0.0, 15.0, 22.0, 20.0], 10.0, colour),
        Hair::TwinBuns => brush.pair([21.0, 20.0, 22.0, 22.0], 11.0, colour),
        _ => {}
    }
}

fn hair_in_front(brush: &mut Brush, style: Hair, colour: Color) {
    match style {
        Hair::Bald => {}
        Hair::Mohawk => brush.blob([0.0, 21.0, 13.0, 28.0], 5.0, colour),
        Hair::Cropped => brush.dome([0.0, 36.0, 22.0, 15.0], colour),
        Hair::Bob => brush.dome([0.0, 43.0, 26.0, 25.0], colour),
        _ => brush.dome([0.0, 38.0, 24.5, 20.0], colour),
    }
    match style {
        Hair::Swept => brush.dome([6.0, 29.0, 22.0, 15.0], colour),
        Hair::Spiky => {
            brush.pair([15.0, 22.0, 7.0, 18.0], 3.5, colour);
            brush.pair([5.0, 18.0, 7.0, 20.0], 3.5, colour);
        }
        _ => {}
    }
}

fn headwear(brush: &mut Brush, kind: Headwear, top: Color, trim: Color) {
    let crown = [0.0, 40.0, 25.5, 25.0];
    match kind {
        Headwear::Band => brush.blob([0.0, 37.0, 49.0, 8.0], 2.0, trim),
        Headwear::Visor => brush.dome([0.0, 42.0, 30.0, 11.0], trim),
        Headwear::Cap => {
            brush.dome(crown, top);
            brush.dome([0.0, 43.0, 30.0, 9.0], trim);
        }
        Headwear::BackwardsCap | Headwear::Scarf => brush.dome(crown, trim),
        Headwear::Bandana => {
            brush.dome(crown, trim);
            brush.blob([28.0, 44.0, 8.0, 20.0], 4.0, trim);
        }
        Headwear::SunHat => {
            brush.dome(crown, trim);
            brush.dome([0.0, 43.0, 42.0, 11.0], trim);
            brush.blob([0.0, 31.0, 47.0, 4.0], 1.0, top);
        }
        _ => {}
    }
}
