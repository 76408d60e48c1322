//! The client's side of the handshake.

use std::net::SocketAddr;
use std::time::Duration;

use snow::HandshakeState;

use super::datagram::{Header, Nonce, Plain};
use super::seal::{self, Key, Seal};
use crate::Error;
use crate::limits::{LARGEST_DATAGRAM, PROTOCOL_VERSION};

const REPEAT: Duration = Duration::from_millis(120);

enum Step {
    Knocking,
    Opening(Box<HandshakeState>),
    Proving,
}

pub struct Dial {
    pub host: SocketAddr,
    password: String,
    identity: Key,
    greeting: Vec<u8>,
    nonce: Nonce,
    stage: Step,
    request: Vec<u8>,
    due: Duration,
}

impl Dial {
    pub fn new(host: SocketAddr, password: &str, identity: Key, greeting: Vec<u8>) -> Self {
        let nonce = rand::random();
        Self {
            host,
            password: password.into(),
            identity,
            greeting,
            nonce,
            stage: Step::Knocking,
            request: Plain::Knock.request(nonce),
            due: Duration::ZERO,
        }
    }

    /// The datagram to send now, if it is time for one.
    pub fn request(&mut self, now: Duration) -> Option<&[u8]> {
        (now >= self.due).then(|| {
            self.due = now + REPEAT;
            &self.request[..]
        })
    }

    /// Gives the seal once there is one. The host has it too when a sealed packet arrives.
    pub fn hear(&mut self, datagram: &[u8]) -> Result<Option<Seal>, Error> {
        let Some(header) = Header::read(datagram).filter(|h| h.nonce == self.nonce) else {
            return Ok(None);
        };
        if header.version != PROTOCOL_VERSION {
            return Err(Error::OtherVersion(header.version));
        }
        let mut buffer = [0; LARGEST_DATAGRAM];
        let garbled = |_| Error::Garbled;
        match (header.body(), &mut self.stage) {
            (Some(Plain::Cookie(cookie)), Step::Knocking) => {
                let password = seal::password_key(&self.password);
                let mut noise =
                    seal::handshake(&password, Some(&self.identity)).map_err(garbled)?;
                let length = noise.write_message(&[], &mut buffer).map_err(garbled)?;
                let open = Plain::Open(cookie, &buffer[..length]);
                self.advance(Step::Opening(Box::new(noise)), &open);
            }
            (Some(Plain::Accept(message)), Step::Opening(noise)) => {
                noise.read_message(message, &mut []).map_err(garbled)?;
                let length = noise.write_message(&self.greeting, &mut buffer);
                let prove = Plain::Prove(&buffer[..length.map_err(garbled)?]);
                if let Step::Opening(noise) = self.advance(Step::Proving, &prove) {
                    return Ok(Seal::new(self.nonce, *noise));
                }
            }
            (Some(Plain::WrongPassword), Step::Proving) if self.password.is_empty() => {
                return Err(Error::PasswordNeeded);
            }
            (Some(Plain::WrongPassword), Step::Proving) => return Err(Error::WrongPassword),
            _ => {}
        }
        Ok(None)
    }

    fn advance(&mut self, stage: Step, request: &Plain) -> Step {
        (self.request, self.due) = (request.request(self.nonce), Duration::ZERO);
        std::mem::replace(&mut self.stage, stage)
    }
}
