//! Tops that can be told from the ground, and from the other side's.

use sweetspot_sim::score::team_of;

use super::Entrant;
use crate::base::Colour;
use crate::settings::Outfit;

/// The least [`difference`] from the ground, and from an opponent's top.
const FROM_GROUND: f32 = 105.0;
const FROM_OPPONENT: f32 = 170.0;

/// From 0 to 765, roughly as the eye sees it (the "redmean" measure).
fn difference(a: Colour, b: Colour) -> f32 {
    let [red, green, blue] =
        [0, 1, 2].map(|part| (f32::from(a.0[part]) - f32::from(b.0[part])).powi(2));
    let redness = (f32::from(a.0[0]) + f32::from(b.0[0])) / 510.0;
    ((2.0 + redness) * red + 4.0 * green + (3.0 - redness) * blue).sqrt()
}

/// Anyone whose top would be lost changes into another colour: one that they already wear, if that
/// will do. People choose before CPUs.
pub(crate) fn change_clashing_tops(entrants: &mut [Entrant], ground: &[Colour]) {
    let mut order = Vec::from_iter(0..entrants.len());
    order.sort_by_key(|seat| !entrants[*seat].seat.is_person());
    for (place, &seat) in order.iter().enumerate() {
        let rivals = order[..place]
            .iter()
            .filter(|it| team_of(**it) != team_of(seat));
        let rivals = rivals.map(|rival| (entrants[*rival].outfit.top, FROM_OPPONENT));
        let others = Vec::from_iter(rivals.chain(ground.iter().map(|it| (*it, FROM_GROUND))));
        let stands_out =
            |top: &Colour| (others.iter()).all(|(other, least)| difference(*top, *other) >= *least);
        let outfit = &mut entrants[seat].outfit;
        let trim = outfit.features.map(|features| features.trim);
        let own = [Some(outfit.top), trim, Some(outfit.shorts)]
            .into_iter()
            .flatten();
        outfit.top = own
            .chain(Outfit::CLOTH)
            .find(stands_out)
            .unwrap_or(outfit.top);
    }
}

#[cfg(test)]
mod tests {
    use sweetspot_sim::{Seat, Tuning};

    use super::*;

    const GROUNDS: [[u32; 2]; 3] = [
        [0x2c66b8, 0x4c946c],
        [0xc4683e, 0xc0653d],
        [0x5c9c3e, 0x55953c],
    ];

    fn entrant(seat: Seat, outfit: Outfit) -> Entrant {
        Entrant {
            seat,
            outfit,
            person: None,
        }
    }

    #[test]
    fn any_two_of_the_roster_stand_out_from_each_ground_and_from_each_other() {
        let tuning = Tuning::shipped().unwrap();
        let pros = tuning.roster.players.iter();
        let outfits = Vec::from_iter(pros.map(|(_, pro)| Outfit::from(pro.looks)));
        let (mut changed, mut all) = (0, 0);
        for ground in GROUNDS.map(|ground| ground.map(Colour::hex)) {
            for pair in outfits
                .iter()
                .flat_map(|a| outfits.iter().map(move |b| [*a, *b]))
            {
                let mut entrants =
                    pair.map(|outfit| entrant(Seat::cpu("easy", "allcourt"), outfit));
                change_clashing_tops(&mut entrants, &ground);
                let tops = entrants.map(|entrant| entrant.outfit.top);
                assert!(difference(tops[0], tops[1]) >= FROM_OPPONENT);
                assert!(
                    tops.iter()
                        .all(|top| ground.iter().all(|it| difference(*top, *it) >= FROM_GROUND))
                );
                (changed, all) = (changed + usize::from(tops[1] != pair[1].top), all + 1);
            }
        }
        assert!(changed > 0 && 3 * changed < all, "{changed} of {all}");
    }

    #[test]
    fn a_cpu_changes_for_a_person_even_from_the_first_seat() {
        let red = Outfit::for_person(0);
        let mut entrants = [Seat::cpu("easy", "allcourt"), Seat::person("Player 1")]
            .map(|seat| entrant(seat, red));
        change_clashing_tops(&mut entrants, &GROUNDS[0].map(Colour::hex));
        assert_eq!(
            entrants.map(|entrant| entrant.outfit.top),
            [red.shorts, red.top]
        );
    }
}
