//! What a match's history says: statistics, where the shots landed, and a coach's remarks.

mod coach;
mod figures;
mod landings;
mod miss;
mod statistics;

pub(crate) use coach::median;
pub use coach::{Counted, Cure, Finding, Remark, Topic, remarks};
pub use figures::{Real, ShotFigures};
pub use landings::{Fate, Landed, landings};
pub use miss::{Miss, Risk, Way, why_missed};
pub use statistics::{Ratio, Statistics, TeamStatistics};

/// An enum whose variants each have their words in English.
macro_rules! worded {
    ($(#[$about:meta])* $name:ident { $($(#[$note:meta])* $variant:ident: $words:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$note])* $variant,)+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            /// In English.
            pub fn words(self) -> &'static str {
                match self {
                    $(Self::$variant => $words,)+
                }
            }
        }
    };
}
use worded;
