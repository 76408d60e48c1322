//! What the HUD has to say about the last moments of a match. Each notice has its game time.

use sweetspot_sim::score::Won;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Event, Match, Verdict};

#[derive(Clone, Debug, Default)]
pub(crate) struct Notices {
    pub call: Option<(Call, f64)>,
    /// What the last point decided, and for which team.
    pub won: Option<(Won, usize, f64)>,
    /// By seat.
    pub verdicts: [Option<(Verdict, f64)>; 4],
    /// In m/s.
    pub serve_speed: Option<(f32, f64)>,
    pub toss_caught: Option<f64>,
    /// Hits by each seat, which tell when a person no longer needs hints.
    pub hits: [u32; 4],
}

impl Notices {
    pub(super) fn forget_times(&mut self) {
        *self = Self {
            hits: self.hits,
            ..Self::default()
        };
    }

    pub(super) fn note(&mut self, event: &Event, game: &Match) {
        let now = game.seconds();
        match event {
            Event::Toss { .. } => self.forget_times(),
            Event::TossCaught { .. } => self.toss_caught = Some(now),
            Event::Call(ruling) => self.call = Some((ruling.call, now)),
            Event::Point {
                winner, outcome, ..
            } => self.won = Some((outcome.won, *winner, now)),
            Event::Miss {
                player, verdict, ..
            } => self.verdicts[*player] = Some((*verdict, now)),
            Event::Hit(hit) => {
                self.verdicts[hit.player] = Some((hit.verdict, now));
                self.hits[hit.player] += 1;
                if hit.stroke.is_serve() {
                    self.serve_speed = Some((hit.launch.velocity.length(), now));
                }
            }
            _ => {}
        }
    }
}
