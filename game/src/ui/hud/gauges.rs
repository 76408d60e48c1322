//! What is drawn at the ball and at the players.

use glam::{Vec2, Vec3};
use sweetspot_sim::math::{RPM, ramp};
use sweetspot_sim::{Button, Phase, Stroke, SwingPhase, Verdict};

use super::Sight;
use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas, Type};

/// Spin that tints the trail fully.
const FULL_TINT_RPM: f32 = 2200.0;
/// The timing ring starts to close this many seconds before the best release.
const CUE_TIME: f32 = 0.42;
const VERDICT_TIME: f32 = 1.1;
const GAUGE: Vec2 = Vec2::new(58.0, 6.0);

pub(super) fn ball(canvas: &mut Canvas, sight: &Sight) {
    let (runtime, game) = (sight.runtime, &sight.play.game);
    let ball = sight.play.ball(runtime.clock.alpha);
    let Some(centre) = sight.project(ball.position).filter(|_| !game.ball_held()) else {
        return;
    };
    let width_at = |point| {
        runtime.tuning.ball.diameter * sight.court.ball_scale * sight.units_per_metre(point)
    };
    let least = runtime.tuning.camera.markers.least_ball_size * sight.size.y / 720.0;
    let width = width_at(ball.position);

    let spin = ball.topspin() / RPM / FULL_TINT_RPM;
    let tint = theme::WHITE.lerp(
        if spin > 0.0 {
            sight.signals.topspin
        } else {
            sight.signals.backspin
        },
        spin.abs().min(1.0),
    );
    let mut points: Vec<_> = runtime
        .trail(sight.number)
        .filter_map(|point| sight.project(point))
        .collect();
    // The trail ends at the ball's edge, and leaves the ball itself clear.
    points.retain(|point| point.distance(centre) > width * 0.6);
    if let Some(last) = points
        .last()
        .copied()
        .filter(|_| game.phase() == Phase::Rally && width < 4.0 * least.max(9.0))
    {
        points.push(centre + (last - centre).normalize_or_zero() * width * 0.5);
        let along = |index: usize| index as f32 / (points.len() - 1) as f32;
        let ribbon = points.iter().enumerate().map(|(index, point)| {
            (
                *point,
                width.max(least) * 0.8 * along(index),
                faded(tint, 0.5 * along(index)),
            )
        });
        canvas.ribbon(&ribbon.collect::<Vec<_>>());
    }
    // The one ball is sized for the view nearest to it, which may leave it too small in this one.
    if width < 0.9 * least {
        canvas.disc(centre, least / 2.0, theme::ACCENT);
    }
}

pub(super) fn players(canvas: &mut Canvas, sight: &Sight) {
    let shared = sight.people().count() > 1 || sight.play.entrants.len() > 2;
    for (person, seat) in sight.people() {
        let feet = sight.play.place(seat, sight.runtime.clock.alpha);
        let (Some(ground), Some(head)) =
            (sight.project(feet), sight.project(feet + Vec3::Y * 2.05))
        else {
            continue;
        };
        power_and_stamina(canvas, sight, seat, ground + Vec2::Y * 20.0);
        timing_cue(canvas, sight, person, seat);
        verdict(
            canvas,
            sight,
            seat,
            head.lerp(ground, 0.1),
            0.55 * sight.units_per_metre(feet),
        );
        if shared {
            let marker = head - Vec2::Y * 8.0;
            canvas.arrow(marker, Vec2::Y, 9.5, theme::INK);
            canvas.arrow(
                marker - Vec2::Y * 0.5,
                Vec2::Y,
                7.0,
                theme::of(sight.play.entrants[seat].outfit.top),
            );
        }
    }
}

fn power_and_stamina(canvas: &mut Canvas, sight: &Sight, seat: usize, centre: Vec2) {
    let player = &sight.play.game.players()[seat];
    let bar = Area::around(centre, GAUGE).kept_inside(canvas.area().inset(6.0, 16.0));
    if matches!(player.swing.phase, SwingPhase::Back | SwingPhase::Forward)
        && player.swing.stroke != Stroke::Toss
    {
        canvas.meter(
            bar,
            player.swing.power,
            if player.swing.power >= 1.0 {
                theme::WHITE
            } else {
                theme::ACCENT
            },
        );
    }
    if player.stamina < 0.9 {
        let tired = player.tiredness(&sight.runtime.tuning.players);
        let colour = if tired > 0.5 {
            sight.signals.bad
        } else if tired > 0.0 {
            sight.signals.fair
        } else {
            sight.signals.good
        };
        canvas.meter(
            Area::new(bar.corner.x, bar.end().y + 5.0, GAUGE.x, 3.0),
            player.stamina,
            colour,
        );
    }
}

/// A ring that closes on the ball, and meets it when the button should come up.
fn timing_cue(canvas: &mut Canvas, sight: &Sight, person: usize, seat: usize) {
    let (runtime, game) = (sight.runtime, &sight.play.game);
    if game.players()[seat].swing.phase != SwingPhase::Back || game.ball_held() {
        return;
    }
    let held = Button::ALL.into_iter().find(|button| {
        runtime
            .input
            .is_held(person, crate::input::Action::of_button(*button))
    });
    let button = held.unwrap_or(Button::Topspin);
    let due = game.release_in(seat, button, &runtime.tuning);
    let Some(due) = due.filter(|due| (-0.1..CUE_TIME).contains(due)) else {
        return;
    };
    let ball = sight.play.ball(runtime.clock.alpha).position;
    let Some(centre) = sight.project(ball) else {
        return;
    };
    let radius =
        runtime.tuning.ball.diameter * sight.court.ball_scale * sight.units_per_metre(ball) / 2.0
            + 5.0;
    let now = due.abs() <= game.perfect_within(seat, button, &runtime.tuning);
    let colour = if now {
        sight.signals.good
    } else {
        theme::WHITE
    };
    let shown = ramp(CUE_TIME, CUE_TIME - 0.12, due) * ramp(-0.1, -0.04, due);
    canvas.arc(
        centre,
        radius + 34.0 * ramp(0.0, CUE_TIME, due),
        1.0,
        if now { 4.0 } else { 2.0 },
        faded(colour, shown),
    );
}

fn verdict(canvas: &mut Canvas, sight: &Sight, seat: usize, shoulder: Vec2, elbow_room: f32) {
    let said = sight.play.notices.verdicts[seat].map(|(verdict, time)| (verdict, sight.age(time)));
    let Some((verdict, age)) = said.filter(|(_, age)| *age < VERDICT_TIME) else {
        return;
    };
    let colour = match verdict {
        Verdict::Perfect => sight.signals.good,
        Verdict::Early | Verdict::Late | Verdict::TooHigh | Verdict::TooLow | Verdict::Tired => {
            sight.signals.fair
        }
        _ => sight.signals.bad,
    };
    let shown = ramp(VERDICT_TIME, VERDICT_TIME - 0.3, age);
    let style = Type::bold(18.0, faded(colour, shown));
    // On the outer side, where it hides none of the court.
    let side = if shoulder.x < sight.size.x / 2.0 {
        -1.0
    } else {
        1.0
    };
    let offset = Vec2::new(
        side * (elbow_room + 12.0 + canvas.text_width(verdict.label(), style) / 2.0),
        -14.0 * age,
    );
    canvas.pill(
        shoulder + offset,
        verdict.label(),
        style,
        faded(theme::PANEL, 0.85 * shown),
    );
}
