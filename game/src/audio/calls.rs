//! What the umpire says. Each phrase is a file in `data/sounds/umpire`, named after its words.

use std::cmp::Ordering;

use sweetspot_sim::score::{Score, Won, team_of};
use sweetspot_sim::umpire::Call;

use crate::language::{Message, capitalised, message, say};

const POINTS: [&str; 4] = ["love", "fifteen", "thirty", "forty"];
const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty";
const LARGEST_SPOKEN: u32 = 20;

/// What a sentence means, to be written in the player's language. The voice is always English.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Caption {
    Phrase(Message),
    /// To the server's side (0), or to the receiver's (1).
    Advantage(usize),
    /// The server's and the receiver's, each from 0 to 3.
    Points([usize; 2]),
    /// This and the next have the larger number first.
    Games([u32; 2]),
    Tiebreak([u32; 2]),
}

impl Caption {
    /// `sides` are the server's and the receiver's names, which a recorded voice cannot say.
    pub fn text(self, sides: &[String; 2]) -> String {
        let point = |count: usize| say!("umpire-points", number = [0, 15, 30, 40][count]);
        let number = |number: u32| say!("umpire-count", number = number);
        let game = |count| if count == 0 { point(0) } else { number(count) };
        let (is_level, [first, second]) = match self {
            Self::Phrase(phrase) => return phrase.text(),
            Self::Advantage(side) => return say!("umpire-advantage", team = &sides[side]),
            Self::Games([high, low]) | Self::Tiebreak([high, low]) if high > LARGEST_SPOKEN => {
                return format!("{high}-{low}");
            }
            Self::Points(counts) => (counts[0] == counts[1], counts.map(point)),
            Self::Games(counts) => (counts[0] == counts[1], counts.map(game)),
            Self::Tiebreak(counts) => (counts[0] == counts[1], counts.map(number)),
        };
        capitalised(&match is_level {
            true => say!("umpire-level", both = first),
            false => say!("umpire-score", first = first, second = second),
        })
    }
}

/// Phrases said in one breath, and their caption.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sentence {
    pub caption: Caption,
    pub sounds: Vec<String>,
}

fn file(phrase: &str) -> String {
    format!("umpire/{}", phrase.replace(',', "").replace(' ', "-"))
}

impl Sentence {
    fn of(phrases: &[&str], caption: Caption) -> Self {
        let sounds = phrases.iter().copied().map(file).collect();
        Self { caption, sounds }
    }

    fn phrase(phrase: &str, caption: Message) -> Self {
        Self::of(&[phrase], Caption::Phrase(caption))
    }

    /// A count with the larger number first. Past twenty it is only captioned.
    fn count([first, second]: [u32; 2], nought: &str, caption: fn([u32; 2]) -> Caption) -> Self {
        let (high, low) = (first.max(second), first.min(second));
        let word = |number: u32| match number {
            0 => Some(nought),
            _ => NUMBERS.split_whitespace().nth(number as usize),
        };
        let words = word(high).zip(if high == low { Some("all") } else { word(low) });
        let phrases = words.map_or(Vec::new(), |(high, low)| vec![high, low]);
        Self::of(&phrases, caption([high, low]))
    }
}

pub(super) fn opening() -> Vec<Sentence> {
    vec![Sentence::phrase("play", message!("umpire-play"))]
}

/// An umpire says nothing of a ball in the net or of a winner, but goes straight to the score.
pub(super) fn of_call(call: Call, second_serve: bool) -> Vec<Sentence> {
    let phrase = Sentence::phrase;
    match call {
        Call::Fault => vec![phrase("fault", message!("call-fault"))],
        Call::DoubleFault => vec![phrase("double fault", message!("call-double-fault"))],
        Call::Let => vec![
            phrase("let", message!("call-let")),
            match second_serve {
                true => phrase("second service", message!("umpire-second-service")),
                false => phrase("first service", message!("umpire-first-service")),
            },
        ],
        Call::Out => vec![phrase("out", message!("call-out"))],
        Call::NotUp => vec![phrase("not up", message!("call-not-up"))],
        _ => Vec::new(),
    }
}

/// `score` is the score after the point.
pub(super) fn of_point(score: &Score, won: Won) -> Vec<Sentence> {
    let phrase = Sentence::phrase;
    match won {
        Won::Match => vec![phrase("game, set and match", message!("umpire-match"))],
        Won::Set => vec![phrase("game and set", message!("umpire-set"))],
        Won::Game => vec![
            phrase("game", message!("umpire-game")),
            match score.in_tiebreak() {
                true => phrase("tiebreak", message!("hud-tiebreak")),
                false => Sentence::count(score.games(), "love", Caption::Games),
            },
        ],
        Won::Point if score.in_tiebreak() => {
            vec![Sentence::count(score.points(), "zero", Caption::Tiebreak)]
        }
        Won::Point if score.is_deciding_point() => {
            vec![phrase("deciding point", message!("hud-deciding-point"))]
        }
        Won::Point => {
            let serving = team_of(score.server());
            let [server, receiver] =
                [serving, 1 - serving].map(|team| score.points()[team] as usize);
            vec![match server.cmp(&receiver) {
                _ if server.min(receiver) < 3 => {
                    let points = [server.min(3), receiver.min(3)];
                    Sentence::of(&[&spoken(points)], Caption::Points(points))
                }
                Ordering::Equal => phrase("deuce", message!("umpire-deuce")),
                Ordering::Greater => Sentence::of(&["advantage server"], Caption::Advantage(0)),
                Ordering::Less => Sentence::of(&["advantage receiver"], Caption::Advantage(1)),
            }]
        }
    }
}

/// The server's and the receiver's points as one phrase.
fn spoken([server, receiver]: [usize; 2]) -> String {
    let second = if server == receiver {
        "all"
    } else {
        POINTS[receiver]
    };
    format!("{} {second}", POINTS[server])
}

/// Every sound that a sentence may be made of.
pub fn sounds() -> Vec<String> {
    const PHRASES: &str = "play|fault|double fault|let|first service|second service|out|not up|game|game and set|\
        game, set and match|tiebreak|deciding point|deuce|advantage server|advantage receiver|love|all";
    let scores = (0..4).flat_map(|server| (0..4).map(move |receiver| [server, receiver]));
    let scores = scores.filter(|points| ![[0, 0], [3, 3]].contains(points));
    let phrases = PHRASES.split('|').chain(NUMBERS.split_whitespace());
    let scores = scores.map(|points| file(&spoken(points)));
    phrases.map(file).chain(scores).collect()
}
