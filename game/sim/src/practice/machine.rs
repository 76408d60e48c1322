//! Feeds ball after ball, and notes what the pupil makes of each.

use glam::Vec3;

use super::PUPIL;
use crate::court::{HALF_LENGTH, Half};
use crate::dice::Dice;
use crate::math::RPM;
use crate::planner::{Request, plan};
use crate::tuning::Drill;
use crate::{Ball, Event, Hit, Intent, Match, SwingPhase, TICK, Tuning, Verdict};

const FEEDER: usize = 1;
/// After a sequence the pupil is back in place within this many metres,
const BACK_IN_PLACE: f32 = 0.4;
/// or else the next ball comes anyway, this many seconds late.
const LONGEST_WAY_BACK: f32 = 4.0;

/// A circle on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub centre: Vec3,
    pub radius: f32,
}

impl Target {
    pub fn holds(&self, point: Vec3) -> bool {
        point.with_y(0.0).distance(self.centre) <= self.radius
    }
}

/// What became of one ball.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Attempt {
    /// The verdict and the timing error of the last swing at it, hit or miss.
    pub swing: Option<(Verdict, f32)>,
    pub hit: Option<Hit>,
    pub is_in: bool,
    pub on_target: bool,
}

#[derive(Clone, Debug)]
pub struct Machine {
    drill: String,
    dice: Dice,
    /// The ball in play.
    current: Option<Attempt>,
    /// Seconds until the next ball; None until the pupil has been put in place.
    wait: Option<f32>,
    attempts: Vec<Attempt>,
    /// How many balls of this sequence have gone in.
    leg: usize,
    /// Sequences that are over.
    rounds: usize,
}

impl Machine {
    /// `drill` is a name from `practice.ron`.
    pub fn new(drill: &str, seed: u64) -> Self {
        Self {
            drill: drill.into(),
            dice: Dice::new(seed, 200),
            current: None,
            wait: None,
            attempts: Vec::new(),
            leg: 0,
            rounds: 0,
        }
    }

    /// Where balls leave the machine, in court space.
    pub fn mouth(tuning: &Tuning) -> Vec3 {
        let table = &tuning.practice.machine;
        Vec3::new(0.0, table.height, -HALF_LENGTH - table.behind)
    }

    pub fn drill_name(&self) -> &str {
        &self.drill
    }

    pub fn drill<'a>(&self, tuning: &'a Tuning) -> &'a Drill {
        tuning.practice.drills.get_or_first(&self.drill)
    }

    /// Which ball of the drill's sequence is in play or comes next, from 0.
    pub fn leg(&self) -> usize {
        self.leg
    }

    /// The drill that gives that ball.
    pub fn feed_in_hand<'a>(&self, tuning: &'a Tuning) -> &'a Drill {
        let drill = self.drill(tuning);
        let next = self.leg.checked_sub(1).and_then(|leg| drill.then.get(leg));
        next.map_or(drill, |name| tuning.practice.drills.get_or_first(name))
    }

    /// The balls that are done with.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// Whether the ball in play has yet to be settled.
    pub(super) fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    /// What to aim at. It moves on to the drill's next when it is hit.
    pub fn target(&self, tuning: &Tuning) -> Option<Target> {
        let drill = self.feed_in_hand(tuning);
        let hit = self
            .attempts
            .iter()
            .filter(|attempt| attempt.on_target)
            .count();
        let [right, deep] = drill.targets[hit.checked_rem(drill.targets.len())?];
        let mirror = if drill.serve && self.half() == Half::Ad {
            -1.0
        } else {
            1.0
        };
        Some(Target {
            centre: Vec3::new(right * mirror, 0.0, -deep),
            radius: drill.target_radius,
        })
    }

    fn half(&self) -> Half {
        [Half::Deuce, Half::Ad][self.rounds % 2]
    }

    /// Plays one tick. No points are scored, and so no event tells of any.
    pub fn step(&mut self, game: &mut Match, mut intent: Intent, tuning: &Tuning) -> Vec<Event> {
        let wait = self.wait.unwrap_or_else(|| self.set_up(game, tuning));
        self.wait = Some(wait - TICK);
        let pupil = &game.players()[PUPIL];
        let swinging = matches!(pupil.swing.phase, SwingPhase::Forward | SwingPhase::Follow);
        let way_back = self.way_back(game, tuning);
        if let Some(place) = way_back.filter(|_| wait > -LONGEST_WAY_BACK) {
            let speed = game.top_speed(PUPIL, tuning);
            intent = Intent {
                stick: pupil.stick_towards(place, speed, &tuning.players.run),
                ..Intent::default()
            };
        } else if self.current.is_none() && wait <= 0.0 && !swinging {
            self.feed(game, tuning);
        }
        self.step_without_feeding(game, intent, tuning)
    }

    /// Where a pupil whom a sequence has drawn in must go before it starts again.
    fn way_back(&self, game: &Match, tuning: &Tuning) -> Option<Vec3> {
        let drill = self.drill(tuning);
        let is_between = self.current.is_none() && self.leg == 0 && self.rounds > 0;
        let place = Vec3::Z
            * if drill.serve {
                HALF_LENGTH
            } else {
                drill.stand
            };
        let is_away = place.distance(game.players()[PUPIL].position) > BACK_IN_PLACE;
        (is_between && is_away && !drill.then.is_empty()).then_some(place)
    }

    /// Returns how long the first ball waits.
    pub(super) fn set_up(&mut self, game: &mut Match, tuning: &Tuning) -> f32 {
        game.knock_up();
        game.place(PUPIL, Vec3::Z * self.drill(tuning).stand);
        let position = Self::mouth(tuning).with_y(tuning.ball.radius());
        game.put_ball(Ball {
            position,
            ..Ball::default()
        });
        tuning.practice.machine.first_ball
    }

    pub(super) fn step_without_feeding(
        &mut self,
        game: &mut Match,
        intent: Intent,
        tuning: &Tuning,
    ) -> Vec<Event> {
        game.stop_serve_clock();
        // Behind the mouth, so that a ball does not start inside the machine's seat.
        game.place(
            FEEDER,
            Self::mouth(tuning) - Vec3::Z * 2.0 * tuning.players.body.radius,
        );
        let mut events = game.step(&[intent], tuning);
        if events.iter().any(|event| self.settles(event, tuning)) {
            let went_in = self.current.as_ref().is_some_and(|attempt| attempt.is_in);
            let goes_on = went_in && self.leg < self.drill(tuning).then.len();
            self.leg = if goes_on { self.leg + 1 } else { 0 };
            self.rounds += usize::from(!goes_on);
            self.attempts.extend(self.current.take());
            self.wait = Some(tuning.practice.machine.between_balls);
            game.knock_up();
        }
        events.retain(|event| {
            !matches!(
                event,
                Event::Call(_) | Event::Point { .. } | Event::MatchOver { .. }
            )
        });
        events
    }

    /// Takes note of an event, and says whether the ball is done with.
    fn settles(&mut self, event: &Event, tuning: &Tuning) -> bool {
        let target = self.target(tuning);
        let Some(attempt) = &mut self.current else {
            return false;
        };
        match *event {
            Event::Hit(ref hit) => {
                (attempt.swing, attempt.hit) = (Some((hit.verdict, hit.timing)), Some(hit.clone()));
            }
            Event::Miss {
                verdict, timing, ..
            } => attempt.swing = Some((verdict, timing)),
            Event::Bounce {
                mark,
                margin: Some(margin),
                ..
            } => {
                let Some(hit) = &mut attempt.hit else {
                    return false;
                };
                hit.landing = Some(mark.centre);
                attempt.is_in = margin >= 0.0 && mark.centre.z < 0.0;
                attempt.on_target =
                    attempt.is_in && target.is_some_and(|target| target.holds(mark.centre));
                return true;
            }
            Event::Call(_) => return true,
            _ => {}
        }
        false
    }

    fn feed(&mut self, game: &mut Match, tuning: &Tuning) {
        let drill = self.feed_in_hand(tuning);
        self.current = Some(Attempt::default());
        if drill.serve {
            return game.offer_serve(self.half(), tuning);
        }
        let feed = Feed {
            mouth: Self::mouth(tuning),
            player: PUPIL,
            lane: 0.0,
            number: self.rounds + self.leg,
        };
        game.feed(
            feed.ball(drill, game, &mut self.dice, tuning),
            FEEDER,
            tuning,
        );
    }
}

/// One ball from a machine to a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feed {
    pub mouth: Vec3,
    pub player: usize,
    /// The x from which the drill's `across` is measured.
    pub lane: f32,
    /// A drill for both sides sends the odd ones to the other.
    pub number: usize,
}

impl Feed {
    /// The ball as it leaves the machine.
    pub fn ball(self, drill: &Drill, game: &Match, dice: &mut Dice, tuning: &Tuning) -> Ball {
        let is_turned = drill.both_sides && self.number % 2 == 1;
        let side = if is_turned { -1.0 } else { 1.0 };
        let across = dice.between(drill.across[0], drill.across[1]) * side;
        let depth = dice.between(drill.depth[0], drill.depth[1]);
        let player = &game.players()[self.player];
        let request = Request {
            from: self.mouth,
            target: player.racket_side() * across + Vec3::new(self.lane, 0.0, player.end * depth),
            pace: drill.pace,
            topspin: drill.topspin_rpm * RPM,
            sidespin: 0.0,
            clearance: drill.clearance,
            doubles: game.setup().doubles(),
        };
        plan(&request, &game.air(tuning)).launch
    }
}
