//! Which shot to play. The style suggests a few, and the one with the best outlook is played, so
//! passes, lobs, drop shots and safe second serves all come from the one judgement.

use std::f32::consts::SQRT_2;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::View;
use super::outlook::{Rival, Scene};
use crate::dice::Dice;
use crate::intercept::Stance;
use crate::math::{ramp, square};
use crate::meeting::zone;
use crate::power::{self, Allowance};
use crate::shot::{Strike, slice_or_drop};
use crate::swing::{Judgement, Spacing};
use crate::table::Span;
use crate::technique::Touch;
use crate::tuning::RunTable;
use crate::{Ball, Button, Meeting, Player, Stroke, Wing};

/// The first four of a style's `shots`; the fifth is the drop shot.
const BUTTONS: [Button; 4] = [Button::Topspin, Button::Flat, Button::Slice, Button::Lob];
const SLICE: usize = 2;
const LOB: usize = 3;
const FULL_SWING: Span = Span { from: 1.0, to: 1.0 };

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Choice {
    pub button: Button,
    /// The stick during the forward swing.
    pub aim: Vec2,
    pub power: f32,
    /// The chance of the point if the shot lands in.
    pub promise: f32,
}

/// How a ball will be met.
pub(super) struct Contact {
    player: Player,
    pub meeting: Meeting,
    /// The shortest and the longest that the racket can have been back.
    held: Span,
}

impl Contact {
    /// From a stance that is still to be run to.
    pub fn expected(view: View, stance: &Stance) -> Option<Self> {
        let View { game, tuning, .. } = view;
        let forecast = game.forecast()?;
        let ball = *forecast.at(stance.tick)?;
        let legs = game.legs(view.me, tuning);
        let mut player = view.player().clone();
        let heading = (stance.place - player.position).normalize_or_zero();
        let hurry = ramp(tuning.players.stance.settle, 0.0, stance.slack);
        player.position = stance.place;
        let braked = tuning.players.run.swing_braking * tuning.strokes.drive.forward;
        let late = ramp(0.0, -tuning.players.stance.settle, stance.slack);
        let speed = legs.holding_speed * hurry + (legs.speed - legs.holding_speed) * late;
        player.velocity = heading * (speed - braked).max(0.0);
        let side = zone(ball.position.y, player.size, tuning).0;
        let gap = ((side[1] + side[2]) / 2.0 - stance.slack.min(0.0) * legs.speed).min(side[3]);
        let seconds = stance.seconds_from(game.tick());
        // Each second with the racket back costs this much of the time in hand.
        let slowing = (1.0 - legs.holding_speed / legs.speed).max(f32::EPSILON);
        let longest = (seconds - tuning.strokes.drive.forward).min(stance.slack / slowing);
        Some(Self {
            meeting: Meeting {
                seconds,
                ball,
                bounced: forecast.has_bounced(stance.tick),
                wing: stance.wing,
                across: gap * stance.wing.sign(),
                gap,
                size: player.size,
            },
            player,
            held: Span {
                from: 0.0,
                to: longest.max(0.0),
            },
        })
    }

    /// By a swing that is released in `seconds`.
    pub fn imminent(view: View, meeting: Meeting, seconds: f32) -> Self {
        let mut player = view.player().clone();
        let braking = view.tuning.players.run.swing_braking * (meeting.seconds - seconds).max(0.0);
        player.velocity = player.velocity.move_towards(Vec3::ZERO, braking);
        let held = player.swing.elapsed + seconds.max(0.0);
        Self {
            player,
            meeting,
            held: Span {
                from: held,
                to: held,
            },
        }
    }
}

pub(super) fn serve(view: View, rivals: Vec<Rival>, dice: &mut Dice) -> Choice {
    let View {
        game,
        level,
        style,
        tuning,
        ..
    } = view;
    let scene = scene(view, rivals, None);
    let player = view.player();
    let second = game.umpire().is_second_serve();
    let (weights, after_fault) = match second {
        true => (&style.second_serves, 0.0),
        false => (&style.first_serves, tuning.cpu.outlook.second_serve),
    };
    let wide = game.score().half().x_sign(-player.end);
    best(
        view,
        dice,
        level.ideas,
        None,
        style.stubbornness,
        |dice, _| {
            let button = [Button::Flat, Button::Slice, Button::Topspin][weighted(weights, dice)];
            let across = match second {
                true => dice.between(-1.0, 1.0),
                false => style.serve_across.at(towards_ends(dice)),
            };
            let aim = Vec2::new(wide * across, dice.between(-1.0, 1.0)) * level.daring;
            let stroke = Stroke::serve(button);
            let ball = game.ball_to_serve(view.me, stroke, tuning);
            let strike = Strike {
                stick: aim,
                ..strike(view, player, ball, stroke, Spacing::IDEAL, 1.0)
            };
            let outlook = scene.outlook(&strike);
            let choice = Choice {
                button,
                aim,
                power: 1.0,
                promise: outlook.wins,
            };
            let worth = outlook.lands * outlook.wins + (1.0 - outlook.lands) * after_fault;
            (choice, stroke, worth)
        },
    )
}

/// `so_far` is an earlier choice for the same ball, which is weighed again beside the new ideas.
pub(super) fn rally(
    view: View,
    contact: &Contact,
    rivals: Vec<Rival>,
    so_far: Option<Choice>,
    expected: f32,
    dice: &mut Dice,
) -> Choice {
    let View {
        game,
        style,
        tuning,
        ..
    } = view;
    let Contact {
        player, meeting, ..
    } = contact;
    let legs = (!game.setup().doubles()).then(|| game.legs(view.me, tuning));
    let mut shots = style.shots;
    // It thinks more often of the stroke that this wing plays better.
    let [drive, slice] = [Stroke::Drive, Stroke::Slice]
        .map(|stroke| Touch::of(view.talent(), stroke, meeting.wing, false, tuning).spread);
    shots[SLICE] *= square(square(drive / slice));
    let cover = &tuning.cpu.cover;
    if rivals
        .iter()
        .all(|rival| rival.player.position.z.abs() < cover.committed_within)
    {
        shots[LOB] *= cover.lob_at_net;
    }
    let scene = scene(view, rivals, legs);
    let running = player.velocity.length();
    let free = Allowance::new(Stroke::Drive, running, &meeting.ball, &tuning.players.power).free();
    // However careful the level, an overhead is there to be put away.
    let powers = match meeting.stroke(Button::Topspin, tuning) {
        Stroke::Smash => FULL_SWING,
        _ => Span {
            from: free + view.level.power.from,
            to: free + view.level.power.to,
        },
    };
    let spacing = meeting.spacing(0.0, tuning);
    // A ball that was foreseen leaves time to think again.
    let stubbornness = style.stubbornness * (1.0 - expected);
    let caution = style.caution * view.level.caution + tuning.cpu.patterns.patience * view.patience;
    // The first thought only has to settle how long the backswing is.
    let ideas = match so_far {
        None => view.level.ideas.div_ceil(2),
        Some(_) => view.level.ideas,
    };
    best(view, dice, ideas, so_far, stubbornness, |dice, so_far| {
        let mut choice = so_far.unwrap_or_else(|| idea(view, &shots, powers, dice));
        let stroke = meeting.stroke(choice.button, tuning);
        let charge = tuning.strokes.get(stroke).charge;
        let [least, most] =
            [contact.held.from, contact.held.to].map(|held| (held / charge).min(1.0));
        choice.power = choice.power.clamp(least, most);
        let stroke = match stroke {
            Stroke::Slice => slice_or_drop(choice.aim.y * player.end, choice.power, tuning),
            other => other,
        };
        let outlook = scene.outlook(&Strike {
            wing: meeting.wing,
            stick: choice.aim,
            ..strike(view, player, meeting.ball, stroke, spacing, choice.power)
        });
        choice.promise = outlook.wins;
        (
            choice,
            stroke,
            libm::powf(outlook.lands, caution) * outlook.wins,
        )
    })
}

/// A shot that the style suggests, with one of these `powers`.
fn idea(view: View, shots: &[f32], powers: Span, dice: &mut Dice) -> Choice {
    let View {
        level,
        style,
        tuning,
        ..
    } = view;
    let across = style.across.at(dice.unit()) * level.daring;
    let (button, length, power) = match BUTTONS.get(weighted(shots, dice)) {
        Some(button) => (
            *button,
            style.length.at(dice.unit()) * level.daring,
            (powers.at(dice.unit()))
                .max(style.power.from.min(style.power.to))
                .min(style.power.from.max(style.power.to)),
        ),
        None => {
            let choice = &tuning.strokes.choice;
            let pulled_back = dice.between(choice.drop_stick, 1.0);
            (Button::Slice, -pulled_back, choice.drop_power / 2.0)
        }
    };
    Choice {
        button,
        aim: Vec2::new(across, -length) * view.player().end,
        power,
        promise: 0.0,
    }
}

/// The best of so many `ideas`. The stroke that comes to mind first has a head start, and a whim
/// settles close calls, so that the same ball does not always get the same answer.
fn best(
    view: View,
    dice: &mut Dice,
    ideas: u32,
    so_far: Option<Choice>,
    stubbornness: f32,
    weigh: impl Fn(&mut Dice, Option<Choice>) -> (Choice, Stroke, f32),
) -> Choice {
    let (mut best, first_stroke, worth) = weigh(dice, so_far);
    let mut most = worth + view.level.whim * dice.unit();
    for _ in 1..ideas {
        let (choice, stroke, worth) = weigh(dice, None);
        let change = stubbornness * f32::from(stroke != first_stroke);
        let worth = worth - change + view.level.whim * dice.unit();
        if worth > most {
            (best, most) = (choice, worth);
        }
    }
    best
}

fn scene(view: View<'_>, rivals: Vec<Rival>, legs: Option<RunTable>) -> Scene<'_> {
    Scene {
        view,
        air: view.game.air(view.tuning),
        rivals,
        legs,
    }
}

/// The stroke as it comes off on a somewhat worse day than usual, since those make the errors.
fn strike<'a>(
    view: View<'a>,
    player: &'a Player,
    ball: Ball,
    stroke: Stroke,
    spacing: Spacing,
    power: f32,
) -> Strike<'a> {
    let View { game, tuning, .. } = view;
    let table = &tuning.players;
    let error = view.level.timing_error * view.nerves(&ball, stroke.is_serve()) * SQRT_2;
    let (tiredness, spec) = (player.tiredness(table), tuning.strokes.get(stroke));
    let window =
        game.abilities(view.me, tuning).window * power::window(stroke, power, &table.power);
    let judgement = Judgement::new(error, spacing, window, tiredness, spec, table);
    Strike {
        player,
        wing: Wing::Forehand,
        power,
        running: player.velocity.length(),
        ..game.strike(view.me, ball, stroke, judgement, tuning)
    }
}

/// From 0 to 1, and more often near either end than in the middle.
fn towards_ends(dice: &mut Dice) -> f32 {
    0.5 + dice.sign() * dice.unit().sqrt() / 2.0
}

/// An index, as likely as its weight.
fn weighted(weights: &[f32], dice: &mut Dice) -> usize {
    let mut left = dice.unit() * weights.iter().sum::<f32>();
    let found = weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    });
    found
        .or_else(|| weights.iter().rposition(|weight| *weight > 0.0))
        .unwrap_or(0)
}
