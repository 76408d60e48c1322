//! The real window's sound, through a sound server that comes and goes.

use std::fs::File;
use std::time::Instant;

use fyrox::scene::base::BaseBuilder;
use fyrox::scene::sound::listener::ListenerBuilder;
use fyrox::scene::sound::{SoundBuffer, SoundBuilder, Status};
use sweetspot_game::scene::loading;
use sweetspot_sim::Files;
use sweetspot_tests::scenes::put;
use sweetspot_tests::venues::{describe, save_bare};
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

#[test]
fn a_scenes_sound_is_heard_from_the_camera_and_obeys_the_pause_and_the_volumes() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    let engine = loading::engine(&Files::checkout(), Default::default()).unwrap();
    let crickets =
        (engine.resource_manager).request::<SoundBuffer>("data/sounds/ambience-night.wav");
    save_bare(&sandbox, "mod/scenes/match.rgs", |graph| {
        describe(graph, |venue| *venue.indoors = true);
        let sound = SoundBuilder::new(BaseBuilder::new())
            .with_buffer(Some(crickets))
            .with_looping(true)
            .with_status(Status::Playing)
            .build(graph);
        // To the first player's right, and to the left of this listener and of the engine's own.
        put(graph, sound.to_base(), [10.0, 3.0, 14.0], 0.0);
        ListenerBuilder::new(BaseBuilder::new()).build(graph);
    });
    let server = SoundServer::start(&sandbox);
    let open = |volumes: &str| {
        let settings = format!("(volumes: (effects: 0, crowd: 0, umpire: 0, {volumes}))");
        sandbox.write("config/settings.ron", settings);
        sandbox.write("log.jsonl", "");
        let play = "play --autoplay --data mod --config config --quality low --size 160x90 --fps 10 --log log.jsonl";
        let mut game = desktop.command(&sandbox, play);
        SoundServer::be_default(&sandbox, &mut game);
        let mut window = desktop.open_with(&mut game);
        window.wait_until("a toss", || !sandbox.events("log.jsonl", "toss").is_empty());
        window
    };
    let is_silent = || server.listen() == [0.0; 2];

    let mut window = open("master: 1");
    server.wait_for_sound();
    let [left, right] = server.listen();
    assert!(
        right > 2.0 * left,
        "{left} on the left, {right} on the right"
    );
    window.send("key Escape");
    window.wait_until("the pause holds it", is_silent);
    window.send("key Escape");
    window.wait_until("it goes on", || !is_silent());
    drop(window);

    for volumes in ["master: 0", "ambience: 0"] {
        let _window = open(volumes);
        assert!(is_silent() && is_silent(), "with {volumes}");
    }
}
