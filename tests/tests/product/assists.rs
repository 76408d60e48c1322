//! The options that make play easier: assists, two presses for a swing, a slower game and mph.

use fyrox::keyboard::KeyCode;
use sweetspot_game::input::{Control, Nav, Raw};
use sweetspot_game::modes::online::{Connecting, HostOptions, OnlineOptions, Route};
use sweetspot_game::modes::{Lobby, LocalMatch, MatchOptions, Records, StringingBench};
use sweetspot_sim::record::Recording;
use sweetspot_sim::{Phase, SwingPhase, Timing};
use sweetspot_tests::{Couch, Hands, Sandbox};

use crate::modes::run_until;
use crate::person::{FRAME, Person};
use crate::replays::{brief_match, reach_results, shoot};

const KEYS: Hands = Hands::Keyboard;
const FLAT: Control = Control::Key(KeyCode::KeyJ);
const TWO_PRESSES: &str = "(lobby: (replays: false), players: [(press_twice: true)])";

fn on_court(sandbox: &Sandbox, settings: &str) -> Couch {
    sandbox.write("config/settings.ron", settings);
    let mode = LocalMatch::new(MatchOptions::for_people(1));
    Couch::launch(sandbox, mode, |launch| {
        (launch.seed, launch.record) = (3, Some(sandbox.path("it.match")));
    })
}

fn is_back(couch: &mut Couch) -> bool {
    couch.game().players()[0].swing.phase == SwingPhase::Back
}

#[test]
fn assists_changed_in_the_pause_menu_count_at_once_and_in_the_saved_match() {
    let sandbox = Sandbox::default();
    let mut couch = on_court(&sandbox, "(players: [(timing: relaxed)])");
    couch.wait(0.5);
    couch.pause(KEYS);
    couch.choose(KEYS, "Assists");
    couch.navigate(KEYS, Nav::Left);
    for label in ["Helping hand", "Back", "Resume"] {
        couch.choose(KEYS, label);
    }
    let chosen = sweetspot_sim::Control::Person {
        timing: Timing::Automatic,
        helping_hand: false,
    };
    assert_eq!(couch.game().setup().seats[0].control, chosen);
    // Let go at once, a serve that is not automatic would miss the ball.
    couch.tap(KEYS, FLAT);
    couch.wait_until(2.0, |couch| !couch.game().hits().is_empty());
    assert!(couch.game().hits()[0].timing.abs() < 0.05);
    couch.wait(1.0);

    let (played, tuning) = (couch.game().clone(), couch.runtime().tuning.clone());
    couch.app.finish().unwrap();
    let recording = Recording::open(&sandbox.path("it.match")).unwrap();
    let shown = recording.match_at(played.tick(), &tuning).unwrap();
    assert_eq!(shown.hits(), played.hits());
}

#[test]
fn the_second_press_is_timed_by_its_own_stamp_as_a_release_is() {
    let timing_with = |settings: &str, offset: f64| {
        let (sandbox, is_held) = (Sandbox::default(), settings != TWO_PRESSES);
        let mut couch = on_court(&sandbox, settings);
        couch.set(KEYS, FLAT, true);
        couch.wait(0.1);
        couch.set(KEYS, FLAT, is_held);
        couch.wait(0.8);
        assert!(is_back(&mut couch));
        (couch.app).feed(Raw::Switch(FLAT, !is_held), couch.now + offset);
        couch.wait_until(1.0, |couch| !couch.game().hits().is_empty());
        couch.game().hits()[0].timing
    };
    // The first two fall in one tick.
    let [first, second] = [0.002, 0.005].map(|offset| timing_with(TWO_PRESSES, offset));
    assert!((second - first - 0.003).abs() < 0.0005, "{first} {second}");
    assert_eq!(first, timing_with("()", 0.002));
}

#[test]
fn two_presses_play_rallies_and_leave_nothing_held_for_the_next_point() {
    let sandbox = Sandbox::default();
    let mut couch = on_court(&sandbox, TWO_PRESSES);
    let (tuning, mut person) = (couch.runtime().tuning.clone(), Person::new(3));
    let own_hits = |couch: &mut Couch| {
        let hits = couch.game().hits().iter();
        hits.filter(|hit| hit.player == 0).count()
    };
    let shots = [KeyCode::Space, KeyCode::KeyJ, KeyCode::KeyK, KeyCode::KeyL].map(Control::Key);
    // They tap where they would press, and again where they would let go.
    while own_hits(&mut couch) < 3 || !is_back(&mut couch) {
        assert!(couch.game().history().len() < 10 && couch.now < 200.0);
        for (raw, delay) in person.keys(couch.game(), &tuning) {
            let taps = match raw {
                Raw::Switch(key, _) if shots.contains(&key) => {
                    vec![Raw::Switch(key, true), Raw::Switch(key, false)]
                }
                _ => vec![raw],
            };
            (taps.into_iter()).for_each(|raw| couch.app.feed(raw, couch.now + delay));
        }
        couch.now += FRAME;
        assert!(couch.app.frame(couch.now).unwrap());
    }
    // This swing is never made.
    couch.wait_until(10.0, |couch| couch.game().phase() == Phase::PointOver);
    couch.wait_until(20.0, |couch| couch.game().phase() == Phase::WaitingToServe);
    couch.wait(0.3);
    assert!(!is_back(&mut couch));
    couch.tap(KEYS, FLAT);
    couch.wait(0.3);
    assert!(is_back(&mut couch));
}

#[test]
fn after_a_toss_that_is_caught_the_next_press_tosses_again() {
    let sandbox = Sandbox::default();
    let mut couch = on_court(&sandbox, TWO_PRESSES);
    for _ in 0..2 {
        couch.tap(KEYS, FLAT);
        couch.wait(0.5);
        assert!(couch.game().phase() == Phase::Toss && is_back(&mut couch));
        couch.wait_until(3.0, |couch| couch.game().phase() == Phase::WaitingToServe);
        couch.wait(1.0);
        assert!(couch.game().phase() == Phase::WaitingToServe && !is_back(&mut couch));
    }
    assert!(couch.game().hits().is_empty());
}

#[test]
fn the_slower_game_slows_a_persons_own_match_and_neither_the_menus_nor_one_online() {
    let ticks_in_a_second = |couch: &mut Couch| {
        couch.frames(2);
        let before = couch.game().tick();
        couch.wait(1.0);
        couch.game().tick() - before
    };
    let sandbox = Sandbox::default();
    sandbox.write("config/settings.ron", "(game_speed: 0.5)");
    let mut couch = Couch::start(&sandbox, Lobby::default());
    assert!(ticks_in_a_second(&mut couch).abs_diff(120) <= 4);
    couch.play_quick_match(KEYS);
    assert!(ticks_in_a_second(&mut couch).abs_diff(60) <= 2);
    couch.pause(KEYS);
    couch.step_setting(KEYS, "Comfort", "Game speed");
    couch.choose(KEYS, "Resume");
    assert!(ticks_in_a_second(&mut couch).abs_diff(72) <= 3);

    let mut options = HostOptions::default();
    (options.bind, options.wait) = ("127.0.0.1:0".parse().unwrap(), Some(0));
    let online = OnlineOptions::new(MatchOptions::for_people(1));
    let host = Connecting::new(Route::Host(options), online);
    let mut screens = [Couch::launch(&sandbox, host, |launch| {
        launch.autoplay = true
    })];
    run_until(&mut screens, |screens| {
        let play = screens[0].runtime().courts[0].play.as_ref();
        play.is_some_and(|play| play.seat_of(0).is_some() && play.game.tick() > 60)
    });
    assert_eq!(screens[0].runtime().clock.speed, 1.0);
}

#[test]
fn mph_is_on_the_court_and_in_replays_results_records_and_the_bench() {
    let (sandbox, in_mph) = (Sandbox::default(), |couch: &mut Couch| {
        assert!(!couch.shows("km/h"), "{:?}", couch.texts());
        couch.shows("mph") || couch.shows("MPH")
    });
    let mut couch = brief_match(&sandbox, 1, 0);
    couch.pause(KEYS);
    couch.step_setting(KEYS, "Game", "Speeds in");
    couch.choose(KEYS, "Resume");
    shoot(&mut couch, KEYS);
    couch.wait_until(5.0, in_mph);
    let metres_a_second = couch.game().hits()[0].launch.velocity.length();
    couch.assert_shows(&format!("{:.0} mph", metres_a_second * 2.236_936));
    couch.wait_until(60.0, |couch| in_mph(couch) && couch.shows("REPLAY"));
    reach_results(&mut couch);
    assert!(in_mph(&mut couch));
    drop(couch);

    assert!(in_mph(&mut Couch::start(&sandbox, Records::default())));
    let mut couch = Couch::start(&sandbox, StringingBench::new(None));
    crate::rackets::wait_for(&mut couch, in_mph);
}
