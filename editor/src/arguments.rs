//! The command line: which mod is edited, and which scenes are opened.

use std::path::{Path, PathBuf};

use clap::Parser;
use sweetspot_game::scene::{CENTER_SCENE, MATCH_SCENE};
use sweetspot_game::tools::check::home_of;
use sweetspot_sim::Files;
use sweetspot_sim::listing::Listing;
use sweetspot_sim::table::Problem;

/// The Fyrox editor with Sweetspot's scripts.
#[derive(Parser)]
#[command(name = "scripts/edit", version)]
pub struct Arguments {
    /// Edit this mod, which is made if it is new. Of several, the last is edited and lies over the others
    #[arg(long, value_name = "DIR")]
    data: Vec<PathBuf>,
    /// A mod's scene is edited with its mod [default: the mod's first, or the sport center]
    scenes: Vec<PathBuf>,
}

impl Arguments {
    /// The files to edit, and the scenes to open by their real paths.
    pub fn resolve(&self, built_in: Files) -> Result<(Files, Vec<PathBuf>), Problem> {
        let mut files = Files::at(real(built_in.root())?);
        // A mistyped scene must not leave a new folder behind.
        let (old, new): (Vec<_>, Vec<_>) = self.data.iter().partition(|folder| folder.exists());
        let lay = |files: Files, folder: &PathBuf| files.add_mod(&real(folder)?);
        let known = old.into_iter().try_fold(files.clone(), lay)?;
        let scenes = self.scenes.iter().map(|scene| find_scene(scene, &known));
        let mut scenes: Vec<_> = scenes.collect::<Result<_, _>>()?;
        for folder in new {
            if Some(folder) != self.data.last() {
                return Err(Problem::with_file(folder, "there is no such mod folder"));
            }
            ["models", "scenes", "textures"]
                .iter()
                .try_for_each(|inner| std::fs::create_dir_all(folder.join(inner)))
                .map_err(|error| Problem::with_file(folder, format!("cannot be made: {error}")))?;
        }
        files = self.data.iter().try_fold(files, lay)?;

        let root = files.root().to_owned();
        for scene in scenes
            .iter()
            .filter(|scene| !scene.starts_with(root.join("scenes")))
        {
            if let Some(folder) = scene.ancestors().find(|folder| folder.ends_with("scenes")) {
                files = home_of(folder, &files)?;
            }
        }
        for folder in files.mod_folders() {
            let root = files.root();
            if root.starts_with(folder)
                || ["data", "scenes"]
                    .iter()
                    .any(|own| folder.starts_with(root.join(own)))
            {
                return Err(Problem::with_file(
                    folder,
                    "holds the game's own files; give a mod a folder of its own, such as mods/mine",
                ));
            }
        }
        if scenes.is_empty() {
            scenes.extend(first_scene(&files));
        }
        Ok((files, scenes))
    }
}

fn real(path: &Path) -> Result<PathBuf, Problem> {
    (path.canonicalize())
        .map_err(|error| Problem::with_file(path, format!("cannot be read: {error}")))
}

/// A path that is not there from here may be one of the game's own, such as `scenes/center.rgs`.
fn find_scene(path: &Path, files: &Files) -> Result<PathBuf, Problem> {
    let file = real(path).or_else(|problem| real(&files.resolve(path)).or(Err(problem)))?;
    if file.is_dir() {
        let cause = format!(
            "is a folder; to edit it as a mod, write --data {}",
            path.display()
        );
        return Err(Problem::with_file(path, cause));
    } else if file
        .extension()
        .is_none_or(|kind| kind != "rgs" && kind != "ui")
    {
        return Err(Problem::with_file(path, "is not a scene (.rgs)"));
    }
    Ok(file)
}

/// A mod that has none is offered a new venue instead.
fn first_scene(files: &Files) -> Option<PathBuf> {
    let Some(folder) = files.mod_folder() else {
        return Some(files.resolve(CENTER_SCENE));
    };
    let mut scenes = Listing::of(&folder.join("scenes")).files;
    scenes.retain(|file| file.extension().is_some_and(|kind| kind == "rgs"));
    let rank = |file: &PathBuf| (!file.ends_with(MATCH_SCENE), file.components().count());
    scenes.into_iter().min_by_key(rank)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resolve(words: &[&Path]) -> Result<(Files, Vec<PathBuf>), Problem> {
        let words = [Path::new("edit")].into_iter().chain(words.iter().copied());
        Arguments::parse_from(words).resolve(Files::checkout())
    }

    #[test]
    fn a_new_mod_is_made_and_a_mods_scene_brings_its_mod() {
        let folder = tempfile::tempdir().unwrap();
        let (data, mine) = (
            Path::new("--data"),
            real(folder.path()).unwrap().join("mine"),
        );
        assert!(resolve(&[data, &mine, Path::new("scenes/mtach.rgs")]).is_err() && !mine.exists());
        let (files, scenes) = resolve(&[data, &mine]).unwrap();
        assert_eq!((files.mod_folder(), scenes.len()), (Some(&*mine), 0));

        let scene = mine.join("scenes/roof.rgs");
        std::fs::write(&scene, "").unwrap();
        for words in [&[data, &mine][..], &[&scene]] {
            assert_eq!(
                resolve(words).unwrap(),
                (files.clone(), vec![scene.clone()])
            );
        }
        let refusal = resolve(&[data, Files::checkout().root()]).unwrap_err();
        assert!(refusal.message.contains("the game's own files"));
    }
}
