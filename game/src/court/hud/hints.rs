//! What to press now, with the glyphs of the person's own device.

use sweetspot_sim::{Control, Phase, Timing};

use super::Watched;
use super::room::{BOTTOM_LEFT, BOTTOM_RIGHT, Room, Spot, TOP_RIGHT};
use crate::input::Action;
use crate::ui::Canvas;
use crate::ui::widgets::Hint;

/// A person who has hit this many balls in a match gets hints only when they hesitate.
const PRACTISED: u32 = 8;
/// Seconds without serving that count as hesitating.
const HESITATION: f32 = 4.0;

const SPOTS: [Spot; 3] = [BOTTOM_LEFT, BOTTOM_RIGHT, TOP_RIGHT];

/// Of people who share a view, they are for the one who is to hit next.
pub(super) fn draw(canvas: &mut Canvas, watched: &Watched, room: &mut Room) {
    let (game, notices) = (&watched.play.game, &watched.play.journal.notices);
    let (server, receiver) = (game.score().server(), game.score().receiver());
    let people = watched.people().filter(|_| !watched.frame.launch.autoplay);
    let next = people.min_by_key(|(_, seat)| {
        (
            game.taker() != Some(*seat),
            *seat != server,
            *seat != receiver,
            notices.hits[*seat],
        )
    });
    if let Some((person, seat)) = next {
        list(canvas, &for_person(watched, person, seat), room);
    }
}

pub(super) fn list(canvas: &mut Canvas, hints: &[Hint], room: &mut Room) {
    let found = (!hints.is_empty()).then(|| room.find(canvas.hint_list_size(hints), &SPOTS));
    if let Some((area, _)) = found.flatten().filter(|(_, clear)| *clear > 0.0) {
        canvas.hint_list(area, hints);
    }
}

fn for_person(watched: &Watched, person: usize, seat: usize) -> Vec<Hint> {
    let (game, notices, input) = (
        &watched.play.game,
        &watched.play.journal.notices,
        watched.frame.input,
    );
    let key = |action, text: &str| (input.glyph(person, action), text.to_owned());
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
        _ if watched.play.is_walking_on() => vec![key(Action::Topspin, "Skip")],
        Phase::WaitingToServe if serving && (learning || stuck) => vec![
            (
                None,
                if automatic {
                    "Press to serve".into()
                } else {
                    "Hold to toss, release at the top".into()
                },
            ),
            key(Action::Topspin, "Kick"),
            key(Action::Flat, "Flat"),
            key(Action::Slice, "Slice"),
            (input.stick_glyph(person), "Aim".into()),
        ],
        Phase::WaitingToServe if learning => vec![
            (
                None,
                if automatic {
                    "Press as the ball comes".into()
                } else {
                    "Hold, and release as the ring closes".into()
                },
            ),
            key(Action::Topspin, "Topspin"),
            key(Action::Flat, "Flat"),
            key(Action::Slice, "Slice"),
            key(Action::Lob, "Lob"),
            (input.stick_glyph(person), "Run and aim".into()),
        ],
        Phase::Rally if notices.hits[seat] < PRACTISED / 2 && game.taker() == Some(seat) => {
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
                "Left or right: choose the side to receive on".into(),
            )]
        }
        Phase::Changeover => vec![key(Action::Topspin, "Skip")],
        _ => Vec::new(),
    }
}
