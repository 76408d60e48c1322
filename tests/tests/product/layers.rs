//! The shape of `game/src`: which of its modules may import which.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use sweetspot_sim::Files;

/// A module imports only from its own layer and from those before it.
const LAYERS: [&[&str]; 8] = [
    &["base", "language"],
    &["settings", "input"],
    &["ui", "look", "audio", "athlete", "softbody"],
    &["court"],
    &[
        "runtime", "scripts", "scene", "center", "playable", "venues",
    ],
    &["modes"],
    &["app", "tools"],
    &["released", "tuning_tests"],
];

type Imports = BTreeMap<String, BTreeSet<String>>;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// Each file of `game/src` but its root, by its path from there, without its comments.
fn sources() -> Vec<(PathBuf, String)> {
    let root = Files::checkout().root().join("game/src");
    let read = |path: PathBuf| {
        let text = std::fs::read_to_string(&path).unwrap();
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        (
            path.strip_prefix(&root).unwrap().to_owned(),
            code.collect::<Vec<_>>().join("\n"),
        )
    };
    files_in(&root)
        .into_iter()
        .filter(|path| *path != root.join("lib.rs"))
        .map(read)
        .collect()
}

/// The first word of each path that a file takes from the crate's root. A group gives an empty one.
fn taken_from_root(file: &Path, code: &str) -> Vec<String> {
    let depth = file.components().count() - usize::from(file.ends_with("mod.rs"));
    let ways = [
        "crate::".to_owned(),
        format!("\nuse {}", "super::".repeat(depth)),
    ];
    let paths = ways.iter().flat_map(|way| code.split(way).skip(1));
    paths
        .map(|path| {
            path.chars()
                .take_while(|letter| letter.is_alphanumeric() || *letter == '_')
                .collect()
        })
        .collect()
}

fn imports(sources: &[(PathBuf, String)]) -> Imports {
    let mut imports = Imports::new();
    for (file, code) in sources {
        let module = Path::new(file.iter().next().unwrap())
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap();
        let others = taken_from_root(file, code)
            .into_iter()
            .filter(|name| name != module);
        imports.entry(module.into()).or_default().extend(others);
    }
    imports
}

/// The modules that are in a cycle, or import one.
fn in_cycles(mut imports: Imports) -> Vec<String> {
    loop {
        let left: Vec<_> = imports.keys().cloned().collect();
        imports.retain(|_, used| used.iter().any(|name| left.contains(name)));
        if imports.len() == left.len() {
            return left;
        }
    }
}

#[test]
fn the_modules_form_no_cycle_and_none_imports_from_a_later_layer() {
    let imports = imports(&sources());
    let layer = |name: &str| LAYERS.iter().position(|layer| layer.contains(&name));
    for (module, used) in &imports {
        let own = layer(module).unwrap_or_else(|| panic!("give {module} a place in LAYERS"));
        for name in used {
            assert!(
                layer(name).is_some_and(|layer| layer <= own),
                "{module} may not use crate::{name}"
            );
        }
    }
    assert!(imports["modes"].contains("court"));
    assert_eq!(in_cycles(imports), [""; 0]);
}

#[test]
fn a_cycle_within_one_layer_is_found() {
    let mut sources = sources();
    sources.push((
        "runtime/new.rs".into(),
        "\nuse super::super::scripts::Court;".into(),
    ));
    let found = in_cycles(imports(&sources));
    assert!(
        found.contains(&"runtime".into()) && !found.contains(&"court".into()),
        "{found:?}"
    );
}
