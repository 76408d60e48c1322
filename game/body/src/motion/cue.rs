//! What an athlete is told in each frame, and how a match's state becomes that.

use super::reaction::{Reaction, Weight, fortune, reaction};
use crate::profile::Side;
use glam::Vec3;
use sweetspot_sim::score::team_of;
use sweetspot_sim::{Match, Phase, Stroke, SwingPhase, Wing};

/// Seconds after a point for which the eyes stay on the ball.
const WATCHES_IT_GO: f32 = 0.7;
/// Seconds before a server is ready.
const REACHES_FOR_BALL: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Act {
    /// Out of play: stands easy, and faces the way they walk.
    Rest,
    /// In play, between strokes.
    Ready,
    AwaitServe,
    /// `height` is that of the expected contact. A serve's backswing is [`Stroke::Toss`].
    Backswing {
        stroke: Stroke,
        wing: Wing,
        height: Option<f32>,
    },
    /// The strings reach `contact` in `seconds`, which run on below zero in the follow-through.
    Forward {
        stroke: Stroke,
        wing: Wing,
        contact: Vec3,
        seconds: f32,
    },
    /// Plays once, over whatever the legs are doing.
    React(Reaction),
    /// The free hand greets the crowd, over whatever the legs are doing.
    Wave,
    /// On a seat 0.47 m high whose middle is 0.44 m behind them. The feet stay where they are.
    Sit,
    /// The free hand meets another's at this point.
    Handshake {
        at: Vec3,
    },
    LiftTrophy,
    Applaud,
    /// Low and swaying, for another's serve.
    Receive,
    /// The free fist meets a partner's at this point.
    TouchHands {
        at: Vec3,
    },
}

impl Act {
    /// Those that hold a pose of `swings.ron` for as long as they are cued.
    pub(crate) const GESTURES: [Self; 6] = [
        Self::Wave,
        Self::Sit,
        Self::Handshake {
            at: Vec3::new(0.1, 1.15, 0.5),
        },
        Self::LiftTrophy,
        Self::Applaud,
        Self::TouchHands {
            at: Vec3::new(0.0, 1.5, 0.42),
        },
    ];

    /// The name of a gesture's path.
    pub(crate) fn gesture(self) -> Option<&'static str> {
        Some(match self {
            Self::Wave => "wave",
            Self::Sit => "sit",
            Self::Handshake { .. } => "handshake",
            Self::LiftTrophy => "lift_trophy",
            Self::Applaud => "applaud",
            Self::TouchHands { .. } => "touch_hands",
            _ => return None,
        })
    }

    /// Where the free hand meets another's.
    pub(super) fn meeting(self) -> Option<Vec3> {
        match self {
            Self::Handshake { at } | Self::TouchHands { at } => Some(at),
            _ => None,
        }
    }

    pub(super) fn is_out_of_play(self) -> bool {
        matches!(self, Self::Rest | Self::React(_)) || self.gesture().is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue {
    /// The ground under the middle of the body.
    pub position: Vec3,
    pub(crate) velocity: Vec3,
    /// Toward the net.
    pub facing: Vec3,
    pub act: Act,
    /// What the eyes follow.
    pub(crate) watch: Option<Vec3>,
    /// The ball, while the free hand lifts it for a toss.
    pub(crate) carried: Option<Vec3>,
    /// A count of the opponents' hits; each rise starts a split step.
    pub shots_faced: u32,
    /// That of the point that they react to.
    pub weight: Weight,
    /// From -1, dismayed, to 1, glad.
    pub mood: f32,
    /// From 0, fresh, to 1.
    pub(crate) weariness: f32,
    /// The metres that are left of a walk between points.
    pub(crate) way_left: Option<f32>,
    /// Whether the free hand is after the next ball.
    pub(crate) in_pocket: bool,
}

impl Cue {
    pub fn new(position: Vec3, velocity: Vec3, facing: Vec3, act: Act) -> Self {
        Self {
            position,
            velocity,
            facing,
            act,
            watch: None,
            carried: None,
            shots_faced: 0,
            weight: Weight::Notable,
            mood: 0.0,
            weariness: 0.0,
            way_left: None,
            in_pocket: false,
        }
    }

    /// The same, feeling as a player of a match does about its last point.
    pub fn feeling_as(mut self, game: &Match, seat: usize) -> Self {
        let fortune = fortune(game, seat);
        if fortune != 0.0 {
            self.weight = Weight::of_last_point(game);
            self.mood = fortune * (1.0 + self.weight as usize as f32) / 3.0;
        }
        let stamina = game
            .players()
            .get(seat)
            .map_or(1.0, |player| player.stamina);
        self.weariness = 1.0 - stamina;
        self
    }

    /// The same, for someone who is `seconds` from their place for the next point. If they are to
    /// serve it, they reach into their pocket for a ball as they get there.
    pub fn due_in(self, seconds: f32, game: &Match, seat: usize) -> Self {
        Self {
            in_pocket: seconds < REACHES_FOR_BALL && game.score().server() == seat,
            ..self
        }
    }

    /// The same, with the eyes on a point.
    pub fn watching(self, point: Vec3) -> Self {
        Self {
            watch: Some(point),
            ..self
        }
    }

    /// A player of a match, as they were `lag` seconds before its latest tick.
    pub fn of(game: &Match, seat: usize, lag: f32) -> Option<Self> {
        let player = game.players().get(seat)?;
        let (swing, serves) = (&player.swing, game.score().server() == seat);
        let (stroke, wing) = (swing.stroke, swing.wing);
        let forward = |seconds: f32| Act::Forward {
            stroke,
            wing,
            contact: swing.contact,
            seconds: seconds + lag,
        };
        let in_play = game.phase().is_live();
        let act = match swing.phase {
            SwingPhase::Back => {
                let aimed = swing.contact_in.is_some() && stroke.hits_the_ball();
                Act::Backswing {
                    stroke,
                    wing,
                    height: aimed.then_some(swing.contact.y),
                }
            }
            SwingPhase::Forward => forward(swing.duration - swing.elapsed),
            SwingPhase::Follow => forward(-swing.elapsed),
            SwingPhase::Ready if game.phase() == Phase::WaitingToServe => match serves {
                true => Act::AwaitServe,
                false => Act::Receive,
            },
            SwingPhase::Ready if in_play => Act::Ready,
            SwingPhase::Ready => reaction(game, seat).map_or(Act::Rest, Act::React),
        };
        let (ball, carries) = (game.ball().position, serves && game.ball_held() && in_play);
        let watch = match act {
            Act::AwaitServe => None,
            _ if carries => Some(swing.contact),
            _ if game.phase() == Phase::PointOver => {
                (game.seconds_in_phase() < WATCHES_IT_GO).then_some(ball)
            }
            _ => in_play.then_some(ball),
        };
        let opposed = game
            .hits()
            .iter()
            .filter(|hit| team_of(hit.player) != team_of(seat));
        let cue = Self {
            watch,
            carried: (carries && game.phase() == Phase::Toss).then_some(ball),
            shots_faced: opposed.count() as u32,
            ..Self::new(
                player.position - player.velocity * lag,
                player.velocity,
                player.forward(),
                act,
            )
        };
        Some(cue.feeling_as(game, seat))
    }

    pub(super) fn is_finite(&self) -> bool {
        let in_act = match self.act {
            Act::Backswing { height, .. } => Vec3::splat(height.unwrap_or(0.0)),
            Act::Forward {
                contact, seconds, ..
            } => contact + seconds,
            act => act.meeting().unwrap_or_default(),
        };
        let [watch, carried] = [self.watch, self.carried].map(Option::unwrap_or_default);
        (self.position + self.velocity + self.facing + in_act + watch + carried).is_finite()
            && (self.mood + self.weariness).is_finite()
    }

    /// The same cue somewhere else.
    pub fn moved(self, by: Vec3) -> Self {
        self.with_points(|point| point + by)
    }

    pub(super) fn mirrored(self) -> Self {
        let flip = |vector| Side::Right.vector(vector);
        Self {
            velocity: flip(self.velocity),
            facing: flip(self.facing),
            ..self.with_points(flip)
        }
    }

    fn with_points(mut self, change: impl Fn(Vec3) -> Vec3) -> Self {
        if let Act::Forward { contact: point, .. }
        | Act::Handshake { at: point }
        | Act::TouchHands { at: point } = &mut self.act
        {
            *point = change(*point);
        }
        Self {
            position: change(self.position),
            watch: self.watch.map(&change),
            carried: self.carried.map(&change),
            ..self
        }
    }

    /// The cue `share` of the way here from one given `dt` seconds before.
    pub(super) fn earlier(mut self, from: &Self, share: f32, dt: f32) -> Self {
        self.position = from.position.lerp(self.position, share);
        if let Act::Forward { seconds, .. } = &mut self.act {
            *seconds += (1.0 - share) * dt;
        }
        self
    }
}
