//! Rackets' frames: one model, stretched to each frame's head and painted in its colours.

use std::path::PathBuf;
use std::sync::Arc;

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{Vec2, Vec3};
use sweetspot_body::{Look, Part, load_prop};
use sweetspot_sim::math::{lerp, ramp};
use sweetspot_sim::racket::{Finish, Stringing};
use sweetspot_sim::table::Problems;
use sweetspot_sim::{Colour, Files, Tuning};

use super::meshes::Meshes;

/// Width and length inside the model's hoop, and the two of its colours that a frame replaces.
const MODEL: Design = Design {
    head: Vec2::new(0.25, 0.33),
    paint: Colour::hex(0xff5430),
    trim: Colour::hex(0xecf0f6),
};
/// The throat runs from here up to the hoop, and takes up a change in the head's size.
const GRIP_TOP: f32 = -0.3;
const MOST_KEPT: usize = 32;

#[derive(Clone, Copy, PartialEq)]
struct Design {
    head: Vec2,
    paint: Colour,
    trim: Colour,
}

struct Handed {
    racket: Handle<Node>,
    mesh: Handle<Node>,
    stringing: Option<Stringing>,
    design: Design,
}

pub(crate) struct Frames {
    file: PathBuf,
    parts: Vec<Part>,
    looks: Vec<Look>,
    /// The model as it is comes first.
    made: Vec<(Design, Meshes)>,
    /// None until the first frame of the game.
    tuning: Option<Arc<Tuning>>,
    handed: Vec<Handed>,
}

impl Frames {
    pub fn new(files: &Files) -> Result<Self, Problems> {
        let file = files.resolve("data/models/racket.glb");
        let (parts, looks) = load_prop(&file)?;
        Ok(Self {
            made: vec![(MODEL, Meshes::new(&file, &parts, &looks)?)],
            file,
            parts,
            looks,
            tuning: None,
            handed: Vec::new(),
        })
    }

    /// Puts a frame under the node `racket`, whose origin is the middle of the strings.
    pub fn add(&mut self, graph: &mut Graph, racket: Handle<Node>, stringing: Option<Stringing>) {
        let design = self.design(stringing.as_ref());
        let mesh = self.meshes(design).add_to(graph, racket);
        self.handed
            .retain(|handed| graph.is_valid_handle(handed.mesh));
        self.handed.push(Handed {
            racket,
            mesh,
            stringing,
            design,
        });
    }

    /// Call every frame. It remakes the frames that a change in the tables has touched.
    pub fn follow(&mut self, graph: &mut Graph, tuning: &Arc<Tuning>) {
        if (self.tuning.replace(tuning.clone())).is_some_and(|before| Arc::ptr_eq(&before, tuning))
        {
            return;
        }
        for handed in std::mem::take(&mut self.handed) {
            if self.design(handed.stringing.as_ref()) == handed.design {
                self.handed.push(handed);
            } else if graph.is_valid_handle(handed.mesh) {
                graph.remove_node(handed.mesh);
                self.add(graph, handed.racket, handed.stringing);
            }
        }
    }

    /// For when the scene that they were in has gone.
    pub fn forget(&mut self) {
        self.handed.clear();
    }

    fn design(&self, stringing: Option<&Stringing>) -> Design {
        self.tuning.as_ref().map_or(MODEL, |tuning| {
            let Finish {
                table, paint, trim, ..
            } = Finish::of(stringing, tuning);
            let head = table.frame.head.into();
            Design { head, paint, trim }
        })
    }

    fn meshes(&mut self, design: Design) -> &Meshes {
        if let Some(index) = self.made.iter().position(|(made, _)| *made == design) {
            return &self.made[index].1;
        }
        let mut parts = self.parts.clone();
        for vertex in parts.iter_mut().flat_map(|part| &mut part.vertices) {
            vertex.position = stretched(vertex.position, design.head / MODEL.head);
        }
        self.made.truncate(MOST_KEPT);
        // The same pictures have been read once already.
        if let Ok(mut meshes) = Meshes::new(&self.file, &parts, &self.looks) {
            meshes.recolour(&[(MODEL.paint, design.paint), (MODEL.trim, design.trim)]);
            self.made.push((design, meshes));
        }
        &self.made[self.made.len() - 1].1
    }
}

/// Scales the head about the middle of the strings, and leaves the grip where the hand holds it.
fn stretched(point: Vec3, scale: Vec2) -> Vec3 {
    let hoop_bottom = -MODEL.head.y / 2.0;
    let share = ramp(GRIP_TOP, hoop_bottom, point.y);
    Vec3::new(
        point.x * lerp(1.0, scale.x, share),
        point.y + point.y.max(hoop_bottom) * (scale.y - 1.0) * share,
        point.z,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_head_takes_its_size_and_the_grip_stays_in_the_hand() {
        for head in [
            Vec2::splat(0.18),
            Vec2::new(0.264, 0.343),
            Vec2::splat(0.45),
        ] {
            let at = |x, y| stretched(Vec3::new(x, y, 0.01), head / MODEL.head);
            assert!((at(0.125, 0.0).x - at(-0.125, 0.0).x - head.x).abs() < 1e-6);
            assert!((at(0.0, 0.165).y - at(0.0, -0.165).y - head.y).abs() < 1e-6);
            assert_eq!(at(0.02, -0.4), Vec3::new(0.02, -0.4, 0.01));
            assert!((-50..20).map(|y| at(0.0, y as f32 / 100.0).y).is_sorted());
        }
    }
}
