//! Choosing by cards: a page with a card for each question, and a screen with one for each answer.

mod answer;
mod chooser;
pub(super) mod diagram;
mod layout;
mod pictures;
mod sketch;
mod symbols;

pub(super) use answer::Answer;
pub(super) use chooser::{Chooser, Size, draw_tick};
pub(super) use layout::Layout;
pub(super) use pictures::Pictures;
pub(super) use sketch::Sketch;
