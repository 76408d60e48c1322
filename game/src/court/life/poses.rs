//! What the umpire and the ball kids have in common: they breathe, watch and clap.

use glam::Vec3;
use sweetspot_body::Stance;
use sweetspot_sim::math::flat;

/// A stance that follows another with no jump in its speed.
#[derive(Clone, Copy)]
pub(super) struct Eased(pub [Stance; 2]);

impl Eased {
    pub fn follow(&mut self, wanted: &Stance, share: f32) {
        self.0[0] = self.0[0].blend(wanted, share);
        self.0[1] = self.0[1].blend(&self.0[0], share);
    }

    pub fn stance(&self) -> Stance {
        self.0[1]
    }
}

/// Turns the head and some of the chest to a point of the stance's own space, and adds breathing.
pub(super) fn watch(stance: &mut Stance, point: Vec3, seconds: f32) {
    let way = point - (stance.hips + Vec3::Y * 0.65);
    let turn = way
        .x
        .atan2(way.z.max(-0.3 * way.x.abs()))
        .clamp(-1.45, 1.45);
    let breath = (seconds * 1.9).sin();
    stance.head.x = turn + 0.05 * (seconds * 0.7).sin();
    stance.head.y = (-way.y).atan2(flat(way).length()).clamp(-0.5, 0.6);
    stance.chest.x += 0.3 * turn;
    stance.chest.y += 0.025 * breath;
}

/// Has the hands clap before the chest.
pub(super) fn clap(stance: &mut Stance, seconds: f32) {
    let apart = 0.09 + 0.075 * (seconds * 13.0).sin();
    stance.wrists = [1.0, -1.0].map(|side| stance.hips + Vec3::new(side * apart, 0.36, 0.33));
}
