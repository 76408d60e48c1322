//! The board of wins. It lists the matches that people play in.

use serde::{Deserialize, Serialize};

use super::PersonId;

const MOST_STANDINGS: usize = 16;
const MOST_OUTCOMES: usize = 4;
const CPU: &str = "CPU";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// Most wins first. All CPU players share one line.
    pub standings: Vec<Standing>,
    /// The newest first.
    pub latest: Vec<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    pub person: Option<PersonId>,
    pub name: String,
    pub won: u32,
    /// Forfeits included.
    pub lost: u32,
    pub forfeited: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    pub winners: String,
    pub losers: String,
    pub forfeit: bool,
    /// The winners' and the losers' names one by one, to be joined in any language.
    #[serde(default)]
    pub sides: [Vec<String>; 2],
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let how = if self.forfeit { " by forfeit" } else { "" };
        write!(out, "{} beat {}{how}", self.winners, self.losers)
    }
}

/// A seat's person and their name, or nobody for a CPU.
pub(super) type Entry = Option<(PersonId, String)>;

impl Board {
    /// `seats` are in a match's order, and `quitter` is whoever walked out of it. `cpus` go by seat
    /// too, and name them in the outcome.
    pub(super) fn record(
        &mut self,
        seats: &[Entry],
        cpus: &[String],
        winner: usize,
        quitter: Option<PersonId>,
    ) {
        let sides = [winner, 1 - winner].map(|team| {
            let mut members: Vec<_> = seats.iter().skip(team).step_by(2).collect();
            members.dedup();
            let names = members.into_iter().map(|entry| {
                let standing = self.standing(entry);
                standing.won += u32::from(team == winner);
                standing.lost += u32::from(team != winner);
                standing.forfeited += u32::from(quitter.is_some() && quitter == standing.person);
                standing.name.clone()
            });
            let mut names: Vec<_> = names.collect();
            let own = (team..cpus.len().min(seats.len())).step_by(2);
            let own = own.filter(|seat| seats[*seat].is_none());
            let mut named: Vec<_> = own.map(|seat| cpus[seat].clone()).collect();
            named.dedup();
            if !named.is_empty() {
                let shared_line = names.iter().rposition(|name| name == CPU).unwrap_or(0);
                names.splice(shared_line..=shared_line, named);
            }
            names
        });
        let [winners, losers] = sides.each_ref().map(|names| names.join(" and "));
        self.standings
            .sort_by_key(|standing| (std::cmp::Reverse(standing.won), standing.lost));
        self.standings.truncate(MOST_STANDINGS);
        let outcome = Outcome {
            winners,
            losers,
            forfeit: quitter.is_some(),
            sides,
        };
        self.latest.insert(0, outcome);
        self.latest.truncate(MOST_OUTCOMES);
    }

    fn standing(&mut self, entry: &Entry) -> &mut Standing {
        let person = entry.as_ref().map(|(person, _)| *person);
        let known = self.standings.iter().position(|row| row.person == person);
        let row = known.unwrap_or_else(|| {
            self.standings.push(Standing {
                person,
                name: entry.as_ref().map_or(CPU, |(_, name)| name).to_owned(),
                won: 0,
                lost: 0,
                forfeited: 0,
            });
            self.standings.len() - 1
        });
        &mut self.standings[row]
    }
}
