//! The finite elements, as a designer and a spectator meet them.

use serde_json::Value;
use sweetspot_game::modes::{LocalMatch, MatchOptions};
use sweetspot_tests::{Couch, Desktop, Ran, Sandbox};

#[test]
fn each_experiment_reports_its_fields_and_draws_the_ball() {
    let sandbox = Sandbox::default();
    let experiments = [
        ("drop", "rebound mass diameter tets"),
        ("squeeze", "forward_deformation return_deformation"),
        (
            "impact --speed 30 --angle 16 --spin -500 --surface clay",
            "cor contact_ms squash_mm speed angle spin_rpm cpu_ms",
        ),
        (
            "strings --speed 30 --offset -0.05",
            "cor dwell_ms pocket_mm stiffness cpu_ms",
        ),
    ];
    for (experiment, fields) in experiments {
        let report = sandbox.json(&format!("lab {experiment} --plot plot.PNG"));
        for field in fields.split(' ') {
            assert!(
                report[field].as_f64().unwrap() > 0.0,
                "{experiment}: {report}"
            );
        }
        let picture = image::open(sandbox.path("plot.PNG")).unwrap().into_rgb8();
        let felt = picture
            .pixels()
            .filter(|pixel| pixel[1] > 200 && pixel[2] < 100);
        assert!(felt.count() > 2000, "{experiment} shows no cross-sections");
    }
    sandbox.json("lab impact --speed 20 --plot plot.svg");
    let svg = std::fs::read_to_string(sandbox.path("plot.svg")).unwrap();
    assert!(svg.starts_with("<svg") && svg.contains("Force, N") && svg.contains("<polygon"));
}

#[test]
fn the_benchmark_reports_its_fields_and_its_mesh() {
    let sandbox = Sandbox::default();
    let report = sandbox.json("bench fem --mesh mesh.json");
    for field in [
        "ns_per_tet_step",
        "scalar_ns_per_tet_step",
        "impact_ms",
        "strings_ms",
    ] {
        assert!(report[field].as_f64().unwrap() > 0.0, "{report}");
    }
    let mesh: Value =
        serde_json::from_slice(&std::fs::read(sandbox.path("mesh.json")).unwrap()).unwrap();
    assert_eq!(report["tets"], mesh["tets"].as_array().unwrap().len());
}

#[test]
fn a_softer_ball_is_stale_until_calibrated_and_then_plays_another_match() {
    let sandbox = Sandbox::default();
    let unfitted = r#"(surfaces: {"clay": (plain: (restitution: 0.85, grip_rebound: 0.1)),
        "grass": (plain: (restitution: 0.75, grip_rebound: 0.1))})"#;
    sandbox.write("mod/tuning/surfaces.ron", unfitted);
    sandbox.write("mod/tuning/ball.ron", "(pressure: 30000)");
    let both = |words: &str, field: &str| {
        ["", "--data mod"].map(|data| sandbox.json(&format!("{words} {data}"))[field].clone())
    };
    let is_lower =
        |[usual, soft]: [Value; 2]| soft.as_f64().unwrap() < usual.as_f64().unwrap() * 0.99;
    let (bounce, sim) = (
        "lab bounce --surface hard --speed 20 --angle 45",
        "sim --points 30",
    );
    let warning = || sandbox.run(&format!("{bounce} --data mod")).succeeded().err;
    assert!(is_lower(both("lab drop", "rebound")));
    assert!(warning().contains("stale for the racket, hard; run `sweetspot lab calibrate`"));
    let [usual_match, stale_match] = both(sim, "hash");
    assert_eq!(usual_match, stale_match);

    let calibration = sandbox.json("lab calibrate --data mod");
    assert!(
        calibration["worst_error"].as_f64().unwrap() < 0.03,
        "{calibration}"
    );
    assert!(sandbox.path("mod/tuning/contact.ron").is_file());
    assert_eq!(warning(), "");
    assert!(is_lower(both(bounce, "cor")) && is_lower(both(bounce, "speed")));
    assert_ne!(both(sim, "hash")[1], usual_match);
}

#[test]
fn a_running_game_refits_after_a_save_and_writes_nothing() {
    let sandbox = Sandbox::default();
    let table = sandbox.write("mod/tuning/racket.ron", "()");
    let mut couch = Couch::modded(
        &sandbox,
        LocalMatch::new(MatchOptions::for_people(0)),
        |_| {},
    );
    let stored = couch.runtime().tuning.contact.clone();
    std::fs::write(table, "(tension: 100)").unwrap();
    let says =
        |couch: &mut Couch, words| couch.runtime().messages().any(|text| text.contains(words));
    couch.wait_until(1.0, |couch| says(couch, "Refitting in the background"));
    couch.wait_until(600.0, |couch| {
        std::thread::sleep(std::time::Duration::from_millis(30));
        says(couch, "The new contact fit is in force")
    });
    let tuning = &couch.runtime().tuning;
    assert!(tuning.stale_fit().is_none() && tuning.contact.racket != stored.racket);
    assert_eq!(tuning.contact.surfaces, stored.surfaces);
    assert!(!sandbox.path("mod/tuning/contact.ron").exists());
}

#[test]
fn bad_requests_and_impossible_balls_are_refused_with_the_cause() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "mod/tuning/ball.ron",
        "(pressure: 300000, body: (wall: 0.002, modulus: 3e6))",
    );
    sandbox.write("file", "");
    let refusals = [
        ("lab impact --speed 101", 2, "from 0.5 to 100"),
        ("lab impact --speed NaN", 2, "from 0.5 to 100"),
        (
            "lab impact --speed 20 --surface ice",
            2,
            "choose from hard, clay, grass",
        ),
        ("lab drop --height -1", 2, "from 0.01 to 100"),
        (
            "lab strings --speed 20 --offset 0.15",
            2,
            "would hit the frame",
        ),
        ("lab drop --plot plot.jpg", 2, ".svg or .png"),
        (
            "lab drop --plot file/plot.png",
            1,
            "cannot write file/plot.png",
        ),
        (
            "lab drop --data mod",
            1,
            "ball.ron: the ball's wall cannot hold its pressure",
        ),
        ("lab calibrate --data mod", 1, "cannot hold its pressure"),
        ("check mod", 1, "ball.ron:1: the ball's wall cannot hold"),
    ];
    for (words, status, cause) in refusals {
        sandbox.run(words).failed(status, &[cause]);
    }
    assert!(!sandbox.path("mod/tuning/contact.ron").exists());
}

/// The longer axis over the shorter, of the felt in the middle of a picture.
fn oblongness(picture: &image::RgbImage) -> f32 {
    let middle = glam::UVec2::from(picture.dimensions()).as_vec2() / 2.0;
    let felt: Vec<_> = (picture.enumerate_pixels())
        .filter(|(_, _, image::Rgb([red, green, blue]))| {
            let [red, green, blue] = [*red, *green, *blue].map(f32::from);
            (0.86 * green..=green).contains(&red) && blue < 0.35 * green
        })
        .map(|(x, y, _)| glam::UVec2::new(x, y).as_vec2())
        .filter(|at| at.distance(middle) < 0.6 * middle.y)
        .collect();
    assert!(felt.len() > 2000, "only {} pixels of felt", felt.len());
    let width = |degrees: u8| {
        let along = || {
            felt.iter()
                .map(|at| at.dot(glam::Vec2::from_angle(f32::from(degrees).to_radians())))
        };
        along().fold(f32::MIN, f32::max) - along().fold(f32::MAX, f32::min)
    };
    let widths = || (0..180).step_by(10).map(width);
    widths().fold(0.0, f32::max) / widths().fold(f32::MAX, f32::min)
}

#[test]
fn the_window_shows_the_ball_flattened_on_the_court_and_in_the_strings() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    let shape = |contact: &str, ms: f32| {
        let view = "--quality low --size 480x270 --speed 4 --fps 20 --screenshot ball.png";
        let arguments = format!("closeup {contact} --quit-into {ms} {view}");
        Ran::of(&mut desktop.command(&sandbox, &arguments)).succeeded();
        oblongness(&image::open(sandbox.path("ball.png")).unwrap().into_rgb8())
    };
    let [arriving, bouncing, struck] = [
        shape("bounce", 0.0),
        shape("bounce", 2.1),
        shape("hit", 1.9),
    ];
    assert!(
        arriving < 1.08 && bouncing > 1.15 && struck > 1.2,
        "{arriving} {bouncing} {struck}"
    );
}
