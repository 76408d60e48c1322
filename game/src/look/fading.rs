//! Finds the scenery that hides the play from a camera, so that it can fade.

use std::collections::{HashMap, HashSet};

use fyrox::core::algebra::{Matrix4, Point3, Vector3, Vector4};
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use rapier3d::parry::bounding_volume::Aabb;
use rapier3d::parry::query::{Ray, RayCast};
use rapier3d::parry::shape::TriMesh;
use sweetspot_sim::court::HALF_LENGTH;

use super::item::{Item, Role};
use super::light::position;
use super::meshes::triangles;
use crate::base::convert::vec3;

/// Seconds that a fade takes, and that it lasts after the view is clear.
const FADE: f32 = 0.25;
const LINGER: f32 = 0.8;
/// Nothing fades that is lower than this over the court, such as the net's posts; in metres.
const LOWEST: f32 = 1.3;
/// Half the width and length of the ground on which a ball is still in play, in metres.
const GROUND: [f32; 2] = [9.0, 18.2];
/// How much is left of something that has faded beside or over the court. What is behind the end goes altogether.
const GHOST: f32 = 0.2;

/// What a camera must be able to see.
#[derive(Clone, Debug, Default)]
pub struct Focus {
    /// The world transform of the court that it is all about, if it shows a whole one.
    pub court: Option<Matrix4<f32>>,
    pub people: Vec<Vector3<f32>>,
    /// Or whatever else it looks at.
    pub ball: Option<Vector3<f32>>,
    /// Nodes that it leaves out altogether.
    pub hidden: HashSet<Handle<Node>>,
}

impl Focus {
    fn to_court(&self) -> Option<Matrix4<f32>> {
        self.court?.try_inverse()
    }

    fn points(&self) -> Vec<Vector3<f32>> {
        let is_in_play = |point: &Vector3<f32>| {
            let local = self
                .to_court()
                .map(|to_court| to_court.transform_point(&Point3::from(*point)));
            local.is_none_or(|local| local.x.abs() < GROUND[0] && local.z.abs() < GROUND[1])
        };
        let grid = [-5.0, -2.5, 0.0, 2.5, 5.0].into_iter().flat_map(|x| {
            [-1.0, -0.5, 0.0, 0.5, 1.0].map(|along| Point3::new(x, 0.1, along * HALF_LENGTH))
        });
        let ground = grid.filter_map(|point| Some(self.court?.transform_point(&point).coords));
        ground
            .chain(
                self.people
                    .iter()
                    .chain(&self.ball)
                    .copied()
                    .filter(is_in_play),
            )
            .collect()
    }
}

/// How one view sees through things.
#[derive(Default)]
pub struct Fading {
    /// How far each node has faded, and for how many seconds more it is to.
    nodes: HashMap<Handle<Node>, (f32, f32)>,
    focus: Focus,
    last_eye: Option<Vector3<f32>>,
}

/// Each geometry's triangles, by its key.
pub type Shapes = HashMap<u64, Option<TriMesh>>;

impl Fading {
    pub fn update<'a>(
        &mut self,
        focus: Focus,
        eye: Vector3<f32>,
        scenery: impl Iterator<Item = &'a Item>,
        shapes: &mut Shapes,
        dt: f32,
    ) {
        // After a cut there is nothing to fade from.
        let is_cut = self
            .last_eye
            .replace(eye)
            .is_none_or(|last| last.metric_distance(&eye) > 4.0);
        if is_cut {
            self.nodes.clear();
        }
        let points = focus.points();
        let mut span = AxisAlignedBoundingBox::from_points(&points);
        span.add_point(eye);
        let ground = focus
            .court
            .as_ref()
            .map_or(span.min.y - LOWEST, |court| position(court).y);
        let may_fade = |item: &&Item| {
            matches!(item.role, Role::Solid | Role::NightGlow)
                && item.material.terrain.is_none()
                && item.bounds.max.y > ground + LOWEST
                && item.bounds.is_intersects_aabb(&span)
        };
        for item in scenery.filter(may_fade) {
            if points.iter().any(|point| hides(item, eye, *point, shapes)) {
                self.nodes
                    .entry(item.node)
                    .or_insert((f32::from(is_cut), 0.0))
                    .1 = LINGER + dt;
            }
        }
        self.nodes.retain(|_, (faded, left)| {
            *left -= dt;
            *faded = (*faded + dt / FADE * left.signum()).min(1.0);
            *faded > 0.0 || *left > 0.0
        });
        self.focus = focus;
    }

    pub fn leaves_out(&self, item: &Item) -> bool {
        self.focus.hidden.contains(&item.node)
    }

    /// The `ray` block with which to draw an item, if it is fading. `lighting.glsl` says what it holds.
    pub fn of(&self, item: &Item) -> Option<(Matrix4<f32>, [Vector4<f32>; 2])> {
        let (faded, _) = *self.nodes.get(&item.node)?;
        let (ball, to_court) = (self.focus.ball.unwrap_or_default(), self.focus.to_court());
        let middle = self.focus.court.as_ref().map_or(ball, position).xz();
        // A bowl or a roof in one piece loses only the part that is in the way.
        let encloses = item.bounds.min.xz() < middle && middle < item.bounds.max.xz();
        let is_behind = to_court.is_none_or(|to_court| {
            to_court
                .transform_point(&item.bounds.center().into())
                .z
                .abs()
                > HALF_LENGTH + 2.0
        });
        let strength = faded
            * if is_behind || encloses {
                1.0
            } else {
                1.0 - GHOST
            };
        let how = Vector4::new(
            strength,
            f32::from(!encloses),
            f32::from(to_court.is_some()),
            0.0,
        );
        Some((
            to_court.unwrap_or(Matrix4::identity()),
            [ball.push(f32::from(self.focus.ball.is_some())), how],
        ))
    }
}

/// Whether an item stands between the eye and a point.
pub fn hides(item: &Item, eye: Vector3<f32>, point: Vector3<f32>, shapes: &mut Shapes) -> bool {
    let sight = |eye: Vector3<f32>, point: Vector3<f32>| Ray::new(vec3(eye), vec3(point - eye));
    let bounds = Aabb::new(vec3(item.bounds.min), vec3(item.bounds.max));
    let Some(to_item) = bounds
        .intersects_local_ray(&sight(eye, point), 1.0)
        .then(|| item.world.try_inverse())
        .flatten()
    else {
        return false;
    };
    let shape = shapes.entry(item.geometry.key()).or_insert_with(|| {
        let corners: Vec<_> = triangles(&item.geometry)
            .iter()
            .flatten()
            .map(|corner| vec3(corner.position))
            .collect();
        let indices = (0..corners.len() as u32 / 3)
            .map(|triangle| [0, 1, 2].map(|corner| 3 * triangle + corner));
        let is_sound = corners.iter().all(|corner| corner.is_finite());
        is_sound
            .then(|| TriMesh::new(corners, indices.collect()).ok())
            .flatten()
    });
    let [eye, point] = [eye, point].map(|end| to_item.transform_point(&end.into()).coords);
    shape
        .as_ref()
        .is_some_and(|shape| shape.intersects_local_ray(&sight(eye, point), 0.995))
}
