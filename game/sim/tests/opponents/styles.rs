//! The styles against each other.

use crate::play::{Figures, Fixture, Points};
use crate::shipped;

/// What a watcher would notice of a style.
#[derive(Clone, Copy, Debug, Default)]
struct Look {
    at_net: f64,
    rally: f64,
    errors: f64,
}

impl Look {
    fn add(&mut self, points: &Points, team: usize, share: f64) {
        self.at_net += share * points.at_net(team);
        self.rally += share * points.rally();
        self.errors += share * points.errors(team);
    }
}

/// Plays each style against each other, and gives their looks in the table's order.
fn round_robin(level: &str, figures: &mut Figures) -> [Look; 4] {
    let tuning = shipped();
    let styles: Vec<_> = tuning.cpu.styles.names().collect();
    assert_eq!(
        styles,
        ["allcourt", "baseliner", "counterpuncher", "volleyer"]
    );
    let mut looks = [Look::default(); 4];
    for a in 0..styles.len() {
        for b in a + 1..styles.len() {
            let teams = [a, b].map(|style| format!("{level}:{}", styles[style]));
            let points = Fixture::new(&tuning, &teams[0], &teams[1]).play();
            figures.expect(
                &format!("{} against {}", teams[0], teams[1]),
                points.won(),
                43.0..=57.0,
            );
            looks[a].add(&points, 0, 1.0 / 3.0);
            looks[b].add(&points, 1, 1.0 / 3.0);
        }
    }
    for (style, look) in styles.iter().zip(looks) {
        println!("{level}:{style}: {look:.1?}");
    }
    looks
}

#[test]
fn no_style_is_best_at_a_lower_level() {
    let mut figures = Figures::default();
    for level in ["easy", "normal", "hard"] {
        round_robin(level, &mut figures);
    }
    figures.finish();
}

#[test]
fn expert_styles_look_different_and_none_is_best() {
    let mut figures = Figures::default();
    let [allcourt, baseliner, counterpuncher, volleyer] = round_robin("expert", &mut figures);
    let mut times = |name, ratio, least| figures.expect(name, ratio, least..=f64::INFINITY);
    times(
        "net points, volleyer to allcourt",
        volleyer.at_net / allcourt.at_net,
        2.0,
    );
    times(
        "net points, allcourt to baseliner",
        allcourt.at_net / baseliner.at_net,
        2.0,
    );
    times(
        "rally, counterpuncher to allcourt",
        counterpuncher.rally / allcourt.rally,
        1.1,
    );
    times(
        "rally, allcourt to volleyer",
        allcourt.rally / volleyer.rally,
        1.1,
    );
    times(
        "errors, baseliner to counterpuncher",
        baseliner.errors / counterpuncher.errors,
        1.5,
    );
    figures.finish();
}
