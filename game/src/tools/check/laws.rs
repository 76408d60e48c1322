//! Tries a mod's frames and strings on the finite-element model.

use sweetspot_lab::racket_test;
use sweetspot_sim::racket::Stringing;
use sweetspot_sim::table::Problems;
use sweetspot_sim::text::excerpt;
use sweetspot_sim::{Files, Tuning};

/// As a share of the model's outgoing speed. Every built-in frame and string is within it.
const MOST_ERROR: f32 = 0.03;

/// Warns of each frame or string that the game has no like of, and whose law is far from the
/// model. It is tried with the standard string or frame, at both ends of the range of tensions.
pub(super) fn ill_fitted(files: &Files, tuning: &Tuning) -> Problems {
    let mut warnings = Problems::default();
    let built_in = Tuning::load(&Files::at(files.root()));
    let (Ok(built_in), None) = (built_in, &tuning.racket.plain) else {
        return warnings;
    };
    let (offered, known) = (&tuning.rackets, &built_in.rackets);
    let (frame, string) = (offered.frames.first().0, offered.strings.first().0);
    let frames = (offered.frames.iter())
        .filter(|(_, own)| known.frames.iter().all(|(_, it)| it.build != own.build))
        .map(|(name, _)| ("frame", name, [name, string]));
    let strings = (offered.strings.iter())
        .filter(|(_, own)| known.strings.iter().all(|(_, it)| it.build != own.build))
        .map(|(name, _)| ("string", name, [frame, name]));
    for (kind, name, [frame, string]) in frames.chain(strings) {
        let trouble = |tension| trouble_with(&Stringing::new(frame, string, tension), tuning);
        let Some(cause) = offered.tensions.into_iter().find_map(trouble) else {
            continue;
        };
        if let Some(place) = files.place_in("rackets", &[&format!("{kind}s"), name]) {
            let name = excerpt(name);
            warnings.add(&place, format!("the {kind} \"{name}\": {cause}"));
        }
    }
    warnings
}

fn trouble_with(stringing: &Stringing, tuning: &Tuning) -> Option<String> {
    let title = stringing.title(tuning);
    match racket_test(stringing, 1, tuning) {
        Err(error) => Some(format!("{title} cannot be strung: {error}")),
        Ok(report) if report.worst_error <= MOST_ERROR => None,
        Ok(report) => Some(format!(
            "the law of {title} is up to {:.1}% off the finite-element model, so some hits will \
             not be as the bench shows them; a `build` nearer to a built-in one stays within {:.0}%",
            report.worst_error * 100.0,
            MOST_ERROR * 100.0
        )),
    }
}
