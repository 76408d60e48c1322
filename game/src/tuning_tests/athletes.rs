//! The probe of how athletes move.

use std::sync::Arc;

use glam::Vec3;
use sweetspot_body::lab::Rehearsal;
use sweetspot_body::{Act, Animator, Cue, Figure, Moves, Reaction, Weight};
use sweetspot_sim::{Backhand, Hand, Seat, Stroke, TICK, Tuning, Wing};

use super::matches::start;
use crate::base::trace::{Seen, Trace};

const TICKS_IN_A_FRAME: u64 = 6;
const FRAME: f32 = TICKS_IN_A_FRAME as f32 * TICK;

/// The bones of one athlete, between points, in a match, and then in each stroke, played in a hurry.
pub fn bones(figure: &Figure, moves: &Arc<Moves>, tuning: &Tuning, trace: &mut Trace) -> Seen {
    let mut animator = Animator::new(figure, moves.clone(), Hand::Right);
    let mut show = |animator: &mut Animator, cue: Cue| {
        animator.update(&cue, FRAME);
        // Writing out every number would take most of the test's time.
        let skin = figure.skin(animator.pose());
        let numbers = skin.iter().flat_map(|joint| joint.to_cols_array());
        trace.see(numbers.fold(0u64, |sum, number| {
            sum.wrapping_mul(31).wrapping_add(number.to_bits().into())
        }))
    };
    (0..30).try_for_each(|_| show(&mut animator, still(Act::Receive)))?;
    let mut fiery = animator.clone().with_habits(Backhand::default(), "stare");
    let mut big_win = still(Act::React(Reaction::FistPump));
    big_win.weight = Weight::Big;
    (0..35).try_for_each(|_| show(&mut fiery, big_win))?;
    for reaction in [
        Reaction::FistPump,
        Reaction::Frustration,
        Reaction::Dejection,
    ] {
        for weight in [Weight::Ordinary, Weight::Notable, Weight::Big] {
            let mut cue = still(Act::React(reaction));
            cue.weight = weight;
            animator.restart();
            show(&mut animator, cue)?;
        }
    }
    for (reaction, frames) in [(Reaction::Victory, 80), (Reaction::Defeat, 160)] {
        animator.restart();
        (0..frames).try_for_each(|_| show(&mut animator, still(Act::React(reaction))))?;
    }
    animator.stand_on("clay");
    let mut game = start(vec![Seat::cpu("hard", "allcourt"); 2], "hard", 1, tuning);
    while game.seconds() < 20.0 {
        (0..TICKS_IN_A_FRAME).for_each(|_| drop(game.step(&[], tuning)));
        show(&mut animator, Cue::of(&game, 0, 0.0).unwrap())?;
    }
    for stroke in Stroke::ALL {
        let mut rehearsal = Rehearsal::new(&mut animator, stroke, Wing::Forehand, tuning);
        rehearsal.forward /= 2.0;
        for frame in 0..(rehearsal.end() / FRAME) as u32 {
            show(&mut animator, rehearsal.cue(frame as f32 * FRAME))?;
        }
    }
    for ritual in moves.rituals() {
        let mut server = animator.clone().with_habits(Backhand::default(), ritual);
        for _ in 0..20 {
            server.update(&still(Act::AwaitServe), FRAME);
            trace.see((server.free_hand(), server.racket()))?;
        }
        server.restart();
        server.update(&still(Act::React(Reaction::Victory)), FRAME);
        trace.see(server.racket())?;
    }
    for _ in 0..40 {
        animator.update(&still(Act::AwaitServe), FRAME);
        trace.see((animator.free_hand(), animator.racket()))?;
    }
    Ok(())
}

fn still(act: Act) -> Cue {
    Cue::new(Vec3::ZERO, Vec3::ZERO, Vec3::Z, act)
}
