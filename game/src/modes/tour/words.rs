//! The tour's values in the player's language.

use sweetspot_sim::tuning::Format;
use sweetspot_tour::{Career, Ending, Entry, Event, Round, Rules, Site, Title};

use crate::language::{decimal, id_of, named, say, translated};

/// Between facts that share a line.
pub const DOT: &str = "  ·  ";

/// One of `tour.ron`'s, by its title.
pub fn event(title: &str) -> String {
    translated("event", &id_of(title), title)
}

pub fn outfit(title: &str) -> String {
    translated("outfit", &id_of(title), title)
}

/// Past the table's last come the finals.
pub fn tier(tier: usize, rules: &Rules) -> String {
    match rules.table.tiers.get(tier) {
        Some(tier) => translated("tier", &id_of(&tier.title), &tier.title),
        None => say!("tour-finals"),
    }
}

pub fn title(title: &Title) -> String {
    match title {
        Title::Named(title) => event(title),
        Title::Cup { venue, title } => say!("tour-cup", venue = translated("venue", venue, title)),
    }
}

pub fn site(site: &Site) -> String {
    translated("venue", &site.venue, &site.title)
}

pub fn round(round: Round) -> String {
    match round {
        Round::Numbered(number) => say!("tour-round", number = number),
        Round::QuarterFinal => say!("tour-quarter-final"),
        Round::SemiFinal => say!("tour-semi-final"),
        Round::Final => say!("tour-final"),
    }
}

pub fn ending(ending: &Ending) -> String {
    match ending {
        Ending::PlayedOut(score) => score.clone(),
        Ending::Retired(score) => say!("tour-score-retired", score = score),
        Ending::Walkover => say!("tour-score-walkover"),
    }
}

/// As in "Won 6-4".
pub fn result(won: bool, how: &Ending) -> String {
    match won {
        true => say!("tour-result-won", score = ending(how)),
        false => say!("tour-result-lost", score = ending(how)),
    }
}

pub fn entry(entry: &Entry) -> String {
    match &entry.players[..] {
        [one, other] => say!("tour-pair", one = &one.name, other = &other.name),
        _ => entry.name(),
    }
}

pub fn week(career: &Career) -> String {
    let tour = career.tour();
    say!(
        "tour-season-week",
        season = tour.season(),
        week = tour.week() + 1
    )
}

/// What traits add up to, out of the most that they may.
pub fn budget(total: f32, rules: &Rules) -> String {
    say!(
        "tour-budget",
        total = decimal(total, 1),
        budget = most_traits(rules)
    )
}

pub fn most_traits(rules: &Rules) -> String {
    let budget = rules.table.career.budget;
    decimal(budget, usize::from(budget.fract() != 0.0))
}

pub fn format(format: &Format) -> String {
    match (
        format.no_ad,
        format.no_let,
        format.games,
        format.tiebreak_at,
    ) {
        (true, true, 4, 3) => say!("tour-format-fast4", sets = format.sets),
        _ => format_in_full(format),
    }
}

/// For someone who does not know it by name.
pub fn format_in_full(format: &Format) -> String {
    let length = match (format.sets, format.games) {
        (1, games) => say!("tour-format-one-set", games = games),
        (sets, 6) => say!("tour-format-best-of", sets = sets),
        (sets, games) => say!("tour-format-best-of-to", sets = sets, games = games),
    };
    match (format.no_ad, format.no_let) {
        (true, true) => say!("tour-format-no-ad-or-let", length = length),
        (true, false) => say!("tour-format-no-ad", length = length),
        (false, true) => say!("tour-format-no-let", length = length),
        (false, false) => length,
    }
}

/// Its place, its surface and its format.
pub fn about(event: &Event, rules: &Rules) -> String {
    let place = site(&rules.site(&event.site.venue));
    [
        place,
        named("surface", &event.surface),
        format(&event.format),
    ]
    .join(DOT)
}
