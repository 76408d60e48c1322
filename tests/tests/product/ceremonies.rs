//! The walk-on, the benches, the finale and the highlights.

use std::collections::BTreeMap;

use fyrox::keyboard::KeyCode;
use sweetspot_game::base::Replays;
use sweetspot_game::input::{Control, MouseButton, PadPart};
use sweetspot_game::modes::{LocalMatch, MatchOptions, Viewer};
use sweetspot_sim::record::Recording;
use sweetspot_sim::{Match, Phase, Seat, Setup, Tuning};
use sweetspot_tests::{Couch, Hands, Sandbox};

/// Words that are on screen in each part of the show, and in no other.
const BEATS: [&str; 9] = [
    "VS",
    "REPLAY",
    "CLOSE CALL",
    "CHANGEOVER",
    "END OF SET",
    "GAME, SET AND MATCH",
    " beat ",
    "WINNER",
    "HIGHLIGHTS",
];
const SPEED: f64 = 12.0;

fn beat(couch: &Couch) -> Option<&'static str> {
    let has_bars = couch
        .app
        .written()
        .iter()
        .all(|it| it.area.corner.y > 130.0 || it.text.parse::<u32>().is_err());
    BEATS
        .into_iter()
        .find(|words| has_bars && couch.shows(words))
}

/// A CPU plays for the person, who can still press.
fn autoplayed(sandbox: &Sandbox, format: &str, seed: u64, ceremonies: bool) -> Couch {
    let mut options = MatchOptions::for_people(1);
    (options.format, options.level) = (Some(format.into()), Some("hard".into()));
    Couch::launch(sandbox, LocalMatch::new(options), |launch| {
        (launch.autoplay, launch.speed, launch.seed) = (true, SPEED, seed);
        launch.ceremonies = Some(ceremonies);
        launch.replays = Some(if ceremonies {
            Replays::Best
        } else {
            Replays::Off
        });
    })
}

/// Plays to the end. Gives the match at its last point, and the frames that each beat took.
fn play_out(mut couch: Couch, skips: bool) -> (Match, BTreeMap<Option<&'static str>, u32>) {
    let (mut frames, mut game) = (BTreeMap::new(), couch.game().clone());
    while couch.running {
        let beat = beat(&couch);
        let seen = frames.entry(beat).or_insert(0);
        *seen += 1;
        if *seen == 3 && beat.is_some() {
            couch.assert_fits();
        }
        if game.phase() != Phase::MatchOver && couch.game().phase() == Phase::MatchOver {
            game = couch.game().clone();
        }
        if skips && (beat.is_some() || couch.game().phase() == Phase::Changeover) {
            couch.key(KeyCode::Space);
        } else {
            couch.frames(1);
        }
    }
    (game, frames)
}

#[test]
fn ceremonies_watched_skipped_or_off_leave_every_point_as_it_was() {
    let sandbox = Sandbox::default();
    let [(watched, beats), (skipped, _), (plain, none), (hurried, _)] =
        [(true, false), (true, true), (false, false), (false, true)].map(|(ceremonies, skips)| {
            play_out(autoplayed(&sandbox, "short3", 3, ceremonies), skips)
        });
    let expected = BEATS.into_iter().filter(|beat| *beat != "CLOSE CALL");
    assert_eq!(
        Vec::from_iter(expected.filter(|beat| !beats.contains_key(&Some(beat)))),
        [""; 0]
    );
    assert_eq!(Vec::from_iter(none.into_keys()), [None]);
    assert!(plain.history().len() > 30);
    for game in [watched, skipped, hurried] {
        assert_eq!(game.history(), plain.history());
    }
}

fn share_of_replays(format: &str, seed: u64) -> f64 {
    let (_, frames) = play_out(autoplayed(&Sandbox::default(), format, seed, true), false);
    let replayed =
        ["REPLAY", "CLOSE CALL", "HIGHLIGHTS"].map(|beat| frames.get(&Some(beat)).unwrap_or(&0));
    f64::from(replayed.into_iter().sum::<u32>()) / f64::from(frames.values().sum::<u32>())
}

#[test]
fn the_best_replays_and_the_highlights_take_under_a_tenth_of_a_quick_match() {
    let shares = [1, 2].map(|seed| share_of_replays("quick", seed));
    assert!(
        shares.iter().all(|share| (0.02..0.1).contains(share)),
        "{shares:?}"
    );
}

#[test]
#[ignore = "long run: scripts/balance"]
fn replays_take_under_a_tenth_of_matches_of_any_length() {
    for (format, seeds) in [("quick", 1..13), ("set", 1..5), ("best3", 1..3)] {
        let shares = Vec::from_iter(seeds.map(|seed| share_of_replays(format, seed)));
        println!("{format}: {shares:.3?}");
        assert!(shares.iter().all(|share| *share < 0.1));
    }
}

#[test]
fn one_press_on_any_device_ends_the_walk_on_with_no_toss_and_the_finale_with_the_results() {
    let presses = [
        (Hands::Keyboard, Control::Key(KeyCode::Space)),
        (Hands::Mouse, Control::Mouse(MouseButton::Left)),
        (Hands::Pad(0), Control::Pad(PadPart::South)),
    ];
    for (hands, control) in presses {
        let sandbox = Sandbox::default();
        let format = r#""quick": (games: 1, tiebreak_at: 0, tiebreak_points: 3)"#;
        sandbox.write(
            "mod/tuning/formats.ron",
            format!("(pauses: (serve_clock: 8), formats: {{{format}}})"),
        );
        let mut options = MatchOptions::for_people(1);
        options.format = Some("quick".into());
        let mut couch = Couch::modded(&sandbox, LocalMatch::new(options), |launch| {
            launch.ceremonies = None
        });
        couch.plug(0, 1, "");
        couch.wait(1.0);
        couch.assert_shows("VS");
        assert_eq!(couch.game().tick(), 0);
        couch.set(hands, control, true);
        couch.wait(1.0);
        assert!(!couch.shows("VS") && couch.game().tick() > 100);
        assert_eq!(couch.game().phase(), Phase::WaitingToServe);
        couch.set(hands, control, false);

        couch.runtime().clock.speed = SPEED;
        couch.wait_until(60.0, |couch| couch.shows("GAME, SET AND MATCH"));
        couch.frames(3);
        couch.tap(hands, control);
        couch.assert_shows("Rematch");
        couch.wait(0.6);
        couch.choose(hands, "Highlights");
        couch.assert_shows("HIGHLIGHTS");
        couch.wait_until(60.0, |couch| couch.shows("Rematch"));
    }
}

#[test]
fn a_saved_match_ends_with_its_highlights() {
    let (sandbox, tuning) = (Sandbox::default(), Tuning::shipped().unwrap());
    let setup = Setup::new(
        vec![Seat::cpu("expert", "allcourt"); 2],
        "quick",
        "hard",
        4,
        &tuning,
    );
    let recording = Recording::of_cpu_match(&setup.unwrap(), 1000, &tuning).unwrap();
    let mut couch = Couch::launch(&sandbox, Viewer::new(recording), |launch| {
        launch.speed = 30.0
    });
    couch.wait_until(60.0, |couch| couch.shows("HIGHLIGHTS  1 of 5"));
    assert_eq!(couch.game().phase(), Phase::MatchOver);
    couch.wait_until(10.0, |couch| couch.shows("HIGHLIGHTS  5 of 5"));
    couch.wait_until(10.0, |couch| couch.shows("Next point"));
    couch.choose(Hands::Mouse, "Highlights");
    couch.assert_shows("HIGHLIGHTS");
    couch.key(KeyCode::Space);
    couch.assert_shows("Next point");
}

#[test]
fn check_warns_of_a_tune_that_is_too_loud_and_of_a_sting_that_outlasts_its_ceremony() {
    let sandbox = Sandbox::default();
    let said = |volume: f32, notes: &str| {
        let part = format!("(instrument: brass, volume: {volume}, notes: [\"{notes}\"])");
        sandbox.write(
            "music.ron",
            format!("(\ntrophy: (tempo: 60, parts: [{part}]))"),
        );
        let ran = sandbox.run("check music.ron").succeeded();
        ran.out + &ran.err
    };
    assert!(!said(0.2, "C4+E4+G4:4").contains("warning"));
    for (said, words) in [
        (said(0.9, "C4+E4+G4:4"), "times as loud as full scale"),
        (said(0.2, "C4+E4+G4:9"), "lasts 9.0 s"),
    ] {
        assert!(
            said.contains("music.ron:2") && said.contains(words),
            "{said}"
        );
    }
}
