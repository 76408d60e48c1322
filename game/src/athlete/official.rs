//! An umpire or a ball kid: someone with no racket, who is posed by a stance and may run.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{Affine3A, Vec3};
use sweetspot_body::{Pose, Stance};
use sweetspot_sim::math::{lerp, ramp};
use sweetspot_sim::table::Problems;

use super::puppet::Puppet;
use super::{Appearance, Pace, Wardrobe};

/// The clips that they move by, each with its speed in m/s.
const GAITS: [(&str, f32); 3] = [("walk", 1.4), ("jog", 3.2), ("sprint", 5.8)];
/// They have the detail of an athlete this many times as far.
const PLAINNESS: f32 = 2.4;
/// Less than a player's, so that one who waits just outside the picture is not drawn.
const REACH: [f32; 2] = [0.95, 2.0];

/// Where and how they are in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bearing {
    /// They stand on its origin and face its +z.
    pub placement: Affine3A,
    pub stance: Stance,
    /// In m/s. The faster they go, the more a gait takes over from the stance.
    pub speed: f32,
}

pub(crate) struct Official {
    puppet: Puppet,
    pace: Pace,
    /// The share of a stride that has gone.
    stride: f32,
    /// Where their right hand is, from their feet.
    palm: Vec3,
    /// What they blink by. No two have the same.
    seconds: f32,
}

impl Official {
    /// They are out of sight until their first update.
    pub fn spawn(
        graph: &mut Graph,
        parent: Handle<Node>,
        wardrobe: &mut Wardrobe,
        appearance: &Appearance,
    ) -> Result<Self, Problems> {
        let model = wardrobe.body(appearance)?;
        let puppet = Puppet::spawn(graph, parent, model, &appearance.outfit);
        if let Some(skin) = puppet.skin(graph) {
            (skin.plainness, skin.reach) = (PLAINNESS, REACH);
        }
        Ok(Self {
            pace: Pace::staggered(puppet.root.index() as usize),
            seconds: 11.3 * (puppet.root.index() % 100) as f32,
            puppet,
            stride: 0.0,
            palm: Vec3::ZERO,
        })
    }

    /// The window's height spans `span` metres where they are, or it is `None` if no view has them.
    /// Returns where their right hand is.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        wardrobe: &Wardrobe,
        bearing: &Bearing,
        dt: f32,
        span: Option<f32>,
    ) -> Vec3 {
        let feet = Vec3::from(bearing.placement.translation);
        match span.map(|span| self.pace.due(dt, span)) {
            None => {
                self.pace.rest();
                self.puppet.hide(graph);
            }
            Some(None) => self.puppet.slide(graph, feet),
            Some(Some(dt)) => {
                let mut pose = bearing.stance.pose(&self.puppet.model.figure);
                if let Some(gait) = self.gait(wardrobe, bearing.speed, dt) {
                    pose = pose.blend(&gait, ramp(0.1, 1.1, bearing.speed));
                }
                self.seconds = (self.seconds + dt) % 3600.0;
                let pose = pose.blinking_at(self.seconds);
                let palm = self.puppet.model.figure.right_palm(&pose);
                self.palm = bearing.placement.transform_vector3(palm);
                self.puppet.pose(graph, &pose, bearing.placement, feet);
            }
        }
        feet + self.palm
    }

    fn gait(&mut self, wardrobe: &Wardrobe, speed: f32, dt: f32) -> Option<Pose> {
        let figure = &self.puppet.model.figure;
        let speed = Some(speed / figure.scale()).filter(|speed| *speed > 0.1)?;
        let first = usize::from(speed > GAITS[1].1);
        let [(slow, from), (fast, to)] = [GAITS[first], GAITS[first + 1]];
        let (slow, fast) = (wardrobe.moves().clip(slow)?, wardrobe.moves().clip(fast)?);
        let share = ramp(from, to, speed);
        let metres = lerp(slow.seconds * from, fast.seconds * to, share);
        self.stride = (self.stride + speed * dt / metres).fract();
        let [slow, fast] = [slow, fast].map(|clip| clip.pose(figure, self.stride * clip.seconds));
        Some(slow.blend(&fast, share))
    }

    pub fn remove(self, graph: &mut Graph) {
        if graph.is_valid_handle(self.puppet.root) {
            graph.remove_node(self.puppet.root);
        }
    }
}
