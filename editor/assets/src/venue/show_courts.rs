//! Writes what the stadium, the arena, the lawn and the hall are made of.

use super::crowd::{self, FULL, Pose, SPARSE, SUMMER};
use super::model::WHITE;
use super::textures::save_png;
use super::{arena, court, hall, lawn, mountains, pavilion, props, signs, skyline, stadium, walls};
use crate::{Outcome, save};
use std::path::Path;

pub fn write(data: &Path) -> Outcome {
    let models = [
        ("wall-end", walls::plain_end()),
        ("wall-side", walls::plain_side()),
        ("crowd/full-front", crowd::block(&FULL, Pose::Seated, 1)),
        ("crowd/full-a", crowd::block(&FULL, Pose::Distant, 2)),
        ("crowd/full-b", crowd::block(&FULL, Pose::Distant, 3)),
        ("crowd/full-corner", crowd::corner(&FULL, 8, 4)),
        ("crowd/summer-front", crowd::block(&SUMMER, Pose::Seated, 5)),
        ("crowd/summer-a", crowd::block(&SUMMER, Pose::Distant, 6)),
        ("crowd/summer-b", crowd::block(&SUMMER, Pose::Distant, 7)),
        ("crowd/summer-corner", crowd::corner(&SUMMER, 8, 8)),
        ("crowd/sparse-a", crowd::block(&SPARSE, Pose::Seated, 9)),
        ("crowd/sparse-b", crowd::block(&SPARSE, Pose::Seated, 10)),
        ("stadium/end", stadium::end()),
        ("stadium/side", stadium::side()),
        ("stadium/bowl", stadium::bowl()),
        ("stadium/screen", stadium::screen()),
        ("stadium/lamp-rig", stadium::lamp_rig()),
        ("stadium/skyline", skyline::skyline()),
        ("arena/end", arena::end()),
        ("arena/side", arena::side()),
        ("arena/steps", arena::steps()),
        ("arena/bell-tower", arena::bell_tower()),
        ("arena/mountains", mountains::mountains()),
        ("arena/pines", mountains::pines()),
        ("lawn/end", lawn::end()),
        ("lawn/side", lawn::side()),
        ("lawn/grandstand", lawn::grandstand()),
        ("lawn/park", lawn::park()),
        ("lawn/picnic-a", lawn::picnic(1)),
        ("lawn/picnic-b", lawn::picnic(2)),
        ("lawn/pavilion", pavilion::pavilion()),
        ("lawn/marquee", pavilion::marquee()),
        ("hall/end", hall::end()),
        ("hall/side", hall::side()),
        ("hall/shell", hall::shell()),
        ("hall/benches", hall::benches()),
        ("hall/gallery", hall::gallery()),
        ("hall/pendant", hall::pendant()),
        ("flag", props::flag([0x2f7fc4, WHITE])),
        ("fan", props::fan()),
    ];
    for (name, model) in models {
        save(
            &data.join(format!("models/venue/{name}.glb")),
            &model.finish(),
        )?;
    }
    let pictures = [
        ("stadium-logo", signs::STADIUM.logo()),
        ("arena-logo", signs::ARENA.logo()),
        ("lawn-logo", signs::LAWN.logo()),
        ("hall-logo", signs::HALL.logo()),
        ("stadium-coat", court::coat(0x2578cc, 0x4a3a9c)),
        ("hall-coat", court::coat(0x16777e, 0x3d536e)),
        ("meadow", mountains::meadow()),
    ];
    for (name, picture) in pictures {
        save_png(&data.join("textures/venue"), name, picture.into())?;
    }
    Ok(())
}
