//! Hides the end of a court from a camera that stands behind it.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::collider::BitMask;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use sweetspot_sim::court::HALF_LENGTH;

use super::View;
use crate::base::PartKind;
use crate::court::CourtState;

/// For a point in court space, and the end on the side of z that has this sign.
pub(crate) fn is_behind_end(point: glam::Vec3, sign: f32) -> bool {
    point.z * sign > HALF_LENGTH + 3.0
}

struct End {
    node: Handle<Node>,
    sign: f32,
    /// Bit n is set while view n sees it.
    mask: u32,
}

#[derive(Default)]
pub(super) struct Fences(Vec<End>);

impl Fences {
    pub fn find(graph: &Graph) -> Self {
        let end = |(node, found): (Handle<Node>, &Node)| {
            let sign = match PartKind::of(found) {
                PartKind::EndPlusZ => 1.0,
                PartKind::EndMinusZ => -1.0,
                _ => return None,
            };
            Some(End {
                node,
                sign,
                mask: u32::MAX,
            })
        };
        Self(graph.pair_iter().filter_map(end).collect())
    }

    /// A view of one court loses that court's near end, and any neighbour's end that it is past.
    pub fn clear_the_way(&mut self, graph: &mut Graph, views: &[View], courts: &[CourtState]) {
        for end in &mut self.0 {
            let home = graph.find_handle_up(end.node, &mut |node| {
                courts.iter().any(|court| court.node == node.handle())
            });
            let Some(home) = courts.iter().find(|court| court.node == home) else {
                continue;
            };
            let to_home = home.placement.inverse();
            let is_in_the_way = |view: &View| {
                let Some(watched) = view.court.and_then(|court| courts.get(court)) else {
                    return false;
                };
                let [eye, middle] = [view.lens.eye, watched.placement.translation.into()]
                    .map(|point| to_home.transform_point3(point));
                is_behind_end(eye, end.sign) != is_behind_end(middle, end.sign)
                    && eye.x.abs() < HALF_LENGTH
            };
            let hidden: u32 = views
                .iter()
                .enumerate()
                .filter(|(_, view)| is_in_the_way(view))
                .map(|(index, _)| 1 << index)
                .sum();
            if std::mem::replace(&mut end.mask, !hidden) != !hidden {
                for part in graph.traverse_handle_iter(end.node).collect::<Vec<_>>() {
                    graph[part].render_mask.set_value_silent(BitMask(!hidden));
                }
            }
        }
    }
}
