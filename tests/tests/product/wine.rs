//! The Windows archive under Wine. `scripts/try-windows` unpacks it and runs these.

use std::path::PathBuf;
use std::process::Command;

use sweetspot_tests::{Desktop, Ran, Sandbox};

use crate::online::{BRISK, Running};
use crate::window::{TO_SERVE_AND_RETURN, assert_shows_a_court, serve_and_return};

/// The script makes Wine's folder for this user.
const USER: &str = "Zoë de la Peña";

fn given(variable: &str) -> PathBuf {
    std::env::var_os(variable)
        .expect("scripts/try-windows sets it")
        .into()
}

fn windows(sandbox: &Sandbox, arguments: &str) -> Command {
    let mut wine = sandbox.tool("wine", "");
    wine.arg(given("SWEETSPOT_EXE"))
        .args(arguments.split_whitespace());
    wine.env("USER", USER).env("LC_ALL", "C.UTF-8");
    wine
}

/// Wine keeps to the display that it first met, until all its programs have gone.
fn fresh_desktop() -> Desktop {
    Command::new("wineserver").arg("--kill").status().unwrap();
    Command::new("wineserver").arg("--wait").status().unwrap();
    Desktop::start()
}

fn on(desktop: &Desktop, sandbox: &Sandbox, arguments: &str) -> Command {
    let mut game = windows(sandbox, arguments);
    game.env("DISPLAY", desktop.display());
    game
}

#[test]
#[ignore = "scripts/try-windows runs it"]
fn the_program_has_an_icon_no_console_and_only_the_libraries_of_windows() {
    let sandbox = Sandbox::default();
    let headers = Ran::of(
        sandbox
            .tool("x86_64-w64-mingw32-objdump", "-p")
            .arg(given("SWEETSPOT_EXE")),
    )
    .succeeded()
    .out;
    assert!(headers.contains("(Windows GUI)"));
    assert!(
        headers.contains("ID: 0x00000e"),
        "resource 14 is a group of icons"
    );
    let system = given("WINEPREFIX").join("drive_c/windows/system32");
    let libraries: Vec<_> = headers
        .lines()
        .filter_map(|line| line.trim().strip_prefix("DLL Name: "))
        .collect();
    let is_of_windows =
        |name: &&str| name.starts_with("api-ms-") || system.join(name.to_lowercase()).exists();
    assert!(
        !libraries.is_empty() && libraries.iter().all(is_of_windows),
        "{libraries:?}"
    );
}

#[test]
#[ignore = "scripts/try-windows runs it"]
fn twenty_starts_of_twenty_draw_a_match() {
    let (sandbox, desktop) = (Sandbox::default(), fresh_desktop());
    for start in 0..20 {
        let play =
            format!("play --humans 0 --size 480x270 --quit-after 0.5 --screenshot {start}.png");
        Ran::of(&mut on(&desktop, &sandbox, &play)).succeeded();
        assert_shows_a_court(&sandbox.path(&format!("{start}.png")));
    }
}

#[test]
#[ignore = "scripts/try-windows runs it"]
fn key_presses_serve_and_return_a_ball() {
    let (sandbox, desktop) = (Sandbox::default(), fresh_desktop());
    let play = format!("{TO_SERVE_AND_RETURN} --config .");
    serve_and_return(
        &sandbox,
        desktop.open_with(&mut on(&desktop, &sandbox, &play)),
    );
}

#[test]
#[ignore = "scripts/try-windows runs it"]
fn the_pinned_matches_have_the_hashes_of_linux() {
    let sandbox = Sandbox::default();
    let frozen = concat!(env!("CARGO_MANIFEST_DIR"), "/../game/sim/tests/frozen");
    for sides in [
        "--a expert --b hard:baseliner",
        "--a normal:volleyer --b normal:counterpuncher --doubles --surface clay",
    ] {
        let sim = format!("sim {sides} --format short --seed 2026 --json --data");
        let [linux, windows] = [sandbox.command(&sim), windows(&sandbox, &sim)]
            .map(|mut sim| Ran::of(sim.arg(frozen)).succeeded().json()["hash"].take());
        println!("{linux}");
        assert!(
            linux.is_string() && linux == windows,
            "{linux} and {windows}"
        );
    }
}

#[test]
#[ignore = "scripts/try-windows runs it"]
fn a_guest_finishes_a_match_on_a_linux_host() {
    let sandbox = Sandbox::default();
    sandbox.write("mod/tuning/formats.ron", BRISK);
    let screen = "--headless --fps 30 --autoplay --data mod";
    let mut host = Running::start(
        &sandbox,
        "host",
        &format!("host --bind 127.0.0.1:0 --format brisk {screen}"),
    );
    let join = format!(
        "join {} {screen} --log guest.log",
        host.says("listening on ")
    );
    Ran::of(&mut windows(&sandbox, &join)).succeeded();
    host.ends_with(0);
    for kind in ["point", "match"] {
        // `t` is when a screen learnt of it, on any platform.
        let [host, guest] = ["host.log", "guest.log"].map(|log| {
            let events = sandbox.events(log, kind).into_iter();
            Vec::from_iter(
                events.map(|event| ["winner", "score", "shots"].map(|field| event[field].clone())),
            )
        });
        assert!(!host.is_empty());
        assert_eq!(guest, host);
    }
}

#[test]
#[ignore = "scripts/try-windows runs it"]
fn settings_survive_a_restart_under_a_name_with_accents_and_spaces() {
    let (sandbox, desktop) = (Sandbox::default(), fresh_desktop());
    let home = given("WINEPREFIX").join("drive_c/users").join(USER);
    let file = home.join("AppData/Roaming/Sweetspot/config/settings.ron");
    let saved = || std::fs::read_to_string(&file).unwrap_or_default();
    // The first visit declines the newcomer's offer. Each steps on from the level that the last left.
    for (declining, level) in [("key Escape", "normal"), ("", "hard")] {
        let mut window = desktop.open_with(&mut on(&desktop, &sandbox, "--size 480x270 --fps 20"));
        window.send(&format!("sleep 15 {declining}"));
        // Up from Play is the CPU's style, and left of that is its level.
        for key in ["Return", "Up", "Left", "Return", "Right", "Return"] {
            // With `--delay` the key would be held long enough to repeat.
            window.send(&format!("sleep 1 key {key}"));
        }
        window.wait_until("the choice is saved", || {
            saved().contains(&format!("level: \"{level}\""))
        });
        drop(window);
        Command::new("wineserver").arg("--kill").status().unwrap();
        Command::new("wineserver").arg("--wait").status().unwrap();
    }
}
