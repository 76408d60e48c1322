//! A Cue script answers a match with no code.

use fyrox::core::color::Color;
use fyrox::core::math::curve::{CurveKey, CurveKeyKind};
use fyrox::core::pool::Handle;
use fyrox::generic_animation::track::TrackBinding;
use fyrox::graph::{SceneGraph, SceneGraphNode};
use fyrox::scene::animation::prelude::*;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::light::point::PointLightBuilder;
use fyrox::scene::light::{BaseLight, BaseLightBuilder};
use fyrox::scene::node::Node;
use fyrox::scene::particle_system::emitter::base::BaseEmitterBuilder;
use fyrox::scene::particle_system::emitter::sphere::SphereEmitterBuilder;
use fyrox::scene::particle_system::{ParticleSystem, ParticleSystemBuilder};
use fyrox::scene::pivot::PivotBuilder;
use fyrox::scene::sound::{Sound, SoundBuilder, Status};
use sweetspot_game::modes::{LocalMatch, MATCH_SCENE, MatchOptions};
use sweetspot_game::scripts::{Cue, LampEffect, Moment, Side};
use sweetspot_sim::Phase;
use sweetspot_tests::scenes::{duplicate, named, put, save_edited};
use sweetspot_tests::{Couch, Sandbox};

fn cue(when: Moment, change: impl FnOnce(&mut Cue)) -> Cue {
    let mut cue = Cue::default();
    (*cue.when, *cue.seconds) = (when, 1.0);
    change(&mut cue);
    cue
}

fn add_lamp(graph: &mut Graph, name: &str, cue: Cue) -> Handle<Node> {
    let base = BaseBuilder::new().with_name(name).with_script(cue);
    PointLightBuilder::new(BaseLightBuilder::new(base))
        .build(graph)
        .to_base()
}

/// A flag that rises 3 m in half a second, a horn and sparks, under one cue.
fn add_fanfare(graph: &mut Graph, cue: Cue) {
    let flag = PivotBuilder::new(BaseBuilder::new().with_name("Flag")).build(graph);
    let (mut track, mut animation) = (Track::new_position(), Animation::default());
    for (time, height) in [(0.0, 0.0), (0.5, 3.0)] {
        let key = CurveKey::new(time, height, CurveKeyKind::Linear);
        track.data_container_mut().curves_mut()[1].add_key(key);
    }
    animation.add_track_with_binding(TrackBinding::new(flag.to_base()), track);
    animation.fit_length_to_content();
    let mut animations = AnimationContainer::new();
    animations.add(animation);
    let player = AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(animations);
    let emitter = BaseEmitterBuilder::new()
        .with_spawn_rate(50)
        .with_lifetime_range(0.2..0.3);
    let sparks = ParticleSystemBuilder::new(BaseBuilder::new().with_name("Sparks"))
        .with_emitters(vec![SphereEmitterBuilder::new(emitter).build()]);
    let horn = SoundBuilder::new(BaseBuilder::new().with_name("Horn")).with_looping(true);
    let group = BaseBuilder::new()
        .with_child(player.build(graph))
        .with_child(sparks.build(graph))
        .with_child(horn.with_status(Status::Playing).build(graph));
    PivotBuilder::new(group.with_script(cue)).build(graph);
}

fn play(sandbox: &Sandbox, edit: impl FnOnce(&mut Graph)) -> Couch {
    save_edited(sandbox, MATCH_SCENE, "mod/scenes/match.rgs", edit);
    let mut options = MatchOptions::for_people(1);
    options.format = Some("quick".into());
    let mut couch = Couch::modded(sandbox, LocalMatch::new(options), |launch| {
        (launch.autoplay, launch.speed) = (true, 4.0);
    });
    couch.runtime().settings.lobby.replays = false;
    couch
}

fn node<'a>(couch: &'a Couch, name: &str) -> &'a Node {
    let graph = &couch.app.scene().unwrap().graph;
    &graph[named(graph, name)]
}

#[test]
fn a_cue_holds_its_nodes_still_and_plays_them_at_each_point() {
    let sandbox = Sandbox::default();
    let mut couch = play(&sandbox, |graph| {
        add_fanfare(graph, cue(Moment::Point, |_| {}));
        add_lamp(
            graph,
            "Red",
            cue(Moment::Point, |cue| *cue.lamps = LampEffect::Tint),
        );
        add_lamp(graph, "Late", cue(Moment::Point, |cue| *cue.delay = 1.0));
    });
    let sparks = |couch: &Couch| {
        let system = node(couch, "Sparks").cast::<ParticleSystem>().unwrap();
        system.emitters[0].spawned_particles()
    };
    let state = |couch: &mut Couch| {
        let before = sparks(couch);
        couch.frames(1);
        [
            sparks(couch) > before,
            node(couch, "Horn").cast::<Sound>().unwrap().status() == Status::Playing,
            node(couch, "Red")
                .component_ref::<BaseLight>()
                .unwrap()
                .color()
                == Color::RED,
            node(couch, "Late").visibility(),
        ]
    };
    let flag = |couch: &Couch| node(couch, "Flag").local_transform().position().y;
    couch.wait(0.2);
    assert_eq!((state(&mut couch), flag(&couch)), ([false; 4], 0.0));
    for points in [1, 2] {
        couch.wait_until(60.0, |couch| couch.game().history().len() == points);
        couch.frames(1);
        assert_eq!(state(&mut couch), [true, true, true, false]);
        assert!((0.1..2.9).contains(&flag(&couch)), "{}", flag(&couch));
        couch.wait(1.0 / 4.0);
        assert_eq!(
            (state(&mut couch), flag(&couch)),
            ([false, false, false, true], 3.0)
        );
    }
}

#[test]
fn a_cue_waits_for_its_own_moment_side_and_court() {
    let sandbox = Sandbox::default();
    let lasting = |when, side| cue(when, |cue| (*cue.side, *cue.seconds) = (side, 600.0));
    let lamps = [
        ("Start", Moment::MatchStart, Side::Either),
        ("Game", Moment::Game, Side::Either),
        ("Set", Moment::Set, Side::Either),
        ("First", Moment::MatchEnd, Side::First),
        ("Second", Moment::MatchEnd, Side::Second),
    ];
    let mut couch = play(&sandbox, |graph| {
        let own = named(graph, "Court");
        let other = duplicate(graph, own);
        put(graph, other, [200.0, 0.0, 0.0], 0.0);
        for (name, when, side) in lamps {
            let lamp = add_lamp(graph, name, lasting(when, side));
            graph.link_nodes(lamp, own);
        }
        let lamp = add_lamp(graph, "Next door", lasting(Moment::Point, Side::Either));
        graph.link_nodes(lamp, other);
    });
    let lit = |couch: &Couch| lamps.map(|(name, ..)| node(couch, name).visibility());
    // CPU players have a match of their own there.
    let has_point = |couch: &mut Couch, court: usize| {
        let play = couch.runtime().courts[court].play.as_ref();
        play.is_some_and(|play| !play.game.history().is_empty())
    };
    couch.wait_until(60.0, |couch| {
        assert_eq!(has_point(couch, 1), node(couch, "Next door").visibility());
        has_point(couch, 0) && has_point(couch, 1)
    });
    assert_eq!(lit(&couch), [true, false, false, false, false]);
    couch.wait_until(120.0, |couch| couch.game().phase() == Phase::MatchOver);
    let winner = couch.game().score().winner().unwrap();
    couch.frames(2);
    assert_eq!(lit(&couch), [true, true, true, winner == 0, winner == 1]);
}
