//! Finds a court's life in its scene, and keeps it going.

use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;

use super::{BallKid, Court};
use crate::base::PartKind;
use crate::base::convert::{matrix, placement, vec3};
use crate::court::life::{Bodies, Life, Stagehands};
use crate::court::{CourtState, obstacles};
use crate::runtime::Runtime;
use crate::softbody::SoftBodies;

/// The umpire takes the court's seat that is nearest to their node.
pub(crate) fn find_life(graph: &Graph, court: &CourtState) -> Life {
    let seats = graph.pair_iter().filter(|(handle, node)| {
        PartKind::of(node) == PartKind::UmpiresSeat
            && node.global_visibility()
            && node.is_globally_enabled()
            && Court::owner(graph, *handle) == Some(court.node)
    });
    let voice = vec3(graph[court.parts.umpire.unwrap_or(court.node)].global_position());
    let seat = seats.map(|(_, seat)| placement(seat)).min_by(|a, b| {
        let [a, b] = [a, b].map(|seat| voice.distance(seat.translation.into()));
        a.total_cmp(&b)
    });
    let posts = Vec::from_iter(
        BallKid::manned(graph, court)
            .into_iter()
            .map(|(_, post)| post),
    );
    let to_court = court.placement.inverse();
    Life::new(seat.map(|seat| to_court * seat), &posts)
}

/// Call it once a frame, after the court's players and ball have been drawn.
pub(super) fn keep_alive(
    bodies: &mut Bodies,
    runtime: &mut Runtime,
    number: usize,
    soft_bodies: Option<&SoftBodies>,
    graph: &mut Graph,
) {
    let is_passed_by = !runtime.is_watched(number);
    let (court, look) = (&mut runtime.courts[number], &mut runtime.look);
    let mut life = court.life.take().unwrap_or_else(|| {
        let mut life = Box::new(find_life(graph, court));
        life.furnish(obstacles::solids_in(graph, court.placement.inverse()));
        court.bystanders = life.posts().collect();
        life
    });
    life.update(court, &runtime.clock, look.life(), &runtime.tuning);
    let dt = runtime.clock.dt;
    life.stir(look, court, dt, runtime.settings.reduced_motion);
    for knock in life.knocks() {
        (runtime.audio).hear_loose_ball(&matrix(court.placement), court.surface(), knock);
    }
    // Behind a ceremony the match waits, and a ripple would stand still.
    let waits = court.staging.is_some_and(|staging| staging.holds_match());
    let ball = (court.parts.ball).filter(|_| court.shown().is_some() && !waits);
    let net = soft_bodies.zip(ball).map(|(it, ball)| it.net(ball));
    look.bend_net(court.node, net.unwrap_or_default());
    let drawn = runtime.felt.as_ref().map(|felt| {
        let mut with = Stagehands {
            graph,
            wardrobe: &mut runtime.wardrobe,
            felt,
            views: &runtime.views,
            table: look.life(),
            ball_radius: runtime.tuning.ball.radius(),
            is_passed_by,
            dt,
        };
        bodies.draw(&life, court, &mut with)
    });
    court.life = Some(life);
    if let Some(Err(problems)) = drawn {
        runtime.tell(problems);
    }
}
