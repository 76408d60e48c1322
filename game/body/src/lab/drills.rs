//! Set exercises that reach what a few played points may not.

use super::{Gauge, Inspector, Rehearsal, Report};
use crate::table::{has_wings, path_name};
use crate::{Act, Animator, Cue, Reaction, Weight};
use glam::{Quat, Vec3};
use std::f32::consts::TAU;
use sweetspot_sim::{Stroke, TICK, Tuning, Wing};

struct Coach<'a> {
    gauge: &'a Gauge<'a>,
    /// A right-hander and a left-hander, who take the drills in turn.
    pupils: [Animator; 2],
    /// The factor on their reach.
    size: f32,
    tuning: &'a Tuning,
    report: &'a mut Report,
}

pub fn run(gauge: &Gauge, pupils: [Animator; 2], size: f32, tuning: &Tuning, report: &mut Report) {
    let mut coach = Coach {
        gauge,
        pupils,
        size,
        tuning,
        report,
    };
    coach.gaits();
    coach.serves_after_a_wait();
    for stroke in Stroke::ALL {
        let wings = if has_wings(stroke) { 2 } else { 1 };
        for wing in [Wing::Forehand, Wing::Backhand].into_iter().take(wings) {
            coach.at_the_limits(stroke, wing);
            coach.cut_short(stroke, wing);
        }
    }
    for act in Act::GESTURES {
        let name = act.gesture().unwrap_or_default();
        let cued = |time| {
            if (0.3..3.5).contains(&time) {
                act
            } else {
                Act::Rest
            }
        };
        coach.run(name, 4.5, |_| Vec3::ZERO, cued);
    }
    coach.reactions();
    coach.slides();
}

impl Coach<'_> {
    /// Plays one drill. `ball` is the tick of a contact, and its place.
    fn drill(
        &mut self,
        name: &str,
        seconds: f32,
        ball: Option<(usize, Vec3)>,
        mut cue: impl FnMut(f32) -> Cue,
    ) {
        let (pupil, mut inspector) = (&mut self.pupils[0], Inspector::new(self.gauge));
        pupil.restart();
        for tick in 0..(seconds / TICK) as usize {
            let (time, hand) = (tick as f32 * TICK, pupil.hand());
            let during = || format!("{name}, {hand:?} hand, at {time:.3} s");
            pupil.update(&cue(time), TICK);
            inspector.frame(pupil, self.report, &during);
            if let Some((_, ball)) = ball.filter(|(due, _)| *due == tick) {
                inspector.contact(pupil, ball, self.report, &during);
            }
        }
        self.pupils.swap(0, 1);
    }

    /// Runs from standing, as hard as a player can, after the velocity that `wanted` gives.
    fn run(
        &mut self,
        name: &str,
        seconds: f32,
        wanted: impl Fn(f32) -> Vec3,
        act: impl Fn(f32) -> Act,
    ) {
        let run = &self.tuning.players.run;
        let (mut position, mut velocity) = (Vec3::ZERO, Vec3::ZERO);
        self.drill(name, seconds, None, |time| {
            let slowing = (wanted(time) - velocity).dot(velocity) < 0.0;
            velocity = velocity.move_towards(
                wanted(time),
                TICK * if slowing {
                    run.braking
                } else {
                    run.acceleration
                },
            );
            position += velocity * TICK;
            Cue::new(position, velocity, Vec3::Z, act(time))
        });
    }

    fn gaits(&mut self) {
        for speed in [0.4, 1.4, 2.4, 3.6, 5.0, 6.2] {
            for sixteenth in 0..16 {
                let velocity =
                    Quat::from_rotation_y(sixteenth as f32 * TAU / 16.0) * Vec3::Z * speed;
                let there_and_back = |time| match time {
                    ..1.5 => velocity,
                    ..2.7 => -velocity,
                    _ => Vec3::ZERO,
                };
                let act = if sixteenth % 4 == 1 {
                    Act::Rest
                } else {
                    Act::Ready
                };
                self.run(
                    &format!(
                        "{act:?} at {speed} m/s, {} degrees left",
                        sixteenth as f32 * 22.5
                    ),
                    3.4,
                    there_and_back,
                    |_| act,
                );
            }
        }
    }

    /// Standing, and while they go to their place; then a long stand at ease, and one to receive.
    fn reactions(&mut self) {
        for (reaction, weight) in
            (Reaction::ALL.iter()).flat_map(|one| Weight::ALL.map(|weight| (*one, weight)))
        {
            let ends_match = matches!(reaction, Reaction::Victory | Reaction::Defeat);
            if ends_match && weight != Weight::Big {
                continue;
            }
            for speed in [0.0, 2.8] {
                let name = format!("{reaction:?} at a point that is {weight:?}, at {speed} m/s");
                let mut position = Vec3::ZERO;
                self.drill(&name, if ends_match { 4.5 } else { 2.4 }, None, |time| {
                    let velocity = Vec3::X * (time * 12.0).min(speed);
                    position += velocity * TICK;
                    let act = if time < 0.3 {
                        Act::Ready
                    } else {
                        Act::React(reaction)
                    };
                    Cue {
                        weight,
                        ..Cue::new(position, velocity, Vec3::Z, act)
                    }
                });
            }
        }
        for (act, seconds) in [
            (Act::Rest, 16.0),
            (Act::Receive, 3.0),
            (Act::AwaitServe, 7.0),
        ] {
            self.run(
                &format!("{act:?}, standing"),
                seconds,
                |_| Vec3::ZERO,
                |_| act,
            );
        }
    }

    /// A sprint and a dead stop on clay, in each direction.
    fn slides(&mut self) {
        self.pupils
            .iter_mut()
            .for_each(|pupil| pupil.stand_on("clay"));
        for twelfth in 0..12 {
            let velocity = Quat::from_rotation_y(twelfth as f32 * TAU / 12.0) * Vec3::Z * 5.8;
            let name = format!("a slide {} degrees left", twelfth * 30);
            let stops = 0.8 + 0.04 * twelfth as f32;
            self.run(
                &name,
                stops + 1.0,
                |time| velocity * f32::from(time < stops),
                |_| Act::Ready,
            );
        }
    }

    /// Plays a stroke at the nearest, furthest, lowest and highest balls that it is chosen for.
    fn at_the_limits(&mut self, stroke: Stroke, wing: Wing) {
        let (name, reach) = (path_name(stroke, wing), &self.tuning.players.reach);
        let (sides, heights) = match stroke {
            Stroke::Ready | Stroke::Toss => (vec![0.0], vec![2.6]),
            _ if stroke.is_serve() => (vec![0.15], vec![2.55, 2.7, 2.9]),
            Stroke::Smash => (
                vec![-0.6, 0.2, reach.overhead_side[3]],
                reach.overhead_height[1..].to_vec(),
            ),
            Stroke::HalfVolley => (reach.side[..3].to_vec(), vec![0.04, 0.35]),
            Stroke::Stretch => (
                vec![reach.side[3]],
                vec![0.15, 0.5, 1.0, 1.5, reach.height[3]],
            ),
            _ => (
                vec![
                    reach.side[0],
                    0.8,
                    self.tuning.strokes.choice.stretch_beyond,
                ],
                vec![0.15, 0.9, 1.5, reach.height[3]],
            ),
        };
        let balls = sides
            .iter()
            .flat_map(|side| heights.iter().map(move |height| (*side, *height)));
        for (index, (side, height)) in balls.enumerate() {
            let outward = Vec3::NEG_X * wing.sign() * self.pupils[0].hand().sign();
            let mut rehearsal = Rehearsal::new(&mut self.pupils[0], stroke, wing, self.tuning);
            rehearsal.contact =
                (outward * side + Vec3::Y * height) * self.size + Vec3::Z * reach.ahead;
            let style = match index % 5 {
                _ if stroke.is_serve() || !stroke.hits_the_ball() => "standing",
                1 => {
                    rehearsal.velocity = outward * self.tuning.players.run.holding_speed;
                    "on the run"
                }
                2 => {
                    rehearsal.backswing = 2.0 * TICK;
                    "from a tap"
                }
                3 => {
                    (rehearsal.forward, rehearsal.velocity) = (0.1, Vec3::NEG_Z * 1.5);
                    "late"
                }
                _ => "standing",
            };
            rehearsal.forward = (rehearsal.forward / TICK).round() * TICK;
            let ball = stroke
                .hits_the_ball()
                .then_some(((rehearsal.hit() / TICK).round() as usize, rehearsal.contact));
            let name = format!("{name} {style}, ball {side} m out and {height} m up");
            self.drill(&name, rehearsal.end() + 0.5, ball, |time| {
                rehearsal.cue(time)
            });
        }
    }

    /// The toss may come at any moment of a ritual.
    fn serves_after_a_wait(&mut self) {
        for wait in [0.3, 0.55, 0.8, 2.5] {
            let serve = Rehearsal::new(
                &mut self.pupils[0],
                Stroke::ServeFlat,
                Wing::Forehand,
                self.tuning,
            );
            let name = format!("a serve after waiting {wait} s");
            self.drill(&name, wait + serve.end(), None, |time| {
                serve.cue(time - wait)
            });
        }
    }

    fn cut_short(&mut self, stroke: Stroke, wing: Wing) {
        let name = path_name(stroke, wing);
        let hit = Rehearsal::new(&mut self.pupils[0], stroke, wing, self.tuning).hit();
        let other_wing = Act::Backswing {
            stroke: Stroke::Drive,
            wing: if wing == Wing::Forehand {
                Wing::Backhand
            } else {
                Wing::Forehand
            },
            height: None,
        };
        let cuts = [
            (0.35, Act::Ready),
            (hit - 0.05, Act::Rest),
            (0.65, other_wing),
            (hit + 0.2, other_wing),
        ];
        for (moment, act) in cuts {
            // The hands take turns, and each has the ball on its own side.
            let rehearsal = Rehearsal::new(&mut self.pupils[0], stroke, wing, self.tuning);
            let cut_short = |time| {
                if time < moment {
                    rehearsal.cue(time)
                } else {
                    Cue {
                        act,
                        ..rehearsal.cue(time)
                    }
                }
            };
            self.drill(
                &format!("{name} cut short at {moment:.2} s"),
                moment + 0.6,
                None,
                cut_short,
            );
        }
    }
}
