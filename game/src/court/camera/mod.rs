//! Cameras, and how they share the window.

mod fences;
mod framing;
mod placed;
pub(super) mod sight;
mod swing;

#[cfg(test)]
mod tests;
mod visible;

use fyrox::core::math::Rect;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::camera::{Camera, CameraBuilder, PerspectiveProjection, Projection};
use fyrox::scene::collider::BitMask;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{Affine3A, Quat, Vec2, Vec3};
use sweetspot_sim::Tuning;

use super::{CourtState, Frame};
use crate::base::convert::{rotation, vector};
use crate::base::{Eyes, Lens};
use crate::ui::Area;
use fences::Fences;
pub(crate) use fences::is_behind_end;
use framing::CourtRig;
pub(crate) use placed::PlacedCamera;
use placed::PlacedCameras;

/// In metres.
const FARTHEST: f32 = 600.0;

/// What a view looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// From behind a player; it swings round when they change ends.
    Player {
        court: usize,
        seat: usize,
    },
    Television {
        court: usize,
    },
    /// A camera that a mode or a director places itself, in the world.
    Free(Lens),
}

impl Subject {
    pub(crate) fn court(self) -> Option<usize> {
        match self {
            Subject::Player { court, .. } | Subject::Television { court } => Some(court),
            Subject::Free(_) => None,
        }
    }
}

pub struct View {
    pub subject: Subject,
    /// The people who play by this view: their sticks are relative to it, and it shows their HUD.
    pub people: Vec<usize>,
    /// In the world, as of the last frame.
    pub lens: Lens,
    /// Its part of the window, as shares from the top left.
    pub share: Area,
    /// The level direction, in the world, that pushing a stick up means.
    pub(crate) ahead: Vec3,
    /// Its width over its height, as of the last frame.
    pub(crate) aspect: f32,
    /// The court that it is of. A replay's camera has one, though its subject is free.
    court: Option<usize>,
    /// Of a scene's camera that is used as it was placed: its turn, and how far it sees.
    placed: Option<(Quat, f32)>,
    /// With the name of the camera that it was made for.
    rig: Option<(CourtRig, String)>,
    camera: Handle<Node>,
}

impl View {
    /// The camera's node, once the view has been shown for a frame.
    pub(crate) fn camera(&self) -> Handle<Node> {
        self.camera
    }
}

#[derive(Default)]
pub struct Views {
    views: Vec<View>,
    /// Cameras that no view uses now.
    spare: Vec<Handle<Node>>,
    fences: Fences,
    pub(crate) placed: PlacedCameras,
    /// As of the last frame.
    pub(crate) eyes: Eyes,
}

impl Views {
    /// Sets what the window shows: one view, two side by side, or three or four in quarters. It may
    /// be called every frame; a view whose subject stays the same keeps moving smoothly.
    pub(crate) fn show(&mut self, mut wanted: Vec<(Subject, Vec<usize>)>) {
        wanted.truncate(4);
        let count = wanted.len();
        self.spare.extend(
            self.views
                .drain(count.min(self.views.len())..)
                .map(|view| view.camera),
        );
        for (index, (subject, people)) in wanted.into_iter().enumerate() {
            let share = split(index, count);
            match self.views.get_mut(index) {
                Some(view) => {
                    view.rig = view.rig.take().filter(|_| view.subject == subject);
                    (view.subject, view.people, view.share) = (subject, people, share);
                }
                None => {
                    let camera = self.spare.pop().unwrap_or_default();
                    self.views.push(View {
                        subject,
                        people,
                        share,
                        camera,
                        lens: Lens::default(),
                        ahead: Vec3::NEG_Z,
                        aspect: 2.0,
                        court: None,
                        placed: None,
                        rig: None,
                    });
                }
            }
        }
    }

    pub fn all(&self) -> &[View] {
        &self.views
    }

    /// A person's stick (x right, y up) as a level direction in the world.
    pub(crate) fn stick_in_world(&self, person: usize, stick: Vec2) -> Vec3 {
        let view = self
            .views
            .iter()
            .find(|view| view.people.contains(&person))
            .or(self.views.first());
        let ahead = view.map_or(Vec3::NEG_Z, |view| view.ahead);
        ahead.cross(Vec3::Y) * stick.x + ahead * stick.y
    }

    /// The same as (x, z) on a court.
    pub(crate) fn stick_on_court(&self, person: usize, stick: Vec2, to_court: Affine3A) -> Vec2 {
        let on_court = to_court.transform_vector3(self.stick_in_world(person, stick));
        // Rounded, so that a court's angle in the world leaves no trace in its match.
        (Vec2::new(on_court.x, on_court.z) * 1024.0).round() / 1024.0
    }

    /// Starts afresh in a scene that has just been loaded, whose own cameras only lend their places.
    pub(crate) fn enter(&mut self, graph: &mut Graph, courts: &[CourtState]) {
        *self = Self {
            fences: Fences::find(graph),
            placed: PlacedCameras::find(graph, courts),
            ..Self::default()
        };
        for camera in graph
            .linear_iter_mut()
            .filter_map(|node| node.cast_mut::<Camera>())
        {
            camera.set_enabled(false);
        }
    }
}

fn split(index: usize, count: usize) -> Area {
    let (column, row) = ((index % 2) as f32, (index / 2) as f32);
    match count {
        1 => Area::new(0.0, 0.0, 1.0, 1.0),
        2 => Area::new(column / 2.0, 0.0, 0.5, 1.0),
        _ => Area::new(column / 2.0, row / 2.0, 0.5, 0.5),
    }
}

impl Views {
    /// Whether a court is what some view is of, and not just one that may be in the picture.
    pub(crate) fn watches(&self, court: usize) -> bool {
        self.views
            .iter()
            .any(|view| view.subject.court() == Some(court))
    }

    /// Moves every camera for this frame, in a window of `size` pixels.
    pub(crate) fn aim(&mut self, frame: Frame, graph: &mut Graph, size: Vec2) {
        self.eyes = Eyes::default();
        for (index, view) in self.views.iter_mut().enumerate() {
            let pixels = view.share.size * size;
            view.aspect = pixels.x / pixels.y.max(1.0);
            view.aim(frame, &self.placed);
            place_camera(graph, view, index);
            self.eyes.0[index] = Some((view.lens, pixels));
        }
        // After the views, so that a director's lens is still known by its place.
        self.placed.track(graph);
        for camera in &self.spare {
            if let Ok(camera) = graph.try_get_mut_of_type::<Camera>(*camera) {
                camera.set_enabled(false);
            }
        }
        self.fences.clear_the_way(graph, &self.views, frame.courts);
    }

    /// How much larger than life a ball at `place` must be drawn for the nearest view of its court.
    pub(crate) fn ball_scale(
        &self,
        court: usize,
        place: Vec3,
        is_replayed: bool,
        tuning: &Tuning,
    ) -> Option<f32> {
        let least_share = tuning.camera.markers.least_ball_size / 720.0;
        let own = (self.views.iter()).filter(|view| view.court == Some(court) || is_replayed);
        own.map(|view| {
            view.lens
                .least_scale(place, tuning.ball.diameter, least_share)
        })
        .reduce(f32::min)
    }
}

impl View {
    fn aim(&mut self, frame: Frame, placed: &PlacedCameras) {
        (self.court, self.placed) = (self.subject.court(), None);
        let (court, seat) = match self.subject {
            Subject::Player { court, seat } => (court, Some(seat)),
            Subject::Television { court } => (court, None),
            Subject::Free(lens) => {
                let ahead = (lens.target - lens.eye).with_y(0.0);
                (self.lens, self.ahead) = (lens, ahead.normalize_or(self.ahead));
                self.court = placed.behind(&lens).map(|camera| camera.court);
                return;
            }
        };
        let camera = placed.television(court).filter(|_| seat.is_none());
        let Some(court) = frame.courts.get(court) else {
            return;
        };
        if let Some(camera) = camera {
            (self.lens, self.ahead) = (camera.lens(court), camera.ahead(court));
            self.placed = Some((camera.rotation(), camera.farthest));
            return;
        }
        let (table, calm) = (&frame.tuning.camera, frame.settings.reduced_motion);
        let (mut scene, name) = (
            framing::Scene::of(court.shown(), seat, frame.clock.alpha),
            frame.camera(),
        );
        // Partners who share a view cannot both be at its shoulder.
        scene.close = (table.close.get(name))
            .filter(|close| seat.is_some() && (self.people.len() < 2 || close.aside == 0.0));
        let looks = self.people.iter().map(|person| frame.input.look(*person));
        self.rig.take_if(|(_, made_for)| made_for != name);
        let (rig, _) =
            (self.rig).get_or_insert_with(|| (CourtRig::new(&scene, table), name.into()));
        let lens = rig.follow(
            &scene,
            looks.sum(),
            calm,
            self.aspect,
            frame.clock.dt,
            table,
        );
        self.lens = lens.moved(court.placement);
        self.ahead = court.placement.transform_vector3(rig.ahead());
    }
}

fn place_camera(graph: &mut Graph, view: &mut View, index: usize) {
    if !graph.is_valid_handle(view.camera) {
        let camera = CameraBuilder::new(BaseBuilder::new().with_name("View"));
        view.camera = camera.build(graph).to_base();
    }
    let Some(camera) = graph[view.camera].cast_mut::<Camera>() else {
        return;
    };
    let Area { corner, size } = view.share;
    let distance = view.lens.eye.distance(view.lens.target);
    let (turn, farthest) = view.placed.unwrap_or((view.lens.rotation(), FARTHEST));
    camera.set_enabled(true);
    camera.set_viewport(Rect::new(corner.x, 1.0 - corner.y - size.y, size.x, size.y));
    camera.set_projection(Projection::Perspective(PerspectiveProjection {
        fov: view.lens.field_of_view,
        // As far out as it can be, because that is what keeps distant surfaces from fighting.
        z_near: (distance / 20.0).clamp(0.01, 0.6),
        z_far: FARTHEST.max(farthest.min(10.0 * FARTHEST)),
    }));
    camera.render_mask.set_value_silent(BitMask(1 << index));
    camera
        .local_transform_mut()
        .set_position(vector(view.lens.eye))
        .set_rotation(rotation(turn));
    graph.update_hierarchical_data_for_descendants(view.camera);
}
