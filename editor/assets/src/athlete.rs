//! The built-in bodies, and the clips that all athletes share.

use crate::{Outcome, save};
use std::path::Path;
use sweetspot_models::athlete::{built_in_bodies, clips};

/// Writes `models/athletes/NAME.glb` for each body, and `models/athlete_clips.glb`.
pub fn write(data: &Path) -> Outcome {
    for (name, model) in built_in_bodies() {
        save(&data.join(format!("models/athletes/{name}.glb")), &model)?;
    }
    save(&data.join("models/athlete_clips.glb"), &clips())
}
