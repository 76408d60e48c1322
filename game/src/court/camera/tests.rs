use glam::{Affine3A, Vec2, Vec3};
use sweetspot_sim::court::HALF_LENGTH;
use sweetspot_sim::{Match, Phase, Seat, Setup, TICK, Tuning};

use super::framing::Scene;
use super::*;
use crate::court::{Play, Source};

fn cpu_match(tuning: &Tuning) -> Play {
    let seats = vec![
        Seat::cpu("hard", "allcourt"),
        Seat::cpu("expert", "allcourt"),
    ];
    let setup = Setup::new(seats, "best5", "hard", 5, tuning).unwrap();
    Play::new(
        Match::new(setup, tuning).unwrap(),
        Vec::new(),
        Source::Local,
    )
}

#[test]
fn through_200_points_the_ball_and_both_baselines_stay_in_a_players_view() {
    let tuning = Tuning::shipped().unwrap();
    let table = &tuning.camera;
    // A whole 720p window, and half of one.
    for size in [Vec2::new(1280.0, 720.0), Vec2::new(640.0, 720.0)] {
        let mut play = cpu_match(&tuning);
        let mut rig = CourtRig::new(&Scene::of(Some(&play), Some(0), 1.0), table);
        let (mut frames, mut ball_seen, mut lines_seen, mut points) = (0, 0, 0, 0);
        while points + play.game.history().len() < 200 {
            if play.game.phase() == Phase::MatchOver {
                points += play.game.history().len();
                play = cpu_match(&tuning);
            }
            play.game.step(&[], &tuning);
            play.game.step(&[], &tuning);
            let lens = rig.follow(
                &Scene::of(Some(&play), Some(0), 1.0),
                Vec2::ZERO,
                false,
                size.x / size.y,
                2.0 * TICK,
                table,
            );
            if !matches!(play.game.phase(), Phase::Toss | Phase::Rally) {
                continue;
            }
            let seen = |point| {
                lens.project(point, size)
                    .is_some_and(|at| at.cmpge(Vec2::ZERO).all() && at.cmple(size).all())
            };
            let ball = play.game.ball().position;
            frames += 1;
            ball_seen += u32::from(seen(ball));
            lines_seen += u32::from(seen(Vec3::Z * HALF_LENGTH) && seen(Vec3::NEG_Z * HALF_LENGTH));

            let width = tuning.ball.diameter
                * lens.least_scale(
                    ball,
                    tuning.ball.diameter,
                    table.markers.least_ball_size / 720.0,
                );
            let edge = |side: f32| {
                lens.project(ball + Vec3::X * (side * width / 2.0), size)
                    .unwrap()
            };
            assert!(!seen(ball) || edge(1.0).distance(edge(-1.0)) >= 8.0);
        }
        println!("{size}: ball in view in {ball_seen} of {frames} frames");
        assert!(
            f64::from(ball_seen) >= 0.99 * f64::from(frames),
            "{ball_seen} of {frames}"
        );
        assert_eq!(lines_seen, frames);
    }
}

#[test]
fn a_stick_follows_its_own_camera_through_a_change_of_ends() {
    let tuning = Tuning::shipped().unwrap();
    let mut play = cpu_match(&tuning);
    let mut views = Views::default();
    views.show(
        (0..2)
            .map(|seat| (Subject::Player { court: 0, seat }, vec![seat]))
            .collect(),
    );
    let court = Affine3A::from_rotation_y(0.65);
    let mut rigs =
        [0, 1].map(|seat| CourtRig::new(&Scene::of(Some(&play), Some(seat), 1.0), &tuning.camera));
    let mut ends_seen = Vec::new();
    while play.game.history().len() < 30 {
        play.game.step(&[], &tuning);
        for (seat, rig) in rigs.iter_mut().enumerate() {
            let lens = rig.follow(
                &Scene::of(Some(&play), Some(seat), 1.0),
                Vec2::ZERO,
                false,
                1.0,
                TICK,
                &tuning.camera,
            );
            views.views[seat].ahead = court.transform_vector3(rig.ahead());
            if play.game.phase() != Phase::Rally {
                continue;
            }
            let player = &play.game.players()[seat];
            assert_eq!(
                views.stick_on_court(seat, Vec2::Y, court.inverse()),
                Vec2::new(0.0, -player.end)
            );
            let right = views.stick_on_court(seat, Vec2::X, court.inverse());
            assert!(
                lens.local(Vec3::new(right.x, 0.0, right.y)).x > lens.local(Vec3::ZERO).x + 0.9
            );
            ends_seen.push((seat, player.end));
        }
    }
    assert!(ends_seen.contains(&(0, 1.0)) && ends_seen.contains(&(0, -1.0)));
}
