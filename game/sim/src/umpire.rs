//! The umpire: hears what happens to the ball, and answers with calls.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::court::{Area, HALF_LENGTH, Half, Mark, half_width};
use crate::score::{Score, team_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Call {
    Fault,
    DoubleFault,
    Let,
    Out,
    Net,
    /// The ball bounced twice after a swing at it, or was hit into the ground.
    NotUp,
    Ace,
    Winner,
    /// The ball touched a player, or a player touched the net.
    Touch,
    /// A hit out of turn, over the net, or before a serve bounced.
    FoulShot,
}

impl Call {
    /// The name in logs and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Call::Fault => "fault",
            Call::DoubleFault => "double_fault",
            Call::Let => "let",
            Call::Out => "out",
            Call::Net => "net",
            Call::NotUp => "not_up",
            Call::Ace => "ace",
            Call::Winner => "winner",
            Call::Touch => "touch",
            Call::FoulShot => "foul_shot",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub call: Call,
    /// The team that wins the point; none after a first fault or a let.
    pub winner: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Heard {
    Toss,
    TossCaught,
    /// `player`, standing at `feet`, hit the ball at `ball`.
    Hit {
        player: usize,
        feet: Vec3,
        ball: Vec3,
    },
    /// A swing that met nothing.
    Miss {
        player: usize,
    },
    Bounce(Mark),
    Net,
    Post,
    Fixture,
    /// The ball touched a player, or a racket that had left the hand.
    Touch {
        player: usize,
    },
    /// A player touched the net or the opponents' court.
    Trespass {
        player: usize,
    },
    /// The ball came to rest off the ground, or the point has gone on past its limit.
    Lodged,
    ServeClockRanOut,
    ReceiverNotReady,
    /// A stray or broken ball.
    Interruption,
}

/// The last hit, and what has happened to the ball since.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub hitter: usize,
    pub is_serve: bool,
    pub bounced: bool,
    touched_net: bool,
    swung_at: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum State {
    AwaitingServe,
    Tossed,
    InPlay(Shot),
    Dead,
}

/// Rules on one point, through its faults and lets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Umpire {
    doubles: bool,
    #[serde(default)]
    no_let: bool,
    server: usize,
    receiver: usize,
    server_end: f32,
    half: Half,
    second_serve: bool,
    decided: bool,
    state: State,
}

impl Umpire {
    /// An umpire for the next point at `score`.
    pub fn new(score: &Score, doubles: bool) -> Self {
        Self {
            doubles,
            no_let: score.format().no_let,
            server: score.server(),
            receiver: score.receiver(),
            server_end: score.end_of(team_of(score.server())),
            half: score.half(),
            second_serve: false,
            decided: false,
            state: State::AwaitingServe,
        }
    }

    /// Listens again after a fault or a let. A decided point stays decided.
    pub fn await_serve(&mut self) {
        if !self.decided {
            self.state = State::AwaitingServe;
        }
    }

    /// Takes up a rally as if `hitter` had just hit, for a ball that a machine feeds.
    pub fn feed(&mut self, hitter: usize) {
        self.decided = false;
        self.struck(hitter, false);
    }

    /// Stands by a ruling from a recording.
    pub(crate) fn recall(&mut self, ruling: Ruling) {
        self.second_serve |= ruling.call == Call::Fault;
        self.decided = ruling.winner.is_some();
    }

    pub fn is_second_serve(&self) -> bool {
        self.second_serve
    }

    pub fn is_decided(&self) -> bool {
        self.decided
    }

    /// The shot in play.
    pub fn shot(&self) -> Option<Shot> {
        if let State::InPlay(shot) = self.state {
            Some(shot)
        } else {
            None
        }
    }

    /// Where the shot in play must land.
    pub fn target_area(&self) -> Option<Area> {
        let shot = self.shot()?;
        let end = -self.end_of(shot.hitter);
        Some(if shot.is_serve {
            Area::service_box(end, self.half)
        } else {
            Area::rally(end, self.doubles)
        })
    }

    /// Whether the next hit may be `player`'s.
    pub fn is_turn_of(&self, player: usize) -> bool {
        self.shot().is_some_and(|shot| {
            if shot.is_serve {
                player == self.receiver
            } else {
                team_of(player) != team_of(shot.hitter)
            }
        })
    }

    fn end_of(&self, player: usize) -> f32 {
        if team_of(player) == team_of(self.server) {
            self.server_end
        } else {
            -self.server_end
        }
    }

    pub fn hear(&mut self, heard: Heard) -> Option<Ruling> {
        let ruling = match (self.state, heard) {
            (State::Dead, _) => None,
            (_, Heard::Interruption) => {
                self.second_serve = false;
                Some(LET)
            }
            (State::InPlay(shot), _) if shot.is_serve && !shot.bounced => {
                self.serve_in_flight(shot, heard)
            }
            (State::InPlay(shot), _) => self.rally(shot, heard),
            (State::AwaitingServe | State::Tossed, _) => self.before_serve(heard),
        }?;
        self.state = State::Dead;
        self.decided = ruling.winner.is_some();
        Some(ruling)
    }

    fn play_on(&mut self, state: State) -> Option<Ruling> {
        self.state = state;
        None
    }

    fn struck(&mut self, hitter: usize, is_serve: bool) -> Option<Ruling> {
        self.play_on(State::InPlay(Shot {
            hitter,
            is_serve,
            bounced: false,
            touched_net: false,
            swung_at: false,
        }))
    }

    fn fault(&mut self) -> Option<Ruling> {
        if std::mem::replace(&mut self.second_serve, true) {
            lost_by(self.server, Call::DoubleFault)
        } else {
            Some(Ruling {
                call: Call::Fault,
                winner: None,
            })
        }
    }

    fn before_serve(&mut self, heard: Heard) -> Option<Ruling> {
        match heard {
            Heard::Toss => self.play_on(State::Tossed),
            Heard::TossCaught | Heard::Bounce(_) => self.play_on(State::AwaitingServe),
            Heard::Hit { player, feet, .. } if player == self.server => {
                let across = feet.x * self.half.x_sign(self.server_end);
                let behind = feet.z * self.server_end > HALF_LENGTH;
                if behind && (0.0..=half_width(self.doubles)).contains(&across) {
                    self.struck(player, true)
                } else {
                    self.fault()
                }
            }
            Heard::Miss { player } if player == self.server && self.state == State::Tossed => {
                self.fault()
            }
            Heard::ServeClockRanOut => self.fault(),
            _ => None,
        }
    }

    fn serve_in_flight(&mut self, shot: Shot, heard: Heard) -> Option<Ruling> {
        let serving = |player| team_of(player) == team_of(shot.hitter);
        match heard {
            Heard::Net if self.no_let => None,
            Heard::Net => self.play_on(State::InPlay(Shot {
                touched_net: true,
                ..shot
            })),
            Heard::Bounce(mark) if !self.is_in(shot, &mark) => self.fault(),
            Heard::Bounce(_) if shot.touched_net => Some(LET),
            Heard::Bounce(_) => self.play_on(State::InPlay(Shot {
                bounced: true,
                ..shot
            })),
            Heard::Post | Heard::Fixture | Heard::Lodged => self.fault(),
            Heard::Touch { player } | Heard::Hit { player, .. } if serving(player) => self.fault(),
            Heard::Touch { .. } | Heard::Hit { .. } if shot.touched_net => Some(LET),
            Heard::Touch { player } | Heard::Trespass { player } => lost_by(player, Call::Touch),
            Heard::Hit { player, .. } => lost_by(player, Call::FoulShot),
            Heard::ReceiverNotReady => Some(LET),
            _ => None,
        }
    }

    fn rally(&mut self, shot: Shot, heard: Heard) -> Option<Ruling> {
        let unreturned = |call| {
            Some(Ruling {
                call,
                winner: Some(team_of(shot.hitter)),
            })
        };
        match heard {
            Heard::Hit { player, ball, .. } => {
                // Only a ball that has bounced and gone back may be fetched from over the net.
                let reached_over = ball.z * self.end_of(player) < 0.0 && !shot.bounced;
                if reached_over || !self.is_turn_of(player) {
                    lost_by(player, Call::FoulShot)
                } else {
                    self.struck(player, false)
                }
            }
            Heard::Touch { player } | Heard::Trespass { player } => lost_by(player, Call::Touch),
            Heard::Miss { player } if self.is_turn_of(player) => {
                self.play_on(State::InPlay(Shot {
                    swung_at: true,
                    ..shot
                }))
            }
            Heard::Net | Heard::Post => self.play_on(State::InPlay(Shot {
                touched_net: true,
                ..shot
            })),
            Heard::Bounce(_) | Heard::Fixture | Heard::Lodged if shot.bounced => match heard {
                _ if shot.is_serve => unreturned(Call::Ace),
                Heard::Bounce(_) if shot.swung_at => unreturned(Call::NotUp),
                _ => unreturned(Call::Winner),
            },
            Heard::Bounce(mark) if self.is_in(shot, &mark) => self.play_on(State::InPlay(Shot {
                bounced: true,
                ..shot
            })),
            Heard::Bounce(mark) if mark.centre.z * self.end_of(shot.hitter) > 0.0 => lost_by(
                shot.hitter,
                if shot.touched_net {
                    Call::Net
                } else {
                    Call::NotUp
                },
            ),
            Heard::Bounce(_) | Heard::Fixture | Heard::Lodged => lost_by(shot.hitter, Call::Out),
            Heard::ReceiverNotReady if shot.is_serve && !shot.swung_at => Some(LET),
            _ => None,
        }
    }

    fn is_in(&self, shot: Shot, mark: &Mark) -> bool {
        let crossed = mark.centre.z * self.end_of(shot.hitter) < 0.0;
        crossed
            && self
                .target_area()
                .is_some_and(|area| area.margin_of(mark) >= 0.0)
    }
}

const LET: Ruling = Ruling {
    call: Call::Let,
    winner: None,
};

fn lost_by(player: usize, call: Call) -> Option<Ruling> {
    Some(Ruling {
        call,
        winner: Some(1 - team_of(player)),
    })
}
