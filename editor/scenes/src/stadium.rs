//! A hard court in a bowl of thousands, under four banks of lamps, in a city at night.

use fyrox::core::color::Color;
use fyrox::scene::Scene;
use sweetspot_game::look::TimeOfDay;

use crate::club::add_sun;
use crate::fittings::{Lamp, Shot, add_cameras, add_venue, drop_all_shadows};
use crate::show_court::{Site, TELEVISION};
use crate::workshop::{Outcome, Spot, Workshop};

pub const PATH: &str = "scenes/stadium.rgs";

const CAMERAS: [(&str, Shot); 4] = [
    TELEVISION,
    ("Replay low", Shot([7.5, 2.8, 17.4], [0.0, 0.9, 0.0], 34.0)),
    (
        "Replay corner",
        Shot([-15.0, 9.5, 20.5], [0.0, 0.0, 1.5], 28.0),
    ),
    (
        "Replay gantry",
        Shot([25.0, 18.0, 0.0], [0.0, 0.0, 0.0], 28.0),
    ),
];
const FLOODLIGHT: Lamp = Lamp {
    colour: Color::opaque(244, 246, 255),
    intensity: 2.1,
    cone: [24.0, 56.0],
    distance: 85.0,
};

pub fn build(workshop: &Workshop) -> Outcome<Scene> {
    let mut site = Site::new(workshop, "stadium", "hard")?;
    add_venue(&mut site.scene, "Starfall Stadium", |venue| {
        *venue.times_of_day = vec![TimeOfDay::Night];
        *venue.surfaces = vec!["hard".into()];
        *venue.ambience = "ambience-stadium".into();
        *venue.crowd = 2.0;
    });
    add_sun(&mut site.scene);
    // The stands are darker than the court, which keeps the eye on the play.
    site.scene.rendering_options.ambient_lighting_color = Color::opaque(104, 102, 110);
    add_cameras(&mut site.scene, &CAMERAS);
    site.paint_floor()?;
    site.paint_logos(Color::from_rgba(225, 220, 255, 200))?;

    site.surround("Bowl", "stadium/bowl")?;
    let quarters = [0.0, 90.0, 180.0, 270.0].map(|turn| Spot(0.0, 0.0, turn));
    let city = site.put_all("City", "stadium/skyline", &quarters)?;
    drop_all_shadows(&mut site.scene, city);
    let rows = ["full-a", "full-b"];
    for side in [-1.0, 1.0] {
        site.seat_side(side, &[&["full-front"], &rows])?;
        site.block_side(side, 10.0);
    }
    site.seat_ends(&[&rows, &rows])?;
    site.seat_corners("full-corner")?;

    let (screens, rigs) = (site.folder("Screens"), site.folder("Lamp rigs"));
    for (end, turn) in [(-1.0, 0.0), (1.0, 180.0)] {
        site.put(screens, "stadium/screen", Spot(0.0, end * 32.0, turn), 13.6)?;
        for side in [-1.0f32, 1.0] {
            let [x, y, z] = [side * 24.0, 25.0, end * 30.0];
            let spot = Spot(x, z, (-x).atan2(-z).to_degrees());
            let rig = site.put(rigs, "stadium/lamp-rig", spot, y)?;
            drop_all_shadows(&mut site.scene, rig);
            // Two lamps light the court as well as four, and the crowd in half the time.
            if side == end {
                FLOODLIGHT.hang(
                    &mut site.scene,
                    rigs,
                    [x * 0.96, y, z * 0.96],
                    [0.0, 0.0, end * 3.0],
                );
            }
        }
    }
    drop_all_shadows(&mut site.scene, screens);
    site.finish()
}
