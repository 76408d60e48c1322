//! Whatever the game would ignore or play wrongly in a scene is named, with what to do.

use fyrox::core::algebra::{Matrix4, UnitQuaternion, Vector2, Vector3};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::texture::PLACEHOLDER;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::camera::{CameraBuilder, Projection};
use fyrox::scene::collider::{ColliderBuilder, ColliderShape};
use fyrox::scene::dim2::rectangle::RectangleBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::joint::JointBuilder;
use fyrox::scene::light::BaseLightBuilder;
use fyrox::scene::light::directional::DirectionalLightBuilder;
use fyrox::scene::light::point::PointLightBuilder;
use fyrox::scene::light::spot::SpotLightBuilder;
use fyrox::scene::mesh::MeshBuilder;
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::navmesh::NavigationalMeshBuilder;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use fyrox::scene::probe::ReflectionProbeBuilder;
use fyrox::scene::rigidbody::RigidBodyBuilder;
use fyrox::scene::terrain::TerrainBuilder;
use fyrox::script::ScriptTrait;
use sweetspot_game::scene::{CENTER_SCENE, MATCH_SCENE, loading};
use sweetspot_game::scripts::{BallKid, Court, Cue, Seat, Venue};
use sweetspot_game::tools::building::{COURT_PREFAB, new_venue};
use sweetspot_game::tools::check::{scene_faults, scene_warnings};
use sweetspot_sim::{Files, Tuning};
use sweetspot_tests::Sandbox;
use sweetspot_tests::scenes::{add_wall, named, prefab, put, save_edited};

type Edit = fn(&mut Graph);

/// Makes each edit to a new venue. It must bring one warning, with these words, or none for "".
fn assert_warnings(cases: &[(&str, Edit)]) {
    let (files, tuning) = (Files::checkout(), Tuning::shipped().unwrap());
    let engine = loading::engine(&files, Default::default()).unwrap();
    let court = prefab(&engine, COURT_PREFAB);
    let mut wrong = Vec::new();
    for (words, edit) in cases {
        let mut scene = new_venue("Test", &court);
        edit(&mut scene.graph);
        scene.graph.update_hierarchical_data();
        let said = scene_warnings(&scene, scene.graph.get_root(), &files, Some(&tuning));
        if said.len() != usize::from(!words.is_empty())
            || said.iter().any(|own| !own.contains(words))
        {
            wrong.push((words, said));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn node<'a>(graph: &'a mut Graph, name: &str) -> &'a mut Node {
    let handle = named(graph, name);
    &mut graph[handle]
}

fn base() -> BaseBuilder {
    BaseBuilder::new().with_name("It")
}

fn light() -> BaseLightBuilder {
    BaseLightBuilder::new(base())
}

fn add_script(graph: &mut Graph, script: impl ScriptTrait) {
    PivotBuilder::new(base().with_script(script)).build(graph);
}

fn venue(graph: &mut Graph) -> &mut Venue {
    node(graph, "Venue").try_get_script_mut().unwrap()
}

fn add_block(graph: &mut Graph, middle: [f32; 3], size: [f32; 3], material: Material) {
    let cube = SurfaceData::make_cube(Matrix4::new_nonuniform_scaling(&size.into()));
    let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(cube))
        .with_material(MaterialResource::new_embedded(material));
    let block = MeshBuilder::new(base())
        .with_surfaces(vec![surface.build()])
        .build(graph);
    put(graph, block.to_base(), middle, 0.0);
}

fn add_plain_block(graph: &mut Graph, middle: [f32; 3], size: [f32; 3]) {
    add_block(graph, middle, size, Material::standard());
}

fn add_lamps(graph: &mut Graph, count: usize, shadows: bool) {
    for _ in 0..count {
        PointLightBuilder::new(BaseLightBuilder::new(base().with_cast_shadows(shadows)))
            .build(graph);
    }
}

fn add_terrain(graph: &mut Graph, height: f32) {
    let terrain = TerrainBuilder::new(base()).with_height_map_size(Vector2::new(19, 19));
    let terrain = terrain.build(graph).to_base();
    put(graph, terrain, [-8.0, height, -8.0], 0.0);
}

fn shift(graph: &mut Graph, name: &str, place: [f32; 3], degrees: f32) {
    let node = named(graph, name);
    put(graph, node, place, degrees);
}

#[test]
fn a_court_that_looks_other_than_it_plays_is_named() {
    assert_warnings(&[
        ("", |_| {}),
        ("", |graph| shift(graph, "Court", [30.0, 7.0, -4.0], 33.0)),
        ("", |graph| shift(graph, "floor.glb", [0.0; 3], 180.0)),
        ("is tilted by 0.5°", |graph| {
            shift(graph, "Ground", [0.0, -1.0, 0.0], 0.0);
            let tilt = UnitQuaternion::from_axis_angle(&Vector3::x_axis(), 0.5_f32.to_radians());
            node(graph, "Court").set_rotation(tilt);
        }),
        ("has a hidden floor", |graph| {
            _ = node(graph, "floor.glb").set_visibility(false)
        }),
        ("has no floor", |graph| {
            graph.remove_node(named(graph, "floor.glb"))
        }),
        ("floor that is moved by 1.00 m", |graph| {
            shift(graph, "floor.glb", [1.0, 0.0, 0.0], 0.0)
        }),
        ("floor that is turned by 90.0°", |graph| {
            shift(graph, "floor.glb", [0.0; 3], 90.0)
        }),
        ("floor that is scaled", |graph| {
            node(graph, "floor.glb").set_scale_xyz(0.8, 1.0, 0.8)
        }),
        ("floor that is smaller", |graph| {
            graph.remove_node(named(graph, "floor.glb"));
            add_plain_block(graph, [0.0; 3], [12.0, 0.01, 25.0]);
            graph.link_nodes(named(graph, "It"), named(graph, "Court"));
            node(graph, "It").set_name("Court floor");
        }),
        ("net that is scaled", |graph| {
            node(graph, "net.glb").set_scale_xyz(1.0, 0.7, 1.0)
        }),
        ("net that is moved by 0.30 m", |graph| {
            shift(graph, "net.glb", [0.0, -0.3, 0.0], 0.0)
        }),
        ("has a hidden net", |graph| {
            _ = node(graph, "Net weave").set_visibility(false)
        }),
        ("has more wind", |graph| {
            let court = node(graph, "Court").try_get_script_mut::<Court>();
            court.unwrap().wind.x = 14.0;
        }),
        ("works only in a sport center", |graph| {
            add_script(graph, Seat::default())
        }),
    ]);
}

#[test]
fn what_stands_in_the_way_is_named_and_what_is_clear_is_not() {
    assert_warnings(&[
        ("mesh \"It\" is where players serve", |graph| {
            add_plain_block(graph, [0.7, 2.0, 12.4], [0.5, 4.0, 0.5])
        }),
        ("is inside the lines", |graph| {
            add_plain_block(graph, [2.0, 0.2, -5.0], [0.4; 3])
        }),
        ("hides its lines", |graph| {
            shift(graph, "Ground", [0.0, 0.03, 0.0], 0.0)
        }),
        ("stops ball and players", |graph| {
            add_wall(graph, [-2.0, 1.0, -12.5], [0.4, 2.0, 0.4])
        }),
        ("rises through court", |graph| add_terrain(graph, 0.3)),
        ("", |graph| add_terrain(graph, -0.1)),
        // A hall that is one box, a logo, and a floor that is a collider.
        ("", |graph| {
            add_plain_block(graph, [0.0, 5.0, 0.0], [40.0, 12.0, 60.0])
        }),
        ("", |graph| {
            add_plain_block(graph, [0.0, 0.0, 3.0], [3.0, 0.02, 3.0])
        }),
        ("", |graph| {
            add_wall(graph, [0.0, -0.5, 0.0], [40.0, 1.0, 60.0])
        }),
    ]);
}

#[test]
fn a_ball_kid_who_is_left_out_is_named() {
    fn add_kid(graph: &mut Graph, x: f32, z: f32) {
        let kid = PivotBuilder::new(base().with_script(BallKid::default())).build(graph);
        put(graph, kid.to_base(), [x, 0.0, z], 0.0);
    }
    assert_warnings(&[
        ("", |graph| add_kid(graph, 7.0, 15.0)),
        ("is inside the lines", |graph| add_kid(graph, 1.0, 5.0)),
        ("has no room to stand", |graph| add_kid(graph, -7.7, 0.2)),
        ("is too far from its court", |graph| {
            add_kid(graph, 40.0, 0.0)
        }),
        ("is beyond the 8", |graph| {
            (2..11u8).for_each(|z| add_kid(graph, 8.0, z.into()))
        }),
    ]);
}

#[test]
fn nodes_and_settings_that_the_game_passes_over_are_named() {
    assert_warnings(&[
        ("(like 2 more) is dynamic", |graph| {
            (0..3).for_each(|_| _ = RigidBodyBuilder::new(base()).build(graph))
        }),
        ("is a joint", |graph| {
            _ = JointBuilder::new(base()).build(graph)
        }),
        ("is a height field", |graph| {
            let field = ColliderShape::Heightfield(Default::default());
            ColliderBuilder::new(base()).with_shape(field).build(graph);
        }),
        ("keeps its size", |graph| {
            node(graph, "Chair").set_scale_xyz(1.0, 2.0, 1.0)
        }),
        ("is for 2D games", |graph| {
            _ = RectangleBuilder::new(base()).build(graph)
        }),
        ("reflection probe", |graph| {
            _ = ReflectionProbeBuilder::new(base()).build(graph)
        }),
        ("navigational mesh", |graph| {
            _ = NavigationalMeshBuilder::new(base()).build(graph)
        }),
        ("is a second sun", |graph| {
            _ = DirectionalLightBuilder::new(light()).build(graph)
        }),
        ("has a cookie", |graph| {
            _ = SpotLightBuilder::new(light())
                .with_cookie_texture(PLACEHOLDER.resource())
                .build(graph)
        }),
        ("has a Scatter", |graph| {
            _ = SpotLightBuilder::new(light().with_scatter_factor(Vector3::repeat(0.2)))
                .build(graph)
        }),
        ("", |graph| add_lamps(graph, 16, true)),
        ("only 16 do", |graph| add_lamps(graph, 17, true)),
        ("only 64 shine", |graph| add_lamps(graph, 65, false)),
        ("", |graph| _ = CameraBuilder::new(base()).build(graph)),
        ("is orthographic", |graph| {
            let flat = Projection::Orthographic(Default::default());
            CameraBuilder::new(base())
                .with_projection(flat)
                .build(graph);
        }),
        ("colour grading", |graph| {
            _ = CameraBuilder::new(base())
                .with_color_grading_enabled(true)
                .build(graph)
        }),
        ("heightTexture is not drawn", |graph| {
            let mut material = Material::standard();
            material.bind("heightTexture", PLACEHOLDER.resource());
            add_block(graph, [30.0; 3], [1.0; 3], material);
        }),
        ("only on the Forward render path", |graph| {
            add_block(graph, [30.0; 3], [1.0; 3], Material::standard_sprite())
        }),
    ]);
}

#[test]
fn a_venue_or_a_cue_that_cannot_do_what_it_says_is_named() {
    assert_warnings(&[
        ("second Venue script", |graph| {
            add_script(graph, Venue::default())
        }),
        ("no surface \"caly\"", |graph| {
            *venue(graph).surfaces = vec!["hard".into(), "caly".into()]
        }),
        ("does not list", |graph| {
            *venue(graph).surfaces = vec!["clay".into()]
        }),
        ("did you mean applause?", |graph| {
            *venue(graph).ambience = "aplause".into()
        }),
        ("Altitude 9000", |graph| *venue(graph).altitude = 9000.0),
        ("Wind y NaN", |graph| venue(graph).wind.y = f32::NAN),
        ("is indoors", |graph| {
            let venue = venue(graph);
            (*venue.indoors, venue.wind.x) = (true, 2.0);
        }),
        ("has nothing to play", |graph| {
            add_script(graph, Cue::default())
        }),
        ("has been deleted", |graph| {
            let mut cue = Cue::default();
            *cue.target = Handle::new(9000, 1);
            add_script(graph, cue);
        }),
        ("names the animation \"spin\"", |graph| {
            let mut cue = Cue::default();
            *cue.animation = "spin".into();
            add_script(graph, cue);
        }),
    ]);
}

#[test]
fn a_renamed_model_is_named_before_it_is_lost() {
    let files = Files::checkout();
    let engine = loading::engine(&files, Default::default()).unwrap();
    let mut scene = loading::scene(&engine, &files, MATCH_SCENE.as_ref()).unwrap();
    node(&mut scene.graph, "clubhouse.glb").set_name("Pavilion");
    let said = scene_warnings(&scene, scene.graph.get_root(), &files, None);
    assert!(
        said.len() == 1 && said[0].contains("knows it as \"clubhouse.glb\""),
        "{said:#?}"
    );
}

#[test]
fn raising_the_centers_first_court_blames_that_one() {
    let files = Files::checkout();
    let engine = loading::engine(&files, Default::default()).unwrap();
    let mut scene = loading::scene(&engine, &files, CENTER_SCENE.as_ref()).unwrap();
    for (height, is_fault) in [(2.0, true), (0.1, false)] {
        let court = node(&mut scene.graph, "Court 1");
        let place = **court.local_transform().position();
        court.set_position_xyz(place.x, height, place.z);
        scene.graph.update_hierarchical_data();
        let faults = scene_faults(&scene.graph, None);
        let warnings = scene_warnings(&scene, scene.graph.get_root(), &files, None);
        assert_eq!(faults.is_empty(), !is_fault);
        let said = [faults, warnings].concat();
        let is_right = |line: &String| {
            line.starts_with("court \"Court 1\" is at y") && line.ends_with("to y 0.00")
        };
        assert!(said.len() == 1 && is_right(&said[0]), "{said:#?}");
    }
}

#[test]
fn check_warns_without_failing_and_counts_a_venues_picture_and_sound_as_read() {
    let sandbox = Sandbox::default();
    save_edited(&sandbox, MATCH_SCENE, "mod/scenes/pier.rgs", |graph| {
        if !graph.linear_iter().any(|node| node.has_script::<Venue>()) {
            add_script(graph, Venue::default());
        }
        let mut venues = graph
            .linear_iter_mut()
            .filter_map(|node| node.try_get_script_mut::<Venue>());
        venues
            .next()
            .unwrap()
            .ambience
            .set_value_and_mark_modified("waves".into());
        drop(venues);
        RigidBodyBuilder::new(base()).build(graph);
    });
    for (name, own) in [
        ("scenes/pier.png", "textures/ball.png"),
        ("sounds/waves.wav", "sounds/net.wav"),
    ] {
        let bytes = std::fs::read(Files::checkout().resolve(format!("data/{own}")));
        sandbox.write(&format!("mod/{name}"), bytes.unwrap());
    }
    // The shipped scenes are checked with it, and have nothing to add.
    let report = sandbox.json("check mod");
    let [warning] = &report["warnings"].as_array().unwrap()[..] else {
        panic!("{report:#}");
    };
    assert!(warning["file"].as_str().unwrap().ends_with("pier.rgs"));
    assert!(
        warning["message"]
            .as_str()
            .unwrap()
            .starts_with("rigid body \"It\" is dynamic")
    );
}

#[test]
fn a_hall_with_too_little_light_is_named() {
    let files = Files::checkout();
    let engine = loading::engine(&files, Default::default()).unwrap();
    let mut scene = new_venue("Test", &prefab(&engine, COURT_PREFAB));
    *venue(&mut scene.graph).indoors = true;
    node(&mut scene.graph, "Sun").set_visibility(false);
    scene.graph.update_hierarchical_data();
    for (grey, is_dark) in [(100, false), (20, true)] {
        scene.rendering_options.ambient_lighting_color =
            fyrox::core::color::Color::opaque(grey, grey, grey);
        let said = scene_warnings(&scene, scene.graph.get_root(), &files, None);
        assert_eq!(
            said.iter().any(|warning| warning.contains("too dark")),
            is_dark,
            "{said:?}"
        );
    }
}
