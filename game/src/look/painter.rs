//! Draws one view of a scene: what comes in which order, and with which shader.

use std::collections::HashMap;

use fyrox::core::algebra::{Matrix4, Vector4};
use fyrox::core::pool::Handle;
use fyrox::graphics::{BlendFactor, CompareFunc, DrawParameters};
use fyrox::renderer::bundle::{BundleRenderContext, RenderDataBundleStorage};
use fyrox::scene::node::Node;

use super::backdrop::{Backdrop, View};
use super::baked::Baked;
use super::budget::Budget;
use super::decals::Decal;
use super::fading::Fading;
use super::gpu::{Canvas, Drawn, blended};
use super::item::{self, Item, Role};
use super::lamps::strongest;
use super::living::Living;
use super::moving_shadows;
use super::shader::{Block, Feature, LAMPS_IN_BLOCK, Shader, Unit, Variant};
use super::shadow_maps::OwnShadows;

/// What is no longer than this is left out in the distance, in metres. A body counts as longer.
const SMALL: f32 = 2.6;
/// `low` looks shadows up only at the corners of a mesh whose triangles are narrower than this many
/// metres and this share of its distance.
const FINE: (f32, f32) = (0.45, 0.1);

/// Moving shadows are drawn out to this share of the range of detail.
const SHADOW_RANGE: f32 = 0.8;

/// Meshes that are handed to the driver at a time.
const BATCH: usize = 40;

pub struct Painter<'a> {
    pub backdrop: &'a Backdrop,
    pub baked: &'a Baked,
    pub budget: &'a Budget,
    pub view: &'a View,
    pub fading: Option<&'a Fading>,
    /// Where each person's own shadow map is.
    pub own_shadows: HashMap<Handle<Node>, Vector4<f32>>,
}

impl Painter<'_> {
    /// True if anything in the picture glows.
    pub fn draw(&mut self, canvas: &mut Canvas, own_shadows: Option<&OwnShadows>) -> Drawn<bool> {
        let (graph, observer, light) = (
            &canvas.engine.scene.graph,
            &self.view.observer,
            &self.backdrop.light,
        );
        let (mut items, others) = item::collect(
            graph,
            observer,
            self.view.mask,
            canvas.engine.dynamic_surface_cache,
        );
        let shows_from_afar = |item: &Item| match item.role {
            Role::ChainLink => false,
            Role::NightGlow | Role::Glare if light.is_night => true,
            _ => item.bounds.half_extents().max() > SMALL / 2.0 || item.material.shines(),
        };
        items.retain(|item| self.is_near(item) || shows_from_afar(item));
        items.retain(|item| !self.fading.is_some_and(|fading| fading.leaves_out(item)));
        let map = &self.baked.ground_map;
        let frame = light.uniforms(observer.translation, map.rect, map.ground);
        canvas.set(Block::Frame, &[observer.view_projection_matrix], &frame)?;
        if let Some(maps) = own_shadows {
            let (target, viewport) = (canvas.target.clone(), canvas.viewport);
            self.own_shadows = maps.draw(canvas, &items, light, observer.translation)?;
            canvas.aim(&target, viewport);
            maps.0.bind(canvas, Unit::OwnShadows);
        }
        self.baked.bind(canvas);

        let (opaque, clear) = items.split_at(items.partition_point(|item| item.role.is_opaque()));
        let (floors, solids) =
            opaque.split_at(opaque.partition_point(|item| item.role == Role::Floor));
        let (fading, whole): (Vec<_>, Vec<_>) =
            solids.iter().partition(|item| self.fade_of(item).is_some());
        // The lowest things are the widest, and cost nothing where they are already hidden.
        let (mut low, high): (Vec<&Item>, Vec<_>) = whole.iter().partition(|item| {
            item.role == Role::Solid && item.bounds.max.y <= map.ground
                || item.material.terrain.is_some()
        });
        low.sort_by(|a, b| {
            (a.is_upper_layer().cmp(&b.is_upper_layer()))
                .then(b.bounds.max.y.total_cmp(&a.bounds.max.y))
        });
        let rest = Vec::from_iter(high.into_iter().rev().chain(low));
        for batch in [&Vec::from_iter(floors)[..]]
            .into_iter()
            .chain(rest.chunks(BATCH))
        {
            batch
                .iter()
                .try_for_each(|item| self.draw_item(canvas, item, None))?;
            // A software renderer can then fill these in on other cores, while this one prepares the next.
            canvas.engine.server.flush();
        }
        self.draw_sky(canvas)?;
        self.draw_decals(canvas, floors.iter().chain(whole))?;
        for floor in floors {
            self.draw_marks(canvas, floor)?;
        }
        let moves = |item: &&Item| {
            item.casts_shadow
                && !self.backdrop.still.contains_key(&item.node)
                && item.distance_to(observer.translation) < SHADOW_RANGE * self.budget.detail_range
        };
        moving_shadows::draw(self, canvas, solids.iter().filter(moves))?;
        for item in fading.into_iter().chain(clear) {
            self.draw_item(canvas, item, None)?;
        }
        for floor in floors {
            self.draw_dust(canvas, floor)?;
        }
        self.draw_halos(canvas)?;
        draw_with_own_shaders(canvas, &others)?;
        Ok(solids
            .iter()
            .any(|item| item.material.shines() || light.glow(item.role) > 0.0))
    }

    fn is_near(&self, item: &Item) -> bool {
        item.distance_to(self.view.observer.translation) < self.budget.detail_range
    }

    fn fade_of(&self, item: &Item) -> Option<(Matrix4<f32>, [Vector4<f32>; 2])> {
        self.fading?.of(item)
    }

    /// Whether an item is level ground and no more, whose light is all in the light map.
    fn is_ground(&self, item: &Item) -> bool {
        let (ground, material) = (self.baked.ground_map.ground, &item.material);
        let has_sheen =
            self.budget.per_pixel && (material.has_surface_maps() || material.roughness < 0.8);
        item.role == Role::Solid
            && item.bounds.max.y <= ground
            && item.bounds.min.y > ground - 1.05
            && material.terrain.is_none()
            && !(material.shines() || has_sheen || material.brightening.max() > 0.0)
    }

    /// With `decal`, draws the bound decal on the item instead, in that way.
    fn draw_item(&self, canvas: &mut Canvas, item: &Item, decal: Option<&DrawParameters>) -> Drawn {
        let (light, per_pixel) = (&self.backdrop.light, self.budget.per_pixel);
        let over = || blended(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        let (shader, mut how) = match item.role {
            Role::Floor => (Shader::Floor, DrawParameters::default()),
            Role::Solid if self.is_ground(item) => (Shader::Ground, DrawParameters::default()),
            Role::Solid if item.is_upper_layer() => (
                Shader::Solid,
                DrawParameters {
                    depth_test: Some(CompareFunc::LessOrEqual),
                    ..over()
                },
            ),
            Role::Solid | Role::NightGlow => (Shader::Solid, DrawParameters::default()),
            Role::ChainLink => (Shader::ChainLink, over()),
            Role::Net => (Shader::Net, over()),
            Role::Unlit => (Shader::Unlit, over()),
            Role::Glare if light.is_night => (
                Shader::Glare,
                blended(BlendFactor::One, BlendFactor::OneMinusSrcColor),
            ),
            Role::Glare => return Ok(()),
        };
        let fade = self.fade_of(item).filter(|_| shader == Shader::Solid);
        if let Some((to_court, values @ [_, strength])) = fade {
            let is_whole = strength.y > 0.0;
            if is_whole && strength.x >= 1.0 {
                return Ok(());
            }
            canvas.set(Block::Cast, &[to_court], &values)?;
            how = DrawParameters {
                depth_write: !is_whole,
                ..over()
            };
        }
        how = decal.cloned().unwrap_or(how);
        if item.material.two_sided || item.role >= Role::Unlit {
            how.cull_face = None;
        }

        let own_shadow = self
            .own_shadows
            .get(&item.node)
            .copied()
            .unwrap_or_default();
        canvas.set_item(item, light.glow(item.role), own_shadow)?;
        let mut variant = Variant::from(shader)
            .with(Feature::Decal, decal.is_some())
            .with(Feature::Fading, fade.is_some())
            .with(
                Feature::Tinted,
                self.backdrop.is_tinted() && item.role.is_opaque(),
            )
            .with(
                Feature::PerPixel,
                per_pixel && matches!(shader, Shader::Floor | Shader::Solid),
            )
            .with(Feature::Lamps, self.set_lamps(canvas, item, shader)?);
        if matches!(shader, Shader::Floor | Shader::Net) {
            let court = self.backdrop.court_of(&canvas.engine.scene.graph, item);
            canvas.set(Block::Court, &[], &court.uniforms())?;
            canvas.set_picture(Unit::Picture, Some(&court.finish.grain));
            canvas.set_picture(Unit::Second, Some(&court.finish.wear));
            if let Some(coat) = self.coat_of(item).filter(|_| decal.is_none()) {
                coat.bind(canvas)?;
                variant = variant.with(Feature::Coat, true);
            }
            if shader == Shader::Net && !court.net.is_empty() {
                canvas.set(Block::Net, &[], &court.net_uniforms())?;
                let supple = Item {
                    geometry: canvas.gpu.meshes.supple(item),
                    ..item.clone()
                };
                return canvas.draw_item(variant.with(Feature::Bent, true), &supple, &how);
            }
        } else if matches!(shader, Shader::Solid | Shader::Ground) {
            variant = variant.with(Feature::CutOut, canvas.gpu.meshes.has_holes(item));
        }
        if shader != Shader::Solid {
            return canvas.draw_item(variant, item, &how);
        }
        let mut variant = self.set_material(canvas, item, variant);
        if let Some(living) = canvas.gpu.meshes.living(item) {
            let mood = self.backdrop.mood_of(item);
            canvas.set(Block::Crowd, &[], &mood.uniforms())?;
            if let Some((geometry, range)) = living.stand_in(&mood) {
                let rigged = Item {
                    geometry,
                    range,
                    ..item.clone()
                };
                return canvas.draw_item(variant.with(Feature::Figures, true), &rigged, &how);
            }
            let is_picture =
                matches!(living, Living::Picture) && !variant.has(Feature::CornerPaint);
            variant = variant.with(Feature::PaintedCrowd, is_picture);
        }
        // The copy is lit at more corners than the mesh has.
        let is_lit_at_corners = variant.has(Feature::Lamps) && !per_pixel;
        match is_lit_at_corners
            .then(|| {
                canvas
                    .gpu
                    .meshes
                    .divided(item, self.backdrop.shortest_reach())
            })
            .flatten()
        {
            Some(geometry) => canvas.draw_item(
                variant,
                &Item {
                    geometry,
                    ..item.clone()
                },
                &how,
            ),
            None => canvas.draw_item(variant, item, &how),
        }
    }

    /// Binds the lamps that light an item. False if none does.
    fn set_lamps(&self, canvas: &mut Canvas, item: &Item, shader: Shader) -> Drawn<bool> {
        let lamps = self.backdrop.lamps.iter().filter(|lamp| match shader {
            Shader::Solid | Shader::Net => true,
            Shader::Floor if self.budget.per_pixel => true,
            Shader::Floor | Shader::Ground => !self.baked.lamps.contains(lamp),
            _ => false,
        });
        let lamps = strongest(lamps, self.budget.lamps, |lamp| {
            lamp.most_within(&item.bounds)
        });
        if !lamps.is_empty() {
            canvas.set_lamps(lamps.iter().map(|lamp| self.baked.uniforms(lamp)))?;
        }
        Ok(!lamps.is_empty())
    }

    /// Binds a solid's maps, and adds what they need to its variant, or what it can do without.
    fn set_material(&self, canvas: &mut Canvas, item: &Item, variant: Variant) -> Variant {
        let material = &item.material;
        let variant = variant
            .with(Feature::NightGlow, item.role == Role::NightGlow)
            .with(Feature::Emission, material.shines())
            .with(
                Feature::SurfaceMaps,
                self.budget.per_pixel && material.has_surface_maps(),
            );
        if variant.has(Feature::Emission) {
            canvas.set_picture(Unit::EmissionMap, material.emission_map.as_ref());
        }
        if variant.has(Feature::SurfaceMaps) {
            canvas.set_picture(Unit::NormalMap, material.normal_map.as_ref());
            canvas.set_picture(Unit::RoughnessMap, material.roughness_map.as_ref());
            canvas.set_picture(Unit::MetalMap, material.metal_map.as_ref());
        }
        if self.budget.per_pixel || variant.has(Feature::Decal) || material.terrain.is_some() {
            return variant;
        }
        let facts = canvas.gpu.meshes.facts(item);
        let distance = facts.distance_to(item, self.view.observer.translation);
        let is_fine =
            facts.widest(item) < FINE.0 + FINE.1 * distance || distance > self.budget.detail_range;
        variant
            .with(
                Feature::CornerPaint,
                facts.has_plain_paint && !variant.has(Feature::CutOut),
            )
            .with(
                Feature::CornerShade,
                is_fine || !self.backdrop.light.has_sun(),
            )
    }

    /// The lowest decal on a floor, if it covers much of it.
    fn coat_of(&self, item: &Item) -> Option<&Decal> {
        let mut decals = self
            .backdrop
            .decals
            .iter()
            .filter(|_| item.role == Role::Floor);
        decals
            .find(|decal| decal.lies_on(item))
            .filter(|decal| decal.covers_much_of(item))
    }

    fn draw_decals<'a>(
        &self,
        canvas: &mut Canvas,
        items: impl Iterator<Item = &'a Item> + Clone,
    ) -> Drawn {
        for decal in &self.backdrop.decals {
            let Some(area) =
                decal.area(&self.view.observer.view_projection_matrix, canvas.viewport)
            else {
                continue;
            };
            let how = DrawParameters {
                scissor_box: Some(area),
                ..blended(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha)
            };
            decal.bind(canvas)?;
            let is_drawn = |item: &Item| {
                self.coat_of(item)
                    .is_some_and(|coat| std::ptr::eq(coat, decal))
            };
            let is_fixed = |item: &&Item| {
                self.backdrop.still.contains_key(&item.node) && !item.is_upper_layer()
            };
            for item in items
                .clone()
                .filter(|item| decal.lies_on(item) && !is_drawn(item))
                .filter(is_fixed)
            {
                self.draw_item(canvas, item, Some(&how))?;
            }
        }
        Ok(())
    }

    fn draw_sky(&self, canvas: &mut Canvas) -> Drawn {
        let observer = &self.view.observer;
        let turn = observer
            .view_matrix
            .fixed_view::<3, 3>(0, 0)
            .to_homogeneous();
        let to_world = (observer.projection_matrix * turn).try_inverse();
        canvas.set_values(to_world.unwrap_or(Matrix4::identity()), &[])?;
        let behind_all = DrawParameters {
            depth_test: Some(CompareFunc::LessOrEqual),
            depth_write: false,
            ..Default::default()
        };
        if let Some(skybox) = &self.backdrop.surroundings.skybox {
            canvas.set_map(Unit::Skybox, Some(&skybox.cube));
            return canvas.draw_squares(Shader::Skybox, 1, &behind_all);
        }
        canvas.set_picture(Unit::Picture, Some(&self.backdrop.clouds));
        canvas.draw_squares(Shader::Sky, 1, &behind_all)
    }

    fn draw_marks(&self, canvas: &mut Canvas, floor: &Item) -> Drawn {
        let court = self.backdrop.court_of(&canvas.engine.scene.graph, floor);
        if court.mark_count() == 0 {
            return Ok(());
        }
        canvas.set_values(floor.world, &[])?;
        canvas.set(Block::Court, &[], &court.uniforms())?;
        canvas.set(Block::Marks, &[], &court.mark_uniforms())?;
        let modulate = blended(BlendFactor::DstColor, BlendFactor::SrcColor);
        canvas.draw_squares(Shader::Marks, court.mark_count(), &modulate)
    }

    fn draw_dust(&self, canvas: &mut Canvas, floor: &Item) -> Drawn {
        let dust = &self
            .backdrop
            .court_of(&canvas.engine.scene.graph, floor)
            .dust;
        if dust.count() == 0 {
            return Ok(());
        }
        canvas.set_values(floor.world, &[])?;
        canvas.set(Block::Puffs, &[], &dust.uniforms())?;
        let over = blended(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        canvas.draw_squares(Shader::Dust, dust.count(), &over)
    }

    fn draw_halos(&self, canvas: &mut Canvas) -> Drawn {
        let lamps = self
            .backdrop
            .lamps
            .iter()
            .filter(|lamp| self.budget.per_pixel && lamp.has_halo && lamp.is_on());
        let how = blended(BlendFactor::One, BlendFactor::OneMinusSrcColor);
        for lamps in lamps.collect::<Vec<_>>().chunks(LAMPS_IN_BLOCK) {
            canvas.set_lamps(lamps.iter().map(|lamp| lamp.uniforms(None, false)))?;
            canvas.draw_squares(
                Variant::from(Shader::Halo).with(Feature::Lamps, true),
                lamps.len(),
                &how,
            )?;
        }
        Ok(())
    }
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
