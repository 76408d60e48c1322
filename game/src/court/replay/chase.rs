//! The camera that follows one shot, and the clock that lingers on its contacts.
//!
//! Both depend only on the time since the hit, so they need no state and survive any scrubbing.

use glam::{Vec3, Vec4};
use sweetspot_sim::TICK;
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH, NET_POST_HEIGHT};
use sweetspot_sim::math::{flat, lerp, ramp};
use sweetspot_sim::record::Shot;
use sweetspot_sim::tuning::{Angle, ReplayTable};

use crate::base::Lens;
use crate::court::{CourtState, Play};

/// The camera stays this far from the middle of the court, inside the fences and the furniture.
const ROOM: Vec3 = Vec3::new(DOUBLES_HALF_WIDTH + 3.0, 12.0, HALF_LENGTH + 5.8);
const LOWEST: f32 = 0.08;
/// Within these distances of the net it rises to pass over.
const NET_APPROACH: [f32; 2] = [2.0, 0.5];
/// The height that it looks at while the hitter winds up.
const CHEST: f32 = 1.15;
/// The coming ball is in the picture once it is this near to the hit, in metres.
pub(super) const NEAR: f32 = 1.4;
/// It is then this many metres inside this share of the picture's height.
const BALL_ROOM: f32 = 0.1;
const FILL: f32 = 0.8;
/// It swings round behind the ball in this many times the table's `approach`.
const SWING_ROUND: f32 = 1.6;
/// After the bounce it goes this share of the way with the ball.
const FOLLOW_THROUGH: f32 = 0.3;
/// The clock's easing is worked out in this many steps to a frame.
const STEPS: u32 = 32;

pub struct Chase {
    pub shot: Shot,
    /// Whether it ends looking down on the mark, instead of after the ball.
    pub shows_mark: bool,
    /// Whether it keeps to the other side of the shot.
    pub mirrored: bool,
}

impl Chase {
    /// The moment on screen, in seconds since the hit.
    pub fn seconds(&self, play: &Play, alpha: f32) -> f32 {
        ((play.game.tick() as i64 - self.shot.hit.tick as i64 - 1) as f32 + alpha) * TICK
    }

    /// The speed for a frame of `real_dt` that starts at `seconds`: `usual`, or slower by a contact.
    pub fn speed(&self, seconds: f32, real_dt: f32, usual: f32, table: &ReplayTable) -> f32 {
        let dwell = &table.contact;
        let speed_at = |now: f32| {
            let contacts = self
                .shot
                .landing
                .map(|landing| landing.seconds)
                .into_iter()
                .chain([0.0]);
            let gaps = contacts.map(|start| (start - now).max(now - start - dwell.seconds));
            (gaps.fold(f32::MAX, f32::min) * dwell.easing)
                .max(dwell.speed)
                .min(usual)
        };
        // A long frame at the speed of its start would jump right over a contact.
        let step = real_dt.max(1e-3) / STEPS as f32;
        let played = (0..STEPS).fold(0.0, |played, _| played + speed_at(seconds + played) * step);
        played / (step * STEPS as f32)
    }

    /// In the world.
    pub fn lens(&self, court: &CourtState, play: &Play, alpha: f32, table: &ReplayTable) -> Lens {
        let (seconds, hitter) = (
            self.seconds(play, alpha),
            play.place(self.shot.hit.player, alpha),
        );
        (self.lens_at(seconds, court.drawn_ball.centre, hitter, table)).moved(court.placement)
    }

    /// In court space, with the ball and the hitter's feet where they then are.
    pub fn lens_at(&self, seconds: f32, ball: Vec3, feet: Vec3, table: &ReplayTable) -> Lens {
        let (hit, approach) = (&self.shot.hit, table.contact.approach);
        let (mut angle, mut anchor, mut target) = if seconds < 0.0 {
            let closing = eased(-approach, -0.05 * approach, seconds);
            let hitter = feet.with_y(CHEST).lerp(hit.launch.position, 0.35);
            let mut angle = parts(table.hitter).lerp(parts(table.strings), closing);
            let own = hitter.lerp(hit.launch.position, closing);
            let near = eased(2.0 * NEAR, NEAR, ball.distance(hit.launch.position));
            let target = own.lerp(ball, near / 2.0);
            let room = target.distance(own) + BALL_ROOM;
            angle.z = angle.z.max(room / (FILL * angle.w / 2.0).sin());
            (angle, target, target)
        } else {
            let leaving = eased(table.contact.seconds, SWING_ROUND * approach, seconds);
            (
                parts(table.strings).lerp(parts(table.chase), leaving),
                ball,
                ball,
            )
        };
        if let Some(landing) = self.shot.landing.filter(|_| seconds >= 0.0) {
            let since = seconds - landing.seconds;
            let closing = eased(
                -approach.min(landing.seconds / 2.0),
                -0.05 * approach,
                since,
            );
            angle = angle.lerp(parts(table.bounce), closing);
            let leaving = eased(table.contact.seconds, approach, since);
            if self.shows_mark {
                angle = angle.lerp(parts(table.mark), leaving);
                target = ball.lerp(
                    landing.mark.centre,
                    eased(table.contact.seconds, approach / 4.0, since),
                );
                anchor = target;
            } else if since > 0.0 {
                angle = angle.lerp(parts(table.chase), leaving);
                anchor = ball.lerp(
                    landing.contact.before.position,
                    (1.0 - FOLLOW_THROUGH) * leaving,
                );
            }
        }
        let eye = kept_clear(anchor + self.direction(angle) * angle.z);
        Lens {
            eye,
            target,
            field_of_view: angle.w,
        }
    }

    /// From what is looked at to the eye. It is on the ball's side of the hitter, whose body would
    /// otherwise hide the strings.
    fn direction(&self, angle: Vec4) -> Vec3 {
        let hit = &self.shot.hit;
        let ahead = flat(hit.launch.velocity).normalize_or(Vec3::Z);
        let across = ahead.cross(Vec3::Y);
        let side = across * across.dot(hit.launch.position - hit.feet).signum();
        let side = if self.mirrored { -side } else { side };
        (ahead * angle.x.cos() + side * angle.x.sin()) * angle.y.cos() + Vec3::Y * angle.y.sin()
    }
}

/// Around, above, distance and field of view, so that two angles can be blended.
fn parts(angle: Angle) -> Vec4 {
    Vec4::new(
        angle.around.to_radians(),
        angle.above.to_radians(),
        angle.distance,
        angle.field_of_view.to_radians(),
    )
}

fn eased(from: f32, to: f32, value: f32) -> f32 {
    let share = ramp(from, to, value);
    share * share * (3.0 - 2.0 * share)
}

fn kept_clear(eye: Vec3) -> Vec3 {
    let over_net = eased(NET_APPROACH[0], NET_APPROACH[1], eye.z.abs());
    let lowest = lerp(LOWEST, NET_POST_HEIGHT + 0.15, over_net);
    eye.clamp((-ROOM).with_y(lowest), ROOM)
}
