//! Where the cards and buttons lie on a page that sets something up.

use glam::Vec2;

use crate::ui::{Area, Canvas};

/// A small card is as wide as if there were this many, unless there are more.
const COLUMNS: usize = 6;
const SMALL_HEIGHT: f32 = 170.0;
const MAIN: Vec2 = Vec2::new(380.0, 64.0);
const BUTTON: Vec2 = Vec2::new(220.0, 44.0);

pub struct Layout<T> {
    /// The upper row.
    pub large: [T; 2],
    /// The lower one.
    pub small: Vec<T>,
    /// The button that leads on, in the middle of the foot.
    pub main: T,
    /// The buttons to its left and right.
    pub beside: [Option<T>; 2],
}

impl<T> Layout<T> {
    /// The main button comes first, and so has the focus at the start.
    pub fn places(self, mut room: Area) -> Vec<(T, Area)> {
        let foot = room.cut_bottom(MAIN.y);
        let mut places = vec![(self.main, Area::around(foot.centre(), MAIN))];
        for (button, side) in self.beside.into_iter().zip([-0.5, 0.5]) {
            let centre = foot.centre() + Vec2::X * side * (foot.size.x - BUTTON.x);
            places.extend(button.map(|button| (button, Area::around(centre, BUTTON))));
        }
        room.cut_bottom(2.0 * Canvas::GAP);
        if let count @ 1.. = self.small.len() {
            let row = room.cut_bottom(SMALL_HEIGHT);
            let step = (row.size.x + Canvas::GAP) / count.max(COLUMNS) as f32;
            let width = step * count as f32 - Canvas::GAP;
            let row = Area::around(row.centre(), row.size.with_x(width));
            places.extend(self.small.into_iter().zip(row.grid(count, 1, Canvas::GAP)));
            room.cut_bottom(Canvas::GAP);
        }
        places.extend(self.large.into_iter().zip(room.grid(2, 1, Canvas::GAP)));
        places
    }
}
