//! A career's past: the person's matches, and every event's champion.

use sweetspot_tour::Rules;

use super::contest::Running;
use super::hub::Hub;
use super::list::{Column, List};
use super::{Screen, Step, page};
use crate::input::Nav;
use crate::runtime::Runtime;
use crate::ui::Canvas;

const RESULTS: [Column; 5] = [
    ("Season", 0.9, true),
    ("Event", 2.6, false),
    ("Round", 1.5, false),
    ("Against", 2.4, false),
    ("Result", 2.6, false),
];
const CHAMPIONS: [Column; 5] = [
    ("Season", 0.9, true),
    ("Event", 2.6, false),
    ("Tier", 1.5, false),
    ("Champion", 2.4, false),
    ("Runner-up", 2.6, false),
];

pub(super) struct History {
    /// To go back to.
    hub: Hub,
    shows_champions: bool,
    list: List,
}

impl History {
    pub fn new(hub: Hub) -> Self {
        Self {
            hub,
            shows_champions: false,
            list: List::default(),
        }
    }
}

impl Screen for History {
    fn update(&mut self, running: &mut Running, _: &Rules, runtime: &mut Runtime) -> Step {
        let input = &runtime.input;
        let Some(career) = running.career().filter(|_| !input.navigated(Nav::Back)) else {
            return Step::to(std::mem::take(&mut self.hub));
        };
        if input.navigated(Nav::Accept) || input.navigated(Nav::Click) {
            (self.shows_champions, self.list) = (!self.shows_champions, List::default());
        }
        let lines = [career.meetings().len(), career.tour().honours().len()];
        self.list
            .read(lines[usize::from(self.shows_champions)], input);
        Step::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, running: &Running, rules: &Rules, runtime: &Runtime) {
        let Some(career) = running.career() else {
            return;
        };
        let whole = page::whole(canvas);
        let mut room = page::panel(canvas, whole);
        let (meetings, honours) = (career.meetings(), career.tour().honours());
        if self.shows_champions {
            page::title(
                canvas,
                &mut room,
                "Champions",
                &page::counted(honours.len(), "event"),
            );
            self.list
                .draw(canvas, room, &CHAMPIONS, honours.len(), |line| {
                    let it = &honours[honours.len() - 1 - line];
                    let tier = rules
                        .table
                        .tiers
                        .get(it.tier)
                        .map_or("Finals", |tier| &tier.title);
                    let cells = [
                        &it.season.to_string(),
                        &*it.event,
                        tier,
                        &it.champion,
                        &it.runner_up,
                    ];
                    (
                        cells.map(String::from).into(),
                        it.champion_id == career.own().id(),
                    )
                });
        } else {
            let won = meetings.iter().filter(|meeting| meeting.won).count();
            let about = format!("{won} won, {} lost", meetings.len() - won);
            page::title(canvas, &mut room, "Your results", &about);
            self.list
                .draw(canvas, room, &RESULTS, meetings.len(), |line| {
                    let it = &meetings[meetings.len() - 1 - line];
                    let result = format!("{} {}", if it.won { "Won" } else { "Lost" }, it.score);
                    let cells = [
                        &it.season.to_string(),
                        &it.event,
                        &it.round,
                        &it.opponent,
                        &result,
                    ];
                    (
                        cells.map(String::from).into(),
                        it.won && it.round == "Final",
                    )
                });
        }
        let other = if self.shows_champions {
            "Your results"
        } else {
            "Champions"
        };
        page::reading_hints(canvas, &runtime.input, Some(other));
    }
}
