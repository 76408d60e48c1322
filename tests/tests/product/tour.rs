//! Tournaments, careers and records.

use std::time::{Duration, Instant};

use fyrox::keyboard::KeyCode;
use serde_json::json;
use sweetspot_game::input::{Control, Nav, PadPart};
use sweetspot_game::modes::{Lobby, LocalMatch, MatchOptions, Records, Tour};
use sweetspot_sim::score::Score;
use sweetspot_sim::{Files, Match, Phase};
use sweetspot_tests::{Couch, Desktop, Hands, Ran, Sandbox, Window, wait_for};
use sweetspot_tour::draw::Shape;
use sweetspot_tour::{Career, Plan, TourTable, Tournament, records, save};

const KEYS: Hands = Hands::Keyboard;

/// A match is one tiebreak to three, a career's draws have four players, and its season has one week.
fn short_tour() -> Sandbox {
    let sandbox = Sandbox::default();
    let format = "(games: 1, tiebreak_at: 0, tiebreak_points: 3, tiebreak_margin: 1)";
    let pauses = "(after_point: 0.2, after_fault: 0.2, longest_walk: 0.2, longest_changeover: 0.2, serve_clock: 8)";
    sandbox.write(
        "mod/tuning/formats.ron",
        format!("(pauses: {pauses}, formats: {{\"short\": {format}}})"),
    );
    let tier = |title, entry| {
        format!("(title: \"{title}\", draw: 4, entry: {entry}, points: [50, 30, 10])")
    };
    let tiers = [tier("Local", 99), tier("National", 10), tier("World", 5)].join(",");
    let week = r#"(surface: "hard", worth: 1, titles: ("Village Cup", "Town Open", "City Classic"), venues: ("club", "club", "club"))"#;
    sandbox.write(
        "mod/tuning/tour.ron",
        format!("(world: (players: 16), tiers: ({tiers}), weeks: [{week}])"),
    );
    sandbox.write(
        "config/settings.ron",
        "(lobby: (replays: false), players: ((timing: automatic), (), (), ()))",
    );
    sandbox
}

/// What no language translates: the made-up players, the events of [`short_tour`], and the name
/// under which a person with none of their own is saved.
fn with_names(mut couch: Couch) -> Couch {
    let table = TourTable::load(&Files::checkout()).unwrap().names;
    let pros = couch.runtime().tuning.roster.players.iter();
    let mut surnames =
        Vec::from_iter(pros.filter_map(|(_, pro)| Some(pro.title.rsplit_once(' ')?.1.to_owned())));
    for start in &table.starts {
        surnames.extend(table.ends.iter().map(|end| format!("{start}{end}")));
    }
    // A crowded draw shows only their first letters.
    let clipped = Vec::from_iter(surnames.iter().map(|name| name.chars().take(5).collect()));
    let own = vec!["Village Cup, Town Open, City Classic, Player 1".into()];
    couch.own_texts = [table.women, table.men, surnames, clipped, own].concat();
    couch
}

fn saved_career(sandbox: &Sandbox) -> Option<Career> {
    Some(
        save::load(&sandbox.path("config/careers/1.career"))
            .unwrap()?
            .0,
    )
}

fn points_saved(career: &Career) -> usize {
    let event = career.event().filter(|event| !event.awaited().is_empty());
    event.map_or(0, |event| event.bookmark(event.awaited()[0]).winners.len())
}

/// Other matches take real time.
#[track_caller]
fn await_text(couch: &mut Couch, text: &str) {
    let start = Instant::now();
    while !couch.shows(text) {
        assert!(
            start.elapsed() < Duration::from_secs(120),
            "no {text:?} in {:?}",
            couch.texts()
        );
        std::thread::sleep(Duration::from_millis(5));
        couch.frames(1);
    }
}

/// People serve with their first button and return nothing. `seats` has their hands, and the first leaves the results.
fn play_out(couch: &mut Couch, seats: &[Hands]) {
    couch.frames(2);
    couch.wait_until(200.0, |couch| {
        let game = couch.game();
        let is_ready = game.phase() == Phase::WaitingToServe && game.seconds_in_phase() > 0.3;
        match seats.get(game.score().server()).filter(|_| is_ready) {
            Some(Hands::Keyboard) => couch.key(KeyCode::Space),
            Some(pad) => couch.tap(*pad, Control::Pad(PadPart::South)),
            None => {}
        }
        couch.game().score().winner().is_some()
    });
    couch.wait_until(10.0, |couch| couch.shows("Save the match"));
    couch.wait(0.6);
    couch.choose(seats[0], "Continue");
    couch.frames(2);
}

/// Gives the person every point that is left.
fn win(couch: &mut Couch) {
    couch.frames(2);
    let (setup, mut bookmark) = (couch.game().setup().clone(), couch.game().bookmark());
    bookmark.winners.extend([0; 3]);
    let won = Match::resume(setup, &bookmark, &couch.runtime().tuning).unwrap();
    couch.runtime().courts[0].play.as_mut().unwrap().game = won;
    play_out(couch, &[KEYS]);
}

/// From the draw.
fn walk_on(couch: &mut Couch, hands: Hands) {
    await_text(couch, "Play");
    couch.assert_fits();
    couch.navigate(hands, Nav::Accept);
    couch.assert_shows("Scouting report");
    couch.assert_fits();
    couch.navigate(hands, Nav::Accept);
}

#[test]
fn real_keys_begin_a_career_play_a_match_quit_in_the_next_and_finish_the_event() {
    let (sandbox, desktop) = (short_tour(), Desktop::start());
    let arguments = "career --data mod --config config --seed 1 --quality low --size 480x270 --fps 10 --rigid-ball --speed 3";
    let (saved_matches, mut results_left) = (sandbox.path("config/matches"), 0);
    // Space serves, and takes the row in focus. On the results that saves the match, and the next leads on.
    let mut press_until = |window: &Window, is_there: &dyn Fn(Career) -> bool| {
        for _ in 0..400 {
            if saved_career(&sandbox).is_some_and(is_there) {
                return;
            }
            let files = saved_matches.read_dir().into_iter().flatten().flatten();
            if files
                .filter(|it| it.path().extension().unwrap() == "match")
                .count()
                > results_left
            {
                results_left += 1;
                window.send("key Down sleep 0.3");
            }
            window.send("keydown space sleep 0.15 keyup space sleep 0.35");
        }
        panic!("it never got there");
    };
    let mut window = desktop.open(&sandbox, &format!("{arguments} --log first.jsonl"));
    press_until(&window, &|it| {
        !it.meetings().is_empty() && points_saved(&it) > 0
    });
    window.send("key Escape sleep 0.5 key Up sleep 0.3 key Return");
    wait_for("the game quits", || (!window.is_running()).then_some(()));
    let left = saved_career(&sandbox).unwrap();
    let event = left.event().unwrap();
    let last = sandbox.events("first.jsonl", "point").pop().unwrap();
    assert_eq!(json!(event.score_so_far(event.awaited()[0])), last["score"]);

    let window = desktop.open(&sandbox, &format!("{arguments} --log second.jsonl"));
    press_until(&window, &|it| {
        it.tour().is_week_over() || it.tour().weeks_gone() > left.tour().weeks_gone()
    });
    let so_far = event.bookmark(event.awaited()[0]).winners;
    let mut score = Score::new(event.format.clone(), false, 0);
    let next = &sandbox.events("second.jsonl", "point")[0];
    for winner in so_far
        .into_iter()
        .map(u64::from)
        .chain(next["winner"].as_u64())
    {
        score.award(winner as usize);
    }
    assert_eq!(next["score"], score.full_summary(0));
    let career = saved_career(&sandbox).unwrap();
    assert!(career.meetings().len() > left.meetings().len() && career.own().points > 0);
}

#[test]
fn a_career_leads_through_each_of_its_screens_and_keeps_a_match_that_is_left() {
    let sandbox = short_tour();
    sandbox.write(
        "config/settings.ron",
        "(lobby: (mode: \"career\", replays: false), players: ((timing: automatic), (), (), ()))",
    );
    let mut couch = with_names(Couch::modded(&sandbox, Lobby::default(), |_| {}));
    for (row, then) in [
        ("Career", "A new career"),
        ("Begin", "Season 1, week 1"),
        ("Ranking", "YOUR LAST MATCHES"),
    ] {
        couch.choose(KEYS, row);
        couch.frames(2);
        couch.assert_shows(then);
        couch.assert_fits();
    }
    couch.navigate(KEYS, Nav::Back);
    couch.choose(Hands::Mouse, "Train");
    couch.assert_fits();
    couch.choose(Hands::Mouse, "Sprints");
    couch.choose(KEYS, "Enter the event");
    walk_on(&mut couch, KEYS);
    couch.frames(2);
    couch.wait_until(60.0, |couch| couch.game().history().len() == 1);
    let left_at = couch.game().score().clone();
    couch.pause(KEYS);
    couch.assert_fits();
    couch.choose(KEYS, "Leave");
    couch.frames(2);
    couch.assert_shows("left at 0-0 0-1");
    drop(couch);

    let mut couch = with_names(Couch::modded(&sandbox, Tour::career(None), |_| {}));
    couch.assert_fits();
    couch.choose(KEYS, "Player 1");
    couch.frames(2);
    couch.choose(KEYS, "To the draw");
    couch.navigate(KEYS, Nav::Accept);
    await_text(&mut couch, "WHERE THE FIRST SERVE LANDS");
    couch.assert_fits();
    couch.choose(KEYS, "Go on from 0-0 0-1");
    couch.frames(2);
    assert_eq!(couch.game().score(), &left_at);
    win(&mut couch);
    walk_on(&mut couch, KEYS);
    win(&mut couch);
    for text in [
        "CHAMPION",
        "Player 1",
        "You earn 50 points",
        "Now yours: the Lawn whites",
    ] {
        couch.assert_shows(text);
    }
    couch.assert_fits();
    couch.wait(0.7);
    couch.choose(KEYS, "Continue");
    await_text(&mut couch, "You go up from No. 16");
    couch.assert_fits();
    couch.choose(KEYS, "Kit and options");
    couch.answer(KEYS, "Outfit", "Lawn whites");
    couch.choose(KEYS, "RACKET");
    couch.assert_fits();
    for nav in [Nav::Right, Nav::Accept] {
        couch.navigate(KEYS, nav);
    }
    couch.assert_shows("Lawn whites");
    couch.assert_fits();
    couch.choose(KEYS, "Done");
    couch.choose(KEYS, "Results and champions");
    for text in ["2 won, 0 lost", "City Classic"] {
        couch.assert_shows(text);
        couch.assert_fits();
        couch.navigate(KEYS, Nav::Accept);
    }
    couch.navigate(KEYS, Nav::Back);
    couch.choose(KEYS, "Next week");
    for row in ["Train", "No training", "Follow the best from home"] {
        couch.choose(KEYS, row);
    }
    await_text(&mut couch, "The title goes to");
    couch.assert_shows("GROUP B");
    couch.assert_fits();
    drop(couch);
    assert!(!saved_career(&sandbox).unwrap().racket.is_empty());

    let mut couch = with_names(Couch::modded(&sandbox, Records::default(), |_| {}));
    for text in ["2 matches", "Career", "1 TITLE", "Village Cup"] {
        couch.assert_shows(text);
    }
    couch.assert_fits();
}

#[test]
fn continue_leads_to_the_serve_of_a_waiting_match_in_three_presses() {
    for (game, rows) in [
        (
            "Career",
            &["Begin", "Train", "No training", "Enter the event"][..],
        ),
        ("Tournament", &["Make the draw"]),
    ] {
        let sandbox = short_tour();
        let mut couch = Couch::modded(&sandbox, Lobby::default(), |_| {});
        assert!(!couch.shows("Continue"));
        for row in [game].iter().chain(rows) {
            couch.choose(KEYS, row);
            couch.frames(2);
        }
        await_text(&mut couch, "Play");
        drop(couch);

        let mut couch = with_names(Couch::modded(&sandbox, Lobby::default(), |_| {}));
        assert!(couch.is_focused("Continue"));
        couch.assert_fits();
        for _ in 0..2 {
            couch.navigate(KEYS, Nav::Accept);
            couch.frames(3);
        }
        assert!(couch.game().setup().seats[0].is_person(), "{game}");
        couch.wait_until(120.0, |couch| {
            couch.game().phase() == Phase::WaitingToServe && couch.game().score().server() == 0
        });
        couch.key(KeyCode::Space);
        assert_eq!(couch.game().phase(), Phase::Toss, "{game}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn four_people_finish_a_tournament_by_pads() {
    sweetspot_tests::MockPads::run(4, &[], |pads| {
        let (sandbox, everyone) = (short_tour(), [0, 1, 2, 3].map(Hands::Pad));
        let person = "(timing: automatic)";
        let people = [person; 4].join(",");
        sandbox.write(
            "config/settings.ron",
            format!("(lobby: (mode: \"tournament\", replays: false), players: ({people}))"),
        );
        let mut couch = with_names(Couch::modded(&sandbox, Lobby::default(), |_| {}));
        couch.pads = Some(pads);
        couch.navigate(everyone[0], Nav::Down);
        for pad in &everyone[1..] {
            couch.navigate(*pad, Nav::Accept);
        }
        couch.open(everyone[0], "Tournament");
        couch.assert_shows("A tournament for four");
        couch.assert_fits();
        couch.answer(everyone[0], "Players", "4");
        couch.choose(everyone[0], "Make the draw");
        let mut played = Vec::new();
        for _ in 0..3 {
            walk_on(&mut couch, everyone[0]);
            couch.frames(2);
            let entrants = &couch.runtime().courts[0].play.as_ref().unwrap().entrants;
            let people = Vec::from_iter(entrants.iter().map(|it| it.person.unwrap()));
            let hands = Vec::from_iter(people.iter().map(|person| everyone[*person]));
            play_out(&mut couch, &hands);
            played.extend(people);
        }
        couch.assert_shows("CHAMPION");
        drop(couch);
        played.truncate(4);
        played.sort_unstable();
        assert_eq!(played, [0, 1, 2, 3]);
        let (cup, _) = save::load::<Tournament>(&sandbox.path("config/last.tournament"))
            .unwrap()
            .unwrap();
        let (mut records, _) =
            save::load::<records::Records>(&sandbox.path("config/people.records"))
                .unwrap()
                .unwrap();
        assert_eq!(records.people.len(), 4);
        let champion = records.of(&cup.event().champion().unwrap().name());
        assert_eq!(
            (
                champion.won_and_lost(|it| it.mode == records::PlayedIn::Tournament),
                champion.titles.len()
            ),
            ([2, 0], 1)
        );
    });
}

#[test]
fn every_kind_of_draw_fits_and_a_watched_match_ends_on_its_score() {
    for (shape, entries, doubles) in [
        (Shape::Knockout, 27, false),
        (Shape::Knockout, 32, true),
        (Shape::RoundRobin, 8, false),
    ] {
        let (sandbox, mut plan) = (short_tour(), Plan::default());
        (plan.shape, plan.entries, plan.doubles) = (shape, entries, doubles);
        let mut couch = with_names(Couch::modded(
            &sandbox,
            Tour::tournament(0, plan),
            |launch| launch.speed = 20.0,
        ));
        couch.choose(KEYS, "Make the draw");
        await_text(&mut couch, "The title goes to");
        couch.assert_fits();
        for _ in 0..3 {
            couch.navigate(KEYS, Nav::Left);
        }
        couch.navigate(KEYS, Nav::Down);
        let told = couch
            .texts()
            .into_iter()
            .find(|text| text.contains(" beat "))
            .unwrap()
            .to_owned();
        couch.navigate(KEYS, Nav::Accept);
        couch.wait_until(60.0, |couch| couch.game().score().winner().is_some());
        let game = couch.game();
        let winner = game.score().winner().unwrap();
        let (name, score) = (
            &game.setup().seats[winner].name,
            game.score().summary(winner),
        );
        assert!(
            told.contains(&format!(": {name}")) && told.ends_with(&score),
            "{told}: {name} {score}"
        );
    }
}

#[test]
fn with_key_points_the_match_goes_straight_to_one() {
    let sandbox = Sandbox::default();
    let mut couch = with_names(Couch::start(&sandbox, Tour::tournament(1, Plan::default())));
    couch.choose(KEYS, "Make the draw");
    couch.frames(2);
    couch.navigate(KEYS, Nav::Accept);
    couch.choose(KEYS, "You play");
    couch.choose(KEYS, "Play");
    couch.frames(3);
    couch.assert_shows("Key point");
    couch.assert_fits();
    let score = couch.game().score().clone();
    assert!(score.stake().is_some() || score.points().iter().all(|points| *points >= 2));

    couch.key(KeyCode::KeyM);
    couch.wait(0.5);
    couch.choose(KEYS, "Leave");
    await_text(&mut couch, "The title goes to");
    drop(couch);
    let mut couch = with_names(Couch::start(&sandbox, Records::default()));
    couch.assert_shows("retired");
    couch.assert_fits();
}

#[test]
fn the_pause_menu_changes_the_difficulty_from_the_next_point() {
    let sandbox = short_tour();
    let mut couch = with_names(Couch::modded(
        &sandbox,
        Tour::tournament(1, Plan::default()),
        |_| {},
    ));
    couch.choose(KEYS, "Make the draw");
    walk_on(&mut couch, KEYS);
    couch.frames(2);
    let plays_at = |couch: &mut Couch, wanted: &str| matches!(&couch.game().setup().seats[1].control, sweetspot_sim::Control::Cpu { level, .. } if level == wanted);
    couch.wait_until(60.0, |couch| !couch.game().hits().is_empty());
    let points = couch.game().history().len();
    couch.pause(KEYS);
    couch.assert_shows("Switch to Easy");
    couch.assert_fits();
    couch.choose(KEYS, "Switch to Hard");
    couch.frames(2);
    assert!(plays_at(&mut couch, "normal"), "the ball is in play");
    couch.wait_until(60.0, |couch| plays_at(couch, "hard"));
    assert_eq!(couch.game().history().len(), points + 1);
    drop(couch);
    let saved = save::load::<Tournament>(&sandbox.path("config/last.tournament"));
    assert_eq!(saved.unwrap().unwrap().0.level, "hard");
}

#[test]
fn nothing_is_given_up_or_deleted_without_a_question() {
    let sandbox = short_tour();
    let start = |tour| with_names(Couch::modded(&sandbox, tour, |_| {}));
    let mut couch = start(Tour::tournament(1, Plan::default()));
    couch.choose(KEYS, "Make the draw");
    await_text(&mut couch, "Play");
    couch.navigate(KEYS, Nav::Accept);
    couch.choose(KEYS, "Give up this match");
    couch.assert_shows("Give up this match?");
    couch.assert_fits();
    couch.choose(KEYS, "No, go back");
    drop(couch);

    let mut couch = start(Tour::tournament(1, Plan::default()));
    couch.assert_shows("Not finished yet: Sweetspot Club Cup");
    assert!(couch.is_focused("Continue"));
    couch.assert_fits();
    couch.choose(KEYS, "Make the draw");
    couch.assert_shows("Give up the last tournament?");
    couch.assert_fits();
    drop(couch);

    let mut couch = start(Tour::career(None));
    couch.choose(KEYS, "Begin");
    drop(couch);
    let mut couch = start(Tour::career(None));
    for (row, then) in [
        ("Delete a career", "Delete which career?"),
        ("Player 1", "Delete Player 1 for good?"),
    ] {
        couch.choose(KEYS, row);
        couch.assert_shows(then);
        couch.assert_fits();
    }
    assert!(saved_career(&sandbox).is_some());
    couch.choose(KEYS, "Delete the career");
    assert!(saved_career(&sandbox).is_none());
}

#[test]
fn a_person_with_no_name_keeps_one_record_in_every_language() {
    let sandbox = short_tour();
    let mut options = MatchOptions::for_people(1);
    options.format = Some("short".into());
    let mut couch = Couch::modded(&sandbox, LocalMatch::new(options), |launch| {
        (launch.speed, launch.language) = (4.0, Some("de".into()))
    });
    couch.wait_until(60.0, |_| sandbox.path("config/people.records").exists());
    drop(couch);
    let couch = Couch::launch(&sandbox, Records::default(), |launch| {
        launch.language = Some("fr".into())
    });
    for text in ["Joueur 1", "1 match", "Défaite"] {
        couch.assert_shows(text);
    }
}

#[test]
fn each_format_has_words_of_its_own() {
    let sandbox = Sandbox::default();
    let mut couch = with_names(Couch::start(&sandbox, Tour::career(None)));
    couch.choose(KEYS, "Begin");
    couch.frames(2);
    couch.choose(KEYS, "Kit and options");
    couch.choose(KEYS, "FORMAT");
    for words in [
        "One set to 6",
        "Best of 3, sets to 4",
        "Best of 3",
        "Best of 5",
        "One set to 4, no ad or let",
    ] {
        assert!(couch.texts().contains(&words), "{:?}", couch.texts());
    }
    couch.assert_fits();
}

#[test]
fn a_tournament_is_planned_by_one_device_alone_and_the_next_begins_with_its_choices() {
    for hands in [KEYS, Hands::Mouse, Hands::Pad(0)] {
        let sandbox = Sandbox::default();
        let mut couch = with_names(Couch::start(&sandbox, Lobby::default()));
        couch.plug(0, 1, "");
        couch.open(hands, "Tournament");
        let answers = [
            ("Players", "27"),
            ("Draw", "Groups, then finals"),
            ("Draw", "Knockout"),
            ("Draw", "Round robin"),
            ("Players", "5"),
            ("Sides", "Doubles"),
            ("Difficulty", "Hard"),
            ("Surface", "Clay"),
            ("Lets", "Play on"),
            ("Format", "Full set"),
            ("Venue", "Timber Hall"),
        ];
        for (question, answer) in answers {
            couch.choose(hands, &question.to_uppercase());
            assert_eq!(couch.app.foci().len(), 1);
            if hands == KEYS {
                couch.assert_fits();
            }
            couch.choose(hands, answer);
            couch.frames(3);
            assert!(couch.texts().contains(&answer), "{answer}");
            assert!(answer != "Knockout" || couch.texts().contains(&"27"));
        }
        assert_eq!(couch.runtime().venue(), Some("hall"));
        let planned = Vec::from_iter(couch.texts().into_iter().map(String::from));
        couch.choose(hands, "Make the draw");
        drop(couch);
        let saved = save::load::<Tournament>(&sandbox.path("config/last.tournament"));
        let cup = saved.unwrap().unwrap().0;
        let (event, draw) = (cup.event(), cup.event().draw());
        assert_eq!(
            (draw.shape(), event.entries().len()),
            (Shape::RoundRobin, 5)
        );
        assert_eq!((&*cup.level, &*event.site.venue), ("hard", "hall"));
        assert!(event.format.no_let && event.entries()[0].players.len() == 2);

        let mut couch = Couch::start(&sandbox, Lobby::default());
        couch.plug(0, 1, "");
        couch.open(hands, "Tournament");
        couch.frames(3);
        planned.iter().for_each(|text| couch.assert_shows(text));
    }
}

#[test]
fn a_friend_joins_a_tournament_with_one_press_and_can_then_be_a_partner() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, Lobby::default());
    couch.gather(&[1, 1], "Tournament");
    couch.assert_shows("A tournament for two");
    couch.answer(Hands::Pad(0), "Sides", "Partners");
    couch.choose(Hands::Pad(0), "Make the draw");
    drop(couch);
    let cup: Tournament = save::peek(&sandbox.path("config/last.tournament")).unwrap();
    let top_seed = cup.event().entries()[0].players.iter();
    assert_eq!(
        Vec::from_iter(top_seed.map(|it| it.person)),
        [Some(0), Some(1)]
    );
}

#[test]
fn the_people_whom_a_flag_asks_for_stay_through_a_change_of_venue() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, Tour::tournament(4, Plan::default()));
    assert!(couch.shows("Player 4") && !couch.shows("unplugged"));
    couch.answer(KEYS, "Venue", "Timber Hall");
    couch.frames(3);
    couch.assert_shows("A tournament for four");
}

#[test]
fn the_plan_page_leads_back_to_a_tournament_until_a_choice_is_changed() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, Tour::tournament(1, Plan::default()));
    couch.plug(0, 1, "");
    couch.choose(KEYS, "DRAW");
    couch.navigate(Hands::Pad(0), Nav::Accept);
    couch.assert_shows("Round robin");
    couch.navigate(KEYS, Nav::Back);
    couch.navigate(Hands::Pad(0), Nav::Accept);
    couch.assert_shows("A tournament for two");
    couch.navigate(Hands::Pad(0), Nav::Back);
    couch.choose(KEYS, "Make the draw");
    couch.navigate(KEYS, Nav::Back);
    couch.frames(3);
    assert!(couch.is_focused("Continue") && couch.shows("A friend joins"));

    couch.answer(KEYS, "Draw", "Round robin");
    let width = |couch: &mut Couch, label| {
        couch.go_to(KEYS, label);
        couch.app.foci()[0].size.x
    };
    assert!(width(&mut couch, "Make the draw") > width(&mut couch, "Continue"));
}

#[test]
fn someone_who_is_not_on_court_is_not_asked_for_a_pad() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, Tour::tournament(2, Plan::default()));
    couch.choose(KEYS, "Make the draw");
    await_text(&mut couch, "Player 1 v");
    couch.navigate(KEYS, Nav::Accept);
    await_text(&mut couch, "Scouting report");
    couch.choose(KEYS, "Play");
    couch.wait_until(10.0, |couch| couch.shows("Hold to toss"));
    assert!(!couch.shows("Player 2"), "{:?}", couch.texts());
    couch.pause(KEYS);
    couch.assert_shows("The match is saved");
    couch.assert_fits();
}

#[test]
fn a_career_is_begun_and_its_week_and_options_chosen_by_one_device_alone() {
    for hands in [KEYS, Hands::Mouse, Hands::Pad(0)] {
        let sandbox = short_tour();
        let mut couch = with_names(Couch::modded(&sandbox, Tour::career(None), |_| {}));
        couch.plug(0, 1, "");
        let steps = [
            "DIFFICULTY",
            "Easy",
            "Begin",
            "Kit and options",
            "YOU PLAY",
            "Key points",
            "OUTFIT",
            "Your own",
            "Done",
            "Train",
            "No training",
        ];
        for step in steps {
            couch.choose(hands, step);
            couch.frames(2);
            assert_eq!(couch.app.foci().len(), 1, "after {step}");
            if hands == KEYS {
                couch.assert_fits();
            }
        }
        if hands != Hands::Mouse {
            couch.navigate(hands, Nav::Right);
            assert!(couch.is_focused("Village Cup"));
            (0..3).for_each(|_| couch.navigate(hands, Nav::Down));
            assert!(couch.is_focused("A week off"));
        }
        couch.choose(hands, "A week off");
        couch.choose(hands, "Follow the best from home");
        drop(couch);
        let career = saved_career(&sandbox).unwrap();
        assert_eq!((&*career.level, career.key_points), ("easy", true));
        let mut entries = career.event().unwrap().entries().iter();
        assert!(!entries.any(|entry| entry.has_person()));
    }
}

#[test]
fn a_plain_match_is_in_the_record_once() {
    let sandbox = short_tour();
    let mut options = MatchOptions::for_people(1);
    options.format = Some("short".into());
    let mut couch = Couch::modded(&sandbox, LocalMatch::new(options), |launch| {
        launch.speed = 4.0
    });
    couch.wait_until(60.0, |couch| couch.shows("Rematch"));
    couch.wait(0.6);
    couch.choose(KEYS, "Back to the main menu");
    let (mut records, _) = save::load::<records::Records>(&sandbox.path("config/people.records"))
        .unwrap()
        .unwrap();
    assert_eq!(
        records
            .of("Player 1")
            .won_and_lost(|line| line.mode == records::PlayedIn::Match),
        [0, 1]
    );
}

#[test]
fn a_career_opens_at_the_club_when_its_venue_has_gone_and_from_its_backup_when_it_is_damaged() {
    let sandbox = short_tour();
    let tour = std::fs::read_to_string(sandbox.path("mod/tuning/tour.ron")).unwrap();
    sandbox.write("mod/tuning/tour.ron", tour.replace("\"club\"", "\"barn\""));
    let club = Files::checkout().resolve("scenes/match.rgs");
    sandbox.write("mod/scenes/barn.rgs", std::fs::read(club).unwrap());
    let mut couch = Couch::modded(&sandbox, Tour::career(None), |_| {});
    for row in ["Begin", "Train", "Sprints", "Enter the event"] {
        couch.choose(KEYS, row);
        couch.frames(2);
    }
    assert_eq!(couch.runtime().venue(), Some("barn"));
    drop(couch);

    sandbox.write("config/careers/1.career", "torn");
    let mut couch = Couch::start(&sandbox, Tour::career(None));
    couch.choose(KEYS, "Player 1");
    couch.frames(2);
    assert!(
        couch
            .runtime()
            .messages()
            .any(|it| it.contains("its backup is in use"))
    );
    couch.choose(KEYS, "To the draw");
    couch.navigate(KEYS, Nav::Accept);
    couch.choose(KEYS, "Play");
    couch.frames(2);
    assert_eq!(couch.game().setup().venue, "club");
}

#[test]
fn the_commands_play_by_themselves_and_refuse_what_cannot_be() {
    let sandbox = short_tour();
    let tour = sandbox.json("tour --data mod --seasons 2");
    assert_eq!(
        (
            &tour["matches"],
            tour["champions"].as_array().unwrap().len()
        ),
        (&json!(48), 8)
    );
    assert!(tour["upsets_close"].is_f64() && tour["wall_seconds"].is_f64());
    let logged = sandbox.json("tour --data mod --seasons 2 --log log.jsonl");
    assert_eq!(logged["champions"], tour["champions"]);
    assert_eq!(
        json!(sandbox.events("log.jsonl", "point").len()),
        tour["points"]
    );

    let alone = "--data mod --config config --headless --autoplay --speed 10";
    let cup = sandbox.json(&format!(
        "tournament {alone} --entries 4 --doubles --no-let --venue lawn"
    ));
    assert!(
        cup["champion"].as_str().unwrap().contains(" and ") && cup["event"] == "Larkfield Lawn Cup"
    );
    assert!(sandbox.json(&format!("career {alone}"))["matches"].as_u64() > Some(0));
    assert!(saved_career(&sandbox).is_none());

    let refused = |arguments: &str, status, words: &[&str]| {
        drop(Ran::of(&mut sandbox.command(arguments)).failed(status, words))
    };
    refused("tournament --headless --entries 33", 2, &["4 to 32"]);
    refused(
        "tournament --headless --groups --entries 6",
        2,
        &["--groups"],
    );
    refused("tour --level hardest", 2, &["no level"]);
    let table = std::fs::read_to_string(sandbox.path("mod/tuning/tour.ron")).unwrap();
    sandbox.write("mod/tuning/tour.ron", table.replace("hard", "hadr"));
    for command in ["tour --data mod", "check mod/tuning/tour.ron"] {
        let ran = format!("{:?}", sandbox.run(command));
        assert!(ran.contains("tour.ron:1:") && ran.contains("hadr"), "{ran}");
    }
    sandbox.write("mod/tuning/tour.ron", "(\n  weeks: [],\n)");
    for command in [
        "tour --data mod",
        "career --data mod --headless",
        "check mod",
    ] {
        let ran = sandbox.run(command);
        assert!(format!("{ran:?}").contains("tour.ron"), "{ran:?}");
        ran.failed(1, &[]);
    }
}
