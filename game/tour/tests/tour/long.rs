//! Long runs with the real simulation, which print their figures.

#![allow(clippy::print_stdout, reason = "tests print what they measure")]

use std::collections::BTreeSet;
use std::time::Instant;

use cpu_time::ProcessTime;
use glam::Vec2;
use sweetspot_sim::review::Ratio;
use sweetspot_sim::{Match, Phase, Seat};
use sweetspot_tour::summary::Summary;
use sweetspot_tour::{Batch, Career, Job, Plan, Played, Rules, Tour, Tournament, key_points, save};

use crate::person::Person;
use crate::{catch_up, enter_highest, finish_week, new_career, own_setup, rules};

fn really(jobs: Vec<Job>, rules: &Rules) -> Vec<Played> {
    Batch::start(jobs, &rules.tuning)
        .map(Result::unwrap)
        .collect()
}

/// The same, and the seconds that it took: on the clock, and of all cores together.
fn timed(jobs: Vec<Job>, rules: &Rules) -> (Vec<Played>, Vec2) {
    let (wall, cpu) = (Instant::now(), ProcessTime::now());
    let played = really(jobs, rules);
    let seconds = [wall.elapsed(), cpu.elapsed()].map(|it| it.as_secs_f32());
    (played, seconds.into())
}

fn percent(ratio: Ratio) -> f32 {
    100.0 * ratio.share().unwrap()
}

#[test]
#[ignore = "long run: scripts/balance"]
fn ten_seasons_of_the_tour_have_upsets_many_champions_and_specialists() {
    let rules = rules();
    let format = rules
        .tuning
        .formats
        .formats
        .get(&rules.table.career.format)
        .unwrap();
    let play = |jobs| Batch::start(jobs, &rules.tuning).collect::<Result<_, _>>();
    let summary = Summary::of_seasons(
        &mut Tour::new(1, None, &rules),
        10,
        ("normal", format),
        &rules,
        play,
    )
    .unwrap();
    let (close, far) = (summary.upsets_close, summary.upsets_far);
    println!(
        "upsets: {:.1}% of {} close, {:.1}% of {} far",
        percent(close),
        close.of,
        percent(far),
        far.of
    );
    // Of the top tier and the finals alone: the lower tiers have a new champion nearly every week.
    let champions = |pair: [u32; 2]| {
        let honours = summary
            .honours
            .iter()
            .filter(|it| it.tier >= 2 && pair.contains(&it.season));
        BTreeSet::from_iter(honours.map(|it| it.champion_id)).len()
    };
    let pairs = (1..=10).flat_map(|one| (1..one).map(move |other| [one, other]));
    let fewest = pairs.map(champions).min().unwrap();
    println!(
        "champions in any two seasons: at least {fewest}; leaders: {:?}",
        summary.leaders
    );
    for (surface, won) in &summary.specialists {
        println!(
            "{surface} specialists win {:.1}% of {} there, {:.1}% of {} elsewhere",
            percent(won.at_home),
            won.at_home.of,
            percent(won.away),
            won.away.of
        );
    }
    assert!((38.0..=48.0).contains(&percent(close)) && (15.0..=32.0).contains(&percent(far)));
    assert!(fewest >= 6 && summary.specialists.len() == 2);
    assert!(
        summary
            .specialists
            .values()
            .all(|won| percent(won.at_home) > percent(won.away) + 3.0)
    );
}

#[test]
#[ignore = "long run: scripts/balance"]
fn the_scripted_person_reaches_the_top_tier_of_the_tour_within_two_seasons() {
    let (rules, mut missed) = (rules(), Vec::new());
    for seed in 1..=3 {
        let (mut career, mut ranks) = (new_career(seed, &rules), Vec::new());
        let (mut seconds, mut points, mut key) = (0.0, 0, 0);
        while career.tour().season() <= 2 {
            career.train(ranks.len() % 7, &rules);
            enter_highest(&mut career, &rules);
            while let Some(fixture) = catch_up(&mut career, &rules, really) {
                let (setup, bookmark) = (
                    own_setup(&career, fixture, &rules),
                    career.event().unwrap().bookmark(fixture),
                );
                let mut person = Person::new(setup.seed);
                let mut game = Match::resume(setup, &bookmark, &rules.tuning).unwrap();
                while game.phase() != Phase::MatchOver {
                    let (before, is_key) = (
                        game.history().len(),
                        key_points::is_key(game.score(), &rules.table.key_points),
                    );
                    while game.history().len() == before {
                        let intent = person.intent(&game, &rules.tuning);
                        game.step(&[intent], &rules.tuning);
                    }
                    (points, key) = (points + 1, key + u32::from(is_key));
                }
                seconds += game.seconds();
                career.keep(fixture, &game, &rules);
            }
            ranks.push(career.rank());
            career.next_week(&rules);
        }
        let won = career.meetings().iter().filter(|it| it.won).count();
        println!(
            "seed {seed}: ranks {ranks:?}; won {won} of {} and {} titles; {:.1} hours a season, with {}% key points",
            career.meetings().len(),
            career.titles(),
            seconds / 7200.0,
            100 * key / points,
        );
        let is_in_top_tier = |rank: &u32| *rank <= rules.table.tiers[2].entry;
        if ranks[..13].contains(&1) || !ranks[..24].iter().any(is_in_top_tier) {
            missed.push(seed);
        }
    }
    assert_eq!(missed, [0; 0]);
}

/// Run it alone, on idle cores. The first round is the longest.
#[test]
#[ignore = "long run: scripts/balance"]
fn the_rest_of_a_round_of_the_tour_is_timed() {
    let rules = rules();
    for (entries, doubles, format, draws) in [
        (16, false, "short", 8),
        (32, false, "short", 2),
        (32, true, "short", 2),
        (16, false, "best3", 1),
    ] {
        let mut plan = Plan::default();
        (plan.entries, plan.doubles, plan.format) = (entries, doubles, format.into());
        let mut longest = Vec2::ZERO;
        for seed in 0..draws {
            let mut cup = Tournament::new(&plan, &[Seat::person("Robin")], seed, &rules).unwrap();
            let own = cup.event().awaited()[0];
            let setup = cup.event().setup(own, "normal", &rules.tuning).unwrap();
            cup.keep(own, &crate::by_lot(setup, 1.0, &rules), &rules);
            let (played, seconds) = timed(cup.jobs(&rules).unwrap(), &rules);
            assert_eq!(played.len(), entries / 2 - 1);
            longest = longest.max(seconds);
        }
        let [wall, cpu] = longest.to_array();
        println!(
            "{entries} entries, doubles {doubles}, {format}: at most {wall:.2} s, and {cpu:.2} s of CPU"
        );
    }
}

#[test]
#[ignore = "long run: scripts/balance"]
fn twenty_seasons_of_the_tour_are_saved_and_loaded() {
    let (rules, folder) = (rules(), tempfile::tempdir().unwrap());
    let (mut career, path) = (new_career(1, &rules), folder.path().join("1.career"));
    while career.tour().season() < 20 {
        finish_week(&mut career, 0.58, &rules);
    }
    // The last season is real, so that players have shots to be scouted by.
    while career.tour().season() == 20 {
        career.enter(None, &rules);
        while let Some(fixture) = catch_up(&mut career, &rules, really) {
            career.keep(
                fixture,
                &crate::by_lot(own_setup(&career, fixture, &rules), 0.5, &rules),
                &rules,
            );
        }
        career.next_week(&rules);
    }
    enter_highest(&mut career, &rules);
    crate::play_own(&mut career, 15, &rules);
    let start = Instant::now();
    save::store(&path, &career).unwrap();
    let saving = start.elapsed();
    let (loaded, _) = save::load::<Career>(&path).unwrap().unwrap();
    let size = path.metadata().unwrap().len();
    println!(
        "{size} bytes, saved in {saving:?} and loaded in {:?}",
        start.elapsed() - saving
    );
    assert!(loaded == career && 2 * size < 2_000_000);
}
