//! Expert against Expert, beside the professional tours.

use std::sync::LazyLock;

use sweetspot_sim::score::team_of;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Stroke, Tuning};

use crate::judge::{Figures, Run, at_least, at_most, short_and_long};
use crate::play::{Fixture, Points, Series};
use crate::shipped;

static TUNING: LazyLock<Tuning> = LazyLock::new(shipped);
pub static ON_HARD: LazyLock<Series> = LazyLock::new(|| experts_on("hard"));
/// The meetings of [`ON_HARD`] that short runs share.
pub const SHORT_ON_HARD: usize = 15;

fn experts_on(surface: &str) -> Series<'_> {
    let fixture = Fixture {
        surface,
        ..Fixture::new(&TUNING, "expert", "expert")
    };
    fixture.meetings()
}

short_and_long!(experts_serve_and_rally_like_professionals);
fn experts_serve_and_rally_like_professionals(run: Run) {
    let mut figures = Figures::new(run, SHORT_ON_HARD);
    let mut expect = |name: &str, band, wide, figure: &dyn Fn(Points) -> f64| {
        figures.expect(name, band, wide, |sample| figure(ON_HARD.points(sample)));
    };
    expect("first serves in", 55.0..=70.0, 52.0..=74.0, &|points| {
        points.percent(|point| !point.second_serve)
    });
    expect("aces", 3.0..=12.0, 2.0..=14.0, &|points| {
        points.called(Call::Ace)
    });
    expect("double faults", 2.0..=6.0, 1.0..=8.0, &|points| {
        points.called(Call::DoubleFault)
    });
    expect(
        "points to the server",
        57.0..=68.0,
        54.0..=71.0,
        &|points| points.percent(|point| point.winner == team_of(point.server)),
    );
    expect("shots in a rally", 3.5..=6.0, 3.2..=6.3, &|points| {
        points.rally()
    });
    expect("rallies past 20", 0.1..=5.0, at_most(6.0), &|points| {
        points.percent(|point| point.shots > 20)
    });
    for call in [Call::Winner, Call::Net, Call::Out] {
        let name = format!("ended by {}", call.name());
        expect(&name, at_least(15.0), at_least(13.0), &|points| {
            points.called(call)
        });
    }
    figures.finish();
}

short_and_long!(experts_play_every_stroke);
fn experts_play_every_stroke(run: Run) {
    let mut figures = Figures::new(run, SHORT_ON_HARD);
    for stroke in Stroke::ALL
        .into_iter()
        .filter(|stroke| stroke.hits_the_ball())
    {
        let name = format!("{} in 1,000 points", stroke.name());
        figures.expect(&name, at_least(2.0), at_least(0.5), |sample| {
            ON_HARD.points(sample).mean(|point| {
                let hits = point.hits.iter().filter(|hit| hit.stroke == stroke);
                1_000.0 * hits.count() as f64
            })
        });
    }
    figures.finish();
}

short_and_long!(grass_is_quicker_than_hard_and_clay_slower);
fn grass_is_quicker_than_hard_and_clay_slower(run: Run) {
    let mut figures = Figures::new(run, 10);
    let (grass, clay) = (experts_on("grass"), experts_on("clay"));
    let courts = [("grass", &grass), ("hard", &*ON_HARD), ("clay", &clay)];
    let aces = |court: usize, sample| courts[court].1.points(sample).called(Call::Ace);
    let rally = |court: usize, sample| courts[court].1.points(sample).rally();
    let more = || at_least(f64::MIN_POSITIVE);
    for (quick, slow) in [(0, 1), (1, 2)] {
        let [quicker, slower] = [courts[quick].0, courts[slow].0];
        figures.expect_if_long(
            &format!("more aces on {quicker} than {slower}"),
            more(),
            |sample| aces(quick, sample) - aces(slow, sample),
        );
        figures.expect_if_long(
            &format!("more shots on {slower} than {quicker}"),
            more(),
            |sample| rally(slow, sample) - rally(quick, sample),
        );
    }
    figures.expect("more aces on grass than clay", more(), more(), |sample| {
        aces(0, sample) - aces(2, sample)
    });
    figures.expect("more shots on clay than grass", more(), more(), |sample| {
        rally(2, sample) - rally(0, sample)
    });
    for (court, (name, _)) in courts.iter().enumerate() {
        figures.show_if_long(&format!("aces on {name}"), |sample| aces(court, sample));
        figures.show_if_long(&format!("shots in a rally on {name}"), |sample| {
            rally(court, sample)
        });
    }
    figures.finish();
}
