//! The list of saved matches.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use glam::Vec2;
use sweetspot_sim::record::{Header, Recording};

use super::{Context, Mode, Next, Viewer};
use crate::base::Failure;
use crate::court::saved_matches;
use crate::language::say;
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Menu, Row, Type, menu_hints, theme};

const WIDTH: f32 = 1000.0;
/// The list scrolls past this many rows.
const TALLEST: usize = 11;

struct Saved {
    path: PathBuf,
    age: Duration,
    /// `None` if the file cannot be opened.
    header: Option<Header>,
}

#[derive(Default)]
pub struct SavedMatches {
    matches: Vec<Saved>,
    menu: Menu,
}

impl SavedMatches {
    /// Each is a match's index, but for the one that leads back.
    fn rows(&self) -> Vec<Row<Option<usize>>> {
        let row = |(index, saved): (usize, &Saved)| match &saved.header {
            Some(header) => {
                let about = format!("{}  ·  {}", header.score, ago(saved.age));
                Row::field(Some(index), sides(header), about)
            }
            None => {
                let name = saved.path.file_name().unwrap_or_default();
                Row::field(Some(index), name.to_string_lossy(), say!("saved-damaged"))
            }
        };
        let back = Row::button(None, say!("results-to-lobby"));
        (self.matches.iter().enumerate().map(row))
            .chain([back])
            .collect()
    }
}

impl Mode for SavedMatches {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        runtime.watch_behind_menu();
        runtime.shows_pointer = true;
        let found = runtime
            .data_folder()
            .map(|data| saved_matches::list(&saved_matches::folder(data)));
        let read = |(saved, path): (SystemTime, PathBuf)| Saved {
            age: saved.elapsed().unwrap_or_default(),
            header: Header::open(&path).ok(),
            path,
        };
        self.matches = found.into_iter().flatten().map(read).collect();
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        match self.menu.read(&self.rows(), &runtime.input) {
            Some(Chosen::Row(Some(index), _)) => match Recording::open(&self.matches[index].path) {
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
        let rows = self.rows();
        let height = Menu::height_for(rows.len().min(TALLEST)).min(canvas.area().size.y - 200.0);
        let size = if self.matches.is_empty() {
            Vec2::new(WIDTH * 0.6, height + NOTE_HEIGHT)
        } else {
            Vec2::new(WIDTH, height)
        };
        let mut room = canvas.dialog(&say!("saved-title"), size);
        if self.matches.is_empty() {
            let note = &say!("saved-none");
            canvas.text(
                room.cut_top(NOTE_HEIGHT),
                note,
                Type::plain(18.0, theme::MUTED),
            );
        }
        self.menu.draw(canvas, room, &rows, true);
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
    say!("saved-sides", first = side(0), second = side(1))
}

fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => say!("saved-just-now"),
        minutes @ 1..60 => say!("saved-minutes-ago", count = minutes),
        minutes @ 60..1440 => say!("saved-hours-ago", count = minutes / 60),
        minutes => say!("saved-days-ago", count = minutes / 1440),
    }
}
