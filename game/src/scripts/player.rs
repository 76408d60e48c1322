//! The script that owns one seat's athlete, and moves its node with them.

use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::scene::graph::Graph;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};
use sweetspot_sim::table::Problems;
use sweetspot_sim::{Event, Hand};

use super::messages::Stepped;
use super::running::{put_on_court, set_moving};
use super::{Behaviour, Game, Running};
use crate::athlete::{Appearance, Athlete, Body, Cue};
use crate::court::{Beat, CpuPlayer, Grip};
use crate::runtime::Runtime;

/// One of a court's players. Seats 1 and 3 play against 2 and 4; 3 and 4 only play doubles.
/// Offline they walk on from where this node stands, and back to it. What is below it goes with them.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c002")]
#[visit(optional)]
pub struct Player {
    /// From 1 to 4. Seat 1 serves first, from the court's +z end.
    #[reflect(min_value = 1.0, max_value = 4.0, step = 1.0)]
    pub seat: InheritableVariable<u32>,
    /// The CPU player in this seat: one of the roster, or any other name for someone with even
    /// traits. If it is empty, it is anyone from the roster.
    pub cpu_name: InheritableVariable<String>,
    /// Whether a CPU player in this seat is left-handed, unless they are named from the roster.
    pub left_handed: InheritableVariable<bool>,
}

impl Default for Player {
    fn default() -> Self {
        Self::in_seat(1)
    }
}

impl Player {
    pub fn in_seat(seat: u32) -> Self {
        Self {
            seat: seat.into(),
            cpu_name: String::new().into(),
            left_handed: false.into(),
        }
    }

    pub(super) fn cpu(&self) -> CpuPlayer {
        CpuPlayer {
            name: self.cpu_name.to_string(),
            hand: if *self.left_handed {
                Hand::Left
            } else {
                Hand::Right
            },
        }
    }

    /// The seat as events and the simulation count it, from 0.
    pub fn seat_index(&self) -> usize {
        (*self.seat).clamp(1, 4) as usize - 1
    }
}

impl ScriptTrait for Player {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context
            .message_dispatcher
            .subscribe_to::<Stepped>(context.handle);
        set_moving(context);
        context.scene.graph[context.handle].add_script(Running::new(OnCourt {
            seat: self.seat_index(),
            cast: None,
        }));
        Ok(())
    }
}

struct OnCourt {
    seat: usize,
    cast: Option<(Athlete, Role)>,
}

/// Whom an athlete plays in this frame.
struct Role {
    /// The [`Play::id`](crate::court::Play::id) and the take of their match.
    play: u64,
    take: u64,
    is_cpu: bool,
    appearance: Appearance,
    hand: Hand,
    cue: Cue,
}

impl Behaviour for OnCourt {
    fn on_message(
        &mut self,
        message: &dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) {
        let Some(&Stepped { court }) = message.downcast_ref() else {
            return;
        };
        let Some(runtime) = Game::runtime(&mut context.plugins) else {
            return;
        };
        let graph = &mut context.scene.graph;
        if let Err(problems) = self.pose(runtime, court, graph) {
            runtime.tell(problems);
        }
        self.rumble(runtime, court);
        let court = &mut runtime.courts[court];
        court.grips[self.seat] = self.cast.as_ref().map(|(athlete, _)| Grip {
            racket_node: athlete.racket(),
            racket: athlete.racket_placement(),
            free_hand: athlete.free_hand(),
            sliding_shoe: athlete.sliding_shoe(),
        });
        let play = court.shown().filter(|play| self.seat < play.entrants.len());
        let staged = court.staged(self.seat).map(|cue| cue.position);
        put_on_court(
            graph,
            context.handle,
            court,
            staged.or(play.map(|play| play.place(self.seat, runtime.clock.alpha))),
        );
    }
}

impl OnCourt {
    fn role(&self, runtime: &mut Runtime, court: usize) -> Option<Role> {
        let court = &mut runtime.courts[court];
        let staged = court.staged(self.seat);
        let play = court.shown_mut()?;
        let cue = play.cue(self.seat, runtime.clock.alpha, &runtime.tuning)?;
        let entrant = play.entrants.get(self.seat)?;
        let mut appearance = Appearance::of(&entrant.outfit).playing_as(&entrant.seat);
        if let Some(model) = &runtime.launch.model
            && self.seat == play.seat_of(0).unwrap_or(0)
        {
            appearance.body = Body::File(model.clone());
        }
        Some(Role {
            play: play.id,
            take: play.take,
            is_cpu: !entrant.seat.is_person(),
            hand: entrant.seat.hand,
            appearance,
            cue: staged.map_or(cue, |staged| staged.feeling_as(&play.game, self.seat)),
        })
    }

    fn pose(
        &mut self,
        runtime: &mut Runtime,
        court: usize,
        graph: &mut Graph,
    ) -> Result<(), Problems> {
        let passed_by = (!runtime.is_watched(court)).then(|| runtime.views.visible());
        let role = self.role(runtime, court);
        let (court, wardrobe, dt) = (
            &mut runtime.courts[court],
            &mut runtime.wardrobe,
            runtime.clock.dt,
        );
        let is_done = |before: &Role| {
            before.is_cpu && role.as_ref().is_none_or(|role| role.play != before.play)
        };
        if let Some(leaving) = &mut court.leaving {
            leaving.extend(
                self.cast
                    .take_if(|(_, before)| is_done(before))
                    .map(|(athlete, last)| (athlete, last.cue, self.seat)),
            );
        }
        let fits = |athlete: &Athlete| {
            role.as_ref()
                .is_some_and(|role| athlete.matches(&role.appearance, role.hand))
        };
        if let Some((athlete, _)) = self.cast.take_if(|(athlete, _)| !fits(athlete)) {
            athlete.remove(graph);
        }
        let Some(role) = role else { return Ok(()) };
        let mut athlete = match self.cast.take() {
            None => Athlete::spawn(graph, court.node, wardrobe, &role.appearance, role.hand)?,
            Some((mut athlete, before)) => {
                if before.take != role.take {
                    athlete.restart();
                }
                athlete
            }
        };
        athlete.stand_on(court.surface());
        athlete.free_right_hand(court.staging.is_some_and(|it| it.beat == Beat::Handshake));
        match passed_by {
            None => athlete.update(graph, wardrobe, &role.cue, dt),
            Some(visible) => {
                let span =
                    visible.span_of_person(court.placement.transform_point3(role.cue.position));
                athlete.update_from_afar(graph, wardrobe, &role.cue, dt, span);
            }
        }
        // A replay goes over marks that are there already.
        for mark in athlete.take_marks() {
            if court.stand_in.is_none() {
                runtime.look.mark(court.node, mark);
            }
        }
        self.cast = Some((athlete, role));
        Ok(())
    }

    fn rumble(&self, runtime: &mut Runtime, court: usize) {
        let Some(play) = runtime.courts[court].shown() else {
            return;
        };
        let Some(person) = play
            .entrants
            .get(self.seat)
            .and_then(|entrant| entrant.person)
        else {
            return;
        };
        for event in &play.journal.events {
            if let Event::Hit(hit) = event
                && hit.player == self.seat
            {
                let strength = match hit.is_power_shot() {
                    true => 1.0,
                    false => 0.25 + 0.45 * hit.power * hit.quality,
                };
                runtime.input.rumble(person, strength);
            }
        }
    }
}
