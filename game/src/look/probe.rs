//! The probe of `look.ron`: what the shaders are given.

use std::collections::HashMap;

use fyrox::core::algebra::{Vector3, Vector4};
use fyrox::scene::collider::BitMask;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::vertex::AnimatedVertex;
use glam::Vec3;
use sweetspot_sim::Files;
use sweetspot_sim::court::Mark;
use sweetspot_sim::math::Checksum;

use super::TimeOfDay;
use super::court::CourtLook;
use super::item::Role;
use super::light::Light;
use super::living::Living;
use super::style::Style;
use super::{item, meshes};
use crate::base::convert::vec3;
use crate::base::trace::{Seen, Trace};

pub fn load(files: &Files) -> Option<Style> {
    Style::load(files).ok()
}

/// At each time of day, and for a surface with paint of its own and one without.
pub fn uniforms(style: &Style, trace: &mut Trace) -> Seen {
    for time in [TimeOfDay::Day, TimeOfDay::Evening, TimeOfDay::Night] {
        let light = Light::new(
            style.lighting(time),
            &Default::default(),
            &Default::default(),
            false,
        );
        trace.see(light.uniforms(Vector3::zeros(), Vector4::zeros(), 0.0))?;
        trace.see(light.glow(Role::NightGlow))?;
    }
    for surface in ["hard", "carpet"] {
        let mut court = CourtLook::new(surface, false, style.finish(surface));
        let mut grain = Checksum::default();
        grain.add_bytes(court.finish.grain.data_ref().data());
        trace.see((court.uniforms(), grain))?;
        // On the centre line, and beside it.
        for x in [0.0, 1.0] {
            let mark = Mark {
                centre: Vec3::new(x, 0.0, 3.0),
                skid: Vec3::ZERO,
                radius: 0.02,
            };
            (court.dust).bounce(&mark, Vec3::Z * 20.0, &court.finish.paint);
        }
        trace.see(court.dust.uniforms())?;
    }
    Ok(())
}

/// Where each modelled spectator sits and the way that they face, and how many more are painted.
/// It panics at any that would not move.
pub fn spectators(graph: &Graph) -> (Vec<(Vec3, Vec3)>, usize) {
    const PAINTED_IN_A_SQUARE_METRE: f32 = 1.5;
    let (mut seats, mut area) = (HashMap::new(), 0.0);
    for item in item::everything(graph, BitMask::all()) {
        match (graph[item.node].name(), Living::of(&item.geometry)) {
            ("Upper tier" | "Back rows", Some(Living::Picture)) => {
                for [a, b, c] in meshes::triangles(&item.geometry) {
                    let sides = [b, c].map(|corner| corner.position - a.position);
                    area += sides[0].cross(&sides[1]).norm() / 2.0;
                }
            }
            ("Spectators", Some(Living::Figures(copy, _))) => {
                let mut copy = copy.data_ref();
                let mut buffer = copy.vertex_buffer.modify();
                for vertex in buffer.cast_data_mut::<AnimatedVertex>().unwrap() {
                    assert!(vertex.position.norm() < 1.2, "a limb is someone else's");
                    let (sin, cos) = vertex.tangent.w.sin_cos();
                    let own = [
                        vertex.tangent.xyz().push(1.0),
                        Vector4::new(sin, 0.0, cos, 0.0),
                    ];
                    let [seat, ahead] = own.map(|it| vec3((item.world * it).xyz()));
                    seats.insert(seat.to_array().map(f32::to_bits), (seat, ahead));
                }
            }
            (name @ ("Spectators" | "Flags" | "Upper tier" | "Back rows" | "Boxes"), None) => {
                panic!("{name} would not move")
            }
            _ => {}
        }
    }
    let painted = area * PAINTED_IN_A_SQUARE_METRE;
    (seats.into_values().collect(), painted as usize)
}
