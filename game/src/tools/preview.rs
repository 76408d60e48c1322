//! The game's picture of a scene that is being edited, with stand-ins for its people.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::renderer::{Renderer, SceneRenderPass};
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::camera::Camera;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use glam::{Affine3A, Vec3};
use sweetspot_sim::court::HALF_LENGTH;
use sweetspot_sim::table::Problems;
use sweetspot_sim::{Files, Hand};

use crate::athlete::{Act, Appearance, Athlete, Bearing, Cue, Official, Wardrobe};
use crate::base::convert::{matrix, vec3};
use crate::base::{PartKind, Quality, TimeOfDay, renderer_name};
use crate::court::{CourtState, is_behind_end};
use crate::look::{AutoQuality, Focus, LifeTable, Look};
use crate::scripts::{self, find_courts, find_life};
use crate::settings::Outfit;

/// The editor's eye counts as at one of the scene's cameras within this many metres.
const AT_CAMERA: f32 = 0.3;
const CAST: &str = "Stand-ins";

pub struct Preview {
    files: Files,
    look: Look,
    wardrobe: Wardrobe,
    /// The scene that the stand-ins are in, the node that holds them, and where they stand.
    cast: Option<(Handle<Scene>, Handle<Node>, Vec<StandIn>)>,
    /// Each with the nodes of its +z and its -z end.
    courts: Vec<(Affine3A, [HashSet<Handle<Node>>; 2])>,
}

#[derive(Clone, PartialEq)]
enum StandIn {
    Player {
        seat: usize,
        place: Vec3,
        facing: Vec3,
    },
    /// The umpire or a ball kid.
    Official(Box<(Appearance, Bearing)>),
}

impl Preview {
    pub fn new(files: &Files) -> Result<Self, Problems> {
        Ok(Self {
            files: files.clone(),
            look: Look::new(files, Quality::Low, TimeOfDay::Day)?,
            wardrobe: Wardrobe::new(files, None)?,
            cast: None,
            courts: Vec::new(),
        })
    }

    /// The pass that draws it, at the quality that the game would start with on this renderer.
    pub fn render_pass(&mut self, renderer: &Renderer) -> Rc<RefCell<dyn SceneRenderPass>> {
        let name = renderer_name(renderer).unwrap_or_default();
        self.look
            .set_quality(AutoQuality::new(&name, None).quality());
        self.look.render_pass()
    }

    /// Takes up a scene after a change. The stand-ins go below `unsaved`, and nothing else is touched.
    pub fn follow_edits(
        &mut self,
        handle: Handle<Scene>,
        scene: &mut Scene,
        unsaved: Handle<Node>,
    ) {
        // A table that is broken is the banner's to tell of.
        let _ = self.look.reload(&self.files);
        scene.graph.update_hierarchical_data();
        let courts = find_courts(&scene.graph);
        let dressed = courts.iter().map(|court| {
            (
                court.node,
                court.rules.surface.as_str(),
                court.rules.doubles,
            )
        });
        self.look.follow_edits(
            handle,
            scene,
            &dressed.collect::<Vec<_>>(),
            scripts::Cue::dark_lamps(&scene.graph),
        );
        let ends = |court| {
            [PartKind::EndPlusZ, PartKind::EndMinusZ]
                .map(|kind| nodes_of(&scene.graph, court, kind))
        };
        self.courts = courts
            .iter()
            .map(|court| (court.placement, ends(court.node)))
            .collect();

        let graph = &mut scene.graph;
        let wanted: Vec<_> = courts
            .iter()
            .flat_map(|court| stand_ins(graph, court, self.look.life()))
            .collect();
        let old = graph.find_handle(unsaved, &mut |node| node.name() == CAST);
        if self
            .cast
            .as_ref()
            .is_some_and(|cast| (cast.0, cast.1, &cast.2) == (handle, old, &wanted))
        {
            return;
        } else if graph.is_valid_handle(old) {
            graph.remove_node(old);
        }
        let group =
            graph.add_node(PivotBuilder::new(BaseBuilder::new().with_name(CAST)).build_node());
        graph.link_nodes(group, unsaved);
        self.add_all(graph, group, &wanted);
        self.cast = Some((handle, group, wanted));
    }

    /// Puts the stand-ins for a singles match into a scene that is to be photographed.
    pub fn people(&mut self, graph: &mut Graph) {
        let courts = find_courts(graph).into_iter();
        let all = courts.flat_map(|court| stand_ins(graph, &court, self.look.life()));
        let wanted =
            Vec::from_iter(all.filter(|it| !matches!(it, StandIn::Player { seat: 2.., .. })));
        self.add_all(graph, graph.get_root(), &wanted);
    }

    fn add_all(&mut self, graph: &mut Graph, group: Handle<Node>, wanted: &[StandIn]) {
        // A body that cannot be read is left out; `check` names it.
        (wanted.iter()).for_each(|stand_in| drop(self.add(graph, group, stand_in.clone())));
        self.wardrobe.unstrung.clear();
        graph.update_hierarchical_data();
    }

    fn add(
        &mut self,
        graph: &mut Graph,
        group: Handle<Node>,
        stand_in: StandIn,
    ) -> Result<(), Problems> {
        match stand_in {
            StandIn::Player {
                seat,
                place,
                facing,
            } => {
                let appearance = Appearance::of(&Outfit::for_person(seat));
                let mut athlete =
                    Athlete::spawn(graph, group, &mut self.wardrobe, &appearance, Hand::Right)?;
                athlete.update(
                    graph,
                    &self.wardrobe,
                    &Cue::new(place, Vec3::ZERO, facing, Act::Ready),
                    0.0,
                );
            }
            StandIn::Official(official) => {
                let (appearance, bearing) = *official;
                let mut body = Official::spawn(graph, group, &mut self.wardrobe, &appearance)?;
                body.update(graph, &self.wardrobe, &bearing, 0.0, Some(0.0));
            }
        }
        Ok(())
    }

    /// Readies a frame. From any of the scene's cameras, what hides a court fades as in the game, and
    /// so it does for the editor's own `eye` when that is at one of them.
    pub fn follow_cameras(&mut self, graph: &Graph, eye: Handle<Node>) {
        self.look.follow_dragging(graph);
        let place = |camera: Handle<Node>| vec3(graph[camera].global_position());
        let cameras = graph
            .pair_iter()
            .filter(|(handle, node)| *handle != eye && node.cast::<Camera>().is_some());
        let mut cameras: Vec<_> = cameras.map(|(handle, _)| handle).collect();
        cameras.extend(
            cameras
                .iter()
                .any(|camera| place(*camera).distance(place(eye)) < AT_CAMERA)
                .then_some(eye),
        );
        for camera in cameras {
            let distance = |court: &Affine3A| place(camera).distance(court.translation.into());
            let nearest = self
                .courts
                .iter()
                .min_by(|a, b| distance(&a.0).total_cmp(&distance(&b.0)));
            let Some((court, ends)) = nearest else { return };
            let from = court.inverse().transform_point3(place(camera));
            let behind = [1.0, -1.0]
                .into_iter()
                .position(|end| is_behind_end(from, end) && from.x.abs() < HALF_LENGTH);
            let hidden = behind.map(|end| ends[end].clone()).unwrap_or_default();
            let focus = Focus {
                court: Some(matrix(*court)),
                hidden,
                ..Focus::default()
            };
            self.look.clear_the_view(graph, camera, focus, 0.0);
        }
    }

    /// For when no scene is open.
    pub fn leave(&mut self) {
        self.look.leave();
    }
}

/// A court's parts of one kind, and all that is below them.
fn nodes_of(graph: &Graph, court: Handle<Node>, kind: PartKind) -> HashSet<Handle<Node>> {
    let parts = graph
        .traverse_iter(court)
        .filter(|(_, node)| PartKind::of(node) == kind);
    parts
        .flat_map(|(part, _)| graph.traverse_handle_iter(part))
        .collect()
}

fn stand_ins(graph: &Graph, court: &CourtState, table: &LifeTable) -> Vec<StandIn> {
    let players = court
        .parts
        .players
        .iter()
        .enumerate()
        .filter_map(|(seat, node)| {
            let place = vec3(graph[(*node)?].global_position());
            let end = court.placement.inverse().transform_point3(place).z.signum();
            Some(StandIn::Player {
                seat,
                place,
                facing: court.placement.transform_vector3(Vec3::NEG_Z * end),
            })
        });
    let life = find_life(graph, court);
    let officials = life.people(table).map(|(appearance, mut bearing)| {
        bearing.placement = court.placement * bearing.placement;
        StandIn::Official(Box::new((appearance, bearing)))
    });
    players.chain(officials).collect()
}
