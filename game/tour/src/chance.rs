//! Drawing lots.

use sweetspot_sim::dice::Dice;

/// `items` must not be empty.
pub fn pick<'a, T>(items: &'a [T], dice: &mut Dice) -> &'a T {
    &items[(dice.seed() % items.len() as u64) as usize]
}

pub fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    for last in (1..items.len()).rev() {
        items.swap(last, (dice.seed() % (last as u64 + 1)) as usize);
    }
}
