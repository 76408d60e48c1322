//! Reliable and unreliable messages over packets that may be lost, repeated or swapped.
//!
//! laminar resends a packet only after 33 later ones are acknowledged, which in tennis is several
//! games away. Here the reliable messages form a byte stream, and every packet repeats whatever of
//! it is unacknowledged, so a lost hit costs the time to the next packet and not a round trip.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::limits::LARGEST_BACKLOG;

/// Bytes of messages in one packet.
const ROOM: usize = 1000;
/// A backlog up to this size goes in every packet. A larger one is sent once, and again on a timer.
const REPEATED: usize = 700;
/// One up to this size is also sent again ahead of an urgent message.
const RESENT_AT_ONCE: usize = 8 * ROOM;
/// Bytes of the stream that may be in flight.
const WINDOW: usize = 24_000;
const MOST_EARLY_PIECES: usize = 64;
const ECHO_GAP: Duration = Duration::from_millis(15);
const LONGEST_ACK_DELAY: Duration = Duration::from_millis(135);
const KEEP_ALIVE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// Once and in order.
    Reliable,
    /// The same, and sent three times in quick succession, because someone is waiting for it.
    Urgent,
    /// May be lost, and never arrives ahead of a reliable message that was sent before it.
    State,
    /// May be lost.
    Loose,
}

#[derive(Serialize, Deserialize)]
struct Packet<'a> {
    /// The sender's clock in milliseconds, never 0.
    stamp: [u8; 2],
    /// The receiver's last stamp, plus how long the sender has held it.
    echo: [u8; 2],
    received: u64,
    offset: u64,
    /// Bytes of the stream that lie beyond this piece.
    beyond: u32,
    piece: &'a [u8],
    /// Each with whether it is [`Delivery::State`].
    unreliable: Vec<(bool, &'a [u8])>,
}

/// The peer has broken the rules, and must be dropped.
#[derive(Debug, PartialEq)]
pub struct Broken;

#[derive(Default)]
pub struct Channel {
    largest_message: usize,
    acknowledged: u64,
    backlog: VecDeque<u8>,
    /// How much of the backlog has been sent.
    cursor: usize,
    progressed: Duration,
    unreliable: VecDeque<(bool, Vec<u8>)>,
    echoes_left: u8,
    sent_at: Duration,
    ack_by: Option<Duration>,
    received: u64,
    early: BTreeMap<u64, Vec<u8>>,
    unfinished: Vec<u8>,
    their_stamp: Option<(u16, Duration)>,
    round_trip: Option<Duration>,
}

impl Channel {
    pub fn new(largest_message: usize) -> Self {
        Self {
            largest_message,
            ..Self::default()
        }
    }

    pub fn round_trip(&self) -> Option<Duration> {
        self.round_trip
    }

    /// When the last packet came.
    pub fn heard(&self) -> Option<Duration> {
        self.their_stamp.map(|(_, when)| when)
    }

    pub fn is_drained(&self) -> bool {
        self.backlog.is_empty()
    }

    pub fn is_clogged(&self) -> bool {
        self.backlog.len() > LARGEST_BACKLOG
    }

    pub fn send(&mut self, delivery: Delivery, message: Vec<u8>) {
        match delivery {
            Delivery::Reliable | Delivery::Urgent => {
                self.backlog.extend(crate::message::encode(&&message[..]));
                if delivery == Delivery::Urgent {
                    self.echoes_left = 3;
                    // A toss must not wait for the timer to resend the last point's record.
                    if self.backlog.len() <= RESENT_AT_ONCE {
                        self.cursor = 0;
                    }
                }
            }
            _ if message.len() + 3 > ROOM => {}
            _ => self
                .unreliable
                .push_back((delivery == Delivery::State, message)),
        }
    }

    /// The next packet that is due.
    pub fn packet(&mut self, now: Duration) -> Option<Vec<u8>> {
        let patience = self.round_trip.unwrap_or(KEEP_ALIVE) * 5 / 4 + LONGEST_ACK_DELAY;
        if self.cursor == 0 || now > self.progressed + patience {
            (self.cursor, self.progressed) = (0, now);
        }
        let quiet = now.saturating_sub(self.sent_at);
        let sendable = self.backlog.len().min(WINDOW);
        let fresh = self.cursor < sendable;
        let echo = self.echoes_left > 0 && !self.backlog.is_empty() && quiet >= ECHO_GAP;
        let ack = self.ack_by.is_some_and(|by| now >= by);
        if !(fresh || echo || ack || quiet >= KEEP_ALIVE) && self.unreliable.is_empty() {
            return None;
        }
        let repeats = self.backlog.len() <= REPEATED && (fresh || !quiet.is_zero());
        let start = if repeats { 0 } else { self.cursor };
        let end = sendable.min(start + ROOM);
        let mut room = ROOM - (end - start);
        let fitting = self.unreliable.iter().take_while(|(_, message)| {
            let left = room.checked_sub(message.len() + 3);
            left.inspect(|left| room = *left).is_some()
        });
        let unreliable: Vec<_> = fitting.map(|(state, bytes)| (*state, &bytes[..])).collect();
        let carried = unreliable.len();
        let echo = self.their_stamp.map_or(0, |(stamp, since)| {
            stamp.wrapping_add(millis(now.saturating_sub(since)))
        });
        let packet = crate::message::encode(&Packet {
            stamp: millis(now).max(1).to_le_bytes(),
            echo: echo.to_le_bytes(),
            received: self.received,
            offset: self.acknowledged + start as u64,
            beyond: (self.backlog.len() - end) as u32,
            piece: &self.backlog.make_contiguous()[start..end],
            unreliable,
        });
        self.unreliable.drain(..carried);
        self.echoes_left = self.echoes_left.saturating_sub(1);
        (self.cursor, self.sent_at, self.ack_by) = (end, now, None);
        Some(packet)
    }

    /// The messages that a packet completes.
    pub fn receive(&mut self, now: Duration, packet: &[u8]) -> Result<Vec<Vec<u8>>, Broken> {
        let packet: Packet = postcard::from_bytes(packet).map_err(|_| Broken)?;
        self.time(now, &packet);
        let newly = packet.received.saturating_sub(self.acknowledged);
        if newly > self.backlog.len() as u64 || packet.offset > u64::MAX / 2 {
            return Err(Broken);
        }
        if newly > 0 {
            self.backlog.drain(..newly as usize);
            self.cursor = self.cursor.saturating_sub(newly as usize);
            (self.acknowledged, self.progressed) = (packet.received, now);
        }
        if !packet.piece.is_empty() {
            let bulk = packet.beyond > 0;
            let by = if bulk { now } else { now + LONGEST_ACK_DELAY };
            self.ack_by = Some(self.ack_by.unwrap_or(by).min(by));
            self.take_piece(packet.offset, packet.piece);
        }
        let mut messages = self.finished_messages()?;
        let sent = packet.offset + packet.piece.len() as u64 + u64::from(packet.beyond);
        let in_order = self.received >= sent;
        let unreliable = packet
            .unreliable
            .iter()
            .filter(|(state, _)| in_order || !state);
        messages.extend(unreliable.map(|(_, message)| message.to_vec()));
        Ok(messages)
    }

    fn time(&mut self, now: Duration, packet: &Packet) {
        self.their_stamp = Some((u16::from_le_bytes(packet.stamp), now));
        let echo = u16::from_le_bytes(packet.echo);
        if echo != 0 {
            let took = (millis(now).wrapping_sub(echo) as i16).max(0);
            let took = Duration::from_millis(took as u64);
            self.round_trip = Some(self.round_trip.map_or(took, |old| (old * 15 + took) / 16));
        }
    }

    fn take_piece(&mut self, offset: u64, piece: &[u8]) {
        if offset <= self.received || self.early.len() < MOST_EARLY_PIECES {
            self.early.insert(offset, piece.to_vec());
        }
        while let Some(next) = self
            .early
            .first_entry()
            .filter(|e| *e.key() <= self.received)
        {
            let (offset, piece) = next.remove_entry();
            let known = (self.received - offset).min(piece.len() as u64) as usize;
            self.unfinished.extend(&piece[known..]);
            self.received += (piece.len() - known) as u64;
        }
    }

    fn finished_messages(&mut self) -> Result<Vec<Vec<u8>>, Broken> {
        let mut messages = Vec::new();
        let mut rest = &self.unfinished[..];
        loop {
            let (length, after) = match postcard::take_from_bytes::<usize>(rest) {
                Ok((length, after)) if length <= self.largest_message => (length, after),
                Err(postcard::Error::DeserializeUnexpectedEnd) => break,
                _ => return Err(Broken),
            };
            let Some((message, after)) = after.split_at_checked(length) else {
                break;
            };
            messages.push(message.to_vec());
            rest = after;
        }
        self.unfinished.drain(..self.unfinished.len() - rest.len());
        Ok(messages)
    }
}

fn millis(time: Duration) -> u16 {
    time.as_millis() as u16
}

#[cfg(test)]
mod tests {
    use sweetspot_sim::dice::Dice;

    use super::*;

    #[test]
    fn reliable_messages_arrive_once_in_order_and_state_never_overtakes_them() {
        let mut dice = Dice::new(1, 0);
        let mut ends = [Channel::new(50_000), Channel::new(50_000)];
        let mut wire: Vec<(u64, usize, Vec<u8>)> = Vec::new();
        let (mut sent, mut got, mut states) = (Vec::new(), Vec::new(), 0);
        for ms in (0..60_000).step_by(5) {
            let now = Duration::from_millis(ms);
            if ms < 50_000 && ms % 200 == 0 {
                let size = if ms % 10_000 == 0 { 40_000 } else { 130 };
                sent.push(vec![sent.len() as u8; size]);
                ends[0].send(Delivery::Urgent, sent.last().unwrap().clone());
                ends[0].send(Delivery::State, vec![sent.len() as u8]);
            }
            for (from, end) in ends.iter_mut().enumerate() {
                while let Some(packet) = end.packet(now) {
                    assert!(packet.len() + 26 <= crate::limits::LARGEST_DATAGRAM);
                    let copies = u32::from(dice.chance(0.8)) + u32::from(dice.chance(0.1));
                    for _ in 0..copies {
                        let due = ms + dice.between(20.0, 120.0) as u64;
                        wire.push((due, 1 - from, packet.clone()));
                    }
                }
            }
            for (_, to, packet) in wire.extract_if(.., |(due, ..)| *due <= ms) {
                for message in ends[to].receive(now, &packet).unwrap() {
                    if let [before] = message[..] {
                        assert!(got.len() >= before.into());
                        states += 1;
                    } else {
                        got.push(message);
                    }
                }
            }
        }
        assert!(got == sent && ends[0].is_drained());
        assert!(states > 100, "{states}");
        let ping = ends[0].round_trip().unwrap().as_millis();
        assert!((110..180).contains(&ping), "{ping}");
    }

    #[test]
    fn no_packet_makes_a_channel_panic_or_hoard() {
        let mut dice = Dice::new(2, 0);
        let mut delivered = 0;
        for _ in 0..500 {
            let mut ends = [Channel::new(512), Channel::new(512)];
            for turn in 0..100 {
                let now = Duration::from_millis(turn as u64 * 20);
                ends[turn % 2].send(Delivery::Reliable, vec![7; turn * 5]);
                ends[turn % 2].send(Delivery::State, vec![8; 9]);
                while let Some(mut packet) = ends[turn % 2].packet(now) {
                    let rest = packet.split_off(packet.len().min(16));
                    let packet =
                        [crate::tests::sessions::mutated(packet, &mut dice), rest].concat();
                    let end = &mut ends[1 - turn % 2];
                    match end.receive(now, &packet) {
                        Ok(messages) => delivered += messages.len(),
                        Err(Broken) => *end = Channel::new(512),
                    }
                    assert!(end.early.len() <= MOST_EARLY_PIECES && end.unfinished.len() < 600);
                }
            }
        }
        assert!(delivered > 100, "{delivered}");
    }

    #[test]
    fn a_message_past_the_limit_is_refused_by_its_first_packet() {
        let (mut from, mut to) = (Channel::new(0), Channel::new(512));
        from.send(Delivery::Reliable, vec![0; 100_000]);
        let packet = from.packet(Duration::ZERO).unwrap();
        assert_eq!(to.receive(Duration::ZERO, &packet), Err(Broken));
    }
}
