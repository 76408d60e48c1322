//! Makes one `.glb` of a model and its side files.
//!
//! The engine drops a picture that is in a file of its own, misreads embedded data, and finds no file
//! with a space in its name. It reads a whole `.glb` well.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use sweetspot_sim::table::Problem;

use super::json::{entries, split};
use super::quoted;
use super::storage::Storage;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Packed {
    pub glb: Vec<u8>,
    /// Those that it was made of.
    pub files: Vec<PathBuf>,
    /// The pictures that are missing or are no pictures. The `.glb` still names them.
    pub lost_pictures: Vec<Problem>,
}

/// `None` for a model that is whole already. A picture that is not where the model says is looked for
/// in each of `elsewhere`.
pub fn pack_scenery(path: &Path, elsewhere: &[PathBuf]) -> Result<Option<Packed>, Problem> {
    pack(path, elsewhere).map_err(|cause| Problem::with_file(path, cause))
}

fn pack(path: &Path, elsewhere: &[PathBuf]) -> Result<Option<Packed>, String> {
    let storage = Storage::default();
    let (mut json, mut own) = split(&storage.read(path)?)?;
    let uri = |entry: &Value| entry["uri"].as_str().map(String::from);
    let mut is_outside = |list| entries(&mut json, list).any(|entry| uri(entry).is_some());
    if !is_outside("buffers") && !is_outside("images") {
        return Ok(None);
    }

    let (mut binary, mut starts) = (Vec::new(), Vec::new());
    for buffer in entries(&mut json, "buffers") {
        let bytes = match uri(buffer) {
            Some(uri) => storage.fetch(path, &uri)?,
            None => own.take().unwrap_or_default(),
        };
        starts.push(append(&mut binary, &bytes, 0));
    }
    let mut views = Vec::new();
    for view in entries(&mut json, "bufferViews").filter_map(Value::as_object_mut) {
        let number = |key| view.get(key).and_then(Value::as_u64).unwrap_or(0);
        let start = starts.get(number("buffer") as usize);
        let start = *start.ok_or("a buffer view has no buffer")? as u64;
        let offset = start.saturating_add(number("byteOffset"));
        view.extend([
            ("buffer".into(), json!(0)),
            ("byteOffset".into(), json!(offset)),
        ]);
        views.push(Value::from(view.clone()));
    }

    let used: Vec<_> = entries(&mut json, "textures")
        .filter_map(|texture| texture["source"].as_u64())
        .collect();
    let mut lost_pictures = Vec::new();
    for (index, image) in (0..).zip(entries(&mut json, "images")) {
        let Some(uri) = uri(image) else { continue };
        match picture(&storage, path, &uri, elsewhere) {
            Ok((bytes, kind)) => {
                *image = json!({ "bufferView": views.len(), "mimeType": kind });
                let offset = append(&mut binary, &bytes, 0);
                views.push(json!({ "buffer": 0, "byteOffset": offset, "byteLength": bytes.len() }));
            }
            Err(cause) if used.contains(&index) => {
                lost_pictures.push(Problem::with_file(path, cause))
            }
            Err(_) => {}
        }
    }
    let root = json.as_object_mut().ok_or("its JSON is no object")?;
    root.insert("buffers".into(), json!([{ "byteLength": binary.len() }]));
    root.insert("bufferViews".into(), views.into());
    Ok(Some(Packed {
        glb: glb(&json, &binary),
        files: storage.files(),
        lost_pictures,
    }))
}

/// A picture's file, and its media type.
fn picture(
    storage: &Storage,
    model: &Path,
    uri: &str,
    elsewhere: &[PathBuf],
) -> Result<(Vec<u8>, &'static str), String> {
    let bytes = storage.fetch(model, uri).or_else(|cause| {
        let mut folders = elsewhere.iter();
        let found = folders.find_map(|folder| storage.fetch(&folder.join("model"), uri).ok());
        found.ok_or(format!("{cause}; put the picture beside the model"))
    })?;
    let format = image::guess_format(&bytes)
        .map_err(|_| format!("its picture {} is not a PNG or JPEG file", quoted(uri)))?;
    Ok((bytes, format.to_mime_type()))
}

/// Pads what it adds to four bytes, and returns where that starts.
fn append(all: &mut Vec<u8>, bytes: &[u8], padding: u8) -> usize {
    let start = all.len();
    all.extend(bytes);
    all.resize(all.len().next_multiple_of(4), padding);
    start
}

fn glb(json: &Value, binary: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    append(&mut text, json.to_string().as_bytes(), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let header = [*b"glTF", word(2), word(28 + text.len() + binary.len())];
    [
        header.as_flattened(),
        &word(text.len()),
        b"JSON",
        &text,
        &word(binary.len()),
        b"BIN\0",
        binary,
    ]
    .concat()
}
