//! Recognises a humanoid by the shape of its skeleton alone: two legs that reach lowest, a trunk
//! that rises from them, two arms that mirror each other, and a head between the arms.

use super::mapping::Mapping;
use super::rest::Rest;
use crate::model::file::Document;
use crate::profile::{Bone, Side};
use glam::Vec3;

/// Bounds on the search, far beyond what a character with hair and a skirt needs.
const MOST_TIPS: usize = 400;
const MOST_PAIRS: usize = 200;
const MOST_ARMS: usize = 30;
const LONGEST_LIMB: usize = 20;
/// How far two limbs may be from mirror images, as a share of the skeleton's height.
const ASYMMETRY: f32 = 0.05;
/// The shoulder and the elbow, as shares of the way from the backbone to the wrist.
const ALONG_ARM: [f32; 2] = [0.27, 0.64];

/// A chain of nodes outward from the trunk.
struct Limb {
    chain: Vec<usize>,
    /// The places in the chain of its three joints.
    joints: [usize; 3],
    /// How unlike an arm or a leg it is.
    cost: f32,
}

impl Limb {
    fn joint(&self, which: usize) -> usize {
        self.chain[self.joints[which]]
    }
}

/// Two limbs, and the node at which they part.
struct Pair {
    fork: usize,
    limbs: [Limb; 2],
}

struct Search<'a> {
    document: &'a Document,
    rest: &'a Rest,
    kept: &'a [bool],
    /// Kept nodes that have no kept children.
    tips: &'a [usize],
    up: Vec3,
    height: f32,
}

/// Only the nodes that are `kept` are looked at; with each, its ancestors are kept too.
pub fn recognise(document: &Document, rest: &Rest, kept: &[bool]) -> Option<Mapping> {
    let is_tip = |node: &usize| {
        let children = &document.nodes[*node].children;
        kept[*node] && !children.iter().any(|child| kept[*child])
    };
    let tips = document.order.iter().copied().filter(is_tip);
    let tips: Vec<usize> = tips.take(MOST_TIPS).collect();
    let ups = [Vec3::Y, Vec3::Z, -Vec3::Z, -Vec3::Y, Vec3::X, -Vec3::X];
    ups.into_iter().find_map(|up| {
        let levels = || tips.iter().map(|tip| rest.at(*tip).dot(up));
        let height = levels().reduce(f32::max)? - levels().reduce(f32::min)?;
        let search = Search {
            document,
            rest,
            kept,
            tips: &tips,
            up,
            height,
        };
        search.humanoid()
    })
}

impl Search<'_> {
    fn at(&self, node: usize) -> Vec3 {
        self.rest.at(node)
    }

    fn level(&self, node: usize) -> f32 {
        self.at(node).dot(self.up)
    }

    fn apart(&self, first: usize, second: usize) -> f32 {
        self.at(first).distance(self.at(second))
    }

    fn flat(&self, vector: Vec3) -> Vec3 {
        vector.reject_from_normalized(self.up)
    }

    fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let children = self.document.nodes[node].children.iter().copied();
        children.filter(|child| self.kept[*child])
    }

    fn fork(&self, mut first: usize, mut second: usize) -> Option<usize> {
        let nodes = &self.document.nodes;
        while first != second {
            if nodes[first].depth < nodes[second].depth {
                std::mem::swap(&mut first, &mut second);
            }
            first = nodes[first].parent?;
        }
        Some(first)
    }

    /// The nodes below `from`, as far as `to`.
    fn chain(&self, from: usize, to: usize) -> Vec<usize> {
        let upward = self.document.lineage(to).take_while(|node| *node != from);
        let mut chain: Vec<usize> = upward.collect();
        chain.reverse();
        chain
    }

    /// Tips that are level with each other and as far from their fork, which is given first.
    fn twins(&self) -> Vec<[usize; 3]> {
        let mut twins = Vec::new();
        let slack = ASYMMETRY * self.height;
        for (index, &first) in self.tips.iter().enumerate() {
            for &second in &self.tips[..index] {
                if (self.level(first) - self.level(second)).abs() < slack
                    && let Some(fork) = self.fork(first, second)
                    && (self.apart(fork, first) - self.apart(fork, second)).abs() < slack
                    && self.apart(fork, first) > 2.0 * slack
                {
                    twins.push([fork, first, second]);
                }
            }
        }
        twins
    }

    /// Divides both chains into three joints at the least cost, if they can be divided at all.
    fn pair(
        &self,
        [fork, first, second]: [usize; 3],
        cost: impl Fn(&[usize], [usize; 3]) -> Option<f32>,
    ) -> Option<Pair> {
        let limb = |tip| {
            let chain = self.chain(fork, tip);
            let ends = 0..chain.len().min(LONGEST_LIMB);
            let ways = ends.flat_map(|end| {
                (0..end).flat_map(move |middle| (0..middle).map(move |start| [start, middle, end]))
            });
            let ways = ways.filter_map(|joints| Some((joints, cost(&chain, joints)?)));
            let (joints, cost) = ways.min_by(|a, b| a.1.total_cmp(&b.1))?;
            Some(Limb {
                chain,
                joints,
                cost,
            })
        };
        let limbs = [limb(first)?, limb(second)?];
        Some(Pair { fork, limbs })
    }

    /// A thigh and a shin are about as long as each other, straight, upright, and most of the drop.
    fn leg_cost(&self, chain: &[usize], [start, middle, end]: [usize; 3]) -> Option<f32> {
        let [hip, knee, ankle] = [start, middle, end].map(|at| chain[at]);
        let (thigh, shin) = (self.apart(hip, knee), self.apart(knee, ankle));
        let (length, drop) = (thigh + shin, self.level(hip) - self.level(ankle));
        let steps = chain[start..=end].windows(2);
        let detour = steps.map(|step| self.apart(step[0], step[1])).sum::<f32>() - length;
        let top = chain
            .iter()
            .map(|node| self.level(*node))
            .reduce(f32::max)?;
        let whole_drop = top - self.level(*chain.last()?);
        let lean = self.flat(self.at(ankle) - self.at(hip)).length();
        let is_leg =
            drop > 0.75 * length && drop > 0.12 * self.height && thigh.min(shin) > 0.25 * length;
        is_leg.then(|| {
            (0.5 * (thigh - shin).abs() + 4.0 * detour + lean) / length
                - drop / whole_drop.max(drop)
                + 0.05 * (end - start) as f32
        })
    }

    fn legs(&self, twins: &[[usize; 3]]) -> Option<Pair> {
        let mut twins = twins.to_vec();
        let level = |twin: &[usize; 3]| self.level(twin[1]) + self.level(twin[2]);
        twins.sort_by(|a, b| level(a).total_cmp(&level(b)));
        let pairs = twins.into_iter().take(MOST_PAIRS);
        pairs
            .filter_map(|twin| self.pair(twin, |chain, joints| self.leg_cost(chain, joints)))
            .find(|Pair { limbs, .. }| {
                self.apart(limbs[0].joint(0), limbs[1].joint(0)) > 0.01 * self.height
            })
    }

    /// Where the feet point, or else the knees, or else where glTF has a model face.
    fn forward(&self, legs: &Pair, across: Vec3) -> Vec3 {
        let ahead = across.cross(self.up);
        let both = |hint: &dyn Fn(&Limb) -> Vec3| legs.limbs.iter().map(hint).sum::<Vec3>();
        let feet = both(&|leg| {
            let ankle = leg.joint(2);
            let foot = (0..self.kept.len()).filter(|node| self.document.is_under(*node, ankle));
            let places = foot.map(|node| self.rest.flesh_at(node).unwrap_or(self.at(node)));
            places.map(|place| place - self.at(ankle)).sum()
        });
        let knees = both(&|leg| {
            self.at(leg.joint(1)) - self.at(leg.joint(0)).midpoint(self.at(leg.joint(2)))
        });
        let hints = [feet, knees, (Vec3::Z - Vec3::Y) * self.height];
        let mut hints = hints.into_iter().map(|hint| hint.dot(ahead));
        let hint = hints.find(|hint| hint.abs() > 0.01 * self.height);
        ahead * hint.map_or(1.0, f32::signum)
    }

    fn has_fingers(&self, node: usize) -> bool {
        let jointed = |child: &usize| self.children(*child).next().is_some();
        self.children(node).filter(jointed).count() >= 3
    }

    fn humanoid(&self) -> Option<Mapping> {
        let twins = self.twins();
        let mut legs = self.legs(&twins)?;
        let hips = [0, 1].map(|leg| self.at(legs.limbs[leg].joint(0)));
        let across = self.flat(hips[0] - hips[1]).try_normalize()?;
        let forward = self.forward(&legs, across);
        let trunk = Trunk {
            seat: hips[0].midpoint(hips[1]),
            left: self.up.cross(forward),
            forward,
            leg: self.apart(legs.limbs[0].joint(0), legs.limbs[0].joint(2)),
        };
        let (mut arms, [neck, head]) = self.arms(twins, &trunk)?;
        let mut mapping = Mapping::default();
        let bones = &mut mapping.bones;
        for Pair { limbs, .. } in [&mut legs, &mut arms] {
            if trunk.aside(self.at(limbs[0].joint(0))) < 0.0 {
                limbs.reverse();
            }
        }
        for (side, (leg, arm)) in Side::BOTH
            .into_iter()
            .zip(legs.limbs.iter().zip(&arms.limbs))
        {
            for (which, bone) in [Bone::UpperLeg, Bone::LowerLeg, Bone::Foot]
                .iter()
                .enumerate()
            {
                bones[bone(side)] = Some(leg.joint(which));
            }
            for (which, bone) in [Bone::UpperArm, Bone::LowerArm, Bone::Hand]
                .iter()
                .enumerate()
            {
                bones[bone(side)] = Some(arm.joint(which));
            }
            let ahead = |node: &usize| (self.at(*node) - self.at(leg.joint(2))).dot(forward);
            let mut foot = leg.chain[leg.joints[2]..].iter().copied();
            bones[Bone::Toes(side)] = foot.find(|node| ahead(node) > 0.06 * trunk.leg);
            bones[Bone::Shoulder(side)] = arm.chain[..arm.joints[0]].first().copied();
        }
        let root = self.fork(legs.fork, arms.fork)?;
        let mut back = [vec![root], self.chain(root, arms.fork)].concat();
        (bones[Bone::Neck], bones[Bone::Head]) = (neck, head);
        // A 3ds Max biped hangs its arms from its neck.
        let shoulders = self.level(arms.limbs[0].joint(0));
        if neck.is_none() && back.len() > 2 && self.level(arms.fork) >= shoulders {
            bones[Bone::Neck] = back.pop();
        }
        bones[Bone::Chest] = back.pop();
        // Above the hips there may be nodes that only place the whole model.
        let near_seat = |node: &usize| self.at(*node).distance(trunk.seat) < 0.4 * trunk.leg;
        let hips = [root, legs.fork]
            .into_iter()
            .chain(back.clone())
            .find(near_seat)?;
        let above_hips = |node: &usize| self.level(*node) > self.level(hips) + 0.02 * trunk.leg;
        bones[Bone::Hips] = Some(hips);
        bones[Bone::Spine] = back.into_iter().find(above_hips);
        bones[Bone::Chest] = bones[Bone::Chest].filter(|chest| *chest != hips);
        Some(mapping)
    }

    /// The pair that is most like arms and least like wings or plaits, with its neck and head.
    fn arms(
        &self,
        mut twins: Vec<[usize; 3]>,
        trunk: &Trunk,
    ) -> Option<(Pair, [Option<usize>; 2])> {
        twins.retain(|[fork, first, second]| {
            let (first, second) = (self.at(*first), self.at(*second));
            let mirrored = first - 2.0 * trunk.aside(first) * trunk.left;
            mirrored.distance(second) < ASYMMETRY * self.height
                && trunk.aside(first).abs() > ASYMMETRY * self.height
                && self.level(*fork) > trunk.seat.dot(self.up)
        });
        twins.sort_by_key(|[fork, ..]| self.document.nodes[*fork].depth);
        let cost = |chain: &[usize], joints: [usize; 3]| {
            let [shoulder, elbow, wrist] = joints.map(|at| chain[at]);
            let out = trunk.aside(self.at(shoulder)).abs();
            let (upper, lower) = (self.apart(shoulder, elbow), self.apart(elbow, wrist));
            let (reach, rise) = (
                out + upper + lower,
                (self.at(shoulder) - trunk.seat).dot(self.up),
            );
            let hand = self.apart(wrist, *chain.last()?) / reach;
            let behind = (self.at(wrist) - trunk.seat).dot(trunk.forward).min(0.0) / reach;
            let is_arm = rise > 0.2 * trunk.leg && upper.min(lower) > 0.15 * reach;
            is_arm.then(|| {
                (out / reach - ALONG_ARM[0]).abs()
                    + ((out + upper) / reach - ALONG_ARM[1]).abs()
                    + (hand - 0.3).max(0.0)
                    + 0.02 * (joints[2] - joints[0]) as f32
                    + 0.5 * (rise / self.height - behind)
                    - if self.has_fingers(wrist) { 0.15 } else { 0.0 }
            })
        };
        let pairs = twins.into_iter().take(MOST_PAIRS);
        let mut pairs: Vec<Pair> = pairs.filter_map(|twin| self.pair(twin, cost)).collect();
        let cost = |pair: &Pair| pair.limbs[0].cost + pair.limbs[1].cost;
        pairs.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        let mut pairs = pairs.into_iter().take(MOST_ARMS);
        pairs.find_map(|arms| self.neck_and_head(&arms, trunk).map(|top| (arms, top)))
    }

    fn neck_and_head(&self, arms: &Pair, trunk: &Trunk) -> Option<[Option<usize>; 2]> {
        let shoulder = arms.limbs[0].joint(0);
        let width = trunk.aside(self.at(shoulder)).abs();
        let upward = |node: &usize| {
            let central = self.children(*node).filter(|child| {
                trunk.aside(self.at(*child)).abs() < 0.15 * width
                    && self.level(*child) > self.level(*node)
                    && arms.limbs.iter().all(|arm| arm.chain[0] != *child)
            });
            let top = |child: &usize| {
                let tips = self
                    .tips
                    .iter()
                    .filter(|tip| self.document.is_under(**tip, *child));
                tips.map(|tip| self.level(*tip)).fold(f32::MIN, f32::max)
            };
            central.max_by(|a, b| top(a).total_cmp(&top(b)))
        };
        let chain: Vec<usize> = std::iter::successors(upward(&arms.fork), upward)
            .take(6)
            .collect();
        // Eyes, jaw and hair hang from the head. Failing those, it has the most skin.
        let forks = (1..chain.len()).find(|at| self.children(chain[*at]).count() > 1);
        let weight = |at: &usize| self.rest.weight(chain[*at]);
        let heaviest = (0..chain.len()).max_by(|a, b| weight(a).total_cmp(&weight(b)))?;
        let heaviest = Some(heaviest).filter(|at| weight(at) > 0.0);
        let head = chain[forks.or(heaviest).unwrap_or(1).min(chain.len() - 1)];
        let neck = Some(chain[0]).filter(|neck| *neck != head);
        (self.level(head) > self.level(shoulder)).then_some([neck, Some(head)])
    }
}

/// What the legs say of the rest of the body.
struct Trunk {
    /// Between the hip joints.
    seat: Vec3,
    left: Vec3,
    forward: Vec3,
    /// From hip to ankle.
    leg: f32,
}

impl Trunk {
    /// How far to the left of the backbone a point is.
    fn aside(&self, point: Vec3) -> f32 {
        (point - self.seat).dot(self.left)
    }
}
