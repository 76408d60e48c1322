//! Probes of the ball machine, the lesson and the coach.

use glam::Vec3;
use sweetspot_sim::practice::{Lesson, Machine, PUPIL, Tally};
use sweetspot_sim::review::remarks;
use sweetspot_sim::{Seat, Timing, Tuning};

use super::dabbler::Dabbler;
use super::matches::{empty_court, play, start, watch};
use crate::base::trace::{Seen, Trace};

/// Some balls of each drill, `rounds` times over. Between them they call for every stroke.
pub fn drills(rounds: u64, tuning: &Tuning, trace: &mut Trace) -> Seen {
    let drills = (0..rounds).flat_map(|_| tuning.practice.drills.names());
    for (seed, drill) in (0..).zip(drills) {
        let mut game = empty_court("hard", seed, tuning);
        let (mut machine, mut pupil) = (Machine::new(drill, seed), Dabbler::new(PUPIL, seed));
        while machine.attempts().len() < 6 {
            let intent = pupil.intent(&game, tuning);
            let events = machine.step(&mut game, intent, tuning);
            watch(&game, &events, trace)?;
        }
        let tally = Tally::of(machine.attempts(), tuning);
        trace.see((tally.on_target, tally.histogram))?;
    }
    Ok(())
}

/// When each success comes, and each step ends.
pub fn lesson(mut lesson: Lesson, tuning: &Tuning, trace: &mut Trace) -> Seen {
    let mut game = empty_court("hard", 1, tuning);
    let mut pupil = Dabbler::new(PUPIL, 1);
    let mut progress = (0, 0);
    while lesson.current(tuning).is_some() {
        let mut intent = pupil.intent(&game, tuning);
        let on_own_side = |centre: &Vec3| centre.z > 0.0;
        if let Some(ring) = (lesson.target(tuning).map(|ring| ring.centre)).filter(on_own_side) {
            intent.stick = game.players()[PUPIL].stick_towards(ring, 5.0, &tuning.players.run);
        }
        let events = lesson.step(&mut game, intent, tuning);
        watch(&game, &events, trace)?;
        let now = (lesson.successes(), lesson.passed().len());
        if std::mem::replace(&mut progress, now) != now {
            trace.see((now, game.tick()))?;
        }
    }
    Ok(())
}

/// What each player would be told after each point.
pub fn coach(tuning: &Tuning, trace: &mut Trace) -> Seen {
    for seed in 0..4 {
        let seats = vec![Dabbler::seat(Timing::Normal), Seat::cpu("easy", "allcourt")];
        let mut game = start(seats, "hard", seed, tuning);
        for points in 1..40 {
            play(&mut game, points, tuning, trace)?;
            trace.see([0, 1].map(|player| remarks(game.history(), player, tuning)))?;
        }
    }
    Ok(())
}
