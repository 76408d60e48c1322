//! The styles against each other.

use crate::judge::{Figures, Run, Sample, at_least, short_and_long};
use crate::play::{Fixture, Points, Series};
use crate::shipped;

const STYLES: [&str; 4] = ["allcourt", "baseliner", "counterpuncher", "volleyer"];

/// Something that a watcher would notice of a team's play.
type Look = fn(&Points, usize) -> f64;
const AT_NET: Look = |points, team| points.at_net(team);
const RALLY: Look = |points, _| points.rally();
const ERRORS: Look = |points, team| points.errors(team);

/// Each style's meetings with each other.
struct RoundRobin<'a>(Vec<([&'static str; 2], Series<'a>)>);

impl RoundRobin<'_> {
    fn look(&self, style: &str, look: Look, sample: Sample) -> f64 {
        let each = self.0.iter().filter_map(|(pair, series)| {
            let team = pair.iter().position(|name| *name == style)?;
            Some(look(&series.points(sample), team))
        });
        each.sum::<f64>() / (STYLES.len() - 1) as f64
    }
}

fn none_is_best(level: &str, run: Run, also: impl Fn(&RoundRobin, &mut Figures)) {
    let (tuning, mut figures) = (shipped(), Figures::new(run, 3));
    assert_eq!(Vec::from_iter(tuning.cpu.styles.names()), STYLES);
    let teams = STYLES.map(|style| format!("{level}:{style}"));
    let mut all = RoundRobin(Vec::new());
    for a in 0..STYLES.len() {
        for b in a + 1..STYLES.len() {
            let series = Fixture::new(&tuning, &teams[a], &teams[b]).meetings();
            let name = format!("{} against {}", teams[a], teams[b]);
            figures.expect(&name, 43.0..=57.0, 33.0..=67.0, |sample| {
                series.points(sample).won()
            });
            all.0.push(([STYLES[a], STYLES[b]], series));
        }
    }
    for style in STYLES {
        for (name, look) in [("net points", AT_NET), ("rally", RALLY), ("errors", ERRORS)] {
            let name = format!("{level}:{style}, {name}");
            figures.show_if_long(&name, |sample| all.look(style, look, sample));
        }
    }
    also(&all, &mut figures);
    figures.finish();
}

short_and_long!(none_is_best_at_easy, |run| none_is_best(
    "easy",
    run,
    |_, _| {}
));
short_and_long!(none_is_best_at_normal, |run| none_is_best(
    "normal",
    run,
    |_, _| {}
));
short_and_long!(none_is_best_at_hard, |run| none_is_best(
    "hard",
    run,
    |_, _| {}
));

short_and_long!(experts_look_different_and_none_is_best);
fn experts_look_different_and_none_is_best(run: Run) {
    none_is_best("expert", run, |all, figures| {
        for (name, look, more, less, least, wide) in [
            ("net points", AT_NET, "volleyer", "allcourt", 2.0, 1.5),
            ("net points", AT_NET, "allcourt", "baseliner", 2.0, 1.5),
            ("rally", RALLY, "counterpuncher", "allcourt", 1.1, 1.02),
            ("rally", RALLY, "allcourt", "volleyer", 1.1, 1.02),
            ("errors", ERRORS, "baseliner", "counterpuncher", 1.5, 1.2),
        ] {
            figures.expect(
                &format!("{name}, {more} to {less}"),
                at_least(least),
                at_least(wide),
                |sample| all.look(more, look, sample) / all.look(less, look, sample),
            );
        }
    });
}
