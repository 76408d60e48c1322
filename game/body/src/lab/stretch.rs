//! Measures how far a pose draws a model's skin out of shape.
//!
//! It looks at the mesh alone, so it does not share a mistake in how the bones were found.

use crate::rig::Pose;
use crate::{Figure, Vertex};
use glam::Vec3;
use std::collections::{BTreeMap, BTreeSet};

/// Metres added to every length, so that a fine mesh's tiny edges do not decide the figure.
const SLACK: f32 = 0.03;
/// A piece of mesh that is joined to no other is watched if it is within this radius, in metres.
const LOOSE_PIECE: f32 = 0.3;
/// Of more pieces than this, an even sample is watched.
const MOST_LOOSE_PIECES: usize = 2000;

/// Two points of the skin. `rest` is their distance at rest, plus `slack`.
struct Link {
    ends: [usize; 2],
    slack: f32,
    rest: f32,
}

pub struct Gauge<'a> {
    pub figure: &'a Figure,
    /// Frames from one reading to the next, which is more for a finer mesh.
    pub interval: u32,
    /// The finest level's vertices, with those that always lie together taken as one.
    points: Vec<Vertex>,
    /// Each is a set of links of which one must hold: an edge, or all that lie round a loose piece.
    ties: Vec<Vec<Link>>,
}

fn main_joint(vertex: &Vertex) -> usize {
    let shares = vertex.joints.into_iter().zip(vertex.weights);
    let heaviest = shares.max_by(|a, b| a.1.total_cmp(&b.1));
    heaviest.map_or(0, |(joint, _)| joint.into())
}

impl<'a> Gauge<'a> {
    pub fn new(figure: &'a Figure) -> Self {
        let finest = figure.parts.iter().map(|part| part.detail).min();
        let (mut points, mut known, mut edges) = (Vec::new(), BTreeMap::new(), BTreeSet::new());
        for part in (figure.parts.iter()).filter(|part| Some(part.detail) == finest) {
            let mut weld = |vertex: &Vertex| {
                let place = vertex.position.to_array().map(f32::to_bits);
                let key = (place, vertex.joints, vertex.weights.map(f32::to_bits));
                *known.entry(key).or_insert_with(|| {
                    points.push(*vertex);
                    points.len() - 1
                })
            };
            let welded: Vec<usize> = part.vertices.iter().map(&mut weld).collect();
            for triangle in &part.triangles {
                let [a, b, c] = triangle.map(|corner| welded[corner as usize]);
                edges.extend([[a, b], [b, c], [c, a]].map(|[a, b]| [a.min(b), a.max(b)]));
            }
        }
        let mut gauge = Self {
            figure,
            interval: (points.len() as u32 / 200).max(13),
            points,
            ties: Vec::new(),
        };
        let edge_ties = (edges.iter())
            .filter(|ends| !gauge.is_rigid(**ends))
            .map(|ends| vec![gauge.link(*ends, SLACK)]);
        let mut ties: Vec<_> = edge_ties.collect();
        let pieces = pieces(gauge.points.len(), &edges);
        let watched = pieces.iter().step_by(pieces.len() / MOST_LOOSE_PIECES + 1);
        ties.extend(watched.filter_map(|piece| gauge.hold(piece)));
        gauge.ties = ties;
        gauge
    }

    fn is_rigid(&self, ends: [usize; 2]) -> bool {
        let [first, second] = ends.map(|end| &self.points[end]);
        let is_whole = |vertex: &Vertex| vertex.weights.contains(&1.0);
        is_whole(first) && is_whole(second) && main_joint(first) == main_joint(second)
    }

    fn link(&self, ends: [usize; 2], slack: f32) -> Link {
        let [first, second] = ends.map(|end| self.points[end].position);
        let rest = first.distance(second) + slack;
        Link { ends, slack, rest }
    }

    /// Links from a small piece, whose points are in order, to each joint's skin that is near it.
    fn hold(&self, piece: &[usize]) -> Option<Vec<Link>> {
        let own = piece[0];
        let away = |point: usize| (self.points[point].position).distance(self.points[own].position);
        let width = piece.iter().map(|point| away(*point)).fold(0.0, f32::max);
        if width > 2.0 * LOOSE_PIECE {
            return None;
        }
        let mut nearest = BTreeMap::new();
        for point in (0..self.points.len()).filter(|point| away(*point) < 2.0 * width + SLACK) {
            if piece.binary_search(&point).is_err() {
                let best = nearest
                    .entry(main_joint(&self.points[point]))
                    .or_insert(point);
                *best = if away(point) < away(*best) {
                    point
                } else {
                    *best
                };
            }
        }
        let link = |other| self.link([own, other], SLACK + width / 2.0);
        Some(nearest.into_values().map(link).collect()).filter(|links: &Vec<_>| !links.is_empty())
    }

    /// The greatest stretch in a pose, and the joints that move its two ends.
    pub fn read(&self, pose: &Pose) -> (f32, [usize; 2]) {
        let skin = self.figure.skin(pose);
        let place = |vertex: &Vertex| -> Vec3 {
            let shares = vertex.joints.into_iter().zip(vertex.weights);
            let at = |joint: u8| skin[usize::from(joint)].transform_point3(vertex.position);
            let shares = shares.filter(|(_, share)| *share > 0.0);
            shares.map(|(joint, share)| at(joint) * share).sum()
        };
        let posed: Vec<Vec3> = self.points.iter().map(place).collect();
        let stretch = |link: &Link| {
            let [first, second] = link.ends;
            let length = posed[first].distance(posed[second]) + link.slack;
            (length / link.rest, link.ends)
        };
        let by_stretch = |a: &(f32, _), b: &(f32, _)| a.0.total_cmp(&b.0);
        let ties = self.ties.iter();
        let worst = (ties.filter_map(|links| links.iter().map(stretch).min_by(by_stretch)))
            .max_by(by_stretch);
        worst.map_or((1.0, [0; 2]), |(stretch, ends)| {
            (stretch, ends.map(|end| main_joint(&self.points[end])))
        })
    }
}

/// The sets of points that edges join, each in order.
fn pieces(count: usize, edges: &BTreeSet<[usize; 2]>) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); count];
    for &[first, second] in edges {
        neighbours[first].push(second);
        neighbours[second].push(first);
    }
    let (mut pieces, mut is_seen) = (Vec::new(), vec![false; count]);
    for start in 0..count {
        let (mut piece, mut open) = (Vec::new(), vec![start]);
        while let Some(point) = open.pop() {
            if !std::mem::replace(&mut is_seen[point], true) {
                piece.push(point);
                open.extend(&neighbours[point]);
            }
        }
        piece.sort_unstable();
        pieces.extend(Some(piece).filter(|piece| !piece.is_empty()));
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::{Bone, Side};
    use crate::{Moves, body_file};
    use sweetspot_sim::Files;

    #[test]
    fn one_fingertip_on_the_wrong_bone_is_noticed() {
        let files = Files::checkout();
        let mut figure = Figure::load(&body_file(&files, "ash")).unwrap();
        let moves = Moves::load(&files, None).unwrap();
        let pose = moves.clip("cheer").unwrap().pose(&figure, 0.3);
        assert!(Gauge::new(&figure).read(&pose).0 < 2.0);
        let vertices = figure.parts[0].vertices.iter_mut();
        let tip = vertices.max_by(|a, b| a.position.x.total_cmp(&b.position.x));
        let wrong = Bone::Shoulder(Side::Left).index();
        tip.unwrap().joints = [wrong as u8; 4];
        let (stretch, joints) = Gauge::new(&figure).read(&pose);
        assert!(stretch > 10.0 && joints.contains(&wrong), "{stretch}");
    }
}
