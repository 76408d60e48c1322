//! What to press now, with the glyphs of the person's own device.

use sweetspot_sim::{Control, Phase, Timing};

use super::Watched;
use crate::input::Action;
use crate::ui::Canvas;
use crate::ui::widgets::Hint;

/// A person who has hit this many balls in a match gets hints only when they hesitate.
const PRACTISED: u32 = 8;
/// Seconds without serving that count as hesitating.
const HESITATION: f32 = 4.0;

/// Returns the top of what it drew.
pub(super) fn draw(canvas: &mut Canvas, watched: &Watched, bottom: f32) -> f32 {
    let server = watched.play.game.score().server();
    let people = watched.people().filter(|_| !watched.frame.launch.autoplay);
    let Some((person, seat)) =
        people.min_by_key(|(_, seat)| (*seat != server, watched.play.journal.notices.hits[*seat]))
    else {
        return bottom;
    };
    canvas.hints(bottom, &for_person(watched, person, seat))
}

fn for_person(watched: &Watched, person: usize, seat: usize) -> Vec<Hint<'static>> {
    let (game, notices, input) = (
        &watched.play.game,
        &watched.play.journal.notices,
        watched.frame.input,
    );
    let key = |action, text| (input.glyph(person, action), text);
    let automatic = matches!(
        game.setup().seats[seat].control,
        Control::Person {
            timing: Timing::Automatic,
            ..
        }
    );
    let learning = notices.hits[seat] < PRACTISED;
    let serving = game.score().server() == seat;
    let stuck = game.seconds_in_phase() > HESITATION || notices.toss_caught.is_some();
    match game.phase() {
        Phase::WaitingToServe if serving && (learning || stuck) => vec![
            (
                None,
                if automatic {
                    "Press to serve"
                } else {
                    "Hold to toss, release at the top"
                },
            ),
            key(Action::Topspin, "Kick"),
            key(Action::Flat, "Flat"),
            key(Action::Slice, "Slice"),
            (input.stick_glyph(person), "Aim"),
        ],
        Phase::WaitingToServe if learning => vec![
            (
                None,
                if automatic {
                    "Press as the ball comes"
                } else {
                    "Hold, and release as the ring closes"
                },
            ),
            key(Action::Topspin, "Topspin"),
            key(Action::Flat, "Flat"),
            key(Action::Slice, "Slice"),
            key(Action::Lob, "Lob"),
            (input.stick_glyph(person), "Run and aim"),
        ],
        Phase::Rally if notices.hits[seat] < PRACTISED / 2 && game.umpire().is_turn_of(seat) => {
            vec![key(
                Action::Topspin,
                if automatic {
                    "Press"
                } else {
                    "Hold, and release as the ring closes"
                },
            )]
        }
        Phase::PointOver
            if game.score().is_deciding_point() && seat % 2 != game.score().server() % 2 =>
        {
            vec![(
                input.stick_glyph(person),
                "Left or right: choose the side to receive on",
            )]
        }
        Phase::Changeover => vec![key(Action::Topspin, "Skip")],
        _ => Vec::new(),
    }
}
