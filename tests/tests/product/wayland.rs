//! The real window under Weston, which runs on the test's own display.

use std::fs::File;
use std::process::Stdio;

use sweetspot_tests::{Desktop, Process, Sandbox, wait_for};

use crate::online::Running;

const HIDDEN_SECONDS: f64 = 90.0;

#[test]
fn a_guest_whose_window_is_minimised_stays_in_the_match() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start_out_of_turn());
    // With no panel, on a screen of its own size, the window's buttons are in a known place.
    sandbox.write(
        "weston.ini",
        "[shell]\npanel-position=none\nlocking=false\nstartup-animation=none\n",
    );
    let mut weston = sandbox.tool(
        "weston",
        "--backend=x11-backend.so --use-pixman --socket=screen --idle-time=0",
    );
    weston
        .args(["--width=320", "--height=220"])
        .stderr(Stdio::null());
    weston
        .env("DISPLAY", desktop.display())
        .env("XDG_RUNTIME_DIR", sandbox.path(""));
    let _weston = Process(weston.spawn().expect("Weston is installed by scripts/test"));
    wait_for("Weston", || sandbox.path("screen").exists().then_some(()));

    let mut host = Running::start(
        &sandbox,
        "host",
        "host --bind 127.0.0.1:0 --format best5 --headless --fps 20 --autoplay",
    );
    let address = host.says("listening on ");
    let mut guest = sandbox.command(&format!(
        "join {address} --autoplay --quality low --size 320x180 --log guest.log"
    ));
    guest
        .env("WAYLAND_DISPLAY", "screen")
        .env("XDG_RUNTIME_DIR", sandbox.path(""));
    // The protocol's own trace tells when the window is put away, and whether it is still drawn.
    guest
        .env("WAYLAND_DEBUG", "client")
        .stderr(File::create(sandbox.path("trace")).unwrap());
    let mut guest = Process(guest.spawn().unwrap());
    let traced = |call: &str| {
        std::fs::read_to_string(sandbox.path("trace"))
            .unwrap()
            .matches(call)
            .count()
    };
    let mut last_hit = |log: &str| {
        assert!(guest.is_running(), "the guest has quit");
        let hits = sandbox.events(log, "hit");
        hits.iter().rfind(|hit| hit["player"] == 1)?["t"].as_f64()
    };
    wait_for("the guest's first hit", || last_hit("guest.log"));

    // Weston places a window by chance, within the few pixels that it has to spare.
    let mut heights = [6, 16, 26].into_iter().cycle();
    wait_for("the window is minimised", || {
        desktop.xdotool(&format!(
            "mousemove 228 {} sleep 0.3 click 1 sleep 0.7",
            heights.next()?
        ));
        (traced("set_minimized") > 0).then_some(())
    });
    let (hidden_at, frames) = (last_hit("host.log").unwrap_or(0.0), traced(".attach("));
    wait_for("the guest hits after a long time hidden", || {
        std::thread::sleep(std::time::Duration::from_secs(1));
        assert!(
            sandbox.events("host.log", "match").is_empty(),
            "{}",
            host.said()
        );
        last_hit("host.log").filter(|at| *at > hidden_at + HIDDEN_SECONDS)
    });
    assert!(
        traced(".attach(") < frames + 30,
        "the window was still drawn"
    );
}
