//! What an athlete is told in each frame, and how a match's state becomes that.

use crate::profile::Side;
use glam::Vec3;
use sweetspot_sim::score::team_of;
use sweetspot_sim::{Match, Phase, Stroke, SwingPhase, Wing};

/// Seconds after a point before anyone reacts to it.
const REACTION_DELAY: f32 = 0.3;
/// A point of this many shots is worth a fist pump, however it ended.
const LONG_RALLY: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reaction {
    FistPump,
    Frustration,
    Dejection,
    Victory,
}

impl Reaction {
    pub(crate) const ALL: [Self; 4] = [
        Self::FistPump,
        Self::Frustration,
        Self::Dejection,
        Self::Victory,
    ];

    /// Its path in `swings.ron`.
    pub(crate) fn path(self) -> &'static str {
        match self {
            Self::FistPump => "fist_pump",
            Self::Frustration => "frustration",
            Self::Dejection => "dejection",
            Self::Victory => "victory",
        }
    }
}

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
}

impl Act {
    /// Those that hold a pose of `swings.ron` for as long as they are cued.
    pub(crate) const GESTURES: [Self; 5] = [
        Self::Wave,
        Self::Sit,
        Self::Handshake {
            at: Vec3::new(0.1, 1.15, 0.5),
        },
        Self::LiftTrophy,
        Self::Applaud,
    ];

    /// The name of a gesture's path.
    pub(crate) fn gesture(self) -> Option<&'static str> {
        Some(match self {
            Self::Wave => "wave",
            Self::Sit => "sit",
            Self::Handshake { .. } => "handshake",
            Self::LiftTrophy => "lift_trophy",
            Self::Applaud => "applaud",
            _ => return None,
        })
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
            SwingPhase::Ready if serves && game.phase() == Phase::WaitingToServe => Act::AwaitServe,
            SwingPhase::Ready if in_play => Act::Ready,
            SwingPhase::Ready => reaction(game, seat).map_or(Act::Rest, Act::React),
        };
        let (ball, carries) = (game.ball().position, serves && game.ball_held() && in_play);
        let watch = match act {
            Act::AwaitServe => None,
            _ if carries => Some(swing.contact),
            _ => in_play.then_some(ball),
        };
        let opposed = game
            .hits()
            .iter()
            .filter(|hit| team_of(hit.player) != team_of(seat));
        Some(Self {
            watch,
            carried: (carries && game.phase() == Phase::Toss).then_some(ball),
            shots_faced: opposed.count() as u32,
            ..Self::new(
                player.position - player.velocity * lag,
                player.velocity,
                player.forward(),
                act,
            )
        })
    }

    pub(super) fn is_finite(&self) -> bool {
        let in_act = match self.act {
            Act::Backswing { height, .. } => Vec3::splat(height.unwrap_or(0.0)),
            Act::Forward {
                contact, seconds, ..
            } => contact + seconds,
            Act::Handshake { at } => at,
            _ => Vec3::ZERO,
        };
        let [watch, carried] = [self.watch, self.carried].map(Option::unwrap_or_default);
        (self.position + self.velocity + self.facing + in_act + watch + carried).is_finite()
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
        if let Act::Forward { contact: point, .. } | Act::Handshake { at: point } = &mut self.act {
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

fn reaction(game: &Match, seat: usize) -> Option<Reaction> {
    let team = team_of(seat);
    if game.phase() == Phase::MatchOver {
        return Some(if game.score().winner()? == team {
            Reaction::Victory
        } else {
            Reaction::Dejection
        });
    }
    let point = game.history().last()?;
    let decided = game.last_ruling()?.winner.is_some();
    if !decided || game.phase() == Phase::PointOver && game.seconds_in_phase() < REACTION_DELAY {
        return None;
    }
    let hit_last = point.hits.last().is_some_and(|hit| hit.player == seat);
    let earned = hit_last || point.shots >= LONG_RALLY;
    match (point.winner == team, hit_last) {
        (true, _) => earned.then_some(Reaction::FistPump),
        (false, true) => Some(Reaction::Frustration),
        (false, false) => Some(Reaction::Dejection),
    }
}
