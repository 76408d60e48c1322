//! Single things that a CPU should do, and should not be able to.

use glam::Vec3;
use sweetspot_sim::court::{HALF_LENGTH, SERVICE_LINE};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::flight::Air;
use sweetspot_sim::planner::{Request, plan};
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Ball, Event, Hit, Match, Phase, Stroke, TICK, Tuning};

use crate::judge::{Figures, Run, Sample, at_least, at_most, short_and_long};
use crate::play::{Fixture, Points};
use crate::shipped;
use crate::statistics::{ON_HARD, SHORT_ON_HARD};
use crate::tricks::with_tricks;

/// A drive from (`x`, `z`) that lands on `target`.
fn drive([x, z]: [f32; 2], target: [f32; 2], pace: f32, tuning: &Tuning) -> Ball {
    let request = Request {
        from: Vec3::new(x, 1.0, z),
        target: Vec3::new(target[0], 0.0, target[1]),
        pace,
        topspin: 150.0,
        sidespin: 0.0,
        clearance: 0.2,
        doubles: false,
    };
    plan(&request, &Air::new(&tuning.ball, Vec3::ZERO)).launch
}

fn next_hit(game: &mut Match, tuning: &Tuning) -> Option<Hit> {
    while game.phase() == Phase::Rally {
        for event in game.step(&[], tuning) {
            if let Event::Hit(hit) = event {
                return Some(hit);
            }
        }
    }
    None
}

/// A person who stands still at `stands`, with a CPU at the other end.
fn against(level: &str, stands: Vec3, cpu: Vec3, seed: u64, tuning: &Tuning) -> Match {
    let fixture = Fixture {
        person: true,
        ..Fixture::new(tuning, level, level)
    };
    let mut game = fixture.start(seed);
    game.place(0, stands);
    game.place(1, cpu);
    game
}

const BASELINE: Vec3 = Vec3::new(0.0, 0.0, HALF_LENGTH + 0.5);

#[test]
fn it_cannot_tell_two_shots_apart_before_its_reaction_time() {
    let tuning = shipped();
    for (name, level) in tuning.cpu.levels.iter() {
        let mut games = [-3.0, 3.0].map(|x| {
            let mut game = against(name, BASELINE, -BASELINE, 1, &tuning);
            game.feed(
                drive([0.0, HALF_LENGTH], [x, -9.0], 25.0, &tuning),
                0,
                &tuning,
            );
            game
        });
        let mut seconds = 0.0;
        while games[0].players()[1] == games[1].players()[1] && seconds < 1.0 {
            games
                .iter_mut()
                .for_each(|game| drop(game.step(&[], &tuning)));
            seconds += TICK;
        }
        let late = seconds - level.reaction;
        assert!(
            (0.0..0.03).contains(&late),
            "{name} moved after {seconds} s"
        );
    }
}

#[test]
fn at_the_net_it_leaves_a_ball_that_is_going_out() {
    let tuning = shipped();
    let volleys = |length: f32| {
        let seeds = (0..40).filter(|seed| {
            let mut game = against("hard", BASELINE, Vec3::NEG_Z * 3.5, *seed, &tuning);
            game.feed(
                drive([0.0, HALF_LENGTH], [1.2, -length], 34.0, &tuning),
                0,
                &tuning,
            );
            next_hit(&mut game, &tuning).is_some()
        });
        seeds.count()
    };
    assert!(volleys(HALF_LENGTH - 1.0) >= 36);
    assert_eq!(volleys(HALF_LENGTH + 1.0), 0);
}

#[test]
fn it_passes_a_net_player_and_lobs_one_who_crowds_the_net() {
    let tuning = shipped();
    let answers = |stands: Vec3| -> Vec<Hit> {
        let hits = (0..300).filter_map(|seed| {
            let mut game = against("expert", stands, -BASELINE, seed, &tuning);
            game.feed(drive([0.0, 4.0], [0.8, -8.0], 20.0, &tuning), 0, &tuning);
            next_hit(&mut game, &tuning)
        });
        hits.collect()
    };
    let lobs = |hits: &[Hit]| hits.iter().filter(|hit| hit.stroke == Stroke::Lob).count();
    let (crowding, at_the_back) = (answers(Vec3::Z * 1.2), answers(BASELINE));
    println!("lobs: {} and {}", lobs(&crowding), lobs(&at_the_back));
    assert!(lobs(&crowding) > 4 * lobs(&at_the_back).max(3));
    for side in [-1.0, 1.0] {
        let hits = answers(Vec3::new(side * 1.5, 0.0, 3.5));
        let away = hits.iter().filter(|hit| hit.target.x * side < 0.0).count();
        assert!(
            away * 10 > hits.len() * 8,
            "{away} of {} went away",
            hits.len()
        );
    }
}

/// The second serve's speed and its share of faults, each as a part of the first's.
fn second_to_first(points: &Points) -> [f64; 2] {
    let [mut speed, mut count, mut faults] = [[0.0; 2]; 3];
    for point in &points.0 {
        let serves: Vec<_> = point
            .hits
            .iter()
            .filter(|hit| hit.stroke.is_serve())
            .collect();
        let second = serves.last().filter(|_| point.second_serve);
        for (which, hit) in [serves.first(), second].into_iter().enumerate() {
            speed[which] += hit.map_or(0.0, |hit| hit.launch.velocity.length());
            count[which] += f32::from(hit.is_some());
        }
        faults[0] += f32::from(point.second_serve);
        faults[1] += f32::from(point.call == Call::DoubleFault);
    }
    [speed, faults].map(|sum| f64::from((sum[1] / count[1]) / (sum[0] / count[0])))
}

short_and_long!(a_second_serve_is_slower_and_safer);
fn a_second_serve_is_slower_and_safer(run: Run) {
    let mut figures = Figures::new(run, SHORT_ON_HARD);
    let parts = |sample| second_to_first(&ON_HARD.points(sample));
    figures.expect(
        "speed, second serve to first",
        at_most(0.9),
        at_most(0.92),
        |sample| parts(sample)[0],
    );
    figures.expect(
        "faults, second serve to first",
        at_most(0.5),
        at_most(0.65),
        |sample| parts(sample)[1],
    );
    figures.finish();
}

short_and_long!(it_follows_a_short_ball_to_the_net);
fn it_follows_a_short_ball_to_the_net(run: Run) {
    let mut figures = Figures::new(run, SHORT_ON_HARD);
    let followed_in = |from: std::ops::Range<f32>, sample| {
        let points = ON_HARD.of(sample).flatten();
        let from_there = points
            .flat_map(|point| point.hits.windows(3))
            .filter(|hits| !hits[0].stroke.is_serve() && from.contains(&hits[0].feet.z.abs()));
        let next: Vec<_> = from_there.map(|hits| hits[2].feet.z.abs()).collect();
        let at_net = next.iter().filter(|depth| **depth < SERVICE_LINE);
        100.0 * at_net.count() as f64 / next.len() as f64
    };
    figures.expect(
        "short balls followed in",
        at_least(30.0),
        at_least(20.0),
        |sample| followed_in(SERVICE_LINE..9.5, sample),
    );
    figures.expect(
        "deep balls followed in",
        at_most(5.0),
        at_most(6.0),
        |sample| followed_in(HALF_LENGTH..20.0, sample),
    );
    figures.finish();
}

#[test]
fn it_comes_to_wait_on_the_side_that_is_always_attacked() {
    let tuning = with_tricks();
    let fixture = Fixture::new(&tuning, "expert:same corner", "expert");
    let mut waits = [Vec::new(), Vec::new()];
    let mut watch = |game: &Match, events: &[Event]| {
        let struck = |event: &Event| matches!(event, Event::Hit(hit) if hit.player == 0);
        if events.iter().any(struck) && game.hits().len() > 3 {
            // The corner is on the hitter's right.
            let towards_corner = game.players()[1].position.x * game.players()[0].end;
            match game.history().len() {
                ..20 => waits[0].push(towards_corner),
                70.. => waits[1].push(towards_corner),
                _ => {}
            }
        }
    };
    for meeting in 0..5 {
        fixture.watch(meeting, &mut watch);
    }
    let [early, late] = waits.map(|waits| waits.iter().sum::<f32>() / waits.len() as f32);
    assert!(late > early + 0.5, "from {early} m to {late} m");
}

#[test]
fn it_never_fetches_a_ball_out_of_the_far_side_of_the_net() {
    let tuning = with_tricks();
    let series = Fixture::new(&tuning, "normal:always drop", "normal").meetings();
    let points = series.points(Sample::first(5));
    assert!(points.called(Call::Net) > 10.0);
    assert_eq!(points.called(Call::FoulShot), 0.0);
}

#[test]
fn it_leaves_a_persons_ball_and_covers_one_that_they_cannot_reach() {
    let (tuning, mut dice) = (shipped(), Dice::new(1, 0));
    let fixture = Fixture {
        person: true,
        doubles: true,
        ..Fixture::new(&tuning, "expert", "expert")
    };
    let mut taken = |person: Vec3, across: f32| {
        let seeds = (0..40).filter(|seed| {
            let mut game = fixture.start(*seed);
            game.place(0, person);
            game.place(2, BASELINE.with_x(-2.3));
            let target = [across + dice.between(-0.2, 0.2), 9.0];
            game.feed(
                drive([0.0, -HALF_LENGTH], target, 26.0, &tuning),
                1,
                &tuning,
            );
            next_hit(&mut game, &tuning).is_some()
        });
        seeds.count()
    };
    assert_eq!(taken(BASELINE.with_x(2.3), 0.0), 0, "down the middle");
    assert!(taken(BASELINE.with_x(2.3), -2.5) >= 38, "on its own side");
    assert!(
        taken(Vec3::new(8.0, 0.0, 1.0), 0.5) >= 36,
        "with the person far away"
    );
}
