//! Lays a figure out with `plotters`. Sizes are in points, and `zoom` is pixels to a point.

use super::{Figure, Section};
use glam::Vec2;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::ops::Range;

pub const FONT: &str = "sans-serif";
const STRIP_HEIGHT: u32 = 230;
const INK: RGBColor = RGBColor(40, 44, 52);
const GRID: RGBColor = RGBColor(228, 230, 234);
const GROUND: RGBColor = RGBColor(120, 150, 185);
const FELT: RGBColor = RGBColor(205, 225, 60);
const RUBBER: RGBColor = RGBColor(150, 140, 125);
const COLOURS: [RGBColor; 5] = [
    RGBColor(0, 114, 178),
    RGBColor(86, 86, 86),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
];

type Drawn<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

pub fn figure<B: DrawingBackend>(figure: &Figure, backend: B, zoom: u32) -> Drawn<B> {
    let page = backend.into_drawing_area();
    page.fill(&WHITE)?;
    let strip_height = if figure.sections.is_empty() {
        0
    } else {
        STRIP_HEIGHT
    };
    let (top, strip) = page.split_vertically(page.dim_in_pixel().1 - strip_height * zoom);
    chart(figure, &top, zoom)?;
    if !figure.sections.is_empty() {
        let points = || (figure.sections.iter()).flat_map(|(_, cut)| cut.outline.iter().flatten());
        let (across, up) = (
            extent(points().map(|at| at.x)),
            extent(points().map(|at| at.y)),
        );
        let cells = strip.split_evenly((1, figure.sections.len()));
        for (cell, (_, cut)) in cells.iter().zip(&figure.sections) {
            section(
                cut,
                &cell.margin(0, 0, 4 * zoom, 4 * zoom),
                &across,
                &up,
                zoom,
            )?;
        }
    }
    page.present()
}

/// The values' range, with some room on both sides.
fn extent(values: impl Iterator<Item = f32>) -> Range<f32> {
    let (low, high) = values.fold((0.0f32, 1e-6f32), |(low, high), at| {
        (low.min(at), high.max(at))
    });
    let room = (high - low) * 0.04;
    low - room..high + room
}

fn chart<B: DrawingBackend>(figure: &Figure, area: &DrawingArea<B, Shift>, zoom: u32) -> Drawn<B> {
    let font = |size: u32| (FONT, size * zoom).into_font().color(&INK);
    let points = || figure.series.iter().flat_map(|series| &series.points);
    let mut chart = ChartBuilder::on(area)
        .caption(&figure.title, font(24))
        .margin(14 * zoom)
        .x_label_area_size(48 * zoom)
        .y_label_area_size(72 * zoom)
        .build_cartesian_2d(
            extent(points().map(|at| at.0)),
            extent(points().map(|at| at.1)),
        )?;
    let plain = |value: &f32| format!("{}", (value * 1e3).round() / 1e3 + 0.0);
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID.stroke_width(zoom))
        .x_desc(figure.axes[0])
        .y_desc(figure.axes[1])
        .x_label_formatter(&plain)
        .y_label_formatter(&plain)
        .label_style(font(17))
        .draw()?;
    for (series, &colour) in figure.series.iter().zip(COLOURS.iter().cycle()) {
        let dot = move |at| Circle::new(at, 3 * zoom, colour.filled());
        let points = series.points.iter().copied();
        let drawn = if series.joined {
            chart.draw_series(LineSeries::new(points, colour.stroke_width(2 * zoom)))?
        } else {
            chart.draw_series(points.map(dot))?
        };
        if let Some(name) = &series.name {
            let key = move |at| Circle::new(at, 4 * zoom, colour.filled());
            drawn.label(name).legend(key);
        }
    }
    let marks = figure.sections.iter().map(|(at, _)| *at);
    chart.draw_series(marks.map(|at| Circle::new(at, 4 * zoom, COLOURS[2].filled())))?;
    if figure.series.iter().any(|series| series.name.is_some()) {
        (chart.configure_series_labels().label_font(font(17)))
            .position(SeriesLabelPosition::UpperRight)
            .margin(12 * zoom)
            .background_style(WHITE)
            .border_style(GRID)
            .draw()?;
    }
    Ok(())
}

fn section<B: DrawingBackend>(
    cut: &Section,
    area: &DrawingArea<B, Shift>,
    across: &Range<f32>,
    up: &Range<f32>,
    zoom: u32,
) -> Drawn<B> {
    let (width, height) = area.dim_in_pixel();
    let room = Vec2::new(width as f32, (height - 60 * zoom) as f32);
    let span = Vec2::new(2.0 * across.end.max(-across.start), up.end - up.start) + 2.0 * cut.felt;
    let scale = (room / span).min_element();
    let half = room.x / 2.0 / scale;
    let base = room.y + 10.0 * zoom as f32;
    let pixel = |at: Vec2| {
        let at = Vec2::new(
            room.x / 2.0 + at.x * scale,
            base - (at.y - up.start) * scale,
        );
        (at.x.round() as i32, at.y.round() as i32)
    };
    for &[from, to] in &cut.outline {
        let side = (to - from).perp().normalize_or_zero() * cut.felt;
        let band = [from + side, to + side, to - side, from - side];
        area.draw(&Polygon::new(band.map(pixel), FELT.filled()))?;
        for end in [from, to] {
            area.draw(&Circle::new(
                pixel(end),
                (cut.felt * scale) as u32,
                FELT.filled(),
            ))?;
        }
    }
    for element in &cut.elements {
        let corners = element.iter().chain(&element[..1]).map(|at| pixel(*at));
        area.draw(&Polygon::new(
            corners.clone().collect::<Vec<_>>(),
            RUBBER.filled(),
        ))?;
        area.draw(&PathElement::new(corners.collect::<Vec<_>>(), INK))?;
    }
    let thickness = 10.0 * zoom as f32 / scale;
    for (level, thickness) in [(cut.floor, -thickness), (cut.ceiling, thickness)] {
        if let Some(level) = level {
            let corners = [Vec2::new(-half, level), Vec2::new(half, level + thickness)];
            area.draw(&Rectangle::new(corners.map(pixel), GROUND.filled()))?;
        }
    }
    let string = cut.string.iter().filter(|at| at.x.abs() < half);
    let string: Vec<_> = string.map(|at| pixel(*at)).collect();
    area.draw(&PathElement::new(
        string.clone(),
        COLOURS[0].stroke_width(2 * zoom),
    ))?;
    for crossing in string {
        area.draw(&Circle::new(crossing, 3 * zoom, COLOURS[0].filled()))?;
    }
    let style = (FONT, 17 * zoom).into_font().color(&INK);
    let style = style.pos(Pos::new(HPos::Center, VPos::Center));
    area.draw_text(
        &cut.caption,
        &style,
        (width as i32 / 2, (height - 20 * zoom) as i32),
    )
}
