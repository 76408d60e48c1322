//! Tables that come from somewhere else than a file, as a host's do.

use super::{RacketsTable, Tuning};
use crate::table::{Field, Limits, Node, Problems};
use crate::text::excerpt;

impl Tuning {
    /// These tables, but for those of play that `trees` has by name. Each is checked as a file is.
    pub fn with_tables(&self, trees: &[(String, Node)]) -> Result<Self, Problems> {
        let (mut tuning, mut problems) = (self.clone(), Problems::default());
        for (name, tree) in trees {
            tuning.replace(name, tree, &mut problems);
        }
        // A table that was refused would make the players seem wrong too.
        if let Some((_, last)) = trees.last().filter(|_| problems.is_empty()) {
            let roster = trees.iter().find(|(name, _)| name == "roster");
            let place = &roster.map_or(last, |(_, tree)| tree).place;
            for (name, pro) in tuning.roster.players.iter() {
                for (_, cause) in tuning.faults_of(pro) {
                    problems.add(place, format!("the player \"{}\": {cause}", excerpt(name)));
                }
            }
        }
        problems.or(Some(tuning))
    }

    fn replace(&mut self, name: &str, tree: &Node, problems: &mut Problems) -> Option<()> {
        fn read<T: Field>(name: &str, tree: &Node, problems: &mut Problems) -> Option<T> {
            T::read(tree, name, Limits::NONE, problems)
        }
        match name {
            "ball" => self.ball = read(name, tree, problems)?,
            "racket" => self.racket = read(name, tree, problems)?,
            "rackets" => self.rackets = RacketsTable::of_tree(tree, problems)?,
            "surfaces" => self.surfaces = read(name, tree, problems)?,
            "contact" => self.contact = read(name, tree, problems)?,
            "strokes" => self.strokes = read(name, tree, problems)?,
            "players" => self.players = read(name, tree, problems)?,
            "cpu" => self.cpu = read(name, tree, problems)?,
            "formats" => self.formats = read(name, tree, problems)?,
            "center" => self.center = read(name, tree, problems)?,
            "roster" => self.roster = read(name, tree, problems)?,
            _ => problems.add(&tree.place, "this is no table of play"),
        }
        Some(())
    }
}
