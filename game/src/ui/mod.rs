//! Everything drawn over the scene. It is drawn afresh each frame, on a [`Canvas`].

mod area;
mod canvas;
pub(crate) mod hud;
mod menu;
mod panels;
mod shapes;
mod text;
pub(crate) mod theme;
pub(crate) mod widgets;

pub use area::Area;
pub(crate) use canvas::Fonts;
pub use canvas::{Canvas, Written};
pub(crate) use menu::{Chosen, Menu, Row};
pub(crate) use panels::Panels;
pub(crate) use text::{Align, Type};

/// A name from a table, as a label: "all_court" gives "All court".
pub fn capitalised(name: &str) -> String {
    let mut letters = name
        .chars()
        .map(|letter| if letter == '_' { ' ' } else { letter });
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
