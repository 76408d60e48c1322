//! No racket is best: each meets the standard one in the hands of the same player, at Expert.

use sweetspot_sim::racket::Racket;

use crate::judge::{Meetings, Sample};
use crate::play::{expert, meet};
use crate::shipped;

/// Who tries a racket after its owners: a big server, a heavy forehand, a counterpuncher and a volleyer.
const PLAYERS: [&str; 4] = ["halvorn", "vasquel", "mizuhara", "ferreau"];
/// Of 100 points each, which leaves a share within about 0.8 of the truth.
const MEETINGS: usize = 40;

/// One player for whom a racket is fair also shows that it is not best for all.
#[test]
#[ignore = "long run: scripts/balance"]
fn each_racket_is_a_fair_match_for_the_standard_one_in_some_hands() {
    let tuning = shipped();
    let is_fair_for = |name: &str, player: &str| {
        let mut seats = [(); 2].map(|()| expert().as_pro(player, &tuning).unwrap());
        (seats[0].racket, seats[1].racket) = (Racket::named(name, &tuning).unwrap(), None);
        let play = |seed| {
            meet(seats.clone(), "hard", seed, &tuning)
                .history()
                .to_vec()
        };
        let won = Meetings::new(play).points(Sample::first(MEETINGS)).won();
        println!("{name} wins {won:.1}% for {player}");
        (47.0..=53.0).contains(&won)
    };
    let unfair = tuning.rackets.rackets.names().skip(1).filter(|name| {
        let owners = (tuning.roster.players.iter()).filter(|(_, pro)| pro.racket == *name);
        let mut players = owners.map(|(player, _)| player).chain(PLAYERS);
        !players.any(|player| is_fair_for(name, player))
    });
    assert_eq!(Vec::from_iter(unfair), [""; 0]);
}
