//! The script that owns a court's ball and its markers, and moves its node with the ball.

use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};
use glam::{Quat, Vec3};
use sweetspot_lab::live::{Moment, Picture};
use sweetspot_sim::math::ramp;
use sweetspot_sim::{Phase, TICK};

use super::messages::Stepped;
use super::running::{put_on_court, set_moving};
use super::{Behaviour, Game, Running};
use crate::court::DrawnBall;
use crate::court::markers::Markers;
use crate::runtime::Runtime;
use crate::softbody::{BallMesh, SoftBodies};

/// On a court that is only passed by, a ball fewer pixels wide than this would show no squash.
const LEAST_SOLVED: f32 = 5.0;
/// Seconds in which a server's ball comes into sight, as their hand leaves their pocket.
const OUT_OF_POCKET: f32 = 0.2;

/// A court's ball. What is below this node goes with it.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c003")]
#[visit(optional)]
pub struct Ball {
    /// Whether people who play here see a ring where an incoming shot will land.
    pub landing_ring: InheritableVariable<bool>,
}

impl Default for Ball {
    fn default() -> Self {
        Self {
            landing_ring: true.into(),
        }
    }
}

impl ScriptTrait for Ball {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context
            .message_dispatcher
            .subscribe_to::<Stepped>(context.handle);
        set_moving(context);
        context.scene.graph[context.handle].add_script(Running::new(InPlay::default()));
        Ok(())
    }
}

#[derive(Default)]
struct InPlay {
    mesh: Option<BallMesh>,
    markers: Option<Markers>,
    /// The take of the match that was last drawn, and how many ticks into it.
    drawn: Option<(u64, f64)>,
    /// What is drawn when there is no finite-element plugin.
    rigid: Picture,
}

impl Behaviour for InPlay {
    fn on_message(
        &mut self,
        message: &dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) {
        let Some(&Stepped { court }) = message.downcast_ref() else {
            return;
        };
        let Some((runtime, bodies)) = Game::runtime_and::<SoftBodies>(&mut context.plugins) else {
            return;
        };
        let (graph, node) = (&mut context.scene.graph, context.handle);
        let drawn = self.draw(runtime, court, bodies, graph, node);
        let court = &mut runtime.courts[court];
        let flying = || {
            Some(DrawnBall {
                centre: court.shown()?.ball(runtime.clock.alpha).position,
                touching: false,
            })
        };
        let drawn = drawn.or_else(flying);
        court.drawn_ball = drawn.unwrap_or_default();
        put_on_court(graph, node, court, drawn.map(|ball| ball.centre));
        // Its node still goes with the match's ball, for scripts that ask where that is.
        let drawn = drawn.filter(|_| !court.has_loose_ball());
        if court.has_loose_ball() {
            graph[node].set_visibility(false);
        }

        let landing_ring = graph[node]
            .try_get_script::<Ball>()
            .is_some_and(|ball| *ball.landing_ring);
        let markers = self
            .markers
            .get_or_insert_with(|| Markers::new(graph, court.node));
        let shown = court.shown().zip(drawn.map(|ball| ball.centre));
        markers.update(
            graph,
            shown,
            landing_ring,
            court.ball_scale,
            &runtime.clock,
            &runtime.tuning,
        );
        let mesh = self.mesh.as_ref().map(|mesh| mesh.shown(graph));
        court.scaled_with_ball = [mesh.unwrap_or_default(), markers.shadow()];
        court.trail.clear();
        court.trail.extend(markers.trail());
    }
}

impl InPlay {
    /// Shapes the mesh for this frame, and says where it is. `None` if nothing is drawn.
    fn draw(
        &mut self,
        runtime: &Runtime,
        number: usize,
        bodies: Option<&mut SoftBodies>,
        graph: &mut Graph,
        node: Handle<Node>,
    ) -> Option<DrawnBall> {
        let (court, clock, tuning) = (&runtime.courts[number], &runtime.clock, &runtime.tuning);
        let (felt, play) = (runtime.felt.as_ref()?, court.shown()?);
        let alpha = play.alpha(clock.alpha);
        let now = play.game.tick() as f64 + f64::from(alpha);
        let before = self
            .drawn
            .replace((play.take, now))
            .filter(|(take, _)| *take == play.take);
        let dt = before.map_or(0.0, |(_, before)| (now - before) as f32) * TICK;

        let (mut flying, mut size) = (play.ball(alpha), 1.0);
        if let Some(server) =
            court.grips[play.game.score().server()].filter(|_| play.game.ball_held())
        {
            (flying.position, flying.spin) = (server.free_hand, Vec3::ZERO);
            if play.game.phase() == Phase::WaitingToServe {
                size = ramp(0.0, OUT_OF_POCKET, play.game.seconds_in_phase()).max(1e-3);
            }
        }
        // The views are the last frame's, and a narrow one that chases the ball may be left behind.
        let mut places = [flying.position, court.drawn_ball.centre].into_iter();
        let pixel = places.find_map(|place| {
            runtime
                .views
                .eyes
                .pixel_at(court.placement.transform_point3(place))
        });
        let picture = match bodies {
            Some(bodies) => {
                if before.is_none() {
                    bodies.reset(node);
                }
                let moment = Moment {
                    ball: flying,
                    latest: play.game.ball().position,
                    ahead: (1.0 - alpha) * TICK,
                    dt,
                    real_dt: clock.real_dt,
                    events: &play.journal.events,
                    surface: tuning.surfaces.get_or_first(court.surface()),
                    seen: (pixel.filter(|_| !court.has_loose_ball())).is_some_and(|pixel| {
                        runtime.is_watched(number) || tuning.ball.diameter > LEAST_SOLVED * pixel
                    }),
                    racket: &|seat| Some(court.grips[seat]?.racket),
                };
                let rackets = court
                    .grips
                    .map(|grip| grip.map_or(Handle::NONE, |grip| grip.racket_node));
                bodies.shape(node, &moment, rackets, &play.game.setup().seats)
            }
            None => {
                let turned = Quat::from_scaled_axis(flying.spin * dt) * self.rigid.orientation;
                (self.rigid.centre, self.rigid.orientation) = (flying.position, turned.normalize());
                &self.rigid
            }
        };

        // A ball drawn larger than life stands that much higher on the ground.
        let (radius, scale, centre) = (tuning.ball.radius(), court.ball_scale, picture.centre);
        let mesh = self
            .mesh
            .get_or_insert_with(|| BallMesh::add(graph, node, felt));
        mesh.draw(
            graph,
            felt,
            picture,
            radius * scale * size,
            pixel.unwrap_or(f32::MAX),
        );
        Some(DrawnBall {
            centre: centre.with_y(centre.y.max(centre.y.min(radius) * scale)),
            touching: picture.touching.is_some(),
        })
    }
}
