//! Tables that are saved while the game runs, their mistakes, and mods.

use std::fs;

use sweetspot_game::modes::{Lobby, LocalMatch, MatchOptions};
use sweetspot_sim::{Control, Files};
use sweetspot_tests::{Couch, Hands, Ran, Sandbox};

fn running_at(speed: f32) -> String {
    format!("(\n    run: (speed: {speed:?}),\n)")
}

fn has_speed(speed: f32) -> impl Fn(&mut Couch) -> bool {
    move |couch| couch.runtime().tuning.players.run.speed == speed
}

/// Long messages are wrapped, so the spaces may fall anywhere.
fn shows_error(words: &str) -> impl Fn(&mut Couch) -> bool {
    move |couch| {
        let screen = couch.texts().concat().replace(' ', "");
        screen.contains(&words.replace(' ', ""))
    }
}

fn cpu_match(sandbox: &Sandbox) -> Couch {
    Couch::modded(
        sandbox,
        LocalMatch::new(MatchOptions::for_people(0)),
        |_| {},
    )
}

/// A file of 1 GB that takes no room on the disk.
fn write_huge(sandbox: &Sandbox, name: &str) {
    let file = fs::File::create(sandbox.write(name, "")).unwrap();
    file.set_len(1 << 30).unwrap();
}

#[test]
fn a_table_is_in_force_within_a_second_however_it_is_saved() {
    let sandbox = Sandbox::default();
    let file = sandbox.write("mod/tuning/players.ron", running_at(4.0));
    let mut couch = cpu_match(&sandbox);

    fs::write(&file, running_at(5.0)).unwrap();
    couch.wait_until(1.0, has_speed(5.0));
    let draft = sandbox.write("mod/tuning/.players.tmp", running_at(6.0));
    fs::rename(draft, &file).unwrap();
    couch.wait_until(1.0, has_speed(6.0));
    // The file stands empty for a moment, and then for long enough to be refused.
    for (empty_for, before, after) in [(0.1, 6.0, 7.0), (2.0, 7.0, 8.0)] {
        fs::write(&file, "").unwrap();
        couch.wait(empty_for);
        assert!(has_speed(before)(&mut couch));
        fs::write(&file, running_at(after)).unwrap();
        couch.wait_until(1.0, has_speed(after));
    }
    fs::remove_file(&file).unwrap();
    couch.wait_until(1.0, has_speed(5.8));
    fs::write(&file, running_at(3.0)).unwrap();
    couch.wait_until(1.0, has_speed(3.0));
}

#[test]
fn a_broken_table_is_named_on_screen_while_the_game_goes_on_with_the_last_good_one() {
    let (sandbox, name) = (Sandbox::default(), "mod/tuning/players.ron");
    sandbox.write(name, running_at(7.0));
    let mut couch = cpu_match(&sandbox);
    let survives = |couch: &mut Couch, place: &str, cause: &str| {
        couch.wait_until(1.0, shows_error(cause));
        let tick = couch.game().tick();
        couch.wait(8.0);
        assert!(has_speed(7.0)(couch) && couch.game().tick() > tick);
        assert!(shows_error(place)(couch) && shows_error(cause)(couch));
    };
    sandbox.write(name, "(\n    run: (speed: 3.");
    survives(&mut couch, "players.ron:2", "ends too soon");
    write_huge(&sandbox, name);
    survives(&mut couch, "players.ron:1", "larger than the limit");
    sandbox.write(name, "(".repeat(100_000));
    survives(&mut couch, "players.ron:1", "nested deeper");

    sandbox.write(name, running_at(3.5));
    couch.wait_until(1.0, has_speed(3.5));
    assert!(!shows_error("players.ron")(&mut couch));
}

#[test]
fn every_table_is_read_again_when_it_is_saved() {
    let sandbox = Sandbox::default();
    fs::create_dir(sandbox.path("mod")).unwrap();
    let mut couch = cpu_match(&sandbox);
    let tables = Files::checkout().resolve("data/tuning").read_dir().unwrap();
    let names: Vec<_> = (tables.map(|entry| entry.unwrap().file_name().into_string().unwrap()))
        .filter(|name| name.ends_with(".ron"))
        .collect();
    assert!(names.len() >= 9);
    for name in names {
        let file = sandbox.write(&format!("mod/tuning/{name}"), "(\n\nno_such_field: 1)");
        couch.wait_until(1.0, shows_error(&format!("{name}:3")));
        fs::remove_file(file).unwrap();
    }
}

/// The system refuses the program any memory past the limit.
#[test]
#[cfg(target_os = "linux")]
fn a_huge_or_deep_table_is_refused_in_200_mb() {
    let sandbox = Sandbox::default();
    write_huge(&sandbox, "huge/tuning/ball.ron");
    sandbox.write("deep/tuning/ball.ron", "(".repeat(100_000));
    for (folder, cause) in [("huge", "larger than the limit"), ("deep", "nested deeper")] {
        for command in ["sim --data FOLDER", "check FOLDER/tuning/ball.ron"] {
            let words = command.replace("FOLDER", folder);
            Ran::of(&mut sandbox.command_under("ulimit -d 195000", &words))
                .failed(1, &["ball.ron:1", cause]);
        }
    }
}

#[test]
fn a_mods_surface_format_and_style_appear_in_the_main_menu_and_play() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "mod/tuning/surfaces.ron",
        r#"(surfaces: {"carpet": (like: "grass", footing: 1.1)})"#,
    );
    sandbox.write(
        "mod/tuning/formats.ron",
        r#"(formats: {"sprint": (games: 1, tiebreak_at: 0, tiebreak_points: 5, tiebreak_margin: 1)})"#,
    );
    sandbox.write(
        "mod/tuning/cpu.ron",
        r#"(styles: {"moonballer": (like: "counterpuncher")})"#,
    );
    let mut couch = Couch::modded(&sandbox, Lobby::default(), |launch| launch.autoplay = true);
    couch.open(Hands::Keyboard, "Quick match");
    for (row, added) in [
        ("CPU style", "Moonballer"),
        ("Format", "Sprint"),
        ("Surface", "Carpet"),
    ] {
        couch.answer(Hands::Keyboard, row, added);
        couch.assert_shows(added);
    }
    couch.runtime().launch.speed = 20.0;
    couch.choose(Hands::Keyboard, "Play");
    couch.wait_until(60.0, |couch| couch.game().score().winner().is_some());
    let (setup, points) = (couch.game().setup().clone(), couch.game().history());
    assert_eq!(setup.surface, "carpet");
    assert!(matches!(&setup.seats[1].control, Control::Cpu { style, .. } if style == "moonballer"));
    let won = |team| points.iter().filter(|point| point.winner == team).count();
    assert_eq!(won(0).max(won(1)), 5);
    assert!(points.iter().any(|point| point.shots > 2));

    // The choices are remembered, but the mod is not there the next time.
    let mut couch = Couch::start(&sandbox, Lobby::default());
    couch.play_quick_match(Hands::Keyboard);
    assert_eq!(couch.game().setup().surface, "hard");
}

#[test]
fn the_first_releases_tables_and_court_still_open() {
    let sandbox = Sandbox::default();
    let tables = Files::checkout().resolve("game/sim/tests/frozen");
    Ran::of(sandbox.command("check").arg(tables)).succeeded();
}
