//! The week's choice of training.

use glam::Vec2;
use sweetspot_tour::Rules;

use super::contest::Running;
use super::hub::Hub;
use super::{Screen, Step, page};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Menu, Row, TRAITS, menu_hints, theme};

/// In the order of the traits.
const DRILLS: [&str; TRAITS.len()] = [
    "A basket of serves",
    "Returns off the machine",
    "Forehand drills",
    "Backhand drills",
    "Volleys and smashes",
    "Sprints",
    "Long runs",
];

pub(super) struct Training {
    /// To go back to.
    hub: Hub,
    menu: Menu,
}

fn rows() -> Vec<Row<usize>> {
    let labels = DRILLS.into_iter().chain(["No training"]).enumerate();
    labels
        .map(|(index, label)| Row::button(index, label))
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
        canvas.rectangle(canvas.area(), theme::SHADE);
        let (rows, budget) = (rows(), rules.table.career.budget);
        let mut room = canvas.dialog(
            "This week's training",
            Vec2::new(780.0, Menu::height_for(rows.len()) + 54.0),
        );
        let note = format!(
            "Matches build what you use in them, and training builds what you choose. Once your traits add up to {budget}, one grows at the cost of the others."
        );
        canvas.paragraph(&mut room.cut_top(54.0), &note, page::NOTE);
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
        canvas.text(
            room,
            &format!("{total:.1} of a budget of {budget}"),
            page::NOTE.right(),
        );
        menu_hints(canvas, &runtime.input);
    }
}
