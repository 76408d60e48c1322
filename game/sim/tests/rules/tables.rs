//! Tables as people really write them, and their mistakes.

use sweetspot_sim::table::{Node, Problem, Value, parse};
use sweetspot_sim::{Files, Tuning};

use crate::modded;

#[track_caller]
fn problem(table: &str, text: &str) -> Problem {
    let mut problems = modded(&[(table, text.as_bytes())]).unwrap_err().0;
    assert_eq!(problems.len(), 1, "{problems:?}");
    assert!(
        problems[0].file.ends_with(&format!("{table}.ron"))
            && !problems[0].file.contains("data/tuning"),
        "{problems:?}"
    );
    problems.remove(0)
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let clean = "(\n    run: (speed: 5.0, run_off: (3.0, 6.0)), // très vite\n)\n";
    let expected = modded(&[("players", clean.as_bytes())]).unwrap();
    assert_eq!(expected.players.run.speed, 5.0);
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(unit)
            .collect::<Vec<_>>()
    };
    let texts = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace(' ', "\t"),
        clean
            .replace("5.0", "5")
            .replace("3.0", "+3e0")
            .replace("6.0)", "6.,)"),
        clean.replace("(3.0, 6.0)", "[3, 6]"),
        format!(
            "/* a (note */ #![enable(implicit_some)]\nPlayers{} // no line end",
            clean.replace("run:", "version: 1, run:").trim()
        ),
    ];
    let latin1 = clean.chars().map(|letter| letter as u8).collect();
    for bytes in texts.map(String::into_bytes).into_iter().chain([
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        latin1,
    ]) {
        assert_eq!(
            modded(&[("players", &bytes)]),
            Ok(expected.clone()),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn each_mistake_is_reported_with_its_line_and_cause() {
    let mistakes = [
        ("sped: 5", "did you mean `speed`"),
        ("speed: 5, speed: 6", "`speed` is given twice"),
        ("speed: NaN", "from 1 to 10"),
        ("speed: inf", "from 1 to 10"),
        ("speed: 1e999", "from 1 to 10"),
        ("speed: -5", "from 1 to 10"),
        ("speed: 5,8", "decimal comma"),
        ("speed: \"5,8\"", "decimal comma"),
        ("run_off: (3,5, 6)", "decimal comma"),
        ("speed: fast", "a number"),
        ("speed: (5, 6)", "a number"),
        ("speed: 5 walk: 2", "comma"),
        ("speed: “5”", "curly quote"),
        ("speed = 5", "with a colon"),
    ];
    for (written, cause) in mistakes {
        let found = problem(
            "players",
            &format!(
                "(\n    // 1,5 in a comment is fine\n    run: (\n        {written},\n    ),\n)"
            ),
        );
        assert!(
            found.line == 4 && found.message.contains(cause),
            "{written}: {found}"
        );
    }
    assert!(problem("players", "// nothing\n").message.contains("empty"));
    assert!(
        problem("players", "(run: (speed: 5,")
            .message
            .contains("ends too soon")
    );
    assert!(problem("players", "(version: 2)").message.contains("newer"));
    assert!(
        problem("formats", "(formats: {\"x\": (sets: 2)})")
            .message
            .contains("odd")
    );
    assert!(
        problem("formats", "(formats: {\"x\": (games: 2.5)})")
            .message
            .contains("whole number")
    );
    assert!(
        problem("formats", "(formats: {\"x\": (like: \"best4\")})")
            .message
            .contains("did you mean \"best")
    );
    assert!(
        problem("formats", "(formats: {\"x\": (), \"x\": ()})")
            .message
            .contains("twice")
    );
    assert!(
        problem("strokes", "(drive: (miss: 0.05, perfect: 0.1))")
            .message
            .contains("less than `miss`")
    );
}

#[test]
fn every_mistake_is_reported_at_once() {
    let problems = modded(&[
        ("ball", b"(\nmas: 1,\ndiameter: 9)"),
        ("camera", b"(smoothing: true)"),
    ])
    .unwrap_err();
    assert_eq!(
        problems
            .0
            .iter()
            .map(|problem| problem.line)
            .collect::<Vec<_>>(),
        [2, 3, 1]
    );
}

#[test]
fn a_huge_or_deep_table_is_refused_by_its_limit() {
    assert!(
        problem("ball", &"(".repeat(100_000))
            .message
            .contains("nested deeper")
    );
    assert!(
        problem("ball", &format!("(mass: {}1)", "Some(".repeat(20_000)))
            .message
            .contains("nested deeper")
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("tuning")).unwrap();
    std::fs::File::create(folder.path().join("tuning/ball.ron"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    let problems = Tuning::load(&Files::checkout().with_mod(folder.path()).unwrap()).unwrap_err();
    assert!(problems.to_string().contains("larger than the limit"));
}

#[test]
fn a_mod_changes_only_the_fields_it_names_and_a_new_entry_borrows_the_rest() {
    let shipped = Tuning::shipped().unwrap();
    let tuning = modded(&[("formats", "(formats: {\"set\": (no_ad: true), \"Pró set\": (like: \"set\", games: 8, tiebreak_at: 8)})".as_bytes())]).unwrap();
    let added = tuning.formats.formats.get("Pró set").unwrap();
    assert!(added.games == 8 && added.no_ad && added.tiebreak_points == 7);
    assert_eq!(
        tuning.formats.formats.get("best3"),
        shipped.formats.formats.get("best3")
    );
    assert_eq!(tuning.formats.pauses, shipped.formats.pauses);
}

/// Each number's path of keys and its line.
fn numbers(node: &Node, path: &[String], found: &mut Vec<(Vec<String>, usize, Option<usize>)>) {
    match &node.value {
        Value::Fields(entries) => entries.iter().for_each(|entry| {
            numbers(
                &entry.node,
                &[path, std::slice::from_ref(&entry.key)].concat(),
                found,
            )
        }),
        Value::Number(_) => found.push((path.to_vec(), node.place.line, None)),
        Value::List { items, .. }
            if matches!(
                items.first().map(|item| &item.value),
                Some(Value::Number(_))
            ) =>
        {
            found.push((path.to_vec(), node.place.line, Some(items.len())))
        }
        _ => {}
    }
}

/// A field may be explained once for all the entries of its table.
#[test]
fn every_field_has_a_comment_with_its_unit_and_the_range_that_is_enforced() {
    let mut faults = Vec::new();
    for table in Tuning::TABLES.iter().filter(|table| **table != "contact") {
        let text =
            std::fs::read_to_string(Files::checkout().resolve(format!("data/tuning/{table}.ron")))
                .unwrap();
        let lines: Vec<_> = text.lines().map(str::trim).collect();
        let mut found = Vec::new();
        numbers(&parse(table, &text).unwrap(), &[], &mut found);
        let mut explained = Vec::new();
        for (path, line, count) in found.into_iter().filter(|(path, ..)| path[0] != "version") {
            let above: Vec<_> = lines[..line - 1]
                .iter()
                .rev()
                .map_while(|line| line.strip_prefix("//"))
                .collect();
            let comment = above.into_iter().rev().collect::<String>();
            let name = path.last().unwrap().clone();
            if !comment.ends_with(']') && explained.contains(&name) {
                continue;
            }
            let wrong = count.map_or("1e12".into(), |count| {
                format!("({})", "1e12,".repeat(count))
            });
            let overlay = path
                .iter()
                .rev()
                .fold(wrong, |inner, key| format!("{{\"{key}\": {inner}}}"));
            let message = modded(&[(table, overlay.as_bytes())])
                .unwrap_err()
                .0
                .remove(0)
                .message;
            let range = message
                .split("number from ")
                .nth(1)
                .and_then(|rest| rest.split(',').next())
                .unwrap_or(&message);
            if !comment.ends_with(&format!(", {range}]")) {
                faults.push(format!("{table}.ron:{line} should end in [unit, {range}]"));
            }
            explained.push(name);
        }
        assert!(!explained.is_empty());
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn ron_as_programmers_and_programs_write_it_is_read() {
    let plain = "(plain: (rebound: 0.42, grip: 0.65))";
    let cases: [(&str, &str, &[&str]); 5] = [
        (
            "racket",
            plain,
            &[
                "(plain: Some((rebound: 0.42, grip: 0.65)))",
                "(plain: Some /* ( */ (PlainHit(rebound: 0.42, grip: 0.65,),))",
                "#![enable(unwrap_variant_newtypes)] (plain: Some(rebound: 0.42, grip: 0.65))",
                "(/* /* ((((((((((((( */ \" */ r#plain: (rebound: 42e-2, grip: .65))",
                r##"{"plain": {r#"rebound"#: 0.42, grip: 0.65}}"##,
            ],
        ),
        (
            "ball",
            "(diameter: 0.07, mass: 0.2, pressure: 80000)",
            &[
                // The mass is at its limit, which the nearest f32 is beyond.
                "(diameter: 0.07f32, mass: 0.2f32, pressure: 80_000f32)",
                "(diameter: 0.07_f64, mass: 2e-1_f32, pressure: 80000u32)",
                "(diameter: 0.07, mass: 0.2, pressure: 0x1_3880)",
            ],
        ),
        (
            "strokes",
            "(drive: (brush: (14, 32)))",
            &[
                "(drive: (brush: Span(14, 32)))",
                "(drive: (brush: (from: 14, to: 32)))",
            ],
        ),
        (
            "practice",
            r#"(lesson: (steps: {"x": (text: "\"a\\", task: return)}))"#,
            &[r###"(lesson: (steps: {'x': (text: r#""a\"#, task: r#return)}))"###],
        ),
        (
            "practice",
            r#"(lesson: (steps: {"x": (text: "\"")}))"#,
            &[r#"(lesson: (steps: {"x": (text: '"' /* ( */)}))"#],
        ),
    ];
    for (table, clean, others) in cases {
        let expected = modded(&[(table, clean.as_bytes())]).unwrap();
        assert_ne!(expected, Tuning::shipped().unwrap());
        for text in others {
            let read = modded(&[(table, text.as_bytes())]);
            assert!(read.as_ref() == Ok(&expected), "{text}: {:?}", read.err());
        }
    }
}

#[test]
fn a_near_name_is_offered_and_otherwise_all_are_listed() {
    for (table, text, advice) in [
        (
            "ball",
            "(net: (height: 1))",
            "`net` are mesh_rebound, mesh_slide,",
        ),
        (
            "cpu",
            r#"(styles: {"x": (racket: 1)})"#,
            "are home_depth, net_depth,",
        ),
        (
            "formats",
            r#"(formats: {"x": (overtime: true)})"#,
            "are sets, games,",
        ),
        (
            "formats",
            r#"(formats: {"x": (like: "davis")})"#,
            "choose from",
        ),
        (
            "formats",
            r#"(formats: {"x": (NoAd: true)})"#,
            "did you mean `no_ad`",
        ),
        (
            "strokes",
            "(drive: (speed: (1, 2)))",
            "did you mean `racket_speed`",
        ),
        ("ball", "(mas: 0.05)", "did you mean `mass`"),
        ("ball", "(air: (gravity_x: 9))", "did you mean `gravity`"),
    ] {
        let message = problem(table, text).message;
        assert!(message.contains(advice), "{message}");
        assert_eq!(message.contains("did you"), advice.contains("did you"));
    }
}

#[test]
fn an_escape_code_in_a_table_is_shown_as_text() {
    for (table, text) in [
        ("ball", r#"{"\x1b[2J\n": 1}"#),
        ("ball", r#"{"\x1b[2J": 1, "\x1b[2J": 1}"#),
        ("ball", r#"(mass: "\x1b[2J")"#),
        ("ball", "(mass: \u{1b}[2J)"),
        ("formats", r#"(formats: {"x": (like: "\x1b[2J")})"#),
        ("formats", r#"(formats: {"\x1b[2J": 5})"#),
        ("practice", r#"(lesson: (steps: {"x": (task: "\x1b[2J")}))"#),
    ] {
        let said = problem(table, text).to_string();
        assert!(!said.contains(char::is_control), "{said:?}");
        assert!(
            said.contains(r"\u001b") || said.contains(r"\u{1b}"),
            "{said}"
        );
    }
}

#[test]
fn a_name_that_shows_nothing_is_empty() {
    let found = problem("formats", "(formats: {\"\u{200b}\u{200d}\": ()})");
    assert!(found.message.contains("must not be empty"), "{found}");
}
