//! Chooses what the upper body does, lays it over the gait, and hides the joins.

use super::cue::{Act, Cue};
use super::gait::Stride;
use super::gesture::{self, SITTING_DOWN};
use super::idle::Idle;
use super::path::Path;
use super::posture::*;
use super::repertoire::Repertoire;
use super::ritual::Ritual;
use super::swing::Swing;
use crate::math::{Spring, approach, ease, lerp};
use crate::profile::Side;
use crate::rig::{Expression, Rig};
use glam::{Quat, Vec3, vec3};
use std::f32::consts::{PI, TAU};
use std::mem::discriminant;
use std::sync::Arc;

/// From the shoulder to the wrist of a hand that is in its pocket, for the tables' arms.
const POCKET: Vec3 = vec3(0.0, -0.41, -0.02);

/// What the legs are doing.
pub struct Running<'a> {
    pub stride: &'a Stride,
    pub speed: f32,
    /// The turn from facing the net to facing the run.
    pub yaw: f32,
    pub time: f32,
    /// How far a slide lets the hips down, in metres.
    pub sink: f32,
}

/// The movement that was cut short, coasting to a stop while the new one takes over.
#[derive(Clone, Debug)]
struct Fade {
    from: Posture,
    speed: Posture,
    elapsed: f32,
    seconds: f32,
}

impl Fade {
    const COAST: f32 = 0.05;
    /// A racket must get to the ball however late, but a free arm takes at least these seconds.
    const FREE_ARM: f32 = 0.12;

    fn lead_into(&mut self, new: Posture, dt: f32) -> Posture {
        self.elapsed += dt;
        let old = self.from + self.speed * (Self::COAST * approach(Self::COAST, self.elapsed));
        let over = |seconds| old.lerp(new, ease(0.0, seconds, self.elapsed));
        let mut posture = over(self.seconds);
        let slower = lerp(self.seconds.max(Self::FREE_ARM), self.seconds, new[JOIN]);
        posture.set(FREE_ARM, &over(slower).0[FREE_ARM..BEVEL]);
        posture
    }

    fn is_over(&self) -> bool {
        self.elapsed >= self.seconds.max(Self::FREE_ARM)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Upper {
    act: Option<Act>,
    /// Seconds since the last change of movement.
    since: f32,
    swing: Option<Swing>,
    fade: Option<Fade>,
    /// The last posture, and its rate of change.
    last: Option<(Posture, Posture)>,
    /// How far through a split step the athlete is.
    split: Option<f32>,
    hop: f32,
    /// How far the free hand has gone to the pocket.
    pocket: Spring,
    shots_faced: Option<u32>,
    pub ritual: Ritual,
    pub idle: Idle,
}

impl Upper {
    /// People with different numbers are out of step.
    pub fn new(number: u32) -> Self {
        Self {
            idle: Idle::new(number),
            ..Self::default()
        }
    }

    /// The face that goes with what they are doing and how they feel.
    pub fn expression(&self, repertoire: &mut Repertoire, cue: &Cue) -> Expression {
        let own = match (&self.swing, cue.act.gesture()) {
            (Some(swing), _) => swing.path.face,
            (None, name) => name.and_then(|name| repertoire.path(name).face),
        };
        let face = |name| repertoire.moves.table.expression(name);
        let strain = self.swing.as_ref().map_or(0.0, Swing::strain);
        if let Some(own) = own {
            own
        } else if cue.act.is_out_of_play() && strain == 0.0 {
            let feeling = face(if cue.mood > 0.0 { "pleased" } else { "glum" });
            let feeling = face("calm").lerp(feeling, cue.mood.abs().min(1.0));
            feeling.lerp(
                face("winded"),
                self.idle.panting() * (1.0 - 0.5 * cue.mood.abs()).max(0.0),
            )
        } else {
            let focus = face("focus").lerp(face("winded"), 0.5 * self.idle.panting());
            focus.lerp(face("effort"), strain)
        }
    }

    /// How far a split step holds the feet off the ground.
    pub fn hop(&self) -> f32 {
        self.hop
    }

    pub fn nearness(&self) -> f32 {
        self.swing.as_ref().map_or(0.0, Swing::nearness)
    }

    pub fn update(
        &mut self,
        repertoire: &mut Repertoire,
        cue: &Cue,
        into_body: Quat,
        running: &Running,
        dt: f32,
    ) -> Posture {
        let sits = [self.act, Some(cue.act)].contains(&Some(Act::Sit));
        self.since += dt;
        if let Some(seconds) = self.follow_cue(repertoire, cue, into_body, dt) {
            let seconds = seconds * if sits { SITTING_DOWN } else { 1.0 };
            (self.since, self.pocket) = Default::default();
            self.idle.stop_fidgeting();
            self.fade = self.last.map(|(from, speed)| Fade {
                from,
                speed,
                elapsed: 0.0,
                seconds,
            });
        }
        (self.ritual).update(repertoire, cue.act == Act::AwaitServe, dt);
        let mut posture = match &self.swing {
            Some(swing) => over_running_legs(swing, running),
            None => {
                let mut stance = stance(repertoire, cue.act, &self.ritual, running);
                let at_ease = matches!(cue.act, Act::Rest | Act::React(_)) && running.speed < 0.2;
                self.idle.fidget(repertoire, at_ease, &mut stance, dt);
                gesture::posture(repertoire, cue, self.since, stance).unwrap_or(stance)
            }
        };
        let idle = &repertoire.moves.table.idle;
        self.idle.update(idle, cue, running.speed, dt);
        if !self.swing.as_ref().is_some_and(Swing::is_released) {
            self.idle.breathe(idle, &mut posture);
            if cue.act.is_out_of_play() && cue.act != Act::Sit {
                self.idle
                    .sway(idle, &mut posture, ease(0.8, 0.0, running.speed));
            }
        }
        if self.swing.is_none() {
            gesture::offer_hand(&repertoire.rig, cue, into_body, self.since, &mut posture);
        }
        self.reach_for_ball(&repertoire.rig, cue, &mut posture, dt);
        if let Some(fade) = &mut self.fade {
            posture = fade.lead_into(posture, dt);
        }
        self.fade = self.fade.take().filter(|fade| !fade.is_over());
        posture = posture.clamped(&repertoire.rig);
        let speed = self
            .last
            .map_or(Posture::ZERO, |(last, _)| (posture - last) * (1.0 / dt));
        self.last = Some((posture, speed));
        self.split_step(repertoire, cue, running, &mut posture, dt);
        let room = ease(-0.3, -0.1, posture[RISE] / repertoire.rig.leg_scale());
        posture[RISE] -= running.sink * room * (1.0 - self.nearness());
        posture.clamped(&repertoire.rig)
    }

    fn reach_for_ball(&mut self, rig: &Rig, cue: &Cue, posture: &mut Posture, dt: f32) {
        let is_free = cue.act.gesture().is_none() && cue.act.is_out_of_play();
        let share = (self.pocket).follow(f32::from(cue.in_pocket && is_free), 0.16, dt);
        if share > 0.01 {
            let (mut reached, turn) = (*posture, Quat::from_rotation_y(posture[TURN]));
            let [wrist, elbow] = [POCKET * rig.arm_scale(), vec3(0.7, 0.0, -0.7)];
            reached.reach(rig, Side::Left, turn * wrist, turn * elbow);
            reached[JOIN] = 0.0;
            *posture = posture.lerp(reached, share);
        }
    }

    /// Advances the swing. If the movement changes, gives the time over which to blend into it.
    fn follow_cue(
        &mut self,
        repertoire: &mut Repertoire,
        cue: &Cue,
        into_body: Quat,
        dt: f32,
    ) -> Option<f32> {
        let before = self.act.replace(cue.act);
        match cue.act {
            Act::Backswing {
                stroke,
                wing,
                height,
            } => {
                let path = repertoire.stroke(stroke, wing, height);
                let fade = self.take_back(path, repertoire.moves.table.motion.blend);
                let height = height.filter(|_| !repertoire.is_rough);
                self.swing.as_mut()?.wind_up(&repertoire.rig, height, dt);
                fade
            }
            Act::Forward {
                stroke,
                wing,
                contact,
                seconds,
            } => {
                let is_new = !matches!(before, Some(Act::Forward { seconds: earlier, .. }) if seconds <= earlier + 1e-3);
                let fade = is_new.then(|| {
                    let path = repertoire.stroke(stroke, wing, Some(contact.y));
                    let fastest = repertoire.moves.table.motion.fastest;
                    self.release(path, (seconds + dt).max(0.02), fastest)
                });
                let swing = self.swing.as_mut()?;
                if seconds >= 0.0 || !swing.is_past_contact() {
                    let stands = (cue.position + cue.velocity * seconds).with_y(0.0);
                    let contact = into_body * (contact - stands);
                    swing.approach(&repertoire.rig, contact, seconds, repertoire.is_rough);
                } else {
                    swing.run(dt);
                }
                fade
            }
            act => {
                let changed =
                    before.is_none_or(|before| discriminant(&before) != discriminant(&act));
                self.between_strokes(repertoire, cue, changed, dt)
            }
        }
    }

    /// Starts a backswing along `path`, unless that one is under way.
    fn take_back(&mut self, path: Arc<Path>, blend: f32) -> Option<f32> {
        let fade = match &self.swing {
            Some(swing) if Arc::ptr_eq(&swing.path, &path) && !swing.is_released() => return None,
            // Changing from one wing to the other is twice the way.
            Some(_) => blend * 1.4,
            None => blend,
        };
        self.swing = Some(Swing::new(path));
        Some(fade)
    }

    /// Starts the forward swing, `seconds` before its contact.
    fn release(&mut self, path: Arc<Path>, seconds: f32, fastest: f32) -> f32 {
        let wound = self.swing.take().filter(|swing| !swing.is_released());
        let same = (wound.as_ref()).is_some_and(|swing| Arc::ptr_eq(&swing.path, &path));
        let other = wound.is_some() && !same;
        let swing = wound.filter(|_| same).unwrap_or_else(|| Swing::new(path));
        let skipped = self.swing.insert(swing).release(other, seconds, fastest);
        seconds * if same && !skipped { 0.7 } else { 1.0 }
    }

    /// Lets a follow-through or a reaction run out, and starts a reaction that has just been cued.
    fn between_strokes(
        &mut self,
        repertoire: &mut Repertoire,
        &Cue { act, weight, .. }: &Cue,
        changed: bool,
        dt: f32,
    ) -> Option<f32> {
        let follows_through = |swing: &Swing| swing.is_released() && swing.is_past_contact();
        let reacting = !changed && matches!(act, Act::React(_));
        let fades = match self.swing.as_mut() {
            Some(swing) if !swing.is_over() && (reacting || follows_through(swing)) => {
                swing.run(dt);
                false
            }
            _ => self.swing.take().is_some() || changed,
        };
        if let Act::React(reaction) = act
            && changed
        {
            // A reaction waits for the stroke before it to finish.
            match self.swing {
                Some(_) => self.act = None,
                None => {
                    let name = repertoire.character().reaction(reaction, weight).to_owned();
                    self.swing = Some(Swing::new(repertoire.path(&name)));
                }
            }
        }
        fades.then_some(repertoire.moves.table.motion.blend * 1.6)
    }

    /// A hop as the opponent hits, landing wide and low.
    fn split_step(
        &mut self,
        repertoire: &Repertoire,
        cue: &Cue,
        running: &Running,
        posture: &mut Posture,
        dt: f32,
    ) {
        let motion = &repertoire.moves.table.motion;
        let hit = self
            .shots_faced
            .replace(cue.shots_faced)
            .is_some_and(|before| cue.shots_faced > before);
        let progress = self
            .split
            .map(|progress| progress + dt / motion.split_seconds);
        self.split = progress
            .filter(|progress| *progress < 1.0)
            .or((hit && running.speed < 2.5).then_some(0.0));
        let progress = self.split.unwrap_or(0.0);
        let size = ease(3.5, 2.0, running.speed) * (1.0 - self.nearness());
        let arch = |from: f32, to: f32| {
            (((progress - from) / (to - from)).clamp(0.0, 1.0) * PI)
                .sin()
                .max(0.0)
                * size
        };
        self.hop = motion.split_height * arch(0.08, 0.52);
        posture[RISE] +=
            motion.split_height * (1.3 * arch(0.0, 0.55).powi(2) - 0.9 * arch(0.42, 1.0).powi(2));
        posture[FEET] += 0.07 * arch(0.0, 0.8);
        posture[FEET + 2] -= 0.07 * arch(0.0, 0.8);
    }
}

/// The stroke has the trunk and arms, while the pelvis goes with the run.
fn over_running_legs(swing: &Swing, running: &Running) -> Posture {
    let mut posture = swing.posture();
    let (gait, underway) = (&running.stride.posture, ease(0.5, 3.0, running.speed));
    let hips = lerp(
        posture.hips_yaw(),
        running.yaw + gait.hips_yaw(),
        0.7 * underway,
    );
    posture[TWIST] = lerp(
        posture[TWIST],
        0.9 * ((posture[TURN] - hips) / 0.9).tanh(),
        underway,
    );
    posture[RISE] += running.stride.bounce * (1.0 - swing.nearness());
    let too_tall = (posture[RISE] - gait[RISE]).max(0.0);
    posture[RISE] -= too_tall * underway * (1.0 - swing.nearness());
    posture
}

/// Between strokes: the gait, with as much of a waiting pose as it leaves room for.
fn stance(repertoire: &mut Repertoire, act: Act, ritual: &Ritual, running: &Running) -> Posture {
    let ritual = (act == Act::AwaitServe).then(|| ritual.posture(repertoire));
    let mut pose = |name: &str| {
        let path = repertoire.path(name);
        path.at(path.start() + running.time % (path.end() - path.start()).max(0.01))
    };
    let stride = running.stride;
    let at_rest = act.is_out_of_play();
    let carry = pose(if at_rest { "rest" } else { "carry" });
    let mut gait = stride.posture;
    for index in RACKET_ARM..FREE_ARM {
        let in_wrist = index >= RACKET_ARM + PRONATION;
        gait[index] = lerp(gait[index], carry[index], if in_wrist { 1.0 } else { 0.4 });
    }
    gait[CURL] = lerp(0.3, 0.7, ease(1.5, 4.0, running.speed));
    gait[BEVEL] = carry[BEVEL];
    gait.set(FEET, &carry.0[FEET..KICK]);
    let (mut waiting, share) = match ritual {
        _ if at_rest => return gait,
        Some(ritual) => (ritual, 1.0),
        None => (
            match act {
                Act::Receive => pose("receive").lerp(pose("ready"), ease(0.2, 1.0, running.speed)),
                _ => pose("ready"),
            },
            stride.ready * ease(1.3, 0.5, running.yaw.abs()),
        ),
    };
    if ritual.is_none() {
        waiting[RISE] = waiting[RISE].min(gait[RISE] - stride.bounce);
    }
    waiting[RISE] += stride.bounce;
    waiting[TURN] += gait[TURN] * 0.4;
    // Nobody waits quite still.
    let (rock, still) = (running.time * TAU / 1.8, ease(1.0, 0.0, running.speed));
    waiting[SHIFT] += 0.02 * rock.sin() * still;
    if act == Act::Ready {
        waiting[RISE] -= 0.008 * (1.0 - (4.0 * rock).cos()) * still;
    }
    let mut posture = gait.lerp(waiting, share);
    if act != Act::AwaitServe {
        posture[TURN] += running.yaw * 0.85;
        posture[TWIST] -= running.yaw * 0.15;
    }
    posture
}
