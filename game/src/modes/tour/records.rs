//! Each person's record: their wins, titles and bests, and every match.

use std::collections::BTreeSet;

use sweetspot_tour::records::{Line, PlayedIn, Record};

use super::cup::cup;
use super::list::{Column, List};
use super::page::{self, BODY, GAP, NOTE};
use super::words;
use crate::base::Failure;
use crate::input::Nav;
use crate::language::{message, named, say, speed_number, speed_unit};
use crate::modes::{Context, Mode, Next};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas};

const COLUMNS: [Column; 4] = [
    (Some(message!("tour-column-played-in")), 1.5, false),
    (Some(message!("tour-column-against")), 3.2, false),
    (Some(message!("setup-surface")), 1.1, false),
    (Some(message!("tour-column-result")), 2.6, false),
];

#[derive(Default)]
pub struct Records {
    /// The first is on show.
    people: Vec<(String, Record)>,
    list: List,
}

fn played_in(mode: PlayedIn) -> String {
    match mode {
        PlayedIn::Match => say!("tour-in-match"),
        PlayedIn::Career => say!("tour-in-career"),
        PlayedIn::Tournament => say!("tour-in-tournament"),
        PlayedIn::Center => say!("tour-in-center"),
        PlayedIn::Online => say!("tour-in-online"),
    }
}

/// One who has typed no name is on record in English, and is shown in the language of the moment.
fn shown_name(name: &str, runtime: &Runtime) -> String {
    let profiles = &runtime.settings.players;
    let person = (0..profiles.len()).find(|person| runtime.name_on_record(*person) == name);
    person.map_or(name.into(), |person| profiles[person].shown_name(person))
}

fn summary(canvas: &mut Canvas, mut room: Area, name: &str, record: &Record) {
    let [won, lost] = record.won_and_lost(|_| true);
    page::title(
        canvas,
        &mut room,
        name,
        &say!("tour-count-matches", count = won + lost),
    );
    let counts = [
        (won, say!("tour-record-won")),
        (lost, say!("tour-record-lost")),
        (record.best_run(), say!("tour-record-run")),
    ];
    page::tiles(
        canvas,
        &mut room,
        &counts.map(|(count, name)| (count.to_string(), name)),
    );
    let best = |of: fn(&Line) -> f32| format!("{:.0}", record.best(of));
    page::heading(canvas, &mut room, &say!("tour-record-bests"));
    page::tiles(
        canvas,
        &mut room,
        &[
            (
                speed_number(record.best(|line| line.fastest_serve)).to_string(),
                say!("tour-record-serve", unit = speed_unit()),
            ),
            (
                best(|line| line.longest_rally as f32),
                say!("tour-record-rally"),
            ),
            (best(|line| line.aces as f32), say!("tour-record-aces")),
            (
                best(|line| line.winners as f32),
                say!("tour-record-winners"),
            ),
        ],
    );
    page::heading(canvas, &mut room, &say!("tour-record-balance"));
    for mode in BTreeSet::from_iter(record.matches.iter().map(|line| &line.mode)) {
        let (mut row, [won, lost]) = (
            room.cut_top(24.0),
            record.won_and_lost(|line| line.mode == *mode),
        );
        canvas.text(row.cut_right(90.0), &format!("{won}-{lost}"), BODY.right());
        canvas.text(row, &played_in(*mode), NOTE);
    }
    room.cut_top(8.0);
    page::heading(
        canvas,
        &mut room,
        &say!("tour-count-titles", count = record.titles.len()),
    );
    for title in record
        .titles
        .iter()
        .rev()
        .take((room.size.y / 28.0) as usize)
    {
        let mut row = room.cut_top(28.0);
        cup(canvas, row.cut_left(24.0).inset(0.0, 3.0), None);
        canvas.text(row.inset(8.0, 0.0), &words::title(title), BODY);
    }
}

impl Mode for Records {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        runtime.watch_behind_menu();
        runtime.shows_pointer = true;
        let (mut records, own) = (
            runtime.read_records().unwrap_or_default(),
            runtime.name_on_record(0),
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
        canvas.dim();
        let (mut whole, (name, record)) = (page::whole(canvas), &self.people[0]);
        let room = page::panel(canvas, whole.cut_left(420.0));
        summary(canvas, room, &shown_name(name, runtime), record);
        whole.cut_left(GAP);
        let (mut room, lines) = (page::panel(canvas, whole), &record.matches);
        let about = if lines.is_empty() {
            say!("tour-record-empty")
        } else {
            say!("tour-record-order")
        };
        page::title(canvas, &mut room, &say!("tour-matches"), &about);
        self.list
            .draw(canvas, room, &COLUMNS, lines.len(), |index| {
                let line = &lines[lines.len() - 1 - index];
                (
                    vec![
                        played_in(line.mode),
                        line.opponents.clone(),
                        named("surface", &line.surface),
                        words::result(line.won, &line.ending()),
                    ],
                    false,
                )
            });
        let next = self
            .people
            .get(1)
            .map(|(name, _)| say!("tour-record-of", name = shown_name(name, runtime)));
        page::reading_hints(canvas, &runtime.input, next);
    }
}
