//! What host and client say to each other. Any change here is a new protocol version.

use std::time::Duration;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sweetspot_sim::center::{Command, Layout, Status};
use sweetspot_sim::math::Checksum;
use sweetspot_sim::remote::{Deed, Machines, Recap};
use sweetspot_sim::text::clean_name;
use sweetspot_sim::{Lineup, PointRecord, Setup};

use crate::bracket::Sheet;
use crate::limits::LONGEST_ENTRY;
use crate::player::Player;
use crate::pose::{Pose, Stride};
use crate::tables::Table;
use crate::{Change, Farewell, News, Person, Phrase, Roster, Who};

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
    /// The fingerprint of each table of play.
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
    /// Whether its people are ready to play.
    Mark(bool),
    Phrase(u8, Phrase),
    /// This and the next are heeded only from the host's own screen.
    Remove(u16),
    Change(Change),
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
        is_tournament: bool,
        /// Those that the guest's differ from.
        tables: Vec<Table>,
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
    News(News),
    /// Each screen's round trip, in milliseconds.
    Pings(Vec<(u16, u16)>),
    Bracket(Sheet),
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
        let tidy = |text: &str| clean_name(text, LONGEST_ENTRY);
        Self {
            venue: tidy(&self.venue),
            title: tidy(&self.title),
            from_mod: tidy(&self.from_mod),
            time_of_day: tidy(&self.time_of_day),
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub id: MatchId,
    pub setup: Setup,
    pub seated: Seated,
    pub recap: Recap,
    pub ledger: Checksum,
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
