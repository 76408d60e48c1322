//! Every sound in `data/sounds`, decoded once.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use fyrox_sound::buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension};
use sweetspot_sim::Files;
use sweetspot_sim::table::{Problem, Problems};

use crate::base::without_panics;

const LARGEST_FILE: u64 = 16 << 20;

#[derive(Default)]
pub struct Bank(HashMap<String, SoundBufferResource>);

impl Bank {
    /// Sounds go by path without extension, so a mod's `net.ogg` replaces `net.wav`. One that
    /// cannot be read is reported and left silent.
    pub fn load(files: &Files, problems: &mut Problems) -> Self {
        let mut bank = Self::default();
        for (name, path) in sound_files(files) {
            match decode(&path) {
                Ok(sound) => drop(bank.0.insert(name, sound)),
                Err(cause) => problems.push(Problem::with_file(&path, cause)),
            }
        }
        bank
    }

    pub fn get(&self, name: &str) -> Option<&SoundBufferResource> {
        self.0.get(name)
    }

    pub fn seconds(&self, name: &str) -> Option<f32> {
        Some(self.get(name)?.data_ref().duration().as_secs_f32())
    }

    /// The sound `KIND-SURFACE`, or that of a surface it is named after, or the hard court's.
    pub fn on_surface(&self, kind: &str, surface: &str) -> String {
        let lower = surface.to_lowercase();
        let namesakes = ["clay", "grass"]
            .into_iter()
            .filter(|name| lower.contains(name));
        let mut names = [surface]
            .into_iter()
            .chain(namesakes)
            .map(|name| format!("{kind}-{name}"));
        names
            .find(|name| self.0.contains_key(name))
            .unwrap_or(format!("{kind}-hard"))
    }
}

/// The file that each sound comes from, by its name.
pub fn sound_files(files: &Files) -> BTreeMap<String, PathBuf> {
    let mut paths = BTreeMap::new();
    for prefix in ["", "umpire/"] {
        for folder in &files.layers(format!("data/sounds/{prefix}")) {
            paths.extend(sounds_in(folder).map(|(name, path)| (format!("{prefix}{name}"), path)));
        }
    }
    paths
}

fn sounds_in(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    // In order, so that of `net.ogg` and `net.wav` the same one is taken on every machine.
    let paths: BTreeSet<_> = entries.map(|entry| entry.path()).collect();
    paths.into_iter().filter_map(|path| {
        let extension = path.extension()?.to_ascii_lowercase();
        let name = path.file_stem()?.to_str()?.to_owned();
        let is_sound = (extension == "wav" || extension == "ogg") && !name.starts_with('.');
        is_sound.then_some((name, path))
    })
}

fn decode(path: &Path) -> Result<SoundBufferResource, String> {
    if path.metadata().map_err(|error| error.to_string())?.len() > LARGEST_FILE {
        return Err(format!("a sound may be {} MiB at most", LARGEST_FILE >> 20));
    }
    let bytes = std::fs::read(path).map_err(|error| error.to_string())?;
    // The decoder panics on some damaged headers, and the mixer on a sound with no length.
    let decoded = without_panics(|| {
        let sound = SoundBufferResource::new_generic(DataSource::from_memory(bytes)).ok()?;
        let data = sound.data_ref();
        let (sample_rate, channel_count) = (data.sample_rate(), data.channel_count());
        if data.samples().len() <= 2 * channel_count || sample_rate == 0 {
            return None;
        } else if !data.duration().is_zero() {
            return Some(sound.clone());
        }
        // The engine's length leaves out the last packet, which is all of a short sound.
        let samples = data.samples().to_vec();
        SoundBufferResource::new_generic(DataSource::Raw {
            sample_rate,
            channel_count,
            samples,
        })
        .ok()
    });
    let cause = "this is not a mono or stereo WAV or Ogg Vorbis file with sound in it";
    decoded.ok().flatten().ok_or(cause.into())
}
