//! Finds the launch that lands on a target.
//!
//! At the asked pace the lower of the two arcs is taken. If that does not clear the net the arc is
//! raised, and the pace drops to whatever still lands on the target.

use glam::Vec3;

use crate::arc::{Arc, ROUGH_STEP};
use crate::court::net_height;
use crate::flight::{Air, Flight};
use crate::math::{elevation, flat, raised, turned};
use crate::{Ball, TICK};

/// Close enough along and across the shot, in metres.
const TOLERANCE: f32 = 0.004;
/// A plan that falls short by less than the first has reached; by less than the second, it may yet.
const REACHED: f32 = 0.025;
const NEAR_MISS: f32 = 2.0;
const STEEPEST: f32 = 1.35;
/// With drag and spin the longest shot leaves between about 25° and 50°.
const LONGEST_ARCS: [f32; 3] = [0.45, 0.65, 0.85];
const MOST_STEPS: usize = 24;
const MOST_TURNS: usize = 8;
const ROUGH_ROUNDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    pub from: Vec3,
    /// A point on the ground.
    pub target: Vec3,
    /// The most speed there is to give.
    pub pace: f32,
    /// Radians a second; negative is backspin.
    pub topspin: f32,
    /// Radians a second; positive curves to the left.
    pub sidespin: f32,
    /// Least gap between ball and tape.
    pub clearance: f32,
    pub doubles: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub launch: Ball,
    /// False if the pace cannot carry the ball over the net to the target; `launch` is then the
    /// best try.
    pub reaches: bool,
}

pub fn plan(request: &Request, air: &Air) -> Plan {
    plan_in_steps(request, air, TICK, TOLERANCE)
}

/// The same to within a few centimetres, which a player's errors hide, in a quarter of the time.
pub(crate) fn plan_quickly(request: &Request, air: &Air) -> Plan {
    plan_in_steps(request, air, 3.0 * TICK, REACHED)
}

fn plan_in_steps(request: &Request, air: &Air, step: f32, tolerance: f32) -> Plan {
    match by_formula(request, air, step, tolerance) {
        Some(launch) => Plan {
            launch,
            reaches: true,
        },
        None => by_search(request, air),
    }
}

/// Quick, but it gives up on shots near the limit of their pace.
fn by_formula(request: &Request, air: &Air, step: f32, tolerance: f32) -> Option<Ball> {
    let mut arc = Arc::new(request, air);
    for round in 0..ROUGH_ROUNDS + MOST_TURNS {
        let launch = arc.lowest()?;
        if round < ROUGH_ROUNDS {
            arc.correct(&air.fly_in_steps(&launch, ROUGH_STEP));
        } else if arc.correct(&air.fly_in_steps(&launch, step)) < tolerance {
            return Some(launch);
        }
    }
    None
}

fn by_search(request: &Request, air: &Air) -> Plan {
    let to_target = flat(request.target - request.from);
    let line = to_target.normalize_or(Vec3::NEG_Z);
    let mut aim = Aim {
        request,
        air,
        heading: line,
        distance: to_target.length(),
    };
    let mut launch = aim.best_arc();
    // Sidespin and wind bend the flight, so turn against the miss and solve again.
    for _ in 0..MOST_TURNS {
        let landed = flat(air.fly(&launch).landing.position - request.from);
        let left_of_line = line.cross(landed).y;
        if left_of_line.abs() < 2.0 * TOLERANCE {
            break;
        }
        aim.heading = turned(
            aim.heading,
            -libm::atan2f(left_of_line, line.dot(landed).abs()),
        );
        launch = aim.best_arc();
    }
    let shortfall = aim.shortfall(&air.fly(&launch));
    if (REACHED..NEAR_MISS).contains(&shortfall) {
        return aim.polish(launch, shortfall);
    }
    Plan {
        launch,
        reaches: shortfall < REACHED,
    }
}

#[derive(Clone, Copy)]
struct Aim<'a> {
    request: &'a Request,
    air: &'a Air,
    heading: Vec3,
    distance: f32,
}

impl Aim<'_> {
    fn launch(&self, speed: f32, elevation: f32) -> Ball {
        Ball {
            position: self.request.from,
            velocity: raised(self.heading, elevation) * speed,
            spin: Vec3::Y.cross(self.heading) * self.request.topspin
                + Vec3::Y * self.request.sidespin,
        }
    }

    fn overshoot(&self, speed: f32, elevation: f32) -> f32 {
        let landed = flat(
            self.air
                .fly(&self.launch(speed, elevation))
                .landing
                .position
                - self.request.from,
        );
        landed.length().copysign(landed.dot(self.heading)) - self.distance
    }

    /// Room over the net beyond what was asked for.
    fn spare_height(&self, flight: &Flight) -> f32 {
        let request = self.request;
        match flight.over_net {
            Some(at) => {
                at.y - self.air.radius - net_height(at.x, request.doubles) - request.clearance
            }
            None if request.from.z * request.target.z > 0.0 => 0.0,
            None => -1.0 - request.clearance,
        }
    }

    /// The launch at `elevation` that comes nearest to the target, and whether it gets there.
    fn at_elevation(&self, elevation: f32) -> (Ball, bool) {
        let pace = self.request.pace;
        let at_full_pace = self.overshoot(pace, elevation);
        if at_full_pace <= 0.0 {
            return (
                self.launch(pace, elevation),
                at_full_pace > -2.0 * TOLERANCE,
            );
        }
        let speed = root((0.0, -self.distance), (pace, at_full_pace), |speed| {
            self.overshoot(speed, elevation)
        });
        (self.launch(speed, elevation), true)
    }

    /// Metres by which a flight misses the target, plus those that it lacks over the net.
    fn shortfall(&self, flight: &Flight) -> f32 {
        flat(flight.landing.position - self.request.target).length()
            + (-self.spare_height(flight)).max(0.0)
    }

    /// The nearest launch at `elevation`, starting from `guess`'s heading and speed.
    fn settled(mut self, elevation: f32, guess: &Ball) -> (Ball, f32) {
        let (request, mut speed) = (self.request, guess.velocity.length());
        let wanted = flat(request.target - request.from);
        self.heading = flat(guess.velocity).normalize_or(self.heading);
        let mut best = (*guess, f32::MAX);
        for _ in 0..MOST_TURNS {
            let launch = self.launch(speed, elevation);
            let flight = self.air.fly(&launch);
            let shortfall = self.shortfall(&flight);
            if (shortfall - best.1).abs() < TOLERANCE / 4.0 {
                break;
            }
            best = (launch, shortfall);
            let landed = flat(flight.landing.position - request.from);
            self.heading = turned(
                self.heading,
                0.8 * libm::atan2f(landed.cross(wanted).y, landed.dot(wanted)),
            );
            speed = (speed * libm::powf(self.distance / landed.length().max(0.01), 0.6))
                .min(request.pace);
        }
        best
    }

    /// At the limit of its pace, a shot's heading and arc depend on each other too much to be
    /// solved in turn. So this tries arcs on either side of the best so far, ever closer.
    fn polish(&self, launch: Ball, shortfall: f32) -> Plan {
        let mut best = (launch, shortfall);
        let mut step = 0.16;
        while step > 0.002 && best.1 >= REACHED {
            let arc = elevation(best.0.velocity);
            let tries =
                [arc, arc - step, arc + step].map(|arc| self.settled(arc.min(STEEPEST), &best.0));
            let before = best.1;
            best = tries.into_iter().fold(
                best,
                |best, other| if other.1 < best.1 { other } else { best },
            );
            if best.1 > before - TOLERANCE {
                step /= 2.0;
            }
        }
        Plan {
            launch: best.0,
            reaches: best.1 < REACHED,
        }
    }

    fn best_arc(&self) -> Ball {
        let pace = self.request.pace;
        let spare = |launch: &Ball| self.spare_height(&self.air.fly(launch));
        let mut tries = LONGEST_ARCS
            .into_iter()
            .map(|arc| (arc, self.overshoot(pace, arc)));
        let Some(long) = tries.find(|(_, overshoot)| *overshoot >= 0.0) else {
            return self.launch(pace, LONGEST_ARCS[1]);
        };
        let straight = -libm::atan2f(self.request.from.y, self.distance);
        let steep = (straight - LONGEST_ARCS[0]).max(-STEEPEST);
        let low = root((steep, self.overshoot(pace, steep)), long, |arc| {
            self.overshoot(pace, arc)
        });
        let direct = self.launch(pace, low);
        let lacking = spare(&direct);
        if lacking >= 0.0 {
            return direct;
        }
        // Height over the net only grows with the arc, until the pace runs out.
        let (mut below, mut best) = ((low, lacking), direct);
        let mut rise = 0.1;
        while rise > 0.01 && below.0 < STEEPEST {
            let arc = (below.0 + rise).min(STEEPEST);
            let (launch, lands) = self.at_elevation(arc);
            if !lands {
                rise /= 2.0;
                continue;
            }
            let room = spare(&launch);
            if room >= 0.0 {
                let arc = root(below, (arc, room), |arc| spare(&self.at_elevation(arc).0));
                return self.at_elevation(arc).0;
            }
            (below, best) = ((arc, room), launch);
            rise *= 1.5;
        }
        best
    }
}

/// Where `f` crosses zero between a point below and a point above, by the Illinois method.
fn root(mut below: (f32, f32), mut above: (f32, f32), f: impl Fn(f32) -> f32) -> f32 {
    if below.1 >= 0.0 {
        return below.0;
    }
    let mut x = above.0;
    let mut was_below = None;
    for _ in 0..MOST_STEPS {
        x = below.0 + (above.0 - below.0) * below.1 / (below.1 - above.1);
        let y = f(x);
        if y.abs() < TOLERANCE {
            break;
        }
        let (moved, kept) = if y < 0.0 {
            (&mut below, &mut above)
        } else {
            (&mut above, &mut below)
        };
        *moved = (x, y);
        if was_below.replace(y < 0.0) == Some(y < 0.0) {
            kept.1 /= 2.0;
        }
    }
    x
}

/// About the speed that carries a ball to the request's target when it leaves at `elevation`.
pub(crate) fn pace_needed(request: &Request, elevation: f32, air: &Air) -> f32 {
    const MORE_THAN_ANY_HIT: f32 = 90.0;
    let slope = libm::tanf(elevation);
    Arc::new(request, air)
        .roughly(|arc| arc.at_slope(slope))
        .map_or(f32::MAX, |launch| launch.velocity.length())
        .min(MORE_THAN_ANY_HIT)
}

/// Whether the request's pace is plainly more than [`pace_needed`], by the formula alone.
pub(crate) fn is_ample(request: &Request, elevation: f32, air: &Air) -> bool {
    const FORMULA_ERROR: f32 = 1.06;
    Arc::new(request, air)
        .at_slope(libm::tanf(elevation))
        .is_some_and(|launch| launch.velocity.length() * FORMULA_ERROR < request.pace)
}
