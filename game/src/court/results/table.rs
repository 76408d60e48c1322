//! The two teams' statistics, side by side.

use sweetspot_sim::review::{Ratio, Statistics, TeamStatistics};

use crate::court::Entrant;
use crate::ui::{Area, Canvas, Type, theme};

const VALUE_WIDTH: f32 = 74.0;
const NAME_HEIGHT: f32 = 22.0;
const NOTHING: &str = "–";

type Figure = fn(&TeamStatistics) -> String;

const ROWS: [(&str, Figure); 11] = [
    ("Points won", |team| team.points_won.to_string()),
    ("Aces", |team| team.aces.to_string()),
    ("Double faults", |team| team.double_faults.to_string()),
    ("First serves in", |team| percent(team.first_serves_in)),
    ("Won on first serve", |team| {
        percent(team.first_serve_points_won)
    }),
    ("Won on second serve", |team| {
        percent(team.second_serve_points_won)
    }),
    ("Fastest serve, km/h", |team| match team.fastest_serve {
        0.0 => NOTHING.into(),
        speed => format!("{:.0}", speed * 3.6),
    }),
    ("Break points won", |team| {
        format!(
            "{} of {}",
            team.break_points_won.count, team.break_points_won.of
        )
    }),
    ("Winners", |team| team.winners.to_string()),
    ("Errors", |team| team.errors.to_string()),
    ("Perfect hits", |team| percent(team.perfect_hits)),
];

fn percent(ratio: Ratio) -> String {
    ratio
        .share()
        .map_or(NOTHING.into(), |share| format!("{:.0}%", share * 100.0))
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
        kits.cut_left(VALUE_WIDTH),
        2.0,
        theme::on_panel(entrants[0].outfit.top),
    );
    canvas.rounded(
        kits.cut_right(VALUE_WIDTH),
        2.0,
        theme::on_panel(entrants[1].outfit.top),
    );

    let height = area.size.y / (ROWS.len() + 1) as f32;
    let (label, value) = (
        Type::plain(16.0, theme::MUTED).centred(),
        Type::bold(18.0, theme::WHITE),
    );
    for (index, (text, figure)) in ROWS.into_iter().enumerate() {
        let row = area.cut_top(height);
        if index % 2 == 0 {
            canvas.rounded(row, 6.0, theme::ROW);
        }
        let mut row = row.inset(10.0, 0.0);
        canvas.text(
            row.cut_left(VALUE_WIDTH),
            &figure(&statistics.teams[0]),
            value,
        );
        canvas.text(
            row.cut_right(VALUE_WIDTH),
            &figure(&statistics.teams[1]),
            value.right(),
        );
        canvas.text(row, text, label);
    }
    let shots = if statistics.longest_rally == 1 {
        "shot"
    } else {
        "shots"
    };
    canvas.text(
        area,
        &format!("Longest rally: {} {shots}", statistics.longest_rally),
        label,
    );
}
