//! The bodies of the crowd and of people on foot.

use std::collections::BTreeMap;

use fyrox::scene::graph::Graph;
use glam::{Affine3A, Quat, Vec3};
use sweetspot_sim::Hand;
use sweetspot_sim::center::{Crowd, Doing, Mood, PersonId, Visitor};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::math::on_ground;
use sweetspot_sim::table::Problems;

use super::walker::OnFoot;
use crate::athlete::{Act, Appearance, Athlete, Cue, Pace, Spectator};
use crate::runtime::Runtime;
use crate::settings::{Colour, Outfit};

/// The speed at which the `walk` clip's feet do not slide, and the least that counts as walking.
const WALK_SPEED: f32 = 1.4;
const LEAST_WALK: f32 = 0.25;
const TROUSERS: [Colour; 5] = [
    Colour::hex(0x33496e),
    Colour::hex(0xd8cdb4),
    Colour::hex(0x2c3038),
    Colour::hex(0x6f93b8),
    Colour::hex(0xf4f4f0),
];

/// Someone on foot at another screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stranger {
    pub id: PersonId,
    pub name: String,
    pub outfit: Outfit,
    pub height: f32,
    pub hand: Hand,
    pub position: Vec3,
    pub velocity: Vec3,
}

pub(super) struct People {
    crowd: Vec<(Spectator, Pace)>,
    /// Each with the way that they last went.
    on_foot: BTreeMap<PersonId, (Athlete, Vec3)>,
}

impl People {
    pub fn new(graph: &mut Graph, runtime: &mut Runtime, crowd: usize) -> Result<Self, Problems> {
        let (root, mut dice) = (graph.get_root(), Dice::new(runtime.launch.seed, 201));
        let spawn = |number: usize| {
            let mut pick = |colours: &[Colour]| colours[dice.seed() as usize % colours.len()];
            let mut outfit = Outfit::for_person(0);
            (outfit.top, outfit.shorts) = (pick(&Outfit::CLOTH), pick(&TROUSERS));
            (outfit.skin, outfit.body) = (pick(&Outfit::SKIN), number as u32);
            let (appearance, head_start) = (Appearance::of(&outfit), dice.unit() * 4.0);
            let wardrobe = &mut runtime.wardrobe;
            let body = Spectator::spawn(graph, root, wardrobe, &appearance, head_start)?;
            Ok((body, Pace::staggered(number)))
        };
        Ok(Self {
            crowd: (0..crowd).map(spawn).collect::<Result<_, Problems>>()?,
            on_foot: BTreeMap::new(),
        })
    }

    pub fn show_crowd(&mut self, graph: &mut Graph, runtime: &Runtime, crowd: &Crowd, ground: f32) {
        let visible = runtime.views.visible();
        for (visitor, (body, pace)) in crowd.visitors().iter().zip(&mut self.crowd) {
            let feet = on_ground(crowd.drawn_position(visitor)).with_y(ground);
            let Some(span) = visible.span_of_person(feet) else {
                pace.rest();
                body.hide(graph);
                continue;
            };
            let Some(dt) = pace.due(runtime.clock.dt, span) else {
                body.slide(graph, feet);
                continue;
            };
            let turn = Quat::from_rotation_y(visitor.facing.x.atan2(visitor.facing.y));
            let (clip, rate) = clip(visitor, crowd);
            let placement = Affine3A::from_rotation_translation(turn, feet);
            body.update(graph, &runtime.wardrobe, clip, placement, dt * rate);
        }
    }

    pub fn show_walkers(
        &mut self,
        graph: &mut Graph,
        runtime: &mut Runtime,
        own: &[OnFoot],
        strangers: &[Stranger],
    ) {
        let own = own.iter().filter(|walker| walker.court.is_none());
        let own = own.map(|walker| {
            let (appearance, hand) = runtime.appearance(walker.person, walker.outfit);
            let cue = Cue::new(walker.position, walker.velocity, walker.facing, Act::Rest);
            (walker.id, appearance, hand, cue)
        });
        let others = strangers.iter().map(|other| {
            let before = self.on_foot.get(&other.id).map_or(Vec3::Z, |body| body.1);
            let facing = other.velocity.with_y(0.0).normalize_or(before);
            let cue = Cue::new(other.position, other.velocity, facing, Act::Rest);
            let appearance = Appearance::of(&other.outfit).at_height(other.height);
            (other.id, appearance, other.hand, cue)
        });
        let wanted: Vec<_> = own.chain(others).collect();
        let mut before = std::mem::take(&mut self.on_foot);
        for (id, appearance, hand, cue) in wanted {
            let root = graph.get_root();
            let fits = (before.get(&id)).is_some_and(|body| body.0.matches(&appearance, hand));
            let body = match fits.then(|| before.remove(&id)).flatten() {
                Some((body, _)) => Ok(body),
                None => Athlete::spawn(graph, root, &mut runtime.wardrobe, &appearance, hand),
            };
            match body {
                Ok(mut body) => {
                    body.update(graph, &runtime.wardrobe, &cue, runtime.clock.dt);
                    before.extend(
                        self.on_foot
                            .insert(id, (body, cue.facing))
                            .map(|twin| (id, twin)),
                    );
                }
                Err(problems) => runtime.tell(problems),
            }
        }
        before
            .into_values()
            .for_each(|(body, _)| body.remove(graph));
    }

    pub fn remove(self, graph: &mut Graph) {
        for (body, _) in self.crowd {
            body.remove(graph);
        }
        for (body, _) in self.on_foot.into_values() {
            body.remove(graph);
        }
    }
}

/// What someone is seen to do, and how fast the clip runs.
fn clip(visitor: &Visitor, crowd: &Crowd) -> (&'static str, f32) {
    let seat = |place: usize| Some(crowd.places()[place]).filter(|place| !place.standing);
    let sits = match visitor.doing {
        Doing::Watching(place) => seat(place).is_some(),
        Doing::Settling(place) => {
            seat(place).is_some_and(|seat| seat.position.distance(visitor.position) < 0.45)
        }
        _ => false,
    };
    let speed = visitor.velocity.length();
    let clip = match (sits, visitor.mood) {
        (true, None) => "sit",
        (true, Some(Mood::Cheering)) => "sit_cheer",
        (true, Some(Mood::Groaning)) => "sit_groan",
        (false, Some(Mood::Cheering)) => "cheer",
        (false, Some(Mood::Groaning)) => "groan",
        (false, None) if speed > LEAST_WALK => return ("walk", speed / WALK_SPEED),
        (false, None) => "idle",
    };
    (clip, 1.0)
}
