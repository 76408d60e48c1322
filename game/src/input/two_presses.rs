//! For those who would rather not hold a button: one press takes the racket back, and the next swings.

use sweetspot_sim::{Button, Control, Intent, Match, Phase, SwingPhase, Timing};

#[derive(Default)]
pub(super) struct TwoPresses {
    /// The button that is really down.
    down: Option<Button>,
    /// Whether its press was for a swing, and so must do nothing once the point is over.
    is_spent: bool,
    /// The button that the match is told is held.
    held: Option<Button>,
    /// Whether the racket has gone back for it.
    was_back: bool,
}

impl TwoPresses {
    /// Once for each tick. In `intent`, a press has its age in `release_age`.
    pub fn intent(&mut self, intent: Intent, game: &Match, seat: usize) -> Intent {
        let pressed = intent.hold.filter(|_| intent.hold != self.down);
        (self.down, self.is_spent) = (intent.hold, self.is_spent && intent.hold.is_some());
        let swings_by_itself = matches!(
            game.setup().seats[seat].control,
            Control::Person {
                timing: Timing::Automatic,
                ..
            }
        );
        let is_in_play = matches!(
            game.phase(),
            Phase::WaitingToServe | Phase::Toss | Phase::Rally
        );
        if swings_by_itself || !is_in_play {
            (self.held, self.was_back) = (None, false);
            let hold = intent.hold.filter(|_| !self.is_spent);
            return Intent {
                hold,
                release_age: 0.0,
                ..intent
            };
        }
        // A toss that is caught, for one, ends a swing that nobody let go.
        let is_back = game.players()[seat].swing.phase == SwingPhase::Back;
        if std::mem::replace(&mut self.was_back, is_back) && !is_back {
            self.held = None;
        }
        let mut release_age = 0.0;
        if pressed.is_some() {
            (self.is_spent, self.was_back) = (true, false);
            match self.held.take() {
                Some(_) => release_age = intent.release_age,
                None => self.held = pressed,
            }
        }
        Intent {
            hold: self.held,
            release_age,
            ..intent
        }
    }
}
