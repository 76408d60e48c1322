//! Rackets on the command line, and the stringing bench.

use fyrox::keyboard::KeyCode;
use serde_json::json;
use sweetspot_game::input::Nav;
use sweetspot_game::modes::{Lobby, LocalMatch, MatchOptions, StringingBench};
use sweetspot_sim::racket::Stringing;
use sweetspot_tests::{Couch, Hands, Sandbox};

const CLUB: &str = r#"(frames: {"log": (like: "anvil", title: "Log", build: (mass: 0.42))},
    rackets: {"club": (title: "The club", frame: "log", string: "gut", tension: 150)})"#;

/// The fit takes real time, which the couch's frames do not.
pub fn wait_for(couch: &mut Couch, has_happened: impl Fn(&Couch) -> bool) {
    couch.wait_until(600.0, |couch| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        has_happened(couch)
    });
}

fn stringing_in_play(couch: &mut Couch) -> Option<Stringing> {
    let racket = couch.game().setup().seats[0].racket.as_ref();
    racket.map(|racket| racket.stringing().clone())
}

#[test]
fn a_mods_racket_is_listed_rated_and_fitted() {
    let sandbox = Sandbox::default();
    sandbox.write("mod/tuning/rackets.ron", CLUB);
    let list = sandbox.json("list rackets --data mod");
    let list = list.as_array().unwrap();
    assert_eq!(list[0]["name"], "standard");
    assert_eq!(
        list[list.len() - 1],
        json!({"name": "club", "title": "The club", "frame": "log", "string": "gut", "tension": 150.0})
    );
    let [loose, tight] = ["", "--tension 260"]
        .map(|more| sandbox.json(&format!("lab racket --racket club --data mod {more}")));
    for field in ["power", "spread", "sweet_spot_cm2"] {
        assert!(loose[field].as_f64() > tight[field].as_f64(), "{field}");
    }
    assert!(loose["spin_rpm"].as_f64() > Some(1000.0) && loose["fit_ms"].as_f64() > Some(0.0));
    let said = sandbox.run("sim --points 5 --data mod").succeeded().err;
    assert!(
        said.contains("fitted the new rackets") && !said.contains("stale"),
        "{said}"
    );
}

#[test]
fn check_warns_of_a_mods_frame_whose_law_is_far_from_the_model() {
    let sandbox = Sandbox::default();
    let frames = r#"(frames: {
        "repainted": (like: "anvil", title: "Repainted"),
        "heavier": (like: "anvil", title: "Heavier", build: (mass: 0.37)),
        "twig": (like: "anvil", title: "Twig",
            build: (mass: 0.15, swing_inertia: 0.005, twist_inertia: 0.0005)),
    })"#;
    sandbox.write("mod/tuning/rackets.ron", frames);
    let found = sandbox.json("check mod/tuning/rackets.ron");
    let [warning] = &found["warnings"].as_array().unwrap()[..] else {
        panic!("{found}");
    };
    assert_eq!((&found["ok"], &warning["line"]), (&json!(true), &json!(4)));
    let message = warning["message"].as_str().unwrap();
    assert!(
        message.contains("\"twig\"") && message.contains("% off"),
        "{message}"
    );
}

#[test]
fn a_racket_that_is_not_offered_is_refused_with_the_choices() {
    let sandbox = Sandbox::default();
    for (flags, words) in [
        ("--racket club", "choose from standard, scalpel"),
        ("--string wire", "choose from standard, gut"),
        ("--tension -5", "choose from 120 to 280"),
        ("--tension NaN", "choose from 120 to 280"),
    ] {
        sandbox
            .run(&format!("lab racket {flags}"))
            .failed(2, &[words]);
    }
}

#[test]
fn a_racket_is_strung_tried_and_kept_by_one_device_alone() {
    for hands in [Hands::Keyboard, Hands::Pad(0), Hands::Mouse] {
        let sandbox = Sandbox::default();
        let mut couch = Couch::start(&sandbox, Lobby::default());
        couch.plug(0, 1, "");
        couch.open(hands, "Practice");
        couch.choose(hands, "Stringing bench");
        wait_for(&mut couch, |couch| couch.shows("Dwell"));
        couch.assert_shows("Standard");
        for value in ["Club 100", "Nylon"] {
            let label = if value == "Nylon" { "String" } else { "Frame" };
            couch.assert_shows(value);
            couch.choose(hands, label);
        }
        couch.assert_shows("Your own");
        couch.assert_fits();
        let chosen = couch.runtime().settings.players[0].racket.clone();
        assert!(
            chosen
                .as_ref()
                .is_some_and(|own| own.frame != "standard" && own.string != "standard")
        );

        couch.choose(hands, "Try it on the ball machine");
        wait_for(&mut couch, |couch| !couch.shows("Stringing bench"));
        assert_eq!(stringing_in_play(&mut couch), chosen);
        let title = chosen.as_ref().unwrap().title(&couch.runtime().tuning);
        couch.assert_shows(&title);
        couch.assert_shows("return to the bench");
        couch.pause(hands);
        couch.choose(hands, "Back to the bench");
        couch.choose(hands, "Done");
        couch.assert_on_front_page();

        let mut later = Couch::start(&sandbox, LocalMatch::new(MatchOptions::for_people(1)));
        assert_eq!(stringing_in_play(&mut later), chosen);
    }
}

#[test]
fn what_is_said_of_each_row_of_the_bench_fits() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, StringingBench::new(None));
    for _ in 0..7 {
        couch.assert_fits();
        couch.navigate(Hands::Keyboard, Nav::Down);
    }
    let rackets = couch.runtime().tuning.rackets.rackets.names().count();
    for _ in 0..rackets {
        couch.navigate(Hands::Keyboard, Nav::Right);
        couch.assert_fits();
    }
}

#[test]
fn frames_go_on_while_a_racket_is_being_strung() {
    let sandbox = Sandbox::default();
    let settings = "(players: [(racket: (frame: \"gale\", string: \"gut\", tension: 272))])";
    sandbox.write("config/settings.ron", settings);
    let mut couch = Couch::start(&sandbox, StringingBench::new(None));
    couch.assert_shows("272 N");
    let figures = |couch: &Couch| {
        couch
            .texts()
            .iter()
            .find(|text| text.ends_with("km/h"))
            .map(|text| text.to_string())
    };
    let before = figures(&couch);
    couch.choose(Hands::Keyboard, "Tension");
    couch.assert_shows("275 N");
    couch.assert_shows("Stringing…");
    (0..3).for_each(|_| couch.key(KeyCode::ArrowRight));
    couch.assert_shows("280 N");
    wait_for(&mut couch, |couch| !couch.shows("Stringing…"));
    couch.frames(1);
    assert_ne!(figures(&couch), before);
}

#[test]
fn a_racket_from_a_mod_that_is_gone_gives_way_to_the_standard_one_and_is_not_forgotten() {
    let sandbox = Sandbox::default();
    let settings = "(players: [(racket: (frame: \"log\", string: \"gut\", tension: 150))])";
    sandbox.write("config/settings.ron", settings);
    let mut couch = Couch::start(&sandbox, LocalMatch::new(MatchOptions::for_people(1)));
    assert_eq!(stringing_in_play(&mut couch), None);
    let said = Vec::from_iter(couch.runtime().messages()).concat();
    assert!(
        said.contains("standard racket: there is no frame \"log\""),
        "{said}"
    );
    assert!(couch.runtime().settings.players[0].racket.is_some());
}
