//! `roster.ron`: the cast.

use super::Tuning;
use crate::looks::Looks;
use crate::table::{Named, Problems, advice};
use crate::text::{clean_name, excerpt};
use crate::{Backhand, Files, Hand, Talent, Traits};

/// In characters.
const LONGEST_TITLE: usize = 24;
const LONGEST_ABOUT: usize = 120;

crate::table! {
    pub struct RosterTable {
        pub budget: f32 = 35.0..=70.0,
        pub roster_budget: f32 = 35.0..=70.0,
        pub players: Named<Pro>,
    }

    pub struct Pro {
        pub title: String,
        pub about: String,
        pub height: f32 = 1.55..=2.11,
        pub hand: Hand,
        pub backhand: Backhand,
        pub style: String,
        pub racket: String,
        pub ritual: String,
        pub traits: Traits,
        pub looks: Looks,
    }
}

impl Pro {
    pub fn talent(&self) -> Talent {
        Talent::new(self.height, self.backhand, self.traits)
    }
}

impl RosterTable {
    /// The player whom someone means by a name or a title, in any case, and their name.
    pub fn find(&self, wanted: &str) -> Result<(&str, &Pro), String> {
        let lowered = wanted.trim().to_lowercase();
        let is_it = |text: &str| text.to_lowercase() == lowered;
        let players = || self.players.iter();
        (players().find(|(name, _)| *name == wanted))
            .or_else(|| players().find(|(name, pro)| is_it(name) || is_it(&pro.title)))
            .ok_or_else(|| {
                let is_part = |pro: &Pro| pro.title.split(' ').any(is_it);
                let advice = match players().find(|(_, pro)| is_part(pro)) {
                    Some((name, _)) => format!("; did you mean \"{name}\"?"),
                    None => advice(wanted, self.players.names()),
                };
                format!("there is no player \"{}\"{advice}", excerpt(wanted))
            })
    }

    /// Puts each fault that `fault` finds in a player at the line of the field that it names.
    /// `files` are those that the table was loaded from.
    pub fn faults(
        &self,
        files: &Files,
        fault: impl Fn(&Pro) -> Vec<(&'static str, String)>,
    ) -> Problems {
        let (mut problems, mut tree) = (Problems::default(), None);
        for (name, pro) in self.players.iter() {
            for (field, cause) in fault(pro) {
                let tree = tree.get_or_insert_with(|| files.tree("roster", &mut problems));
                let Some(table) = tree else { continue };
                let node = table.nearest(&["players", name, field]);
                let name = excerpt(name);
                problems.add(&node.place, format!("the player \"{name}\": {cause}"));
            }
        }
        problems
    }
}

impl Tuning {
    /// What is wrong with a player that only the other tables show, by field.
    pub(super) fn faults_of(&self, pro: &Pro) -> Vec<(&'static str, String)> {
        let mut faults = Vec::new();
        let (total, budget) = (pro.traits.total(), self.roster.roster_budget);
        if !pro.traits.is_within(budget) {
            let cause = format!("`traits` add up to {total}, over the `roster_budget` of {budget}");
            faults.push(("traits", cause));
        }
        if self.cpu.styles.get(&pro.style).is_none() {
            let advice = advice(&pro.style, self.cpu.styles.names());
            let style = excerpt(&pro.style);
            faults.push(("style", format!("there is no style \"{style}\"{advice}")));
        }
        if self.rackets.rackets.get(&pro.racket).is_none() {
            let advice = advice(&pro.racket, self.rackets.rackets.names());
            let racket = excerpt(&pro.racket);
            faults.push(("racket", format!("there is no racket \"{racket}\"{advice}")));
        }
        let title = clean_name(&pro.title, LONGEST_TITLE);
        if title.is_empty() || title != pro.title {
            let cause = format!("`title` must be one line of 1 to {LONGEST_TITLE} characters");
            faults.push(("title", cause));
        }
        if pro.about.chars().count() > LONGEST_ABOUT {
            let cause = format!("`about` must be at most {LONGEST_ABOUT} characters");
            faults.push(("about", cause));
        }
        faults
    }
}

impl Traits {
    pub fn total(self) -> f32 {
        self.to_array().iter().sum()
    }

    /// Whether each is in its range, and all add up to `budget` at most.
    pub fn is_within(self, budget: f32) -> bool {
        let is_in_range = |value: &f32| (0.0..=10.0).contains(value);
        // Tenths do not add up exactly.
        self.to_array().iter().all(is_in_range) && self.total() <= budget + 1e-3
    }
}

impl Talent {
    /// Whether someone could be this tall, and train these traits on `budget`.
    pub fn is_within(&self, budget: f32) -> bool {
        Self::HEIGHTS.contains(&self.height) && self.traits.is_within(budget)
    }
}
