//! Values that are allowed, but that do not do what whoever wrote them would expect.

use sweetspot_sim::Files;
use sweetspot_sim::court::{HALF_LENGTH, SINGLES_HALF_WIDTH};
use sweetspot_sim::table::Problems;

use crate::PartyTable;

impl PartyTable {
    /// What `check` warns of. `files` are those that this was loaded from.
    pub fn warnings(&self, files: &Files) -> Problems {
        let mut found = Problems::default();
        for (index, (name, game)) in self.games.iter().enumerate() {
            let mut earlier = self.games.iter().take(index);
            if let Some((other, _)) = earlier.find(|(_, other)| other.title == game.title) {
                let cause = format!(
                    "\"{name}\" is shown as \"{}\", and so is \"{other}\"; give each its own",
                    game.title
                );
                Self::blame(files, [name, "title"], cause, &mut found);
            }
            for [right, deep] in game.rings.iter().flat_map(|ring| &ring.places) {
                if right.abs() > SINGLES_HALF_WIDTH || !(0.0..=HALF_LENGTH).contains(deep) {
                    let cause = format!(
                        "the place ({right}, {deep}) of \"{name}\" is outside the court, which \
                         reaches {SINGLES_HALF_WIDTH} m to each side and from 0 to {HALF_LENGTH} m \
                         deep; only a ball that is in counts"
                    );
                    Self::blame(files, [name, "rings"], cause, &mut found);
                }
            }
        }
        found
    }
}
