//! Keeps each player of the roster in one place in a hosted center.

use sweetspot_sim::dice::Dice;
use sweetspot_sim::tuning::Pro;
use sweetspot_sim::{Control, Seat, Tuning};

/// Fills the CPU seats of one match.
pub(super) struct Understudies {
    /// By their names in the roster.
    busy: Vec<String>,
    dice: Dice,
}

impl Understudies {
    pub fn new(busy: Vec<String>, seed: u64) -> Self {
        let dice = Dice::new(seed, 205);
        Self { busy, dice }
    }

    /// `wanted` if they are free. Otherwise someone who is, as like them in hand and style as can
    /// be, or a nameless CPU once the whole roster is busy.
    pub fn cast(&mut self, wanted: &Seat, keeps_style: bool, tuning: &Tuning) -> Seat {
        let seat = match &wanted.control {
            Control::Cpu { level, style } if self.is_busy(&wanted.player) => {
                let unlike = |pro: &Pro| (pro.hand != wanted.hand, pro.style != *style);
                let mut free = Vec::from_iter(tuning.roster.players.iter());
                free.retain(|(name, _)| !self.is_busy(name));
                free.sort_by_cached_key(|(_, pro)| (unlike(pro), self.dice.seed()));
                let nameless = Seat::cpu(level, style);
                let pro = |(name, _): &(&str, _)| nameless.clone().as_pro(name, tuning).ok();
                let mut seat = free.iter().find_map(pro).unwrap_or(nameless);
                if keeps_style {
                    seat.control = wanted.control.clone();
                }
                seat
            }
            _ => wanted.clone(),
        };
        self.busy.push(seat.player.clone());
        seat
    }

    fn is_busy(&self, player: &str) -> bool {
        !player.is_empty() && self.busy.iter().any(|other| other == player)
    }
}
