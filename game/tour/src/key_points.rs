//! Playing only the points that matter. A CPU with the person's traits plays the others.

use sweetspot_sim::score::Score;
use sweetspot_sim::{Match, Phase, Seat, SetupError};

use crate::Rules;
use crate::player::known;
use crate::table::KeyPointTable;

/// A break, set or match point, or a point of a game or a tiebreak that has become close.
pub fn is_key(score: &Score, table: &KeyPointTable) -> bool {
    let from = match score.in_tiebreak() {
        true => table.tiebreak,
        false => table.game,
    };
    score.stake().is_some() || score.points().iter().all(|points| *points >= from)
}

/// The match at its next key point, with CPUs of `level` having played for its people until then.
/// Their opponents learn nothing from those points. A match point is a key one, so it is not over.
pub fn skip(game: &Match, level: &str, rules: &Rules) -> Result<Match, SetupError> {
    let (tuning, before) = (&*rules.tuning, game.bookmark());
    let stand_in = Seat::cpu(
        known(&tuning.cpu.levels, level),
        known(&tuning.cpu.styles, ""),
    );
    let mut setup = game.setup().clone();
    for seat in setup.seats.iter_mut().filter(|seat| seat.is_person()) {
        seat.control = stand_in.control.clone();
    }
    let mut blank = before.clone();
    blank.memories.clear();
    let mut ahead = Match::resume(setup, &blank, tuning)?;
    // The wait for the serve is played too, since it rests the players.
    while ahead.phase() != Phase::MatchOver
        && !(ahead.phase() == Phase::WaitingToServe
            && is_key(ahead.score(), &rules.table.key_points))
    {
        ahead.step(&[], tuning);
    }
    let mut after = ahead.bookmark();
    after.memories = before.memories;
    Match::resume(game.setup().clone(), &after, tuning)
}
