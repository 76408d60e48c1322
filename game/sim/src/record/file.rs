//! A recording on disk: a line that names the format and its version, and then one gzip stream of a
//! line of JSON and the tables.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;

use super::header::MOST_HOURS;
use super::packing::{Damage, Packer, Unpacker};
use super::poses::Poses;
use super::{Header, Recording, events};

/// What saved matches' names end in.
pub const EXTENSION: &str = "match";

pub(crate) const MAGIC: &str = "sweetspot match ";
const VERSION: u32 = 2;
const MEGABYTE: u64 = 1 << 20;
const LARGEST_FILE: u64 = 16 * MEGABYTE;
const LARGEST_CONTENTS: u64 = 32 * MEGABYTE;
const LONGEST_HEADER: u64 = 16 * 1024;

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it is not a saved match")]
    Foreign,
    #[error(
        "it is a saved match of version {0}, which needs a newer Sweetspot; this one reads up to {VERSION}"
    )]
    Newer(u32),
    #[error("it is too large: a saved match is at most {} MB, or {} MB unpacked, and {MOST_HOURS} hours", LARGEST_FILE / MEGABYTE, LARGEST_CONTENTS / MEGABYTE)]
    Huge,
    #[error("the saved match is cut short; it may not have been copied whole")]
    Truncated,
    #[error("the saved match is damaged: {0}")]
    Damaged(String),
}

impl From<Damage> for Fault {
    fn from(damage: Damage) -> Self {
        Fault::Damaged(damage.0.into())
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Fault::Truncated,
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => {
                Fault::Damaged("its contents do not match their checksum".into())
            }
            _ => Fault::Unreadable(error),
        }
    }
}

impl Fault {
    fn about(self, path: &Path) -> String {
        format!("{}: {self}", path.display())
    }
}

impl Header {
    /// Reads only the start of a saved match. The error names the file and the cause.
    pub fn open(path: &Path) -> Result<Self, String> {
        let header = contents(path).and_then(|mut contents| Self::read(&mut contents));
        header.map_err(|fault| fault.about(path))
    }

    fn read(contents: &mut impl BufRead) -> Result<Self, Fault> {
        let mut line = Vec::new();
        contents.take(LONGEST_HEADER).read_until(b'\n', &mut line)?;
        let header: Self = serde_json::from_slice(&line)
            .map_err(|_| Damage("the list of its players and rules cannot be understood"))?;
        header.setup().map_err(|error| Fault::Damaged(error.0))?;
        if header.is_too_long() {
            Err(Fault::Huge)
        } else {
            Ok(header)
        }
    }
}

impl Recording {
    /// The error names the file and the cause.
    pub fn open(path: &Path) -> Result<Self, String> {
        Self::read(path).map_err(|fault| fault.about(path))
    }

    fn read(path: &Path) -> Result<Self, Fault> {
        let mut bytes = Vec::new();
        contents(path)?
            .take(LARGEST_CONTENTS + 1)
            .read_to_end(&mut bytes)?;
        if bytes.len() as u64 > LARGEST_CONTENTS {
            return Err(Fault::Huge);
        }
        let mut input = Unpacker(&bytes);
        let header = Header::read(&mut input.0)?;
        Ok(Self {
            poses: Poses::unpack(header.players.len(), &mut input)?,
            events: events::unpack(header.players.len(), header.ticks, &mut input)?,
            header,
        })
    }

    /// The contents of a file. It fails rather than give one that could not be opened again.
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut out = Packer(serde_json::to_vec(&self.header)?);
        out.0.push(b'\n');
        self.poses.pack(&mut out);
        events::pack(&self.events, &mut out);
        let mut stream = GzEncoder::new(
            format!("{MAGIC}{VERSION}\n").into_bytes(),
            Compression::default(),
        );
        stream.write_all(&out.0)?;
        let bytes = stream.finish()?;
        if self.header.is_too_long()
            || out.0.len() as u64 > LARGEST_CONTENTS
            || bytes.len() as u64 > LARGEST_FILE
        {
            return Err(io::Error::other(Fault::Huge));
        }
        Ok(bytes)
    }
}

/// Checks the first line, and unpacks what follows it.
fn contents(path: &Path) -> Result<impl BufRead, Fault> {
    let details = path.metadata().map_err(Fault::Unreadable)?;
    if !details.is_file() {
        return Err(Fault::Foreign);
    }
    let mut file = BufReader::new(File::open(path).map_err(Fault::Unreadable)?);
    let mut line = Vec::new();
    (&mut file).take(32).read_until(b'\n', &mut line)?;
    let line = String::from_utf8_lossy(&line);
    if format!("{MAGIC}{VERSION}").starts_with(&*line) && !line.is_empty() {
        return Err(Fault::Truncated);
    }
    let version = line.strip_prefix(MAGIC).ok_or(Fault::Foreign)?;
    match version.trim().parse() {
        Ok(1..=VERSION) if details.len() > LARGEST_FILE => Err(Fault::Huge),
        Ok(1..=VERSION) => Ok(BufReader::new(GzDecoder::new(file))),
        Ok(newer) if newer > VERSION => Err(Fault::Newer(newer)),
        _ => Err(Damage("its version is not a number").into()),
    }
}
