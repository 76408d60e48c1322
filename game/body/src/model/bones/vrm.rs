//! The bone map that a VRM file carries, in version 0.x or 1.0, or as a VRM animation.

use super::mapping::Mapping;
use crate::model::file::{Document, quoted};
use crate::profile::Bone;
use serde_json::Value;
use std::collections::HashMap;

/// Empty for a file that has none.
pub fn read(document: &Document) -> Result<Mapping, String> {
    let maps = ["VRMC_vrm", "VRMC_vrm_animation", "VRM"]
        .map(|name| &document.json["extensions"][name]["humanoid"]["humanBones"]);
    let entries: Vec<(&str, &Value)> = match maps.into_iter().find(|map| !map.is_null()) {
        Some(Value::Object(bones)) => (bones.iter())
            .map(|(name, bone)| (name.as_str(), &bone["node"]))
            .collect(),
        Some(Value::Array(bones)) => (bones.iter())
            .filter_map(|bone| Some((bone["bone"].as_str()?, &bone["node"])))
            .collect(),
        _ => Vec::new(),
    };
    let mut nodes = HashMap::new();
    for (name, node) in entries {
        if node.is_null() || *node == -1 {
            continue;
        }
        let node = node.as_u64().filter(|at| *at < document.nodes.len() as u64);
        let node = node.ok_or_else(|| {
            let name = quoted(name);
            format!("its VRM map gives the bone {name} a node that is not in the file")
        })?;
        nodes.insert(name.to_lowercase(), node as usize);
    }
    let find = |name: &str| nodes.get(&name.to_lowercase()).copied();
    let mut mapping = Mapping::default();
    for bone in Bone::ALL {
        mapping.bones[bone] = find(&bone.name());
    }
    mapping.bones[Bone::Chest] = find("upperChest").or(find("chest"));
    mapping.digits = ["left", "right"].map(|side| {
        ["thumb", "index", "middle", "ring", "little"].map(|digit| {
            // The two versions name a thumb's three joints differently.
            let joints = ["metacarpal", "proximal", "intermediate", "distal"].iter();
            let joints = joints.filter_map(|joint| find(&format!("{side}{digit}{joint}")));
            joints.take(3).collect()
        })
    });
    Ok(mapping)
}
