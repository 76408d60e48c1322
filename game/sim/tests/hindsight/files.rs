use std::io::Write;
use std::path::{Path, PathBuf};

use flate2::{Compression, write::GzEncoder};
use sweetspot_sim::record::{Header, Recording};
use sweetspot_sim::review::Statistics;
use sweetspot_sim::table::Named;

use crate::shipped;

const FIRST_LINE: &[u8] = b"sweetspot match 1\n";

/// Never make this file again: it stands for the matches that people have saved.
fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/hindsight/version-1.match")
}

fn open(bytes: &[u8]) -> Result<Recording, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("final.match");
    std::fs::write(&path, bytes).unwrap();
    Recording::open(&path)
        .inspect_err(|message| assert!(message.contains("final.match: "), "{message}"))
}

fn packed(contents: &[u8]) -> Vec<u8> {
    let mut stream = GzEncoder::new(FIRST_LINE.to_vec(), Compression::fast());
    stream.write_all(contents).unwrap();
    stream.finish().unwrap()
}

#[test]
fn a_match_saved_in_version_1_still_opens() {
    let mut tuning = shipped();
    // Its surface and its CPUs' level are gone from these tables.
    let (surface, level) = (
        tuning.surfaces.get_or_first("").clone(),
        tuning.cpu.levels.get_or_first("").clone(),
    );
    tuning.surfaces = Named::from_entries([("ice".into(), surface)]).unwrap();
    tuning.cpu.levels = Named::from_entries([("robot".into(), level)]).unwrap();
    let saved = Recording::open(&fixture()).unwrap();
    assert_eq!(&Header::open(&fixture()).unwrap(), saved.header());
    let end = saved.match_at(u64::MAX, &tuning).unwrap();
    let serve = &end.history()[0].hits[0];
    let midway = saved.match_at(serve.tick + 40, &tuning).unwrap();
    let teams = Statistics::of(&end)
        .teams
        .map(|team| (team.points_won, team.winners, team.errors));
    let read = format!(
        "{} {teams:?} {:?} {:?} {:.2} {:.2} {:.2}",
        end.score().summary(0),
        serve.stroke,
        serve.verdict,
        serve.launch.velocity,
        midway.ball().position,
        midway.players()[1].position,
    );
    assert_eq!(
        read,
        "3-1 [(14, 1, 9), (10, 0, 11)] ServeFlat Perfect [-6.54, -2.96, -43.12] [-1.11, 1.28, -0.94] [-2.77, 0.00, -12.86]"
    );
}

#[test]
fn a_file_that_is_cut_short_or_has_any_bit_changed_says_so() {
    let bytes = std::fs::read(fixture()).unwrap();
    for length in (1..40)
        .chain((40..bytes.len()).step_by(509))
        .chain([bytes.len() - 1])
    {
        let message = open(&bytes[..length]).unwrap_err();
        assert!(message.contains("cut short"), "at {length}: {message}");
    }
    // The ten bytes after the first line are gzip's own, and some of them mean nothing.
    for index in (FIRST_LINE.len() + 10..bytes.len()).step_by(211) {
        let mut changed = bytes.clone();
        changed[index] ^= 1 << (index % 8);
        let message = open(&changed).unwrap_err();
        assert!(
            message.contains("damaged") || message.contains("cut short"),
            "at {index}: {message}"
        );
    }
}

#[test]
fn other_files_newer_ones_and_huge_ones_each_get_their_own_message() {
    let says = |bytes: &[u8], cause: &str| {
        let message = open(bytes).unwrap_err();
        assert!(message.contains(cause), "{message}");
    };
    says(b"", "not a saved match");
    says(b"\x89PNG\r\n\x1a\n", "not a saved match");
    says(
        b"sweetspot match 3\nwho knows",
        "version 3, which needs a newer Sweetspot",
    );
    says(&[FIRST_LINE, &vec![0; 17 << 20]].concat(), "too large");
    says(&packed(&vec![0; 40 << 20]), "too large");
    assert!(
        Recording::open(Path::new("no such.match"))
            .unwrap_err()
            .contains("cannot be read")
    );
    assert!(
        Recording::open(&std::env::temp_dir())
            .unwrap_err()
            .contains("not a saved match")
    );
}
