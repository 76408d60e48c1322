//! What the HUD has to say about the last moments of a match. Each notice has its game time.

use sweetspot_sim::score::Won;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Event, Hit, Match, Verdict};

#[derive(Clone, Debug, Default)]
pub(crate) struct Notices {
    pub call: Option<(Call, f64)>,
    /// What the last point decided, and for which team.
    pub won: Option<(Won, usize, f64)>,
    /// By seat.
    pub verdicts: [Option<(Verdict, f64)>; 4],
    /// The shot in play, or the one that the call is about. Its landing is added when it comes.
    pub shot: Option<(Hit, f64)>,
    /// In m/s.
    pub serve_speed: Option<(f32, f64)>,
    pub toss_caught: Option<f64>,
    /// Hits by each seat.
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
            Event::Call(ruling) => {
                // A second call with no hit between is the serve clock's.
                if self.call.is_some() {
                    self.shot = None;
                }
                self.call = Some((ruling.call, now));
            }
            Event::Bounce {
                mark,
                margin: Some(_),
                ..
            } => {
                if let Some((hit, _)) = &mut self.shot {
                    hit.landing = Some(mark.centre);
                }
            }
            Event::Point {
                winner, outcome, ..
            } => self.won = Some((outcome.won, *winner, now)),
            Event::Miss {
                player, verdict, ..
            } => self.verdicts[*player] = Some((*verdict, now)),
            Event::Hit(hit) => {
                self.verdicts[hit.player] = Some((hit.verdict, now));
                (self.shot, self.call) = (Some((hit.clone(), now)), None);
                self.hits[hit.player] += 1;
                if hit.stroke.is_serve() {
                    self.serve_speed = Some((hit.launch.velocity.length(), now));
                }
            }
            _ => {}
        }
    }
}
