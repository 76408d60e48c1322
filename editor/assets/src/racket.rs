//! The racket's frame and grip; the game draws the strings.
//!
//! The origin is the centre of the string bed, +y points to the tip and +z is the face's normal.

use crate::glb::Glb;
use crate::mesh::Mesh;
use crate::{Outcome, save};
use glam::{Affine3A, Vec2, Vec3};
use image::{Rgba, RgbaImage};
use std::f32::consts::TAU;
use std::path::Path;

/// Half the width and half the length of the string bed.
const BED: Vec2 = Vec2::new(0.125, 0.165);
/// Half the beam's thickness within the face, and across it; stouter than life, to show at 30 m.
const BEAM: Vec2 = Vec2::new(0.009, 0.013);
const BUTT: f32 = -0.505;
const GRIP_TOP: f32 = -0.315;

/// The paint scheme: one column of texels for each colour.
const PAINTS: [[u8; 3]; 4] = [[236, 240, 246], [255, 84, 48], [40, 48, 72], [62, 72, 100]];
const PEARL: usize = 0;
const FLASH: usize = 1;
const TAPE: usize = 2;
const TAPE_EDGE: usize = 3;

/// Writes `models/racket.glb`.
pub fn write(data: &Path) -> Outcome {
    let mut frame = Mesh::default();
    let arcs = [
        (-0.11, 0.11, FLASH),
        (0.11, 0.17, TAPE),
        (0.17, 0.36, FLASH),
        (0.36, 0.64, PEARL),
        (0.64, 0.83, FLASH),
        (0.83, 0.89, TAPE),
    ];
    for (from, to, paint) in arcs {
        frame.append(&painted(hoop(from, to), paint));
    }
    for side in [-1.0, 1.0] {
        frame.append(&painted(shaft(side), PEARL));
    }
    frame.append(&grip());

    let mut glb = Glb::default();
    let paints = RgbaImage::from_fn(64, 16, |x, _| {
        let [red, green, blue] = PAINTS[x as usize / 16];
        Rgba([red, green, blue, 255])
    });
    let texture = glb.texture(&paints);
    let material = glb.material("racket", texture, 0.45);
    glb.mesh("RacketFrame", &frame, material);
    save(&data.join("models/racket.glb"), &glb.finish())
}

fn painted(mesh: Mesh, paint: usize) -> Mesh {
    mesh.mapped(|_, _| Vec2::new((paint as f32 + 0.5) / PAINTS.len() as f32, 0.5))
}

/// An arc of the head, in turns from the tip.
fn hoop(from: f32, to: f32) -> Mesh {
    Mesh::surface(6, ((to - from) * 32.0).ceil() as usize, |u, v| {
        let (across, along) = ((from + (to - from) * v) * TAU).sin_cos();
        let (inward, depth) = (u.fract() * TAU).sin_cos();
        let radii = BED + BEAM.x * (0.87 - inward);
        Vec3::new(radii.x * across, radii.y * along, BEAM.y * depth)
    })
}

/// One arm of the throat, from the grip to the hoop.
fn shaft(side: f32) -> Mesh {
    let path = [
        (0.006, GRIP_TOP - 0.01),
        (0.010, -0.28),
        (0.024, -0.24),
        (0.050, -0.19),
        (0.080, -0.146),
        (0.106, -0.106),
    ]
    .map(|(x, y)| (Vec3::new(x * side, y, 0.0), BEAM.x));
    let deepen = Vec3::new(1.0, 1.0, BEAM.y / BEAM.x);
    Mesh::tube(&path, 6).transformed(Affine3A::from_scale(deepen))
}

fn grip() -> Mesh {
    let cap = [(0.0, BUTT), (0.019, BUTT), (0.020, BUTT + 0.008)];
    let mut grip = painted(Mesh::lathe(&cap, 8), FLASH);
    let wraps = 6;
    let height =
        |wrap: usize| BUTT + 0.008 + (GRIP_TOP - BUTT - 0.008) * wrap as f32 / wraps as f32;
    for wrap in 0..wraps {
        let lower = if wrap == 0 { 0.020 } else { 0.0165 };
        let band = [(lower, height(wrap)), (0.0165, height(wrap + 1))];
        grip.append(&painted(Mesh::lathe(&band, 8), [TAPE, TAPE_EDGE][wrap % 2]));
    }
    let collar = [(0.0165, GRIP_TOP), (0.011, GRIP_TOP + 0.025)];
    grip.append(&painted(Mesh::lathe(&collar, 8), PEARL));
    grip
}
