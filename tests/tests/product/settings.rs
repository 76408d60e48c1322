//! The user's settings file.

use std::fs;

use fyrox::keyboard::KeyCode;
use sweetspot_game::input::{Control, Nav, Raw};
use sweetspot_game::modes::Lobby;
use sweetspot_game::settings::{Settings, Store};
use sweetspot_sim::{Files, Phase};
use sweetspot_tests::{Couch, Hands, Sandbox};

const KEYS: Hands = Hands::Keyboard;

fn named(name: &str) -> Settings {
    let mut settings = Settings::default();
    settings.players[0].name = name.into();
    settings
}

#[test]
fn settings_lobby_choices_and_bindings_survive_a_restart() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, Lobby::default());
    couch.key(KeyCode::Enter);
    for label in ["Surface", "Settings", "Rumble", "Back", "Controls", "Flat"] {
        couch.choose(KEYS, label);
    }
    couch.key(KeyCode::KeyK);
    couch.assert_shows("K was in use for Slice");
    couch.choose(KEYS, "Lob");
    couch.key(KeyCode::KeyU);
    for label in ["Back", "Your athlete", "Change name"] {
        couch.choose(KEYS, label);
    }
    couch.feed(Raw::Text("Жо\"ëx\u{8}\\".into()));
    couch.key(KeyCode::Enter);
    let chosen = couch.runtime().settings.clone();

    let mut couch = Couch::start(&sandbox, Lobby::default());
    assert_eq!(couch.runtime().settings, chosen);
    assert!(
        !chosen.rumble
            && chosen.players[0]
                .bindings
                .flat
                .contains(&Control::Key(KeyCode::KeyK))
    );
    (0..2).for_each(|_| couch.navigate(KEYS, Nav::Accept));
    couch.assert_shows("Жо\"ë\\");
    assert_eq!(couch.game().setup().surface, "clay");
    couch.key(KeyCode::KeyL);
    assert_eq!(couch.game().phase(), Phase::WaitingToServe);
    couch.key(KeyCode::KeyU);
    assert_eq!(couch.game().phase(), Phase::Toss);
}

#[test]
fn a_damaged_settings_file_is_set_aside_and_the_last_save_comes_back() {
    for damage in [
        "",
        "(rumble: tru",
        "(version: 99)",
        "(dead_zone: 0,3)",
        "\0\0\0\0",
    ] {
        let sandbox = Sandbox::default();
        let store = Store::new(Some(sandbox.path("config")));
        store.save(&named("Kept")).unwrap();
        sandbox.write("config/settings.ron", damage);
        let (settings, message) = store.load();
        assert_eq!(settings, named("Kept"));
        assert!(message.unwrap().contains("settings.ron:1"));
        assert_eq!(
            fs::read_to_string(sandbox.path("config/settings.ron.damaged-1")).unwrap(),
            damage
        );
        assert_eq!(store.load(), (named("Kept"), None));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_or_a_killed_save_loses_nothing() {
    let sandbox = Sandbox::default();
    let store = Store::new(Some(sandbox.path("config")));
    store.save(&named("Kept")).unwrap();
    // What a process leaves when it is killed half-way through a save.
    sandbox.write("config/settings.ron.1.part", "(players: [(name: \"Lo");
    // This process's draft goes to a device that is always full.
    let draft = sandbox.path(&format!("config/settings.ron.{}.part", std::process::id()));
    std::os::unix::fs::symlink("/dev/full", draft).unwrap();
    assert!(
        store
            .save(&named("Lost"))
            .unwrap_err()
            .message
            .contains("No space left")
    );
    assert_eq!(store.load(), (named("Kept"), None));
}

#[test]
fn a_settings_file_that_lacks_newer_fields_keeps_the_rest() {
    let sandbox = Sandbox::default();
    let file = sandbox.write("settings.ron", "\u{feff}(version: 1, ui_scale: 1,\r\n\tplayers: [(name: \"Kept\", bindings: (lob: [\"KeyU\"]))],) // by hand");
    let mut expected = named("Kept");
    expected.players[0].bindings.lob = vec![Control::Key(KeyCode::KeyU)];
    assert_eq!(Settings::read_file(&file).unwrap(), expected);
}

#[test]
fn each_mistake_in_settings_or_bindings_is_told_with_file_line_and_cause() {
    let sandbox = Sandbox::default();
    let bound = |bindings: &str| format!("players: [(bindings: ({bindings}))]");
    for (written, cause) in [
        ("rumbel: true".into(), "did you mean `rumble`"),
        (
            "rumble: true, rumble: true".into(),
            "`rumble` is given twice",
        ),
        ("volumes: (master: NaN)".into(), "from 0 to 1"),
        ("volumes: (master: inf)".into(), "from 0 to 1"),
        ("volumes: (master: 2)".into(), "from 0 to 1"),
        ("volumes: (master: 0,5)".into(), "decimal comma"),
        (bound(r#"slise: ["KeyU"]"#), "did you mean `slice`"),
        (bound(r#"lob: ["KeyU"], lob: []"#), "`lob` is given twice"),
        (bound(r#"lob: ["Spase"]"#), "Spase"),
    ] {
        sandbox.write("settings.ron", format!("(\n    {written},\n)"));
        sandbox
            .run("check settings.ron")
            .failed(1, &["settings.ron:2", cause]);
    }
}

#[test]
fn the_first_releases_settings_still_open_whole() {
    let file = Files::checkout().resolve("tests/fixtures/settings-1.ron");
    let settings = Settings::read_file(&file).unwrap();
    assert_eq!(settings.players[1].name, "Αλέξανδρος");
    assert_eq!(
        settings.players[3].bindings.lob[0],
        Control::Key(KeyCode::KeyL)
    );
    assert!(settings.lobby.cpus == 3 && settings.dead_zone == 0.2);
}
