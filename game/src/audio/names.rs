//! Every sound that the game asks for by name, and what for.

use super::calls;

const OWN: [(&str, &[&str]); 7] = [
    ("party games and lessons", super::chimes::NAMES),
    (
        "strokes",
        &[
            "hit-soft",
            "hit-hard",
            "hit-power",
            "hit-frame",
            "hit-brush",
            "swing",
        ],
    ),
    (
        "the ball",
        &[
            "net",
            "net-cord",
            "fence",
            "bounce-hard",
            "bounce-clay",
            "bounce-grass",
        ],
    ),
    (
        "shoes",
        &[
            "step-hard",
            "step-clay",
            "step-grass",
            "skid-hard",
            "skid-clay",
            "skid-grass",
        ],
    ),
    (
        "the crowd",
        &[
            "applause",
            "applause-big",
            "cheer",
            "cheer-big",
            "gasp",
            "groan",
            "murmur",
            "murmur-big",
            "swell",
        ],
    ),
    ("the menus", &["menu-move", "menu-choose", "menu-back"]),
    ("the background", &["ambience-day", "ambience-night"]),
];

/// Each with what it is played for.
pub fn needed() -> impl Iterator<Item = (String, &'static str)> {
    let own = OWN
        .into_iter()
        .flat_map(|(purpose, names)| names.iter().map(move |name| (name.to_string(), purpose)));
    own.chain(calls::sounds().into_iter().map(|name| (name, "the umpire")))
}

/// Those, and the ones that each of these surfaces may bring.
pub fn playable<'a>(surfaces: impl Iterator<Item = &'a str>) -> Vec<String> {
    let brought = surfaces
        .flat_map(|surface| ["bounce", "step", "skid"].map(|kind| format!("{kind}-{surface}")));
    needed().map(|(name, _)| name).chain(brought).collect()
}
