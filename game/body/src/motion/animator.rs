//! One athlete's movement from frame to frame.

use super::cue::{Act, Cue};
use super::face::Features;
use super::feet::{Feet, Footing};
use super::fit::{Fit, Goal};
use super::gait::Stride;
use super::moves::Moves;
use super::posture::*;
use super::repertoire::Repertoire;
use super::slide::Slide;
use super::swaying::Swaying;
use super::upper::{Running, Upper};
use crate::math::{Spring, approach, ease, lerp, scatter, wrap, yaw_of};
use crate::model::Figure;
use crate::profile::{Bone, Side};
use crate::rig::{Pose, Rig, TABLE_FOOT};
use glam::{Quat, Vec3, vec3};
use std::f32::consts::PI;
use std::sync::Arc;
use sweetspot_sim::court::Mark;
use sweetspot_sim::{Backhand, Hand};

/// Longer frames are taken in several steps, so that no footfall is skipped.
const LONGEST_STEP: f32 = 1.0 / 50.0;
const LONGEST_FRAME: f32 = 0.25;
/// Seconds played unseen on a first cue, for heels and hands to settle.
const WARM_UP: f32 = 0.12;
/// A player who is this many metres from where their velocity takes them has been put there.
const TELEPORT: f32 = 0.75;
/// From the middle of a hand's grip to the middle of a ball that it holds.
const BALL_ON_PALM: f32 = 0.02;
const BALL_RADIUS: f32 = 0.033;

/// In the last metres of a walk to their place, an athlete turns to the net.
const LAST_STEPS: f32 = 0.8;
/// How far from under the hips a sliding foot is, for the tables' legs.
const SLIDE_REACH: f32 = 0.5;

/// The fastest that a joint gives way to the body or to the other hand, in radians a second.
const CORRECTION_SPEED: f32 = 15.0;

/// Turns a cue for each frame into a pose. Cue and pose share one space, with the ground at y = 0.
#[derive(Clone, Debug)]
pub struct Animator {
    hand: Hand,
    repertoire: Repertoire,
    state: Option<State>,
    pose: Pose,
    racket: (Vec3, Quat),
    free_hand: Vec3,
    /// The name of what they stand on.
    surface: String,
    may_slide: bool,
}

/// All as for a right-hander.
#[derive(Clone, Debug)]
struct State {
    cue: Cue,
    /// From where the player is to where they are shown.
    slip: Vec3,
    time: f32,
    heading: Spring,
    /// How far the body is turned from its heading to run.
    run_yaw: Spring,
    /// The velocity along x and z, with its corners rounded.
    pace: [Spring; 2],
    gaze: [Spring; 2],
    hips_yaw: f32,
    /// How firmly the free hand is under the ball, and where that was last.
    carrying: (Spring, Vec3),
    upper: Upper,
    /// What keeps the free hand on the racket, and arms and racket out of the body.
    correction: Posture,
    feet: Option<Feet>,
    slide: Slide,
    features: Features,
    swaying: Swaying,
}

impl Animator {
    pub fn new(figure: &Figure, moves: Arc<Moves>, hand: Hand) -> Self {
        let rig = if hand == Hand::Left {
            figure.rig.mirrored()
        } else {
            figure.rig.clone()
        };
        let (pose, racket, free_hand) = Default::default();
        Self {
            hand,
            repertoire: Repertoire::new(rig, moves),
            state: None,
            pose,
            racket,
            free_hand,
            surface: String::new(),
            may_slide: false,
        }
    }

    /// Gives them a backhand, and a ritual of `swings.ron` to go through before a serve.
    pub fn with_habits(mut self, backhand: Backhand, ritual: &str) -> Self {
        (self.repertoire.backhand, self.repertoire.ritual) = (backhand, ritual.into());
        self
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// Puts the racket in a hand. It is for a cut, since all movement is forgotten.
    pub fn hold_racket_in(&mut self, hand: Hand) {
        if std::mem::replace(&mut self.hand, hand) != hand {
            self.repertoire.rig = self.repertoire.rig.mirrored();
            self.repertoire.take_up(self.repertoire.moves.clone());
            self.restart();
        }
    }

    pub fn uses(&self, moves: &Arc<Moves>) -> bool {
        Arc::ptr_eq(moves, &self.repertoire.moves)
    }

    /// Takes up a table that has been edited. A swing under way finishes as it began.
    pub fn set_moves(&mut self, moves: &Arc<Moves>) {
        if !self.uses(moves) {
            self.repertoire.take_up(moves.clone());
            self.feel_surface();
        }
    }

    /// Tells them the name of the surface, which says whether they slide.
    pub fn stand_on(&mut self, surface: &str) {
        if self.surface != surface {
            self.surface = surface.into();
            self.feel_surface();
        }
    }

    fn feel_surface(&mut self) {
        let loose = &self.repertoire.moves.table.slide.surfaces;
        let mut words = self.surface.split([' ', '_']).chain([&*self.surface]);
        self.may_slide = words.any(|word| loose.iter().any(|name| name.eq_ignore_ascii_case(word)));
    }

    pub fn is_sliding(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.slide.is_on())
    }

    /// Where the leading shoe is, while it slides.
    pub fn sliding_shoe(&self) -> Option<Vec3> {
        Some(self.unmirrored(self.state.as_ref()?.slide.shoe()?))
    }

    /// What slides have left on the ground since the last call.
    pub fn take_marks(&mut self) -> Vec<Mark> {
        let marks = (self.state.as_mut()).map(|state| std::mem::take(&mut state.slide.marks));
        let placed = |mark: Mark| Mark {
            centre: self.unmirrored(mark.centre),
            skid: self.unmirrored(mark.skid),
            ..mark
        };
        marks.into_iter().flatten().map(placed).collect()
    }

    fn unmirrored(&self, vector: Vec3) -> Vec3 {
        match self.hand {
            Hand::Left => Side::Right.vector(vector),
            Hand::Right => vector,
        }
    }

    /// Forgets all movement, for a cut: the next cue is taken up at once.
    pub fn restart(&mut self) {
        self.state = None;
    }

    pub fn pose(&self) -> &Pose {
        &self.pose
    }

    /// The middle of the strings, and the rotation that takes +y to the tip and +z to the face.
    pub fn racket(&self) -> (Vec3, Quat) {
        self.racket
    }

    /// Where a ball held in the free hand lies, or bounces below it.
    pub fn free_hand(&self) -> Vec3 {
        self.free_hand
    }

    /// Where the strings are at a stroke's contact when nothing bends it, for an athlete at the
    /// origin who faces +z.
    pub fn natural_contact(
        &mut self,
        stroke: sweetspot_sim::Stroke,
        wing: sweetspot_sim::Wing,
    ) -> Vec3 {
        let path = self.repertoire.stroke(stroke, wing, None);
        self.unmirrored(Placed::new(&self.repertoire.rig, &path.at(0.0)).strings)
    }

    /// Moves on by `dt` seconds. A cue with a value that is not a number is passed over.
    pub fn update(&mut self, cue: &Cue, dt: f32) {
        self.update_roughly(cue, dt, 0.0);
    }

    /// For someone too far off for a skipped footfall to show: it takes steps of up to
    /// `longest_step` seconds, and so fewer. With steps longer than the usual ones, it also leaves
    /// out the last centimetres by which the arms are fitted to the racket and round the body.
    pub fn update_roughly(&mut self, cue: &Cue, dt: f32, longest_step: f32) {
        if !(cue.is_finite() && dt.is_finite()) {
            return;
        }
        let cue = if self.hand == Hand::Left {
            cue.mirrored()
        } else {
            *cue
        };
        let (dt, is_rough) = (dt.clamp(0.0, LONGEST_FRAME), longest_step > LONGEST_STEP);
        self.repertoire.is_rough = is_rough;
        let kept = self
            .state
            .take()
            .filter(|state| state.jolt(&cue, dt).length() < TELEPORT);
        let dt = if kept.is_some() { dt } else { WARM_UP };
        let mut state = kept.unwrap_or_else(|| State::new(cue));
        let cue = state.smoothed(cue, dt);
        let (from, steps) = (state.cue, (dt / LONGEST_STEP.max(longest_step)).ceil());
        for step in 1..=steps as usize {
            let cue = cue.earlier(&from, step as f32 / steps, dt);
            // One that has begun in a point is finished after it.
            let may_slide = self.may_slide && (state.slide.is_on() || !cue.act.is_out_of_play());
            let spec = &self.repertoire.moves.table.slide;
            (state.slide).update(spec, may_slide, cue.velocity, dt / steps);
            let placed = state.step(
                &mut self.repertoire,
                cue,
                dt / steps,
                (step == steps as usize && !is_rough).then_some(dt),
            );
            self.free_hand = placed.palm(&self.repertoire.rig, Side::Left)
                + placed.pose.turns[Bone::Hand(Side::Left)] * Vec3::NEG_Y * BALL_ON_PALM;
            let ritual = state.upper.ritual;
            self.free_hand.y += (BALL_RADIUS - self.free_hand.y) * ritual.drop;
            let racket = placed.racket * Quat::from_rotation_y(ritual.twirl);
            (self.pose, self.racket) = (placed.pose, (placed.strings, racket));
            if self.hand == Hand::Left {
                self.pose = self.pose.mirrored();
                self.racket = (
                    Side::Right.vector(self.racket.0),
                    Side::Right.rotation(self.racket.1),
                );
                self.free_hand = Side::Right.vector(self.free_hand);
            }
        }
        self.state = Some(state);
    }
}

impl State {
    fn new(cue: Cue) -> Self {
        // Those who start in different places are out of step.
        let number = (cue.position.x.abs() * 7.0 + cue.position.z * 13.0) as i32 as u32;
        Self {
            cue,
            slip: Vec3::ZERO,
            time: 8.0 * scatter(number),
            heading: Spring::at(yaw_of(cue.facing)),
            run_yaw: Spring::default(),
            pace: [cue.velocity.x, cue.velocity.z].map(Spring::at),
            gaze: Default::default(),
            hips_yaw: 0.0,
            carrying: (Spring::at(f32::from(cue.carried.is_some())), Vec3::ZERO),
            upper: Upper::new(number),
            correction: Posture::ZERO,
            feet: None,
            slide: Slide::default(),
            features: Features::new(number),
            swaying: Swaying::default(),
        }
    }

    /// The part of a frame's movement that the player's velocity does not explain.
    fn jolt(&self, cue: &Cue, dt: f32) -> Vec3 {
        cue.position
            - (self.cue.position - self.slip)
            - self.cue.velocity.midpoint(cue.velocity) * dt
    }

    /// Spreads a nudge, such as a correction from the network, over the frames that follow it.
    fn smoothed(&mut self, mut cue: Cue, dt: f32) -> Cue {
        let jolt = self.jolt(&cue, dt);
        if matches!(cue.act, Act::Forward { .. }) && dt > 1e-3 {
            // A lunge moves a player without being part of their velocity.
            cue.velocity =
                ((cue.position - self.cue.position + self.slip) / dt).clamp_length_max(10.0);
        } else if self.feet.is_some() && dt > 0.0 && jolt.length() > 0.015 {
            self.slip = (self.slip - jolt).clamp_length_max(TELEPORT);
        }
        self.slip *= 1.0 - approach(0.12, dt);
        cue.position += self.slip;
        cue
    }

    /// `frame` is the length of the whole frame, on the step that is seen from near enough to be fitted.
    fn step(
        &mut self,
        repertoire: &mut Repertoire,
        cue: Cue,
        dt: f32,
        frame: Option<f32>,
    ) -> Placed {
        self.cue = cue;
        self.time = (self.time + dt) % 3600.0;
        let pace = Vec3::new(
            self.pace[0].follow(cue.velocity.x, 0.07, dt),
            0.0,
            self.pace[1].follow(cue.velocity.z, 0.07, dt),
        );
        // In a slide the legs stop running, and the body turns back to the net.
        let pace = pace * (1.0 - self.slide.depth());
        let heading = self.turn(repertoire, pace, dt);
        let into_body = heading.inverse();
        let over_ground = Quat::from_rotation_y(-self.hips_yaw) * into_body * pace;
        let phase = self.feet.as_ref().map_or(0.0, Feet::phase);
        let stride = Stride::blend(
            &repertoire.moves.cycles,
            &repertoire.rig,
            over_ground,
            phase,
            self.time,
        );
        let running = Running {
            stride: &stride,
            speed: pace.length(),
            yaw: self.run_yaw.value,
            time: self.time,
            sink: repertoire.moves.table.slide.sink
                * repertoire.rig.leg_scale()
                * self.slide.depth(),
        };
        let mut posture = self.upper.update(repertoire, &cue, into_body, &running, dt);
        let expression = self.upper.expression(repertoire, &cue);
        let (rig, table) = (&repertoire.rig, &repertoire.moves.table);
        let sight = heading * self.look(rig, &mut posture, into_body, dt);
        let posture = frame.map_or(posture, |dt| self.settle(rig, posture, into_body, dt));
        self.hips_yaw = posture.hips_yaw();

        let mut placed = Placed::new(rig, &posture);
        let to_court = |point: Vec3| cue.position.with_y(0.0) + heading * point;
        placed.pose.hips = to_court(placed.pose.hips);
        Bone::ALL
            .iter()
            .for_each(|bone| placed.pose.turns[*bone] = heading * placed.pose.turns[*bone]);
        (placed.strings, placed.racket) = (to_court(placed.strings), heading * placed.racket);
        let underway = ease(0.3, 1.6, pace.length());
        let home = |side| {
            let stepping = stride.place(rig, side, self.hips_yaw) + posture.shift().with_y(0.0);
            // The tables' stances are for hips and feet of ordinary size.
            let own = vec3(
                rig.offsets[Bone::UpperLeg(side)].x,
                0.0,
                rig.offsets[Bone::Toes(side)].z,
            );
            let beyond = Quat::from_rotation_y(self.hips_yaw)
                * (own - side.vector(TABLE_FOOT) * rig.leg_scale());
            to_court((posture.foot(side) + beyond).lerp(stepping, underway))
        };
        let jump = posture[RISE].max(0.0) * ease(0.0, 0.08, posture[RISE]) + self.upper.hop();
        let (velocity, hips) = (cue.velocity.with_y(0.0), placed.pose.hips);
        let sliding = self.slide.is_on().then_some(velocity * self.slide.slip());
        let footing = Footing {
            velocity: velocity - sliding.unwrap_or_default(),
            sliding,
            homes: (self.slide).spread(Side::BOTH.map(home), hips, SLIDE_REACH * rig.leg_scale()),
            airborne: [jump, jump + posture[KICK] * (1.0 - underway)],
            hips_yaw: self.heading.value + self.hips_yaw,
        };
        let feet = self.feet.get_or_insert_with(|| Feet::standing(&footing));
        feet.update(rig, &mut placed.pose, &stride, &footing, dt);
        self.slide.plough(feet.planted());
        placed.joints = rig.joints(&placed.pose);
        let (pose, head) = (&mut placed.pose, placed.joints[Bone::Head]);
        let sight = pose.turns[Bone::Head].inverse() * sight;
        pose.face = self.features.update(&table.face, expression, sight, dt);
        self.swaying.update(rig, &table.sway, pose, head, dt);
        placed
    }

    /// In play an athlete faces the net and turns only to run hard; at rest they face where they go.
    fn turn(&mut self, repertoire: &Repertoire, pace: Vec3, dt: f32) -> Quat {
        let at_rest = self.cue.act.is_out_of_play();
        let is_nearly_there = self.cue.way_left.is_some_and(|way| way < LAST_STEPS);
        let facing = if at_rest && pace.length() > 0.7 && !is_nearly_there {
            pace
        } else {
            self.cue.facing
        };
        let wanted = self.heading.value + wrap(yaw_of(facing) - self.heading.value);
        let lag = self.cue.way_left.map_or(0.22, |_| 0.32);
        let heading = self.heading.follow(wanted, lag, dt);
        let bearing = wrap(yaw_of(pace) - heading);
        let [slow, fast] = repertoire.moves.table.motion.turn_to_run;
        let turned = bearing.clamp(-1.9, 1.9) * 0.85 * ease(PI, 2.5, bearing.abs());
        let turned = turned * ease(slow, fast.max(slow + 0.1), pace.length());
        self.run_yaw
            .follow(if at_rest { 0.0 } else { turned }, 0.14, dt);
        Quat::from_rotation_y(heading)
    }

    /// Turns the head, and gives the way that the eyes look, in the body's axes.
    fn look(&mut self, rig: &Rig, posture: &mut Posture, into_body: Quat, dt: f32) -> Vec3 {
        let Cue { act, position, .. } = self.cue;
        let eyes = position + Vec3::Y * (1.7 * rig.leg_scale().sqrt() + posture[RISE]);
        let other = (act.meeting()).map(|hands| (2.0 * hands - position).with_y(1.65));
        let to = (self.cue.watch.or(other)).map(|point| into_body * (point - eyes));
        let [yaw, pitch] = match to {
            Some(to) => {
                // A ball overhead or behind would whip the head round.
                let ahead = to.z.max(0.0) + 0.5;
                [to.x.atan2(ahead), (-to.y).atan2(to.x.hypot(ahead)) * 0.8]
                    .map(|angle| angle * ease(-2.0, -0.3, to.z))
            }
            None if act.is_out_of_play() => self.upper.idle.glance(),
            None => [self.run_yaw.value * 0.6, 0.0],
        };
        let aimed = Quat::from_rotation_y(posture[GAZE] + 1.3 * yaw)
            * Quat::from_rotation_x(1.2 * posture[NOD] + pitch);
        // The eyes go first, and further.
        let (lag, share) = if act.is_out_of_play() {
            (0.25, 0.8)
        } else {
            (0.13, 0.85)
        };
        posture[GAZE] += self.gaze[0].follow(yaw * share, lag, dt);
        posture[NOD] += self.gaze[1].follow(pitch, lag, dt);
        to.filter(|to| to.z > -0.3).unwrap_or(aimed * Vec3::Z)
    }

    fn settle(&mut self, rig: &Rig, posture: Posture, into_body: Quat, dt: f32) -> Posture {
        if let Some(ball) = self.cue.carried {
            self.carrying.1 = into_body * (ball - self.cue.position) - Vec3::Y * BALL_ON_PALM;
        }
        let in_front = f32::from(self.cue.carried.is_some()) * ease(0.0, 0.25, self.carrying.1.z);
        let carrying = self.carrying.0.follow(in_front, 0.12, dt);
        let (placed, nearness) = (Placed::new(rig, &posture), self.upper.nearness());
        let loose = placed.palm(rig, Side::Left).lerp(self.carrying.1, carrying);
        let goal = Goal {
            strings: Some((placed.strings, 20.0 * nearness.powi(4))),
            join: (posture[JOIN] + carrying > 0.01)
                .then_some((loose, ease(0.35, 1.0, posture[JOIN]))),
            ..Goal::default()
        };
        let mut stiffness = Posture::ZERO;
        stiffness.set(RACKET_ARM, &[lerp(3.0, 4.0, posture[JOIN]); 7]);
        stiffness.set(FREE_ARM, &[2.0; 7]);
        let prior = (posture + self.correction * (1.0 - approach(0.05, dt))).clamped(rig);
        let wanted = Fit {
            rig,
            goal,
            prior,
            stiffness,
        }
        .solve(prior, 3);
        let (change, most) = (wanted - posture - self.correction, CORRECTION_SPEED * dt);
        let largest = change
            .0
            .iter()
            .fold(most, |largest, value| largest.max(value.abs()));
        self.correction = self.correction + change * (most / largest);
        if nearness > 0.0 {
            // Whatever the arms have given way by, the strings still get to the ball.
            let strings = Placed::new(rig, &(posture + self.correction).clamped(rig)).strings;
            self.correction = self
                .correction
                .shifted((placed.strings - strings) * nearness.powi(8));
        }
        (posture + self.correction).clamped(rig)
    }
}
