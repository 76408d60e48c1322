//! The user's settings file.

use std::fs;

use fyrox::keyboard::KeyCode;
use sweetspot_game::input::{Control, Nav, Raw};
use sweetspot_game::modes::Lobby;
use sweetspot_game::settings::{Settings, Store};
use sweetspot_sim::{Files, Phase};
use sweetspot_tests::{Couch, Desktop, Hands, Sandbox};

const KEYS: Hands = Hands::Keyboard;

fn named(name: &str) -> Settings {
    let mut settings = Settings::default();
    settings.players[0].name = name.into();
    settings
}

#[test]
fn a_move_along_the_tabs_of_the_controls_opens_them() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, Lobby::default());
    couch.open(KEYS, "Controls");
    assert!(couch.shows("Left click"));
    couch.navigate(KEYS, Nav::Right);
    assert!(couch.is_focused("Pad") && !couch.shows("Left click"));
    couch.navigate(KEYS, Nav::Down);
    assert!(couch.is_focused("Player 1"));
    couch.navigate(KEYS, Nav::Up);
    assert!(couch.is_focused("Pad"));
}

#[test]
fn settings_lobby_choices_and_bindings_survive_a_restart() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, Lobby::default());
    couch.open(KEYS, "Quick match");
    couch.answer(KEYS, "Surface", "Clay");
    couch.choose(KEYS, "Back");
    couch.step_setting(KEYS, "Comfort", "Rumble");
    for label in ["Controls", "Flat"] {
        couch.choose(KEYS, label);
    }
    // The key that goes back would be bound like any other.
    assert!(couch.shows("just wait") && !couch.shows("Go back"));
    couch.key(KeyCode::KeyK);
    couch.assert_shows("K was in use for Slice");
    couch.choose(KEYS, "Lob");
    couch.key(KeyCode::KeyU);
    for label in ["Back", "Player 1", "Change name"] {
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
    for damage in ["", "(rumble: tru", "\0\0\0\0"] {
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
fn a_wrong_entry_costs_only_itself_and_its_file_is_kept_at_the_next_save() {
    for (wrong, cause) in [
        ("ui_scale: 1.5,", "from 0.7 to 1.3"),
        ("dead_zone: 0,3,", "decimal comma"),
        ("second_keys: (taunt: [\"KeyT\"]),", "taunt"),
    ] {
        let sandbox = Sandbox::default();
        let text = format!("(\n{wrong}\nplayers: [(name: \"Kept\")],\n)");
        let (file, store) = (
            sandbox.write("settings.ron", &text),
            Store::new(Some(sandbox.path(""))),
        );
        let (settings, message) = store.load();
        let message = message.unwrap();
        assert_eq!(settings, named("Kept"));
        assert!(
            message.contains("settings.ron:2") && message.contains(cause),
            "{message}"
        );
        assert_eq!(fs::read_to_string(file).unwrap(), text);
        store.save(&settings).unwrap();
        assert_eq!(
            fs::read_to_string(sandbox.path("settings.ron.damaged-1")).unwrap(),
            text
        );
    }
}

#[test]
fn changes_by_hand_and_by_two_copies_of_the_game_all_survive() {
    let sandbox = Sandbox::default();
    let stores = [(); 2].map(|()| Store::new(Some(sandbox.path(""))));
    let [mut first, mut second] = stores.each_ref().map(|store| store.load().0);
    sandbox.write(
        "settings.ron",
        "(captions: false, players: [(), (name: \"By hand\")])",
    );
    (first.volumes.crowd, first.players[1].helping_hand) = (0.5, false);
    stores[0].save(&first).unwrap();
    (second.volumes.umpire, second.players[1].bindings.lob) =
        (0.2, vec![Control::Key(KeyCode::KeyU)]);
    stores[1].save(&second).unwrap();
    first.rumble = false;
    stores[0].save(&first).unwrap();

    let mut all = first;
    (all.captions, all.players[1].name, all.volumes.umpire) = (false, "By hand".into(), 0.2);
    all.players[1].bindings = second.players[1].bindings.clone();
    for name in ["settings.ron", "settings.ron.bak"] {
        assert_eq!(Settings::read_file(&sandbox.path(name)).unwrap(), all);
    }
}

#[test]
fn a_newer_versions_settings_and_a_servers_odd_ones_are_left_untouched() {
    let (sandbox, newer) = (Sandbox::default(), "(version: 99, hats: true)");
    let file = sandbox.write("config/settings.ron", newer);
    let store = Store::new(Some(sandbox.path("config")));
    assert!(store.load().1.unwrap().contains("left as it is"));
    assert!(
        store
            .save(&named("New"))
            .unwrap_err()
            .message
            .contains("newer")
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), newer);

    fs::write(&file, "(rumble: tru").unwrap();
    sandbox
        .run("serve --bind 127.0.0.1:0 --quit-after 0 --config config")
        .succeeded();
    assert_eq!(sandbox.path("config").read_dir().unwrap().count(), 1);
    assert_eq!(fs::read_to_string(&file).unwrap(), "(rumble: tru");
}

#[test]
fn a_key_with_two_actions_is_named_and_a_name_that_shows_nothing_is_no_name() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "config/settings.ron",
        "(players: [(\nname: \"\u{200b}\u{200b}\",\nbindings: (flat: [\"KeyV\"]))])",
    );
    let warning = &sandbox.json("check config/settings.ron")["warnings"][0];
    assert_eq!(warning["line"], 3);
    assert_eq!(
        warning["message"],
        "for player 1, \"KeyV\" is both Flat and Talk, and only does Flat"
    );
    let mut couch = Couch::start(&sandbox, Lobby::default());
    assert!(
        couch
            .runtime()
            .messages()
            .any(|message| message.contains("both Flat and Talk"))
    );
    couch.assert_shows("Player 1");
}

#[test]
fn a_dead_key_is_known_by_its_own_sign() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    desktop.set_layout("de");
    let mut window = desktop.open(
        &sandbox,
        "--config config --quality low --size 320x180 --fps 10",
    );
    // Declining the first launch's offer saves the settings, with the keys' names.
    let file = sandbox.path("config/settings.ron");
    window.wait_until("the settings are saved", || {
        desktop.xdotool("key Escape sleep 0.5");
        file.exists()
    });
    let names = Settings::read_file(&file).unwrap().key_names;
    let name = |key| {
        names
            .iter()
            .find(|known| known.key == Control::Key(key))
            .map(|known| known.name.as_str())
    };
    assert_eq!(
        [KeyCode::Equal, KeyCode::Backquote].map(name),
        [Some("´"), Some("^")]
    );
}

#[test]
fn a_failed_or_killed_save_loses_nothing() {
    let sandbox = Sandbox::default();
    let store = Store::new(Some(sandbox.path("config")));
    store.save(&named("Kept")).unwrap();
    // What a process leaves when it is killed half-way through a save.
    sandbox.write("config/settings.ron.1.part", "(players: [(name: \"Lo");
    // A folder in the way of this process's draft fails the save, as a full disk would.
    let draft = sandbox.path(&format!("config/settings.ron.{}.part", std::process::id()));
    fs::create_dir(draft).unwrap();
    assert!(
        store
            .save(&named("Lost"))
            .unwrap_err()
            .message
            .contains("not saved")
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

#[test]
fn a_newer_file_is_left_alone_even_if_it_cannot_be_parsed() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "settings.ron",
        "(\n    version: 2,\n    hats: [1..3,\n @x],\n)",
    );
    let message = Store::new(Some(sandbox.path(""))).load().1.unwrap();
    assert!(
        message.contains("settings.ron:2: version 2 needs a newer"),
        "{message}"
    );
    assert_eq!(sandbox.path("").read_dir().unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_damaged_file_outlasts_a_full_disk_and_stays_a_link() {
    let sandbox = Sandbox::default();
    let (store, file) = (
        Store::new(Some(sandbox.path("config"))),
        sandbox.path("config/settings.ron"),
    );
    store.save(&named("Kept")).unwrap();
    fs::remove_file(&file).unwrap();
    std::os::unix::fs::symlink(
        sandbox.write("dotfiles/sweetspot.ron", "(players: [("),
        &file,
    )
    .unwrap();
    let mut full = sandbox.command_under(
        "trap '' XFSZ; ulimit -f 0",
        "play --headless --quit-after 0 --config config",
    );
    assert!(
        String::from_utf8(full.output().unwrap().stderr)
            .unwrap()
            .contains("were not saved")
    );
    assert_eq!(store.load().0, named("Kept"));
    assert!(file.is_symlink());
    assert_eq!(Settings::read_file(&file).unwrap(), named("Kept"));
}

#[test]
fn the_quality_is_automatic_until_someone_chooses_one() {
    let sandbox = Sandbox::default();
    let saved = || fs::read_to_string(sandbox.path("config/settings.ron")).unwrap();
    let open = || {
        let mut couch = Couch::start(&sandbox, Lobby::default());
        couch.open(KEYS, "Settings");
        couch.choose(KEYS, "Picture");
        couch
    };
    let mut couch = open();
    couch.choose(KEYS, "Render scale");
    assert!(
        saved().contains("quality: auto,\n    render_scale: 1.25,"),
        "{}",
        saved()
    );
    open().assert_shows("Auto (");
    for chosen in ["low", "medium", "high", "auto"] {
        open().choose(KEYS, "Quality");
        assert!(
            saved().contains(&format!("quality: {chosen},")),
            "{}",
            saved()
        );
    }

    let store = Store::new(Some(sandbox.path("config")));
    let mut settings = store.load().0;
    settings.quality = sweetspot_game::look::Quality::High;
    store.save(&settings).unwrap();
    assert!(
        saved().contains("quality: high,"),
        "a program's choice counts too"
    );
}
