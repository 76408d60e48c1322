//! Mods that are switched on in the main menu.

use sweetspot_game::input::Nav;
use sweetspot_game::modes::Lobby;
use sweetspot_tests::venues::{describe, save_bare};
use sweetspot_tests::{Couch, Hands, Sandbox};

use crate::venues::choose_venue;

const KEYS: Hands = Hands::Keyboard;

fn set_gravity(sandbox: &Sandbox, folder: &str, gravity: f32) {
    let table = format!("(air: (gravity: {gravity}))");
    sandbox.write(&format!("{folder}/tuning/ball.ron"), table);
}

fn gravity(couch: &mut Couch) -> f32 {
    couch.runtime().tuning.ball.air.gravity
}

#[test]
fn mods_are_switched_on_and_put_in_order_at_once_and_for_good() {
    let sandbox = Sandbox::default();
    set_gravity(&sandbox, "config/mods/heavy", 11.0);
    set_gravity(&sandbox, "config/mods/light", 9.0);
    set_gravity(&sandbox, "mod", 10.0);
    let mut couch = Couch::start(&sandbox, Lobby::default());
    couch.open(KEYS, "Mods");
    couch.assert_shows("old-school");
    couch.assert_shows("config/mods");
    for (label, expected) in [
        ("heavy", 11.0),
        ("light", 9.0),
        ("Put heavy over light", 11.0),
    ] {
        couch.choose(KEYS, label);
        assert_eq!(gravity(&mut couch), expected, "after {label}");
    }
    couch.assert_shows("In force: heavy, over light, over the game");
    let folder = sandbox.path("config/mods").display().to_string();
    couch.own_texts = vec![folder, "heavy light old-school orchard".into()];
    couch.assert_fits();

    assert_eq!(
        gravity(&mut Couch::modded(&sandbox, Lobby::default(), |_| {})),
        10.0
    );
    let mut couch = Couch::start(&sandbox, Lobby::default());
    assert_eq!(gravity(&mut couch), 11.0);
    couch.open(KEYS, "Mods");
    couch.choose(KEYS, "heavy");
    assert_eq!(gravity(&mut couch), 9.0);
}

#[test]
fn the_orchard_is_grass_from_the_menu_and_a_mods_venue_can_be_chosen() {
    let sandbox = Sandbox::default();
    save_bare(&sandbox, "config/mods/yard/scenes/yard.rgs", |graph| {
        describe(graph, |venue| *venue.title = "The Yard".into());
    });
    sandbox.write(
        "config/settings.ron",
        r#"(version: 1, lobby: (surface: "hard"))"#,
    );
    let mut couch = Couch::start(&sandbox, Lobby::default());
    couch.open(KEYS, "Mods");
    for label in ["orchard", "yard", "Back"] {
        couch.choose(KEYS, label);
    }
    assert_eq!(couch.game().setup().surface, "grass");
    couch.open(KEYS, "Quick match");
    choose_venue(&mut couch, KEYS, "The Yard");
    assert_eq!(couch.runtime().venue(), Some("yard"));

    let run = |command: &str| sandbox.run(&format!("{command} --config config --venue yard"));
    run("play --headless --quit-after 0.1").succeeded();
    for reads_no_settings in ["sim", "serve --bind 127.0.0.1:0"] {
        run(reads_no_settings).failed(2, &["no venue \"yard\""]);
    }
    run("play --headless --log config/mods/yard/scenes/yard.rgs").failed(2, &["would replace"]);
    let listed = sandbox.run("list venues --config config").succeeded();
    assert!(listed.out.contains("The Yard"), "{listed:?}");
}

#[test]
fn a_broken_or_vanished_mod_is_named_and_left_out_but_stays_switched_on() {
    let sandbox = Sandbox::default();
    set_gravity(&sandbox, "config/mods/good", 9.0);
    sandbox.write("config/mods/typo/tuning/ball.ron", "(air: (gravty: 11))");
    sandbox.write(
        "config/mods/torn/scenes/match.rgs",
        "FTAX:0;\n__ROOT__[]\n{",
    );
    let chosen = ["typo", "good", "torn", "gone"];
    sandbox.write("config/settings.ron", format!("(mods: {chosen:?})"));
    let mut couch = Couch::start(&sandbox, Lobby::default());
    let said = Vec::from_iter(couch.runtime().messages()).join("\n");
    for words in ["\"typo\"", "gravty", "\"torn\"", "match.rgs", "\"gone\""] {
        assert!(said.contains(words), "no {words} in {said}");
    }
    assert_eq!(gravity(&mut couch), 9.0);
    couch.open(KEYS, "Mods");
    for words in [
        "On, but broken",
        "On, but gone",
        "In force: good, over the game",
    ] {
        couch.assert_shows(words);
    }

    set_gravity(&sandbox, "config/mods/typo", 11.0);
    couch.choose(KEYS, "Put typo over good");
    assert_eq!(gravity(&mut couch), 11.0);
    couch.navigate(KEYS, Nav::Back);
    couch.play_quick_match(KEYS);
    assert!(couch.game().setup().seats[0].is_person());
    let mut couch = Couch::start(&sandbox, Lobby::default());
    assert_eq!(
        couch.runtime().settings.mods,
        ["good", "typo", "torn", "gone"]
    );
}
