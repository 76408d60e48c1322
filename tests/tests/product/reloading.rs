//! Scenes that are saved while the game runs.

use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::pivot::PivotBuilder;
use sweetspot_game::modes::{Center, CenterOptions, Exercise, LocalMatch, MatchOptions, Practice};
use sweetspot_game::scripts::Court;
use sweetspot_sim::Match;
use sweetspot_tests::scenes::{add_wall, duplicate, put, save_edited};
use sweetspot_tests::venues::{court, describe, save_bare};
use sweetspot_tests::{Couch, Sandbox};

const SCENE: &str = "mod/scenes/match.rgs";

fn mark(graph: &mut Graph, name: &str) {
    PivotBuilder::new(BaseBuilder::new().with_name(name)).build(graph);
}

fn has(couch: &Couch, name: &str) -> bool {
    let graph = &couch.app.scene().unwrap().graph;
    graph.find_by_name_from_root(name).is_some()
}

fn watch_cpus(sandbox: &Sandbox) -> Couch {
    let mut couch = Couch::modded(
        sandbox,
        LocalMatch::new(MatchOptions::for_people(0)),
        |_| {},
    );
    couch.wait_until(20.0, |couch| !couch.game().hits().is_empty());
    couch
}

#[test]
fn a_saved_scene_or_prefab_comes_in_and_the_match_goes_on_as_it_would_have() {
    let sandbox = Sandbox::default();
    save_bare(&sandbox, SCENE, |_| {});
    let mut couch = watch_cpus(&sandbox);
    let before = couch.game().tick();
    save_bare(&sandbox, SCENE, |graph| mark(graph, "In the scene"));
    couch.wait_until(2.0, |couch| has(couch, "In the scene"));
    couch.assert_shows("The saved scene is in force");
    save_edited(
        &sandbox,
        "scenes/court.rgs",
        "mod/scenes/court.rgs",
        |graph| mark(graph, "In the prefab"),
    );
    couch.wait_until(2.0, |couch| has(couch, "In the prefab"));
    couch.wait(1.0);

    let (tuning, played) = (couch.runtime().tuning.clone(), couch.game().clone());
    let mut plain = Match::new(played.setup().clone(), &tuning).unwrap();
    (0..played.tick()).for_each(|_| drop(plain.step(&[], &tuning)));
    assert!(played.tick() > before && played.hash() == plain.hash());

    save_bare(&sandbox, SCENE, |graph| {
        *court(graph).surface = "clay".into();
        describe(graph, |venue| *venue.altitude = 900.0);
        add_wall(graph, [7.0, 1.0, 5.0], [1.0; 3]);
    });
    couch.wait_until(2.0, |couch| couch.game().setup().surface == "clay");
    let game = couch.game();
    assert!(game.tick() > played.tick() && game.setup().altitude == 900.0);
    assert_eq!(
        game.setup().obstacles.len(),
        played.setup().obstacles.len() + 1
    );
}

#[test]
fn a_broken_save_keeps_the_last_good_scene_and_says_why_until_it_is_mended() {
    let sandbox = Sandbox::default();
    save_bare(&sandbox, SCENE, |graph| mark(graph, "First"));
    let mut couch = watch_cpus(&sandbox);
    let says = |couch: &mut Couch, words: &str| {
        let mut messages = couch.runtime().messages();
        messages.any(|message| message.contains("last good scene") && message.contains(words))
    };
    let before = couch.game().tick();
    sandbox.write("mod/scenes/court.rgs", "FTAX:0;\n__ROOT__[]\n{");
    couch.wait_until(2.0, |couch| says(couch, "court.rgs"));
    std::fs::remove_file(sandbox.path("mod/scenes/court.rgs")).unwrap();
    save_bare(&sandbox, SCENE, |graph| {
        *court(graph).surface = "ice".into()
    });
    couch.wait_until(2.0, |couch| says(couch, "no surface \"ice\""));
    couch.wait(7.0);
    assert!(says(&mut couch, "match.rgs") && has(&couch, "First"));

    save_bare(&sandbox, SCENE, |graph| mark(graph, "Second"));
    couch.wait_until(2.0, |couch| has(couch, "Second"));
    assert!(!says(&mut couch, "") && couch.game().tick() > before + 7 * 120);
}

#[test]
fn a_match_follows_its_court_by_name_and_starts_again_if_that_is_gone() {
    let sandbox = Sandbox::default();
    let save = |names: &[&str]| {
        save_bare(&sandbox, SCENE, |graph| {
            let (first, _) = graph
                .find_from_root(&mut |node| node.has_script::<Court>())
                .unwrap();
            for (number, name) in names.iter().enumerate() {
                let court = if number == 0 {
                    first
                } else {
                    duplicate(graph, first)
                };
                graph[court].set_name(name);
                put(graph, court, [100.0 * number as f32, 0.0, 0.0], 0.0);
            }
        })
    };
    let ours = |couch: &mut Couch| {
        let courts = couch.runtime().courts.iter().enumerate();
        let mut games =
            courts.filter_map(|(number, court)| Some((number, &court.play.as_ref()?.game)));
        let (court, game) = games
            .find(|(_, game)| game.setup().seats[0].is_person())
            .unwrap();
        (court, game.setup().seed)
    };
    save(&["Ours"]);
    let mut couch = Couch::modded(
        &sandbox,
        LocalMatch::new(MatchOptions::for_people(1)),
        |_| {},
    );
    save(&["New", "Ours"]);
    couch.wait_until(2.0, |couch| couch.runtime().courts.len() == 2);
    assert_eq!(ours(&mut couch), (1, 1));
    assert!(couch.runtime().courts[0].play.is_some());
    assert!((couch.runtime().views.all()[0].lens.eye.x - 100.0).abs() < 5.0);

    save(&["New"]);
    couch.wait_until(2.0, |couch| couch.runtime().courts.len() == 1);
    assert_eq!(ours(&mut couch), (0, 3));
}

#[test]
fn practice_and_the_sport_center_go_on_too() {
    let sandbox = Sandbox::default();
    save_bare(&sandbox, SCENE, |_| {});
    let mut visit = CenterOptions::for_people(1);
    visit.crowd = 2;
    let drill = Practice::new(Some(Exercise::Drill("forehands".into())), None);
    for (mut couch, scene) in [
        (Couch::modded(&sandbox, drill, |_| {}), "scenes/match.rgs"),
        (
            Couch::modded(&sandbox, Center::new(visit), |_| {}),
            "scenes/center.rgs",
        ),
    ] {
        let longest = |couch: &mut Couch| {
            let plays = couch.runtime().courts.iter().flat_map(|court| &court.play);
            plays.map(|play| play.game.tick()).max().unwrap()
        };
        couch.wait_until(20.0, |couch| longest(couch) > 60);
        let before = longest(&mut couch);
        save_edited(&sandbox, scene, &format!("mod/{scene}"), |graph| {
            mark(graph, "Saved")
        });
        couch.wait_until(2.0, |couch| has(couch, "Saved"));
        couch.frames(3);
        assert!(longest(&mut couch) > before, "in {scene}");
    }
}
