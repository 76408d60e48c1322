//! Every size, rate and time that online play is held to.

use std::time::Duration;

/// Host and client must speak the same version.
pub(crate) const PROTOCOL_VERSION: u16 = 4;
pub const DEFAULT_PORT: u16 = 47820;

pub const MOST_SCREENS: usize = 64;
/// People in a tournament.
pub const MOST_ENTRANTS: usize = 16;
/// The lines that its draw can have.
pub const DRAW_SIZES: [u8; 3] = [4, 8, 16];
pub(crate) const MOST_PEOPLE_PER_SCREEN: usize = 4;
/// In characters. Longer names are cut.
pub(crate) const LONGEST_NAME: usize = 24;
/// The same for the name of a venue, a mod or a table's entry.
pub(crate) const LONGEST_ENTRY: usize = 100;
/// In bytes: all the tables that a host sends to one guest.
pub const LARGEST_TABLES: usize = 400_000;
/// In bytes.
pub(crate) const LARGEST_OUTFIT: usize = 64;
/// In bytes, below every common path's MTU.
pub(crate) const LARGEST_DATAGRAM: usize = 1100;
pub(crate) const LARGEST_MESSAGE_TO_HOST: usize = 1024;
pub(crate) const LARGEST_MESSAGE_TO_CLIENT: usize = 512 << 10;
/// A peer that has left this many bytes unacknowledged is dropped.
pub(crate) const LARGEST_BACKLOG: usize = 2 << 20;
pub(crate) const PACKETS_PER_SECOND: f32 = 400.0;
pub(crate) const MESSAGES_PER_SECOND: f32 = 600.0;
pub(crate) const HANDSHAKES_PER_SECOND: f32 = 10.0;

/// A connection is over after this long without a packet.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(5);
/// A player who has said nothing for this long has dropped out.
pub(crate) const SILENCE: Duration = Duration::from_millis(1500);
/// How long a seat is kept.
pub const GRACE: Duration = Duration::from_secs(60);
/// How often in one match a screen's silence gets it a let and a pause.
pub(crate) const MOST_PAUSES: u32 = 3;
/// Metres.
pub(crate) const EARSHOT: f32 = 30.0;

/// A token bucket.
#[derive(Clone, Debug)]
pub(crate) struct Allowance {
    per_second: f32,
    burst: f32,
    left: f32,
    filled: Duration,
}

impl Allowance {
    pub fn new(per_second: f32, burst: f32) -> Self {
        Self {
            per_second,
            burst,
            left: burst,
            filled: Duration::ZERO,
        }
    }

    pub fn spend(&mut self, now: Duration) -> bool {
        let earned = now.saturating_sub(self.filled).as_secs_f32() * self.per_second;
        (self.left, self.filled) = ((self.left + earned).min(self.burst), now);
        let allowed = self.left >= 1.0;
        self.left -= f32::from(allowed);
        allowed
    }
}
