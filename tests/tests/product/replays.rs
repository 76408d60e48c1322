//! Replays, the results, saved matches and practice.

use fyrox::keyboard::KeyCode;
use sweetspot_game::input::{Control, MouseButton, Nav, PadPart, Raw};
use sweetspot_game::modes::{Lobby, LocalMatch, MatchOptions, SavedMatches};
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Match, Phase, Timing};
use sweetspot_tests::{Couch, Hands, Sandbox};

const EVERY_DEVICE: [Hands; 3] = [Hands::Keyboard, Hands::Mouse, Hands::Pad(0)];
const SPEED: f64 = 12.0;

/// One tiebreak to five against an expert, with a short serve clock.
pub fn brief_match(sandbox: &Sandbox, people: usize, close_mm: u32) -> Couch {
    let format = r#""quick": (games: 1, tiebreak_at: 0, tiebreak_points: 5)"#;
    sandbox.write(
        "mod/tuning/formats.ron",
        format!("(pauses: (serve_clock: 8), formats: {{{format}}})"),
    );
    sandbox.write(
        "mod/tuning/replay.ron",
        format!("(close_call: (within_mm: {close_mm}), best: (close_up: 0))"),
    );
    let mut plan = MatchOptions::for_people(people);
    (plan.format, plan.level) = (Some("quick".into()), Some("expert".into()));
    plan.timing = Some(Timing::Automatic);
    let mut couch = Couch::modded(sandbox, LocalMatch::new(plan), |launch| {
        launch.speed = SPEED
    });
    couch.runtime().settings.lobby.all_replays = true;
    couch.plug(0, 1, "");
    couch
}

pub fn shoot(couch: &mut Couch, hands: Hands) {
    let control = match hands {
        Hands::Keyboard => Control::Key(KeyCode::Space),
        Hands::Mouse => Control::Mouse(MouseButton::Left),
        Hands::Pad(_) => Control::Pad(PadPart::South),
    };
    couch.tap(hands, control);
}

pub fn reach_results(couch: &mut Couch) {
    couch.wait_until(120.0, |couch| couch.shows("Rematch"));
    couch.wait(0.6);
}

#[test]
fn replays_whether_watched_or_skipped_leave_the_match_as_it_would_be_without_them() {
    for hands in EVERY_DEVICE {
        let sandbox = Sandbox::default();
        let mut couch = brief_match(&sandbox, 1, 0);
        let mut replays = 0;
        while couch.game().phase() != Phase::MatchOver || couch.game().seconds_in_phase() < 2.0 {
            couch.frames(1);
            if !couch.shows("REPLAY") {
                continue;
            }
            replays += 1;
            let court = &couch.runtime().courts[0];
            let [live, shown] = [&court.play, &court.stand_in]
                .map(|play| play.as_ref().unwrap().entrants[0].outfit());
            assert_eq!(shown, live);
            let waiting = couch.game().tick();
            couch.assert_fits();
            assert_eq!(couch.game().tick(), waiting);
            if replays % 2 == 0 {
                shoot(&mut couch, hands);
                assert!(!couch.shows("REPLAY"), "{hands:?} cannot skip");
            }
            couch.wait_until(3.0, |couch| !couch.shows("REPLAY"));
            assert_eq!(couch.runtime().clock.speed, SPEED);
        }
        let (tuning, played) = (couch.runtime().tuning.clone(), couch.game().clone());
        let brilliant = played
            .history()
            .iter()
            .filter(|point| matches!(point.call, Call::Ace | Call::Winner));
        assert!(replays >= 2);
        assert_eq!(replays, brilliant.count());
        let mut plain = Match::new(played.setup().clone(), &tuning).unwrap();
        (0..played.tick()).for_each(|_| drop(plain.step(&[], &tuning)));
        assert_eq!(played.hash(), plain.hash());
        assert!(played == plain);
    }
}

#[test]
fn a_replay_lingers_on_the_ball_against_the_strings_and_the_court() {
    let sandbox = Sandbox::default();
    let mut couch = brief_match(&sandbox, 1, 0);
    couch.wait_until(60.0, |couch| couch.shows("REPLAY"));
    couch.runtime().launch.speed = 1.0;
    let mut close_ups = [0; 2];
    while couch.shows("REPLAY") {
        let runtime = couch.runtime();
        let (lens, ball) = (
            runtime.views.all()[0].lens,
            runtime.courts[0].drawn_ball.centre,
        );
        let size = runtime.tuning.ball.diameter / lens.span_at(ball);
        if runtime.clock.speed < 0.01 && size > 0.1 && lens.local(ball).truncate().length() < 0.1 {
            close_ups[usize::from(ball.y < 0.2)] += 1;
        }
        couch.frames(1);
    }
    assert!(
        close_ups.iter().all(|frames| *frames >= 12),
        "{close_ups:?}"
    );
}

#[test]
fn a_close_call_shows_the_millimetres_and_a_setting_can_turn_it_all_off() {
    let sandbox = Sandbox::default();
    let mut couch = brief_match(&sandbox, 1, 300);
    for _ in 0..10 {
        couch.wait_until(120.0, |couch| couch.shows(" mm") || couch.shows("Rematch"));
        if couch.shows(" mm") {
            break;
        }
        couch.wait(0.6);
        couch.choose(Hands::Keyboard, "Rematch");
    }
    couch.assert_shows(" mm");
    let ruled_in = matches!(
        couch.game().last_ruling().unwrap().call,
        Call::Ace | Call::Winner
    );
    couch.assert_shows(if ruled_in { "IN by " } else { "OUT by " });
    couch.assert_fits();

    let mut couch = brief_match(&sandbox, 1, 300);
    couch.runtime().settings.lobby.replays = false;
    couch.wait_until(60.0, |couch| {
        assert!(couch.runtime().courts[0].stand_in.is_none());
        couch.shows("Rematch")
    });
    assert!(
        couch
            .game()
            .history()
            .iter()
            .any(|point| point.call == Call::Ace)
    );
}

#[test]
fn one_device_alone_goes_through_the_results_a_second_try_and_the_saved_match() {
    for hands in EVERY_DEVICE {
        let sandbox = Sandbox::default();
        let mut couch = brief_match(&sandbox, 1, 0);
        couch.runtime().settings.lobby.replays = false;
        reach_results(&mut couch);
        let winner = couch.game().setup().seats[1].name.clone();
        couch.assert_shows(&format!("{winner} wins"));
        couch.assert_fits();
        let (score, history) = (
            couch.game().score().summary(0),
            couch.game().history().to_vec(),
        );

        couch.choose(hands, "Play that point again");
        couch.assert_shows("This point does not count");
        couch.assert_fits();
        couch.wait_until(10.0, |couch| couch.shows("Lost again"));
        let again = couch.runtime().courts[0]
            .stand_in
            .as_ref()
            .unwrap()
            .game
            .history()
            .to_vec();
        assert_eq!(
            again, history,
            "the same point, played the same way, ends the same way"
        );
        couch.assert_fits();
        couch.choose(hands, "Once more");
        couch.pause(hands);
        couch.choose(hands, "Give up this try");
        assert_eq!(couch.game().history(), history);

        couch.choose(hands, "Save the match");
        couch.assert_shows("Saved as 0001.match");
        couch.choose(hands, "Back to the main menu");
        couch.runtime().launch.speed = 1.0;
        couch.open(hands, "Saved matches");
        couch.assert_shows(&score);
        couch.own_texts.push("Player 1".into());
        couch.assert_fits();
        couch.choose(hands, &format!("Player 1 v {winner}"));
        couch.assert_fits();
        watch(&mut couch, hands);
        couch.choose(hands, "Back to the main menu");
        couch.assert_on_front_page();
    }
}

/// Uses every control of the viewer, and leaves it.
fn watch(couch: &mut Couch, hands: Hands) {
    let ticks_in_a_second = |couch: &mut Couch| {
        let before = couch.game().tick();
        couch.wait(1.0);
        couch.game().tick() - before
    };
    assert!(ticks_in_a_second(couch).abs_diff(120) <= 4);
    couch.choose(hands, "Faster");
    assert!(ticks_in_a_second(couch).abs_diff(240) <= 8);
    (0..3).for_each(|_| couch.choose(hands, "Slower"));
    assert!(ticks_in_a_second(couch).abs_diff(30) <= 2);
    couch.choose(hands, "Pause");
    assert_eq!(ticks_in_a_second(couch), 0);

    couch.choose(hands, "Next point");
    let first = couch.game().history().len();
    couch.choose(hands, "Next point");
    assert_eq!(couch.game().history().len(), first + 1);
    couch.choose(hands, "Previous point");
    assert_eq!(couch.game().history().len(), first);

    let before = couch.game().tick();
    if hands == Hands::Mouse {
        let speed = couch
            .app
            .written()
            .iter()
            .find(|written| written.text == "1/4×")
            .unwrap()
            .area;
        couch.feed(Raw::Pointer(speed.centre().with_x(speed.corner.x - 60.0)));
        couch.set(hands, Control::Mouse(MouseButton::Left), true);
        couch.frames(1);
        assert!(couch.game().tick() > before);
        couch.feed(Raw::Pointer(speed.centre().with_x(0.0)));
        couch.frames(1);
        couch.set(hands, Control::Mouse(MouseButton::Left), false);
    } else {
        couch.navigate(hands, Nav::Up);
        couch.navigate(hands, Nav::Left);
    }
    assert!(couch.game().tick() < before);
    for view in ["Television", "First side", "Second side", "Ball"] {
        couch.assert_fits();
        couch.choose(hands, &format!("View: {view}"));
    }
    couch.choose(hands, "Back");
}

#[test]
fn the_results_of_doubles_fit_with_long_names_and_the_largest_text() {
    let sandbox = Sandbox::default();
    let names = ["Zoë Åström-Núñez", "Αλέξανδρος Δήμου", "Екатерина Шишова"]
        .map(|name| format!("(name: \"{name}\")"));
    sandbox.write(
        "config/settings.ron",
        format!(
            "(ui_scale: 1.3, lobby: (replays: false), players: [{}])",
            names.join(",")
        ),
    );
    let mut couch = brief_match(&sandbox, 3, 0);
    for link in 1..3 {
        couch.plug(link, 1, &format!("usb-{link}"));
    }
    while couch.game().phase() != Phase::MatchOver {
        (0..3).for_each(|link| shoot(&mut couch, Hands::Pad(link)));
    }
    reach_results(&mut couch);
    for name in ["ZOË ÅSTRÖM-NÚÑEZ", "ΑΛΈΞΑΝΔΡΟΣ ΔΉΜΟΥ", "ЕКАТЕРИНА ШИШОВА"]
    {
        couch.assert_shows(name);
        couch.assert_fits();
        couch.choose(Hands::Pad(0), "Next player");
    }
    couch.choose(Hands::Pad(0), "Rematch");
    assert!(couch.game().history().is_empty() && couch.game().players().len() == 4);
}

#[test]
fn one_device_alone_goes_through_the_lesson_and_the_ball_machine() {
    for hands in EVERY_DEVICE {
        let sandbox = Sandbox::default();
        sandbox.write(
            "config/settings.ron",
            "(ui_scale: 1.3, players: [(timing: automatic)])",
        );
        let mut couch = Couch::launch(&sandbox, Lobby::default(), |launch| launch.speed = 4.0);
        couch.plug(0, 1, "");
        couch.open(hands, "Practice");
        couch.choose(hands, "Play");
        couch.assert_fits();
        couch.choose(hands, "Five-minute lesson");
        let steps = couch.runtime().tuning.practice.lesson.steps.names().count();
        for step in 1..=steps {
            couch.assert_shows(&format!("Step {step} of {steps}"));
            couch.assert_fits();
            couch.pause(hands);
            couch.choose(hands, "Skip this step");
        }
        couch.assert_shows("That was the lesson");
        couch.assert_fits();

        couch.choose(hands, "Ball machine");
        couch.choose(hands, "Forehands");
        couch.wait_until(20.0, |couch| {
            shoot(couch, hands);
            couch.shows("Usually ")
        });
        couch.assert_fits();
        couch.pause(hands);
        couch.choose(hands, "Change the drill");
        couch.assert_shows("Forehands: ");
        couch.assert_fits();
        couch.choose(hands, "Back");
        couch.choose(hands, "Main menu");
        couch.assert_on_front_page();
    }
}

#[test]
fn the_list_names_a_damaged_match_and_leaves_it_alone() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, SavedMatches::default());
    couch.assert_shows("None yet");
    couch.assert_fits();
    let path = sandbox.write("config/matches/0001.match", "sweetspot match 9\n");
    let mut couch = Couch::start(&sandbox, SavedMatches::default());
    couch.assert_shows("Cannot be opened");
    couch.choose(Hands::Keyboard, "0001.match");
    assert!(
        couch
            .runtime()
            .messages()
            .any(|message| message.contains("needs a newer Sweetspot"))
    );
    assert_eq!(std::fs::read(path).unwrap(), b"sweetspot match 9\n");
}

#[test]
fn a_recorded_match_replays_to_the_same_score_and_log_under_other_tables() {
    let sandbox = Sandbox::default();
    let played =
        sandbox.json("sim --format quick --seed 3 --record Финал.match --log played.jsonl");
    sandbox.write("mod/tuning/ball.ron", "(air: (gravity: 8.0))");
    assert_ne!(
        sandbox.json("sim --format quick --seed 3 --data mod")["hash"],
        played["hash"]
    );
    let watched =
        sandbox.json("replay Финал.match --headless --speed 100 --data mod --log watched.jsonl");
    assert_eq!(
        (&watched["score"], &watched["points"]),
        (&played["scores"][0], &played["points"])
    );
    assert_eq!(watched["finished"], true);
    assert_eq!(
        sandbox.events("watched.jsonl", "point"),
        sandbox.events("played.jsonl", "point")
    );

    let bytes = std::fs::read(sandbox.path("Финал.match")).unwrap();
    sandbox.write("half.match", &bytes[..bytes.len() / 2]);
    sandbox
        .run("replay half.match")
        .failed(1, &["half.match", "cut short"]);
    sandbox
        .run("sim --points 1 --record half.match/inside.match")
        .failed(1, &["inside.match", "not saved"]);
}

#[test]
fn practice_runs_from_the_command_line() {
    let sandbox = Sandbox::default();
    let report = sandbox
        .json("practice --drill side_to_side --autoplay --headless --speed 20 --quit-after 40");
    assert!(
        report["tally"]["balls_in"].as_u64().unwrap() >= 5,
        "{report}"
    );
    let table = sandbox.run("practice --drill volleys --headless --quit-after 0");
    let bars = report["tally"]["histogram"].as_array().unwrap().len();
    let whole = format!("  {}\n", vec!["0"; bars].join(", "));
    assert!(table.out.contains(&whole), "{}", table.out);
    sandbox
        .run("practice --drill juggling")
        .failed(2, &["juggling", "forehands"]);
}
