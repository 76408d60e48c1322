//! Players on their way into and out of the sport center's courts.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::keyboard::KeyCode;
use fyrox::scene::node::Node;
use glam::Vec3;
use sweetspot_game::modes::{CENTER_SCENE, Center, CenterOptions};
use sweetspot_sim::Phase;
use sweetspot_sim::center::BODY_RADIUS;
use sweetspot_sim::court::{HALF_LENGTH, half_width, net_support};
use sweetspot_tests::scenes::{named, position, put, save_edited};
use sweetspot_tests::{Couch, Hands, Sandbox};

/// It has doubles. In its own space, its gate is at +z.
const COURT: usize = 3;
const FENCE: f32 = 18.4;
const HALF_DOORWAY: f32 = 1.45;
const ONLOOKER: Vec3 = Vec3::new(0.0, 0.0, 19.4);

/// Someone stands in the gateway and looks in. The court has been moved and turned.
fn at_the_gate(sandbox: &Sandbox, format: &str, people: usize) -> Couch {
    let one_point =
        r#"(formats: {"one": (games: 1, tiebreak_at: 0, tiebreak_points: 1, tiebreak_margin: 1)})"#;
    sandbox.write("mod/tuning/formats.ron", one_point);
    sandbox.write("mod/tuning/center.ron", "(gates: (cpu_wait: 600))");
    save_edited(sandbox, CENTER_SCENE, "turned.rgs", |graph| {
        put(graph, named(graph, "Court 4"), [105.0, 0.0, 0.0], -90.0);
        let place = [105.0 - ONLOOKER.z, 0.0, 0.0];
        put(graph, named(graph, "Walker 1"), place, 90.0);
    });
    let mut visit = CenterOptions::for_people(people);
    (visit.crowd, visit.format) = (0, Some(format.into()));
    Couch::modded(sandbox, Center::new(visit), |launch| {
        launch.scene = Some(sandbox.path("turned.rgs"));
        launch.ceremonies = None;
    })
}

fn under_the_court(couch: &mut Couch, name: &str) -> Vec<Handle<Node>> {
    let court = couch.runtime().courts[COURT].node;
    let nodes = couch.app.scene().unwrap().graph.traverse_iter(court);
    let found = nodes.filter(|(_, node)| node.name() == name);
    found.map(|(handle, _)| handle).collect()
}

/// The court's own athletes. Its umpire has no racket.
fn on_the_court(couch: &mut Couch) -> Vec<Handle<Node>> {
    let rackets = under_the_court(couch, "Racket").into_iter();
    let graph = &couch.app.scene().unwrap().graph;
    rackets.map(|racket| graph[racket].parent()).collect()
}

/// In court space, if it is there and drawn.
fn place_of(couch: &mut Couch, node: Handle<Node>) -> Option<Vec3> {
    let to_court = couch.runtime().courts[COURT].placement.inverse();
    let node = couch.app.scene().unwrap().graph.try_get_node(node).ok()?;
    node.visibility()
        .then(|| to_court.transform_point3(position(node)))
}

fn watch_all_four_leave(couch: &mut Couch) {
    let players = on_the_court(couch);
    let door = under_the_court(couch, "Sliding door")[0];
    let shut = place_of(couch, door).unwrap();
    let places = |couch: &mut Couch| -> Vec<_> {
        players.iter().map(|node| place_of(couch, *node)).collect()
    };
    let mut before = places(couch);
    couch.wait_until(90.0, |couch| {
        let is_free = couch.runtime().courts[COURT].play.is_none();
        if !is_free {
            before = places(couch);
        }
        is_free
    });
    let far_side: Vec<_> = before.iter().map(|at| at.unwrap().z < 0.0).collect();
    let mut out = [false; 4];
    couch.wait_until(30.0, |couch| {
        let now = places(couch);
        for seat in (0..4).filter(|seat| !out[*seat]).collect::<Vec<_>>() {
            let (from, to) = (before[seat].unwrap(), now[seat].expect("one has vanished"));
            assert!(from.distance(to) < 0.3, "a jump from {from} to {to}");
            assert!(to.distance(ONLOOKER) > 1.9 * BODY_RADIUS, "{to}");
            let in_net = to.z.abs() < BODY_RADIUS && to.x.abs() < net_support(true) + BODY_RADIUS;
            let in_play = (0.0..HALF_LENGTH).contains(&to.z) && to.x.abs() < half_width(true);
            assert!(!(in_net || far_side[seat] && in_play), "{to}");
            if (to.z - FENCE).abs() < BODY_RADIUS {
                assert!(to.x.abs() < HALF_DOORWAY - BODY_RADIUS, "{to}");
                assert!(place_of(couch, door).unwrap().distance(shut) > 2.0 * HALF_DOORWAY);
            }
            out[seat] = to.z > ONLOOKER.z;
        }
        before = now;
        out == [true; 4]
    });
    couch.wait_until(90.0, |couch| on_the_court(couch).is_empty());
    assert_eq!(place_of(couch, door), Some(shut));
}

#[test]
fn cpu_players_who_finish_a_match_leave_by_the_gate() {
    let sandbox = Sandbox::default();
    watch_all_four_leave(&mut at_the_gate(&sandbox, "one", 1));
}

#[test]
fn cpu_players_who_give_up_a_court_leave_by_the_gate() {
    let sandbox = Sandbox::default();
    // Someone alone would get a match at once. The first key takes the keyboard.
    let mut couch = at_the_gate(&sandbox, "set", 2);
    couch.key(KeyCode::KeyK);
    couch.key(KeyCode::Space);
    watch_all_four_leave(&mut couch);
    couch.assert_shows("Court 4: waiting for an opponent");
    couch.assert_fits();
}

/// Everyone with a racket who is drawn on the court or near it, in court space.
fn athletes(couch: &mut Couch) -> Vec<Vec3> {
    let graph = &couch.app.scene().unwrap().graph;
    let rackets = graph.linear_iter().filter(|node| node.name() == "Racket");
    let nodes = Vec::from_iter(rackets.map(|racket| racket.parent()));
    let places = nodes.into_iter().filter_map(|node| place_of(couch, node));
    places.filter(|place| place.length() < 30.0).collect()
}

/// Plays on until `is_done`, while nobody jumps, meets another, or goes through the fence or the door.
/// Gives the seconds that it took.
fn watch(couch: &mut Couch, mut is_done: impl FnMut(&mut Couch) -> bool) -> f64 {
    let door = under_the_court(couch, "Sliding door")[0];
    let (start, mut before) = (couch.now, athletes(couch));
    couch.wait_until(30.0, |couch| {
        let now = athletes(couch);
        for from in before.iter().filter(|place| place.z < FENCE + 1.0) {
            let steps = now.iter().filter(|to| to.distance(*from) < 0.3);
            assert_eq!(steps.count(), 1, "from {from} to {now:?}");
        }
        for at in now.iter().filter(|at| (at.z - FENCE).abs() < BODY_RADIUS) {
            let edge = place_of(couch, door).unwrap().x.abs() - HALF_DOORWAY;
            assert!(at.x.abs() < edge.min(HALF_DOORWAY) - BODY_RADIUS, "{at}");
        }
        before = now;
        is_done(couch)
    });
    couch.now - start
}

fn tick(couch: &mut Couch) -> Option<u64> {
    Some(couch.runtime().courts[COURT].play.as_ref()?.game.tick())
}

/// Someone alone has asked for the court, and its CPU players have given it up.
fn called_to_play(sandbox: &Sandbox) -> Couch {
    let mut couch = at_the_gate(sandbox, "one", 1);
    couch.wait_until(90.0, |couch| athletes(couch).len() == 1);
    couch.key(KeyCode::Space);
    couch.wait_until(1.0, |couch| tick(couch).is_some());
    couch
}

#[test]
fn a_person_and_their_opponents_jog_in_by_the_gate_and_out_again() {
    let sandbox = Sandbox::default();
    let mut couch = called_to_play(&sandbox);
    couch.frames(1);
    let waiting = athletes(&mut couch);
    assert!(waiting.len() > 1 && waiting.iter().all(|at| at.z > FENCE));
    assert!(waiting.iter().any(|at| at.distance(ONLOOKER) < 0.6));
    couch.assert_shows("Skip");
    let seconds = watch(&mut couch, |couch| tick(couch) > Some(0));
    assert!((5.0..12.0).contains(&seconds), "{seconds}");

    couch.key(KeyCode::KeyM);
    couch.wait(0.5);
    couch.choose(Hands::Keyboard, "Leave");
    watch(&mut couch, |couch| couch.shows("Skip"));
    let seconds = watch(&mut couch, |couch| couch.shows("Court 4: free"));
    assert!((1.5..6.0).contains(&seconds), "{seconds}");
}

#[test]
fn one_press_skips_the_way_in_or_out_and_does_nothing_else() {
    let sandbox = Sandbox::default();
    let mut couch = called_to_play(&sandbox);
    couch.key(KeyCode::Space);
    couch.wait(0.3);
    let game = &couch.runtime().courts[COURT].play.as_ref().unwrap().game;
    assert!(game.tick() > 0 && game.phase() == Phase::WaitingToServe);

    couch.key(KeyCode::KeyM);
    couch.wait(0.5);
    couch.choose(Hands::Keyboard, "Leave");
    couch.wait(0.2);
    couch.assert_shows("Skip");
    couch.key(KeyCode::Space);
    couch.wait(0.3);
    couch.assert_shows("Court 4: free");
}
