//! Watches one athlete tick by tick and writes faults into a report.

use super::{Gauge, Report, limits};
use crate::Animator;
use crate::motion::posture::{BUTT_TO_HAND, BUTT_TO_STRINGS};
use crate::profile::{Bone, PerBone, Side};
use crate::rig::{Pose, Rig};
use glam::{Quat, Vec3};
use sweetspot_sim::Hand;

/// The ball of a foot is on the ground while it is less than this above its standing height.
const GROUNDED: f32 = 0.01;
/// A pop is a bone's step in one tick that is this much larger than its steps in the ticks before
/// and after: in degrees, and in metres for the hips.
const POP_ANGLE: f32 = 8.0;
const POP_DISTANCE: f32 = 0.03;
/// Skin that is drawn out to this many times its length is mangled.
const MANGLED: f32 = 4.0;

pub struct Inspector<'a> {
    rig: &'a Rig,
    gauge: &'a Gauge<'a>,
    last: Option<Pose>,
    /// The two latest steps of each bone, as shares of a pop.
    steps: PerBone<[f32; 2]>,
    landed: [Option<Vec3>; 2],
}

type During<'a> = &'a dyn Fn() -> String;

fn note(report: &mut Report, kind: &str, amount: f32, is_fault: bool, during: During) {
    if !is_fault
        && report
            .worst
            .get(kind)
            .is_some_and(|worst| amount <= worst.amount)
    {
        return;
    }
    let worst = report.worst.entry(kind.to_owned()).or_default();
    worst.frames += u32::from(is_fault);
    if amount >= worst.amount || amount.is_nan() {
        (worst.amount, worst.during) = (amount, during());
    }
}

impl<'a> Inspector<'a> {
    pub fn new(gauge: &'a Gauge) -> Self {
        Self {
            rig: &gauge.figure.rig,
            gauge,
            last: None,
            steps: PerBone::default(),
            landed: [None; 2],
        }
    }

    /// The strings as the hand's bone holds them.
    fn strings(&self, animator: &Animator) -> Vec3 {
        let side = if animator.hand() == Hand::Left {
            Side::Left
        } else {
            Side::Right
        };
        let (pose, hand) = (animator.pose(), Bone::Hand(side));
        let palm = self.rig.joints(pose)[hand] + pose.turns[hand] * side.vector(self.rig.palm);
        palm + animator.racket().1 * Vec3::Y * (BUTT_TO_STRINGS - BUTT_TO_HAND)
    }

    pub fn contact(&self, animator: &Animator, ball: Vec3, report: &mut Report, during: During) {
        let gap = self
            .strings(animator)
            .distance(ball)
            .max(animator.racket().0.distance(ball))
            * 100.0;
        report.contacts += 1;
        report.contact_gap_cm = report.contact_gap_cm.max(gap);
        note(report, "contact gap", gap, gap >= 5.0, during);
    }

    /// Call after each tick's update.
    pub fn frame(&mut self, animator: &Animator, report: &mut Report, during: During) {
        // A slide on clay is meant. Its feet are held to the limit from where it leaves them.
        if animator.is_sliding() {
            self.landed = [None; 2];
        }
        self.inspect(animator.pose(), animator.racket(), report, during);
    }

    fn inspect(&mut self, pose: &Pose, racket: (Vec3, Quat), report: &mut Report, during: During) {
        let joints = self.rig.joints(pose);
        report.frames += 1;
        let mut in_range = true;
        limits::joints(pose, |joint, excess| {
            in_range = false;
            note(report, joint, excess, true, during);
        });
        report.joint_violations += u32::from(!in_range);

        let depths = limits::intrusion(self.rig, pose, &joints, racket);
        for (kind, depth) in ["arm in body", "racket in body"]
            .into_iter()
            .zip(depths)
            .filter(|pair| pair.1 > 0.0)
        {
            note(report, kind, depth * 100.0, true, during);
        }
        report.intrusions += u32::from(depths.iter().any(|depth| *depth > 0.0));

        for side in Side::BOTH {
            let (ball, landed) = (joints[Bone::Toes(side)], &mut self.landed[side as usize]);
            *landed = (ball.y < self.rig.toe_height + GROUNDED).then(|| landed.unwrap_or(ball));
            let slide = landed.map_or(0.0, |landed| (ball - landed).with_y(0.0).length() * 100.0);
            report.foot_slide_cm = report.foot_slide_cm.max(slide);
            note(report, "foot slide", slide, slide >= 3.0, during);
        }

        if report.frames.is_multiple_of(self.gauge.interval) {
            let (stretch, [first, second]) = self.gauge.read(pose);
            let name = |joint| self.gauge.figure.joint_name(joint);
            let during = || format!("{} to {}: {}", name(first), name(second), during());
            report.skin_stretch = report.skin_stretch.max(stretch);
            report.mangled_frames += u32::from(stretch >= MANGLED);
            note(report, "skin stretch", stretch, stretch >= MANGLED, &during);
        }

        let Some(last) = self.last.replace(pose.clone()) else {
            return;
        };
        let mut popped = false;
        for bone in Bone::ALL {
            let step = match bone {
                Bone::Hips => (pose.hips.distance(last.hips) / POP_DISTANCE).max(
                    pose.turns[bone]
                        .angle_between(last.turns[bone])
                        .to_degrees()
                        / POP_ANGLE,
                ),
                _ => {
                    pose.local(bone)
                        .angle_between(last.local(bone))
                        .to_degrees()
                        / POP_ANGLE
                }
            };
            let [before, middle] = self.steps[bone];
            self.steps[bone] = [middle, step];
            let spike = middle - before.max(step);
            if spike > 1.0 {
                popped = true;
                note(
                    report,
                    &format!("pop of {}", bone.name()),
                    spike * POP_ANGLE,
                    true,
                    during,
                );
            }
        }
        report.pops += u32::from(popped);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Act, Cue, Figure, Moves, body_file};
    use sweetspot_sim::{Files, TICK};

    /// The report on forty ticks of standing still, each spoilt by `spoil`.
    fn report_with(spoil: impl Fn(u32, &mut Pose, &mut Vec3)) -> Report {
        let files = Files::checkout();
        let figure = Figure::load(&body_file(&files, "ash")).unwrap();
        let mut animator = Animator::new(
            &figure,
            Moves::load(&files, None).unwrap().into(),
            Hand::Right,
        );
        animator.update(&Cue::new(Vec3::ZERO, Vec3::ZERO, Vec3::Z, Act::Ready), TICK);
        let gauge = Gauge::new(&figure);
        let (mut inspector, mut report) = (Inspector::new(&gauge), Report::default());
        for tick in 0..40 {
            let (mut pose, mut racket) = (animator.pose().clone(), animator.racket());
            spoil(tick, &mut pose, &mut racket.0);
            inspector.inspect(&pose, racket, &mut report, &String::new);
        }
        inspector.contact(
            &animator,
            animator.racket().0 + Vec3::X * 0.07,
            &mut report,
            &String::new,
        );
        report
    }

    #[test]
    fn each_kind_of_fault_is_noticed() {
        let clean = report_with(|_, _, _| ());
        assert_eq!(
            (
                clean.joint_violations,
                clean.intrusions,
                clean.pops,
                clean.foot_slide_cm
            ),
            (0, 0, 0, 0.0)
        );
        assert!((clean.contact_gap_cm - 7.0).abs() < 0.01);
        assert!(
            report_with(|tick, pose, _| pose.hips.x += tick as f32 * 0.001).foot_slide_cm > 3.5
        );
        assert_eq!(
            report_with(|_, pose, strings| *strings = pose.hips).intrusions,
            40
        );
        let turned = |bone: Bone, from: u32, angle: f32| {
            report_with(|tick, pose, _| {
                pose.turns[bone] *= Quat::from_rotation_y(if tick >= from { angle } else { 0.0 })
            })
        };
        assert!(turned(Bone::Head, 0, 2.0).worst.contains_key("neck twist"));
        assert!(
            turned(Bone::LowerArm(Side::Left), 0, 2.5)
                .worst
                .contains_key("elbow")
        );
        assert_eq!(turned(Bone::Head, 20, 0.2).pops, 1);
    }
}
