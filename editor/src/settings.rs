//! The editor's own settings. The engine's defaults are meant for a scene of one room, in a project
//! that reloads its code.

use std::fs;
use std::path::Path;

use fyrox::core::algebra::Vector3;
use fyrox::core::log::Log;
use fyrox::core::pool::{ErasedHandle, Handle};
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::settings::Settings;
use fyroxed_base::settings::build::BuildSettings;
use fyroxed_base::settings::scene::{NodeInfo, SceneCameraSettings, SceneSettings};
use fyroxed_base::{Editor, Message};
use sweetspot_game::scene::CENTER_SCENE;
use sweetspot_game::scripts::Court;
use sweetspot_sim::storage::{copy_aside, write_atomically};
use sweetspot_sim::{Files, console};

use crate::mirror::Mirror;

/// The editor has it in its working directory. Between runs it is in the game's root.
const FILE: &str = "settings.ron";

/// Puts the designer's settings in the working directory, or the first run's.
pub fn prepare(mirror: &Mirror) {
    let kept = mirror.files().root().join(FILE);
    let _ = fs::read(&kept).and_then(|text| fs::write(FILE, text));
    let mut settings = Settings::load().unwrap_or_else(|error| {
        if let Some(Ok(aside)) = kept.exists().then(|| copy_aside(&kept)) {
            console::say(format_args!(
                "{}: {error}; it is kept as {}",
                kept.display(),
                aside.display()
            ));
        }
        first()
    });
    drop_hot_reloading(&mut settings.build);
    // The first release knew scenes by their paths from the game's root.
    if mirror.files().mod_folder().is_none() {
        let moved = |path: &Path| {
            if path.starts_with("scenes") {
                mirror.path(path)
            } else {
                path.into()
            }
        };
        let views = std::mem::take(&mut settings.scene_settings).into_iter();
        settings.scene_settings = views.map(|(path, view)| (moved(&path), view)).collect();
        settings
            .recent
            .scenes
            .iter_mut()
            .for_each(|path| *path = moved(path));
    }
    settings.force_save();
}

/// Copies them back to the game's root.
pub fn keep(files: &Files) {
    let kept = files.root().join(FILE);
    if let Some(text) = fs::read(FILE)
        .ok()
        .filter(|text| fs::read(&kept).ok().as_ref() != Some(text))
    {
        Log::verify(write_atomically(&kept, &text));
    }
}

fn first() -> Settings {
    let mut settings = Settings::default();
    // These put a box round every node, and a second one round every collider.
    settings.debugging.show_bounds = false;
    settings.debugging.show_physics = false;
    // From above, the grid of one metre hides the ground.
    settings.graphics.draw_grid = false;
    settings.graphics.z_far = 500.0;
    settings
}

/// Those profiles build a crate that this project does not have.
fn drop_hot_reloading(build: &mut BuildSettings) {
    let chosen = build.profiles.get(build.selected_profile).cloned();
    build
        .profiles
        .retain(|profile| !profile.name.ends_with("(HR)"));
    if build.profiles.is_empty() {
        build
            .profiles
            .extend(BuildSettings::default().profiles.into_iter().take(1));
    }
    let mut profiles = build.profiles.iter();
    build.selected_profile = profiles
        .position(|own| Some(own) == chosen.as_ref())
        .unwrap_or(0);
}

/// Starts the view of a scene that is opened for the first time above its court, not inside its net.
pub struct FirstViews;

impl EditorPlugin for FirstViews {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if let Message::AddScene { scene, path } = message
            && !editor.settings.scene_settings.contains_key(path)
        {
            let view = first_view(&scene.graph, path);
            editor.settings.scene_settings.insert(path.clone(), view);
        }
    }
}

fn first_view(graph: &Graph, path: &Path) -> SceneSettings {
    let court = graph.linear_iter().find(|node| node.has_script::<Court>());
    let middle = court.map_or(Vector3::zeros(), |court| court.global_position());
    let (position, target) = match path.ends_with(CENTER_SCENE) {
        true => (
            Vector3::new(112.0, 52.0, -88.0),
            Vector3::new(62.0, 0.0, -14.0),
        ),
        false => (middle + Vector3::new(20.0, 22.0, 32.0), middle),
    };
    let sight = target - position;
    let instances = graph
        .pair_iter()
        .filter(|(_, node)| node.is_resource_instance_root());
    SceneSettings {
        camera_settings: SceneCameraSettings {
            position,
            yaw: sight.x.atan2(sight.z),
            pitch: (-sight.y).atan2(sight.xz().norm()),
            ..Default::default()
        },
        node_infos: instances.map(|(node, _)| folded(node)).collect(),
    }
}

/// For the World Viewer, where the parts of one court would fill the list.
fn folded(node: Handle<Node>) -> (ErasedHandle, NodeInfo) {
    (node.into(), NodeInfo { is_expanded: false })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_older_list_of_profiles_loses_those_that_cannot_build_and_keeps_its_choice() {
        for (before, after) in [(0, "Debug"), (1, "Debug"), (2, "Release")] {
            let mut build = BuildSettings {
                selected_profile: before,
                ..Default::default()
            };
            drop_hot_reloading(&mut build);
            assert_eq!(build.profiles.len(), 2);
            assert_eq!(build.profiles[build.selected_profile].name, after);
        }
    }
}
