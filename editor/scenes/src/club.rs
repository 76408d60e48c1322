//! The match scene: one court in a club's garden.
//!
//! The ground behind each end is kept clear for 12 m, as the cameras stand there.

use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::color::Color;
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::light::BaseLightBuilder;
use fyrox::scene::light::directional::DirectionalLightBuilder;
use fyrox::scene::transform::TransformBuilder;

use crate::workshop::{Outcome, Spot, Workshop, drop_shadows, group};
use crate::{ball_kids, court, fittings};

pub const PATH: &str = sweetspot_game::modes::MATCH_SCENE;

/// A model, the node that holds its copies, and where the copies stand.
const GARDEN: &[(&str, &str, &[Spot])] = &[
    ("grounds", "Grounds", &[Spot::ORIGIN]),
    ("clubhouse", "Clubhouse", &[Spot(0.0, -38.0, 0.0)]),
    (
        "stand",
        "Stands",
        &[
            Spot(11.0, -5.2, -90.0),
            Spot(11.0, 5.2, -90.0),
            Spot(-11.0, -5.6, 90.0),
            Spot(-11.0, 5.6, 90.0),
        ],
    ),
    (
        "cafe-table",
        "Cafe tables",
        &[
            Spot(-12.6, -15.0, 0.0),
            Spot(12.8, -16.5, 40.0),
            Spot(-12.8, 16.0, 70.0),
            Spot(12.6, 14.5, 20.0),
            Spot(-7.0, 29.5, 50.0),
            Spot(7.0, 29.5, 10.0),
        ],
    ),
    (
        "hedge",
        "Hedges",
        &[
            Spot(-11.0, -23.0, 0.0),
            Spot(11.0, -23.0, 180.0),
            Spot(-11.0, 23.0, 0.0),
            Spot(11.0, 23.0, 180.0),
            Spot(-16.5, -17.0, 90.0),
            Spot(16.5, -17.0, -90.0),
            Spot(-16.5, 17.0, 90.0),
            Spot(16.5, 17.0, -90.0),
            Spot(0.0, 33.0, 0.0),
        ],
    ),
    (
        "cherry",
        "Cherries",
        &[
            Spot(-16.0, -27.0, 0.0),
            Spot(21.0, -24.0, 80.0),
            Spot(15.0, 28.0, 160.0),
            Spot(-20.5, 24.0, 240.0),
            Spot(-5.0, 37.0, 30.0),
            Spot(-20.0, -8.0, 120.0),
        ],
    ),
    (
        "oak",
        "Oaks",
        &[
            Spot(-23.0, -31.0, 0.0),
            Spot(17.0, -33.0, 70.0),
            Spot(27.0, -35.0, 140.0),
            Spot(-23.5, -19.0, 210.0),
            Spot(29.0, -12.0, 280.0),
            Spot(-21.5, 7.0, 30.0),
            Spot(30.0, 8.0, 100.0),
            Spot(-14.0, 33.0, 170.0),
            Spot(5.0, 38.5, 240.0),
            Spot(24.0, 34.0, 310.0),
            Spot(-27.0, 33.0, 50.0),
        ],
    ),
    (
        "cypress",
        "Cypresses",
        &[
            Spot(-12.8, -32.0, 0.0),
            Spot(12.8, -32.0, 50.0),
            Spot(-16.6, -11.5, 100.0),
            Spot(16.6, -11.5, 150.0),
            Spot(-16.6, 11.5, 200.0),
            Spot(16.6, 22.5, 250.0),
            Spot(11.0, 34.0, 300.0),
            Spot(-9.5, 35.0, 20.0),
        ],
    ),
    (
        "wood",
        "Woods",
        &[
            Spot(-26.0, -52.0, 15.0),
            Spot(26.0, -53.0, 165.0),
            Spot(-22.0, 53.0, -10.0),
            Spot(22.0, 55.0, 190.0),
            Spot(-46.0, -20.0, 85.0),
            Spot(-46.0, 22.0, 275.0),
            Spot(50.0, -22.0, 95.0),
            Spot(50.0, 22.0, 265.0),
        ],
    ),
];

pub fn build(workshop: &Workshop) -> Outcome<Scene> {
    let mut scene = Scene::new();
    let root = scene.graph.get_root();
    workshop.place(&mut scene, root, court::PATH, Spot::ORIGIN)?;
    add_sun(&mut scene);
    for (model, name, spots) in GARDEN {
        let copies = group(&mut scene, root, Spot::ORIGIN.node(name));
        for spot in *spots {
            let copy = workshop.place(&mut scene, copies, model, *spot)?;
            drop_shadows(&mut scene, copy, &["Flags", "Paving", "Lawn", "Hills"]);
        }
    }
    fittings::add_venue(&mut scene, "Sweetspot Club", |_| {});
    ball_kids::add(workshop, &mut scene)?;
    Ok(scene)
}

/// High and to one side, so that neither end looks into it.
pub fn add_sun(scene: &mut Scene) {
    add_sun_towards(scene, Vector3::new(0.56, 0.78, 0.28));
}

pub fn add_sun_towards(scene: &mut Scene, to_sun: Vector3<f32>) {
    let turn = UnitQuaternion::rotation_between(&Vector3::y(), &to_sun).unwrap_or_default();
    let place = TransformBuilder::new()
        .with_local_position(to_sun * 20.0)
        .with_local_rotation(turn);
    let base = BaseBuilder::new()
        .with_name("Sun")
        .with_local_transform(place.build());
    let light = BaseLightBuilder::new(base)
        .with_color(Color::opaque(255, 244, 224))
        .with_scatter_enabled(false);
    DirectionalLightBuilder::new(light).build(&mut scene.graph);
}
