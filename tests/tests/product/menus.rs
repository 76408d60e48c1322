//! The main menu and the pause menu, screen by screen.

use fyrox::keyboard::KeyCode;
use sweetspot_game::base::TimeOfDay;
use sweetspot_game::input::{Nav, Raw};
use sweetspot_game::modes::{Lobby, LocalMatch, MatchOptions};
use sweetspot_game::settings::Settings;
use sweetspot_sim::{Files, Phase, Seat};
use sweetspot_tests::{Couch, Hands, Sandbox};

use crate::replays::shoot;

const SECTIONS: [(&str, &str); 4] = [
    ("Game", "Ceremonies"),
    ("Picture", "Window"),
    ("Sound", "Music"),
    ("Comfort", "Rumble"),
];

/// Goes through the menus by one device.
struct Visit {
    couch: Couch,
    hands: Hands,
    /// A screen is laid out alike for every device but for its glyphs, so one looks at them all.
    is_thorough: bool,
}

impl Visit {
    /// The screen has `text`, and one focus.
    #[track_caller]
    fn sees(&mut self, text: &str) {
        let couch = &mut self.couch;
        couch.assert_shows(text);
        assert_eq!(couch.app.foci().len(), 1, "on {:?}", couch.texts());
        if self.is_thorough {
            couch.assert_fits();
        }
    }

    #[track_caller]
    fn goes(&mut self, label: &str, then: &str) {
        self.couch.choose(self.hands, label);
        self.sees(then);
    }

    fn goes_back(&mut self) {
        self.couch.navigate(self.hands, Nav::Back);
    }

    /// Each row has its own note.
    fn reads_each_row_down_to(&mut self, last: &str) {
        while self.is_thorough && !self.couch.is_focused(last) {
            self.couch.navigate(self.hands, Nav::Down);
            self.sees(last);
        }
        self.couch.go_to(self.hands, last);
    }

    fn options(&mut self, home: &str) {
        self.goes("Settings", "Language");
        for (section, last) in SECTIONS {
            self.goes(section, last);
            self.reads_each_row_down_to(last);
            self.goes_back();
        }
        self.goes("Back", home);
        self.goes("Controls", "Run left");
        self.couch.assert_fits();
        self.goes("Second on the keyboard", "Right Shift");
        self.goes("Pad", "Player 4");
        self.goes("Restore the defaults", "The defaults are back");
        self.goes("Back", home);
    }

    fn card(&mut self) {
        self.goes("Player 1", "Helping hand");
        self.couch.assert_fits();
        self.reads_each_row_down_to("Swing");
        self.goes("Change name", "Your name");
        self.goes_back();
        self.goes("Make your player", "Height");
        self.goes_back();
        self.goes("Done", "Quick match");
    }

    /// Each question has an answer that is not the usual one, which the page then shows.
    fn sets_up(&mut self, game: &str, questions: &[(&str, &str)]) {
        self.goes(game, "Choose who plays");
        for (question, answer) in questions {
            assert!(!self.couch.texts().contains(answer), "{answer}");
            self.goes(&question.to_uppercase(), question);
            self.couch.choose(self.hands, answer);
            self.couch.frames(2);
            self.sees("Choose who plays");
            assert!(self.couch.texts().contains(answer), "{answer}");
        }
        self.goes("Back", "Quit");
    }
}

#[test]
fn every_screen_is_reached_and_left_by_one_device_alone_and_fits_the_window() {
    for hands in [Hands::Keyboard, Hands::Mouse, Hands::Pad(0)] {
        let sandbox = Sandbox::default();
        let mut couch = Couch::start(&sandbox, Lobby::default());
        couch.plug(0, 1, "");
        visit_every_screen(couch, hands);
    }
}

pub fn visit_every_screen(couch: Couch, hands: Hands) {
    let is_thorough = hands == Hands::Keyboard;
    let mut visit = Visit {
        couch,
        hands,
        is_thorough,
    };
    visit.sees("Learn to play");
    visit.goes("I know how", "Quick match");
    visit.couch.assert_fits();
    for (game, about) in [
        ("Career", "up the ranking"),
        ("Tournament", "A knockout"),
        ("Party", "medals"),
        ("Practice", "ball machine"),
        ("Online", "Host a game"),
        ("Sport center", "Walk among"),
        ("Player 1", "your assists"),
    ] {
        visit.couch.go_to(hands, game);
        visit.couch.frames(1);
        visit.sees(about);
    }
    visit.options("Quit");
    visit.card();
    let folder = visit.couch.runtime().launch.config.clone().unwrap();
    let root = Files::checkout().root().display().to_string();
    visit.couch.own_texts = vec![format!(
        "{} {root} mods old-school orchard",
        folder.display()
    )];
    visit.goes("Mods", "orchard");
    visit.couch.own_texts.clear();
    visit.goes("Back", "Quit");
    visit.sets_up(
        "Sport center",
        &[("Crowd", "Nobody"), ("CPU matches", "Off")],
    );
    visit.sets_up("Practice", &[("Surface", "Clay")]);
    visit.sets_up("Online", &[("Format", "Fast4")]);
    visit.sets_up(
        "Quick match",
        &[
            ("Sides", "Doubles"),
            ("CPU level", "Expert"),
            ("CPU style", "Volleyer"),
            ("Time of day", "Night"),
            ("Venue", "Timber Hall"),
        ],
    );

    visit.couch.play_quick_match(hands);
    let setup = visit.couch.game().setup().clone();
    assert_eq!((&*setup.venue, setup.seats.len()), ("hall", 4));
    let opponent = &setup.seats[1];
    assert_eq!(opponent.control, Seat::cpu("expert", "volleyer").control);
    assert!(!opponent.player.is_empty());
    visit.couch.assert_fits();

    visit.couch.pause(hands);
    visit.sees("Paused");
    visit.couch.assert_fits();
    visit.goes("Assists", "Helping hand");
    visit.reads_each_row_down_to("Game speed");
    visit.goes("Back", "Paused");
    // These are the screens that the front page has.
    visit.is_thorough = false;
    visit.options("Paused");
    visit.goes("Leave", "Quick match");
    visit.couch.choose(hands, "Quit");
    assert!(!visit.couch.running, "{hands:?}");
}

/// With a settings file, and a pad plugged in.
fn returning(sandbox: &Sandbox, settings: &str) -> Couch {
    sandbox.write("config/settings.ron", settings);
    let mut couch = Couch::launch(sandbox, Lobby::default(), |launch| launch.ceremonies = None);
    couch.plug(0, 1, "");
    couch
}

#[test]
fn a_returning_player_serves_with_their_third_press_on_any_device() {
    for hands in [Hands::Keyboard, Hands::Mouse, Hands::Pad(0)] {
        let sandbox = Sandbox::default();
        let mut couch = returning(&sandbox, "()");
        for label in ["Quick match", "Play"] {
            match hands {
                Hands::Mouse => couch.go_to(hands, label),
                _ => assert!(couch.is_focused(label)),
            }
            couch.navigate(hands, Nav::Accept);
        }
        // A press before this would only cut the walk-on short.
        couch.wait_until(6.0, |couch| couch.shows("Hold to toss"));
        shoot(&mut couch, hands);
        assert_eq!(couch.game().phase(), Phase::Toss, "{hands:?}");
        assert!(couch.game().setup().seats[0].is_person());
    }
}

#[test]
fn a_pointer_that_rests_on_a_card_does_not_take_the_focus() {
    let sandbox = Sandbox::default();
    let mut couch = returning(&sandbox, "()");
    couch.frames(2);
    let party = couch.app.written().iter().find(|it| it.text == "Party");
    let place = party.unwrap().area.centre();
    for (shift, focus) in [(0.0, "Quick match"), (0.0, "Quick match"), (1.0, "Party")] {
        couch.feed(Raw::Pointer(place + shift));
        couch.wait(0.5);
        assert!(couch.is_focused(focus), "{focus}");
    }
}

#[test]
fn a_friend_joins_with_one_press_on_either_page_and_leaves_with_another() {
    let (sandbox, keys) = (Sandbox::default(), Hands::Keyboard);
    let mut couch = returning(&sandbox, "()");
    couch.plug(1, 1, "second");
    couch.go_to(keys, "Practice");
    couch.navigate(Hands::Pad(0), Nav::Accept);
    couch.assert_shows("Player 2");
    couch.navigate(Hands::Pad(0), Nav::Up);
    assert!(couch.is_focused("Practice") && couch.app.foci().len() == 1);

    couch.choose(keys, "Quick match");
    couch.navigate(Hands::Pad(1), Nav::Accept);
    couch.key(KeyCode::ShiftRight);
    assert!(couch.shows("Player 4") && !couch.shows("A friend joins"));
    couch.navigate(Hands::Pad(1), Nav::Back);
    assert!(couch.shows("Player 3") && !couch.shows("Player 4"));
    couch.choose(keys, "Play");
    let seats = couch.game().setup().seats.iter();
    assert_eq!(seats.filter(|seat| seat.is_person()).count(), 3);
}

#[test]
fn the_releases_settings_carry_over_whole_and_their_owner_is_no_newcomer() {
    let released = Files::checkout().resolve("tests/fixtures/settings-1.ron");
    let mut text = std::fs::read_to_string(released).unwrap();
    // Or they could not be told from what a newcomer has.
    for (usual, chosen) in [
        ("time_of_day: day", "time_of_day: night"),
        ("\"easy\"", "\"hard\""),
        ("\"allcourt\"", "\"volleyer\""),
        ("\"short\"", "\"best3\""),
        ("surface: \"hard\"", "surface: \"clay\""),
        ("rumble: true", "rumble: false"),
    ] {
        assert!(text.contains(usual));
        text = text.replace(usual, chosen);
    }
    let (sandbox, keys) = (Sandbox::default(), Hands::Keyboard);
    let before = Settings::read_file(&sandbox.write("settings.ron", &text)).unwrap();
    let mut couch = returning(&sandbox, &text);
    assert!(couch.is_focused("Quick match") && couch.shows("Zoë Åström-Núñez"));
    assert_eq!(couch.runtime().messages().count(), 0);
    couch.choose(keys, "Quick match");
    for answer in ["Doubles", "Hard", "Volleyer", "3 sets", "Clay", "Night"] {
        assert!(couch.texts().contains(&answer), "{answer}");
    }
    couch.choose(keys, "Play");
    assert_eq!(couch.runtime().time_of_day(), TimeOfDay::Night);
    let setup = couch.game().setup();
    assert_eq!((setup.seats.len(), &*setup.surface), (4, "clay"));
    assert_eq!(
        setup.seats[1].control,
        Seat::cpu("hard", "volleyer").control
    );

    let stored = sandbox.path("config/settings.ron");
    assert_ne!(std::fs::read_to_string(&stored).unwrap(), text);
    assert_eq!(Settings::read_file(&stored).unwrap(), before);
}

#[test]
fn the_offer_is_made_once_and_never_after_a_game() {
    let (sandbox, keys) = (Sandbox::default(), Hands::Keyboard);
    let mut couch = Couch::start(&sandbox, LocalMatch::new(MatchOptions::for_people(1)));
    couch.pause(keys);
    couch.choose(keys, "Leave");
    couch.assert_on_front_page();

    let mut couch = Couch::start(&sandbox, Lobby::default());
    assert!(couch.is_focused("Learn to play"));
    couch.navigate(keys, Nav::Back);
    Couch::start(&sandbox, Lobby::default()).assert_on_front_page();
}
