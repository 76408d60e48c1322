//! How a person's traits grow: from what they do and what they train, inside a budget.

use sweetspot_sim::{PointRecord, Stroke, Traits, Wing};

use crate::player::changed;
use crate::table::CareerTable;

/// What a match adds to each trait. Every match gives the same in all, so a long one is no better.
pub(crate) fn gains(history: &[PointRecord], seat: usize, table: &CareerTable) -> [f32; 7] {
    let mut uses = [0.0; 7];
    let [serve, returns, forehand, backhand, net, speed, stamina] = &mut uses;
    for point in history {
        let mut stood = None;
        for (index, hit) in point
            .hits
            .iter()
            .enumerate()
            .filter(|it| it.1.player == seat)
        {
            let is_return = index > 0 && point.hits[index - 1].stroke.is_serve();
            *match (hit.stroke, hit.wing) {
                _ if hit.stroke.is_serve() => &mut *serve,
                _ if is_return => &mut *returns,
                (Stroke::Volley | Stroke::HalfVolley | Stroke::Smash, _) => &mut *net,
                (_, Wing::Backhand) => &mut *backhand,
                _ => &mut *forehand,
            } += 1.0;
            let run = stood.replace(hit.feet).map(|from| hit.feet.distance(from));
            *speed += f32::from(run > Some(table.long_run));
        }
        *stamina += f32::from(point.shots >= table.long_rally);
    }
    let weights = table.practice.to_array();
    let weighed: [f32; 7] = std::array::from_fn(|index| uses[index] * weights[index]);
    let all = weighed.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weighed.map(|part| table.a_match * part / all)
}

/// Past the budget, all pay alike for what is gained, so what is used least falls. Traits that a
/// changed table has left over it are kept.
pub(crate) fn grown(traits: Traits, gains: [f32; 7], table: &CareerTable) -> Traits {
    brought_down(changed(traits, gains), table.budget.max(traits.total()))
}

/// With as much taken from each trait as it takes for them to add up to no more than `most`.
pub(crate) fn brought_down(mut traits: Traits, most: f32) -> Traits {
    // A trait that reaches 0 leaves the rest of its share to the others.
    for _ in 0..7 {
        let payers = traits.to_array().iter().filter(|it| **it > 0.0).count();
        let excess = (traits.total() - most).max(0.0);
        traits = changed(traits, [-excess / payers.max(1) as f32; 7]);
    }
    traits
}
