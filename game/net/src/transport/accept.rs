//! The host's side of the handshake. Nothing is kept for a caller until it has sent back a cookie,
//! which proves that it hears what is sent to its address.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use blake2::Blake2sMac;
use blake2::digest::{Mac, consts::U16};
use snow::HandshakeState;

use super::datagram::{Cookie, Header, Nonce, Plain, REQUEST_SIZE};
use super::seal::{self, Key, Seal};
use crate::lan::Listing;
use crate::limits::{
    Allowance, HANDSHAKES_PER_SECOND, LARGEST_DATAGRAM, MOST_SCREENS, PROTOCOL_VERSION, TIMEOUT,
};

/// A cookie is good for one or two of these.
const COOKIE_SECONDS: u64 = 10;
/// A failed handshake holds its place until it times out, so this also slows password guessing.
const CALLERS_PER_ADDRESS: usize = 8;

struct Caller {
    nonce: Nonce,
    since: Duration,
    accept: Vec<u8>,
    /// None once it has given a wrong password.
    handshake: Option<HandshakeState>,
}

pub struct Acceptor {
    pub listing: Listing,
    password: Key,
    secret: Key,
    callers: BTreeMap<SocketAddr, Caller>,
    handshakes: Allowance,
}

pub enum Answer {
    Reply(Vec<u8>),
    Admit {
        seal: Seal,
        key: Key,
        greeting: Vec<u8>,
    },
}

impl Acceptor {
    pub fn new(password: &str, listing: Listing) -> Self {
        Self {
            listing,
            password: seal::password_key(password),
            secret: rand::random(),
            callers: BTreeMap::new(),
            handshakes: Allowance::new(HANDSHAKES_PER_SECOND, MOST_SCREENS as f32),
        }
    }

    pub fn answer(&mut self, now: Duration, from: SocketAddr, datagram: &[u8]) -> Option<Answer> {
        let header = Header::read(datagram).filter(|_| datagram.len() >= REQUEST_SIZE)?;
        let nonce = header.nonce;
        if header.version != PROTOCOL_VERSION {
            return Some(Answer::Reply(Header::bare(nonce)));
        }
        let epoch = now.as_secs() / COOKIE_SECONDS;
        let reply = match header.body()? {
            Plain::Query => Plain::Listing(self.listing.clone()).reply(nonce),
            Plain::Knock => {
                let cookie: Cookie = self.cookie(from, epoch)?.finalize().into_bytes().into();
                Plain::Cookie(cookie).reply(nonce)
            }
            Plain::Open(cookie, message) => {
                [epoch, epoch.wrapping_sub(1)]
                    .into_iter()
                    .find_map(|epoch| self.cookie(from, epoch)?.verify_slice(&cookie).ok())?;
                self.open(now, from, nonce, message)?
            }
            Plain::Prove(message) => return self.prove(from, nonce, message),
            _ => return None,
        };
        (reply.len() <= datagram.len()).then_some(Answer::Reply(reply))
    }

    fn cookie(&self, address: SocketAddr, epoch: u64) -> Option<Blake2sMac<U16>> {
        let mac = Blake2sMac::new_from_slice(&self.secret).ok()?;
        Some(
            mac.chain_update(epoch.to_le_bytes())
                .chain_update(address.to_string()),
        )
    }

    fn open(
        &mut self,
        now: Duration,
        from: SocketAddr,
        nonce: Nonce,
        message: &[u8],
    ) -> Option<Vec<u8>> {
        self.callers
            .retain(|_, caller| now < caller.since + TIMEOUT);
        if let Some(caller) = self.callers.get(&from) {
            if caller.nonce == nonce {
                return Some(caller.accept.clone());
            }
            caller.handshake.as_ref()?;
        }
        let neighbours = self.callers.keys().filter(|other| other.ip() == from.ip());
        if neighbours.count() >= CALLERS_PER_ADDRESS || !self.handshakes.spend(now) {
            return None;
        }
        let mut handshake = seal::handshake(&self.password, None).ok()?;
        handshake.read_message(message, &mut []).ok()?;
        let mut buffer = [0; REQUEST_SIZE];
        let length = handshake.write_message(&[], &mut buffer).ok()?;
        let accept = Plain::Accept(&buffer[..length]).reply(nonce);
        let caller = Caller {
            nonce,
            since: now,
            accept: accept.clone(),
            handshake: Some(handshake),
        };
        self.callers.insert(from, caller);
        Some(accept)
    }

    fn prove(&mut self, from: SocketAddr, nonce: Nonce, message: &[u8]) -> Option<Answer> {
        let caller = self.callers.get_mut(&from).filter(|c| c.nonce == nonce)?;
        let mut greeting = vec![0; LARGEST_DATAGRAM];
        let proved = caller.handshake.take().and_then(|mut handshake| {
            let length = handshake.read_message(message, &mut greeting).ok()?;
            greeting.truncate(length);
            Some(handshake)
        });
        let Some(handshake) = proved else {
            return Some(Answer::Reply(Plain::WrongPassword.reply(nonce)));
        };
        self.callers.remove(&from);
        Some(Answer::Admit {
            key: handshake.get_remote_static()?.try_into().ok()?,
            seal: Seal::new(nonce, handshake)?,
            greeting,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(acceptor: &mut Acceptor, seconds: u64, port: u16, request: &Plain) -> Option<Vec<u8>> {
        let (now, from) = (Duration::from_secs(seconds), ([127, 0, 0, 1], port).into());
        match acceptor.answer(now, from, &request.request([1; 8]))? {
            Answer::Reply(reply) => Some(reply),
            Answer::Admit { .. } => panic!("let in without the password"),
        }
    }

    fn knock(acceptor: &mut Acceptor, seconds: u64, port: u16) -> Cookie {
        let reply = ask(acceptor, seconds, port, &Plain::Knock).unwrap();
        match Header::read(&reply).unwrap().body() {
            Some(Plain::Cookie(cookie)) => cookie,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn a_cookie_opens_only_for_its_own_address_and_time() {
        let mut acceptor = Acceptor::new("", Listing::default());
        let open = Plain::Open(knock(&mut acceptor, 5, 1), &[9; 48]);
        assert!(
            ask(&mut acceptor, 5, 2, &open).is_none() && ask(&mut acceptor, 25, 1, &open).is_none()
        );
        assert!(acceptor.callers.is_empty());
    }

    #[test]
    fn one_address_gets_few_guesses_and_none_of_any_length_gets_in() {
        let mut acceptor = Acceptor::new("secret", Listing::default());
        let mut guess = |seconds, port: u16| {
            let cookie = knock(&mut acceptor, seconds, port);
            ask(
                &mut acceptor,
                seconds,
                port,
                &Plain::Open(cookie, &vec![9; usize::from(port) % 32]),
            );
            let mut first = [0; 64];
            let mut noise = seal::handshake(&[0; 32], Some(&[1; 32])).unwrap();
            let length = noise.write_message(&[], &mut first).unwrap();
            ask(
                &mut acceptor,
                seconds,
                port,
                &Plain::Open(cookie, &first[..length]),
            )?;
            ask(
                &mut acceptor,
                seconds,
                port,
                &Plain::Prove(&vec![9; port.into()]),
            )
        };
        assert_eq!(
            (0..50).filter_map(|port| guess(0, port)).count(),
            CALLERS_PER_ADDRESS
        );
        assert!((1..120).all(|port| guess(u64::from(port) * 10, port).is_some()));
    }
}
