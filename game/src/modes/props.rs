//! The things on court in practice and party games: ball machines, and rings to aim at or run to.

use std::f32::consts::{FRAC_PI_2, TAU};

use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::material::{Material, MaterialResource};
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::MeshBuilder;
use fyrox::scene::mesh::surface::{Surface, SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::node::Node;
use glam::{Affine3A, Quat, Vec3};
use sweetspot_sim::practice::Target;

use crate::base::convert::{matrix, rotation, vector};
use crate::court::markers::{flat_ring, put};
use crate::ui::theme;

/// The machine is modelled with its mouth at this height, and is scaled to the table's.
const MODEL_HEIGHT: f32 = 0.95;
const SHELL: Color = Color::opaque(236, 112, 40);
const RUBBER: Color = Color::opaque(34, 38, 46);

/// A machine points at a place this far beyond the net.
const AIMS_AT: f32 = 8.0;

#[derive(Default)]
pub(super) struct Props {
    machines: Vec<Handle<Node>>,
    /// Each one's rim and its inside.
    rings: Vec<(Color, [Handle<Node>; 2])>,
}

impl Props {
    /// Puts these on `court`, and nothing else. A machine goes by its mouth.
    pub fn show(
        &mut self,
        graph: &mut Graph,
        court: Handle<Node>,
        mouths: &[Vec3],
        rings: &[(Target, Color)],
    ) {
        let kept = self.rings.iter().zip(rings);
        let kept = kept.take_while(|(old, new)| old.0 == new.1).count();
        self.keep(graph, mouths.len(), kept);
        while self.machines.len() < mouths.len() {
            let base = BaseBuilder::new().with_name("Ball machine");
            let machine = MeshBuilder::new(base).with_surfaces(machine_parts());
            let machine = machine.build(graph).to_base();
            graph.link_nodes(machine, court);
            self.machines.push(machine);
        }
        for (_, colour) in &rings[kept..] {
            let part = |(hole, a)| flat_ring(graph, court, "Target", hole, Color { a, ..*colour });
            self.rings
                .push((*colour, [(0.86, 230), (0.0, 90)].map(part)));
        }
        for (machine, mouth) in self.machines.iter().zip(mouths) {
            let heading = Vec3::Z * AIMS_AT.copysign(-mouth.z) - *mouth;
            (graph[*machine].local_transform_mut())
                .set_position(vector(mouth.with_y(0.0)))
                .set_rotation(rotation(Quat::from_rotation_y(heading.x.atan2(heading.z))))
                .set_scale(vector(Vec3::splat(mouth.y / MODEL_HEIGHT)));
        }
        for ((_, parts), (target, _)) in self.rings.iter().zip(rings) {
            for part in parts {
                put(graph, *part, Some((target.centre, target.radius)));
            }
        }
    }

    pub fn clear(&mut self, graph: &mut Graph) {
        self.keep(graph, 0, 0);
    }

    fn keep(&mut self, graph: &mut Graph, machines: usize, rings: usize) {
        let spare = self.machines.drain(machines.min(self.machines.len())..);
        for node in spare.chain(self.rings.drain(rings..).flat_map(|(_, parts)| parts)) {
            graph.remove_node(node);
        }
    }
}

/// A cabinet on two wheels, with a barrel towards +z and a full hopper on top.
fn machine_parts() -> Vec<Surface> {
    let placed = |place: Vec3, turn: Quat| matrix(Affine3A::from_rotation_translation(turn, place));
    let block = |size: Vec3, centre: Vec3| {
        SurfaceData::make_cube(matrix(Affine3A::from_scale_rotation_translation(
            size,
            Quat::IDENTITY,
            centre,
        )))
    };
    let drum = |radius, length, base, turn| {
        SurfaceData::make_cylinder(16, radius, length, true, &placed(base, turn))
    };
    let mut parts = vec![
        (
            block(Vec3::new(0.62, 0.86, 0.56), Vec3::new(0.0, 0.63, -0.46)),
            SHELL,
        ),
        (
            block(Vec3::new(0.5, 0.2, 0.08), Vec3::new(0.0, 0.1, -0.24)),
            RUBBER,
        ),
        (
            drum(
                0.11,
                0.3,
                Vec3::new(0.0, 0.89, -0.28),
                Quat::from_rotation_x(FRAC_PI_2 - 0.2),
            ),
            RUBBER,
        ),
        (
            drum(0.33, 0.24, Vec3::new(0.0, 1.06, -0.46), Quat::IDENTITY),
            theme::WHITE,
        ),
    ];
    for x in [-0.31, 0.39] {
        parts.push((
            drum(
                0.19,
                0.08,
                Vec3::new(x, 0.19, -0.6),
                Quat::from_rotation_z(FRAC_PI_2),
            ),
            RUBBER,
        ));
    }
    // A sunflower's spiral heaps the balls evenly.
    for index in 0..24 {
        let (out, turn) = (
            (index as f32 / 24.0).sqrt(),
            Quat::from_rotation_y(index as f32 * TAU * 0.382),
        );
        let centre = Vec3::new(0.0, 1.42 - 0.1 * out, -0.46) + turn * Vec3::X * 0.28 * out;
        parts.push((
            SurfaceData::make_sphere(5, 8, 0.055, &placed(centre, Quat::IDENTITY)),
            theme::ACCENT,
        ));
    }
    let surface = |(data, colour): (SurfaceData, Color)| {
        let mut material = Material::standard();
        material.set_property("diffuseColor", colour);
        SurfaceBuilder::new(SurfaceResource::new_embedded(data))
            .with_material(MaterialResource::new_embedded(material))
            .build()
    };
    parts.into_iter().map(surface).collect()
}
