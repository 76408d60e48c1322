//! Rectangles, with y downwards.

use glam::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// The top left.
    pub corner: Vec2,
    pub size: Vec2,
}

impl Area {
    pub(crate) fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            corner: Vec2::new(x, y),
            size: Vec2::new(width, height),
        }
    }

    pub(crate) fn around(centre: Vec2, size: Vec2) -> Self {
        Self {
            corner: centre - size / 2.0,
            size,
        }
    }

    pub fn centre(self) -> Vec2 {
        self.corner + self.size / 2.0
    }

    /// The bottom right.
    pub fn end(self) -> Vec2 {
        self.corner + self.size
    }

    pub(crate) fn inset(self, x: f32, y: f32) -> Self {
        Self::around(
            self.centre(),
            (self.size - 2.0 * Vec2::new(x, y)).max(Vec2::ZERO),
        )
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.corner).all() && point.cmplt(self.end()).all()
    }

    pub fn overlaps(self, other: Area) -> bool {
        self.corner.cmplt(other.end()).all() && other.corner.cmplt(self.end()).all()
    }

    /// Takes a strip off the top, and returns it.
    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self {
            size: self.size.with_y(height),
            ..*self
        };
        self.corner.y += height;
        self.size.y -= height;
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Self {
        self.size.y -= height;
        Self::new(self.corner.x, self.end().y, self.size.x, height)
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self {
            size: self.size.with_x(width),
            ..*self
        };
        self.corner.x += width;
        self.size.x -= width;
        strip
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        self.size.x -= width;
        Self::new(self.end().x, self.corner.y, width, self.size.y)
    }

    /// Cells of one size with `gap` between them, row by row.
    pub(crate) fn grid(self, columns: usize, rows: usize, gap: f32) -> Vec<Self> {
        let step = (self.size + gap) / Vec2::new(columns as f32, rows as f32);
        let cell = |index: usize| Self {
            corner: self.corner
                + step * Vec2::new((index % columns) as f32, (index / columns) as f32),
            size: step - gap,
        };
        (0..columns * rows).map(cell).collect()
    }

    /// Moved as little as it takes to lie inside `bounds`.
    pub(crate) fn kept_inside(self, bounds: Area) -> Self {
        Self {
            corner: self.corner.min(bounds.end() - self.size).max(bounds.corner),
            ..self
        }
    }
}
