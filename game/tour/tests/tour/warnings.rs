use sweetspot_sim::Files;

use crate::rules_of;

fn warnings(table: &str) -> Vec<(usize, String)> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("tuning")).unwrap();
    std::fs::write(folder.path().join("tuning/tour.ron"), table).unwrap();
    let files = Files::checkout().with_mod(folder.path()).unwrap();
    let found = rules_of(&files).warnings(&files).0.into_iter();
    found.map(|it| (it.line, it.message)).collect()
}

#[test]
fn each_name_that_names_nothing_is_warned_of_at_its_line() {
    assert_eq!(warnings("()"), []);
    let shipped =
        std::fs::read_to_string(Files::checkout().resolve("data/tuning/tour.ron")).unwrap();
    let mut tried = 0;
    for (index, line) in shipped.lines().enumerate() {
        let Some(kind) = ["surface", "venue", "format"]
            .into_iter()
            .find(|kind| line.trim().starts_with(kind))
        else {
            continue;
        };
        let (start, end) = line.rsplit_once('"').unwrap();
        let mut lines = Vec::from_iter(shipped.lines());
        let slip = format!("{start}s\"{end}");
        lines[index] = &slip;
        let found = warnings(&lines.join("\n"));
        let [(at, message)] = &found[..] else {
            panic!("{slip}: {found:?}");
        };
        assert_eq!(*at, index + 1);
        assert!(
            message.starts_with(&format!("there is no {kind}")) && message.contains("did you mean"),
            "{message}"
        );
        tried += 1;
    }
    assert_eq!(tried, 29);
}

#[test]
fn points_that_do_not_fit_the_draw_are_warned_of() {
    let tier = |draw| format!("(title: \"A\", draw: {draw}, entry: 99, points: [9, 5, 2, 1]),\n");
    let found = warnings(&format!("(tiers: ({}))", [4, 7, 9].map(tier).concat()));
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.0)), [1, 3]);
    assert!(found[1].1.contains("5 places"), "{found:?}");
}
