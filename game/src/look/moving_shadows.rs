//! Flattens whatever moves onto the ground, which gives crisp shadows with no shadow map.

use fyrox::core::algebra::{Matrix4, Vector3, Vector4};
use fyrox::graphics::{
    BlendFactor, CompareFunc, CullFace, DrawParameters, StencilAction, StencilFunc, StencilOp,
};

use super::backdrop::EDITORS_OWN;
use super::gpu::{Canvas, Drawn, blended};
use super::item::Item;
use super::lamps::strongest;
use super::painter::Painter;
use super::shader::{Block, Feature, Shader, Variant};

/// Within this many metres of a court's middle, all shadows come from the lamps that light the
/// middle best, so that none comes and goes as a player runs.
const ON_COURT: f32 = 20.0;

pub fn draw<'a>(
    painter: &Painter,
    canvas: &mut Canvas,
    movers: impl Iterator<Item = &'a Item>,
) -> Drawn {
    let (backdrop, most) = (painter.backdrop, painter.budget.floodlight_shadows);
    let graph = &canvas.engine.scene.graph;
    let is_handle =
        |item: &&Item| item.bones.is_empty() && *graph[item.node].render_mask == EDITORS_OWN;
    let with_ground = |item: &'a Item| {
        let middle = item.bounds.center();
        let court = backdrop.nearest_court(middle).unwrap_or_default();
        let is_on_court = (middle - court).xz().norm() < ON_COURT;
        (
            item,
            if is_on_court {
                court
            } else {
                Vector3::new(middle.x, court.y, middle.z)
            },
        )
    };
    let movers = movers.filter(|item| !is_handle(item)).map(with_ground);
    let movers: Vec<_> = movers
        .filter(|(item, ground)| item.bounds.max.y > ground.y)
        .collect();

    let suns = backdrop.light.shadows(most);
    let strength = if suns.len() == 1 { 1.0 } else { 0.26 };
    for (light, shear) in (1..).zip(&suns) {
        for (item, ground) in &movers {
            flatten(
                canvas,
                item,
                light,
                Vector4::new(shear.x, shear.y, ground.y, 0.0),
                strength,
                false,
            )?;
        }
    }
    for rank in (0..most).filter(|_| !backdrop.lamps.is_empty()) {
        for (item, ground) in &movers {
            let casters = backdrop.lamps.iter().filter(|lamp| lamp.casts_shadows);
            let lamps = strongest(casters, usize::MAX, |lamp| lamp.on_ground(*ground));
            let Some(lamp) = lamps.get(rank) else {
                continue;
            };
            canvas.set_lamps([painter.baked.uniforms(lamp)])?;
            // These few stand for all the lamps.
            let strength = (lamps.len() as f32 / most as f32).max(1.0).sqrt();
            flatten(
                canvas,
                item,
                (1 + suns.len() + rank) as u32,
                Vector4::z() * ground.y,
                strength,
                true,
            )?;
        }
    }
    Ok(())
}

fn flatten(
    canvas: &mut Canvas,
    item: &Item,
    light: u32,
    shear: Vector4<f32>,
    strength: f32,
    by_lamp: bool,
) -> Drawn {
    // Each light stamps the stencil with its number, so it darkens a pixel only once. Write masks
    // are of no use here: the engine loses track of them.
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
        cull_face: (!item.material.two_sided).then_some(CullFace::Back),
        ..blended(BlendFactor::Zero, BlendFactor::SrcColor)
    };
    canvas.set(
        Block::Cast,
        &[Matrix4::identity()],
        &[shear, Vector4::repeat(strength)],
    )?;
    canvas.set_item(item, 0.0, Vector4::zeros())?;
    let has_holes = canvas.gpu.meshes.has_holes(item);
    let variant = Variant::from(Shader::Shadow)
        .with(Feature::Lamps, by_lamp)
        .with(Feature::CutOut, has_holes);
    canvas.draw_item(variant, item, &how)
}
