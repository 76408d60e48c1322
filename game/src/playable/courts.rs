//! Warns of a court that looks other than it plays. The rules know only its node: the floor and the
//! net are pictures.

use fyrox::graph::SceneGraph;
use fyrox::scene::base::Base;
use fyrox::scene::node::Node;
use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};
use rapier3d::parry::bounding_volume::Aabb;
use sweetspot_sim::Tuning;
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH, NET_POST_HEIGHT, net_support};

use super::MOST_TILT;
use super::geometry::{around, bounds};
use super::notes::Notes;
use crate::base::convert::affine;
use crate::base::{PartKind, STRONGEST_WIND};
use crate::center::{Survey, usual_level};
use crate::court::CourtState;
use crate::court::life::{MOST_BALL_KIDS, fault_of_post};
use crate::scripts::{Ball, BallKid, Court, Gate, Player, Scoreboard, Seat, Umpire, Walker};

/// In metres. A line is 0.05 wide.
const NEAR: f32 = 0.02;
/// In degrees. It moves a baseline's end by [`NEAR`].
const STRAIGHT: f32 = 0.09;

pub(super) fn review(notes: &mut Notes, courts: &[CourtState], tuning: Option<&Tuning>) {
    let run_off = tuning.map_or(Vec2::ZERO, |tuning| tuning.players.run.run_off.into());
    let level = usual_level(courts);
    for court in courts {
        let mut causes = Vec::new();
        let tilt = degrees_between(court.placement.y_axis.into(), Vec3::Y);
        if tilt > STRAIGHT && tilt <= MOST_TILT {
            causes.push(format!("is tilted by {tilt:.1}°, but is played as if it were level; set the x and z of its rotation, and of the nodes above it, to 0"));
        }
        let rise = court.placement.translation.y - level;
        let is_fault = Survey::is_off_level(rise) && Survey::is_center(notes.graph);
        if rise.abs() > NEAR && !is_fault {
            causes.push(format!("is at y {:.2}, but the ground's shadows and lamplight are worked out for one height; move it to y {level:.2}", level + rise));
        }
        if court.rules.wind.abs().max_element() > STRONGEST_WIND {
            causes.push(format!("has more wind than is played; keep each number of its Wind from -{STRONGEST_WIND} to {STRONGEST_WIND}"));
        }
        causes.extend(floor(notes, court, run_off));
        causes.extend(net(notes, court));
        for (script, has) in [
            ("Ball", Base::has_script::<Ball> as fn(&Base) -> bool),
            ("Umpire", Base::has_script::<Umpire>),
        ] {
            if notes.below(court.node).filter(|node| has(node)).count() > 1 {
                causes.push(format!("has several nodes with the {script} script, and uses only one; remove the others"));
            }
        }
        for cause in causes {
            notes.add(format!("court \"{}\"", court.name), cause);
        }
        ball_kids(notes, court);
    }
    strays(notes, !courts.is_empty());
}

fn ball_kids(notes: &mut Notes, court: &CourtState) {
    let graph = notes.graph;
    for (number, (node, post)) in BallKid::posts(graph, court.node).into_iter().enumerate() {
        let cause = match fault_of_post(&post, court.obstacles()) {
            _ if number >= MOST_BALL_KIDS => {
                format!(
                    "is beyond the {MOST_BALL_KIDS} that a court can have, and is left out; remove it"
                )
            }
            Some(fault) => format!(
                "{fault}, and is left out; move it to free ground between the lines and the fence"
            ),
            None => continue,
        };
        notes.node("ball kid", &graph[node], cause);
    }
}

/// `acos` is too coarse for angles this small.
fn degrees_between(one: Vec3, other: Vec3) -> f32 {
    one.cross(other).length().atan2(one.dot(other)).to_degrees()
}

/// The box round a court's shown meshes of one kind, or what is wrong with them.
fn part(notes: &Notes, court: &CourtState, kind: PartKind, word: &str) -> Result<Aabb, String> {
    let is_part = |node: &&Node| node.is_mesh() && PartKind::of(node) == kind;
    let all = notes.graph.traverse_iter(court.node).map(|(_, node)| node);
    let (shown, hidden): (Vec<_>, Vec<_>) = (all.filter(is_part))
        .partition(|node| node.global_visibility() && node.is_globally_enabled());
    if shown.is_empty() {
        return Err(match hidden.first() {
            Some(_) => format!(
                "has a hidden {word}, which is still played with; switch on its Visibility and Enabled, and those of the nodes above it"
            ),
            None => format!(
                "has no {word} to be seen, though one is played with; put {word}.glb below it, or a mesh with a Part script of the kind {}",
                kind.as_ref()
            ),
        });
    }
    // Not `court.placement`, which leaves out a scale that is the court's own fault.
    let space = affine(&notes.graph[court.node].global_transform()).inverse();
    for node in &shown {
        if let Some(how) = misplacement(space * affine(&node.global_transform())) {
            return Err(format!(
                "has a {word} that is {how}, which changes the picture and not the play; reset the position, rotation and scale of {} and what holds it, and move the court instead",
                notes.name(node)
            ));
        }
    }
    let boxes = shown.iter().map(|node| bounds(node, space));
    Ok(around(boxes.flat_map(|own| [own.mins, own.maxs])))
}

/// Half a turn changes nothing.
fn misplacement(on_court: Affine3A) -> Option<String> {
    let (scale, turn, offset) = on_court.to_scale_rotation_translation();
    let along = degrees_between(turn * Vec3::Z, Vec3::Z);
    let degrees = degrees_between(turn * Vec3::Y, Vec3::Y).max(along.min(180.0 - along));
    if !scale.abs().abs_diff_eq(Vec3::ONE, 2e-3) {
        Some("scaled".into())
    } else if offset.length() > NEAR {
        Some(format!("moved by {:.2} m", offset.length()))
    } else {
        (degrees > STRAIGHT).then(|| format!("turned by {degrees:.1}°"))
    }
}

fn floor(notes: &Notes, court: &CourtState, run_off: Vec2) -> Option<String> {
    let judge = |floor: Aabb| {
        let needed = Vec2::new(DOUBLES_HALF_WIDTH, HALF_LENGTH) + run_off;
        let reach = floor.maxs.xz().min(-floor.mins.xz());
        let Vec2 { x, y } = needed * 2.0;
        if (needed - reach).max_element() > NEAR {
            return Some(format!(
                "has a floor that is smaller than the ground that players run on; make it {x:.1} by {y:.1} m, or shorten run_off in players.ron"
            ));
        }
        let top = floor.maxs.y;
        (top.abs() > NEAR).then(|| {
            format!(
                "has a floor whose top is {top:.2} m from where the ball bounces; model it at y 0"
            )
        })
    };
    part(notes, court, PartKind::CourtFloor, "floor").map_or_else(Some, judge)
}

fn net(notes: &Notes, court: &CourtState) -> Option<String> {
    let judge = |net: Aabb| {
        let (post, reach) = (net_support(true), net.maxs.x.min(-net.mins.x));
        let error = Vec3::new(reach - post, net.maxs.y - NET_POST_HEIGHT, net.center().z);
        (error.abs().max_element() > 2.5 * NEAR).then(|| format!("has a net that is not the one played over; model it {:.1} m wide and {NET_POST_HEIGHT} m high at its ends, round the court's origin", 2.0 * post))
    };
    part(notes, court, PartKind::NetWeave, "net").map_or_else(Some, judge)
}

/// Scripts and parts that do nothing where they are. A scene with no court may be meant for one.
fn strays(notes: &mut Notes, has_courts: bool) {
    let is_center = notes.nodes().any(|node| node.has_script::<Gate>());
    for node in notes.nodes().filter(|_| has_courts) {
        let courts = notes
            .above(node)
            .filter(|own| own.has_script::<Court>())
            .count();
        let plays =
            node.has_script::<Player>() || node.has_script::<Ball>() || node.has_script::<Umpire>();
        let is_drawn = node.is_mesh()
            && matches!(
                PartKind::of(node),
                PartKind::CourtFloor | PartKind::NetWeave
            );
        if courts == 0 && (plays || is_drawn) {
            notes.node("node", node, "is a part of a court, but is below none, so it is not played with; drag it onto its court in the World Viewer");
        } else if courts > 1 && node.has_script::<Court>() {
            notes.node("court", node, "is below another court, which takes its players and ball too; drag it onto the scene's root");
        }
        if !is_center
            && (node.has_script::<Seat>()
                || node.has_script::<Walker>()
                || node.has_script::<Scoreboard>())
        {
            notes.node("node", node, "has a Seat, Walker or Scoreboard script, which works only in a sport center; give each court a Gate script, or remove it");
        }
    }
}
