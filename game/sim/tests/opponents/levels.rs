//! The levels against each other and against a ball machine.

use glam::Vec3;
use sweetspot_sim::court::HALF_LENGTH;
use sweetspot_sim::dice::Dice;
use sweetspot_sim::flight::Air;
use sweetspot_sim::planner::{Request, plan};
use sweetspot_sim::{Ball, Event, Phase, Tuning};

use crate::play::{Figures, Fixture, POINTS};
use crate::shipped;

#[test]
fn each_level_beats_the_one_below_but_not_always() {
    let (tuning, mut figures) = (shipped(), Figures::default());
    let levels: Vec<_> = tuning.cpu.levels.names().collect();
    for pair in levels.windows(2) {
        let won = Fixture::new(&tuning, pair[1], pair[0]).play().won();
        figures.expect(
            &format!("{} against {}", pair[1], pair[0]),
            won,
            55.0..=75.0,
        );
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

#[test]
fn hard_reaches_nine_rally_balls_in_ten() {
    let (tuning, mut dice) = (shipped(), Dice::new(1, 0));
    let home = Vec3::NEG_Z * tuning.cpu.styles.get("allcourt").unwrap().home_depth;
    let reached = (0..POINTS as u64).filter(|seed| {
        let mut game = Fixture::new(&tuning, "hard", "hard").start(*seed);
        game.place(1, home);
        game.feed(rally_ball(&mut dice, &tuning), 0, &tuning);
        while game.phase() == Phase::Rally {
            let events = game.step(&[], &tuning);
            if events.iter().any(|event| matches!(event, Event::Hit(_))) {
                return true;
            }
        }
        false
    });
    let share = 100.0 * reached.count() as f64 / POINTS as f64;
    let mut figures = Figures::default();
    figures.expect("rally balls that hard reaches", share, 90.0..=100.0);
    figures.finish();
}
