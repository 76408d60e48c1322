use sweetspot_sim::Tuning;
use sweetspot_sim::court::Half::{Ad, Deuce};
use sweetspot_sim::score::{Outcome, Score, Stake, Won};
use sweetspot_sim::tuning::{FinalSet, Format};

fn game(score: &mut Score, team: usize) -> Outcome {
    std::iter::repeat_with(|| score.award(team))
        .find(|outcome| outcome.won > Won::Point)
        .unwrap()
}

/// Plays games for the teams named by the digits.
fn games(score: &mut Score, winners: &str) -> Vec<Outcome> {
    winners
        .bytes()
        .map(|team| game(score, usize::from(team - b'0')))
        .collect()
}

fn points(score: &mut Score, winners: &str) -> Vec<Outcome> {
    winners
        .bytes()
        .map(|team| score.award(usize::from(team - b'0')))
        .collect()
}

fn best_of_three(doubles: bool) -> Score {
    Score::new(Format::standard(3, 6), doubles, 0)
}

fn at_six_all(doubles: bool) -> Score {
    let mut score = best_of_three(doubles);
    games(&mut score, &"01".repeat(6));
    score
}

fn changed(change: impl FnOnce(&mut Format)) -> Format {
    let mut format = Format::standard(3, 6);
    change(&mut format);
    format
}

#[test]
fn a_game_is_four_points_and_two_clear() {
    let mut score = best_of_three(false);
    game(&mut score, 0);
    let mut called = Vec::new();
    for team in [0, 0, 0, 1, 1, 1, 1, 0, 0] {
        assert_eq!(score.award(team).won, Won::Point);
        let [receiver, server] = score.points_shown();
        called.push(format!("{server}-{receiver}"));
    }
    assert_eq!(
        called,
        [
            "0-15", "0-30", "0-40", "15-40", "30-40", "40-40", "AD-40", "40-40", "40-AD"
        ]
    );
    assert_eq!(
        (score.stake(), score.award(0).won),
        (Some((Stake::Break, 0)), Won::Game)
    );
}

#[test]
fn every_game_starts_from_the_right_half_and_the_serve_alternates_across_sets() {
    let mut score = best_of_three(false);
    for number in 0..9 {
        assert_eq!((score.server(), score.half()), (number % 2, Deuce));
        score.award(0);
        assert_eq!(score.half(), Ad);
        game(&mut score, usize::from(number == 2));
    }
    assert_eq!(score.summary(0), "6-1 2-0");
}

#[test]
fn a_set_needs_two_clear_games_or_a_tiebreak() {
    let mut score = best_of_three(false);
    assert_eq!(
        games(&mut score, "01010101010").last().unwrap().won,
        Won::Game
    );
    assert_eq!(
        (game(&mut score, 0).won, score.summary(1)),
        (Won::Set, "5-7".into())
    );

    let mut score = at_six_all(false);
    points(&mut score, &"01".repeat(6));
    assert!(
        score.in_tiebreak()
            && score.award(1).won == Won::Point
            && score.stake() == Some((Stake::Set, 1))
    );
    assert_eq!(
        (score.award(1).won, score.summary(0)),
        (Won::Set, "6-7(6)".into())
    );
}

#[test]
fn in_a_tiebreak_one_serves_once_and_then_each_twice_from_the_left() {
    for (doubles, servers) in [
        (false, [0, 1, 1, 0, 0, 1, 1, 0, 0]),
        (true, [0, 1, 1, 2, 2, 3, 3, 0, 0]),
    ] {
        let mut score = at_six_all(doubles);
        for (number, server) in servers.into_iter().enumerate() {
            assert_eq!(
                (score.server(), score.half()),
                (server, [Deuce, Ad][number % 2])
            );
            score.award(number % 2);
        }
    }
}

#[test]
fn whoever_served_first_in_a_tiebreak_receives_first_in_the_next_set() {
    for lost in 0..6 {
        let mut score = at_six_all(false);
        points(&mut score, &"1".repeat(lost));
        assert_eq!((game(&mut score, 0).won, score.receiver()), (Won::Set, 0));
    }
}

#[test]
fn ends_change_after_odd_games_counted_within_the_set() {
    let changes = |winners| {
        games(&mut best_of_three(false), winners)
            .iter()
            .map(|outcome| if outcome.change_ends { 'x' } else { '-' })
            .collect::<String>()
    };
    assert_eq!(changes("11100000000"), "x-x-x-x-xx-", "after 6-3");
    assert_eq!(changes("111100000000"), "x-x-x-x-x-x-", "after 6-4");
}

#[test]
fn in_a_tiebreak_ends_change_every_six_points_and_once_when_it_ends() {
    let mut score = at_six_all(false);
    let start = score.end_of(0);
    let outcomes = points(&mut score, "111110000000");
    let changes: Vec<_> = (1..)
        .zip(outcomes)
        .filter(|(_, outcome)| outcome.change_ends)
        .map(|(point, outcome)| (point, outcome.rest_seconds))
        .collect();
    assert_eq!(changes, [(6, 25), (12, 120)]);
    assert_eq!(score.end_of(0), start);
}

#[test]
fn rests_are_25_90_and_120_seconds_with_none_after_a_sets_first_game() {
    let rests: Vec<_> = games(&mut best_of_three(false), "0000000")
        .iter()
        .map(|outcome| outcome.rest_seconds)
        .collect();
    assert_eq!(rests, [25, 25, 90, 25, 90, 120, 25]);
}

#[test]
fn doubles_teams_pick_their_orders_anew_each_set_and_keep_them() {
    let mut score = best_of_three(true);
    let order = |score: &mut Score| {
        let one_game = |_| {
            let (server, right) = (score.server(), score.receiver());
            score.award(0);
            let left = score.receiver();
            game(score, 0);
            [server, right, left]
        };
        (0..6).map(one_game).collect::<Vec<_>>()
    };
    assert_eq!(
        order(&mut score)[..5],
        [[0, 1, 3], [1, 0, 2], [2, 1, 3], [3, 0, 2], [0, 1, 3]]
    );
    assert!(score.choose_order(0, 2) && score.choose_order(3, 3) && !score.choose_order(0, 1));
    assert_eq!(
        order(&mut score.clone())[..4],
        [[0, 3, 1], [3, 2, 0], [2, 3, 1], [1, 2, 0]]
    );
    score.award(0);
    assert!(!score.choose_order(2, 0));
}

#[test]
fn no_ad_is_one_point_at_deuce_to_the_half_that_the_receivers_pick() {
    let mut score = Score::new(changed(|format| format.no_ad = true), true, 0);
    score.choose_half(Ad);
    assert_eq!(score.half(), Deuce);
    points(&mut score, "010101");
    score.choose_half(Ad);
    assert_eq!(
        (score.half(), score.receiver()),
        (Ad, 3),
        "partners do not swap"
    );
    // In mixed doubles the player of the server's sex receives.
    score.choose_receiver(1);
    assert_eq!((score.half(), score.receiver()), (Deuce, 1));
    assert_eq!(score.award(1).won, Won::Game);
}

#[test]
fn the_shipped_formats_are_as_long_as_their_names_say() {
    let tuning = Tuning::shipped().unwrap();
    let expected = [
        ("quick", 2, "2-0"),
        ("short", 4, "4-0"),
        ("set", 6, "6-0"),
        ("short3", 4, "4-0 4-0"),
        ("best3", 6, "6-0 6-0"),
        ("best5", 6, "6-0 6-0 6-0"),
    ];
    for (name, level, whitewash) in expected {
        let mut score = Score::new(tuning.formats.formats.get(name).unwrap().clone(), false, 0);
        let mut tied = score.clone();
        while score.award(0).won != Won::Match {}
        assert_eq!(score.summary(0), whitewash);
        games(&mut tied, &"01".repeat(level));
        assert!(tied.in_tiebreak());
    }
}

#[test]
fn fast4_has_a_tiebreak_to_five_at_three_all() {
    let format = changed(|format| {
        (
            format.games,
            format.tiebreak_at,
            format.tiebreak_points,
            format.tiebreak_margin,
        ) = (4, 3, 5, 1)
    });
    let mut score = Score::new(format, false, 0);
    games(&mut score, "010101");
    assert_eq!(
        points(&mut score, "010101010").last().unwrap().won,
        Won::Set
    );
    assert_eq!(score.summary(0), "4-3(4)");
}

#[test]
fn a_deciding_set_ends_as_its_format_says() {
    let deciding = |final_set, rest: &str| {
        let mut score = Score::new(changed(|format| format.final_set = final_set), false, 0);
        games(&mut score, "000000111111");
        games(&mut score, rest);
        let played = std::iter::repeat_with(|| score.award(0))
            .take_while(|outcome| outcome.won != Won::Match)
            .count();
        (played + 1, score.summary(0))
    };
    let six_all = "01".repeat(6);
    assert_eq!(
        deciding(FinalSet::Tiebreak7, &six_all),
        (7, "6-0 0-6 7-6(0)".into())
    );
    assert_eq!(
        deciding(FinalSet::Tiebreak10, &six_all),
        (10, "6-0 0-6 7-6(0)".into())
    );
    assert_eq!(
        deciding(FinalSet::Advantage, &"01".repeat(9)),
        (8, "6-0 0-6 11-9".into())
    );
    assert_eq!(
        deciding(FinalSet::MatchTiebreak, ""),
        (10, "6-0 0-6 [10-0]".into())
    );
}

#[test]
fn the_serve_runs_on_into_a_match_tiebreak_and_a_finished_match_stays_finished() {
    let mut score = Score::new(
        changed(|format| format.final_set = FinalSet::MatchTiebreak),
        true,
        0,
    );
    games(&mut score, "0000001111101");
    assert!(score.in_tiebreak() && score.server() == 1 && score.clone().choose_order(3, 3));
    game(&mut score, 1);
    let finished = score.clone();
    score.award(0);
    assert_eq!((score.winner(), &score), (Some(1), &finished));
}

#[test]
fn the_shipped_fast4_has_all_of_its_rules() {
    let tuning = Tuning::shipped().unwrap();
    let format = tuning.formats.formats.get("fast4_set").unwrap();
    let mut score = Score::new(format.clone(), false, 0);
    for game in 0..6 {
        for team in [0, 1, 0, 1, 0, 1, game % 2] {
            score.award(team);
        }
    }
    assert!(score.in_tiebreak() && format.no_let);
    for team in [0, 1, 0, 1, 0, 1, 0, 1, 1] {
        score.award(team);
    }
    assert_eq!((score.winner(), &*score.summary(1)), (Some(1), "4-3(4)"));
}
