//! `camera.ron`: cameras and ball markers.

use crate::table::{Checked, Named, require};

crate::table! {
    pub struct CameraTable {
        pub player: View,
        pub television: View,
        pub close: Named<CloseView>,
        pub smoothing: f32 = 0.02..=3.0,
        pub swing_time: f32 = 0.1..=8.0,
        pub edge_margin: f32 = 0.0..=0.4,
        pub look_around: f32 = 0.0..=90.0,
        pub markers: MarkerTable,
    } check check_cameras;

    pub struct View {
        pub height: f32 = 1.5..=30.0,
        pub behind: f32 = 2.0..=30.0,
        pub field_of_view: f32 = 15.0..=90.0,
        pub follow: f32 = 0.0..=1.0,
        pub look_at: f32 = -12.0..=12.0,
    }

    pub struct CloseView {
        pub title: String,
        pub height: f32 = 1.5..=30.0,
        pub behind: f32 = 2.0..=30.0,
        pub aside: f32 = -3.0..=3.0,
        pub field_of_view: f32 = 15.0..=90.0,
        pub follow: f32 = 0.0..=1.0,
        pub follow_in: f32 = 0.0..=1.0,
        pub look_at: f32 = -60.0..=12.0,
    }

    pub struct MarkerTable {
        pub least_ball_size: f32 = 0.0..=40.0,
        pub trail_time: f32 = 0.0..=1.0,
        pub ring_radius: f32 = 0.05..=1.5,
    }
}

impl CameraTable {
    pub const USUAL: &str = "behind";
    pub const TELEVISION: &str = "television";

    /// The name and the title of each camera that can be chosen.
    pub fn choices(&self) -> Vec<(&str, &str)> {
        let close = (self.close.iter()).map(|(name, view)| (name, view.title.as_str()));
        std::iter::once((Self::USUAL, "Behind you"))
            .chain(close)
            .chain([(Self::TELEVISION, "Television")])
            .collect()
    }
}

fn check_cameras(table: &CameraTable) -> Checked {
    let is_free = |name| ![CameraTable::USUAL, CameraTable::TELEVISION].contains(&name);
    let cause = "cannot have a camera named \"behind\" or \"television\"; change `player` or `television` instead";
    require(table.close.names().all(is_free), "close", cause)
}
