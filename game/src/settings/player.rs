//! A person's own player: all of them that is not in their outfit or their hand.

use sweetspot_sim::text::excerpt;
use sweetspot_sim::{Backhand, Talent, Traits, Tuning, table};

use super::Settings;
use crate::language::say;

table! {
    pub struct OwnPlayer {
        pub height: f32 = 1.55..=2.11,
        pub backhand: Backhand,
        /// A ritual of `swings.ron`, or nothing.
        pub ritual: String,
        pub traits: Traits,
    }
}

/// A profile that was saved before there were traits plays as it did.
impl Default for OwnPlayer {
    fn default() -> Self {
        let standard = Talent::default();
        Self {
            height: standard.height,
            backhand: standard.backhand,
            ritual: String::new(),
            traits: standard.traits,
        }
    }
}

impl OwnPlayer {
    /// Traits that add up to more than `budget` are all scaled down to it.
    pub fn talent(&self, budget: f32) -> Talent {
        let share = (budget / self.traits.total().max(1.0)).min(1.0);
        let traits = Traits::from_array(self.traits.to_array().map(|value| value * share));
        Talent::new(self.height, self.backhand, traits)
    }
}

impl Settings {
    /// What the profiles ask for that these tables and rituals do not allow, and what happens instead.
    pub(crate) fn faults_of_players<'a>(
        &self,
        tuning: &Tuning,
        rituals: impl Iterator<Item = &'a str>,
    ) -> Vec<String> {
        let (rituals, budget) = (Vec::from_iter(rituals), tuning.roster.budget);
        let mut faults = Vec::new();
        for (person, profile) in self.players.iter().enumerate() {
            let (name, player) = (profile.shown_name(person), &profile.player);
            if !player.traits.is_within(budget) {
                let total = player.traits.total();
                let [total, budget] = [total, budget].map(|sum| sum.to_string());
                faults.push(say!(
                    "notice-traits",
                    name = &name,
                    total = total,
                    budget = budget
                ));
            }
            if !player.ritual.is_empty() && !rituals.contains(&player.ritual.as_str()) {
                let ritual = excerpt(&player.ritual);
                faults.push(say!("notice-no-ritual", ritual = ritual, name = &name));
            }
            if !profile.plays_as.is_empty() && tuning.roster.find(&profile.plays_as).is_err() {
                let pro = excerpt(&profile.plays_as);
                faults.push(say!("notice-no-player", player = pro, name = &name));
            }
        }
        faults
    }
}
