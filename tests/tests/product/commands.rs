//! The commands that need no window.

use serde_json::{Value, json};
use sweetspot_tests::Sandbox;

/// The constants that the published worked examples were computed with.
fn textbook() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write(
        "book/tuning/ball.ron",
        "(mass: 0.0577, diameter: 0.067, air: (density: 1.21, drag: 0.507, spin_decay: 0))",
    );
    let surface = |name, friction, restitution| {
        format!(
            "\"{name}\": (friction: {friction}, plain: (restitution: {restitution}, grip_rebound: 0.1)),"
        )
    };
    let surfaces = [
        surface("hard", 0.63, 0.81),
        surface("clay", 0.8, 0.85),
        surface("grass", 0.55, 0.75),
    ];
    sandbox.write(
        "book/tuning/surfaces.ron",
        format!("(surfaces: {{{}}})", surfaces.concat()),
    );
    sandbox
}

#[track_caller]
fn assert_near(value: &Value, expected: f64, share: f64) {
    assert!(
        (value.as_f64().unwrap() / expected - 1.0).abs() <= share,
        "{value} is not {expected}"
    );
}

#[test]
fn lab_flight_gives_the_drop_test_and_a_flat_serve() {
    let sandbox = textbook();
    let drop = sandbox.json("lab flight --data book --speed 0 --angle 0 --height 2.5735");
    assert_near(&drop["landing_speed"], 6.90, 0.005);
    assert_near(&drop["time"], 0.725, 0.005);
    let serve = sandbox
        .json("lab flight --data book --speed 53.6 --angle -7 --height 2.9 --plot serve.svg");
    assert_near(&serve["landing_speed"], 38.8, 0.01);
    assert!(
        std::fs::read_to_string(sandbox.path("serve.svg"))
            .unwrap()
            .contains("Height, m")
    );
    let range = |spin| {
        sandbox.json(&format!(
            "lab flight --speed 30 --angle 8 --height 1 --spin {spin}"
        ))["range"]
            .as_f64()
            .unwrap()
    };
    assert!(range(2000) < range(0) && range(0) < range(-2000));
}

#[test]
fn a_flights_picture_has_the_net_in_it() {
    let sandbox = Sandbox::default();
    sandbox.json("lab flight --speed 30 --angle 8 --height 1 --plot arc.png");
    let picture = image::open(sandbox.path("arc.png")).unwrap().into_rgb8();
    let is_orange = |x, y| {
        let [red, _, blue] = picture.get_pixel(x, y).0;
        red > 180 && blue < 90
    };
    let column = |x| (0..picture.height()).filter(|y| is_orange(x, *y)).count();
    let tallest = (0..picture.width()).map(column).max().unwrap();
    assert!(tallest > picture.height() as usize / 5, "{tallest} pixels");
}

#[test]
fn lab_bounce_gives_the_pace_rating_test() {
    let sandbox = textbook();
    for (surface, along, up, spin, rating) in [
        ("hard", 19.41, 6.70, 512.0, 37.0),
        ("clay", 17.58, 7.03, 611.0, 20.0),
        ("grass", 20.88, 6.20, 432.0, 54.0),
    ] {
        let bounce = sandbox.json(&format!(
            "lab bounce --data book --surface {surface} --speed 30 --angle 16"
        ));
        assert_near(&bounce["speed"], f64::hypot(along, up), 0.005);
        assert_near(&bounce["angle"], f64::atan2(up, along).to_degrees(), 0.005);
        assert_near(
            &bounce["spin_rpm"],
            spin * 60.0 / std::f64::consts::TAU,
            0.005,
        );
        assert_near(&bounce["pace_rating"], rating, 0.03);
    }
}

#[test]
fn clay_is_slow_hard_is_medium_and_grass_is_fast() {
    let sandbox = Sandbox::default();
    for (surface, ratings) in [
        ("clay", 0.0..29.5),
        ("hard", 34.5..39.5),
        ("grass", 44.5..100.0),
    ] {
        let bounce = sandbox.json(&format!(
            "lab bounce --surface {surface} --speed 30 --angle 16 --plot {surface}.png"
        ));
        assert!(
            ratings.contains(&bounce["pace_rating"].as_f64().unwrap()),
            "{surface}: {bounce}"
        );
        assert_eq!(
            image::open(sandbox.path(&format!("{surface}.png")))
                .unwrap()
                .width(),
            1200
        );
    }
}

#[test]
fn lab_score_reads_lines_as_people_save_them() {
    let sandbox = Sandbox::default();
    let to_the_tiebreak = "SSSS".repeat(12);
    let input = format!(
        "\u{feff}{}\r\n\r\n{to_the_tiebreak} s rr ss rr\r\nSSSSR",
        "SSSSRRRR".repeat(3)
    );
    let scored = sandbox
        .run_with_input("lab score --sets 1 --json", input.as_bytes())
        .succeeded()
        .json();
    let expected = [("6-0", true), ("7-6(0)", true), ("1-0", false)]
        .map(|(score, finished)| json!({ "score": score, "finished": finished }));
    assert_eq!(scored, json!(expected));
    sandbox
        .run_with_input("lab score", b"SS\nSRX")
        .failed(1, &["line 2", "column 3", "'X'"]);
    sandbox
        .run_with_input("lab score --sets 1 --games 1", b"SSSSRRRRS")
        .failed(1, &["column 9", "ended 2-0"]);
}

/// `SWEETSPOT_REAL_MATCHES` names a table with the columns id, sets, games, final_set, points, score.
#[test]
#[ignore = "needs point-by-point records of real matches, which are not ours to ship"]
fn lab_score_gives_the_published_score_of_real_matches() {
    let table = std::fs::read_to_string(std::env::var("SWEETSPOT_REAL_MATCHES").unwrap()).unwrap();
    let sandbox = Sandbox::default();
    for row in table.lines().skip(1) {
        let [id, sets, games, final_set, points, score] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let command =
            format!("lab score --json --sets {sets} --games {games} --final-set {final_set}");
        assert_eq!(
            sandbox
                .run_with_input(&command, points.as_bytes())
                .succeeded()
                .json(),
            json!([{ "score": score, "finished": true }]),
            "{id}"
        );
    }
}

#[test]
fn sim_sums_up_what_its_log_shows() {
    let sandbox = Sandbox::default();
    let summary =
        sandbox.json("sim --points 150 --a expert --b hard:baseliner --seed 4 --log events.jsonl");
    let (points, hits) = (
        sandbox.events("events.jsonl", "point"),
        sandbox.events("events.jsonl", "hit"),
    );
    assert_eq!((summary["points"].as_u64(), points.len()), (Some(150), 150));
    let mean = |value: fn(&Value) -> f64| points.iter().map(value).sum::<f64>() / 150.0;
    assert_near(
        &summary["a_points_won"],
        mean(|point| f64::from(point["winner"] == 0)),
        1e-9,
    );
    assert_near(
        &summary["rally_mean"],
        mean(|point| point["shots"].as_f64().unwrap()),
        1e-9,
    );
    let total = |counts: &Value| {
        counts
            .as_object()
            .unwrap()
            .values()
            .map(|count| count.as_u64().unwrap())
            .sum::<u64>()
    };
    assert_eq!(
        (total(&summary["strokes"]), total(&summary["endings"])),
        (hits.len() as u64, 150)
    );
    for field in [
        "t",
        "court",
        "player",
        "human",
        "stroke",
        "timing_ms",
        "verdict",
        "quality",
        "speed",
        "spin_rpm",
        "stamina",
    ] {
        assert!(hits.iter().all(|hit| !hit[field].is_null()), "{field}");
    }
    for field in [
        "scores",
        "first_serve_in",
        "aces",
        "double_faults",
        "serve_points_won",
        "game_seconds",
        "wall_seconds",
    ] {
        assert!(!summary[field].is_null(), "{field}");
    }
    let hash =
        |seed| sandbox.json(&format!("sim --format quick --doubles --seed {seed}"))["hash"].clone();
    assert!(hash(1) == hash(1) && hash(1) != hash(2));
}

#[test]
fn bad_usage_is_status_2_and_says_what_would_do() {
    let sandbox = Sandbox::default();
    sandbox
        .run("sim --a legend")
        .failed(2, &["legend", "easy, normal, hard, expert"]);
    sandbox
        .run("play --surface ice")
        .failed(2, &["ice", "hard, clay, grass"]);
    sandbox.run("play --humans 5").failed(2, &["--humans"]);
    sandbox.run("play --size 0x0").failed(2, &["1280x720"]);
    sandbox
        .run("lab flight --speed NaN --angle 5 --height 1")
        .failed(2, &["--speed", "from 0 to 100"]);
    sandbox
        .run("lab flight --speed 30,5 --angle 5 --height 1")
        .failed(2, &["decimal point"]);
    sandbox
        .run("sim --log nowhere/events.jsonl")
        .failed(1, &["nowhere/events.jsonl", "cannot be written"]);
}

#[test]
fn a_broken_table_is_status_1_with_file_line_and_cause() {
    let sandbox = Sandbox::default();
    assert_eq!(
        sandbox.json("check"),
        json!({ "ok": true, "problems": [], "warnings": [] })
    );
    sandbox.write(
        "mod/tuning/ball.ron",
        "(\n    mass: 0.058,\n    air: (\n        darg: 0.5,\n    ),\n)",
    );
    for command in [
        "check mod",
        "check mod/tuning",
        "check mod/tuning/ball.ron",
        "check --data mod",
        "sim --data mod",
        "play --data mod --headless",
    ] {
        sandbox
            .run(command)
            .failed(1, &["ball.ron:4", "`darg`", "`drag`"]);
    }
    let report = sandbox.run("check mod --json").failed(1, &[]).json();
    assert_eq!(
        (&report["ok"], &report["problems"][0]["line"]),
        (&json!(false), &json!(4))
    );
    assert!(
        report["problems"][0]["file"]
            .as_str()
            .unwrap()
            .ends_with("mod/tuning/ball.ron")
    );

    sandbox.write("typo/tuning/surface.ron", "()");
    sandbox
        .run("check typo")
        .failed(1, &["surface.ron", "did you mean surfaces.ron"]);
    sandbox
        .run("sim --data missing")
        .failed(1, &["missing", "no such mod folder"]);
    assert_eq!(
        sandbox.run("check missing --json").failed(1, &[]).json()["ok"],
        false
    );
}

#[test]
fn a_misspelt_or_misplaced_table_is_named_by_whatever_is_given_the_mod() {
    for (table, cause) in [
        ("tuning/bal.ron", "did you mean ball.ron"),
        ("ball.ron", "is not read"),
        ("data/tuning/ball.ron", "is not read"),
    ] {
        let sandbox = Sandbox::default();
        sandbox.write(&format!("mod/{table}"), "(mass: 0.1)");
        let checked = sandbox.run("check mod").failed(1, &[table, cause]);
        assert_eq!(checked.out.lines().count(), 1, "{}", checked.out);
        for command in [
            "sim --points 1 --data mod",
            "report --points 1 --against mod --out page.html",
        ] {
            let said = sandbox.run(command).succeeded().err;
            assert!(said.contains(table) && said.contains(cause), "{said}");
            assert_eq!(said.lines().count(), 1, "{said}");
        }
    }
}

#[test]
fn without_a_display_the_game_says_so() {
    Sandbox::default()
        .run("play")
        .failed(1, &["no display", "--headless"]);
}

#[test]
fn the_match_benchmark_reports_its_fields() {
    let report = Sandbox::default().json("bench match --headless --seconds 2");
    for field in [
        "frames",
        "fps",
        "frame_ms_p99",
        "cpu_ms_per_frame",
        "game_ms_p50",
        "game_cpu_ms_p50",
    ] {
        assert!(report[field].as_f64().unwrap() > 0.0, "{report}");
    }
    assert_eq!(report["memory_mb"].as_array().unwrap().len(), 10);
}
