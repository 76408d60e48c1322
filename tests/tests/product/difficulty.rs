//! The CPU levels against a scripted person, whose keys go through the game's input.

use std::ops::RangeInclusive;

use glam::Vec2;
use sweetspot_game::input::Input;
use sweetspot_game::modes::{LocalMatch, MatchOptions};
use sweetspot_game::runtime::Clock;
use sweetspot_game::settings::Settings;
use sweetspot_sim::{Intent, Match, Seat, Setup, Tuning};
use sweetspot_tests::{Couch, Sandbox};

use crate::judge::{Figures, Meetings, Run, at_least, at_most, short_and_long};
use crate::person::{FRAME, Person};

/// A meeting is this many points long.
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
            let intent = input.aimed(0, input.intent(0, tick), &game, 0, tuning);
            let stick = intent.stick * Vec2::new(1.0, -1.0) * game.players()[0].end;
            game.step(&[Intent { stick, ..intent }], tuning);
        }
        input.end_frame();
    }
    game
}

fn wins_against(level: &str, band: RangeInclusive<f64>, wide: RangeInclusive<f64>, run: Run) {
    let (tuning, mut figures) = (Tuning::shipped().unwrap(), Figures::new(run, 6));
    let meetings = Meetings::new(|seed| {
        let seats = vec![Seat::person("Scripted"), Seat::cpu(level, "allcourt")];
        let mut setup = Setup::new(seats, "best5", "hard", seed, &tuning).unwrap();
        // Five sets to win take more points than a meeting has.
        setup.format.sets = 9;
        let game = play_by_keys(Match::new(setup, &tuning).unwrap(), 0.0, MEETING, &tuning);
        game.history().to_vec()
    });
    figures.expect(&format!("a person against {level}"), band, wide, |sample| {
        let [mut won, mut played] = [[0.0; 2]; 2];
        for point in meetings.of(sample).flatten() {
            won[point.server] += f64::from(point.winner == 0);
            played[point.server] += 1.0;
        }
        // The serve is worth a lot, so each player's service points weigh the same.
        50.0 * (won[0] / played[0] + won[1] / played[1])
    });
    figures.finish();
}

short_and_long!(a_person_beats_easy);
fn a_person_beats_easy(run: Run) {
    wins_against("easy", at_least(60.0), at_least(57.0), run);
}

short_and_long!(a_person_is_a_match_for_normal);
fn a_person_is_a_match_for_normal(run: Run) {
    wins_against("normal", 45.0..=55.0, 41.0..=60.0, run);
}

short_and_long!(a_person_loses_to_expert);
fn a_person_loses_to_expert(run: Run) {
    wins_against("expert", at_most(40.0), at_most(43.0), run);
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
