use sweetspot_sim::table::{Salvaged, Unusable, parse, read_leniently};
use sweetspot_sim::{Hand, table};

use crate::Folder;

table! {
    pub struct Settings {
        pub scale: f32 = 0.7..=1.3,
        pub rumble: bool,
        pub size: [u32; 2],
        pub players: [Player; 2],
    }

    pub struct Player {
        pub name: String,
        pub hands: Vec<Hand>,
    }
}

pub const DEFAULTS: &str = r#"(
    version: 1,
    scale: 1,
    rumble: true,
    size: (4, 3),
    players: [(name: "One", hands: [right]), (name: "Two", hands: [left])],
)"#;

pub fn read(text: impl AsRef<[u8]>) -> Result<Salvaged<Settings>, Unusable> {
    let folder = Folder::new();
    let defaults = parse("defaults", DEFAULTS).unwrap();
    read_leniently(&folder.write("settings.ron", text), 1, &defaults)
}

#[test]
fn a_good_file_changes_what_it_names() {
    let read = read(r#"(scale: 1.2, players: [(), (hands: [])])"#).unwrap();
    assert!(read.problems.is_empty());
    let Settings { scale, players, .. } = read.value;
    assert_eq!((scale, players[1].name.as_str()), (1.2, "Two"));
    assert_eq!(
        players.map(|player| player.hands),
        [vec![Hand::Right], vec![]]
    );
}

#[test]
fn a_mistake_costs_only_its_own_entry() {
    let file = |line: &str| {
        format!("(\n    rumble: false,\n    {line}\n    // Last.\n    size: (8, 6),\n)")
    };
    for (wrong, kept, cause) in [
        ("scale: 1.5,", "", "from 0.7 to 1.3"),
        ("scale: 0,9,", "", "decimal comma"),
        ("scale = 1.2,", "", "with a colon"),
        ("scale: 1.2", "", "comma is missing"),
        ("scale: b\"1\",", "", "cannot read"),
        ("rumble: true,", "", "given twice"),
        ("version: one,", "", "`version` must be"),
        (
            "taunt: (a: 1), scale: 1.2,",
            "scale: 1.2,",
            "unknown field `taunt`",
        ),
        ("players: 5,", "", "2 values"),
        (
            r#"players: [(name: "Ann", taunt: [])],"#,
            r#"players: [(name: "Ann")],"#,
            "unknown field `taunt`",
        ),
        (
            r#"players: [7, (name: "Bo")],"#,
            r#"players: [(), (name: "Bo")],"#,
            "a group of fields",
        ),
        (
            r#"players: [(name: "Ann"), (), (name: "Cy")],"#,
            r#"players: [(name: "Ann")],"#,
            "not a list of 3",
        ),
        (
            "players: [(hands: [left, foot, left])],",
            "players: [(hands: [left, left])],",
            "foot",
        ),
        ("players: [(hands: [foot])],", "", "foot"),
    ] {
        let (salvaged, clean) = (read(file(wrong)).unwrap(), read(file(kept)).unwrap());
        assert!(clean.problems.is_empty() && clean.value.size == [8, 6]);
        assert_eq!(salvaged.value, clean.value, "{wrong}");
        let said = salvaged.problems.to_string();
        assert!(said.contains("settings.ron:3: "), "{wrong}: {said}");
        assert!(said.contains(cause) && said.lines().count() == 1, "{said}");
    }
}

#[test]
fn each_mistake_has_its_problem_and_a_pair_is_kept_or_lost_whole() {
    let read = read("(\nscale: 0,9,\nsize: (8, wide),\nrumble: false,\nplayer: 1,\n)").unwrap();
    let lines: Vec<_> = read.problems.0.iter().map(|problem| problem.line).collect();
    assert_eq!(lines, [2, 3, 5]);
    assert_eq!((read.value.size, read.value.rumble), ([4, 3], false));
}

#[test]
fn a_newer_file_is_told_from_a_damaged_one() {
    assert!(matches!(
        read("(version: 2, scale: 9)"),
        Err(Unusable::Newer(_))
    ));
    let cut_short = (0..DEFAULTS.len()).map(|length| &DEFAULTS[..length]);
    for text in cut_short.chain(["garbage", "\0\0\0", "[1]"]) {
        assert!(matches!(read(text), Err(Unusable::Damaged(_))), "{text}");
    }
    let (folder, defaults) = (Folder::new(), parse("defaults", DEFAULTS).unwrap());
    let read = read_leniently::<Settings>(&folder.path(""), 1, &defaults);
    assert!(matches!(read, Err(Unusable::Unreadable(_))));
}

#[test]
fn thousands_of_mistakes_are_cut_off_at_a_hundred() {
    let wrong: String = (0..5000).map(|number| format!("f{number}: 1,\n")).collect();
    let read = read(format!("(rumble: false, {wrong})")).unwrap();
    assert_eq!((read.value.rumble, read.problems.0.len()), (false, 100));
}
