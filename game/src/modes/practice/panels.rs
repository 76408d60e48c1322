//! What is drawn over a lesson or a drill.

use glam::Vec2;
use sweetspot_sim::Verdict;
use sweetspot_sim::math::ramp;
use sweetspot_sim::practice::{Attempt, Lesson, Machine, Tally};
use sweetspot_sim::tuning::{Step, Task};

use super::prompts;
use crate::court::{Drill, Play, hud};
use crate::input::Action;
use crate::language::{self, named, say};
use crate::runtime::Runtime;
use crate::ui::theme::{self, Signals, faded};
use crate::ui::{Area, Canvas, Type};

const MARGIN: f32 = 18.0;
const PADDING: f32 = 16.0;
const WIDTH: f32 = 340.0;
const TITLE: Type = Type::display(26.0, theme::WHITE);
const SMALL: Type = Type::plain(14.0, theme::MUTED);
/// Seconds for which a ball's outcome is shown.
const OUTCOME_TIME: f32 = 1.1;
/// The ball machine's hints go after this many balls.
const WARMED_UP: usize = 5;

/// `age` is the seconds since the last ball was done with. `trying` is whose racket is on trial.
pub(super) fn draw(
    canvas: &mut Canvas,
    runtime: &Runtime,
    court: usize,
    (play, drill): (&Play, &Drill),
    age: f32,
    trying: Option<usize>,
) {
    if let Some(person) = trying {
        let title = language::rackets::stringing(&runtime.own_stringing(person), &runtime.tuning);
        let style = Type::bold(17.0, theme::WHITE);
        let from_right = 2.0 * MARGIN + canvas.text_width(&title, style) / 2.0;
        let centre = Vec2::new(canvas.area().size.x - from_right, 2.0 * MARGIN);
        canvas.pill(centre, &title, style, theme::PANEL);
    }
    let signals = Signals::new(runtime.settings.colour_blind);
    if let Some(attempt) = drill.attempts().last().filter(|_| age < OUTCOME_TIME) {
        draw_outcome(canvas, runtime, court, attempt, age, signals);
    }
    let (tuning, game) = (&runtime.tuning, &play.game);
    let pause = |text| (runtime.input.glyph(0, Action::Pause), text);
    let mut hints = Vec::new();
    if let Drill::Lesson(lesson) = drill
        && let Some((name, step)) = lesson.current(tuning)
    {
        // A newcomer's start ends with a game.
        let steps = lesson.steps(tuning).names().count() + usize::from(lesson.is_short());
        draw_step(canvas, lesson, (name, step), steps, signals);
        if step.task == Task::Return && !lesson.is_between_steps() {
            prompts::call_swing(canvas, play, court, runtime);
        }
        let drill = tuning.practice.drills.get_or_first(&step.drill);
        hints = prompts::controls(step.task, drill, game, runtime);
        hints.push(pause(say!("practice-pause-or-skip")));
    } else if let Drill::Machine(machine) = drill {
        draw_tally(canvas, runtime, machine, signals);
        if machine.attempts().len() < WARMED_UP {
            hints = prompts::controls(Task::Target, machine.feed_in_hand(tuning), game, runtime);
            hints.extend((trying.is_none()).then(|| pause(say!("practice-pause-or-change"))));
        }
        hints.extend(trying.map(|_| pause(say!("practice-pause-or-bench"))));
    }
    hud::draw_hints(canvas, runtime.frame(), &hints);
}

/// A panel in the top left. Returns the room inside it.
fn panel(canvas: &mut Canvas, inside_height: f32) -> Area {
    let area = Area::new(MARGIN, MARGIN, WIDTH, inside_height + 2.0 * PADDING);
    canvas.rounded(area, 12.0, theme::PANEL);
    area.inset(PADDING, PADDING)
}

fn draw_step(
    canvas: &mut Canvas,
    lesson: &Lesson,
    (name, step): (&str, &Step),
    steps: usize,
    signals: Signals,
) {
    let (text, style) = match lesson.is_between_steps() {
        true if lesson.successes() >= step.goal => {
            (say!("practice-well-done"), Type::bold(18.0, signals.good))
        }
        true => (say!("practice-move-on"), Type::plain(18.0, theme::WHITE)),
        false => (
            prompts::text(lesson, name, step),
            Type::plain(18.0, theme::WHITE),
        ),
    };
    let text_height =
        canvas.wrapped(&text, WIDTH - 2.0 * PADDING, style).len() as f32 * style.size * 1.35;
    let mut room = panel(canvas, 38.0 + text_height + 34.0);
    let mut top = room.cut_top(30.0);
    canvas.text(
        top.cut_right(118.0),
        &say!(
            "practice-step",
            step = lesson.passed().len() + 1,
            steps = steps
        ),
        SMALL.right(),
    );
    canvas.text(top, &named("step", name), TITLE);
    room.cut_top(8.0);
    canvas.paragraph(&mut room, &text, style);
    room.cut_top(12.0);
    for success in 0..step.goal {
        let colour = if success < lesson.successes() {
            theme::ACCENT
        } else {
            faded(theme::WHITE, 0.18)
        };
        canvas.disc(room.cut_left(27.0).centre() - Vec2::X * 3.0, 10.0, colour);
    }
}

fn draw_tally(canvas: &mut Canvas, runtime: &Runtime, machine: &Machine, signals: Signals) {
    let tally = Tally::of(machine.attempts(), &runtime.tuning);
    let sequence = &machine.drill(&runtime.tuning).then;
    let mut room = panel(canvas, if sequence.is_empty() { 236.0 } else { 260.0 });
    canvas.text(
        room.cut_top(30.0),
        &named("drill", machine.drill_name()),
        TITLE,
    );
    if !sequence.is_empty() {
        let (ball, balls) = (machine.leg() + 1, sequence.len() + 1);
        let text = say!("practice-sequence", ball = ball, balls = balls);
        canvas.text(room.cut_top(24.0), &text, Type::bold(16.0, theme::ACCENT));
    }
    room.cut_top(8.0);
    let figures = [
        (
            say!("practice-in"),
            format!("{}/{}", tally.balls_in, tally.balls),
        ),
        (say!("practice-on-target"), tally.on_target.to_string()),
        (say!("practice-best-run"), tally.best_run.to_string()),
    ];
    let mut row = room.cut_top(58.0);
    for (label, figure) in figures {
        let mut column = row.cut_left(room.size.x / 3.0);
        canvas.text(
            column.cut_top(28.0),
            &figure,
            Type::bold(22.0, theme::ACCENT).centred(),
        );
        canvas.text(column.cut_top(18.0), &label, SMALL.centred());
    }
    let usual = match tally.usual_timing_ms.map(f32::round) {
        None => say!("practice-no-timing"),
        Some(0.0) => say!("practice-usually-on-time"),
        Some(error @ 0.0..) => say!("practice-usually-late", ms = error as u32),
        Some(error) => say!("practice-usually-early", ms = -error as u32),
    };
    canvas.text(
        room.cut_bottom(22.0),
        &usual,
        Type::bold(16.0, theme::WHITE).centred(),
    );
    let axis = room.cut_bottom(26.0);
    canvas.text(axis, &say!("verdict-early"), SMALL);
    canvas.text(axis, &say!("practice-on-time"), SMALL.centred());
    canvas.text(axis, &say!("verdict-late"), SMALL.right());
    let last = machine.attempts().last().and_then(|attempt| attempt.swing);
    let last = last
        .filter(|(verdict, _)| *verdict != Verdict::OutOfReach)
        .map(|(_, timing)| tally.bar_of(timing * 1000.0));
    draw_histogram(
        canvas,
        room,
        &tally,
        last,
        runtime.tuning.strokes.drive.perfect * 1000.0,
        signals,
    );
}

/// An arrow stands over the bar of the `last` swing.
fn draw_histogram(
    canvas: &mut Canvas,
    mut area: Area,
    tally: &Tally,
    last: Option<usize>,
    perfect_ms: f32,
    signals: Signals,
) {
    const ARROW_ROOM: f32 = 12.0;
    let (bars, width) = (&tally.histogram, area.size.x / tally.histogram.len() as f32);
    let tallest = bars.iter().copied().fold(4, u32::max) as f32;
    area.cut_top(ARROW_ROOM);
    for (index, count) in bars.iter().enumerate() {
        let mut slot = area.cut_left(width).inset(width * 0.08, 0.0);
        let error = index.abs_diff(bars.len() / 2) as f32 * tally.bar_ms;
        let colour = match error / perfect_ms {
            ..=1.0 => signals.good,
            ..=2.5 => signals.fair,
            _ => signals.bad,
        };
        let bar = slot.cut_bottom((slot.size.y * *count as f32 / tallest).max(2.0));
        canvas.rounded(bar, 2.0, faded(colour, if *count > 0 { 1.0 } else { 0.4 }));
        if last == Some(index) {
            canvas.arrow(
                Vec2::new(bar.centre().x, bar.corner.y - 7.0),
                Vec2::Y,
                5.0,
                theme::WHITE,
            );
        }
    }
}

/// Says where a return came down, at that place.
fn draw_outcome(
    canvas: &mut Canvas,
    runtime: &Runtime,
    court: usize,
    attempt: &Attempt,
    age: f32,
    signals: Signals,
) {
    let (Some(landing), Some(view)) = (
        attempt.hit.as_ref().and_then(|hit| hit.landing),
        runtime.views.all().first(),
    ) else {
        return;
    };
    let Some(place) = view.lens.project(
        runtime.courts[court].placement.transform_point3(landing),
        canvas.area().size,
    ) else {
        return;
    };
    let (word, colour) = match attempt {
        Attempt {
            on_target: true, ..
        } => (say!("practice-hit-target"), theme::ACCENT),
        Attempt { is_in: true, .. } => (say!("practice-in"), signals.good),
        _ if landing.z > 0.0 => (say!("practice-net"), signals.bad),
        _ => (say!("practice-out"), signals.bad),
    };
    let shown = ramp(OUTCOME_TIME, OUTCOME_TIME - 0.3, age);
    canvas.disc(place, 3.5, faded(colour, shown));
    let style = Type::bold(17.0, faded(colour, shown));
    canvas.pill(
        place - Vec2::Y * (24.0 + 10.0 * age),
        &word,
        style,
        faded(theme::PANEL, shown),
    );
}
