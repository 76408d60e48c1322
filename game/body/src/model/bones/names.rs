//! Recognises bones by the names that Mixamo, Unreal, Rigify, Godot, VRM and their like give them.

use super::mapping::Mapping;
use crate::profile::{Bone, Side};
use std::collections::{HashMap, HashSet};

/// Words that name a rig's maker or layer and not a part of the body.
#[rustfmt::skip]
const NOISE: &[&str] = &[
    "mixamorig", "def", "j", "bip", "c", "cc", "base", "b", "f", "bone", "jnt", "joint", "x",
    "bend", "stretch", "bind",
];
const DIGITS: [&[&str]; 5] = [
    &["thumb"],
    &["index"],
    &["middle", "mid", "fingers"],
    &["ring"],
    &["little", "pinky", "pinkie"],
];

/// A node that may be a bone.
pub struct Candidate<'a> {
    pub node: usize,
    pub name: &'a str,
}

/// A node that is named like a joint of a finger.
pub struct Knuckle {
    pub node: usize,
    /// From the thumb, 0, to the little finger.
    pub digit: usize,
    pub side: Option<Side>,
}

struct Name {
    node: usize,
    side: Option<Side>,
    words: Vec<String>,
    joined: String,
    number: u32,
}

fn split(name: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let letters: Vec<char> = name
        .rsplit([':', '|'])
        .next()
        .unwrap_or(name)
        .chars()
        .take(200)
        .collect();
    for (index, &letter) in letters.iter().enumerate() {
        let before = index.checked_sub(1).map_or(' ', |index| letters[index]);
        let lower_next = letters
            .get(index + 1)
            .is_some_and(|next| next.is_lowercase());
        let new_word = letter.is_uppercase() && (before.is_lowercase() || lower_next);
        if new_word || !letter.is_alphanumeric() || letter.is_numeric() != before.is_numeric() {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| letter.is_alphanumeric()) {
            word.extend(letter.to_lowercase());
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

impl Name {
    fn read(candidate: &Candidate, prefixes: &HashSet<String>) -> Self {
        let (mut side, mut number, mut words) = (None, 0, Vec::new());
        for word in split(candidate.name) {
            match (word.as_str(), word.parse()) {
                ("l" | "left", _) => side = Some(Side::Left),
                ("r" | "right", _) => side = Some(Side::Right),
                (_, Ok(value)) => number = value,
                (word, _) if NOISE.contains(&word) || prefixes.contains(word) => {}
                _ => words.push(word),
            }
        }
        Self {
            node: candidate.node,
            side,
            joined: words.concat(),
            words,
            number,
        }
    }
}

/// Words that nearly every bone has, such as a character's name.
fn prefixes(candidates: &[Candidate]) -> HashSet<String> {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for candidate in candidates {
        for word in HashSet::<String>::from_iter(split(candidate.name)) {
            *uses.entry(word).or_default() += 1;
        }
    }
    uses.retain(|_, count| *count * 5 > candidates.len() * 4);
    uses.into_keys().collect()
}

/// Of two candidates with one name, the first is taken. Fingers are not yet given to a hand.
pub fn recognise(mut candidates: Vec<Candidate>) -> (Mapping, Vec<Knuckle>) {
    // A whole Rigify rig has controls named like bones; only its DEF- layer carries the skin.
    if candidates
        .iter()
        .any(|candidate| candidate.name.starts_with("DEF-"))
    {
        candidates.retain(|candidate| candidate.name.starts_with("DEF-"));
    }
    let prefixes = prefixes(&candidates);
    let names = candidates.iter().map(|one| Name::read(one, &prefixes));
    let names: Vec<Name> = names.collect();
    let find = |side: Option<Side>, spellings: &[&str]| {
        let fits = |name: &&Name| name.side == side && spellings.contains(&name.joined.as_str());
        names.iter().find(fits).map(|name| name.node)
    };
    let mut mapping = Mapping::default();
    let bones = &mut mapping.bones;
    bones[Bone::Hips] = find(None, &["hips", "hip", "pelvis"]);
    bones[Bone::Neck] = find(None, &["neck"]);
    bones[Bone::Head] = find(None, &["head"]);
    #[rustfmt::skip]
    let spellings = [
        "spine", "chest", "upperchest", "torso", "abdomen", "waist", "abdomenlower", "chestlower",
        "chestupper",
    ];
    let in_spine = |name: &&Name| name.side.is_none() && spellings.contains(&name.joined.as_str());
    let mut spine: Vec<&Name> = names.iter().filter(in_spine).collect();
    let is_rigify = spine
        .iter()
        .any(|name| name.joined == "spine" && name.number == 0);
    if bones[Bone::Hips].is_none() && spine.len() > 2 && is_rigify {
        // Rigify calls everything from the hips to the head a spine.
        spine.sort_by_key(|name| name.number);
        bones[Bone::Hips] = Some(spine.remove(0).node);
        if bones[Bone::Head].is_none() && spine.len() > 4 {
            bones[Bone::Head] = spine.last().map(|name| name.node);
            bones[Bone::Neck] = Some(spine[3].node);
            spine.truncate(3);
        }
    }
    bones[Bone::Chest] = spine.pop().map(|name| name.node);
    bones[Bone::Spine] = spine.first().map(|name| name.node);
    for side in Side::BOTH {
        let find = |spellings: &[&str]| find(Some(side), spellings);
        // Some schemes name a limb's bones, and some its joints.
        let upper_arm = find(&["upperarm", "uparm", "armupper", "arm", "shldr", "bicep"]);
        bones[Bone::Shoulder(side)] = match upper_arm {
            Some(_) => find(&["shoulder", "clavicle", "collar"]),
            None => find(&["clavicle", "collar"]),
        };
        bones[Bone::UpperArm(side)] = upper_arm.or(find(&["shoulder"]));
        bones[Bone::LowerArm(side)] = find(&["lowerarm", "armlower", "forearm", "elbow"]);
        bones[Bone::Hand(side)] = find(&["hand", "wrist"]).or(find(&["palm"]));
        let thigh = find(&["upperleg", "upleg", "legupper", "thigh"]);
        let shin = find(&["lowerleg", "leglower", "calf", "shin", "knee"]);
        bones[Bone::UpperLeg(side)] = thigh.or(shin.and(find(&["leg"]))).or(find(&["hip"]));
        bones[Bone::LowerLeg(side)] = shin.or(find(&["leg"]));
        bones[Bone::Foot(side)] = find(&["foot", "ankle"]);
        let past_ankle = find(&["foot"]).filter(|foot| Some(*foot) != bones[Bone::Foot(side)]);
        bones[Bone::Toes(side)] = find(&["toes", "toe", "ball"]).or(past_ankle);
        mapping.deltoids[side as usize] = find(&["deltoid"]);
    }
    (mapping, names.iter().filter_map(knuckle).collect())
}

fn knuckle(name: &Name) -> Option<Knuckle> {
    let has = |words: &[&str]| (name.words.iter()).any(|word| words.contains(&word.as_str()));
    let digit = DIGITS.into_iter().position(has)?;
    let in_palm = digit > 0 && has(&["metacarpal"]);
    (!in_palm && !has(&["toe", "end", "tip", "nub"])).then_some(Knuckle {
        node: name.node,
        digit,
        side: name.side,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each scheme lists the spine upward, then a left arm, leg and index finger outward. `#` marks
    /// the side, and a leading `-` a node that must not be taken for a bone.
    #[rustfmt::skip]
    const SCHEMES: [([&str; 2], &str); 11] = [
        (["Left", "Right"], "mixamorig:Hips mixamorig:Spine -mixamorig:Spine1 mixamorig:Spine2 mixamorig:Neck
            mixamorig:Head -mixamorig:HeadTop_End mixamorig:#Shoulder mixamorig:#Arm mixamorig:#ForeArm mixamorig:#Hand
            mixamorig:#UpLeg mixamorig:#Leg mixamorig:#Foot mixamorig:#ToeBase -mixamorig:#Toe_End mixamorig:#HandIndex1"),
        (["Left", "Right"], "mixamorig1Hips mixamorig1Spine mixamorig1Spine2 mixamorig1Neck mixamorig1Head
            mixamorig1#Shoulder mixamorig1#Arm mixamorig1#ForeArm mixamorig1#Hand mixamorig1#UpLeg mixamorig1#Leg
            mixamorig1#Foot mixamorig1#ToeBase mixamorig1#HandIndex1"),
        (["l", "r"], "-root -ik_foot_# -ik_hand_# pelvis spine_01 -spine_02 -spine_03 -spine_04 spine_05 neck_01 -neck_02
            head clavicle_# upperarm_# -upperarm_twist_01_# lowerarm_# hand_# thigh_# -thigh_twist_01_# calf_# foot_#
            ball_# -index_metacarpal_# index_01_#"),
        (["L", "R"], "-hips -head -ORG-thigh.# DEF-spine DEF-spine.001 -DEF-spine.002 DEF-spine.003 DEF-spine.004
            -DEF-spine.005 DEF-spine.006 -DEF-pelvis.# DEF-shoulder.# DEF-upper_arm.# -DEF-upper_arm.#.001 DEF-forearm.#
            DEF-hand.# DEF-thigh.# -DEF-thigh.#.001 DEF-shin.# DEF-foot.# DEF-toe.# DEF-f_index.01.#"),
        (["Left", "Right"], "-Root Hips Spine -Chest UpperChest Neck Head -#Eye #Shoulder #UpperArm #LowerArm #Hand
            #UpperLeg #LowerLeg #Foot #Toes #IndexProximal"),
        (["L", "R"], "J_Bip_C_Hips J_Bip_C_Spine -J_Bip_C_Chest J_Bip_C_UpperChest J_Bip_C_Neck J_Bip_C_Head
            -J_Sec_#_Bust1 J_Bip_#_Shoulder J_Bip_#_UpperArm J_Bip_#_LowerArm J_Bip_#_Hand J_Bip_#_UpperLeg
            J_Bip_#_LowerLeg J_Bip_#_Foot J_Bip_#_ToeBase J_Bip_#_Index1"),
        (["left", "right"], "hips spine chest neck head #Shoulder #UpperArm #LowerArm #Hand #UpperLeg #LowerLeg
            #Foot #Toes #IndexProximal"),
        (["Left", "Right"], "Kim_Hips_01 Kim_Spine_02 Kim_Spine2_03 Kim_Neck_04 Kim_Head_05 Kim_#Shoulder_06 Kim_#Arm_07
            Kim_#ForeArm_08 Kim_#Hand_09 Kim_#UpLeg_010 Kim_#Leg_011 Kim_#Foot_012 Kim_#ToeBase_013 Kim_#HandIndex1_014"),
        (["left", "right"], "pelvis spine1 -spine2 spine3 neck head #_collar #_shoulder #_elbow #_wrist #_hip #_knee
            #_ankle #_foot #_index1"),
        (["l", "r"], "hip -pelvis abdomenLower -chestLower chestUpper neck head #Collar #ShldrBend -#ShldrTwist
            #ForearmBend #Hand #ThighBend -#ThighTwist #Shin #Foot #Toe #Index1"),
        (["L", "R"], "Hips Abdomen Torso Neck Head Shoulder.# Arm.# Elbow.# Palm.# Leg.# Knee.# Ankle.# Toe.# Index.#"),
    ];

    #[test]
    fn the_usual_schemes_map_every_bone() {
        for (sides, scheme) in SCHEMES {
            let mut names = Vec::new();
            for name in scheme.split_whitespace() {
                let copies = if name.contains('#') { 2 } else { 1 };
                names.extend(sides[..copies].iter().map(|side| name.replace('#', side)));
            }
            let candidates = names.iter().enumerate().map(|(node, name)| Candidate {
                node,
                name: name.trim_start_matches('-'),
            });
            let (mapping, knuckles) = recognise(candidates.collect());
            let fingers = knuckles.iter().map(|knuckle| Some(knuckle.node));
            let found = Bone::ALL
                .into_iter()
                .map(|bone| mapping.bones[bone])
                .chain(fingers);
            let found: Vec<_> = found.map(|node| node.map(|node| &names[node])).collect();
            let wanted: Vec<_> = names
                .iter()
                .filter(|name| !name.starts_with('-'))
                .map(Some)
                .collect();
            assert_eq!(found, wanted);
        }
    }
}
