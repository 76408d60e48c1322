//! A clay court in a stone arena, on a neck of land between two arms of a mountain lake.

use fyrox::core::algebra::{Vector2, Vector3};
use fyrox::core::color::Color;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use fyrox::scene::terrain::{Layer, TerrainBuilder};
use sweetspot_game::look::TimeOfDay;

use crate::club::add_sun_towards;
use crate::fittings::{Shot, add_cameras, add_venue, drop_all_shadows, texture};
use crate::show_court::{Site, TELEVISION};
use crate::workshop::{Outcome, Spot, Workshop};

pub const PATH: &str = "scenes/arena.rgs";

const CAMERAS: [(&str, Shot); 4] = [
    TELEVISION,
    ("Replay low", Shot([-7.5, 2.8, 17.4], [0.0, 0.9, 0.0], 34.0)),
    (
        "Replay arcade",
        Shot([15.0, 9.0, 20.0], [0.0, 0.0, 1.5], 28.0),
    ),
    (
        "Replay tower",
        Shot([-12.5, 13.0, -24.0], [0.0, 0.0, -1.5], 28.0),
    ),
];
/// The side of the square of land, in metres.
const LAND: f32 = 192.0;
const PINES: [(f32, f32); 9] = [
    (-13.0, -41.0),
    (17.0, -36.0),
    (-28.0, -27.0),
    (27.0, -21.0),
    (34.0, -37.0),
    (-27.0, -9.0),
    (29.0, -4.0),
    (-42.0, -44.0),
    (45.0, -15.0),
];

pub fn build(workshop: &Workshop) -> Outcome<Scene> {
    let mut site = Site::new(workshop, "arena", "clay")?;
    add_venue(&mut site.scene, "Highstone Arena", |venue| {
        *venue.times_of_day = vec![TimeOfDay::Day, TimeOfDay::Evening];
        *venue.surfaces = vec!["clay".into()];
        *venue.altitude = 1500.0;
        *venue.ambience = "ambience-mountains".into();
        *venue.crowd = 1.5;
    });
    add_sun_towards(&mut site.scene, Vector3::new(-0.58, 0.76, 0.3));
    // The pale stone throws warm light into the shade.
    site.scene.rendering_options.ambient_lighting_color = Color::opaque(112, 107, 102);
    add_cameras(&mut site.scene, &CAMERAS);
    site.paint_logos(Color::from_rgba(255, 240, 220, 170))?;

    site.put_all(
        "Steps",
        "arena/steps",
        &[Spot::ORIGIN, Spot(0.0, 0.0, 180.0)],
    )?;
    site.put_all("Bell tower", "arena/bell-tower", &[Spot(-15.0, -28.0, 0.0)])?;
    let flags = site.folder("Flags");
    for side in [-1.0, 1.0] {
        site.seat_side(side, &[&["summer-front"], &["summer-a", "summer-b"]])?;
        site.block_side(side, 7.0);
        for z in [-15.4, 0.0, 15.4] {
            site.put(flags, "flag", Spot(side * 17.65, z, 20.0), 6.0)?;
        }
    }
    drop_all_shadows(&mut site.scene, flags);
    site.seat_corners("summer-corner")?;

    add_land(&mut site)?;
    site.surround("Mountains", "arena/mountains")?;
    let pines = site.folder("Pines");
    for (x, z) in PINES.into_iter().flat_map(|(x, z)| [(x, z), (-x, -z)]) {
        site.put(
            pines,
            "arena/pines",
            Spot(x, z, x * 31.0 + z * 17.0),
            ground(x, z),
        )?;
    }
    site.finish()
}

/// Level under the arena; it falls to the lake beyond each end, and climbs to each side.
fn ground(x: f32, z: f32) -> f32 {
    let beyond = |value: f32, edge: f32| (value.abs() - edge).max(0.0);
    let swell = 1.0 + 0.25 * (x * 0.13).sin() * (z * 0.11 + 1.0).cos();
    (0.17 * beyond(x, 24.0) - 0.14 * beyond(z, 30.0)) * swell
}

fn add_land(site: &mut Site) -> Outcome {
    let grass = Layer::default();
    {
        let mut material = grass.material.data_ref();
        material.bind("diffuseTexture", texture(site.workshop, "meadow")?);
        material.set_property("texCoordScale", Vector2::repeat(LAND / 16.0));
    }
    let corner = -LAND / 2.0;
    let base = Spot::ORIGIN.node("Meadow");
    let land = TerrainBuilder::new(base.with_cast_shadows(false))
        .with_chunk_size(Vector2::repeat(LAND))
        .with_width_chunks(0..1)
        .with_length_chunks(0..1)
        .with_height_map_size(Vector2::repeat(35))
        .with_block_size(Vector2::repeat(33))
        .with_mask_size(Vector2::repeat(32))
        .with_layers(vec![grass])
        .build(&mut site.scene.graph);
    let land = site.scene.graph.try_get_mut(land)?;
    // Just below the court's floor.
    land.set_position_xyz(corner, -0.1, corner);
    land.for_each_height_map_pixel(|height, at| {
        *height = ground(at.x + corner, at.y + corner);
    });
    Ok(())
}
