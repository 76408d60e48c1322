//! What a person gets back for a swing: a tap is safe, a full swing is worth it, and a bad shot has
//! a cause.

#![allow(clippy::print_stdout, reason = "tests print what they measure")]

mod decisions;

use glam::{Vec2, Vec3};
use sweetspot_sim::court::{Area, HALF_LENGTH};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::flight::Air;
use sweetspot_sim::planner::{Request, plan};
use sweetspot_sim::{
    Ball, Button, Control, Event, Hit, Intent, Match, Phase, Seat, Setup, SwingPhase, TICK, Timing,
    Tuning, Verdict,
};

const TAP: f32 = 0.06;
const FULL: f32 = 0.65;

#[derive(Clone, Copy)]
struct Swing {
    button: Button,
    aim: Vec2,
    /// Seconds that the button is down.
    hold: f32,
    /// Seconds by which the release is late.
    error: f32,
    timing: Timing,
}

const DRIVE: Swing = Swing {
    button: Button::Topspin,
    aim: Vec2::ZERO,
    hold: FULL,
    error: 0.0,
    timing: Timing::Normal,
};

/// A ball to the person's end, which is +1.
fn feed(target: Vec3, pace: f32, clearance: f32, tuning: &Tuning) -> Ball {
    let request = Request {
        from: Vec3::new(0.0, 1.0, -HALF_LENGTH),
        target,
        pace,
        topspin: 100.0,
        sidespin: 0.0,
        clearance,
        doubles: false,
    };
    plan(&request, &Air::new(&tuning.ball, Vec3::ZERO)).launch
}

fn rally_ball(dice: &mut Dice, tuning: &Tuning) -> Ball {
    let target = Vec3::new(dice.between(-1.5, 1.5), 0.0, dice.between(6.5, 9.5));
    feed(target, dice.between(22.0, 28.0), 0.4, tuning)
}

/// A person with the helping hand, waiting at `depth`, answers `ball`. Gives the hit, if there was
/// one, and whether it landed in.
fn answer(ball: Ball, depth: f32, swing: Swing, seed: u64, tuning: &Tuning) -> (Option<Hit>, bool) {
    answer_as(
        Seat::person("A"),
        ball,
        Vec3::Z * depth,
        swing,
        seed,
        tuning,
    )
}

/// The hit has its landing.
fn answer_as(
    seat: Seat,
    ball: Ball,
    place: Vec3,
    swing: Swing,
    seed: u64,
    tuning: &Tuning,
) -> (Option<Hit>, bool) {
    let mut seats = vec![seat, Seat::person("B")];
    seats[0].control = Control::Person {
        timing: swing.timing,
        helping_hand: true,
    };
    let mut game = Match::new(
        Setup::new(seats, "set", "hard", seed, tuning).unwrap(),
        tuning,
    )
    .unwrap();
    game.place(0, place);
    game.place(1, Vec3::new(8.0, 0.0, -17.0));
    game.feed(ball, 1, tuning);
    // The game's own timing shows when this ball is best hit, and so when to press.
    let best = perfect_tick(&game, tuning).unwrap_or(game.tick());
    let (mut hit, mut released) = (None, false);
    while game.phase() == Phase::Rally {
        let to_contact = (best as f32 - game.tick() as f32) * TICK;
        let due = game
            .release_in(0, swing.button, tuning)
            .filter(|_| to_contact < 0.5)
            .map_or(to_contact - 0.2, |seconds| seconds)
            + swing.error;
        let back = game.players()[0].swing.phase == SwingPhase::Back;
        released |= back && due <= TICK;
        let intent = Intent {
            stick: if back || released {
                swing.aim
            } else {
                Vec2::ZERO
            },
            hold: (!released && (back || due <= swing.hold)).then_some(swing.button),
            release_age: (TICK - due).clamp(0.0, TICK),
        };
        for event in game.step(&[intent], tuning) {
            match event {
                Event::Hit(made) => hit = Some(made),
                Event::Bounce { mark, .. } if hit.is_some() => {
                    hit.iter_mut()
                        .for_each(|hit| hit.landing = Some(mark.centre));
                    return (hit, Area::rally(-1.0, false).margin_of(&mark) >= 0.0);
                }
                _ => {}
            }
        }
    }
    (hit, false)
}

/// The tick at which a person who does not swing has the ball best placed.
fn perfect_tick(game: &Match, tuning: &Tuning) -> Option<u64> {
    let mut game = game.clone();
    while game.phase() == Phase::Rally {
        let meeting = game.meeting(0, tuning);
        if let Some(meeting) = meeting.filter(|meeting| {
            meeting.seconds < 0.2 && meeting.gap < 1.2 && meeting.ball.position.y < 2.9
        }) {
            return Some(game.tick() + (meeting.seconds.max(0.0) / TICK) as u64);
        }
        game.step(&[], tuning);
    }
    None
}

struct Outcome {
    percent_in: f32,
    speed: f32,
}

fn rally(swing: Swing, tuning: &Tuning) -> Outcome {
    const BALLS: u64 = 300;
    let mut dice = Dice::new(1, 0);
    let (mut good, mut speeds) = (0, Vec::new());
    for seed in 0..BALLS {
        let (hit, landed) = answer(rally_ball(&mut dice, tuning), 12.4, swing, seed, tuning);
        good += u32::from(landed);
        speeds.extend(hit.map(|hit| hit.launch.velocity.length()));
    }
    let outcome = Outcome {
        percent_in: 100.0 * good as f32 / BALLS as f32,
        speed: speeds.iter().sum::<f32>() / speeds.len() as f32,
    };
    println!(
        "{:?} held {} s, {} s late, aimed {}: {:.0}% in at {:.1} m/s",
        swing.button, swing.hold, swing.error, swing.aim, outcome.percent_in, outcome.speed
    );
    outcome
}

#[test]
fn a_well_timed_tap_lands_in_from_anywhere_with_any_button() {
    let (tuning, mut dice) = (Tuning::shipped().unwrap(), Dice::new(2, 0));
    for button in Button::ALL {
        for (depth, lands) in [
            (13.5, 10.5),
            (12.0, 8.0),
            (8.0, 4.5),
            (5.0, 2.5),
            (3.0, 9.0),
        ] {
            let swing = Swing {
                button,
                hold: TAP,
                ..DRIVE
            };
            let good = (0..60).filter(|seed| {
                let target = Vec3::new(dice.between(-1.0, 1.0), 0.0, lands);
                let ball = feed(target, dice.between(22.0, 26.0), 0.3, &tuning);
                answer(ball, depth, swing, *seed, &tuning).1
            });
            let good = good.count();
            println!("{button:?} from {depth} m: {good} of 60");
            assert!(good >= 51, "{button:?} from {depth} m: {good} of 60 in");
        }
    }
}

#[test]
fn a_tap_is_safe_a_full_swing_much_faster_and_a_flat_one_a_gamble() {
    let tuning = Tuning::shipped().unwrap();
    let tap = rally(Swing { hold: TAP, ..DRIVE }, &tuning);
    let full = rally(DRIVE, &tuning);
    let corner = rally(
        Swing {
            aim: Vec2::X,
            ..DRIVE
        },
        &tuning,
    );
    let flat = rally(
        Swing {
            button: Button::Flat,
            ..DRIVE
        },
        &tuning,
    );
    assert!(full.speed > 1.5 * tap.speed);
    assert!(flat.speed > 1.05 * full.speed);
    assert!(tap.percent_in >= 97.0 && full.percent_in >= 88.0 && corner.percent_in >= 75.0);
    assert!((55.0..full.percent_in - 10.0).contains(&flat.percent_in));
}

#[test]
fn mistiming_costs_pace_and_is_forgiven_only_down_the_middle() {
    let tuning = Tuning::shipped().unwrap();
    let perfect = rally(DRIVE, &tuning);
    for error in [-0.11, 0.11] {
        let [left, middle, right] = [-1.0, 0.0, 1.0].map(|across| {
            let aim = Vec2::X * across;
            rally(
                Swing {
                    aim,
                    error,
                    ..DRIVE
                },
                &tuning,
            )
        });
        assert!(middle.speed < 0.92 * perfect.speed);
        assert!(middle.percent_in >= 75.0);
        assert!((left.percent_in + right.percent_in) / 2.0 < middle.percent_in - 20.0);
    }
}

#[test]
fn a_ball_that_drops_straight_down_is_good_to_hit_for_longer() {
    let tuning = Tuning::shipped().unwrap();
    let sitter = Ball {
        position: Vec3::new(0.8, 0.5, 9.0),
        velocity: Vec3::new(0.0, 4.0, 0.3),
        spin: Vec3::ZERO,
    };
    for release in [12, 24, 36, 48, 60] {
        let seats = vec![Seat::person("A"), Seat::person("B")];
        let setup = Setup::new(seats, "set", "hard", 1, &tuning).unwrap();
        let mut game = Match::new(setup, &tuning).unwrap();
        game.place(0, Vec3::Z * 9.55);
        game.feed(sitter, 1, &tuning);
        for tick in 0..release + 40 {
            let intent = Intent {
                hold: (tick < release).then_some(Button::Topspin),
                ..Intent::default()
            };
            game.step(&[intent], &tuning);
        }
        let quality = game.hits().first().map(|hit| hit.quality);
        assert!(
            quality > Some(0.7),
            "released at tick {release}: {quality:?}"
        );
    }
}

#[test]
fn automatic_timing_waits_for_a_lob_that_passes_overhead() {
    let (tuning, mut dice) = (Tuning::shipped().unwrap(), Dice::new(3, 0));
    let swing = Swing {
        timing: Timing::Automatic,
        hold: 5.0,
        ..DRIVE
    };
    for seed in 0..60 {
        let target = Vec3::new(dice.between(-1.0, 1.0), 0.0, dice.between(7.0, 10.0));
        let ball = feed(target, 24.0, dice.between(4.0, 7.0), &tuning);
        let (hit, _) = answer(ball, dice.between(5.0, 9.0), swing, seed, &tuning);
        let verdict = hit.map(|hit| hit.verdict);
        assert!(
            verdict.is_some_and(|verdict| verdict != Verdict::VeryEarly),
            "lob {seed}: {verdict:?}"
        );
    }
}
