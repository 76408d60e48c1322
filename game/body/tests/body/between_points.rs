//! What athletes do while no ball is in play.

use crate::common::{body, furthest_apart, moves, posed, tuning};
use glam::{Vec3, vec3};
use sweetspot_body::{Act, Animator, Cue, Reaction, Stroll, Weight};
use sweetspot_sim::score::team_of;
use sweetspot_sim::{Backhand, Hand, Match, Phase, Seat, Setup, TICK};

const TICKS_IN_A_FRAME: usize = 4;
const FRAME: f32 = TICKS_IN_A_FRAME as f32 * TICK;

/// Plays so many points, and shows `see` each frame with its cues by seat.
fn watch(seats: usize, points: usize, mut see: impl FnMut(&Match, &[Cue])) {
    let cpus = vec![Seat::cpu("normal", "allcourt"); seats];
    let setup = Setup::new(cpus, "best3", "clay", 3, tuning()).unwrap();
    let mut game = Match::new(setup, tuning()).unwrap();
    let mut strolls = vec![Stroll::default(); seats];
    while game.history().len() <= points {
        (0..TICKS_IN_A_FRAME).for_each(|_| drop(game.step(&[], tuning())));
        let cue = |(seat, stroll): (usize, &mut Stroll)| stroll.cue(&game, seat, 0.0, tuning());
        let cues = Vec::from_iter(strolls.iter_mut().enumerate().filter_map(cue));
        see(&game, &cues);
    }
}

fn still(act: Act) -> Cue {
    Cue::new(Vec3::ZERO, Vec3::ZERO, Vec3::Z, act)
}

fn hold(animator: &mut Animator, cue: Cue, seconds: f32) {
    (0..(seconds / FRAME) as u32).for_each(|_| animator.update(&cue, FRAME));
}

#[test]
fn players_walk_back_while_the_match_has_them_stand_and_are_in_place_for_the_toss() {
    for seats in [2, 4] {
        let (mut before, mut furthest) = (Vec::new(), 0.0f32);
        watch(seats, 60, |game, cues| {
            for (seat, (cue, player)) in cues.iter().zip(game.players()).enumerate() {
                let (at, aside) = (game.seconds(), cue.position.distance(player.position));
                furthest = furthest.max(aside);
                let allowed = match game.phase() {
                    Phase::Rally => 0.0,
                    Phase::WaitingToServe | Phase::Toss => 0.2,
                    _ => f32::MAX,
                };
                assert!(aside <= allowed, "{aside} m at {at}");
                let step = (before.get(seat)).map_or(0.0, |last| cue.position.distance(*last));
                let is_smooth = step < 7.0 * FRAME || game.phase().is_live();
                assert!(is_smooth, "seat {seat} jumps {step} m at {at}");
            }
            before = cues.iter().map(|cue| cue.position).collect();
        });
        assert!(furthest > 1.0, "{furthest}");
    }
}

#[test]
fn partners_touch_hands_after_most_points_and_keep_out_of_each_other() {
    const POINTS: usize = 60;
    let mut touches = std::collections::HashSet::new();
    watch(4, POINTS, |game, cues| {
        for (team, [one, other]) in [[cues[0], cues[2]], [cues[1], cues[3]]].iter().enumerate() {
            let apart = one.position.distance(other.position);
            let is_clear = apart > 0.55 || game.phase().is_live();
            assert!(is_clear, "{apart} m at {}", game.seconds());
            if matches!(one.act, Act::TouchHands { .. }) && one.act == other.act && apart < 1.0 {
                touches.insert((game.history().len(), team));
            }
        }
    });
    assert!(touches.len() > POINTS, "{} of both sides'", touches.len());
}

#[test]
fn nobody_is_frozen_for_a_second() {
    const SECOND: usize = (1.0 / FRAME) as usize;
    let assert_moves = |hands: &[[Vec3; 2]], what: &str| {
        for (frame, second) in hands.windows(SECOND).enumerate() {
            let moved = second.iter().map(|now| furthest_apart(now, &second[0]));
            let moved = moved.fold(0.0, f32::max);
            assert!(moved > 0.015, "{what}: {moved} m from frame {frame}");
        }
    };
    let follow = |animator: &mut Animator, cue: &Cue| {
        animator.update(cue, FRAME);
        [animator.racket().0, animator.free_hand()]
    };
    let fresh = Animator::new(&body("birch"), moves(None), Hand::Right);
    let mut seats = vec![(fresh.clone(), Vec::new()); 4];
    watch(4, 4, |_, cues| {
        for ((animator, hands), cue) in seats.iter_mut().zip(cues) {
            hands.push(follow(animator, cue));
        }
    });
    (seats.iter()).for_each(|(_, hands)| assert_moves(hands, "in a match"));
    for act in [
        Act::Rest,
        Act::AwaitServe,
        Act::Receive,
        Act::React(Reaction::Victory),
        Act::React(Reaction::Defeat),
        Act::Wave,
        Act::Sit,
        Act::LiftTrophy,
        Act::Applaud,
    ] {
        let mut animator = fresh.clone();
        let hands = Vec::from_iter((0..20 * SECOND).map(|_| follow(&mut animator, &still(act))));
        assert_moves(&hands, &format!("{act:?}"));
    }
}

#[test]
fn a_break_weighs_most_and_the_winner_of_a_point_is_glad() {
    let (mut breaks, mut ordinary) = (0, 0);
    watch(2, 60, |game, cues| {
        let (Some(point), Act::React(reaction)) = (game.history().last(), cues[0].act) else {
            return;
        };
        assert_eq!(reaction == Reaction::FistPump, point.winner == 0);
        assert!(cues[point.winner].mood > 0.0 && cues[1 - point.winner].mood < 0.0);
        if game.score().points() == [0, 0] && team_of(point.server) != point.winner {
            assert_eq!(cues[0].weight, Weight::Big);
            breaks += 1;
        }
        ordinary += u32::from(cues[0].weight == Weight::Ordinary);
    });
    assert!(breaks > 0 && ordinary > breaks, "{breaks} {ordinary}");
}

#[test]
fn a_reaction_goes_by_the_stake_and_the_character() {
    let figure = body("ash");
    let reacting = |ritual, weight| {
        let animator = Animator::new(&figure, moves(None), Hand::Right);
        let mut animator = animator.with_habits(Backhand::default(), ritual);
        let mut cue = still(Act::React(Reaction::FistPump));
        cue.weight = weight;
        hold(&mut animator, cue, 0.6);
        posed(&figure, animator.pose())
    };
    let differ = |one: Vec<Vec3>, other: Vec<Vec3>| furthest_apart(&one, &other) > 0.15;
    let (big, small) = (Weight::Big, Weight::Ordinary);
    assert!(differ(reacting("bounce", big), reacting("bounce", small)));
    assert!(differ(reacting("bounce", big), reacting("twirl", big)));
    assert!(!differ(reacting("bounce", big), reacting("unknown", big)));
}

#[test]
fn a_hard_stop_leaves_a_furrow_on_clay_and_none_on_a_hard_court() {
    let furrow = |surface, hand| {
        let mut animator = Animator::new(&body("ash"), moves(None), hand);
        animator.stand_on(surface);
        let (mut place, mut speed, mut marks) = (Vec3::ZERO, 5.5f32, Vec::new());
        for tick in 0..240 {
            speed = (speed - 9.0 * TICK * f32::from(tick > 120)).max(0.0);
            place.x += speed * TICK;
            animator.update(&Cue::new(place, Vec3::X * speed, Vec3::Z, Act::Ready), TICK);
            marks.extend(animator.take_marks().iter().map(|mark| mark.centre - place));
        }
        marks
    };
    for hand in [Hand::Right, Hand::Left] {
        let marks = furrow("green clay", hand);
        let are_underfoot = marks.iter().all(|mark| mark.length() < 1.0);
        assert!(marks.len() >= 3 && are_underfoot, "{marks:?}");
        assert_eq!(furrow("hard", hand), []);
    }
}

#[test]
fn the_tallest_and_the_shortest_get_their_hands_to_one_place() {
    let (low, high) = (vec3(0.0, 1.13, 0.5), vec3(0.0, 1.55, 0.42));
    for (at, act) in [
        (low, Act::Handshake { at: low }),
        (high, Act::TouchHands { at: high }),
    ] {
        for (name, hand) in [("kapok", Hand::Right), ("laurel", Hand::Left)] {
            let mut animator = Animator::new(&body(name), moves(None), Hand::Right);
            animator.hold_racket_in(hand);
            hold(&mut animator, still(act), 0.6);
            let gap = animator.free_hand().distance(at);
            assert!(gap < 0.08, "{name} is {gap} m short in {act:?}");
            assert!(animator.racket().0.x * hand.sign() < -0.1, "{name}");
        }
    }
}

#[test]
fn they_sit_on_a_bench_and_not_in_it() {
    for name in ["kapok", "hazel", "ironwood", "birch", "dahlia", "laurel"] {
        let figure = body(name);
        let mut animator = Animator::new(&figure, moves(None), Hand::Right);
        hold(&mut animator, still(Act::Sit), 1.0);
        let over_bench = posed(&figure, animator.pose()).into_iter();
        let heights = over_bench.filter(|at| at.z < -0.3).map(|at| at.y);
        let lowest = heights.fold(f32::MAX, f32::min);
        assert!((lowest - 0.47).abs() < 0.04, "{name}: {lowest}");
    }
}

#[test]
fn only_the_next_server_reaches_into_their_pocket() {
    let (figure, mut reached) = (body("ash"), [0, 0]);
    let mut animators = vec![Animator::new(&figure, moves(None), Hand::Right); 2];
    let mut plain = animators.clone();
    watch(2, 6, |game, cues| {
        for (seat, cue) in cues.iter().enumerate() {
            animators[seat].update(cue, FRAME);
            plain[seat].update(&cue.due_in(f32::MAX, game, seat), FRAME);
            let [hand, usual] = [&animators, &plain].map(|it| it[seat].free_hand());
            if game.phase() == Phase::PointOver && hand.distance(usual) > 0.1 {
                reached[usize::from(game.score().server() == seat)] += 1;
            }
        }
    });
    assert!(reached[0] == 0 && reached[1] > 30, "{reached:?}");
}
