//! A hard court under timber arches, lit by two rows of lamps.

use fyrox::core::color::Color;
use fyrox::scene::{EnvironmentLightingSource, Scene};

use crate::fittings::{Lamp, Shot, add_cameras, add_collider, add_venue, drop_all_shadows};
use crate::show_court::{Site, TELEVISION};
use crate::workshop::{Outcome, Spot, Workshop};

pub const PATH: &str = "scenes/hall.rgs";

const CAMERAS: [(&str, Shot); 4] = [
    TELEVISION,
    ("Replay low", Shot([7.5, 2.8, 17.4], [0.0, 0.9, 0.0], 34.0)),
    (
        "Replay gallery",
        Shot([-8.0, 6.5, 20.5], [0.0, 0.0, 2.0], 28.0),
    ),
    (
        "Replay arch",
        Shot([4.5, 8.5, -20.0], [0.0, 0.0, -3.0], 28.0),
    ),
];
const PENDANT: Lamp = Lamp {
    colour: Color::opaque(255, 246, 232),
    intensity: 1.0,
    cone: [80.0, 140.0],
    distance: 40.0,
};
/// From one arch to the next.
const BAY: f32 = 6.16;

pub fn build(workshop: &Workshop) -> Outcome<Scene> {
    let mut site = Site::new(workshop, "hall", "hard")?;
    add_venue(&mut site.scene, "Timber Hall", |venue| {
        *venue.surfaces = vec!["hard".into()];
        *venue.indoors = true;
        *venue.ambience = "ambience-hall".into();
        *venue.crowd = 0.8;
    });
    let options = &mut site.scene.rendering_options;
    options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    options.ambient_lighting_color = Color::opaque(160, 155, 150);
    add_cameras(&mut site.scene, &CAMERAS);
    site.paint_floor()?;
    site.paint_logos(Color::from_rgba(255, 240, 215, 200))?;

    // The ambient light stands for what the pale vault throws back, so the vault must not shade it.
    let shell = site.surround("Shell", "hall/shell")?;
    add_collider(
        &mut site.scene,
        shell,
        "Roof",
        [0.0, 13.5, 0.0],
        [30.0, 1.0, 55.4],
    );
    site.put_all(
        "Benches",
        "hall/benches",
        &[Spot::ORIGIN, Spot(0.0, 0.0, 180.0)],
    )?;
    site.put_all(
        "Galleries",
        "hall/gallery",
        &[Spot(0.0, -21.7, 0.0), Spot(0.0, 21.7, 180.0)],
    )?;
    let (lamps, fans) = (site.folder("Lamps"), site.folder("Fans"));
    for side in [-1.0, 1.0] {
        site.seat_side(side, &[&["sparse-a", "sparse-b"]])?;
        site.block_side(side, 3.4);
        add_collider(
            &mut site.scene,
            shell,
            "Side wall",
            [side * 15.5, 7.0, 0.0],
            [0.6, 14.0, 55.4],
        );
        add_collider(
            &mut site.scene,
            shell,
            "End wall",
            [0.0, 7.0, side * 28.0],
            [30.0, 14.0, 0.6],
        );
        for bay in -3..=3i8 {
            let (x, z) = (side * 6.5, f32::from(bay) * BAY);
            let shade = site.put(lamps, "hall/pendant", Spot(x, z, 0.0), 9.0)?;
            drop_all_shadows(&mut site.scene, shade);
            // Two of them give light enough, and each one costs time.
            if f32::from(bay) == 2.0 * side {
                PENDANT.hang(&mut site.scene, lamps, [x, 8.7, z], [0.0, 0.0, z * 0.45]);
            }
        }
        site.put(fans, "fan", Spot(0.0, side * 1.5 * BAY, 0.0), 12.8)?;
    }
    drop_all_shadows(&mut site.scene, fans);
    site.finish()
}
