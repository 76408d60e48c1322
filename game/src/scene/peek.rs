//! Reads a scene's Court, Gate and Venue scripts from its file, with none of its models.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use fyrox::core::visitor::error::VisitError;
use fyrox::core::visitor::{Visit, Visitor};
use fyrox::core::{TypeUuidProvider, Uuid};
use sweetspot_sim::Files;
use sweetspot_sim::listing::Listing;
use sweetspot_sim::table::{Problem, read_text};

use super::outline::{self, field, items, link, within};
use crate::base::resources::default_meta;
use crate::base::without_panics;
use crate::scripts::{Court, Gate, Venue};

const LARGEST_SCENE: u64 = 256 << 20;
/// Prefabs within prefabs.
const MOST_DEPTH: usize = 32;

/// A node, with whatever it leaves to its prefab filled in.
#[derive(Clone, Default)]
pub(crate) struct Glimpse {
    pub name: String,
    pub court: Option<Court>,
    pub venue: Option<Venue>,
    pub is_gate: bool,
    parent: Option<usize>,
    is_disabled: bool,
}

impl Glimpse {
    pub fn is_root(&self) -> bool {
        self.parent.is_none()
    }
}

#[derive(Default)]
pub(crate) struct Peeked {
    /// By their places in the file's list.
    nodes: Vec<Option<Glimpse>>,
    /// The files that it has instances of.
    pub prefabs: BTreeSet<PathBuf>,
}

impl Peeked {
    /// The enabled nodes, in the scene's order.
    pub fn nodes(&self) -> impl Iterator<Item = &Glimpse> {
        let above = |node: &&Glimpse| self.nodes.get(node.parent?)?.as_ref();
        let all = self.nodes.iter().flatten();
        all.filter(move |node| std::iter::successors(Some(*node), above).all(|at| !at.is_disabled))
    }
}

/// Reads each file once, however many scenes use it.
pub(crate) struct Peeker {
    by_id: HashMap<Uuid, PathBuf>,
    read: HashMap<PathBuf, Result<Rc<Peeked>, Problem>>,
    depth: usize,
}

impl Peeker {
    pub fn new(files: &Files) -> Self {
        let own = ["data", "scenes"].map(|name| (files.root().join(name), PathBuf::from(name)));
        let mods = (files.mod_folders().iter()).map(|folder| (folder.clone(), "data".into()));
        let mut by_id = HashMap::new();
        for (folder, home) in own.into_iter().chain(mods) {
            for file in Listing::of(&folder)
                .files
                .iter()
                .filter(|file| is_scene(file))
            {
                let inside = home.join(file.strip_prefix(&folder).unwrap_or(file));
                let path = inside
                    .strip_prefix("data/scenes")
                    .map_or(inside.clone(), |name| Path::new("scenes").join(name));
                let meta = read_text(&file.with_extension("rgs.meta")).ok();
                for meta in meta.into_iter().chain([default_meta(&path)]) {
                    if let Some(id) = meta.split('"').nth(1).and_then(|id| id.parse().ok()) {
                        by_id.entry(id).or_insert(files.resolve(&path));
                    }
                }
            }
        }
        Self {
            by_id,
            read: HashMap::new(),
            depth: 0,
        }
    }

    pub fn peek(&mut self, file: &Path) -> Result<Rc<Peeked>, Problem> {
        if let Some(read) = self.read.get(file) {
            return read.clone();
        }
        // A scene that contains itself finds this. Loading it says what is wrong.
        self.read.insert(file.into(), Ok(Rc::default()));
        self.depth += 1;
        let read = self.read_file(file).map(Rc::new);
        self.depth -= 1;
        let read = read.map_err(|cause| Problem::with_file(file, cause));
        self.read.insert(file.into(), read.clone());
        read
    }

    fn read_file(&mut self, file: &Path) -> Result<Peeked, String> {
        let unreadable = |error| format!("the scene cannot be read: {error}");
        let details = file.metadata().map_err(unreadable)?;
        if !details.is_file() || details.len() > LARGEST_SCENE || self.depth > MOST_DEPTH {
            return Err("is not a scene that the game can read".into());
        }
        let bytes = std::fs::read(file).map_err(unreadable)?;
        let mut peeked = Peeked::default();
        let read = without_panics(|| {
            let mut file = outline::open(&bytes)?;
            outline::read_open(&mut file)?;
            within(&mut file, &["Scene", "Graph", "Pool", "Records"], |list| {
                let length: u32 = field(list, "Length")?;
                for index in 0..length {
                    let path = [&format!("Item{index}"), "Payload", "Data", "NodeData"];
                    let node = within(list, &path, |data| self.node(data, &mut peeked.prefabs));
                    peeked.nodes.push(node.ok());
                }
                Ok(())
            })
            .map_err(|error| error.to_string())
        });
        let read = read.and_then(|read| read);
        read.map(|()| peeked)
            .map_err(|cause| format!("the scene is damaged: {cause}"))
    }

    fn node(
        &mut self,
        data: &mut Visitor,
        prefabs: &mut BTreeSet<PathBuf>,
    ) -> Result<Glimpse, VisitError> {
        let inner = ["Base", "Common", "BaseLight"]
            .into_iter()
            .find(|name| data.has_region(name));
        if let Some(name) = inner.filter(|_| !data.has_region("Children")) {
            return within(data, &[name], |inner| self.node(inner, prefabs));
        }
        let id = within(data, &["Resource", "Data"], |used| field(used, "Uuid"));
        let prefab = id.ok().and_then(|id: Uuid| self.by_id.get(&id).cloned());
        prefabs.extend(prefab.clone());
        let original = prefab.and_then(|prefab| {
            let (index, _) = within(data, &["Original"], link).ok()?;
            self.peek(&prefab).ok()?.nodes.get(index as usize)?.clone()
        });
        let original = original.unwrap_or_default();
        let (parent, generation) = within(data, &["Parent"], link)?;
        let enabled = within(data, &["Enabled"], |flag| field::<bool>(flag, "Value"));
        let ids = within(data, &["Scripts"], |scripts| {
            items(scripts, |scripts, name| {
                within(scripts, &[name], |script| field(script, "TypeUuid"))
            })
        });
        let ids: Vec<Uuid> = ids.unwrap_or_default();
        Ok(Glimpse {
            name: field(data, "Name")?,
            court: script(data, &ids, original.court),
            venue: script(data, &ids, original.venue),
            is_gate: ids.contains(&Gate::type_uuid()),
            parent: (generation != 0).then_some(parent as usize),
            is_disabled: enabled.map_or(original.is_disabled, |enabled| !enabled),
        })
    }
}

/// A node's script of one kind. The file has only the fields that differ from the `original`.
fn script<T: Visit + Default + TypeUuidProvider>(
    node: &mut Visitor,
    ids: &[Uuid],
    original: Option<T>,
) -> Option<T> {
    let index = ids.iter().position(|id| *id == T::type_uuid())?;
    let mut script = original.unwrap_or_default();
    let path = ["Scripts", &format!("Item{index}"), "ScriptData"];
    within(node, &path, |data| script.visit("Data", data)).ok()?;
    Some(script)
}

pub(crate) fn is_scene(file: &Path) -> bool {
    file.extension().is_some_and(|kind| kind == "rgs")
}
