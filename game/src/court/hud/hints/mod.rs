//! What to press now, with the glyphs of the person's own device, for as long as they need it.

mod needs;
mod pressing;

pub(crate) use needs::Needs;
pub(crate) use pressing::Pressing;

use sweetspot_sim::Phase;

use super::Watched;
use super::room::{BOTTOM_LEFT, BOTTOM_RIGHT, Room, Spot, TOP_RIGHT};
use crate::input::Action;
use crate::language::say;
use crate::settings::Skill;
use crate::ui::Canvas;
use crate::ui::widgets::Hint;
use needs::Tip;

/// Seconds without serving after which even someone who knows how is reminded.
const HESITATION: f32 = 8.0;

const SPOTS: [Spot; 3] = [BOTTOM_LEFT, BOTTOM_RIGHT, TOP_RIGHT];

/// Of people who share a view, they are for the first who needs any, from the one who hits next.
pub(super) fn draw(canvas: &mut Canvas, watched: &Watched, room: &mut Room) {
    let (game, notices) = (&watched.play.game, &watched.play.journal.notices);
    let (server, receiver) = (game.score().server(), game.score().receiver());
    let mut people = Vec::from_iter(watched.people().filter(|_| !watched.frame.launch.autoplay));
    people.sort_by_key(|(_, seat)| {
        (
            game.taker() != Some(*seat),
            *seat != server,
            *seat != receiver,
            notices.hits[*seat],
        )
    });
    let mut hints = (people.iter()).map(|(person, seat)| for_person(watched, *person, *seat));
    let hints = hints.find(|hints| !hints.is_empty());
    list(canvas, &hints.unwrap_or_default(), room);
}

pub(super) fn list(canvas: &mut Canvas, hints: &[Hint], room: &mut Room) {
    let found = (!hints.is_empty()).then(|| room.find(canvas.hint_list_size(hints), &SPOTS));
    if let Some((area, _)) = found.flatten().filter(|(_, clear)| *clear > 0.0) {
        canvas.hint_list(area, hints);
    }
}

fn for_person(watched: &Watched, person: usize, seat: usize) -> Vec<Hint> {
    let (game, journal, input) = (
        &watched.play.game,
        &watched.play.journal,
        watched.frame.input,
    );
    let profile = &watched.frame.settings.players[person];
    let (pressing, learnt) = (
        Pressing::of(&game.setup().seats[seat], profile),
        profile.hints,
    );
    let key = |action, text| (input.glyph(person, action), text);
    let stick = |text| (input.stick_glyph(person), text);
    let serving = game.score().server() == seat;
    let stuck = game.seconds_in_phase() > HESITATION || journal.notices.toss_caught.is_some();
    let chooses_side = game.score().is_deciding_point() && seat % 2 != game.score().server() % 2;
    match (game.phase(), journal.needs[seat].tip) {
        _ if watched.play.is_walking_on() => vec![key(Action::Topspin, say!("hud-skip"))],
        (Phase::Changeover, _) => vec![key(Action::Topspin, say!("hud-skip"))],
        (Phase::PointOver, _) if chooses_side => vec![stick(say!("hint-choose-side"))],
        (Phase::WaitingToServe, tip)
            if serving && (stuck || (tip.is_none() && !learnt.has(Skill::Serving))) =>
        {
            if watched.play.teaches_one_shot {
                return vec![
                    key(Action::Topspin, pressing.to_serve()),
                    stick(say!("hint-aim")),
                ];
            }
            vec![
                (None, pressing.to_serve()),
                key(Action::Topspin, say!("hint-kick")),
                key(Action::Flat, say!("action-flat")),
                key(Action::Slice, say!("action-slice")),
                stick(say!("hint-aim")),
            ]
        }
        (Phase::PointOver | Phase::WaitingToServe, Some(tip)) => {
            let mut hints = advice(tip, pressing, key, stick);
            if watched.people().count() > 1 {
                hints.insert(
                    0,
                    (None, say!("hint-for", name = profile.shown_name(person))),
                );
            }
            hints
        }
        (Phase::WaitingToServe, _) if !serving && !learnt.has(Skill::Hitting) => vec![
            (None, pressing.to_hit()),
            key(Action::Topspin, say!("action-topspin")),
            key(Action::Flat, say!("action-flat")),
            key(Action::Slice, say!("action-slice")),
            key(Action::Lob, say!("action-lob")),
            stick(say!("hint-run-and-aim")),
        ],
        (Phase::Rally, _) if learnt.share(Skill::Hitting) < 0.5 && game.taker() == Some(seat) => {
            vec![key(Action::Topspin, pressing.to_hit())]
        }
        _ => Vec::new(),
    }
}

fn advice(
    tip: Tip,
    pressing: Pressing,
    key: impl Fn(Action, String) -> Hint,
    stick: impl Fn(String) -> Hint,
) -> Vec<Hint> {
    let press = pressing.word();
    let (heading, lines) = match tip {
        Tip::Late => (
            say!("hint-late"),
            vec![key(Action::Topspin, say!("hint-late-cure", press = press))],
        ),
        Tip::Early => (
            say!("hint-early"),
            vec![key(Action::Topspin, say!("hint-early-cure", press = press))],
        ),
        Tip::Faults => (
            say!("hint-faults"),
            vec![
                key(Action::Topspin, say!("hint-faults-cure")),
                (None, pressing.to_serve()),
            ],
        ),
        Tip::Lob => (
            say!("hint-lob"),
            vec![key(Action::Lob, say!("hint-lob-cure"))],
        ),
        Tip::Aim => (say!("hint-unaimed"), vec![stick(say!("hint-unaimed-cure"))]),
        Tip::Shots => (
            say!("hint-shots"),
            vec![
                key(Action::Flat, say!("hint-shots-flat")),
                key(Action::Slice, say!("hint-shots-slice")),
            ],
        ),
        Tip::Power => (
            say!("hint-power"),
            vec![key(Action::Topspin, say!("hint-power-cure", press = press))],
        ),
    };
    [(None, heading)].into_iter().chain(lines).collect()
}
