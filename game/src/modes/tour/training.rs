//! The week's choice of training.

use glam::Vec2;
use sweetspot_tour::Rules;

use super::contest::Running;
use super::hub::Hub;
use super::{Screen, Step, page, words};
use crate::language::{Message, message, say};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Menu, Row, TRAITS, menu_hints};

const WIDTH: f32 = 780.0;
/// In the order of the traits.
const DRILLS: [Message; TRAITS.len()] = [
    message!("tour-train-serve"),
    message!("tour-train-return"),
    message!("tour-train-forehand"),
    message!("tour-train-backhand"),
    message!("tour-train-net"),
    message!("tour-train-speed"),
    message!("tour-train-stamina"),
];

pub(super) struct Training {
    /// To go back to.
    hub: Hub,
    menu: Menu,
}

fn rows() -> Vec<Row<usize>> {
    let labels = DRILLS
        .into_iter()
        .chain([message!("tour-train-nothing")])
        .enumerate();
    labels
        .map(|(index, label)| Row::button(index, label.text()))
        .collect()
}

impl Training {
    pub fn new(hub: Hub) -> Self {
        Self {
            hub,
            menu: Menu::default(),
        }
    }
}

impl Screen for Training {
    fn update(&mut self, running: &mut Running, rules: &Rules, runtime: &mut Runtime) -> Step {
        match self.menu.read(&rows(), &runtime.input) {
            None => return Step::Stay,
            Some(Chosen::Row(index, _)) => {
                running.change_career(|career| career.train(index, rules))
            }
            Some(Chosen::Back) => {}
        }
        Step::to(std::mem::take(&mut self.hub))
    }

    fn draw(&mut self, canvas: &mut Canvas, running: &Running, rules: &Rules, runtime: &Runtime) {
        let Some(career) = running.career() else {
            return;
        };
        page::whole(canvas);
        let (rows, note) = (
            rows(),
            say!("tour-training-note", budget = words::most_traits(rules)),
        );
        let note_height = page::note_height(canvas, &note, WIDTH);
        let size = Vec2::new(WIDTH, Menu::height_for(rows.len()) + note_height);
        let mut room = canvas.dialog(&say!("tour-training"), size);
        canvas.paragraph(&mut room.cut_top(note_height), &note, page::NOTE);
        self.menu.draw(canvas, room.cut_left(290.0), &rows, true);
        room.cut_left(26.0);
        let after = career.trained(self.menu.focus, rules);
        page::traits(
            canvas,
            &mut room,
            after,
            career.traits(),
            Menu::height_for(1),
        );
        let total = after.total();
        canvas.text(room, &words::budget(total, rules), page::NOTE.right());
        menu_hints(canvas, &runtime.input);
    }
}
