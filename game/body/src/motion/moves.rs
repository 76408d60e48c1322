//! Everything that athletes know how to do: the table, the gaits, and any stroke clips.

use super::casting;
use super::gait::Cycle;
use crate::model::Clips;
use crate::table::{SwingTable, stroke_paths};
use std::path::Path;
use sweetspot_sim::table::{Problem, Problems, advice};
use sweetspot_sim::{Files, Stroke};

const BUILT_IN_CLIPS: &str = "data/models/athlete_clips.glb";

/// Shared by every athlete, whatever their body.
#[derive(Clone, Debug)]
pub struct Moves {
    pub(crate) table: SwingTable,
    pub(crate) cycles: Vec<Cycle>,
    /// Files of clips, the preferred first.
    pub(crate) libraries: Vec<Clips>,
    /// The gaits that an outside file supplies, each with its clip's name.
    pub(crate) borrowed: Vec<(String, String)>,
}

impl Moves {
    /// The clips of `outside` stand in for the game's own wherever it has one for the purpose.
    /// A file that has none for any purpose is refused.
    pub fn load(files: &Files, outside: Option<&Path>) -> Result<Self, Problems> {
        let table = SwingTable::load(files)?;
        let built_in = files.resolve(BUILT_IN_CLIPS);
        let paths: Vec<&Path> = outside.into_iter().chain([built_in.as_path()]).collect();
        let mut libraries: Vec<Clips> =
            (paths.iter().map(|path| Clips::load(path))).collect::<Result<_, _>>()?;
        let own = &libraries[libraries.len() - 1];
        let roles: Vec<&str> =
            (table.gaits.names().chain(own.names()).chain(own.roles())).collect();
        for (path, clips) in paths.iter().zip(&libraries) {
            check_notes(clips, &roles)
                .map_err(|cause| Problem::with_file(&path.with_extension("ron"), cause))?;
        }
        if let (Some(path), [theirs, own]) = (outside, &mut libraries[..]) {
            casting::ensure_used(theirs, own, &table, path)
                .map_err(|cause| Problem::with_file(path, cause))?;
        }
        let (mut cycles, mut borrowed) = (Vec::new(), Vec::new());
        for (name, spec) in table.gaits.iter() {
            let mut offers = libraries.iter().enumerate();
            let found = offers
                .find_map(|(rank, clips)| Some((rank, clips, clips.for_role(name, &spec.clips)?)));
            let Some((rank, clips, clip)) = found else {
                let cause = format!(
                    "the gait \"{name}\" needs a clip called {}",
                    spec.clips.join(" or ")
                );
                return Err(Problem::with_file(&built_in, cause).into());
            };
            cycles.push(Cycle::measure(spec, clip, &clips.rig));
            if rank + 1 < libraries.len() {
                borrowed.push((name.to_owned(), clip.name.clone()));
            }
        }
        Ok(Self {
            table,
            cycles,
            libraries,
            borrowed,
        })
    }

    /// The names of what a player may do before a serve.
    pub fn rituals(&self) -> impl Iterator<Item = &str> {
        self.table.rituals.names()
    }

    /// A clip to play whole: `idle`, `sit`, `cheer`, `groan`, `sit_cheer` and `sit_groan` are built in.
    pub fn clip(&self, name: &str) -> Option<&crate::Clip> {
        self.libraries
            .iter()
            .find_map(|clips| clips.for_role(name, &[name.to_owned()]))
    }
}

/// A clip that is given a job which does not exist would never play.
fn check_notes(clips: &Clips, roles: &[&str]) -> Result<(), String> {
    let among = |kind: &str, name: &str, known: &[&str]| {
        if known.contains(&name) {
            return Ok(());
        }
        let advice = advice(name, known.iter().copied());
        Err(format!("there is no {kind} \"{name}\"{advice}"))
    };
    let strokes = stroke_paths(|stroke| stroke != Stroke::Ready);
    let strokes: Vec<&str> = strokes.iter().map(String::as_str).collect();
    for (note, _) in clips.strokes() {
        among("stroke", &note.stroke, &strokes)?;
    }
    (clips.roles()).try_for_each(|role| among("gait or spectator's clip", role, roles))
}
