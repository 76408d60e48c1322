use sweetspot_sim::cpu::{Expectation, Memory, Sign};
use sweetspot_sim::review::Statistics;
use sweetspot_sim::{Bookmark, Match, Phase, Seat, Setup, Tuning};

fn play(game: &mut Match, points: usize, tuning: &Tuning) {
    while game.history().len() < points && game.phase() != Phase::MatchOver {
        game.step(&[], tuning);
    }
}

fn stored(bookmark: &Bookmark, change: impl FnOnce(&mut serde_json::Value)) -> Bookmark {
    let mut stored = serde_json::to_value(bookmark).unwrap();
    change(&mut stored);
    serde_json::from_value(stored).unwrap()
}

#[test]
fn a_match_goes_on_from_any_point_with_its_score_its_ends_and_its_statistics() {
    let tuning = Tuning::shipped().unwrap();
    for players in [2, 4] {
        let seats = vec![Seat::cpu("normal", "allcourt"); players];
        let setup = Setup::new(seats, "quick", "hard", 2, &tuning).unwrap();
        let mut game = Match::new(setup.clone(), &tuning).unwrap();
        assert_eq!(
            Match::resume(setup.clone(), &Bookmark::default(), &tuning).unwrap(),
            game
        );
        while game.phase() != Phase::MatchOver {
            let points = game.history().len() + 1;
            play(&mut game, points, &tuning);
            let bookmark = stored(&game.bookmark(), |_| {});
            let resumed = Match::resume(setup.clone(), &bookmark, &tuning).unwrap();
            assert_eq!(resumed.score(), game.score());
            assert_eq!(Statistics::of(&resumed), Statistics::of(&game));
            assert_eq!(resumed.bookmark().memories, game.bookmark().memories);
            for (seat, player) in resumed.players().iter().enumerate() {
                assert!(player.position.z * game.score().end_of(seat % 2) > 0.0);
                assert!((player.stamina - game.players()[seat].stamina).abs() < 1e-5);
            }
            game = resumed;
        }
        assert!(game.history().iter().any(|point| point.shots > 2));
    }
}

#[test]
fn shots_that_cannot_be_read_cost_no_point() {
    let tuning = Tuning::shipped().unwrap();
    let seats = vec![Seat::cpu("normal", "allcourt"); 2];
    let setup = Setup::new(seats, "set", "hard", 1, &tuning).unwrap();
    let mut game = Match::new(setup.clone(), &tuning).unwrap();
    play(&mut game, 9, &tuning);
    let bookmark = stored(&game.bookmark(), |stored| stored["history"][3] = 7.into());
    let resumed = Match::resume(setup, &bookmark, &tuning).unwrap();
    assert_eq!(resumed.score(), game.score());
    assert!(resumed.history().iter().all(|point| point.hits.is_empty()));
}

#[test]
fn a_cpu_that_remembers_a_habit_waits_for_it_from_the_first_point() {
    let tuning = Tuning::shipped().unwrap();
    let seats = vec![Seat::person(""), Seat::cpu("normal", "allcourt")];
    let setup = Setup::new(seats, "set", "hard", 1, &tuning).unwrap();
    let waits_at = |side: &str| {
        let text = format!(r#"{{"deuce_serve.{side}": [1, 1, 24], "unheard of": [1, 1, 1]}}"#);
        let memory: Memory = serde_json::from_str(&text).unwrap();
        let mut bookmark = Bookmark::default();
        bookmark.memories = vec![Memory::default(), memory.clone()];
        let mut game = Match::resume(setup.clone(), &bookmark, &tuning).unwrap();
        (0..240).for_each(|_| drop(game.step(&[], &tuning)));
        let receiver = &game.players()[1];
        (receiver.position.x * receiver.end, memory.expectations())
    };
    let [(left, expected), (right, _)] = ["left", "right"].map(waits_at);
    assert!(right > left + 0.5, "{left} {right}");
    assert!(matches!(
        expected[..],
        [(Expectation::Serve { to: Sign::Left, .. }, 1.0)]
    ));
}
