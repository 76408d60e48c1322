//! Draws a scene from a given place with the game's own renderer.

use std::any::TypeId;
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use clap::Args;
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::pool::Handle;
use fyrox::dpi::PhysicalSize;
use fyrox::engine::GraphicsContextParams;
use fyrox::event::Event;
use fyrox::event_loop::{ActiveEventLoop, EventLoop};
use fyrox::graph::SceneGraph;
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::{Attachment, ReadTarget};
use fyrox::graphics::gpu_texture::PixelKind;
use fyrox::renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::camera::{CameraBuilder, PerspectiveProjection, Projection};
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::window::WindowAttributes;
use image::{DynamicImage, GenericImage, RgbaImage};
use sweetspot_game::look::{Look, Quality, TimeOfDay};
use sweetspot_game::scene::loading;
use sweetspot_game::scripts::PartKind;
use sweetspot_game::tools::Preview;
use sweetspot_sim::Files;

use crate::workshop::{Outcome, Workshop};

#[derive(Args)]
pub struct Shoot {
    /// The PNG file to write.
    out: PathBuf,
    #[arg(long, default_value = crate::club::PATH)]
    scene: PathBuf,
    /// Where the camera stands, in metres.
    #[arg(long, value_name = "X,Y,Z", default_value = "0,5.6,20.9", value_parser = point, allow_hyphen_values = true)]
    from: Vector3<f32>,
    /// What it looks at.
    #[arg(long, value_name = "X,Y,Z", default_value = "0,0,3.2", value_parser = point, allow_hyphen_values = true)]
    at: Vector3<f32>,
    /// The vertical field of view, in degrees.
    #[arg(long, default_value_t = 36, value_parser = clap::value_parser!(u8).range(1..=150))]
    fov: u8,
    /// The picture's height in pixels; its shape is 16:9.
    #[arg(long, default_value_t = 720, value_parser = clap::value_parser!(u32).range(90..=2160))]
    height: u32,
    /// Takes this many pictures, one under the other.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=32))]
    frames: u32,
    /// How far the camera and what it looks at move from each picture to the next.
    #[arg(long, value_name = "X,Y,Z", default_value = "0,0,0", value_parser = point, allow_hyphen_values = true)]
    step: Vector3<f32>,
    #[arg(long, default_value = "hard")]
    surface: String,
    #[arg(long)]
    doubles: bool,
    /// Shows two players, the umpire and the ball kids.
    #[arg(long)]
    people: bool,
    #[arg(long, default_value = "day")]
    time: TimeOfDay,
    #[arg(long, default_value = "high")]
    quality: Quality,
}

fn point(text: &str) -> Result<Vector3<f32>, &'static str> {
    let number = |part: &str| {
        part.trim()
            .parse()
            .ok()
            .filter(|value: &f32| value.is_finite())
    };
    let numbers: Option<Vec<f32>> = text.split(',').map(number).collect();
    let three = numbers.and_then(|numbers| <[f32; 3]>::try_from(numbers).ok());
    three
        .map(Vector3::from)
        .ok_or("a point is three numbers, as in 0,5.6,20.9")
}

impl Shoot {
    pub fn take(self, files: Files) -> Outcome {
        if (self.at - self.from).xz().norm() < 1e-3 {
            return Err("--at must be to one side of --from, or the picture has no up".into());
        }
        let size = PhysicalSize::new(self.height * 16 / 9, self.height);
        let window = GraphicsContextParams {
            window_attributes: WindowAttributes::default().with_inner_size(size),
            msaa_sample_count: self.quality.window_samples(),
            vsync: false,
            ..Default::default()
        };
        let mut workshop = Workshop::new(&files, window)?;
        let mut outcome = Err("the window never opened".into());
        #[allow(deprecated, reason = "the closure form is all that one picture needs")]
        EventLoop::new()?.run(|event, event_loop| {
            if event == Event::Resumed {
                outcome = self.expose(&mut workshop, &files, event_loop);
                event_loop.exit();
            }
        })?;
        outcome
    }

    fn expose(
        &self,
        workshop: &mut Workshop,
        files: &Files,
        event_loop: &ActiveEventLoop,
    ) -> Outcome {
        let mut look = Look::new(files, self.quality, self.time)?;
        let mut scene = loading::scene(&workshop.engine, files, &self.scene)?;
        look.enter(&mut scene);
        if self.people {
            Preview::new(files)?.people(&mut scene.graph);
        }
        let root = scene.graph.get_root();
        look.dress_court(&mut scene.graph, root, &self.surface, self.doubles);
        let lens = PerspectiveProjection {
            fov: f32::from(self.fov).to_radians(),
            z_near: 0.2,
            z_far: 500.0,
        };
        let camera =
            CameraBuilder::new(BaseBuilder::new()).with_projection(Projection::Perspective(lens));
        let camera = scene.graph.add_node(camera.build_node());
        let engine = &mut workshop.engine;
        let scene = engine.scenes.add(scene);
        engine.initialize_graphics_context(event_loop)?;

        let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
        let (width, height) = renderer.get_frame_size();
        let film = Rc::new(RefCell::new(Film(RgbaImage::new(width, height))));
        look.before_rendering(&mut engine.scenes[scene], renderer);
        renderer.add_render_pass(film.clone());
        let mut strip = RgbaImage::new(width, height * self.frames);
        for frame in 0..self.frames {
            self.aim(&mut engine.scenes[scene].graph, camera, frame);
            let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
            look.before_rendering(&mut engine.scenes[scene], renderer);
            engine.render()?;
            strip.copy_from(&film.borrow().0, 0, frame * height)?;
        }
        let saved = DynamicImage::from(strip).into_rgb8().save(&self.out);
        Ok(saved.map_err(|error| format!("{}: {error}", self.out.display()))?)
    }

    /// Places the camera, and hides each fence that it stands behind.
    fn aim(&self, graph: &mut Graph, camera: Handle<Node>, frame: u32) {
        let eye = self.from + self.step * frame as f32;
        graph[camera].set_position(eye);
        graph[camera].set_rotation(UnitQuaternion::face_towards(
            &(self.at - self.from),
            &Vector3::y(),
        ));
        for end in graph
            .linear_iter_mut()
            .filter(|node| matches!(PartKind::of(node), PartKind::EndPlusZ | PartKind::EndMinusZ))
        {
            let inside = (eye - end.global_position()).dot(&end.look_vector()) > 0.0;
            end.set_visibility(inside || eye.x.abs() > 9.0);
        }
        graph.update_hierarchical_data();
    }
}

/// Copies the window once the scene is in it.
struct Film(RgbaImage);

impl SceneRenderPass for Film {
    fn on_ldr_render(
        &mut self,
        engine: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let (width, height) = self.0.dimensions();
        let texture = engine.server.create_2d_render_target(
            "Film",
            PixelKind::RGBA8,
            width as usize,
            height as usize,
        )?;
        let copy = engine
            .server
            .create_frame_buffer(None, vec![Attachment::color(texture)])?;
        let (right, top) = (width as i32, height as i32);
        engine.server.back_buffer().blit_to(
            &copy, 0, 0, right, top, 0, 0, right, top, true, false, false,
        );
        let pixels = copy.read_pixels(ReadTarget::Color(0));
        let picture = pixels.and_then(|pixels| RgbaImage::from_raw(width, height, pixels));
        self.0 = picture.ok_or(FrameworkError::Custom("the window cannot be read".into()))?;
        image::imageops::flip_vertical_in_place(&mut self.0);
        Ok(Default::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
