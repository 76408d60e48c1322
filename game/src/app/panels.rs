//! The developer panels: where each frame's time went, the last hits, and what the solver costs.

use std::collections::VecDeque;

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_sim::math::RPM;
use sweetspot_sim::{Event, Hit};

use crate::input::Action;
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Type, capitalised, theme};

const FRAMES: usize = 120;
const HITS: usize = 7;
const WIDTH: f32 = 430.0;
const ROW: f32 = 18.0;
const GRAPH_HEIGHT: f32 = 54.0;
const TEXT: Type = Type::plain(13.0, theme::WHITE);
const NOTE: Type = Type::plain(13.0, theme::MUTED);
const PARTS: [(&str, Color); 5] = [
    ("Mode", Color::opaque(240, 228, 66)),
    ("Matches and athletes", Color::opaque(86, 180, 233)),
    ("Cameras and sound", Color::opaque(0, 190, 140)),
    ("HUD", Color::opaque(230, 140, 190)),
    ("Rendering", Color::opaque(230, 140, 30)),
];
const HIT_COLUMNS: [(&str, f32); 7] = [
    ("Player", 84.0),
    ("Stroke", 76.0),
    ("Verdict", 74.0),
    ("ms", 38.0),
    ("Quality", 50.0),
    ("m/s", 38.0),
    ("rpm", 44.0),
];

#[derive(Default)]
pub(crate) struct Panels {
    open: bool,
    /// Milliseconds for each of [`PARTS`], the oldest first.
    frames: VecDeque<[f32; 5]>,
    /// Each with its player's name, the newest first.
    hits: VecDeque<(String, Hit)>,
}

impl Panels {
    /// Call it at the start of every frame, open or not, so that there is something to show at once.
    pub fn update(&mut self, runtime: &Runtime) {
        let mut presses = runtime.input.presses.iter();
        self.open ^= presses.any(|press| press.action == Some(Action::Panels));
        let times = runtime.times;
        let parts = [
            times.activity,
            times.scripts,
            times.cameras_and_sound,
            times.ui,
            times.rendering,
        ];
        self.frames
            .push_back(parts.map(|time| time.as_secs_f32() * 1e3));
        self.frames
            .drain(..self.frames.len().saturating_sub(FRAMES));

        let courts = || 0..runtime.courts.len();
        let watches_none = !courts().any(|court| runtime.is_watched(court));
        let followed = courts().filter(|court| watches_none || runtime.is_watched(*court));
        for play in followed.filter_map(|court| runtime.courts[court].shown()) {
            for event in &play.journal.events {
                let Event::Hit(hit) = event else { continue };
                let name = &play.game.setup().seats[hit.player].name;
                // A replay shows its hits a second time.
                let is_listed = |(who, seen): &(String, Hit)| who == name && seen.tick == hit.tick;
                if !self.hits.iter().any(is_listed) {
                    self.hits.push_front((name.clone(), hit.clone()));
                }
            }
        }
        self.hits.truncate(HITS);
    }

    pub fn draw(&self, canvas: &mut Canvas, runtime: &Runtime) {
        if !self.open {
            return;
        }
        let mut column = canvas.area().inset(12.0, 12.0).cut_right(WIDTH);
        let mut panel = |canvas: &mut Canvas, title: &str, height: f32| {
            let area = column.cut_top(height + ROW + 20.0);
            column.cut_top(8.0);
            canvas.rounded(area, 8.0, theme::PANEL);
            let mut room = area.inset(12.0, 8.0);
            canvas.text(
                room.cut_top(ROW + 4.0),
                title,
                Type::bold(15.0, theme::ACCENT),
            );
            room
        };
        let room = panel(canvas, "Frame time", 2.0 * GRAPH_HEIGHT + 9.0 * ROW + 8.0);
        self.frame_times(canvas, room, runtime);
        let room = panel(canvas, "Last hits", (HITS + 1) as f32 * ROW);
        self.last_hits(canvas, room);
        let room = panel(canvas, "Solver", 2.0 * ROW);
        solver(canvas, room, runtime);
    }

    fn frame_times(&self, canvas: &mut Canvas, mut room: Area, runtime: &Runtime) {
        // Rendering would dwarf the rest, so the rest has a graph to itself as well.
        for (title, parts) in [("Whole frame", 5), ("All but rendering", 4)] {
            let totals = self.frames.iter().map(|frame| frame[..parts].iter().sum());
            let top = (totals.fold(1.0, f32::max).ceil() as u32).next_power_of_two() as f32;
            let label = room.cut_top(ROW);
            canvas.text(label, title, NOTE);
            canvas.text(label, &format!("{top} ms"), NOTE.right());
            let graph = room.cut_top(GRAPH_HEIGHT);
            canvas.rectangle(graph, theme::ROW);
            let step = graph.size.x / FRAMES as f32;
            for (index, frame) in self.frames.iter().enumerate() {
                let mut bar = Area {
                    corner: graph.corner + Vec2::X * step * index as f32,
                    size: graph.size.with_x(step),
                };
                for (time, (_, colour)) in frame[..parts].iter().zip(PARTS) {
                    canvas.rectangle(bar.cut_bottom(time / top * GRAPH_HEIGHT), colour);
                }
            }
            room.cut_top(4.0);
        }
        let mut heading = room.cut_top(ROW);
        for title in ["worst ms", "mean ms"] {
            canvas.text(heading.cut_right(70.0), title, NOTE.right());
        }
        for (part, (name, colour)) in PARTS.into_iter().enumerate() {
            let times = || self.frames.iter().map(|frame| frame[part]);
            let mean = times().sum::<f32>() / self.frames.len().max(1) as f32;
            let mut row = room.cut_top(ROW);
            canvas.disc(row.cut_left(16.0).centre() - Vec2::X * 3.0, 5.0, colour);
            for time in [times().fold(0.0, f32::max), mean] {
                canvas.text(row.cut_right(70.0), &format!("{time:.2}"), TEXT.right());
            }
            canvas.text(row, name, TEXT);
        }
        let fps = runtime.clock.real_dt.max(1e-4).recip();
        let summary = format!(
            "{fps:.0} frames a second, {} draw calls",
            runtime.draw_calls
        );
        canvas.text(room.cut_top(ROW), &summary, NOTE);
    }

    fn last_hits(&self, canvas: &mut Canvas, mut room: Area) {
        let mut write = |cells: [String; 7], style: Type| {
            let mut row = room.cut_top(ROW);
            for (index, (cell, (_, width))) in cells.iter().zip(HIT_COLUMNS).enumerate() {
                let style = if index < 3 { style } else { style.right() };
                canvas.text(row.cut_left(width), cell, style);
            }
        };
        write(HIT_COLUMNS.map(|(title, _)| title.to_owned()), NOTE);
        for (name, hit) in &self.hits {
            let cells = [
                name.clone(),
                capitalised(hit.stroke.name()),
                hit.verdict.label().to_owned(),
                format!("{:+.0}", hit.timing * 1e3),
                format!("{:.2}", hit.quality),
                format!("{:.1}", hit.launch.velocity.length()),
                format!("{:.0}", hit.launch.spin.length() / RPM),
            ];
            write(cells, TEXT);
        }
    }
}

fn solver(canvas: &mut Canvas, mut room: Area, runtime: &Runtime) {
    let cost = runtime.solver_cost;
    let count = format!("{} contacts solved, on worker threads", cost.contacts);
    canvas.text(room.cut_top(ROW), &count, TEXT);
    let [last, total, worst] =
        [cost.last, cost.total, cost.worst].map(|time| time.as_secs_f32() * 1e3);
    let mean = total / cost.contacts.max(1) as f32;
    let times = format!("CPU time: last {last:.1} ms, mean {mean:.1} ms, worst {worst:.1} ms");
    canvas.text(room.cut_top(ROW), &times, TEXT);
}
