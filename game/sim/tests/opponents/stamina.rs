//! Tiredness tells in long rallies and in long matches.

use sweetspot_sim::{PointRecord, Stroke, Traits};

use crate::judge::{Figures, Meetings, Run, at_least, at_most, short_and_long};
use crate::play::{expert, start};
use crate::shipped;

/// About the points of five sets, and of one.
const LONG_MATCH: usize = 300;
const SET: usize = 60;

/// The first seat has this `stamina`.
fn long_matches<'a>(stamina: f32) -> Meetings<'a, Vec<PointRecord>> {
    let tuning = shipped();
    Meetings::new(move |seed| {
        let mut seats = vec![expert(), expert()];
        seats[0].talent.traits.stamina = stamina;
        let mut game = start(seats, "hard", seed, &tuning);
        while game.history().len() < LONG_MATCH && game.score().winner().is_none() {
            game.step(&[], &tuning);
        }
        game.history().to_vec()
    })
}

/// The mean speed of the racket on the first seat's perfect flat first serves.
fn serve_speed<'a>(points: impl Iterator<Item = &'a PointRecord>) -> f64 {
    let serves = points.filter_map(|point| point.hits.first());
    let flat = serves
        .filter(|hit| hit.player == 0 && hit.stroke == Stroke::ServeFlat && hit.quality == 1.0);
    let speeds: Vec<_> = flat.map(|hit| f64::from(hit.racket_speed)).collect();
    speeds.iter().sum::<f64>() / speeds.len() as f64
}

short_and_long!(serves_slow_after_a_long_rally_and_late_in_a_match);
fn serves_slow_after_a_long_rally_and_late_in_a_match(run: Run) {
    let mut figures = Figures::new(run, 3);
    let (even, frail) = (long_matches(Traits::MIDDLE), long_matches(1.0));
    let faded = |matches: &Meetings<Vec<PointRecord>>, sample| {
        let of = |from: usize| {
            serve_speed(
                matches
                    .of(sample)
                    .flat_map(|points| points.iter().skip(from).take(SET)),
            )
        };
        100.0 * (1.0 - of(LONG_MATCH - SET) / of(0))
    };
    figures.expect(
        "percent of serve speed lost by a fifth set",
        1.0..=4.0,
        0.5..=5.0,
        |sample| faded(&even, sample),
    );
    figures.expect(
        "more lost with little stamina",
        at_least(0.5),
        at_least(0.2),
        |sample| faded(&frail, sample) - faded(&even, sample),
    );
    figures.expect(
        "percent lost after a rally of 12 shots",
        0.5..=4.0,
        0.2..=6.0,
        |sample| {
            let after = |long: bool| {
                let pairs = even.of(sample).flat_map(|points| points.windows(2));
                let counts = |before: u32| if long { before >= 12 } else { before <= 4 };
                serve_speed(
                    pairs
                        .filter(|pair| counts(pair[0].shots))
                        .map(|pair| &pair[1]),
                )
            };
            100.0 * (1.0 - after(true) / after(false))
        },
    );
    figures.expect(
        "least stamina in a match",
        at_most(0.5),
        at_most(0.55),
        |sample| {
            even.mean(sample, |points| {
                let hits = points.iter().flat_map(|point| &point.hits);
                hits.fold(1.0, |least, hit| f64::from(hit.stamina).min(least))
            })
        },
    );
    figures.finish();
}
