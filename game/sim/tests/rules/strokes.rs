//! What a person's timing and spacing do to a shot.

use glam::{Vec2, Vec3};
use sweetspot_sim::flight::Air;
use sweetspot_sim::{
    Ball, Button, Control, Event, Hand, Hit, Intent, Match, Phase, Seat, Setup, Stroke, SwingPhase,
    TICK, Timing, Tuning, Verdict, Wing,
};

/// A rally ball comes straight down the middle to player 0, who stands still.
#[derive(Clone, Copy)]
struct Drill {
    /// Metres from the ball to the player; negative puts the ball on their right.
    x: f32,
    hand: Hand,
    timing: Timing,
    helping_hand: bool,
    button: Button,
    /// Seconds for which the button is held, and by which its release is late.
    hold: f32,
    late: f32,
    aim: Vec2,
    seed: u64,
}

const DRILL: Drill = Drill {
    x: -0.8,
    hand: Hand::Right,
    timing: Timing::Normal,
    helping_hand: false,
    button: Button::Topspin,
    hold: 0.8,
    late: 0.0,
    aim: Vec2::ZERO,
    seed: 1,
};

impl Drill {
    fn play(self, tuning: &Tuning) -> Result<Hit, Verdict> {
        self.watch(tuning, |_| {})
    }

    /// `watch` sees the match before every tick.
    fn watch(self, tuning: &Tuning, mut watch: impl FnMut(&Match)) -> Result<Hit, Verdict> {
        let mut seat = Seat::person("Test");
        (seat.hand, seat.control) = (
            self.hand,
            Control::Person {
                timing: self.timing,
                helping_hand: self.helping_hand,
            },
        );
        let mut game = Match::new(
            Setup::new(vec![seat; 2], "set", "hard", self.seed, tuning).unwrap(),
            tuning,
        )
        .unwrap();
        game.place(0, Vec3::new(self.x, 0.0, 12.0));
        game.feed(
            Ball {
                position: Vec3::new(0.0, 1.0, -11.0),
                velocity: Vec3::new(0.0, 5.6, 22.5),
                spin: Vec3::X * 150.0,
            },
            1,
            tuning,
        );
        let mut released = false;
        while game.phase() == Phase::Rally {
            watch(&game);
            let near = game.ball().position.z > 3.0;
            let due = game
                .release_in(0, self.button, tuning)
                .filter(|_| near)
                .map(|seconds| seconds + self.late);
            let hold_from = 1.25 - self.hold;
            let intent = match due {
                _ if released => Intent {
                    stick: self.aim,
                    ..Intent::default()
                },
                Some(seconds)
                    if seconds <= TICK && game.players()[0].swing.phase == SwingPhase::Back =>
                {
                    released = true;
                    Intent {
                        release_age: TICK - seconds,
                        ..Intent::default()
                    }
                }
                _ => Intent {
                    hold: (game.seconds() as f32 > hold_from
                        || due.is_some_and(|seconds| seconds < 0.04))
                    .then_some(self.button),
                    ..Intent::default()
                },
            };
            for event in game.step(&[intent], tuning) {
                match event {
                    Event::Hit(hit) => return Ok(hit),
                    Event::Miss { verdict, .. } => return Err(verdict),
                    _ => {}
                }
            }
        }
        panic!("no swing");
    }

    fn verdict(self, tuning: &Tuning) -> Verdict {
        self.play(tuning)
            .map_or_else(|verdict| verdict, |hit| hit.verdict)
    }

    /// The mean of something over thirty of these shots.
    fn mean(self, tuning: &Tuning, of: impl Fn(&Hit, Vec3) -> f32) -> f32 {
        let air = Air::new(&tuning.ball, Vec3::ZERO);
        let hits = (0..30).map(|seed| Drill { seed, ..self }.play(tuning).unwrap());
        hits.map(|hit| of(&hit, air.fly(&hit.launch).landing.position))
            .sum::<f32>()
            / 30.0
    }
}

#[test]
fn the_verdict_names_the_timing() {
    let tuning = Tuning::shipped().unwrap();
    let (perfect, miss) = (tuning.strokes.drive.perfect, tuning.strokes.drive.miss);
    let verdicts = |sign: f32| {
        [perfect - 0.005, perfect + 0.01, miss - 0.01, miss + 0.01].map(|error| {
            Drill {
                late: sign * error,
                ..DRILL
            }
            .verdict(&tuning)
        })
    };
    assert_eq!(
        verdicts(-1.0),
        [
            Verdict::Perfect,
            Verdict::Early,
            Verdict::VeryEarly,
            Verdict::TooEarly
        ]
    );
    assert_eq!(
        verdicts(1.0),
        [
            Verdict::Perfect,
            Verdict::Late,
            Verdict::VeryLate,
            Verdict::TooLate
        ]
    );
    assert!(
        (Drill {
            late: 0.07,
            ..DRILL
        }
        .play(&tuning)
        .unwrap()
        .timing
            - 0.07)
            .abs()
            < 0.003
    );
}

#[test]
fn assists_widen_narrow_or_take_over_the_window() {
    let tuning = Tuning::shipped().unwrap();
    let verdict = |timing, share: f32| {
        Drill {
            timing,
            late: -share * tuning.strokes.drive.perfect,
            ..DRILL
        }
        .verdict(&tuning)
    };
    assert_eq!(
        [verdict(Timing::Relaxed, 1.4), verdict(Timing::Normal, 1.4)],
        [Verdict::Perfect, Verdict::Early]
    );
    assert_eq!(
        [verdict(Timing::Normal, 0.85), verdict(Timing::Pro, 0.85)],
        [Verdict::Perfect, Verdict::Early]
    );
    assert_eq!(verdict(Timing::Automatic, 6.0), Verdict::Perfect);
}

#[test]
fn the_verdict_names_the_spacing_and_the_helping_hand_mends_it_at_a_price() {
    let tuning = Tuning::shipped().unwrap();
    let verdicts = [-0.28, -1.4, -1.7].map(|x| Drill { x, ..DRILL }.verdict(&tuning));
    assert_eq!(
        verdicts,
        [Verdict::TooClose, Verdict::Stretched, Verdict::OutOfReach]
    );
    let helped = Drill {
        helping_hand: true,
        ..DRILL
    };
    let (a_step, far) = (Drill { x: -1.4, ..helped }, Drill { x: -3.5, ..helped });
    let verdicts = [a_step, Drill { hold: 0.0, ..far }, far].map(|drill| drill.verdict(&tuning));
    assert_eq!(
        verdicts,
        [Verdict::Perfect, Verdict::Perfect, Verdict::NotSet]
    );
    let speed = |drill: Drill| drill.play(&tuning).unwrap().racket_speed;
    assert!(speed(far) < 0.9 * speed(a_step));
}

#[test]
fn early_pulls_the_ball_across_the_body_and_late_pushes_it_wide_for_either_hand_and_wing() {
    let tuning = Tuning::shipped().unwrap();
    for (hand, x, wing) in [
        (Hand::Right, -0.8, Wing::Forehand),
        (Hand::Right, 0.8, Wing::Backhand),
        (Hand::Left, 0.8, Wing::Forehand),
        (Hand::Left, -0.8, Wing::Backhand),
    ] {
        let drill = Drill { hand, x, ..DRILL };
        assert_eq!(drill.play(&tuning).unwrap().wing, wing);
        let towards_body =
            |late| Drill { late, ..drill }.mean(&tuning, |_, landing| landing.x * x.signum());
        assert!(towards_body(-0.11) > 0.7 && towards_body(0.11) < -0.7);
    }
}

#[test]
fn a_tap_is_a_soft_valid_shot_and_holding_builds_pace_and_costs_stamina() {
    let tuning = Tuning::shipped().unwrap();
    let tap = Drill { hold: 0.0, ..DRILL };
    assert!(
        tap.mean(&tuning, |_, landing| f32::from(u8::from(
            (-11.9..-1.0).contains(&landing.z)
        ))) > 0.9
    );
    let pace = |drill: Drill| drill.mean(&tuning, |hit, _| hit.launch.velocity.length());
    assert!(pace(DRILL) > pace(tap) + 6.0);
    assert!(DRILL.play(&tuning).unwrap().stamina < tap.play(&tuning).unwrap().stamina - 0.03);
}

#[test]
fn the_button_chooses_the_stroke_and_the_stick_aims_it() {
    let tuning = Tuning::shipped().unwrap();
    let hit = |button, hold, aim| {
        Drill {
            button,
            hold,
            aim,
            ..DRILL
        }
        .play(&tuning)
        .unwrap()
    };
    assert_eq!(
        Button::ALL.map(|button| hit(button, 0.8, Vec2::ZERO).stroke),
        [Stroke::Drive, Stroke::Flat, Stroke::Slice, Stroke::Lob]
    );
    assert!(
        hit(Button::Topspin, 0.8, Vec2::ZERO).launch.topspin() > 150.0
            && hit(Button::Slice, 0.8, Vec2::ZERO).launch.topspin() < -100.0
    );
    assert_eq!(
        [0.0, 0.8].map(|hold| hit(Button::Slice, hold, Vec2::Y).stroke),
        [Stroke::Drop, Stroke::Slice]
    );
    let landing =
        |aim: Vec2, axis: usize| Drill { aim, ..DRILL }.mean(&tuning, |_, landing| landing[axis]);
    assert!(
        landing(Vec2::X, 0) > 2.5
            && landing(Vec2::NEG_X, 0) < -2.5
            && landing(Vec2::NEG_Y, 2) < landing(Vec2::Y, 2) - 2.0
    );
}

#[test]
fn a_toss_left_alone_is_caught_and_a_press_just_too_soon_is_kept() {
    let tuning = Tuning::shipped().unwrap();
    let mut game = Match::new(
        Setup::new(vec![Seat::person("Test"); 2], "set", "hard", 1, &tuning).unwrap(),
        &tuning,
    )
    .unwrap();
    let held = Intent {
        hold: Some(Button::Flat),
        ..Intent::default()
    };
    let events: Vec<_> = (0..300).flat_map(|_| game.step(&[held], &tuning)).collect();
    assert_eq!(
        (events, game.phase()),
        (
            vec![Event::Toss { player: 0 }, Event::TossCaught { player: 0 }],
            Phase::WaitingToServe
        )
    );

    // A tap during the swing before starts a second swing only if it came late enough.
    let swings_after_tap = |too_soon: f32| {
        let mut game = game.clone();
        game.feed(
            Ball {
                position: Vec3::new(0.0, 1.0, 5.0),
                velocity: Vec3::new(0.0, 14.0, -4.0),
                spin: Vec3::ZERO,
            },
            0,
            &tuning,
        );
        let flat = &tuning.strokes.flat;
        let tap = 3
            + ((flat.forward + flat.follow * tuning.strokes.ready.recover - too_soon) / TICK)
                as usize;
        let phases: Vec<_> = (0..200)
            .map(|tick| {
                (
                    game.step(
                        &[if tick == 2 || tick == tap {
                            held
                        } else {
                            Intent::default()
                        }],
                        &tuning,
                    ),
                    game.players()[0].swing.phase,
                )
                    .1
            })
            .collect();
        phases
            .windows(2)
            .filter(|pair| pair[0] != SwingPhase::Forward && pair[1] == SwingPhase::Forward)
            .count()
    };
    assert_eq!([0.18, 0.23].map(swings_after_tap), [2, 1]);
}

#[test]
fn the_window_that_the_cue_shows_is_the_one_that_is_judged() {
    let tuning = Tuning::shipped().unwrap();
    for timing in [Timing::Relaxed, Timing::Pro] {
        for button in Button::ALL {
            let (drill, mut shown) = (
                Drill {
                    timing,
                    button,
                    ..DRILL
                },
                0.0,
            );
            let on_time = drill.watch(&tuning, |game| {
                if game.players()[0].swing.phase == SwingPhase::Back {
                    shown = game.perfect_within(0, button, &tuning);
                }
            });
            assert!(on_time.is_ok());
            for (share, perfect) in [(0.9, true), (1.15, false)] {
                let verdict = Drill {
                    late: share * shown,
                    ..drill
                }
                .verdict(&tuning);
                assert_eq!(
                    verdict == Verdict::Perfect,
                    perfect,
                    "{timing:?} {button:?}"
                );
            }
        }
    }
}
