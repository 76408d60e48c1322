//! What the entries of `rackets.ron` are called. One that the table lacks goes by its name.

use sweetspot_sim::Tuning;
use sweetspot_sim::racket::Stringing;

use super::{decimal, say, translated};

pub(crate) fn racket(name: &str, tuning: &Tuning) -> String {
    let entry = tuning.rackets.rackets.get(name);
    entry.map_or(name.into(), |it| translated("racket", name, &it.title))
}

pub(crate) fn frame(name: &str, tuning: &Tuning) -> String {
    let entry = tuning.rackets.frames.get(name);
    entry.map_or(name.into(), |it| translated("frame", name, &it.title))
}

pub(crate) fn string(name: &str, tuning: &Tuning) -> String {
    let entry = tuning.rackets.strings.get(name);
    entry.map_or(name.into(), |it| translated("string", name, &it.title))
}

/// As in "Needle 93, gut at 190 N".
pub(crate) fn stringing(stringing: &Stringing, tuning: &Tuning) -> String {
    let name = &stringing.string;
    let entry = tuning.rackets.strings.get(name);
    let string = entry.map_or(name.into(), |it| {
        translated("string-word", name, &it.title.to_lowercase())
    });
    say!(
        "bench-stringing-title",
        frame = frame(&stringing.frame, tuning),
        string = string,
        tension = decimal(stringing.tension, 0)
    )
}
