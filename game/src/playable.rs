//! Whether a scene can be played in, and as it was built. The game refuses a scene with a fault, and
//! plays one with a warning. `check` and the editor's banner name both.

mod clearance;
mod courts;
mod cues;
pub(crate) mod geometry;
mod ignored;
mod lamps;
mod notes;
mod physics;
mod venue;

use std::path::Path;

use fyrox::core::pool::Handle;
use fyrox::engine::Engine;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::Vec3;
use sweetspot_sim::table::{Problem, Problems};
use sweetspot_sim::{Files, Tuning};

use crate::base::convert::affine;
use crate::center::{self, Survey};
use crate::court::NO_COURT;
use crate::court::obstacles::sizeless_colliders;
use crate::scene::{CENTER_SCENE, MATCH_SCENE, Validated, loading};
use crate::scripts::{Ball, Player, Umpire, find_courts};

/// In degrees. The cameras keep the world's up, and lose a court that is steeper.
const MOST_TILT: f32 = 30.0;

/// Loads a scene unless anything is wrong with it. Names from the tables are checked if `tuning` is given.
pub(crate) fn load(
    engine: &Engine,
    files: &Files,
    path: &Path,
    tuning: Option<&Tuning>,
) -> Result<(Scene, Validated), Problems> {
    let (scene, validated) = loading::validated_scene(engine, files, path)?;
    let mut problems = Problems::default();
    for fault in unfit_for_its_name(path, &scene.graph)
        .into_iter()
        .chain(scene_faults(&scene.graph, tuning))
    {
        problems.push(Problem::with_file(&files.resolve(path), fault));
    }
    problems.or(Some((scene, validated)))
}

/// What the game will ignore or play wrongly in the part of a scene at and below `root`, each with
/// what to do about it. Names from the tables are checked if `tuning` is given.
pub fn scene_warnings(
    scene: &Scene,
    root: Handle<Node>,
    files: &Files,
    tuning: Option<&Tuning>,
) -> Vec<String> {
    let (mut notes, courts) = (
        notes::Notes::new(&scene.graph, root),
        find_courts(&scene.graph),
    );
    courts::review(&mut notes, &courts, tuning);
    clearance::review(&mut notes, &courts);
    venue::review(&mut notes, &courts, files, tuning);
    cues::review(&mut notes);
    physics::review(&mut notes);
    lamps::review(&mut notes, scene, &courts);
    ignored::review(&mut notes, scene);
    notes.into_sentences()
}

/// Any other scene may be a prefab of scenery, but the game plays in these two, and in one that has a
/// court's parts.
fn unfit_for_its_name(path: &Path, graph: &Graph) -> Option<String> {
    let is = |scene: &str| path.file_name() == Path::new(scene).file_name();
    let courts = find_courts(graph);
    if is(CENTER_SCENE) {
        Survey::new(graph, &courts).err()
    } else {
        let is_part = |node: &Node| {
            node.has_script::<Player>() || node.has_script::<Ball>() || node.has_script::<Umpire>()
        };
        (courts.is_empty() && (is(MATCH_SCENE) || graph.linear_iter().any(is_part)))
            .then(|| NO_COURT.into())
    }
}

/// What is wrong with a scene's courts. Names from the tables are checked if `tuning` is given.
pub fn scene_faults(graph: &Graph, tuning: Option<&Tuning>) -> Vec<String> {
    let courts = find_courts(graph);
    let mut faults = Vec::new();
    for court in &courts {
        let rules = &court.rules;
        let names = tuning.into_iter().flat_map(|tuning| {
            [
                tuning.surfaces.find("surface", &rules.surface).err(),
                tuning.formats.formats.find("format", &rules.format).err(),
                tuning.cpu.levels.find("level", &rules.cpu_level).err(),
            ]
        });
        let names = names
            .flatten()
            .map(|cause| format!("cannot be played on: {cause}"));
        let own = court
            .parts
            .faults(if rules.doubles { 4 } else { 2 })
            .into_iter()
            .chain(names)
            .chain(placing_fault(&graph[court.node]))
            .chain((!rules.wind.is_finite()).then(|| "has a wind that is not a number".into()));
        faults.extend(own.map(|fault| format!("court \"{}\" {fault}", court.name)));
    }
    faults.extend(center::overlaps(&courts));
    faults.extend(sizeless_colliders(graph).map(|node| {
        format!(
            "collider \"{}\" has a size that is not a number",
            node.name()
        )
    }));
    if Survey::is_center(graph) && !courts.is_empty() {
        let survey = Survey::new(graph, &courts);
        faults.extend(survey.map_or_else(|fault| vec![fault], |survey| survey.faults(&courts)));
    }
    faults
}

fn placing_fault(court: &Node) -> Option<String> {
    let (scale, turn, _) = affine(&court.global_transform()).to_scale_rotation_translation();
    // Play keeps to the rules' sizes, so a scaled court's lines would not be where the calls are made.
    if !scale.abs_diff_eq(Vec3::ONE, 1e-3) {
        return Some("is scaled or mirrored; it and the nodes above it need a scale of 1".into());
    }
    ((turn * Vec3::Y).y < MOST_TILT.to_radians().cos())
        .then(|| format!("is tilted by more than {MOST_TILT}°; turn it only about y"))
}
