//! How many points are shown again.

use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Replays {
    /// Every winner, ace and close call.
    All,
    /// The best of those, within a share of the match's time.
    Best,
    Off,
}

impl FromStr for Replays {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "all" => Ok(Self::All),
            "best" => Ok(Self::Best),
            "off" => Ok(Self::Off),
            _ => Err("replays are all, best or off".into()),
        }
    }
}
