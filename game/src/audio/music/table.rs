//! `music.ron`.

use sweetspot_sim::table;
use sweetspot_sim::table::{Checked, require};

use super::instruments::Instrument;
use super::notes::{Line, Note};

table! {
    pub struct MusicTable {
        pub theme: Piece,
        pub walk_on: Piece,
        pub set: Piece,
        pub win: Piece,
        pub loss: Piece,
        pub trophy: Piece,
    }

    pub struct Piece {
        pub tempo: f32 = 40.0..=240.0,
        pub parts: Vec<Part>,
    } check check_piece;

    pub struct Part {
        pub instrument: Instrument,
        pub volume: f32 = 0.0..=1.0,
        pub notes: Vec<Line>,
    }
}

fn check_piece(piece: &Piece) -> Checked {
    require(piece.parts.len() <= 8, "parts", "must be 8 at most")?;
    let beats = piece.beats();
    let too_long = "must not last over 60 seconds at this `tempo`";
    require(beats * piece.beat() <= 60.0, "parts", too_long)?;
    // Otherwise one wrong length would put every part out of step.
    let fits =
        |own: f32| own == 0.0 || (beats - own * (beats / own).round()).abs() < Note::SHORTEST / 2.0;
    let uneven = "must each fit a whole number of times into the longest; count their beats";
    require(
        piece.parts.iter().map(Part::beats).all(fits),
        "parts",
        uneven,
    )
}

impl Piece {
    /// In seconds.
    pub fn beat(&self) -> f32 {
        60.0 / self.tempo
    }

    /// Those of its longest part.
    pub fn beats(&self) -> f32 {
        self.parts.iter().map(Part::beats).fold(0.0, f32::max)
    }
}

impl Part {
    pub fn beats(&self) -> f32 {
        self.all_notes().map(|note| note.beats).sum()
    }

    /// Each with the beat that it starts on. They go round until so many `beats` are filled.
    pub fn notes_until(&self, beats: f32) -> impl Iterator<Item = (f32, &Note)> {
        let starts = self.all_notes().cycle().scan(0.0, |next, note| {
            Some((std::mem::replace(next, *next + note.beats), note))
        });
        starts.take_while(move |(start, _)| *start < beats - Note::SHORTEST / 2.0)
    }

    fn all_notes(&self) -> impl Iterator<Item = &Note> + Clone {
        self.notes.iter().flat_map(|line| &line.0)
    }
}
