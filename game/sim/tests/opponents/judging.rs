//! The judge itself, on made-up meetings whose true figure is known.

use sweetspot_sim::dice::Dice;

use crate::judge::{Estimate, Figures, Meetings, Run};

/// Percentages of 100 points. Each meeting has a form of its own, which doubles the spread that
/// independent points would have.
fn streaky(truth: f32, seed: u64) -> Meetings<'static, f64> {
    Meetings::new(move |meeting| {
        let mut dice = Dice::new(seed, meeting);
        let form = truth / 100.0 + 0.087 * dice.sign();
        (0..100).filter(|_| dice.chance(form)).count() as f64
    })
}

#[test]
fn the_interval_of_a_mean_is_students() {
    let meetings = Meetings::new(|number| number as f64);
    let found = Estimate::new(50, |sample| meetings.mean(sample, |value| *value));
    // 0 to 49 have a standard deviation of 14.577, and so a standard error of 2.0616.
    assert_eq!(found.value, 24.5);
    assert!((found.high - 31.715).abs() < 1e-3 && (found.low - 17.285).abs() < 1e-3);
}

#[test]
fn intervals_hold_the_truth_when_a_meetings_points_go_together() {
    let missed = (0..1_000).filter(|seed| {
        let meetings = streaky(50.0, *seed);
        let found = Estimate::new(100, |sample| meetings.mean(sample, |won| *won));
        !(found.low..found.high).contains(&50.0)
    });
    // One is expected. Taking the points as independent would miss about eighty times.
    assert!(missed.count() <= 5);
}

#[test]
fn no_seed_decides_a_figure_one_point_from_its_limit() {
    let band = 43.0..=57.0;
    for (truth, inside) in [(42.0, false), (44.0, true), (56.0, true), (58.0, false)] {
        for seed in 0..40 {
            let meetings = streaky(truth, seed);
            let found = Estimate::against(&band, |sample| meetings.mean(sample, |won| *won));
            assert_eq!(band.contains(&found.value), inside, "{truth}: {found}");
        }
    }
}

#[test]
fn only_a_figure_near_its_limit_is_played_at_length() {
    for (truth, played, close) in [(50.0, 50, false), (70.0, 50, false), (57.0, 1_600, true)] {
        let (meetings, band) = (streaky(truth, 1), 40.0..=57.0);
        let found = Estimate::against(&band, |sample| meetings.mean(sample, |won| *won));
        assert_eq!(meetings.played().count(), played, "{found}");
        assert_eq!(found.spans_a_limit(&band), close, "{found}");
    }
}

#[test]
fn a_drift_fails_the_long_run_and_a_break_fails_both() {
    let passes = |run, value: f64| {
        let check = move || {
            let mut figures = Figures::new(run, 3);
            figures.expect("made up", 43.0..=57.0, 35.0..=65.0, |_| value);
            figures.finish();
        };
        std::panic::catch_unwind(check).is_ok()
    };
    let verdicts = [50.0, 58.0, 66.0, f64::NAN]
        .map(|value| [Run::Short, Run::Long].map(|run| passes(run, value)));
    assert_eq!(verdicts, [[true; 2], [true, false], [false; 2], [false; 2]]);
}
