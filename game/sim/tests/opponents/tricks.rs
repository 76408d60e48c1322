//! Players with one trick, against a CPU with the same legs and the same hands.

use std::path::Path;

use sweetspot_sim::dice::Dice;
use sweetspot_sim::table::Span;
use sweetspot_sim::tuning::Style;
use sweetspot_sim::{Files, PointRecord, Tuning};

use crate::play::{Figures, Fixture};
use crate::shipped;

const MOST_FOR_A_TRICK: f64 = 55.0;
/// What learning gains is a difference of two shares, and takes this many points to tell from chance.
const POINTS_FOR_LEARNING: usize = 15_000;

/// The shipped tables, with the tricks added as styles.
pub fn with_tricks() -> Tuning {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/opponents/tricks");
    Tuning::load(&Files::checkout().with_mod(&folder).unwrap()).unwrap()
}

fn no_trick_wins_and_patterns_wear_out(level: &str) {
    let (tuning, shipped, mut figures) = (with_tricks(), shipped(), Figures::default());
    let names = tuning.cpu.styles.names();
    let tricks: Vec<_> = names
        .filter(|name| shipped.cpu.styles.get(name).is_none())
        .collect();
    assert_eq!(tricks.len(), 7);
    for trick in tricks {
        let trickster = format!("{level}:{trick}");
        let fixture = Fixture {
            points: POINTS_FOR_LEARNING,
            ..Fixture::new(&tuning, &trickster, level)
        };
        let points = fixture.play();
        figures.expect(&trickster, points.won(), 0.0..=MOST_FOR_A_TRICK);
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
        println!("{trickster}, in the first and second fifty points: {first:.1} and {second:.1}");
        let name = format!("{trickster}, lost to learning");
        figures.expect(&name, first - second, 1.0..=100.0);
    }
    figures.finish();
}

#[test]
fn no_trick_beats_an_expert_and_each_wears_out() {
    no_trick_wins_and_patterns_wear_out("expert");
}

#[test]
#[ignore = "plays 105,000 points"]
fn no_trick_beats_easy_and_each_wears_out() {
    no_trick_wins_and_patterns_wear_out("easy");
}

#[test]
#[ignore = "plays 105,000 points"]
fn no_trick_beats_normal_and_each_wears_out() {
    no_trick_wins_and_patterns_wear_out("normal");
}

#[test]
#[ignore = "plays 105,000 points"]
fn no_trick_beats_hard_and_each_wears_out() {
    no_trick_wins_and_patterns_wear_out("hard");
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

/// Plays many policies briefly, and the best of them for longer and longer. Each round has its own
/// seed, so the last figure owes nothing to the luck that got its policy there.
fn best_trick(level: &str, seed: u64, rounds: &[(usize, usize)]) -> (f64, Style) {
    let (mut tuning, mut dice) = (with_tricks(), Dice::new(seed, 0));
    let model = tuning.cpu.styles.get("allcourt").unwrap().clone();
    let mut field: Vec<_> = (0..rounds[0].0)
        .map(|_| (0.0, any_policy(&model, &mut dice)))
        .collect();
    for (round, (policies, points)) in rounds.iter().enumerate() {
        field.truncate(*policies);
        for (won, policy) in &mut field {
            let (name, slot) = tuning.cpu.styles.iter_mut().last().unwrap();
            let trickster = format!("{level}:{name}");
            *slot = policy.clone();
            let fixture = Fixture {
                points: *points,
                seed: seed + round as u64,
                ..Fixture::new(&tuning, &trickster, level)
            };
            *won = fixture.play().won();
        }
        field.sort_by(|a, b| b.0.total_cmp(&a.0));
    }
    field.swap_remove(0)
}

fn search(levels: &[&str], rounds: &[(usize, usize)]) {
    let mut figures = Figures::default();
    for level in levels {
        let (won, policy) = best_trick(level, 1, rounds);
        println!("{policy:?}");
        figures.expect(
            &format!("the best trick against {level}"),
            won,
            0.0..=MOST_FOR_A_TRICK,
        );
    }
    figures.finish();
}

#[test]
fn a_search_finds_no_winning_trick() {
    search(&["expert"], &[(30, 100), (8, 500), (1, 5_000)]);
}

#[test]
#[ignore = "plays 160,000 points"]
fn a_wide_search_finds_none_at_any_level() {
    search(
        &["easy", "normal", "hard", "expert"],
        &[(150, 100), (30, 400), (5, 1_600), (1, 5_000)],
    );
}
