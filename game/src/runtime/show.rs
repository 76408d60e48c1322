//! What the Player, Ball and Umpire scripts do with a court's match in each frame.

use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use sweetspot_sim::table::Problems;
use sweetspot_sim::{Event, Hand, TICK};

use super::{CourtState, Runtime};
use crate::athlete::{Appearance, Athlete, Body, Cue};
use crate::convert::{matrix, vector};
use crate::markers::Markers;
use crate::softbody::{Bodies, DrawnBall};

/// The nodes that the scripts have added to a court.
#[derive(Default)]
pub(super) struct Cast {
    /// By seat.
    athletes: [Option<(Athlete, Role)>; 4],
    markers: Option<Markers>,
    /// The match that the umpire last spoke about.
    announced: u64,
}

/// Whom an athlete plays in this frame.
struct Role {
    /// The [`Play::id`](super::Play::id) of their match.
    play: u64,
    /// Its seed, which outlasts a host's correction as the id does not.
    seed: u64,
    is_cpu: bool,
    appearance: Appearance,
    hand: Hand,
    cue: Cue,
}

impl CourtState {
    pub(crate) fn athlete(&self, seat: usize) -> Option<&Athlete> {
        Some(&self.cast.athletes.get(seat)?.as_ref()?.0)
    }

    /// Hands over the CPU players of a match that has just gone, each with their last cue.
    pub(crate) fn dismiss_cpus(&mut self) -> Vec<(Athlete, Cue)> {
        let seed = self.shown().map(|play| play.game.setup().seed);
        let slots = self.cast.athletes.iter_mut();
        let done = slots
            .filter_map(|slot| slot.take_if(|(_, role)| role.is_cpu && Some(role.seed) != seed));
        done.map(|(athlete, role)| (athlete, role.cue)).collect()
    }
}

impl Runtime {
    pub(crate) fn show_player(&mut self, court: usize, seat: usize, graph: &mut Graph) {
        if let Err(problems) = self.pose_athlete(court, seat, graph) {
            self.tell(problems);
        }
        let Some(play) = self.courts[court]
            .shown()
            .filter(|play| seat < play.entrants.len())
        else {
            return;
        };
        // Whatever a designer hangs under the Player node goes with the player.
        if let Some(node) = self.courts[court].parts.players[seat]
            .and_then(|node| graph.try_get_node_mut(node).ok())
        {
            node.local_transform_mut()
                .set_position(vector(play.place(seat, self.clock.alpha)));
        }
        let Some(person) = play.entrants[seat].person else {
            return;
        };
        for event in &play.events {
            if let Event::Hit(hit) = event
                && hit.player == seat
            {
                self.input
                    .rumble(person, 0.3 + 0.7 * hit.power * hit.quality);
            }
        }
    }

    fn role(&self, court: usize, seat: usize) -> Option<Role> {
        let play = self.courts[court].shown()?;
        let entrant = play.entrants.get(seat)?;
        let mut appearance = entrant.outfit.appearance();
        if let Some(model) = &self.launch.model
            && seat == play.seat_of(0).unwrap_or(0)
        {
            appearance.body = Body::File(model.clone());
        }
        let lag = (1.0 - play.own_alpha.unwrap_or(self.clock.alpha)) * TICK;
        Some(Role {
            play: play.id,
            seed: play.game.setup().seed,
            is_cpu: !entrant.seat.is_person(),
            appearance,
            hand: entrant.seat.hand,
            cue: Cue::of(&play.game, seat, lag)?,
        })
    }

    fn pose_athlete(
        &mut self,
        court: usize,
        seat: usize,
        graph: &mut Graph,
    ) -> Result<(), Problems> {
        let passed_by = (!self.is_watched(court)).then(|| self.views.sight());
        let role = self.role(court, seat);
        let court = &mut self.courts[court];
        let slot = &mut court.cast.athletes[seat];
        let fits = |athlete: &Athlete| {
            (role.as_ref()).is_some_and(|role| athlete.matches(&role.appearance, role.hand))
        };
        if let Some((athlete, _)) = slot.take_if(|(athlete, _)| !fits(athlete)) {
            athlete.remove(graph);
        }
        let Some(role) = role else { return Ok(()) };
        let (wardrobe, dt) = (&mut self.wardrobe, self.clock.dt);
        let mut athlete = match slot.take() {
            None => Athlete::spawn(graph, court.node, wardrobe, &role.appearance, role.hand)?,
            Some((mut athlete, before)) => {
                if before.play != role.play {
                    athlete.restart();
                }
                athlete
            }
        };
        match passed_by {
            None => athlete.update(graph, wardrobe, &role.cue, dt),
            Some(sight) => {
                let feet = court.placement.transform_point3(role.cue.position);
                let span = sight.span_of_person(feet);
                athlete.update_from_afar(graph, wardrobe, &role.cue, dt, span);
            }
        }
        *slot = Some((athlete, role));
        Ok(())
    }

    pub(crate) fn show_ball(
        &mut self,
        court: usize,
        landing_ring: bool,
        bodies: Option<&mut Bodies>,
        graph: &mut Graph,
    ) {
        let drawn = bodies.and_then(|bodies| bodies.draw_ball(self, court, graph));
        let court = &mut self.courts[court];
        let flying = court
            .shown()
            .map(|play| DrawnBall::at(play.ball(self.clock.alpha).position));
        court.drawn_ball = drawn.or(flying).unwrap_or_default();
        let markers = court.cast.markers.take();
        let mut markers = markers.unwrap_or_else(|| Markers::new(graph, court.node));
        markers.update(
            graph,
            court.shown().map(|play| (play, court.drawn_ball.centre)),
            landing_ring,
            court.ball_scale,
            &self.clock,
            &self.tuning,
        );
        court.cast.markers = Some(markers);

        let Some(node) = court
            .parts
            .ball
            .and_then(|node| graph.try_get_node_mut(node).ok())
        else {
            return;
        };
        node.set_visibility(court.shown().is_some());
        node.local_transform_mut()
            .set_position(vector(court.drawn_ball.centre));
    }

    pub(crate) fn announce(&mut self, court: usize, speaks: bool) {
        let watched = self
            .views
            .all()
            .first()
            .is_some_and(|view| view.subject.court() == Some(court));
        let court = &mut self.courts[court];
        let announced = court.cast.announced;
        let Some(play) = court.shown_mut() else {
            return;
        };
        let speaks = speaks && watched && play.logged;
        if speaks && announced < play.id && play.game.history().is_empty() {
            self.audio.announce_start();
        }
        for event in &play.events {
            play.notices.note(event, &play.game);
            if speaks {
                self.audio.announce(&play.game, event);
            }
        }
        court.cast.announced = play.id;
    }

    /// Gives a court its surface, and the marks and sounds of this frame.
    pub(crate) fn dress_court(&mut self, court: usize, graph: &mut Graph) {
        let court = &self.courts[court];
        let doubles = court.shown().is_none_or(|play| play.game.setup().doubles());
        self.look
            .dress_court(graph, court.node, court.surface(), doubles);
        let Some(play) = court.shown() else { return };
        for event in &play.events {
            if let Event::Bounce { mark, .. } = event {
                self.look.mark(court.node, *mark);
            }
            self.audio.hear(&matrix(court.placement), &play.game, event);
        }
        self.audio
            .follow(&graph[court.node], &play.game, self.clock.dt);
    }

    /// Where a court's ball has just been, oldest first, in court space.
    pub(crate) fn trail(&self, court: usize) -> impl Iterator<Item = glam::Vec3> {
        self.courts[court]
            .cast
            .markers
            .iter()
            .flat_map(Markers::trail)
    }
}
