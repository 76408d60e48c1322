//! Finds level ground on which nothing stands, for one more court.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::terrain::Terrain;
use glam::{Affine3A, IVec2, Vec2, Vec3, Vec3Swizzles};
use rapier3d::parry::bounding_volume::Aabb;

use crate::center::run_off;
use crate::court::CourtState;
use crate::court::obstacles::solids;
use crate::playable::geometry::{around, terrain_height, triangles};

/// Half the ground that a court takes with its seats, whichever way it faces, and a path round them.
const NEEDED: IVec2 = IVec2::new(14, 22);
/// How far from the wanted place to look, in metres. A cell is one metre.
pub(super) const REACH: i32 = 200;
const SIDE: i32 = 2 * REACH + 1;
/// What has a part between these heights is in the way.
const HEIGHTS: [f32; 2] = [0.03, 9.0];

/// Which cells round a place are taken.
struct Plan {
    corner: IVec2,
    level: f32,
    taken: Vec<bool>,
}

/// The free place at height `level` that is nearest to `wanted`, in whole metres.
pub(super) fn nearest(
    graph: &Graph,
    root: Handle<Node>,
    courts: &[CourtState],
    wanted: Vec2,
    level: f32,
) -> Option<Vec3> {
    let mut plan = Plan {
        corner: wanted
            .clamp(Vec2::splat(-1e5), Vec2::splat(1e5))
            .round()
            .as_ivec2()
            - REACH,
        level,
        taken: vec![false; (SIDE * SIDE) as usize],
    };
    let standing = |flat: Vec2| Vec3::new(flat.x, level + 1.0, flat.y);
    for court in courts {
        plan.take(around(run_off(court).bounds().map(standing)));
    }
    for solid in solids(graph) {
        let reach = Vec3::from(Vec3::AXES.map(|axis| solid.reach(axis)));
        plan.take(Aabb::new(solid.centre - reach, solid.centre + reach));
    }
    let nodes = graph.traverse_iter(root).map(|(_, node)| node);
    for node in nodes.filter(|node| node.global_visibility() && node.is_globally_enabled()) {
        for face in triangles(node, Affine3A::IDENTITY) {
            plan.take(around(face));
        }
        if let Some(terrain) = node.cast::<Terrain>() {
            for cell in cells(IVec2::ZERO, IVec2::splat(SIDE - 1)) {
                let spot = standing((plan.corner + cell).as_vec2());
                let rise = terrain_height(terrain, spot).map_or(0.0, |height| height - level);
                plan.taken[index(cell)] |= !(-0.5..HEIGHTS[0]).contains(&rise);
            }
        }
    }
    let free = plan
        .free_middles()
        .min_by_key(|cell| (cell - REACH).length_squared())?;
    Some((plan.corner + free).as_vec2().extend(level).xzy())
}

fn cells(low: IVec2, high: IVec2) -> impl Iterator<Item = IVec2> {
    (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)))
}

fn index(cell: IVec2) -> usize {
    (cell.y * SIDE + cell.x) as usize
}

impl Plan {
    fn take(&mut self, area: Aabb) {
        if area.maxs.y > self.level + HEIGHTS[0] && area.mins.y < self.level + HEIGHTS[1] {
            let cell = |point: Vec3| (point.xz() - self.corner.as_vec2()).round().as_ivec2();
            let (low, high) = (
                cell(area.mins).max(IVec2::ZERO),
                cell(area.maxs).min(IVec2::splat(SIDE - 1)),
            );
            cells(low, high).for_each(|cell| self.taken[index(cell)] = true);
        }
    }

    /// By a table of how many cells are taken up to each one.
    fn free_middles(&self) -> impl Iterator<Item = IVec2> {
        let mut sums = vec![0_i32; self.taken.len()];
        let at = |sums: &[i32], x, y| match x < 0 || y < 0 {
            true => 0,
            false => sums[index(IVec2::new(x, y))],
        };
        for cell @ IVec2 { x, y } in cells(IVec2::ZERO, IVec2::splat(SIDE - 1)) {
            let before = at(&sums, x - 1, y) + at(&sums, x, y - 1) - at(&sums, x - 1, y - 1);
            sums[index(cell)] = before + i32::from(self.taken[index(cell)]);
        }
        cells(NEEDED, SIDE - 1 - NEEDED).filter(move |middle| {
            let (low, high) = (middle - NEEDED - 1, middle + NEEDED);
            at(&sums, high.x, high.y) + at(&sums, low.x, low.y)
                == at(&sums, low.x, high.y) + at(&sums, high.x, low.y)
        })
    }
}
