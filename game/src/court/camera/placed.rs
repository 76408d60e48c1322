//! The cameras that a designer has put in the scene.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::camera::{Camera, Projection};
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{Affine3A, Quat, Vec3};

use crate::base::Lens;
use crate::base::convert::placement;
use crate::court::CourtState;
use crate::language::translated;

/// What the name of a camera for replays starts with, in capitals or not.
const REPLAY: &str = "replay";

pub(crate) struct PlacedCamera {
    pub name: String,
    pub(super) court: usize,
    node: Handle<Node>,
    /// As of the last frame, as are the next two. An animation may move it.
    place: Affine3A,
    field_of_view: f32,
    is_usable: bool,
    pub(super) farthest: f32,
}

impl PlacedCamera {
    /// What players read: for "Replay low", the message `replay-camera-low` if there is one.
    pub fn title(&self) -> String {
        translated("replay-camera", &Self::word_of(&self.name), &self.name)
    }

    pub fn word_of(name: &str) -> String {
        let name = name.to_lowercase();
        Vec::from_iter(name.trim_start_matches(REPLAY).split_whitespace()).join("_")
    }

    pub fn names_one_for_replays(name: &str) -> bool {
        name.to_lowercase().starts_with(REPLAY)
    }

    fn is_for_replays(&self) -> bool {
        Self::names_one_for_replays(&self.name)
    }

    pub fn eye(&self) -> Vec3 {
        self.place.translation.into()
    }

    /// A [`Lens`] is always upright, and this may not be.
    pub(super) fn rotation(&self) -> Quat {
        Quat::from_affine3(&self.place)
    }

    /// As it was placed. Its target is as far away as `court`.
    pub(super) fn lens(&self, court: &CourtState) -> Lens {
        let distance = self.eye().distance(court.placement.translation.into());
        self.turned_to(self.eye() + self.rotation() * Vec3::Z * distance.max(1.0))
    }

    /// Turned to the ball as that is drawn.
    pub fn following(&self, court: &CourtState) -> Lens {
        self.turned_to(court.placement.transform_point3(court.drawn_ball.centre))
    }

    fn turned_to(&self, target: Vec3) -> Lens {
        Lens {
            eye: self.eye(),
            target,
            field_of_view: self.field_of_view,
        }
    }

    /// The direction along or across `court` that is most nearly up in its picture.
    pub(super) fn ahead(&self, court: &CourtState) -> Vec3 {
        let upwards = self.rotation() * (Vec3::Z + Vec3::Y);
        let axes = [Vec3::Z, Vec3::NEG_Z, Vec3::X, Vec3::NEG_X];
        let axes = axes.map(|axis| court.placement.transform_vector3(axis));
        let nearest = (axes.into_iter()).max_by(|a, b| a.dot(upwards).total_cmp(&b.dot(upwards)));
        nearest.unwrap_or(Vec3::NEG_Z)
    }

    fn track(&mut self, graph: &Graph) {
        let node = graph.try_get_node(self.node).ok();
        let camera = node.and_then(|node| Some((node, node.cast::<Camera>()?.projection())));
        self.is_usable = false;
        if let Some((node, Projection::Perspective(lens))) = camera {
            (self.place, self.farthest) = (placement(node), lens.z_far);
            self.field_of_view = lens.fov.clamp(0.01, 3.0);
            self.is_usable =
                node.is_globally_enabled() && self.place.is_finite() && lens.fov.is_finite();
        }
    }
}

#[derive(Default)]
pub(crate) struct PlacedCameras(Vec<PlacedCamera>);

impl PlacedCameras {
    /// Gives each enabled camera to the court that it is below, or else nearest to.
    pub(super) fn find(graph: &Graph, courts: &[CourtState]) -> Self {
        let placed = |(handle, node): (Handle<Node>, &Node)| {
            node.cast::<Camera>().filter(|camera| camera.is_enabled())?;
            let above = graph.find_handle_up(handle, &mut |node| {
                courts.iter().any(|court| court.node == node.handle())
            });
            let place = placement(node);
            let distance =
                |court: &usize| (courts[*court].placement.translation).distance(place.translation);
            let nearest = (0..courts.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            Some(PlacedCamera {
                name: node.name().into(),
                court: (courts.iter().position(|court| court.node == above)).or(nearest)?,
                node: handle,
                place,
                field_of_view: 0.0,
                is_usable: false,
                farthest: 0.0,
            })
        };
        let mut cameras = Self(graph.pair_iter().filter_map(placed).collect());
        (cameras.0).sort_by_key(|camera| camera.is_for_replays().then(|| camera.name.clone()));
        cameras.track(graph);
        cameras
    }

    pub(super) fn track(&mut self, graph: &Graph) {
        self.0.iter_mut().for_each(|camera| camera.track(graph));
    }

    fn of(&self, court: usize) -> impl Iterator<Item = &PlacedCamera> {
        (self.0.iter()).filter(move |camera| camera.court == court && camera.is_usable)
    }

    pub(super) fn television(&self, court: usize) -> Option<&PlacedCamera> {
        self.of(court).find(|camera| !camera.is_for_replays())
    }

    /// In the order of their names.
    pub fn for_replays(&self, court: usize) -> impl Iterator<Item = &PlacedCamera> {
        self.of(court).filter(|camera| camera.is_for_replays())
    }

    /// The one that a director's lens is of, if any.
    pub(super) fn behind(&self, lens: &Lens) -> Option<&PlacedCamera> {
        self.0
            .iter()
            .find(|camera| camera.eye().abs_diff_eq(lens.eye, 1e-3))
    }
}
