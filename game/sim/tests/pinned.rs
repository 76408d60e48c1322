//! Matches whose every bit is pinned. `scripts/test` runs this with and without optimisation.
//!
//! `frozen/` is a copy of the first release's tables and court, laid over today's as a mod, and
//! `frozen_since/` beneath it holds the fields that were added later. So tuning the game leaves the
//! pins alone, and the first release's files are proved to open still. A pin moves only when the
//! simulation itself is meant to change.

use std::path::Path;

use sweetspot_sim::batch::{Length, simulate};
use sweetspot_sim::{Files, Seat, Setup, Tuning};

/// The score says what moved, and the hash that anything did.
fn played(sides: [Seat; 2], doubles: bool, surface: &str) -> (String, u32, String) {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let files = ["frozen_since", "frozen"]
        .iter()
        .try_fold(Files::checkout(), |files, name| {
            files.add_mod(&tests.join(name))
        });
    let tuning = Tuning::load(&files.unwrap()).unwrap();
    let seats = sides
        .into_iter()
        .cycle()
        .take(if doubles { 4 } else { 2 })
        .collect();
    let setup = Setup::new(seats, "short", surface, 2026, &tuning).unwrap();
    let mut summary = simulate(&setup, Length::Matches(1), &tuning, |_, _| {}).unwrap();
    (summary.scores.remove(0), summary.points, summary.hash)
}

#[test]
fn a_singles_match_is_the_same_in_every_build() {
    let sides = [
        Seat::cpu("expert", "allcourt"),
        Seat::cpu("hard", "baseliner"),
    ];
    assert_eq!(
        played(sides, false, "hard"),
        ("4-1".into(), 30, "bda48ff910372d72".into())
    );
}

#[test]
fn a_doubles_match_is_the_same_in_every_build() {
    let sides = [
        Seat::cpu("normal", "volleyer"),
        Seat::cpu("normal", "counterpuncher"),
    ];
    assert_eq!(
        played(sides, true, "clay"),
        ("5-4(2)".into(), 55, "2cbee77ac36979e4".into())
    );
}
