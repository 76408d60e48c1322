//! Reads notes as `music.ron` writes them: `"C4 E4:0.5 G4 | C4+E4+G4:2 -"`.

use serde::{Deserialize, Serialize};
use sweetspot_sim::table::{Field, Limits, Node, Problems};
use sweetspot_sim::text::excerpt;

const LONGEST: f32 = 16.0;
const LARGEST_CHORD: usize = 4;
/// What `x` stands for, since a drum has no pitch.
const MIDDLE_C: u8 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// As MIDI numbers them. A rest has none.
    pub keys: Vec<u8>,
    pub beats: f32,
}

impl Note {
    pub const SHORTEST: f32 = 0.125;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line(pub Vec<Note>);

impl Field for Line {
    fn read(node: &Node, name: &str, limits: Limits, problems: &mut Problems) -> Option<Self> {
        let line = Self::parse(&String::read(node, name, limits, problems)?);
        line.map_err(|cause| problems.add(&node.place, cause)).ok()
    }
}

impl Line {
    fn parse(text: &str) -> Result<Self, String> {
        let (mut notes, mut beats) = (Vec::new(), 1.0);
        for word in text.replace('|', " ").split_whitespace() {
            let wrong = |cause: &str| format!("\"{}\" {cause}", excerpt(word));
            let (chord, length) = word.split_once(':').unzip();
            if let Some(length) = length {
                let fits = |beats: &f32| (Note::SHORTEST..=LONGEST).contains(beats);
                beats = (length.parse().ok().filter(fits))
                    .ok_or_else(|| wrong("must last from 0.125 to 16 beats, as in C4:0.5"))?;
            }
            let keys: Vec<_> = match chord.unwrap_or(word) {
                "-" => Vec::new(),
                chord => (chord.split('+').map(key).collect::<Option<_>>()).ok_or_else(|| {
                    wrong("is no note; write C4, F#5 or Bb3 (octaves 1 to 7), x or -")
                })?,
            };
            if keys.len() > LARGEST_CHORD {
                return Err(wrong("has more than 4 notes at once"));
            }
            notes.push(Note { keys, beats });
        }
        Ok(Self(notes))
    }
}

fn key(name: &str) -> Option<u8> {
    let (letter, shift, octave) = match *name.as_bytes() {
        [b'x' | b'X'] => return Some(MIDDLE_C),
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let step = "C D EF G A B".find(char::from(letter.to_ascii_uppercase()))? as u8;
    let octave = char::from(octave).to_digit(8).filter(|it| *it > 0)? as u8;
    (12 * (octave + 1) + step).checked_add_signed(shift)
}
