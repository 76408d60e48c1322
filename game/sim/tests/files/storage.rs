use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use sweetspot_sim::log::EventLog;
use sweetspot_sim::storage::{clear_drafts, restore, write_atomically};
use sweetspot_sim::{Event, Match, Seat, Setup, Tuning};

use crate::Folder;

#[test]
fn a_save_clears_away_what_killed_saves_left_and_nothing_else() {
    let folder = Folder::new();
    let running = format!("other.ron.{}.part", std::process::id());
    let others = ["holiday.png.2.part", "notes.part", "shot.png.x.part"];
    let left = [
        "0001.match.7.part",
        "settings.ron.7.part",
        "shot.png.7.part",
    ];
    for name in others.iter().chain(&left) {
        let file = File::create(folder.path(name)).unwrap();
        let yesterday = SystemTime::now() - Duration::from_secs(86_400);
        file.set_modified(yesterday).unwrap();
    }
    folder.write(&running, "being written");
    write_atomically(&folder.path("shot.png"), b"new").unwrap();
    let mut kept = [&others[..], &[&running, "shot.png"]].concat();
    kept.sort();
    assert_eq!(folder.names(), kept);
}

#[test]
#[cfg(target_os = "linux")]
fn a_fresh_draft_is_cleared_away_once_its_game_is_gone() {
    let folder = Folder::new();
    folder.write(&format!("settings.ron.{}.part", u32::MAX), "(players: [");
    clear_drafts(&folder.path(""));
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
#[cfg(unix)]
fn a_link_to_a_file_that_is_not_there_yet_stays_a_link() {
    let folder = Folder::new();
    let link = folder.link("link", "file");
    write_atomically(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(folder.path("file")).unwrap(), b"new");
}

#[test]
fn a_cached_file_that_is_missing_emptied_or_changed_is_put_back() {
    let folder = Folder::new();
    let path = folder.path("data/tuning/ball.ron");
    for spoilt in ["", "(mass: 2)", "(mass: 1) ", "(mass: 1)"] {
        restore(&path, b"(mass: 1)").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"(mass: 1)");
        fs::write(&path, spoilt).unwrap();
    }
    let file = File::options().write(true).open(&path).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    restore(&path, b"(mass: 1)").unwrap();
    let modified = path.metadata().unwrap().modified().unwrap();
    assert_eq!(modified, SystemTime::UNIX_EPOCH, "a good file was written");
}

#[test]
fn a_log_is_left_alone_until_there_is_play_to_write() {
    let folder = Folder::new();
    let old = folder.write("old.log", "yesterday\n");
    drop(EventLog::create(&folder.path("new.log")).unwrap());
    let mut log = EventLog::create(&old).unwrap();
    assert_eq!(folder.names(), ["old.log"]);
    assert_eq!(fs::read_to_string(&old).unwrap(), "yesterday\n");

    let tuning = Tuning::shipped().unwrap();
    let setup = Setup::new(vec![Seat::person(""); 2], "set", "hard", 1, &tuning).unwrap();
    let game = Match::new(setup, &tuning).unwrap();
    log.write(0, &game, &[]).unwrap();
    assert_eq!(fs::read_to_string(&old).unwrap(), "");
    log.write(0, &game, &[Event::Toss { player: 0 }]).unwrap();
    log.begin().unwrap();
    assert!(fs::read_to_string(&old).unwrap().contains("\"toss\""));

    let refused = EventLog::create(&folder.path("nowhere/new.log")).unwrap_err();
    assert!(refused.message.contains("cannot be written"));
}
