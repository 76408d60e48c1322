//! A career's past: the person's matches, and every event's champion.

use sweetspot_tour::{Round, Rules};

use super::contest::Running;
use super::hub::Hub;
use super::list::{Column, List};
use super::{Screen, Step, page, words};
use crate::input::Nav;
use crate::language::{message, say};
use crate::runtime::Runtime;
use crate::ui::Canvas;

const RESULTS: [Column; 5] = [
    (Some(message!("tour-column-season")), 0.9, true),
    (Some(message!("tour-column-event")), 2.6, false),
    (Some(message!("tour-column-round")), 1.5, false),
    (Some(message!("tour-column-against")), 2.4, false),
    (Some(message!("tour-column-result")), 2.6, false),
];
const CHAMPIONS: [Column; 5] = [
    (Some(message!("tour-column-season")), 0.9, true),
    (Some(message!("tour-column-event")), 2.6, false),
    (Some(message!("tour-column-tier")), 1.5, false),
    (Some(message!("tour-column-champion")), 2.4, false),
    (Some(message!("tour-column-runner-up")), 2.6, false),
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
        canvas.dim();
        let whole = page::whole(canvas);
        let mut room = page::panel(canvas, whole);
        let (meetings, honours) = (career.meetings(), career.tour().honours());
        if self.shows_champions {
            page::title(
                canvas,
                &mut room,
                &say!("tour-champions"),
                &say!("tour-count-events", count = honours.len()),
            );
            self.list
                .draw(canvas, room, &CHAMPIONS, honours.len(), |line| {
                    let it = &honours[honours.len() - 1 - line];
                    let cells = vec![
                        it.season.to_string(),
                        words::event(&it.event),
                        words::tier(it.tier, rules),
                        it.champion.clone(),
                        it.runner_up.clone(),
                    ];
                    (cells, it.champion_id == career.own().id())
                });
        } else {
            let won = meetings.iter().filter(|meeting| meeting.won).count();
            let about = say!("tour-won-and-lost", won = won, lost = meetings.len() - won);
            page::title(canvas, &mut room, &say!("tour-your-results"), &about);
            self.list
                .draw(canvas, room, &RESULTS, meetings.len(), |line| {
                    let it = &meetings[meetings.len() - 1 - line];
                    let cells = vec![
                        it.season.to_string(),
                        words::event(&it.event),
                        words::round(it.round),
                        it.opponent.clone(),
                        words::result(it.won, &it.score),
                    ];
                    (cells, it.won && it.round == Round::Final)
                });
        }
        let other = if self.shows_champions {
            say!("tour-your-results")
        } else {
            say!("tour-champions")
        };
        page::reading_hints(canvas, &runtime.input, Some(other));
    }
}
