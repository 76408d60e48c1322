//! Choosing a language, a mod's Fluent files, and names that no language changes.

use std::collections::BTreeSet;

use fyrox::graph::SceneGraph;
use fyrox::keyboard::KeyCode;
use fyrox::scene::mesh::Mesh;
use serde_json::{Value, json};
use sweetspot_game::input::{Control, Nav};
use sweetspot_game::modes::{Center, CenterOptions, Lobby};
use sweetspot_sim::{Files, Phase};
use sweetspot_tests::{Couch, Hands, Ran, Sandbox};

use crate::replays::{brief_match, reach_results, shoot};

const KEYS: Hands = Hands::Keyboard;
const ITALIAN: &str = "language-name = Italiano\nfront-match = Partita veloce\n";
const NAMES: [&str; 8] = [
    "{ $x }",
    "李娜",
    "さくら",
    "민준",
    "क्षिति",
    "น้ำผึ้ง",
    "سلام",
    "נועה",
];

/// On the front page, in whatever language the settings and the system lead to.
fn front_page(sandbox: &Sandbox) -> Couch {
    if !sandbox.path("config/settings.ron").exists() {
        sandbox.write("config/settings.ron", "()");
    }
    std::fs::create_dir_all(sandbox.path("mod")).unwrap();
    Couch::modded(sandbox, Lobby::default(), |launch| launch.language = None)
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_language_is_spoken_until_another_is_chosen() {
    // This runs the test in a process of its own, with that variable.
    sweetspot_tests::MockPads::run(1, &[("LANGUAGE", "ja_JP:de_AT:fr")], |_| {
        let sandbox = Sandbox::default();
        let mut couch = front_page(&sandbox);
        for label in ["Einstellungen", "Spiel", "Sprache", "Sprache"] {
            couch.choose(KEYS, label);
        }
        couch.assert_shows("Language");
        front_page(&sandbox).assert_on_front_page();

        (0..2).for_each(|_| couch.navigate(KEYS, Nav::Left));
        couch.assert_shows("System (Deutsch)");
        assert_eq!(couch.runtime().settings.language, "");
    });
}

#[test]
fn the_flag_takes_what_the_list_has_and_the_log_stays_english() {
    let sandbox = Sandbox::default();
    sandbox.write("mod/languages/it/menu.ftl", ITALIAN);
    let listed = sandbox.json("list languages --data mod");
    let column = |field| Vec::from_iter(listed.as_array().unwrap().iter().map(|it| &it[field]));
    assert_eq!(column("name"), ["de", "en", "es", "fr", "it", "pt-BR"]);
    assert_eq!(column("title")[..2], ["Deutsch", "English"]);
    sandbox
        .run("play --headless --language it")
        .failed(2, &["no language \"it\"", "de, en, es, fr, pt-BR"]);

    // A mod that is gone is something to be told of.
    sandbox.write(
        "config/settings.ron",
        r#"(mods: ["gone"], speed_unit: mph)"#,
    );
    let play = |system: &str, flag: &str| {
        let mut command = sandbox.command(&format!(
            "play --headless --autoplay --seed 1 --speed 20 --quit-after 20 --config config --log log.jsonl --record it.match {flag}"
        ));
        let ran = Ran::of(command.env("LANGUAGE", system)).succeeded();
        let log = std::fs::read_to_string(sandbox.path("log.jsonl")).unwrap();
        let saved = sweetspot_sim::record::Recording::open(&sandbox.path("it.match")).unwrap();
        let name = saved.header().players[0].name.clone();
        (name, [ran.out, ran.err, log])
    };
    let (name, english) = play("de", "--language en");
    assert!(name == "Player 1" && english[1].contains("\"gone\" is left out"));
    assert_eq!(play("en", "--language de"), ("Spieler 1".into(), english));
}

#[test]
fn a_mod_adds_a_language_and_mends_a_text_and_a_saved_file_counts_at_once() {
    let sandbox = Sandbox::default();
    sandbox.write("config/settings.ron", r#"(language: "fr")"#);
    sandbox.write("mod/languages/it/menu.ftl", ITALIAN);
    sandbox.write("mod/languages/fr/mine.ftl", "settings = Options à moi");
    sandbox.write("mod/languages/he/torn.ftl", "on");
    let mut couch = front_page(&sandbox);
    for label in ["Options à moi", "Jeu", "Langue"] {
        couch.choose(KEYS, label);
    }
    couch.assert_shows("torn.ftl:1");
    couch.choose(KEYS, "Langue");
    couch.assert_shows("Italiano");

    let mut couch = front_page(&sandbox);
    couch.assert_shows("Partita veloce");
    couch.assert_shows("Sport center");
    sandbox.write("mod/languages/it/more/b.ftl", "front-center = Circolo");
    couch.wait_until(1.0, |couch| couch.shows("Circolo"));
    sandbox.write("mod/languages/it/more/b.ftl", "\nfront-center = { Circolo");
    couch.wait_until(1.0, |couch| couch.shows("b.ftl:2"));
    assert!(couch.texts().contains(&"Circolo"));
}

/// Each as the end of its file's name, its line and its message.
fn told(findings: &Value) -> Vec<String> {
    let all = [&findings["problems"], &findings["warnings"]].map(|it| it.as_array().unwrap());
    let tell = |one: &Value| {
        let [file, message] = ["file", "message"].map(|field| one[field].as_str().unwrap());
        format!("{file}:{}: {message}", one["line"])
    };
    all.into_iter().flatten().map(tell).collect()
}

#[track_caller]
fn assert_told(findings: &Value, expected: &[&str]) {
    let told = told(findings);
    for words in expected {
        let is_told = told.iter().any(|one| one.contains(words));
        assert!(is_told, "no {words:?} in {told:#?}");
    }
    assert_eq!(told.len(), expected.len(), "{told:#?}");
}

#[test]
fn check_passes_a_sound_translation_and_says_why_a_text_would_not_show() {
    let sandbox = Sandbox::default();
    let carpet = r#"(surfaces: {"carpet": (like: "grass")})"#;
    sandbox.write("mod/tuning/surfaces.ron", carpet);
    let own = "surface-carpet = Tappeto\nword = Giocatore\nplayer-number = { word } { $number }";
    sandbox.write("mod/languages/it/good.ftl", format!("{ITALIAN}{own}"));
    let picture = std::fs::read(Files::checkout().resolve("data/textures/menu/party.jpg")).unwrap();
    sandbox.write("mod/textures/menu/match.jpg", &picture);
    assert_told(&sandbox.json("check mod/languages/it/good.ftl"), &[]);

    let odd = "\nfront-carrer = Carriera\npercent = { $numero }%\non = { -si }\noff = No\noff = Mai\n\
        player-hand-choice = { $choice ->\n [sinistra] Mancino\n *[destra] Destro\n }\n\
        tour-won-by = Vinto\n\
        tour-best-on = { $name ->\n [hard] Cemento\n *[other] { $surface }\n }\n\
        tour-count-events = { $count ->\n [one] un torneo\n *[other] tornei\n }";
    sandbox.write("mod/languages/it/odd.ftl", odd);
    let of_odd = [
        "odd.ftl:2: the game never says front-carrer; did you mean front-career?",
        "odd.ftl:3: percent is passed over: it is given no $numero",
        "odd.ftl:4: on is passed over: this language has no term -si",
        "odd.ftl:5: off is given again",
        "odd.ftl:7: player-hand-choice never takes [sinistra]",
        "odd.ftl:11: tour-won-by leaves out $name",
        "odd.ftl:16: tour-count-events leaves out $count",
        "messages, which then show in English; the first is action-down",
    ];
    assert_told(&sandbox.json("check mod/languages/it"), &of_odd);
    sandbox.write("mod/languages/en/mine.ftl", "venue-club = My Club");
    sandbox.write("mod/languages/de-AT/a.ftl", "on = Jo");
    sandbox.write("mod/languages/de-CH/a.ftl", "language-name = Deutsch");
    sandbox.write("mod/languages/pt_br/a.ftl", "on = Sim");
    sandbox.write("mod/languages/it/notes.txt", "on = Sì");
    sandbox.write("mod/languages/it.ftl", ITALIAN);
    sandbox.write("mod/textures/menu/quick.jpg", &picture);
    let others = [
        "mine.ftl:1: venue-club is passed over: in English it is \"My Club\"",
        "de-AT:1: has no message language-name",
        "de-CH:1: is called \"Deutsch\", as de is",
        "pt_br:1: this folder is not read; call it pt-BR",
        "notes.txt:1: is not read: a language's files are Fluent files",
        "it.ftl:1: is not read: Fluent files go in a language's folder",
        "quick.jpg:1: is not read: the menu's pictures are called career.jpg",
    ];
    let found = sandbox.json("check mod");
    assert_told(&found, &[&of_odd[..], &others].concat());
    assert_eq!(found["ok"], json!(true));

    sandbox.write("loose.ftl", "on = Sì\noff: No\n");
    sandbox.run("check loose.ftl").failed(
        1,
        &[
            "loose.ftl:2",
            "is no Fluent message",
            "not read where it is",
        ],
    );
}

fn name_people(sandbox: &Sandbox, names: &[&str]) {
    let profiles = names.iter().map(|name| format!("(name: \"{name}\"),"));
    let profiles = String::from_iter(profiles);
    let settings = format!("(lobby: (replays: false), players: [{profiles}])");
    sandbox.write("config/settings.ron", settings);
}

#[test]
fn a_name_in_any_script_or_in_braces_shows_as_typed_in_menus_on_court_and_in_the_results() {
    for names in NAMES.chunks(4) {
        let sandbox = Sandbox::default();
        name_people(&sandbox, names);
        let look = |couch: &mut Couch| {
            names.iter().for_each(|name| couch.assert_shows(name));
            couch.assert_fits();
        };
        let mut couch = Couch::start(&sandbox, Lobby::default());
        couch.gather(&[1; 4], "Quick match");
        look(&mut couch);
        couch.choose(Hands::Pad(0), "Play");
        look(&mut couch);

        let mut couch = brief_match(&sandbox, 4, 0);
        (1..4).for_each(|link| couch.plug(link, 1, &format!("usb-{link}")));
        while couch.game().phase() != Phase::MatchOver {
            (0..4).for_each(|link| shoot(&mut couch, Hands::Pad(link)));
        }
        reach_results(&mut couch);
        look(&mut couch);
        let winners = couch.game().score().winner().unwrap();
        let texts = couch.texts();
        let headline = texts.iter().find(|text| text.ends_with(" win")).unwrap();
        assert!(headline.contains(names[winners]) && headline.contains(names[winners + 2]));
    }
}

#[test]
fn a_scoreboard_follows_the_language_and_paints_each_of_those_names_with_its_own_letters() {
    let sandbox = Sandbox::default();
    let mut visit = CenterOptions::for_people(1);
    (visit.crowd, visit.cpus_take_courts) = (0, false);
    let mut couch = Couch::start(&sandbox, Center::new(visit));
    for (key, seconds) in [(KeyCode::KeyW, 3.0), (KeyCode::KeyL, 0.5)] {
        couch.set(KEYS, Control::Key(key), true);
        couch.wait(seconds);
        couch.set(KEYS, Control::Key(key), false);
    }
    couch.wait(0.3);
    let mut painted = |name: &str, language: &str| {
        let tuning = couch.runtime().tuning.clone();
        let mut courts = couch.runtime().courts.iter_mut();
        let court = courts.find(|court| court.play.is_some()).unwrap();
        let (node, play) = (court.node, court.play.as_mut().unwrap());
        let mut setup = play.game.setup().clone();
        setup.seats[0].name = name.into();
        play.game = sweetspot_sim::Match::new(setup, &tuning).unwrap();
        // A match's sheet is laid out again for another score or language.
        for (language, frames) in [("fr", 1), (language, 15)] {
            couch.runtime().launch.language = Some(language.into());
            couch.frames(frames);
        }
        let graph = &couch.app.scene().unwrap().graph;
        let (_, screen) = graph.find_by_name(node, "Screen").unwrap();
        let material = screen.cast::<Mesh>().unwrap().surfaces()[0].material();
        let texture = material.data_ref().texture("diffuseTexture").unwrap();
        texture.data_ref().data().to_vec()
    };
    let [english, german, again] = ["en", "de", "en"].map(|language| painted("Ana", language));
    assert!(english != german && english == again);
    // No font has these, so they are what a name with missing letters would look like.
    let unknown = (1..=7).map(|count| "\u{10fffd}".repeat(count));
    let names = Vec::from_iter(NAMES.map(String::from).into_iter().chain(unknown));
    let pictures = BTreeSet::from_iter(names.iter().map(|name| painted(name, "en")));
    assert_eq!(pictures.len(), names.len());
}
