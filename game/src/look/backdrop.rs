//! What is known of the scene being shown, from frame to frame.

use std::collections::{HashMap, HashSet};

use fyrox::core::algebra::{Matrix4, Vector3};
use fyrox::core::math::Rect;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::renderer::observer::ObserverPosition;
use fyrox::resource::texture::TextureResource;
use fyrox::scene::Scene;
use fyrox::scene::collider::BitMask;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;

use super::baked::Baked;
use super::budget::Budget;
use super::court::CourtLook;
use super::decals::Decal;
use super::fading::{Fading, Focus, Shapes};
use super::gpu::{Canvas, Drawn};
use super::item::{self, Item, Role};
use super::lamps::{Lamp, PLAYABLE, least_on_court};
use super::light::{Light, position};
use super::living::Mood;
use super::style::Style;
use super::surroundings::Surroundings;
use super::table::Lighting;
use crate::base::convert::vector;

/// The bit of the render mask that the editor's own nodes have, and no other.
pub const EDITORS_OWN: BitMask = BitMask(1 << 15);
/// A sun or scenery that changes is baked again, but no more often than once in this many frames.
const FRAMES_BETWEEN_BAKES: u32 = 90;

/// A camera as the window shows it.
pub struct View {
    pub observer: ObserverPosition,
    pub viewport: Rect<i32>,
    pub mask: BitMask,
}

pub struct Backdrop {
    pub lighting: Lighting,
    pub surroundings: Surroundings,
    pub light: Light,
    pub lamps: Vec<Lamp>,
    /// Whether they take the place of the stock floodlights.
    has_lamps: bool,
    /// Those that a script would keep dark, where no script runs.
    pub dark: HashSet<Handle<Node>>,
    /// Those that have changed in play, and so are not baked.
    changeable: HashSet<Handle<Node>>,
    pub decals: Vec<Decal>,
    /// Everything that never moves, and where its nodes were at first.
    pub scenery: Vec<Item>,
    pub still: HashMap<Handle<Node>, Matrix4<f32>>,
    /// What was scenery until it moved.
    props: Vec<Item>,
    pub views: HashMap<Handle<Node>, View>,
    pub fadings: HashMap<Handle<Node>, Fading>,
    shapes: Shapes,
    /// By the node that holds the court's floor and net.
    pub courts: HashMap<Handle<Node>, CourtLook>,
    /// For a floor or a net that belongs to no court.
    pub plain_court: CourtLook,
    /// By the same nodes.
    pub moods: HashMap<Handle<Node>, Mood>,
    pub clouds: TextureResource,
    pub baked: Option<Baked>,
    has_lost_scenery: bool,
    frames_since_bake: u32,
}

impl Backdrop {
    pub fn new(scene: &Scene, style: &Style, lighting: &Lighting) -> Self {
        let (graph, surroundings) = (&scene.graph, Surroundings::of(scene));
        let scenery = item::everything(graph, BitMask(!EDITORS_OWN.0));
        let light = Light::of(graph, lighting, &surroundings, false);
        let mut backdrop = Self {
            lighting: lighting.clone(),
            surroundings,
            light,
            lamps: Vec::new(),
            has_lamps: false,
            dark: HashSet::new(),
            changeable: HashSet::new(),
            decals: Vec::new(),
            still: scenery
                .iter()
                .map(|item| (item.node, graph[item.node].global_transform()))
                .collect(),
            scenery,
            props: Vec::new(),
            views: HashMap::new(),
            fadings: HashMap::new(),
            shapes: Shapes::new(),
            courts: HashMap::new(),
            plain_court: CourtLook::new("hard", true, style.finish("hard")),
            moods: HashMap::new(),
            clouds: style.clouds.clone(),
            baked: None,
            has_lost_scenery: false,
            frames_since_bake: 0,
        };
        backdrop.follow_lights(graph);
        backdrop
    }

    /// Takes up whatever has happened to the scene's lights and decals.
    pub fn follow_lights(&mut self, graph: &Graph) {
        self.lamps = Light::lamps(graph, &self.lighting, &self.surroundings);
        for lamp in self
            .lamps
            .iter_mut()
            .filter(|lamp| self.dark.contains(&lamp.node))
        {
            lamp.light = Vector3::zeros();
        }
        // Once it is baked, a lamp that blinks must not have the floodlights blink too.
        if self.baked.is_none() {
            let mut floors = self
                .scenery
                .iter()
                .take_while(|item| item.role == Role::Floor);
            self.has_lamps = !self.lamps.is_empty()
                && floors.all(|floor| least_on_court(&self.lamps, &floor.world) >= PLAYABLE);
        }
        self.light = Light::of(graph, &self.lighting, &self.surroundings, self.has_lamps);
        self.decals = Decal::all_in(graph);
    }

    /// Sets free the scenery that has moved or gone, however that came about.
    pub fn follow_scenery(&mut self, graph: &Graph) {
        let is_there = |node: &Node| node.global_visibility() && node.is_globally_enabled();
        let has_changed = |(node, place): &(&Handle<Node>, &Matrix4<f32>)| {
            !graph
                .try_get_node(**node)
                .is_ok_and(|node| is_there(node) && node.global_transform() == **place)
        };
        let changed: Vec<_> = self
            .still
            .iter()
            .filter(has_changed)
            .map(|(node, _)| *node)
            .collect();
        self.has_lost_scenery |= !changed.is_empty();
        changed.into_iter().for_each(|node| self.set_free(node));
        self.props.retain_mut(|prop| {
            let node = graph.try_get_node(prop.node);
            node.map(|node| {
                (prop.world, prop.bounds) = (node.global_transform(), node.world_bounding_box())
            })
            .is_ok()
        });
    }

    pub fn set_free(&mut self, node: Handle<Node>) {
        if self.still.remove(&node).is_some() {
            self.props
                .extend(self.scenery.extract_if(.., |item| item.node == node));
        }
    }

    /// Whether `other` would bake the same light.
    pub fn bakes_like(&self, other: &Self) -> bool {
        let key = |item: &Item| {
            let picture = item
                .material
                .texture
                .as_ref()
                .map(|picture| (picture.key(), picture.is_ok()));
            (
                item.node,
                item.geometry.key(),
                item.world,
                item.role,
                item.casts_shadow,
                picture,
            )
        };
        (&self.light, &self.lamps) == (&other.light, &other.lamps)
            && self
                .scenery
                .iter()
                .map(key)
                .eq(other.scenery.iter().map(key))
    }

    /// Bakes whatever is missing or out of date.
    pub fn bake(&mut self, canvas: &mut Canvas, budget: &Budget) -> Drawn {
        self.frames_since_bake = self.frames_since_bake.saturating_add(1);
        let is_stale = |baked: &mut Baked| self.has_lost_scenery || baked.light != self.light;
        self.baked
            .take_if(|baked| self.frames_since_bake > FRAMES_BETWEEN_BAKES && is_stale(baked));
        let changed = self
            .baked
            .iter()
            .flat_map(|baked| &baked.lamps)
            .filter(|lamp| !self.lamps.contains(lamp));
        let changed: Vec<_> = changed.map(|lamp| lamp.node).collect();
        self.changeable.extend(&changed);
        let is_fixed = |lamp: &&Lamp| lamp.is_on() && !self.changeable.contains(&lamp.node);
        let fixed = || self.lamps.iter().filter(is_fixed).cloned().collect();
        let baked = match &mut self.baked {
            Some(baked) => baked,
            none => {
                (self.has_lost_scenery, self.frames_since_bake) = (false, 0);
                none.insert(Baked::new(
                    canvas,
                    &self.scenery,
                    &self.light,
                    &self.lamps,
                    fixed(),
                    budget,
                )?)
            }
        };
        if !changed.is_empty() {
            baked.light_the_ground(canvas, fixed())?;
        }
        if !baked.has_wear && !budget.per_pixel {
            let graph = &canvas.engine.scene.graph;
            let floors = self
                .scenery
                .iter()
                .chain(&self.props)
                .filter(|item| item.role == Role::Floor);
            baked.wear(
                canvas,
                floors.map(|floor| {
                    (
                        floor,
                        court_of(&self.courts, graph, floor).unwrap_or(&self.plain_court),
                    )
                }),
            )?;
        }
        Ok(())
    }

    /// Lets a camera see through whatever hides its focus.
    pub fn clear_the_view(
        &mut self,
        graph: &Graph,
        camera: Handle<Node>,
        mask: BitMask,
        focus: Focus,
        dt: f32,
    ) {
        let Ok(eye) = graph
            .try_get_node(camera)
            .map(|camera| camera.global_position())
        else {
            return;
        };
        let is_seen = |item: &&Item| {
            graph.try_get_node(item.node).is_ok_and(|node| {
                node.global_visibility() && *node.render_mask & mask != BitMask::none()
            })
        };
        let scenery = self.scenery.iter().chain(&self.props).filter(is_seen);
        self.fadings
            .entry(camera)
            .or_default()
            .update(focus, eye, scenery, &mut self.shapes, dt);
    }

    /// Whether scenery that has not faded stands between a camera and a point.
    #[cfg(test)]
    pub fn hides(&mut self, graph: &Graph, camera: Handle<Node>, point: Vector3<f32>) -> bool {
        let (mask, eye) = (self.views[&camera].mask, graph[camera].global_position());
        let is_solid = |item: &&Item| {
            let has_faded = self
                .fadings
                .get(&camera)
                .and_then(|fading| fading.of(item))
                .is_some_and(|(_, [_, how])| how.x > 0.5);
            item.role.is_opaque()
                && item.material.terrain.is_none()
                && *graph[item.node].render_mask & mask != BitMask::none()
                && !has_faded
        };
        self.scenery
            .iter()
            .filter(is_solid)
            .any(|item| super::fading::hides(item, eye, point, &mut self.shapes))
    }

    /// Whether the scene has strongly coloured light of its own.
    pub fn is_tinted(&self) -> bool {
        let own = self
            .light
            .colours()
            .into_iter()
            .filter(|_| self.surroundings.have_own_light());
        self.lamps
            .iter()
            .map(|lamp| lamp.light)
            .chain(own)
            .any(|light| light.max() > 2.0 * light.min())
    }

    /// Of any lamp, in metres.
    pub fn shortest_reach(&self) -> f32 {
        self.lamps
            .iter()
            .map(|lamp| lamp.reach)
            .fold(f32::MAX, f32::min)
    }

    pub fn court_of(&self, graph: &Graph, item: &Item) -> &CourtLook {
        court_of(&self.courts, graph, item).unwrap_or(&self.plain_court)
    }

    /// That of the nearest court.
    pub fn mood_of(&self, item: &Item) -> Mood {
        let distance = |mood: &&Mood| item.distance_to(vector(mood.court));
        let moods = self.moods.values();
        let nearest = moods.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.copied().unwrap_or_default()
    }

    /// The middle of the court that is nearest to a point.
    pub fn nearest_court(&self, point: Vector3<f32>) -> Option<Vector3<f32>> {
        let floors = self
            .scenery
            .iter()
            .take_while(|item| item.role == Role::Floor);
        let distance = |centre: &Vector3<f32>| (centre - point).xz().norm();
        floors
            .map(|floor| position(&floor.world))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

fn court_of<'a>(
    courts: &'a HashMap<Handle<Node>, CourtLook>,
    graph: &Graph,
    item: &Item,
) -> Option<&'a CourtLook> {
    courts.get(&graph.find_handle_up(item.node, &mut |node| courts.contains_key(&node.handle())))
}
