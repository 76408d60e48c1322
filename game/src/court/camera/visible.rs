//! What the views can see, so that no time is spent on the rest.

use glam::{Mat3, Vec2, Vec3};

use super::Views;

/// Takes in a person, their shadow, and what a camera turns in a frame; in metres.
const PERSON_RADIUS: f32 = 3.0;

struct Cone {
    eye: Vec3,
    to_view: Mat3,
    /// Half the picture's width and height, one metre ahead.
    spread: Vec2,
    /// What a sphere's radius adds to them.
    slant: Vec2,
    /// Its share of the window's height.
    height: f32,
}

/// The views as they are now.
pub struct Visible([Option<Cone>; 4]);

impl Visible {
    /// The metres that the window's height spans at a sphere, in the nearest view that has any of it.
    pub(crate) fn span_at(&self, centre: Vec3, radius: f32) -> Option<f32> {
        let spans = self.0.iter().flatten().filter_map(|cone| {
            let local = cone.to_view * (centre - cone.eye);
            let room = cone.spread * local.z + cone.slant * radius;
            (local.truncate().abs().cmple(room).all())
                .then(|| 2.0 * cone.spread.y * local.z.max(0.0) / cone.height)
        });
        spans.reduce(f32::min)
    }

    pub(crate) fn span_of_person(&self, feet: Vec3) -> Option<f32> {
        self.span_at(feet + Vec3::Y, PERSON_RADIUS)
    }
}

impl Views {
    pub(crate) fn visible(&self) -> Visible {
        Visible(std::array::from_fn(|index| {
            let view = self.views.get(index)?;
            let lens = match view.subject {
                super::Subject::Free(lens) => lens,
                _ => view.lens,
            };
            let spread = Vec2::new(view.aspect, 1.0) * (lens.field_of_view / 2.0).tan();
            Some(Cone {
                eye: lens.eye,
                to_view: Mat3::from_quat(lens.rotation().inverse()),
                spread,
                slant: (spread * spread + 1.0).map(f32::sqrt),
                height: view.share.size.y,
            })
        }))
    }
}
