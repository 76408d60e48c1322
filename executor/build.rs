//! Packs `data/` and `scenes/` for the program to carry, so that it can run with no checkout.
//! On Windows it also gives the program its icon.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Adds the files under `folder`, each by its path from `root`. Hidden ones are editors' litter.
fn list(root: &Path, folder: &str, found: &mut Vec<String>) -> Outcome {
    let entries = fs::read_dir(root.join(folder)).map_err(|error| format!("{folder}: {error}"))?;
    for entry in entries {
        let entry = entry?;
        let name = entry
            .file_name()
            .into_string()
            .map_err(|name| format!("{name:?} in {folder} is not Unicode"))?;
        match (name.starts_with('.'), entry.path().is_dir()) {
            (true, _) => {}
            (false, true) => list(root, &format!("{folder}/{name}"), found)?,
            (false, false) => found.push(format!("{folder}/{name}")),
        }
    }
    Ok(())
}

fn main() -> Outcome {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("..");
    // A development build plays from the checkout, so saving a table or a scene must not cost a
    // relink before the next Play. Its copy is refreshed whenever the game's code changes.
    let watched: &[&str] = match env::var("PROFILE")?.as_str() {
        "release" => &["data", "scenes"],
        _ => &["game", "executor"],
    };
    for folder in watched {
        println!("cargo::rerun-if-changed=../{folder}");
    }

    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        winresource::WindowsResource::new()
            .set_icon("../data/icon.ico")
            .set("ProductName", "Sweetspot")
            .set("FileDescription", "Sweetspot")
            .compile()?;
    }
    if env::var("TARGET")?.ends_with("windows-gnu") {
        // Opus guards its stack with this library, which needs the others after it.
        for library in [":libssp.a", "msvcrt", "advapi32", "kernel32"] {
            println!("cargo::rustc-link-arg=-l{library}");
        }
    }

    let mut paths = Vec::new();
    list(&root, "data", &mut paths)?;
    list(&root, "scenes", &mut paths)?;
    paths.sort();
    let (mut pack, mut index) = (Vec::new(), String::new());
    for path in paths {
        let start = pack.len();
        pack.extend(fs::read(root.join(&path)).map_err(|error| format!("{path}: {error}"))?);
        writeln!(index, "({path:?}, {start}..{}),", pack.len())?;
    }
    let mut checksum = DefaultHasher::new();
    (&pack, &index).hash(&mut checksum);
    println!(
        "cargo::rustc-env=SWEETSPOT_FILES_CHECKSUM={:016x}",
        checksum.finish()
    );

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("files.pack"), pack)?;
    Ok(fs::write(out.join("index.rs"), format!("&[{index}]"))?)
}
