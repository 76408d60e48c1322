//! An open glTF file: its buffers and its tree of nodes.

use super::json::{Parsed, parse};
use super::storage::Storage;
use super::{ABSURD, quoted};
use glam::{Affine3A, Mat4, Quat, Vec3};
use gltf::scene::Transform;
use serde_json::Value;
use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use sweetspot_sim::table::Problem;

const MOST_NODES: usize = 4096;
const MOST_DEPTH: usize = 256;
const MOST_PRIMITIVES: usize = 20_000;
const SCENERY_ALLOWANCE: usize = 25;

pub struct Node {
    pub name: String,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub depth: usize,
    /// As the file was saved: in its parent, and in the scene.
    pub local: Affine3A,
    pub world: Affine3A,
}

pub struct Document {
    pub path: PathBuf,
    pub gltf: gltf::Document,
    pub json: Value,
    pub nodes: Vec<Node>,
    /// Node indices, parents first.
    pub order: Vec<usize>,
    pub(super) numbers_read: Cell<usize>,
    buffers: Vec<Vec<u8>>,
    storage: Storage,
    warnings: RefCell<Vec<Problem>>,
}

impl Document {
    pub fn open(path: &Path) -> Result<Self, Problem> {
        Self::read(path, None, 1).map_err(|cause| Problem::with_file(path, cause))
    }

    /// A file that is only in memory. Messages call it `name`.
    pub fn of_bytes(name: &Path, bytes: Vec<u8>) -> Result<Self, Problem> {
        Self::read(name, Some(bytes), 1).map_err(|cause| Problem::with_file(name, cause))
    }

    /// A whole stadium may be one model, so it is allowed more parts than a body.
    pub fn open_scenery(path: &Path) -> Result<Self, Problem> {
        Self::read(path, None, SCENERY_ALLOWANCE).map_err(|cause| Problem::with_file(path, cause))
    }

    fn read(path: &Path, bytes: Option<Vec<u8>>, allowance: usize) -> Result<Self, String> {
        let most_primitives = allowance * MOST_PRIMITIVES;
        let storage = Storage::default();
        let Parsed {
            json,
            gltf,
            mut binary,
        } = parse(&bytes.map_or_else(|| storage.read(path), Ok)?)?;
        let (nodes, order) = tree(&gltf, allowance * MOST_NODES)?;
        let meshes = gltf.nodes().filter_map(|node| node.mesh());
        let primitives: usize = meshes.map(|mesh| mesh.primitives().len()).sum();
        if primitives > most_primitives {
            return Err(format!(
                "there are more than the limit of {most_primitives} primitives"
            ));
        }
        let buffers = gltf.buffers().map(|buffer| match buffer.source() {
            // One that has no data is a fault only if something is read from it.
            gltf::buffer::Source::Bin => Ok(binary.take().unwrap_or_default()),
            gltf::buffer::Source::Uri(uri) => (storage.fetch(path, uri))
                .map_err(|cause| format!("buffer {}: {cause}", buffer.index())),
        });
        Ok(Self {
            buffers: buffers.collect::<Result<_, _>>()?,
            path: path.to_owned(),
            gltf,
            json,
            nodes,
            order,
            numbers_read: Cell::new(0),
            storage,
            warnings: RefCell::default(),
        })
    }

    pub fn problem(&self, cause: impl Into<String>) -> Problem {
        Problem::with_file(&self.path, cause)
    }

    /// Notes something that is left out of a model that can still be used.
    pub fn warn(&self, cause: String) {
        let (mut warnings, warning) = (self.warnings.borrow_mut(), self.problem(cause));
        if warnings.last() != Some(&warning) {
            warnings.push(warning);
        }
    }

    pub fn warnings(&self) -> Vec<Problem> {
        self.warnings.borrow().clone()
    }

    /// The model's file, and each side file that has been read.
    pub fn files(&self) -> Vec<PathBuf> {
        self.storage.files()
    }

    /// A node, as a message calls it.
    pub fn label(&self, node: usize) -> String {
        label(&self.nodes[node].name, node)
    }

    /// The node that a mesh is known by. An optimiser moves a mesh to a child that has no name.
    pub fn namesake(&self, mesh_node: usize) -> usize {
        let node = &self.nodes[mesh_node];
        node.parent
            .filter(|_| node.name.is_empty())
            .filter(|at| !self.nodes[*at].name.is_empty())
            .unwrap_or(mesh_node)
    }

    /// A node, then its parent, and so on to the root.
    pub fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |node| self.nodes[*node].parent)
    }

    /// Whether a node is `ancestor` or hangs from it.
    pub fn is_under(&self, node: usize, ancestor: usize) -> bool {
        self.lineage(node).any(|node| node == ancestor)
    }

    /// The meshes of the file's own scene, with their nodes; all of them if that scene has none.
    pub fn meshes(&self) -> Vec<(gltf::Node<'_>, gltf::Mesh<'_>)> {
        let mut is_root = vec![false; self.nodes.len()];
        let scene = self.gltf.default_scene().or(self.gltf.scenes().next());
        for node in scene.iter().flat_map(gltf::Scene::nodes) {
            is_root[node.index()] = true;
        }
        let all = (self.gltf.nodes()).filter_map(|node| node.mesh().map(|mesh| (node, mesh)));
        let (shown, others): (Vec<_>, _) =
            all.partition(|(node, _)| self.lineage(node.index()).any(|node| is_root[node]));
        if shown.is_empty() { others } else { shown }
    }

    pub(super) fn view(&self, view: &gltf::buffer::View) -> Result<&[u8], String> {
        let buffer = &self.buffers[view.buffer().index()];
        let bytes = buffer.get(view.offset()..view.offset().saturating_add(view.length()));
        bytes.ok_or_else(|| format!("buffer view {} runs past its buffer", view.index()))
    }

    /// An image's file, as stored.
    pub fn image(&self, index: usize) -> Result<Vec<u8>, String> {
        let stored = self.gltf.as_json().images.get(index);
        let stored = stored.ok_or("it is not in the file")?;
        let view = (stored.buffer_view).and_then(|view| self.gltf.views().nth(view.value()));
        match (view, &stored.uri) {
            (Some(view), _) => self.view(&view).map(<[u8]>::to_vec),
            (None, Some(uri)) => self.storage.fetch(&self.path, uri),
            (None, None) => Err("it has no data".into()),
        }
    }
}

fn label(name: &str, index: usize) -> String {
    match name {
        "" => format!("number {index}"),
        name => quoted(name),
    }
}

fn read_node(node: gltf::Node) -> Result<Node, String> {
    let name = node.name().unwrap_or_default().to_owned();
    let mut transform = node.transform();
    if let Transform::Decomposed { rotation, .. } = &mut transform {
        let turn = Quat::from_array(*rotation);
        if !(0.5..2.0).contains(&turn.length()) {
            return Err(format!(
                "node {} has the rotation {rotation:?}, which is not a unit quaternion",
                label(&name, node.index())
            ));
        } else if !turn.is_normalized() {
            *rotation = turn.normalize().to_array();
        }
    }
    let local = Affine3A::from_mat4(Mat4::from_cols_array_2d(&transform.matrix()));
    Ok(Node {
        name,
        parent: None,
        children: Vec::new(),
        depth: 0,
        local,
        world: local,
    })
}

fn tree(gltf: &gltf::Document, most_nodes: usize) -> Result<(Vec<Node>, Vec<usize>), String> {
    let count = gltf.nodes().len();
    if count > most_nodes {
        return Err(format!(
            "there are {count} nodes; the limit is {most_nodes}"
        ));
    }
    let mut nodes: Vec<Node> = gltf.nodes().map(read_node).collect::<Result<_, _>>()?;
    let labels: Vec<String> = (0..count).map(|at| label(&nodes[at].name, at)).collect();
    for parent in gltf.nodes() {
        for child in parent.children() {
            let (parent, child) = (parent.index(), child.index());
            match nodes[child].parent.replace(parent) {
                None => nodes[parent].children.push(child),
                Some(other) if other == parent => {}
                Some(other) => {
                    let [child, first, second] = [child, other, parent].map(|at| &labels[at]);
                    return Err(format!(
                        "node {child} is a child of both {first} and {second}"
                    ));
                }
            }
        }
    }
    let mut order: Vec<usize> = (0..count)
        .filter(|at| nodes[*at].parent.is_none())
        .collect();
    let mut done = 0;
    while let Some(&index) = order.get(done) {
        if let Some(parent) = nodes[index].parent {
            nodes[index].depth = nodes[parent].depth + 1;
            nodes[index].world = nodes[parent].world * nodes[index].local;
        }
        let (node, label) = (&nodes[index], &labels[index]);
        if node.depth > MOST_DEPTH {
            return Err(format!(
                "node {label} is deeper than the limit of {MOST_DEPTH} levels"
            ));
        }
        if !node
            .world
            .transform_point3(Vec3::ONE)
            .abs()
            .cmple(Vec3::splat(ABSURD))
            .all()
        {
            return Err(format!("node {label} has an absurd place or scale"));
        }
        order.extend(&node.children);
        done += 1;
    }
    // Whatever was not reached from a root hangs from a ring.
    let unreached = (0..count).find(|at| nodes[*at].parent.is_some() && nodes[*at].depth == 0);
    match std::iter::successors(unreached, |at| nodes[*at].parent).nth(count) {
        Some(index) => Err(format!("node {} is its own ancestor", labels[index])),
        None => Ok((nodes, order)),
    }
}
