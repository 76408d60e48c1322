//! CPU players who have done with a court: they jog to its gate, go out and stroll away.

use fyrox::scene::graph::Graph;
use glam::{Vec2, Vec3Swizzles};
use sweetspot_sim::center::BODY_RADIUS;
use sweetspot_sim::math::on_ground;
use sweetspot_sim::tuning::CenterTable;

use super::survey::Survey;
use super::walker::{LONGEST_STEP, round_bodies};
use super::way_out::WayOut;
use crate::athlete::{Act, Athlete, Cue};
use crate::runtime::Runtime;

/// They are down to a stroll this near the doorway.
const APPROACH: f32 = 2.5;
/// Only bodies this near can be in the way of a step.
const NEAR: f32 = 2.0;
/// A corner has been reached from this near, or from this near if someone stands on it.
const AT_CORNER: f32 = 0.1;
const AT_TAKEN_CORNER: f32 = 4.0 * BODY_RADIUS;
/// Past the gate, they are gone once no view has had them for this many seconds.
const FORGOTTEN_AFTER: f32 = 3.0;

struct Leaver {
    /// Still under its court's node.
    athlete: Athlete,
    court: usize,
    way: WayOut,
    position: Vec2,
    speed: f32,
    /// The last one given, in court space.
    cue: Cue,
    unseen_for: f32,
}

pub(super) struct Leavers(Vec<Leaver>);

impl Leavers {
    /// From now on the courts hand over their CPU players.
    pub fn new(runtime: &mut Runtime) -> Self {
        runtime
            .courts
            .iter_mut()
            .for_each(|court| court.leaving = Some(Vec::new()));
        Self(Vec::new())
    }

    pub fn positions(&self) -> impl Iterator<Item = Vec2> {
        self.0.iter().map(|leaver| leaver.position)
    }

    pub fn come_from(&self, court: usize) -> bool {
        self.0.iter().any(|leaver| leaver.court == court)
    }

    /// Of those who are not yet through their gate.
    pub fn positions_inside(&self) -> impl Iterator<Item = Vec2> {
        let inside = self.0.iter().filter(|leaver| leaver.is_inside());
        inside.map(|leaver| leaver.position)
    }

    /// `others` are where everyone else stands.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        runtime: &mut Runtime,
        survey: &Survey,
        others: &[Vec2],
    ) {
        self.take_over(graph, runtime, survey);
        let (table, dt) = (&runtime.tuning.center, runtime.clock.dt);
        let steps = (dt / LONGEST_STEP).ceil();
        for _ in 0..steps as u32 {
            for index in 0..self.0.len() {
                let here = self.0[index].position;
                let bodies = self.positions().chain(others.iter().copied());
                let is_near = |body: &Vec2| *body != here && body.distance(here) < NEAR;
                let near: Vec<_> = bodies.filter(is_near).collect();
                self.0[index].step(dt / steps, table, &near);
            }
        }
        for leaver in &mut self.0 {
            leaver.show(graph, runtime);
        }
        for gone in self.0.extract_if(.., |leaver| leaver.is_gone()) {
            gone.athlete.remove(graph);
        }
    }

    fn take_over(&mut self, graph: &mut Graph, runtime: &mut Runtime, survey: &Survey) {
        for (number, court) in runtime.courts.iter_mut().enumerate() {
            for (athlete, cue) in court
                .leaving
                .as_mut()
                .map(std::mem::take)
                .unwrap_or_default()
            {
                match WayOut::find(number, court, cue.position, survey) {
                    None => athlete.remove(graph),
                    Some(way) => self.0.push(Leaver {
                        position: court.placement.transform_point3(cue.position).xz(),
                        court: number,
                        speed: 0.0,
                        unseen_for: 0.0,
                        athlete,
                        way,
                        cue,
                    }),
                }
            }
        }
    }

    pub fn remove(self, runtime: &mut Runtime, graph: &mut Graph) {
        for (athlete, _) in runtime
            .courts
            .iter_mut()
            .filter_map(|court| court.leaving.take())
            .flatten()
        {
            athlete.remove(graph);
        }
        for leaver in self.0 {
            leaver.athlete.remove(graph);
        }
    }
}

impl Leaver {
    fn is_inside(&self) -> bool {
        self.way.corners.len() > self.way.beyond_gate
    }

    fn is_gone(&self) -> bool {
        self.way.corners.is_empty() || (!self.is_inside() && self.unseen_for > FORGOTTEN_AFTER)
    }

    fn step(&mut self, dt: f32, table: &CenterTable, bodies: &[Vec2]) {
        let Some(&corner) = self.way.corners.last() else {
            return;
        };
        let jogs = self.is_inside() && self.position.distance(self.way.doorway) > APPROACH;
        let wanted = if jogs {
            table.walking.speed
        } else {
            table.crowd.speed
        };
        let change = table.walking.acceleration * dt;
        self.speed += (wanted - self.speed).clamp(-change, change);

        let straight = self.position.move_towards(corner, self.speed * dt);
        let aside = round_bodies(straight, straight - self.position, bodies);
        self.position = if aside != straight && self.way.has_room_at(aside) {
            aside
        } else {
            straight
        };
        let is_taken = (bodies.iter()).any(|body| body.distance(corner) < 2.0 * BODY_RADIUS);
        let left = self.position.distance(corner);
        let cuts = left < AT_TAKEN_CORNER && is_taken && self.way.may_cut_corner(self.position);
        if cuts || left < AT_CORNER {
            self.way.corners.pop();
        }
    }

    fn show(&mut self, graph: &mut Graph, runtime: &Runtime) {
        let (placement, dt) = (runtime.courts[self.court].placement, runtime.clock.dt);
        let feet = on_ground(self.position).with_y(placement.translation.y);
        if dt > 0.0 {
            let position = placement.inverse().transform_point3(feet);
            let velocity = (position - self.cue.position) / dt;
            let facing = velocity.normalize_or(self.cue.facing);
            self.cue = Cue::new(position, velocity, facing, Act::Rest);
        }
        let span = runtime.views.visible().span_of_person(feet);
        self.unseen_for = span.map_or(self.unseen_for + dt, |_| 0.0);
        self.athlete
            .update_from_afar(graph, &runtime.wardrobe, &self.cue, dt, span);
    }
}
