//! Names that were released and have since been replaced. Programs that use them keep working.

pub use crate::host::{HostedCenter as Grounds, HostedCourt as Fixture};
