//! What a designer puts in a scene, as the real window shows it from the scene's own camera.

use std::f32::consts::FRAC_PI_2;

use fyrox::core::algebra::{Matrix4, UnitQuaternion, Vector2, Vector3};
use fyrox::core::color::Color;
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource};
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::camera::{CameraBuilder, PerspectiveProjection, Projection};
use fyrox::scene::decal::DecalBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::light::BaseLightBuilder;
use fyrox::scene::light::point::PointLightBuilder;
use fyrox::scene::light::spot::SpotLightBuilder;
use fyrox::scene::mesh::MeshBuilder;
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::terrain::{Layer, TerrainBuilder};
use fyrox::scene::transform::TransformBuilder;
use glam::{Mat4, Vec2, Vec3, vec3};
use image::RgbImage;
use sweetspot_game::scripts::Venue;
use sweetspot_tests::scenes::save_edited;
use sweetspot_tests::{Desktop, Ran, Sandbox};

const EYE: Vec3 = vec3(0.0, 14.0, 24.0);
const FOV: f32 = 0.9;
const SIZE: Vec2 = Vec2::new(480.0, 270.0);

fn at(place: [f32; 3], scale: [f32; 3]) -> BaseBuilder {
    let transform = TransformBuilder::new()
        .with_local_position(place.into())
        .with_local_scale(scale.into());
    BaseBuilder::new().with_local_transform(transform.build())
}

fn add_box(graph: &mut Graph, base: BaseBuilder, material: Material) {
    let cube = SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::identity()));
    let surface = SurfaceBuilder::new(cube).with_material(MaterialResource::new_embedded(material));
    MeshBuilder::new(base)
        .with_surfaces(vec![surface.build()])
        .build(graph);
}

/// One row of texels.
fn picture(texels: &[[u8; 3]]) -> TextureResource {
    let size = TextureKind::Rectangle {
        width: texels.len() as u32,
        height: 1,
    };
    TextureResource::new_embedded(
        Texture::from_bytes(size, TexturePixelKind::RGB8, texels.concat()).unwrap(),
    )
}

/// A bare court with a television camera, and whatever `furnish` adds.
fn save_court(sandbox: &Sandbox, furnish: impl FnOnce(&mut Graph)) {
    save_edited(sandbox, "scenes/court.rgs", "scene.rgs", |graph| {
        let lens = PerspectiveProjection {
            fov: FOV,
            ..Default::default()
        };
        let camera = CameraBuilder::new(at(EYE.into(), [1.0; 3]))
            .with_projection(Projection::Perspective(lens))
            .build(graph);
        graph[camera].set_rotation(UnitQuaternion::face_towards(
            &Vector3::from((-EYE).to_array()),
            &Vector3::y(),
        ));
        furnish(graph);
    });
}

struct Shot(RgbImage);

impl Shot {
    fn take(sandbox: &Sandbox, desktop: &Desktop, quality: &str) -> Self {
        let play =
            "play --humans 0 --scene scene.rgs --size 480x270 --quit-after 0 --screenshot shot.png";
        Ran::of(&mut desktop.command(sandbox, &format!("{play} --quality {quality}"))).succeeded();
        Self(image::open(sandbox.path("shot.png")).unwrap().into_rgb8())
    }

    /// The colour at a point of the world, from 0 to 255.
    fn at(&self, x: f32, y: f32, z: f32) -> Vec3 {
        let projection = Mat4::perspective_rh(FOV, SIZE.x / SIZE.y, 0.1, 100.0)
            * Mat4::look_at_rh(EYE, Vec3::ZERO, Vec3::Y);
        let pixel = (projection.project_point3(vec3(x, y, z)).truncate() * Vec2::new(0.5, -0.5)
            + 0.5)
            * SIZE;
        Vec3::from(self.0[(pixel.x as u32, pixel.y as u32)].0.map(f32::from))
    }
}

#[test]
fn red_lamps_make_a_red_court_and_cast_shadows_at_every_quality() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    save_court(&sandbox, |graph| {
        let mut venue = Venue::default();
        venue.indoors.set_value_and_mark_modified(true);
        let root = graph.get_root();
        graph[root].add_script(venue);
        let red = |z| {
            BaseLightBuilder::new(at([0.0, 10.0, z], [1.0; 3]))
                .with_color(Color::RED)
                .with_intensity(5.0)
        };
        SpotLightBuilder::new(red(7.0))
            .with_distance(30.0)
            .with_hotspot_cone_angle(FRAC_PI_2 * 0.8)
            .build(graph);
        PointLightBuilder::new(red(-9.0))
            .with_radius(14.0)
            .build(graph);
        add_box(
            graph,
            at([3.0, 1.1, 6.0], [2.0, 0.1, 2.0]),
            Material::standard(),
        );
        add_box(
            graph,
            at([0.0, 8.0, 7.5], [0.5, 0.1, 0.5]),
            Material::standard(),
        );
    });
    for quality in ["low", "medium", "high"] {
        let shot = Shot::take(&sandbox, &desktop, quality);
        let is_red = |colour: Vec3| colour.x > 1.3 * colour.z && colour.x > 1.3 * colour.y;
        for (what, colour) in [
            ("the spot", shot.at(-3.0, 0.0, 9.0)),
            ("the point", shot.at(-2.0, 0.0, -9.0)),
            ("a prop", shot.at(3.2, 1.15, 5.8)),
        ] {
            assert!(is_red(colour), "{what} at {quality}: {colour}");
        }
        for (what, colour) in [
            ("a shadow", shot.at(-0.6, 0.0, 9.5)),
            ("beyond the cone", shot.at(-7.0, 0.0, 14.0)),
        ] {
            assert!(colour.x < colour.z, "{what} at {quality}: {colour}");
        }
    }
}

#[test]
fn decals_maps_and_terrain_show_and_a_wall_in_the_way_fades() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    let [black, yellow, violet] = [[0; 3], [255, 255, 0], [255, 0, 255]];
    save_court(&sandbox, |graph| {
        DecalBuilder::new(at([0.0; 3], [18.0, 1.0, 14.0]))
            .with_color(Color::RED)
            .build(graph);
        DecalBuilder::new(at([-2.0, 0.0, 9.0], [3.0, 1.0, 3.0]))
            .with_diffuse_texture(picture(&[yellow]))
            .build(graph);
        let mut neon = Material::standard();
        neon.set_property("diffuseColor", Color::BLACK);
        neon.set_property("texCoordScale", Vector2::repeat(2.0));
        neon.bind(
            "emissionTexture",
            picture(&[[black; 8], [violet; 8]].concat()),
        );
        add_box(graph, at([15.0, 2.0, 0.0], [8.0, 4.0, 0.1]), neon);
        let mut sand = Material::standard_terrain();
        sand.bind("diffuseTexture", picture(&[yellow]));
        TerrainBuilder::new(at([-20.0, 1.0, -5.0], [1.0; 3]))
            .with_chunk_size(Vector2::repeat(8.0))
            .with_width_chunks(0..1)
            .with_length_chunks(0..1)
            .with_height_map_size(Vector2::repeat(67))
            .with_mask_size(Vector2::repeat(8))
            .with_layers(vec![Layer {
                material: MaterialResource::new_embedded(sand),
                ..Default::default()
            }])
            .build(graph);
        add_box(
            graph,
            at([0.0, 10.0, 20.0], [60.0, 20.0, 0.3]),
            Material::standard(),
        );
    });
    for quality in ["low", "high"] {
        let shot = Shot::take(&sandbox, &desktop, quality);
        let is_yellow = |colour: Vec3| colour.z < 0.4 * colour.x.min(colour.y);
        let (coat, line) = (
            shot.at(2.0, 0.0, 3.0),
            shot.at(0.0, 0.0, 3.0).max(shot.at(-0.05, 0.0, 3.0)),
        );
        assert!(
            coat.x > 2.0 * coat.z && line.y > 2.0 * coat.y,
            "{coat} and {line} at {quality}"
        );
        assert!(
            is_yellow(shot.at(-2.0, 0.0, 9.0)) && !is_yellow(shot.at(2.0, 0.0, 9.0)),
            "at {quality}"
        );
        assert!(
            is_yellow(shot.at(-16.0, 1.0, -1.0)),
            "the terrain at {quality}"
        );
        let stripes = [12.0, 14.0, 16.0, 18.0].map(|x| shot.at(x, 3.5, 0.05).x > 200.0);
        assert!(
            stripes.windows(2).all(|pair| pair[0] != pair[1]),
            "{stripes:?} at {quality}"
        );
    }
}
