//! The floor and the net, to the ITF's dimensions.
//!
//! The game works out lines and weave for each pixel; the pictures here are what the editor shows.

use super::fence::ENCLOSURE;
use super::model::{CLUB_GREEN, Colour, Model, Painted, WHITE, picture, rgb, slab};
use crate::mesh::Mesh;
use crate::noise::smoothstep;
use glam::{Vec2, Vec3, vec3};
use image::RgbaImage;

const BASELINE: f32 = 11.885;
const SERVICE_LINE: f32 = 6.40;
const SINGLES_SIDELINE: f32 = 4.115;
const DOUBLES_SIDELINE: f32 = 5.485;
const POST: f32 = 6.40;
const STICK: f32 = 5.03;
const NET_AT_STRAP: f32 = 0.914;
const NET_AT_POST: f32 = 1.07;

pub fn floor() -> Model {
    let plan = picture(512, 1024, |uv| {
        let at = ((uv * 2.0 - 1.0) * ENCLOSURE).abs();
        let inside = |edge: f32, value: f32| (edge - 0.075..edge).contains(&value);
        let in_court = at.x < DOUBLES_SIDELINE && at.y < BASELINE;
        let on_line = inside(DOUBLES_SIDELINE, at.x)
            || inside(SINGLES_SIDELINE, at.x)
            || inside(BASELINE, at.y)
            || inside(SERVICE_LINE, at.y) && at.x < SINGLES_SIDELINE
            || at.x < 0.035 && !(SERVICE_LINE..BASELINE - 0.2).contains(&at.y);
        let colour = match (in_court, on_line) {
            (true, true) => WHITE,
            (true, false) => 0x2f6fbe,
            (false, _) => 0x4f9a6a,
        };
        (rgb(colour), 1.0)
    });
    Model::default().textured("Court floor", &slab(-ENCLOSURE, ENCLOSURE, 0.0), &plan)
}

/// A decal for the whole floor: one colour within the lines, and another outside them.
pub fn coat(court: Colour, surround: Colour) -> RgbaImage {
    picture(256, 512, |uv| {
        // The edge lies under the middle of the lines, which hide its blur.
        let edge = Vec2::new(DOUBLES_SIDELINE - 0.025, BASELINE - 0.05);
        let outside = (((uv * 2.0 - 1.0) * ENCLOSURE).abs() - edge).max_element();
        (
            rgb(court).lerp(rgb(surround), smoothstep(-0.035, 0.035, outside)),
            1.0,
        )
    })
}

pub fn net() -> Model {
    let weave = Mesh::surface(16, 1, |u, v| {
        let across = u * 2.0 - 1.0;
        let top = NET_AT_STRAP + (NET_AT_POST - NET_AT_STRAP) * across * across;
        vec3(across * POST, v * top, 0.0)
    });
    let weave = weave.mapped(|at, uv| Vec2::new(at.x, 0.01 + 0.98 * uv.y));
    let cords = picture(128, 128, |uv| {
        let cord = (uv * 16.0).fract().min_element() < 0.4;
        match uv.y {
            0.93.. => (rgb(WHITE), 1.0),
            _ => (rgb(0x1a2226), f32::from(cord)),
        }
    });

    let (mut posts, mut sticks) = (Painted::default(), Painted::default());
    for side in [-1.0, 1.0] {
        let foot = Vec3::X * side * POST;
        let post = [(0.075, 0.0), (0.075, 0.03), (0.05, 0.04), (0.05, 1.04)];
        posts.add(Mesh::lathe(&post, 10).moved(foot), CLUB_GREEN);
        let cap = [(0.056, 1.03), (0.056, 1.075), (0.035, 1.095), (0.0, 1.095)];
        posts.add(Mesh::lathe(&cap, 10).moved(foot), 0xd9b85c);
        let winder = foot + vec3(side * 0.07, 0.72, 0.0);
        posts.block(winder, vec3(0.06, 0.12, 0.05), 0xd9b85c);
        let stick = vec3(side * STICK, 0.0, side * 0.025);
        let top = stick + Vec3::Y * (NET_AT_POST + 0.01);
        sticks.add(Mesh::cylinder(stick, top, 0.025, 6), WHITE);
    }
    Model::default()
        .textured("Net weave", &weave.two_sided(), &cords)
        .painted("Net posts", posts)
        .painted("Singles sticks", sticks)
}
