use glam::Vec2;
use sweetspot_sim::practice::{Lesson, Machine, Tally};
use sweetspot_sim::tuning::Task;
use sweetspot_sim::{Button, Event, Files, Hand, Intent, Match, Seat, Setup, Stroke, Tuning, Wing};

use crate::pupil::{FULL_SWING, Pupil, unassisted};
use crate::shipped;

fn court(pupil: Seat, surface: &str, tuning: &Tuning) -> Match {
    Match::new(
        Setup::new(vec![pupil, unassisted()], "quick", surface, 1, tuning).unwrap(),
        tuning,
    )
    .unwrap()
}

fn session(drill: &str, seat: Seat, mut pupil: Pupil, balls: usize) -> Machine {
    let tuning = shipped();
    let (mut game, mut machine) = (court(seat, "hard", &tuning), Machine::new(drill, 1));
    while machine.attempts().len() < balls {
        assert!(game.seconds() < 8.0 * balls as f64, "{drill} has stalled");
        let intent = pupil.intent(&game, &tuning);
        machine.step(&mut game, intent, &tuning);
    }
    machine
}

#[test]
fn every_drill_feeds_into_the_court_on_every_surface_and_scores_nothing() {
    let tuning = shipped();
    for (name, _) in tuning
        .practice
        .drills
        .iter()
        .filter(|(_, drill)| !drill.serve)
    {
        for surface in tuning.surfaces.names() {
            let (mut game, mut machine) =
                (court(unassisted(), surface, &tuning), Machine::new(name, 3));
            while machine.attempts().len() < 12 {
                assert!(game.seconds() < 100.0, "{name} has stalled");
                for event in machine.step(&mut game, Intent::default(), &tuning) {
                    match event {
                        Event::Bounce {
                            margin: Some(margin),
                            ..
                        } => assert!(margin > 0.0, "{name}"),
                        Event::Net(_) | Event::Point { .. } => panic!("{name}: {event:?}"),
                        _ => {}
                    }
                }
            }
            assert_eq!(game.score().full_summary(0), "0-0");
            assert_eq!(Tally::of(machine.attempts(), &tuning).usual_timing_ms, None);
        }
    }
}

#[test]
fn the_histogram_shows_a_late_player_as_late() {
    let machine = session("side_to_side", unassisted(), Pupil::new(0.06, 0.8), 20);
    let tally = Tally::of(machine.attempts(), &shipped());
    assert!(
        (tally.usual_timing_ms.unwrap() - 60.0).abs() < 10.0,
        "{tally:?}"
    );
    let middle = tally.histogram.len() / 2;
    assert!(tally.histogram[middle + 3] >= 15, "{tally:?}");
    assert_eq!(tally.histogram.iter().sum::<u32>(), 20);
}

#[test]
fn forehands_go_to_the_racket_hand_and_only_an_aimed_ball_is_on_target() {
    for hand in [Hand::Right, Hand::Left] {
        let mut seat = unassisted();
        seat.hand = hand;
        let machine = session("big_targets", seat, Pupil::sound(), 1);
        assert_eq!(
            machine.attempts()[0].hit.as_ref().unwrap().wing,
            Wing::Forehand
        );
    }
    let on_target = |across: f32| {
        let mut pupil = Pupil::sound();
        pupil.aim = Vec2::X * across;
        Tally::of(
            session("big_targets", unassisted(), pupil, 8).attempts(),
            &shipped(),
        )
        .on_target
    };
    // The first target is on the left, and once it is hit the next is on the right.
    assert_eq!((on_target(-0.8), on_target(0.8)), (1, 0));
}

#[test]
fn serves_come_from_each_half_in_turn() {
    let machine = session("serves", unassisted(), Pupil::sound(), 6);
    for (index, attempt) in machine.attempts().iter().enumerate() {
        let serve = attempt.hit.as_ref().unwrap();
        assert!(serve.stroke.is_serve());
        assert_eq!(serve.feet.x > 0.0, index % 2 == 0);
    }
    assert!(machine.attempts().iter().any(|attempt| attempt.is_in));
}

#[test]
fn a_sequence_goes_on_while_the_balls_go_in_and_then_starts_from_its_place() {
    let tuning = shipped();
    let mut game = court(Seat::person("Helped"), "hard", &tuning);
    let (mut machine, mut pupil) = (Machine::new("approach_and_volley", 1), Pupil::sound());
    let (mut legs, mut was_fed) = (Vec::new(), false);
    while machine.attempts().len() < 12 {
        assert!(game.seconds() < 100.0, "it has stalled");
        let me = &game.players()[0];
        let has_approached = machine.leg() == 1 || !game.hits().is_empty();
        let intent = match has_approached && me.position.z > 4.5 {
            true => Intent {
                stick: Vec2::NEG_Y,
                ..Intent::default()
            },
            false => pupil.intent(&game, &tuning),
        };
        machine.step(&mut game, intent, &tuning);
        let is_fed = game.umpire().shot().is_some();
        if is_fed && !was_fed {
            legs.push(machine.leg());
            let depth = game.players()[0].position.z;
            assert!(machine.leg() == 1 || depth > 11.5, "fed at {depth} m");
        }
        was_fed = is_fed;
    }
    let attempts = machine.attempts();
    for (pair, attempt) in legs.windows(2).zip(attempts) {
        assert_eq!(pair[1], usize::from(pair[0] == 0 && attempt.is_in));
    }
    let hits = attempts.iter().filter_map(|attempt| attempt.hit.as_ref());
    let volleys = hits.filter(|hit| hit.stroke == Stroke::Volley).count();
    assert!(volleys >= 3, "{volleys} volleys in {legs:?}");
}

#[test]
fn a_sequence_of_unknown_drills_or_with_a_late_serve_is_refused() {
    for (then, cause) in [("nothing", "not among them"), ("serves", "only come first")] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("tuning")).unwrap();
        let table = format!(r#"(drills: {{"mine": (then: ["{then}"])}})"#);
        std::fs::write(folder.path().join("tuning/practice.ron"), table).unwrap();
        let files = Files::checkout().with_mod(folder.path()).unwrap();
        let refusal = Tuning::load(&files).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_pupil_who_does_as_told_passes_every_step() {
    let tuning = shipped();
    for seat in [unassisted(), Seat::person("Helped")] {
        let (mut game, mut lesson, mut pupil) =
            (court(seat, "hard", &tuning), Lesson::new(1), Pupil::sound());
        while let Some((_, step)) = lesson.current(&tuning) {
            let target = lesson.target(&tuning);
            pupil.aim = Vec2::X * target.map_or(0.0, |target| 0.8_f32.copysign(target.centre.x));
            pupil.wind_up = if step.task == Task::Target {
                0.45
            } else {
                FULL_SWING
            };
            pupil.button = match step.task {
                Task::Flat => Button::Flat,
                Task::Slice => Button::Slice,
                Task::Lob => Button::Lob,
                _ => Button::Topspin,
            };
            let mut intent = pupil.intent(&game, &tuning);
            if let (Task::Run, Some(ring)) = (step.task, target) {
                intent.stick =
                    game.players()[0].stick_towards(ring.centre, 5.0, &tuning.players.run);
            }
            lesson.step(&mut game, intent, &tuning);
        }
        println!("passed {:?} in {:.0} s", lesson.passed(), game.seconds());
        assert!(lesson.passed().iter().all(|passed| *passed));
    }
}

#[test]
fn a_pupil_who_does_nothing_passes_nothing_and_is_done_in_about_five_minutes() {
    let tuning = shipped();
    let (mut game, mut lesson) = (court(Seat::person("Idle"), "hard", &tuning), Lesson::new(1));
    while lesson.current(&tuning).is_some() {
        assert!(game.seconds() < 315.0);
        lesson.step(&mut game, Intent::default(), &tuning);
    }
    println!("over in {:.0} s", game.seconds());
    assert!(game.seconds() > 270.0 && !lesson.passed().contains(&true));
}
