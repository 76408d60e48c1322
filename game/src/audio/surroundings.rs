//! What is heard of the place itself: its ambience, its echo, its crowd and its scene's sound sources.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::sound::Sound;
use fyrox::scene::sound::listener::{Listener, ListenerBuilder};
use glam::Quat;
use sweetspot_sim::text::excerpt;

use super::Audio;
use crate::base::convert::rotation;
use crate::base::{TimeOfDay, Venue};

/// With this `ambience` in `sound.ron`, or more, a Sound node is as loud as its own gain says.
const FULL_AMBIENCE: f32 = 0.06;

pub(super) struct Surroundings {
    /// The venue's own sound, by name.
    ambience: Option<String>,
    indoors: bool,
    pub crowd: f32,
    listener: Handle<Node>,
}

impl Default for Surroundings {
    fn default() -> Self {
        Self {
            ambience: None,
            indoors: false,
            crowd: 1.0,
            listener: Handle::NONE,
        }
    }
}

impl Audio {
    /// Takes over a scene that has just been loaded. Returns what its venue asks for in vain.
    pub(crate) fn enter(&mut self, graph: &mut Graph, venue: &Venue) -> Option<String> {
        for node in graph.linear_iter_mut() {
            if let Some(sound) = node.cast_mut::<Sound>() {
                // The engine makes a source without this, and passes it on only after a change.
                sound.set_spatial_blend(sound.spatial_blend());
            }
        }
        // The engine heeds the last listener, so the scene's own are switched off, without their children.
        let listener = ListenerBuilder::new(BaseBuilder::new().with_name("Ears"))
            .build(graph)
            .to_base();
        let others = graph
            .pair_iter()
            .filter(|(handle, node)| *handle != listener && node.cast::<Listener>().is_some());
        for other in Vec::from_iter(others.map(|(handle, _)| handle)) {
            for child in graph[other].children().to_vec() {
                let parent = graph[other].parent();
                graph.link_nodes_keep_global_transform(child, parent);
            }
            graph[other].set_enabled(false);
        }
        let name = venue.ambience_name();
        let is_known = self.bank.get(name).is_some();
        self.surroundings = Surroundings {
            ambience: is_known.then(|| name.into()),
            indoors: *venue.indoors,
            crowd: venue.crowd_loudness(),
            listener,
        };
        self.start_ambience();
        (!is_known && !name.is_empty()).then(|| {
            let name = excerpt(name);
            format!("the venue's ambience is not played, as there is no sounds/{name}.wav or .ogg")
        })
    }

    /// Has the scene's sound sources heard from where the game's are, after [`Audio::update`].
    pub(crate) fn move_listener(&self, graph: &mut Graph, facing: Quat) {
        if let Ok(listener) = graph.try_get_node_mut(self.surroundings.listener) {
            let transform = listener.local_transform_mut();
            transform
                .set_position(self.ears)
                .set_rotation(rotation(facing));
        }
    }

    pub(super) fn start_ambience(&mut self) {
        let share = self.master() * self.volumes.ambience;
        self.mixer
            .set_scene_gain(share * (self.table.ambience / FULL_AMBIENCE).min(1.0));
        let echo = self.table.echo * f32::from(self.surroundings.indoors);
        self.mixer.set_echo(echo);
        let outdoors = (!self.surroundings.indoors).then_some(match self.time {
            TimeOfDay::Night => "ambience-night",
            _ => "ambience-day",
        });
        let name = self.surroundings.ambience.as_deref().or(outdoors);
        match name.and_then(|name| self.bank.get(name)) {
            Some(sound) => self.mixer.repeat(sound, share * self.table.ambience),
            None => self.mixer.stop_repeating(),
        }
    }
}
