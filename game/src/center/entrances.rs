//! Has the players of each new match jog in by its court's gate. The match waits for them.

use glam::{Vec2, Vec3, Vec3Swizzles};
use sweetspot_sim::math::on_ground;

use super::pros::Pros;
use super::survey::Survey;
use super::walker::OnFoot;
use super::way::Way;
use crate::court::{CourtState, Play, Source, Walk};
use crate::runtime::Runtime;

/// In seconds: for the door to open, and between two who go through it.
const DOOR_TIME: f32 = 0.7;
const SINGLE_FILE: f32 = 0.4;
/// In metres from the fence: the nearest that a newcomer sets out, and the gap to the next one.
const NEAREST_START: f32 = 3.0;
const GAP: f32 = 1.7;

/// By court: the [`Play::id`] of the last match that has been met.
#[derive(Default)]
pub(super) struct Entrances(Vec<Option<u64>>);

/// Who is about on the grounds.
#[derive(Clone, Copy)]
pub(super) struct About<'a> {
    pub walkers: &'a [OnFoot],
    pub pros: &'a Pros,
    pub survey: &'a Survey,
}

impl Entrances {
    /// Call it before those who are about have noticed their new matches. The matches that are on
    /// at its first call have begun, and so have a host's.
    pub fn update(&mut self, runtime: &mut Runtime, about: About) {
        let now = runtime
            .courts
            .iter()
            .map(|court| Some(court.play.as_ref()?.id));
        let before = std::mem::replace(&mut self.0, now.collect());
        for (number, before) in before.into_iter().enumerate() {
            let play = runtime.courts[number].play.as_ref();
            let walks = play
                .filter(|play| Some(play.id) != before && matches!(play.source, Source::Local))
                .filter(|play| play.people().next().is_none() || runtime.frame().wants_ceremonies())
                .and_then(|play| plan(number, play, runtime, about));
            if let Some((play, walks)) = runtime.courts[number].play.as_mut().zip(walks) {
                play.walk_on(walks);
            }
        }
    }
}

/// Where each player who is on their way in has got to, in the world, with their court.
pub(super) fn on_their_way(runtime: &Runtime) -> impl Iterator<Item = (usize, Vec2)> {
    let courts = runtime.courts.iter().enumerate();
    courts.flat_map(move |(number, court)| {
        let play = court.play.as_ref().filter(|play| play.is_walking_on());
        play.into_iter().flat_map(move |play| {
            (0..play.entrants.len()).map(move |seat| {
                let place = play.place(seat, runtime.clock.alpha);
                (number, court.placement.transform_point3(place).xz())
            })
        })
    })
}

fn plan(number: usize, play: &Play, runtime: &Runtime, about: About) -> Option<[Option<Walk>; 4]> {
    let (court, speed) = (&runtime.courts[number], runtime.tuning.center.walking.speed);
    // When every view cuts to this court, nobody is seen to be moved to its gate.
    let cuts = play.people().count() == about.walkers.len().max(1);
    let (visible, mut taken) = (runtime.views.visible(), 0.0);
    let mut walks = Vec::new();
    for (seat, player) in play.game.players().iter().enumerate() {
        let entrant = &play.entrants[seat];
        let walker = (about.walkers.iter()).find(|it| Some(it.person) == entrant.person);
        let is_at_gate = |place: &Vec3| {
            let reach = runtime.tuning.center.gates.reach;
            about.survey.layout.court_at(*place, reach) == Some(number)
        };
        let start = (walker.map(|it| it.position))
            .or_else(|| about.pros.place_of(&entrant.seat.player))
            .filter(|place| !cuts || is_at_gate(place));
        let end = start.map(Vec3::xz);
        let way = Way::find((number, court), player.position, end, about.survey)?;
        let (mut walk, mut to_door) = along(&way, court, player.position, speed);
        if start.is_none() {
            let is_hidden = |place: Vec3| {
                let feet = court.placement.transform_point3(place);
                cuts || visible.span_of_person(feet).is_none()
            };
            let mut metres = (0..).map(|step| NEAREST_START + taken + step as f32 * GAP / 2.0);
            let farthest = (to_door * speed - GAP * (3 - seat) as f32).max(NEAREST_START + taken);
            let far = metres
                .find(|far| *far >= farthest || is_hidden(walk.at(to_door - far / speed).0))?;
            let skipped = (to_door - far.min(farthest) / speed).max(0.0);
            walk.start_at(skipped);
            (to_door, taken) = (to_door - skipped, far - NEAREST_START + GAP);
        }
        walks.push((seat, walk, to_door));
    }
    walks.sort_by(|a, b| a.2.total_cmp(&b.2));
    let (mut by_seat, mut door_is_free) = (<[Option<Walk>; 4]>::default(), DOOR_TIME);
    for (seat, walk, to_door) in walks {
        let wait = (door_is_free - to_door).max(0.0);
        door_is_free = wait + to_door + SINGLE_FILE;
        by_seat[seat] = Some(Walk { wait, ..walk });
    }
    Some(by_seat)
}

/// The walk in by a way, and the seconds that it takes to reach the doorway.
fn along(way: &Way, court: &CourtState, place: Vec3, speed: f32) -> (Walk, f32) {
    let to_court = court.placement.inverse();
    let local = |corner: &Vec2| to_court.transform_point3(on_ground(*corner)).with_y(0.0);
    let outside = way.corners[..=way.beyond_gate].iter().chain([&way.doorway]);
    let [whole, outside] = [
        way.corners.iter().map(local).chain([place]).collect(),
        outside.map(local).collect(),
    ]
    .map(|corners| Walk {
        corners,
        speed,
        wait: 0.0,
    });
    (whole, outside.seconds())
}
