//! Looks over the screen that a couch is showing, at every size and in every language.

use std::collections::BTreeSet;

use glam::Vec2;
use sweetspot_game::language;
use sweetspot_game::ui::Written;
use sweetspot_sim::Files;

use crate::Couch;

/// The last is the one that tests go on in.
const SIZES: [(f32, f32); 5] = [
    (2560.0, 1080.0),
    (1024.0, 768.0),
    (3840.0, 2160.0),
    (1280.0, 800.0),
    (1280.0, 720.0),
];
/// English in disguise, with none of its own letters.
const MADE_UP: &str = "en-XA";
/// The game's name, and what is printed on keys and pads.
const UNTRANSLATED: &str = "Sweetspot WASD Enter Esc Tab Start Select Options Share";

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphabetic())
}

impl Couch {
    /// Checks that no text is cut short, leaves its view or touches other text, and that a made-up
    /// language leaves no English. No time passes.
    #[track_caller]
    pub fn assert_fits(&mut self) {
        let own = self.runtime().launch.language.clone();
        let mut faults = BTreeSet::new();
        self.redraw(Some(MADE_UP.into()));
        faults.extend(self.english_left());
        let languages = language::list(&Files::checkout()).into_iter();
        for language in languages.map(|language| language.name) {
            for (width, height) in SIZES {
                self.app.resize(Vec2::new(width, height));
                self.redraw(Some(language.clone()));
                let found = misfits(self.app.written()).into_iter();
                faults
                    .extend(found.map(|fault| format!("{language}: {fault} at {width}x{height}")));
            }
        }
        self.redraw(own);
        assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
    }

    fn redraw(&mut self, language: Option<String>) {
        self.runtime().launch.language = language;
        self.running = self.running && self.app.frame(self.now).unwrap();
    }

    fn english_left(&mut self) -> Vec<String> {
        let mut names = self.own_texts.clone();
        let runtime = self.runtime();
        names.extend(
            runtime
                .tuning
                .roster
                .players
                .iter()
                .map(|(_, pro)| pro.title.clone()),
        );
        names.extend(
            runtime
                .settings
                .players
                .iter()
                .map(|player| player.name.clone()),
        );
        // A seat keeps the name that it had when its match began.
        let plays = runtime.courts.iter().flat_map(|court| &court.play);
        let seats = plays.flat_map(|play| &play.game.setup().seats);
        names.extend(seats.map(|seat| seat.name.clone()));
        names.extend(runtime.messages().map(str::to_owned));
        names.extend(
            language::list(&Files::checkout())
                .into_iter()
                .map(|it| it.title),
        );
        let names = (names.join(" ") + " " + UNTRANSLATED).to_lowercase();
        let names = BTreeSet::from_iter(words(&names));
        let is_english = |word: &str| {
            word.len() > 2 && word.is_ascii() && !names.contains(&*word.to_lowercase())
        };
        let texts = self.texts().into_iter();
        let left = texts.filter(|text| words(text).any(is_english));
        left.map(|text| format!("{text:?} is not translated"))
            .collect()
    }
}

fn misfits(written: &[Written]) -> Vec<String> {
    assert!(!written.is_empty());
    let misfit = |(index, one): (usize, &Written)| {
        let touching = written[..index]
            .iter()
            .find(|other| other.area.overlaps(one.area));
        let is_inside = one.bounds.contains(one.area.corner) && one.bounds.contains(one.area.end());
        let text = &one.text;
        match touching {
            _ if one.shortened => Some(format!("{text:?} is cut short")),
            _ if !is_inside => Some(format!("{text:?} is clipped")),
            other => other.map(|other| format!("{text:?} overlaps {:?}", other.text)),
        }
    };
    written.iter().enumerate().filter_map(misfit).collect()
}
