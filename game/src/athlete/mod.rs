//! People on screen. `sweetspot_body` decides how they move; this puts the result in a scene.

mod meshes;
mod official;
mod pace;
mod puppet;
mod racket;
mod skin;
mod spectator;
mod wardrobe;

pub(crate) use official::{Bearing, Official};
pub(crate) use pace::Pace;
pub use spectator::Spectator;
pub use sweetspot_body::{Act, Cue, Outfit};
pub(crate) use sweetspot_body::{Stroll, approach, ease, wrap, yaw_of};
pub use wardrobe::{Appearance, Body, Wardrobe};

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{Affine3A, Vec3};
use sweetspot_body::Animator;
use sweetspot_body::lab::Rehearsal;
use sweetspot_sim::court::Mark;
use sweetspot_sim::table::Problems;
use sweetspot_sim::{Hand, Stroke, Tuning, Wing};

use puppet::{Puppet, add_pivot, place};

/// A player with a racket. Cues and answers are in the space of the node that they stand under.
pub struct Athlete {
    puppet: Puppet,
    racket: Handle<Node>,
    /// It takes the racket's place in their hands.
    trophy: Option<Handle<Node>>,
    animator: Animator,
    appearance: Appearance,
    /// The one that they play with.
    hand: Hand,
    pace: Pace,
}

impl Athlete {
    /// They are out of sight until their first update.
    pub fn spawn(
        graph: &mut Graph,
        parent: Handle<Node>,
        wardrobe: &mut Wardrobe,
        appearance: &Appearance,
        hand: Hand,
    ) -> Result<Self, Problems> {
        let model = wardrobe.body(appearance)?;
        let animator = Animator::new(&model.figure, wardrobe.moves().clone(), hand)
            .with_habits(appearance.backhand, &appearance.ritual);
        let puppet = Puppet::spawn(graph, parent, model, &appearance.outfit);
        let racket = add_pivot(graph, puppet.root, "Racket");
        (wardrobe.frames).add(graph, racket, appearance.racket.clone());
        wardrobe.unstrung.push((racket, appearance.racket.clone()));
        Ok(Self {
            puppet,
            racket,
            trophy: None,
            animator,
            appearance: appearance.clone(),
            hand,
            pace: Pace::staggered(racket.index() as usize),
        })
    }

    /// `dt` is game time, so a pause holds the pose and slow motion slows it.
    pub fn update(&mut self, graph: &mut Graph, wardrobe: &Wardrobe, cue: &Cue, dt: f32) {
        self.animator.set_moves(wardrobe.moves());
        self.animator.update(cue, dt);
        self.show(graph, wardrobe, cue);
    }

    /// For someone in the background, where the window's height spans `span` metres, or who is out
    /// of sight if it is `None`.
    pub(crate) fn update_from_afar(
        &mut self,
        graph: &mut Graph,
        wardrobe: &Wardrobe,
        cue: &Cue,
        dt: f32,
        span: Option<f32>,
    ) {
        let Some(span) = span else {
            self.pace.rest();
            self.animator.restart();
            return self.puppet.hide(graph);
        };
        let Some(dt) = self.pace.due(dt, span) else {
            return self.puppet.slide(graph, cue.position);
        };
        self.animator.set_moves(wardrobe.moves());
        self.animator
            .update_roughly(cue, dt, 1.5 * Pace::interval(span));
        self.show(graph, wardrobe, cue);
    }

    fn show(&mut self, graph: &mut Graph, wardrobe: &Wardrobe, cue: &Cue) {
        let lifts = cue.act == Act::LiftTrophy;
        if lifts != self.trophy.is_some() {
            self.trophy.into_iter().for_each(|it| graph.remove_node(it));
            self.trophy = lifts.then(|| wardrobe.trophy.add_to(graph, self.puppet.root));
            graph[self.racket].set_visibility(!lifts);
        }
        self.puppet.pose(
            graph,
            self.animator.pose(),
            Affine3A::IDENTITY,
            cue.position,
        );
        place(
            graph,
            self.trophy.unwrap_or(self.racket),
            Affine3A::from_translation(-cue.position) * self.racket_placement(),
        );
    }

    /// One stroke as this athlete would play it at their ease.
    pub fn rehearse(
        &mut self,
        wardrobe: &Wardrobe,
        stroke: Stroke,
        wing: Wing,
        tuning: &Tuning,
    ) -> Rehearsal {
        self.animator.set_moves(wardrobe.moves());
        Rehearsal::new(&mut self.animator, stroke, wing, tuning)
    }

    /// False from a reload of the wardrobe until the next update.
    pub fn is_current(&self, wardrobe: &Wardrobe) -> bool {
        self.animator.uses(wardrobe.moves())
    }

    /// Takes up the next cue at once, as after a cut to another moment.
    pub fn restart(&mut self) {
        self.animator.restart();
    }

    /// Has the racket in the left hand, to shake with the right, or else in their own. It is for a cut.
    pub(crate) fn free_right_hand(&mut self, is_wanted: bool) {
        let hand = if is_wanted { Hand::Left } else { self.hand };
        self.animator.hold_racket_in(hand);
    }

    /// The surface's name says whether they slide.
    pub(crate) fn stand_on(&mut self, surface: &str) {
        self.animator.stand_on(surface);
    }

    /// What their slides have left on the ground since the last call.
    pub(crate) fn take_marks(&mut self) -> Vec<Mark> {
        self.animator.take_marks()
    }

    /// Where the leading shoe is, while it slides.
    pub fn sliding_shoe(&self) -> Option<Vec3> {
        self.animator.sliding_shoe()
    }

    /// Whether this is still the athlete that `spawn` would give for these.
    pub fn matches(&self, appearance: &Appearance, hand: Hand) -> bool {
        self.appearance == *appearance && self.hand == hand
    }

    /// The racket's node: its origin is the middle of the strings, +y the tip and +z the face.
    pub fn racket(&self) -> Handle<Node> {
        self.racket
    }

    pub fn racket_placement(&self) -> Affine3A {
        let (strings, turn) = self.animator.racket();
        Affine3A::from_rotation_translation(turn, strings)
    }

    /// Where to draw a ball that the free hand holds.
    pub fn free_hand(&self) -> Vec3 {
        self.animator.free_hand()
    }

    /// Takes the athlete out of the scene, with whatever has been put under the racket.
    pub fn remove(self, graph: &mut Graph) {
        if graph.is_valid_handle(self.puppet.root) {
            graph.remove_node(self.puppet.root);
        }
    }
}
