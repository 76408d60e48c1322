//! What a step of the lesson says, and what to press in it.

use glam::{Vec2, Vec3};
use sweetspot_sim::practice::{Lesson, PUPIL};
use sweetspot_sim::tuning::{Drill, Step, Task};
use sweetspot_sim::{Button, Match, Phase, SwingPhase};

use crate::court::Play;
use crate::court::hud::Pressing;
use crate::input::Action;
use crate::language::{say, translated};
use crate::runtime::Runtime;
use crate::ui::widgets::Hint;
use crate::ui::{Area, Canvas, Type, theme};

/// The prompt to take the racket back comes this many seconds before the swing is due,
const TAKE_BACK: f32 = 0.95;
/// and the one to swing this many, which is as long as it takes to react.
const REACTION: f32 = 0.24;

pub(super) fn pressing(game: &Match, runtime: &Runtime) -> Pressing {
    Pressing::of(&game.setup().seats[PUPIL], &runtime.settings.players[0])
}

pub(super) fn text(lesson: &Lesson, name: &str, step: &Step) -> String {
    match lesson.is_short() {
        true => translated("start-text", name, &step.text),
        false => translated("step-text", name, &step.text),
    }
}

/// The controls for a `task` in a `drill`.
pub(super) fn controls(task: Task, drill: &Drill, game: &Match, runtime: &Runtime) -> Vec<Hint> {
    let key = |action, text| (runtime.input.glyph(0, action), text);
    let stick = |text| (runtime.input.stick_glyph(0), text);
    let pressing = pressing(game, runtime);
    match task {
        Task::Run => vec![stick(say!("hint-run"))],
        _ if drill.serve => vec![
            key(Action::Topspin, pressing.to_serve()),
            stick(say!("hint-aim")),
        ],
        Task::Flat => vec![key(Action::Flat, say!("action-flat"))],
        Task::Slice => vec![key(Action::Slice, say!("action-slice"))],
        Task::Lob => vec![key(Action::Lob, say!("action-lob"))],
        _ => vec![
            key(Action::Topspin, pressing.to_hit()),
            stick(say!("hint-run-and-aim")),
        ],
    }
}

/// Calls each part of the swing as it comes, beside the pupil.
pub(super) fn call_swing(canvas: &mut Canvas, play: &Play, court: usize, runtime: &Runtime) {
    let (game, pressing) = (&play.game, pressing(&play.game, runtime));
    let due = game.release_in(PUPIL, Button::Topspin, &runtime.tuning);
    let is_coming = || {
        let (now, ball) = (game.ball(), game.players()[PUPIL].position);
        let seconds = (ball.z - now.position.z) / now.velocity.z.max(1.0);
        game.taker() == Some(PUPIL) && (0.0..TAKE_BACK).contains(&seconds)
    };
    let (text, is_now) = match game.players()[PUPIL].swing.phase {
        SwingPhase::Ready if game.phase() == Phase::WaitingToServe || is_coming() => {
            (say!("practice-call-press", press = pressing.word()), true)
        }
        SwingPhase::Back if pressing == Pressing::Once => return,
        SwingPhase::Back if due.is_some_and(|due| due < REACTION) => {
            (say!("practice-call-swing", press = pressing.word()), true)
        }
        SwingPhase::Back => (say!("practice-call-wait"), false),
        _ => return,
    };
    // On the side away from the ball, or for a serve from the toss.
    let feet = play.place(PUPIL, runtime.clock.alpha);
    let landing = game
        .forecast()
        .and_then(|it| it.landing)
        .filter(|_| game.phase() == Phase::Rally);
    let side = landing.map_or(-game.players()[PUPIL].racket_side().x, |mark| {
        -mark.centre.x.signum()
    });
    let beside = runtime.courts[court]
        .placement
        .transform_point3(feet + Vec3::new(side * 0.9, 1.0, 0.0));
    let view = runtime.views.all().first();
    let Some(place) = view.and_then(|view| view.lens.project(beside, canvas.area().size)) else {
        return;
    };
    let glyph = runtime.input.glyph(0, Action::Topspin);
    let style = Type::display(28.0, if is_now { theme::ACCENT } else { theme::WHITE });
    let width = canvas.text_width(&text, style)
        + glyph
            .as_ref()
            .map_or(0.0, |glyph| canvas.glyph_width(glyph) + 7.0);
    let size = Vec2::new(width + 28.0, 44.0);
    let area = Area::around(place + Vec2::X * side * size.x / 2.0, size).kept_inside(canvas.area());
    canvas.rounded(area, 12.0, theme::PANEL);
    let mut room = area.inset(12.0, 0.0);
    glyph
        .iter()
        .for_each(|glyph| canvas.glyph(&mut room, glyph));
    canvas.text(room, &text, style);
}
