//! A scene file's nodes and how they hang together, read without building any of them.
//!
//! The engine trusts these links, and follows a wrong one into a panic or without end.

use std::io::ErrorKind;

use fyrox::core::Uuid;
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::visitor::error::VisitError;
use fyrox::core::visitor::{Visit, Visitor};
use sweetspot_sim::text::excerpt;

const MOST_NODES: u32 = 200_000;
const MOST_DEPTH: usize = 128;
/// Of the file's own braces. A node needs about a dozen.
const MOST_NESTING: usize = 200;
/// No place in metres, and no scale, comes near this.
const ABSURD: f32 = 1e7;

/// A node's place in the file's list, and the generation of that place. Generation 0 is no node.
type Link = (u32, u32);

pub(super) struct Node {
    name: String,
    generation: u32,
    parent: Link,
    children: Vec<Link>,
    /// The prefab or model that it comes from.
    pub resource: Option<Uuid>,
    pub is_instance_root: bool,
    pub scripts: Vec<Uuid>,
}

impl Node {
    pub fn label(&self) -> String {
        format!("node \"{}\"", excerpt(&self.name))
    }
}

/// The nodes of a sound scene, or what is wrong with it.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Node>, String> {
    read_open(&mut open(bytes)?)
}

pub(super) fn open(bytes: &[u8]) -> Result<Visitor, String> {
    if bytes.starts_with(Visitor::MAGIC_ASCII_CURRENT.as_bytes()) {
        if let Some(line) = bytes
            .split(|byte| *byte == b'\n')
            .position(|line| line.starts_with(b"<<<<<<< "))
        {
            return Err(format!("it has a merge conflict at line {}", line + 1));
        } else if nesting(bytes) > MOST_NESTING {
            return Err(format!(
                "it is nested deeper than the limit of {MOST_NESTING}"
            ));
        }
    }
    Visitor::load_from_memory(bytes).map_err(|error| match error {
        VisitError::Io(error) if error.kind() == ErrorKind::UnexpectedEof => {
            "it is cut short; it may not have been saved or copied whole".into()
        }
        VisitError::NotSupportedFormat => "it does not begin as a Fyrox scene does".into(),
        other => excerpt(&other.to_string()),
    })
}

pub(super) fn read_open(file: &mut Visitor) -> Result<Vec<Node>, String> {
    let outline =
        within(file, &["Scene", "Graph"], Outline::read).map_err(|error| match error {
            VisitError::User(cause) => cause,
            other => excerpt(&other.to_string()),
        })?;
    outline.check()?;
    Ok(outline.places.into_iter().flatten().collect())
}

/// The engine's reader calls itself for each brace.
fn nesting(text: &[u8]) -> usize {
    let depths = text.iter().scan(0_usize, |depth, byte| {
        *depth = (*depth + usize::from(*byte == b'{')).saturating_sub(usize::from(*byte == b'}'));
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

struct Outline {
    root: Link,
    places: Vec<Option<Node>>,
    free: Vec<u32>,
}

impl Outline {
    fn read(graph: &mut Visitor) -> Result<Self, VisitError> {
        Ok(Self {
            root: within(graph, &["Root"], link)?,
            places: within(graph, &["Pool", "Records"], |records| {
                items(records, |records, name| within(records, &[name], place))
            })?,
            free: within(graph, &["Pool", "FreeStack"], |stack| items(stack, field))?,
        })
    }

    fn node(&self, (index, generation): Link) -> Option<&Node> {
        self.places
            .get(index as usize)?
            .as_ref()
            .filter(|node| node.generation == generation)
    }

    fn check(&self) -> Result<(), String> {
        let root = self
            .node(self.root)
            .ok_or("its root is no node of the scene")?;
        if root.parent.1 != 0 {
            return Err(format!("{} is the root, but has a parent", root.label()));
        }
        let mut seen = vec![false; self.places.len()];
        seen[self.root.0 as usize] = true;
        let mut waiting = vec![(self.root, root, 0)];
        while let Some((link, node, depth)) = waiting.pop() {
            let label = || node.label();
            if depth > MOST_DEPTH {
                return Err(format!(
                    "{} is deeper than the limit of {MOST_DEPTH} levels",
                    label()
                ));
            }
            for &below in &node.children {
                let child = self.node(below).ok_or_else(|| {
                    format!(
                        "{} has a child, number {}, that does not exist",
                        label(),
                        below.0
                    )
                })?;
                if below == link {
                    return Err(format!("{} is its own child", label()));
                } else if child.parent != link {
                    return Err(format!(
                        "{} is a child of {}, but names another parent",
                        child.label(),
                        label()
                    ));
                } else if std::mem::replace(&mut seen[below.0 as usize], true) {
                    return Err(format!("{} is a child of {} twice", child.label(), label()));
                }
                waiting.push((below, child, depth + 1));
            }
        }
        if let Some((Some(lost), _)) = self
            .places
            .iter()
            .zip(&seen)
            .find(|(node, seen)| node.is_some() && !**seen)
        {
            return Err(format!(
                "{} hangs from nothing: no node below the root has it as a child",
                lost.label()
            ));
        }
        for index in &self.free {
            if seen
                .get_mut(*index as usize)
                .is_none_or(|taken| std::mem::replace(taken, true))
            {
                return Err(format!(
                    "place {index} in its list of nodes is marked as free, and is not"
                ));
            }
        }
        Ok(())
    }
}

fn place(record: &mut Visitor) -> Result<Option<Node>, VisitError> {
    let generation = field(record, "Generation")?;
    if generation > u32::MAX / 2 {
        return Err(VisitError::User(
            "a place in its list of nodes has an absurd generation".into(),
        ));
    }
    if within(record, &["Payload"], |payload| {
        field::<u8>(payload, "IsSome")
    })? == 0
    {
        return Ok(None);
    }
    within(record, &["Payload", "Data", "NodeData"], |data| {
        in_base(data, 0, generation)
    })
    .map(Some)
}

/// Each kind of node keeps what all have in common under a name of its own, or at its top.
fn in_base(data: &mut Visitor, depth: usize, generation: u32) -> Result<Node, VisitError> {
    let inner = ["Base", "Common", "BaseLight"]
        .into_iter()
        .find(|name| data.has_region(name));
    match inner.filter(|_| !data.has_region("Children") && depth < 3) {
        Some(name) => within(data, &[name], |inner| in_base(inner, depth + 1, generation)),
        None => node(data, generation),
    }
}

fn node(base: &mut Visitor, generation: u32) -> Result<Node, VisitError> {
    let script = |scripts: &mut Visitor, name: &str| {
        within(scripts, &[name], |script| field(script, "TypeUuid"))
    };
    let node = Node {
        generation,
        name: field(base, "Name")?,
        parent: within(base, &["Parent"], link)?,
        children: within(base, &["Children"], |children| {
            items(children, |children, name| within(children, &[name], link))
        })?,
        resource: within(base, &["Resource", "Data"], |resource| {
            field(resource, "Uuid")
        })
        .ok(),
        is_instance_root: field(base, "IsResourceInstance").unwrap_or(false),
        scripts: within(base, &["Scripts"], |scripts| items(scripts, script)).unwrap_or_default(),
    };
    let fault = match () {
        () if generation == 0 => Some("has no generation".into()),
        () if node.is_instance_root && node.resource.is_none() => {
            Some("is an instance of no file".into())
        }
        () => within(base, &["Transform"], |transform| Ok(absurd_part(transform)))
            .ok()
            .flatten()
            .map(|part| format!("has an absurd {part}")),
    };
    match fault {
        Some(fault) => Err(VisitError::User(format!("{} {fault}", node.label()))),
        None => Ok(node),
    }
}

/// A part that comes from a prefab is not in the file.
fn absurd_part(transform: &mut Visitor) -> Option<&'static str> {
    const VECTORS: [&str; 6] = [
        "LocalScale",
        "LocalPosition",
        "RotationOffset",
        "RotationPivot",
        "ScalingOffset",
        "ScalingPivot",
    ];
    const TURNS: [&str; 3] = ["LocalRotation", "PreRotation", "PostRotation"];
    let is_sane = |numbers: &[f32]| numbers.iter().all(|number| number.abs() < ABSURD);
    let vector = |part: &mut Visitor| Ok(is_sane(field::<Vector3<f32>>(part, "Value")?.as_slice()));
    let turn = |part: &mut Visitor| {
        Ok(is_sane(
            field::<UnitQuaternion<f32>>(part, "Value")?
                .coords
                .as_slice(),
        ))
    };
    let absurd = VECTORS
        .into_iter()
        .find(|name| matches!(within(transform, &[name], vector), Ok(false)));
    absurd.or_else(|| {
        TURNS
            .into_iter()
            .find(|name| matches!(within(transform, &[name], turn), Ok(false)))
    })
}

pub(super) fn within<T>(
    file: &mut Visitor,
    path: &[&str],
    read: impl FnOnce(&mut Visitor) -> Result<T, VisitError>,
) -> Result<T, VisitError> {
    match path {
        [] => read(file),
        [first, rest @ ..] => within(&mut *file.enter_region(first)?, rest, read),
    }
}

pub(super) fn field<T: Visit + Default>(region: &mut Visitor, name: &str) -> Result<T, VisitError> {
    let mut value = T::default();
    value.visit(name, region).map(|()| value)
}

pub(super) fn link(region: &mut Visitor) -> Result<Link, VisitError> {
    Ok((field(region, "Index")?, field(region, "Generation")?))
}

pub(super) fn items<T>(
    list: &mut Visitor,
    read: impl Fn(&mut Visitor, &str) -> Result<T, VisitError>,
) -> Result<Vec<T>, VisitError> {
    let length: u32 = field(list, "Length")?;
    if length > MOST_NODES {
        return Err(VisitError::User(format!(
            "it has more than the limit of {MOST_NODES} nodes"
        )));
    }
    (0..length)
        .map(|index| read(list, &format!("Item{index}")))
        .collect()
}
