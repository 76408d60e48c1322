//! Each person's record: their wins, titles and bests, and every match.

use std::collections::BTreeSet;

use sweetspot_tour::records::{Line, Record};

use super::cup::cup;
use super::list::{Column, List};
use super::page::{self, BODY, GAP, NOTE};
use crate::base::Failure;
use crate::input::Nav;
use crate::modes::{Context, Mode, Next};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, capitalised};

const COLUMNS: [Column; 4] = [
    ("Played in", 1.5, false),
    ("Against", 3.2, false),
    ("Surface", 1.1, false),
    ("Result", 2.6, false),
];
/// From m/s.
const KM_H: f32 = 3.6;

#[derive(Default)]
pub struct Records {
    /// The first is on show.
    people: Vec<(String, Record)>,
    list: List,
}

fn summary(canvas: &mut Canvas, mut room: Area, name: &str, record: &Record) {
    let [won, lost] = record.won_and_lost(|_| true);
    page::title(canvas, &mut room, name, &page::counted(won + lost, "match"));
    let counts = [
        (won, "Won"),
        (lost, "Lost"),
        (record.best_run(), "Most in a row"),
    ];
    page::tiles(
        canvas,
        &mut room,
        &counts.map(|(count, name)| (count.to_string(), name)),
    );
    let best = |of: fn(&Line) -> f32| format!("{:.0}", record.best(of));
    page::heading(canvas, &mut room, "Bests");
    page::tiles(
        canvas,
        &mut room,
        &[
            (best(|line| line.fastest_serve * KM_H), "Serve, km/h"),
            (best(|line| line.longest_rally as f32), "Rally"),
            (best(|line| line.aces as f32), "Aces"),
            (best(|line| line.winners as f32), "Winners"),
        ],
    );
    page::heading(canvas, &mut room, "Won and lost");
    for mode in BTreeSet::from_iter(record.matches.iter().map(|line| &line.mode)) {
        let (mut row, [won, lost]) = (
            room.cut_top(24.0),
            record.won_and_lost(|line| line.mode == *mode),
        );
        canvas.text(row.cut_right(90.0), &format!("{won}-{lost}"), BODY.right());
        canvas.text(row, mode, NOTE);
    }
    room.cut_top(8.0);
    page::heading(
        canvas,
        &mut room,
        &page::counted(record.titles.len(), "title"),
    );
    for title in record
        .titles
        .iter()
        .rev()
        .take((room.size.y / 28.0) as usize)
    {
        let mut row = room.cut_top(28.0);
        cup(canvas, row.cut_left(24.0).inset(0.0, 3.0), None);
        canvas.text(row.inset(8.0, 0.0), title, BODY);
    }
}

impl Mode for Records {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        runtime.watch_behind_menu();
        runtime.shows_pointer = true;
        let (mut records, own) = (
            runtime.read_records().unwrap_or_default(),
            runtime.settings.players[0].shown_name(0),
        );
        records.of(&own);
        self.people = records.people.into_iter().collect();
        self.people.sort_by_key(|(name, _)| *name != own);
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let input = &context.runtime.input;
        if input.navigated(Nav::Back) {
            return Ok(context.pop(None));
        }
        if input.navigated(Nav::Accept) || input.navigated(Nav::Click) {
            self.people.rotate_left(1);
            self.list = List::default();
        }
        self.list.read(self.people[0].1.matches.len(), input);
        Ok(Next::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let (mut whole, (name, record)) = (page::whole(canvas), &self.people[0]);
        let room = page::panel(canvas, whole.cut_left(420.0));
        summary(canvas, room, name, record);
        whole.cut_left(GAP);
        let (mut room, lines) = (page::panel(canvas, whole), &record.matches);
        let about = if lines.is_empty() {
            "Every match that you finish will be here."
        } else {
            "The latest first"
        };
        page::title(canvas, &mut room, "Matches", about);
        self.list
            .draw(canvas, room, &COLUMNS, lines.len(), |index| {
                let line = &lines[lines.len() - 1 - index];
                let (verb, end) = (
                    if line.won { "Won" } else { "Lost" },
                    if line.retired { " retired" } else { "" },
                );
                let result = format!("{verb} {}{end}", line.score);
                (
                    vec![
                        line.mode.clone(),
                        line.opponents.clone(),
                        capitalised(&line.surface),
                        result,
                    ],
                    false,
                )
            });
        let next = self
            .people
            .get(1)
            .map(|(name, _)| format!("{name}'s record"));
        page::reading_hints(canvas, &runtime.input, next.as_deref());
    }
}
