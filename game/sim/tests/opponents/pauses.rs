//! The wait between points, which nothing that is shown in it may lengthen.

use sweetspot_sim::{Event, Match, Phase, Seat, Setup, Tuning};

use crate::shipped;

/// The seconds from each point to the next toss in one set, but for changes of ends.
fn waits(seats: Vec<Seat>, seed: u64, tuning: &Tuning) -> Vec<f64> {
    let setup = Setup::new(seats, "set", "hard", seed, tuning).unwrap();
    let (mut game, mut ended, mut waits) = (Match::new(setup, tuning).unwrap(), None, Vec::new());
    while game.phase() != Phase::MatchOver {
        for event in game.step(&[], tuning) {
            match event {
                Event::Point { .. } => ended = Some(game.seconds()),
                Event::Toss { .. } => waits.extend(ended.take().map(|it| game.seconds() - it)),
                _ => {}
            }
        }
        ended = ended.filter(|_| game.phase() != Phase::Changeover);
    }
    waits
}

#[test]
fn the_wait_between_points_is_no_longer_than_in_the_first_release() {
    let tuning = shipped();
    // What these same matches gave at 8ffba2b.
    let released = [
        ("normal", 2, 4.573),
        ("expert", 2, 4.734),
        ("normal", 4, 5.309),
    ];
    let longer = released.map(|(level, players, released)| {
        let seats = vec![Seat::cpu(level, "allcourt"); players];
        let waits = Vec::from_iter((1..=6).flat_map(|seed| waits(seats.clone(), seed, &tuning)));
        let mean = waits.iter().sum::<f64>() / waits.len() as f64;
        println!("{players} {level} players: {mean:.2} s");
        mean > released
    });
    assert_eq!(longer, [false; 3]);
}
