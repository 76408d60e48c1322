//! The joints of a face, of hair and of a skirt. A body has only those that it needs.

use super::build::Build;
use super::loft::weighted;
use crate::mesh::Mesh;
use glam::{Vec3, vec3};

/// How far each eye is from the middle of the face, in the units that a head is drawn in.
pub const EYE_ASIDE: f32 = 0.04;
/// How far the lids' joints move between them to shut an eye.
pub const LID_TRAVEL: f32 = 0.028;

/// A joint that the game shifts, where it turns the others. Its weights shape the movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trimming {
    LeftIris,
    RightIris,
    UpperLids,
    LowerLids,
    InnerBrows,
    OuterBrows,
    LeftDimple,
    RightDimple,
    UpperLip,
    /// The lower edge of the upper teeth.
    Teeth,
    Jaw,
    HairRoot,
    HairMiddle,
    HairTip,
    LeftHem,
    RightHem,
}

use Trimming::*;

impl Trimming {
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        LeftIris, RightIris, UpperLids, LowerLids, InnerBrows, OuterBrows, LeftDimple, RightDimple,
        UpperLip, Teeth, Jaw, HairRoot, HairMiddle, HairTip, LeftHem, RightHem,
    ];

    /// Its node's name, which no other tool's skeleton has.
    pub fn name(self) -> String {
        format!("Trimming{self:?}")
    }

    /// Its parent and its place, if this body has it. On the head, that is from the skull's middle.
    pub(super) fn on(self, build: &Build) -> Option<(&'static str, Vec3)> {
        let hair = || super::hair::hang(build);
        let at = match self {
            LeftHem => return build.has_skirt().then_some(("LeftUpperLeg", HEM)),
            RightHem => return build.has_skirt().then_some(("RightUpperLeg", HEM)),
            HairRoot => hair()?[0],
            HairMiddle => hair().map(|[root, tip]| root.midpoint(tip))?,
            HairTip => hair()?[1],
            LeftIris => vec3(EYE_ASIDE, 0.0, 0.09),
            RightIris => vec3(-EYE_ASIDE, 0.0, 0.09),
            UpperLids | LowerLids | InnerBrows | OuterBrows => vec3(0.0, 0.01, 0.1),
            _ => vec3(0.0, -0.07, 0.09),
        };
        Some(("Head", at))
    }

    /// Its number in a head that is being drawn, where 0 is the skull.
    fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(super) fn numbered(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number.checked_sub(1)?)).copied()
    }
}

const HEM: Vec3 = vec3(0.0, 0.72, 0.0);

/// Gives part of a head to trimmings. The skull has the share that they leave.
pub(super) fn moved_by<const N: usize>(
    mesh: Mesh,
    shares: impl Fn(Vec3) -> [(Trimming, f32); N],
) -> Mesh {
    weighted(mesh, |at| {
        let mut shares = shares(at)
            .map(|(one, share)| (one.number(), share))
            .to_vec();
        shares.push((0, 1.0 - shares.iter().map(|share| share.1).sum::<f32>()));
        shares
    })
}

/// Part of a head that moves only with the skull.
pub(super) fn fixed(mesh: Mesh) -> Mesh {
    moved_by(mesh, |_| [])
}

/// The right-hand twin of a part of the face.
pub(super) fn twin(left: &Mesh) -> Mesh {
    let mut right = super::loft::mirrored(left);
    for (joint, _) in right.influences.as_flattened_mut() {
        if *joint == LeftIris.number() {
            *joint = RightIris.number();
        }
    }
    right
}
