use sweetspot_sim::{Event, Files, Match, Seat, Setup, Stroke, Tuning};

use crate::Folder;

fn modded(table: &str, text: &str) -> (Tuning, String) {
    let folder = Folder::new();
    folder.write(&format!("tuning/{table}.ron"), text);
    let tuning = Tuning::load(&folder.as_mod()).unwrap();
    let said = tuning.warnings(&folder.as_mod()).to_string();
    (
        tuning,
        said.replace(folder.0.path().to_str().unwrap(), "MOD"),
    )
}

#[test]
fn the_shipped_tables_and_mods_have_no_warnings() {
    let mods = Files::checkout().root().join("mods").read_dir().unwrap();
    let mods = mods.map(|entry| Files::checkout().with_mod(&entry.unwrap().path()).unwrap());
    for files in mods.chain([Files::checkout()]) {
        let warnings = Tuning::load(&files).unwrap().warnings(&files);
        assert!(warnings.is_empty(), "{warnings}");
    }
}

#[test]
fn a_value_that_cannot_do_what_it_says_is_warned_of_once_at_its_line() {
    for (table, text, cause) in [
        (
            "practice",
            r#"drills: {"forehands": (targets: [(0, 9), (9, 5)])}"#,
            "(9, 5) of \"forehands\" is outside the court",
        ),
        (
            "practice",
            r#"drills: {"x": (targets: [(0, -3)])}"#,
            "outside the court",
        ),
        (
            "practice",
            r#"drills: {"x": (like: "serves", targets: [(2, 5)])}"#,
            "outside the service box",
        ),
        (
            "practice",
            r#"drills: {"x": (serve: true, targets: [(-2, 9)])}"#,
            "outside the service box",
        ),
        (
            "practice",
            "lesson: (rings: [(0, -5)])",
            "`rings` puts a player at (0, -5)",
        ),
        (
            "practice",
            r#"drills: {"none": (targets: [])}, lesson: (steps: {"aim": (drill: "none")})"#,
            "cannot be passed",
        ),
        (
            "strokes",
            "drive: (racket_speed: (2, 3))",
            "hardly changes the pace of `drive`",
        ),
        (
            "strokes",
            "serve_flat: (depth: (5, 6, 9))",
            "past the service line",
        ),
        (
            "players",
            "run: (speed: 3)",
            "`holding_speed` is above `speed`, so 3 is used",
        ),
        ("players", "run: (jog: 2)", "`jog` is below `walk`"),
        (
            "players",
            "places: (receiver: (12, 12))",
            "`receiver` puts a player at",
        ),
        (
            "roster",
            r#"players: {"wren": (like: "brakk", height: 1.7)}"#,
            "and so is \"brakk\"; give each a `title`",
        ),
        (
            "roster",
            r#"players: {"wren": (height: 1.7)}"#,
            "\"wren\" is shown as",
        ),
        (
            "rackets",
            r#"frames: {"log": (like: "anvil")}"#,
            "\"log\" is shown as \"Anvil 97\"",
        ),
        (
            "rackets",
            r#"rackets: {"standard": (title: "Hammer")}"#,
            "\"hammer\" is shown as \"Hammer\"",
        ),
        ("racket", "strings: (mains: 24)", "24 mains and 19 crosses"),
        ("racket", "frame: (head: (0.18, 0.33))", "do not fit inside"),
        ("replay", "delay: 0", "`delay` is below `after_bounce`"),
        ("replay", "contact: (speed: 1)", "above the replay's own"),
    ] {
        let (_, said) = modded(table, &format!("(\n{text})"));
        assert!(
            said.starts_with(&format!("MOD/tuning/{table}.ron:2: ")),
            "{text}: {said}"
        );
        assert!(said.contains(cause) && said.lines().count() == 1, "{said}");
    }
}

#[test]
fn the_floor_under_a_slow_racket_is_where_its_comment_says() {
    let drive_speed = |fields: &str| {
        let (tuning, _) = modded(
            "strokes",
            &format!("(drive: (racket_speed: (2, 3), {fields}))"),
        );
        let seats = vec![Seat::cpu("expert", "baseliner"); 2];
        let setup = Setup::new(seats, "best5", "hard", 1, &tuning).unwrap();
        let mut game = Match::new(setup, &tuning).unwrap();
        let events = (0..200_000).flat_map(|_| game.step(&[], &tuning));
        let speeds = events.filter_map(|event| match event {
            Event::Hit(hit) if hit.stroke == Stroke::Drive => Some(hit.launch.velocity.length()),
            _ => None,
        });
        let speeds: Vec<_> = speeds.take(8).collect();
        assert_eq!(speeds.len(), 8);
        speeds.iter().sum::<f32>() / 8.0
    };
    assert!(drive_speed("depth: (3, 9, 10), arc: 40") < 0.85 * drive_speed(""));
    let text =
        std::fs::read_to_string(Files::checkout().resolve("data/tuning/strokes.ron")).unwrap();
    let floors = text.matches("the first `depth` at `arc`").count();
    assert_eq!(floors, text.matches("racket_speed:").count());
}
