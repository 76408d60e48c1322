//! Notices what the opponents keep doing.

mod memory;

pub use memory::{Expectation, Memory, Sign};

use serde::{Deserialize, Serialize};

use super::View;
use crate::court::{Half, SINGLES_HALF_WIDTH};
use crate::score::team_of;
use crate::table::Span;
use crate::tuning::{Level, PatternTable};
use crate::{Button, Stroke};

/// Something that can be seen of a shot. Left and right are the watcher's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trait {
    Left,
    Right,
    Middle,
    Short,
    High,
    Heavy,
}

const TRAITS: usize = Trait::Heavy as usize + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Habit {
    /// Of the recent shots, those with the trait.
    share: f32,
    /// From 0 to 1. It grows slowly while the share stays high, and falls with the share at once.
    belief: f32,
    /// Shots that the share is taken over.
    seen: f32,
}

impl Habit {
    /// Takes in a shot, and gives how far it was expected. `shown` is `None` for one that says
    /// nothing either way.
    fn learn(&mut self, shown: Option<bool>, rate: f32, evidence: Span, memory: f32) -> f32 {
        let expected = self.belief * f32::from(shown == Some(true));
        if let Some(shown) = shown {
            self.seen = (self.seen + 1.0).min(memory);
            self.share += (f32::from(shown) - self.share) / self.seen;
        }
        self.belief = (self.belief + rate).min(evidence.share(self.share));
        expected
    }
}

/// The habits seen in one kind of shot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Habits {
    habits: [Habit; TRAITS],
}

impl Habits {
    pub fn belief(&self, of: Trait) -> f32 {
        self.habits[of as usize].belief
    }

    /// From -1, sure of a ball to the left, to 1.
    pub fn lean(&self) -> f32 {
        self.belief(Trait::Right) - self.belief(Trait::Left)
    }

    /// How sure it is that a long rally suits it: soft shots cannot hurt it, and heavy ones will miss.
    pub fn patience(&self) -> f32 {
        let traits = [Trait::Short, Trait::High, Trait::Heavy];
        traits
            .map(|of| self.belief(of))
            .into_iter()
            .fold(0.0, f32::max)
    }

    /// How keen it is to take a lob out of the air. A weak smash only gives the lobber errors.
    pub fn smashing(&self, level: &Level) -> f32 {
        self.belief(Trait::High) * level.smashes
    }

    /// Takes in what a shot shows or lacks, and gives how far it was expected.
    fn learn(&mut self, traits: &[(Trait, Option<bool>)], rate: f32, table: &PatternTable) -> f32 {
        let learn = |&(seen, shown): &(Trait, _)| {
            self.habits[seen as usize].learn(shown, rate, table.evidence, table.memory)
        };
        traits.iter().map(learn).fold(0.0, f32::max)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Patterns {
    pub rally: Habits,
    /// Coming to the net, which shows only when one's own shot is played.
    rushing: Habit,
    /// Playing the same kind of shot as the last time.
    repeating: Habit,
    last_button: Option<Button>,
    /// First serves to the deuce and the ad half, and then second serves.
    serves: [Habits; 4],
}

impl Patterns {
    fn serve_index(view: View) -> usize {
        usize::from(view.game.score().half() == Half::Ad)
            + 2 * usize::from(view.game.umpire().is_second_serve())
    }

    /// The habits of the serve that is due.
    pub fn serve(&self, view: View) -> &Habits {
        &self.serves[Self::serve_index(view)]
    }

    /// Takes in the shot in flight, and gives how far it was expected, from 0 to 1.
    pub fn watch(&mut self, view: View) -> f32 {
        let View { game, tuning, .. } = view;
        let (table, rate) = (&tuning.cpu.patterns, 1.0 / view.level.learning);
        let (Some(hit), Some(forecast)) = (game.hits().last(), game.forecast()) else {
            return 0.0;
        };
        let Some(mark) = forecast.landing.filter(|_| hit.tick == forecast.start()) else {
            return 0.0;
        };
        let (end, serve) = (view.player().end, hit.stroke.is_serve());
        if team_of(hit.player) == team_of(view.me) {
            if !serve {
                self.rushing.learn(
                    Some(opponents_are_coming_in(view)),
                    rate,
                    table.evidence,
                    table.memory,
                );
            }
            return 0.0;
        }
        let (middle, wide) = match serve {
            true => (
                game.score().half().x_sign(end) * SINGLES_HALF_WIDTH / 2.0,
                table.serve_wide,
            ),
            false => (0.0, table.wide),
        };
        let right = (mark.centre.x - middle) * end;
        let mut traits = vec![
            (Trait::Left, Some(right < -wide)),
            (Trait::Right, Some(right > wide)),
            (Trait::Middle, Some(right.abs() <= wide)),
        ];
        let expected = if serve {
            self.serves[Self::serve_index(view)].learn(&traits, rate * table.serve_weight, table)
        } else {
            let flight = forecast.between(forecast.start(), forecast.end());
            let apex = flight.fold(0.0, |apex: f32, (_, ball)| apex.max(ball.position.y));
            traits.push((Trait::Short, Some(mark.centre.z.abs() < table.short)));
            traits.push((Trait::High, Some(apex > table.high)));
            traits.push((Trait::Heavy, is_full_swing(view)));
            let repeated = self.last_button.replace(hit.button) == Some(hit.button);
            let foreseen = self
                .repeating
                .learn(Some(repeated), rate, table.repeats, table.memory);
            self.rally
                .learn(&traits, rate, table)
                .max(foreseen * table.repeat_weight)
        };
        expected.max(self.rushing.belief)
    }
}

/// Whether the last shot was hit with all the hitter had. A return, a volley or a lunge seldom leaves time
/// for that, so a soft one says nothing of what they like to do.
fn is_full_swing(view: View) -> Option<bool> {
    let [.., before, hit] = view.game.hits() else {
        return None;
    };
    let backswing = view.game.players()[hit.player].swing.power;
    match hit.stroke {
        Stroke::Drive | Stroke::Flat if backswing > view.tuning.cpu.patterns.heavy => Some(true),
        _ if before.stroke.is_serve() => None,
        Stroke::Drive | Stroke::Flat | Stroke::Slice | Stroke::Lob | Stroke::Drop => Some(false),
        _ => None,
    }
}

fn opponents_are_coming_in(view: View) -> bool {
    let players = view.game.players().iter().enumerate();
    let mut opponents = players.filter(|(index, _)| team_of(*index) != team_of(view.me));
    opponents.all(|(_, player)| {
        let soon = player.position + player.velocity * view.tuning.cpu.outlook.lookahead;
        soon.z.abs() < view.tuning.cpu.patterns.rushing
    })
}
