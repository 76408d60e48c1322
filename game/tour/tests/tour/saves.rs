use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::Value;
use sweetspot_sim::dice::Dice;
use sweetspot_tour::records::Records;
use sweetspot_tour::save::{self, Saved, Saver};
use sweetspot_tour::{Career, Rules, Tournament};

use crate::{finish_week, modded, new_career, play_own, rules};

/// Two weeks in, and five points into a match.
fn under_way(rules: &Rules) -> Career {
    let mut career = new_career(1, rules);
    (0..2).for_each(|_| finish_week(&mut career, 0.6, rules));
    career.enter(Some(0), rules);
    play_own(&mut career, 5, rules);
    career
}

fn opened<T: Saved>(path: &Path) -> T {
    save::load(path).unwrap().unwrap().0
}

fn backup(path: &Path) -> PathBuf {
    path.with_extension("career.bak")
}

fn points_played(career: &Career) -> usize {
    let event = career.event().unwrap();
    event.bookmark(event.awaited()[0]).winners.len()
}

fn unpacked(path: &Path) -> Value {
    let mut text = String::new();
    (GzDecoder::new(fs::File::open(path).unwrap()).read_to_string(&mut text)).unwrap();
    serde_json::from_str(&text).unwrap()
}

/// Rewrites both copies, with a good checksum.
fn rewrite(path: &Path, change: impl FnOnce(&mut Value)) {
    let mut value = unpacked(path);
    change(&mut value);
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(value.to_string().as_bytes()).unwrap();
    let packed = packer.finish().unwrap();
    fs::write(path, &packed).unwrap();
    fs::write(backup(path), &packed).unwrap();
}

#[test]
fn several_careers_are_saved_listed_and_deleted() {
    let (rules, folder) = (rules(), tempfile::tempdir().unwrap());
    let careers = [under_way(&rules), new_career(2, &rules)];
    let paths = careers.each_ref().map(|career| {
        let path = save::free_name::<Career>(folder.path());
        Saver::new(path.clone()).save(career.clone());
        path
    });
    assert_eq!(paths.each_ref().map(|path| opened::<Career>(path)), careers);
    assert_eq!(save::list::<Career>(folder.path()).len(), 2);
    save::delete(&paths[0]).unwrap();
    assert_eq!(save::load::<Career>(&paths[0]), Ok(None));
    fs::remove_file(&paths[1]).unwrap();
    assert_eq!(save::list::<Career>(folder.path()), paths[1..]);
    assert_eq!(opened::<Career>(&paths[1]), careers[1]);
}

#[test]
fn damage_to_either_copy_loses_nothing() {
    let (career, mut dice) = (under_way(&rules()), Dice::new(1, 0));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("1.career");
    save::store(&path, &career).unwrap();
    let whole = fs::read(&path).unwrap();
    let used = whole.len() - Career::ROOM;
    for round in 0..40 {
        let (mut bytes, at) = (whole.clone(), 10 + dice.seed() as usize % (used - 30));
        match round % 4 {
            0 => bytes.truncate(at),
            1 => bytes[at] ^= 0x10,
            2 => bytes[at..].fill(0),
            _ => bytes = Vec::new(),
        }
        for (spoilt, is_told) in [(path.clone(), true), (backup(&path), false)] {
            fs::write(&spoilt, &bytes).unwrap();
            let (read, news) = save::load::<Career>(&path).unwrap().unwrap();
            assert!(read == career && news.is_some() == is_told, "round {round}");
            fs::write(&spoilt, &whole).unwrap();
        }
    }
    assert!(folder.path().join("1.career.damaged-1").exists());
    fs::write(&path, "?").unwrap();
    fs::write(backup(&path), "?").unwrap();
    let refusal = save::load::<Career>(&path).unwrap_err().to_string();
    assert!(
        refusal.contains("1.career") && refusal.contains("damaged"),
        "{refusal}"
    );
}

#[test]
fn a_newer_or_senseless_save_is_refused() {
    let (career, folder) = (under_way(&rules()), tempfile::tempdir().unwrap());
    let path = folder.path().join("1.career");
    let draw = "/saved/tour/stops/0/event/draw";
    for (place, value, cause) in [
        ("/version".into(), 2, "newer Sweetspot"),
        (format!("{draw}/entries"), 5, "do not fit"),
        (format!("{draw}/fixtures/0/slots/0/entry"), 99, "do not fit"),
        (format!("{draw}/fixtures/8/slots/0/winner"), 8, "do not fit"),
        ("/saved/tour/members".into(), 0, "damaged"),
    ] {
        save::store(&path, &career).unwrap();
        rewrite(&path, |all| {
            *all.pointer_mut(&place).unwrap() = value.into()
        });
        let refusal = save::load::<Career>(&path).unwrap_err().message;
        assert!(refusal.contains(cause), "{place}: {refusal}");
    }
}

#[test]
fn where_no_new_file_can_be_made_a_match_is_still_saved_point_by_point() {
    let (rules, folder) = (rules(), tempfile::tempdir().unwrap());
    let (mut career, path) = (under_way(&rules), folder.path().join("1.career"));
    save::store(&path, &career).unwrap();
    // As on a full disk, the drafts cannot be written.
    for name in ["1.career", "1.career.bak", "2.career"] {
        let draft = format!("{name}.{}.part", std::process::id());
        fs::create_dir(folder.path().join(draft)).unwrap();
    }
    let size = path.metadata().unwrap().len();
    for points in [6, 7, 14] {
        play_own(&mut career, points, &rules);
        save::store(&path, &career).unwrap();
        assert_eq!(points_played(&opened(&path)), points);
        assert_eq!(points_played(&opened(&backup(&path))), points);
    }
    assert_eq!(path.metadata().unwrap().len(), size);
    let refusal = save::store(&folder.path().join("2.career"), &career).unwrap_err();
    assert!(refusal.message.starts_with("the career could not be saved"));
}

const VICTIM: &str = "SWEETSPOT_SAVE_UNTIL_KILLED";

/// It runs itself again as the game that is killed, which prints the number of each save once it is made.
#[test]
fn a_kill_at_any_moment_leaves_the_last_save_or_the_next() {
    if let Some(path) = std::env::var_os(VICTIM) {
        let mut career: Career = opened(path.as_ref());
        loop {
            career.outfit.push('x');
            save::store(path.as_ref(), &career).unwrap();
            writeln!(std::io::stdout(), "\nsaved {}", career.outfit.len()).unwrap();
        }
    }
    let (folder, mut dice) = (tempfile::tempdir().unwrap(), Dice::new(1, 0));
    let path = folder.path().join("1.career");
    save::store(&path, &under_way(&rules())).unwrap();
    for _ in 0..12 {
        let mut game = Command::new(std::env::current_exe().unwrap());
        game.arg("a_kill_at_any_moment").env(VICTIM, &path);
        let mut game = game.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(game.stdout.take().unwrap()).lines();
        let mut saves = lines.filter_map(|line| line.ok()?.strip_prefix("saved ")?.parse().ok());
        let first: usize = saves.next().unwrap();
        std::thread::sleep(std::time::Duration::from_secs_f32(0.03 * dice.unit()));
        game.kill().unwrap();
        game.wait().unwrap();
        let last = saves.last().unwrap_or(first);
        let (career, news) = save::load::<Career>(&path).unwrap().unwrap();
        assert!((last..=last + 1).contains(&career.outfit.len()) && news.is_none());
    }
    save::store(&path, &opened::<Career>(&path)).unwrap();
    assert_eq!(
        folder.path().read_dir().unwrap().count(),
        2,
        "no draft is left"
    );
}

#[test]
fn a_career_goes_on_after_a_mod_has_gone_and_the_tables_have_changed() {
    let week = r#"(surface: "carpet", worth: 1, titles: ("A", "B", "C"), venues: ("barn", "barn", "barn"))"#;
    let mut with_mod = modded(&[
        (
            "roster",
            r#"(players: {"guest": (title: "Guest Star", style: "moon")})"#,
        ),
        ("cpu", r#"(levels: {"club": ()}, styles: {"moon": ()})"#),
        ("surfaces", r#"(surfaces: {"carpet": ()})"#),
        (
            "formats",
            r#"(formats: {"long": (games: 6, tiebreak_at: 6)})"#,
        ),
        ("tour", &format!("(weeks: [{}])", [week; 20].join(","))),
    ]);
    with_mod.sites[0].venue = "barn".into();
    let mut career = new_career(1, &with_mod);
    (career.level, career.format) = ("club".into(), "long".into());
    (0..15).for_each(|_| finish_week(&mut career, 0.5, &with_mod));
    career.enter(Some(0), &with_mod);
    let left = play_own(&mut career, 5, &with_mod);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("1.career");
    save::store(&path, &career).unwrap();

    let rules = modded(&[("tour", "(world: (players: 20), career: (budget: 10))")]);
    let mut career: Career = opened(&path);
    assert_eq!(play_own(&mut career, 0, &rules).score(), left.score());
    let mut guests_events = 0;
    while career.tour().season() < 3 {
        finish_week(&mut career, 0.5, &rules);
        let guest = career
            .tour()
            .members()
            .iter()
            .find(|it| it.name() == "Guest Star");
        guests_events = guests_events.max(guest.map_or(0, |guest| guest.awards.len()));
    }
    assert!(guests_events > 0 && career.tour().members().len() == 100);
}

#[test]
fn twenty_seasons_take_less_than_two_megabytes() {
    let (rules, folder) = (rules(), tempfile::tempdir().unwrap());
    let (mut career, path) = (new_career(1, &rules), folder.path().join("1.career"));
    while career.tour().season() <= 20 {
        finish_week(&mut career, 0.58, &rules);
    }
    save::store(&path, &career).unwrap();
    assert!(career.meetings().len() > 600 && opened::<Career>(&path) == career);
    assert!(
        2 * path.metadata().unwrap().len() < 2_000_000,
        "with its backup"
    );
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/version-1")
        .join(name)
}

/// These files are never made again.
#[test]
fn saves_of_version_1_open_and_go_on() {
    let rules = rules();
    let mut career: Career = opened(&fixture("1.career"));
    assert_eq!((career.own().name(), career.tour().week()), ("Robin", 2));
    assert_eq!(play_own(&mut career, 0, &rules).history().len(), 5);
    finish_week(&mut career, 1.0, &rules);
    assert_eq!(career.tour().honours()[8].champion, "Robin");

    let cup: Tournament = opened(&fixture("last.tournament"));
    assert_eq!((cup.people(), cup.event().entries().len()), (2, 6));
    assert!(!cup.jobs(&rules).unwrap().is_empty());
    let mut records: Records = opened(&fixture("people.records"));
    assert_eq!(records.of("Robin").won_and_lost(|_| true), [0, 1]);
}

/// Panics unless `new` has all that `old` had.
fn assert_kept(old: &Value, new: &Value, place: &str) {
    let inner = |key: String, old, new| assert_kept(old, new, &format!("{place}/{key}"));
    match old {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, old)| inner(key.clone(), old, &new[key])),
        Value::Array(items) => {
            (items.iter().enumerate()).for_each(|(at, old)| inner(at.to_string(), old, &new[at]))
        }
        _ => assert_eq!(old, new, "{place}"),
    }
}

/// A field that has a default could be renamed, and its value lost, without any error.
#[test]
fn saves_of_version_1_lose_nothing_when_they_are_saved_again() {
    fn again<T: Saved>(name: &str) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        save::store(&path, &opened::<T>(&fixture(name))).unwrap();
        assert_kept(
            &unpacked(&fixture(name))["saved"],
            &unpacked(&path)["saved"],
            name,
        );
    }
    again::<Career>("1.career");
    again::<Tournament>("last.tournament");
    again::<Records>("people.records");
}
