//! The files that a command may read, given the paths that it was told.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use serde::Deserialize;

use crate::listing::Listing;
use crate::storage::folder_of;

/// The game reads these of a mod's folders by name. Elsewhere people keep their plots and pictures.
const READ_FOLDERS: [&str; 5] = ["models", "scenes", "sounds", "textures", "tuning"];
/// What comes before the JSON in a binary glTF file.
const GLB_HEADER: usize = 20;

/// Each with its length.
pub(super) struct Inputs(Vec<(u64, PathBuf)>);

impl Inputs {
    pub fn of(paths: &[PathBuf]) -> Self {
        let mut files = Vec::new();
        for path in paths {
            if path.is_dir() {
                let all = Listing::of(path).files;
                files.extend(all.iter().flat_map(|file| pictures_of_model(file)));
                files.extend(all.into_iter().filter(|file| is_read(file, path)));
            } else if path.is_file() {
                files.extend(pictures_of_model(path));
                files.push(path.clone());
            }
        }
        let measured = |file: PathBuf| {
            let details = file.metadata().ok().filter(|details| details.is_file())?;
            Some((details.len(), file))
        };
        Self(files.into_iter().filter_map(measured).collect())
    }

    /// The input that is this very file, by whatever link or spelling.
    pub fn same_as(&self, file: &Path) -> Option<&Path> {
        let length = file.metadata().ok()?.len();
        let alike = self.0.iter().filter(|(other, _)| *other == length);
        alike
            .map(|(_, input)| input.as_path())
            .find(|input| same_file::is_same_file(input, file).unwrap_or(false))
    }
}

/// A scene can use any file that the editor has given a `.meta`.
fn is_read(file: &Path, folder: &Path) -> bool {
    let mut meta = file.as_os_str().to_owned();
    meta.push(".meta");
    let is_in = |name: &&str| file.starts_with(folder.join(name));
    READ_FOLDERS.iter().any(is_in) || Path::new(&meta).exists()
}

/// The pictures that a glTF model keeps in files of their own.
fn pictures_of_model(file: &Path) -> Vec<PathBuf> {
    #[derive(Deserialize)]
    struct Model {
        images: Vec<Image>,
    }
    #[derive(Deserialize)]
    struct Image {
        uri: Option<String>,
    }

    let read = || {
        let extension = file.extension()?.to_ascii_lowercase();
        ["gltf", "glb", "vrm"]
            .iter()
            .find(|own| extension == **own)?;
        let mut reader = BufReader::new(File::open(file).ok()?);
        if reader.fill_buf().ok()?.starts_with(b"glTF") {
            reader.consume(GLB_HEADER);
        }
        Model::deserialize(&mut serde_json::Deserializer::from_reader(reader)).ok()
    };
    let images = read().into_iter().flat_map(|model| model.images);
    let uris = images.filter_map(|image| image.uri);
    uris.map(|uri| folder_of(file).join(&*percent_decode_str(&uri).decode_utf8_lossy()))
        .collect()
}
