//! From a file's bytes to a checked glTF document.
//!
//! The library knows few extensions, so the JSON is kept beside its document for the rest.

use super::{ABSURD, quoted};
use gltf::json::validation::{Error, Validate};
use serde_json::{Value, json};

const MOST_VALUES: usize = 4_000_000;

/// Extensions that a file may require: they are read, or they change nothing that the game draws.
const ACCEPTED: [&str; 9] = [
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "EXT_texture_webp",
    "KHR_materials_",
    "KHR_lights_",
    "EXT_lights_",
    "KHR_animation_pointer",
    "KHR_xmp",
    "VRM",
];

/// The lists that the game reads, and what a message calls an entry of each.
const LISTS: [(&str, &str); 12] = [
    ("nodes", "node"),
    ("scenes", "scene"),
    ("skins", "skin"),
    ("meshes", "mesh"),
    ("materials", "material"),
    ("textures", "texture"),
    ("samplers", "sampler"),
    ("images", "image"),
    ("animations", "clip"),
    ("accessors", "accessor"),
    ("bufferViews", "buffer view"),
    ("buffers", "buffer"),
];

pub struct Parsed {
    pub json: Value,
    pub gltf: gltf::Document,
    pub binary: Option<Vec<u8>>,
}

fn invalid(cause: impl std::fmt::Display) -> String {
    format!("this is not a valid glTF 2.0 model (.glb, .gltf or .vrm): {cause}")
}

/// A file's JSON as it was written, and its binary chunk.
pub fn split(bytes: &[u8]) -> Result<(Value, Option<Vec<u8>>), String> {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let (text, binary) = match bytes.starts_with(b"glTF") {
        true => chunks(bytes)?,
        false => (bytes.into(), None),
    };
    if text.iter().filter(|byte| **byte == b',').count() > MOST_VALUES {
        return Err(format!(
            "its JSON has more than the limit of {MOST_VALUES} values"
        ));
    }
    Ok((serde_json::from_slice(&text).map_err(invalid)?, binary))
}

pub fn parse(bytes: &[u8]) -> Result<Parsed, String> {
    let (mut json, binary) = split(bytes)?;
    check_requirements(&json)?;
    tidy(&mut json);
    for (list, _) in LISTS {
        if let Some((path, number)) = find_absurd(&json[list]) {
            let place = place(&json, &format!("{list}{path}"));
            return Err(format!("{place} is {number}, which is absurd"));
        }
    }
    let root: gltf::json::Root = serde_path_to_error::deserialize(&json).map_err(|error| {
        let place = place(&json, &error.path().to_string());
        invalid(format_args!("{place}: {}", error.inner()))
    })?;
    validate(&root).map_err(|(path, cause)| format!("{} {cause}", place(&json, &path)))?;
    Ok(Parsed {
        json,
        gltf: gltf::Document::from_json_without_validation(root),
        binary,
    })
}

type Chunks<'a> = (std::borrow::Cow<'a, [u8]>, Option<Vec<u8>>);

fn chunks(bytes: &[u8]) -> Result<Chunks<'_>, String> {
    // The library subtracts the header's size from this length unchecked.
    let stated = bytes.get(8..).and_then(|rest| rest.first_chunk());
    let whole = stated.and_then(|length| bytes.get(..u32::from_le_bytes(*length) as usize));
    let whole = whole.filter(|whole| whole.len() > 12);
    let glb = gltf::Glb::from_slice(whole.ok_or_else(|| invalid("it is cut short"))?);
    let glb = glb.map_err(invalid)?;
    Ok((glb.json, glb.bin.map(Into::into)))
}

fn check_requirements(json: &Value) -> Result<(), String> {
    let version = json["asset"]["version"].as_str();
    let version = version.ok_or_else(|| invalid("it has no `asset.version`"))?;
    if version.split('.').next() != Some("2") {
        return Err(invalid(format_args!("its version is {}", quoted(version))));
    }
    let required = json["extensionsRequired"].as_array().into_iter().flatten();
    let mut required = required.filter_map(Value::as_str);
    let unknown = required.find(|name| !ACCEPTED.iter().any(|known| name.starts_with(known)));
    Err(match unknown {
        None => return Ok(()),
        Some("KHR_draco_mesh_compression") => {
            "its meshes are compressed with Draco; export it again with compression off".into()
        }
        Some("EXT_meshopt_compression" | "KHR_meshopt_compression") => {
            "it is compressed with meshopt; export it again with compression off (gltfpack without -c or -cc)".into()
        }
        Some("KHR_texture_basisu" | "EXT_texture_avif" | "MSFT_texture_dds") => {
            "its textures are KTX2, AVIF or DDS; export it again with PNG, JPEG or WebP".into()
        }
        Some(name) => format!(
            "it requires the extension {}; export it again without that",
            quoted(name)
        ),
    })
}

pub fn entries<'a>(
    value: &'a mut Value,
    list: &str,
) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    let list = value.get_mut(list).and_then(Value::as_array_mut);
    list.into_iter().flatten()
}

/// Takes out what the game does not read and the library would refuse.
fn tidy(json: &mut Value) {
    drop_unset(json);
    if let Some(root) = json.as_object_mut() {
        root.remove("extensionsRequired");
    }
    for scene in entries(json, "scenes").filter_map(Value::as_object_mut) {
        scene.entry("nodes").or_insert(json!([]));
    }
    for accessor in entries(json, "accessors").filter_map(Value::as_object_mut) {
        accessor.retain(|key, _| key != "min" && key != "max");
    }
    for primitive in entries(json, "meshes").flat_map(|mesh| entries(mesh, "primitives")) {
        let read = [
            "POSITION",
            "NORMAL",
            "COLOR_",
            "TEXCOORD_",
            "JOINTS_",
            "WEIGHTS_",
        ];
        if let Some(Value::Object(attributes)) = primitive.get_mut("attributes") {
            attributes.retain(|key, _| read.iter().any(|name| key.starts_with(name)));
        }
    }
    for animation in entries(json, "animations") {
        if let Some(Value::Array(channels)) = animation.get_mut("channels") {
            // A channel with no node moves something that an extension names.
            channels.retain(|channel| !channel["target"]["node"].is_null());
        }
    }
}

/// Unity's exporters write -1 for an index that is not set, and 0 for no stride.
fn drop_unset(value: &mut Value) {
    #[rustfmt::skip]
    const INDICES: [&str; 10] = [
        "mesh", "skin", "skeleton", "material", "indices", "sampler", "bufferView", "POSITION",
        "NORMAL", "TANGENT",
    ];
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_unset),
        Value::Object(fields) => fields.retain(|key, value| {
            drop_unset(value);
            match key.as_str() {
                "extras" => false,
                "byteStride" => *value != 0,
                key => !(INDICES.contains(&key) && *value == -1),
            }
        }),
        _ => {}
    }
}

/// The path to a number that no model could need. Extensions use such numbers for "no limit".
fn find_absurd(value: &Value) -> Option<(String, &Value)> {
    match value {
        Value::Array(items) => items.iter().enumerate().find_map(|(index, item)| {
            find_absurd(item).map(|(path, number)| (format!("[{index}]{path}"), number))
        }),
        Value::Object(fields) => fields.iter().find_map(|(key, field)| {
            let (path, number) = (key != "extensions").then(|| find_absurd(field))??;
            Some((format!(".{}{path}", key.escape_debug()), number))
        }),
        _ => (value.as_f64()?.abs() > f64::from(ABSURD)).then(|| (String::new(), value)),
    }
}

/// The path and the cause of the first fault.
fn validate(root: &gltf::json::Root) -> Result<(), (String, &'static str)> {
    const NOWHERE: &str = "names something that is not in the file";
    // The library's own validation indexes this list unchecked.
    for (index, mesh) in root.meshes.iter().enumerate() {
        let attributes = mesh.primitives.iter().map(|part| &part.attributes);
        let mut accessors = attributes.flat_map(|attributes| attributes.values());
        if accessors.any(|accessor| accessor.value() >= root.accessors.len()) {
            return Err((format!("meshes[{index}].attributes"), NOWHERE));
        }
    }
    let mut fault = Ok(());
    root.validate(root, gltf::json::Path::new, &mut |path, error| {
        let cause = match error {
            // Bounds, a texture's source and an accessor's view, which the readers do without.
            Error::Missing => return,
            Error::IndexOutOfBounds => NOWHERE,
            _ => "has a value that glTF does not allow",
        };
        if fault.is_ok() {
            fault = Err((path().to_string(), cause));
        }
    });
    fault
}

/// A path such as `nodes[3].scale`, with the entry's name if it has one.
fn place(json: &Value, path: &str) -> String {
    let named = || {
        let (list, rest) = path.split_once('[')?;
        let index: usize = rest.split_once(']')?.0.parse().ok()?;
        let kind = LISTS.iter().find(|known| known.0 == list)?.1;
        let name = quoted(json[list][index]["name"].as_str()?);
        Some(format!("{kind} {name}: `{path}`"))
    };
    named().unwrap_or_else(|| format!("`{path}`"))
}
