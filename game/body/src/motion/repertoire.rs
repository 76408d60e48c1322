//! The paths of the table and of stroke clips, fitted to one body when first needed.

use super::moves::Moves;
use super::path::{Fitted, Path};
use super::posture::Placed;
use crate::rig::Rig;
use crate::table::{CharacterSpec, RitualSpec, own_path_name};
use std::collections::HashMap;
use std::sync::Arc;
use sweetspot_sim::{Backhand, Stroke, Wing};

#[derive(Clone, Debug)]
pub struct Repertoire {
    pub rig: Rig,
    pub moves: Arc<Moves>,
    pub backhand: Backhand,
    /// A name that the table lacks is no ritual.
    pub ritual: String,
    /// Whether they are too far off for the last centimetres of an arm's place to show.
    pub is_rough: bool,
    poses: Fitted,
    paths: HashMap<String, Arc<Path>>,
    /// The clips that stand in for a path, each with the height at which it hits.
    stand_ins: HashMap<String, Vec<(f32, Arc<Path>)>>,
}

impl Repertoire {
    pub fn new(rig: Rig, moves: Arc<Moves>) -> Self {
        Self {
            rig,
            moves,
            backhand: Backhand::default(),
            ritual: String::new(),
            is_rough: false,
            poses: HashMap::new(),
            paths: HashMap::new(),
            stand_ins: HashMap::new(),
        }
    }

    pub fn take_up(&mut self, moves: Arc<Moves>) {
        self.moves = moves;
        self.poses.clear();
        self.paths.clear();
        self.stand_ins.clear();
    }

    pub fn ritual(&self) -> Option<&RitualSpec> {
        self.moves.table.rituals.get(&self.ritual)
    }

    /// The last that names their ritual, so that a mod's comes before the game's own; or else the first.
    pub fn character(&self) -> &CharacterSpec {
        let characters = &self.moves.table.characters;
        let own =
            (characters.iter()).filter(|(_, one)| one.rituals.iter().any(|it| **it == self.ritual));
        own.last().unwrap_or(characters.first()).1
    }

    pub fn path(&mut self, name: &str) -> Arc<Path> {
        if let Some(path) = self.paths.get(name) {
            return path.clone();
        }
        let table = &self.moves.table;
        let path = Arc::new(Path::from_table(
            &self.rig,
            table,
            table.paths.get_or_first(name),
            &mut self.poses,
        ));
        self.paths.insert(name.to_owned(), path.clone());
        path
    }

    /// The stroke clip that hits nearest this height, or else the table's path.
    pub fn stroke(&mut self, stroke: Stroke, wing: Wing, height: Option<f32>) -> Arc<Path> {
        let name = own_path_name(stroke, wing, self.backhand);
        let own = self.path(&name);
        let (rig, libraries) = (&self.rig, &self.moves.libraries);
        let stand_ins = self.stand_ins.entry(name).or_insert_with_key(|name| {
            let clips = libraries
                .iter()
                .flat_map(|clips| clips.strokes())
                .filter(|(note, _)| note.stroke == *name);
            let fitted = clips.map(|(note, clip)| {
                let path = Path::from_clip(rig, clip, [note.hold, note.hit], &own);
                (
                    note.contact
                        .unwrap_or_else(|| Placed::new(rig, &path.at(0.0)).strings)
                        .y,
                    Arc::new(path),
                )
            });
            fitted.collect()
        });
        let off = |clip: &&(f32, Arc<Path>)| (clip.0 - height.unwrap_or(1.0)).abs();
        stand_ins
            .iter()
            .min_by(|a, b| off(a).total_cmp(&off(b)))
            .map_or(own, |clip| clip.1.clone())
    }
}
