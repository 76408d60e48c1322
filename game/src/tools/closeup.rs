//! A CPU match in which time all but stops at each contact, with the camera beside the ball.

use glam::Vec3;
use serde_json::json;
use sweetspot_sim::math::flat;
use sweetspot_sim::{Event, Match, Phase, TICK, Tuning};

use crate::base::{Failure, Lens};
use crate::court::{Camera, Programme, hud};
use crate::modes::{Context, MatchOptions, Mode, Next, Pause, Paused};
use crate::runtime::Runtime;
use crate::ui::Canvas;

/// Seconds of play in a real one, during a contact.
const SLOWEST: f64 = 0.003;
/// Speed for each second that is left to a contact. No frame is long enough to overshoot at this.
const BRAKING: f64 = 3.0;
/// The camera is beside the ball from this long before a contact to this long after it begins.
const CLOSE: (f64, f64) = (0.008, 0.014);
/// How long a contact may last.
const DWELL: f64 = 0.006;
const TICKS_AHEAD: usize = 60;

/// Which contacts to stop for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ContactKind {
    Any,
    Bounce,
    Hit,
    Net,
}

#[derive(Clone, Copy)]
struct Coming {
    /// On the clock of what is drawn.
    seconds: f64,
    /// From the ball to the camera.
    eye: Vec3,
}

pub struct CloseUp {
    options: MatchOptions,
    /// Known once it has started.
    court: usize,
    kind: ContactKind,
    /// Quit this many seconds into the first contact.
    quit_into: Option<f64>,
    coming: Option<Coming>,
    /// The last tick that has been searched for a contact.
    searched: u64,
    pause: Pause,
}

impl CloseUp {
    pub fn new(options: MatchOptions, kind: ContactKind, quit_into: Option<f64>) -> Self {
        Self {
            options,
            court: usize::MAX,
            kind,
            quit_into,
            coming: None,
            searched: 0,
            pause: Pause::default(),
        }
    }

    /// A match is a value, so a copy of it can be played ahead.
    fn look_ahead(&mut self, game: &Match, tuning: &Tuning) -> Option<Coming> {
        if game.tick() + TICKS_AHEAD as u64 * 3 / 4 < self.searched {
            return None;
        }
        let mut future = game.clone();
        (0..TICKS_AHEAD).find_map(|_| {
            let events = future.step(&[], tuning);
            self.searched = future.tick();
            events.iter().find_map(|event| self.coming(event, &future))
        })
    }

    fn coming(&self, event: &Event, game: &Match) -> Option<Coming> {
        let wants = |kind| self.kind == kind || self.kind == ContactKind::Any;
        let (after, eye) = match event {
            Event::Bounce {
                contact,
                margin: Some(_),
                ..
            } if wants(ContactKind::Bounce) => {
                let side = Vec3::Y.cross(contact.before.velocity).normalize_or(Vec3::X);
                (contact.after, side * 0.3 + Vec3::Y * 0.03)
            }
            Event::Net(contact) if wants(ContactKind::Net) => {
                (contact.after, Vec3::X * 0.28 + contact.normal * 0.14)
            }
            Event::Hit(hit) if wants(ContactKind::Hit) => {
                let face = hit.launch.velocity.normalize_or(Vec3::Z);
                let side = flat(face).cross(Vec3::Y).normalize_or(Vec3::X);
                let away = side * side.dot(hit.launch.position - hit.feet).signum();
                (hit.launch, away * 0.37 + face * 0.14 + Vec3::Y * 0.05)
            }
            _ => return None,
        };
        let since =
            game.ball().position.distance(after.position) / after.velocity.length().max(1.0);
        Some(Coming {
            seconds: game.seconds() - f64::from(since.min(TICK)),
            eye,
        })
    }

    /// Seconds since the contact that is being watched began; negative before it.
    fn time_into(&self, runtime: &Runtime) -> Option<f64> {
        let drawn = runtime.courts[self.court].shown()?.game.seconds()
            - f64::from((1.0 - runtime.clock.alpha) * TICK);
        Some(drawn - self.coming?.seconds)
    }

    fn is_close(&self, runtime: &Runtime) -> bool {
        self.time_into(runtime)
            .is_some_and(|time| (-CLOSE.0..CLOSE.1).contains(&time))
    }
}

impl Mode for CloseUp {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        let seed = runtime.next_seed();
        self.court = self.options.court(runtime)?;
        self.options.start(self.court, seed, runtime)?;
        runtime.watch(self.court, Camera::Television, Programme::default());
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        if self
            .time_into(runtime)
            .is_some_and(|time| time.abs() < 4.0 * CLOSE.0)
        {
            // The far camera has the ball enlarged, and would still on the first frame after the cut.
            runtime.courts[self.court].ball_scale = 1.0;
        }
        let leaves = matches!(self.pause.update(runtime), Paused::Leave(_));
        match runtime.courts[self.court].shown() {
            Some(play) if !leaves && play.game.phase() != Phase::MatchOver => Ok(Next::Stay),
            _ => Ok(context.pop(None)),
        }
    }

    fn follow(&mut self, context: &mut Context) {
        let runtime = &mut *context.runtime;
        if self.time_into(runtime).is_none_or(|time| time > CLOSE.1) {
            let game = runtime.courts[self.court].shown().map(|play| &play.game);
            self.coming = game.and_then(|game| self.look_ahead(game, &runtime.tuning));
        }
        let (time, usual) = (self.time_into(runtime), runtime.launch.speed);
        let off = time.map_or(f64::from(TICK) * TICKS_AHEAD as f64 * 0.75, |time| {
            (-time).max(time - DWELL)
        });
        let mut speed = (off * BRAKING).max(SLOWEST * usual.min(1.0)).min(usual);
        if let (Some(time), Some(limit)) = (time, self.quit_into) {
            speed = speed.min((limit - time).max(1e-4) * BRAKING);
            runtime.wants_to_quit |= time >= limit;
        }
        let court = &runtime.courts[self.court];
        let camera = match self.coming.filter(|_| self.is_close(runtime)) {
            Some(Coming { eye, .. }) => {
                let ball = court.drawn_ball.centre;
                let target = ball.with_y(ball.y.max(runtime.tuning.ball.radius()));
                let lens = Lens {
                    eye: target + eye,
                    target,
                    field_of_view: 0.55,
                };
                Camera::Placed(lens.moved(court.placement))
            }
            None => Camera::Television,
        };
        if let Some(director) = runtime.director(self.court) {
            (director.camera, director.speed) = (camera, speed / usual);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        if !self.is_close(runtime) {
            hud::draw(canvas, runtime.frame(), hud::Shown::ALL);
        }
        self.pause.draw(canvas, runtime);
    }

    fn report(&mut self, runtime: &Runtime) -> Option<serde_json::Value> {
        let (time, ball) = (
            self.time_into(runtime)?,
            runtime.courts[self.court].drawn_ball,
        );
        Some(
            json!({ "ms_into_contact": time * 1e3, "touching": ball.touching, "ball_height": ball.centre.y }),
        )
    }
}
