//! Gives each hand its fingers. A finger belongs to the hand that it hangs from, whatever its name.

use super::mapping::{Digits, Mapping};
use super::names::Knuckle;
use super::rest::Rest;
use crate::model::file::Document;
use crate::profile::{Bone, Side};
use glam::Vec3;

/// `knuckles` lists each digit's joints from the palm outward.
pub fn find(
    document: &Document,
    rest: &Rest,
    mapping: &Mapping,
    knuckles: &[Knuckle],
    side: Side,
) -> Digits {
    let (Some(hand), Some(elbow)) = (mapping.hand(side), mapping.bones[Bone::LowerArm(side)])
    else {
        return Digits::default();
    };
    let from_wrist = |node: usize| rest.at(node).distance(rest.at(hand));
    let hangs = |node: usize| document.is_under(node, hand);
    // Some exporters put every bone directly under the armature.
    let is_loose = |node: usize| !mapping.found().any(|bone| document.is_under(node, bone.1));
    let mut own: Vec<&Knuckle> = (knuckles.iter())
        .filter(|one| mapping.found().all(|bone| bone.1 != one.node))
        .filter(|one| {
            hangs(one.node) || is_loose(one.node) && from_wrist(one.node) < from_wrist(elbow)
        })
        .collect();
    own.sort_by_key(|one| one.side == Some(side.other()));
    let mut digits = Digits::default();
    for &&Knuckle { node, digit, .. } in &own {
        let follows = |last: &usize| {
            node != *last
                && (document.is_under(node, *last)
                    || !hangs(node) && from_wrist(node) > from_wrist(*last))
        };
        if digits[digit].last().is_none_or(follows) {
            digits[digit].push(node);
        }
    }
    if digits[1..].iter().all(Vec::is_empty) {
        digits = by_shape(document, rest, hand).unwrap_or(digits);
    }
    for (digit, joints) in digits.iter_mut().enumerate() {
        // A bone that starts at the wrist lies within the palm, and bending it would fold the hand.
        if digit > 0 && joints.len() > 1 && from_wrist(joints[0]) < 0.5 * from_wrist(joints[1]) {
            joints.remove(0);
        }
        joints.truncate(3);
    }
    digits
}

/// Three to five chains that fan out from a hand. The thumb points furthest from the others.
fn by_shape(document: &Document, rest: &Rest, hand: usize) -> Option<Digits> {
    let children = |node: usize| {
        let children = document.nodes[node].children.iter().copied();
        children.filter(|child| rest.carries[*child])
    };
    let mut chains: Vec<Vec<usize>> = Vec::new();
    let mut forks = vec![hand];
    while let Some(fork) = forks.pop() {
        for first in children(fork) {
            let only_child = |node: &usize| {
                children(*node)
                    .next()
                    .filter(|_| children(*node).count() == 1)
            };
            let chain: Vec<usize> = std::iter::successors(Some(first), only_child).collect();
            match *chain.last()? {
                last if children(last).next().is_some() => forks.push(last),
                _ => chains.push(chain),
            }
        }
    }
    chains.retain(|chain| chain.len() > 1);
    if !(3..=5).contains(&chains.len()) {
        return None;
    }
    let tip = |chain: &[usize]| rest.at(chain[chain.len() - 1]) - rest.at(hand);
    let along: Vec3 = chains.iter().map(|chain| tip(chain)).sum();
    let splay = |chain: &[usize]| tip(chain).angle_between(along);
    chains.sort_by(|a, b| splay(b).total_cmp(&splay(a)));
    let thumbward = tip(&chains[0]).reject_from(along);
    chains[1..].sort_by(|a, b| tip(b).dot(thumbward).total_cmp(&tip(a).dot(thumbward)));
    chains.resize(5, Vec::new());
    chains.try_into().ok()
}
