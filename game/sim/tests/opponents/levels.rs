//! The levels against each other and against a ball machine.

use glam::Vec3;
use sweetspot_sim::court::HALF_LENGTH;
use sweetspot_sim::dice::Dice;
use sweetspot_sim::flight::Air;
use sweetspot_sim::planner::{Request, plan};
use sweetspot_sim::{Ball, Event, Phase, Tuning};

use crate::judge::{Figures, Meetings, Run, at_least, short_and_long};
use crate::play::{Fixture, MEETING};
use crate::shipped;

short_and_long!(each_level_beats_the_one_below_but_not_always);
fn each_level_beats_the_one_below_but_not_always(run: Run) {
    let (tuning, mut figures) = (shipped(), Figures::new(run, 6));
    let levels: Vec<_> = tuning.cpu.levels.names().collect();
    for pair in levels.windows(2) {
        let series = Fixture::new(&tuning, pair[1], pair[0]).meetings();
        let name = format!("{} against {}", pair[1], pair[0]);
        figures.expect(&name, 55.0..=75.0, 51.0..=81.0, |sample| {
            series.points(sample).won()
        });
    }
    figures.finish();
}

/// A groundstroke from anywhere along the baseline at end +1 to anywhere in the other back court.
fn rally_ball(dice: &mut Dice, tuning: &Tuning) -> Ball {
    let air = Air::new(&tuning.ball, Vec3::ZERO);
    loop {
        let request = Request {
            from: Vec3::new(dice.between(-4.0, 4.0), dice.between(0.6, 1.3), HALF_LENGTH),
            target: Vec3::new(dice.between(-4.0, 4.0), 0.0, -dice.between(5.5, 11.7)),
            pace: dice.between(20.0, 34.0),
            topspin: dice.between(-200.0, 350.0),
            sidespin: 0.0,
            clearance: 0.2,
            doubles: false,
        };
        let plan = plan(&request, &air);
        if plan.reaches {
            return plan.launch;
        }
    }
}

fn hard_reaches_a_rally_ball(seed: u64, tuning: &Tuning) -> bool {
    let home = Vec3::NEG_Z * tuning.cpu.styles.get("allcourt").unwrap().home_depth;
    let mut game = Fixture::new(tuning, "hard", "hard").start(seed);
    game.place(1, home);
    game.feed(rally_ball(&mut Dice::new(seed, 99), tuning), 0, tuning);
    while game.phase() == Phase::Rally {
        let events = game.step(&[], tuning);
        if events.iter().any(|event| matches!(event, Event::Hit(_))) {
            return true;
        }
    }
    false
}

short_and_long!(hard_reaches_nine_rally_balls_in_ten);
fn hard_reaches_nine_rally_balls_in_ten(run: Run) {
    let (tuning, mut figures) = (shipped(), Figures::new(run, 5));
    let balls = MEETING as u64;
    let reached = Meetings::new(|meeting| {
        let seeds = meeting * balls..(meeting + 1) * balls;
        let reached = seeds.filter(|seed| hard_reaches_a_rally_ball(*seed, &tuning));
        100.0 * reached.count() as f64 / balls as f64
    });
    let band = at_least(90.0);
    figures.expect(
        "rally balls that hard reaches",
        band.clone(),
        band,
        |sample| reached.mean(sample, |percent| *percent),
    );
    figures.finish();
}
