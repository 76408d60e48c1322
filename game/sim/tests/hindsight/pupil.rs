//! A scripted player in the first seat, with a habit of timing and a habit of spacing.

use glam::{Vec2, Vec3};
use sweetspot_sim::court::HALF_LENGTH;
use sweetspot_sim::{
    Button, Control, Intent, Match, Phase, Seat, SwingPhase, TICK, Timing, Tuning,
};

pub const FULL_SWING: f32 = 0.9;

pub struct Pupil {
    /// Seconds for which the button stays down after the right moment.
    pub late: f32,
    /// Metres between the body and the ball's path.
    pub room: f32,
    pub button: Button,
    /// The button goes down this long before the ball arrives.
    pub wind_up: f32,
    /// The stick as the racket goes forward.
    pub aim: Vec2,
    /// Where to stand, and the tick at which the ball passes there.
    plan: Option<(Vec3, u64)>,
    /// Seconds until the button comes up.
    countdown: Option<f32>,
}

/// A seat without the helping hand, which would mend the pupil's spacing.
pub fn unassisted() -> Seat {
    let mut seat = Seat::person("Pupil");
    seat.control = Control::Person {
        timing: Timing::Normal,
        helping_hand: false,
    };
    seat
}

impl Pupil {
    pub fn new(late: f32, room: f32) -> Self {
        Self {
            late,
            room,
            button: Button::Topspin,
            wind_up: FULL_SWING,
            aim: Vec2::ZERO,
            plan: None,
            countdown: None,
        }
    }

    pub fn sound() -> Self {
        Self::new(0.0, 0.8)
    }

    pub fn intent(&mut self, game: &Match, tuning: &Tuning) -> Intent {
        let me = &game.players()[0];
        let serving = game.score().server() == 0
            && matches!(game.phase(), Phase::WaitingToServe | Phase::Toss);
        let (stick, wants_ball) = match me.swing.phase {
            SwingPhase::Forward => (self.aim, false),
            _ if serving => (
                Vec2::ZERO,
                game.phase() == Phase::Toss || game.seconds_in_phase() > 0.3,
            ),
            _ => self.footwork(game, tuning),
        };
        let mut intent = Intent {
            stick,
            ..Intent::default()
        };
        if me.swing.phase != SwingPhase::Back {
            self.countdown = None;
            intent.hold =
                (wants_ball && me.swing.phase == SwingPhase::Ready).then_some(self.button);
            return intent;
        }
        // The moment is fixed ahead, so the lateness is by the clock and not by the game's measure.
        let due = game
            .release_in(0, self.button, tuning)
            .filter(|due| *due + self.late.min(0.0) < 2.0 * TICK);
        self.countdown = self
            .countdown
            .or(due.map(|due| due + self.late))
            .map(|left| left - TICK);
        match self.countdown {
            Some(left) if left <= 0.0 => intent.release_age = -left,
            _ => intent.hold = Some(self.button),
        }
        intent
    }

    fn footwork(&mut self, game: &Match, tuning: &Tuning) -> (Vec2, bool) {
        let me = &game.players()[0];
        self.plan = match game.umpire().is_turn_of(0) {
            true => self.plan.or_else(|| self.read_ball(game, tuning)),
            false => None,
        };
        let home = Vec3::Z
            * me.end
            * if at_net(game) {
                me.position.z.abs()
            } else {
                HALF_LENGTH + 0.5
            };
        let (place, due) = self.plan.unwrap_or((home, u64::MAX));
        let seconds = due.saturating_sub(game.tick()) as f32 * TICK;
        let near = place.distance(me.position) < 1.0;
        let stick = me.stick_towards(place, game.top_speed(0, tuning), &tuning.players.run);
        let latest = if near { FULL_SWING } else { FULL_SWING / 2.0 };
        (stick, seconds < self.wind_up.min(latest))
    }

    fn read_ball(&self, game: &Match, tuning: &Tuning) -> Option<(Vec3, u64)> {
        let (me, flight) = (&game.players()[0], game.forecast()?);
        let from = if at_net(game) {
            flight.start()
        } else {
            flight.bounced_at()?
        };
        let (due, ball) = flight.between(from, flight.end()).find(|(_, ball)| {
            let (height, depth) = (ball.position.y, ball.position.z * me.end);
            let level = depth > me.position.z.abs() - 0.4 && (0.6..1.4).contains(&height);
            depth > 0.0 && (level || (ball.velocity.y < 0.0 && height < 1.0))
        })?;
        let beside = self.room.copysign(me.position.x - ball.position.x);
        let offset = Vec3::new(beside, 0.0, me.end * tuning.players.reach.ahead);
        Some((ball.position.with_y(0.0) + offset, due))
    }
}

/// Only a drill puts the pupil this near the net, and then it volleys.
fn at_net(game: &Match) -> bool {
    game.players()[0].position.z.abs() < 5.0 && game.hits().len() <= 1
}
