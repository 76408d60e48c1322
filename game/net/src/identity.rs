//! The secret by which a host knows a screen that comes back.

use std::io::{self, Write};
use std::path::Path;

use snow::params::DHChoice;
use snow::resolvers::{CryptoResolver, DefaultResolver};
use sweetspot_sim::storage::set_aside;

use crate::transport::Key;

/// The file is this line and then the key's 32 bytes.
const HEADING: &[u8] = b"Sweetspot key 1\n";

#[derive(Clone, PartialEq)]
pub struct Identity(pub(crate) Key);

impl Identity {
    /// One that lasts only as long as this run.
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// The one in the file at `path`, which is made if it is not there. A damaged file is set aside.
    pub fn kept_in(path: &Path) -> io::Result<Self> {
        match std::fs::read(path) {
            Ok(bytes) => match bytes.strip_prefix(HEADING).map(Key::try_from) {
                Some(Ok(key)) => return Ok(Self(key)),
                _ => drop(set_aside(path)?),
            },
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        let folder = path.parent().unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        let identity = Self::random();
        // A temporary file is readable by its owner alone, and stays so.
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(&[HEADING, &identity.0].concat())?;
        match file.persist_noclobber(path) {
            Ok(_) => Ok(identity),
            Err(raced) if path.is_file() => Self::kept_in(path).or(Err(raced.error)),
            Err(failed) => Err(failed.error),
        }
    }

    pub(crate) fn public_key(&self) -> Option<Key> {
        let mut curve = DefaultResolver.resolve_dh(&DHChoice::Curve25519)?;
        curve.set(&self.0);
        curve.pubkey().try_into().ok()
    }
}
