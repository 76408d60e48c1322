//! Names that were released and have since been replaced. Programs that use them keep working.

pub use super::{BallShaper as Stage, SkinnedModel as Kit};
