//! A grass court in a park, between a roofed grandstand and a bank of picnics.

use fyrox::core::algebra::{Vector2, Vector3};
use fyrox::core::color::Color;

use fyrox::scene::Scene;
use sweetspot_game::look::TimeOfDay;

use crate::club::add_sun_towards;
use crate::fittings::{Shot, add_cameras, add_collider, add_venue, drop_all_shadows};
use crate::show_court::{Site, TELEVISION};
use crate::workshop::{Outcome, Spot, Workshop};

pub const PATH: &str = "scenes/lawn.rgs";

const CAMERAS: [(&str, Shot); 4] = [
    TELEVISION,
    ("Replay low", Shot([-7.5, 2.8, 17.4], [0.0, 0.9, 0.0], 34.0)),
    (
        "Replay bank",
        Shot([-22.0, 9.0, 3.0], [0.0, 0.5, 0.0], 28.0),
    ),
    (
        "Replay pavilion",
        Shot([-9.0, 8.5, -23.0], [0.0, 0.0, -2.0], 28.0),
    ),
];
const OAKS: [Spot; 10] = [
    Spot(-17.0, -33.0, 0.0),
    Spot(16.5, -29.0, 70.0),
    Spot(25.0, -36.0, 140.0),
    Spot(-28.0, -36.0, 210.0),
    Spot(23.0, -20.0, 280.0),
    Spot(16.0, 28.0, 30.0),
    Spot(25.0, 33.0, 100.0),
    Spot(-16.0, 34.0, 170.0),
    Spot(-27.0, 37.0, 240.0),
    Spot(2.0, 41.0, 310.0),
];
const WOODS: [Spot; 6] = [
    Spot(-22.0, -50.0, 15.0),
    Spot(24.0, -51.0, 165.0),
    Spot(-22.0, 53.0, -10.0),
    Spot(22.0, 55.0, 190.0),
    Spot(42.0, -20.0, 95.0),
    Spot(-44.0, 0.0, 275.0),
];
const BORDERS: [Spot; 4] = [
    Spot(15.0, -19.5, 0.0),
    Spot(15.0, 19.5, 180.0),
    Spot(11.0, -25.0, 90.0),
    Spot(11.0, 25.0, 90.0),
];

pub fn build(workshop: &Workshop) -> Outcome<Scene> {
    let mut site = Site::new(workshop, "lawn", "grass")?;
    add_venue(&mut site.scene, "Larkfield Lawn", |venue| {
        *venue.times_of_day = vec![TimeOfDay::Day, TimeOfDay::Evening];
        *venue.surfaces = vec!["grass".into()];
        *venue.wind = Vector2::new(1.5, -0.5);
        *venue.crowd = 1.2;
    });
    // Behind the grandstand, whose shade then lies over one sideline.
    add_sun_towards(&mut site.scene, Vector3::new(0.56, 0.77, 0.3));
    // A little more sky light than usual keeps play in the shade easy to follow.
    site.scene.rendering_options.ambient_lighting_color = Color::opaque(120, 116, 108);
    add_cameras(&mut site.scene, &CAMERAS);
    site.paint_logos(Color::from_rgba(255, 255, 240, 170))?;

    site.surround("Park", "lawn/park")?;
    let stand = site.put_all("Grandstand", "lawn/grandstand", &[Spot::ORIGIN])?;
    add_collider(
        &mut site.scene,
        stand,
        "Roof",
        [12.9, 7.0, 0.0],
        [8.2, 1.7, 30.8],
    );
    site.seat_side(1.0, &[&["summer-front"], &["summer-a", "summer-b"]])?;
    site.block_side(1.0, 7.0);
    let pavilion = site.put_all("Pavilion", "lawn/pavilion", &[Spot(-1.0, -33.0, 0.0)])?;
    add_collider(
        &mut site.scene,
        pavilion,
        "Walls",
        [-1.0, 2.0, -32.0],
        [21.0, 4.0, 8.0],
    );
    site.put_all("Marquee", "lawn/marquee", &[Spot(-1.0, 31.0, 180.0)])?;
    site.put_all("Oaks", "oak", &OAKS)?;
    site.put_all("Woods", "wood", &WOODS)?;
    site.put_all("Borders", "hedge", &BORDERS)?;

    let (bank, flags) = (site.folder("Picnics"), site.folder("Flags"));
    for (z, model) in [(-13.8, "a"), (-4.6, "b"), (4.6, "a"), (13.8, "b")] {
        site.put(
            bank,
            &format!("lawn/picnic-{model}"),
            Spot(-9.6, z, 90.0),
            0.0,
        )?;
        site.put(flags, "flag", Spot(-21.8, z, 18.0), 3.5)?;
    }
    for z in [-20.0, 20.0] {
        site.put(flags, "flag", Spot(-11.5, z, 18.0), -0.2)?;
    }
    drop_all_shadows(&mut site.scene, bank);
    let root = site.scene.graph.get_root();
    add_collider(
        &mut site.scene,
        root,
        "Bank",
        [-20.8, 0.9, 0.0],
        [10.4, 1.8, 40.0],
    );
    site.finish()
}
