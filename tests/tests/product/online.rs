//! Separate processes that play each other over UDP on loopback.

use std::fs::File;
use std::net::UdpSocket;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use sweetspot_tests::{Process, Sandbox, wait_for};

/// Online matches run in real time, so these are first to three points, with short pauses.
pub const BRISK: &str = r#"(
    pauses: (after_point: 0.3, after_fault: 0.3, longest_walk: 0.5, longest_changeover: 0.5),
    formats: {"brisk": (games: 1, tiebreak_at: 0, tiebreak_points: 3, tiebreak_margin: 1)},
)"#;
const SCREEN: &str = "--headless --fps 30 --autoplay --data mod --json";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write("mod/tuning/formats.ron", BRISK);
    sandbox
}

/// A game in the background, whose log is `NAME.log`. It is killed when this is dropped.
pub struct Running {
    child: Process,
    output: PathBuf,
}

impl Running {
    pub fn start(sandbox: &Sandbox, name: &str, arguments: &str) -> Self {
        let mut command = sandbox.command(&format!("{arguments} --log {name}.log"));
        Self::of(sandbox, name, &mut command)
    }

    pub fn of(sandbox: &Sandbox, name: &str, command: &mut Command) -> Self {
        let output = sandbox.path(&format!("{name}.out"));
        let file = File::create(&output).unwrap();
        let child = command
            .stdout(file.try_clone().unwrap())
            .stderr(file)
            .spawn()
            .unwrap();
        Self {
            child: Process(child),
            output,
        }
    }

    pub fn said(&self) -> String {
        std::fs::read_to_string(&self.output).unwrap()
    }

    /// The rest of the line in which it says `words`.
    pub fn says(&mut self, words: &str) -> String {
        wait_for(words, || {
            let gone = !self.child.is_running();
            let said = self.said();
            let rest = said
                .split_once(words)
                .and_then(|(_, rest)| rest.split_once('\n'));
            assert!(rest.is_some() || !gone, "no {words:?} in {said}");
            rest.map(|(line, _)| line.to_owned())
        })
    }

    /// As Ctrl-C does.
    #[cfg(unix)]
    pub fn interrupt(&self) {
        let (mut kill, pid) = (Command::new("sh"), self.child.0.id().to_string());
        assert!(
            kill.args(["-c", "kill -INT $0", &pid])
                .status()
                .unwrap()
                .success()
        );
    }

    /// What it printed with `--json` as it quit.
    fn report(&self) -> Value {
        let said = self.said();
        let start = said.rfind("\n{").map_or(0, |at| at + 1);
        let mut values = serde_json::Deserializer::from_str(&said[start..]).into_iter();
        values.next().unwrap().expect(&said)
    }

    pub fn ends_with(&mut self, status: i32) {
        assert_eq!(self.child.finish(), Some(status), "{}", self.said());
    }
}

fn fields(sandbox: &Sandbox, name: &str, kind: &str, field: &str) -> Vec<Value> {
    let events = sandbox.events(&format!("{name}.log"), kind);
    events.iter().map(|event| event[field].clone()).collect()
}

fn play_a_match(humans: usize) {
    let sandbox = sandbox();
    let screen = format!("{SCREEN} --humans {humans} --password ünë");
    let mut host = Running::start(
        &sandbox,
        "host",
        &format!("host --bind 127.0.0.1:0 --format brisk --name Ann {screen}"),
    );
    let address = host.says("listening on ");
    let mut guest = Running::start(
        &sandbox,
        "guest",
        &format!("join {address} --name Борис {screen}"),
    );
    guest.ends_with(0);
    host.ends_with(0);
    for (kind, field) in [
        ("call", "call"),
        ("point", "score"),
        ("hit", "speed"),
        ("match", "score"),
        ("match", "hash"),
    ] {
        let seen = fields(&sandbox, "host", kind, field);
        assert!(!seen.is_empty(), "{kind}");
        assert_eq!(seen, fields(&sandbox, "guest", kind, field));
    }
    assert!(fields(&sandbox, "guest", "point", "score").len() >= 3);
    assert!(
        fields(&sandbox, "guest", "hit", "human")
            .iter()
            .all(|human| *human == true)
    );
    let teams = [
        "Ann against Борис",
        "Ann and Ann 2 against Борис and Борис 2",
    ];
    assert_eq!(host.says("court 1: "), teams[humans - 1]);
}

#[test]
fn two_processes_finish_a_singles_match() {
    play_a_match(1);
}

#[test]
fn two_couches_finish_a_doubles_match() {
    play_a_match(2);
}

#[cfg(unix)]
#[test]
fn a_server_keeps_a_killed_players_seat_and_stops_cleanly_on_ctrl_c() {
    let sandbox = sandbox();
    let mut server = Running::start(
        &sandbox,
        "server",
        "serve --bind 127.0.0.1:0 --wait 1 --format set --data mod",
    );
    let join = format!("join {} --name Ann {SCREEN}", server.says("listening on "));
    let first = Running::start(&sandbox, "first", &join);
    wait_for("a point", || {
        fields(&sandbox, "first", "point", "score").pop()
    });
    drop(first);
    server.says("Ann lost the connection");
    let played = fields(&sandbox, "server", "point", "score").len();
    assert_eq!(played, 1);

    let mut second = Running::start(&sandbox, "second", &join);
    server.says("Ann came back");
    let next = wait_for("another point", || {
        fields(&sandbox, "second", "point", "score")
            .first()
            .cloned()
    });
    assert_eq!(next, fields(&sandbox, "server", "point", "score")[played]);

    server.interrupt();
    server.ends_with(0);
    server.says("stopped");
    second.says("The host closed the game");
    second.ends_with(0);
}

#[test]
fn a_guest_who_is_killed_and_comes_back_records_the_hosts_totals() {
    let sandbox = sandbox();
    let hosting =
        format!("host --bind 127.0.0.1:0 --format brisk --name Ann --record host.match {SCREEN}");
    let mut host = Running::start(&sandbox, "host", &hosting);
    let join = format!(
        "join {} --name Bea --config bea {SCREEN}",
        host.says("listening on ")
    );
    let first = Running::start(&sandbox, "first", &join);
    wait_for("two points", || {
        fields(&sandbox, "first", "point", "score")
            .into_iter()
            .nth(1)
    });
    drop(first);
    let mut second = Running::start(&sandbox, "second", &format!("{join} --record guest.match"));
    second.ends_with(0);
    host.ends_with(0);

    let points = fields(&sandbox, "host", "point", "score").len();
    assert!(fields(&sandbox, "second", "point", "score").len() < points);
    assert!(
        second
            .said()
            .replace(' ', "")
            .contains(&format!("\"points\":{points}")),
        "{}",
        second.said()
    );
    let hashes = ["host", "second"].map(|name| fields(&sandbox, name, "match", "hash"));
    assert!(hashes[0].len() == 1 && hashes[0] == hashes[1], "{hashes:?}");
    let [hosts, guests] = ["host", "guest"].map(|name| {
        sandbox.json(&format!(
            "replay {name}.match --data mod --headless --speed 100"
        ))
    });
    assert_eq!(
        (&hosts["finished"], &hosts["points"]),
        (&true.into(), &points.into())
    );
    for total in ["score", "finished", "points", "statistics"] {
        assert_eq!(guests[total], hosts[total]);
    }
}

#[test]
fn each_way_of_not_getting_in_has_its_own_message() {
    let sandbox = sandbox();
    let serve = "serve --bind 127.0.0.1:0 --password right --max-screens 1 --data mod";
    let mut server = Running::start(&sandbox, "server", serve);
    let address = server.says("listening on ");
    let refused = |arguments: &str, words: &str| drop(sandbox.run(arguments).failed(1, &[words]));
    refused(&format!("serve --bind {address}"), "already in use");
    refused(
        &format!("host --bind {address} --headless"),
        "already in use",
    );
    refused(
        &format!("join {address} --password wrong {SCREEN}"),
        "wrong password",
    );
    refused("join 127.0.0.1:x --headless", "is not an address");

    let mut guest = Running::start(
        &sandbox,
        "guest",
        &format!("join {address} --password right {SCREEN}"),
    );
    server.says("joined");
    refused(
        &format!("join {address} --password right --name Late {SCREEN}"),
        "the game is full",
    );
    drop(server);
    guest.says("the connection to the host was lost");
    guest.ends_with(1);
}

#[test]
fn a_silent_port_is_given_up_on() {
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    let join = format!("join {} --headless --fps 10", silent.local_addr().unwrap());
    Sandbox::default().run(&join).failed(1, &["no answer from"]);
}

#[test]
fn lab_net_reports_its_fields() {
    let found = Sandbox::default().json("lab net --rtt 200 --jitter 30 --loss 0.05 --points 5");
    assert_eq!(
        (
            &found["points"],
            &found["scores_agree"],
            &found["legal_hits_refused"]
        ),
        (&5.into(), &true.into(), &0.into())
    );
    for (field, most) in [
        ("ball_jump_max", 0.1),
        ("host_points_won", 1.0),
        ("bytes_per_second", 5000.0),
    ] {
        assert!(found[field].as_f64().unwrap() <= most, "{found}");
    }
}

#[test]
fn two_screens_meet_in_a_served_sport_center() {
    let sandbox = sandbox();
    let mut server = Running::start(
        &sandbox,
        "server",
        "serve --center --bind 127.0.0.1:0 --data mod",
    );
    let join = format!("join {} --crowd 0", server.says("listening on "));
    // Without --autoplay, Ann stays on foot; Bob walks to a gate and takes on the CPU.
    let _ann = Running::start(
        &sandbox,
        "ann",
        &format!("{join} --name Ann --headless --fps 10 --data mod"),
    );
    let _bob = Running::start(&sandbox, "bob", &format!("{join} --name Bob {SCREEN}"));
    let by_bob = |log: &str| {
        sandbox
            .events(log, "hit")
            .into_iter()
            .find(|hit| hit["human"] == true)
    };
    let seen = wait_for("Bob's first hit", || by_bob("ann.log"));
    assert_eq!(Some(seen), by_bob("server.log"));

    let late = sandbox.json(&format!(
        "{join} --humans 0 --headless --fps 10 --data mod --quit-after 4"
    ));
    assert_eq!(late["others_on_foot"], serde_json::json!(["Ann"]));
    assert!(late["matches"].as_array().unwrap().len() >= 8, "{late}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_on_a_host_says_goodbye_and_the_guests_log_says_why_it_won() {
    let sandbox = sandbox();
    let hosting = format!("host --bind 127.0.0.1:0 --format set --name Ann {SCREEN}");
    let mut host = Running::start(&sandbox, "host", &hosting);
    let code = host.says("code for this computer: ");
    let join = format!("join {} {SCREEN}", code.split(' ').next().unwrap());
    let mut guest = Running::start(&sandbox, "guest", &join);
    wait_for("a toss", || sandbox.events("guest.log", "toss").pop());
    host.interrupt();
    host.ends_with(0);
    host.says("forfeited by Ann, who left");
    guest.says("Ann has left, and forfeits the match");
    guest.says("The host closed the game");
    guest.ends_with(0);
    assert_eq!(fields(&sandbox, "guest", "match", "forfeit"), ["left"]);
}

fn files_under(folder: &Path) -> Vec<String> {
    let files = sweetspot_sim::listing::Listing::of(folder)
        .files
        .into_iter();
    Vec::from_iter(files.map(|it| it.strip_prefix(folder).unwrap().display().to_string()))
}

#[test]
fn a_guest_with_no_mod_plays_the_hosts_and_keeps_none_of_it() {
    let (hosts, guests) = (sandbox(), Sandbox::default());
    let old_school = sweetspot_sim::Files::checkout()
        .root()
        .join("mods/old-school");
    let mut hosting = hosts.command(&format!(
        "host --bind 127.0.0.1:0 --format brisk --surface boards --log host.log {SCREEN}"
    ));
    let mut host = Running::of(&hosts, "host", hosting.arg("--data").arg(old_school));
    let join = format!(
        "join {} --headless --fps 30 --autoplay --config own",
        host.says("listening on ")
    );
    let mut guest = Running::start(&guests, "guest", &join);
    guest.ends_with(0);
    host.ends_with(0);
    guest.says("You play by the host's rules");
    for (kind, field) in [("point", "score"), ("call", "call"), ("match", "hash")] {
        let seen = fields(&guests, "guest", kind, field);
        assert!(
            !seen.is_empty() && seen == fields(&hosts, "host", kind, field),
            "{kind}"
        );
    }
    assert_eq!(
        files_under(&guests.path("")),
        ["guest.log", "guest.out", "own/online.key"]
    );
}

#[test]
fn eight_processes_finish_a_tournament_while_one_is_killed_and_one_leaves() {
    let sandbox = sandbox();
    let serve = "serve --tournament --wait 8 --bind 127.0.0.1:0 --format brisk --data mod";
    let mut server = Running::start(&sandbox, "server", serve);
    let address = server.says("listening on ");
    let start = |name: &str| {
        let own = format!("--name {name} --config {name}");
        let screen = "--headless --fps 10 --crowd 0 --autoplay --data mod --json";
        Running::start(&sandbox, name, &format!("join {address} {own} {screen}"))
    };
    let names = ["Ann", "Bea", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"];
    let mut screens = Vec::from(names.map(|name| (name, start(name))));
    wait_for("the first round", || {
        (server.said().matches(" against ").count() >= 4).then_some(())
    });
    let said = server.said();
    let mut pairs = said.lines().filter_map(|line| line.split_once(" against "));
    let [killed, leaver] = [(); 2].map(|()| pairs.next().unwrap().1);
    let mut take = |wanted| {
        screens
            .remove(screens.iter().position(|it| it.0 == wanted).unwrap())
            .1
    };
    drop(take(killed));
    let mut left = take(leaver);
    left.interrupt();
    left.ends_with(0);
    server.says(&format!("{killed} lost the connection"));
    screens.push((killed, start(killed)));
    server.says(&format!("{killed} came back"));

    screens
        .iter_mut()
        .for_each(|(_, screen)| screen.ends_with(0));
    let first = screens[0].1.report();
    let (draw, hashes) = (
        first["draw"].as_array().unwrap(),
        fields(&sandbox, "server", "match", "hash"),
    );
    server.says(&format!(
        "{} won the tournament",
        first["champion"].as_str().unwrap()
    ));
    let forfeits = Vec::from_iter(draw.iter().filter(|it| it["forfeit"] == true));
    assert!(
        draw.len() == 7 && forfeits.len() == 1 && forfeits[0]["players"][1] == leaver,
        "{first}"
    );
    for (name, screen) in &screens {
        assert_eq!(screen.report()["draw"], first["draw"], "{name}");
        let seen = fields(&sandbox, name, "match", "hash");
        assert!(
            seen.iter().all(|it| hashes.contains(it)) && seen.last() == hashes.last(),
            "{name}"
        );
    }
}
