//! Saves that outlast a kill, a full disk and a damaged file.
//!
//! A save is JSON in gzip, whose checksum shows any damage, and is there twice: as `NAME` and as
//! `NAME.bak`. Each copy ends in spare room, so that on a full disk it can be written where it lies
//! while the other stays whole.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::SystemTime;

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sweetspot_sim::storage::{copy_aside, write_atomically};
use sweetspot_sim::table::Problem;

const VERSION: u32 = 1;
/// Unpacked. Twenty seasons take a hundredth of it.
const MOST_BYTES: u64 = 64 << 20;

pub trait Saved: Serialize + DeserializeOwned + Send + 'static {
    /// Also the file's extension.
    const KIND: &str;
    /// The bytes by which it can grow on a full disk.
    const ROOM: usize;

    /// Whether it can be used, which a file that someone has rewritten might not be.
    fn is_sound(&self) -> bool;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    sweetspot: String,
    version: u32,
    saved: T,
}

enum Unusable {
    Missing,
    Damaged(String),
    /// It may be whole, so nothing stands in for it or replaces it.
    Closed(String),
}

fn backup_of(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(".bak");
    name.into()
}

fn read<T: Saved>(path: &Path) -> Result<T, Unusable> {
    let damaged =
        |cause: &dyn std::fmt::Display| Unusable::Damaged(format!("it is damaged ({cause})"));
    let file = File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Unusable::Missing,
        _ => Unusable::Closed(format!("it cannot be read: {error}")),
    })?;
    let mut text = Vec::new();
    let mut unpacked = GzDecoder::new(BufReader::new(file)).take(MOST_BYTES);
    unpacked.read_to_end(&mut text).map_err(|it| damaged(&it))?;
    let outside: Envelope<serde::de::IgnoredAny> =
        serde_json::from_slice(&text).map_err(|it| damaged(&it))?;
    if outside.sweetspot != T::KIND {
        return Err(damaged(&format_args!("it holds no {}", T::KIND)));
    }
    if outside.version > VERSION {
        return Err(Unusable::Closed(format!(
            "version {} needs a newer Sweetspot; this one reads up to {VERSION}",
            outside.version
        )));
    }
    let Envelope::<T> { saved, .. } = serde_json::from_slice(&text).map_err(|it| damaged(&it))?;
    (saved.is_sound().then_some(saved)).ok_or_else(|| damaged(&"its parts do not fit together"))
}

/// What was saved, if anything was, and what to tell the user if the backup had to stand in.
pub fn load<T: Saved>(path: &Path) -> Result<Option<(T, Option<Problem>)>, Problem> {
    let refuse = |path: &Path, cause: String| Err(Problem::with_file(path, cause));
    let cause = match read(path) {
        Ok(saved) => return Ok(Some((saved, None))),
        Err(Unusable::Closed(cause)) => return refuse(path, cause),
        Err(Unusable::Damaged(cause)) => Some(cause),
        Err(Unusable::Missing) => None,
    };
    match (read(&backup_of(path)), cause) {
        (Ok(saved), cause) => {
            let kept =
                copy_aside(path).map(|copy| format!(", and it is kept as {}", copy.display()));
            let cause = cause.unwrap_or("it is gone".into());
            let news = format!("{cause}; its backup is in use{}", kept.unwrap_or_default());
            Ok(Some((saved, Some(Problem::with_file(path, news)))))
        }
        (Err(Unusable::Missing), None) => Ok(None),
        (Err(_), Some(cause)) => refuse(path, format!("{cause}, and no backup can be used")),
        (Err(Unusable::Damaged(cause) | Unusable::Closed(cause)), None) => {
            refuse(&backup_of(path), cause)
        }
    }
}

/// What [`load`] would give, with no file touched and no word of any trouble.
pub fn peek<T: Saved>(path: &Path) -> Option<T> {
    match read(path) {
        Err(Unusable::Missing | Unusable::Damaged(_)) => read(&backup_of(path)).ok(),
        read => read.ok(),
    }
}

/// When it was last saved.
pub fn time_of(path: &Path) -> Option<SystemTime> {
    let time = |copy: &Path| copy.metadata().and_then(|it| it.modified()).ok();
    time(path).or_else(|| time(&backup_of(path)))
}

pub fn store<T: Saved>(path: &Path, saved: &T) -> Result<(), Problem> {
    let envelope = Envelope {
        sweetspot: T::KIND.into(),
        version: VERSION,
        saved,
    };
    let write = || {
        let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(&serde_json::to_vec(&envelope)?)?;
        let packed = packer.finish()?;
        let roomy = [&packed[..], &vec![0; T::ROOM]].concat();
        for copy in [path, &backup_of(path)] {
            write_atomically(copy, &roomy)
                .or_else(|error| overwrite(copy, &packed).ok_or(error))?;
        }
        io::Result::Ok(())
    };
    write().map_err(|error| {
        Problem::with_file(path, format!("the {} could not be saved: {error}", T::KIND))
    })
}

/// Needs no free space. What is left of the old contents lies past the end of the gzip stream.
fn overwrite(path: &Path, packed: &[u8]) -> Option<()> {
    let mut file = File::options().write(true).open(path).ok()?;
    (file.metadata().ok()?.len() >= packed.len() as u64).then_some(())?;
    file.write_all(packed).and_then(|()| file.sync_data()).ok()
}

/// The saves of one kind in a folder, the latest first. One of which only the backup is left counts.
pub fn list<T: Saved>(folder: &Path) -> Vec<PathBuf> {
    let files = folder.read_dir().into_iter().flatten().flatten();
    let save = |file: std::fs::DirEntry| {
        let mut path = file.path();
        if path.extension()? == "bak" {
            path.set_extension("");
        }
        let modified = file.metadata().and_then(|it| it.modified()).ok();
        (path.extension()? == T::KIND).then_some((modified, path))
    };
    let mut saves: Vec<_> = files.filter_map(save).collect();
    saves.sort_by(|a, b| b.cmp(a));
    let mut seen = std::collections::BTreeSet::new();
    let paths = saves.into_iter().map(|(_, path)| path);
    paths.filter(|path| seen.insert(path.clone())).collect()
}

/// A name that no save in the folder has.
pub fn free_name<T: Saved>(folder: &Path) -> PathBuf {
    let mut names = (1..).map(|number: u64| folder.join(format!("{number}.{}", T::KIND)));
    let free = names.find(|path| !path.exists() && !backup_of(path).exists());
    free.unwrap_or_default()
}

pub fn delete(path: &Path) -> Result<(), Problem> {
    for copy in [&backup_of(path), path] {
        if let Err(error) = std::fs::remove_file(copy)
            && error.kind() != io::ErrorKind::NotFound
        {
            return Err(Problem::with_file(
                copy,
                format!("it cannot be deleted: {error}"),
            ));
        }
    }
    Ok(())
}

type Store = Box<dyn FnOnce(&Path) -> Result<(), Problem> + Send>;

/// Saves in the background, so that no frame waits for the disk. Dropping it waits for the last save.
pub struct Saver {
    /// None once it is being dropped.
    work: Option<(Sender<Store>, JoinHandle<()>)>,
    troubles: Receiver<Problem>,
}

impl Saver {
    pub fn new(path: PathBuf) -> Self {
        let ((sender, waiting), (complain, troubles)) = (channel::<Store>(), channel());
        let thread = std::thread::spawn(move || {
            while let Ok(first) = waiting.recv() {
                let latest = waiting.try_iter().last().unwrap_or(first);
                if let Err(problem) = latest(&path) {
                    // The receiver outlives this thread.
                    let _ = complain.send(problem);
                }
            }
        });
        Self {
            work: Some((sender, thread)),
            troubles,
        }
    }

    pub fn save(&self, saved: impl Saved) {
        if let Some((sender, _)) = &self.work {
            // The thread only ends when the sender is dropped.
            let _ = sender.send(Box::new(move |path| store(path, &saved)));
        }
    }

    /// Why the latest save that has failed since the last call did.
    pub fn trouble(&self) -> Option<Problem> {
        self.troubles.try_iter().last()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.work.take() {
            drop(sender);
            // A panic there has been printed already.
            let _ = thread.join();
        }
        if let Some(problem) = self.troubles.try_iter().last() {
            sweetspot_sim::console::say(problem);
        }
    }
}
