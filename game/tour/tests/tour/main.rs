//! Draws, the ranking, careers and saves. Most results here are drawn by lot, for speed.

mod careers;
mod draws;
mod long;
mod matches;
#[path = "../../../sim/tests/opponents/person.rs"]
mod person;
mod saves;
mod seasons;
mod warnings;

use std::sync::Arc;

use glam::Vec3;
use proptest::test_runner::{Config, RngSeed};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::{Bookmark, Files, Match, Seat, Setup, Tuning};
use sweetspot_tour::{Career, Job, Played, Rules, Site, TourTable};

fn rules_of(files: &Files) -> Rules {
    let site = |name| Site::new(name, name, Vec3::ZERO, 0.0);
    let sites = ["club", "stadium", "arena", "lawn", "hall"].map(site);
    let (tuning, table) = (Tuning::load(files), TourTable::load(files));
    Rules::new(Arc::new(tuning.unwrap()), table.unwrap(), sites.into())
}

fn rules() -> Rules {
    rules_of(&Files::checkout())
}

/// The shipped tables under a mod that holds these `(name, text)` files.
fn modded(tables: &[(&str, &str)]) -> Rules {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("tuning")).unwrap();
    for (name, text) in tables {
        std::fs::write(folder.path().join(format!("tuning/{name}.ron")), text).unwrap();
    }
    rules_of(&Files::checkout().with_mod(folder.path()).unwrap())
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A finished match in which team 0 won each point with this chance.
fn by_lot(setup: Setup, chance: f32, rules: &Rules) -> Match {
    let (mut dice, mut bookmark) = (Dice::new(setup.seed, 0), Bookmark::default());
    bookmark.winners = (0..900).map(|_| u8::from(!dice.chance(chance))).collect();
    Match::resume(setup, &bookmark, &rules.tuning).unwrap()
}

/// Better traits win more.
fn lots(jobs: Vec<Job>, rules: &Rules) -> Vec<Played> {
    let play = |job: Job| {
        let sum = |seat: usize| -> f32 {
            let traits = job.setup().seats[seat].talent.traits;
            traits.to_array().iter().sum()
        };
        let game = by_lot(job.setup().clone(), 0.5 + 0.004 * (sum(0) - sum(1)), rules);
        job.result(&game).unwrap()
    };
    jobs.into_iter().map(play).collect()
}

fn new_career(seed: u64, rules: &Rules) -> Career {
    Career::new(&Seat::person("Robin"), "normal", seed, rules)
}

/// Has `others` play all that waits for them. Returns the person's next fixture, if they have one.
fn catch_up(
    career: &mut Career,
    rules: &Rules,
    others: impl Fn(Vec<Job>, &Rules) -> Vec<Played>,
) -> Option<usize> {
    loop {
        let jobs = career.jobs(rules).unwrap();
        if jobs.is_empty() {
            return career.event()?.awaited().first().copied();
        }
        others(jobs, rules)
            .iter()
            .for_each(|it| career.record(it, rules));
    }
}

fn enter_highest(career: &mut Career, rules: &Rules) {
    let highest = career.offers(rules).into_iter().find(|offer| offer.is_open);
    career.enter(highest.map(|offer| offer.tier), rules);
}

fn own_setup(career: &Career, fixture: usize, rules: &Rules) -> Setup {
    let event = career.event().unwrap();
    event.setup(fixture, &career.level, &rules.tuning).unwrap()
}

/// The rest of a week, in which the person wins each point with this chance.
fn finish_week(career: &mut Career, chance: f32, rules: &Rules) {
    enter_highest(career, rules);
    while let Some(fixture) = catch_up(career, rules, lots) {
        let game = by_lot(own_setup(career, fixture, rules), chance, rules);
        career.keep(fixture, &game, rules);
    }
    assert!(career.tour().is_week_over());
    career.next_week(rules);
}

/// The person's next match, taken up where it stands, with a CPU at their controls until `points`.
fn play_own(career: &mut Career, points: usize, rules: &Rules) -> Match {
    let fixture = catch_up(career, rules, lots).unwrap();
    let bookmark = career.event().unwrap().bookmark(fixture);
    let mut setup = own_setup(career, fixture, rules);
    setup.seats[0].control = Seat::cpu("hard", "volleyer").control;
    let mut game = Match::resume(setup, &bookmark, &rules.tuning).unwrap();
    while game.history().len() < points && game.score().winner().is_none() {
        game.step(&[], &rules.tuning);
    }
    career.keep(fixture, &game, rules);
    game
}
