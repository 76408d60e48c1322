//! Where the ball, the players and their swings were at every tick.

use glam::Vec3;

use super::Header;
use super::codes::Coded;
use super::packing::{Damage, Packer, Unpacker};
use super::track::{Channel, Track};
use crate::play::Pose;
use crate::{Ball, Match, Player, Swing, TICK};

const WHOLE: Channel = Channel::WHOLE;

/// The phase, the tick at which it began, and whether the ball is held.
const STATE: [Channel; 3] = [WHOLE; 3];

const BALL: [Channel; 9] = {
    const fn place(rate: usize) -> Channel {
        Channel::curved(0.001, 0.003, rate)
    }
    let (velocity, spin) = (Channel::straight(0.02, 0.4), Channel::straight(2.0, 12.0));
    [
        place(3),
        place(4),
        place(5),
        velocity,
        velocity,
        velocity,
        spin,
        spin,
        spin,
    ]
};

/// Position and velocity in x and z, the end, and stamina.
const BODY: [Channel; 6] = {
    let velocity = Channel::straight(0.05, 0.3);
    [
        Channel::curved(0.004, 0.012, 2),
        Channel::curved(0.004, 0.012, 3),
        velocity,
        velocity,
        WHOLE,
        Channel::straight(0.02, 0.05),
    ]
};

/// The fields of a [`Swing`], in the order of [`swing_sample`]. The contact is only loose while the
/// racket is back: from the release on it stands still between two keys.
const SWING: [Channel; 12] = {
    let (time, contact) = (
        Channel::straight(TICK, 0.001),
        Channel::straight(0.005, 0.2),
    );
    let (power, due) = (Channel::straight(0.02, 0.06), Channel::straight(TICK, 0.1));
    let duration = Channel::straight(TICK, 0.005);
    [
        WHOLE, WHOLE, WHOLE, WHOLE, WHOLE, time, duration, due, power, contact, contact, contact,
    ]
};

#[derive(Clone, Debug)]
pub(super) struct Poses {
    state: Track<3>,
    ball: Track<9>,
    players: Vec<(Track<6>, Track<12>)>,
    /// What is added to the match's ticks to give the recording's, which leaves out what it missed.
    shift: i64,
}

impl Poses {
    pub fn new(players: usize) -> Self {
        Self {
            state: Track::new(&STATE),
            ball: Track::new(&BALL),
            players: vec![(Track::new(&BODY), Track::new(&SWING)); players],
            shift: 0,
        }
    }

    /// The recording's tick for one of the match's.
    pub fn tick_for(&self, tick: u64) -> u64 {
        tick.saturating_add_signed(self.shift)
    }

    /// Notes the match as the recording's `tick`, and counts on from there.
    pub fn cut_to(&mut self, game: &Match, tick: u64) {
        self.shift = tick as i64 - game.tick() as i64;
        self.note(game);
    }

    pub fn note(&mut self, game: &Match) {
        let (tick, ball) = (self.tick_for(game.tick()), game.ball());
        let (phase, since) = (game.phase().code(), self.tick_for(game.phase_start()));
        self.state
            .note(tick, [phase as f32, since as f32, game.ball_held().into()]);
        let parts = [ball.position, ball.velocity, ball.spin];
        self.ball.note(
            tick,
            std::array::from_fn(|index| parts[index / 3][index % 3]),
        );
        for (player, (body, swing)) in game.players().iter().zip(&mut self.players) {
            let (at, going) = (player.position, player.velocity);
            body.note(
                tick,
                [at.x, at.z, going.x, going.z, player.end, player.stamina],
            );
            swing.note(tick, swing_sample(&player.swing));
        }
    }

    pub fn ball_at(&self, tick: u64) -> Ball {
        let values = self.ball.at(tick);
        let [position, velocity, spin] = [0, 3, 6].map(|first| Vec3::from_slice(&values[first..]));
        Ball {
            position,
            velocity,
            spin,
        }
    }

    pub fn at(&self, tick: u64, header: &Header) -> Pose {
        let [phase, since, held] = self.state.at(tick);
        let players = self
            .players
            .iter()
            .zip(&header.players)
            .map(|((body, swing), who)| {
                let [x, z, across, along, end, stamina] = body.at(tick);
                Player {
                    velocity: Vec3::new(across, 0.0, along),
                    stamina: stamina.clamp(0.0, 1.0),
                    swing: swing_of(swing.at(tick)),
                    ..Player::new(Vec3::new(x, 0.0, z), end.signum(), who.hand())
                }
            });
        Pose {
            tick,
            phase: named(phase),
            phase_start: since as u64,
            ball: self.ball_at(tick),
            ball_held: held > 0.5,
            players: players.collect(),
        }
    }

    pub fn pack(&self, out: &mut Packer) {
        self.state.pack(out);
        self.ball.pack(out);
        for (body, swing) in &self.players {
            body.pack(out);
            swing.pack(out);
        }
    }

    pub fn unpack(players: usize, input: &mut Unpacker) -> Result<Self, Damage> {
        let mut poses = Self::new(players);
        poses.state.unpack(input)?;
        poses.ball.unpack(input)?;
        for (body, swing) in &mut poses.players {
            body.unpack(input)?;
            swing.unpack(input)?;
        }
        Ok(poses)
    }
}

fn named<T: Coded>(code: f32) -> T {
    T::from_code(code.round() as i32).unwrap_or(T::LIST[0])
}

fn swing_sample(swing: &Swing) -> [f32; 12] {
    [
        swing.phase.code() as f32,
        swing.stroke.code() as f32,
        swing.wing.code() as f32,
        swing.connects.into(),
        swing.contact_in.is_some().into(),
        swing.elapsed,
        swing.duration,
        swing.contact_in.unwrap_or(0.0),
        swing.power,
        swing.contact.x,
        swing.contact.y,
        swing.contact.z,
    ]
}

fn swing_of(sample: [f32; 12]) -> Swing {
    let [
        phase,
        stroke,
        wing,
        connects,
        has_ball,
        elapsed,
        duration,
        due,
        power,
        x,
        y,
        z,
    ] = sample;
    Swing {
        phase: named(phase),
        stroke: named(stroke),
        wing: named(wing),
        elapsed,
        duration,
        power: power.clamp(0.0, 1.0),
        contact: Vec3::new(x, y, z),
        contact_in: (has_ball > 0.5).then_some(due),
        connects: connects > 0.5,
    }
}
