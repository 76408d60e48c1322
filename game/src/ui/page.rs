//! What the screens that fill the window have in common: their room, their title and the logo.

use fyrox::core::color::Color;
use glam::Vec2;

use super::theme::{self, faded};
use super::{Area, Canvas, PAGE, Type};

const NAME: &str = "Sweetspot";

impl Canvas<'_> {
    /// Between cards.
    pub(crate) const GAP: f32 = 12.0;
    pub(crate) const TITLE_HEIGHT: f32 = 64.0;

    /// All of a page's room, above the hints.
    pub(crate) fn page_room(&mut self) -> Area {
        self.shrink_to_hold(PAGE);
        let mut room = Area::around(self.area().centre(), PAGE).inset(20.0, 16.0);
        room.cut_bottom(36.0);
        room
    }

    /// Dims the scene, writes the title, and returns the room under it. See [`Canvas::enter`] for `page`.
    #[track_caller]
    pub(crate) fn page(&mut self, title: &str, page: usize) -> Area {
        let mut room = self.page_room();
        self.dim();
        self.enter(page);
        self.title(room.cut_top(Self::TITLE_HEIGHT), title, 40.0);
        room
    }

    /// Darkens whatever lies behind a menu.
    pub(crate) fn dim(&mut self) {
        self.gradient(self.area(), faded(theme::INK, 0.72), faded(theme::INK, 0.5));
    }

    /// After a stroke of the ball's yellow.
    pub(crate) fn title(&mut self, mut area: Area, title: &str, size: f32) {
        let foot = area.cut_left(size * 0.62).centre() - Vec2::X * size * 0.2;
        let [top, bottom] = [-0.4, 0.4].map(|down| foot + Vec2::new(-0.14, 1.0) * down * size);
        let across = Vec2::X * size * 0.17;
        self.polygon(&[top, top + across, bottom + across, bottom], theme::ACCENT);
        self.text(area, title, Type::display(size, theme::WHITE));
    }

    pub(crate) fn logo_width(&self, size: f32) -> f32 {
        self.text_width(NAME, Type::display(size, theme::WHITE)) + size * 1.15 + 2.0
    }

    /// From the left of `area`.
    pub(crate) fn logo(&mut self, mut area: Area, size: f32) {
        let ball = area.cut_left(size * 1.15).centre() - Vec2::X * size * 0.1;
        self.ball(ball, size * 0.46, theme::ACCENT);
        self.text(area, NAME, Type::display(size, theme::WHITE));
    }

    pub(crate) fn ball(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.disc(centre, radius, colour);
        for side in [-1.0, 1.0] {
            let seam = |step: i32| Vec2::X * 1.35 - Vec2::from_angle(step as f32 * 0.1) * 0.96;
            let turned = |at: Vec2| centre + Vec2::from_angle(0.35).rotate(at) * side * radius;
            let points = (-8..=8).map(|step| (turned(seam(step)), radius * 0.12, theme::INK));
            self.ribbon(&Vec::from_iter(points));
        }
    }

    /// Fills the window. `share` is how much has been done.
    pub(crate) fn loading(&mut self, doing: &str, share: f32) {
        let centre = self.area().centre();
        self.gradient(self.area(), theme::INK, Color::opaque(24, 44, 82));
        let logo = Area::around(
            centre - Vec2::Y * 60.0,
            Vec2::new(self.logo_width(64.0), 80.0),
        );
        self.logo(logo, 64.0);
        let mut room = Area::around(centre + Vec2::Y * 50.0, Vec2::new(520.0, 70.0));
        let bar = room.cut_top(30.0).inset(0.0, 11.0);
        self.rounded(bar, 4.0, theme::ROW);
        self.meter(bar, share, theme::ACCENT);
        self.ball(
            Vec2::new(bar.corner.x + bar.size.x * share, bar.centre().y),
            12.0,
            theme::ACCENT,
        );
        self.text(room, doing, Type::plain(17.0, theme::MUTED).centred());
    }
}
