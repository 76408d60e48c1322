//! Experts' rallies, shot by shot, beside men's professional tennis.

use sweetspot_sim::Tuning;
use sweetspot_sim::review::{Real, ShotFigures};

use crate::judge::{Run, short_and_long};
use crate::play::{expert, meet};
use crate::shipped;

/// The figures by which a rally is known for tennis at a glance.
const TELLING: [&str; 6] = [
    "crosscourt",
    "to_backhand_half",
    "contact_behind",
    "hit_to_hit",
    "forehand_winners",
    "rallies_ended_by_winner",
];

type Measured = Vec<(&'static Real, Option<f32>)>;

fn measured(surface: &str, run: Run, tuning: &Tuning) -> Measured {
    let mut all = ShotFigures::default();
    for seed in 0..if run == Run::Long { 200 } else { 15 } {
        let game = meet([expert(), expert()], surface, seed, tuning);
        all.add(&ShotFigures::of(&game, tuning));
    }
    all.measure()
}

short_and_long!(experts_rally_as_professionals_do_and_stand_back_on_clay);
fn experts_rally_as_professionals_do_and_stand_back_on_clay(run: Run) {
    let tuning = shipped();
    let [hard, clay] = ["hard", "clay"].map(|surface| measured(surface, run, &tuning));
    let mut inside = 0;
    for ((real, value), (_, on_clay)) in hard.iter().zip(&clay) {
        let (value, [low, high]) = (value.unwrap(), real.band);
        let mark = if real.holds(value) {
            ""
        } else {
            ", OUT OF BAND"
        };
        println!(
            "{}: {value:.2} (clay {:.2}); band {low} to {high}{mark}",
            real.name,
            on_clay.unwrap()
        );
        inside += usize::from(real.holds(value));
        // A short run is rough, and gets a quarter of the band more on each side.
        let slack = if run == Run::Long {
            0.0
        } else {
            (high - low) / 4.0
        };
        let near = (low - slack..=high + slack).contains(&value);
        assert!(
            near || !TELLING.contains(&real.name),
            "{} is {value}",
            real.name
        );
    }
    println!("{inside} of {} figures are in band", hard.len());
    assert!(inside >= if run == Run::Long { 62 } else { 54 });

    let more_on_clay = |name: &str| {
        let index = Real::ALL.iter().position(|real| real.name == name).unwrap();
        clay[index].1.unwrap() - hard[index].1.unwrap()
    };
    assert!(more_on_clay("first_return_behind") > 0.5);
    assert!(more_on_clay("rally_mean") > if run == Run::Long { 0.2 } else { 0.0 });
}
