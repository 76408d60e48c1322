//! The probe of the finite-element model: contacts as they are drawn.

use std::sync::Arc;
use std::time::Duration;

use glam::{Affine3A, Vec3};
use sweetspot_lab::live::{Moment, Solver, Stage};
use sweetspot_sim::{Ball, Event, Match, Seat, TICK, Tuning};

use super::matches::start;
use crate::base::trace::{Seen, Trace};

/// A serve, and then a ball each on the ground, in the net and on the tape.
pub fn drawn(tuning: &Tuning, trace: &mut Trace) -> Seen {
    let points = [Vec3::X, Vec3::Y, Vec3::Z, -Vec3::ONE];
    let solver = Solver::new(&Arc::new(tuning.clone()), &points).unwrap();
    while solver.kit().is_none() {
        assert_eq!(solver.trouble(), None);
        std::thread::sleep(Duration::from_millis(1));
    }
    let mut game = start(vec![Seat::cpu("hard", "allcourt"); 2], "hard", 1, tuning);
    next_contact(&mut game, &solver, tuning, trace)?;
    for (height, fall) in [(0.1, 20.0), (0.5, 2.0), (0.925, 0.0)] {
        let ball = Ball {
            position: Vec3::new(0.0, height, 0.3),
            velocity: Vec3::new(5.0, -fall, -25.0),
            spin: Vec3::X * 100.0,
        };
        game.feed(ball, 0, tuning);
        next_contact(&mut game, &solver, tuning, trace)?;
    }
    Ok(())
}

/// The match stands still at the contact while that is drawn.
fn next_contact(game: &mut Match, solver: &Solver, tuning: &Tuning, trace: &mut Trace) -> Seen {
    let is_contact =
        |event: &Event| matches!(event, Event::Hit(_) | Event::Bounce { .. } | Event::Net(_));
    let mut events = std::iter::repeat_with(|| game.step(&[], tuning)).flatten();
    let contact = [events.find(is_contact).unwrap()];
    let ball = *game.ball();
    let mut moment = Moment {
        ball,
        latest: ball.position,
        ahead: 0.0,
        dt: 0.0,
        real_dt: TICK,
        events: &contact,
        surface: tuning.surfaces.get_or_first("hard"),
        seen: true,
        racket: &|_| Some(Affine3A::from_translation(ball.position)),
    };
    // No time passes until the solver has answered, so its speed makes no difference.
    let mut stage = Stage::default();
    stage.advance(&moment, solver);
    moment.events = &[];
    while stage.is_waiting() {
        std::thread::sleep(Duration::from_millis(1));
        stage.advance(&moment, solver);
    }
    moment.dt = TICK;
    (0..12).try_for_each(|_| trace.see(stage.advance(&moment, solver)))
}
