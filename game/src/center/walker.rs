//! One of this screen's people between matches: their steps, their camera and what they ask for.

use glam::{Vec2, Vec3, Vec3Swizzles};
use sweetspot_sim::center::{Command, PersonId, Status};
use sweetspot_sim::math::on_ground;
use sweetspot_sim::tuning::WalkingTable;

use super::camera::{Camera, MOUSE_TURN};
use super::physics::Physics;
use super::survey::{GateSpot, Survey};
use super::way::Way;
use super::way_out::{LONGEST_STEP, WayOut, round_bodies};
use crate::court::CourtState;
use crate::input::Action;
use crate::runtime::Runtime;
use crate::settings::Outfit;

/// In metres: how far past its gate the walk off a court ends, and the gap between those who do it.
const EXIT: f32 = 1.6;
const EXIT_GAP: f32 = 0.75;

const GATE_BUTTONS: [(Action, Command); 3] = [
    (Action::Topspin, Command::Join),
    (Action::Lob, Command::PlayCpu),
    (Action::Slice, Command::Leave),
];

pub(super) struct OnFoot {
    /// Instead of their profile's, which may be too like another's online, or like their last court.
    pub outfit: Option<Outfit>,
    pub person: usize,
    pub id: PersonId,
    pub position: Vec3,
    pub velocity: Vec3,
    pub facing: Vec3,
    /// The court and seat, while they are in a match.
    pub court: Option<(usize, usize)>,
    /// Whether results have their view and their buttons.
    pub is_reading: bool,
    pub camera: Camera,
    /// Metres walked so far, which tell when they no longer need hints.
    pub walked: f32,
    /// Until they are off the court of their last match. They cannot be steered on it.
    pub way_out: Option<WayOut>,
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
            is_reading: false,
            camera: Camera::new(facing),
            walked: 0.0,
            way_out: None,
            asking: None,
            route: None,
        }
    }

    /// Whether they have a view of their own.
    pub fn is_roaming(&self) -> bool {
        self.court.is_none() && !self.is_reading
    }

    /// A button counts once it is up again, or else it would also toss the first serve.
    pub fn command(
        &mut self,
        runtime: &Runtime,
        status: &Status,
        survey: &Survey,
        alone: bool,
    ) -> Option<Command> {
        if !self.is_roaming() || self.way_out.is_some() {
            self.asking = None;
            return None;
        }
        if runtime.launch.autoplay {
            let reach = runtime.tuning.center.gates.reach;
            let at_gate = survey.layout.court_at(self.position, reach).is_some();
            let ready = at_gate && status.queue_of(self.id).is_none();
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
        // The press that closes the results is not one that skips.
        let was_reading = std::mem::replace(&mut self.is_reading, runtime.is_reading(self.person));
        let mut courts = runtime.courts.iter().enumerate();
        let playing = courts
            .find_map(|(number, court)| Some((number, court.play.as_ref()?.seat_of(self.person)?)));
        match (std::mem::replace(&mut self.court, playing), playing) {
            (_, Some((court, seat))) => {
                return self.stay_with_athlete(&runtime.courts[court], seat);
            }
            (Some((court, seat)), None) => self.leave_by_gate(court, seat, runtime, survey),
            (None, None) => {}
        }
        let listens = listens && !self.is_reading && !was_reading;
        let (table, dt) = (&runtime.tuning.center.walking, runtime.clock.dt);
        let pressed = |(action, _): &(Action, Command)| runtime.input.pressed(self.person, *action);
        if !runtime.frame().wants_ceremonies() || (listens && GATE_BUTTONS.iter().any(pressed)) {
            self.skip_way_out();
        }
        let steps = (dt / LONGEST_STEP).ceil();
        for _ in 0..steps as u32 {
            let wanted = match () {
                () if self.way_out.is_some() => {
                    self.walk_out(dt / steps, runtime, bodies);
                    continue;
                }
                () if runtime.launch.autoplay => self.towards_a_gate(survey),
                () if listens => {
                    let stick = runtime.input.stick(self.person).clamp_length_max(1.0);
                    self.camera.ahead.cross(Vec3::Y) * stick.x + self.camera.ahead * stick.y
                }
                () => Vec3::ZERO,
            };
            self.step(
                wanted * table.speed,
                dt / steps,
                table,
                survey,
                physics,
                bodies,
            );
        }
        if listens {
            let stick = runtime.input.look(self.person) * table.camera_turn * dt;
            let mouse = runtime.input.mouse_motion(self.person) * MOUSE_TURN;
            self.camera.turn(stick * Vec2::new(1.0, 0.5) + mouse);
        }
        // It waits outside the gate for someone who is on their way there.
        let feet = self.exit().unwrap_or(self.position);
        self.camera.follow(feet, dt, table, physics);
    }

    fn stay_with_athlete(&mut self, court: &CourtState, seat: usize) {
        if let Some(play) = &court.play {
            self.outfit = Some(play.entrants[seat].outfit);
            self.position = court.placement.transform_point3(play.place(seat, 1.0));
            self.facing = (court.placement).transform_vector3(play.game.players()[seat].forward());
        }
        (self.velocity, self.way_out, self.route) = (Vec3::ZERO, None, None);
    }

    fn leave_by_gate(&mut self, number: usize, seat: usize, runtime: &Runtime, survey: &Survey) {
        let Some(gate) = survey
            .gate_of(number, self.position)
            .map(|gate| survey.gates[gate])
        else {
            return;
        };
        let beside = gate.outward.cross(Vec3::Y) * [-0.5, 0.5, -1.5, 1.5][seat % 4] * EXIT_GAP;
        let exit = (gate.position + gate.outward * EXIT + beside).xz();
        let exit = survey.mesh.nearest(exit, 3.0).unwrap_or(exit);
        let court = &runtime.courts[number];
        let place = court.placement.inverse().transform_point3(self.position);
        let way = Way::find((number, court), place, Some(exit), survey);
        let start = way.as_ref().map_or(exit, |_| self.position.xz());
        self.position = on_ground(start).with_y(survey.ground);
        self.way_out = way.map(|way| WayOut::new(way, start));
        self.camera = Camera::new(-gate.outward);
    }

    fn exit(&self) -> Option<Vec3> {
        Some(on_ground(self.way_out.as_ref()?.end()?).with_y(self.position.y))
    }

    fn skip_way_out(&mut self) {
        if let Some(exit) = self.exit() {
            (self.position, self.facing) = (exit, -self.camera.ahead);
            (self.velocity, self.way_out) = (Vec3::ZERO, None);
        }
    }

    fn walk_out(&mut self, dt: f32, runtime: &Runtime, bodies: &[Vec2]) {
        if let Some(way) = &mut self.way_out {
            way.step(dt, &runtime.tuning.center, bodies);
            let moved = on_ground(way.position - self.position.xz());
            (self.position, self.velocity) = (self.position + moved, moved / dt);
            self.facing = moved.normalize_or(self.facing);
        }
        self.way_out.take_if(|way| way.end().is_none());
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
        self.camera.trail(moved, table);
    }
}
