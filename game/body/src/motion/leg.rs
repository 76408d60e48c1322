//! Two-bone IK for a leg, with a foot that rolls about its ball as far as the ankle needs.

use crate::math::{from_axes, two_bones};
use crate::profile::{Bone, Side};
use crate::rig::{Pose, Rig};
use glam::{Quat, Vec3, vec3};

/// A heel rises rather than let the leg straighten beyond this share of its length.
const STRAIGHTEST: f32 = 0.985;
const HIGHEST_HEEL: f32 = 1.15;
/// How far the shin tips back over the heel and forward over the toes, in radians: at ease, and at
/// most. Past the first, the foot rolls about its ball to follow.
const ANKLE_AT_EASE: [f32; 2] = [-0.81, 0.58];
const ANKLE_AT_MOST: [f32; 2] = [-0.93, 0.76];
const ANKLE_ASIDE: f32 = 0.52;
/// Rolling lifts the ankle, which bends the knee, which tips the shin further. With a foot that is
/// long for its leg this runs away, so the roll is held to this many radians a second.
const ROLL_SPEED: f32 = 12.0;
/// How far the thigh goes back, forward, inward and outward.
const HIP_RANGE: [f32; 4] = [0.72, 2.3, 0.66, 1.18];
/// A nearly straight knee snaps through many degrees for a millimetre of reach. So it is held to
/// this many radians a second, and takes some frames to bend any faster.
const KNEE_SPEED: f32 = 14.0;
/// With the thigh near level, a foot slides a long way for a degree of the hip's range. So it comes
/// back at no more than this many metres a second, or the thigh would snap round as the hip eases.
const RETURN_SPEED: f32 = 2.5;

/// Where a foot is asked to be.
pub struct Placement {
    pub ball: Vec3,
    /// How far beyond `ball` the foot may be pressed to spare the knee a jolt.
    pub give: f32,
    pub yaw: f32,
    pub heel: f32,
    /// How far the toes bend to lie on the ground, from 0 to 1.
    pub toes_down: f32,
}

/// What a leg carries from one frame to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flex {
    knee: Option<f32>,
    knee_speed: f32,
    /// What the ankle has added to the angle of the heel.
    roll: Option<f32>,
    /// How far the hip's range has moved the foot from where it was asked to be, along the ground.
    strayed: Vec3,
    /// How near the hip is to the end of its range, in radians.
    pub hip_room: f32,
}

impl Flex {
    pub const RELAXED: Self = Self {
        knee: None,
        knee_speed: 0.0,
        roll: None,
        strayed: Vec3::ZERO,
        hip_room: 1.0,
    };
}

pub struct Leg<'a> {
    rig: &'a Rig,
    side: Side,
    pub hip: Vec3,
}

impl<'a> Leg<'a> {
    pub fn new(rig: &'a Rig, pose: &Pose, side: Side) -> Self {
        let hip = pose.hips + pose.turns[Bone::Hips] * rig.offsets[Bone::UpperLeg(side)];
        Self { rig, side, hip }
    }

    /// The hip's height as a share of its standing height over the ankle.
    pub fn headroom(&self) -> f32 {
        let ankle = self.rig.toe_height - self.rig.offsets[Bone::Toes(self.side)].y;
        (self.hip.y - ankle) / self.rig.leg(self.side).iter().sum::<f32>()
    }

    /// How far a foot that trails at `ball` must rise for the knee to stay bent.
    pub fn rise_needed(&self, ball: Vec3) -> f32 {
        let length = self.rig.leg(self.side).iter().sum::<f32>();
        let to_hip = self.hip - ball + Vec3::Y * self.rig.offsets[Bone::Toes(self.side)].y;
        let tallest = (length * length - to_hip.with_y(0.0).length_squared())
            .max(0.1 * length * length)
            .sqrt();
        (to_hip.y - tallest * 0.97).clamp(0.0, 0.2 * length)
    }

    /// Below 1 for a foot that is long for its leg, which would fold the knee by standing on tiptoe.
    pub fn heel_scale(&self) -> f32 {
        (0.16 * self.rig.leg_scale() / self.rig.offsets[Bone::Toes(self.side)].length()).min(1.0)
    }

    /// The least angle of the heel that lets the ball of the foot stay where it is, and by how many
    /// metres the leg is too short even at the best angle.
    pub fn heel_needed(&self, ball: Vec3, yaw: f32) -> (f32, f32) {
        let ankle = -self.rig.offsets[Bone::Toes(self.side)];
        let hip = Quat::from_rotation_y(-yaw) * (self.hip - ball);
        let reach = self.rig.leg(self.side).iter().sum::<f32>() * STRAIGHTEST;
        let away = |heel: f32| hip.distance(Quat::from_rotation_x(heel) * ankle);
        let best = (hip.z.atan2(hip.y) - ankle.z.atan2(ankle.y)).clamp(0.0, HIGHEST_HEEL);
        let (mut low, mut high) = (0.0, best);
        for _ in 0..10 {
            let middle = (low + high) / 2.0;
            *(if away(middle) > reach {
                &mut low
            } else {
                &mut high
            }) = middle;
        }
        (low, away(best) - reach)
    }

    pub fn pose(&self, pose: &mut Pose, placement: &Placement, flex: &mut Flex, dt: f32) {
        let (side, flat) = (self.side, Quat::from_rotation_y(placement.yaw));
        let [upper, lower] = self.rig.leg(side);
        let reach_at = |knee: f32| {
            (upper * upper + lower * lower + 2.0 * upper * lower * knee.clamp(0.0, 3.0).cos())
                .sqrt()
        };
        let [least_roll, most_roll] = flex.roll.map_or([f32::MIN, f32::MAX], |before| {
            [before - ROLL_SPEED * dt, before + ROLL_SPEED * dt]
        });
        let mut roll = 0f32.clamp(least_roll, most_roll);
        let mut foot = flat * Quat::from_rotation_x(placement.heel + roll);
        let (mut bones, mut held_back) = ([Quat::IDENTITY; 2], Quat::IDENTITY);
        flex.strayed = flex.strayed.move_towards(Vec3::ZERO, RETURN_SPEED * dt);
        flex.hip_room = f32::MAX;
        for _ in 0..8 {
            // A foot that cannot stay where it is asked to is lifted, not dragged.
            let lift = flex.strayed.length().min(0.03 * self.rig.leg_scale());
            let ball = placement.ball + flex.strayed.with_y(lift);
            let mut target = ball - foot * self.rig.offsets[Bone::Toes(side)] - self.hip;
            if let Some(knee) = flex.knee {
                let wanted = soften(target.length() / (upper + lower)) * (upper + lower);
                let eased = wanted.min(reach_at(knee - KNEE_SPEED * dt)).max(reach_at(
                    knee + (flex.knee_speed.max(0.0) * 0.7 + KNEE_SPEED) * dt,
                ));
                target = target.normalize_or(Vec3::NEG_Y) * eased.min(wanted + placement.give);
            }
            let pole =
                target.normalize_or(Vec3::NEG_Y).cross(flat * Vec3::X) + flat * Vec3::Z * 0.3;
            let [knee, ankle] = two_bones(target, pole, [upper, lower]);
            let hinge = pole.cross(target).normalize_or(Vec3::X);
            bones = [knee, ankle - knee].map(|bone| from_axes(hinge, -bone.normalize()));
            let shin = foot.inverse() * (knee - ankle).normalize();
            let (ahead, aside) = (shin.z.atan2(shin.y), shin.x.clamp(-1.0, 1.0).asin());
            let excess_ahead = roll_needed(ahead, [least_roll - roll, most_roll - roll]);
            let excess_aside = aside - aside.clamp(-ANKLE_ASIDE, ANKLE_ASIDE);
            held_back = self.keep_in_socket(pose.turns[Bone::Hips], bones[0], flex);
            // Swinging the leg back into range would drive the foot into the ground; sliding it does not.
            let slide = (held_back * ankle - ankle).with_y(0.0);
            flex.strayed += slide;
            if excess_ahead.abs() + excess_aside.abs() + slide.length() < 1e-3 {
                break;
            }
            roll += excess_ahead;
            foot =
                foot * Quat::from_rotation_x(excess_ahead) * Quat::from_rotation_z(-excess_aside);
        }
        flex.roll = Some(roll);
        let knee = bones[0].angle_between(bones[1]);
        flex.knee_speed = flex
            .knee
            .replace(knee)
            .map_or(0.0, |before| (knee - before) / dt);
        let pitch = (-(foot * Vec3::Z).y).clamp(0.0, 0.85).asin();
        pose.turns[Bone::UpperLeg(side)] = held_back * bones[0];
        pose.turns[Bone::LowerLeg(side)] = held_back * bones[1];
        pose.turns[Bone::Foot(side)] = held_back * foot;
        pose.turns[Bone::Toes(side)] =
            held_back * foot * Quat::from_rotation_x(-pitch * placement.toes_down);
    }

    /// The turn of the whole leg that brings its thigh within the hip's range.
    fn keep_in_socket(&self, pelvis: Quat, thigh: Quat, flex: &mut Flex) -> Quat {
        let down = self.side.vector(pelvis.inverse() * thigh * Vec3::NEG_Y);
        let [back, forward, inward, outward] = HIP_RANGE;
        let (flexion, spread) = (down.z.atan2(-down.y), down.x.clamp(-1.0, 1.0).asin());
        let extension = (-down.z).clamp(-1.0, 1.0).asin();
        let rooms = [
            back - extension,
            forward - flexion,
            inward + spread,
            outward - spread,
        ];
        flex.hip_room = rooms.into_iter().fold(flex.hip_room, f32::min);
        let (flexion, spread) = (flexion.min(forward), spread.clamp(-inward, outward));
        let mut allowed = vec3(
            spread.sin(),
            -flexion.cos() * spread.cos(),
            flexion.sin() * spread.cos(),
        );
        if allowed.z < -back.sin() {
            allowed =
                (allowed.with_z(0.0).normalize_or(Vec3::NEG_Y) * back.cos()).with_z(-back.sin());
        }
        let [from, to] = [down, allowed].map(|direction| pelvis * self.side.vector(direction));
        Quat::from_vec4(from.cross(to).extend(1.0 + from.dot(to))).normalize()
    }
}

/// How much further a foot rolls under a shin that tips `ahead`: from `least` to `most`, unless the
/// ankle is at the end of its range.
fn roll_needed(ahead: f32, [least, most]: [f32; 2]) -> f32 {
    let beyond = |[back, forward]: [f32; 2]| ahead - ahead.clamp(back, forward);
    let eased = beyond(ANKLE_AT_EASE).clamp(least.min(0.0), most.max(0.0));
    let forced = beyond(ANKLE_AT_MOST);
    if forced.abs() > eased.abs() {
        forced
    } else {
        eased
    }
}

/// A reach, as a share of the leg's length, that slows as it nears a straight knee.
fn soften(reach: f32) -> f32 {
    const FROM: f32 = 0.97;
    const ROOM: f32 = 0.023;
    reach.min(FROM) + ROOM * ((reach - FROM).max(0.0) / ROOM).tanh()
}
