//! The page. `maud` escapes everything that goes into it, so a designer's names stay text.

mod flights;
mod landings;
mod rallies;
mod rates;
mod real;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::Report;

/// The CSS class of each set of tables, and its title.
const SIDES: [(&str, &str); 2] = [("before", "Before"), ("after", "After")];

pub fn render(report: &Report) -> Markup {
    let [before, after] = &report.tables;
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Sweetspot balance: " (after.name) }
                link rel="icon" href="data:,";
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                h1 { "Balance report" }
                p.key {
                    span.before { b { "Before: " } (before.name) }
                    span.after { b { "After: " } (after.name) }
                }
                (setting(report))
                (changes(report))
                h2 { "Who wins the point" }
                p.note {
                    "Bars and ± are 95% confidence intervals. A change in bold is more than chance would "
                    "usually make, but chance alone marks about one row in twenty; " code { "--points" }
                    " narrows the intervals."
                }
                (rates::table(&report.win_rates))
                h2 { "How points go" }
                (rates::table(&report.endings))
                h2 { "Rally lengths" }
                (rallies::chart(report))
                h2 { "Shot arcs" }
                (flights::arcs(report))
                h2 { "Bounces by surface" }
                (flights::bounces(report))
                h2 { "Landing maps" }
                (landings::maps(report))
                h2 { "Beside real tennis" }
                (real::table(report))
            }
        }
    }
}

fn setting(report: &Report) -> Markup {
    let trial = &report.trial;
    html! {
        p.note {
            (report.points) " points of " (if trial.doubles { "doubles" } else { "singles" })
            " with each, " (trial.sides[0]) " against " (trial.sides[1]) ", on "
            (trial.surface.as_deref().unwrap_or("every surface")) ", from seed " (trial.seed) "."
            @for note in &report.notes { " " (note) }
        }
    }
}

fn changes(report: &Report) -> Markup {
    html! {
        h2 { "What was changed" }
        @if report.changes.is_empty() {
            p { "No field differs. Name a mod with " code { "--data" } ", or the tables to compare with " code { "--against" } "." }
        } @else {
            table.changes {
                tr { th { "Field" } @for (class, title) in SIDES { th class=(class) { (title) } } }
                @for change in &report.changes {
                    tr { td { code { (change.field) } } td { (change.before) } td { (change.after) } }
                }
            }
        }
    }
}

/// A coordinate, short enough to keep the page small.
fn at(value: impl Into<f64>) -> f64 {
    (value.into() * 100.0).round() / 100.0
}
