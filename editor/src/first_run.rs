//! The editor's settings on its first run. The engine's defaults are meant for a scene of one room.

use std::path::Path;

use fyrox::core::algebra::Vector3;
use fyroxed_base::settings::Settings;
use fyroxed_base::settings::scene::{SceneCameraSettings, SceneSettings};
use sweetspot_game::modes::{CENTER_SCENE, MATCH_SCENE};

/// Where the editor keeps them, in the working directory.
const FILE: &str = "settings.ron";

/// A scene, where its view starts, and the point on the ground that it looks at.
const VIEWS: [(&str, [f32; 3], [f32; 2]); 4] = [
    (CENTER_SCENE, [112.0, 52.0, -88.0], [62.0, -14.0]),
    (MATCH_SCENE, [20.0, 26.0, 36.0], [0.0, 0.0]),
    ("scenes/court.rgs", [20.0, 26.0, 36.0], [0.0, 0.0]),
    ("scenes/courtside.rgs", [20.0, 26.0, 36.0], [0.0, 4.0]),
];

/// Once the file is there it is the designer's, and is left alone.
pub fn write_settings() {
    if Path::new(FILE).exists() {
        return;
    }
    let mut settings = Settings::default();
    // These put a box round every node, and a second one round every collider.
    settings.debugging.show_bounds = false;
    settings.debugging.show_physics = false;
    // From above, the grid of one metre hides the ground.
    settings.graphics.draw_grid = false;
    settings.graphics.z_far = 500.0;
    for (scene, eye, [x, z]) in VIEWS {
        let position = Vector3::from(eye);
        let sight = Vector3::new(x, 0.0, z) - position;
        let view = SceneSettings {
            camera_settings: SceneCameraSettings {
                position,
                yaw: sight.x.atan2(sight.z),
                pitch: (-sight.y).atan2(sight.xz().norm()),
                ..Default::default()
            },
            ..Default::default()
        };
        settings.scene_settings.insert(scene.into(), view);
    }
    settings.force_save();
}
