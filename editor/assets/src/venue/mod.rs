//! The court, its furniture and the venues around it: one model for each thing a designer places.
//!
//! A model stands on its origin and faces +z. The game draws nodes with certain names in its own
//! way (`Court floor`, `Net weave`, `Chain link`, `Night glow`, `Lamp glare`).

mod arena;
mod center;
mod clubhouse;
mod court;
mod crowd;
mod fence;
mod furniture;
mod grounds;
mod hall;
mod lawn;
mod lettering;
mod model;
mod mountains;
mod pavilion;
mod people;
mod planting;
mod props;
mod show_courts;
mod signs;
mod skyline;
mod stadium;
mod textures;
mod tiers;
mod walls;

use crate::{Outcome, save};
use std::path::Path;

/// Writes `models/venue/` and `textures/`.
pub fn write(data: &Path) -> Outcome {
    let models = [
        ("floor", court::floor()),
        ("net", court::net()),
        ("fence-end", fence::end()),
        ("fence-side", fence::side()),
        ("umpire-chair", furniture::umpire_chair()),
        ("bench", furniture::bench()),
        ("floodlight", furniture::floodlight()),
        ("cafe-table", furniture::cafe_table()),
        ("stand", people::stand()),
        ("clubhouse", clubhouse::clubhouse()),
        ("oak", planting::oak()),
        ("cherry", planting::cherry()),
        ("cypress", planting::cypress()),
        ("hedge", planting::hedge()),
        ("wood", planting::wood()),
        ("grounds", grounds::grounds()),
        ("fence-gate", fence::gate()),
        ("fence-door", fence::door()),
        ("plaza", center::plaza()),
        ("roof-frame", center::roof_frame()),
        ("roof-bay", center::roof_bay()),
        ("spectators-bench", center::spectators_bench()),
        ("wins-board", center::wins_board()),
        ("hedgerow", center::hedgerow()),
    ];
    for (name, model) in models {
        let path = data.join(format!("models/venue/{name}.glb"));
        save(&path, &model.finish())?;
    }
    show_courts::write(data)?;
    textures::write(&data.join("textures"))
}
