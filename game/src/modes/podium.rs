//! Players on show in a menu, held in front of the camera so as to stand in a part of the window.

use fyrox::core::algebra::Vector3;
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use glam::{Quat, Vec3};
use std::f32::consts::PI;
use sweetspot_body::lab::Rehearsal;
use sweetspot_sim::table::Problems;
use sweetspot_sim::{Hand, Stroke, Wing};

use crate::athlete::{Act, Appearance, Athlete, Cue};
use crate::base::convert::{rotation, vector};
use crate::court::markers::flat_ring;
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas};

/// Metres from the camera: nearer than any scenery, and past the near plane.
const DISTANCE: f32 = 2.0;
/// The height that a stand has room for.
const TALLEST: f32 = 2.2;
/// Seconds after which a backhand or a ritual is shown again.
const ENCORE: f32 = 2.6;
const WALL: Color = Color::opaque(50, 74, 118);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Show {
    Standing,
    Backhand,
    Ritual,
}

struct Stand {
    /// As shares of the window.
    area: Area,
    appearance: Appearance,
    hand: Hand,
    show: Show,
}

/// An athlete under a pivot of their own.
struct Figure {
    pivot: Handle<Node>,
    athlete: Athlete,
    backhand: Option<Rehearsal>,
    /// Seconds into their show.
    time: f32,
}

#[derive(Default)]
pub(crate) struct Podium {
    /// Whether a plain wall behind the players hides the scene in this frame.
    pub has_wall: bool,
    wall: Option<Handle<Node>>,
    /// Those of the last frame that was drawn.
    stands: Vec<Stand>,
    aspect: f32,
    figures: Vec<Option<Figure>>,
}

impl Podium {
    /// Call it as each frame's drawing starts.
    pub fn empty(&mut self) {
        self.stands.clear();
        self.has_wall = false;
    }

    /// Has someone stand in `area`. They are behind whatever is drawn on the canvas.
    pub fn stand(
        &mut self,
        canvas: &Canvas,
        area: Area,
        (appearance, hand): (Appearance, Hand),
        show: Show,
    ) {
        let window = canvas.area().size.max(glam::Vec2::ONE);
        self.aspect = window.x / window.y;
        let area = Area {
            corner: area.corner / window,
            size: area.size / window,
        };
        self.stands.push(Stand {
            area,
            appearance,
            hand,
            show,
        });
    }

    /// For [`Mode::follow`](super::Mode::follow).
    pub fn update(&mut self, runtime: &mut Runtime, graph: &mut Graph) {
        let view = runtime.views.all().first();
        let Some((camera, lens)) = view.map(|view| (view.camera(), view.lens)) else {
            return;
        };
        self.keep_wall(camera, graph);
        let slots = self.figures.len().max(self.stands.len());
        self.figures.resize_with(slots, || None);
        for (index, slot) in self.figures.iter_mut().enumerate() {
            let stand = (self.stands.get(index)).filter(|_| graph.is_valid_handle(camera));
            let stays = |figure: &Figure| {
                stand.is_some_and(|stand| figure.athlete.matches(&stand.appearance, stand.hand))
            };
            if let Some(figure) = slot.take_if(|figure| !stays(figure)) {
                graph.remove_node(figure.pivot);
            }
            let Some(stand) = stand else { continue };
            if slot.is_none() {
                match Figure::spawn(stand, camera, runtime, graph) {
                    Ok(figure) => *slot = Some(figure),
                    Err(problems) => runtime.tell(problems),
                }
            }
            let Some(figure) = slot else { continue };
            // The camera looks along its +z, with its +x to the left.
            let span = 2.0 * DISTANCE * (lens.field_of_view / 2.0).tan();
            let feet = Vec3::new(
                (0.5 - stand.area.centre().x) * span * self.aspect,
                (0.5 - stand.area.end().y) * span,
                DISTANCE,
            );
            let turn = match stand.show {
                Show::Standing => {
                    0.45 * (runtime.clock.real_seconds as f32 * 0.7 + index as f32).sin()
                }
                Show::Backhand => -0.6 * stand.hand.sign(),
                Show::Ritual => 0.6 * stand.hand.sign(),
            };
            let turn = Quat::from_rotation_y(PI + turn + (feet.x / DISTANCE).atan());
            (graph[figure.pivot].local_transform_mut())
                .set_position(vector(feet))
                .set_scale(Vector3::repeat(stand.area.size.y * span / TALLEST))
                .set_rotation(rotation(turn));
            figure.perform(stand.show, runtime, graph);
        }
    }

    fn keep_wall(&mut self, camera: Handle<Node>, graph: &mut Graph) {
        if let Some(wall) = self.wall.take_if(|_| !self.has_wall) {
            graph.remove_node(wall);
        }
        if self.has_wall && self.wall.is_none() && graph.is_valid_handle(camera) {
            let wall = flat_ring(graph, camera, "Wall", 0.0, WALL);
            graph[wall].set_visibility(true);
            (graph[wall].local_transform_mut())
                .set_position(Vector3::z() * (DISTANCE + 1.2))
                .set_rotation(rotation(Quat::from_rotation_x(-PI / 2.0)))
                .set_scale(Vector3::repeat(12.0));
            self.wall = Some(wall);
        }
    }

    pub fn clear(&mut self, graph: &mut Graph) {
        self.wall
            .take()
            .into_iter()
            .for_each(|wall| graph.remove_node(wall));
        for figure in self.figures.drain(..).flatten() {
            graph.remove_node(figure.pivot);
        }
    }
}

impl Figure {
    fn spawn(
        stand: &Stand,
        camera: Handle<Node>,
        runtime: &mut Runtime,
        graph: &mut Graph,
    ) -> Result<Self, Problems> {
        let pivot = PivotBuilder::new(BaseBuilder::new().with_name("Preview"));
        let pivot = pivot.build(graph).to_base();
        graph.link_nodes(pivot, camera);
        let athlete = Athlete::spawn(
            graph,
            pivot,
            &mut runtime.wardrobe,
            &stand.appearance,
            stand.hand,
        )
        .inspect_err(|_| graph.remove_node(pivot))?;
        for part in Vec::from_iter(graph.traverse_handle_iter(pivot)) {
            graph[part].set_cast_shadows(false);
        }
        Ok(Self {
            pivot,
            athlete,
            backhand: None,
            time: 0.0,
        })
    }

    fn perform(&mut self, show: Show, runtime: &Runtime, graph: &mut Graph) {
        let (wardrobe, dt) = (&runtime.wardrobe, runtime.clock.real_dt);
        self.time = match show {
            Show::Standing => 0.0,
            _ => (self.time + dt) % ENCORE,
        };
        let still = |act| Cue::new(Vec3::ZERO, Vec3::ZERO, Vec3::Z, act);
        let cue = match show {
            Show::Backhand => {
                let drive = || {
                    (self.athlete).rehearse(
                        wardrobe,
                        Stroke::Drive,
                        Wing::Backhand,
                        &runtime.tuning,
                    )
                };
                self.backhand.get_or_insert_with(drive).cue(self.time)
            }
            Show::Ritual if self.time < ENCORE - 0.4 => still(Act::AwaitServe),
            _ => still(Act::Rest),
        };
        self.athlete.update(graph, wardrobe, &cue, dt);
    }
}
