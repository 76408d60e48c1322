use sweetspot_sim::Traits;
use sweetspot_sim::cpu::Expectation;
use sweetspot_tour::scouting::expected;
use sweetspot_tour::{Ending, Round};

use crate::{by_lot, catch_up, finish_week, lots, new_career, own_setup, play_own, rules};

fn sum(traits: Traits) -> f32 {
    traits.to_array().iter().sum()
}

#[test]
fn a_person_starts_last_and_earns_each_tier_and_its_prizes() {
    let rules = rules();
    let mut career = new_career(1, &rules);
    assert_eq!((career.rank(), career.outfits(&rules).len()), (100, 0));
    career.racket = "scalpel".into();
    assert_eq!(
        (career.rackets(&rules).len(), career.racket(&rules)),
        (1, None)
    );
    let mut refused = career.clone();
    refused.enter(Some(2), &rules);
    assert!(
        !refused
            .event()
            .unwrap()
            .entries()
            .iter()
            .any(|it| it.has_person())
    );

    let mut tiers = Vec::new();
    for week in 1..=13 {
        tiers.extend(
            career
                .offers(&rules)
                .iter()
                .find(|it| it.is_open)
                .map(|it| it.tier),
        );
        finish_week(&mut career, 1.0, &rules);
        assert_eq!(career.titles(), week);
        assert_eq!(career.outfits(&rules).len(), (week as usize).min(8));
        assert_eq!(career.racket(&rules).unwrap().stringing().frame, "needle");
        assert_eq!(
            career.last_prizes(&rules).len(),
            usize::from(week < 7) + usize::from(week < 9)
        );
    }
    tiers.dedup();
    assert_eq!(
        (tiers, career.rank(), career.tour().season()),
        (vec![0, 1, 2, 3], 1, 2)
    );
    let last = career.meetings().last().unwrap();
    assert_eq!(
        (last.round, &last.score, last.won),
        (Round::Final, &Ending::PlayedOut("4-0".into()), true)
    );
    let [won, lost] = career.head_to_head(last.opponent_id);
    assert!(won > 0 && lost == 0);

    (0..13).for_each(|_| finish_week(&mut career, 0.0, &rules));
    assert!(
        career.rank() > 22 && career.best_rank() == 1,
        "the points have expired"
    );
    assert_eq!(
        career.meetings().last().unwrap().score,
        Ending::PlayedOut("0-4".into())
    );
}

#[test]
fn only_points_that_count_are_said_to_expire() {
    let mut rules = rules();
    (rules.table.ranking.lasts, rules.table.ranking.counted) = (3, 2);
    let mut career = new_career(1, &rules);
    let mut said = Vec::new();
    for chance in [0.0, 1.0, 1.0, 0.0] {
        finish_week(&mut career, chance, &rules);
        said.push(career.expiring(&rules));
    }
    // The first week's loss is not among the best two. The fourth's takes the place of a title.
    let awards = &career.own().awards;
    assert_eq!(said, [0, 0, 0, awards[0].points - awards[2].points]);
}

#[test]
fn traits_grow_from_play_and_training_and_then_only_change_their_shape() {
    let rules = rules();
    let (table, mut career) = (&rules.table.career, new_career(2, &rules));
    let start = career.traits();
    assert!((sum(start) - table.start).abs() < 1e-3);
    career.train(3, &rules);
    career.train(0, &rules);
    assert_eq!(career.traits().backhand, start.backhand + table.training);
    assert_eq!(
        career.traits().serve,
        start.serve,
        "there is one training a week"
    );

    let trained = career.traits();
    career.enter(Some(0), &rules);
    play_own(&mut career, usize::MAX, &rules);
    let played = career.traits();
    assert!((sum(played) - sum(trained) - table.a_match).abs() < 1e-3);
    assert!(played.net > trained.net && played.serve > trained.serve);

    for week in 0..60 {
        career.train(week % 4, &rules);
        finish_week(&mut career, 0.0, &rules);
        assert!(sum(career.traits()) < table.budget + 1e-3);
    }
    let end = career.traits();
    assert!(end.serve > 9.0 && end.speed < played.speed, "{end:?}");
}

#[test]
fn a_rival_brings_what_they_learnt_to_the_next_meeting() {
    let mut rules = rules();
    rules.table.world.players = 16;
    let table = &rules.table.career;
    // The CPU who plays for the person does not show a habit in every set.
    let meet = |seed| {
        let mut career = new_career(seed, &rules);
        career.format = "set".into();
        career.enter(Some(0), &rules);
        let game = play_own(&mut career, usize::MAX, &rules);
        let learnt = game.bookmark().memories.remove(1).faded(table.remembered);
        let (_, belief) = *learnt.expectations().first()?;
        (belief >= table.worth_telling).then_some((career, learnt))
    };
    let (mut career, learnt) = (3..11).find_map(meet).unwrap();
    let rival = career.meetings()[0].opponent_id;
    let (surest, _): (Expectation, _) = learnt.expectations()[0];

    let finish = |career: &mut _, fixture| {
        let game = by_lot(own_setup(career, fixture, &rules), 0.6, &rules);
        career.keep(fixture, &game, &rules);
    };
    for tier in (0..3).cycle().take(200) {
        while let Some(fixture) = catch_up(&mut career, &rules, lots) {
            let event = career.event().unwrap();
            let opponent = event.players(fixture)[1];
            if opponent.id == rival {
                assert_eq!(event.bookmark(fixture).memories[1], learnt);
                let told = expected(
                    opponent.memory(),
                    opponent.hand,
                    rules.table.career.worth_telling,
                );
                return assert!(!told.is_empty(), "{surest:?}");
            }
            finish(&mut career, fixture);
        }
        career.next_week(&rules);
        career.enter(Some(tier), &rules);
    }
    panic!("they never met again");
}

#[test]
fn a_match_that_was_left_goes_on_at_its_score_and_at_a_new_difficulty() {
    let rules = rules();
    let mut career = new_career(4, &rules);
    career.enter(Some(0), &rules);
    let left = play_own(&mut career, 7, &rules);
    let fixture = career.event().unwrap().awaited()[0];
    let so_far = career.event().unwrap().score_so_far(fixture);
    assert_eq!(so_far, Some(left.score().full_summary(0)));
    career.level = "expert".into();
    let mut resumed = play_own(&mut career, 0, &rules);
    assert_eq!(resumed.history(), left.history());
    assert!(format!("{:?}", resumed.setup().seats[1].control).contains("expert"));

    let traits = career.traits();
    resumed.forfeit(0);
    career.keep(fixture, &resumed, &rules);
    let meeting = &career.meetings()[0];
    assert!(!meeting.won && matches!(meeting.score, Ending::Retired(_)));
    assert_eq!(
        (career.traits(), catch_up(&mut career, &rules, lots)),
        (traits, None)
    );
}
