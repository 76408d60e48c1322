//! Everything drawn over the scene. It is drawn afresh each frame, on a [`Canvas`].

mod area;
mod atlas;
mod canvas;
mod clipboard;
mod confetti;
mod menu;
mod motion;
mod page;
mod picture;
mod player_card;
mod portrait;
mod shapes;
mod text;
pub(crate) mod theme;
mod tiles;
pub(crate) mod typeset;
mod typing;
pub(crate) mod widgets;

pub use area::Area;
pub use canvas::{Canvas, Written};
pub(crate) use canvas::{Kept, PAGE};
pub(crate) use confetti::confetti;
pub(crate) use menu::{Chosen, Menu, Row, menu_hints, menu_hints_for, stepped};
pub(crate) use picture::Picture;
pub(crate) use player_card::{PlayerCard, TRAITS, height_and_hand, short_name};
pub(crate) use tiles::{Caption, Tiles};
pub(crate) use typing::{Typed, Typing};

pub(crate) use text::{Align, Type};

pub use crate::language::capitalised;
