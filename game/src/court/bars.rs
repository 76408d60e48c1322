//! The dark bars above and below a picture that is not live play, and the press that ends it.

use super::Frame;
use crate::input::{Action, Nav};
use crate::ui::{Area, Canvas, Type, theme};

/// The room that is left on each for words.
pub(super) struct Bars {
    pub top: Area,
    pub bottom: Area,
}

impl Bars {
    pub const HEIGHT: f32 = 52.0;

    pub fn draw(canvas: &mut Canvas, frame: Frame) -> Self {
        let mut whole = canvas.area();
        let bars = [whole.cut_top(Self::HEIGHT), whole.cut_bottom(Self::HEIGHT)];
        bars.iter()
            .for_each(|bar| canvas.rectangle(*bar, theme::PANEL));
        let [top, mut bottom] = bars.map(|bar| bar.inset(24.0, 0.0));
        let mut skip = bottom.cut_right(150.0);
        if !frame.launch.is_unattended() {
            let label = skip.cut_right(40.0);
            if let Some(glyph) = frame.input.glyph(0, Action::Topspin) {
                skip.cut_left((skip.size.x - canvas.glyph_width(&glyph) - 7.0).max(0.0));
                canvas.glyph(&mut skip, &glyph);
            }
            canvas.text(label, "Skip", Type::plain(16.0, theme::WHITE));
        }
        Self { top, bottom }
    }
}

pub(super) fn is_skipped(frame: Frame) -> bool {
    let input = frame.input;
    input.any_shot_pressed() || input.navigated(Nav::Accept) || input.navigated(Nav::Click)
}
