//! One of this screen's people between matches: their steps, their camera and what they ask for.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use sweetspot_sim::center::{BODY_RADIUS, Command, PersonId, Status};
use sweetspot_sim::math::on_ground;
use sweetspot_sim::tuning::WalkingTable;

use super::physics::Physics;
use super::survey::{GateSpot, Survey};
use crate::base::Lens;
use crate::input::Action;
use crate::runtime::Runtime;
use crate::settings::Outfit;

/// A longer frame is walked in pieces, so that nobody steps through another.
pub(super) const LONGEST_STEP: f32 = 0.04;
/// The camera swings round a point this high, and looks at one this far beyond it.
const PIVOT_HEIGHT: f32 = 1.65;
const LOOK_AHEAD: f32 = 3.0;
/// Shares of the way back out that the camera goes in a second, once nothing is in its way.
const EASE_OUT: f32 = 1.2;
/// The walk out of a gate, in seconds and m/s, and the gap between those who do it.
const EXIT_TIME: f32 = 0.9;
const EXIT_SPEED: f32 = 1.8;
const EXIT_GAP: f32 = 0.75;

const GATE_BUTTONS: [(Action, Command); 3] = [
    (Action::Topspin, Command::Join),
    (Action::Lob, Command::PlayCpu),
    (Action::Slice, Command::Leave),
];

pub(super) struct OnFoot {
    /// Instead of their profile's, which online may be too like another's.
    pub outfit: Option<Outfit>,
    pub person: usize,
    pub id: PersonId,
    pub position: Vec3,
    pub velocity: Vec3,
    pub facing: Vec3,
    /// The court and seat, while they are in a match or reading its results.
    pub court: Option<(usize, usize)>,
    pub lens: Lens,
    /// Metres walked so far, which tell when they no longer need hints.
    pub walked: f32,
    /// The camera's level direction.
    ahead: Vec3,
    /// The share of its full distance that the camera has room for.
    boom: f32,
    /// Seconds left of the walk out of a gate.
    leaving: f32,
    /// What they have pressed and not yet let go of.
    asking: Option<Command>,
    /// Under autoplay: the way to a gate, the next corner last.
    route: Option<Vec<Vec2>>,
}

impl OnFoot {
    pub fn new(person: usize, id: PersonId, survey: &Survey) -> Self {
        let (position, facing) = survey.arrivals[person % 4];
        Self {
            outfit: None,
            person,
            id,
            position,
            facing,
            velocity: Vec3::ZERO,
            court: None,
            lens: Lens::default(),
            walked: 0.0,
            ahead: facing,
            boom: 1.0,
            leaving: 0.0,
            asking: None,
            route: None,
        }
    }

    /// A button counts once it is up again, or else it would also toss the first serve.
    pub fn command(
        &mut self,
        runtime: &Runtime,
        status: &Status,
        survey: &Survey,
        alone: bool,
    ) -> Option<Command> {
        if self.court.is_some() {
            self.asking = None;
            return None;
        }
        if runtime.launch.autoplay {
            let reach = runtime.tuning.center.gates.reach;
            let at_gate = survey.layout.court_at(self.position, reach).is_some();
            let ready = at_gate && self.leaving <= 0.0 && status.queue_of(self.id).is_none();
            return ready.then_some(if alone {
                Command::PlayCpu
            } else {
                Command::Join
            });
        }
        let input = &runtime.input;
        let is_up = |tick| input.intent(self.person, tick).hold.is_none();
        let released = runtime.clock.ticks > 0 && (0..runtime.clock.ticks).all(is_up);
        let asked = self.asking.take_if(|_| released);
        let pressed = |(action, _): &(Action, Command)| input.pressed(self.person, *action);
        if let Some((_, command)) = GATE_BUTTONS.into_iter().find(pressed) {
            self.asking = Some(command);
        }
        // The first button gets a game: at once for someone alone, and otherwise at its second press.
        let waits_alone = |court: usize| status.courts[court].queue.len() == 1;
        let has_nobody = alone || status.queue_of(self.id).is_some_and(waits_alone);
        asked.map(|asked| match asked {
            Command::Join if has_nobody => Command::PlayCpu,
            _ => asked,
        })
    }

    /// `bodies` are the other people near them.
    pub fn update(
        &mut self,
        runtime: &Runtime,
        survey: &Survey,
        physics: &Physics,
        bodies: &[Vec2],
        listens: bool,
    ) {
        if runtime.is_reading(self.person) {
            return;
        }
        let mut courts = runtime.courts.iter().enumerate();
        let playing = courts
            .find_map(|(number, court)| Some((number, court.play.as_ref()?.seat_of(self.person)?)));
        match (std::mem::replace(&mut self.court, playing), playing) {
            (_, Some(_)) => return,
            (Some((court, seat)), None) => self.leave_by_gate(court, seat, survey),
            (None, None) => {}
        }
        let (table, dt) = (&runtime.tuning.center.walking, runtime.clock.dt);
        let steps = (dt / LONGEST_STEP).ceil();
        for _ in 0..steps as u32 {
            let wanted = match () {
                () if self.leaving > 0.0 => self.facing * EXIT_SPEED,
                () if runtime.launch.autoplay => self.towards_a_gate(survey) * table.speed,
                () if listens => {
                    let stick = runtime.input.stick(self.person).clamp_length_max(1.0);
                    (self.ahead.cross(Vec3::Y) * stick.x + self.ahead * stick.y) * table.speed
                }
                () => Vec3::ZERO,
            };
            self.step(wanted, dt / steps, table, survey, physics, bodies);
        }
        let look = runtime.input.look(self.person).x * f32::from(listens);
        self.ahead =
            Quat::from_rotation_y(-look * table.camera_turn.to_radians() * dt) * self.ahead;
        self.aim(dt, table, physics);
    }

    fn leave_by_gate(&mut self, court: usize, seat: usize, survey: &Survey) {
        let Some(gate) = survey.gates.iter().find(|gate| gate.court == court) else {
            return;
        };
        let beside = gate.outward.cross(Vec3::Y) * [-0.5, 0.5, -1.5, 1.5][seat % 4] * EXIT_GAP;
        if let Some(free) = survey.mesh.nearest((gate.position + beside).xz(), 3.0) {
            self.position = on_ground(free).with_y(survey.ground);
        }
        (self.facing, self.ahead) = (gate.outward, -gate.outward);
        (self.velocity, self.leaving, self.boom) = (gate.outward * EXIT_SPEED, EXIT_TIME, 1.0);
        self.route = None;
    }

    /// Everyone makes for the same gate: the nearest to where the first arrives.
    fn towards_a_gate(&mut self, survey: &Survey) -> Vec3 {
        let here = self.position.xz();
        let route = self.route.get_or_insert_with(|| {
            let distance = |gate: &&GateSpot| gate.position.distance(survey.arrivals[0].0);
            let gate = (survey.gates.iter()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let ends = survey
                .mesh
                .nearest(here, 1.0)
                .zip(gate.and_then(|gate| survey.doorstep(gate)));
            let path = ends.and_then(|(from, to)| survey.mesh.path(from, to));
            path.into_iter().flatten().rev().collect()
        });
        let near_enough = if route.len() == 1 { 2.0 } else { 0.4 };
        route.pop_if(|corner| corner.distance(here) < near_enough);
        route.last().map_or(Vec3::ZERO, |corner| {
            on_ground(*corner - here).normalize_or_zero()
        })
    }

    fn step(
        &mut self,
        wanted: Vec3,
        dt: f32,
        table: &WalkingTable,
        survey: &Survey,
        physics: &Physics,
        bodies: &[Vec2],
    ) {
        self.leaving -= dt;
        self.velocity = self.velocity.move_towards(wanted, table.acceleration * dt);
        self.facing = self.velocity.normalize_or(self.facing);
        let (from, stride) = (self.position, self.velocity.xz() * dt);
        let to = round_bodies(from.xz() + stride, stride, bodies);
        let step = on_ground(to.clamp(survey.bounds[0], survey.bounds[1]) - from.xz());
        if step == Vec3::ZERO {
            return;
        }
        self.position = physics.walk(from, step, dt);
        let moved = self.position - from;
        self.velocity = self.velocity.clamp_length_max(moved.length() / dt + 0.01);
        self.walked += moved.length();
        // The camera trails as if on a leash, so running sideways turns it.
        let right = self.ahead.cross(Vec3::Y);
        self.ahead =
            (self.ahead * table.camera_distance * 0.7 + right * moved.dot(right)).normalize();
    }

    fn aim(&mut self, dt: f32, table: &WalkingTable, physics: &Physics) {
        let pivot = self.position + Vec3::Y * PIVOT_HEIGHT;
        let full =
            self.position - self.ahead * table.camera_distance + Vec3::Y * table.camera_height;
        self.boom = physics
            .camera_room(pivot, full)
            .min(self.boom + EASE_OUT * dt);
        // Pulled right in, it rises to look over the head instead of into it.
        let lift = Vec3::Y * 0.55 * (1.0 - self.boom * 3.0).max(0.0);
        self.lens = Lens {
            eye: pivot.lerp(full, self.boom) + lift,
            target: pivot + self.ahead * LOOK_AHEAD,
            field_of_view: table.field_of_view.to_radians(),
        };
    }
}

/// Where a stride that would end at `to` ends, with `bodies` in the way.
pub(super) fn round_bodies(mut to: Vec2, stride: Vec2, bodies: &[Vec2]) -> Vec2 {
    let width = 2.0 * BODY_RADIUS;
    for body in bodies {
        if to.distance(*body) < width {
            // A little to one side, so that two who meet head on do not stand fast.
            let away = to - *body + stride.perp() * 0.3;
            to = *body + away.normalize_or(Vec2::X) * width;
        }
    }
    to
}
