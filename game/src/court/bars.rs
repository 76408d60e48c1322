//! The dark bars above and below a picture that is not live play, and the press that ends it.

use super::Frame;
use crate::input::{Action, Nav};
use crate::language::say;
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
        if !frame.launch.is_unattended() {
            let (skip, style) = (say!("hud-skip"), Type::plain(16.0, theme::WHITE));
            let label = bottom.cut_right(canvas.text_width(&skip, style) + 1.0);
            if let Some(glyph) = frame.input.glyph(0, Action::Topspin) {
                let mut room = bottom.cut_right(canvas.glyph_width(&glyph) + 7.0);
                canvas.glyph(&mut room, &glyph);
            }
            canvas.text(label, &skip, style);
            bottom.cut_right(24.0);
        }
        Self { top, bottom }
    }
}

pub(super) fn is_skipped(frame: Frame) -> bool {
    let input = frame.input;
    input.any_shot_pressed() || input.navigated(Nav::Accept) || input.navigated(Nav::Click)
}
