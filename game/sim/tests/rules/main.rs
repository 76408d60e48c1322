//! The rules of tennis, the ball's physics and the tables that set them.

mod endings;
mod physics;
mod resuming;
mod scoring;
mod strokes;
mod tables;
mod umpiring;
mod whole_points;

use proptest::test_runner::{Config, RngSeed};
use sweetspot_sim::table::Problems;
use sweetspot_sim::{Files, Tuning};

/// The shipped tables under a mod that holds these `(name, text)` files.
fn modded(tables: &[(&str, &[u8])]) -> Result<Tuning, Problems> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("tuning")).unwrap();
    for (name, text) in tables {
        std::fs::write(folder.path().join(format!("tuning/{name}.ron")), text).unwrap();
    }
    Tuning::load(&Files::checkout().with_mod(folder.path()).unwrap())
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
