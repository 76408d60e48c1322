//! CPU players. A mind sees what a person could, after a reaction time, and answers with the intent
//! that a pad gives. It has dice of its own and never sees the match's.

mod outlook;
mod patterns;
mod position;
mod receiving;
mod swing;
mod tactics;
mod team;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::math::{flat, lerp, square};
use crate::score::team_of;
use crate::tuning::{Level, Style};
use crate::{
    Ball, Button, Intent, Match, Meeting, Phase, Player, Stroke, SwingPhase, TICK, Talent, Tuning,
};
use patterns::Patterns;
pub use patterns::{Expectation, Memory, Sign};
use receiving::ServesSeen;
use swing::{Serve, SwingPlan};

/// A player this near to where they wait stands still, in metres.
const AT_HOME: f32 = 0.05;

/// What one mind knows when it decides.
#[derive(Clone, Copy)]
struct View<'a> {
    game: &'a Match,
    me: usize,
    level: &'a Level,
    style: &'a Style,
    tuning: &'a Tuning,
    /// From 0 to 1: how far it has learnt to wait for the opponents' error.
    patience: f32,
}

impl<'a> View<'a> {
    fn player(&self) -> &'a Player {
        &self.game.players()[self.me]
    }

    fn talent(&self) -> &'a Talent {
        &self.game.setup().seats[self.me].talent
    }

    /// The factor on the level's errors for meeting `ball`.
    fn nerves(&self, ball: &Ball, serving: bool) -> f32 {
        let table = &self.tuning.cpu.nerves;
        match serving {
            true => table.serve,
            false => 1.0 + table.pace * (flat(ball.velocity).length() - table.calm_pace).max(0.0),
        }
    }

    fn stick_towards(&self, place: Vec3) -> Vec2 {
        let speed = self.game.top_speed(self.me, self.tuning);
        self.player()
            .stick_towards(place, speed, &self.tuning.players.run)
    }
}

/// The flight that a mind is watching.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Sighting {
    /// The tick at which it began.
    start: u64,
    /// How far it was expected, from 0 to 1.
    expected: f32,
    /// Once the mind has reacted: whose ball it was then.
    answered: Option<Option<usize>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mind {
    level: String,
    style: String,
    seat: usize,
    dice: Dice,
    patterns: Patterns,
    #[serde(default)]
    serves_seen: ServesSeen,
    sighting: Sighting,
    serve: Option<Serve>,
    plan: Option<SwingPlan>,
    /// Where it is heading while it has no ball to play.
    home: Option<Vec3>,
    at_net: bool,
}

impl Mind {
    pub fn new(level: &str, style: &str, seed: u64, seat: usize) -> Self {
        Self {
            level: level.into(),
            style: style.into(),
            seat,
            dice: Dice::new(seed, 1 + seat as u64),
            patterns: Patterns::default(),
            serves_seen: ServesSeen::default(),
            sighting: Sighting::default(),
            serve: None,
            plan: None,
            home: None,
            at_net: false,
        }
    }

    /// How it expects to meet the coming ball, as of `tick`.
    pub(crate) fn meeting(&self, tick: u64) -> Option<Meeting> {
        self.plan.as_ref()?.meeting(tick)
    }

    /// The intent for the match's next tick.
    pub fn think(&mut self, game: &Match, tuning: &Tuning) -> Intent {
        if !game.phase().is_live() || self.seat >= game.players().len() {
            (self.serve, self.plan, self.home, self.at_net) = (None, None, None, false);
            return Intent::default();
        }
        let view = View {
            game,
            me: self.seat,
            level: tuning.cpu.levels.get_or_first(&self.level),
            style: tuning.cpu.styles.get_or_first(&self.style),
            tuning,
            patience: self.patterns.rally.patience(),
        };
        match game.phase() {
            Phase::Rally => self.rally(view),
            _ if game.score().server() == self.seat => self.serve(view),
            _ => {
                // The server stands still from the toss on.
                if game.phase() == Phase::WaitingToServe {
                    let habits = self.patterns.serve(view);
                    self.home = receiving::place(view, habits, &self.serves_seen);
                }
                self.go_home(view)
            }
        }
    }

    fn serve(&mut self, view: View) -> Intent {
        // A caught toss is tried again with fresh timing.
        if view.game.phase() == Phase::WaitingToServe && view.game.seconds_in_phase() == 0.0 {
            self.serve = None;
        }
        let serve = self
            .serve
            .get_or_insert_with(|| Serve::new(view, &mut self.dice));
        serve.intent(view, &mut self.dice)
    }

    fn rally(&mut self, view: View) -> Intent {
        let phase = view.player().swing.phase;
        if phase != SwingPhase::Forward {
            self.watch_ball(view);
        }
        match &mut self.plan {
            Some(plan) => plan.intent(view, &mut self.dice),
            // Letting go would swing at nothing.
            _ if phase == SwingPhase::Back => Intent {
                hold: Some(Button::Topspin),
                ..self.go_home(view)
            },
            _ => self.go_home(view),
        }
    }

    fn go_home(&self, view: View) -> Intent {
        let away = |home: &Vec3| home.distance_squared(view.player().position) > square(AT_HOME);
        let stick = self.home.filter(away).map_or(Vec2::ZERO, |home| {
            let splits = position::is_committed(view) && position::is_time_to_split(view);
            view.stick_towards(if splits {
                home.with_z(view.player().position.z)
            } else {
                home
            })
        });
        Intent {
            stick: team::clear_of_partner(view, stick),
            ..Intent::default()
        }
    }

    /// Thinks anew when the ball has changed course or hands, once the reaction time has passed.
    fn watch_ball(&mut self, view: View) {
        let View {
            game,
            me,
            level,
            tuning,
            ..
        } = view;
        let (Some(forecast), Some(shot)) = (game.forecast(), game.umpire().shot()) else {
            return;
        };
        if forecast.start() != self.sighting.start {
            self.serves_seen.watch(view);
            self.sighting = Sighting {
                start: forecast.start(),
                expected: self.patterns.watch(view),
                answered: None,
            };
        }
        if self.sighting.answered == Some(game.taker()) {
            return;
        }
        let dropped = game
            .hits()
            .last()
            .is_some_and(|hit| hit.stroke == Stroke::Drop);
        let reaction = match shot {
            _ if shot.hitter == me => 0.0,
            _ if shot.is_serve => level.return_reaction,
            _ if dropped => level.reaction.max(tuning.cpu.nerves.drop_shot),
            _ => level.reaction,
        } * lerp(1.0, tuning.cpu.patterns.reaction, self.sighting.expected);
        let waited = (game.tick() - forecast.start()) as f32 * TICK;
        if waited < reaction {
            return;
        }
        self.sighting.answered = Some(game.taker());

        let played = self.plan.take();
        if let Some(serve) = self.serve.take() {
            self.at_net = serve.follows_in;
        } else if let Some(played) = played.filter(|_| shot.hitter == me) {
            self.at_net = position::approaches(view, played.promise());
        } else {
            self.at_net |= position::is_committed(view);
        }
        if team_of(shot.hitter) == team_of(me) || game.taker() != Some(me) {
            let middle = position::home(
                view,
                position::source(view),
                self.at_net,
                &self.patterns.rally,
            );
            let dodge =
                position::out_of_the_way(view).filter(|_| team_of(shot.hitter) != team_of(me));
            self.home = dodge.or(Some(team::beside_partner(view, middle)));
            return;
        }
        let area = game.umpire().target_area();
        let margin = area
            .zip(forecast.landing)
            .map(|(area, mark)| area.margin_of(&mark));
        if margin.is_none_or(|margin| margin >= -level.judgement) {
            let eagerness = f32::from(self.at_net).max(self.patterns.rally.smashing(level));
            self.plan = SwingPlan::new(view, self.sighting.expected, eagerness, &mut self.dice);
        }
        self.home = position::out_of_the_way(view);
    }
}
