//! Animation clips, retargeted to the profile so that they play on any athlete.

use super::document::Document;
use super::notes::{Notes, StrokeNote};
use super::skeleton::Skeleton;
use super::{Figure, shape};
use crate::profile::{Bone, PerBone, Side};
use crate::rig::{Pose, Rig, TABLE_LEG};
use glam::{Affine3A, Quat, Vec3, Vec4};
use gltf::animation::{Interpolation, Property};
use std::path::Path;
use sweetspot_sim::table::{Problem, Problems, nearest};

const FRAME_RATE: f32 = 30.0;
/// The most animation in one file, in seconds.
const MOST_SECONDS: f32 = 1800.0;

/// A movement in place: the hips' travel over the ground has been taken out.
#[derive(Clone, Debug)]
pub struct Clip {
    pub(crate) name: String,
    pub seconds: f32,
    /// Evenly spaced, both ends included. The hips are measured from where they stand, for legs of
    /// the tables' length.
    frames: Vec<Pose>,
}

impl Clip {
    /// The pose at a time, looping, fitted to a figure that stands at the origin and faces +z.
    pub fn pose(&self, figure: &Figure, time: f32) -> Pose {
        self.pose_on(&figure.rig, (time / self.seconds).rem_euclid(1.0))
    }

    /// `phase` runs from 0 to 1 over the clip.
    pub(crate) fn pose_on(&self, rig: &Rig, phase: f32) -> Pose {
        let place = phase.clamp(0.0, 1.0) * (self.frames.len() - 1) as f32;
        let index = (place as usize).min(self.frames.len() - 2);
        let mut pose = self.frames[index].blend(&self.frames[index + 1], place - index as f32);
        pose.hips = rig.offsets[Bone::Hips] + pose.hips * rig.leg_scale();
        pose
    }
}

/// The clips of one file.
#[derive(Clone, Debug)]
pub struct Clips {
    clips: Vec<Clip>,
    notes: Notes,
    /// The body that they were made on, scaled to legs of the tables' length.
    pub(crate) rig: Rig,
}

impl Clips {
    pub fn load(path: &Path) -> Result<Self, Problems> {
        let (document, notes) = (Document::open(path)?, Notes::beside(path)?);
        let mut skeleton = Skeleton::find(&document, &notes)?;
        let leg = shape::rig(&skeleton, &[]).leg_scale() * TABLE_LEG;
        skeleton.stand(
            skeleton.joints[Bone::Toes(Side::Left)].y - 0.03 * leg,
            TABLE_LEG / leg,
        );
        let rig = shape::rig(&skeleton, &[]);
        let (mut clips, mut budget) = (Vec::new(), MOST_SECONDS);
        for animation in document.gltf.animations() {
            clips.push(retarget(
                &document,
                &skeleton,
                &rig,
                &animation,
                &mut budget,
            )?);
        }
        if clips.is_empty() {
            return Err(document.problem("the file has no animation clips").into());
        }
        let loaded = Self { clips, notes, rig };
        loaded
            .check_notes()
            .map_err(|cause| Problem::with_file(&path.with_extension("ron"), cause))?;
        Ok(loaded)
    }

    fn check_notes(&self) -> Result<(), String> {
        let named = |name: &str| {
            self.named(name).ok_or_else(|| {
                let offer = nearest(name, self.names()).unwrap_or_default();
                format!("there is no clip \"{name}\"; did you mean \"{offer}\"?")
            })
        };
        for (_, clip) in self.notes.clips.iter().flat_map(|clips| clips.iter()) {
            named(clip)?;
        }
        for note in &self.notes.strokes {
            let seconds = named(&note.clip)?.seconds;
            if note.hit >= seconds {
                return Err(format!(
                    "`hit` must come before the end of \"{}\", at {seconds} s",
                    note.clip
                ));
            }
        }
        Ok(())
    }

    /// A clip by its name, in any case and with or without an exporter's `Armature|` before it.
    fn named(&self, name: &str) -> Option<&Clip> {
        let fits = |own: &str| {
            own == name
                || own
                    .rsplit('|')
                    .next()
                    .is_some_and(|own| own.eq_ignore_ascii_case(name))
        };
        self.clips.iter().find(|clip| fits(&clip.name))
    }

    /// The clip that the file's notes give a role, or else the first that has one of the usual names.
    pub(crate) fn for_role(&self, role: &str, usual: &[String]) -> Option<&Clip> {
        let chosen = self.notes.clips.as_ref().and_then(|clips| clips.get(role));
        chosen
            .into_iter()
            .chain(usual)
            .find_map(|name| self.named(name))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.clips.iter().map(|clip| clip.name.as_str())
    }

    /// The roles for which the file's notes name a clip.
    pub(crate) fn roles(&self) -> impl Iterator<Item = &str> {
        self.notes.clips.iter().flat_map(|clips| clips.names())
    }

    pub(crate) fn strokes(&self) -> impl Iterator<Item = (&StrokeNote, &Clip)> {
        self.notes
            .strokes
            .iter()
            .filter_map(|note| Some((note, self.named(&note.clip)?)))
    }
}

struct Channel {
    node: usize,
    property: Property,
    stepped: bool,
    times: Vec<f32>,
    values: Vec<Vec4>,
}

impl Channel {
    fn read(
        document: &Document,
        channel: &gltf::animation::Channel,
    ) -> Result<Option<Self>, Problem> {
        let fault = || {
            document.problem(format!(
                "clip {} has a damaged channel",
                channel.animation().index()
            ))
        };
        // The library does not validate a channel's target.
        let stored = &document.gltf.as_json().animations[channel.animation().index()].channels
            [channel.index()]
        .target;
        let gltf::json::validation::Checked::Valid(property) = stored.path else {
            return Ok(None);
        };
        let (node, sampler) = (stored.node.value(), channel.sampler());
        let mut values: Vec<Vec4> = match property {
            Property::Rotation => document
                .rows(&sampler.output())?
                .into_iter()
                .map(Vec4::from_array)
                .collect(),
            Property::MorphTargetWeights => return Ok(None),
            _ => document
                .rows(&sampler.output())?
                .into_iter()
                .map(|row| Vec3::from_array(row).extend(0.0))
                .collect(),
        };
        if sampler.interpolation() == Interpolation::CubicSpline {
            values = values.into_iter().skip(1).step_by(3).collect();
        }
        let times = document.rows::<1>(&sampler.input())?.into_flattened();
        if node >= document.nodes.len()
            || times.is_empty()
            || times.len() != values.len()
            || !times.is_sorted()
        {
            return Err(fault());
        }
        let stepped = sampler.interpolation() == Interpolation::Step;
        Ok(Some(Self {
            node,
            property,
            stepped,
            times,
            values,
        }))
    }

    fn at(&self, time: f32) -> Vec4 {
        let after = self.times.partition_point(|key| *key <= time);
        let (before, after) = (after.saturating_sub(1), after.min(self.times.len() - 1));
        let (from, mut to) = (self.values[before], self.values[after]);
        if before == after || self.stepped {
            return from;
        }
        if self.property == Property::Rotation && from.dot(to) < 0.0 {
            to = -to;
        }
        from.lerp(
            to,
            (time - self.times[before]) / (self.times[after] - self.times[before]),
        )
    }
}

fn retarget(
    document: &Document,
    skeleton: &Skeleton,
    rig: &Rig,
    animation: &gltf::Animation,
    budget: &mut f32,
) -> Result<Clip, Problem> {
    let channels = animation
        .channels()
        .filter_map(|channel| Channel::read(document, &channel).transpose());
    let channels: Vec<Channel> = channels.collect::<Result<_, _>>()?;
    let times = || channels.iter().flat_map(|channel| &channel.times).copied();
    let start = times().reduce(f32::min).unwrap_or(0.0);
    let seconds = (times().fold(start, f32::max) - start).max(1.0 / FRAME_RATE);
    *budget -= seconds;
    if *budget < 0.0 {
        return Err(document.problem(format!(
            "the clips last more than the limit of {MOST_SECONDS} s in all"
        )));
    }
    let steps = (seconds * FRAME_RATE).ceil() as usize;
    let rest: Vec<_> = document
        .nodes
        .iter()
        .map(|node| node.rest.to_scale_rotation_translation())
        .collect();
    let frame = |step: usize| {
        let mut local = rest.clone();
        for channel in &channels {
            let (value, node) = (
                channel.at(start + seconds * step as f32 / steps as f32),
                &mut local[channel.node],
            );
            match channel.property {
                Property::Rotation => node.1 = Quat::from_vec4(value.normalize_or(Vec4::W)),
                Property::Translation => node.2 = value.truncate(),
                _ => {}
            }
        }
        let whole = |(scale, turn, at)| Affine3A::from_scale_rotation_translation(scale, turn, at);
        pose_of(
            skeleton,
            rig,
            &document.world(local.into_iter().map(whole).collect()),
        )
    };
    let mut frames: Vec<Pose> = (0..=steps).map(frame).collect();
    let (first, travel) = (
        frames[0].hips.with_y(0.0),
        (frames[steps].hips - frames[0].hips).with_y(0.0),
    );
    for (step, frame) in frames.iter_mut().enumerate() {
        frame.hips -= first + travel * step as f32 / steps as f32;
    }
    let name = animation
        .name()
        .map_or_else(|| format!("clip {}", animation.index()), str::to_owned);
    if !frames.iter().all(|frame| {
        frame.hips.is_finite() && Bone::ALL.iter().all(|bone| frame.turns[*bone].is_finite())
    }) {
        return Err(document.problem(format!("clip \"{name}\" moves a bone that has no size")));
    }
    Ok(Clip {
        name,
        seconds,
        frames,
    })
}

fn pose_of(skeleton: &Skeleton, rig: &Rig, world: &[Affine3A]) -> Pose {
    let mut turns = PerBone::<Quat>::default();
    let mut hips = Vec3::ZERO;
    for bone in Bone::ALL {
        let Some(node) = skeleton.mapping.bones[bone] else {
            turns[bone] = turns[bone.parent().unwrap_or(bone)];
            continue;
        };
        let moved =
            skeleton.upright * world[node] * (skeleton.upright * skeleton.rest[node]).inverse();
        turns[bone] = (Quat::from_mat3a(&moved.matrix3) * skeleton.rest_turns[bone]).normalize();
        if bone == Bone::Hips {
            hips = moved.transform_point3(skeleton.joints[bone]) - rig.offsets[bone];
        }
    }
    Pose {
        hips,
        turns,
        ..Pose::default()
    }
}
