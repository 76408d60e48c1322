//! A list of rows that works by pad, keyboard or mouse alone, and scrolls when it must.

use fyrox::core::color::Color;
use glam::Vec2;

use super::{Area, Canvas, Type, theme};
use crate::input::{Device, Input, Nav, Press};
use crate::language::say;

const ROW_HEIGHT: f32 = 40.0;
const ROUNDING: f32 = 7.0;
/// Rows are squeezed to this height before the list scrolls.
const LEAST_ROW_HEIGHT: f32 = 27.0;

/// `T` tells the screen which row was chosen.
pub struct Row<T> {
    pub id: T,
    pub label: String,
    pub value: Option<String>,
    pub swatch: Option<Color>,
    /// Whether left and right step through its values.
    pub steps: bool,
    /// Values that all show at once, and which of them is current.
    pub tabs: Option<(Vec<String>, usize)>,
}

impl<T> Row<T> {
    pub fn button(id: T, label: impl Into<String>) -> Self {
        Self {
            id,
            label: label.into(),
            value: None,
            swatch: None,
            steps: false,
            tabs: None,
        }
    }

    /// A button that shows a value.
    pub fn field(id: T, label: impl Into<String>, value: impl Into<String>) -> Self {
        Self {
            value: Some(value.into()),
            ..Self::button(id, label)
        }
    }

    pub fn choice(id: T, label: impl Into<String>, value: impl Into<String>) -> Self {
        Self {
            steps: true,
            ..Self::field(id, label, value)
        }
    }

    /// A click on a tab takes as many steps as lead to it.
    pub fn tabs(id: T, labels: Vec<String>, current: usize) -> Self {
        Self {
            tabs: Some((labels, current)),
            ..Self::choice(id, "", "")
        }
    }

    pub fn switch(id: T, label: impl Into<String>, on: bool) -> Self {
        Self::choice(id, label, if on { say!("on") } else { say!("off") })
    }

    pub fn colour(id: T, label: impl Into<String>, colour: Color) -> Self {
        Self {
            swatch: Some(colour),
            ..Self::choice(id, label, "")
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chosen<T> {
    /// With the step: -1 for left, and 1 for right or for a press.
    Row(T, i32),
    Back,
}

#[derive(Default)]
pub struct Menu {
    pub focus: usize,
    /// The first row in sight.
    top: usize,
    /// Where each row in sight was last drawn, in pixels, and the x that parts its two arrows.
    places: Vec<(usize, Area, f32)>,
    /// The marks that scroll the list, with their steps.
    scrollers: Vec<(Area, i32)>,
}

impl Menu {
    /// The height that shows `rows` rows in full.
    pub fn height_for(rows: usize) -> f32 {
        rows as f32 * ROW_HEIGHT
    }

    /// Takes this frame's input from every device.
    pub fn read<T: Copy>(&mut self, rows: &[Row<T>], input: &Input) -> Option<Chosen<T>> {
        self.read_from(rows, input, |_| true)
    }

    /// Takes the mouse, and the presses that `is_mine` accepts.
    pub fn read_from<T: Copy>(
        &mut self,
        rows: &[Row<T>],
        input: &Input,
        is_mine: impl Fn(&Press) -> bool,
    ) -> Option<Chosen<T>> {
        let last = rows.len().checked_sub(1)?;
        self.focus = self.focus.min(last);
        let pointed = self
            .places
            .iter()
            .copied()
            .find(|(row, area, _)| *row <= last && area.contains(input.pointer));
        if let Some((row, ..)) = pointed {
            self.focus = if input.pointer_moved { row } else { self.focus };
            self.scroll(-input.wheel.round() as i32, last);
        }
        for press in input
            .presses
            .iter()
            .filter(|press| is_mine(press) || press.nav == Some(Nav::Click))
        {
            let row = &rows[self.focus];
            match (press.nav, pointed) {
                (Some(Nav::Up), _) => {
                    self.focus =
                        self.focus
                            .checked_sub(1)
                            .unwrap_or(if press.repeat { 0 } else { last })
                }
                (Some(Nav::Down), _) if self.focus < last => self.focus += 1,
                (Some(Nav::Down), _) if !press.repeat => self.focus = 0,
                (Some(Nav::Left), _) if row.steps => return Some(Chosen::Row(row.id, -1)),
                (Some(Nav::Right), _) if row.steps => return Some(Chosen::Row(row.id, 1)),
                (Some(Nav::Accept), _) => return Some(Chosen::Row(row.id, 1)),
                (Some(Nav::Back), _) => return Some(Chosen::Back),
                (Some(Nav::Click), Some((row, area, middle))) => {
                    self.focus = row;
                    let step = match &rows[row].tabs {
                        Some((labels, current)) => {
                            let across = (input.pointer.x - area.corner.x) / area.size.x;
                            (across * labels.len() as f32) as i32 - *current as i32
                        }
                        None if rows[row].steps && input.pointer.x < middle => -1,
                        None => 1,
                    };
                    return Some(Chosen::Row(rows[row].id, step));
                }
                (Some(Nav::Click), None) => {
                    let scroller = self
                        .scrollers
                        .iter()
                        .find(|(area, _)| area.contains(input.pointer));
                    self.scroll(
                        scroller.map_or(0, |(_, step)| step * self.places.len() as i32),
                        last,
                    );
                }
                _ => {}
            }
        }
        None
    }

    fn scroll(&mut self, rows: i32, last: usize) {
        if rows != 0 {
            let below_top = self.places.len().saturating_sub(1).min(last);
            self.top = self
                .top
                .saturating_add_signed(rows as isize)
                .min(last - below_top);
            self.focus = self.focus.clamp(self.top, self.top + below_top);
        }
    }

    /// Draws the rows in `area`; the focus is marked only while the menu is `active`.
    pub fn draw<T>(&mut self, canvas: &mut Canvas, mut area: Area, rows: &[Row<T>], active: bool) {
        self.places.clear();
        self.scrollers.clear();
        let height = (area.size.y / rows.len().max(1) as f32).clamp(LEAST_ROW_HEIGHT, ROW_HEIGHT);
        let scrolls = height * rows.len() as f32 > area.size.y + 0.5;
        let ends = scrolls.then(|| [area.cut_top(14.0), area.cut_bottom(14.0)]);
        let shown = if scrolls {
            ((area.size.y / height) as usize).max(1)
        } else {
            rows.len()
        };
        self.top = self
            .top
            .clamp((self.focus + 1).saturating_sub(shown.max(1)), self.focus)
            .min(rows.len() - shown);
        for (end, step, more) in ends.into_iter().flat_map(|[up, down]| {
            [
                (up, -1, self.top > 0),
                (down, 1, self.top + shown < rows.len()),
            ]
        }) {
            canvas.arrow(
                end.centre(),
                Vec2::Y * step as f32,
                6.0,
                theme::faded(theme::WHITE, if more { 1.0 } else { 0.15 }),
            );
            self.scrollers.push((canvas.to_pixels(end), step));
        }
        let first = area.cut_top(height);
        let place = |index: usize| Area {
            corner: first.corner + Vec2::Y * height * (index - self.top) as f32,
            ..first
        };
        for index in self.top..self.top + shown {
            canvas.rounded(place(index).inset(0.0, 1.5), ROUNDING, theme::ROW);
        }
        let is_marked =
            active && !rows.is_empty() && canvas.focus(place(self.focus).inset(0.0, 1.5), ROUNDING);
        for (index, row) in rows.iter().enumerate().skip(self.top).take(shown) {
            let place = place(index);
            let middle = draw_row(
                canvas,
                place.inset(0.0, 1.5),
                row,
                is_marked && index == self.focus,
            );
            self.places.push((
                index,
                canvas.to_pixels(place),
                canvas.to_pixels(middle).centre().x,
            ));
        }
    }
}

/// Returns where the row's value is.
fn draw_row<T>(canvas: &mut Canvas, place: Area, row: &Row<T>, focused: bool) -> Area {
    if let Some((labels, current)) = &row.tabs {
        for (index, area) in place.grid(labels.len(), 1, 0.0).into_iter().enumerate() {
            canvas.tab(area, &labels[index], index == *current, focused);
        }
        return place;
    }
    let (ink, dim) = theme::inks(focused);
    let size = (place.size.y * 0.6).min(19.0).round();
    let mut room = place.inset(10.0, 0.0);
    let Some(value) = &row.value else {
        canvas.text(room, &row.label, Type::bold(size, ink).centred());
        return room;
    };
    let label = Type::plain(size, dim);
    let label_width =
        (canvas.text_width(&row.label, label) + 8.0).clamp(room.size.x * 0.4, room.size.x * 0.56);
    canvas.text(room.cut_left(label_width), &row.label, label);
    if row.steps {
        canvas.arrow(room.cut_left(13.0).centre(), Vec2::NEG_X, 5.0, dim);
        canvas.arrow(room.cut_right(13.0).centre(), Vec2::X, 5.0, dim);
    }
    if let Some(colour) = row.swatch {
        let swatch = Area::around(
            room.centre(),
            Vec2::new(room.size.x.min(70.0) - 8.0, room.size.y * 0.56),
        );
        canvas.rounded(swatch.inset(-1.5, -1.5), 6.0, dim);
        canvas.rounded(swatch, 5.0, colour);
    }
    canvas.text(room, value, Type::bold(size, ink).centred());
    room
}

/// The choice `step` places on from `current`, going round. An unknown one gives the first.
pub fn stepped<T: Clone + PartialEq>(choices: &[T], current: &T, step: i32) -> T {
    let next = |index: usize| (index as i32 + step).rem_euclid(choices.len() as i32) as usize;
    let index = choices
        .iter()
        .position(|choice| choice == current)
        .map_or(0, next);
    choices.get(index).unwrap_or(current).clone()
}

/// The line under a menu that says how to choose and how to go back.
pub fn menu_hints(canvas: &mut Canvas, input: &Input) {
    menu_hints_for(canvas, input, None);
}

/// The same for one device, or else for the one last touched.
pub(crate) fn menu_hints_for(canvas: &mut Canvas, input: &Input, device: Option<Device>) {
    let hint = |nav, text| (Some(input.nav_glyph(nav, device)), text);
    canvas.hints_and_back(&[
        hint(Nav::Accept, say!("choose")),
        hint(Nav::Back, say!("go-back")),
    ]);
}
