//! What each shipped show court must have, whoever edits it next.

use std::path::Path;

use fyrox::core::algebra::{Point3, Vector2};
use fyrox::graph::SceneGraph;
use fyrox::scene::camera::Camera;
use sweetspot_game::scene::loading;
use sweetspot_sim::Files;
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH};

#[test]
fn television_frames_the_court_and_players_deep_behind_it() {
    let files = Files::checkout();
    let engine = loading::engine(&files, Default::default()).unwrap();
    for name in ["stadium", "arena", "lawn", "hall"] {
        let path = format!("scenes/{name}.rgs");
        let mut scene = loading::scene(&engine, &files, Path::new(&path)).unwrap();
        let mut nodes = scene.graph.linear_iter_mut();
        let node = nodes.find(|node| node.name() == "Television").unwrap();
        let camera = node.cast_mut::<Camera>().unwrap();
        camera.calculate_matrices(Vector2::new(16.0, 9.0));
        let corner = Point3::new(DOUBLES_HALF_WIDTH, 0.0, HALF_LENGTH);
        let width = camera
            .view_projection_matrix()
            .transform_point(&corner)
            .x
            .abs();
        assert!(
            width > 0.45,
            "{name}'s baseline fills {width} of the picture"
        );
        let deep = HALF_LENGTH + 4.0;
        for x in [-DOUBLES_HALF_WIDTH, DOUBLES_HALF_WIDTH] {
            for (y, z) in [(0.0, deep), (2.0, deep), (0.0, -deep), (3.0, -deep)] {
                let seen = camera
                    .view_projection_matrix()
                    .transform_point(&Point3::new(x, y, z));
                assert!(seen.coords.amax() < 1.0, "{name} loses {x}, {y}, {z}");
            }
        }
    }
}
