//! CPU players who have done with a court, and walk off it.

use fyrox::scene::graph::Graph;
use glam::{Vec2, Vec3Swizzles};
use sweetspot_sim::math::on_ground;

use super::pros::Pros;
use super::survey::Survey;
use super::way::Way;
use super::way_out::{LONGEST_STEP, WayOut};
use crate::athlete::{Act, Athlete, Cue};
use crate::runtime::Runtime;

/// Only bodies this near can be in the way of a step.
const NEAR: f32 = 2.0;
/// Past the gate, they are gone once no view has had them for this many seconds.
const FORGOTTEN_AFTER: f32 = 3.0;

struct Leaver {
    /// Still under its court's node.
    athlete: Athlete,
    court: usize,
    way: WayOut,
    /// Which of those who stroll about it is. They go back to where they were.
    pro: Option<usize>,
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
        self.0.iter().map(|leaver| leaver.way.position)
    }

    /// Of those who are not yet through their gate.
    pub fn positions_passing(&self) -> impl Iterator<Item = Vec2> {
        let passing = self.0.iter().filter(|leaver| leaver.way.is_passing());
        passing.map(|leaver| leaver.way.position)
    }

    /// `others` are where everyone else stands.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        runtime: &mut Runtime,
        survey: &Survey,
        pros: &mut Pros,
        others: &[Vec2],
    ) {
        self.take_over(graph, runtime, survey, pros);
        let (table, dt) = (&runtime.tuning.center, runtime.clock.dt);
        let steps = (dt / LONGEST_STEP).ceil();
        for _ in 0..steps as u32 {
            for index in 0..self.0.len() {
                let here = self.0[index].way.position;
                let bodies = self.positions().chain(others.iter().copied());
                let is_near = |body: &Vec2| *body != here && body.distance(here) < NEAR;
                let near: Vec<_> = bodies.filter(is_near).collect();
                self.0[index].way.step(dt / steps, table, &near);
            }
        }
        for leaver in &mut self.0 {
            leaver.show(graph, runtime);
        }
        for gone in self.0.extract_if(.., |leaver| leaver.is_gone()) {
            gone.athlete.remove(graph);
            pros.take_back(gone.pro);
        }
    }

    fn take_over(
        &mut self,
        graph: &mut Graph,
        runtime: &mut Runtime,
        survey: &Survey,
        pros: &mut Pros,
    ) {
        for (number, court) in runtime.courts.iter_mut().enumerate() {
            let leaving = court.leaving.as_mut().map(std::mem::take);
            for (athlete, cue, seat) in leaving.unwrap_or_default() {
                let (pro, home) = pros.hand_over(number, seat).unzip();
                let Some(way) = Way::find((number, court), cue.position, home, survey) else {
                    athlete.remove(graph);
                    pros.take_back(pro);
                    continue;
                };
                self.0.push(Leaver {
                    way: WayOut::new(way, court.placement.transform_point3(cue.position).xz()),
                    court: number,
                    unseen_for: 0.0,
                    athlete,
                    pro,
                    cue,
                });
            }
        }
    }

    pub fn remove(self, runtime: &mut Runtime, graph: &mut Graph) {
        for (athlete, ..) in runtime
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
    fn is_gone(&self) -> bool {
        let is_forgotten = self.pro.is_none() && self.unseen_for > FORGOTTEN_AFTER;
        self.way.end().is_none() || (!self.way.is_inside() && is_forgotten)
    }

    fn show(&mut self, graph: &mut Graph, runtime: &Runtime) {
        let (placement, dt) = (runtime.courts[self.court].placement, runtime.clock.dt);
        let feet = on_ground(self.way.position).with_y(placement.translation.y);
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
