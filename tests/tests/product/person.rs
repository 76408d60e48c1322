//! A scripted player with a person's limits, who plays the first seat of a singles match by keys.

use fyrox::keyboard::KeyCode;
use glam::{Vec2, Vec3};
use sweetspot_game::input::{Control, Raw};
use sweetspot_sim::court::{HALF_LENGTH, SERVICE_LINE};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::{Button, Match, Phase, SwingPhase, TICK, Tuning};

/// Seconds between its looks at the screen.
pub const FRAME: f64 = 1.0 / 60.0;
const REACTION: f32 = 0.25;
/// Standard deviation of the release, in seconds.
const TIMING_ERROR: f32 = 0.06;
/// Nearer than this to where it wants to be, it lets go of the keys.
const NEAR_ENOUGH: f32 = 1.0;
/// However far there is to run, the button goes down this long before the ball arrives.
const LAST_PRESS: f32 = 0.45;
const SEAT: usize = 0;

pub struct Person {
    dice: Dice,
    down: Vec<KeyCode>,
    /// The start of the flight that it last reacted to.
    seen: u64,
    stroke: Option<Stroke>,
    /// Where it is running to.
    goal: Option<Vec3>,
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

/// What it wants its hands to do in the coming frame.
#[derive(Default)]
struct Wish {
    /// On the court's (x, z), each -1, 0 or 1.
    stick: Vec2,
    hold: Option<Button>,
    /// Seconds into the frame.
    delay: f32,
}

impl Person {
    pub fn new(seed: u64) -> Self {
        Self {
            dice: Dice::new(seed, 99),
            down: Vec::new(),
            seen: 0,
            stroke: None,
            goal: None,
        }
    }

    /// The keys that move in the coming frame, each with how many seconds into it.
    pub fn keys(&mut self, game: &Match, tuning: &Tuning) -> Vec<(Raw, f64)> {
        let wish = self.wish(game, tuning);
        // The camera is behind the player, so up the screen is towards the net.
        let on_screen = wish.stick * Vec2::new(1.0, -1.0) * game.players()[SEAT].end;
        let wanted = [
            (KeyCode::KeyD, on_screen.x > 0.0),
            (KeyCode::KeyA, on_screen.x < 0.0),
            (KeyCode::KeyW, on_screen.y > 0.0),
            (KeyCode::KeyS, on_screen.y < 0.0),
            (KeyCode::Space, wish.hold == Some(Button::Topspin)),
            (KeyCode::KeyJ, wish.hold == Some(Button::Flat)),
            (KeyCode::KeyK, wish.hold == Some(Button::Slice)),
            (KeyCode::KeyL, wish.hold == Some(Button::Lob)),
        ];
        let moved = wanted
            .iter()
            .filter(|(key, down)| self.down.contains(key) != *down)
            .map(|(key, down)| (Raw::Switch(Control::Key(*key), *down), wish.delay.into()))
            .collect();
        self.down = Vec::from_iter(wanted.iter().filter(|key| key.1).map(|key| key.0));
        moved
    }

    fn wish(&mut self, game: &Match, tuning: &Tuning) -> Wish {
        match game.phase() {
            Phase::WaitingToServe if game.score().server() == SEAT => self.toss(game),
            Phase::Toss if game.score().server() == SEAT => self.swing(game, tuning),
            Phase::Rally => self.rally(game, tuning),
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
        let (button, across) = match game.umpire().is_second_serve() {
            true => (Button::Topspin, 0.0),
            false if self.dice.chance(0.6) => (Button::Flat, self.any_key()),
            false => (Button::Slice, self.any_key()),
        };
        self.stroke = Some(self.stroke(button, Vec2::X * across, 0));
        Wish {
            hold: Some(button),
            ..Wish::default()
        }
    }

    fn any_key(&mut self) -> f32 {
        self.dice.between(-1.5, 1.5).round().clamp(-1.0, 1.0)
    }

    fn stroke(&mut self, button: Button, aim: Vec2, due: u64) -> Stroke {
        Stroke {
            button,
            aim,
            error: TIMING_ERROR * self.dice.normal(),
            due,
            wind_up: self.dice.between(0.6, 1.1),
        }
    }

    fn rally(&mut self, game: &Match, tuning: &Tuning) -> Wish {
        let me = &game.players()[SEAT];
        let start = game.forecast().map_or(self.seen, |flight| flight.start());
        if me.swing.phase == SwingPhase::Follow {
            (self.stroke, self.goal) = (None, Some(Vec3::Z * (me.end * (HALF_LENGTH + 0.5))));
        }
        if start != self.seen && (game.tick() - start) as f32 * TICK >= REACTION {
            self.seen = start;
            if game.taker() == Some(SEAT) {
                self.read_ball(game);
            }
        }
        let run = self.goal.map_or(Vec3::ZERO, |goal| goal - me.position);
        let far = run.length() > NEAR_ENOUGH;
        let running = Wish {
            stick: if far { eight_ways(run) } else { Vec2::ZERO },
            ..Wish::default()
        };
        let Some(stroke) = self.stroke else {
            return running;
        };
        if me.swing.phase != SwingPhase::Ready {
            return self.swing(game, tuning);
        }
        let seconds = (stroke.due as f32 - game.tick() as f32) * TICK;
        if seconds > if far { LAST_PRESS } else { stroke.wind_up } {
            return running;
        }
        Wish {
            stick: stroke.aim,
            hold: Some(stroke.button),
            delay: 0.0,
        }
    }

    /// Picks a place beside the ball's path, and a shot that is most often for the open court.
    fn read_ball(&mut self, game: &Match) {
        let (me, other) = (&game.players()[SEAT], &game.players()[1]);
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
        let button = match self.dice.unit() {
            ..0.35 if other.position.z.abs() < SERVICE_LINE => Button::Lob,
            ..0.75 => Button::Topspin,
            ..0.88 => Button::Flat,
            _ => Button::Slice,
        };
        let across = match self.dice.chance(0.4) {
            true => -other.position.x.signum(),
            false => self.any_key(),
        };
        let deep = f32::from(self.dice.chance(0.2)) * -me.end;
        self.stroke = Some(self.stroke(button, Vec2::new(across, deep), due));
    }

    fn swing(&self, game: &Match, tuning: &Tuning) -> Wish {
        let Some(stroke) = self.stroke else {
            return Wish::default();
        };
        let back = game.players()[SEAT].swing.phase == SwingPhase::Back;
        let due = game
            .release_in(SEAT, stroke.button, tuning)
            .map_or(f32::MAX, |seconds| seconds + stroke.error);
        let holds = back && due > FRAME as f32;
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
