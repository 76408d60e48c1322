use super::*;
use crate::Runtime;
use crate::app::Launch;

#[test]
fn a_new_quality_and_time_of_day_reach_the_scene_on_show() {
    let folder = tempfile::tempdir().unwrap();
    let mut launch = Launch::new(Files::checkout());
    launch.config = Some(folder.path().into());
    let mut runtime = Runtime::new(launch).unwrap();
    runtime.look.enter(&mut Scene::new());
    for (quality, time, floodlit) in [
        (Quality::High, TimeOfDay::Night, true),
        (Quality::Low, TimeOfDay::Day, false),
    ] {
        (runtime.settings.quality, runtime.settings.time_of_day) = (quality, time);
        runtime.save_settings();
        let pass = runtime.look.pass.borrow();
        assert_eq!(pass.budget, quality.budget());
        assert_eq!(pass.stage.as_ref().unwrap().light.table.floodlit, floodlit);
    }
}
