use fyrox::scene::Scene;

use super::*;
use crate::base::{Quality, TimeOfDay};

#[test]
fn saved_settings_reach_the_picture_and_the_sound_at_once_and_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut launch = Launch::new(Files::checkout());
    launch.config = Some(folder.path().into());
    let open = || {
        let mut runtime = Runtime::new(launch.clone()).unwrap();
        runtime.look.enter(&mut Scene::new());
        runtime
    };
    let mut runtime = open();
    for (quality, time, crowd) in [
        (Quality::High, TimeOfDay::Night, 0.5),
        (Quality::Low, TimeOfDay::Day, 0.2),
    ] {
        let settings = &mut runtime.settings;
        (
            settings.quality,
            settings.time_of_day,
            settings.volumes.crowd,
        ) = (quality, time, crowd);
        runtime.save_settings();
        for heeding in [&runtime, &open()] {
            assert_eq!(
                heeding.look.state_against(quality),
                (true, time == TimeOfDay::Night)
            );
            assert_eq!(heeding.audio.choices(), (runtime.settings.volumes, time));
        }
    }
}
