//! A small magenta humanoid, with one spindle of skin on each bone.

use std::io::Cursor;

use glam::{Mat4, Quat, Vec2, Vec3, vec2, vec3};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use serde_json::json;

use crate::glb::Glb;

pub const MAGENTA: [u8; 4] = [255, 0, 255, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];

/// `texel` is given the texture coordinates of each.
pub fn picture(
    [width, height]: [u32; 2],
    format: ImageFormat,
    texel: impl Fn(Vec2) -> [u8; 4],
) -> Vec<u8> {
    let uv = |x, y| (vec2(x as f32, y as f32) + 0.5) / vec2(width as f32, height as f32);
    let texels = DynamicImage::from(RgbaImage::from_fn(width, height, |x, y| {
        Rgba(texel(uv(x, y)))
    }));
    let mut bytes = Cursor::new(Vec::new());
    texels.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Magenta in the top left quarter, and green elsewhere.
pub fn quartered(format: ImageFormat) -> Vec<u8> {
    picture([32, 32], format, |uv| {
        if uv.max_element() < 0.5 {
            MAGENTA
        } else {
            GREEN
        }
    })
}

#[derive(Clone)]
pub struct Bone {
    pub name: String,
    pub parent: Option<usize>,
    pub head: Vec3,
    pub tail: Vec3,
}

/// It faces +z in a T pose. Each bone's node has the bone's index.
#[derive(Clone)]
pub struct Doll {
    pub bones: Vec<Bone>,
}

impl Doll {
    pub fn new() -> Self {
        let upright = [0.97, 1.08, 1.26, 1.48, 1.57, 1.79].map(|y| vec3(0.0, y, 0.0));
        let arm = [0.03, 0.19, 0.47, 0.73, 0.82].map(|x| vec3(x, 1.43, 0.0));
        let leg = [
            (0.93, 0.0),
            (0.51, 0.0),
            (0.09, 0.0),
            (0.03, 0.13),
            (0.03, 0.2),
        ];
        Self { bones: Vec::new() }
            .chain("", "Hips Spine Chest Neck Head", &upright)
            .pair("Chest", "#Shoulder #UpperArm #LowerArm #Hand", &arm)
            .pair(
                "Hips",
                "#UpperLeg #LowerLeg #Foot #Toes",
                &leg.map(|(y, z)| vec3(0.1, y, z)),
            )
    }

    /// Bones that each hang from the one before, through one more point than there are names.
    pub fn chain(mut self, parent: &str, names: &str, points: &[Vec3]) -> Self {
        let mut parent = self.bones.iter().position(|bone| bone.name == parent);
        for (name, ends) in names.split(' ').zip(points.windows(2)) {
            self.bones.push(Bone {
                name: name.into(),
                parent,
                head: ends[0],
                tail: ends[1],
            });
            parent = Some(self.bones.len() - 1);
        }
        self
    }

    /// A chain on the left and its mirror image. `#` in a name stands for the side.
    pub fn pair(self, parent: &str, names: &str, points: &[Vec3]) -> Self {
        [("Left", 1.0), ("Right", -1.0)]
            .iter()
            .fold(self, |doll, (side, sign)| {
                let points: Vec<Vec3> = points.iter().map(|at| at.with_x(at.x * sign)).collect();
                doll.chain(
                    &parent.replace('#', side),
                    &names.replace('#', side),
                    &points,
                )
            })
    }

    pub fn with_fingers(mut self) -> Self {
        for (finger, z) in [
            ("Index", 0.03),
            ("Middle", 0.01),
            ("Ring", -0.01),
            ("Little", -0.03),
        ] {
            let names = format!("#{finger}Proximal #{finger}Intermediate #{finger}Distal");
            self = self.pair(
                "#Hand",
                &names,
                &[0.82, 0.86, 0.885, 0.905].map(|x| vec3(x, 1.43, z)),
            );
        }
        let thumb = [0.0, 0.025, 0.045, 0.06].map(|out| vec3(0.755 + out, 1.42, 0.03 + out));
        self.pair(
            "#Hand",
            "#ThumbProximal #ThumbIntermediate #ThumbDistal",
            &thumb,
        )
    }

    /// Things that are shaped somewhat like limbs: plaits, wings, a long skirt and a tail.
    pub fn with_trimmings(self) -> Self {
        let line = |from: Vec3, to: Vec3| [0, 1, 2, 3, 4].map(|at| from.lerp(to, at as f32 / 4.0));
        self.pair(
            "Head",
            "#Plait1 #Plait2 #Plait3 #Plait4",
            &line(vec3(0.12, 1.7, -0.05), vec3(0.35, 0.9, -0.1)),
        )
        .pair(
            "Chest",
            "#Wing1 #Wing2 #Wing3 #Wing4",
            &line(vec3(0.1, 1.4, -0.15), vec3(0.9, 1.7, -0.5)),
        )
        .pair(
            "Hips",
            "#Skirt1 #Skirt2 #Skirt3 #Skirt4",
            &line(vec3(0.17, 1.0, 0.0), vec3(0.3, 0.1, 0.0)),
        )
        .chain(
            "Hips",
            "Tail1 Tail2 Tail3 Tail4",
            &line(vec3(0.0, 0.95, -0.1), vec3(0.0, 0.2, -0.5)),
        )
    }

    /// Divides both of a pair of bones in two, as a rig with twist bones does.
    pub fn halved(mut self, name: &str) -> Self {
        for side in ["Left", "Right"] {
            let (index, added) = (self.index(&format!("{side}{name}")), self.bones.len());
            let Bone { head, tail, .. } = self.bones[index];
            for child in self
                .bones
                .iter_mut()
                .filter(|bone| bone.parent == Some(index))
            {
                child.parent = Some(added);
            }
            self.bones[index].tail = head.midpoint(tail);
            let (parent, twist) = (format!("{side}{name}"), format!("{side}{name}Twist"));
            self = self.chain(&parent, &twist, &[head.midpoint(tail), tail]);
        }
        self
    }

    pub fn index(&self, name: &str) -> usize {
        self.bones
            .iter()
            .position(|bone| bone.name == name)
            .unwrap()
    }

    pub fn hung(mut self, name: &str, parent: &str) -> Self {
        let (index, parent) = (self.index(name), self.index(parent));
        self.bones[index].parent = Some(parent);
        self
    }

    /// Models a left bone and all that hangs from it turned about its joint, and the right to match.
    pub fn turned(mut self, name: &str, left: Quat) -> Self {
        for (side, turn) in [
            ("Left", left),
            ("Right", Quat::from_xyzw(left.x, -left.y, -left.z, left.w)),
        ] {
            let (root, before) = (self.index(&format!("{side}{name}")), self.bones.clone());
            for (index, bone) in self.bones.iter_mut().enumerate() {
                if std::iter::successors(Some(index), |at| before[*at].parent).any(|at| at == root)
                {
                    let pivot = before[root].head;
                    [bone.head, bone.tail] =
                        [bone.head, bone.tail].map(|at| pivot + turn * (at - pivot));
                }
            }
        }
        self
    }

    /// Each bone has six vertices, in the bones' order: its head, its tail and a ring between.
    pub fn glb(&self) -> Glb {
        let (mut places, mut normals, mut joints, mut corners) = (vec![], vec![], vec![], vec![]);
        let mut glb = Glb::default();
        for (index, bone) in self.bones.iter().enumerate() {
            let (along, middle) = (bone.tail - bone.head, bone.head.midpoint(bone.tail));
            let (across, over) = along.normalize().any_orthonormal_pair();
            let ring =
                [across, over, -across, -over].map(|out| middle + out * 0.15 * along.length());
            let first = places.len() as u16;
            for at in [bone.head, bone.tail].into_iter().chain(ring) {
                places.push(at.to_array());
                normals.push((at - middle).normalize().to_array());
                joints.push([index as u16, 0, 0, 0]);
            }
            for (this, next) in [(2, 3), (3, 4), (4, 5), (5, 2)] {
                corners.extend([0, next, this, 1, this, next].map(|corner| [first + corner]));
            }
            let offset = bone.head - bone.parent.map_or(Vec3::ZERO, |at| self.bones[at].head);
            let children = (0..self.bones.len()).filter(|at| self.bones[*at].parent == Some(index));
            let children: Vec<usize> = children.collect();
            glb.push(
                "nodes",
                json!({"name": bone.name, "translation": offset, "children": children}),
            );
        }
        let attributes = json!({
            "POSITION": glb.floats(&places),
            "NORMAL": glb.floats(&normals),
            "JOINTS_0": glb.shorts(&joints),
            "WEIGHTS_0": glb.floats(&vec![[1.0, 0.0, 0.0, 0.0]; places.len()]),
            "TEXCOORD_0": glb.floats(&vec![[0.25, 0.25]; places.len()]),
        });
        let binds = self
            .bones
            .iter()
            .map(|bone| Mat4::from_translation(-bone.head).to_cols_array());
        let (binds, corners) = (glb.floats(&binds.collect::<Vec<_>>()), glb.shorts(&corners));
        let mesh = glb.push("nodes", json!({"name": "Doll", "mesh": 0, "skin": 0}));
        let roots =
            (0..=mesh).filter(|at| self.bones.get(*at).is_none_or(|bone| bone.parent.is_none()));
        glb.push("scenes", json!({"nodes": roots.collect::<Vec<_>>()}));
        glb.push(
            "skins",
            json!({"joints": Vec::from_iter(0..mesh), "inverseBindMatrices": binds}),
        );
        glb.push(
            "meshes",
            json!({"primitives": [{"attributes": attributes, "indices": corners, "material": 0}]}),
        );
        glb.push(
            "materials",
            json!({"name": "cloth", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}),
        );
        glb.push("textures", json!({"source": 0}));
        glb.with("/asset", json!({"version": "2.0"}))
            .with_picture(&quartered(ImageFormat::Png))
    }
}
