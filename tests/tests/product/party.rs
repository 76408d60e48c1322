//! The party games on screen. Their rules are tested in their own crate.

use fyrox::keyboard::KeyCode;
use sweetspot_game::input::{Control, Nav, PadPart};
use sweetspot_game::modes::{Lobby, Party};
use sweetspot_tests::{Couch, Hands, Sandbox};

use crate::person::Person;

const SHORT: &str = r#"(games: {"targets": (seconds: (12, 12, 12, 12)), "rally": (seconds: (12, 12, 12, 12)), "king": (seconds: (12, 12, 12, 12))})"#;
const TITLES: [&str; 3] = ["Bullseye", "Keep it up", "King of the court"];

fn party(sandbox: &Sandbox, people: usize, table: &str) -> Couch {
    sandbox.write("mod/tuning/party.ron", table);
    let mut couch = Couch::modded(sandbox, Party::new(people), |_| {});
    for pad in 0..people {
        couch.plug(pad, 1, &pad.to_string());
    }
    couch.frames(1);
    couch
}

/// Goes along the cards to a game, and opens it.
fn open(couch: &mut Couch, hands: Hands, game: usize) {
    if hands != Hands::Mouse {
        (0..game).for_each(|_| couch.navigate(hands, Nav::Right));
    }
    couch.choose(hands, TITLES[game]);
}

fn has_results(couch: &mut Couch) -> bool {
    couch.shows("Play again")
}

#[test]
fn one_device_alone_plays_each_game_again_and_leaves() {
    for (game, hands) in [Hands::Keyboard, Hands::Mouse, Hands::Pad(0)]
        .into_iter()
        .enumerate()
    {
        let sandbox = Sandbox::default();
        sandbox.write("config/settings.ron", "(version: 1)");
        let mut couch = party(&sandbox, 1, SHORT);
        open(&mut couch, hands, game);
        couch.assert_shows("12 seconds on the clock");
        couch.choose(hands, "Play");
        couch.wait_until(40.0, has_results);
        couch.assert_shows("No medal this time");
        couch.wait(1.0);
        couch.assert_fits();
        couch.choose(hands, "Play again");
        couch.assert_shows("0:12");
        couch.pause(hands);
        couch.choose(hands, "Other games");
        couch.assert_shows("No best yet");
        couch.navigate(hands, Nav::Back);
        couch.assert_shows("Quick match");
    }
}

#[test]
fn every_screen_fits_for_four_with_long_names() {
    for game in 0..3 {
        let sandbox = Sandbox::default();
        let names = ["Maximiliane", "Bartholomäus", "Ana", "Jean-Christophe"];
        let players = names.map(|name| format!(r#"(name: "{name}")"#)).join(", ");
        sandbox.write(
            "config/settings.ron",
            format!("(ui_scale: 1.3, players: [{players}])"),
        );
        let mut couch = party(&sandbox, 4, SHORT);
        for pad in 0..4 {
            couch.tap(Hands::Pad(pad), Control::Pad(PadPart::North));
        }
        couch.assert_fits();
        open(&mut couch, Hands::Pad(0), game);
        couch.assert_fits();
        couch.choose(Hands::Pad(0), "Play");
        couch.wait(0.5);
        couch.assert_fits();
        let news = ["Miss", "2 lives left", " challenges "][game];
        couch.wait_until(20.0, |couch| couch.shows(news));
        couch.assert_fits();
        couch.wait_until(40.0, has_results);
        couch.wait(1.5);
        couch.assert_fits();
    }
}

#[test]
fn a_friend_joins_at_the_cards_and_is_shown_their_own_buttons() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, Lobby::default());
    couch.plug(0, 1, "");
    couch.open(Hands::Keyboard, "Party");
    couch.assert_fits();
    assert!(!couch.shows("Player 2"));
    couch.tap(Hands::Pad(0), Control::Pad(PadPart::South));
    couch.assert_shows("Player 2");
    couch.choose(Hands::Keyboard, "Bullseye");
    assert!(
        ["WASD", "L"]
            .iter()
            .all(|stick| couch.texts().contains(stick))
    );
    couch.choose(Hands::Keyboard, "Play");
    assert_eq!(
        couch.runtime().courts[0]
            .play
            .as_ref()
            .unwrap()
            .entrants
            .len(),
        2
    );
}

#[test]
fn in_king_of_the_court_the_next_person_takes_the_loser_s_place_and_view() {
    let sandbox = Sandbox::default();
    let mut couch = party(&sandbox, 3, "(version: 1)");
    open(&mut couch, Hands::Keyboard, 2);
    couch.choose(Hands::Keyboard, "Play");
    for expected in [[0, 1], [2, 1], [0, 1]] {
        couch.wait_until(15.0, |couch| {
            let play = couch.runtime().courts[0].play.as_ref().unwrap();
            play.entrants
                .iter()
                .map(|it| it.person)
                .eq(expected.map(Some))
        });
        couch.frames(1);
        let views = couch.runtime().views.all().iter();
        let mut watching = Vec::from_iter(views.flat_map(|view| view.people.clone()));
        watching.retain(|person| !expected.contains(person));
        assert!(watching.is_empty(), "{watching:?}");
    }
}

#[test]
fn a_best_is_kept_for_later_runs_under_the_same_rules_and_people() {
    let sandbox = Sandbox::default();
    sandbox.write("config/settings.ron", r#"(players: [(name: "Robin")])"#);
    let mut couch = party(&sandbox, 1, SHORT);
    couch.key(KeyCode::Enter);
    couch.key(KeyCode::Enter);
    Person::new(1).play_until(&mut couch, 30.0, has_results);
    couch.assert_shows("A new best!");
    couch.wait(1.5);
    couch.assert_fits();
    let texts = couch.texts();
    let points = texts[texts
        .iter()
        .position(|it| it.starts_with("Longest"))
        .unwrap()
        + 1];
    let best = format!("Best: {points}, Robin");
    couch.choose(Hands::Keyboard, "Play again");
    couch.wait_until(30.0, has_results);
    couch.assert_shows(&best);

    party(&sandbox, 1, SHORT).assert_shows(&best);
    assert!(!party(&sandbox, 2, SHORT).shows("Best: "));
    assert!(!party(&sandbox, 1, "(version: 1)").shows("Best: "));

    sandbox.write("config/party.bests", "damaged");
    let couch = party(&sandbox, 1, SHORT);
    couch.assert_shows(&best);
    couch.assert_shows("backup");
}

#[test]
fn a_mod_s_game_gets_a_card_and_a_saved_table_comes_into_force_at_once() {
    let mine = |seconds: u32| {
        format!(r#"(games: {{"mine": (title: "Quickfire", seconds: ({seconds}, 9, 9, 9))}})"#)
    };
    let sandbox = Sandbox::default();
    let mut couch = party(&sandbox, 1, &mine(30));
    for label in ["More games (1/2)", "Quickfire", "Play"] {
        couch.choose(Hands::Mouse, label);
    }
    couch.assert_shows("0:30");
    sandbox.write("mod/tuning/party.ron", mine(630));
    couch.wait_until(2.0, |couch| couch.shows("10:30"));
    sandbox.write("mod/tuning/party.ron", mine(1));
    couch.wait_until(2.0, |couch| {
        couch
            .runtime()
            .messages()
            .any(|it| it.contains("party.ron:1"))
    });
    couch.assert_shows("10:");
    sandbox
        .run("check mod")
        .failed(1, &["party.ron:1", "from 5 to 1800"]);
}

#[test]
fn it_runs_from_the_command_line() {
    let sandbox = Sandbox::default();
    let report = sandbox.json("party --game rally --humans 2 --autoplay --headless --speed 50");
    assert_eq!(
        (&report["game"], &report["finished"]),
        (&"rally".into(), &true.into())
    );
    assert!(report["scores"][0]["points"].as_u64().unwrap() > 0);
    assert!(!sandbox.path("config/party.bests").exists());
    sandbox
        .run("party --game golf")
        .failed(2, &["targets, rally, king"]);
}
