//! Draws one camera's view into the window.

use std::any::TypeId;
use std::collections::{HashMap, HashSet};

use fyrox::core::algebra::{Matrix4, Vector2, Vector4};
use fyrox::core::math::Rect;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::graphics::framebuffer::ResourceBinding;
use fyrox::graphics::{
    BlendFactor, CompareFunc, CullFace, DrawParameters, StencilAction, StencilFunc, StencilOp,
};
use fyrox::renderer::bundle::{BundleRenderContext, RenderDataBundleStorage};
use fyrox::renderer::observer::ObserverPosition;
use fyrox::renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use fyrox::resource::texture::TextureResource;
use fyrox::scene::collider::BitMask;
use fyrox::scene::node::Node;

use super::budget::Budget;
use super::court::CourtLook;
use super::gpu::{Block, Canvas, Drawn, Gpu, Shader, Unit, blended};
use super::ground_map::GroundMap;
use super::item::{self, Item, Role};
use super::light::{Light, position};
use super::target::{LARGEST_SIDE, Target};

/// What is no longer than this is left out in the distance, in metres. A body counts as longer.
const SMALL: f32 = 2.6;

/// A camera as the window shows it.
pub struct View {
    pub observer: ObserverPosition,
    pub viewport: Rect<i32>,
    pub mask: BitMask,
}

/// What is known of the scene being shown.
pub struct Backdrop {
    pub light: Light,
    /// Everything that never moves, and the nodes it comes from.
    pub scenery: Vec<Item>,
    pub still: HashSet<Handle<Node>>,
    pub views: HashMap<Handle<Node>, View>,
    /// By the node that holds the court's floor and net.
    pub courts: HashMap<Handle<Node>, CourtLook>,
    /// For a floor or a net that belongs to no court.
    pub plain_court: CourtLook,
    pub clouds: TextureResource,
    pub ground_map: Option<GroundMap>,
}

pub struct Pass {
    pub budget: Budget,
    pub render_scale: f32,
    /// In pixels.
    pub window: Vector2<f32>,
    pub target: Option<Target>,
    pub gpu: Option<Gpu>,
    pub backdrop: Option<Backdrop>,
}

impl Pass {
    /// Has the next frame make its programs and bake its shadows afresh.
    pub fn forget_gpu(&mut self) {
        (self.gpu, self.target) = (None, None);
        if let Some(backdrop) = &mut self.backdrop {
            backdrop.ground_map = None;
        }
    }
}

impl SceneRenderPass for Pass {
    fn on_ldr_render(&mut self, mut engine: SceneRenderPassContext) -> Drawn<RenderPassStatistics> {
        let Some(backdrop) = &mut self.backdrop else {
            return Ok(Default::default());
        };
        let gpu = match &mut self.gpu {
            Some(gpu) => gpu,
            none => none.insert(Gpu::new(engine.server, &self.budget)?),
        };
        if backdrop.ground_map.is_none() {
            let map = GroundMap::bake(
                &mut engine,
                gpu,
                &backdrop.scenery,
                &backdrop.light,
                &self.budget,
            )?;
            backdrop.ground_map = Some(map);
        }
        let (Some(view), Some(map)) = (
            backdrop.views.get(&engine.observer.handle),
            &backdrop.ground_map,
        ) else {
            return Ok(Default::default());
        };
        let window = engine.server.back_buffer();
        let mut canvas = Canvas::new(&mut engine, gpu, window.clone(), view.viewport);
        if self.render_scale == 1.0 && self.budget.samples.is_none() {
            self.target = None;
            backdrop.draw(&mut canvas, view, map, &self.budget)?;
            return Ok(canvas.statistics);
        }

        let scale = self
            .render_scale
            .min(LARGEST_SIDE as f32 / self.window.max());
        let scaled = |pixels: Vector2<f32>| pixels.map(|side| (side * scale).round() as i32);
        let shape = (
            scaled(self.window).sup(&Vector2::repeat(1)),
            self.budget.samples,
        );
        let target = match self.target.take().filter(|target| target.shape == shape) {
            Some(target) => self.target.insert(target),
            None => self
                .target
                .insert(Target::new(canvas.engine.server, shape.0, shape.1)?),
        };
        let low = scaled(view.viewport.position.cast());
        let size = scaled((view.viewport.position + view.viewport.size).cast()) - low;
        let area = Rect::new(low.x, low.y, size.x, size.y);
        (canvas.target, canvas.viewport) = (target.frame_buffer(), area);
        canvas.target.clear(area, None, Some(1.0), Some(0));
        backdrop.draw(&mut canvas, view, map, &self.budget)?;
        target.resolve(area);
        (canvas.target, canvas.viewport) = (window, view.viewport);
        show(&mut canvas, target, area)?;
        Ok(canvas.statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

impl Backdrop {
    fn draw(&self, canvas: &mut Canvas, view: &View, map: &GroundMap, budget: &Budget) -> Drawn {
        let (graph, observer) = (&canvas.engine.scene.graph, &view.observer);
        let (mut items, others) = item::collect(
            graph,
            observer,
            view.mask,
            canvas.engine.dynamic_surface_cache,
        );
        let is_near = |item: &Item| {
            let (bounds, eye) = (graph[item.node].world_bounding_box(), observer.translation);
            eye.sup(&bounds.min).inf(&bounds.max).metric_distance(&eye) < budget.detail_range
        };
        let shows_from_afar = |item: &Item| match item.role {
            Role::ChainLink => false,
            Role::NightGlow | Role::Glare if self.light.table.floodlit => true,
            _ => graph[item.node].world_bounding_box().half_extents().max() > SMALL / 2.0,
        };
        items.retain(|item| is_near(item) || shows_from_afar(item));
        let (opaque, clear) = items.split_at(items.partition_point(|item| item.role.is_opaque()));
        if self.views.len() > 1 {
            // One view may lie over another.
            canvas.target.clear(view.viewport, None, Some(1.0), Some(0));
        }
        let frame = self
            .light
            .uniforms(observer.translation, map.rect, map.ground);
        canvas.set(Block::Frame, &[observer.view_projection_matrix], &frame)?;
        let sampler = &canvas.engine.renderer_resources.linear_clamp_sampler;
        canvas.bind(ResourceBinding::texture(
            &map.texture,
            sampler,
            Unit::GroundMap as usize,
        ));

        // The lowest things are the widest, and cost nothing where they are already hidden.
        let is_ground = |item: &&Item| {
            item.role == Role::Solid && graph[item.node].world_bounding_box().max.y <= map.ground
        };
        let mut ground: Vec<_> = opaque.iter().filter(is_ground).collect();
        let top = |item: &Item| graph[item.node].world_bounding_box().max.y;
        ground.sort_by(|a, b| top(b).total_cmp(&top(a)));
        let (floors, solids) =
            opaque.split_at(opaque.partition_point(|item| item.role == Role::Floor));
        let near_first = solids.iter().rev().filter(|item| !is_ground(item));
        for item in floors.iter().chain(near_first).chain(ground) {
            self.draw_item(canvas, item)?;
        }
        self.draw_sky(canvas, observer)?;
        for floor in floors {
            self.draw_marks(canvas, floor)?;
        }
        let movers: Vec<_> = solids
            .iter()
            .filter(|item| item.casts_shadow && !self.still.contains(&item.node) && is_near(item))
            .collect();
        self.draw_shadows(canvas, &movers, budget)?;
        for item in clear {
            self.draw_item(canvas, item)?;
        }
        draw_with_own_shaders(canvas, &others)
    }

    fn court_of(&self, canvas: &Canvas, item: &Item) -> &CourtLook {
        let graph = &canvas.engine.scene.graph;
        let court = graph.find_handle_up(item.node, &mut |node| {
            self.courts.contains_key(&node.handle())
        });
        self.courts.get(&court).unwrap_or(&self.plain_court)
    }

    fn draw_item(&self, canvas: &mut Canvas, item: &Item) -> Drawn {
        canvas.set_item(item, self.light.glow(item.role))?;
        if matches!(item.role, Role::Floor | Role::Net) {
            let court = self.court_of(canvas, item);
            canvas.set(Block::Court, &[], &court.uniforms())?;
            canvas.set_picture(Unit::Picture, Some(&court.finish.grain));
            canvas.set_picture(Unit::WearMap, Some(&court.finish.wear));
        }
        let over = || blended(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        let (shader, mut how) = match item.role {
            Role::Floor => (Shader::Floor, DrawParameters::default()),
            Role::Solid if canvas.has_holes(item) => (Shader::CutOut, DrawParameters::default()),
            Role::Solid => (Shader::Solid, DrawParameters::default()),
            Role::NightGlow => (Shader::Lamp, DrawParameters::default()),
            Role::ChainLink => (Shader::ChainLink, over()),
            Role::Net => (Shader::Net, over()),
            Role::Unlit => (Shader::Unlit, over()),
            Role::Glare if self.light.table.floodlit => (
                Shader::Glare,
                blended(BlendFactor::One, BlendFactor::OneMinusSrcColor),
            ),
            Role::Glare => return Ok(()),
        };
        if item.two_sided || item.role >= Role::Unlit {
            how.cull_face = None;
        }
        canvas.draw_item(shader, item, &how)
    }

    fn draw_sky(&self, canvas: &mut Canvas, observer: &ObserverPosition) -> Drawn {
        let turn = observer
            .view_matrix
            .fixed_view::<3, 3>(0, 0)
            .to_homogeneous();
        let to_world = (observer.projection_matrix * turn).try_inverse();
        canvas.set(
            Block::Item,
            &[to_world.unwrap_or(Matrix4::identity())],
            &[Vector4::zeros(); 2],
        )?;
        canvas.set_picture(Unit::Picture, Some(&self.clouds));
        let behind_all = DrawParameters {
            depth_test: Some(CompareFunc::LessOrEqual),
            depth_write: false,
            ..Default::default()
        };
        canvas.draw_squares(Shader::Sky, 1, &behind_all)
    }

    fn draw_marks(&self, canvas: &mut Canvas, floor: &Item) -> Drawn {
        let court = self.court_of(canvas, floor);
        if court.mark_count() == 0 {
            return Ok(());
        }
        canvas.set_item(floor, 0.0)?;
        canvas.set(Block::Court, &[], &court.uniforms())?;
        canvas.set(Block::Marks, &[], &court.mark_uniforms())?;
        let modulate = blended(BlendFactor::DstColor, BlendFactor::SrcColor);
        canvas.draw_squares(Shader::Marks, court.mark_count(), &modulate)
    }

    /// Flattens whatever moves onto the ground, which gives crisp shadows with no shadow map.
    fn draw_shadows(&self, canvas: &mut Canvas, movers: &[&Item], budget: &Budget) -> Drawn {
        let shadows = self.light.shadows(budget.floodlight_shadows);
        let strength = if shadows.len() == 1 { 1.0 } else { 0.26 };
        for (light, shear) in (1..).zip(&shadows) {
            // Each light stamps the stencil with its number, so it darkens a pixel only once. Write
            // masks are of no use here: the engine loses track of them.
            let how = DrawParameters {
                stencil_test: Some(StencilFunc {
                    func: CompareFunc::NotEqual,
                    ref_value: light,
                    ..Default::default()
                }),
                stencil_op: StencilOp {
                    zpass: StencilAction::Replace,
                    ..Default::default()
                },
                ..blended(BlendFactor::Zero, BlendFactor::SrcColor)
            };
            for item in movers {
                let ground = self.ground_under(item.bones.first().unwrap_or(&item.world));
                let ray = [shear.push(ground).push(0.0), Vector4::repeat(strength)];
                canvas.set(Block::Cast, &[], &ray)?;
                canvas.set_item(item, 0.0)?;
                let cull_face = (!item.two_sided).then_some(CullFace::Back);
                canvas.draw_item(
                    Shader::Shadow,
                    item,
                    &DrawParameters {
                        cull_face,
                        ..how.clone()
                    },
                )?;
            }
        }
        Ok(())
    }

    /// The height of the nearest court.
    fn ground_under(&self, world: &Matrix4<f32>) -> f32 {
        let at: Vector2<f32> = position(world).xz();
        let floors = self
            .scenery
            .iter()
            .take_while(|item| item.role == Role::Floor);
        let nearest = (floors.map(|floor| position(&floor.world)))
            .min_by(|a, b| (a.xz() - at).norm().total_cmp(&(b.xz() - at).norm()));
        nearest.map_or(0.0, |centre| centre.y)
    }
}

/// Stretches `area` of a target over the canvas.
fn show(canvas: &mut Canvas, target: &Target, area: Rect<i32>) -> Drawn {
    let [low, size] = [area.position, area.size]
        .map(|pixels| pixels.cast::<f32>().component_div(&target.shape.0.cast()));
    let part = Vector4::new(low.x, low.y, size.x, size.y);
    canvas.set(
        Block::Item,
        &[Matrix4::identity()],
        &[part, Vector4::zeros()],
    )?;
    let sampler = &canvas.engine.renderer_resources.linear_clamp_sampler;
    canvas.bind(ResourceBinding::texture(
        &target.texture,
        sampler,
        Unit::Picture as usize,
    ));
    let over_all = DrawParameters {
        depth_test: None,
        depth_write: false,
        ..Default::default()
    };
    canvas.draw_squares(Shader::Show, 1, &over_all)
}

fn draw_with_own_shaders(canvas: &mut Canvas, bundles: &RenderDataBundleStorage) -> Drawn {
    if bundles.bundles.is_empty() {
        return Ok(());
    }
    let engine = &mut *canvas.engine;
    let context = BundleRenderContext {
        texture_cache: engine.texture_cache,
        render_pass_name: &"Forward".into(),
        frame_buffer: &canvas.target,
        viewport: canvas.viewport,
        uniform_memory_allocator: engine.uniform_memory_allocator,
        resource_manager: engine.resource_manager,
        use_pom: false,
        light_position: &Default::default(),
        ambient_light: engine.scene.rendering_options.ambient_lighting_color,
        scene_depth: None,
        renderer_resources: engine.renderer_resources,
    };
    let (geometry, shaders) = (&mut *engine.geometry_cache, &mut *engine.shader_cache);
    canvas.statistics += bundles.render_to_frame_buffer(
        engine.server,
        geometry,
        shaders,
        |_| true,
        |_| true,
        context,
    )?;
    Ok(())
}
