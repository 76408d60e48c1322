//! Where people, loose balls and cameras go between points, as they are drawn.

use std::collections::BTreeMap;

use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use glam::{Vec2, Vec3, Vec3Swizzles};
use sweetspot_game::base::Replays;
use sweetspot_game::modes::{LocalMatch, MatchOptions};
use sweetspot_game::scene::MATCH_SCENE;
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH, net_support};
use sweetspot_sim::{Match, Phase};
use sweetspot_tests::scenes::{add_wall, named, position, put, save_edited};
use sweetspot_tests::{Couch, Sandbox};

const WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
/// From a player's middle to anything solid, and to anyone else's.
const BODY: f32 = 0.24;
const APART: f32 = 0.55;

fn options(format: &str, doubles: bool) -> LocalMatch {
    let mut options = MatchOptions::for_people(1);
    (options.format, options.level) = (Some(format.into()), Some("hard".into()));
    options.doubles = doubles;
    LocalMatch::new(options)
}

/// Where each node of this name that can be seen is.
fn places(couch: &Couch, name: &str) -> Vec<Vec3> {
    let nodes = couch.app.scene().unwrap().graph.linear_iter();
    let shown = nodes.filter(|node| node.name() == name && node.global_visibility());
    shown.map(position).collect()
}

fn players(couch: &mut Couch) -> Vec<Vec3> {
    let seats = couch.game().players().len();
    let nodes = couch.runtime().courts[0].parts.players;
    let graph = &couch.app.scene().unwrap().graph;
    Vec::from_iter(
        nodes[..seats]
            .iter()
            .map(|it| position(&graph[it.unwrap()])),
    )
}

/// The least room that any of these `people` has to something solid, and to another of them.
fn least_room(people: &[Vec3], game: &Match) -> Vec2 {
    let room = |(index, feet): (usize, &Vec3)| {
        let net = Vec2::new((feet.x.abs() - net_support(true)).max(0.0), feet.z).length();
        let solids = game.setup().obstacles.iter();
        let solids = solids.map(|solid| solid.distance_to(feet.with_y(0.5)));
        let others = people[..index].iter().map(|other| other.distance(*feet));
        Vec2::new(solids.fold(net, f32::min), others.fold(f32::MAX, f32::min))
    };
    (people.iter().enumerate().map(room)).fold(Vec2::MAX, Vec2::min)
}

/// Shows `see` each frame of so many changes of ends, and the one after. All else is hurried through.
fn watch_ends_change(couch: &mut Couch, changes: usize, mut see: impl FnMut(&mut Couch, bool)) {
    for _ in 0..changes {
        let is_due = |couch: &mut Couch| {
            let game = couch.game();
            game.score().end_of(0) != game.players()[0].end
        };
        couch.runtime().clock.speed = 14.0;
        couch.wait_until(120.0, is_due);
        couch.runtime().clock.speed = 1.0;
        couch.wait_until(3.0, |couch| couch.game().phase() == Phase::Changeover);
        see(couch, true);
        while couch.game().phase() == Phase::Changeover {
            couch.frames(1);
            see(couch, false);
        }
    }
}

fn changes_ends_cleanly(name: &str, doubles: bool, changes: usize, edit: impl FnOnce(&mut Graph)) {
    let sandbox = Sandbox::default();
    save_edited(&sandbox, MATCH_SCENE, "club.rgs", edit);
    let mut couch = Couch::launch(&sandbox, options("best5", doubles), |launch| {
        (launch.autoplay, launch.headless) = (true, true);
        launch.scene = Some(sandbox.path("club.rgs"));
    });
    let (mut least, mut fastest, mut before) = (Vec2::MAX, 0.0f32, Vec::new());
    watch_ends_change(&mut couch, changes, |couch, is_first| {
        let now = players(couch);
        least = least.min(least_room(&now, couch.game()));
        for (now, before) in now.iter().zip(&before).filter(|_| !is_first) {
            fastest = fastest.max(now.distance(*before) * 30.0);
        }
        before = now;
    });
    println!("{name}: {least:.2} m from things and people, and {fastest:.1} m/s at most");
    assert!(least.x > BODY && least.y > APART && fastest < 7.5, "{name}");
}

#[test]
fn players_change_ends_clear_of_the_chair_the_posts_and_each_other() {
    changes_ends_cleanly("singles", false, 8, |_| {});
    changes_ends_cleanly("doubles", true, 12, |_| {});
}

#[test]
fn players_change_ends_round_what_a_designer_has_put_in_their_way() {
    changes_ends_cleanly("the chair at the post", true, 4, |graph| {
        put(graph, named(graph, "Chair"), [-7.0, 0.0, 0.0], 90.0);
    });
    changes_ends_cleanly("boxes by the sidelines", true, 4, |graph| {
        for [x, z] in [[6.2, 3.0], [6.2, -3.0], [-6.2, 3.0], [-6.2, -3.0]] {
            add_wall(graph, [x, 0.4, z], [0.8, 0.8, 0.8]);
        }
    });
}

#[test]
fn a_camera_changes_ends_inside_the_fences_with_its_player_in_view() {
    for camera in ["behind", "shoulder", "low"] {
        let sandbox = Sandbox::default();
        let mut couch = Couch::launch(&sandbox, options("set", false), |launch| {
            (launch.autoplay, launch.camera) = (true, Some(camera.into()));
        });
        let (mut before, mut quickest, mut lost) = (Vec3::Z, 0.0f32, 0);
        watch_ends_change(&mut couch, 2, |couch, is_first| {
            let (feet, lens) = (players(couch)[0], couch.runtime().views.all()[0].lens);
            let pixel = lens.project(feet + Vec3::Y, WINDOW).unwrap_or(-WINDOW);
            lost += u32::from(pixel.min_element() < 0.0 || pixel.cmpgt(WINDOW).any());
            assert!(lens.eye.x.abs() < 8.5, "{camera}: {lens:?}");
            let ahead = lens.target - lens.eye;
            let turn = std::mem::replace(&mut before, ahead).angle_between(ahead);
            quickest = quickest.max(turn * 30.0 * f32::from(!is_first));
        });
        println!("{camera}: {quickest:.1} rad/s at most; out of view in {lost} frames");
        assert!(quickest < 2.0 && lost == 0, "{camera}");
    }
}

#[test]
fn through_a_whole_match_nobody_passes_through_anybody_or_anything() {
    let mut netted = [0, 0];
    for (venue, doubles) in [("stadium", false), ("club", true)] {
        let sandbox = Sandbox::default();
        let mut couch = Couch::launch(&sandbox, options("quick", doubles), |launch| {
            (launch.autoplay, launch.speed) = (true, 3.0);
            (launch.venue, launch.ceremonies) = (Some(venue.into()), Some(true));
        });
        let (mut least, mut from_ball, mut loose) = (Vec2::MAX, f32::MAX, 0);
        let (mut lies_at_net, mut rallying, mut in_the_way) = (false, 0, 0);
        while couch.running {
            let mut people = places(&couch, "Athlete");
            assert_eq!(people.len(), couch.game().players().len() + 7);
            // All but the umpire.
            people.retain(|feet| feet.y < 1.0);
            least = least.min(least_room(&people, couch.game()));
            let mut balls = places(&couch, "Loose ball");
            // The match's ball is not seen twice as it becomes a loose one.
            let is_dead = !couch.game().phase().is_live();
            let own = Vec::from_iter(places(&couch, "Ball").into_iter().filter(|_| is_dead));
            let is_new = balls.len() > std::mem::replace(&mut loose, balls.len());
            assert!(
                !is_new
                    || own
                        .iter()
                        .all(|it| balls.iter().all(|ball| ball.distance(*it) > 0.5))
            );
            balls.retain(|ball| ball.y < 0.3);
            let gaps = (players(&mut couch).into_iter())
                .flat_map(|feet| balls.iter().map(move |ball| ball.xz().distance(feet.xz())));
            from_ball = gaps.fold(from_ball, f32::min);

            let is_inside =
                |at: &&Vec3| at.x.abs() < DOUBLES_HALF_WIDTH && at.z.abs() < HALF_LENGTH;
            let is_at_net = balls.iter().filter(is_inside).any(|it| it.z.abs() < 3.0);
            let own = players(&mut couch);
            let game = couch.game();
            let was_fault = game.last_ruling().is_some_and(|it| it.winner.is_none());
            lies_at_net |= is_at_net && was_fault;
            if game.phase() == Phase::Rally {
                netted[usize::from(is_at_net)] += u32::from(std::mem::take(&mut lies_at_net));
                let is_kid = |feet: &&Vec3| own.iter().all(|it| it.distance(**feet) > 0.3);
                in_the_way += people.iter().filter(is_kid).filter(is_inside).count();
                rallying += 1;
            }
            couch.frames(1);
        }
        println!(
            "{venue}: {least:.2} m from things and people; {from_ball:.2} m from a loose ball; \
             a kid is on court in {in_the_way} of {rallying} frames of rallies"
        );
        assert!(
            least.x > 0.17 && least.y > APART && from_ball > 0.15,
            "{venue}"
        );
        assert!(100 * in_the_way < rallying, "{venue}");
    }
    println!("netted serves that were cleared, and not: {netted:?}");
    assert!(netted[0] > 0 && netted[1] == 0);
}

#[test]
fn a_cut_leaves_the_ball_its_size_and_a_highlight_has_new_cameras() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::launch(&sandbox, options("quick", false), |launch| {
        (launch.autoplay, launch.speed) = (true, 6.0);
        launch.replays = Some(Replays::All);
    });
    let markers = couch.runtime().tuning.camera.markers.clone();
    let radius = couch.runtime().tuning.ball.radius();
    // By the points played before it: where a tripod stood in a replay, and in the highlights.
    let mut eyes = BTreeMap::<usize, [Vec<Vec3>; 2]>::new();
    while couch.running {
        let is_highlight = couch.shows("HIGHLIGHTS");
        let runtime = couch.runtime();
        let (court, lens) = (&runtime.courts[0], runtime.views.all()[0].lens);
        if let Some(replay) = &court.stand_in {
            let is_tripod = (lens.eye.distance(lens.target) - 5.0).abs() < 0.01;
            if is_tripod && replay.game.phase() == Phase::Rally {
                let both = eyes.entry(replay.game.history().len()).or_default();
                both[usize::from(is_highlight)].push(lens.eye);
            }
            let (ball, span) = (
                court.parts.ball.unwrap(),
                lens.span_at(court.drawn_ball.centre),
            );
            let wanted = radius.max(markers.least_ball_size / 2.0 * span / WINDOW.y);
            let parts = couch.app.scene().unwrap().graph.traverse_iter(ball);
            for (_, felt) in parts.filter(|(_, it)| it.name() == "Felt" && it.visibility()) {
                let drawn = felt.global_transform().column(0).norm();
                assert!(drawn < 1.2 * wanted, "{drawn} m for {wanted}");
            }
        }
        couch.frames(1);
    }
    eyes.retain(|_, both| both.iter().all(|eyes| !eyes.is_empty()));
    assert!(!eyes.is_empty());
    for (point, [replay, highlight]) in eyes {
        assert!(!highlight.iter().any(|it| replay.contains(it)), "{point}");
    }
}
