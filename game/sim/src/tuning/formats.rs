//! `formats.ron`: scoring formats and the pauses in a match.

use serde::{Deserialize, Serialize};

use crate::table::{Checked, Field, Limits, Named, Node, Problems, read_choice, require};

crate::table! {
    pub struct FormatTable {
        pub pauses: PauseTable,
        pub formats: Named<Format>,
    }

    pub struct PauseTable {
        pub after_point: f32 = 0.1..=10.0,
        pub after_fault: f32 = 0.1..=10.0,
        pub longest_walk: f32 = 0.1..=20.0,
        pub longest_changeover: f32 = 0.1..=120.0,
        pub serve_clock: f32 = 8.0..=600.0,
        pub longest_shot: f32 = 8.0..=60.0,
        pub most_hits: u32 = 20..=2000,
    }

    pub struct Format {
        pub sets: u32 = 1..=9,
        pub games: u32 = 1..=12,
        pub tiebreak_at: u32 = 0..=12,
        pub tiebreak_points: u32 = 1..=21,
        pub tiebreak_margin: u32 = 1..=2,
        pub no_ad: bool,
        pub final_set: FinalSet,
        #[serde(default)]
        pub no_let: bool,
    } check check_format;
}

fn check_format(format: &Format) -> Checked {
    require(
        format.sets % 2 == 1,
        "sets",
        "must be odd, so that someone wins",
    )?;
    require(
        format.tiebreak_at + 1 >= format.games,
        "tiebreak_at",
        "must be at least `games` less one",
    )
}

/// How a deciding set ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FinalSet {
    /// Like every other set.
    Same,
    Tiebreak7,
    Tiebreak10,
    /// No tiebreak: play on until two games clear.
    Advantage,
    /// A tiebreak to ten instead of the set.
    MatchTiebreak,
}

impl FinalSet {
    pub const NAMES: [(&str, Self); 5] = [
        ("same", Self::Same),
        ("tiebreak7", Self::Tiebreak7),
        ("tiebreak10", Self::Tiebreak10),
        ("advantage", Self::Advantage),
        ("match_tiebreak", Self::MatchTiebreak),
    ];
}

impl Field for FinalSet {
    fn read(node: &Node, name: &str, _: Limits, problems: &mut Problems) -> Option<Self> {
        read_choice(node, name, &Self::NAMES, problems)
    }
}

impl Format {
    /// Best of `sets`, each to `games` with a tiebreak to seven at that many all.
    pub fn standard(sets: u32, games: u32) -> Self {
        Self {
            sets,
            games,
            tiebreak_at: games,
            tiebreak_points: 7,
            tiebreak_margin: 2,
            no_ad: false,
            final_set: FinalSet::Same,
            no_let: false,
        }
    }
}
