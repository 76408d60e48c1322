//! One node's turn or place through a clip.

use super::file::Document;
use glam::{Quat, Vec3, Vec4};
use gltf::animation::{Interpolation, Property};
use gltf::json::validation::Checked;

pub struct Channel {
    pub node: usize,
    pub property: Property,
    interpolation: Interpolation,
    times: Vec<f32>,
    /// A spline has three for each time: the tangent in, the value and the tangent out.
    values: Vec<Vec4>,
}

impl Channel {
    pub fn read_all<'a>(
        document: &'a Document,
        animation: &gltf::Animation<'a>,
    ) -> impl Iterator<Item = Result<Self, String>> {
        // The library does not validate a channel's target, and unwraps it.
        let stored = &document.gltf.as_json().animations[animation.index()].channels;
        (animation.channels().zip(stored)).filter_map(move |(channel, stored)| {
            let node = stored.target.node.value();
            if node >= document.nodes.len() {
                return Some(Err(format!(
                    "it moves node {node}, which is not in the file"
                )));
            }
            match stored.target.path {
                Checked::Invalid | Checked::Valid(Property::MorphTargetWeights) => None,
                Checked::Valid(property) => Some(
                    Self::read(document, node, property, &channel.sampler())
                        .map_err(|cause| format!("bone {}: {cause}", document.label(node))),
                ),
            }
        })
    }

    fn read(
        document: &Document,
        node: usize,
        property: Property,
        sampler: &gltf::animation::Sampler,
    ) -> Result<Self, String> {
        let output = sampler.output();
        let values = match property {
            Property::Rotation => {
                (document.rows::<4>(&output)?.into_iter().map(Vec4::from)).collect()
            }
            _ => (document.rows::<3>(&output)?.into_iter())
                .map(|row| Vec3::from(row).extend(0.0))
                .collect(),
        };
        let channel = Self {
            node,
            property,
            interpolation: sampler.interpolation(),
            times: document.rows::<1>(&sampler.input())?.into_flattened(),
            values,
        };
        let keys = channel.times.len();
        if keys == 0 || keys * channel.width() != channel.values.len() {
            return Err(format!("{keys} times for {} values", channel.values.len()));
        }
        if !channel.times.is_sorted() {
            return Err("its keys are not in order of time".into());
        }
        let is_no_turn = |value: &Vec4| !(0.5..2.0).contains(&value.length());
        match (0..keys).map(|key| channel.value(key)).find(is_no_turn) {
            Some(value) if property == Property::Rotation => {
                Err(format!("the rotation {value} is not a unit quaternion"))
            }
            _ => Ok(channel),
        }
    }

    fn width(&self) -> usize {
        match self.interpolation {
            Interpolation::CubicSpline => 3,
            _ => 1,
        }
    }

    fn value(&self, key: usize) -> Vec4 {
        self.values[key * self.width() + self.width() / 2]
    }

    /// The times of its first and last keys.
    pub fn span(&self) -> [f32; 2] {
        [self.times[0], self.times[self.times.len() - 1]]
    }

    /// Scale is not applied, as a clip is played on bodies of other sizes.
    pub fn apply(&self, time: f32, turn: &mut Quat, place: &mut Vec3) {
        match self.property {
            Property::Rotation => *turn = Quat::from_vec4(self.at(time).normalize_or(Vec4::W)),
            Property::Translation => *place = self.at(time).truncate(),
            _ => {}
        }
    }

    fn at(&self, time: f32) -> Vec4 {
        let after = self.times.partition_point(|key| *key <= time);
        let (before, after) = (after.saturating_sub(1), after.min(self.times.len() - 1));
        let (from, to) = (self.value(before), self.value(after));
        let seconds = self.times[after] - self.times[before];
        let t = (time - self.times[before]) / seconds;
        match self.interpolation {
            _ if before == after => from,
            Interpolation::Step => from,
            Interpolation::CubicSpline => {
                let (leaving, arriving) = (self.values[3 * before + 2], self.values[3 * after]);
                let bulge = (leaving * (1.0 - t) - arriving * t) * seconds * t * (1.0 - t);
                from.lerp(to, t * t * (3.0 - 2.0 * t)) + bulge
            }
            Interpolation::Linear if self.property == Property::Rotation => {
                let [from, to] = [from, to].map(|turn| Quat::from_vec4(turn.normalize()));
                from.slerp(to, t).into()
            }
            Interpolation::Linear => from.lerp(to, t),
        }
    }
}
