//! Turns a contact into a launch: the aim, the plan, and then the errors.

use glam::{Vec2, Vec3};

use crate::court::{Half, SINGLES_HALF_WIDTH, half_width};
use crate::dice::Dice;
use crate::flight::Air;
use crate::math::{elevation, flat, lerp, raised, ramp, turned};
use crate::planner::{Request, is_ample, pace_needed, plan_quickly};
use crate::play::Abilities;
use crate::power::Allowance;
use crate::racket::{Face, Impact, Rebound};
use crate::swing::Judgement;
use crate::technique::Touch;
use crate::tuning::StrokeSpec;
use crate::{Ball, Player, Seat, Stroke, Tuning, Wing};

/// However wide a table makes the spread, a shot keeps within these shares of its planned pace.
const MOST_PACE_LOST: f32 = 0.5;
pub(crate) const MOST_PACE_GAINED: f32 = 0.25;

pub(crate) struct Strike<'a> {
    pub player: &'a Player,
    pub seat: &'a Seat,
    pub ball: Ball,
    pub stroke: Stroke,
    pub wing: Wing,
    /// Whether it answers a serve.
    pub returning: bool,
    /// The speed that unsettles the feet, in m/s.
    pub running: f32,
    pub judgement: Judgement,
    pub stick: Vec2,
    pub power: f32,
    pub abilities: Abilities,
    pub doubles: bool,
    /// The half that is served to.
    pub half: Half,
}

pub(crate) struct Struck {
    pub launch: Ball,
    pub target: Vec3,
    pub racket_speed: f32,
    pub offset: f32,
}

/// The shares that the coming ball adds to a shot's spread: by its pace, and by being sent another way.
pub(crate) struct Strain {
    pub heat: f32,
    pub redirected: f32,
}

impl Strain {
    pub fn new(ball: &Ball, heading: Vec3, tuning: &Tuning) -> Self {
        let errors = &tuning.players.errors;
        let too_fast = (flat(ball.velocity).length() - errors.easy_pace).max(0.0);
        Self {
            heat: errors.incoming_spread * too_fast,
            redirected: errors.redirect_spread * ball.velocity.cross(heading).y.abs(),
        }
    }
}

/// What the slice button plays, with the stick `pulled_back` this far.
pub(crate) fn slice_or_drop(pulled_back: f32, power: f32, tuning: &Tuning) -> Stroke {
    let choice = &tuning.strokes.choice;
    if pulled_back >= choice.drop_stick && power < choice.drop_power {
        Stroke::Drop
    } else {
        Stroke::Slice
    }
}

impl Strike<'_> {
    pub fn play(&self, air: &Air, tuning: &Tuning, dice: &mut Dice) -> Struck {
        let impact = self.impact(tuning);
        let (meant, real) = self.rebounds(&impact, tuning);
        let planned = plan_quickly(&self.request_for(&meant, air, tuning), air).launch;
        let strung = as_strung(planned, &meant, &real);
        Struck {
            launch: self.with_errors(strung, tuning, dice),
            target: self.target(tuning),
            racket_speed: impact.racket_speed,
            offset: impact.offset,
        }
    }

    /// The shot that is meant, before any error.
    pub fn request(&self, air: &Air, tuning: &Tuning) -> Request {
        let (meant, _) = self.rebounds(&self.impact(tuning), tuning);
        self.request_for(&meant, air, tuning)
    }

    fn request_for(&self, rebound: &Rebound, air: &Air, tuning: &Tuning) -> Request {
        let spec = tuning.strokes.get(self.stroke);
        let request = Request {
            from: self.ball.position,
            target: self.target(tuning),
            pace: rebound.pace,
            topspin: rebound.spin.x,
            sidespin: rebound.spin.y,
            clearance: spec.clearance,
            doubles: self.doubles,
        };
        self.within_strength(request, spec, air)
    }

    fn impact(&self, tuning: &Tuning) -> Impact {
        let (spec, touch) = (tuning.strokes.get(self.stroke), self.touch(tuning));
        let excess = self.allowance(tuning).excess(self.power);
        let power = self.power - excess * (1.0 - tuning.players.power.excess_pace);
        let vigour = self.vigour(tuning) * self.face(tuning).swing();
        // Spin takes racket speed to spare, so a weak player loses it sooner than pace.
        let brush = Vec2::new(spec.brush.at(power), spec.side_brush * self.side())
            * (vigour * touch.spin * self.abilities.strength.min(1.0));
        Impact {
            incoming: (-self.ball.velocity.dot(self.heading(tuning))).max(0.0),
            incoming_topspin: self.ball.topspin(),
            racket_speed: spec.racket_speed.at(power) * vigour * touch.pace,
            brush,
            offset: self.offset(tuning),
        }
    }

    /// What the player expects of the strings, and what they give.
    fn rebounds(&self, impact: &Impact, tuning: &Tuning) -> (Rebound, Rebound) {
        let real = self.face(tuning).hit(impact);
        if self.seat.racket.is_none() {
            return (real, real);
        }
        let standard = Face::new(None, tuning).hit(impact);
        let known = tuning.players.errors.knows_racket;
        let meant = Rebound {
            pace: lerp(standard.pace, real.pace, known),
            spin: standard.spin.lerp(real.spin, known),
            lift: lerp(standard.lift, real.lift, known),
        };
        (meant, real)
    }

    pub fn allowance(&self, tuning: &Tuning) -> Allowance {
        Allowance::new(self.stroke, self.running, &self.ball, &tuning.players.power)
    }

    /// The standard deviation of the shot's direction, in degrees.
    pub fn spread(&self, tuning: &Tuning) -> f32 {
        let table = &tuning.players;
        let errors = &table.errors;
        let Strain { heat, redirected } = Strain::new(&self.ball, self.heading(tuning), tuning);
        let allowance = self.allowance(tuning);
        let excess = allowance.excess(self.power);
        tuning.strokes.get(self.stroke).spread
            * self.timidity(allowance, tuning)
            * self.abilities.scatter
            * self.touch(tuning).spread
            * self.face(tuning).spread(self.offset(tuning))
            * lerp(errors.poor_spread, 1.0, self.judgement.quality)
            * errors.power_spread.at(self.power)
            * (1.0 + table.power.excess_spread * excess)
            * lerp(
                1.0,
                table.stamina.empty_spread,
                self.player.tiredness(table),
            )
            * (1.0 + heat + redirected)
            * (1.0 + errors.running_spread * self.running)
    }

    /// The factor on the spread of a CPU that swings at less than it could. A return may be blocked.
    fn timidity(&self, allowance: Allowance, tuning: &Tuning) -> f32 {
        use Stroke::{Drive, Flat, Lob, Slice};
        if self.returning || !matches!(self.stroke, Drive | Flat | Slice | Lob) {
            return 1.0;
        }
        let lacks = allowance.free().min(tuning.cpu.nerves.firm_swing) - self.power;
        1.0 + self.abilities.timid_spread * lacks.max(0.0)
    }

    /// The factor on the spread to the sides.
    pub fn sideways(&self, tuning: &Tuning) -> f32 {
        match self.stroke.is_serve() {
            true => 1.0,
            false => tuning.players.errors.sideways,
        }
    }

    /// The degrees by which mistiming turns the shot to the left, and raises it.
    pub fn pull(&self, tuning: &Tuning) -> (f32, f32) {
        let (errors, early) = (&tuning.players.errors, -self.judgement.mistiming);
        if self.stroke.is_serve() {
            (0.0, early * errors.serve_tilt)
        } else {
            (early * errors.pull * self.side(), 0.0)
        }
    }

    fn touch(&self, tuning: &Tuning) -> Touch {
        let talent = &self.seat.talent;
        Touch::of(talent, self.stroke, self.wing, self.returning, tuning)
    }

    fn face<'a>(&'a self, tuning: &'a Tuning) -> Face<'a> {
        Face::new(self.seat.racket.as_ref(), tuning)
    }

    fn heading(&self, tuning: &Tuning) -> Vec3 {
        flat(self.target(tuning) - self.ball.position).normalize_or_zero()
    }

    fn vigour(&self, tuning: &Tuning) -> f32 {
        let table = &tuning.players;
        self.abilities.strength
            * lerp(1.0, table.stamina.empty_power, self.player.tiredness(table))
            * lerp(table.errors.poor_pace, 1.0, self.judgement.quality)
    }

    fn offset(&self, tuning: &Tuning) -> f32 {
        tuning.racket.mishit_offset * (1.0 - self.judgement.quality)
    }

    /// 1 if the ball is hit on the player's right, -1 on the left.
    fn side(&self) -> f32 {
        self.player.hand.sign() * self.wing.sign()
    }

    pub fn target(&self, tuning: &Tuning) -> Vec3 {
        let (spec, far_end) = (tuning.strokes.get(self.stroke), -self.player.end);
        let [short, middle, deep] = spec.depth;
        let mut push = self.stick.y * far_end;
        if self.stroke == Stroke::Drop {
            // It takes the stick pulled back, so its depths share what travel is left.
            push = 1.0 - 2.0 * ramp(tuning.strokes.choice.drop_stick, 1.0, -push);
        }
        let depth = lerp(middle, if push < 0.0 { short } else { deep }, push.abs());
        let x = if self.stroke.is_serve() {
            let half_box = SINGLES_HALF_WIDTH / 2.0;
            self.half.x_sign(far_end) * half_box + self.stick.x * (half_box - spec.margin)
        } else {
            self.stick.x * (half_width(self.doubles) - spec.margin)
        };
        Vec3::new(x, 0.0, far_end * depth)
    }

    /// A hit too weak for its target lands shorter instead of being skied, and is always given the
    /// pace for the stroke's shortest length, so that a tap is a valid shot.
    fn within_strength(&self, request: Request, spec: &StrokeSpec, air: &Air) -> Request {
        let arc = spec.arc.to_radians();
        if is_ample(&request, arc, air) {
            return request;
        }
        let needed = pace_needed(&request, arc, air);
        if request.pace >= needed {
            return request;
        }
        let lost = (1.0 - request.pace / needed) * request.from.distance(request.target);
        let depth = (request.target.z.abs() - lost).max(spec.depth[0]);
        let shorter = Request {
            target: request.target.with_z(-self.player.end * depth),
            ..request
        };
        Request {
            pace: request.pace.max(pace_needed(&shorter, arc, air)),
            ..shorter
        }
    }

    fn with_errors(&self, planned: Ball, tuning: &Tuning, dice: &mut Dice) -> Ball {
        let (spread, (pull, tilt)) = (self.spread(tuning), self.pull(tuning));
        let turn = (pull + spread * self.sideways(tuning) * dice.normal()).to_radians();
        let rise = (tilt + spread * dice.normal()).to_radians();
        let pace_error = tuning.players.errors.pace_spread * spread * dice.normal();
        let pace = 1.0 + pace_error.clamp(-MOST_PACE_LOST, MOST_PACE_GAINED);
        let heading = turned(
            flat(planned.velocity).normalize_or(self.player.forward()),
            turn,
        );
        Ball {
            position: planned.position,
            velocity: raised(heading, elevation(planned.velocity) + rise)
                * (planned.velocity.length() * pace),
            spin: turned(planned.spin, turn),
        }
    }
}

/// A launch that was planned for the `meant` rebound, as the strings really send it.
fn as_strung(planned: Ball, meant: &Rebound, real: &Rebound) -> Ball {
    let heading = flat(planned.velocity).normalize_or_zero();
    let speed = planned.velocity.length() * real.pace / meant.pace.max(f32::EPSILON);
    let rise = elevation(planned.velocity) + (real.lift - meant.lift).to_radians();
    let more_spin = real.spin - meant.spin;
    match meant.pace > 0.0 {
        true => Ball {
            position: planned.position,
            velocity: raised(heading, rise) * speed,
            spin: planned.spin + Vec3::Y.cross(heading) * more_spin.x + Vec3::Y * more_spin.y,
        },
        false => planned,
    }
}
