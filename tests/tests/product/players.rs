//! The roster and a player of one's own: the screens, the flags, and what is stored.

use serde_json::json;
use sweetspot_game::input::Nav;
use sweetspot_game::modes::{Lobby, LocalMatch, MATCH_SCENE, MatchOptions};
use sweetspot_game::scripts::Player;
use sweetspot_game::settings::{Settings, Store};
use sweetspot_sim::looks::{Hair, Headwear};
use sweetspot_sim::racket::Stringing;
use sweetspot_sim::record::Recording;
use sweetspot_sim::{Backhand, Control, Files, Hand, Seat, Talent, Tuning};
use sweetspot_tests::scenes::{named, save_edited};
use sweetspot_tests::{Couch, Hands, Sandbox};

use crate::online::{BRISK, Running};

const NEWCOMER: &str = r##"(players: {
    "wren": (
        title: "Wren Aldous", about: "Lives at the net.", height: 1.62, hand: left,
        style: "volleyer", ritual: "twirl", traits: (net: 9, serve: 2),
        looks: (top: "#102030", features: (figure: woman, hair: mohawk)),
    ),
})"##;

/// On the page before a quick match.
fn lobby(sandbox: &Sandbox, hands: Hands) -> Couch {
    let mut couch = Couch::start(sandbox, Lobby::default());
    if let Hands::Pad(link) = hands {
        couch.plug(link, 1, "first");
    }
    couch.open(hands, "Quick match");
    couch
}

fn players(seats: &[Seat]) -> Vec<&str> {
    seats.iter().map(|seat| seat.player.as_str()).collect()
}

fn saved_seats(sandbox: &Sandbox, file: &str) -> Vec<Seat> {
    let recording = Recording::open(&sandbox.path(file)).unwrap();
    let game = recording.match_at(0, &Tuning::shipped().unwrap()).unwrap();
    game.setup().seats.clone()
}

#[test]
fn one_device_alone_chooses_a_player_and_an_opponent_and_they_are_remembered() {
    for hands in [Hands::Keyboard, Hands::Mouse, Hands::Pad(0)] {
        let sandbox = Sandbox::default();
        let mut couch = lobby(&sandbox, hands);
        couch.choose(hands, "Choose who plays");
        couch.assert_fits();
        couch.choose(hands, "Mizuhara");
        for text in [
            "Kaede Mizuhara",
            "1.58 m, right-handed",
            "Gets one more ball",
            "Stamina",
        ] {
            couch.assert_shows(text);
        }
        couch.assert_fits();
        couch.choose(hands, "Brakk");
        couch.assert_shows("Choose who plays");
        couch.assert_shows("Brakk");

        let mut couch = lobby(&sandbox, hands);
        couch.choose(hands, "Play");
        couch.assert_shows("Kaede Mizuhara");
        couch.assert_shows("Joost Brakk");
        let (tuning, seats) = (Tuning::shipped().unwrap(), &couch.game().setup().seats);
        assert_eq!(
            seats[0],
            Seat::person("").as_pro("mizuhara", &tuning).unwrap()
        );
        assert_eq!(
            seats[1],
            Seat::cpu("easy", "").as_pro("brakk", &tuning).unwrap()
        );
    }
}

#[test]
fn two_people_choose_at_once_and_the_first_also_chooses_the_cpus() {
    let (sandbox, keys, pad) = (Sandbox::default(), Hands::Keyboard, Hands::Pad(0));
    let mut couch = lobby(&sandbox, keys);
    couch.plug(0, 1, "first");
    couch.navigate(pad, Nav::Accept);
    couch.answer(keys, "Sides", "Doubles");
    couch.choose(keys, "Choose who plays");
    couch.navigate(pad, Nav::Down);
    couch.navigate(keys, Nav::Right);
    couch.navigate(keys, Nav::Accept);
    couch.choose(keys, "Okonde");
    couch.assert_fits();
    couch.choose(keys, "Anyone");
    couch.assert_shows("Go on without waiting");
    couch.navigate(pad, Nav::Accept);
    couch.choose(keys, "Play");
    let play = couch.runtime().courts[0].play.as_ref().unwrap();
    let seats = &play.game.setup().seats;
    assert_eq!(players(seats)[..3], ["okonde", "zhenlu", "okonde"]);
    assert!(!["", "okonde", "zhenlu"].contains(&seats[3].player.as_str()));
    assert_eq!(seats[2].name, "Tomasz Okonde (2)");
    assert_ne!(play.entrants[0].outfit().top, play.entrants[2].outfit().top);
    couch.assert_fits();
}

#[test]
fn every_card_fits_in_doubles_and_going_back_changes_nothing() {
    let (sandbox, keys) = (Sandbox::default(), Hands::Keyboard);
    let mut couch = lobby(&sandbox, keys);
    couch.answer(keys, "Sides", "Doubles");
    couch.choose(keys, "Choose who plays");
    for (_, pro) in Tuning::shipped().unwrap().roster.players.iter() {
        couch.navigate(keys, Nav::Right);
        couch.assert_shows(&pro.title);
        assert!(
            couch.texts().join(" ").contains(&pro.about),
            "{}",
            pro.title
        );
        couch.assert_fits();
    }
    couch.navigate(keys, Nav::Accept);
    (0..2).for_each(|_| couch.navigate(keys, Nav::Back));
    couch.choose(keys, "Play");
    assert_eq!(couch.game().setup().seats[0].name, "Player 1");
}

#[test]
fn a_click_on_a_page_of_the_maker_opens_that_page() {
    let (sandbox, mouse) = (Sandbox::default(), Hands::Mouse);
    let mut couch = Couch::start(&sandbox, Lobby::default());
    couch.open(mouse, "Player 1");
    couch.choose(mouse, "Make your player");
    for (page, row) in [
        ("Game", "Ritual"),
        ("Game", "Ritual"),
        ("Body", "Beard"),
        ("Kit", "Shoes"),
    ] {
        couch.choose(mouse, page);
        couch.assert_shows(row);
    }
}

#[test]
fn a_person_makes_a_player_inside_the_budget_and_plays_as_them() {
    let (sandbox, pad) = (Sandbox::default(), Hands::Pad(0));
    let mut couch = lobby(&sandbox, pad);
    for row in ["Player 1", "Make your player", "Height", "Hair"] {
        couch.choose(pad, row);
    }
    for row in [
        "Body",
        "Headwear",
        "Kit",
        "Backhand grip",
        "Ritual",
        "Serve",
    ] {
        couch.assert_fits();
        couch.choose(pad, row);
    }
    couch.assert_shows("No points left");
    couch.assert_shows("Faster serves");
    couch.choose(pad, "Stamina");
    couch.assert_shows("tire you less");
    (0..2).for_each(|_| couch.navigate(pad, Nav::Left));
    couch.assert_shows("Points left to spend: 2");
    (0..3).for_each(|_| couch.choose(pad, "Serve"));
    couch.assert_shows("Relies on the serve.");
    couch.assert_fits();

    let mut couch = lobby(&sandbox, pad);
    couch.choose(pad, "Play");
    let play = couch.runtime().courts[0].play.as_ref().unwrap();
    let (seat, features) = (
        &play.game.setup().seats[0],
        play.entrants[0].outfit().features.unwrap(),
    );
    assert_eq!(
        seat.talent.traits.to_array(),
        [7.0, 5.0, 5.0, 5.0, 5.0, 5.0, 3.0]
    );
    assert_eq!(
        (seat.talent.height, seat.talent.backhand),
        (1.84, Backhand::OneHanded)
    );
    assert_eq!(
        (features.hair, features.headwear),
        (Hair::Spiky, Headwear::Cap)
    );
    assert_eq!(seat.ritual, "bounce");
}

#[test]
fn the_match_behind_the_main_menu_is_between_other_players_for_another_seed() {
    let sandbox = Sandbox::default();
    let backdrop = |seed| {
        let mut couch = Couch::launch(&sandbox, Lobby::default(), |launch| launch.seed = seed);
        couch.wait(0.1);
        players(&couch.game().setup().seats).join(" v ")
    };
    assert_ne!(backdrop(1), backdrop(2));
}

#[test]
fn a_ready_made_body_can_be_taken_back_after_making_one() {
    let (sandbox, keys) = (Sandbox::default(), Hands::Keyboard);
    let mut couch = lobby(&sandbox, keys);
    for row in ["Player 1", "Make your player", "Hair", "Model"] {
        couch.choose(keys, row);
    }
    let stored = || {
        Store::new(Some(sandbox.path("config"))).load().0.players[0]
            .outfit
            .features
    };
    assert_eq!(stored(), None);
    couch.navigate(keys, Nav::Left);
    assert_eq!(stored().unwrap().hair, Hair::Spiky);
}

#[test]
fn a_profile_of_the_release_becomes_an_even_player_who_looks_as_before() {
    let (sandbox, keys) = (Sandbox::default(), Hands::Keyboard);
    let released = Files::checkout().resolve("tests/fixtures/settings-1.ron");
    let stored = sandbox.write("config/settings.ron", std::fs::read(&released).unwrap());
    let before = Settings::read_file(&released).unwrap();
    let mut couch = lobby(&sandbox, keys);
    assert_eq!(couch.runtime().messages().count(), 0);
    couch.choose(keys, "Play");
    let play = couch.runtime().courts[0].play.as_ref().unwrap();
    let (seat, outfit) = (&play.game.setup().seats[0], play.entrants[0].outfit());
    assert_eq!(
        (&seat.name[..], seat.talent, &seat.racket),
        ("Zoë Åström-Núñez", Talent::default(), &None)
    );
    assert_eq!(
        (outfit.body, outfit.top.0, outfit.features),
        (0, [0xe8, 0x48, 0x3a], None)
    );
    assert!(
        std::fs::read_to_string(&stored)
            .unwrap()
            .contains("stamina: 5.0")
    );
    assert_eq!(
        Settings::read_file(&stored).unwrap().players,
        before.players
    );
}

#[test]
fn a_profile_over_the_budget_is_scaled_down_and_says_so() {
    let sandbox = Sandbox::default();
    let traits =
        "(serve: 10, returns: 10, forehand: 10, backhand: 10, net: 10, speed: 10, stamina: 10)";
    let profile = format!(r#"(players: [(player: (traits: {traits}), plays_as: "gone")])"#);
    sandbox.write("config/settings.ron", profile);
    let ran = sandbox
        .run("play --headless --quit-after 1 --config config --record a.match")
        .succeeded();
    let checked = sandbox.run("check config/settings.ron").succeeded();
    for words in [
        "add up to 70, so they are scaled down",
        "There is no player \"gone\"",
    ] {
        assert!(
            ran.err.contains(words) && checked.out.contains(words),
            "{}",
            ran.err
        );
    }
    assert_eq!(
        saved_seats(&sandbox, "a.match")[0].talent,
        Talent::default()
    );
}

#[test]
fn a_mod_adds_a_player_with_one_entry() {
    let (sandbox, keys) = (Sandbox::default(), Hands::Keyboard);
    sandbox.write("mod/tuning/roster.ron", NEWCOMER);
    sandbox.run("check mod/tuning/roster.ron").succeeded();
    let listed = sandbox.json("list players --data mod");
    assert_eq!(listed.as_array().unwrap().len(), 25);
    assert_eq!(
        (&listed[24]["name"], &listed[24]["title"]),
        (&json!("wren"), &json!("Wren Aldous"))
    );
    let mut couch = Couch::modded(&sandbox, Lobby::default(), |_| {});
    couch.open(keys, "Quick match");
    couch.choose(keys, "Choose who plays");
    couch.choose(keys, "Your own");
    couch.navigate(keys, Nav::Left);
    couch.assert_shows("Lives at the net.");
    couch.navigate(keys, Nav::Accept);
    couch.choose(keys, "Play");
    couch.assert_shows("Wren Aldous");
    let play = couch.runtime().courts[0].play.as_ref().unwrap();
    let seat = &play.game.setup().seats[1];
    assert_eq!((seat.hand, seat.talent.traits.net), (Hand::Left, 9.0));
    assert_eq!(
        play.entrants[1].outfit().features.unwrap().hair,
        Hair::Mohawk
    );

    // The choice outlasts the mod.
    let mut couch = lobby(&sandbox, keys);
    couch.assert_shows("Anyone");
    couch.choose(keys, "Play");
    assert_ne!(couch.game().setup().seats[1].player, "");
}

#[test]
fn the_shortest_and_the_tallest_heights_are_allowed_in_tables_and_profiles() {
    let sandbox = Sandbox::default();
    for height in [Talent::HEIGHTS.start(), Talent::HEIGHTS.end()] {
        sandbox.write(
            "roster.ron",
            format!(r#"(players: {{"wren": (height: {height})}})"#),
        );
        let profile = sandbox.write(
            "settings.ron",
            format!("(players: [(player: (height: {height}))])"),
        );
        let roster = Files::checkout().with_table("roster", &sandbox.path("roster.ron"));
        assert_eq!(
            Tuning::load(&roster)
                .unwrap()
                .roster
                .find("wren")
                .unwrap()
                .1
                .height,
            *height
        );
        assert_eq!(
            Settings::read_file(&profile).unwrap().players[0]
                .player
                .height,
            *height
        );
    }
}

#[test]
fn a_player_script_names_one_of_the_roster_or_someone_else_or_asks_for_a_left_hander() {
    let sandbox = Sandbox::default();
    save_edited(&sandbox, MATCH_SCENE, "named.rgs", |graph| {
        for (seat, name) in [(2, "Bia Solheira"), (3, "The coach"), (4, "")] {
            let node = named(graph, &format!("Player {seat}"));
            let script = graph[node].try_get_script_mut::<Player>().unwrap();
            script.cpu_name.set_value_and_mark_modified(name.into());
            script.left_handed.set_value_and_mark_modified(seat == 4);
        }
    });
    let play = "play --doubles --scene named.rgs --headless --quit-after 1 --record a.match";
    sandbox.run(play).succeeded();
    let seats = saved_seats(&sandbox, "a.match");
    assert_eq!(players(&seats)[1..3], ["solheira", ""]);
    assert_eq!(
        (&seats[2].name[..], seats[2].talent),
        ("The coach", Talent::default())
    );
    assert!(seats[3].hand == Hand::Left && !["", "solheira"].contains(&&*seats[3].player));
}

#[test]
fn the_umpires_caption_says_whose_advantage_it_is() {
    let mut options = MatchOptions::for_people(0);
    (options.format, options.opponents) = (Some("best5".into()), vec!["halvorn".into(); 2]);
    let sandbox = Sandbox::default();
    let mut couch = Couch::launch(&sandbox, LocalMatch::new(options), |launch| {
        launch.speed = 8.0
    });
    couch.wait_until(300.0, |couch| couch.shows("Advantage"));
    couch.assert_shows("Advantage, Bjarke Halvorn");
    couch.assert_fits();
}

#[test]
fn check_names_the_line_of_whatever_is_wrong_with_a_player() {
    let sandbox = Sandbox::default();
    for (field, cause) in [
        (
            "traits: (serve: 10, net: 10, speed: 10, stamina: 10)",
            "over the `roster_budget`",
        ),
        (
            r#"style: "voleyer""#,
            r#"there is no style "voleyer"; did you mean "volleyer"?"#,
        ),
        (
            r#"ritual: "twirls""#,
            r#"there is no ritual "twirls"; did you mean "twirl"?"#,
        ),
        (
            r#"racket: "hamer""#,
            r#"there is no racket "hamer"; did you mean "hammer"?"#,
        ),
        (r#"title: """#, "`title` must be one line"),
        ("height: 185", "from 1.55 to 2.11"),
        ("looks: (features: (hair: mullet))", "mullet"),
    ] {
        let entry = format!("(players: {{\n\"wren\": (\n{field},\n),\n}})");
        sandbox.write("mod/tuning/roster.ron", entry);
        sandbox
            .run("check mod/tuning/roster.ron")
            .failed(1, &["roster.ron:3", cause]);
    }
}

#[test]
fn the_flags_seat_whom_they_name_and_a_saved_match_keeps_them() {
    let (sandbox, tuning) = (Sandbox::default(), Tuning::shipped().unwrap());
    let play = "play --headless --quit-after 1 --record a.match";
    sandbox
        .run(&format!(
            "{play} --doubles --level hard --player Ferreau --opponent brakk --opponent raghav"
        ))
        .succeeded();
    let seats = saved_seats(&sandbox, "a.match");
    assert_eq!(
        [0, 1, 3].map(|seat| players(&seats)[seat]),
        ["ferreau", "brakk", "raghav"]
    );
    let brakk = Seat::cpu("hard", "").as_pro("brakk", &tuning).unwrap();
    let saved = &seats[1];
    assert_eq!(
        (
            &saved.name,
            saved.hand,
            saved.talent,
            &saved.control,
            &saved.ritual
        ),
        (
            &brakk.name,
            brakk.hand,
            brakk.talent,
            &brakk.control,
            &brakk.ritual
        )
    );
    let recording = Recording::open(&sandbox.path("a.match")).unwrap();
    assert_eq!(
        recording.header().players[1].features,
        Some(brakk.looks.unwrap().features)
    );

    sandbox
        .run(&format!(
            "{play} --humans 0 --player quiroa --style volleyer"
        ))
        .succeeded();
    let seats = saved_seats(&sandbox, "a.match");
    assert_eq!(seats[0].player, "quiroa");
    assert!(matches!(&seats[0].control, Control::Cpu { style, .. } if style == "volleyer"));
    assert_eq!(
        tuning.roster.players.get(&seats[1].player).unwrap().style,
        "volleyer"
    );

    for (flags, cause) in [
        ("play --player halvron", "did you mean \"halvorn\"?"),
        ("play --opponent Bjarke", "did you mean \"halvorn\"?"),
        (
            "play --opponent brakk --opponent raghav",
            "--opponent names 2",
        ),
        (
            "join 127.0.0.1:1 --player zzz",
            "choose from okonde, vasquel",
        ),
        ("sim --b-player mizuhra", "did you mean \"mizuhara\"?"),
        ("sim --a-racket hamer", "did you mean \"hammer\"?"),
        ("sim --b-tension 5", "a tension of 5 N is not offered"),
        ("report --out a.html --a-player zzz", "there is no player"),
    ] {
        sandbox.run(flags).failed(2, &[cause]);
    }
}

#[test]
fn sim_and_report_play_whom_the_flags_name_and_otherwise_even_cpus() {
    let sandbox = Sandbox::default();
    let sim = |flags: &str| {
        let hash =
            sandbox.json(&format!("sim --points 6 --record a.match {flags}"))["hash"].clone();
        (hash, saved_seats(&sandbox, "a.match"))
    };
    let (even, seats) = sim("");
    assert!(
        seats
            .iter()
            .all(|seat| seat.player.is_empty() && seat.talent == Talent::default())
    );
    let (named, seats) = sim("--a expert --a-player halvorn --b normal:volleyer --b-player quiroa");
    assert_eq!(players(&seats), ["halvorn", "quiroa"]);
    assert_eq!(seats[1].control, Seat::cpu("normal", "volleyer").control);
    assert_ne!(named, even);
    let (strung, seats) = sim("--a-racket hammer --b-tension 150");
    let tuning = Tuning::shipped().unwrap();
    let [a, b] = [0, 1].map(|seat| seats[seat].racket.as_ref().unwrap().stringing().clone());
    assert_eq!(a, Stringing::named("hammer", &tuning).unwrap());
    assert_eq!(b, Stringing::standard(&tuning).with_tension(150.0));
    assert_ne!(strung, even);

    // The mod changes one player, so only a report that seats her can see it.
    sandbox.write(
        "mod/tuning/roster.ron",
        r#"(players: {"raghav": (hand: left, height: 2.1)})"#,
    );
    let is_moved = |flags: &str| {
        let report = sandbox.json(&format!(
            "report --data mod --out a.html --points 24 {flags}"
        ));
        report["rally_mean"]["before"] != report["rally_mean"]["after"]
    };
    assert!(is_moved("--b-player raghav") && !is_moved("--b-player brakk"));
}

#[test]
fn online_both_screens_have_the_roster_player_and_the_guests_own() {
    let sandbox = Sandbox::default();
    sandbox.write("mod/tuning/formats.ron", BRISK);
    sandbox.write(
        "guest/settings.ron",
        r#"(players: [(name: "Bo", player: (height: 1.6, traits: (serve: 1, speed: 9)))])"#,
    );
    let screen = "--headless --fps 30 --autoplay --data mod";
    let hosting = "host --bind 127.0.0.1:0 --format brisk --player halvorn --record host.match";
    let mut host = Running::start(&sandbox, "host", &format!("{hosting} {screen}"));
    let address = host.says("listening on ");
    let joining = format!("join {address} --config guest --record guest.match {screen}");
    Running::start(&sandbox, "guest", &joining).ends_with(0);
    host.ends_with(0);
    assert_eq!(host.says("court 1: "), "Bjarke Halvorn against Bo");
    let seats = saved_seats(&sandbox, "guest.match");
    assert_eq!(seats, saved_seats(&sandbox, "host.match"));
    assert_eq!(
        (seats[0].talent.height, seats[1].talent.height),
        (2.08, 1.6)
    );
    assert_eq!(seats[1].talent.traits.speed, 9.0);
    let header = Recording::open(&sandbox.path("guest.match"))
        .unwrap()
        .header()
        .clone();
    assert_eq!(header.players[0].features.unwrap().hair, Hair::Bun);
}
