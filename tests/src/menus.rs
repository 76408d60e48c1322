//! Finds a way through the menus, as someone looking at the screen would.

use sweetspot_game::input::{Nav, Raw};
use sweetspot_game::ui::{Area, Written};

use crate::{Couch, Hands};

const MOST_MOVES: usize = 80;

/// The likeliest first. Sideways comes late, since in a list it changes a row's value.
fn ways(focus: Option<Area>, goal: Option<Area>) -> Vec<Nav> {
    let Some((focus, goal)) = focus.zip(goal.map(Area::centre)) else {
        return vec![Nav::Down];
    };
    let (mut along, mut across) = ([Nav::Down, Nav::Up], [Nav::Right, Nav::Left]);
    along.rotate_left(usize::from(goal.y < focus.centre().y));
    across.rotate_left(usize::from(goal.x < focus.centre().x));
    match (focus.corner.y..focus.end().y).contains(&goal.y) {
        true => vec![across[0], along[0], along[1], across[1]],
        false => vec![along[0], across[0], along[1], across[1]],
    }
}

impl Couch {
    fn labelled(&self, label: &str) -> Option<Written> {
        let mut written = self.app.written().iter();
        written.find(|written| written.text == label).cloned()
    }

    pub fn is_focused(&self, label: &str) -> bool {
        let mut written = self.app.written().iter();
        written.any(|written| written.text == label && written.highlighted)
    }

    /// Takes the focus, or the pointer, to the row or card with this label.
    #[track_caller]
    pub fn go_to(&mut self, hands: Hands, label: &str) {
        let mut tried = Vec::new();
        for _ in 0..MOST_MOVES {
            let goal = self.labelled(label).map(|written| written.area);
            match (hands, goal) {
                (Hands::Mouse, Some(goal)) => {
                    // The first place that a pointer is seen in is no move.
                    self.feed(Raw::Pointer(goal.corner));
                    return self.feed(Raw::Pointer(goal.centre()));
                }
                (Hands::Mouse, None) => {
                    let middle = self.app.written()[0].bounds.centre();
                    self.feed(Raw::Pointer(middle));
                    self.feed(Raw::Wheel(-1.0));
                    self.frames(1);
                }
                _ if self.is_focused(label) => return,
                _ => {
                    let focus = self.app.foci().first().copied();
                    // A list may scroll under a focus that stays where it is.
                    let moves = ways(focus, goal).into_iter().map(|way| (focus, goal, way));
                    let least_tried = moves
                        .min_by_key(|one| tried.iter().filter(|other| *other == one).count())
                        .unwrap();
                    tried.push(least_tried);
                    self.navigate(hands, least_tried.2);
                }
            }
        }
        panic!(
            "{hands:?} cannot get to {label:?}; the screen has {:?}",
            self.texts()
        );
    }

    /// Goes to the row or card with this label, and presses it.
    #[track_caller]
    pub fn choose(&mut self, hands: Hands, label: &str) {
        self.go_to(hands, label);
        self.navigate(hands, Nav::Accept);
    }

    /// Chooses on the main menu's front page, after declining a first launch's offer.
    #[track_caller]
    pub fn open(&mut self, hands: Hands, label: &str) {
        if self.shows("I know how") {
            self.choose(hands, "I know how");
        }
        self.assert_on_front_page();
        self.choose(hands, label);
    }

    /// From the front page to the first serve, with the choices as they are.
    #[track_caller]
    pub fn play_quick_match(&mut self, hands: Hands) {
        self.open(hands, "Quick match");
        self.choose(hands, "Play");
    }

    /// On a game's set-up page: opens a question's card, and takes an answer.
    #[track_caller]
    pub fn answer(&mut self, hands: Hands, question: &str, answer: &str) {
        self.choose(hands, &question.to_uppercase());
        self.choose(hands, answer);
        // Another venue is loaded in the next frame.
        self.frames(2);
    }

    /// From the front page or the pause menu: steps a setting on, and comes back.
    #[track_caller]
    pub fn step_setting(&mut self, hands: Hands, section: &str, row: &str) {
        for label in ["Settings", section] {
            self.choose(hands, label);
        }
        self.go_to(hands, row);
        if hands == Hands::Mouse {
            // The arrow that steps on is at the row's right end.
            self.frames(1);
            let row = self.app.foci()[0];
            self.feed(Raw::Pointer(row.centre().with_x(row.end().x - 16.0)));
        }
        for nav in [Nav::Accept, Nav::Back, Nav::Back] {
            self.navigate(hands, nav);
        }
    }

    /// Plugs in pads and has each person join, on the set-up page of the game that the first opens.
    #[track_caller]
    pub fn gather(&mut self, models: &[u8], game: &str) {
        for (link, model) in models.iter().enumerate() {
            self.plug(link, *model, &format!("usb-{link}"));
        }
        self.open(Hands::Pad(0), game);
        (1..models.len()).for_each(|link| self.navigate(Hands::Pad(link), Nav::Accept));
    }

    #[track_caller]
    pub fn assert_on_front_page(&self) {
        for text in ["Quick match", "Sport center", "Quit"] {
            self.assert_shows(text);
        }
    }
}
