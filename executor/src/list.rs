//! `list`.

use clap::{Args, ValueEnum};
use serde::Serialize;
use serde_json::{Value, json};
use sweetspot_game::{language, venues};
use sweetspot_sim::racket::Stringing;
use sweetspot_sim::{Files, Tuning, console};

use crate::flags::Shared;
use crate::output::Error;

#[derive(Args)]
pub struct List {
    what: Kind,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// What --venue takes
    Venues,
    /// What --player and --opponent take
    Players,
    /// What --racket and --a-racket take
    Rackets,
    /// What --camera takes
    Cameras,
    /// What --language takes
    Languages,
}

/// One line of any list.
#[derive(Serialize)]
struct Entry {
    /// What the flag takes.
    name: String,
    title: String,
    /// An object of whatever else its kind has to say.
    #[serde(flatten)]
    details: Value,
}

impl List {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let files = shared.played_files()?;
        let entries = match self.what {
            Kind::Venues => venues(&files)?,
            Kind::Players => players(&Tuning::load(&files)?),
            Kind::Rackets => rackets(&files)?,
            Kind::Cameras => cameras(&Tuning::load(&files)?),
            Kind::Languages => languages(&files),
        };
        shared.print(&entries)
    }
}

fn rackets(files: &Files) -> Result<Vec<Entry>, Error> {
    let tuning = Tuning::load(files)?;
    let entries = tuning.rackets.rackets.iter().map(|(name, racket)| Entry {
        name: name.into(),
        title: racket.title.clone(),
        details: json!(Stringing::of(racket, &tuning)),
    });
    Ok(entries.collect())
}

fn cameras(tuning: &Tuning) -> Vec<Entry> {
    let entry = |(name, title): (&str, &str)| Entry {
        name: name.into(),
        title: title.into(),
        details: json!({}),
    };
    tuning.camera.choices().into_iter().map(entry).collect()
}

fn languages(files: &Files) -> Vec<Entry> {
    let entry = |language: language::Listed| Entry {
        name: language.name,
        title: language.title,
        details: json!({ "credit": language.credit }),
    };
    language::list(files).into_iter().map(entry).collect()
}

fn venues(files: &Files) -> Result<Vec<Entry>, Error> {
    let (tuning, (venues, unread)) = (Tuning::load(files)?, venues::list(files));
    unread.0.into_iter().for_each(console::say);
    let entries = venues.into_iter().map(|venue| Entry {
        details: json!({
            "times_of_day": venue.script.times(),
            "surfaces": venue.script.surfaces_for(venue.surface(None), &tuning),
            "indoors": *venue.script.indoors,
            "altitude": venue.script.height().round() as u32,
            "mod": venue.from_mod,
        }),
        name: venue.name,
        title: venue.title,
    });
    Ok(entries.collect())
}

fn players(tuning: &Tuning) -> Vec<Entry> {
    let entries = tuning.roster.players.iter().map(|(name, pro)| Entry {
        name: name.into(),
        title: pro.title.clone(),
        details: json!({
            "about": pro.about,
            "height": (f64::from(pro.height) * 1000.0).round() / 1000.0,
            "hand": pro.hand,
            "backhand": pro.backhand,
            "style": pro.style,
            "racket": pro.racket,
            "ritual": pro.ritual,
            "traits": pro.traits,
        }),
    });
    entries.collect()
}
