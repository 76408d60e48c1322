//! Turns what the engine collects from a scene into a flat list of things to draw.

use fyrox::core::algebra::{Matrix4, Vector3};
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::graphics::ElementRange;
use fyrox::renderer::bundle::{
    RenderDataBundle, RenderDataBundleStorage, RenderDataBundleStorageOptions,
};
use fyrox::renderer::cache::DynamicSurfaceCache;
use fyrox::renderer::observer::ObserverPosition;
use fyrox::scene::collider::BitMask;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::RenderPath;
use fyrox::scene::mesh::surface::SurfaceResource;
use fyrox::scene::node::Node;
use fyrox::scene::terrain::Terrain;

use super::material::Material;
use crate::base::PartKind;

/// Scenery farther than this from the origin casts no shadow, in metres.
const WORLD_RADIUS: f32 = 10_000.0;

/// How a mesh is drawn, in the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Floor,
    Solid,
    NightGlow,
    ChainLink,
    Net,
    Unlit,
    Glare,
}

impl Role {
    /// The role of a node that is a special part.
    fn of(node: &Node) -> Option<Self> {
        Some(match PartKind::of(node) {
            PartKind::CourtFloor => Self::Floor,
            PartKind::NightGlow => Self::NightGlow,
            PartKind::ChainLink => Self::ChainLink,
            PartKind::NetWeave => Self::Net,
            PartKind::LampGlare => Self::Glare,
            _ => return None,
        })
    }

    pub fn is_opaque(self) -> bool {
        self <= Self::NightGlow
    }
}

#[derive(Clone)]
pub struct Item {
    pub node: Handle<Node>,
    pub role: Role,
    pub geometry: SurfaceResource,
    pub range: ElementRange,
    pub world: Matrix4<f32>,
    /// Round its whole node, in the world.
    pub bounds: AxisAlignedBoundingBox,
    pub bones: Vec<Matrix4<f32>>,
    pub material: Material,
    pub casts_shadow: bool,
}

impl Item {
    pub fn distance_to(&self, point: Vector3<f32>) -> f32 {
        point
            .sup(&self.bounds.min)
            .inf(&self.bounds.max)
            .metric_distance(&point)
    }

    /// Whether it is a layer of terrain that is blended over another.
    pub fn is_upper_layer(&self) -> bool {
        self.material
            .terrain
            .as_ref()
            .is_some_and(|terrain| terrain.is_upper)
    }
}

/// What an observer sees: items, far to near within each role, and the bundles of see-through
/// meshes that bring a shader of their own.
pub fn collect(
    graph: &Graph,
    observer: &ObserverPosition,
    mask: BitMask,
    batches: &mut DynamicSurfaceCache,
) -> (Vec<Item>, RenderDataBundleStorage) {
    let options = RenderDataBundleStorageOptions {
        collect_lights: false,
    };
    let pass = "Forward".into();
    let mut storage =
        RenderDataBundleStorage::from_graph(graph, mask, 0.0, observer, pass, options, batches);
    let mut items = Vec::new();
    storage
        .bundles
        .retain_mut(|bundle| !take(graph, bundle, &mut items));
    items.sort_by_key(|item| item.role);
    (items, storage)
}

/// Everything rigid that `mask` lets through, wherever it is.
pub fn everything(graph: &Graph, mask: BitMask) -> Vec<Item> {
    let all_seeing = Matrix4::new_scaling(WORLD_RADIUS.recip());
    let observer = ObserverPosition {
        z_far: WORLD_RADIUS,
        view_matrix: Matrix4::identity(),
        projection_matrix: all_seeing,
        view_projection_matrix: all_seeing,
        ..Default::default()
    };
    let (mut items, _) = collect(graph, &observer, mask, &mut DynamicSurfaceCache::new());
    items.retain(|item| item.bones.is_empty());
    items
}

/// Moves a bundle's instances into `items`, unless it is to be drawn by its own shader.
fn take(graph: &Graph, bundle: &mut RenderDataBundle, items: &mut Vec<Item>) -> bool {
    let state = bundle.material.state();
    let Some(material) = state.data_ref() else {
        return true;
    };
    let unlit = bundle.render_path == RenderPath::Forward;
    let Some(mut material) = Material::read(material, unlit) else {
        return false;
    };

    for instance in bundle.instances.drain(..) {
        let Ok(node) = graph.try_get_node(instance.node_handle) else {
            continue;
        };
        if let Some((layer, terrain)) = material.terrain.as_mut().zip(node.cast::<Terrain>()) {
            let mut chunks = terrain.chunks_ref().iter();
            layer.is_upper = !chunks.any(|chunk| chunk.layer_masks.first() == layer.mask.as_ref());
        }
        let plain = if unlit { Role::Unlit } else { Role::Solid };
        items.push(Item {
            node: instance.node_handle,
            role: Role::of(node).unwrap_or(plain),
            geometry: bundle.data.clone(),
            range: instance.element_range,
            world: instance.world_transform,
            bounds: node.world_bounding_box(),
            bones: instance.bone_matrices,
            material: material.clone(),
            casts_shadow: node.cast_shadows() && !unlit,
        });
    }
    true
}
