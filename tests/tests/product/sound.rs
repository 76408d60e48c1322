//! The real window's sound, through a sound server that comes and goes.

use std::fs::File;
use std::time::Instant;

use sweetspot_tests::{Desktop, Sandbox, SoundServer, Window};

/// The name and the state, such as `S` for sleeping, of each of the game's threads for sound.
fn sound_threads(window: &Window) -> Vec<(String, char)> {
    let threads = std::fs::read_dir(format!("/proc/{}/task", window.process_id())).unwrap();
    let states = threads.flatten().filter_map(|thread| {
        let status = std::fs::read_to_string(thread.path().join("stat")).ok()?;
        let (name, rest) = status.split_once('(')?.1.rsplit_once(") ")?;
        Some((name.to_owned(), rest.chars().next()?))
    });
    states
        .filter(|(name, _)| {
            ["speakers", "cpal", "threaded-ml"]
                .iter()
                .any(|start| name.starts_with(start))
        })
        .collect()
}

#[test]
fn sound_comes_back_with_its_server_and_nothing_spins_without_one() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    let play =
        "play --humans 0 --format best5 --quality low --size 160x90 --fps 10 --log log.jsonl";
    let mut game = desktop.command(&sandbox, play);
    SoundServer::be_default(&sandbox, &mut game);
    let server = SoundServer::start(&sandbox);
    let mut window = desktop.open_with(game.stderr(File::create(sandbox.path("said")).unwrap()));
    let said = || std::fs::read_to_string(sandbox.path("said")).unwrap();
    let hits = || sandbox.events("log.jsonl", "hit").len();
    window.wait_until("a rally", || hits() > 1);
    server.wait_for_sound();
    assert_eq!(said(), "");

    drop(server);
    window.wait_until("the loss is told", || !said().is_empty());
    let (server, restarted) = (SoundServer::start(&sandbox), Instant::now());
    server.wait_for_sound();
    println!(
        "the sound was back {:.2?} after its server",
        restarted.elapsed()
    );
    assert!(
        said().lines().count() == 1 && said().contains("audio device is gone"),
        "{}",
        said()
    );

    drop(server);
    let before = hits();
    window.wait_until("play goes on", || hits() > before + 2);
    sweetspot_tests::wait_for("one sleeping thread", || {
        (sound_threads(&window) == [("speakers".into(), 'S')]).then_some(())
    });
    assert!(said().lines().count() <= 2, "{}", said());
}
