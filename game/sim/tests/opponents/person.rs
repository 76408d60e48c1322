//! Scripted players with a person's limits, who play the first seat unless told otherwise.

#![allow(dead_code, reason = "other crates' tests use a part of it")]

use glam::{Vec2, Vec3};
use sweetspot_sim::court::{HALF_LENGTH, SERVICE_LINE};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::{Button, Intent, KeyAim, Match, Phase, Seat, SwingPhase, TICK, Timing, Tuning};

pub const SEAT: usize = 0;
const REACTION: f32 = 0.25;
/// However far there is to run, a hold begins this long before the ball arrives.
const LAST_PRESS: f32 = 0.45;
/// Seconds that the button is down for a tap.
pub const TAP: f32 = 0.08;
/// From a release to the hit, as a person reckons it.
const FORWARD: f32 = 0.2;

/// Metres past the net that a drive goes with no key down.
const USUAL_DEPTH: f32 = 9.0;

/// How a person plays. All but the beginner mistime by the same amount.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// Runs roughly to the ball, and takes a long swing at everything.
    Ordinary,
    /// Runs right to the ball, rallies with half a swing, and attacks only short balls.
    Skilled,
    /// Runs as the ordinary person does, mistimes by half as much again, and only taps.
    Beginner,
    /// Never runs, and answers every ball alike.
    Recipe(Recipe),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub button: Button,
    pub side: Side,
    /// The stick, from the middle to the line, and from short to deep.
    pub width: f32,
    pub length: f32,
    /// Seconds that the button is down. More than a ball's flight is to press at once.
    pub hold: f32,
    pub serve: Button,
    /// The stick on a first serve, to either side by turns of chance.
    pub serve_width: f32,
    pub automatic: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Open,
    /// Where the opponent is, or has just been.
    Behind,
    Backhand,
    Across,
    Either,
}

pub struct Person {
    pub seat: usize,
    /// A place on the other side that it aims at, instead of choosing a shot.
    pub target: Option<Vec3>,
    /// Seconds by which it is usually late.
    pub late: f32,
    way: Way,
    dice: Dice,
    /// The start of the flight that it last reacted to.
    seen: u64,
    stroke: Option<Stroke>,
    /// Where it is running to.
    goal: Option<Vec3>,
    keys: KeyAim,
}

#[derive(Clone, Copy)]
struct Stroke {
    button: Button,
    aim: Vec2,
    error: f32,
    /// When it expects the ball, and how long before that it likes to press.
    due: u64,
    wind_up: f32,
}

/// What it wants its hands to do next.
#[derive(Default)]
pub struct Wish {
    /// On the court's (x, z). But for a recipe's, each is -1, 0 or 1.
    pub stick: Vec2,
    pub hold: Option<Button>,
    /// Seconds from now.
    pub delay: f32,
}

impl Way {
    pub fn seat(self) -> Seat {
        let mut seat = Seat::person("Scripted");
        if matches!(self, Way::Recipe(recipe) if recipe.automatic) {
            seat.control = sweetspot_sim::Control::Person {
                timing: Timing::Automatic,
                helping_hand: true,
            };
        }
        seat
    }

    /// Standard deviation of the release, in seconds.
    fn timing_error(self) -> f32 {
        if self == Way::Beginner { 0.09 } else { 0.06 }
    }

    /// Nearer than this to where it wants to be, it lets go of the keys.
    fn near_enough(self) -> f32 {
        match self {
            Way::Ordinary | Way::Beginner => 1.0,
            Way::Skilled => 0.6,
            Way::Recipe(_) => f32::MAX,
        }
    }
}

impl Person {
    pub fn new(seed: u64) -> Self {
        Self::playing(Way::Ordinary, seed)
    }

    pub fn playing(way: Way, seed: u64) -> Self {
        Self {
            seat: SEAT,
            target: None,
            late: 0.0,
            way,
            dice: Dice::new(seed, 99),
            seen: 0,
            stroke: None,
            goal: None,
            keys: KeyAim::default(),
        }
    }

    /// For the match's next tick. A recipe is played with a stick, and all else by keys.
    pub fn intent(&mut self, game: &Match, tuning: &Tuning) -> Intent {
        let wish = self.wish(game, TICK, tuning);
        Intent {
            stick: match self.way {
                Way::Recipe(_) => wish.stick,
                _ => self.keys.stick(wish.stick, game, self.seat, tuning),
            },
            hold: wish.hold,
            release_age: TICK - wish.delay,
        }
    }

    /// For the next `frame` seconds.
    pub fn wish(&mut self, game: &Match, frame: f32, tuning: &Tuning) -> Wish {
        match game.phase() {
            Phase::WaitingToServe if game.score().server() == self.seat => self.toss(game),
            Phase::Toss if game.score().server() == self.seat => self.swing(game, frame, tuning),
            Phase::Rally => self.rally(game, frame, tuning),
            _ => {
                (self.stroke, self.goal) = (None, None);
                Wish::default()
            }
        }
    }

    fn toss(&mut self, game: &Match) -> Wish {
        if game.seconds_in_phase() < 2.0 * REACTION {
            return Wish::default();
        }
        let (button, across) = match self.way {
            _ if game.umpire().is_second_serve() => (Button::Topspin, 0.0),
            Way::Beginner => (Button::Topspin, 0.0),
            Way::Recipe(recipe) => (recipe.serve, recipe.serve_width * self.dice.sign()),
            Way::Skilled if self.dice.chance(0.5) => (Button::Flat, self.dice.sign()),
            Way::Skilled => (Button::Slice, self.dice.sign()),
            Way::Ordinary if self.dice.chance(0.6) => (Button::Flat, self.any_key()),
            Way::Ordinary => (Button::Slice, self.any_key()),
        };
        self.stroke = Some(self.stroke(button, Vec2::X * across, 0.0, 0));
        Wish {
            hold: Some(button),
            ..Wish::default()
        }
    }

    fn any_key(&mut self) -> f32 {
        self.dice.between(-1.5, 1.5).round().clamp(-1.0, 1.0)
    }

    fn stroke(&mut self, button: Button, aim: Vec2, hold: f32, due: u64) -> Stroke {
        Stroke {
            button,
            aim,
            error: self.way.timing_error() * self.dice.normal() + self.late,
            due,
            wind_up: hold + FORWARD,
        }
    }

    fn rally(&mut self, game: &Match, frame: f32, tuning: &Tuning) -> Wish {
        let me = &game.players()[self.seat];
        let start = game.forecast().map_or(self.seen, |flight| flight.start());
        if me.swing.phase == SwingPhase::Follow {
            (self.stroke, self.goal) = (None, Some(Vec3::Z * (me.end * (HALF_LENGTH + 0.5))));
        }
        if start != self.seen && (game.tick() - start) as f32 * TICK >= REACTION {
            self.seen = start;
            if game.taker() == Some(self.seat) {
                self.read_ball(game);
            }
        }
        let run = self.goal.map_or(Vec3::ZERO, |goal| goal - me.position);
        let far = run.length() > self.way.near_enough();
        let running = Wish {
            stick: if far { eight_ways(run) } else { Vec2::ZERO },
            ..Wish::default()
        };
        let Some(stroke) = self.stroke else {
            return running;
        };
        if me.swing.phase != SwingPhase::Ready {
            return self.swing(game, frame, tuning);
        }
        let wind_up = match far {
            true => stroke.wind_up.min(LAST_PRESS),
            false => stroke.wind_up,
        };
        if self.seconds_to_ball(&stroke, game, tuning) > wind_up {
            return running;
        }
        Wish {
            stick: stroke.aim,
            hold: Some(stroke.button),
            delay: 0.0,
        }
    }

    /// From afar it goes by its first guess. A short hold is timed by the ball, as a release is.
    fn seconds_to_ball(&self, stroke: &Stroke, game: &Match, tuning: &Tuning) -> f32 {
        let guess = (stroke.due as f32 - game.tick() as f32) * TICK;
        if stroke.wind_up >= 0.6 || guess > 0.8 {
            return guess;
        }
        let seen = game
            .meeting(self.seat, tuning)
            .filter(|ball| ball.gap < 2.5);
        seen.map_or(guess, |ball| ball.seconds + stroke.error)
    }

    /// Picks a place beside the ball's path, and a shot.
    fn read_ball(&mut self, game: &Match) {
        let me = &game.players()[self.seat];
        let Some(flight) = game.forecast() else {
            return;
        };
        let mut path = flight.between(flight.bounced_at().unwrap_or(u64::MAX), flight.end());
        let Some((due, ball)) = path.find(|(_, ball)| {
            let dropping = ball.velocity.y < 0.0 && ball.position.y < 1.0;
            let level = ball.position.z.abs() > me.position.z.abs().max(HALF_LENGTH) - 0.4;
            dropping || (level && (0.4..1.7).contains(&ball.position.y))
        }) else {
            return;
        };
        let beside = 0.8_f32.copysign(me.position.x - ball.position.x);
        self.goal = Some(ball.position.with_y(0.0) + Vec3::new(beside, 0.0, me.end * 0.4));
        let (mut button, mut aim, hold) = self.choose_shot(game, ball.position);
        if let Some(target) = self.target {
            let key = |off: f32| f32::from(off.abs() > 1.2).copysign(off);
            (button, aim) = (
                Button::Topspin,
                Vec2::new(key(target.x), key(target.z.abs() - USUAL_DEPTH)),
            );
        }
        self.stroke = Some(self.stroke(button, aim * Vec2::new(1.0, -me.end), hold, due));
    }

    /// The button, the aim across the court and towards the far end, and the hold.
    fn choose_shot(&mut self, game: &Match, ball: Vec3) -> (Button, Vec2, f32) {
        let other = &game.players()[self.seat ^ 1];
        let (open, at_net) = (
            -other.position.x.signum(),
            other.position.z.abs() < SERVICE_LINE,
        );
        match self.way {
            Way::Ordinary | Way::Beginner => {
                let button = match self.dice.unit() {
                    ..0.35 if at_net => Button::Lob,
                    ..0.75 => Button::Topspin,
                    ..0.88 => Button::Flat,
                    _ => Button::Slice,
                };
                let across = match self.dice.chance(0.4) {
                    true => open,
                    false => self.any_key(),
                };
                let aim = Vec2::new(across, f32::from(self.dice.chance(0.2)));
                let hold = self.dice.between(0.4, 0.9);
                (
                    button,
                    aim,
                    if self.way == Way::Beginner { TAP } else { hold },
                )
            }
            Way::Skilled => {
                let me = &game.players()[self.seat];
                let run = (ball.with_y(0.0) - me.position).length();
                let returning = game.umpire().shot().is_some_and(|shot| shot.is_serve);
                let short = game.forecast().and_then(|flight| flight.landing);
                let short = short.is_some_and(|mark| mark.centre.z.abs() < SERVICE_LINE + 1.0);
                match () {
                    () if returning => (Button::Topspin, Vec2::ZERO, 0.15),
                    () if at_net => (Button::Topspin, Vec2::X * open, 0.35),
                    () if short && run < 4.5 => (Button::Topspin, Vec2::X * open, 0.6),
                    () if run > 5.0 => (Button::Topspin, Vec2::ZERO, TAP),
                    () => (Button::Topspin, Vec2::X * open, 0.3),
                }
            }
            Way::Recipe(recipe) => {
                let side = match recipe.side {
                    Side::Open => open,
                    Side::Behind => -open,
                    Side::Backhand => -other.racket_side().x,
                    Side::Across => -ball.x.signum(),
                    Side::Either => self.dice.sign(),
                };
                let aim = Vec2::new(side * recipe.width, recipe.length);
                (recipe.button, aim, recipe.hold)
            }
        }
    }

    fn swing(&self, game: &Match, frame: f32, tuning: &Tuning) -> Wish {
        let Some(stroke) = self.stroke else {
            return Wish::default();
        };
        let swing = &game.players()[self.seat].swing;
        let back = swing.phase == SwingPhase::Back;
        let waiting = matches!(self.way, Way::Recipe(recipe) if recipe.automatic)
            || swing.contact_in.is_some_and(|seconds| seconds > 0.75);
        let due = match back && !waiting {
            true => game.release_in(self.seat, stroke.button, tuning),
            false => None,
        };
        let due = due.map_or(f32::MAX, |seconds| seconds + stroke.error);
        let holds = back && due > frame;
        Wish {
            stick: stroke.aim,
            hold: holds.then_some(stroke.button),
            delay: if back && !holds { due.max(0.0) } else { 0.0 },
        }
    }
}

/// The keys nearest to a direction.
fn eight_ways(direction: Vec3) -> Vec2 {
    let half_sector = std::f32::consts::FRAC_PI_8.sin();
    Vec2::new(direction.x, direction.z)
        .normalize_or_zero()
        .map(|axis| f32::from(axis.abs() > half_sector).copysign(axis))
}
