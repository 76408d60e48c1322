//! Finds a job for a file whose one clip has a name that says nothing, as a Mixamo download has.

use crate::model::{Clip, Clips, is_called, quoted};
use crate::profile::{Bone, Side};
use crate::rig::Rig;
use crate::table::SwingTable;
use glam::{Vec2, Vec3, vec2};
use std::path::Path;

const SAMPLES: usize = 48;
/// In a step, one foot is at least this many metres above the other.
const LEAST_LIFT: f32 = 0.015;
/// In metres a second. Anything slower is a fidget.
const LEAST_SPEED: f32 = 0.3;
const MOST_LISTED: usize = 100;

/// Fails, listing the clips, if none of them would ever play. `own` are the game's.
pub fn ensure_used(
    clips: &mut Clips,
    own: &Clips,
    table: &SwingTable,
    path: &Path,
) -> Result<(), String> {
    // Each job, with the names that a clip for it may have.
    let gaits = table.gaits.iter();
    let mut roles: Vec<_> = gaits
        .map(|(name, gait)| (name, gait.clips.clone()))
        .collect();
    for name in own.names().chain(own.roles()) {
        match roles.iter_mut().find(|role| role.0 == name) {
            Some((_, usual)) => usual.push(name.to_owned()),
            None => roles.push((name, vec![name.to_owned()])),
        }
    }
    let is_cast = |(role, usual): &(&str, Vec<String>)| clips.for_role(role, usual).is_some();
    if clips.strokes().next().is_some() || roles.iter().any(is_cast) {
        return Ok(());
    }
    if let Some(clip) = clips.lone() {
        // Unity's and Mixamo's files are named `Character@Walking`.
        let file = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_named = |name: &String| file.split('@').any(|part| is_called(part, name));
        let named = roles.iter().filter(|(_, usual)| usual.iter().any(is_named));
        let mut found: Vec<String> = named.map(|role| role.0.to_owned()).collect();
        if found.is_empty() {
            found.extend(velocity(clip, &clips.rig).and_then(|velocity| gait_at(velocity, table)));
        }
        if !found.is_empty() {
            clips.cast_lone(found);
            return Ok(());
        }
    }
    let mut listed: Vec<String> = clips.names().take(MOST_LISTED).map(quoted).collect();
    listed.extend(clips.names().nth(MOST_LISTED).map(|_| "and more".into()));
    let roles: Vec<&str> = roles.iter().map(|role| role.0).collect();
    Err(format!(
        "no clip would be used. The file has {}. Say what each is for in {}, as in (clips: {{\"walk\": {}}}); the choices are {}",
        listed.join(", "),
        path.with_extension("ron").display(),
        listed[0],
        roles.join(", "),
    ))
}

/// To the right and forward, if the clip is one cycle of two steps. A clip plays in place, so the
/// ground goes by under the lower foot.
fn velocity(clip: &Clip, rig: &Rig) -> Option<Vec2> {
    let feet = |sample: usize| {
        let joints = rig.joints(&clip.pose_on(rig, sample as f32 / SAMPLES as f32));
        Side::BOTH.map(|side| joints[Bone::Foot(side)].midpoint(joints[Bone::Toes(side)]))
    };
    let feet: Vec<[Vec3; 2]> = (0..=SAMPLES).map(feet).collect();
    let lifts = feet.iter().map(|[left, right]| left.y - right.y);
    let mut raised: Vec<bool> = (lifts.filter(|lift| lift.abs() > LEAST_LIFT))
        .map(|lift| lift > 0.0)
        .collect();
    raised.dedup();
    let loops = (0..2).all(|foot| feet[0][foot].distance(feet[SAMPLES][foot]) < 0.25);
    let ground = feet.as_flattened().iter().map(|at| at.y).reduce(f32::min)?;
    let slides = feet
        .windows(2)
        .flat_map(|pair| [0, 1].map(|foot| [pair[0][foot], pair[1][foot]]));
    let planted = slides.filter(|[from, to]| from.y.max(to.y) < ground + 0.03);
    let slides: Vec<Vec3> = planted.map(|[from, to]| to - from).collect();
    let slide = slides.iter().sum::<Vec3>() / slides.len() as f32 * SAMPLES as f32 / clip.seconds;
    let velocity = vec2(slide.x, -slide.z);
    (loops && (2..=3).contains(&raised.len()) && velocity.length() > LEAST_SPEED)
        .then_some(velocity)
}

/// Of the gaits that go much the same way, the nearest in speed.
fn gait_at(velocity: Vec2, table: &SwingTable) -> Option<String> {
    let gaits = table.gaits.iter();
    let gaits = gaits.map(|(name, gait)| (name, Vec2::from(gait.velocity)));
    let alike = gaits.filter(|(_, own)| own.normalize_or_zero().dot(velocity.normalize()) > 0.8);
    let off = |own: Vec2| (own.length() - velocity.length()).abs();
    let nearest = alike.min_by(|a, b| off(a.1).total_cmp(&off(b.1)));
    nearest.map(|(name, _)| name.to_owned())
}
