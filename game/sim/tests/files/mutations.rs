//! Files changed at random are refused or played, and never panic, overflow the stack or hang.
//! `SWEETSPOT_MUTATIONS` sets how many of each are tried.

use std::io::{Read, Write};
use std::sync::mpsc;
use std::time::Duration;

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::practice::Machine;
use sweetspot_sim::record::{Header, Recording};
use sweetspot_sim::review::{Statistics, landings, remarks};
use sweetspot_sim::{Files, Intent, Match, Seat, Setup, TICK_RATE, Tuning};

use crate::{Folder, lenient};

const USUAL_COUNT: u64 = 100;
/// Only there so that a hang fails instead of lasting for ever.
const PATIENCE: Duration = Duration::from_secs(120);
const SAVED_MATCH: &[u8] = include_bytes!("../hindsight/version-1.match");
const FIRST_LINE: &[u8] = b"sweetspot match 1\n";

/// What a slip of the hand, or another program, puts in a text.
const WORDS: &[&str] = &[
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ",",
    ":",
    "\"",
    "'",
    "\\",
    "/*",
    "*/",
    "//",
    "\n",
    "r#",
    "r#\"",
    "Some(",
    "None",
    "()",
    "like: \"x\",",
    "\u{1b}",
    "\u{200b}",
    "é",
    "#![enable(implicit_some)]",
];
const NUMBERS: &[&str] = &[
    "0",
    "1",
    "-1",
    "2",
    "255",
    "0.5",
    "1e-45",
    "1e39",
    "NaN",
    "4294967296",
    "5184000",
    "0.1f32",
    "18446744073709551615",
];

/// Runs `case` for each seed. It says whether its file was read; some must be, and some refused.
fn try_many(case: impl Fn(&mut Dice) -> bool + Send + 'static) {
    let count = std::env::var("SWEETSPOT_MUTATIONS").map_or(USUAL_COUNT, |count| {
        count.parse().expect("SWEETSPOT_MUTATIONS must be a number")
    });
    let (sender, results) = mpsc::channel();
    std::thread::spawn(move || {
        (0..count).try_for_each(|seed| sender.send(case(&mut Dice::new(seed, 0))))
    });
    let was_read = |seed: &u64| {
        let result = results.recv_timeout(PATIENCE);
        result.unwrap_or_else(|_| panic!("seed {seed} panicked or hung"))
    };
    let read = (0..count).filter(was_read).count() as u64;
    println!("{read} of {count} were read");
    assert!(count < USUAL_COUNT || (0 < read && read < count));
}

fn below(dice: &mut Dice, limit: usize) -> usize {
    dice.seed() as usize % limit.max(1)
}

fn pick<'a, T>(dice: &mut Dice, choices: &'a [T]) -> &'a T {
    &choices[below(dice, choices.len())]
}

fn change_bytes(dice: &mut Dice, bytes: &mut Vec<u8>) {
    let at = below(dice, bytes.len());
    let part = at..(at + 1 + below(dice, 40)).min(bytes.len());
    let new = match below(dice, 8) {
        0 => return bytes.truncate(at),
        1 => Vec::new(),
        2 => bytes[part.clone()].repeat(1 + below(dice, 300)),
        3 => vec![*pick(dice, &[0, 0x7f, 0xff]); part.len()],
        // The largest steps that a saved match's numbers can take.
        4 => return drop(bytes.splice(at..part.end.min(at + 1), [0xff, 0xff, 0xff, 0x0f])),
        _ => {
            return bytes
                .get_mut(at)
                .map_or((), |byte| *byte = dice.seed() as u8);
        }
    };
    bytes.splice(part, new);
}

fn change_text(dice: &mut Dice, text: &mut Vec<u8>) {
    let at = below(dice, text.len());
    let is_digit = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
    match below(dice, 8) {
        0 => change_bytes(dice, text),
        1 => drop(text.splice(at..at, pick(dice, WORDS).bytes())),
        2 => drop(text.splice(
            at..at,
            pick(dice, WORDS).repeat(1 + below(dice, 3000)).bytes(),
        )),
        kind => {
            let start = at + text[at..].iter().take_while(|byte| !is_digit(byte)).count();
            let start = start
                - text[..start]
                    .iter()
                    .rev()
                    .take_while(|byte| is_digit(byte))
                    .count();
            let end = start
                + text[start..]
                    .iter()
                    .take_while(|byte| is_digit(byte))
                    .count();
            let old: f32 = String::from_utf8_lossy(&text[start..end])
                .parse()
                .unwrap_or(1.0);
            let new = match kind {
                3 | 4 => pick(dice, NUMBERS).to_string(),
                _ => (old * dice.between(0.0, 3.0)).to_string(),
            };
            text.splice(start..end, new.bytes());
        }
    }
}

/// Opens a saved match, and watches a second from each of a few places and then its results.
fn watch(bytes: &[u8], dice: &mut Dice, tuning: &Tuning) -> bool {
    let folder = Folder::new();
    let path = folder.write("final.match", bytes);
    let header = Header::open(&path);
    let Ok(saved) = Recording::open(&path) else {
        return false;
    };
    assert_eq!(header.as_ref(), Ok(saved.header()));
    let anywhere = dice.seed() % (saved.header().ticks + 1);
    let ends = saved.point_ends().map(|end| end.saturating_sub(60));
    for tick in saved
        .point_starts()
        .into_iter()
        .take(1)
        .chain(ends)
        .chain([anywhere])
    {
        let mut game = saved.match_at(tick, tuning).unwrap();
        for _ in 0..TICK_RATE {
            saved.step(&mut game);
            assert!(game.ball().is_finite());
        }
        saved.shot_at(tick);
        game.score().full_summary(0);
    }
    let end = saved.match_at(u64::MAX, tuning).unwrap();
    Statistics::of(&end);
    landings(end.history());
    remarks(end.history(), 0, tuning);
    true
}

#[test]
fn a_saved_match() {
    let tuning = Tuning::shipped().unwrap();
    let mut contents = Vec::new();
    let mut unpacker = GzDecoder::new(&SAVED_MATCH[FIRST_LINE.len()..]);
    unpacker.read_to_end(&mut contents).unwrap();
    let header_end = contents.iter().position(|byte| *byte == b'\n').unwrap();
    try_many(move |dice| {
        let (mut header, mut tables) = (
            contents[..header_end].to_vec(),
            contents[header_end..].to_vec(),
        );
        let layer = below(dice, 6);
        match layer {
            0 => {}
            1 | 2 => change_text(dice, &mut header),
            _ => (0..=below(dice, 3)).for_each(|_| change_bytes(dice, &mut tables)),
        }
        let mut packer = GzEncoder::new(FIRST_LINE.to_vec(), Compression::fast());
        packer.write_all(&[header, tables].concat()).unwrap();
        let mut file = packer.finish().unwrap();
        if layer == 0 {
            change_bytes(dice, &mut file);
        }
        watch(&file, dice, &tuning)
    });
}

#[test]
fn a_table() {
    try_many(|dice| {
        let name = format!("tuning/{}.ron", pick(dice, Tuning::TABLES));
        let text = std::fs::read_to_string(Files::checkout().resolve(format!("data/{name}")));
        // A change to a comment would show nothing.
        let text = text.unwrap();
        let code = text.lines().filter(|line| !line.trim().starts_with("//"));
        let mut text = code.collect::<Vec<_>>().join("\n").into_bytes();
        (0..=below(dice, 2)).for_each(|_| change_text(dice, &mut text));
        let folder = Folder::new();
        folder.write(&name, text);
        let Ok(tuning) = Tuning::load(&folder.as_mod()) else {
            return false;
        };
        tuning.warnings(&folder.as_mod());
        let game = |seats| {
            let setup = Setup::new(seats, "set", "clay", 1, &tuning).unwrap();
            Match::new(setup, &tuning).unwrap()
        };
        let mut played = game(vec![Seat::cpu("hard", "allcourt"); *pick(dice, &[2, 4])]);
        let mut drilled = game(vec![Seat::person(""); 2]);
        let mut machine = Machine::new("forehands", 1);
        // Long enough for a serve and its return.
        for _ in 0..5 * TICK_RATE {
            played.step(&[], &tuning);
            machine.step(&mut drilled, Intent::default(), &tuning);
            assert!(played.ball().is_finite() && drilled.ball().is_finite());
        }
        true
    });
}

#[test]
fn a_file_that_is_read_leniently() {
    try_many(|dice| {
        let mut text = lenient::DEFAULTS.as_bytes().to_vec();
        (0..=below(dice, 4)).for_each(|_| change_text(dice, &mut text));
        lenient::read(text).is_ok()
    });
}
