//! The marker of a person's aim, and of how far the shot may stray.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use sweetspot_sim::Phase;
use sweetspot_sim::score::team_of;

use super::Watched;
use crate::settings::AimMarker;
use crate::ui::Canvas;
use crate::ui::theme::{self, faded};

/// Standard deviations within which two well-timed shots in three land.
const MOST_SHOTS: f32 = 1.5;
const SEGMENTS: usize = 36;

pub(super) fn draw(canvas: &mut Canvas, watched: &Watched) {
    let (game, frame) = (&watched.play.game, watched.frame);
    for (_, seat) in watched.people().filter(|_| !frame.launch.autoplay) {
        let mut entrants = watched.play.entrants.iter().enumerate();
        let rival_sees = entrants
            .any(|(other, entrant)| entrant.person.is_some() && team_of(other) != team_of(seat));
        let wanted = match frame.settings.aim_marker {
            AimMarker::Never => false,
            AimMarker::Serves => game.phase() == Phase::Toss && !rival_sees,
            AimMarker::Always => true,
        };
        let Some(aim) = wanted.then(|| game.aim(seat, frame.tuning)).flatten() else {
            continue;
        };
        let across = Vec3::Y.cross(aim.heading);
        let edge = (0..=SEGMENTS).map(|step| {
            let turn = Vec2::from_angle(TAU * step as f32 / SEGMENTS as f32) * MOST_SHOTS;
            watched.project(
                aim.target + aim.heading * (aim.along * turn.x) + across * (aim.across * turn.y),
            )
        });
        let (Some(mut edge), Some(centre)) = (
            edge.collect::<Option<Vec<_>>>(),
            watched.project(aim.target),
        ) else {
            continue;
        };
        if (edge[0] - centre).perp_dot(edge[SEGMENTS / 4] - centre) < 0.0 {
            edge.reverse();
        }
        canvas.polygon(&edge[1..], faded(theme::WHITE, 0.3));
        let outline = edge.iter().map(|point| (*point, 1.5, theme::WHITE));
        canvas.ribbon(&outline.collect::<Vec<_>>());
        let pin = centre - Vec2::Y * 13.0;
        canvas.arrow(pin, Vec2::Y, 8.0, theme::INK);
        canvas.arrow(pin - Vec2::Y * 0.5, Vec2::Y, 5.5, theme::WHITE);
    }
}
