//! The list of saved matches.

use std::path::PathBuf;
use std::time::Duration;

use glam::Vec2;
use sweetspot_sim::record::{Header, Recording};

use super::{Context, Mode, Next, Viewer};
use crate::base::Failure;
use crate::court::saved_matches;
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Menu, Row, Type, menu_hints, theme};

const WIDTH: f32 = 1000.0;
/// The list scrolls past this many rows.
const TALLEST: usize = 11;

#[derive(Default)]
pub struct SavedMatches {
    paths: Vec<PathBuf>,
    /// Each is a path's index, but for the one that leads back.
    rows: Vec<Row<Option<usize>>>,
    menu: Menu,
}

impl Mode for SavedMatches {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        runtime.watch_behind_menu();
        (self.paths, self.rows) = Default::default();
        runtime.shows_pointer = true;
        let found = runtime
            .data_folder()
            .map(|data| saved_matches::list(&saved_matches::folder(data)));
        for (index, (saved, path)) in found.into_iter().flatten().enumerate() {
            let age = ago(saved.elapsed().unwrap_or_default());
            self.rows.push(match Header::open(&path) {
                Ok(header) => Row::field(
                    Some(index),
                    sides(&header),
                    format!("{}  ·  {age}", header.score),
                ),
                Err(_) => Row::field(
                    Some(index),
                    path.file_name().unwrap_or_default().to_string_lossy(),
                    "Cannot be opened",
                ),
            });
            self.paths.push(path);
        }
        self.rows.push(Row::button(None, "Back to the lobby"));
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        match self.menu.read(&self.rows, &runtime.input) {
            Some(Chosen::Row(Some(index), _)) => match Recording::open(&self.paths[index]) {
                Ok(recording) => return Ok(context.push(Viewer::new(recording))),
                Err(trouble) => runtime.tell(trouble),
            },
            Some(_) => return Ok(context.pop(None)),
            None => {}
        }
        Ok(Next::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        const NOTE_HEIGHT: f32 = 44.0;
        canvas.rectangle(canvas.area(), theme::SHADE);
        let height =
            Menu::height_for(self.rows.len().min(TALLEST)).min(canvas.area().size.y - 200.0);
        let size = if self.paths.is_empty() {
            Vec2::new(WIDTH / 2.0, height + NOTE_HEIGHT)
        } else {
            Vec2::new(WIDTH, height)
        };
        let mut room = canvas.dialog("Saved matches", size);
        if self.paths.is_empty() {
            let note = "None yet. The screen after a match can save it.";
            canvas.text(
                room.cut_top(NOTE_HEIGHT),
                note,
                Type::plain(18.0, theme::MUTED),
            );
        }
        self.menu.draw(canvas, room, &self.rows, true);
        menu_hints(canvas, &runtime.input);
    }
}

fn sides(header: &Header) -> String {
    let side = |team| {
        let mut names: Vec<_> = header
            .players
            .iter()
            .skip(team)
            .step_by(2)
            .map(|player| {
                match header.players.len() > 2 && player.cpu.is_some() && !player.player.is_empty()
                {
                    true => crate::ui::short_name(&player.name),
                    false => &player.name,
                }
            })
            .collect();
        names.dedup();
        names.join(" / ")
    };
    format!("{} v {}", side(0), side(1))
}

fn ago(age: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let mut counts = units
        .into_iter()
        .map(|(seconds, unit)| (age.as_secs() / seconds, unit));
    match counts.find(|(count, _)| *count > 0) {
        Some((1, unit)) => format!("1 {unit} ago"),
        Some((count, unit)) => format!("{count} {unit}s ago"),
        None => "just now".into(),
    }
}
