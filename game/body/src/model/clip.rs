//! Animation clips, retargeted to the profile so that they play on any athlete.

use super::bones::Skeleton;
use super::channel::Channel;
use super::file::{Document, quoted};
use super::notes::{Notes, StrokeNote};
use super::{Figure, shape};
use crate::motion::face::blink;
use crate::profile::{Bone, PerBone, Side};
use crate::rig::{Expression, Pose, Rig, TABLE_LEG};
use glam::{Affine3A, Quat, Vec3};
use std::collections::BTreeMap;
use std::path::Path;
use sweetspot_sim::table::{Problem, Problems, advice};

const FRAME_RATE: f32 = 30.0;
/// The most animation in one file, in seconds.
const MOST_SECONDS: f32 = 1800.0;
/// The furthest that a clip takes the hips from their course, in metres.
const FURTHEST: f32 = 100.0;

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
        let mut pose = self.pose_on(&figure.rig, (time / self.seconds).rem_euclid(1.0));
        pose.face.expression = match &self.name {
            name if name.ends_with("cheer") => Expression::CHEERING,
            name if name.ends_with("groan") => Expression::GROANING,
            _ => Expression::CALM,
        };
        // In a clip that is soon over, it would come too often.
        if self.seconds > 2.5 {
            pose.face = pose
                .face
                .blinking(blink(time.rem_euclid(self.seconds) - 2.0));
        }
        pose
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
    /// The jobs that the file's lone clip has been found to do.
    lone_roles: Vec<String>,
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
        let stage = Stage::new(&document, &skeleton, &rig);
        for animation in document.gltf.animations() {
            let name = animation.name().filter(|name| !name.is_empty());
            let name = name.map_or_else(|| format!("clip {}", animation.index()), str::to_owned);
            let fault = |cause| document.problem(format!("clip {}: {cause}", quoted(&name)));
            let (seconds, frames) = stage.play(&animation, &mut budget).map_err(fault)?;
            clips.push(Clip {
                name,
                seconds,
                frames,
            });
        }
        if clips.is_empty() {
            return Err(document.problem("the file has no animation clips").into());
        }
        let loaded = Self {
            clips,
            notes,
            lone_roles: Vec::new(),
            rig,
        };
        loaded
            .check_notes()
            .map_err(|cause| Problem::with_file(&path.with_extension("ron"), cause))?;
        Ok(loaded)
    }

    fn check_notes(&self) -> Result<(), String> {
        let named = |name: &str| {
            self.named(name).ok_or_else(|| {
                format!(
                    "there is no clip {}{}",
                    quoted(name),
                    advice(name, self.names())
                )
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

    /// A clip by its name, or else by a part of it, as in an exporter's `Armature|Walk|Layer0`.
    fn named(&self, name: &str) -> Option<&Clip> {
        let mut clips = self.clips.iter();
        let exact = clips.clone().find(|clip| clip.name == name);
        exact.or_else(|| clips.find(|clip| clip.name.split('|').any(|own| is_called(own, name))))
    }

    /// The file's one clip that is more than a pose.
    pub(crate) fn lone(&self) -> Option<&Clip> {
        let mut moving = self.clips.iter().filter(|clip| clip.frames.len() > 3);
        moving.next().filter(|_| moving.next().is_none())
    }

    pub(crate) fn cast_lone(&mut self, roles: Vec<String>) {
        self.lone_roles = roles;
    }

    /// The clip that the file's notes give a role, or else the first that has one of the usual names.
    pub(crate) fn for_role(&self, role: &str, usual: &[String]) -> Option<&Clip> {
        let chosen = self.notes.clips.as_ref().and_then(|clips| clips.get(role));
        chosen
            .into_iter()
            .chain(usual)
            .find_map(|name| self.named(name))
            .or_else(|| {
                self.lone_roles
                    .iter()
                    .find(|own| *own == role)
                    .and_then(|_| self.lone())
            })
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

/// Whether two names are the same but for case and what parts their words.
pub fn is_called(own: &str, name: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        let letters = name.chars().filter(|letter| !" _-".contains(*letter));
        letters.flat_map(char::to_lowercase)
    }
    letters(own).eq(letters(name))
}

/// A file's skeleton, ready to be moved by its clips.
struct Stage<'a> {
    document: &'a Document,
    skeleton: &'a Skeleton,
    rig: &'a Rig,
    /// The nodes that move a bone, parents first, and each node's place among them.
    nodes: Vec<usize>,
    places: Vec<Option<usize>>,
}

impl<'a> Stage<'a> {
    fn new(document: &'a Document, skeleton: &'a Skeleton, rig: &'a Rig) -> Self {
        let moves_a_bone = |node: &usize| {
            (skeleton.mapping.found()).any(|(_, bone)| document.is_under(bone, *node))
        };
        let nodes: Vec<usize> = document
            .order
            .iter()
            .copied()
            .filter(moves_a_bone)
            .collect();
        let mut places = vec![None; document.nodes.len()];
        for (place, node) in nodes.iter().enumerate() {
            places[*node] = Some(place);
        }
        Self {
            document,
            skeleton,
            rig,
            nodes,
            places,
        }
    }

    /// A clip's length, which is taken from `budget`, and its frames.
    fn play(
        &self,
        animation: &gltf::Animation,
        budget: &mut f32,
    ) -> Result<(f32, Vec<Pose>), String> {
        let (mut channels, mut span) = (BTreeMap::new(), None::<[f32; 2]>);
        for channel in Channel::read_all(self.document, animation) {
            let channel = channel?;
            let [first, last] = channel.span();
            span = Some(span.map_or([first, last], |[a, b]| [a.min(first), b.max(last)]));
            if let Some(place) = self.places[channel.node] {
                channels.insert((place, channel.property as u8), channel);
            }
        }
        let [start, end] = span.unwrap_or_default();
        let seconds = (end - start).max(1.0 / FRAME_RATE);
        *budget -= seconds;
        if *budget < 0.0 {
            return Err(format!(
                "with it, the clips last more than the limit of {MOST_SECONDS} s in all"
            ));
        }
        let steps = (seconds * FRAME_RATE).ceil() as usize;
        let saved = self
            .nodes
            .iter()
            .map(|node| self.document.nodes[*node].local);
        let saved: Vec<_> = saved
            .map(|local| local.to_scale_rotation_translation())
            .collect();
        let frame = |step: usize| {
            let mut local = saved.clone();
            for ((place, _), channel) in &channels {
                let (_, turn, at) = &mut local[*place];
                channel.apply(start + seconds * step as f32 / steps as f32, turn, at);
            }
            self.pose(&local)
        };
        let mut frames: Vec<Pose> = (0..=steps).map(frame).collect::<Result<_, _>>()?;
        let (first, travel) = (
            frames[0].hips.with_y(0.0),
            (frames[steps].hips - frames[0].hips).with_y(0.0),
        );
        let is_sane = travel.length() < FURTHEST * seconds.max(1.0);
        for (step, frame) in frames.iter_mut().enumerate() {
            frame.hips -= first + travel * step as f32 / steps as f32;
        }
        if !(is_sane && frames.iter().all(|frame| frame.hips.length() < FURTHEST)) {
            let hips = self.skeleton.mapping.bones[Bone::Hips].unwrap_or_default();
            let hips = self.document.label(hips);
            return Err(format!("it takes bone {hips} absurdly far"));
        }
        Ok((seconds, frames))
    }

    /// `local` has the scale, turn and place of each of the nodes.
    fn pose(&self, local: &[(Vec3, Quat, Vec3)]) -> Result<Pose, String> {
        let (skeleton, mut pose) = (self.skeleton, Pose::default());
        let mut world: Vec<Affine3A> = Vec::with_capacity(local.len());
        for (node, &(scale, turn, at)) in self.nodes.iter().zip(local) {
            let parent = self.document.nodes[*node]
                .parent
                .and_then(|at| self.places[at]);
            let parent = parent.map_or(skeleton.upright, |place| world[place]);
            world.push(parent * Affine3A::from_scale_rotation_translation(scale, turn, at));
        }
        let turns: &mut PerBone<Quat> = &mut pose.turns;
        for bone in Bone::ALL {
            let node = skeleton.mapping.bones[bone];
            let Some((node, place)) = node.zip(node.and_then(|node| self.places[node])) else {
                turns[bone] = turns[bone.parent().unwrap_or(bone)];
                continue;
            };
            let moved = world[place] * (skeleton.upright * skeleton.rest.world[node]).inverse();
            let (_, turn, _) = moved.to_scale_rotation_translation();
            turns[bone] = (turn * skeleton.rest_turns[bone]).normalize();
            if !turns[bone].is_normalized() {
                let node = self.document.label(node);
                return Err(format!("it moves bone {node}, which has no size"));
            }
            if bone == Bone::Hips {
                pose.hips = moved.transform_point3(skeleton.joints[bone]) - self.rig.offsets[bone];
            }
        }
        Ok(pose)
    }
}
