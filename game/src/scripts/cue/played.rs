//! The nodes that a Cue script plays, and how each starts and stops.

use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::graph::{SceneGraph, SceneGraphNode};
use fyrox::scene::animation::{Animation, AnimationPlayer};
use fyrox::scene::graph::Graph;
use fyrox::scene::light::BaseLight;
use fyrox::scene::node::Node;
use fyrox::scene::particle_system::ParticleSystem;
use fyrox::scene::sound::Sound;

use super::{Cue, LampEffect};
use crate::scripts::running::see_particles_from_afar;

/// Seconds from one blink to the next. Faster flashes can harm people with epilepsy.
const BLINK: f32 = 0.5;

/// A node, with what it was before the cue changed it.
#[derive(Clone, Debug)]
pub(crate) struct Played {
    pub node: Handle<Node>,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Animation(Handle<Animation>),
    Sound,
    /// Each emitter's most particles, and whether it replaces those that die.
    Particles(Vec<(Option<u32>, bool)>),
    Lamp(Color),
}

impl Played {
    pub(super) fn of(handle: Handle<Node>, node: &Node, animation: &str) -> Option<Self> {
        let kind = if let Some(player) = node.cast::<AnimationPlayer>() {
            let mut all = player.animations().pair_iter();
            Kind::Animation(
                all.find(|(_, own)| animation.is_empty() || own.name() == animation)?
                    .0,
            )
        } else if let Some(particles) = node.cast::<ParticleSystem>() {
            let emitters = particles.emitters.iter();
            Kind::Particles(
                emitters
                    .map(|one| (one.max_particles(), one.is_particles_resurrects()))
                    .collect(),
            )
        } else if node.cast::<Sound>().is_some() {
            Kind::Sound
        } else {
            Kind::Lamp(node.component_ref::<BaseLight>()?.color())
        };
        Some(Self { node: handle, kind })
    }

    /// Leaves it as it is before the first moment.
    pub(super) fn prepare(&self, graph: &mut Graph, cue: &Cue) {
        let Ok(node) = graph.try_get_node_mut(self.node) else {
            return;
        };
        see_particles_from_afar(node);
        if let Some(particles) = node.cast_mut::<ParticleSystem>() {
            particles.clear_particles();
            particles.play(true);
        } else if let Some(sound) = node.cast_mut::<Sound>() {
            // The engine would remove the node after its first time.
            sound.set_play_once(false);
            sound.stop();
        } else if let Some(animation) = self.animation(node) {
            animation.set_loop(false).set_enabled(false);
        }
        self.stop(graph, cue);
    }

    pub(super) fn start(&self, graph: &mut Graph) {
        let Ok(node) = graph.try_get_node_mut(self.node) else {
            return;
        };
        if let (Kind::Particles(own), Some(particles)) =
            (&self.kind, node.cast_mut::<ParticleSystem>())
        {
            // A burst counts all that it has ever sent.
            if own.iter().any(|(_, endless)| !endless) {
                particles.clear_particles();
            }
            for (emitter, (most, endless)) in particles.emitters.iter_mut().zip(own) {
                emitter
                    .set_max_particles(*most)
                    .enable_particle_resurrection(*endless);
            }
        } else if let Some(sound) = node.cast_mut::<Sound>() {
            sound.set_playback_time(0.0);
            sound.play();
        } else if let Some(animation) = self.animation(node) {
            let whole = animation.time_slice();
            let start = if animation.speed() < 0.0 {
                whole.end
            } else {
                whole.start
            };
            animation.set_time_position(start).set_enabled(true);
        }
    }

    /// `seconds` are from its start.
    pub(super) fn go_on(&self, graph: &mut Graph, cue: &Cue, seconds: f32) {
        let (Kind::Lamp(_), Ok(node)) = (&self.kind, graph.try_get_node_mut(self.node)) else {
            return;
        };
        match *cue.lamps {
            LampEffect::Tint => tint(node, *cue.tint),
            LampEffect::Blink => switch(node, seconds % BLINK < BLINK / 2.0),
            effect => switch(node, effect == LampEffect::SwitchOn),
        }
    }

    /// Animations, and sounds that do not loop, run to their own ends.
    pub(super) fn stop(&self, graph: &mut Graph, cue: &Cue) {
        let Ok(node) = graph.try_get_node_mut(self.node) else {
            return;
        };
        if let Kind::Lamp(colour) = self.kind {
            match *cue.lamps {
                LampEffect::Tint => tint(node, colour),
                effect => switch(node, effect == LampEffect::SwitchOff),
            }
        } else if let Some(particles) = node.cast_mut::<ParticleSystem>() {
            // A spawn rate of 0 would stop an emitter for good: the engine divides by it.
            for emitter in particles.emitters.iter_mut() {
                emitter
                    .set_max_particles(Some(0))
                    .enable_particle_resurrection(false);
            }
        } else if let Some(sound) = node.cast_mut::<Sound>().filter(|sound| sound.is_looping()) {
            sound.stop();
        }
    }

    fn animation<'a>(&self, node: &'a mut Node) -> Option<&'a mut Animation> {
        let Kind::Animation(handle) = self.kind else {
            return None;
        };
        let animations = node.cast_mut::<AnimationPlayer>()?.animations_mut();
        animations.get_value_mut_silent().try_get_mut(handle).ok()
    }

    /// The nodes that it moves.
    pub fn moved(&self, graph: &Graph) -> Vec<Handle<Node>> {
        let (Kind::Animation(handle), Some(player)) =
            (&self.kind, graph[self.node].cast::<AnimationPlayer>())
        else {
            return Vec::new();
        };
        let tracks = player.animations().get(*handle).track_bindings().values();
        let targets = tracks.map(|track| track.target());
        targets
            .filter(|node| graph.is_valid_handle(*node))
            .collect()
    }
}

fn switch(lamp: &mut Node, on: bool) {
    if lamp.visibility() != on {
        lamp.set_visibility(on);
    }
}

fn tint(lamp: &mut Node, colour: Color) {
    if let Some(light) = lamp.component_mut::<BaseLight>() {
        light.set_color(colour);
    }
}
