//! The colours of the UI.

use fyrox::core::color::Color;

pub const PANEL: Color = Color::from_rgba(13, 22, 41, 228);
pub const SHADE: Color = Color::from_rgba(8, 14, 28, 150);
pub const ROW: Color = Color::from_rgba(255, 255, 255, 22);
/// Under a drawing on a card.
pub const WELL: Color = Color::opaque(32, 52, 88);
pub const INK: Color = Color::opaque(13, 22, 41);
pub const WHITE: Color = Color::opaque(248, 250, 252);
pub const MUTED: Color = Color::opaque(160, 174, 196);
/// The ball's yellow.
pub const ACCENT: Color = Color::opaque(222, 244, 74);
pub const GOLD: Color = Color::opaque(255, 205, 84);
pub const ALERT: Color = Color::opaque(214, 58, 52);

/// Colours that carry meaning.
#[derive(Clone, Copy)]
pub struct Signals {
    pub good: Color,
    pub fair: Color,
    pub bad: Color,
    pub topspin: Color,
    pub backspin: Color,
}

impl Signals {
    /// The colour-blind set runs from blue to orange instead of from green to red.
    pub fn new(colour_blind: bool) -> Self {
        if colour_blind {
            let (blue, orange) = (Color::opaque(110, 200, 255), Color::opaque(255, 150, 20));
            Self {
                good: blue,
                fair: WHITE,
                bad: orange,
                topspin: orange,
                backspin: blue,
            }
        } else {
            Self {
                good: Color::opaque(126, 240, 130),
                fair: Color::opaque(255, 214, 92),
                bad: Color::opaque(255, 124, 108),
                topspin: Color::opaque(255, 140, 70),
                backspin: Color::opaque(130, 225, 255),
            }
        }
    }
}

/// For text and for lesser text, on the focus's light ground or on a dark one.
pub fn inks(is_lit: bool) -> (Color, Color) {
    if is_lit { (INK, INK) } else { (WHITE, MUTED) }
}

/// A colour at `share` of its opacity.
pub fn faded(colour: Color, share: f32) -> Color {
    Color {
        a: (f32::from(colour.a) * share.clamp(0.0, 1.0)) as u8,
        ..colour
    }
}

pub fn of(colour: crate::base::Colour) -> Color {
    Color::opaque(colour.0[0], colour.0[1], colour.0[2])
}

/// A player's colour for a mark on a panel, where navy or black as it is would not be seen.
pub fn on_panel(colour: crate::base::Colour) -> Color {
    const DIMMEST: f32 = 130.0;
    let brightest = f32::from(colour.0.into_iter().max().unwrap_or_default());
    let lift = (DIMMEST - brightest).max(0.0) as u8;
    let [red, green, blue] = colour.0.map(|channel| channel + lift);
    Color::opaque(red, green, blue)
}
