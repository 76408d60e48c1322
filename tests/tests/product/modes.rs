//! One way through a match for every mode: any court, results, saving, and a result for the caller.

use std::cell::RefCell;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};

use fyrox::keyboard::KeyCode;
use sweetspot_game::app::Failure;
use sweetspot_game::court::{MatchResult, Subject};
use sweetspot_game::input::{Control, PadPart};
use sweetspot_game::modes::online::{Connecting, HostOptions, OnlineOptions, Route};
use sweetspot_game::modes::{
    CENTER_SCENE, Center, CenterOptions, Context, LocalMatch, MatchOptions, Mode, Next,
};
use sweetspot_sim::record::Recording;
use sweetspot_sim::{Match, Phase};
use sweetspot_tests::scenes::{named, put, save_edited};
use sweetspot_tests::{Couch, Hands, Process, Ran, Sandbox, wait_for};

/// First to two points, with short pauses.
const BRISK: &str = r#"(
    pauses: (after_point: 0.3, after_fault: 0.3, longest_walk: 0.5, longest_changeover: 0.5),
    formats: {"brisk": (games: 1, tiebreak_at: 0, tiebreak_points: 2, tiebreak_margin: 1)},
)"#;
const RESULTS: [&str; 4] = [
    "Points won",
    "WHERE YOUR SHOTS LANDED",
    "COACH, TO ",
    "Save the match",
];

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write("mod/tuning/formats.ron", BRISK);
    sandbox
}

fn brisk(people: usize) -> MatchOptions {
    let mut options = MatchOptions::for_people(people);
    options.format = Some("brisk".into());
    options
}

/// The match that a person is in.
fn match_of(couch: &mut Couch, person: usize) -> Option<Match> {
    let mut plays = couch.runtime().courts.iter().flat_map(|court| &court.play);
    let play = plays.find(|play| {
        play.entrants
            .iter()
            .any(|entrant| entrant.person == Some(person))
    })?;
    Some(play.game.clone())
}

fn is_over(game: &Option<Match>) -> bool {
    game.as_ref()
        .is_some_and(|game| game.phase() == Phase::MatchOver)
}

/// Saves from the results on screen, and checks that the file plays back as `played` ended.
#[track_caller]
fn save_and_play_back(couch: &mut Couch, hands: Hands, sandbox: &Sandbox, played: &Match) {
    RESULTS.iter().for_each(|text| couch.assert_shows(text));
    couch.choose(hands, "Save the match");
    couch.assert_shows("Saved as 0001.match");
    let recording = Recording::open(&sandbox.path("config/matches/0001.match")).unwrap();
    let shown = recording
        .match_at(u64::MAX, &couch.runtime().tuning)
        .unwrap();
    assert_eq!(
        shown.score().full_summary(0),
        played.score().full_summary(0)
    );
    assert_eq!(shown.score().winner(), played.score().winner());
    assert!(recording.point_starts().len() >= 2 && recording.header().players[0].kit.is_some());
}

/// Plays a match in another scene, and keeps what comes back.
struct Caller(Rc<RefCell<Option<MatchResult>>>);

impl Mode for Caller {
    fn scene(&self) -> &str {
        CENTER_SCENE
    }

    fn start(&mut self, _: &mut Context) -> Result<(), Failure> {
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let has_result = self.0.borrow().is_some();
        Ok(if has_result {
            Next::Quit
        } else {
            context.push(LocalMatch::new(brisk(1)))
        })
    }

    fn resume(&mut self, _: &mut Context, result: Option<MatchResult>) -> Result<(), Failure> {
        self.0
            .replace(Some(result.ok_or("a match gives a result")?));
        Ok(())
    }
}

#[test]
fn a_mode_starts_a_match_and_gets_its_result_back() {
    for ending in ["unattended", "results", "forfeit"] {
        let (sandbox, kept) = (sandbox(), Rc::default());
        let mut couch = Couch::modded(&sandbox, Caller(Rc::clone(&kept)), |launch| {
            (launch.autoplay, launch.speed) = (true, 20.0)
        });
        couch.runtime().launch.autoplay = ending == "unattended";
        couch.runtime().settings.lobby.replays = false;
        if ending == "forfeit" {
            couch.pause(Hands::Keyboard);
            couch.choose(Hands::Keyboard, "Leave");
        } else if ending == "results" {
            couch.wait_until(30.0, |couch| couch.shows("Continue"));
            couch.wait(0.6);
            couch.choose(Hands::Keyboard, "Continue");
        }
        couch.wait_until(30.0, |couch| !couch.running);
        let MatchResult {
            game,
            entrants,
            recording,
            ..
        } = kept.take().unwrap();
        assert!(game.score().winner().is_some(), "{ending}");
        assert_eq!(game.history().len() >= 2, ending != "forfeit");
        assert_eq!(entrants[0].person, Some(0));
        assert_eq!(
            recording.unwrap().header().score,
            game.score().full_summary(0)
        );
    }
}

#[test]
fn every_mode_with_one_court_takes_the_one_that_is_named() {
    let sandbox = sandbox();
    sandbox.json("sim --format quick --points 2 --record short.match");
    let there = [
        "--scene",
        CENTER_SCENE,
        "--court",
        "Court 7",
        "--log",
        "log.jsonl",
    ];
    for (command, seconds) in [
        ("play", 5),
        ("practice --drill volleys", 5),
        ("replay short.match", 5),
        ("closeup net", 5),
    ] {
        let arguments = format!("{command} --headless --autoplay --fps 10 --quit-after {seconds}");
        Ran::of(sandbox.command(&arguments).args(there)).succeeded();
        let mut hits = sandbox.events("log.jsonl", "hit");
        hits.retain(|hit| hit["human"] == true || command != "play");
        assert!(
            !hits.is_empty() && hits.iter().all(|hit| hit["court"] == 6),
            "{command}: {hits:?}"
        );
    }
    sandbox
        .run("play --headless --court Nowhere")
        .failed(1, &["no court \"Nowhere\"", "choose from Court"]);
    sandbox
        .run("center --headless --court Court")
        .failed(2, &["--court"]);
}

/// People arrive at the gate of Court 3, which is kept for them.
fn at_a_gate(sandbox: &Sandbox, people: usize, autoplay: bool) -> Couch {
    save_edited(sandbox, CENTER_SCENE, "near.rgs", |graph| {
        put(graph, named(graph, "Walker 1"), [0.0, 0.0, -6.0], 180.0)
    });
    let mut options = CenterOptions::for_people(people);
    (options.crowd, options.cpus_take_courts, options.format) = (0, false, Some("brisk".into()));
    let mut couch = Couch::modded(sandbox, Center::new(options), |launch| {
        (launch.scene, launch.autoplay, launch.speed) =
            (Some(sandbox.path("near.rgs")), autoplay, 6.0);
    });
    // The name of a seat that has been given up since.
    couch.own_texts.push("Player 1".into());
    couch
}

#[test]
fn a_match_in_the_center_ends_in_results_that_outlast_the_court() {
    let sandbox = sandbox();
    let mut couch = at_a_gate(&sandbox, 1, true);
    couch.wait_until(10.0, |couch| match_of(couch, 0).is_some());
    couch.runtime().launch.autoplay = false;
    couch.wait_until(60.0, |couch| is_over(&match_of(couch, 0)));
    let played = match_of(&mut couch, 0).unwrap();
    couch.wait(2.0);
    assert_eq!(match_of(&mut couch, 0), None);
    couch.assert_fits();
    save_and_play_back(&mut couch, Hands::Keyboard, &sandbox, &played);
    couch.choose(Hands::Keyboard, "Back to the center");
    couch.assert_shows("Matches won");
    couch.assert_fits();
    assert!(!couch.shows("Points won") && !couch.shows("Paused"));
    assert!(matches!(
        couch.runtime().views.all()[0].subject,
        Subject::Free(_)
    ));
}

#[test]
fn one_person_reads_results_in_their_half_while_the_other_walks() {
    let sandbox = sandbox();
    sandbox.write(
        "mod/tuning/formats.ron",
        BRISK.replace("pauses: (", "pauses: (serve_clock: 8, "),
    );
    let mut couch = at_a_gate(&sandbox, 2, false);
    couch.key(KeyCode::KeyQ);
    couch.plug(0, 1, "");
    couch.tap(Hands::Pad(0), Control::Pad(PadPart::RightBumper));
    couch.key(KeyCode::KeyL);
    couch.wait_until(60.0, |couch| is_over(&match_of(couch, 0)));
    assert_eq!(match_of(&mut couch, 1), None);
    couch.wait(2.0);
    couch.assert_fits();
    let results = couch
        .app
        .written()
        .iter()
        .find(|written| written.text == "Points won")
        .unwrap();
    assert!(results.area.end().x < 640.0);

    let eye = |couch: &mut Couch| couch.runtime().views.all()[1].lens.eye;
    let before = eye(&mut couch);
    couch.set(Hands::Pad(0), Control::Pad(PadPart::LeftStickDown), true);
    couch.tap(Hands::Pad(0), Control::Pad(PadPart::South));
    couch.wait(0.2);
    assert!(eye(&mut couch).distance(before) > 1.0);
    couch.assert_shows("Points won");
    let hint = couch
        .app
        .written()
        .iter()
        .find(|written| written.text == "Enter")
        .unwrap();
    assert!(hint.area.end().x < 640.0);

    couch.pause(Hands::Pad(0));
    couch.choose(Hands::Pad(0), "Leave");
    couch.wait(0.5);
    couch.assert_shows("Take everyone out?");
    couch.choose(Hands::Pad(0), "Play on");
    couch.choose(Hands::Keyboard, "Back to the center");
    assert!(!couch.shows("Points won"));
}

/// Runs the screens by the wall clock, as their host does.
#[track_caller]
pub fn run_until(screens: &mut [Couch], mut has_happened: impl FnMut(&mut [Couch]) -> bool) {
    let (start, from) = (Instant::now(), screens[0].now);
    while !has_happened(screens) {
        assert!(
            start.elapsed() < Duration::from_secs(300),
            "it never happened: {:?}",
            screens[0].texts()
        );
        screens.iter_mut().for_each(|couch| couch.frames(1));
        std::thread::sleep(
            Duration::from_secs_f64(screens[0].now - from).saturating_sub(start.elapsed()),
        );
    }
}

#[test]
fn host_and_guest_get_results_and_the_guests_outlast_the_host() {
    let (homes, mut options) = ([sandbox(), sandbox()], HostOptions::default());
    let free = std::net::UdpSocket::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    (options.bind, options.wait) = (free, Some(1));
    let routes = [Route::Host(options), Route::Join(free.to_string())];
    let open = |(home, route)| {
        Couch::modded(
            home,
            Connecting::new(route, OnlineOptions::new(brisk(1))),
            |launch| launch.autoplay = true,
        )
    };
    let mut screens: Vec<_> = homes.iter().zip(routes).map(open).collect();
    run_until(&mut screens, |screens| {
        screens.iter_mut().all(|couch| match_of(couch, 0).is_some())
    });
    screens
        .iter_mut()
        .for_each(|couch| couch.runtime().launch.autoplay = false);
    run_until(&mut screens, |screens| {
        screens.iter().all(|couch| couch.shows("Rematch"))
    });
    let settled = screens[0].now + 0.6;
    run_until(&mut screens, |screens| screens[0].now > settled);
    let played = match_of(&mut screens[0], 0).unwrap();
    assert_eq!(
        match_of(&mut screens[1], 0).unwrap().history(),
        played.history()
    );

    save_and_play_back(&mut screens[0], Hands::Keyboard, &homes[0], &played);
    screens[0].choose(Hands::Keyboard, "Continue");
    screens[0].choose(Hands::Keyboard, "Leave");
    screens[0].assert_on_front_page();
    run_until(&mut screens, |screens| {
        screens[1].shows("The host closed the game")
    });
    let guest = &mut screens[1];
    assert!(!guest.shows("Rematch"));
    save_and_play_back(guest, Hands::Keyboard, &homes[1], &played);
    guest.choose(Hands::Keyboard, "Continue");
    guest.assert_on_front_page();
}

#[test]
fn record_saves_the_first_persons_last_match_finished_or_not() {
    let sandbox = sandbox();
    let game =
        "--data mod --headless --autoplay --fps 10 --speed 10 --record last.match --log log.jsonl";
    for (command, is_finished) in [
        ("play --format brisk", Some(true)),
        ("play --format brisk --humans 0", Some(true)),
        ("play --format set --quit-after 40", Some(false)),
        ("center --empty --format brisk --quit-after 100", None),
    ] {
        sandbox.json(&format!("{command} {game}"));
        let watched = sandbox.json("replay last.match --data mod --headless --speed 100");
        let [tosses, points] = ["toss", "point"].map(|kind| sandbox.events("log.jsonl", kind));
        let last_point = points.last().unwrap();
        let is_of_last_match = last_point["t"].as_f64()
            < watched["game_seconds"]
                .as_f64()
                .map(|seconds| seconds + 0.01);
        assert!(
            is_finished.is_none_or(|finished| watched["finished"] == finished),
            "{command}: {watched}"
        );
        assert!(
            !tosses.is_empty()
                && (watched["points"] == 0
                    || is_of_last_match && watched["score"] == last_point["score"]),
            "{command}: {watched}"
        );
        assert!(is_finished.is_none() || watched["points"] == points.len());
        std::fs::remove_file(sandbox.path("last.match")).unwrap();
    }
    let idle = sandbox
        .run("center --empty --headless --quit-after 1 --record none.match")
        .succeeded();
    assert!(
        idle.err.contains("none.match was not written") && !sandbox.path("none.match").exists()
    );
    sandbox
        .run("practice --headless --record drill.match")
        .failed(2, &["--record"]);
}

#[test]
fn the_leave_key_asks_first_and_takes_no_press_of_the_point_for_an_answer() {
    let sandbox = sandbox();
    let mut couch = Couch::modded(&sandbox, LocalMatch::new(brisk(1)), |_| {});
    for key in [KeyCode::KeyM, KeyCode::KeyM, KeyCode::KeyS, KeyCode::Space] {
        couch.key(key);
    }
    let waiting = couch.game().tick();
    couch.wait(0.5);
    couch.assert_shows("Give up and leave?");
    couch.assert_fits();
    assert_eq!(couch.game().tick(), waiting);
    couch.key(KeyCode::Space);
    assert!(!couch.shows("Give up") && couch.game().phase() == Phase::WaitingToServe);

    couch.key(KeyCode::KeyM);
    couch.wait(0.5);
    couch.choose(Hands::Keyboard, "Leave");
    couch.assert_on_front_page();
}

#[test]
#[cfg(unix)]
fn ctrl_c_saves_the_recording() {
    let sandbox = sandbox();
    let mut command = sandbox.command(
        "play --headless --autoplay --format best5 --speed 0.1 --record it.match --log log.jsonl",
    );
    let mut game = Process(command.stdout(Stdio::null()).spawn().unwrap());
    wait_for("a toss", || sandbox.events("log.jsonl", "toss").pop());
    Ran::of(Command::new("kill").args(["-INT", &game.0.id().to_string()])).succeeded();
    assert_eq!(game.finish(), Some(0));
    assert!(
        Recording::open(&sandbox.path("it.match"))
            .unwrap()
            .header()
            .ticks
            > 0
    );
}

#[test]
fn a_tiebreak_that_is_given_up_is_a_forfeit_at_its_own_score() {
    let sandbox = sandbox();
    let mut score = Couch::modded(&sandbox, LocalMatch::new(brisk(1)), |_| {})
        .game()
        .score()
        .clone();
    score.award(0);
    let mut finished = score.clone();
    finished.award(0);
    score.forfeit(0);
    assert!(score.is_forfeited() && finished.winner().is_some() && !finished.is_forfeited());
    assert_eq!(score.full_summary(0), "0-0 1-0");
}
