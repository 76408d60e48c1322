//! What is staged round a match: the walk-on, the benches and the finale.
//!
//! It is only drawn. The match waits behind it or is over, so it changes no point.

mod cards;
mod moves;
mod scenes;
mod shots;

use sweetspot_sim::TICK;

use super::{CourtState, Frame, Subject};
use crate::athlete::Cue;
use crate::ui::Canvas;
use cards::Card;
pub(super) use cards::comparison;
use moves::Move;
pub(crate) use scenes::Occasion;
pub(super) use scenes::Stage;
use shots::Shot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    WalkOn,
    Bench,
    Celebration,
    Handshake,
    Trophy,
}

/// What a ceremony has a court's players do in one frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Staging {
    pub beat: Beat,
    /// By seat. Those with none do as the match says.
    pub cues: [Option<Cue>; 4],
}

impl Staging {
    /// A walk from a designer's Player nodes holds the match by itself.
    pub fn holds_match(&self) -> bool {
        matches!(self.beat, Beat::WalkOn | Beat::Bench) && self.cues[0].is_some()
    }
}

/// One camera's stretch of a ceremony.
struct Scene {
    beat: Beat,
    seconds: f32,
    /// By seat, or empty.
    moves: Vec<Move>,
    /// How far into their moves the players are when it begins.
    head_start: f32,
    /// `None` for the television's.
    shot: Option<Shot>,
    card: Card,
}

pub(super) struct Ceremony {
    /// There is at least one.
    scenes: Vec<Scene>,
    seconds: f32,
}

impl Ceremony {
    fn new(scenes: Vec<Scene>) -> Self {
        Self {
            scenes,
            seconds: 0.0,
        }
    }

    /// The scene that is on, and the seconds since it began.
    fn now(&self) -> (&Scene, f32) {
        let (mut index, mut seconds) = (0, self.seconds);
        while index + 1 < self.scenes.len() && seconds >= self.scenes[index].seconds {
            seconds -= self.scenes[index].seconds;
            index += 1;
        }
        (&self.scenes[index], seconds)
    }

    pub fn age(&self) -> f32 {
        self.seconds
    }

    pub fn is_over(&self) -> bool {
        self.seconds >= self.scenes.iter().map(|scene| scene.seconds).sum()
    }

    pub fn advance(&mut self, court: &CourtState, dt: f32, alpha: f32) -> Staging {
        self.seconds += dt;
        let (scene, seconds) = self.now();
        let cue = |seat: usize| match (scene.beat, &court.play) {
            // Or they would set off for their Player nodes in the middle of it.
            (Beat::Celebration, Some(play)) => {
                let mut cue = Cue::of(&play.game, seat, (1.0 - play.alpha(alpha)) * TICK)?;
                let turned = scene.shot.and_then(|shot| shot.way_to_face(cue.position));
                cue.facing = turned.unwrap_or(cue.facing);
                Some(cue)
            }
            _ => Some(scene.moves.get(seat)?.cue(scene.head_start + seconds)),
        };
        Staging {
            beat: scene.beat,
            cues: std::array::from_fn(cue),
        }
    }

    pub fn subject(&self, court: usize, frame: Frame) -> Subject {
        let (scene, seconds) = self.now();
        let share = match frame.settings.reduced_motion {
            true => None,
            false => Some(seconds / scene.seconds),
        };
        let aspect = frame.views.all().first().map_or(2.0, |view| view.aspect);
        let lens = scene.shot.map(|shot| shot.lens(share, aspect));
        lens.map_or(Subject::Television { court }, |lens| {
            Subject::Free(lens.moved(frame.courts[court].placement))
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, court: usize, frame: Frame) {
        let (scene, seconds) = self.now();
        if let Some(play) = &frame.courts[court].play {
            scene
                .card
                .draw(canvas, play, scene.head_start + seconds, frame);
        }
    }
}
