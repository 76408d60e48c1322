//! What the umpire says. Each phrase is a file in `data/sounds/umpire`, named after its words.

use sweetspot_sim::score::{Score, Won, team_of};
use sweetspot_sim::umpire::Call;

const POINTS: [&str; 4] = ["love", "fifteen", "thirty", "forty"];
const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty";

/// Phrases said in one breath, and their caption.
#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    pub caption: String,
    pub sounds: Vec<String>,
}

impl Sentence {
    fn of(phrases: &[&str]) -> Self {
        let mut caption = phrases.join(" ");
        caption[..1].make_ascii_uppercase();
        let file = |phrase: &&str| format!("umpire/{}", phrase.replace(',', "").replace(' ', "-"));
        Self {
            caption,
            sounds: phrases.iter().map(file).collect(),
        }
    }

    /// A count with the larger number first. Past twenty it is only captioned.
    fn count([first, second]: [u32; 2], nought: &str) -> Self {
        let (high, low) = (first.max(second), first.min(second));
        let word = |number: u32| match number {
            0 => Some(nought),
            _ => NUMBERS.split_whitespace().nth(number as usize),
        };
        match word(high).zip(if high == low { Some("all") } else { word(low) }) {
            Some((high, low)) => Self::of(&[high, low]),
            None => Self {
                caption: format!("{high}-{low}"),
                sounds: Vec::new(),
            },
        }
    }
}

pub fn opening() -> Vec<Sentence> {
    vec![Sentence::of(&["play"])]
}

/// An umpire says nothing of a ball in the net or of a winner, but goes straight to the score.
pub fn of_call(call: Call, second_serve: bool) -> Vec<Sentence> {
    let phrases: &[&str] = match call {
        Call::Fault => &["fault"],
        Call::DoubleFault => &["double fault"],
        Call::Let if second_serve => &["let", "second service"],
        Call::Let => &["let", "first service"],
        Call::Out => &["out"],
        Call::NotUp => &["not up"],
        _ => &[],
    };
    phrases
        .iter()
        .map(|phrase| Sentence::of(&[phrase]))
        .collect()
}

/// `score` is the score after the point.
pub fn of_point(score: &Score, won: Won) -> Vec<Sentence> {
    let say = |phrase: &str| Sentence::of(&[phrase]);
    match won {
        Won::Match => vec![say("game, set and match")],
        Won::Set => vec![say("game and set")],
        Won::Game if score.in_tiebreak() => vec![say("game"), say("tiebreak")],
        Won::Game => vec![say("game"), Sentence::count(score.games(), "love")],
        Won::Point if score.in_tiebreak() => vec![Sentence::count(score.points(), "zero")],
        Won::Point if score.is_deciding_point() => vec![say("deciding point")],
        Won::Point => {
            let serving = team_of(score.server());
            let [server, receiver] =
                [serving, 1 - serving].map(|team| score.points()[team] as usize);
            vec![match server.cmp(&receiver) {
                order if server.min(receiver) >= 3 => say(match order {
                    std::cmp::Ordering::Equal => "deuce",
                    std::cmp::Ordering::Greater => "advantage server",
                    std::cmp::Ordering::Less => "advantage receiver",
                }),
                std::cmp::Ordering::Equal => say(&format!("{} all", POINTS[server])),
                _ => say(&format!(
                    "{} {}",
                    POINTS[server.min(3)],
                    POINTS[receiver.min(3)]
                )),
            }]
        }
    }
}

/// Every sound that a sentence may be made of.
pub fn sounds() -> Vec<String> {
    const PHRASES: &str = "play|fault|double fault|let|first service|second service|out|not up|game|game and set|\
        game, set and match|tiebreak|deciding point|deuce|advantage server|advantage receiver|love|all";
    let scores = POINTS.into_iter().flat_map(|server| {
        let said = move |receiver| {
            format!(
                "{server} {}",
                if receiver == server { "all" } else { receiver }
            )
        };
        POINTS.map(said)
    });
    let scores: Vec<_> = scores
        .filter(|score| !["love all", "forty all"].contains(&score.as_str()))
        .collect();
    let phrases = PHRASES
        .split('|')
        .chain(NUMBERS.split_whitespace())
        .chain(scores.iter().map(String::as_str));
    Sentence::of(&phrases.collect::<Vec<_>>()).sounds
}
