//! The sport center.

use fyrox::graph::SceneGraph;
use fyrox::keyboard::KeyCode;
use fyrox::scene::mesh::Mesh;
use glam::Vec3;
use serde_json::{Value, json};
use sweetspot_game::court::Subject;
use sweetspot_game::input::{Control, Nav, PadPart};
use sweetspot_game::modes::{CENTER_SCENE, Center, CenterOptions, Lobby};
use sweetspot_sim::Phase;
use sweetspot_tests::scenes::{add_wall, duplicate, named, put, save_edited};
use sweetspot_tests::{Couch, Desktop, Hands, Sandbox};

/// The court that people face as they arrive.
const AHEAD: usize = 2;

fn visit(people: usize, cpus_take_courts: bool) -> Center {
    let mut visit = CenterOptions::for_people(people);
    (visit.crowd, visit.cpus_take_courts) = (0, cpus_take_courts);
    Center::new(visit)
}

fn hold(couch: &mut Couch, key: KeyCode, seconds: f64) {
    couch.set(Hands::Keyboard, Control::Key(key), true);
    couch.wait(seconds);
    couch.set(Hands::Keyboard, Control::Key(key), false);
}

/// Which person is in each seat of a court.
fn people_on(couch: &mut Couch, court: usize) -> Vec<Option<usize>> {
    let entrants = couch.runtime().courts[court].play.iter();
    let entrants = entrants.flat_map(|play| &play.entrants);
    entrants.map(|entrant| entrant.person).collect()
}

fn eye(couch: &mut Couch) -> Vec3 {
    couch.runtime().views.all()[0].lens.eye
}

#[test]
fn real_keys_walk_to_a_gate_play_the_cpu_and_forfeit() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    let arguments = "center --empty --quality low --size 480x270 --fps 20 --log log.jsonl";
    let mut window = desktop.open(&sandbox, arguments);
    let logged = |kind| sandbox.events("log.jsonl", kind);
    // The fence stops them at the gate, however long the key is down.
    window.send("keydown w");
    for _ in 0..120 {
        if logged("toss").is_empty() {
            window.send("keydown l sleep 0.3 keyup l sleep 0.5");
        }
    }
    assert_eq!(logged("toss")[0]["human"], true);
    window.send("keyup w key m sleep 1.5 key s sleep 0.3 key Return");
    window.wait_until("the forfeit", || !logged("match").is_empty());
    let ended = &logged("match")[0];
    assert_eq!(
        [&ended["court"], &ended["winner"]],
        [&json!(AHEAD), &json!(1)]
    );
}

#[test]
fn a_real_mouse_turns_the_walker_even_past_the_edge_of_the_window() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    let arguments = "center --empty --quality low --size 480x270 --fps 20 --log log.jsonl";
    let mut window = desktop.open(&sandbox, arguments);
    // The pointer is held once a frame has been played with the focus.
    window.wait_until("the pointer is held", || {
        desktop.xdotool("mousemove 2000 2000");
        let at = desktop.xdotool("getmouselocation");
        let x = at.split([':', ' ']).nth(1).unwrap();
        x.parse::<u32>().unwrap() < 480
    });
    // Half a turn, to the court across the promenade.
    for _ in 0..6 {
        window.send("mousemove_relative 200 0 sleep 0.1");
    }
    window.send("sleep 0.5 keydown w");
    window.wait_until("a match", || {
        desktop.xdotool("keydown l sleep 0.3 keyup l sleep 0.5");
        !sandbox.events("log.jsonl", "toss").is_empty()
    });
    assert_eq!(sandbox.events("log.jsonl", "toss")[0]["court"], AHEAD + 5);
}

#[test]
fn the_main_menu_leads_to_the_center_and_the_board_shows_a_forfeit() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "config/settings.ron",
        "(lobby: (mode: \"center\", crowd: 20))",
    );
    let mut couch = Couch::start(&sandbox, Lobby::default());
    couch.navigate(Hands::Keyboard, Nav::Accept);
    couch.assert_shows("20 people");
    couch.choose(Hands::Keyboard, "Play");
    couch.assert_shows("Walk to a court's gate");
    couch.key(KeyCode::KeyL);
    couch.wait(0.2);
    assert_eq!(people_on(&mut couch, AHEAD), []);

    hold(&mut couch, KeyCode::KeyW, 3.0);
    couch.assert_shows("Court 3: free");
    couch.assert_fits();
    hold(&mut couch, KeyCode::KeyL, 0.5);
    couch.wait(0.3);
    assert_eq!(people_on(&mut couch, AHEAD), [Some(0), None]);
    let game = &couch.runtime().courts[AHEAD].play.as_ref().unwrap().game;
    assert_eq!(game.phase(), Phase::WaitingToServe);

    couch.key(KeyCode::KeyM);
    couch.wait(0.5);
    couch.choose(Hands::Keyboard, "Leave");
    for _ in 0..2 {
        couch.key(KeyCode::KeyM);
        couch.wait(0.2);
        let roster = couch.runtime().tuning.roster.clone();
        let mut outcomes = (roster.players.iter())
            .map(|(_, pro)| format!("{} beat Player 1 by forfeit", pro.title));
        let wrapped = couch.texts().join(" ");
        assert!(
            outcomes.any(|outcome| wrapped.contains(&outcome)),
            "{wrapped}"
        );
    }
    couch.key(KeyCode::F1);
    couch.wait(0.1);
    couch.assert_shows("Last hits");
    couch.key(KeyCode::F1);
    couch.key(KeyCode::Escape);
    couch.choose(Hands::Keyboard, "Leave");
    couch.assert_on_front_page();
}

#[test]
fn two_at_a_gate_get_singles_after_the_countdown_and_four_get_doubles() {
    for people in [2, 4] {
        let sandbox = Sandbox::default();
        sandbox.write(
            "config/settings.ron",
            "(lobby: (mode: \"center\", crowd: 0))",
        );
        let mut couch = Couch::start(&sandbox, Lobby::default());
        let (pads, south) = ((0..people).map(Hands::Pad), Control::Pad(PadPart::South));
        couch.gather(&[1; 4][..people], "Sport center");
        couch.choose(Hands::Pad(0), "Play");
        for pad in pads.clone() {
            couch.set(pad, Control::Pad(PadPart::LeftStickUp), true);
        }
        couch.wait(2.5);
        for pad in pads.clone().take(2) {
            couch.tap(pad, south);
        }
        couch.wait(3.2);
        couch.assert_shows("Court 3: singles in 1");
        couch.assert_fits();
        assert_eq!(people_on(&mut couch, AHEAD), []);
        pads.skip(2).for_each(|pad| couch.tap(pad, south));
        couch.wait(1.0);
        let everyone: Vec<_> = (0..people).map(Some).collect();
        assert_eq!(people_on(&mut couch, AHEAD), everyone);
        let views = couch.runtime().views.all();
        assert_eq!(views[1].people, Vec::from_iter((1..people).step_by(2)));
        let (court, seat) = (AHEAD, 1);
        assert_eq!(views[1].subject, Subject::Player { court, seat });
    }
}

#[test]
fn the_scoreboard_of_a_match_is_painted_again_in_another_language() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, visit(1, true));
    let mut painted = |language: &str| {
        couch.runtime().launch.language = Some(language.into());
        // One is painted in a frame, and no point ends this soon.
        couch.frames(15);
        let in_use = couch.runtime().courts.iter().filter(|it| it.play.is_some());
        let courts = Vec::from_iter(in_use.map(|court| court.node));
        let graph = &couch.app.scene().unwrap().graph;
        let parts = courts.iter().flat_map(|court| graph.traverse_iter(*court));
        let screens = parts.filter(|(_, part)| part.name() == "Screen");
        Vec::from_iter(screens.filter_map(|(_, screen)| {
            let material = screen.cast::<Mesh>()?.surfaces()[0].material().data_ref();
            Some(
                material
                    .texture("diffuseTexture")?
                    .data_ref()
                    .data()
                    .to_vec(),
            )
        }))
    };
    let [english, german, again] = ["en", "de", "en"].map(&mut painted);
    assert!(english != german && english == again);
}

#[test]
fn a_cpu_match_yields_its_court_at_the_end_of_the_point() {
    let sandbox = Sandbox::default();
    save_edited(&sandbox, CENTER_SCENE, "near.rgs", |graph| {
        put(graph, named(graph, "Walker 1"), [26.0, 0.0, -6.0], 180.0);
    });
    let mut couch = Couch::launch(&sandbox, visit(1, true), |launch| {
        launch.scene = Some(sandbox.path("near.rgs"));
    });
    assert_eq!(people_on(&mut couch, AHEAD), []);
    let state = |couch: &mut Couch| {
        let game = &couch.runtime().courts[3].play.as_ref().unwrap().game;
        (game.phase(), game.history().len())
    };
    couch.wait_until(20.0, |couch| state(couch).0 == Phase::Rally);
    couch.key(KeyCode::KeyL);
    couch.wait_until(120.0, |couch| {
        assert_eq!(people_on(couch, 3), [None; 4]);
        state(couch).1 == 1
    });
    couch.wait(1.2);
    assert_eq!(people_on(&mut couch, 3), [Some(0), None]);
}

#[test]
fn a_fence_stops_the_walker_and_pulls_the_camera_in() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, visit(1, false));
    let start = eye(&mut couch);
    hold(&mut couch, KeyCode::KeyW, 1.0);
    let gone = start.z - eye(&mut couch).z;
    assert!((3.6..4.2).contains(&gone), "{gone}");
    hold(&mut couch, KeyCode::KeyW, 3.0);
    let at_the_fence = eye(&mut couch).z - 6.2;
    assert!((-7.75..-7.6).contains(&at_the_fence), "{at_the_fence}");
    // Backing up to the fence across the promenade, which is 8 m from its middle.
    hold(&mut couch, KeyCode::KeyS, 6.0);
    assert!(
        (7.0..8.0).contains(&eye(&mut couch).z),
        "{}",
        eye(&mut couch)
    );
}

fn assert_all_is_well(report: &Value, courts: usize) {
    let (all, audit) = (report["courts"].as_array().unwrap(), &report["audit"]);
    assert_eq!(all.len(), courts);
    for court in all {
        assert!(court["finished"].as_u64() > Some(0), "{court}");
        assert!(court["most_spectators"].as_u64() > Some(0), "{court}");
    }
    assert!(
        audit["longest_stuck_seconds"].as_f64().unwrap() < 10.0,
        "{audit}"
    );
    for fault in ["inside_fences", "shared_seats", "overlaps"] {
        assert_eq!(audit[fault], 0, "{audit}");
    }
    // A free court has no athletes, so the count dips between matches.
    let nodes = audit["scene_nodes"].as_array().unwrap();
    let nodes: Vec<_> = nodes.iter().map(|count| count.as_u64().unwrap()).collect();
    assert!(
        nodes.len() > 2 && nodes.iter().all(|count| *count < nodes[0] + 40),
        "{audit}"
    );
}

#[test]
fn a_moved_court_and_an_eleventh_are_played_on_and_watched() {
    let sandbox = Sandbox::default();
    save_edited(&sandbox, CENTER_SCENE, "eleven.rgs", |graph| {
        let court = named(graph, "Court 5");
        let copy = duplicate(graph, court);
        graph[copy].set_name("Court 11");
        put(graph, court, [88.0, 0.0, -30.0], -25.0);
        put(graph, copy, [92.0, 0.0, 14.0], -90.0);
    });
    sandbox.run("check eleven.rgs").succeeded();
    let one_game = "(formats: {\"quick\": (games: 1, tiebreak_at: 0, tiebreak_points: 3)})";
    sandbox.write("mod/tuning/formats.ron", one_game);
    let report = sandbox.json(
        "center --scene eleven.rgs --data mod --humans 0 --crowd 100 --format quick --headless \
         --fps 5 --speed 4 --quit-after 300",
    );
    assert_all_is_well(&report, 11);
}

#[test]
fn overlapping_courts_and_a_walled_in_gate_are_named() {
    let sandbox = Sandbox::default();
    save_edited(&sandbox, CENTER_SCENE, "faulty.rgs", |graph| {
        put(graph, named(graph, "Court 1"), [-40.0, 0.0, -26.5], 0.0);
        add_wall(graph, [26.0, 0.0, -5.0], [6.0, 4.0, 0.2]);
        for x in [23.0, 29.0] {
            add_wall(graph, [x, 0.0, -7.0], [0.2, 4.0, 4.0]);
        }
    });
    let words = [
        "faulty.rgs:1: court \"Court 1\" overlaps court \"Court 2\"",
        "faulty.rgs:1: court \"Court 4\" has an unreachable gate",
        "walled in",
    ];
    sandbox.run("check faulty.rgs").failed(1, &words);
}

#[test]
fn the_editor_s_play_button_opens_a_scene_with_gates_as_the_center() {
    let sandbox = Sandbox::default();
    let report =
        sandbox.json("--override-scene scenes/center.rgs --headless --autoplay --quit-after 8");
    let mut courts = report["courts"].as_array().unwrap().iter();
    assert!(courts.any(|court| court["used_by"] == "people"), "{report}");
    let no_gates = sandbox.run("center --scene scenes/match.rgs --headless");
    no_gates.failed(1, &["Gate script"]);
}

#[test]
fn the_benchmark_has_its_hundred_people_and_a_crowd_has_a_limit() {
    let sandbox = Sandbox::default();
    let report = sandbox.json("bench center --doubles --headless --seconds 1");
    assert_eq!([&report["people"], &report["matches"]], [100, 10]);
    let figure = |field: &str| report[field].as_f64().unwrap();
    assert!(0.0 < figure("game_ms_p50") && figure("game_ms_p50") <= figure("game_ms_p99"));
    #[cfg(target_os = "linux")]
    assert!(figure("peak_rss_mb") > 10.0);
    for command in ["center", "bench center"] {
        let refused = sandbox.run(&format!("{command} --headless --crowd 2001"));
        refused.failed(2, &["2000"]);
    }
}

#[test]
fn alone_at_a_gate_the_first_button_gets_a_game() {
    for (people, presses) in [(1, 1), (2, 2)] {
        let sandbox = Sandbox::default();
        let mut couch = Couch::start(&sandbox, visit(people, false));
        hold(&mut couch, KeyCode::KeyW, 3.0);
        for _ in 0..presses {
            assert_eq!(people_on(&mut couch, AHEAD), []);
            couch.key(KeyCode::Space);
            couch.wait(0.3);
        }
        assert_eq!(people_on(&mut couch, AHEAD), [Some(0), None]);
    }
}

#[test]
fn a_player_of_the_roster_strolls_by_and_is_challenged() {
    let (sandbox, mut visit) = (Sandbox::default(), CenterOptions::for_people(1));
    (visit.crowd, visit.pros, visit.cpus_take_courts) = (1, 12, false);
    let mut couch = Couch::start(&sandbox, Center::new(visit));
    couch.wait_until(120.0, |couch| couch.shows("Challenge"));
    couch.wait(3.0);
    let offer = couch
        .texts()
        .into_iter()
        .find_map(|text| text.split_once(": "));
    let name = offer.expect("they wait for an answer").0.to_owned();
    couch.assert_fits();
    couch.key(KeyCode::Space);
    couch.wait(0.3);
    let mut plays = couch.runtime().courts.iter().flat_map(|court| &court.play);
    let seats = &plays.next().unwrap().game.setup().seats;
    assert!(seats[0].is_person() && seats[1].name == name, "{name}");

    // Their name hangs over them only as they stroll, which they must not while they walk off the court.
    couch.key(KeyCode::KeyM);
    couch.wait(0.5);
    couch.choose(Hands::Keyboard, "Leave");
    for _ in 0..30 {
        couch.wait(0.1);
        assert!(!couch.texts().contains(&&*name), "{name} is there twice");
    }
    couch.wait_until(600.0, |couch| couch.texts().contains(&&*name));
}
