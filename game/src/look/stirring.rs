//! What a court's life tells the picture in each frame: its crowd, its dust and its net.

use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use glam::Vec3;
use sweetspot_sim::court::Mark;

use super::Look;
use super::court::CourtLook;
use super::living::Mood;
use super::table::LifeTable;

/// The net's heights come in this many columns from post to post, and rows from hem to tape.
pub(crate) const NET_GRID: [usize; 2] = [65, 7];

impl Look {
    pub(crate) fn life(&self) -> &LifeTable {
        &self.style.table.life
    }

    pub(crate) fn set_mood(&mut self, court: Handle<Node>, mood: Mood) {
        if let Some(backdrop) = &mut self.pass.borrow_mut().backdrop {
            backdrop.moods.insert(court, mood);
        }
    }

    /// Raises what a ball that arrives at `velocity` would. Here and below, all is in court space.
    pub(crate) fn raise_dust(&mut self, court: Handle<Node>, mark: &Mark, velocity: Vec3) {
        self.change(court, |it| it.dust.bounce(mark, velocity, &it.finish.paint));
    }

    /// For each frame in which a shoe slides.
    pub(crate) fn skid(&mut self, court: Handle<Node>, foot: Vec3, velocity: Vec3, dt: f32) {
        self.change(court, |it| {
            it.dust.skid(foot, velocity, dt, &it.finish.paint)
        });
    }

    pub(crate) fn drift_dust(&mut self, court: Handle<Node>, wind: Vec3, dt: f32) {
        self.change(court, |it| it.dust.drift(wind, dt));
    }

    pub(crate) fn clear_dust(&mut self, court: Handle<Node>) {
        self.change(court, |it| it.dust = Default::default());
    }

    /// How far each point of [`NET_GRID`] has moved along z, row after row; none while it is at rest.
    pub(crate) fn bend_net(&mut self, court: Handle<Node>, heights: &[f32]) {
        self.change(court, |it| heights.clone_into(&mut it.net));
    }

    fn change(&mut self, court: Handle<Node>, change: impl FnOnce(&mut CourtLook)) {
        let mut pass = self.pass.borrow_mut();
        let backdrop = pass.backdrop.as_mut();
        if let Some(look) = backdrop.and_then(|backdrop| backdrop.courts.get_mut(&court)) {
            change(look);
        }
    }
}
