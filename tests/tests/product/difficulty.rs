//! The CPU levels against a scripted person, whose keys go through the game's input.

use glam::Vec2;
use sweetspot_game::input::Input;
use sweetspot_game::modes::{LocalMatch, MatchOptions};
use sweetspot_game::runtime::Clock;
use sweetspot_game::settings::Settings;
use sweetspot_sim::{Intent, Match, Seat, Setup, Tuning};
use sweetspot_tests::{Couch, Sandbox};

use crate::person::{FRAME, Person};

/// Each figure is over this many meetings of so many points.
const MEETINGS: u64 = 50;
const MEETING: usize = 100;

/// Plays on from the real time `start`, with the game's input and clock but no scene, which would
/// take a hundred times as long.
fn play_by_keys(mut game: Match, start: f64, points: usize, tuning: &Tuning) -> Match {
    let (mut input, mut clock) = (Input::new(&Settings::default()), Clock::new(1.0, None));
    let (mut person, mut now) = (Person::new(game.setup().seed), start);
    input.expect_people(1);
    clock.advance_to(now);
    while game.history().len() < points {
        for (key, delay) in person.keys(&game, tuning) {
            input.feed(key, now + delay);
        }
        now += FRAME;
        clock.advance_to(now);
        input.begin_frame(&clock);
        for tick in 0..clock.ticks {
            let intent = input.intent(0, tick);
            let stick = intent.stick * Vec2::new(1.0, -1.0) * game.players()[0].end;
            game.step(&[Intent { stick, ..intent }], tuning);
        }
        input.end_frame();
    }
    game
}

/// The serve is worth a lot, so each player's service points weigh the same.
fn percent_won_against(level: &str) -> f64 {
    let tuning = Tuning::shipped().unwrap();
    let [mut won, mut played] = [[0.0; 2]; 2];
    for seed in 0..MEETINGS {
        let seats = vec![Seat::person("Scripted"), Seat::cpu(level, "allcourt")];
        let mut setup = Setup::new(seats, "best5", "hard", seed, &tuning).unwrap();
        // Five sets to win take more points than a meeting has.
        setup.format.sets = 9;
        let game = play_by_keys(Match::new(setup, &tuning).unwrap(), 0.0, MEETING, &tuning);
        for point in game.history() {
            won[point.server] += f64::from(point.winner == 0);
            played[point.server] += 1.0;
        }
    }
    let percent = 50.0 * (won[0] / played[0] + won[1] / played[1]);
    println!("a person against {level}: {percent:.1}");
    percent
}

#[test]
fn a_person_beats_easy() {
    assert!(percent_won_against("easy") >= 60.0);
}

#[test]
fn a_person_is_a_match_for_normal() {
    assert!((45.0..=55.0).contains(&percent_won_against("normal")));
}

#[test]
fn a_person_loses_to_expert() {
    assert!(percent_won_against("expert") < 40.0);
}

#[test]
fn the_whole_game_plays_the_same_points_from_the_same_keys() {
    const POINTS: usize = 14;
    let sandbox = Sandbox::default();
    let mut plan = MatchOptions::for_people(1);
    plan.format = Some("set".into());
    let mut couch = Couch::start(&sandbox, LocalMatch::new(plan));
    couch.runtime().settings.lobby.replays = false;
    let (start, tuning) = (couch.game().clone(), couch.runtime().tuning.clone());
    let mut person = Person::new(start.setup().seed);
    let without_a_scene = play_by_keys(start, couch.now, POINTS, &tuning);

    while couch.game().tick() < without_a_scene.tick() {
        for (key, delay) in person.keys(couch.game(), &tuning) {
            couch.app.feed(key, couch.now + delay);
        }
        couch.now += FRAME;
        assert!(couch.app.frame(couch.now).unwrap());
    }
    let history = couch.game().history();
    assert_eq!(history, without_a_scene.history());
    let hits = history.iter().flat_map(|point| &point.hits);
    let own: Vec<_> = hits.filter(|hit| hit.player == 0).collect();
    for end in [-1.0, 1.0] {
        assert!(own.iter().any(|hit| hit.feet.z * end > 0.0), "end {end}");
    }
}
