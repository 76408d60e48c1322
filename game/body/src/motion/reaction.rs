//! How a player takes the last point, and how much it mattered.

use sweetspot_sim::score::team_of;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Match, Phase};

/// Seconds after a point at which they react to it, and after which it is too late to begin.
const REACTS: std::ops::Range<f32> = 0.2..2.6;
/// Rallies of so many shots are worth one step more, and two.
const LONG_RALLIES: [u32; 2] = [7, 16];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reaction {
    /// To a point that they have won.
    FistPump,
    /// To their own error.
    Frustration,
    /// To a point that they have lost in any other way.
    Dejection,
    Victory,
    Defeat,
}

impl Reaction {
    pub(crate) const ALL: [Self; 5] = [
        Self::FistPump,
        Self::Frustration,
        Self::Dejection,
        Self::Victory,
        Self::Defeat,
    ];
}

/// How much a point mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Weight {
    Ordinary,
    Notable,
    Big,
}

impl Weight {
    pub(crate) const ALL: [Self; 3] = [Self::Ordinary, Self::Notable, Self::Big];

    /// That of the point that has just ended. It is read from the score that the point has left, so
    /// it is the same for someone who has only just joined.
    pub fn of_last_point(game: &Match) -> Self {
        let (Some(point), score) = (game.history().last(), game.score()) else {
            return Self::Ordinary;
        };
        let [won, lost] = [point.winner, 1 - point.winner].map(|team| score.points()[team]);
        let (ended_game, served) = (won + lost == 0, team_of(point.server) == point.winner);
        let saved_break = served && !score.in_tiebreak() && lost >= 3 && lost >= won;
        let by_score = if ended_game && (!served || score.games() == [0, 0]) || saved_break {
            2
        } else {
            usize::from(ended_game || score.in_tiebreak() || score.stake().is_some())
        };
        let rally = LONG_RALLIES.iter().filter(|long| point.shots >= **long);
        let outright = matches!(point.call, Call::Ace | Call::Winner | Call::DoubleFault);
        Self::ALL[(by_score + rally.count()).max(usize::from(outright)).min(2)]
    }
}

/// 1 if they have just won a point or the match, -1 if they have lost it, and otherwise 0.
pub fn fortune(game: &Match, seat: usize) -> f32 {
    let winner = (game.score().winner()).or_else(|| game.last_ruling()?.winner);
    winner.map_or(0.0, |team| if team == team_of(seat) { 1.0 } else { -1.0 })
}

pub fn reaction(game: &Match, seat: usize) -> Option<Reaction> {
    let fortune = fortune(game, seat);
    let erred = || {
        let hit = game.history().last().and_then(|point| point.hits.last());
        hit.is_some_and(|hit| hit.player == seat)
    };
    Some(match game.phase() {
        _ if fortune == 0.0 => return None,
        Phase::MatchOver if fortune > 0.0 => Reaction::Victory,
        Phase::MatchOver => Reaction::Defeat,
        phase if phase != Phase::PointOver || !REACTS.contains(&game.seconds_in_phase()) => {
            return None;
        }
        _ if fortune > 0.0 => Reaction::FistPump,
        _ if erred() => Reaction::Frustration,
        _ => Reaction::Dejection,
    })
}
