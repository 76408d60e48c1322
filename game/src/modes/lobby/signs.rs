//! What the lobby shows and nobody presses: the title, the logo and the invitation to join.

use glam::Vec2;

use crate::input::{Control, Device, Nav, PadPart};
use crate::runtime::Runtime;
use crate::ui::widgets::Hint;
use crate::ui::{Area, Canvas, Type, theme};

pub(super) fn draw_title(canvas: &mut Canvas, runtime: &Runtime) {
    let centre = canvas.area().centre();
    let banner = Area::around(centre - Vec2::Y * 20.0, Vec2::new(620.0, 170.0));
    canvas.rounded(banner, 28.0, theme::PANEL);
    let mut room = banner.inset(40.0, 22.0);
    draw_logo(canvas, room.cut_top(90.0), 68.0);
    canvas.text(
        room,
        "Tennis with a real ball and real strings",
        Type::plain(21.0, theme::MUTED).centred(),
    );
    let join = (
        Some(runtime.input.nav_glyph(Nav::Accept, None)),
        "Press any button to start".into(),
    );
    canvas.hints(banner.end().y + 64.0, &[join]);
}

pub(super) fn draw_logo(canvas: &mut Canvas, area: Area, size: f32) {
    let style = Type::bold(size, theme::WHITE);
    let width = canvas.text_width("Sweetspot", style) + size * 1.15;
    let mut line = Area::around(area.centre(), area.size.with_x(width + 2.0));
    let ball = line.cut_left(size * 1.15).centre() - Vec2::X * size * 0.1;
    canvas.disc(ball, size * 0.46, theme::ACCENT);
    for side in [-1.0, 1.0] {
        let seam = |step: i32| {
            Vec2::new(side * size * 0.62, 0.0)
                - Vec2::from_angle(step as f32 * 0.1) * (side * size * 0.44)
        };
        let points: Vec<_> = (-8..=8)
            .map(|step| (ball + seam(step), size * 0.055, theme::INK))
            .collect();
        canvas.ribbon(&points);
    }
    canvas.text(line, "Sweetspot", style);
}

pub(super) fn draw_invitation(canvas: &mut Canvas, area: Area, runtime: &Runtime) {
    let input = &runtime.input;
    canvas.rounded(area, 14.0, theme::faded(theme::PANEL, 0.85));
    let mut room = area.inset(14.0, 12.0);
    canvas.text(
        room.cut_top(36.0),
        &format!("Player {}: join in", input.people() + 1),
        Type::bold(18.0, theme::WHITE),
    );
    let is_free =
        |device| (0..input.people()).all(|person| input.device_of(person) != Some(device));
    let keys = [
        (Device::Keyboard, "keyboard"),
        (Device::SecondKeys, "second keys"),
    ]
    .into_iter()
    .find(|(device, _)| is_free(*device));
    let pad = (
        Some(input.glyph_of(Control::Pad(PadPart::South), Device::Keyboard)),
        "on a pad".into(),
    );
    let ways: Vec<Hint> = [pad]
        .into_iter()
        .chain(keys.map(|(device, text)| {
            (
                Some(input.nav_glyph(Nav::Accept, Some(device))),
                text.into(),
            )
        }))
        .collect();
    for (glyph, text) in ways {
        let mut line = room.cut_top(34.0);
        glyph.inspect(|glyph| canvas.glyph(&mut line, glyph));
        canvas.text(line, &text, Type::plain(15.0, theme::MUTED));
    }
}
