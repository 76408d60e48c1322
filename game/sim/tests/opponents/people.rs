//! Scripted people against the CPU: no recipe wins, skill pays, and Easy is gentle.

use sweetspot_sim::math::RPM;
use sweetspot_sim::{Button, Hit, Seat, Stroke, Tuning};

use crate::judge::{Figures, Meetings, Run, Sample, at_least, at_most, short_and_long};
use crate::person::{Person, Recipe, Side, TAP, Way};
use crate::play::{Fixture, MEETING, Series, start};
use crate::shipped;

/// Each `round` has seeds of its own.
fn series<'a>(way: Way, level: &'a str, round: u64, tuning: &'a Tuning) -> Series<'a> {
    Meetings::new(move |meeting| {
        let seed = 10_000 * round + meeting;
        let seats = vec![way.seat(), Seat::cpu(level, "allcourt")];
        let (mut game, mut person) = (
            start(seats, "hard", seed, tuning),
            Person::playing(way, seed),
        );
        while game.history().len() < MEETING && game.score().winner().is_none() {
            let intent = person.intent(&game, tuning);
            game.step(&[intent], tuning);
        }
        game.history().to_vec()
    })
}

/// A search sets out from each of these: a safe swing, and a flat shot to the open side.
const STARTS: [Recipe; 2] = {
    let safe = Recipe {
        button: Button::Topspin,
        side: Side::Open,
        width: 0.8,
        length: 0.0,
        hold: 0.3,
        serve: Button::Flat,
        serve_width: 0.8,
        automatic: false,
    };
    let flat = Recipe {
        button: Button::Flat,
        width: 1.0,
        hold: 5.0,
        automatic: true,
        ..safe
    };
    [safe, flat]
};

/// Every way to change one `part` of a recipe.
fn variations(recipe: Recipe, part: usize) -> Vec<Recipe> {
    use Side::*;
    macro_rules! each {
        ($field:ident: $values:expr) => {
            $values.map(|$field| Recipe { $field, ..recipe }).to_vec()
        };
    }
    match part {
        0 => each!(hold: [TAP, 0.2, 0.3, 0.45, 0.6, 5.0]),
        1 => each!(button: Button::ALL),
        2 => each!(side: [Open, Behind, Backhand, Across, Either]),
        3 => each!(width: [0.0, 0.5, 0.8, 1.0]),
        4 => each!(length: [-1.0, -0.5, 0.0, 0.5, 1.0]),
        5 => each!(serve: [Button::Flat, Button::Slice, Button::Topspin]),
        _ => each!(serve_width: [0.0, 0.6, 0.8, 1.0]),
    }
}

/// Improves one part after another, twice over. The result is judged on other seeds.
fn improved(mut recipe: Recipe, level: &str, tuning: &Tuning) -> Recipe {
    for (round, meetings) in [(1, 6), (2, 12)] {
        for part in 0..7 {
            let won = |recipe| {
                let series = series(Way::Recipe(recipe), level, round, tuning);
                (series.points(Sample::first(meetings)).won(), recipe)
            };
            let tried = variations(recipe, part).into_iter().map(won);
            recipe = tried.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1;
        }
    }
    recipe
}

/// The best with the usual timing and with Automatic timing. A short run takes them as they start.
fn best_recipes<'a>(level: &'a str, run: Run, tuning: &'a Tuning) -> [Series<'a>; 2] {
    STARTS.map(|recipe| {
        let recipe = if run == Run::Long {
            improved(recipe, level, tuning)
        } else {
            recipe
        };
        println!("against {level}: {recipe:?}");
        series(Way::Recipe(recipe), level, 0, tuning)
    })
}

short_and_long!(no_recipe_beats_normal);
fn no_recipe_beats_normal(run: Run) {
    let (tuning, mut figures) = (shipped(), Figures::new(run, 4));
    for recipe in best_recipes("normal", run, &tuning) {
        figures.expect(
            "a recipe against normal",
            at_most(52.0),
            at_most(56.0),
            |sample| recipe.points(sample).won(),
        );
    }
    figures.finish();
}

short_and_long!(skill_does_far_better_against_hard_than_any_recipe);
fn skill_does_far_better_against_hard_than_any_recipe(run: Run) {
    let (tuning, mut figures) = (shipped(), Figures::new(run, 6));
    let skilled = series(Way::Skilled, "hard", 0, &tuning);
    figures.show_if_long("the skilled person against hard", |sample| {
        skilled.points(sample).won()
    });
    for recipe in best_recipes("hard", run, &tuning) {
        let won = |sample| recipe.points(sample).won();
        figures.expect("a recipe against hard", at_most(43.0), at_most(47.0), won);
        figures.expect(
            "the skilled person's lead",
            at_least(8.0),
            at_least(3.0),
            |sample| skilled.points(sample).won() - won(sample),
        );
    }
    figures.finish();
}

short_and_long!(a_beginner_who_only_taps_beats_easy);
fn a_beginner_who_only_taps_beats_easy(run: Run) {
    let (tuning, mut figures) = (shipped(), Figures::new(run, 6));
    let beginner = series(Way::Beginner, "easy", 0, &tuning);
    figures.expect(
        "a beginner against easy",
        at_least(55.0),
        at_least(51.0),
        |sample| beginner.points(sample).won(),
    );
    figures.finish();
}

short_and_long!(easy_hits_like_a_club_player);
fn easy_hits_like_a_club_player(run: Run) {
    let (tuning, mut figures) = (shipped(), Figures::new(run, 8));
    let series = Fixture::new(&tuning, "easy", "easy").meetings();
    let mean = |sample, stroke: Stroke, value: fn(&Hit) -> f32| {
        let points = series.points(sample);
        let hits = points.0.iter().flat_map(|point| &point.hits);
        let values: Vec<_> = hits.filter(|hit| hit.stroke == stroke).map(value).collect();
        f64::from(values.iter().sum::<f32>() / values.len() as f32)
    };
    figures.expect(
        "a flat serve, km/h",
        at_most(125.0),
        at_most(125.0),
        |sample| {
            mean(sample, Stroke::ServeFlat, |hit| {
                3.6 * hit.launch.velocity.length()
            })
        },
    );
    figures.expect(
        "a drive's topspin, rpm",
        at_most(1300.0),
        at_most(1300.0),
        |sample| mean(sample, Stroke::Drive, |hit| hit.launch.topspin() / RPM),
    );
    figures.expect(
        "shots that it misses, percent",
        at_least(12.0),
        at_least(10.0),
        |sample| series.points(sample).errors(0),
    );
    figures.finish();
}
