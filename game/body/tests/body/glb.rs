//! Builds and edits glTF files.

use std::path::{Path, PathBuf};

use glam::{Mat4, Quat, Vec3};
use serde::Deserialize;
use serde_json::{Value, json};
use sweetspot_body::{Figure, body_file};
use sweetspot_sim::Files;
use tempfile::tempdir;

pub const POSITIONS: &str = "/meshes/0/primitives/0/attributes/POSITION";
pub const BINDS: &str = "/skins/0/inverseBindMatrices";

/// A `.glb` file taken apart.
#[derive(Clone, Default)]
pub struct Glb {
    pub json: Value,
    pub binary: Vec<u8>,
}

impl Glb {
    pub fn athlete() -> Self {
        Self::read(&body_file(&Files::checkout(), "ash"))
    }

    pub fn clips() -> Self {
        Self::read(&Files::checkout().resolve("data/models/athlete_clips.glb"))
    }

    fn read(path: &Path) -> Self {
        let bytes = std::fs::read(path).unwrap();
        let end = 20 + u32::from_le_bytes(bytes[12..16].try_into().unwrap()) as usize;
        Self {
            json: serde_json::from_slice(&bytes[20..end]).unwrap(),
            binary: bytes[end + 8..].to_vec(),
        }
    }

    pub fn nodes(&mut self) -> &mut Vec<Value> {
        self.json["nodes"].as_array_mut().unwrap()
    }

    pub fn node(&mut self, name: &str) -> &mut Value {
        let mut nodes = self.nodes().iter_mut();
        nodes.find(|node| node["name"] == name).unwrap()
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    /// Sets the value at a JSON pointer whose parent exists.
    pub fn with(mut self, pointer: &str, value: Value) -> Self {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        match self.json.pointer_mut(parent).unwrap() {
            Value::Array(items) => items[key.parse::<usize>().unwrap()] = value,
            parent => parent[key] = value,
        }
        self
    }

    pub fn requiring(self, extension: &str) -> Self {
        self.with("/extensionsUsed", json!([extension]))
            .with("/extensionsRequired", json!([extension]))
    }

    /// Adds an entry to one of the file's lists, and returns its index.
    pub fn push(&mut self, list: &str, entry: Value) -> usize {
        let mut entries = self.json[list].as_array().cloned().unwrap_or_default();
        entries.push(entry);
        self.json[list] = entries.into();
        self.json[list].as_array().unwrap().len() - 1
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.binary.len(), "byteLength": bytes.len()});
        self.binary.extend(bytes);
        self.binary.resize(self.binary.len().next_multiple_of(4), 0);
        self.json["buffers"] = json!([{"byteLength": self.binary.len()}]);
        self.push("bufferViews", view)
    }

    fn accessor(&mut self, bytes: &[u8], kind: u32, [count, width]: [usize; 2]) -> usize {
        let shape = match width {
            1 => "SCALAR".into(),
            16 => "MAT4".into(),
            _ => format!("VEC{width}"),
        };
        let view = self.view(bytes);
        let accessor =
            json!({"bufferView": view, "componentType": kind, "count": count, "type": shape});
        self.push("accessors", accessor)
    }

    pub fn floats<const N: usize>(&mut self, rows: &[[f32; N]]) -> usize {
        let bytes: Vec<u8> = rows
            .as_flattened()
            .iter()
            .flat_map(|it| it.to_le_bytes())
            .collect();
        self.accessor(&bytes, 5126, [rows.len(), N])
    }

    pub fn shorts<const N: usize>(&mut self, rows: &[[u16; N]]) -> usize {
        let bytes: Vec<u8> = rows
            .as_flattened()
            .iter()
            .flat_map(|it| it.to_le_bytes())
            .collect();
        self.accessor(&bytes, 5123, [rows.len(), N])
    }

    /// The rows of a tightly packed accessor of floats, whose index is at a JSON pointer.
    pub fn rows<const N: usize>(&self, pointer: &str) -> Vec<[f32; N]> {
        let number = |value: &Value| value.as_u64().unwrap_or(0) as usize;
        let accessor = &self.json["accessors"][number(self.json.pointer(pointer).unwrap())];
        let start =
            number(&self.json["bufferViews"][number(&accessor["bufferView"])]["byteOffset"]);
        let words = self.binary[start..].as_chunks().0.iter();
        let floats = words
            .take(N * number(&accessor["count"]))
            .map(|word| f32::from_le_bytes(*word));
        floats.collect::<Vec<_>>().as_chunks().0.to_vec()
    }

    pub fn with_rows<const N: usize>(mut self, pointer: &str, rows: &[[f32; N]]) -> Self {
        let accessor = self.floats(rows);
        self.with(pointer, accessor.into())
    }

    /// Gives the first primitive an attribute that follows from each vertex's place.
    pub fn with_attribute<const N: usize>(
        self,
        name: &str,
        row: impl Fn(Vec3) -> [f32; N],
    ) -> Self {
        let places = self.rows::<3>(POSITIONS).into_iter().map(Vec3::from);
        let rows: Vec<_> = places.map(row).collect();
        self.with_rows(&POSITIONS.replace("POSITION", name), &rows)
    }

    pub fn with_picture(mut self, bytes: &[u8]) -> Self {
        self.json["images"] = json!([{"bufferView": self.view(bytes), "mimeType": "image/png"}]);
        self
    }

    /// Binds the first skin again, to its nodes' places and turns as they now are.
    pub fn rebound(self) -> Self {
        let nodes = self.json["nodes"].as_array().unwrap();
        let is_parent = |at: usize, node: &Value| {
            (node["children"].as_array()).is_some_and(|children| children.contains(&at.into()))
        };
        let parent = |at: &usize| nodes.iter().position(|node| is_parent(*at, node));
        let local = |at: usize| {
            let turn = Quat::deserialize(&nodes[at]["rotation"]).unwrap_or_default();
            Mat4::from_rotation_translation(
                turn,
                Vec3::deserialize(&nodes[at]["translation"]).unwrap(),
            )
        };
        let inverse = |joint| {
            let lineage = std::iter::successors(Some(joint), parent);
            lineage
                .map(|at| local(at).inverse())
                .product::<Mat4>()
                .to_cols_array()
        };
        let joints = Vec::<usize>::deserialize(&self.json["skins"][0]["joints"]).unwrap();
        let inverses: Vec<_> = joints.into_iter().map(inverse).collect();
        self.with_rows(BINDS, &inverses)
    }

    pub fn load(&self) -> Figure {
        Figure::load(&self.save(tempdir().unwrap().path(), "doll.glb")).unwrap()
    }

    pub fn refusal(&self) -> String {
        crate::common::refusal(&self.save(tempdir().unwrap().path(), "doll.glb"))
    }

    pub fn renamed(mut self, rename: impl Fn(&str) -> String) -> Self {
        for node in self.nodes() {
            node["name"] = rename(node["name"].as_str().unwrap_or_default()).into();
        }
        self
    }

    /// Hangs the whole scene under a new node.
    pub fn under(mut self, mut root: Value) -> Self {
        root["children"] = self.json["scenes"][0]["nodes"].take();
        self.json["scenes"][0]["nodes"] = vec![self.nodes().len()].into();
        self.nodes().push(root);
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let size = |bytes: usize| (bytes as u32).to_le_bytes();
        let (whole, binary) = (
            size(28 + text.len() + self.binary.len()),
            size(self.binary.len()),
        );
        [
            b"glTF".as_slice(),
            &size(2),
            &whole,
            &size(text.len()),
            b"JSON",
            &text,
            &binary,
            b"BIN\0",
            &self.binary,
        ]
        .concat()
    }

    pub fn save(&self, folder: &Path, name: &str) -> PathBuf {
        let path = folder.join(name);
        std::fs::write(&path, self.bytes()).unwrap();
        path
    }
}
