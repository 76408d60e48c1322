//! What host and client say to each other. Any change here is a new protocol version.

use std::time::Duration;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sweetspot_sim::center::{Command, Layout, Status};
use sweetspot_sim::math::Checksum;
use sweetspot_sim::remote::{Deed, Machines, Recap};
use sweetspot_sim::text::clean_name;
use sweetspot_sim::{Lineup, PointRecord, Setup, Talent, Tuning};

use crate::player::Player;
use crate::pose::{Pose, Stride};
use crate::{Farewell, Person, Who};

/// The number of the host's own machine, which plays the CPUs.
pub(crate) const REFEREE: u16 = 0;

/// Watchers get every court's frame and the walkers on one beat, so that they share packets.
pub(crate) const BEAT: Duration = Duration::from_millis(100);

pub(crate) fn beat(now: Duration) -> u128 {
    now.as_millis() / BEAT.as_millis()
}

/// Sent inside the handshake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Greeting {
    pub people: Vec<Person>,
    pub tables: Vec<u32>,
}

/// One match: its court, and which of the matches on that court it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchId {
    pub court: u8,
    pub number: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ToHost {
    /// The screen has loaded, and its people can be given seats.
    Ready,
    /// From the host's own screen: start with whoever is here.
    Start,
    Leave,
    /// Sent when there is nothing else to say.
    Here,
    Deed(MatchId, Deed),
    Poses(MatchId, Poses),
    /// This screen's match has gone astray.
    Resync(MatchId),
    Voice {
        index: u8,
        number: u16,
        opus: Vec<u8>,
    },
    /// Whoever on this couch is on foot.
    Walk([Option<Stride>; 4]),
    /// With where that person stands, so that it cannot arrive ahead of the news.
    Gate(u8, Command, Option<Stride>),
    /// Whether its people are still reading the last match's results, and want no seat yet.
    Busy(bool),
    /// Whom a person on this couch plays as, sent before `Ready`.
    Player(u8, Box<Player>),
}

/// Says that a screen has played up to `tick`, and where that has left its players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Poses {
    pub tick: u32,
    /// The low byte of the serve's number.
    pub serve: u8,
    pub seats: Vec<(u8, Pose, Fidget)>,
}

/// What a player does between points: the stick picks a half, and a press cuts a changeover short.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Fidget {
    #[default]
    Still,
    Left,
    Right,
    Press,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ToClient {
    Welcome {
        screen: u16,
        /// Of the sport center, if that is what is hosted.
        layout: Option<Layout>,
        setting: Setting,
    },
    Farewell(Farewell),
    Roster(Roster),
    Match(Box<Snapshot>),
    CourtFree(u8),
    Deed(MatchId, Deed),
    Frame(MatchId, Frame),
    /// The match waits so many more seconds for a screen, or goes on.
    Pause(MatchId, Option<(u16, u8)>),
    Voice {
        speaker: Who,
        /// In the scene.
        from: Vec3,
        number: u16,
        opus: Vec<u8>,
    },
    Status(Status),
    /// With the low byte of the beat.
    Walkers(u8, Vec<(Who, Stride)>),
    /// The referee's record of a point, with its number, for the screens that play in the match.
    Point(MatchId, u32, PointRecord),
}

/// Where and when the host plays, for every screen to show the same. The session only passes it on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setting {
    /// The venue's name; it is empty if the host's scene is none.
    pub venue: String,
    pub title: String,
    /// The name of the mod that it comes from, if any.
    pub from_mod: String,
    /// Of the venue's scene file, to tell it from another of the same name.
    pub checksum: u64,
    /// Such as "night"; with none, each screen has its own.
    pub time_of_day: String,
}

impl Setting {
    /// Its words come from another machine.
    pub(crate) fn tidied(self) -> Self {
        let tidy = |text: &str| clean_name(text, 100);
        Self {
            venue: tidy(&self.venue),
            title: tidy(&self.title),
            from_mod: tidy(&self.from_mod),
            time_of_day: tidy(&self.time_of_day),
            ..self
        }
    }
}

/// Who is in the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Roster {
    pub people: Vec<(Who, Person)>,
    /// How many people a match waits for; 0 when the host starts it by hand.
    pub wanted: u8,
    pub(crate) talents: Vec<(Who, Talent)>,
}

impl Roster {
    /// The standard one, until their screen has said whom they play as.
    pub fn talent_of(&self, who: Who) -> Talent {
        let own = self.talents.iter().find(|(other, _)| *other == who);
        own.map(|(_, talent)| *talent)
            .filter(|talent| talent.is_within(f32::MAX))
            .unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub id: MatchId,
    pub setup: Setup,
    pub seated: Seated,
    pub recap: Recap,
    pub frame: Frame,
}

/// The person in each seat; a CPU's has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seated(pub [Option<Who>; 4]);

impl Seated {
    pub(crate) fn of(lineup: &Lineup<Who>) -> Self {
        Self(std::array::from_fn(|seat| lineup.iter().nth(seat)?.1))
    }

    pub(crate) fn machines(&self) -> Machines {
        self.0.map(|who| who.map_or(REFEREE, |who| who.screen))
    }

    pub fn seat_of(&self, who: Who) -> Option<usize> {
        self.0.iter().position(|seat| *seat == Some(who))
    }

    pub(crate) fn has_screen(&self, screen: u16) -> bool {
        self.machines().contains(&screen)
    }
}

/// Says that the referee has played up to `tick`, and has sent every deed until then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Frame {
    pub tick: u32,
    pub digest: Option<[u8; 4]>,
    /// Each seat's newest pose, with its tick less the frame's.
    pub poses: Vec<(u8, i16, Pose)>,
}

pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    // Writing plain structs to a vector cannot fail.
    postcard::to_stdvec(message).unwrap_or_default()
}

pub(crate) fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    let (message, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(message)
}

/// Tables that each screen may have its own way.
const OWN_TABLES: [&str; 3] = ["camera", "replay", "practice"];

/// The name and checksum of each table that decides a point.
pub(crate) fn fingerprints(tuning: &Tuning) -> Vec<(String, u32)> {
    let tables = serde_json::to_value(tuning).unwrap_or_default();
    let tables = tables.as_object().into_iter().flatten();
    let mut prints: Vec<_> = tables
        .filter(|(name, _)| !OWN_TABLES.contains(&name.as_str()))
        .map(|(name, table)| {
            let mut sum = Checksum::default();
            sum.add_bytes(table.to_string().as_bytes());
            (format!("{name}.ron"), (sum.0 ^ (sum.0 >> 32)) as u32)
        })
        .collect();
    prints.sort();
    prints
}
