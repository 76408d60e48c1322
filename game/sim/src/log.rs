//! Events as JSON Lines.

use std::fs::File;
use std::io::{self, LineWriter, Write};
use std::path::{Path, PathBuf};

use glam::Vec3;
use serde_json::{Value, json};

use crate::math::RPM;
use crate::storage::{folder_of, try_writing_in};
use crate::table::Problem;
use crate::{Event, Match};

/// Writes each line as it comes, so that another program can follow the file.
#[derive(Debug)]
pub struct EventLog {
    path: PathBuf,
    /// None until the log has begun.
    file: Option<LineWriter<File>>,
}

impl EventLog {
    /// Makes sure that the log can be written, but leaves the file alone until it begins.
    pub fn create(path: &Path) -> Result<Self, Problem> {
        try_writing(path).map_err(|error| unwritable(path, &error))?;
        let mut log = Self {
            path: path.into(),
            file: None,
        };
        // A pipe has nothing to lose, and its reader waits for it to be opened.
        if path.metadata().is_ok_and(|old| !old.is_file()) {
            log.begin()?;
        }
        Ok(log)
    }

    /// Replaces the old log, unless that has been done. The first [`EventLog::write`] does so too.
    pub fn begin(&mut self) -> Result<(), Problem> {
        self.append("")
    }

    /// Logs the events of the tick that `game`, on the court numbered `court`, has just played.
    pub fn write(&mut self, court: usize, game: &Match, events: &[Event]) -> Result<(), Problem> {
        self.begin()?;
        for (name, mut line) in events.iter().filter_map(|event| describe(event, game)) {
            line["t"] = json!((game.seconds() * 1e4).round() / 1e4);
            line["court"] = json!(court);
            line["event"] = json!(name);
            self.append(&format!("{line}\n"))?;
        }
        Ok(())
    }

    fn append(&mut self, text: &str) -> Result<(), Problem> {
        let refuse = |error| unwritable(&self.path, &error);
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(LineWriter::new(File::create(&self.path).map_err(refuse)?)),
        };
        file.write_all(text.as_bytes()).map_err(refuse)
    }
}

/// Fails as beginning a log would, but changes nothing.
pub(crate) fn try_writing(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(old) if old.is_file() => File::options().write(true).open(path).map(drop),
        Ok(_) => Ok(()),
        Err(_) => try_writing_in(folder_of(path)),
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Problem {
    Problem::with_file(path, format!("the log cannot be written: {error}"))
}

fn rounded(value: f32) -> f64 {
    (f64::from(value) * 1e3).round() / 1e3
}

fn point(at: Vec3) -> [f64; 3] {
    at.to_array().map(rounded)
}

fn describe(event: &Event, game: &Match) -> Option<(&'static str, Value)> {
    let human = |player: usize| game.setup().seats[player].is_person();
    Some(match event {
        Event::Toss { player } => ("toss", json!({ "player": player, "human": human(*player) })),
        Event::Hit(hit) => (
            "hit",
            json!({
                "player": hit.player,
                "human": human(hit.player),
                "stroke": hit.stroke,
                "wing": hit.wing,
                "timing_ms": rounded(hit.timing * 1e3),
                "verdict": hit.verdict,
                "quality": rounded(hit.quality),
                "power": rounded(hit.power),
                "speed": rounded(hit.launch.velocity.length()),
                "spin_rpm": rounded(hit.launch.spin.length().copysign(hit.launch.topspin()) / RPM),
                "stamina": rounded(hit.stamina),
                "position": point(hit.launch.position),
                "target": point(hit.target),
            }),
        ),
        Event::Miss {
            player,
            verdict,
            timing,
        } => (
            "miss",
            json!({ "player": player, "human": human(*player), "verdict": verdict, "timing_ms": rounded(timing * 1e3) }),
        ),
        Event::Bounce { mark, margin, .. } => (
            "bounce",
            json!({ "position": point(mark.centre), "margin": margin.map(rounded) }),
        ),
        Event::Net(contact) => (
            "net",
            json!({ "part": contact.touched, "position": point(contact.before.position) }),
        ),
        Event::Call(ruling) => (
            "call",
            json!({ "call": ruling.call, "winner": ruling.winner }),
        ),
        Event::Point { winner, shots, .. } => (
            "point",
            json!({ "winner": winner, "shots": shots, "score": game.score().full_summary(0) }),
        ),
        Event::MatchOver { winner } => (
            "match",
            json!({ "winner": winner, "score": game.score().summary(0), "hash": game.hash().to_string(), "forfeit": game.why_forfeited() }),
        ),
        Event::TossCaught { .. } | Event::Obstacle(_) => return None,
    })
}
