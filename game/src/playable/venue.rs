//! Warns of a Venue script that cannot do what it says.

use sweetspot_sim::table::suggestion;
use sweetspot_sim::{Files, Tuning};

use super::notes::Notes;
use crate::audio::sound_files;
use crate::base::{STRONGEST_WIND, Venue};
use crate::court::CourtState;

pub(super) fn review(
    notes: &mut Notes,
    courts: &[CourtState],
    files: &Files,
    tuning: Option<&Tuning>,
) {
    let mut all = notes
        .nodes()
        .flat_map(|node| node.try_get_scripts::<Venue>().map(move |_| node));
    let Some(first) = all.next() else { return };
    let name = notes.name(first);
    for node in all {
        notes.node(
            "node",
            node,
            format!(
                "has a second Venue script beside that of {name}, and only one counts; remove one"
            ),
        );
    }
    let venue = Venue::of(notes.graph);
    for cause in fields(&venue, files, tuning) {
        notes.add("the Venue script", cause);
    }
    if courts.is_empty() {
        notes.add(
            "the Venue script",
            "is in a scene with no court, so nobody can choose it; drag court.rgs into the scene",
        );
    }
    for court in courts {
        let (subject, surface) = (format!("court \"{}\"", court.name), &court.rules.surface);
        if !venue.surfaces.is_empty() && !venue.surfaces.contains(surface) {
            notes.add(&subject, format!("has the surface \"{surface}\", which the Venue script does not list; add it to Surfaces there, or change the court's"));
        }
        if *venue.indoors && court.rules.wind.length() > 0.0 {
            notes.add(
                subject,
                "has wind, and there is none indoors; set its Wind to 0",
            );
        }
    }
}

fn fields(venue: &Venue, files: &Files, tuning: Option<&Tuning>) -> Vec<String> {
    let mut causes = Vec::new();
    for (tuning, name) in tuning
        .into_iter()
        .flat_map(|tuning| venue.surfaces.iter().map(move |name| (tuning, name)))
    {
        if let Err(cause) = tuning.surfaces.find("surface", name) {
            causes.push(format!(
                "offers a surface that cannot be played on: {cause}"
            ));
        }
    }
    let (ambience, sounds) = (venue.ambience_name(), sound_files(files));
    if !ambience.is_empty() && !sounds.contains_key(ambience) {
        let advice = match suggestion(ambience, sounds.keys().map(String::as_str)) {
            Some(near) => format!("did you mean {near}?"),
            None => "put a .wav or .ogg file of that name in the mod's sounds folder".into(),
        };
        causes.push(format!(
            "has the ambience \"{ambience}\", and there is no such sound; {advice}"
        ));
    }
    let wind = -STRONGEST_WIND..=STRONGEST_WIND;
    let numbers = [
        ("Altitude", *venue.altitude, 0.0..=4000.0),
        ("Wind x", venue.wind.x, wind.clone()),
        ("Wind y", venue.wind.y, wind),
        ("Crowd", *venue.crowd, 0.0..=2.0),
    ];
    for (field, value, range) in numbers
        .into_iter()
        .filter(|(_, value, range)| !range.contains(value))
    {
        let (least, most) = range.into_inner();
        causes.push(format!(
            "has the {field} {value}, which is not played; give it a number from {least} to {most}"
        ));
    }
    if *venue.indoors && venue.wind.norm() > 0.0 {
        causes.push(
            "has wind, but is indoors, where there is none; set Wind to 0, or switch off Indoors"
                .into(),
        );
    }
    causes
}
