//! The screens on which people choose whom they play as and against, and make their own player.

mod editing;
mod maker;
mod picker;

pub(crate) use maker::Maker;
pub(crate) use picker::Picker;

use sweetspot_sim::Seat;

use crate::runtime::Runtime;
use crate::ui::{PlayerCard, theme};

/// The card of a person's own player.
fn own_card(person: usize, seat: &Seat, runtime: &Runtime) -> PlayerCard {
    let mut card = PlayerCard::of(seat, &runtime.tuning);
    let outfit = runtime.outfit(person, seat);
    card.colour = theme::on_panel(outfit.top);
    card.figure = runtime.wardrobe.features_of(&outfit).figure;
    card
}
