//! What people wear on each other's screens.

use std::collections::BTreeMap;

use sweetspot_net::{Person, Who};

use crate::settings::{Colour, Outfit};

/// The first byte of a packed outfit.
const OUTFIT_VERSION: u8 = 2;

pub(super) type Outfits = BTreeMap<Who, Outfit>;

pub(super) fn pack(outfit: &Outfit) -> Vec<u8> {
    let colours = [outfit.top, outfit.shorts, outfit.shoes, outfit.skin].map(|colour| colour.0);
    let packed = (OUTFIT_VERSION, outfit.body, colours, outfit.features);
    postcard::to_stdvec(&packed).unwrap_or_default()
}

fn unpack(bytes: &[u8]) -> Option<Outfit> {
    let packed = bytes.strip_prefix(&[OUTFIT_VERSION])?;
    let (body, colours, features): (_, [[u8; 3]; 4], _) = postcard::from_bytes(packed).ok()?;
    let [top, shorts, shoes, skin] = colours.map(Colour);
    Some(Outfit {
        body,
        top,
        shorts,
        shoes,
        skin,
        features,
    })
}

/// Everyone's outfit, the same on every screen. Whoever is the very double of someone who came
/// earlier, as two new players are, gets another top and body.
pub(super) fn of(people: &[(Who, Person)]) -> Outfits {
    let mut outfits = Outfits::new();
    for (who, person) in people {
        let mut outfit = unpack(&person.outfit).unwrap_or(Outfit::for_person(who.index.into()));
        outfit.tell_from(&Vec::from_iter(outfits.values().copied()));
        outfits.insert(*who, outfit);
    }
    outfits
}

#[cfg(test)]
mod tests {
    use sweetspot_sim::looks::{Figure, Looks};

    use super::*;

    #[test]
    fn an_outfit_survives_the_wire_and_a_damaged_one_is_not_worn() {
        let outfit = Outfit::from(Looks::from_seed(5, Figure::Woman));
        let packed = pack(&outfit);
        assert!(packed.len() <= 64, "a host would drop it");
        assert_eq!(unpack(&packed), Some(outfit));
        assert!((0..packed.len()).all(|length| unpack(&packed[..length]).is_none()));
    }

    #[test]
    fn two_new_players_do_not_look_alike() {
        let newcomer = |screen| {
            let mut person = Person::named("Player 1");
            person.outfit = pack(&Outfit::for_person(0));
            (Who { screen, index: 0 }, person)
        };
        let worn: Vec<_> = of(&[newcomer(1), newcomer(2)]).into_values().collect();
        assert_eq!(worn[0], Outfit::for_person(0));
        assert!(worn[1].top != worn[0].top && worn[1].body != worn[0].body);
    }
}
