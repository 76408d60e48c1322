//! What `tour.ron` asks for and does not get. None of it stops a career, since a mod may have gone.

use sweetspot_sim::Files;
use sweetspot_sim::table::{Field, Limits, Node, Problems, Value, advice};
use sweetspot_sim::text::excerpt;

use crate::{Rules, TourTable};

/// A table before its values are read, for the place of each.
struct Unread(Node);

impl Field for Unread {
    fn read(node: &Node, _: &str, _: Limits, _: &mut Problems) -> Option<Self> {
        Some(Self(node.clone()))
    }
}

/// The values at the end of a path of fields, through every item of the lists on the way.
fn at<'a>(node: &'a Node, path: &[&str]) -> Vec<&'a Node> {
    match (&node.value, path) {
        (Value::List { items, .. }, _) => items.iter().flat_map(|it| at(it, path)).collect(),
        (Value::Fields(entries), [key, rest @ ..]) => {
            let entries = entries.iter().filter(|entry| entry.key == *key);
            entries.flat_map(|entry| at(&entry.node, rest)).collect()
        }
        _ => vec![node],
    }
}

impl Rules {
    /// `files` are those that the table was loaded from.
    pub fn warnings(&self, files: &Files) -> Problems {
        let mut found = Problems::default();
        let Some(Unread(table)) = files.table(TourTable::NAME, &mut found) else {
            return found;
        };
        let surfaces = Vec::from_iter(self.tuning.surfaces.names());
        let formats = Vec::from_iter(self.tuning.formats.formats.names());
        let venues = Vec::from_iter(self.sites.iter().map(|site| &*site.venue));
        let names: [(_, _, &[&str]); 6] = [
            ("surface", &surfaces, &["world", "specialities", "surface"]),
            ("surface", &surfaces, &["weeks", "surface"]),
            ("surface", &surfaces, &["finals", "surface"]),
            ("venue", &venues, &["weeks", "venues"]),
            ("venue", &venues, &["finals", "venue"]),
            ("format", &formats, &["career", "format"]),
        ];
        for (kind, known, path) in names {
            for node in at(&table, path) {
                if let Value::Text(name) = &node.value
                    && !known.contains(&name.as_str())
                {
                    let (name, advice) = (excerpt(name), advice(name, known.iter().copied()));
                    found.add(
                        &node.place,
                        format!("there is no {kind} \"{name}\"{advice}"),
                    );
                }
            }
        }
        for (tier, node) in self.table.tiers.iter().zip(at(&table, &["tiers"])) {
            let (given, places) = (tier.points.len(), tier.draw.next_power_of_two().ilog2() + 1);
            if given != places as usize {
                let message = format!(
                    "a draw of {} has {places} places to finish in, and `points` has {given}",
                    tier.draw
                );
                found.add(&node.place, message);
            }
        }
        found
    }
}
