//! The two teams' statistics, side by side.

use sweetspot_sim::review::{Ratio, Statistics, TeamStatistics};

use crate::court::{Entrant, words};
use crate::language::{self, say};
use crate::ui::{Area, Canvas, Type, theme};

const KIT_WIDTH: f32 = 74.0;
/// The least room between a figure and its label.
const GAP: f32 = 8.0;
const NAME_HEIGHT: f32 = 22.0;
const NOTHING: &str = "–";

/// Each row's label, and both teams' figures.
fn rows(statistics: &Statistics) -> [(String, [String; 2]); 11] {
    let both = |figure: fn(&TeamStatistics) -> String| statistics.teams.each_ref().map(figure);
    [
        (
            say!("statistic-points"),
            both(|team| team.points_won.to_string()),
        ),
        (say!("statistic-aces"), both(|team| team.aces.to_string())),
        (
            say!("statistic-double-faults"),
            both(|team| team.double_faults.to_string()),
        ),
        (
            say!("statistic-first-serves"),
            both(|team| percent(team.first_serves_in)),
        ),
        (
            say!("statistic-first-serve-points"),
            both(|team| percent(team.first_serve_points_won)),
        ),
        (
            say!("statistic-second-serve-points"),
            both(|team| percent(team.second_serve_points_won)),
        ),
        (
            say!("statistic-fastest-serve", unit = language::speed_unit()),
            both(|team| match team.fastest_serve {
                0.0 => NOTHING.into(),
                speed => language::speed_number(speed).to_string(),
            }),
        ),
        (
            say!("statistic-break-points"),
            both(|team| words::ratio(team.break_points_won)),
        ),
        (
            say!("statistic-winners"),
            both(|team| team.winners.to_string()),
        ),
        (
            say!("statistic-errors"),
            both(|team| team.errors.to_string()),
        ),
        (
            say!("statistic-perfect-hits"),
            both(|team| percent(team.perfect_hits)),
        ),
    ]
}

fn percent(ratio: Ratio) -> String {
    ratio.share().map_or(NOTHING.into(), language::percent)
}

pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Area,
    statistics: &Statistics,
    entrants: &[Entrant],
) {
    let name = Type::bold(16.0, theme::WHITE);
    for pair in entrants.chunks(2) {
        let mut line = area.cut_top(NAME_HEIGHT);
        canvas.text(
            line.cut_left(line.size.x / 2.0).inset(2.0, 0.0),
            &pair[0].seat.name,
            name,
        );
        canvas.text(line.inset(2.0, 0.0), &pair[1].seat.name, name.right());
    }
    let mut kits = area.cut_top(12.0).inset(0.0, 4.0);
    canvas.rounded(
        kits.cut_left(KIT_WIDTH),
        2.0,
        theme::on_panel(entrants[0].outfit.top),
    );
    canvas.rounded(
        kits.cut_right(KIT_WIDTH),
        2.0,
        theme::on_panel(entrants[1].outfit.top),
    );

    let rows = rows(statistics);
    let height = area.size.y / (rows.len() + 1) as f32;
    let (label, value) = (
        Type::plain(16.0, theme::MUTED).centred(),
        Type::bold(18.0, theme::WHITE),
    );
    for (index, (text, figures)) in rows.into_iter().enumerate() {
        let row = area.cut_top(height);
        if index % 2 == 0 {
            canvas.rounded(row, 6.0, theme::ROW);
        }
        let mut row = row.inset(10.0, 0.0);
        let widths = figures.iter().map(|it| canvas.text_width(it, value));
        let width = widths.fold(0.0, f32::max) + GAP;
        canvas.text(row.cut_left(width), &figures[0], value);
        canvas.text(row.cut_right(width), &figures[1], value.right());
        canvas.text(row, &text, label);
    }
    let longest = say!("statistic-longest-rally", shots = statistics.longest_rally);
    canvas.text(area, &longest, label);
}
