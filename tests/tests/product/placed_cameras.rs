//! The cameras that a designer puts in a scene.

use fyrox::core::algebra::UnitQuaternion;
use fyrox::graph::SceneGraph;
use fyrox::keyboard::KeyCode;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::camera::{Camera, CameraBuilder, PerspectiveProjection, Projection};
use fyrox::scene::graph::Graph;
use glam::Vec3;
use sweetspot_game::modes::{LocalMatch, MatchOptions, Viewer};
use sweetspot_game::scripts::Court;
use sweetspot_sim::Timing;
use sweetspot_sim::record::Recording;
use sweetspot_tests::scenes::{duplicate, named, put};
use sweetspot_tests::venues::save_bare;
use sweetspot_tests::{Couch, Hands, Sandbox};

const SCENE: &str = "mod/scenes/match.rgs";
const FIELD_OF_VIEW: f32 = 0.7;
const ENDS: [[f32; 3]; 2] = [[4.0, 3.0, 16.0], [-4.0, 3.0, -16.0]];

/// It is turned every way, so that a view which is only upright would differ.
fn add_camera(graph: &mut Graph, name: &str, place: [f32; 3], enabled: bool) {
    let camera = CameraBuilder::new(BaseBuilder::new().with_name(name))
        .with_projection(Projection::Perspective(PerspectiveProjection {
            fov: FIELD_OF_VIEW,
            ..Default::default()
        }))
        .enabled(enabled)
        .build(graph);
    let transform = graph[camera].local_transform_mut();
    let turn = UnitQuaternion::from_euler_angles(0.4, 2.5, 0.2);
    transform.set_position(place.into()).set_rotation(turn);
}

fn with_replay_cameras() -> Sandbox {
    let sandbox = Sandbox::default();
    save_bare(&sandbox, SCENE, |graph| {
        add_camera(graph, "Replay 1", ENDS[0], true);
        add_camera(graph, "Replay 2", ENDS[1], true);
    });
    sandbox
}

#[track_caller]
fn assert_follows_ball_from(couch: &mut Couch, places: &[[f32; 3]]) {
    let runtime = couch.runtime();
    let lens = runtime.views.all()[0].lens;
    assert!(places.contains(&lens.eye.to_array()), "{lens:?}");
    assert!(lens.target.distance(runtime.courts[0].drawn_ball.centre) < 1e-3);
    assert_eq!(lens.field_of_view, FIELD_OF_VIEW);
}

#[test]
fn an_enabled_camera_is_exactly_the_television_view_of_its_own_court() {
    let sandbox = Sandbox::default();
    save_bare(&sandbox, SCENE, |graph| {
        let (first, _) = graph
            .find_from_root(&mut |node| node.has_script::<Court>())
            .unwrap();
        graph[first].set_name("Court");
        for (name, x) in [("Second", 100.0), ("Third", 200.0)] {
            let court = duplicate(graph, first);
            graph[court].set_name(name);
            put(graph, court, [x, 0.0, 0.0], 0.0);
        }
        add_camera(graph, "Off", [1.0, 5.0, 20.0], false);
        add_camera(graph, "Replay", [2.0, 5.0, 20.0], true);
        add_camera(graph, "Near the second", [90.0, 8.0, 20.0], true);
        add_camera(graph, "Below the third", [-190.0, 8.0, 20.0], true);
        graph.link_nodes(named(graph, "Below the third"), named(graph, "Third"));
    });
    for (court, camera) in [
        ("Court", None),
        ("Second", Some("Near the second")),
        ("Third", Some("Below the third")),
    ] {
        let mode = LocalMatch::new(MatchOptions::for_people(0));
        let couch = Couch::modded(&sandbox, mode, |launch| launch.court = Some(court.into()));
        let graph = &couch.app.scene().unwrap().graph;
        let cameras = graph.linear_iter().filter_map(|node| node.cast::<Camera>());
        let [view] = Vec::from_iter(cameras.filter(|camera| camera.is_enabled()))[..] else {
            panic!("one camera draws");
        };
        let Some(camera) = camera.map(|name| &graph[named(graph, name)]) else {
            let eye = Vec3::from_array(view.global_position().into());
            assert!(
                eye.x.abs() < 0.5 && eye.z > 12.0,
                "the game's own is not at {eye}"
            );
            continue;
        };
        assert!((view.global_transform() - camera.global_transform()).amax() < 1e-4);
        assert!(
            matches!(view.projection(), Projection::Perspective(lens) if lens.fov == FIELD_OF_VIEW)
        );
    }
}

#[test]
fn instant_replays_are_seen_from_the_replay_cameras_by_turns() {
    let sandbox = with_replay_cameras();
    sandbox.write("mod/tuning/replay.ron", "(close_call: (within_mm: 0))");
    sandbox.write("mod/tuning/formats.ron", "(pauses: (serve_clock: 8))");
    let mut options = MatchOptions::for_people(1);
    (options.level, options.timing) = (Some("expert".into()), Some(Timing::Automatic));
    let mut couch = Couch::modded(&sandbox, LocalMatch::new(options), |launch| {
        launch.speed = 20.0
    });
    couch.runtime().settings.lobby.all_replays = true;
    let is_at_an_end = |couch: &mut Couch| {
        let lens = couch.runtime().views.all()[0].lens;
        let is_there = |end: &[f32; 3]| lens.eye.abs_diff_eq((*end).into(), 1e-3);
        assert!(!ENDS.iter().any(is_there) || lens.field_of_view >= FIELD_OF_VIEW);
        ENDS.iter().any(is_there)
    };
    for from_there in [true, false] {
        couch.wait_until(60.0, |couch| {
            couch.shows("REPLAY") && is_at_an_end(couch) == from_there
        });
    }
}

#[test]
fn the_viewer_offers_each_replay_camera_by_its_name() {
    let sandbox = with_replay_cameras();
    sandbox.json("sim --points 2 --record two.match");
    let viewer = Viewer::new(Recording::open(&sandbox.path("two.match")).unwrap());
    let mut couch = Couch::modded(&sandbox, viewer, |_| {});
    couch.key(KeyCode::ArrowUp);
    for view in ["Television", "First side", "Second side", "Ball"] {
        couch.choose(Hands::Mouse, &format!("View: {view}"));
    }
    for (name, place) in ["Replay 1", "Replay 2"].into_iter().zip(ENDS) {
        couch.wait(0.5);
        assert_follows_ball_from(&mut couch, &[place]);
        couch.choose(Hands::Mouse, &format!("View: {name}"));
    }
    couch.assert_shows("View: Television");
}
