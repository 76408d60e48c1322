//! The figures of real tennis, each with its band and where the two tunings fall.

use maud::{Markup, html};

use super::{SIDES, at};
use crate::{RealFigure, Report};

pub fn table(report: &Report) -> Markup {
    let figures = &report.real_tennis;
    let [before, after] = [
        |figure: &RealFigure| figure.before,
        |figure: &RealFigure| figure.after,
    ]
    .map(|value| {
        figures
            .iter()
            .filter(|figure| figure.is_in_band(value(figure)))
            .count()
    });
    html! {
        p {
            "Of " (figures.len()) " figures, " b.before { (before) } " were in their bands before, and "
            b.after { (after) } " are after."
        }
        p.note {
            (report.points) " more points with each, all-court Experts at singles on a hard court, beside "
            "men's professional tennis. The grey band still looks like that, and a figure outside it is "
            "in bold. Chance moves the rarer figures out of their bands below about 5,000 points."
        }
        div.wide { table.rates.real {
            tr {
                th {} th.plot {} th { "Real" } th { "Band" }
                @for (class, title) in SIDES { th class=(class) { (title) } }
            }
            @for figure in figures { (row(figure)) }
        } }
    }
}

fn row(figure: &RealFigure) -> Markup {
    let ([low, high], values) = (figure.band, [figure.before, figure.after]);
    // The band is the middle third of the plot.
    let place = |value: f32| {
        let share = (1.0 + (value - low) / (high - low)) / 3.0;
        format!("{}%", at(100.0 * share.clamp(0.02, 0.98)))
    };
    let digits = match figure.real.abs().max(high) {
        ..3.0 => 2,
        ..200.0 => 1,
        _ => 0,
    };
    html! {
        tr {
            td title=(figure.name) { (figure.title) @if !figure.unit.is_empty() { ", " (figure.unit) } }
            td.plot { svg height="22" {
                rect.band x=(place(low)) width="33.3%" y="2" height="18" {}
                line.court x1=(place(figure.real)) x2=(place(figure.real)) y1="2" y2="20" {}
                @for (((class, _), value), y) in SIDES.iter().zip(values).zip([7, 15]) {
                    @if let Some(value) = value { circle class=(class) cx=(place(value)) cy=(y) r="3.5" {} }
                }
            } }
            td { (figure.real) }
            td { (low) " to " (high) }
            @for value in values {
                td.clear[!figure.is_in_band(value)] {
                    (value.map_or_else(|| "–".into(), |value| format!("{value:.digits$}")))
                }
            }
        }
    }
}
