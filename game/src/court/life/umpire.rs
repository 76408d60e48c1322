//! What the umpire does in the chair: watches the ball, signals the call, and points to the winner.

use glam::{Affine3A, Quat, Vec3, vec3};
use sweetspot_body::Stance;
use sweetspot_sim::arena::Obstacle;
use sweetspot_sim::math::flat;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Event, Phase};

use super::poses::{Eased, clap, watch};
use super::{Beat, Sight, approach};
use crate::athlete::Bearing;

/// Seconds for which each signal is held.
const SIGNAL: f32 = 0.95;
const LAG: f32 = 0.07;
const SHOULDER: Vec3 = vec3(0.19, 1.03, 0.05);
/// From their seat: the middle and the half size of the top of the stock chair, with a little to spare.
const ROOM: [Vec3; 2] = [vec3(0.0, 0.9, 0.18), vec3(0.6, 0.9, 0.6)];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Signal {
    /// An arm held out toward a place.
    Point(Vec3),
    /// A hand held up, for a let or a fault that was not out.
    Hand,
    Write,
}

pub(super) struct ChairUmpire {
    seat: Affine3A,
    eased: Eased,
    /// They follow one another from the call on.
    signals: Vec<Signal>,
    since_call: f32,
    /// The first bounce of the last shot, if that was out.
    out: Option<Vec3>,
}

impl ChairUmpire {
    pub fn new(seat: Affine3A) -> Self {
        Self {
            seat,
            eased: Eased([seated(); 2]),
            signals: Vec::new(),
            since_call: 0.0,
            out: None,
        }
    }

    pub fn update(&mut self, sight: &Sight, is_cut: bool) {
        self.since_call += sight.dt;
        if is_cut || matches!(sight.phase(), Some(Phase::Toss)) {
            self.signals.clear();
        }
        sight.events().iter().for_each(|it| self.see(it, sight));
        let to_own = self.seat.inverse();
        let mut stance = seated();
        let signal = self.signals.get((self.since_call / SIGNAL) as usize);
        let is_at_leisure = sight.beat == Some(Beat::Bench) && (sight.seconds * 0.6).sin() > 0.0;
        let signal = signal.copied().or(is_at_leisure.then_some(Signal::Write));
        let seen = match signal {
            Some(Signal::Point(place)) => to_own.transform_point3(place),
            Some(Signal::Write) => vec3(0.0, 0.65, 0.55),
            _ => to_own.transform_point3(sight.focus),
        };
        watch(&mut stance, seen, sight.seconds);
        match signal {
            Some(Signal::Point(_)) => {
                let shoulder = SHOULDER.with_x(SHOULDER.x.copysign(seen.x));
                let way = flat(seen - shoulder).normalize_or(Vec3::Z);
                stance.wrists[usize::from(seen.x < 0.0)] = shoulder + 0.75 * way + Vec3::Y * 0.06;
            }
            Some(Signal::Hand) => stance.wrists[1] = vec3(-0.3, 1.42, 0.3),
            Some(Signal::Write) => {
                stance.chest.y += 0.14;
                stance.wrists[1] = vec3(-0.06 + 0.04 * (sight.seconds * 9.0).sin(), 0.73, 0.42);
            }
            None => {}
        }
        let share = approach(LAG, sight.dt).max(is_cut.into());
        if matches!(sight.beat, Some(Beat::Handshake | Beat::Trophy)) {
            clap(&mut stance, sight.seconds);
        }
        self.eased.follow(&stance, share);
    }

    fn see(&mut self, event: &Event, sight: &Sight) {
        match event {
            Event::Hit(_) => self.out = None,
            Event::Bounce {
                mark,
                margin: Some(margin),
                ..
            } if *margin < 0.0 => self.out = Some(mark.centre),
            Event::Call(ruling) => {
                let is_out = matches!(ruling.call, Call::Out | Call::Fault | Call::DoubleFault);
                let first = match self.out.filter(|_| is_out) {
                    Some(mark) => Some(Signal::Point(mark)),
                    None => ruling.winner.is_none().then_some(Signal::Hand),
                };
                let winner = ruling.winner.and_then(|team| sight.players.get(team));
                let then = winner.map(|(place, _)| [Signal::Point(*place), Signal::Write]);
                self.signals = first
                    .into_iter()
                    .chain(then.into_iter().flatten())
                    .collect();
                self.since_call = 0.0;
            }
            _ => {}
        }
    }

    pub fn room(&self) -> Obstacle {
        let (centre, turn) = (self.seat.transform_point3(ROOM[0]), self.seat.matrix3);
        Obstacle::turned(centre, ROOM[1], Quat::from_mat3a(&turn).normalize())
    }

    pub fn bearing(&self) -> Bearing {
        Bearing {
            placement: self.seat,
            stance: self.eased.stance(),
            speed: 0.0,
        }
    }
}

/// With both hands on the desk.
fn seated() -> Stance {
    let mut stance = Stance::STANDING;
    (stance.hips, stance.chest.y) = (vec3(0.0, 0.55, 0.0), 0.1);
    stance.wrists = [vec3(0.17, 0.71, 0.39), vec3(-0.17, 0.71, 0.39)];
    stance.ankles = [vec3(0.14, 0.085, 0.42), vec3(-0.14, 0.085, 0.42)];
    stance
}
