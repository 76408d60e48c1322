//! Changes each tuning field in turn, and fails for any that changes nothing.
//!
//! A table's probes, the cheapest first, look at what a user would get from it, and never at the
//! table itself.

mod athletes;
mod center;
mod contacts;
mod dabbler;
mod matches;
mod party;
mod pictures;
mod practice;
mod rackets;
mod roster;
mod survey;
mod tour;
mod tree;
mod whole_game;

use std::collections::BTreeSet;
use std::sync::Arc;

use sweetspot_body::{Figure, Moves, body_file};
use sweetspot_lab::Model;
use sweetspot_party::PartyTable;
use sweetspot_sim::practice::Lesson;
use sweetspot_sim::{Files, Tuning};

use crate::audio;
use crate::look;
use pictures::Pictures;
use survey::Survey;

// Mods that bring out what the shipped values do seldom or never.
const PLAIN_SURFACE: &str =
    r#"(surfaces: {"carpet": (plain: (restitution: 0.8, grip_rebound: 0.1))})"#;
const PLAIN_RACKET: &str = "(plain: (rebound: 0.42, grip: 0.65))";
const MANY_HALF_VOLLEYS: &str = "(choice: (half_volley_below: 0.9))";
const WEAK_HITS: &str =
    "(errors: (poor_pace: 0.1, worst_timing: 0), assists: (quality_floor: 0, top_power: 0.3))";
const SOON_TIRED: &str = "(stamina: (tired_below: 1, wear: 0.1, most_wear: 0.05))";
const CRAMPED_SMASHES: &str = "(reach: (overhead_side: (0.1, 0.4, 0.6, 1.2)))";
const LONG_FORMAT: &str = r#"(formats: {"long": (final_set: advantage)})"#;
const FEW_HITS: &str = "(pauses: (most_hits: 20))";
const TRICKS: &str = include_str!("../../sim/tests/opponents/tricks/tuning/cpu.ron");
const QUICK_LEARNER: &str = r#"(levels: {"easy": (learning: 20)})"#;
const HARD_START: &str = r#"(start: (level: "hard"))"#;
const CHEAP_MEDALS: &str = r#"(games: {"targets": (medals: (20, 60, 120))})"#;
const TWIRLING_WAIT: &str = "(waiting: (twirls: [(0.2, 0.7)]))";
const MANY_REPLAYS: &str =
    "(close_call: (within_mm: 150), best: (share: 0.2, share_with_highlights: 0.25))";

fn tuning(files: &Files) -> Option<Tuning> {
    Tuning::load(files).ok()
}

fn solvable(files: &Files) -> Option<Tuning> {
    tuning(files).filter(|tuning| Model::new(tuning).is_ok())
}

fn with_files(files: &Files) -> Option<(Tuning, Files)> {
    Some((tuning(files)?, files.clone()))
}

/// Makes a test of each table, from a function that gives its dead fields.
macro_rules! tables {
    ($($name:ident: $dead_fields:expr,)+) => {
        const TESTED: &[&str] = &[$(stringify!($name)),+];
        $(
            #[test]
            fn $name() {
                let dead_fields: fn(Survey) -> Vec<String> = $dead_fields;
                let dead = dead_fields(Survey::of(stringify!($name)));
                assert!(dead.is_empty(), "these change nothing: {dead:?}");
            }
        )+
    };
}

tables! {
    ball: |survey| {
        survey.given("surfaces", PLAIN_SURFACE).dead_fields(solvable, |tuning, trace| {
            matches::loose_balls(tuning, trace)?;
            contacts::drawn(tuning, trace)
        })
    },
    racket: |survey| survey.given("racket", PLAIN_RACKET).dead_fields(solvable, |tuning, trace| {
        let mut fitted = tuning.clone();
        fitted.racket.plain = None;
        practice::drills(1, tuning, trace)?;
        practice::drills(1, &fitted, trace)?;
        contacts::drawn(tuning, trace)
    }),
    rackets: |survey| survey.dead_fields(with_files, |(tuning, files), trace| {
        rackets::offered(tuning, trace)?;
        rackets::rated(tuning, trace)?;
        rackets::solved(tuning, trace)?;
        whole_game::bench_menu(files, trace)
    }),
    surfaces: |survey| {
        survey.given("surfaces", PLAIN_SURFACE).dead_fields(tuning, |tuning, trace| {
            matches::loose_balls(tuning, trace)?;
            contacts::drawn(tuning, trace)?;
            matches::people(tuning, trace)
        })
    },
    contact: |survey| survey.dead_fields(tuning, |tuning, trace| {
        trace.see(tuning.stale_fit())?;
        rackets::rated(tuning, trace)?;
        matches::people(tuning, trace)
    }),
    strokes: |survey| {
        let survey = survey.given("strokes", MANY_HALF_VOLLEYS).given("players", WEAK_HITS);
        survey.dead_fields(tuning, |tuning, trace| {
            matches::talents(tuning, trace)?;
            matches::weak_serves(tuning, trace)?;
            practice::drills(30, tuning, trace)
        })
    },
    players: |survey| {
        let survey = survey.given("players", SOON_TIRED).given("players", CRAMPED_SMASHES);
        survey.dead_fields(tuning, |tuning, trace| {
            matches::key_aim(tuning, trace)?;
            matches::blow(tuning, trace)?;
            matches::talents(tuning, trace)?;
            matches::people(tuning, trace)?;
            practice::drills(4, tuning, trace)
        })
    },
    cpu: |survey| {
        survey.given("cpu", TRICKS).given("cpu", QUICK_LEARNER).dead_fields(tuning, |tuning, trace| {
            matches::experts(tuning, trace)?;
            matches::cpus(tuning, trace)
        })
    },
    formats: |survey| {
        let survey = survey.given("formats", LONG_FORMAT).given("formats", FEW_HITS);
        survey.dead_fields(tuning, |tuning, trace| {
            matches::scores(tuning, trace)?;
            matches::delays(tuning, trace)?;
            matches::long_rallies(tuning, trace)
        })
    },
    camera: |survey| {
        let mut pictures = Pictures::open();
        survey.dead_fields(tuning, |tuning, trace| pictures.views(tuning, trace))
    },
    center: |survey| survey.dead_fields(with_files, |(tuning, files), trace| {
        center::gates(tuning, trace)?;
        center::crowd(tuning, trace)?;
        whole_game::walking(files, trace)
    }),
    replay: |survey| {
        let (survey, mut pictures) = (survey.given("replay", MANY_REPLAYS), Pictures::open());
        survey.dead_fields(tuning, |tuning, trace| pictures.replays(tuning, trace))
    },
    practice: |survey| {
        survey.given("practice", HARD_START).dead_fields(with_files, |(tuning, files), trace| {
            practice::drills(1, tuning, trace)?;
            practice::lesson(Lesson::new(1), tuning, trace)?;
            practice::lesson(Lesson::short(1), tuning, trace)?;
            practice::coach(tuning, trace)?;
            whole_game::lesson_panel(files, trace)?;
            whole_game::welcome(files, trace)
        })
    },
    party: |survey| {
        let tuning = Tuning::shipped().unwrap();
        let load = |files: &Files| Some((PartyTable::load(files, &tuning).ok()?, files.clone()));
        survey.given("party", CHEAP_MEDALS).dead_fields(load, |(table, files), trace| {
            party::rounds(table, &tuning, trace)?;
            whole_game::party_cards(files, trace)
        })
    },
    roster: |survey| {
        let moves = Arc::new(Moves::load(&Files::checkout(), None).unwrap());
        survey.dead_fields(roster::load, |(tuning, is_let_in), trace| {
            trace.see(is_let_in)?;
            roster::first_player(tuning, &moves, trace)
        })
    },
    swings: |survey| {
        let figure = Figure::load(&body_file(&Files::checkout(), "birch")).unwrap();
        let tuning = Tuning::shipped().unwrap();
        survey.given("swings", TWIRLING_WAIT).dead_fields(
            |files| Moves::load(files, None).ok().map(Arc::new),
            |moves, trace| athletes::bones(&figure, moves, &tuning, trace),
        )
    },
    tour: |survey| {
        let tuning = Arc::new(Tuning::shipped().unwrap());
        let win = tour::a_win(&tuning);
        survey.dead_fields(|files| tour::load(files, &tuning), |rules, trace| tour::career(rules, &win, trace))
    },
    music: |survey| survey.dead_fields(audio::probe::load_music, audio::probe::tunes),
    look: |survey| {
        let tuning = Tuning::shipped().unwrap();
        survey.dead_fields(look::probe::load, |style, trace| {
            look::probe::uniforms(style, trace)?;
            crate::court::life::probe::people(&style.table.life, &tuning, trace)
        })
    },
    sound: |survey| survey.dead_fields(audio::probe::load, audio::probe::samples),
}

#[test]
fn every_table_is_tested() {
    let folder = Files::checkout().root().join("data/tuning");
    let files = folder
        .read_dir()
        .unwrap()
        .map(|file| file.unwrap().file_name());
    let tables = files.filter_map(|file| Some(file.to_str()?.strip_suffix(".ron")?.to_owned()));
    let tested = TESTED.iter().map(|name| name.to_string());
    assert_eq!(BTreeSet::from_iter(tables), BTreeSet::from_iter(tested));
}

#[test]
fn fields_that_a_probe_does_not_depend_on_are_reported() {
    let dead = (Survey::of("surfaces").given("surfaces", PLAIN_SURFACE))
        .dead_fields(tuning, matches::loose_balls);
    // Only the finite-element model reads these.
    assert_eq!(
        dead,
        ["surfaces.*.give_mm_per_kn", "surfaces.*.ridge_per_kn"]
    );
}

#[test]
#[should_panic(expected = "does not repeat itself")]
fn a_probe_that_would_find_every_field_alive_is_refused() {
    let mut runs = 0..;
    Survey::of("camera").dead_fields(tuning, |_, trace| trace.see(runs.next()));
}
