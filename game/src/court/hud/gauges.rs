//! What is drawn at the ball and at the players.

use glam::{Vec2, Vec3};
use sweetspot_sim::math::{RPM, ramp};
use sweetspot_sim::{Button, Phase, SwingPhase, Verdict};

use super::room::Room;
use super::{Watched, power};
use crate::court::words;
use crate::language::say;
use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas, Type};

/// Spin that tints the trail fully.
const FULL_TINT_RPM: f32 = 2200.0;
/// The timing ring starts to close this many seconds before the best release.
const CUE_TIME: f32 = 0.42;
const VERDICT_TIME: f32 = 1.1;
/// The gauges keep this far from the bottom of the view.
const MARGIN: f32 = 16.0;
const UNDER_FEET: f32 = 20.0;
const GAUGE: Vec2 = Vec2::new(58.0, 6.0);

pub(super) fn ball(canvas: &mut Canvas, watched: &Watched) {
    let (frame, game) = (watched.frame, &watched.play.game);
    let ball = watched.play.ball(frame.clock.alpha);
    // Just after a hit it is drawn a little off its true path, as it eases away from the strings.
    let drawn = watched.court.drawn_ball.centre;
    let Some(centre) = watched.project(drawn).filter(|_| !game.ball_held()) else {
        return;
    };
    let width_at = |point| {
        frame.tuning.ball.diameter * watched.court.ball_scale * watched.units_per_metre(point)
    };
    let least = frame.tuning.camera.markers.least_ball_size * watched.size.y / 720.0;
    let width = width_at(ball.position);

    let spin = ball.topspin() / RPM / FULL_TINT_RPM;
    let tint = theme::WHITE.lerp(
        if spin > 0.0 {
            watched.signals.topspin
        } else {
            watched.signals.backspin
        },
        spin.abs().min(1.0),
    );
    let mut points: Vec<_> = watched
        .court
        .trail
        .iter()
        .filter_map(|point| watched.project(*point))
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
        let mut trail = |breadth: f32, colour, opacity: f32| {
            let ribbon = points.iter().enumerate().map(|(index, point)| {
                (
                    *point,
                    width.max(least) * breadth * along(index),
                    faded(colour, opacity * along(index)),
                )
            });
            canvas.ribbon(&ribbon.collect::<Vec<_>>());
        };
        if power::shot(watched).is_some() {
            trail(2.2, power::GOLD, 0.8);
            trail(0.7, theme::WHITE, 1.0);
        } else {
            trail(0.8, tint, 0.5);
        }
    }
    // The one ball is sized for the view nearest to it, which may leave it too small in this one.
    if width < 0.9 * least {
        canvas.disc(centre, least / 2.0, theme::ACCENT);
    }
}

pub(super) fn players(canvas: &mut Canvas, watched: &Watched, room: &Room) {
    let shared = watched.people().count() > 1 || watched.play.entrants.len() > 2;
    for (person, seat) in watched.people() {
        let feet = watched.play.place(seat, watched.frame.clock.alpha);
        let (Some(ground), Some(head)) = (
            watched.project(feet),
            watched.project(feet + Vec3::Y * 2.05),
        ) else {
            continue;
        };
        let elbow_room = 0.75 * watched.units_per_metre(feet);
        power_and_stamina(
            canvas,
            watched,
            seat,
            by_feet(ground, elbow_room, watched.size),
        );
        timing_cue(canvas, watched, person, seat);
        verdict(
            canvas,
            watched,
            seat,
            head.lerp(ground, 0.1),
            elbow_room,
            room,
        );
        if shared {
            let marker = head - Vec2::Y * 8.0;
            canvas.arrow(marker, Vec2::Y, 9.5, theme::INK);
            canvas.arrow(
                marker - Vec2::Y * 0.5,
                Vec2::Y,
                7.0,
                theme::of(watched.play.entrants[seat].outfit.top),
            );
        }
    }
}

/// Under them, or beside them as the bottom of the view would push it over the legs.
fn by_feet(feet: Vec2, elbow_room: f32, size: Vec2) -> Vec2 {
    let under = feet + Vec2::Y * UNDER_FEET;
    let pushed = ramp(
        0.0,
        UNDER_FEET / 2.0,
        under.y + GAUGE.y / 2.0 + MARGIN - size.y,
    );
    under + Vec2::X * pushed * (elbow_room + GAUGE.x / 2.0)
}

fn power_and_stamina(canvas: &mut Canvas, watched: &Watched, seat: usize, centre: Vec2) {
    let player = &watched.play.game.players()[seat];
    let bar = Area::around(centre, GAUGE).kept_inside(canvas.area().inset(6.0, MARGIN));
    power::on_racket(canvas, watched, seat);
    power::meter(canvas, watched, seat, bar);
    let tired = player.tiredness(&watched.frame.tuning.players);
    if tired > 0.0 {
        let colour = if tired > 0.5 {
            watched.signals.bad
        } else if tired > 0.2 {
            watched.signals.fair
        } else {
            watched.signals.good
        };
        canvas.meter(
            Area::new(bar.corner.x, bar.end().y + 5.0, GAUGE.x, 3.0),
            player.stamina,
            colour,
        );
    }
}

/// A ring that closes on the ball, and meets it when the button should come up.
fn timing_cue(canvas: &mut Canvas, watched: &Watched, person: usize, seat: usize) {
    let (frame, game) = (watched.frame, &watched.play.game);
    if game.players()[seat].swing.phase != SwingPhase::Back || game.ball_held() {
        return;
    }
    let held = Button::ALL.into_iter().find(|button| {
        frame
            .input
            .is_held(person, crate::input::Action::of_button(*button))
    });
    let button = held.unwrap_or(Button::Topspin);
    let due = game.release_in(seat, button, frame.tuning);
    let Some(due) = due.filter(|due| (-0.1..CUE_TIME).contains(due)) else {
        return;
    };
    let ball = watched.play.ball(frame.clock.alpha).position;
    let Some(centre) = watched.project(ball) else {
        return;
    };
    let radius =
        frame.tuning.ball.diameter * watched.court.ball_scale * watched.units_per_metre(ball) / 2.0
            + 5.0;
    let now = due.abs() <= game.perfect_within(seat, button, frame.tuning);
    let colour = if now {
        watched.signals.good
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

fn verdict(
    canvas: &mut Canvas,
    watched: &Watched,
    seat: usize,
    shoulder: Vec2,
    elbow_room: f32,
    room: &Room,
) {
    let said = watched.play.journal.notices.verdicts[seat]
        .map(|(verdict, time)| (verdict, watched.age(time)));
    let Some((verdict, age)) = said.filter(|(_, age)| *age < VERDICT_TIME) else {
        return;
    };
    // The reason for a miss stands under the call instead.
    if watched.miss().is_some_and(|(hitter, _)| hitter == seat) {
        return;
    }
    let powerful = power::shot(watched).is_some_and(|(hit, _)| hit.player == seat);
    let (label, colour) = match verdict {
        Verdict::Perfect if powerful => (say!("verdict-power-shot"), power::GOLD),
        Verdict::Perfect => (words::verdict(verdict), watched.signals.good),
        Verdict::Early | Verdict::Late | Verdict::TooHigh | Verdict::TooLow | Verdict::Tired => {
            (words::verdict(verdict), watched.signals.fair)
        }
        _ => (words::verdict(verdict), watched.signals.bad),
    };
    let size = canvas.pill_size(&label, Type::bold(18.0, colour));
    // Away from where the ball was met, or else on the outer side.
    let hit = (watched.play.game.hits().iter()).rfind(|hit| hit.player == seat);
    let across = |point: Vec3| Some(watched.project(point.with_y(0.0))?.x);
    let away = hit.and_then(|hit| Some(across(hit.feet)? - across(hit.launch.position)?));
    let side = away.unwrap_or(shoulder.x - watched.size.x / 2.0).signum();
    let beside = |side: f32| shoulder + Vec2::new(side * (elbow_room + size.x / 2.0), -14.0 * age);
    let fits = (beside(side).x - watched.size.x / 2.0).abs() + size.x / 2.0 < watched.size.x / 2.0;
    let place = beside(if fits { side } else { -side });
    let shown =
        ramp(VERDICT_TIME, VERDICT_TIME - 0.3, age) * room.clear_of_ball(Area::around(place, size));
    if shown > 0.0 {
        let style = Type::bold(18.0, faded(colour, shown));
        canvas.pill(place, &label, style, faded(theme::PANEL, 0.85 * shown));
    }
}
