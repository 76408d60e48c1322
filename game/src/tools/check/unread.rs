//! The files of the mods that the game would pass over, each with the reason.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use sweetspot_body::BODY_EXTENSIONS;
use sweetspot_sim::Files;
use sweetspot_sim::listing::Listing;
use sweetspot_sim::table::{Problem, Problems, suggestion};

use crate::audio::playable_sounds;
use crate::base::resources::{Ids, path_in_game};
use crate::language::WHERE_THEY_GO;

pub(super) const MENU_PICTURES: &str = "data/textures/menu";

/// The mods' tables that the game would pass over, for their names or for where they are.
pub fn unread_tables(files: &Files) -> Problems {
    let mut problems = Problems::default();
    for folder in files.mod_folders() {
        let home = folder.join("tuning");
        for table in files_in(&home, "ron") {
            if let Err(problem) = table_name(files, &table) {
                problems.push(problem);
            }
        }
        for place in [folder.to_owned(), folder.join("data/tuning")] {
            for stray in files_in(&place, "ron") {
                let message = format!("is not read; this mod's tables go in {}", home.display());
                problems.push(Problem::with_file(&stray, message));
            }
        }
    }
    problems
}

/// The other files of the mods that are named after a table and are not read as it.
pub fn misnamed_tables(files: &Files) -> Problems {
    let (mut found, named) = (Problems::default(), unread_tables(files));
    let (known, read) = (table_names(files), real_paths(tables(files)));
    for folder in files.mod_folders() {
        for file in Listing::of(folder).files {
            let name = stem(&file).to_lowercase();
            let is_text = matches!(extension(&file).as_str(), "" | "ron" | "txt");
            let is_side_file = BODY_EXTENSIONS
                .iter()
                .any(|extension| file.with_extension(extension).exists());
            if is_text
                && !is_side_file
                && known.contains(&name)
                && !read.contains(&real_path(&file))
                && !names(&named, &file)
            {
                let home = folder.join(format!("tuning/{name}.ron"));
                found.push(Problem::with_file(
                    &file,
                    format!("is not read; this table must be {}", home.display()),
                ));
            }
        }
    }
    found
}

/// Every file of the mods that is no table, is not among those `read`, and has no problem of its own.
pub(super) fn others(files: &Files, read: &BTreeSet<PathBuf>, problems: &Problems) -> Problems {
    let (ids, mut warnings) = (Ids::of(files), misnamed_tables(files));
    for table in table_names(files) {
        warnings.append(files.overruled_fields(&table));
    }
    for (meta, owner) in &ids.repeated {
        let cause = format!(
            "is not read: it has the id of {}, which scenes get instead; delete it, and the editor makes a new one",
            owner.display()
        );
        warnings.push(Problem::with_file(meta, cause));
    }
    let tables = real_paths(tables(files));
    let read = real_paths(read.iter().cloned());
    for folder in files.mod_folders() {
        let listing = Listing::of(folder);
        warnings.append(listing.problems);
        warnings.append(misnamed_scenes(files, folder));
        for file in &listing.files {
            // What the engine keeps beside a file goes with it.
            let is_companion = matches!(extension(file).as_str(), "meta" | "options")
                && file.with_extension("").exists();
            if is_companion
                || tables.contains(&real_path(file))
                || names(problems, file)
                || names(&warnings, file)
            {
                continue;
            }
            let (is_read, cover) = (read.contains(&real_path(file)), cover(files, file, folder));
            let cause = match cover.as_deref().map(Path::display) {
                Some(cover) if is_read || ids.namesakes.contains(file) => format!(
                    "has the name of {cover}, which lies over it; only the scenes and models that were made with this one get it. Rename one, with its .meta file"
                ),
                _ if is_read => continue,
                Some(cover) => format!(
                    "is not read: {cover} lies over it; rename one of them, or put last the mod that should count"
                ),
                None => {
                    let cause = reason(file.strip_prefix(folder).unwrap_or(file), files);
                    match problems.is_empty() {
                        true => format!("is not read: {cause}"),
                        false => "is not read, unless a file with a problem uses it".into(),
                    }
                }
            };
            warnings.push(Problem::with_file(file, cause));
        }
    }
    warnings
}

/// A later mod's file of the same name as `file`, which is from the mod in `folder`.
fn cover(files: &Files, file: &Path, folder: &Path) -> Option<PathBuf> {
    let top = files.modded(path_in_game(file, folder));
    top.filter(|top| top != file)
}

/// A scene of any name can be played with `--scene`, but these were surely meant to replace one.
fn misnamed_scenes(files: &Files, folder: &Path) -> Problems {
    let letters = |path: &Path| {
        stem(path)
            .to_lowercase()
            .replace(|sign: char| !sign.is_alphabetic(), "")
    };
    let (own, mut found) = (
        files_in(&files.root().join("scenes"), "rgs"),
        Problems::default(),
    );
    for scene in files_in(&folder.join("scenes"), "rgs") {
        let meant = own
            .iter()
            .find(|own| letters(own) == letters(&scene))
            .and_then(|own| own.file_name());
        if let Some(meant) = meant.filter(|meant| !scene.with_file_name(meant).exists()) {
            let cause = format!(
                "is played only with --scene; to replace the game's own, call it {}",
                meant.display()
            );
            found.push(Problem::with_file(&scene, cause));
        }
    }
    found
}

/// The files of a folder that holds one kind, which are not of that kind.
pub(super) fn strays(folder: &Path, kind: &str) -> Problems {
    let mut listing = Listing::of(folder);
    for file in &listing.files {
        if extension(file) != "meta"
            && (file.extension() != Some(kind.as_ref()) || file.parent() != Some(folder))
        {
            let cause = format!("is not checked: only the .{kind} files of this folder itself are");
            listing.problems.push(Problem::with_file(file, cause));
        }
    }
    listing.problems
}

/// `file` is from the mod's folder.
fn reason(file: &Path, files: &Files) -> String {
    let (name, folder) = (stem(file), file.parent().unwrap_or(Path::new("")));
    let meant = |known: &[String]| match suggestion(&name, known.iter().map(String::as_str)) {
        Some(same) if same == name => "another file of this name is read instead".into(),
        Some(near) => format!("did you mean {near}?"),
        None => format!(
            "no scene uses it, and the game's own are called {}",
            known.join(", ")
        ),
    };
    let is_in = |home: &str| folder == Path::new(home);
    match extension(file).as_str() {
        "ftl" => WHERE_THEY_GO.into(),
        "meta" | "options" => "the file that it describes is missing".into(),
        _ if folder.starts_with("languages") => "a language's files are Fluent files, whose names end in .ftl".into(),
        _ if is_in("textures/menu") => {
            let own = files_in(&files.root().join(MENU_PICTURES), "jpg");
            let names = Vec::from_iter(own.iter().map(|path| stem(path) + ".jpg"));
            format!("the menu's pictures are called {}", names.join(", "))
        }
        "wav" | "ogg" if is_in("sounds") || is_in("sounds/umpire") => {
            let sounds = playable_sounds([].into_iter());
            let here = sounds.iter().map(Path::new).filter(|sound| sound.parent() == folder.strip_prefix("sounds").ok());
            meant(&here.map(stem).collect::<Vec<_>>())
        }
        "wav" | "ogg" => "sounds go in the mod's sounds folder".into(),
        "flac" | "mp3" | "opus" | "m4a" | "aac" | "aif" | "aiff" => "a sound must be a WAV or an Ogg Vorbis file".into(),
        "png" | "jpg" | "jpeg" if is_in("textures") => {
            meant(&files_in(&files.root().join("data/textures"), "png").iter().map(|path| stem(path)).collect::<Vec<_>>())
        }
        "png" | "jpg" | "jpeg" if is_in("scenes") => "a venue's picture has the name of its scene, and only one is read".into(),
        "png" | "jpg" | "jpeg" => "no scene uses it, and the game's pictures go in the mod's textures folder".into(),
        "webp" | "bmp" | "gif" | "tga" | "tif" | "tiff" | "dds" => "no scene uses it, and the game's pictures must be PNG or JPEG files".into(),
        "glb" | "gltf" | "vrm" if is_in("models/athletes") => "an athlete's name must end in .glb, .gltf or .vrm in small letters, and only one file of a name is read".into(),
        "glb" | "gltf" | "vrm" | "fbx" => "no scene uses it, and athletes go in the mod's models/athletes folder".into(),
        "rgs" => "no scene uses it, and scenes go in the mod's scenes folder".into(),
        "ron" => "tables go in the mod's tuning folder, and a model's side file has its name and place".into(),
        _ => "no scene or model uses it, and the game reads no other file of this kind".into(),
    }
}

fn names(problems: &Problems, file: &Path) -> bool {
    problems
        .0
        .iter()
        .any(|problem| Path::new(&problem.file) == file)
}

/// Where the file system ignores case, the game opens `Ball.RON` when it asks for `ball.ron`.
fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or(path.into())
}

fn real_paths(paths: impl IntoIterator<Item = PathBuf>) -> BTreeSet<PathBuf> {
    paths.into_iter().map(|path| real_path(&path)).collect()
}

/// Up to the first dot.
fn stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split('.').next().unwrap_or_default().into()
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn table_names(files: &Files) -> Vec<String> {
    files_in(&files.root().join("data/tuning"), "ron")
        .iter()
        .map(|table| stem(table))
        .collect()
}

fn tables(files: &Files) -> Vec<PathBuf> {
    table_names(files)
        .iter()
        .flat_map(|name| files.layers(format!("data/tuning/{name}.ron")))
        .collect()
}

/// Which of the game's tables a file is, by its name.
pub(super) fn table_name(files: &Files, path: &Path) -> Result<String, Problem> {
    let (name, known) = (
        path.file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned(),
        table_names(files),
    );
    let offer = match suggestion(&name, known.iter().map(String::as_str)) {
        _ if known.contains(&name) => return Ok(name),
        Some(near) => format!("did you mean {near}.ron?"),
        None => format!("its tables are {}", known.join(", ")),
    };
    Err(Problem::with_file(
        path,
        format!("the game has no table of this name; {offer}"),
    ))
}

pub(super) fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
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
