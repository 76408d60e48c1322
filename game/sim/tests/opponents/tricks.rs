//! Players with one trick, against a CPU with the same legs and the same hands.

use std::ops::RangeInclusive;
use std::path::Path;

use sweetspot_sim::dice::Dice;
use sweetspot_sim::table::Span;
use sweetspot_sim::tuning::Style;
use sweetspot_sim::{Files, PointRecord, Tuning};

use crate::judge::{Figures, Run, Sample, at_least, at_most, short_and_long};
use crate::play::{Fixture, Points, Series};
use crate::shipped;

const FOR_A_TRICK: RangeInclusive<f64> = at_most(55.0);
const ROUGHLY_FOR_A_TRICK: RangeInclusive<f64> = at_most(58.0);

/// The shipped tables, with the tricks added as styles.
pub fn with_tricks() -> Tuning {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/opponents/tricks");
    Tuning::load(&Files::checkout().with_mod(&folder).unwrap()).unwrap()
}

/// How much less of its points a trick wins in the second half of a meeting than in the first.
fn lost_to_learning(trick: &str, points: &Points) -> f64 {
    // Points that end before the trick is played say nothing about it.
    let played = |point: &PointRecord| match trick {
        "same serve" => point.server == 0 && !point.second_serve,
        "always rush" => true,
        _ => point
            .hits
            .iter()
            .any(|hit| hit.player == 0 && !hit.stroke.is_serve()),
    };
    let [first, second] = points.halves().map(|half| {
        100.0 * half.percent(|point| played(point) && point.winner == 0) / half.percent(played)
    });
    first - second
}

fn none_wins_and_each_wears_out(level: &str, run: Run) {
    let (tuning, shipped, mut figures) = (with_tricks(), shipped(), Figures::new(run, 6));
    let names = tuning.cpu.styles.names();
    let tricks: Vec<_> = names
        .filter(|name| shipped.cpu.styles.get(name).is_none())
        .map(|trick| (trick, format!("{level}:{trick}")))
        .collect();
    assert_eq!(tricks.len(), 8);
    let mut all = Vec::new();
    for (trick, trickster) in &tricks {
        let series = Fixture::new(&tuning, trickster, level).meetings();
        figures.expect(trickster, FOR_A_TRICK, ROUGHLY_FOR_A_TRICK, |sample| {
            series.points(sample).won()
        });
        let name = format!("{trickster}, lost to learning");
        figures.expect_if_long(&name, at_least(1.0), |sample| {
            lost_to_learning(trick, &series.points(sample))
        });
        all.push((trick, series));
    }
    let name = format!("the average trick against {level}, lost to learning");
    figures.expect(&name, at_least(2.0), at_least(2.0), |sample| {
        let each = all
            .iter()
            .map(|(trick, series)| lost_to_learning(trick, &series.points(sample)));
        each.sum::<f64>() / all.len() as f64
    });
    figures.finish();
}

short_and_long!(none_beats_expert_and_each_wears_out, |run| {
    none_wins_and_each_wears_out("expert", run)
});

#[test]
#[ignore = "long run: scripts/balance"]
fn none_beats_easy_and_each_wears_out() {
    none_wins_and_each_wears_out("easy", Run::Long);
}

#[test]
#[ignore = "long run: scripts/balance"]
fn none_beats_normal_and_each_wears_out() {
    none_wins_and_each_wears_out("normal", Run::Long);
}

#[test]
#[ignore = "long run: scripts/balance"]
fn none_beats_hard_and_each_wears_out() {
    none_wins_and_each_wears_out("hard", Run::Long);
}

/// A policy that a person could describe in a sentence: one stroke, and a few more fixed habits.
/// The rest is left to `model`, since a policy that is fixed in everything is seldom any good.
fn any_policy(model: &Style, dice: &mut Dice) -> Style {
    let mut pick = |count: usize| (dice.unit() * count as f32) as usize;
    let only = |value: f32| Span {
        from: value,
        to: value,
    };
    let mut policy = model.clone();
    policy.shots = [0.0; 5];
    policy.shots[[0, 0, 0, 0, 0, 1, 1, 2, 3, 4][pick(10)]] = 1.0;
    for _ in 0..3 {
        let setting = pick(3);
        let stick = only(setting as f32 - 1.0);
        match pick(8) {
            0 => policy.across = stick,
            1 => policy.length = stick,
            2 => policy.power = only([0.1, 0.6, 1.0][setting]),
            3 => policy.caution = [0.5, 1.5, 3.0][setting],
            4 => policy.home_depth = [11.0, 12.0, 14.5][setting],
            5 => {
                policy.approach_within = [0.0, 12.0, 18.0][setting];
                policy.approach_chance = 0.0;
                policy.serve_and_volley = [f32::from(setting == 2); 2];
            }
            6 => policy.first_serves = [0, 1, 2].map(|serve| f32::from(serve == setting)),
            _ => policy.serve_across = stick,
        }
    }
    policy
}

/// Gives `policy` to the last style, and the player of it.
fn trickster(level: &str, policy: &Style, tuning: &mut Tuning) -> String {
    let (name, slot) = tuning.cpu.styles.iter_mut().last().unwrap();
    *slot = policy.clone();
    format!("{level}:{name}")
}

/// Plays many policies briefly, and the best of them for longer and longer. A round is so many
/// policies for so many meetings each. The winner is judged on seeds that no round has used, so its
/// figure owes nothing to the luck that got it there.
fn search(level: &str, rounds: &[(usize, usize)], figures: &mut Figures) {
    fn series<'a>(tuning: &'a Tuning, teams: [&'a str; 2], round: usize) -> Series<'a> {
        let fixture = Fixture {
            seed: 1 + round as u64,
            ..Fixture::new(tuning, teams[0], teams[1])
        };
        fixture.meetings()
    }
    let (mut tuning, mut dice) = (with_tricks(), Dice::new(1, 0));
    let model = tuning.cpu.styles.get("allcourt").unwrap().clone();
    let mut field: Vec<_> = (0..rounds[0].0)
        .map(|_| (0.0, any_policy(&model, &mut dice)))
        .collect();
    for (round, (policies, meetings)) in rounds.iter().enumerate() {
        field.truncate(*policies);
        for (won, policy) in &mut field {
            let trickster = trickster(level, policy, &mut tuning);
            let series = series(&tuning, [&trickster, level], round);
            *won = series.points(Sample::first(*meetings)).won();
        }
        field.sort_by(|a, b| b.0.total_cmp(&a.0));
    }
    let best = &field[0].1;
    println!("the best trick against {level} is {best:?}");
    let trickster = trickster(level, best, &mut tuning);
    let series = series(&tuning, [&trickster, level], rounds.len());
    let name = format!("the best trick against {level}");
    figures.expect(&name, FOR_A_TRICK, ROUGHLY_FOR_A_TRICK, |sample| {
        series.points(sample).won()
    });
}

short_and_long!(a_search_finds_none_that_wins);
fn a_search_finds_none_that_wins(run: Run) {
    let mut figures = Figures::new(run, 6);
    match run {
        Run::Short => search("expert", &[(8, 1)], &mut figures),
        Run::Long => {
            for level in ["easy", "normal", "hard", "expert"] {
                search(level, &[(150, 1), (30, 4), (5, 16)], &mut figures);
            }
        }
    }
    figures.finish();
}
