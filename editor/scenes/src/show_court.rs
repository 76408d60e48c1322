//! The show court prefab, which has low plain walls and no fence, and how a venue dresses it.

use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use fyrox::scene::node::Node;
use sweetspot_game::scripts::Court;

use crate::court::{self, END, Enclosure, SIDE};
use crate::fittings::{self, Shot, drop_all_shadows};
use crate::workshop::{Outcome, Spot, Workshop, group};

pub const PATH: &str = "scenes/show-court.rgs";

/// It frames the court and the ground that players reach behind both baselines.
pub const TELEVISION: (&str, Shot) = ("Television", Shot([0.0, 9.0, 25.4], [0.0, 0.0, 4.2], 42.0));

/// The rectangle that the models' tiers stand round, and a block of four rows' depth and rise.
const CORE: [f32; 2] = [9.35, 15.4];
const BLOCK: [f32; 2] = [3.4, 1.68];
/// Large models stand this high, as whatever touches a decal's box is drawn a second time.
const CLEAR_OF_DECALS: f32 = 0.008;

pub fn build(workshop: &Workshop) -> Outcome<Scene> {
    court::enclosed(
        workshop,
        Enclosure {
            ends: ("wall-end", 2.3),
            sides: ("wall-side", 1.0),
        },
    )
}

/// A venue being built round a show court.
pub struct Site<'a> {
    pub workshop: &'a Workshop,
    pub scene: Scene,
    /// The -z end and the +z end. They face the court, and hide what is below them from a camera.
    pub ends: [Handle<Node>; 2],
    name: &'static str,
}

impl<'a> Site<'a> {
    /// Places the court, with the walls in `data/models/venue/NAME` instead of its plain ones.
    pub fn new(workshop: &'a Workshop, name: &'static str, surface: &str) -> Outcome<Self> {
        let mut scene = Scene::new();
        let root = scene.graph.get_root();
        let court = workshop.place(&mut scene, root, PATH, Spot::ORIGIN)?;
        let script = scene.graph[court].try_get_script_mut::<Court>();
        let script = script.ok_or("the show court has no Court script")?;
        script.surface.set_value_and_mark_modified(surface.into());
        let mut dress = |wall: &str, model: &str| -> Outcome<Handle<Node>> {
            let found = scene.graph.find_by_name(court, wall);
            let (wall, _) = found.ok_or(format!("the show court has no \"{wall}\""))?;
            for part in scene.graph[wall].children().to_vec() {
                if scene.graph[part].name().ends_with(".glb") {
                    scene.graph[part].set_visibility(false);
                }
            }
            let own = workshop.place(&mut scene, wall, &format!("{name}/{model}"), Spot::ORIGIN)?;
            scene.graph[own].set_position_xyz(0.0, CLEAR_OF_DECALS, 0.0);
            Ok(wall)
        };
        dress("Side +x", "side")?;
        dress("Side -x", "side")?;
        let ends = [dress("End -z", "end")?, dress("End +z", "end")?];
        Ok(Self {
            workshop,
            scene,
            ends,
            name,
        })
    }

    pub fn finish(mut self) -> Outcome<Scene> {
        crate::ball_kids::add(self.workshop, &mut self.scene)?;
        Ok(self.scene)
    }

    pub fn folder(&mut self, name: &str) -> Handle<Node> {
        fittings::folder(&mut self.scene, name)
    }

    /// Places a model with its origin at a height.
    pub fn put(
        &mut self,
        parent: Handle<Node>,
        model: &str,
        spot: Spot,
        height: f32,
    ) -> Outcome<Handle<Node>> {
        let copy = self.workshop.place(&mut self.scene, parent, model, spot)?;
        self.scene.graph[copy].set_position_xyz(spot.0, height, spot.1);
        Ok(copy)
    }

    /// Places copies of a model on the ground, under a node of their own.
    pub fn put_all(&mut self, name: &str, model: &str, spots: &[Spot]) -> Outcome<Handle<Node>> {
        let copies = self.folder(name);
        for spot in spots {
            self.put(copies, model, *spot, 0.0)?;
        }
        Ok(copies)
    }

    /// Places a model that goes all round the court and casts no shadow.
    pub fn surround(&mut self, name: &str, model: &str) -> Outcome<Handle<Node>> {
        let folder = self.folder(name);
        self.put(folder, model, Spot::ORIGIN, CLEAR_OF_DECALS)?;
        drop_all_shadows(&mut self.scene, folder);
        Ok(folder)
    }

    /// Fills the side at +x (`side` 1) or -x (-1). `tiers` has, for each block of rows from the
    /// front, the models in `crowd/` to take in turn.
    pub fn seat_side(&mut self, side: f32, tiers: &[&[&str]]) -> Outcome {
        let name = if side > 0.0 {
            "Spectators +x"
        } else {
            "Spectators -x"
        };
        let root = self.scene.graph.get_root();
        let front = group(
            &mut self.scene,
            root,
            Spot(side * CORE[0], 0.0, -90.0 * side).node(name),
        );
        self.seat(front, 0.0, (5, 2.0 * CORE[1]), 0, tiers)
    }

    /// Fills both ends, where the front block of rows is left out.
    pub fn seat_ends(&mut self, tiers: &[&[&str]]) -> Outcome {
        for end in self.ends {
            let front = group(&mut self.scene, end, Spot::ORIGIN.node("Spectators"));
            self.seat(front, END - CORE[1], (3, 2.0 * CORE[0]), 1, tiers)?;
        }
        Ok(())
    }

    pub fn seat_corners(&mut self, model: &str) -> Outcome {
        let corners = [
            (1.0, -1.0, 0.0),
            (-1.0, -1.0, 90.0),
            (-1.0, 1.0, 180.0),
            (1.0, 1.0, 270.0),
        ];
        let spots = corners.map(|(x, z, turn)| Spot(x * CORE[0], z * CORE[1], turn));
        let copies = self.put_all(
            "Spectators in the corners",
            &format!("crowd/{model}"),
            &spots,
        )?;
        drop_all_shadows(&mut self.scene, copies);
        Ok(())
    }

    fn seat(
        &mut self,
        parent: Handle<Node>,
        front: f32,
        (bays, length): (usize, f32),
        first: usize,
        tiers: &[&[&str]],
    ) -> Outcome {
        for (tier, models) in (first..).zip(tiers) {
            for bay in 0..bays {
                let x = ((bay as f32 + 0.5) / bays as f32 - 0.5) * length;
                let [back, up] = BLOCK.map(|step| step * tier as f32);
                let model = format!("crowd/{}", models[(bay + tier) % models.len()]);
                self.put(parent, &model, Spot(x, front - back, 0.0), up)?;
            }
        }
        // Their shadows would fall only on each other, and be slow to bake.
        drop_all_shadows(&mut self.scene, parent);
        Ok(())
    }

    /// Gives the whole floor the venue's own colours. Later decals lie over this one.
    pub fn paint_floor(&mut self) -> Outcome {
        let coat = fittings::texture(self.workshop, &format!("{}-coat", self.name))?;
        let (root, size) = (
            self.scene.graph.get_root(),
            [SIDE, END].map(|half| 2.0 * half + 0.04),
        );
        fittings::add_decal(
            &mut self.scene,
            root,
            ("Paint", &coat),
            Color::WHITE,
            Spot::ORIGIN,
            size,
        );
        Ok(())
    }

    /// Paints the venue's name to the right of each half of the court, clear of the players' feet.
    pub fn paint_logos(&mut self, colour: Color) -> Outcome {
        let logo = fittings::texture(self.workshop, &format!("{}-logo", self.name))?;
        let decals = self.folder("Logos");
        for end in [1.0, -1.0] {
            let spot = Spot(end * 6.9, end * 5.6, -90.0 * end);
            fittings::add_decal(
                &mut self.scene,
                decals,
                ("Logo", &logo),
                colour,
                spot,
                [7.2, 0.9],
            );
        }
        Ok(())
    }

    /// Adds the box that the first `depth` metres of a side's seats fill, as high as their middle.
    pub fn block_side(&mut self, side: f32, depth: f32) {
        let (root, height) = (self.scene.graph.get_root(), 0.85 + depth / 4.0);
        let centre = [side * (CORE[0] + depth * 0.75), height / 2.0, 0.0];
        let name = if side > 0.0 { "Seats +x" } else { "Seats -x" };
        fittings::add_collider(
            &mut self.scene,
            root,
            name,
            centre,
            [depth / 2.0, height, 2.0 * CORE[1]],
        );
    }
}
