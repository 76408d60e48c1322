//! Turns what the engine collects from a scene into a flat list of things to draw.

use fyrox::core::algebra::{Matrix4, Vector3, Vector4};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::graphics::ElementRange;
use fyrox::material::Material;
use fyrox::renderer::bundle::{
    RenderDataBundle, RenderDataBundleStorage, RenderDataBundleStorageOptions,
};
use fyrox::renderer::cache::DynamicSurfaceCache;
use fyrox::renderer::observer::ObserverPosition;
use fyrox::resource::texture::TextureResource;
use fyrox::scene::collider::BitMask;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::RenderPath;
use fyrox::scene::mesh::surface::SurfaceResource;
use fyrox::scene::node::Node;

use crate::base::PartKind;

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

pub struct Item {
    pub node: Handle<Node>,
    pub role: Role,
    pub geometry: SurfaceResource,
    pub range: ElementRange,
    pub world: Matrix4<f32>,
    pub bones: Vec<Matrix4<f32>>,
    pub texture: Option<TextureResource>,
    pub colour: Vector4<f32>,
    pub emission: Vector3<f32>,
    pub two_sided: bool,
    pub casts_shadow: bool,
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

/// Moves a bundle's instances into `items`, unless it is to be drawn by its own shader.
fn take(graph: &Graph, bundle: &mut RenderDataBundle, items: &mut Vec<Item>) -> bool {
    let state = bundle.material.state();
    let Some(material) = state.data_ref() else {
        return true;
    };
    let shader = shader_name(material);
    let unlit = bundle.render_path == RenderPath::Forward;
    if unlit && !["StandardShader", "StandardTwoSidesShader", "GLTFShader"].contains(&&*shader) {
        return false;
    }
    let group = material.property_group_ref("properties");
    let property = |name: &str| group?.property_ref(name);
    let colour = property("diffuseColor").and_then(|colour| colour.as_color());
    let emission = property("emissionStrength").and_then(|strength| strength.as_vector3());
    for instance in bundle.instances.drain(..) {
        let Ok(node) = graph.try_get_node(instance.node_handle) else {
            continue;
        };
        let plain = if unlit { Role::Unlit } else { Role::Solid };
        items.push(Item {
            node: instance.node_handle,
            role: Role::of(node).unwrap_or(plain),
            geometry: bundle.data.clone(),
            range: instance.element_range,
            world: instance.world_transform,
            bones: instance.bone_matrices,
            texture: material.texture("diffuseTexture"),
            colour: colour.map_or(Vector4::repeat(1.0), |colour| colour.as_frgba()),
            emission: emission.unwrap_or_default(),
            two_sided: shader.contains("TwoSides"),
            casts_shadow: node.cast_shadows() && !unlit,
        });
    }
    true
}

fn shader_name(material: &Material) -> String {
    let shader = material.shader().state();
    let name = shader
        .data_ref()
        .map(|shader| shader.definition.name.clone());
    name.unwrap_or_default()
}
