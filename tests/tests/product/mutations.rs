//! Seeded damage to scenes and settings, which must never panic, overflow the stack or hang.
//! `SWEETSPOT_MUTATIONS` sets how many are tried.

use sweetspot_game::app::Failure;
use sweetspot_game::input::{Input, Nav};
use sweetspot_game::modes::{Context, LocalMatch, MatchOptions, Mode, Next};
use sweetspot_game::settings::Store;
use sweetspot_game::tools::check::review;
use sweetspot_sim::Files;
use sweetspot_sim::dice::Dice;
use sweetspot_tests::{Couch, Hands, Sandbox};

fn seeds(usually: u64) -> std::ops::Range<u64> {
    0..std::env::var("SWEETSPOT_MUTATIONS").map_or(usually, |count| count.parse().unwrap())
}

/// One to three changes, most of which leave a file that still parses.
fn mutated(text: &str, seed: u64) -> Vec<u8> {
    const NUMBERS: [&str; 14] = [
        "0",
        "0",
        "1",
        "2",
        "3",
        "7",
        "45",
        "255",
        "9999",
        "4294967295",
        "-1",
        "1e6",
        "1e38",
        "NaN",
    ];
    let mut dice = Dice::new(seed, 0);
    let mut below = |limit: usize| dice.seed() as usize % limit;
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=below(3) {
        let at = below(bytes.len().max(1));
        let line_end = |bytes: &[u8], from: usize| {
            bytes[from..]
                .iter()
                .position(|byte| *byte == b'\n')
                .map_or(bytes.len(), |end| from + end + 1)
        };
        let line = line_end(&bytes, at)..line_end(&bytes, line_end(&bytes, at));
        let is_value = |pair: &[u8]| b": (".contains(&pair[0]) && pair[1].is_ascii_digit();
        match (below(12), bytes[at..].windows(2).position(is_value)) {
            (0, _) => bytes.truncate(at),
            (1, _) => drop(bytes.drain(line)),
            (2, _) => drop(bytes.splice(line.start..line.start, bytes[line].to_vec())),
            (3, _) | (_, None) => bytes.insert(at, below(256) as u8),
            (_, Some(offset)) => {
                let start = at + offset + 1;
                let length = bytes[start..]
                    .iter()
                    .take_while(|byte| byte.is_ascii_digit() || **byte == b'.')
                    .count();
                drop(bytes.splice(start..start + length, NUMBERS[below(NUMBERS.len())].bytes()));
            }
        }
    }
    bytes
}

fn read(path: &str) -> String {
    std::fs::read_to_string(Files::checkout().resolve(path)).unwrap()
}

#[test]
fn mutations_of_a_scene_are_refused_by_check_and_play_alike_or_played() {
    let (sandbox, mut played) = (Sandbox::default(), 0);
    let [court, club] = ["scenes/court.rgs", "scenes/match.rgs"].map(read);
    for seed in seeds(12) {
        // The scene itself, a court by itself, or the prefab within the scene.
        let (scene, prefab) = match seed % 3 {
            0 => (mutated(&club, seed), court.clone().into()),
            1 => (mutated(&court, seed), court.clone().into()),
            _ => (club.clone().into(), mutated(&court, seed)),
        };
        sandbox.write("mod/scenes/match.rgs", scene);
        sandbox.write("mod/scenes/court.rgs", prefab);
        let checked = sandbox.run("check mod/scenes/match.rgs --data mod");
        let play = sandbox.run("play --headless --autoplay --fps 10 --quit-after 1 --data mod");
        assert!(
            matches!(checked.status, Some(0 | 1)) && play.status == checked.status,
            "seed {seed}: {checked:?} {play:?}"
        );
        played += usize::from(play.status == Some(0));
    }
    assert!(
        played > 0 && played < seeds(12).count(),
        "{played} were played"
    );
}

/// Starts a match afresh with the settings that are in force, each time that one is left.
struct Matches;

impl Mode for Matches {
    fn start(&mut self, _: &mut Context) -> Result<(), Failure> {
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        Ok(context.push(LocalMatch::new(MatchOptions::for_people(4))))
    }
}

#[test]
fn mutations_of_the_settings_are_checked_loaded_played_with_and_saved() {
    let (sandbox, original) = (Sandbox::default(), read("tests/fixtures/settings-1.ron"));
    let (mut couch, mut salvaged) = (
        Couch::launch(&sandbox, Matches, |launch| launch.rigid_ball = true),
        0,
    );
    for seed in seeds(40) {
        let home = Sandbox::default();
        let file = home.write("settings.ron", mutated(&original, seed));
        let is_sound = review(&Files::checkout(), &[file]).problems.is_empty();
        let store = Store::new(Some(home.path("")));
        let (settings, message) = store.load();
        assert!(is_sound || message.is_some(), "seed {seed}");
        salvaged += usize::from(!is_sound && settings.players[1].name == "Αλέξανδρος");
        if store.save(&settings).is_ok() {
            assert_eq!(store.load().0, settings, "seed {seed}");
        }

        couch.runtime().settings = settings.clone();
        couch.pause(Hands::Keyboard);
        couch.choose(Hands::Keyboard, "Leave");
        couch.runtime().input = Input::new(&settings);
        couch.runtime().input.expect_people(4);
        couch.navigate(Hands::Keyboard, Nav::Accept);
        couch.wait(1.0);
        assert!(couch.running && couch.game().tick() > 100, "seed {seed}");
        // The next turn needs the usual key for the pause menu.
        couch.runtime().input = Input::new(&Default::default());
        couch.runtime().input.expect_people(4);
    }
    assert!(salvaged > 0);
}
