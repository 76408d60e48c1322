//! Points, and when they expire.

use serde::{Deserialize, Serialize};

use crate::Draw;
use crate::table::{Finals, RankingTable, Tier};

/// What one event gave one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Award {
    /// Counted from the start of the tour. Those that players bring with them are from before it.
    pub week: i32,
    pub points: u32,
}

/// The best few of `awards` together.
pub fn total(awards: &[Award], table: &RankingTable) -> u32 {
    let mut points: Vec<_> = awards.iter().map(|award| award.points).collect();
    points.sort_unstable();
    let best = points.into_iter().rev().take(table.counted as usize);
    best.fold(0, u32::saturating_add)
}

impl Award {
    /// Whether it is gone once `week` has been played.
    pub(crate) fn has_expired(&self, week: i32, table: &RankingTable) -> bool {
        week.saturating_sub(self.week) >= table.lasts as i32
    }
}

/// What a tier gives for ending `short` rounds from the title, in a week of this `worth`.
pub fn tier_points(tier: &Tier, short: usize, worth: f32) -> u32 {
    (tier.points.get(short).copied().unwrap_or(0) as f32 * worth).round() as u32
}

/// For an entry of a finished knockout.
pub fn knockout_points(draw: &Draw, entry: usize, tier: &Tier, worth: f32) -> u32 {
    let reached = (draw.path(entry).last()).map_or(0, |(last, _)| draw.fixtures()[*last].round);
    let short = draw.rounds() - reached - usize::from(draw.champion() == Some(entry));
    tier_points(tier, short, worth)
}

pub fn finals_points(draw: &Draw, entry: usize, finals: &Finals) -> u32 {
    draw.wins(entry) * finals.a_win + u32::from(draw.champion() == Some(entry)) * finals.the_title
}

/// What the player in `place`, from 0, of `players` has from before the first week.
pub fn carried(place: usize, players: usize, table: &RankingTable) -> Vec<Award> {
    let root = |count: usize| (count as f32).sqrt() - 1.0;
    let (best, last) = (table.carried.from, table.carried.to);
    let all = best * libm::powf(last / best, root(place + 1) / root(players));
    let count = table.counted.min(table.lasts);
    let award = |index: u32| Award {
        week: -1 - ((index * table.lasts / count + place as u32) % table.lasts) as i32,
        points: (all / count as f32).ceil() as u32,
    };
    (0..count).map(award).collect()
}
