//! A probe of the party games.

use sweetspot_party::{PartyTable, Round, Stage};
use sweetspot_sim::{Match, Setup, Timing, Tuning};

use super::dabbler::Dabbler;
use crate::base::trace::{Seen, Trace};

/// Each game, for each number of people: its clock, rings, balls and news.
pub fn rounds(table: &PartyTable, tuning: &Tuning, trace: &mut Trace) -> Seen {
    let games = (1..=4).flat_map(|people| table.games.names().map(move |name| (name, people)));
    for (seed, (name, people)) in (0..).zip(games) {
        let seats = vec![Dabbler::seat(Timing::Automatic); people];
        let mut round = Round::new(table, name, seats, seed, tuning).unwrap();
        let setup = Setup::new(round.cast().lineup().seats(), "quick", "hard", seed, tuning);
        let mut game = Match::new(setup.unwrap(), tuning).unwrap();
        let mut players =
            Vec::from_iter((0..game.players().len()).map(|it| Dabbler::new(it, seed)));
        while round.stage() != Stage::Over && round.seconds() < 70.0 {
            let intents = Vec::from_iter(players.iter_mut().map(|it| it.intent(&game, tuning)));
            if !round.step(&mut game, &intents, tuning).is_empty() {
                let shown = (round.seconds_left(), round.rings(), round.news().last());
                trace.see((shown, game.hash()))?;
            }
        }
        trace.see(round.news())?;
    }
    Ok(())
}
