//! A designer's own nodes, scripts and plugins, through public items alone.

use std::cell::RefCell;

use fyrox::core::algebra::Matrix4;
use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::event::{Event as OsEvent, WindowEvent};
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::{GameError, GameResult};
use fyrox::plugin::{Plugin, PluginContext, PluginRegistrationContext};
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::MeshBuilder;
use fyrox::scene::mesh::surface::{Surface, SurfaceData, SurfaceResource};
use fyrox::scene::node::Node;
use fyrox::scene::particle_system::{ParticleSystem, ParticleSystemBuilder};
use fyrox::scene::pivot::PivotBuilder;
use fyrox::scene::sprite::SpriteBuilder;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};
use fyrox::window::WindowId;
use glam::Vec3;
use sweetspot_custom::{Custom, ShowOnAce};
use sweetspot_game::app::Launch;
use sweetspot_game::modes::{LocalMatch, MATCH_SCENE, MatchOptions};
use sweetspot_game::scene::add_plugin;
use sweetspot_game::scripts::{Court, CourtCleared, MatchEvent, MatchStarted, Part, PartKind};
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Event, Files, Phase};
use sweetspot_tests::scenes::{named, position, put, save_edited};
use sweetspot_tests::{Couch, Desktop, Hands, Ran, Sandbox};

thread_local!(static HEARD: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });

fn note(what: impl ToString) -> GameResult {
    HEARD.with_borrow_mut(|heard| heard.push(what.to_string()));
    Ok(())
}

fn times_heard(start: &str) -> usize {
    HEARD.with_borrow(|heard| heard.iter().filter(|what| what.starts_with(start)).count())
}

#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0c1d7f52-3a6e-4b89-8d14-6f2e9a7b5c01")]
struct Listener;

impl ScriptTrait for Listener {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context
            .message_dispatcher
            .subscribe_to::<MatchStarted>(context.handle);
        context
            .message_dispatcher
            .subscribe_to::<MatchEvent>(context.handle);
        context
            .message_dispatcher
            .subscribe_to::<CourtCleared>(context.handle);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        note(format!("script second {}", context.elapsed_time as u32))
    }

    fn on_os_event(&mut self, _: &OsEvent<()>, context: &mut ScriptContext) -> GameResult {
        note(format!(
            "script event on {}",
            context.scene.graph[context.handle].name()
        ))
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        _: &mut ScriptMessageContext,
    ) -> GameResult {
        match message.downcast_ref() {
            Some(MatchEvent {
                event,
                score,
                official: true,
                ..
            }) => match event {
                Event::Hit(_) => note("hit"),
                Event::Point { .. } => note(format!("point {}", score.full_summary(0))),
                Event::MatchOver { winner } => note(format!("won by {winner}")),
                _ => Ok(()),
            },
            _ if message.downcast_ref::<CourtCleared>().is_some() => note("cleared"),
            _ => match message.downcast_ref() {
                Some(MatchStarted {
                    setup,
                    official: true,
                    ..
                }) => note(format!("started on {}", setup.surface)),
                _ => Ok(()),
            },
        }
    }
}

#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
struct Extras;

impl Plugin for Extras {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context
            .serialization_context
            .script_constructors
            .add::<Listener>("Listener");
        Ok(())
    }

    fn init(&mut self, _: Option<&str>, context: PluginContext) -> GameResult {
        note(format!("init with {} scene", context.scenes.iter().count()))
    }

    fn update(&mut self, _: &mut PluginContext) -> GameResult {
        note("update")
    }

    fn post_update(&mut self, _: &mut PluginContext) -> GameResult {
        note("post update")
    }

    fn on_os_event(&mut self, _: &OsEvent<()>, _: PluginContext) -> GameResult {
        Err(GameError::str("no events, please"))
    }

    fn on_deinit(&mut self, _: PluginContext) -> GameResult {
        note("deinit")
    }
}

/// A quick match in the match scene as `edit` leaves it, played by the CPU at four times the speed.
fn play(
    sandbox: &Sandbox,
    edit: impl FnOnce(&mut Graph),
    change: impl FnOnce(&mut Launch),
) -> Couch {
    sandbox.write(
        "mod/tuning/formats.ron",
        r#"(formats: {"quick": (games: 1, tiebreak_at: 0, tiebreak_points: 4)})"#,
    );
    save_edited(sandbox, MATCH_SCENE, "mod/scenes/match.rgs", edit);
    let mut options = MatchOptions::for_people(1);
    (options.format, options.level) = (Some("quick".into()), Some("expert".into()));
    Couch::modded(sandbox, LocalMatch::new(options), |launch| {
        (launch.autoplay, launch.speed) = (true, 4.0);
        change(launch);
    })
}

fn add_script(graph: &mut Graph, name: &str, script: impl ScriptTrait) -> Handle<Node> {
    PivotBuilder::new(BaseBuilder::new().with_name(name).with_script(script))
        .build(graph)
        .to_base()
}

fn node<'a>(couch: &'a Couch, name: &str) -> &'a Node {
    let graph = &couch.app.scene().unwrap().graph;
    &graph[named(graph, name)]
}

#[test]
fn an_outside_script_hears_every_hit_and_point_and_the_end() {
    add_plugin::<Extras>();
    let sandbox = Sandbox::default();
    let mut couch = play(
        &sandbox,
        |graph| _ = add_script(graph, "Ear", Listener),
        |_| {},
    );
    couch.wait_until(120.0, |couch| couch.game().phase() == Phase::MatchOver);
    let game = couch.game();
    let hits: usize = game.history().iter().map(|point| point.hits.len()).sum();
    assert_eq!(
        ["started on hard", "hit", "point"].map(times_heard),
        [1, hits, game.history().len()]
    );
    assert_eq!(
        times_heard("point 0-0 1-0") + times_heard("point 0-0 0-1"),
        1,
        "{:?}",
        HEARD.take()
    );
    assert_eq!(
        times_heard(&format!("won by {}", game.score().winner().unwrap())),
        1
    );
}

#[test]
fn a_script_hears_a_forfeit_although_the_match_is_gone_at_once() {
    add_plugin::<Extras>();
    let sandbox = Sandbox::default();
    let mut couch = play(
        &sandbox,
        |graph| _ = add_script(graph, "Ear", Listener),
        |launch| launch.autoplay = false,
    );
    couch.pause(Hands::Keyboard);
    couch.choose(Hands::Keyboard, "Leave");
    assert_eq!(
        ["won by 1", "cleared", "started"].map(times_heard),
        [1, 1, 1]
    );
}

#[test]
fn the_engines_hooks_reach_a_designers_script_and_plugin() {
    add_plugin::<Extras>();
    let sandbox = Sandbox::default();
    let mut couch = play(
        &sandbox,
        |graph| _ = add_script(graph, "Ear", Listener),
        |_| {},
    );
    couch.app.os_event(OsEvent::WindowEvent {
        window_id: WindowId::dummy(),
        event: WindowEvent::Focused(true),
    });
    couch.frames(18);
    assert_eq!(
        [
            "init with 1 scene",
            "update",
            "post update",
            "script event on Ear"
        ]
        .map(times_heard),
        [1, 20, 20, 1]
    );
    assert!(times_heard("script second 2") > 0);
    couch.assert_shows("no events, please");
    couch.app.finish().unwrap();
    assert_eq!(times_heard("deinit"), 1);
}

#[test]
fn the_guides_example_is_the_compiled_one_and_shows_its_node_after_an_ace() {
    let read = |path| std::fs::read_to_string(Files::checkout().root().join(path)).unwrap();
    assert!(read("docs/write-a-script.md").contains(&read("game/custom/src/show_on_ace.rs")));

    add_plugin::<Custom>();
    let sandbox = Sandbox::default();
    let add_sign = |graph: &mut Graph| {
        let sign = add_script(graph, "Sign", ShowOnAce::default());
        graph.link_nodes(sign, named(graph, "Umpire"));
    };
    let mut couch = play(&sandbox, add_sign, |launch| launch.autoplay = false);
    couch.runtime().settings.lobby.replays = false;
    sandbox.run("check mod").succeeded();
    couch.wait_until(120.0, |couch| {
        assert!(!node(couch, "Sign").visibility());
        couch
            .game()
            .last_ruling()
            .is_some_and(|ruling| ruling.call == Call::Ace)
    });
    couch.frames(1);
    assert!(node(&couch, "Sign").visibility());
    couch.wait(0.6);
    assert!(!node(&couch, "Sign").visibility());
}

#[test]
fn particles_and_sprites_follow_the_player_and_the_ball_that_they_hang_from() {
    let sandbox = Sandbox::default();
    let above = Vec3::Y * 2.0;
    let hang = |graph: &mut Graph| {
        // A designer may tidy the court's parts into a group, and move that.
        let group = PivotBuilder::new(BaseBuilder::new()).build(graph).to_base();
        graph.link_nodes(group, Court::above(graph, named(graph, "Ball")).unwrap());
        put(graph, group, [1.0, 0.0, 0.5], 0.0);
        let sparks =
            ParticleSystemBuilder::new(BaseBuilder::new().with_name("Sparks")).build_node();
        let tag = |name| SpriteBuilder::new(BaseBuilder::new().with_name(name)).build_node();
        for (child, parent) in [
            (sparks, "Ball"),
            (tag("Tag"), "Player 2"),
            (tag("Unused tag"), "Player 4"),
        ] {
            let (child, parent) = (graph.add_node(child), named(graph, parent));
            graph.link_nodes(parent, group);
            graph.link_nodes(child, parent);
            put(graph, child, above.into(), 0.0);
        }
    };
    let mut couch = play(&sandbox, hang, |_| {});
    let mut travelled = [Vec3::ZERO; 2];
    for _ in 0..150 {
        let before = ["Sparks", "Tag"].map(|name| position(node(&couch, name)));
        couch.frames(1);
        let [sparks, tag] = ["Sparks", "Tag"].map(|name| position(node(&couch, name)));
        assert!(sparks.distance(couch.runtime().courts[0].drawn_ball.centre + above) < 1e-3);
        // Between points an athlete is drawn ahead of the match, and the tag stays over them.
        let graph = &couch.app.scene().unwrap().graph;
        let rackets = graph.linear_iter().filter(|node| node.name() == "Racket");
        let athletes = Vec::from_iter(rackets.map(|racket| position(&graph[racket.parent()])));
        assert!((athletes.iter()).any(|feet| tag.distance(*feet + above) < 0.01));
        let game = couch.game();
        assert!(
            tag.distance(game.players()[1].position + above) < 0.1
                || game.phase() == Phase::PointOver
                || game.seconds_in_phase() < 0.1
        );
        travelled = [
            travelled[0] + (sparks - before[0]).abs(),
            travelled[1] + (tag - before[1]).abs(),
        ];
    }
    let sparks = node(&couch, "Sparks").cast::<ParticleSystem>().unwrap();
    assert!(sparks.visible_distance() > 100.0);
    assert!(
        travelled[0].z > 40.0 && travelled[1].x > 2.0,
        "{travelled:?}"
    );
    assert!(
        node(&couch, "Tag").global_visibility() && !node(&couch, "Unused tag").global_visibility()
    );
}

#[test]
fn a_player_walks_on_from_their_node_and_back_to_it_and_the_match_is_the_same() {
    let (sandbox, bench) = (Sandbox::default(), Vec3::new(-7.5, 0.0, 3.0));
    let mut plain = play(&sandbox, |_| {}, |_| {});
    plain.wait_until(120.0, |couch| couch.game().phase() == Phase::MatchOver);

    let mut couch = play(
        &sandbox,
        |graph| put(graph, named(graph, "Player 2"), bench.into(), 0.0),
        |_| {},
    );
    let mut place = position(node(&couch, "Player 2"));
    assert!(place.distance(bench) < 1.0);
    couch.wait_until(5.0, |couch| {
        let before = std::mem::replace(&mut place, position(node(couch, "Player 2")));
        assert!(before.distance(place) < 0.5);
        couch.game().tick() > 0
    });
    couch.wait_until(120.0, |couch| couch.game().phase() == Phase::MatchOver);
    assert_eq!(couch.game().history(), plain.game().history());
    couch.runtime().launch.autoplay = false;
    couch.wait_until(10.0, |couch| {
        position(node(couch, "Player 2")).distance(bench) < 0.01
    });
}

#[test]
fn a_part_is_told_by_its_script_before_its_name() {
    let sandbox = Sandbox::default();
    let mark = |graph: &mut Graph| {
        let mut part = Part::default();
        part.kind
            .set_value_and_mark_modified(PartKind::SinglesSticks);
        let (court, own) = (
            Court::above(graph, named(graph, "Ball")).unwrap(),
            add_script(graph, "My poles", part),
        );
        graph.link_nodes(own, court);
        graph[own].set_visibility(false);
        let sticks = named(graph, "Singles sticks");
        graph[sticks].add_script(Part::default());
    };
    let couch = play(&sandbox, mark, |_| {});
    assert_eq!(
        ["My poles", "Singles sticks", "End +z"].map(|name| PartKind::of(node(&couch, name))),
        [PartKind::SinglesSticks, PartKind::Plain, PartKind::EndPlusZ]
    );
    assert!(node(&couch, "My poles").visibility());
}

#[test]
fn without_the_finite_element_plugin_the_same_match_is_played_with_a_rigid_ball() {
    let sandbox = Sandbox::default();
    let [soft, rigid] = [false, true].map(|rigid_ball| {
        let mut couch = play(&sandbox, |_| {}, |launch| launch.rigid_ball = rigid_ball);
        let mut touches = 0;
        couch.wait_until(600.0, |couch| {
            touches += u32::from(couch.runtime().courts[0].drawn_ball.touching);
            // The strings come from another thread.
            std::thread::sleep(std::time::Duration::from_millis(2));
            couch.game().phase() == Phase::MatchOver
        });
        let graph = &couch.app.scene().unwrap().graph;
        let has = |name| graph.find_by_name_from_root(name).is_some();
        let parts = ["Felt", "Strings"].map(has);
        (couch.game().hash(), parts, touches)
    });
    assert_eq!((soft.0, soft.1), (rigid.0, [true, true]));
    assert_eq!((rigid.1, rigid.2), ([true, false], 0));
}

#[test]
fn a_node_that_a_designers_script_hides_leaves_no_shadow() {
    add_plugin::<Custom>();
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    save_edited(&sandbox, MATCH_SCENE, "mod/scenes/match.rgs", |graph| {
        let sign = BaseBuilder::new().with_script(ShowOnAce::default());
        let cube = SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::new_scaling(2.0)));
        let sign = MeshBuilder::new(sign)
            .with_surfaces(vec![Surface::new(cube)])
            .build(graph)
            .to_base();
        put(graph, sign, [0.0, 2.0, 6.0], 0.0);
    });
    let [plain, with_sign] = ["", "--data mod"].map(|data| {
        let arguments = format!("play --humans 0 --quality low --size 160x90 --fps 5 --rigid-ball --quit-after 0.2 --film film {data}");
        Ran::of(&mut desktop.command(&sandbox, &arguments)).succeeded();
        image::open(sandbox.path("film/00001.png")).unwrap()
    });
    assert!(plain == with_sign);
}
