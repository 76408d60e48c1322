//! Frames, strings and tensions: what each does to a ball, and who may bring which.

mod common;

use common::{modded, model, shipped, within};
use glam::{Vec2, Vec3};
use serde_json::{Value, json};
use std::sync::Arc;
use sweetspot_fem::Approach;
use sweetspot_lab::live::Stringer;
use sweetspot_lab::{fit_missing_rackets, racket_test, refit, save_fit, strung};
use sweetspot_sim::Files;
use sweetspot_sim::batch::{Length, simulate};
use sweetspot_sim::court::HALF_LENGTH;
use sweetspot_sim::racket::{Racket, Rating, Stringing};
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Event, Match, Seat, Setup, Tuning, console};

fn racket(frame: &str, string: &str, tension: f32) -> Option<Racket> {
    strung(&Stringing::new(frame, string, tension), shipped()).unwrap()
}

fn rating(frame: &str, string: &str, tension: f32) -> Rating {
    Rating::of(racket(frame, string, tension).as_ref(), shipped())
}

fn standard() -> Rating {
    Rating::of(None, shipped())
}

#[test]
fn loose_strings_hit_faster_higher_and_wilder_than_tight_ones() {
    let [loose, tight] = [120.0, 280.0].map(|tension| rating("standard", "standard", tension));
    let usual = standard();
    // Players hit 2.7% faster with strings at 180 N than at 280 N.
    within(
        "gain in pace",
        usual.power / tight.power - 1.0,
        0.017..=0.037,
    );
    assert!(loose.power > usual.power);
    assert!(loose.lift > 0.1 && tight.lift < -0.1, "{loose:?} {tight:?}");
    assert!(loose.spread > usual.spread && usual.spread > tight.spread);
    assert!(loose.sweet_spot_cm2 > tight.sweet_spot_cm2);
}

#[test]
fn each_frame_and_string_does_what_is_said_of_it() {
    let usual = standard();
    let [gut, poly] = ["gut", "poly"].map(|string| rating("standard", string, 180.0));
    assert!(gut.power > usual.power && gut.spread > usual.spread);
    assert!(poly.power < usual.power && poly.spin_rpm > 1.03 * usual.spin_rpm);
    let [needle, gale, swift, anvil, sail] =
        ["needle", "gale", "swift", "anvil", "sail"].map(|frame| rating(frame, "standard", 180.0));
    assert!(needle.spread < usual.spread && needle.sweet_spot_cm2 < usual.sweet_spot_cm2);
    assert!(sail.spread > usual.spread && sail.sweet_spot_cm2 > usual.sweet_spot_cm2);
    assert!(gale.spin_rpm > 1.02 * usual.spin_rpm);
    assert!(swift.swing > 1.02 && swift.sweet_spot_cm2 < usual.sweet_spot_cm2);
    assert!(anvil.swing < 0.98 && anvil.sweet_spot_cm2 > usual.sweet_spot_cm2);
}

/// The fingerprints cover the tables. This covers a change in the solver.
#[test]
fn every_stored_law_gives_the_pace_and_spin_that_the_model_does() {
    let (tuning, (closing, brush)) = (shipped(), (37.0, 20.0));
    for name in tuning.rackets.rackets.names() {
        let table = Stringing::named(name, tuning)
            .unwrap()
            .table(tuning)
            .unwrap();
        let (model, racket) = (
            model().with_racket(&table).unwrap(),
            Racket::named(name, tuning).unwrap(),
        );
        let law = racket.as_ref().map_or(&tuning.contact.racket, Racket::law);
        assert_eq!(
            law.fingerprint,
            tuning.fingerprint_of(&table),
            "run `sweetspot lab calibrate`"
        );
        for topspin in [-200.0, 0.0, 400.0] {
            let approach = Approach {
                velocity: Vec3::new(brush, 0.0, -closing),
                spin: Vec3::NEG_Y * topspin,
                ..Approach::square(0.0)
            };
            let held = model.held(Vec2::NEG_X * 0.024, Vec3::ZERO);
            let solved = model.ball.strike(&approach, &held).unwrap();
            let radius = tuning.ball.radius();
            let glance = law.glance(closing, Vec2::X * brush, topspin * radius);
            let rebound = law.rebound(closing, Vec2::ZERO) + glance.rebound;
            within(name, rebound * closing - solved.velocity.z, -0.5..=0.5);
            within(name, glance.spin.x - solved.spin.y * radius, -1.0..=1.0);
            within(
                name,
                glance.dragged.x - (brush - solved.velocity.x),
                -1.0..=1.0,
            );
        }
    }
}

#[test]
fn a_racket_is_the_same_on_another_machine() {
    let own = racket("sail", "gut", 135.0).unwrap();
    let sent: Racket = serde_json::from_str(&serde_json::to_string(&own).unwrap()).unwrap();
    assert_eq!(sent, own);
    assert_eq!(sent.check(shipped()), Ok(()));
    assert_eq!(Racket::named("standard", shipped()), Ok(None));
    assert_eq!(
        strung(&Stringing::standard(shipped()), shipped()).unwrap(),
        None
    );
}

#[test]
fn a_host_takes_the_liveliest_stringings() {
    for frame in ["gale", "sail"] {
        let own = racket(frame, "gut", 120.0).unwrap();
        assert_eq!(own.check(shipped()), Ok(()));
    }
}

#[test]
fn a_host_refuses_a_racket_that_has_been_tampered_with() {
    let verdict = |racket: &Racket, place: &str, change: &dyn Fn(&Value) -> Value| {
        let mut fields = serde_json::to_value(racket).unwrap();
        let field = fields.pointer_mut(place).unwrap();
        *field = change(field);
        let racket: Racket = serde_json::from_value(fields).unwrap();
        racket.check(shipped()).unwrap_err()
    };
    let add = |more: f64| move |value: &Value| json!(value.as_f64().unwrap() + more);
    let own = racket("sail", "gut", 135.0).unwrap();
    for (place, more, cause) in [
        ("/law/dullness/0/0", -0.03, "gives a pace"),
        ("/law/grip/0/0", 0.6, "gives a spin"),
        ("/law/dwell/0/0", -2.0, "gives a dwell"),
        ("/law/twist/0/0", 1e3, "is damaged"),
        ("/swing", 0.01, "size or weight"),
        ("/head/0", 0.05, "size or weight"),
        ("/stringing/tension", 20.0, "fitted to another"),
        ("/stringing/tension", 200.0, "choose from 120 to 280"),
    ] {
        let said = verdict(&own, place, &add(more));
        assert!(said.contains(cause), "{place}: {said}");
    }
    assert!(verdict(&own, "/stringing/frame", &|_| json!("bat")).contains("no frame \"bat\""));
    assert!(verdict(&own, "/law/edge", &|_| json!(vec![[0.0]; 99])).contains("is damaged"));
    for name in shipped().rackets.rackets.names().skip(1) {
        let named = Racket::named(name, shipped()).unwrap().unwrap();
        assert_eq!(named.check(shipped()), Ok(()));
        assert!(verdict(&named, "/law/dullness/0/0", &add(-0.001)).contains("not the stored one"));
    }
}

#[test]
fn a_mods_racket_is_fitted_alone_and_stored_under_its_name() {
    let text = r#"(frames: {"log": (like: "anvil", title: "Log", build: (mass: 0.45))},
        rackets: {"club": (title: "Club", frame: "log", string: "gut", tension: 150)})"#;
    let (_folder, files) = modded(&[("rackets", text)]);
    let mut tuning = Tuning::load(&files).unwrap();
    assert_eq!(
        tuning.stale_fit().unwrap(),
        "the contact fit is stale for the racket \"club\""
    );
    assert!(Racket::named("club", &tuning).unwrap().is_some());

    assert!(fit_missing_rackets(&mut tuning).unwrap());
    assert_eq!(tuning.stale_fit(), None);
    assert_eq!(tuning.contact.racket, shipped().contact.racket);
    assert_eq!(
        Racket::named("whip", &tuning),
        Racket::named("whip", shipped())
    );
    let club = Racket::named("club", &tuning).unwrap();
    assert!(Rating::of(club.as_ref(), &tuning).swing < 0.93);

    save_fit(&refit(&tuning, &|_| true).unwrap(), &files).unwrap();
    assert_eq!(
        Racket::named("club", &Tuning::load(&files).unwrap()),
        Ok(club)
    );
}

#[test]
fn a_mod_of_the_standard_racket_leaves_the_named_ones_fresh() {
    let (_folder, files) = modded(&[("racket", "(tension: 90, frame: (mass: 0.4))")]);
    let tuning = Tuning::load(&files).unwrap();
    assert_eq!(tuning.stale_rackets().count(), 0);
    assert_eq!(Stringing::standard(&tuning).check(&tuning), Ok(()));
}

#[test]
fn a_mistake_in_the_table_is_named_at_its_line() {
    for (entry, cause) in [
        (
            "(frame: \"neddle\")",
            "there is no frame \"neddle\"; did you mean \"needle\"?",
        ),
        (
            "(string: \"wire\")",
            "there is no string \"wire\"; choose from standard, gut",
        ),
        ("(tension: 60)", "from 120 to 280"),
    ] {
        let (_folder, files) =
            modded(&[("rackets", &format!("(rackets: {{\n\"new\": {entry}}})"))]);
        let said = Tuning::load(&files).unwrap_err().to_string();
        assert!(
            said.contains("rackets.ron:2") && said.contains(cause),
            "{said}"
        );
    }
    let (_folder, files) = modded(&[("rackets", "(rackets: {\"standard\": (tension: 200)})")]);
    assert!(
        Tuning::load(&files)
            .unwrap_err()
            .to_string()
            .contains("in racket.ron")
    );
}

#[test]
fn a_stringer_never_waits_and_gives_the_last_racket_asked_for() {
    let (tuning, mut stringer) = (Arc::new(shipped().clone()), Stringer::default());
    let [dropped, wanted] = [151.0, 152.0].map(|tension| Stringing::new("gale", "multi", tension));
    assert_eq!(stringer.string(&dropped, &tuning), None);
    assert_eq!(stringer.string(&wanted, &tuning), None);
    while stringer.string(&wanted, &tuning).is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let ready = Ok(strung(&wanted, &tuning).unwrap());
    assert_eq!(stringer.string(&wanted, &tuning), Some(&ready));
    let named = Stringing::named("whip", &tuning).unwrap();
    assert_eq!(
        stringer.string(&named, &tuning),
        Some(&Racket::named("whip", &tuning))
    );
    assert!(
        stringer
            .string(&named.with_tension(1.0), &tuning)
            .unwrap()
            .is_err()
    );
}

#[test]
#[ignore = "long run: scripts/balance"]
fn every_frame_with_every_string_at_both_ends_of_the_range_is_legal() {
    let refusal = |own: Stringing| strung(&own, shipped()).unwrap()?.check(shipped()).err();
    let refused = Vec::from_iter(extremes().filter_map(refusal));
    assert!(refused.is_empty(), "{refused:#?}");
}

#[test]
#[ignore = "long run: scripts/balance"]
fn every_frame_with_every_string_at_both_ends_of_the_range_is_true_to_the_model() {
    let error = |own: Stringing| {
        (
            racket_test(&own, 7, shipped()).unwrap().worst_error,
            own.title(shipped()),
        )
    };
    let mut errors = Vec::from_iter(extremes().map(error));
    errors.sort_by(|a, b| b.0.total_cmp(&a.0));
    console::say(format_args!("the worst laws: {:.4?}", &errors[..3]));
    assert!(errors[0].0 <= 0.03);
}

fn extremes() -> impl Iterator<Item = Stringing> {
    let table = &shipped().rackets;
    table.frames.names().flat_map(move |frame| {
        let both = move |string| {
            table
                .tensions
                .map(|tension| Stringing::new(frame, string, tension))
        };
        table.strings.names().flat_map(both)
    })
}

/// Of the shots that fail, how many land past the baseline for each that is in the net.
#[test]
fn loose_strings_miss_long_and_tight_ones_in_the_net() {
    let long_for_each_net = |tension| {
        let mut seats = vec![Seat::cpu("hard", "baseliner"); 2];
        let own = racket("standard", "standard", tension);
        (seats[0].racket, seats[1].racket) = (own.clone(), own);
        let setup = Setup::new(seats, "best5", "hard", 3, shipped()).unwrap();
        let (mut long, mut netted) = (0.0, 0.0);
        let count = |game: &Match, events: &[Event]| {
            let has_ended = events
                .iter()
                .any(|event| matches!(event, Event::Point { .. }));
            let Some(point) = game.history().last().filter(|_| has_ended) else {
                return;
            };
            let landing = point.hits.last().and_then(|hit| hit.landing);
            long += f32::from(
                point.call == Call::Out && landing.is_some_and(|at| at.z.abs() > HALF_LENGTH),
            );
            netted += f32::from(point.call == Call::Net);
        };
        simulate(&setup, Length::Points(800), shipped(), count).unwrap();
        long / netted
    };
    let [loose, tight] = [120.0, 280.0].map(long_for_each_net);
    console::say(format_args!(
        "{loose:.2} long for each in the net when loose, {tight:.2} when tight"
    ));
    assert!(loose > 1.5 * tight);
}

#[test]
fn a_host_takes_honest_stringings_in_a_mod_whose_named_rackets_are_all_alike() {
    let folder = Files::checkout().root().join("mods/old-school");
    let tuning = Tuning::load(&Files::checkout().with_mod(&folder).unwrap()).unwrap();
    for (frame, string, tension) in [("standard", "standard", 130.0), ("sail", "gut", 150.0)] {
        let stringing = Stringing::new(frame, string, tension);
        let racket = strung(&stringing, &tuning).unwrap().unwrap();
        assert_eq!(racket.check(&tuning), Ok(()));
    }
}
