//! Carries out a stroke with a stick and a button: the run, the backswing and the release.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::outlook::Rival;
use super::tactics::{self, Choice, Contact};
use super::{View, team};
use crate::dice::Dice;
use crate::intercept::{Approach, Stance};
use crate::math::lerp;
use crate::meeting::zone;
use crate::score::team_of;
use crate::technique::{forehand_lead, threat};
use crate::{Button, Intent, Meeting, Phase, SwingPhase, TICK, Wing};

/// The racket is back, and the shot settled, at least this long before the release.
const LAST_MOMENT: f32 = 6.0 * TICK;
/// On the run, it asks whether it can take the racket back once in this many ticks.
const GLANCE: u64 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Serve {
    /// Made at the toss, when the receiver has settled.
    choice: Option<Choice>,
    /// Seconds by which the release will be off; the mind does not know this is an error.
    timing_error: f32,
    /// Seconds before the toss.
    wait: f32,
    pub follows_in: bool,
}

impl Serve {
    pub fn new(view: View, dice: &mut Dice) -> Self {
        let second = view.game.umpire().is_second_serve();
        Self {
            choice: None,
            timing_error: view.level.timing_error * view.tuning.cpu.nerves.serve * dice.normal(),
            wait: view.tuning.cpu.serve_wait.at(dice.unit()),
            follows_in: dice.chance(view.style.serve_and_volley[usize::from(second)]),
        }
    }

    pub fn intent(&mut self, view: View, dice: &mut Dice) -> Intent {
        let game = view.game;
        let waiting = game.phase() == Phase::WaitingToServe;
        if waiting && game.seconds_in_phase() < self.wait {
            return Intent::default();
        }
        let choice = *self
            .choice
            .get_or_insert_with(|| tactics::serve(view, rivals(view, &glimpse(view), 0.0), dice));
        let due = game
            .release_in(view.me, choice.button, view.tuning)
            .map(|seconds| seconds + self.timing_error);
        match due {
            _ if waiting => holding(choice.button, Vec2::ZERO),
            _ if view.player().swing.phase != SwingPhase::Back => releasing(choice.aim, TICK),
            Some(seconds) if seconds <= TICK => releasing(choice.aim, seconds),
            _ => holding(choice.button, Vec2::ZERO),
        }
    }
}

/// How to answer the coming ball.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SwingPlan {
    pub stance: Stance,
    choice: Choice,
    /// How far this ball was foreseen, from 0 to 1.
    expected: f32,
    /// Whether the choice has had its second thought, just before the release.
    settled: bool,
    /// Seconds before the stance's moment at which the racket should go back.
    take_back: f32,
    timing_error: f32,
    /// The last sight of each player's position and velocity that there is time to act on.
    glimpse: Vec<(Vec3, Vec3)>,
    /// The ball as it last expected to meet it, and the tick of that look.
    sight: (Meeting, u64),
    next_look: u64,
}

impl SwingPlan {
    /// With an `eagerness` of 1 it goes forward to take the ball in the air.
    pub fn new(view: View, expected: f32, eagerness: f32, dice: &mut Dice) -> Option<Self> {
        let View {
            game,
            level,
            tuning,
            ..
        } = view;
        let cover = &tuning.cpu.cover;
        let haste = match game.is_serve_in_play() {
            true => tuning.cpu.receiving.haste[usize::from(game.umpire().is_second_serve())],
            false => 0.0,
        };
        let approach = Approach {
            delay: 0.0,
            haste: view.style.haste + haste + eagerness * cover.net_haste,
            leniency: 0.0,
            eagerness,
            forehand_bias: cover.run_around * forehand_lead(view.talent(), tuning),
        };
        let mut stance = game.stance_with(approach, view.me, tuning)?;
        let contact = Contact::expected(view, &stance)?;
        let glimpse = glimpse(view);
        let rivals = rivals(view, &glimpse, contact.meeting.seconds);
        let choice = tactics::rally(view, &contact, rivals, None, expected, dice);
        let spec = tuning
            .strokes
            .get(contact.meeting.stroke(choice.button, tuning));

        let hurry =
            (tuning.players.stance.settle - stance.slack).clamp(0.0, tuning.players.stance.settle);
        let errors = view.nerves(&contact.meeting.ball, false)
            * (1.0 + tuning.cpu.nerves.hurry * hurry)
            * lerp(1.0, tuning.cpu.patterns.errors, expected);
        // However badly a ball is judged, nobody steps out of reach of it.
        let side = zone(contact.meeting.ball.position.y, view.player().size, tuning).0;
        let worst = side[3] - (side[1] + side[2]) / 2.0;
        stance.place.x +=
            worst * libm::tanhf(level.footwork_error * errors * dice.normal() / worst);
        Some(Self {
            stance,
            choice,
            expected,
            settled: false,
            take_back: spec.forward + choice.power * spec.charge,
            timing_error: level.timing_error * errors * dice.normal(),
            glimpse,
            sight: (contact.meeting, game.tick()),
            next_look: 0,
        })
    }

    pub fn meeting(&self, tick: u64) -> Option<Meeting> {
        let (meeting, seen) = self.sight;
        let seconds = meeting.seconds - tick.saturating_sub(seen) as f32 * TICK;
        (seconds > -LAST_MOMENT).then_some(Meeting { seconds, ..meeting })
    }

    /// The ball, and the seconds until its release, if it is near and within reach. Each look
    /// puts off the next by half of the time that is left.
    fn look(&mut self, view: View) -> Option<(Meeting, f32)> {
        let View { game, tuning, .. } = view;
        if !self.stance.is_near(game.tick()) || game.tick() < self.next_look {
            return None;
        }
        let meeting = game.meeting(view.me, tuning)?;
        let spec = tuning
            .strokes
            .get(meeting.stroke(self.choice.button, tuning));
        let due = meeting.seconds - spec.forward + self.timing_error;
        let left = due - if self.settled { TICK } else { LAST_MOMENT };
        self.next_look = game.tick() + (left / 2.0 / TICK).ceil() as u64;
        let in_reach = meeting.shortfall(tuning) < tuning.cpu.nerves.hopeless;
        if in_reach {
            self.sight = (meeting, game.tick());
        }
        (in_reach && due > -spec.miss).then_some((meeting, due))
    }

    pub fn promise(&self) -> f32 {
        self.choice.promise
    }

    pub fn intent(&mut self, view: View, dice: &mut Dice) -> Intent {
        let View { game, tuning, .. } = view;
        let phase = view.player().swing.phase;
        if phase == SwingPhase::Forward {
            return releasing(self.choice.aim, TICK);
        }
        let seconds = self.stance.seconds_from(game.tick());
        if seconds > tuning.strokes.drive.forward + view.level.reaction {
            for (seen, player) in self.glimpse.iter_mut().zip(game.players()) {
                *seen = (player.position, player.velocity);
            }
        }
        let stick = team::clear_of_partner(view, view.stick_towards(self.stance.place));
        let imminent = self.look(view).filter(|(_, due)| *due <= LAST_MOMENT);
        if phase != SwingPhase::Back {
            let hold = imminent.is_some() || self.has_time_to_take_back(view, seconds);
            return Intent {
                stick,
                hold: hold.then_some(self.choice.button),
                release_age: 0.0,
            };
        }
        let Some((meeting, due)) = imminent else {
            return holding(self.choice.button, stick);
        };
        if !std::mem::replace(&mut self.settled, true) {
            let contact = Contact::imminent(view, meeting, due);
            let rivals = rivals(view, &self.glimpse, meeting.seconds + view.level.reaction);
            self.choice = tactics::rally(
                view,
                &contact,
                rivals,
                Some(self.choice),
                self.expected,
                dice,
            );
        } else if due <= TICK {
            return releasing(self.choice.aim, due);
        }
        holding(self.choice.button, stick)
    }

    /// The racket goes back in time to build the planned power, unless the run needs full speed.
    fn has_time_to_take_back(&self, view: View, seconds: f32) -> bool {
        if !(0.0..self.take_back).contains(&seconds) || !view.game.tick().is_multiple_of(GLANCE) {
            return false;
        }
        let (player, legs) = (view.player(), view.game.legs(view.me, view.tuning));
        let (direction, distance) = (self.stance.place - player.position).normalize_and_length();
        player.travel_time(direction, distance, legs.holding_speed, &legs) < seconds
    }
}

fn holding(button: Button, stick: Vec2) -> Intent {
    Intent {
        stick,
        hold: Some(button),
        release_age: 0.0,
    }
}

/// The button comes up in `seconds`, which is within the coming tick.
fn releasing(aim: Vec2, seconds: f32) -> Intent {
    Intent {
        stick: aim,
        hold: None,
        release_age: (TICK - seconds).min(TICK),
    }
}

fn glimpse(view: View) -> Vec<(Vec3, Vec3)> {
    let players = view.game.players().iter();
    players
        .map(|player| (player.position, player.velocity))
        .collect()
}

/// The opponents who may take the shot, where they should be `seconds` after the glimpse.
fn rivals(view: View, glimpse: &[(Vec3, Vec3)], seconds: f32) -> Vec<Rival> {
    let View { game, tuning, .. } = view;
    let serving = game.phase() != Phase::Rally;
    let seen = game.players().iter().zip(glimpse).enumerate();
    seen.filter(|(index, _)| team_of(*index) != team_of(view.me))
        .filter(|(index, _)| !serving || *index == game.score().receiver())
        .map(|(index, (player, (position, velocity)))| {
            let mut player = player.clone();
            let table = &tuning.cpu.outlook;
            player.position = *position + *velocity * seconds.min(table.lookahead);
            player.velocity = *velocity * table.momentum;
            if !game.setup().doubles() {
                let most = table.recovers * (seconds - table.lookahead).max(0.0);
                player.position.x -= player.position.x.clamp(-most, most);
            }
            let talent = &game.setup().seats[index].talent;
            Rival {
                player,
                legs: game.legs(index, tuning),
                reaction: game.abilities(index, tuning).reaction,
                threats: [Wing::Forehand, Wing::Backhand].map(|wing| threat(talent, wing, tuning)),
            }
        })
        .collect()
}
