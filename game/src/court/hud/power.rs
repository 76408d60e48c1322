//! Power: the charge on the racket and in its meter, and the burst of a power shot.

use std::f32::consts::TAU;

use fyrox::core::color::Color;
use glam::{Vec2, Vec3};
use sweetspot_sim::math::{lerp, ramp};
use sweetspot_sim::{Hit, Phase, Stroke, SwingPhase};

use super::Watched;
use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas};

/// The colour of a power shot, which nothing else has.
pub(super) const GOLD: Color = Color::opaque(255, 208, 72);
/// A charge within what is free. The ball's yellow would look like a second ball.
const SKY: Color = Color::opaque(110, 226, 255);
/// Past the notch. The usual amber of a warning would be taken for that gold.
const ORANGE: Color = Color::opaque(255, 150, 24);
/// Half the width and length of the ring of light round a racket's head, in metres.
const HALO: Vec2 = Vec2::new(0.17, 0.215);
const SEGMENTS: usize = 28;
const BURST_TIME: f32 = 0.3;
const RAYS: usize = 10;

/// What a person has in hand while their racket is back or on its way.
struct Charge {
    power: f32,
    /// The part of full power that would cost no control.
    free: f32,
    stiffness: f32,
}

impl Charge {
    fn of(watched: &Watched, seat: usize) -> Option<Self> {
        let (game, tuning) = (&watched.play.game, watched.frame.tuning);
        let swing = &game.players()[seat].swing;
        let charging = matches!(swing.phase, SwingPhase::Back | SwingPhase::Forward);
        (charging && swing.stroke != Stroke::Toss && !swing.stroke.is_serve()).then(|| Self {
            power: swing.power,
            free: game.free_power(seat, tuning).unwrap_or(1.0),
            stiffness: game.stiffness(seat, tuning),
        })
    }

    fn colour(&self, watched: &Watched) -> Color {
        let named = watched.frame.tuning.players.power.named;
        let excess = self.power - self.free;
        let sound = SKY.lerp(theme::WHITE, ramp(0.85, 1.0, self.power));
        let strain = f32::from(excess > named).max(ramp(0.0, 0.4, self.stiffness));
        let too_much = match watched.frame.settings.colour_blind {
            true => theme::WHITE.lerp(watched.signals.bad, 0.5),
            false => ORANGE,
        };
        (sound.lerp(too_much, ramp(0.0, 0.5 * named, excess))).lerp(watched.signals.bad, strain)
    }
}

/// Light runs round the racket's head as the power builds, and fills it.
pub(super) fn on_racket(canvas: &mut Canvas, watched: &Watched, seat: usize) {
    let Some((charge, grip)) = Charge::of(watched, seat).zip(watched.court.grips[seat]) else {
        return;
    };
    let head = Vec3::from(grip.racket.translation);
    let Some(centre) = watched.project(head).filter(|_| charge.power > 0.05) else {
        return;
    };
    let (colour, metre) = (charge.colour(watched), watched.units_per_metre(head));
    let radius = metre * lerp(0.2, 0.4, charge.power);
    glow(canvas, centre, radius, colour, 0.55 * charge.power);
    // From the throat, up both sides.
    for side in [-1.0, 1.0] {
        let points = (0..=SEGMENTS / 2).map(|step| {
            let turn = Vec2::from_angle(charge.power * TAU * step as f32 / SEGMENTS as f32);
            let on_head = Vec3::new(side * HALO.x * turn.y, -HALO.y * turn.x, 0.0);
            let point = watched.project(grip.racket.transform_point3(on_head))?;
            Some((point, (0.04 * metre).max(2.0), colour))
        });
        if let Some(points) = points.collect::<Option<Vec<_>>>() {
            canvas.ribbon(&points);
        }
    }
}

/// Light that fades toward its edge, in layers too faint to show as rings.
fn glow(canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Color, strength: f32) {
    const LAYERS: usize = 14;
    for layer in 0..LAYERS {
        let radius = radius * lerp(1.0, 0.3, layer as f32 / LAYERS as f32);
        canvas.disc(centre, radius, faded(colour, strength / LAYERS as f32));
    }
}

/// A notch marks how much power this ball and these feet allow.
pub(super) fn meter(canvas: &mut Canvas, watched: &Watched, seat: usize, bar: Area) {
    let Some(charge) = Charge::of(watched, seat) else {
        return;
    };
    canvas.meter(bar, charge.power, charge.colour(watched));
    let x = bar.corner.x + bar.size.x * charge.free;
    let notch = Area::new(x - 2.0, bar.corner.y - 4.0, 4.0, bar.size.y + 8.0);
    canvas.rounded(notch, 2.0, theme::INK);
    canvas.rounded(notch.inset(1.0, 1.0), 1.0, theme::WHITE);
}

/// The shot in play and its age, if it is a power shot.
pub(super) fn shot<'a>(watched: &'a Watched) -> Option<(&'a Hit, f32)> {
    let (hit, time) = watched.play.journal.notices.shot.as_ref()?;
    let in_play = watched.play.game.phase() == Phase::Rally;
    (in_play && hit.is_power_shot()).then(|| (hit, watched.age(*time)))
}

/// A ring and rays fly out from where a power shot was struck. With reduced motion there is only a
/// glow, which fades where it is.
pub(super) fn burst(canvas: &mut Canvas, watched: &Watched) {
    let Some((hit, age)) = shot(watched).filter(|(_, age)| (0.0..BURST_TIME).contains(age)) else {
        return;
    };
    let Some(centre) = watched.project(hit.launch.position) else {
        return;
    };
    let metre = watched.units_per_metre(hit.launch.position);
    let left = 1.0 - age / BURST_TIME;
    glow(canvas, centre, metre * 0.45, GOLD, 0.95 * left * left);
    if watched.frame.settings.reduced_motion {
        return;
    }
    let reach = metre * lerp(0.9, 0.2, left * left * left);
    canvas.arc(centre, reach, 1.0, 1.0 + 3.0 * left, faded(GOLD, left));
    for ray in 0..RAYS {
        let way = Vec2::from_angle(TAU * (ray as f32 + 0.3) / RAYS as f32);
        let length = if ray % 2 == 0 { 1.55 } else { 1.3 };
        canvas.ribbon(&[
            (
                centre + way * reach * 1.1,
                3.0 * left,
                faded(theme::WHITE, left),
            ),
            (centre + way * reach * length, 0.5, faded(GOLD, 0.0)),
        ]);
    }
}
