//! What commands write and print: no file is lost to a slip, and no message stops the program.

use sweetspot_tests::{Ran, Sandbox};

const TABLE: &str = "(mass: 0.058)";

#[test]
fn no_output_flag_replaces_a_file_of_another_kind() {
    let sandbox = Sandbox::default();
    let table = sandbox.write("ball.ron", TABLE);
    for command in [
        "sim --points 1 --record ball.ron",
        "sim --points 1 --log ball.ron",
        "--log ball.ron sim --points 1",
        "serve --bind 127.0.0.1:0 --quit-after 0 --log ball.ron",
        "play --headless --quit-after 1 --log ball.ron",
        "--screenshot ball.ron",
        "bench match --screenshot ball.ron",
        "pose drive --sheet ball.ron",
        "bench fem --mesh ball.ron",
    ] {
        sandbox
            .run(command)
            .failed(2, &["ball.ron would replace a file that is not"]);
    }
    assert_eq!(std::fs::read_to_string(table).unwrap(), TABLE);

    sandbox.json("sim --points 1 --record a.png");
    for copy in ["a.html", "film/00001.png"] {
        sandbox.write(copy, std::fs::read(sandbox.path("a.png")).unwrap());
    }
    for command in [
        "lab drop --plot a.png",
        "report --out a.html",
        "play --fps 20 --film film",
    ] {
        sandbox.run(command).failed(2, &["would replace"]);
    }
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let sandbox = Sandbox::default();
    sandbox.json("sim --points 1 --record final.match");
    let saved = std::fs::read(sandbox.path("final.match")).unwrap();
    sandbox
        .run("replay final.match --headless --log ./final.match")
        .failed(2, &["--log", "this command reads"]);
    assert_eq!(std::fs::read(sandbox.path("final.match")).unwrap(), saved);

    let plot = "lab flight --speed 30 --angle 8 --height 1 --plot mod/textures/clay.png";
    sandbox.json(plot);
    sandbox
        .run(&format!("{plot} --data mod"))
        .failed(2, &["this command reads"]);
    sandbox
        .run("sim --points 1 --record both --log both")
        .failed(2, &["would replace what"]);
}

#[test]
fn a_command_replaces_what_it_wrote_before() {
    let sandbox = Sandbox::default();
    for command in [
        "sim --points 1 --record saved --log events",
        "lab flight --speed 30 --angle 8 --height 1 --plot arc.svg",
        "bench fem --mesh mesh",
    ] {
        sandbox.json(command);
        sandbox.json(command);
    }
    assert_eq!(sandbox.events("events", "point").len(), 1);
}

#[test]
fn a_command_that_cannot_run_writes_nothing() {
    let sandbox = Sandbox::default();
    let log = sandbox.write("old.log", "kept");
    for command in [
        "join not:an:address --headless --log old.log",
        "play --headless --scene nowhere.rgs --log old.log",
        "play --headless --scene nowhere.rgs --log new.log",
        "sim --points 1 --record new.match --log nowhere/new.log",
    ] {
        sandbox.run(command).failed(1, &[]);
    }
    assert_eq!(std::fs::read_to_string(log).unwrap(), "kept");
    assert!(!sandbox.path("new.log").exists() && !sandbox.path("new.match").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_message_that_cannot_be_printed_stops_nothing() {
    let sandbox = Sandbox::default();
    sandbox.write("mod/tuning/bal.ron", TABLE);
    let run = |command| Ran::of(&mut sandbox.command_under("exec 2>/dev/full", command));
    let served = run("serve --bind 127.0.0.1:0 --quit-after 0.2 --data mod --json");
    assert_eq!(served.succeeded().json()["screens"], 0);
    run("sim --surface ice").failed(2, &[]);
}

#[test]
fn an_escape_code_is_printed_as_text() {
    let sandbox = Sandbox::default();
    sandbox.write("mod/tuning/ball.ron", r#"{"\x1b[2J": 1}"#);
    for command in [
        "check mod",
        "sim --data mod",
        "sim --surface \u{1b}[2J",
        "sim --points \u{1b}[2J",
    ] {
        let ran = sandbox.run(command);
        let said = ran.out + &ran.err;
        assert!(said.contains(r"\u001b[2J"), "{said:?}");
        assert!(!said.contains('\u{1b}'), "{said:?}");
    }
}

#[test]
fn matches_are_printed_as_rows_under_their_headings() {
    let ran = Sandbox::default().run("play --humans 0 --headless --quit-after 1");
    let out = ran.succeeded().out;
    let words = |line| -> Vec<_> { out.lines().nth(line).unwrap().split_whitespace().collect() };
    assert_eq!(words(0), ["matches"]);
    assert_eq!(words(1), ["court", "finished", "points", "score"]);
    assert_eq!(words(2)[..3], ["0", "no", "0"]);
}

#[test]
fn a_cached_file_that_has_been_emptied_is_put_back() {
    let sandbox = Sandbox::default();
    let run = || {
        let mut command = sandbox.command("sim --points 1 --config home");
        Ran::of(command.env("SWEETSPOT_ROOT", "built-in")).succeeded()
    };
    run();
    let mut cache = sandbox.path("home/cache").read_dir().unwrap();
    let table = (cache.next().unwrap().unwrap().path()).join("data/tuning/ball.ron");
    let whole = std::fs::read(&table).unwrap();
    std::fs::write(&table, "").unwrap();
    run();
    assert_eq!(std::fs::read(&table).unwrap(), whole);
}
