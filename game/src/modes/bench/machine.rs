//! The stringing machine on the court, with the racket on its turntable and the hit in slow motion.

use std::f32::consts::FRAC_PI_2;

use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::material::{Material, MaterialResource};
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::MeshBuilder;
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use glam::{Affine3A, Quat, Vec2, Vec3};
use sweetspot_lab::live::Showcase;
use sweetspot_sim::math::{lerp, ramp};
use sweetspot_sim::racket::{Finish, Stringing};

use crate::base::convert::{matrix, rotation, vector};
use crate::base::{Failure, Lens};
use crate::runtime::Runtime;
use crate::softbody::Exhibit;
use crate::ui::theme;

/// The middle of the strings, on the court, where no line runs behind them.
const PLACE: Vec3 = Vec3::new(2.06, 1.05, 7.3);
/// From there to the camera.
const EYE: Vec3 = Vec3::new(0.0, 0.43, 1.0);
/// The turntable's angle at rest, with the tip toward the camera, and how far it sways from that.
const TURN: (f32, f32) = (3.6, 0.2);
/// How many times slower than life the contact is shown.
pub(super) const SLOWED: f32 = 600.0;
/// The ball's flight is shown for this many seconds before and after, and this many times faster.
const FLIGHT: (f32, f32) = (5.5e-3, 6.0);

const STEEL: Color = Color::opaque(92, 104, 128);
const SHELL: Color = Color::opaque(24, 32, 52);
const PAD: Color = Color::opaque(44, 54, 78);

pub(super) struct Machine {
    stand: Handle<Node>,
    /// In its space the strings lie in z = 0, with +y to the tip.
    turntable: Handle<Node>,
    /// The frame and what holds it, with what they were made for.
    mounted: Option<(Handle<Node>, Stringing)>,
    exhibit: Exhibit,
    /// Seconds since the shown ball touched.
    time: f32,
    /// Radians by which the turntable has been turned by hand.
    turned: f32,
}

impl Machine {
    /// `None` if nothing is drawn.
    pub fn add(
        graph: &mut Graph,
        court: usize,
        runtime: &Runtime,
    ) -> Result<Option<Self>, Failure> {
        let Some(felt) = &runtime.felt else {
            return Ok(None);
        };
        let stand = add_parts(
            graph,
            runtime.courts[court].node,
            "Stringing machine",
            stand(),
        );
        graph[stand]
            .local_transform_mut()
            .set_position(vector(PLACE));
        let turntable = PivotBuilder::new(BaseBuilder::new().with_name("Turntable"));
        let turntable = turntable.build(graph).to_base();
        graph.link_nodes(turntable, stand);
        let exhibit = Exhibit::add(graph, turntable, felt, &runtime.files, &runtime.tuning)
            .inspect_err(|_| graph.remove_node(stand))?;
        Ok(Some(Self {
            stand,
            turntable,
            mounted: None,
            exhibit,
            time: -FLIGHT.0,
            turned: 0.0,
        }))
    }

    /// `place` is where the ball lands, as shares of the way from the centre to the frame.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        stringing: Stringing,
        place: Vec2,
        runtime: &mut Runtime,
    ) {
        let finish = Finish::of(Some(&stringing), &runtime.tuning);
        let half = Vec2::from(finish.table.frame.head) / 2.0;
        if let Some((node, _)) = self
            .mounted
            .take_if(|(_, own)| own.frame != stringing.frame)
        {
            graph.remove_node(node);
        }
        if self.mounted.is_none() {
            let node = add_parts(graph, self.turntable, "Mounts", mounts(half));
            runtime
                .wardrobe
                .frames
                .add(graph, node, Some(stringing.clone()));
            self.mounted = Some((node, stringing));
        }
        self.exhibit
            .follow(graph, &finish, place * half, &runtime.tuning);

        let (dt, dwell) = (
            runtime.clock.real_dt,
            self.exhibit.hit().map_or(0.0, Showcase::dwell),
        );
        let apart = (-self.time).max(self.time - dwell);
        self.time += dt / SLOWED * lerp(1.0, FLIGHT.1, ramp(0.0, FLIGHT.0 / 2.0, apart));
        if self.time > dwell + FLIGHT.0 {
            self.time = -FLIGHT.0;
        }
        if let Some(felt) = &runtime.felt {
            let size = ramp(FLIGHT.0, 0.75 * FLIGHT.0, apart);
            (self.exhibit).show(graph, felt, self.time, size, &runtime.tuning);
        }

        self.turned += 2.0 * runtime.input.look(0).x * dt;
        let sways = !runtime.settings.reduced_motion;
        let sway = if sways {
            (runtime.clock.real_seconds * 0.35).sin() as f32
        } else {
            0.0
        };
        let turn = Quat::from_rotation_y(TURN.0 + TURN.1 * sway + self.turned);
        let transform = graph[self.turntable].local_transform_mut();
        transform.set_rotation(rotation(turn * Quat::from_rotation_x(-FRAC_PI_2)));
    }

    /// The hit, and the seconds since its touch that are being shown.
    pub fn playing(&self) -> Option<(&Showcase, f32)> {
        Some((self.exhibit.hit()?, self.time))
    }

    /// On the court. A narrow window sees no less from side to side.
    pub fn lens(&self, aspect: f32) -> Lens {
        Lens {
            eye: PLACE + EYE,
            target: PLACE - Vec3::Y * 0.012,
            field_of_view: 2.0 * (0.39 / aspect.clamp(0.5, 1.66)).atan(),
        }
    }

    pub fn remove(self, graph: &mut Graph) {
        if graph.is_valid_handle(self.stand) {
            graph.remove_node(self.stand);
        }
    }
}

type Parts = Vec<(SurfaceData, Color)>;

fn block(size: Vec3, centre: Vec3) -> SurfaceData {
    let place = Affine3A::from_scale_rotation_translation(size, Quat::IDENTITY, centre);
    SurfaceData::make_cube(matrix(place))
}

fn rod(radius: f32, from: Vec3, to: Vec3) -> SurfaceData {
    let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize());
    let place = matrix(Affine3A::from_rotation_translation(turn, from));
    let sides = if radius > 0.05 { 64 } else { 20 };
    SurfaceData::make_cylinder(sides, radius, from.distance(to), true, &place)
}

/// A round tray on a column, below the middle of the strings.
fn stand() -> Parts {
    let upright = |radius, from: f32, to: f32| rod(radius, Vec3::Y * from, Vec3::Y * to);
    vec![
        (upright(0.26, -PLACE.y, 0.03 - PLACE.y), SHELL),
        (upright(0.045, -PLACE.y, -0.11), STEEL),
        (upright(0.245, -0.112, -0.088), SHELL),
        (upright(0.249, -0.089, -0.084), theme::ACCENT),
        (upright(0.245, -0.085, -0.08), SHELL),
        (upright(0.05, -0.08, -0.073), PAD),
    ]
}

/// A beam with a tower at each end, whose arms hold a head of this half size by its shoulders.
fn mounts(half: Vec2) -> Parts {
    let beam = Vec3::new(0.036, 2.0 * half.y + 0.06, 0.01);
    let mut parts = vec![(block(beam, Vec3::Z * -0.068), PAD)];
    for end in [-1.0, 1.0] {
        let tower = Vec2::Y * end * (half.y + 0.01);
        parts.push((
            rod(0.011, tower.extend(-0.064), tower.extend(-0.013)),
            STEEL,
        ));
        for side in [-1.0, 1.0] {
            let shoulder = Vec2::new(0.5 * side, 0.866 * end) * (half + 0.022);
            parts.push((
                rod(0.0045, tower.extend(-0.024), shoulder.extend(-0.024)),
                STEEL,
            ));
            parts.push((
                rod(0.0065, shoulder.extend(-0.031), shoulder.extend(0.004)),
                PAD,
            ));
        }
    }
    parts
}

fn add_parts(graph: &mut Graph, parent: Handle<Node>, name: &str, parts: Parts) -> Handle<Node> {
    let surface = |(data, colour): (SurfaceData, Color)| {
        let mut material = Material::standard();
        material.set_property("diffuseColor", colour);
        SurfaceBuilder::new(SurfaceResource::new_embedded(data))
            .with_material(MaterialResource::new_embedded(material))
            .build()
    };
    let mesh = MeshBuilder::new(BaseBuilder::new().with_name(name))
        .with_surfaces(parts.into_iter().map(surface).collect());
    let node = mesh.build(graph).to_base();
    graph.link_nodes(node, parent);
    node
}
