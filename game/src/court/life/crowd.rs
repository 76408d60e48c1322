//! What a court's spectators make of its match.

use glam::Vec3;
use sweetspot_sim::arena::Touched;
use sweetspot_sim::math::ramp;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Event, Match};

use super::{Beat, Sight, approach};
use crate::audio::{Attention, Reception};
use crate::look::{CrowdTable, Mood};

/// Seconds by which the quickest and the slowest heads trail the ball.
const LAGS: [f32; 2] = [0.08, 0.3];
const GASP_SECONDS: f32 = 1.0;
/// A rally of this many shots has them on edge.
const TENSE_RALLY: usize = 6;

#[derive(Default)]
pub(super) struct Crowd {
    mood: Mood,
    /// How good the last point was, from 0 to 1, and for how many seconds more they show it.
    ovation: (f32, f32),
    /// The same for a fright.
    gasp: (f32, f32),
}

impl Crowd {
    pub fn update(&mut self, sight: &Sight, is_cut: bool) {
        let (table, dt) = (&sight.table.crowd, sight.dt);
        if is_cut {
            (self.ovation, self.gasp) = Default::default();
        }
        if let Some(play) = sight.play {
            (sight.events().iter()).for_each(|event| self.see(event, &play.game, table));
        }
        self.ovation.1 -= dt;
        self.gasp.1 -= dt;
        let is_hushed = (sight.phase().and(sight.play))
            .is_some_and(|play| Attention::to(&play.game) != Attention::Talking);
        let thrill = Some(self.ovation.0).filter(|_| self.ovation.1 > 0.0 && !is_hushed);
        let swell = 0.08 * (sight.seconds * 1.1).sin();
        let [clapping, standing, cheering] = match (sight.beat, thrill) {
            (Some(Beat::WalkOn), _) => [1.0, 0.55 + swell, 0.25 - swell],
            (Some(Beat::Celebration | Beat::Trophy), _) => [1.0, 1.0, 0.55 + swell],
            (Some(Beat::Handshake), _) => [1.0, 0.9 + swell, 0.2],
            // Some stretch their legs.
            (Some(Beat::Bench), _) => [0.45 + swell, 0.25 - swell, 0.0],
            (None, Some(thrill)) => [
                0.55 + 0.45 * thrill,
                ramp(0.35, 1.0, thrill),
                0.5 * ramp(0.3, 1.0, thrill),
            ],
            (None, None) => [0.0; 3],
        };
        let mood = &mut self.mood;
        let gasping = if self.gasp.1 > 0.0 { self.gasp.0 } else { 0.0 };
        // Each with the shares of the crowd that take it up, and that leave off, in a second.
        for (share, wanted, rises, falls) in [
            (&mut mood.hushed, f32::from(is_hushed), 1.6, 1.6),
            (&mut mood.clapping, clapping, 1.5, 1.0),
            (&mut mood.gasping, gasping, 2.2, 0.9),
            (&mut mood.standing, standing, 0.9, 0.7),
            (&mut mood.cheering, cheering, 0.9, 0.8),
        ] {
            let change = wanted - *share;
            *share += match is_cut {
                true => change,
                false => change.clamp(-falls * dt, rises * dt),
            };
        }
        for (focus, lag) in mood.focus.iter_mut().zip(LAGS) {
            *focus = Vec3::lerp(*focus, sight.focus, approach(lag, dt).max(is_cut.into()));
        }
    }

    fn see(&mut self, event: &Event, game: &Match, table: &CrowdTable) {
        let is_tense = game.hits().len() >= TENSE_RALLY || game.score().stake().is_some();
        let fright = match event {
            Event::Net(contact) if contact.touched == Touched::Tape => 0.7,
            Event::Bounce {
                margin: Some(margin),
                ..
            } if margin.abs() < table.close_call => 0.5,
            Event::Hit(hit) if hit.is_power_shot() && is_tense => 0.3,
            Event::Call(ruling) if ruling.call == Call::DoubleFault => 0.8,
            Event::Call(ruling) if matches!(ruling.call, Call::Out | Call::Net) && is_tense => 0.55,
            Event::Point {
                winner,
                shots,
                outcome,
            } => {
                let thrill =
                    Reception::of(game, *winner, *shots, outcome.won, table.great_rally).applause();
                self.ovation = thrill.map_or((0.0, 0.0), |thrill| {
                    (thrill, table.applause * (0.5 + 0.5 * thrill))
                });
                return;
            }
            Event::MatchOver { .. } => {
                self.ovation = (1.0, 3.0 * table.applause);
                return;
            }
            _ => return,
        };
        self.gasp = (fright, GASP_SECONDS);
    }

    /// In court space, and without its time and its wind.
    pub fn mood(&self) -> Mood {
        self.mood
    }
}
