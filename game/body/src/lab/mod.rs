//! Measures how well a body plays: over every stroke and gait, and through played points.
//!
//! All figures are taken from the posed skeleton and skin, never from what the IK was asked for.

mod drills;
mod inspector;
mod limits;
mod rehearsal;
mod stretch;

use inspector::Inspector;
pub use rehearsal::Rehearsal;
use stretch::Gauge;

use crate::{Animator, Figure, Moves, Stroll};
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;
use sweetspot_sim::cpu::Mind;
use sweetspot_sim::{Event, Hand, Match, Phase, Seat, Setup, SetupError, TICK, Talent, Tuning};

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The furthest that a ball was from the middle of the strings as it was hit.
    pub contact_gap_cm: f32,
    /// The furthest that the ball of a foot moved while it was on the ground.
    pub foot_slide_cm: f32,
    /// Frames in which a joint was outside its human range.
    pub joint_violations: u32,
    /// Frames in which an arm or the racket was inside the trunk or the head.
    pub intrusions: u32,
    /// Frames in which a bone jumped.
    pub pops: u32,
    /// The most that the skin was drawn out anywhere, as a multiple of its length at rest.
    pub skin_stretch: f32,
    /// Sampled frames in which that was more than whole skin allows.
    pub mangled_frames: u32,
    /// Of the profile's 21.
    pub bones_mapped: usize,
    /// `VRM map`, `names` or `shape`.
    pub bones_found_by: String,
    /// What the model holds that is not drawn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
    /// The gaits that came from an outside file, each with its clip.
    pub clips_used: BTreeMap<String, String>,
    pub contacts: u32,
    pub frames: u32,
    /// The worst case of each kind of fault, and where it happened.
    pub worst: BTreeMap<String, Worst>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Worst {
    /// Centimetres for a distance, degrees for an angle, and a multiple for a stretch.
    pub amount: f32,
    pub frames: u32,
    pub during: String,
}

/// Runs the drills, then `points` points between a right-hander and a left-hander.
pub fn measure(
    figure: &Figure,
    moves: &Arc<Moves>,
    tuning: &Tuning,
    points: u32,
    seed: u64,
) -> Result<Report, SetupError> {
    measure_player(figure, &Seat::person(""), moves, tuning, points, seed)
}

/// The same for someone with this seat's height, backhand and ritual.
pub fn measure_player(
    figure: &Figure,
    player: &Seat,
    moves: &Arc<Moves>,
    tuning: &Tuning,
    points: u32,
    seed: u64,
) -> Result<Report, SetupError> {
    let mut report = Report {
        bones_mapped: figure.bones_mapped,
        bones_found_by: figure.bones_found_by.into(),
        left_out: (figure.warnings().iter().map(|one| one.message.clone())).collect(),
        clips_used: moves.borrowed.iter().cloned().collect(),
        ..Report::default()
    };
    let gauge = Gauge::new(figure);
    let pupils = [Hand::Right, Hand::Left].map(|hand| {
        Animator::new(figure, moves.clone(), hand)
            .with_habits(player.talent.backhand, &player.ritual)
    });
    drills::run(
        &gauge,
        pupils.clone(),
        player.talent.size(),
        tuning,
        &mut report,
    );
    play(
        &gauge,
        (&pupils, player.talent),
        tuning,
        points,
        seed,
        &mut report,
    )?;
    Ok(report)
}

fn play(
    gauge: &Gauge,
    (pupils, talent): (&[Animator; 2], Talent),
    tuning: &Tuning,
    points: u32,
    seed: u64,
    report: &mut Report,
) -> Result<(), SetupError> {
    const POINTS_IN_A_MATCH: usize = 5;
    let levels: Vec<&str> = tuning.cpu.levels.names().collect();
    let styles: Vec<&str> = tuning.cpu.styles.names().collect();
    let surfaces: Vec<&str> = tuning.surfaces.names().collect();
    for (round, first) in (0..points as usize).step_by(POINTS_IN_A_MATCH).enumerate() {
        let level = levels[levels.len() - 1 - round % levels.len()];
        let mut seats =
            [0, 1].map(|seat| Seat::cpu(level, styles[(round + 3 * seat) % styles.len()]));
        // In every other match one seat is a person's, for the helping hand's longer reach.
        let mut stand_in = (round % 2 == 1).then(|| Mind::new(levels[0], styles[0], seed, 0));
        if stand_in.is_some() {
            seats[0] = Seat::person("Person");
        }
        seats[1].hand = Hand::Left;
        seats.iter_mut().for_each(|seat| seat.talent = talent);
        let format = tuning.formats.formats.names().next().unwrap_or_default();
        let surface = surfaces[round % surfaces.len()];
        let setup = Setup::new(
            seats.to_vec(),
            format,
            surface,
            seed.wrapping_add(round as u64),
            tuning,
        )?;
        let mut game = Match::new(setup, tuning)?;
        let mut athletes = pupils
            .clone()
            .map(|pupil| (pupil, Stroll::default(), Inspector::new(gauge)));
        athletes
            .iter_mut()
            .for_each(|athlete| athlete.0.stand_on(surface));
        while game.history().len() < POINTS_IN_A_MATCH.min(points as usize - first)
            && game.phase() != Phase::MatchOver
        {
            let intent = stand_in.as_mut().map(|mind| mind.think(&game, tuning));
            let events = game.step(intent.as_slice(), tuning);
            for (seat, (animator, stroll, inspector)) in athletes.iter_mut().enumerate() {
                let Some(cue) = stroll.cue(&game, seat, 0.0, tuning) else {
                    continue;
                };
                let during = || {
                    format!(
                        "match {round}, {:.3} s, seat {seat}: {:?}",
                        game.seconds(),
                        cue.act
                    )
                };
                animator.update(&cue, TICK);
                inspector.frame(animator, report, &during);
                for event in &events {
                    if let Event::Hit(hit) = event
                        && hit.player == seat
                    {
                        inspector.contact(animator, hit.incoming.position, report, &during);
                    }
                }
            }
        }
    }
    Ok(())
}
