//! Warns of Cue scripts that would play nothing, or not what they say.

use fyrox::graph::SceneGraph;
use fyrox::scene::animation::AnimationPlayer;

use super::notes::Notes;
use crate::scripts::{Cue, PlayedKind, Side};

pub(super) fn review(notes: &mut Notes) {
    let graph = notes.graph;
    for (own, cue) in Cue::all(graph) {
        let mut warn = |cause: String| notes.node("the Cue on", &graph[own], cause);
        if !(0.0..=30.0).contains(&*cue.delay) || !(0.1..=600.0).contains(&*cue.seconds) {
            warn("has a time that is out of range; keep Delay from 0 to 30, and Seconds from 0.1 to 600".into());
        }
        if *cue.side != Side::Either && !cue.when.has_a_side() {
            warn(format!(
                "has a Side, which does not count for {}; set it to Either",
                cue.when.as_ref()
            ));
        }
        let Some(played) = cue.find_played(graph, own) else {
            warn("has a Target that has been deleted; choose another, or clear it to play the Cue's own node".into());
            continue;
        };
        let target = if cue.target.is_some() {
            *cue.target
        } else {
            own
        };
        let name = cue.animation.trim();
        if !name.is_empty()
            && !played
                .iter()
                .any(|one| matches!(one.kind, PlayedKind::Animation(_)))
        {
            let players = graph
                .traverse_iter(target)
                .filter_map(|(_, node)| node.cast::<AnimationPlayer>());
            let known: Vec<_> = players
                .flat_map(|player| player.animations().iter())
                .map(|own| own.name())
                .collect();
            let advice = match known.is_empty() {
                true => "it has none: choose a Target that holds an animation player".into(),
                false => format!("choose from {}", known.join(", ")),
            };
            warn(format!(
                "names the animation \"{name}\", which its target lacks; {advice}"
            ));
        } else if played.is_empty() {
            warn("has nothing to play; choose a Target that is, or holds, an enabled animation player, sound, particle system or lamp".into());
        }
        // A cue switches a lamp itself, but not what holds it.
        let is_hidden = played.iter().any(|one| match one.kind {
            PlayedKind::Lamp(_) => graph
                .try_get_node(graph[one.node].parent())
                .is_ok_and(|holder| !holder.global_visibility()),
            PlayedKind::Particles(_) => !graph[one.node].global_visibility(),
            _ => false,
        });
        if is_hidden {
            warn("plays a lamp or particles that stay hidden; switch on their Visibility, and that of the nodes above them: the Cue keeps them dark until its moment".into());
        }
    }
}
