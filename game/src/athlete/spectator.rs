//! Someone who only plays clips, and so costs far less than an athlete.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{Affine3A, Vec3};
use sweetspot_body::Pose;
use sweetspot_sim::table::Problems;

use super::puppet::Puppet;
use super::{Appearance, Wardrobe};

/// Seconds over which one clip gives way to the next.
const CROSS_FADE: f32 = 0.35;
/// Nobody looks closely at a spectator: they have the detail of an athlete this many times as far.
const PLAINNESS: f32 = 1.7;

pub struct Spectator {
    puppet: Puppet,
    clip: String,
    time: f32,
    shown: Option<Pose>,
    /// The pose that the last clip ended in, and the seconds since.
    leaving: Option<(Pose, f32)>,
}

impl Spectator {
    /// `head_start`, in seconds, keeps a crowd out of step.
    pub fn spawn(
        graph: &mut Graph,
        parent: Handle<Node>,
        wardrobe: &mut Wardrobe,
        appearance: &Appearance,
        head_start: f32,
    ) -> Result<Self, Problems> {
        let puppet = Puppet::spawn(
            graph,
            parent,
            wardrobe.body(appearance)?,
            &appearance.outfit,
        );
        if let Some(skin) = puppet.skin(graph) {
            skin.plainness = PLAINNESS;
        }
        Ok(Self {
            puppet,
            clip: String::new(),
            time: head_start,
            shown: None,
            leaving: None,
        })
    }

    /// Loops a clip: `idle`, `walk`, `cheer`, `groan`, `sit`, `sit_cheer` or `sit_groan`. They face
    /// +z of `placement`, whose origin is the ground under their hips; a seat is 0.45 m high.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        wardrobe: &Wardrobe,
        clip: &str,
        placement: Affine3A,
        dt: f32,
    ) {
        let Some(playing) = wardrobe.moves().clip(clip) else {
            return;
        };
        if self.clip != clip {
            self.clip = clip.to_owned();
            self.leaving = self.shown.take().map(|pose| (pose, 0.0));
        }
        self.time = (self.time + dt) % playing.seconds;
        let mut pose = playing.pose(&self.puppet.model.figure, self.time);
        if let Some((old, since)) = &mut self.leaving {
            *since += dt;
            let share = (*since / CROSS_FADE).min(1.0);
            pose = old.blend(&pose, share * share * (3.0 - 2.0 * share));
        }
        self.leaving = self.leaving.take().filter(|(_, since)| *since < CROSS_FADE);
        self.puppet
            .pose(graph, &pose, placement, placement.translation.into());
        self.shown = Some(pose);
    }

    /// Moves them to another point of the ground, in the same pose.
    pub fn slide(&self, graph: &mut Graph, ground: Vec3) {
        self.puppet.slide(graph, ground);
    }

    /// Until the next update.
    pub fn hide(&mut self, graph: &mut Graph) {
        (self.shown, self.leaving) = (None, None);
        self.puppet.hide(graph);
    }

    pub fn remove(self, graph: &mut Graph) {
        if graph.is_valid_handle(self.puppet.root) {
            graph.remove_node(self.puppet.root);
        }
    }
}
