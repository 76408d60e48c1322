//! A whole skinned body as one scene node.
//!
//! The engine's own mesh takes its bones from other nodes. At 43 for each body, a crowd's joints
//! cost more to walk through in every frame than its poses cost to work out.

use std::ops::{Deref, DerefMut};

use fyrox::core::algebra::{Matrix4, Vector3};
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::uuid::{Uuid, uuid};
use fyrox::core::visitor::prelude::*;
use fyrox::graphics::ElementRange;
use fyrox::material::MaterialResource;
use fyrox::renderer::bundle::{RenderContext, SurfaceInstanceData};
use fyrox::scene::base::{Base, BaseBuilder};
use fyrox::scene::mesh::RenderPath;
use fyrox::scene::mesh::surface::SurfaceResource;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};

/// Each coarser level begins where the view's height spans this many metres.
const COARSER_FROM: [f32; 2] = [12.0, 31.0];
/// That of a player with a racket.
const REACH: [f32; 2] = [1.6, 3.0];

/// The surfaces of one level of detail.
pub(super) type Level = Vec<(SurfaceResource, MaterialResource)>;

/// It is only made while the game runs, and never saved.
#[derive(Clone, Debug, Default, Reflect, ComponentProvider)]
#[reflect(derived_type = "Node")]
pub(super) struct Skin {
    base: Base,
    /// The finest first.
    #[reflect(hidden)]
    levels: Vec<Level>,
    /// In the node's own space.
    #[reflect(hidden)]
    pub bones: Vec<Matrix4<f32>>,
    /// It has the detail of a body this many times as far away.
    #[reflect(hidden)]
    pub plainness: f32,
    /// How far it can reach from the ground under its middle: across, and up.
    #[reflect(hidden)]
    pub reach: [f32; 2],
}

impl Skin {
    pub fn node(levels: Vec<Level>) -> Node {
        let base = BaseBuilder::new().with_name("Athlete");
        Node::new(Self {
            base: base.with_visibility(false).build_base(),
            levels,
            bones: Vec::new(),
            plainness: 1.0,
            reach: REACH,
        })
    }
}

impl Visit for Skin {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        self.base.visit(name, visitor)
    }
}

impl Deref for Skin {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for Skin {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

impl NodeTrait for Skin {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        let [reach, height] = self.reach;
        let (low, high) = ((-reach, 0.0), (reach, height));
        let corner = |(across, up): (f32, f32)| Vector3::new(across, up, across);
        AxisAlignedBoundingBox::from_min_max(corner(low), corner(high))
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounding_box()
            .transform(&self.global_transform())
    }

    fn id(&self) -> Uuid {
        uuid!("5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c0fe")
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if !self.should_be_rendered(context.frustum, context.render_mask) {
            return RdcControlFlow::Continue;
        }
        let (observer, world) = (context.observer_position, self.global_transform());
        let distance = observer
            .translation
            .metric_distance(&self.global_position());
        let span = 2.0 * distance * self.plainness / observer.projection_matrix[(1, 1)].abs();
        let level = COARSER_FROM.iter().filter(|from| span > **from).count();
        let order = context.calculate_sorting_index(self.global_position());
        let level = self.levels.get(level).or(self.levels.last());
        for (geometry, material) in level.into_iter().flatten() {
            let instance = SurfaceInstanceData {
                world_transform: Matrix4::identity(),
                bone_matrices: self.bones.iter().map(|bone| world * bone).collect(),
                blend_shapes_weights: Vec::new(),
                element_range: ElementRange::Full,
                node_handle: self.handle(),
            };
            let storage = &mut context.storage;
            storage.push(geometry, material, RenderPath::Deferred, order, instance);
        }
        RdcControlFlow::Continue
    }
}
