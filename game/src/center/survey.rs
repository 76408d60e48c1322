//! Reads a sport center from a scene: its gates, seats and arrivals, and where one can walk.

use std::path::Path;
use std::sync::OnceLock;

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::ScriptTrait;
use glam::{Vec2, Vec3, Vec3Swizzles};
use sweetspot_sim::Files;
use sweetspot_sim::center::{Footprint, Layout, NavMesh, Place, Site};

use crate::base::convert::placement;
use crate::court::obstacles::{self, Solid};
use crate::court::{CourtState, NO_COURT, ground_of};
use crate::scene::loading;
use crate::scripts::{Court, Gate, Seat, Walker};

/// A court this far above another is on a floor of its own.
const STOREY: f32 = 6.0;
const SAME_LEVEL: f32 = 0.01;
/// People walk this far beyond the outermost court, gate, seat or arrival.
pub(super) const MARGIN: f32 = 8.0;
/// A collider is in a walker's way if it has a part between these heights.
const BODY_HEIGHTS: [f32; 2] = [0.15, 1.9];
/// A gate or an arrival must be this near ground that can be walked to.
const TOLERANCE: f32 = 1.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct GateSpot {
    pub court: usize,
    pub position: Vec3,
    /// Level, and away from the court.
    pub outward: Vec3,
}

pub(crate) struct Survey {
    pub layout: Layout,
    pub gates: Vec<GateSpot>,
    pub places: Vec<Place>,
    pub(super) mesh: NavMesh,
    /// The height at which everyone walks, which is that of most courts.
    pub ground: f32,
    /// By person: where they arrive, and which way they face.
    pub(super) arrivals: [(Vec3, Vec3); 4],
    pub(super) bounds: [Vec2; 2],
    /// Floors left out.
    pub(super) solids: Vec<Solid>,
    /// The ground under those that are in a walker's way.
    pub(super) walls: Vec<Footprint>,
    /// By gate: where one can walk on its court from its own half, and from the other. Each is
    /// worked out when it is first wanted.
    pub(super) floors: Vec<[OnceLock<Option<NavMesh>>; 2]>,
}

/// The ground that a court needs to itself.
pub(crate) fn run_off(court: &CourtState) -> Footprint {
    ground_of(court.placement)
}

/// The height of the first among the most courts that share one.
pub(crate) fn usual_level(courts: &[CourtState]) -> f32 {
    let heights = || courts.iter().map(|court| court.placement.translation.y);
    let company = |own: &f32| {
        heights()
            .filter(|other| (other - own).abs() < SAME_LEVEL)
            .count()
    };
    heights().rev().max_by_key(company).unwrap_or(0.0)
}

/// Names each pair of courts on one level whose run-offs overlap.
pub(crate) fn overlaps(courts: &[CourtState]) -> Vec<String> {
    let mut faults = Vec::new();
    for (number, one) in courts.iter().enumerate() {
        for other in &courts[number + 1..] {
            let rise = (one.placement.translation.y - other.placement.translation.y).abs();
            if rise < STOREY && run_off(one).overlaps(&run_off(other)) {
                let (one, other) = (&one.name, &other.name);
                faults.push(format!("court \"{one}\" overlaps court \"{other}\""));
            }
        }
    }
    faults
}

/// Whether a scene is a sport center. One that cannot be loaded is not.
pub fn holds_gates(files: &Files, scene: &Path) -> bool {
    let engine = loading::engine(files, Default::default()).ok();
    let scene = engine.and_then(|engine| loading::scene(&engine, files, scene).ok());
    scene.is_some_and(|scene| Survey::is_center(&scene.graph))
}

/// An enabled node with a script `T`.
pub(super) struct Marker<'a, T> {
    pub node: Handle<Node>,
    pub script: &'a T,
    pub position: Vec3,
    /// Its +z, level.
    pub facing: Vec3,
}

pub(super) fn markers<T: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = Marker<'_, T>> {
    graph.pair_iter().filter_map(|(handle, node)| {
        let script = node.try_get_script::<T>()?;
        let place = placement(node);
        (node.is_globally_enabled() && place.is_finite()).then(|| Marker {
            node: handle,
            script,
            position: place.translation.into(),
            facing: Vec3::from(place.z_axis).with_y(0.0).normalize_or(Vec3::Z),
        })
    })
}

impl<T> Marker<'_, T> {
    pub fn court_above(&self, graph: &Graph, courts: &[CourtState]) -> Option<usize> {
        let number = |node: Handle<Node>| courts.iter().position(|court| court.node == node);
        number(graph.find_handle_up(self.node, &mut |node| number(node.handle()).is_some()))
    }

    fn court(&self, graph: &Graph, courts: &[CourtState]) -> usize {
        let owner = Court::owner(graph, self.node);
        let number = courts.iter().position(|court| Some(court.node) == owner);
        number.unwrap_or(0)
    }
}

impl Survey {
    pub fn is_center(graph: &Graph) -> bool {
        markers::<Gate>(graph).next().is_some()
    }

    /// The number of the one of a court's gates that is nearest to `place`.
    pub(super) fn gate_of(&self, court: usize, place: Vec3) -> Option<usize> {
        let gates = (0..self.gates.len()).filter(|gate| self.gates[*gate].court == court);
        let distance = |gate: &usize| self.gates[*gate].position.distance(place);
        gates.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub fn new(graph: &Graph, courts: &[CourtState]) -> Result<Self, String> {
        courts.first().ok_or(NO_COURT)?;
        let ground = usual_level(courts);
        let (layout, gates) = gates(graph, courts);
        let first_gate = gates
            .first()
            .ok_or("the scene has no node with a Gate script, so it is no sport center")?;
        let places = places(graph, courts);
        let arrivals = arrivals(graph, first_gate);

        let corners = courts.iter().flat_map(|court| run_off(court).bounds());
        let bounds = corners
            .chain(gates.iter().map(|gate| gate.position.xz()))
            .chain(places.iter().map(|place| place.position))
            .chain(arrivals.map(|(position, _)| position.xz()))
            .fold([Vec2::MAX, Vec2::MIN], |[low, high], point| {
                [low.min(point - MARGIN), high.max(point + MARGIN)]
            });
        let mut solids = obstacles::solids(graph);
        solids.retain(|solid| solid.centre.y + solid.reach(Vec3::Y) > ground + BODY_HEIGHTS[0]);
        let is_low =
            |solid: &&Solid| solid.centre.y - solid.reach(Vec3::Y) < ground + BODY_HEIGHTS[1];
        let walls: Vec<_> = solids.iter().filter(is_low).map(footprint).collect();
        let footprints: Vec<_> =
            (walls.iter().copied().chain(courts.iter().map(run_off))).collect();
        let mesh = NavMesh::new(bounds, &footprints, arrivals[0].0.xz())?;
        let on_mesh = |(position, facing): (Vec3, Vec3)| {
            let free = mesh.nearest(position.xz(), MARGIN);
            let free = free.unwrap_or(arrivals[0].0.xz());
            (Vec3::new(free.x, ground, free.y), facing)
        };
        Ok(Self {
            arrivals: arrivals.map(on_mesh),
            floors: vec![Default::default(); gates.len()],
            layout,
            gates,
            places,
            mesh,
            ground,
            bounds,
            solids,
            walls,
        })
    }

    /// Where someone can stand at a gate, if anyone can get there.
    pub fn doorstep(&self, gate: &GateSpot) -> Option<Vec2> {
        self.mesh.nearest(gate.position.xz(), TOLERANCE)
    }

    /// Whether a court that is this far above the ground is too high or too low to step onto.
    pub fn is_off_level(rise: f32) -> bool {
        rise.abs() > BODY_HEIGHTS[0]
    }

    /// What keeps people or spectators from a court.
    pub fn faults(&self, courts: &[CourtState]) -> Vec<String> {
        let mut faults = Vec::new();
        for (number, court) in courts.iter().enumerate() {
            let mut blame =
                |fault: String| faults.push(format!("court \"{}\" {fault}", court.name));
            if self.layout.courts[number].gates.is_empty() {
                blame("has no node with a Gate script, so only CPUs can play on it; put courtside.rgs below it, or remove every Gate script".into());
            }
            let height = court.placement.translation.y;
            if Self::is_off_level(height - self.ground) {
                let ground = self.ground;
                blame(format!(
                    "is at y {height:.2}, not on the level where everyone walks; move it to y {ground:.2}"
                ));
            }
            for gate in self.gates.iter().filter(|gate| gate.court == number) {
                if self.doorstep(gate).is_none() {
                    let Vec3 { x, z, .. } = gate.position;
                    blame(format!(
                        "has an unreachable gate at x {x:.1}, z {z:.1}: it is walled in"
                    ));
                }
            }
            let mut places = self.places.iter().filter(|place| place.court == number);
            if let Some(place) = places.find(|place| place.approach(&self.mesh).is_none()) {
                let Vec2 { x, y } = place.position;
                blame(format!("has an unreachable seat at x {x:.1}, z {y:.1}"));
            }
        }
        faults
    }
}

fn gates(graph: &Graph, courts: &[CourtState]) -> (Layout, Vec<GateSpot>) {
    let site = |court: &CourtState| Site {
        doubles: court.rules.doubles,
        ..Site::default()
    };
    let mut sites: Vec<_> = courts.iter().map(site).collect();
    let mut gates = Vec::new();
    for gate in markers::<Gate>(graph) {
        let court = gate.court(graph, courts);
        sites[court].gates.push(gate.position);
        sites[court].kept_for_people |= *gate.script.kept_for_people;
        gates.push(GateSpot {
            court,
            position: gate.position,
            outward: gate.facing,
        });
    }
    (Layout { courts: sites }, gates)
}

/// A court with no seats gets standing room along one side.
fn places(graph: &Graph, courts: &[CourtState]) -> Vec<Place> {
    let place = |seat: Marker<Seat>| Place {
        court: seat.court(graph, courts),
        position: seat.position.xz(),
        facing: seat.facing.xz(),
        standing: *seat.script.standing,
    };
    let mut places: Vec<_> = markers(graph).map(place).collect();
    for (number, court) in courts.iter().enumerate() {
        if places.iter().all(|place| place.court != number) {
            let Footprint {
                centre,
                across,
                half_size,
            } = run_off(court);
            places.extend((-3..=3).map(|step| Place {
                court: number,
                position: centre + across.rotate(Vec2::new(half_size.x + 1.0, step as f32 * 1.3)),
                facing: -across,
                standing: true,
            }));
        }
    }
    places
}

/// Whoever has no Walker script of their own arrives beside the first, or else at the first gate.
fn arrivals(graph: &Graph, gate: &GateSpot) -> [(Vec3, Vec3); 4] {
    let marked: Vec<Marker<Walker>> = markers(graph).collect();
    let pose = |marker: &Marker<Walker>| (marker.position, marker.facing);
    let at_gate = (gate.position + gate.outward * 4.0, -gate.outward);
    let (position, facing) = marked.first().map_or(at_gate, pose);
    [1, 2, 3, 4].map(|person| {
        let own = marked.iter().find(|marker| *marker.script.person == person);
        let beside = position + facing.cross(Vec3::Y) * (person - 1) as f32;
        own.map_or((beside, facing), pose)
    })
}

fn footprint(solid: &Solid) -> Footprint {
    let axes = Vec3::AXES.map(|axis| (solid.rotation * axis).with_y(0.0));
    let most_level = axes
        .into_iter()
        .max_by(|a, b| a.length().total_cmp(&b.length()));
    let across = most_level.unwrap_or_default().normalize_or(Vec3::X);
    Footprint {
        centre: solid.centre.xz(),
        half_size: Vec2::new(solid.reach(across), solid.reach(across.cross(Vec3::Y))),
        across: across.xz(),
    }
}
