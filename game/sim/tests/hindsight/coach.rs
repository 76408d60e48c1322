use std::collections::BTreeSet;
use std::sync::OnceLock;

use sweetspot_sim::review::{Fate, Ratio, Remark, Statistics, Topic, landings, remarks};
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Button, Event, Hit, Match, Phase, PointRecord, Seat, Setup, Verdict};

use crate::pupil::{Pupil, unassisted};
use crate::{cpu_match, shipped};

fn coached(mut pupil: Pupil, seed: u64) -> Vec<Remark> {
    let tuning = shipped();
    let seats = vec![unassisted(), Seat::cpu("normal", "baseliner")];
    let mut game = Match::new(
        Setup::new(seats, "short", "hard", seed, &tuning).unwrap(),
        &tuning,
    )
    .unwrap();
    while game.phase() != Phase::MatchOver && game.seconds() < 240.0 {
        let intent = pupil.intent(&game, &tuning);
        game.step(&[intent], &tuning);
    }
    let said = remarks(game.history(), 0, &tuning);
    println!("{said:?}");
    said
}

fn mentions(said: &[Remark], topics: &[Topic]) -> bool {
    said.iter().any(|remark| topics.contains(&remark.topic))
}

#[test]
fn a_player_who_is_always_70_ms_late_is_told_so_first() {
    for seed in 1..=4 {
        let said = coached(Pupil::new(0.07, 0.8), seed);
        assert_eq!(said.len(), 3);
        assert_eq!(said[0].seen, "You swing about 70 ms late.");
        assert!(!mentions(&said, &[Topic::Crowding, Topic::Early]));
    }
}

#[test]
fn a_player_who_crowds_the_ball_is_told_that_instead() {
    for seed in 1..=4 {
        let said = coached(Pupil::new(0.0, 0.32), seed);
        assert_eq!(said[0].topic, Topic::Crowding);
        assert!(!mentions(
            &said,
            &[Topic::Late, Topic::Early, Topic::Stretching]
        ));
    }
}

#[test]
fn other_habits_are_told_apart_and_a_sound_player_is_accused_of_none() {
    assert_eq!(coached(Pupil::new(-0.06, 0.8), 1)[0].topic, Topic::Early);
    assert_eq!(
        coached(Pupil::new(0.0, 1.35), 1)[0].topic,
        Topic::Stretching
    );
    // A full swing at every ball would be overhitting.
    let mut sound = Pupil::sound();
    sound.wind_up = 0.45;
    let said = coached(sound, 1);
    assert!(!mentions(
        &said,
        &[
            Topic::Overhitting,
            Topic::Late,
            Topic::Early,
            Topic::Crowding,
            Topic::UnevenTiming
        ]
    ));
    assert!(mentions(&said, &[Topic::Praise]));
}

/// All that the coach says after a few matches in which `change` has been made to each of the pupil's
/// hits. One match may lack a kind of error.
fn advice_with(change: impl Fn(&mut Hit)) -> Vec<Remark> {
    static MATCHES: OnceLock<[Vec<PointRecord>; 4]> = OnceLock::new();
    let mut tuning = shipped();
    // Every symptom counts, and outweighs any cause.
    let coach = &mut tuning.practice.coach;
    (coach.costly, coach.symptom_weight, coach.habit) = (0.01, 5.0, 1.0);
    let play = |seed| {
        let mut game = Match::new(cpu_match("easy", 2, "set", seed, &tuning), &tuning).unwrap();
        while game.phase() != Phase::MatchOver {
            game.step(&[], &tuning);
        }
        game.history().to_vec()
    };
    let coached = |mut history: Vec<PointRecord>| {
        let hits = history.iter_mut().flat_map(|point| &mut point.hits);
        hits.filter(|hit| hit.player == 0).for_each(&change);
        remarks(&history, 0, &tuning)
    };
    let matches = MATCHES.get_or_init(|| [5, 6, 7, 8].map(play));
    matches.iter().cloned().flat_map(coached).collect()
}

#[test]
fn the_coach_never_prescribes_what_the_player_already_did() {
    type Habit = fn(&mut Hit);
    // Each cure by its words, with a way to have followed it and a way not to.
    let cures: [(&[&str], Habit, Habit); 3] = [
        (
            &["Topspin clears", "Use Topspin"],
            |hit| hit.button = Button::Topspin,
            |hit| hit.button = Button::Flat,
        ),
        (
            &["stick level"],
            |hit| hit.target.z = 9.0_f32.copysign(hit.target.z),
            |hit| hit.target.z = 10.3_f32.copysign(hit.target.z),
        ),
        (
            &["inside the lines"],
            |hit| hit.target.x = 0.0,
            |hit| hit.target.x = 3.3,
        ),
    ];
    for (words, followed, ignored) in cures {
        let is_given = |habit| {
            let said = advice_with(habit);
            said.iter()
                .any(|remark| words.iter().any(|part| remark.advice.contains(part)))
        };
        assert!(is_given(ignored) && !is_given(followed), "{words:?}");
    }

    let blameless = advice_with(|hit| {
        (hit.button, hit.verdict, hit.power) = (Button::Topspin, Verdict::Perfect, 0.2);
        hit.target.x = 0.0;
    });
    assert!(
        !mentions(&blameless, &[Topic::Long, Topic::Wide]),
        "{blameless:?}"
    );
}

#[test]
fn no_advice_is_given_twice() {
    let mut tapper = Pupil::sound();
    tapper.wind_up = 0.1;
    let tapped = coached(tapper, 1);
    let mistimed = advice_with(|hit| {
        (hit.button, hit.verdict, hit.power) = (Button::Topspin, Verdict::Late, 0.2);
        hit.target.x = 0.0;
    });
    for said in mistimed.chunks(3).chain([&tapped[..]]) {
        let advice = BTreeSet::from_iter(said.iter().map(|remark| remark.advice));
        assert_eq!(advice.len(), 3, "{said:?}");
    }
}

#[test]
fn with_nothing_to_go_on_the_coach_has_only_tips() {
    let said = remarks(&[], 0, &shipped());
    assert_eq!(
        said.iter().map(|remark| remark.topic).collect::<Vec<_>>(),
        [Topic::Tip; 3]
    );
    assert!(
        said.iter().all(|remark| !remark.seen.contains('0')),
        "{said:?}"
    );
}

#[test]
fn statistics_agree_with_a_count_of_the_umpires_calls() {
    let tuning = shipped();
    let mut game = Match::new(cpu_match("normal", 2, "set", 5, &tuning), &tuning).unwrap();
    let (mut calls, mut breaks, mut missed_landings) = (Vec::new(), [Ratio::default(); 2], 0);
    while game.phase() != Phase::MatchOver {
        let before = game.score().clone();
        let receivers = 1 - before.server();
        for event in game.step(&[], &tuning) {
            match event {
                Event::Call(ruling) => calls.push((ruling.call, before.server(), ruling.winner)),
                Event::Bounce {
                    margin: Some(margin),
                    ..
                } => missed_landings += usize::from(margin < 0.0),
                Event::Point { winner, .. } => {
                    let [own, other] = [receivers, 1 - receivers].map(|team| before.points()[team]);
                    if own >= 3 && own > other && !before.in_tiebreak() {
                        breaks[receivers].of += 1;
                        breaks[receivers].count += u32::from(winner == receivers);
                    }
                }
                _ => {}
            }
        }
    }
    let statistics = Statistics::of(&game);
    for (team, own) in statistics.teams.iter().enumerate() {
        let count = |counts: &dyn Fn(Call, usize, Option<usize>) -> bool| {
            calls
                .iter()
                .filter(|call| counts(call.0, call.1, call.2))
                .count() as u32
        };
        let served = |kind| count(&|call, server, _| call == kind && server == team);
        assert_eq!(own.points_won, count(&|_, _, winner| winner == Some(team)));
        assert_eq!(
            (own.aces, own.double_faults),
            (served(Call::Ace), served(Call::DoubleFault))
        );
        assert_eq!(
            own.first_serves_in.of - own.first_serves_in.count,
            served(Call::Fault)
        );
        assert_eq!(own.second_serve_points_won.of, served(Call::Fault));
        assert_eq!(own.break_points_won, breaks[team]);
        let errors = count(&|call, _, winner| {
            matches!(call, Call::Out | Call::Net) && winner == Some(1 - team)
        });
        assert!(errors > 0 && own.errors >= errors);
    }
    assert!(breaks[0].of + breaks[1].of > 0);
    let landed = landings(game.history());
    assert_eq!(
        landed
            .iter()
            .filter(|landed| landed.fate == Fate::Missed)
            .count(),
        missed_landings
    );
    assert!(
        landed
            .iter()
            .all(|landed| landed.fate == Fate::Missed || landed.place.y > 0.0)
    );
}
