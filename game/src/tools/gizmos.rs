//! The lines that the editor draws over a scene, to show it as the game will read it.

use std::f32::consts::TAU;

use fyrox::core::color::Color;
use fyrox::graph::SceneGraph;
use fyrox::scene::debug::Line;
use fyrox::scene::graph::Graph;
use glam::{Affine3A, BVec3, Vec2, Vec3, Vec3Swizzles};
use sweetspot_sim::Tuning;
use sweetspot_sim::center::Footprint;
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH};

use crate::base::convert::{placement, vector};
use crate::center::{Survey, run_off};
use crate::court::obstacles::{Solid, solids};
use crate::court::{CourtState, ground_of};
use crate::scripts::{BallKid, find_courts};

const RUN_OFF: Color = Color::opaque(255, 220, 40);
const GATE: Color = Color::opaque(40, 230, 255);
const SEAT: Color = Color::opaque(255, 110, 230);
const BALL_KID: Color = Color::opaque(150, 70, 255);
const COLLIDER: Color = Color::opaque(255, 127, 39);
const FAULTY: Color = Color::RED;
/// Lines are this far above the ground, and a run-off's this far outside the fence, to be seen.
const CLEARANCE: f32 = 0.15;

/// Each collider's box, court's run-off, gate's reach, seat and ball kid's post. The reach comes from `tuning`.
pub fn lines(graph: &Graph, tuning: Option<&Tuning>) -> Vec<Line> {
    let courts = find_courts(graph);
    let mut lines: Vec<_> = solids(graph).iter().flat_map(edges).collect();
    for court in &courts {
        let ground = court.placement.translation.y;
        lines.extend(rectangle(run_off(court), CLEARANCE, ground, RUN_OFF));
    }
    lines.extend(ball_kids(graph, &courts));
    let Ok(survey) = Survey::new(graph, &courts) else {
        return lines;
    };
    let reach = tuning.map_or(0.0, |tuning| tuning.center.gates.reach);
    for gate in &survey.gates {
        let ring: [Vec2; 32] = std::array::from_fn(|step| {
            gate.position.xz() + Vec2::from_angle(TAU * step as f32 / 32.0) * reach
        });
        let color = survey.doorstep(gate).map_or(FAULTY, |_| GATE);
        lines.extend(outline(ring, survey.ground, color));
    }
    for place in &survey.places {
        lines.extend(arrow(
            place.position,
            place.facing,
            survey.ground + 0.4,
            SEAT,
        ));
    }
    lines
}

/// An arrow for each. A prefab of them has no court, so it is shown where one will be.
fn ball_kids(graph: &Graph, courts: &[CourtState]) -> Vec<Line> {
    let usable = courts
        .iter()
        .flat_map(|court| BallKid::manned(graph, court));
    let usable = Vec::from_iter(usable.map(|(node, _)| node));
    let posts = graph.pair_iter();
    let posts = posts.filter(|(_, it)| it.has_script::<BallKid>() && it.is_globally_enabled());
    let mut lines = Vec::from_iter(posts.flat_map(|(handle, node)| {
        let (place, is_fine) = (
            placement(node),
            courts.is_empty() || usable.contains(&handle),
        );
        let facing = place.z_axis.xz().normalize_or(Vec2::Y);
        let color = if is_fine { BALL_KID } else { FAULTY };
        arrow(place.translation.xz(), facing, place.translation.y, color)
    }));
    if courts.is_empty() && !lines.is_empty() {
        let ground = ground_of(Affine3A::IDENTITY);
        let part = |length| Footprint {
            half_size: Vec2::new(DOUBLES_HALF_WIDTH, length),
            ..ground
        };
        let areas = [ground, part(HALF_LENGTH), part(0.0)].into_iter();
        lines.extend(areas.flat_map(|area| rectangle(area, 0.0, 0.0, RUN_OFF)));
    }
    lines
}

fn rectangle(area: Footprint, margin: f32, ground: f32, color: Color) -> [Line; 4] {
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)].map(|signs| {
        let corner = Vec2::from(signs) * (area.half_size + margin);
        area.centre + area.across.rotate(corner)
    });
    outline(corners, ground, color)
}

fn arrow(place: Vec2, facing: Vec2, ground: f32, color: Color) -> [Line; 3] {
    let corners = [(0.6, 0.0), (-0.1, 0.25), (-0.1, -0.25)];
    outline(
        corners.map(|it| place + facing.rotate(it.into())),
        ground,
        color,
    )
}

fn outline<const N: usize>(corners: [Vec2; N], ground: f32, color: Color) -> [Line; N] {
    let points = corners.map(|corner| vector(corner.extend(ground + CLEARANCE).xzy()));
    std::array::from_fn(|index| Line {
        begin: points[index],
        end: points[(index + 1) % N],
        color,
    })
}

/// The engine's own wireframe is askew on a body that is turned by about half a circle.
fn edges(solid: &Solid) -> Vec<Line> {
    let corner = |bits: u8| {
        let is_high = BVec3::from_array([1, 2, 4].map(|axis| bits & axis != 0));
        let local = Vec3::select(is_high, solid.half_size, -solid.half_size);
        vector(solid.centre + solid.rotation * local)
    };
    (0..8)
        .flat_map(|from| [1, 2, 4].map(|axis| (from, from | axis)))
        .filter(|(from, to)| from != to)
        .map(|(from, to)| Line {
            begin: corner(from),
            end: corner(to),
            color: COLLIDER,
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::CENTER_SCENE;
    use crate::scene::loading;
    use sweetspot_sim::Files;

    #[test]
    fn ball_kids_are_marked_in_their_prefab_and_in_red_where_they_cannot_wait() {
        let files = Files::checkout();
        let engine = loading::engine(&files, Default::default()).unwrap();
        let counts = |path: &str| {
            let mut graph = loading::scene(&engine, &files, path.as_ref())
                .unwrap()
                .graph;
            let (kid, _) = graph.find_by_name_from_root("Net +z").unwrap();
            graph[kid].set_position_xyz(1.0, 0.0, 5.0);
            graph.update_hierarchical_data();
            let lines = lines(&graph, None);
            [BALL_KID, FAULTY, RUN_OFF]
                .map(|it| lines.iter().filter(|line| line.color == it).count())
        };
        assert_eq!(counts("scenes/ball-kids.rgs"), [6 * 3, 0, 3 * 4]);
        assert_eq!(counts("scenes/match.rgs"), [5 * 3, 3, 4]);
    }

    /// One row of the center is turned by half a circle.
    #[test]
    fn the_centers_colliders_are_drawn_square_and_its_gates_as_reachable() {
        let (files, tuning) = (Files::checkout(), Tuning::shipped().unwrap());
        let engine = loading::engine(&files, Default::default()).unwrap();
        let scene = loading::scene(&engine, &files, CENTER_SCENE.as_ref()).unwrap();
        let lines = lines(&scene.graph, Some(&tuning));
        let coloured = |color| lines.iter().filter(move |line| line.color == color);
        let counts = [RUN_OFF, GATE, SEAT, FAULTY].map(|color| coloured(color).count());
        assert_eq!(counts, [10 * 4, 10 * 32, 120 * 3, 0]);

        // Ten courts have four fences each, and a fence has four long edges.
        let fences = coloured(COLLIDER)
            .map(|line| line.end - line.begin)
            .filter(|edge| edge.norm() > 18.0 && edge.norm() < 40.0);
        let square = fences.filter(|edge| edge.norm() - edge.amax() < 1e-3);
        assert_eq!(square.count(), 10 * 4 * 4);
    }
}
