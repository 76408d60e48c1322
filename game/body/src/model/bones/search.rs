//! Asks each source of bones in turn: the notes, a VRM map, the names and the skeleton's shape.

use super::mapping::Mapping;
use super::names::{Candidate, Knuckle};
use super::rest::Rest;
use super::{anatomy, fingers, names, vrm};
use crate::model::file::{Document, quoted};
use crate::model::notes::Notes;
use crate::profile::{Bone, Side};
use glam::Vec3;
use sweetspot_sim::table::{Problem, advice};

/// The bones, and the last source that was needed to find them.
pub fn map_bones(
    document: &Document,
    rest: &Rest,
    notes: &Notes,
) -> Result<(Mapping, &'static str), Problem> {
    let own = vrm::read(document).map_err(|cause| document.problem(cause))?;
    let stated = noted(document, notes)?.or(&own);
    let in_skeleton = in_skeleton(document);
    let by_name = |kept: &[bool]| {
        let nodes = document
            .order
            .iter()
            .copied()
            .filter(|node| kept[*node] && in_skeleton[*node]);
        let candidates = nodes.map(|node| Candidate {
            node,
            name: &document.nodes[node].name,
        });
        names::recognise(candidates.collect())
    };
    // A control that moves no skin may be named like the bone that does.
    let (any, mut knuckles) = by_name(&in_skeleton);
    let named = by_name(&rest.carries).0.or(&any);
    let with_names = stated.clone().or(&named);
    let is_sound = |mapping: &Mapping| check(document, rest, mapping).is_ok();
    let by_shape = || {
        let shaped = anatomy::recognise(document, rest, &rest.carries)
            .or_else(|| anatomy::recognise(document, rest, &in_skeleton))?;
        let mut mirrored = shaped.clone();
        mirrored.swap_sides();
        let mixes = [
            with_names.clone().or(&shaped),
            with_names.clone().or(&mirrored),
            stated.clone().or(&shaped),
        ];
        mixes.into_iter().find(is_sound)
    };
    let (mut mapping, source) = if own.missing().is_empty() {
        (stated, "VRM map")
    } else if is_sound(&with_names) {
        (with_names, "names")
    } else {
        by_shape().map_or((with_names, "names"), |shaped| (shaped, "shape"))
    };
    check(document, rest, &mapping).map_err(|cause| document.problem(cause))?;
    if own.digits.iter().flatten().any(|joints| !joints.is_empty()) {
        knuckles = listed_knuckles(&own);
    }
    mapping.deltoids = named.deltoids;
    mapping.digits =
        Side::BOTH.map(|side| fingers::find(document, rest, &mapping, &knuckles, side));
    if faces_backward(rest, &mapping) {
        mapping.swap_sides();
    }
    Ok((mapping, source))
}

/// The joints of every skin and their ancestors; every node, in a file with no skin.
fn in_skeleton(document: &Document) -> Vec<bool> {
    let mut marks = vec![document.gltf.skins().len() == 0; document.nodes.len()];
    for joint in document.gltf.skins().flat_map(|skin| skin.joints()) {
        marks[joint.index()] = true;
    }
    for &node in document.order.iter().rev() {
        if let Some(parent) = document.nodes[node].parent {
            marks[parent] |= marks[node];
        }
    }
    marks
}

fn listed_knuckles(mapping: &Mapping) -> Vec<Knuckle> {
    let mut knuckles = Vec::new();
    for (side, digits) in Side::BOTH.map(Some).into_iter().zip(&mapping.digits) {
        for (digit, joints) in digits.iter().enumerate() {
            knuckles.extend(joints.iter().map(|&node| Knuckle { node, digit, side }));
        }
    }
    knuckles
}

/// Whether what is called left is the right, as in a mirrored model.
fn faces_backward(rest: &Rest, mapping: &Mapping) -> bool {
    let at = |bone| mapping.bones[bone].map(|node| rest.at(node));
    let toes_behind = |side| {
        let left = at(Bone::UpperLeg(Side::Left))? - at(Bone::UpperLeg(Side::Right))?;
        let forward = left.cross(at(Bone::UpperLeg(side))? - at(Bone::Foot(side))?);
        let toes = at(Bone::Toes(side))? - at(Bone::Foot(side))?;
        Some(forward.normalize_or_zero().dot(toes.normalize_or_zero()) < -0.3)
    };
    match Side::BOTH.map(toes_behind) {
        [Some(left), Some(right)] => left && right,
        _ => feet_trail(rest, mapping).unwrap_or(false),
    }
}

/// With no toes to go by: whether the feet's skin lies behind the ankles. Mirrored hips settle a doubt.
fn feet_trail(rest: &Rest, mapping: &Mapping) -> Option<bool> {
    let [hips, foot] = [Bone::Hips, Bone::Foot(Side::Left)].map(|bone| mapping.bones[bone]);
    let [left, right] = Side::BOTH.map(|side| mapping.bones[Bone::UpperLeg(side)]);
    let forward = (rest.at(left?) - rest.at(right?)).cross(rest.at(left?) - rest.at(foot?));
    let is_mirrored = rest.world[hips?].matrix3.determinant() < 0.0;
    let ahead = forward
        .try_normalize()?
        .dot((rest.flesh_at(foot?)? - rest.at(foot?)).try_normalize()?);
    Some(ahead < if is_mirrored { 0.0 } else { -0.3 })
}

fn noted(document: &Document, notes: &Notes) -> Result<Mapping, Problem> {
    let profile = Bone::ALL.map(Bone::name);
    let profile = profile.each_ref().map(String::as_str);
    let nodes: Vec<&str> = (document.nodes.iter().map(|node| node.name.as_str())).collect();
    let place = |kind: &str, name: &str, known: &[&str]| {
        let found = known.iter().position(|other| *other == name);
        found.ok_or_else(|| {
            let advice = advice(name, known.iter().copied());
            let cause = format!("there is no {kind} {}{advice}", quoted(name));
            Problem::with_file(&document.path.with_extension("ron"), cause)
        })
    };
    let mut mapping = Mapping::default();
    for (bone, node) in notes.bones.iter().flat_map(|bones| bones.iter()) {
        let bone = Bone::ALL[place("profile bone", bone, &profile)?];
        mapping.bones[bone] = Some(place("node", node, &nodes)?);
    }
    for hidden in &notes.hide {
        place("node", hidden, &nodes)?;
    }
    Ok(mapping)
}

/// Whether these nodes could be a body: all there, and each limb with a length and in order.
fn check(document: &Document, rest: &Rest, mapping: &Mapping) -> Result<(), String> {
    let missing: Vec<String> = mapping.missing().into_iter().map(Bone::name).collect();
    if let Some(first) = missing.first() {
        let advice = match document.nodes.iter().all(|node| node.name.is_empty()) {
            true => "Its nodes have no names; export it with names, or standing in a T or A pose"
                .to_owned(),
            false => format!(
                "If they have other names, list them in {}, as in (bones: {{\"{first}\": \"its name\"}})",
                document.path.with_extension("ron").display()
            ),
        };
        return Err(format!(
            "this is no humanoid: the bones {} are missing, and its skeleton is not shaped like a person's. {advice}",
            missing.join(", ")
        ));
    }
    let node = |bone| mapping.bones[bone].unwrap_or_default();
    let at = |bone| -> Vec3 { rest.at(node(bone)) };
    let limbs = [Bone::LowerArm, Bone::Hand, Bone::LowerLeg, Bone::Foot];
    let limbs = limbs.iter().flat_map(|bone| Side::BOTH.map(bone));
    let limbs = limbs.filter_map(|bone| Some((bone, bone.parent()?)));
    let mut spans: Vec<(Bone, Bone)> = limbs.collect();
    let length = |(end, start): &(Bone, Bone)| at(*end).distance(at(*start));
    spans.sort_by(|a, b| length(a).total_cmp(&length(b)));
    let usual = length(&spans[spans.len() / 2]);
    spans.push((Bone::Head, Bone::Hips));
    for span @ (end, start) in &spans {
        let (name, label) = (end.name(), document.label(node(*end)));
        if length(span) <= 0.04 * usual {
            return Err(format!(
                "the bone that ends at {name}, node {label}, has no length"
            ));
        }
        if document.is_under(node(*start), node(*end)) {
            let start = start.name();
            return Err(format!("{start} hangs from {name}, node {label}"));
        }
    }
    Ok(())
}
