//! The optional RON file beside a model, for what its names do not say.

use std::path::Path;
use sweetspot_sim::table::{Field, Limits, Named, Problems, parse, read_text};

/// What a field that the file leaves out is taken to be.
const DEFAULTS: &str = "(version: 1, bones: None, hide: [], clips: None, strokes: [])";

sweetspot_sim::table! {
    pub struct Notes {
        pub version: u32 = 1..=1,
        /// The model's node for each of the profile's bones.
        pub bones: Option<Named<String>>,
        /// Mesh nodes that are not drawn.
        pub hide: Vec<String>,
        /// The model's clip for each of the game's.
        pub clips: Option<Named<String>>,
        pub strokes: Vec<StrokeNote>,
    }

    pub struct StrokeNote {
        pub clip: String,
        /// A path's name in `swings.ron`, such as `drive_forehand`.
        pub stroke: String,
        /// The moment at which the backswing waits, and the moment of contact.
        pub hold: f32 = 0.0..=60.0,
        pub hit: f32 = 0.0..=60.0,
        /// Right, up and forward of the athlete. `None` takes the racket's place at the hit.
        pub contact: Option<glam::Vec3> = -4.0..=4.0,
    } check holds_before_the_hit;
}

fn holds_before_the_hit(note: &StrokeNote) -> sweetspot_sim::table::Checked {
    sweetspot_sim::table::require(note.hold < note.hit, "hold", "must come before `hit`")
}

impl Notes {
    /// Reads `NAME.ron` beside `NAME.glb`, if there is one.
    pub fn beside(model: &Path) -> Result<Self, Problems> {
        let path = model.with_extension("ron");
        match path.exists() {
            true => Self::of_text(&path, &read_text(&path)?),
            false => Self::none(),
        }
    }

    pub fn none() -> Result<Self, Problems> {
        Self::of_text(Path::new("notes"), DEFAULTS)
    }

    fn of_text(path: &Path, text: &str) -> Result<Self, Problems> {
        let file = path.display().to_string();
        let mut tree = parse(&file, DEFAULTS)?;
        tree.overlay(parse(&file, text)?);
        let mut problems = Problems::default();
        let notes = Self::read(&tree, "the file", Limits::NONE, &mut problems);
        problems.or(notes)
    }
}
