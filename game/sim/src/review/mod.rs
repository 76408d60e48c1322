//! What a match's history says: statistics, where the shots landed, and a coach's remarks.

mod coach;
mod figures;
mod landings;
mod miss;
mod statistics;

pub(crate) use coach::median;
pub use coach::{Remark, Topic, remarks};
pub use figures::{Real, ShotFigures};
pub use landings::{Fate, Landed, landings};
pub use miss::why_missed;
pub use statistics::{Ratio, Statistics, TeamStatistics};
