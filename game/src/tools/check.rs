//! Finds what is wrong with tables, scenes and mod folders, without playing.

use std::path::{Path, PathBuf};

use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::Vec3;
use sweetspot_sim::table::{Problem, Problems, nearest};
use sweetspot_sim::{Files, Tuning};

use crate::athlete::Wardrobe;
use crate::audio::Audio;
use crate::base::convert::affine;
use crate::center::{self, Survey};
use crate::court::NO_COURT;
use crate::look::{Look, Quality, TimeOfDay};
use crate::scene::{CENTER_SCENE, MATCH_SCENE, loading};
use crate::scripts::find_courts;
use crate::settings::Settings;

/// Checks each of `paths`: a table, a settings file, a scene or a mod folder. With none, it checks
/// all of `files`.
pub fn check(files: &Files, paths: &[PathBuf]) -> Problems {
    let mut problems = Problems::default();
    if paths.is_empty() {
        whole(files, &mut problems);
    }
    for path in paths {
        if let Err(found) = one(files, path, &mut problems) {
            problems.append(found);
        }
    }
    problems
}

fn one(files: &Files, path: &Path, problems: &mut Problems) -> Result<(), Problems> {
    let found = path
        .metadata()
        .map_err(|error| Problem::with_file(path, format!("cannot be read: {error}")))?;
    let absolute = std::path::absolute(path).unwrap_or(path.into());
    let extension = path
        .extension()
        .map(|extension| extension.to_ascii_lowercase());
    match extension.as_ref().and_then(|extension| extension.to_str()) {
        _ if found.is_dir() && is_root(&absolute) => whole(&Files::at(absolute), problems),
        _ if found.is_dir() && absolute.ends_with("tuning") => {
            let tables = files_in(path, "ron");
            problems.append(check(files, &tables));
        }
        _ if found.is_dir() && absolute.ends_with("scenes") => {
            scenes(files, &files_in(&absolute, "rgs"), problems)
        }
        _ if found.is_dir() => whole(&files.clone().with_mod(path)?, problems),
        Some("ron") if path.file_stem().is_some_and(|stem| stem == "settings") => {
            drop(Settings::read_file(path)?)
        }
        Some("ron") => tables(
            &files.clone().with_table(&table_name(files, path)?, path),
            problems,
        ),
        Some("rgs") => scenes(files, &[absolute], problems),
        _ => {
            return Err(Problem::with_file(
                path,
                "is not a table (.ron), a scene (.rgs) or a mod folder",
            )
            .into());
        }
    }
    Ok(())
}

fn whole(files: &Files, problems: &mut Problems) {
    tables(files, problems);
    if let Ok(wardrobe) = Wardrobe::new(files, None) {
        problems.append(wardrobe.check_bodies());
    }
    let mut scene_files = files_in(&files.root().join("scenes"), "rgs");
    if let Some(folder) = files.mod_folder() {
        problems.append(unread_tables(files));
        scene_files.extend(files_in(&folder.join("scenes"), "rgs"));
    }
    let mut names: Vec<_> = scene_files
        .iter()
        .filter_map(|path| Some(Path::new("scenes").join(path.file_name()?)))
        .collect();
    names.sort();
    names.dedup();
    scenes(files, &names, problems);
}

/// The mod's tables that the game would pass over, for their names or for where they are.
pub fn unread_tables(files: &Files) -> Problems {
    let mut problems = Problems::default();
    let Some(folder) = files.mod_folder() else {
        return problems;
    };
    for table in files_in(&folder.join("tuning"), "ron") {
        if let Err(problem) = table_name(files, &table) {
            problems.push(problem);
        }
    }
    for place in [folder.to_owned(), folder.join("data/tuning")] {
        for stray in files_in(&place, "ron") {
            let home = folder.join("tuning");
            let message = format!("is not read; this mod's tables go in {}", home.display());
            problems.push(Problem::with_file(&stray, message));
        }
    }
    problems
}

/// Whether a folder is a whole copy of the game's files, and not a mod that is laid out like one.
fn is_root(folder: &Path) -> bool {
    let parts = ["data/tuning", "data/models", "scenes"];
    parts.iter().all(|part| folder.join(part).is_dir())
}

fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    // Hidden files are editors' locks and the Mac's resource forks.
    let shown = |path: &PathBuf| {
        !path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .starts_with('.')
    };
    let mut paths: Vec<_> = entries
        .filter(shown)
        .filter(|path| {
            path.extension()
                .is_some_and(|own| own.eq_ignore_ascii_case(extension))
        })
        .collect();
    paths.sort();
    paths
}

/// Which of the game's tables a file is, by its name.
fn table_name(files: &Files, path: &Path) -> Result<String, Problem> {
    let stem = |path: &Path| {
        path.file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    let known: Vec<_> = files_in(&files.root().join("data/tuning"), "ron")
        .iter()
        .map(|table| stem(table))
        .collect();
    let name = stem(path);
    if known.contains(&name) {
        return Ok(name);
    }
    let offer = nearest(&name, known.iter().map(String::as_str)).unwrap_or_default();
    Err(Problem::with_file(
        path,
        format!("the game has no table of this name; did you mean {offer}.ron?"),
    ))
}

/// Loads every table as the game does.
fn tables(files: &Files, problems: &mut Problems) {
    let loaded = [
        Tuning::load(files).err(),
        Look::new(files, Quality::Low, TimeOfDay::Day).err(),
        Audio::new(files, TimeOfDay::Day).err(),
        Wardrobe::new(files, None).err(),
        crate::softbody::check(files).err().map(Into::into),
    ];
    loaded
        .into_iter()
        .flatten()
        .for_each(|found| problems.append(found));
}

fn scenes(files: &Files, paths: &[PathBuf], problems: &mut Problems) {
    let tuning = Tuning::load(files).ok();
    let mut reusable = None;
    for path in paths {
        let fresh = || loading::engine(files, Default::default());
        let engine = match reusable.take().map_or_else(fresh, Ok) {
            Ok(engine) => engine,
            Err(failure) => return problems.push(Problem::with_file(files.root(), failure.0)),
        };
        match loading::scene(&engine, files, path) {
            Err(problem) => problems.push(problem),
            Ok(scene) => {
                let unfit = unfit_for_its_name(path, &scene.graph);
                for fault in unfit
                    .into_iter()
                    .chain(scene_faults(&scene.graph, tuning.as_ref()))
                {
                    problems.push(Problem::with_file(&files.resolve(path), fault));
                }
                reusable = Some(engine);
            }
        }
    }
}

/// Any other scene may be a prefab of scenery, but the game plays in these two.
fn unfit_for_its_name(path: &Path, graph: &Graph) -> Option<String> {
    let is = |scene: &str| path.file_name() == Path::new(scene).file_name();
    let courts = find_courts(graph);
    if is(CENTER_SCENE) {
        Survey::new(graph, &courts).err()
    } else {
        (is(MATCH_SCENE) && courts.is_empty()).then(|| NO_COURT.into())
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
            .chain(scale_fault(&graph[court.node]));
        faults.extend(own.map(|fault| format!("court \"{}\" {fault}", court.name)));
    }
    faults.extend(center::overlaps(&courts));
    if Survey::is_center(graph) && !courts.is_empty() {
        let survey = Survey::new(graph, &courts);
        faults.extend(survey.map_or_else(|fault| vec![fault], |survey| survey.faults(&courts)));
    }
    faults
}

/// Play keeps to the rules' sizes, so a scaled court's lines would not be where the calls are made.
fn scale_fault(court: &Node) -> Option<String> {
    let (scale, ..) = affine(&court.global_transform()).to_scale_rotation_translation();
    let fault = "is scaled or mirrored; it and the nodes above it need a scale of 1";
    (!scale.abs_diff_eq(Vec3::ONE, 1e-3)).then(|| fault.into())
}
