//! The main menu and the pause menu, screen by screen.

use sweetspot_game::input::Nav;
use sweetspot_game::modes::Lobby;
use sweetspot_sim::{Files, Seat};
use sweetspot_tests::{Couch, Hands, Sandbox};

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
