//! Something that can be chosen, as a card shows it.

use std::path::PathBuf;

use sweetspot_sim::Tuning;
use sweetspot_sim::racket::Stringing;

use super::{Pictures, Sketch};
use crate::base::TimeOfDay;
use crate::language::{self, named, rackets, say};
use crate::modes::options::names;
use crate::modes::tour::words;
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Caption};
use crate::venues::Listed;

pub struct Answer {
    pub title: String,
    pub note: String,
    pub picture: Option<PathBuf>,
    /// Where there is no picture.
    pub sketch: Sketch,
}

impl Answer {
    pub fn new(title: String, sketch: Sketch) -> Self {
        Self {
            title,
            note: String::new(),
            picture: None,
            sketch,
        }
    }

    pub fn with_note(self, note: String) -> Self {
        Self { note, ..self }
    }

    pub fn venue(venue: &Listed) -> Self {
        Self {
            title: names::venue(&venue.name, &venue.title),
            note: facts(venue),
            picture: venue.picture.clone(),
            sketch: Sketch::venue(&venue.script, venue.surface(None)),
        }
    }

    pub fn level(name: &str, tuning: &Tuning) -> Self {
        let names = || tuning.cpu.levels.names();
        let rank = names().position(|own| own == name).unwrap_or(0) + 1;
        Self::new(named("level", name), Sketch::Bars(rank, names().count()))
            .with_note(language::note("level-about", name))
    }

    pub fn format(name: &str, tuning: &Tuning) -> Self {
        let format = tuning.formats.formats.get_or_first(name);
        let sketch = Sketch::Sets(format.sets as usize, format.games as usize);
        Self::new(named("format", name), sketch).with_note(words::format_in_full(format))
    }

    pub fn surface(name: &str) -> Self {
        let sketch = Sketch::Court(name.into(), Some(TimeOfDay::Day));
        Self::new(named("surface", name), sketch).with_note(language::note("surface-about", name))
    }

    pub fn racket(name: &str, tuning: &Tuning) -> Self {
        let note = Stringing::named(name, tuning).map(|it| rackets::stringing(&it, tuning));
        Self::new(rackets::racket(name, tuning), Sketch::Racket).with_note(note.unwrap_or_default())
    }

    /// On the card of the question that is called `label`.
    pub fn draw_as_given(
        &self,
        canvas: &mut Canvas,
        (area, is_lit): (Area, bool),
        label: &str,
        runtime: &Runtime,
        pictures: &mut Pictures,
    ) {
        let caption = Caption {
            label,
            title: &self.title,
            ..Caption::default()
        };
        let frame = canvas.card(area, caption, is_lit);
        self.draw_picture(canvas, (frame, is_lit), runtime, pictures);
    }

    pub(super) fn draw_picture(
        &self,
        canvas: &mut Canvas,
        (frame, is_lit): (Area, bool),
        runtime: &Runtime,
        pictures: &mut Pictures,
    ) {
        let picture = self.picture.as_ref();
        if !picture.is_some_and(|file| pictures.draw(canvas, frame, file, is_lit, runtime)) {
            self.sketch.draw(canvas, frame);
        }
    }
}

fn facts(venue: &Listed) -> String {
    let script = &venue.script;
    let time = match script.times_of_day.is_empty() {
        _ if *script.indoors => Some(say!("setup-indoors")),
        true => None,
        false => Some(names::time(script.times()[0])),
    };
    let is_windy = !*script.indoors && script.wind_velocity().length() >= 1.0;
    let facts = [
        Some(named("surface", venue.surface(None))),
        time,
        (script.height() >= 500.0)
            .then(|| say!("setup-altitude", metres = script.height().round() as u32)),
        is_windy.then(|| say!("setup-windy")),
        venue
            .from_mod
            .as_ref()
            .map(|name| say!("setup-from-mod", name = name)),
    ];
    Vec::from_iter(facts.into_iter().flatten()).join(words::DOT)
}
