//! Parts of a result that a save holds in English, and that a screen says in its own language.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Round {
    /// From 1.
    Numbered(usize),
    QuarterFinal,
    SemiFinal,
    Final,
}

impl fmt::Display for Round {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Numbered(number) => write!(out, "Round {number}"),
            Self::QuarterFinal => out.write_str("Quarter-final"),
            Self::SemiFinal => out.write_str("Semi-final"),
            Self::Final => out.write_str("Final"),
        }
    }
}

impl From<Round> for String {
    fn from(round: Round) -> Self {
        round.to_string()
    }
}

impl TryFrom<String> for Round {
    type Error = String;

    fn try_from(saved: String) -> Result<Self, String> {
        let number = saved.rsplit(' ').next().and_then(|it| it.parse().ok());
        let named = [Self::QuarterFinal, Self::SemiFinal, Self::Final];
        let mut rounds = named.into_iter().chain(number.map(Self::Numbered));
        (rounds.find(|round| round.to_string() == saved))
            .ok_or_else(|| format!("there is no round {saved:?}"))
    }
}

/// How a match ended, with its score from one side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub enum Ending {
    PlayedOut(String),
    Retired(String),
    /// It was given up before its first point.
    Walkover,
}

const RETIRED: &str = " retired";
const WALKOVER: &str = "by walkover";

impl From<Ending> for String {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::PlayedOut(score) => score,
            Ending::Retired(score) => score + RETIRED,
            Ending::Walkover => WALKOVER.into(),
        }
    }
}

impl From<String> for Ending {
    fn from(saved: String) -> Self {
        match saved.strip_suffix(RETIRED) {
            Some(score) => Self::Retired(score.into()),
            None if saved == WALKOVER => Self::Walkover,
            None => Self::PlayedOut(saved),
        }
    }
}

/// What an event is called.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Title {
    /// As `tour.ron` has it.
    Named(String),
    /// After a venue, by that venue's name and title.
    Cup { venue: String, title: String },
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;
    use serde_json::{Value, json};

    use super::*;

    #[track_caller]
    fn assert_saved_as<T>(value: T, saved: Value)
    where
        T: Serialize + DeserializeOwned + PartialEq + fmt::Debug,
    {
        assert_eq!(json!(value), saved);
        assert_eq!(serde_json::from_value::<T>(saved).unwrap(), value);
    }

    #[test]
    fn each_is_saved_as_in_version_1() {
        assert_saved_as(Round::Numbered(12), json!("Round 12"));
        assert_saved_as(Round::QuarterFinal, json!("Quarter-final"));
        assert_saved_as(Round::SemiFinal, json!("Semi-final"));
        assert_saved_as(Round::Final, json!("Final"));
        assert_saved_as(Ending::PlayedOut("7-6(3)".into()), json!("7-6(3)"));
        assert_saved_as(Ending::Retired("6-4 1-0".into()), json!("6-4 1-0 retired"));
        assert_saved_as(Ending::Walkover, json!("by walkover"));
        assert_saved_as(Title::Named("Clover Cup".into()), json!("Clover Cup"));
        let (venue, title) = ("hall".into(), "The Hall".into());
        let saved = json!({"venue": "hall", "title": "The Hall"});
        assert_saved_as(Title::Cup { venue, title }, saved);
        assert!(serde_json::from_value::<Round>(json!("Heat 2")).is_err());
    }
}
