//! Listing and choosing venues, and what their script does to a match.

use fyrox::core::algebra::Vector2;
use fyrox::graph::SceneGraph;
use glam::Vec3;
use serde_json::{Value, json};
use sweetspot_game::base::TimeOfDay::{Day, Evening, Night};
use sweetspot_game::input::Nav;
use sweetspot_game::language::capitalised;
use sweetspot_game::modes::{Lobby, LocalMatch, MatchOptions, Viewer};
use sweetspot_game::scripts::Court;
use sweetspot_sim::Files;
use sweetspot_sim::record::Recording;
use sweetspot_tests::scenes::put;
use sweetspot_tests::venues::{court, describe, save_bare};
use sweetspot_tests::{Couch, Hands, Sandbox};

use crate::online::{BRISK, Running};

const KEYS: Hands = Hands::Keyboard;
const BRIEFLY: &str = "--headless --quit-after 0.1";

/// A mod with `peak`: clay or grass, in the evening or by day, high up.
fn with_peak() -> Sandbox {
    let sandbox = Sandbox::default();
    save_bare(&sandbox, "mod/scenes/peak.rgs", |graph| {
        *court(graph).surface = "clay".into();
        describe(graph, |venue| {
            *venue.title = "The Peak".into();
            *venue.times_of_day = vec![Evening, Day];
            *venue.surfaces = vec!["grass".into()];
            *venue.altitude = 2500.0;
        });
    });
    sandbox
}

/// On the page before a quick match.
fn lobby(sandbox: &Sandbox) -> Couch {
    let mut couch = Couch::modded(sandbox, Lobby::default(), |_| {});
    couch.open(KEYS, "Quick match");
    couch
}

/// Opens the gallery and takes a venue.
pub fn choose_venue(couch: &mut Couch, hands: Hands, title: &str) {
    couch.choose(hands, "VENUE");
    couch.own_texts = vec![title.into(), "mod".into()];
    couch.assert_fits();
    couch.choose(hands, title);
    couch.frames(2);
}

#[test]
fn the_list_has_the_scenes_that_can_be_played_in_and_names_those_that_cannot_be_read() {
    let sandbox = with_peak();
    save_bare(&sandbox, "mod/scenes/old yard.rgs", |_| {});
    let built_in = Files::checkout().root().join("scenes");
    for (original, copy) in [("court", "my_court"), ("center", "my_center")] {
        let bytes = std::fs::read(built_in.join(original).with_extension("rgs")).unwrap();
        sandbox.write(&format!("mod/scenes/{copy}.rgs"), bytes);
    }
    sandbox.write("mod/scenes/torn.rgs", "FTAX:0;\n__ROOT__[]\n{");

    let ran = sandbox.run("list venues --data mod --json").succeeded();
    assert!(ran.err.contains("torn.rgs") && ran.err.contains("damaged"));
    let all = ran.json();
    let all = all.as_array().unwrap();
    assert_eq!(all[0]["name"], "club");
    let (own, modded): (Vec<&Value>, Vec<_>) = all.iter().partition(|venue| venue["mod"].is_null());
    let is_among = |name: &str| own.iter().any(|venue| venue["name"] == name);
    assert!(
        !["center", "court", "courtside", "match"]
            .into_iter()
            .any(is_among)
    );
    assert_eq!(
        json!(modded),
        json!([
            { "name": "old yard", "title": "Old yard", "mod": "mod", "indoors": false, "altitude": 0,
              "surfaces": ["hard", "clay", "grass"], "times_of_day": ["day", "evening", "night"] },
            { "name": "peak", "title": "The Peak", "mod": "mod", "indoors": false, "altitude": 2500,
              "surfaces": ["clay", "grass"], "times_of_day": ["evening", "day"] },
        ])
    );
    let play = |venue| sandbox.run(&format!("play {BRIEFLY} --data mod --venue {venue}"));
    play("torn").failed(1, &["torn.rgs", "damaged"]);
    play("my_court").failed(2, &["no venue \"my_court\"", "club", "peak"]);
}

#[test]
fn flags_are_held_to_what_the_venue_has_and_the_club_has_everything() {
    let sandbox = with_peak();
    let at_peak = |command: &str| sandbox.run(&format!("{command} --data mod --venue peak"));
    for command in [
        "play",
        "practice",
        "host --bind 127.0.0.1:0",
        "serve --bind 127.0.0.1:0",
    ] {
        at_peak(&format!("{command} --time night"))
            .failed(2, &["The Peak", "\"night\"", "evening, day"]);
        at_peak(&format!("{command} --surface hard"))
            .failed(2, &["The Peak", "\"hard\"", "clay, grass"]);
    }
    at_peak("sim --surface hard").failed(2, &["clay, grass"]);
    at_peak("join 127.0.0.1:9").failed(2, &["the host chooses"]);
    at_peak("center").failed(2, &["--venue"]);
    at_peak(&format!("play {BRIEFLY} --time day --surface grass")).succeeded();
    at_peak("bench match --headless --seconds 1").succeeded();

    let club = &sandbox.json("list venues")[0];
    assert_eq!(club["surfaces"], json!(["hard", "clay", "grass"]));
    assert_eq!(club["times_of_day"], json!(["day", "evening", "night"]));
}

#[test]
fn thin_air_carries_the_ball_and_sea_level_changes_nothing() {
    let sandbox = with_peak();
    let flight = |more: &str| {
        let shot = format!("lab flight --speed 30 --angle 8 --height 1 {more}");
        sandbox.json(&shot)["range"].as_f64().unwrap()
    };
    // The standard atmosphere has 0.7812 of its density at 2500 m.
    let density = sweetspot_sim::Tuning::shipped().unwrap().ball.air.density * 0.7812;
    sandbox.write(
        "thin/tuning/ball.ron",
        format!("(air: (density: {density}))"),
    );
    let high = flight("--altitude 2500");
    assert!(high > flight("") + 1.0 && (high - flight("--data thin")).abs() < 0.01);

    let hash =
        |more: &str| sandbox.json(&format!("sim --points 6 --data mod {more}"))["hash"].take();
    assert_eq!(hash("--venue club"), hash(""));
    let at_peak = hash("--venue peak");
    assert!(at_peak == hash("--venue peak") && at_peak != hash("--surface clay"));
}

#[test]
fn the_venues_wind_is_turned_to_each_court_and_added_to_its_own_but_not_indoors() {
    for (indoors, expected) in [(false, Vec3::new(1.0, 0.0, 5.0)), (true, Vec3::ZERO)] {
        let sandbox = Sandbox::default();
        save_bare(&sandbox, "mod/scenes/windy.rgs", |graph| {
            *court(graph).wind = Vector2::new(1.0, 2.0);
            let (node, _) = graph
                .find_from_root(&mut |node| node.has_script::<Court>())
                .unwrap();
            put(graph, node, [0.0; 3], 90.0);
            describe(graph, |venue| {
                (*venue.wind, *venue.indoors) = (Vector2::new(3.0, 0.0), indoors);
            });
        });
        let mode = LocalMatch::new(MatchOptions::for_people(0));
        let mut couch = Couch::modded(&sandbox, mode, |launch| launch.venue = Some("windy".into()));
        assert_eq!(couch.game().setup().wind, expected);
    }
}

#[test]
fn a_saved_match_is_shown_in_its_venue_or_else_at_the_club() {
    let sandbox = with_peak();
    sandbox.json("sim --points 1 --data mod --venue peak --record peak.match");
    let viewer = || Viewer::new(Recording::open(&sandbox.path("peak.match")).unwrap());
    let mut couch = Couch::modded(&sandbox, viewer(), |_| {});
    assert_eq!(couch.runtime().venue(), Some("peak"));
    assert_eq!(couch.game().setup().altitude, 2500.0);

    let mut couch = Couch::start(&sandbox, viewer());
    assert_eq!(couch.runtime().venue(), Some("club"));
    couch.assert_shows("The club stands in: the venue \"peak\"");
}

#[test]
fn a_venue_is_chosen_by_its_picture_with_any_device_and_is_remembered() {
    let sandbox = with_peak();
    image::RgbImage::new(32, 18)
        .save(sandbox.path("mod/scenes/peak.png"))
        .unwrap();
    for hands in [KEYS, Hands::Mouse, Hands::Pad(0)] {
        let _ = std::fs::remove_dir_all(sandbox.path("config"));
        let mut couch = Couch::modded(&sandbox, Lobby::default(), |_| {});
        couch.plug(0, 1, "");
        couch.open(hands, "Quick match");
        couch.choose(hands, "VENUE");
        couch.navigate(hands, Nav::Back);
        assert_eq!(couch.runtime().venue(), Some("club"));
        choose_venue(&mut couch, hands, "The Peak");
        assert_eq!(couch.runtime().venue(), Some("peak"));
        assert_eq!(couch.runtime().messages().count(), 0);
    }
    let mut couch = lobby(&sandbox);
    assert_eq!(couch.runtime().time_of_day(), Evening);
    assert_eq!(couch.game().setup().surface, "clay");
    for (time, surface) in [(Day, "grass"), (Evening, "clay"), (Day, "grass")] {
        couch.answer(KEYS, "Time of day", &format!("{time:?}"));
        couch.answer(KEYS, "Surface", &capitalised(surface));
        assert_eq!(couch.runtime().time_of_day(), time);
        assert_eq!(couch.game().setup().surface, surface);
    }
    couch.own_texts = vec!["The Peak".into()];
    couch.assert_fits();

    let mut couch = lobby(&sandbox);
    couch.choose(KEYS, "Play");
    assert_eq!(couch.runtime().time_of_day(), Day);
    let setup = couch.game().setup();
    assert!(setup.seats[0].is_person());
    assert_eq!(
        (&*setup.venue, &*setup.surface, setup.altitude),
        ("peak", "grass", 2500.0)
    );
}

#[test]
fn a_chosen_venue_that_breaks_gives_way_to_the_club_and_stays_chosen() {
    let sandbox = with_peak();
    sandbox.write(
        "config/settings.ron",
        r#"(time_of_day: night, lobby: (venue: "peak"))"#,
    );
    let good = std::fs::read(sandbox.path("mod/scenes/peak.rgs")).unwrap();
    sandbox.write("mod/scenes/peak.rgs", &good[..good.len() / 2]);
    let mut couch = lobby(&sandbox);
    assert!(
        couch
            .runtime()
            .messages()
            .any(|message| message.contains("peak.rgs"))
    );
    assert_eq!(
        (couch.runtime().time_of_day(), couch.runtime().venue()),
        (Night, Some("club"))
    );
    // This saves the settings.
    couch.answer(KEYS, "CPU level", "Hard");

    sandbox.write("mod/scenes/peak.rgs", good);
    let mut couch = lobby(&sandbox);
    assert_eq!(
        (couch.runtime().time_of_day(), couch.runtime().venue()),
        (Evening, Some("peak"))
    );
}

#[test]
fn a_courts_own_surface_and_doubles_hold_until_the_player_chooses_otherwise() {
    let sandbox = Sandbox::default();
    save_bare(&sandbox, "mod/scenes/match.rgs", |graph| {
        (*court(graph).surface, *court(graph).doubles) = ("grass".into(), true);
    });
    let played = |settings: Option<&str>, changes: &[(&str, &str)]| {
        settings.map(|text| sandbox.write("config/settings.ron", text));
        let mut couch = lobby(&sandbox);
        for (question, answer) in changes {
            couch.answer(KEYS, question, answer);
        }
        couch.choose(KEYS, "Play");
        let setup = couch.game().setup();
        format!("{} on {}", setup.seats.len(), setup.surface)
    };
    let released = r#"(version: 1, time_of_day: day, lobby: (cpus: 1, surface: "hard"))"#;
    assert_eq!(played(Some(released), &[]), "4 on grass");
    assert_eq!(
        played(None, &[("Surface", "Hard"), ("Sides", "Singles")]),
        "2 on hard"
    );
    assert_eq!(played(None, &[]), "2 on hard");
    assert_eq!(
        played(Some(r#"(lobby: (surface: "clay"))"#), &[]),
        "4 on clay"
    );

    for (flag, seats) in [("", 4), ("--singles", 2)] {
        sandbox.json(&format!(
            "play {BRIEFLY} --data mod --record it.match {flag}"
        ));
        let recording = Recording::open(&sandbox.path("it.match")).unwrap();
        assert_eq!(recording.header().players.len(), seats);
    }
}

#[test]
fn the_hosts_venue_and_time_are_everyones_and_a_guest_without_it_is_told() {
    let sandbox = with_peak();
    sandbox.write("brisk/tuning/formats.ron", BRISK);
    save_bare(&sandbox, "other/scenes/peak.rgs", |_| {});
    let serve =
        "serve --bind 127.0.0.1:0 --wait 1 --format brisk --data brisk --data mod --venue peak";
    let mut server = Running::start(&sandbox, "server", serve);
    let address = server.says("listening on ");
    let join = |more: &str| {
        sandbox.run(&format!(
            "join {address} --headless --fps 30 --autoplay --data brisk {more}"
        ))
    };
    join("").failed(1, &["The Peak", "no venue \"peak\"", "mod \"mod\""]);
    join("--data other").failed(1, &["The Peak", "is another"]);

    let guest = join("--data mod --time day --quit-after 3 --record guest.match").succeeded();
    assert!(guest.err.contains("time of day to evening"), "{guest:?}");
    let recording = Recording::open(&sandbox.path("guest.match")).unwrap();
    let header = recording.header();
    assert_eq!(
        (&*header.venue, &*header.surface, header.altitude),
        ("peak", "clay", 2500.0)
    );
}
