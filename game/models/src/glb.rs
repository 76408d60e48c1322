//! Writes binary glTF 2.0 within what the engine's importer reads correctly.
//!
//! That importer numbers meshes by the order of their nodes, drops primitives with no material and
//! loses textures in outside files. So each node here owns its mesh, and pictures are embedded.

use crate::mesh::Mesh;
use glam::{Mat4, Quat, Vec3};
use image::{ImageFormat, RgbaImage};
use serde_json::{Value, json};
use std::io::Cursor;

const UNSIGNED_BYTE: u32 = 5121;
const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;
const LINEAR: u32 = 9729;
const LINEAR_MIPMAP_LINEAR: u32 = 9987;

/// The keys of one animated property of a node, one for each frame of its clip.
pub enum Track {
    Translation(usize, Vec<Vec3>),
    Rotation(usize, Vec<Quat>),
}

/// A model being built. Methods return the index of what they add.
#[derive(Default)]
pub struct Glb {
    binary: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
    images: Vec<Value>,
    textures: Vec<Value>,
    materials: Vec<Value>,
    meshes: Vec<Value>,
    nodes: Vec<Value>,
    roots: Vec<usize>,
    skins: Vec<Value>,
    clips: Vec<Value>,
}

impl Glb {
    /// Embeds a picture as a repeating, mipmapped PNG.
    pub fn texture(&mut self, picture: &RgbaImage) -> usize {
        self.embed(picture, 0)
    }

    /// Embeds a picture of flat paints. It has no mipmaps, which would mix them and cost time.
    pub fn palette(&mut self, picture: &RgbaImage) -> usize {
        self.embed(picture, 1)
    }

    fn embed(&mut self, picture: &RgbaImage, sampler: usize) -> usize {
        let mut png = Cursor::new(Vec::new());
        picture
            .write_to(&mut png, ImageFormat::Png)
            .expect("a picture in memory encodes");
        let view = self.view(png.get_ref());
        let image = json!({"bufferView": view, "mimeType": "image/png"});
        let source = push(&mut self.images, image);
        push(
            &mut self.textures,
            json!({"source": source, "sampler": sampler}),
        )
    }

    /// A textured material that is not a metal. Texels with alpha under one half are cut out.
    pub fn material(&mut self, name: &str, texture: usize, roughness: f32) -> usize {
        let value = json!({
            "name": name,
            "alphaMode": "MASK",
            "emissiveFactor": [0.0, 0.0, 0.0],
            "pbrMetallicRoughness": {
                "baseColorFactor": [1.0, 1.0, 1.0, 1.0],
                "metallicFactor": 0.0,
                "roughnessFactor": roughness,
                "baseColorTexture": {"index": texture},
            },
        });
        push(&mut self.materials, value)
    }

    /// Makes a material give off the colours of a texture, times `strength`.
    pub fn make_glow(&mut self, material: usize, texture: usize, strength: f32) {
        self.materials[material]["emissiveFactor"] = json!([strength; 3].to_vec());
        self.materials[material]["emissiveTexture"] = json!({"index": texture});
    }

    /// Adds an empty node. Give each node of a model its own name: the engine finds them by it.
    pub fn node(&mut self, name: &str, parent: Option<usize>, at: Vec3) -> usize {
        let value = json!({"name": name, "translation": at, "rotation": Quat::IDENTITY});
        let node = push(&mut self.nodes, value);
        match parent {
            Some(parent) => match self.nodes[parent]["children"].as_array_mut() {
                Some(children) => children.push(json!(node)),
                None => self.nodes[parent]["children"] = json!([node]),
            },
            None => self.roots.push(node),
        }
        node
    }

    /// Adds a node at the origin that draws a mesh in one call.
    pub fn mesh(&mut self, name: &str, mesh: &Mesh, material: usize) -> usize {
        let node = self.node(name, None, Vec3::ZERO);
        self.give_mesh(node, mesh, material);
        node
    }

    /// Makes the newest node draw a mesh.
    pub fn give_mesh(&mut self, node: usize, mesh: &Mesh, material: usize) {
        let primitive = self.primitive(mesh, material);
        let mesh = json!({"name": self.nodes[node]["name"], "primitives": [primitive]});
        self.nodes[node]["mesh"] = json!(push(&mut self.meshes, mesh));
    }

    /// Skins mesh nodes to joints, each given as its node and its model-space bind transform.
    pub fn skin(&mut self, mesh_nodes: &[usize], joints: &[(usize, Mat4)]) {
        let inverses = joints.iter().map(|joint| joint.1.inverse().to_cols_array());
        let matrices = self.floats("MAT4", inverses);
        let nodes: Vec<usize> = joints.iter().map(|joint| joint.0).collect();
        let skin = json!({"joints": nodes, "inverseBindMatrices": matrices});
        let skin = push(&mut self.skins, skin);
        for node in mesh_nodes {
            self.nodes[*node]["skin"] = json!(skin);
        }
    }

    /// Adds a clip whose tracks all have one key at each of `times`.
    pub fn clip(&mut self, name: &str, times: &[f32], tracks: &[Track]) {
        let input = self.floats("SCALAR", times.iter().map(|time| [*time]));
        self.accessors[input]["min"] = json!([times.first()]);
        self.accessors[input]["max"] = json!([times.last()]);
        let (mut samplers, mut channels) = (Vec::new(), Vec::new());
        for track in tracks {
            let (node, path, output) = match track {
                Track::Translation(node, keys) => {
                    let keys = keys.iter().map(Vec3::to_array);
                    (node, "translation", self.floats("VEC3", keys))
                }
                Track::Rotation(node, keys) => {
                    let keys = keys.iter().map(|key| key.to_array());
                    (node, "rotation", self.floats("VEC4", keys))
                }
            };
            let sampler = push(&mut samplers, json!({"input": input, "output": output}));
            channels.push(json!({"sampler": sampler, "target": {"node": node, "path": path}}));
        }
        let clip = json!({"name": name, "samplers": samplers, "channels": channels});
        self.clips.push(clip);
    }

    /// The bytes of the `.glb` file.
    pub fn finish(mut self) -> Vec<u8> {
        pad(&mut self.binary, 0);
        let mut document = json!({
            "asset": {"version": "2.0", "generator": "sweetspot-assets"},
            "scene": 0,
            "scenes": [{"nodes": self.roots}],
            "buffers": [{"byteLength": self.binary.len()}],
            "samplers": [
                {"magFilter": LINEAR, "minFilter": LINEAR_MIPMAP_LINEAR},
                {"magFilter": LINEAR, "minFilter": LINEAR},
            ],
        });

        let lists = [
            ("textures", self.textures),
            ("bufferViews", self.views),
            ("accessors", self.accessors),
            ("images", self.images),
            ("materials", self.materials),
            ("meshes", self.meshes),
            ("nodes", self.nodes),
            ("skins", self.skins),
            ("animations", self.clips),
        ];
        for (key, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
            document[key] = Value::Array(list);
        }
        let mut text = document.to_string().into_bytes();
        pad(&mut text, b' ');
        let length = |bytes: usize| (bytes as u32).to_le_bytes();
        [
            b"glTF".as_slice(),
            &2u32.to_le_bytes(),
            &length(28 + text.len() + self.binary.len()),
            &length(text.len()),
            b"JSON",
            &text,
            &length(self.binary.len()),
            b"BIN\0",
            &self.binary,
        ]
        .concat()
    }

    fn primitive(&mut self, mesh: &Mesh, material: usize) -> Value {
        let positions = self.floats("VEC3", mesh.positions.iter().map(Vec3::to_array));
        let corners = || mesh.positions.iter().copied();
        self.accessors[positions]["min"] = json!(corners().reduce(Vec3::min));
        self.accessors[positions]["max"] = json!(corners().reduce(Vec3::max));
        let mut attributes = json!({
            "POSITION": positions,
            "NORMAL": self.floats("VEC3", mesh.normals.iter().map(Vec3::to_array)),
            "TEXCOORD_0": self.floats("VEC2", mesh.uvs.iter().map(|uv| uv.to_array())),
        });
        if mesh.influences.is_empty() {
            attributes["TANGENT"] = json!(self.floats("VEC4", mesh.tangents().into_iter()));
        } else {
            // The game builds skinned meshes itself and needs no tangents, which keeps them small.
            let count = mesh.influences.len();
            let joints: Vec<u8> = mesh.influences.iter().flatten().map(|i| i.0).collect();
            let shares: Vec<u8> = mesh.influences.iter().flat_map(byte_shares).collect();
            let weights = self.accessor("VEC4", UNSIGNED_BYTE, count, &shares);
            self.accessors[weights]["normalized"] = json!(true);
            attributes["WEIGHTS_0"] = json!(weights);
            attributes["JOINTS_0"] = json!(self.accessor("VEC4", UNSIGNED_BYTE, count, &joints));
        }
        let (component, width) = match mesh.positions.len() {
            ..0xffff => (UNSIGNED_SHORT, 2),
            _ => (UNSIGNED_INT, 4),
        };
        let corners = mesh.triangles.as_flattened();
        let bytes = corners.iter().map(|index| index.to_le_bytes());
        let bytes: Vec<u8> = bytes.flat_map(|b| b.into_iter().take(width)).collect();
        let indices = self.accessor("SCALAR", component, corners.len(), &bytes);
        json!({"attributes": attributes, "indices": indices, "material": material})
    }

    fn floats<const N: usize>(
        &mut self,
        kind: &str,
        rows: impl Iterator<Item = [f32; N]>,
    ) -> usize {
        let bytes: Vec<u8> = rows.flatten().flat_map(f32::to_le_bytes).collect();
        self.accessor(kind, FLOAT, bytes.len() / (4 * N), &bytes)
    }

    fn accessor(&mut self, kind: &str, component: u32, count: usize, bytes: &[u8]) -> usize {
        let view = self.view(bytes);
        let accessor =
            json!({"bufferView": view, "type": kind, "componentType": component, "count": count});
        push(&mut self.accessors, accessor)
    }

    fn view(&mut self, bytes: &[u8]) -> usize {
        pad(&mut self.binary, 0);
        let view = json!({"buffer": 0, "byteOffset": self.binary.len(), "byteLength": bytes.len()});
        self.binary.extend(bytes);
        push(&mut self.views, view)
    }
}

/// Shares as bytes that sum to exactly 255, as glTF requires.
fn byte_shares(influences: &crate::mesh::Influences) -> [u8; 4] {
    let total: f32 = influences.iter().map(|influence| influence.1).sum();
    let (mut running, mut given) = (0.0, 0);
    influences.map(|(_, share)| {
        running += share;
        let due = (running / total * 255.0).round() as u8;
        due - std::mem::replace(&mut given, due)
    })
}

fn push(list: &mut Vec<Value>, value: Value) -> usize {
    list.push(value);
    list.len() - 1
}

fn pad(bytes: &mut Vec<u8>, filler: u8) {
    bytes.resize(bytes.len().next_multiple_of(4), filler);
}
