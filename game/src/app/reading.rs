//! In a window, a scene is read on another thread, behind a screen that says how far it has got.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::JoinHandle;
use std::time::SystemTime;

use fyrox::asset::manager::ResourceManager;
use fyrox::engine::Engine;
use sweetspot_sim::{Files, Tuning};

use super::scenes::{Read, Resources};
use crate::base::Failure;
use crate::language::say;
use crate::playable;
use crate::scene::loading;
use crate::ui::Canvas;

/// The shares of the bar at which the files begin to be read, and have all been.
const READING: [f32; 2] = [0.1, 0.8];
const SETTING_UP: f32 = 0.9;

/// Reads a scene with an engine of its own, which `opened` is shown first.
pub(super) fn read_apart(
    files: &Files,
    tuning: &Tuning,
    path: &Path,
    opened: impl FnOnce(&Engine),
) -> Result<Read, Failure> {
    let since = SystemTime::now();
    let engine = loading::engine(files, Default::default())?;
    opened(&engine);
    let resources = Some(Resources(engine.resource_manager.clone()));
    let scene = playable::load(&engine, files, path, Some(tuning));
    Ok(Read {
        scene,
        resources,
        since,
    })
}

pub(super) struct Loading {
    pub path: PathBuf,
    reader: JoinHandle<Result<Read, Failure>>,
    opened: Receiver<ResourceManager>,
    resources: Option<ResourceManager>,
    /// It never goes back, though more files may turn up.
    share: f32,
    /// Whether a frame has shown that only the setting up is left.
    is_read: bool,
}

impl Loading {
    pub fn begin(files: Files, tuning: Arc<Tuning>, path: PathBuf) -> Option<Self> {
        let ((sender, opened), own) = (mpsc::channel(), path.clone());
        let read = move || {
            read_apart(&files, &tuning, &own, |engine| {
                drop(sender.send(engine.resource_manager.clone()))
            })
        };
        // As much stack as the main thread has, where a scene is otherwise read.
        let thread = std::thread::Builder::new()
            .name("loading".into())
            .stack_size(8 << 20);
        let reader = thread.spawn(read).ok()?;
        Some(Self {
            path,
            reader,
            opened,
            resources: None,
            share: 0.0,
            is_read: false,
        })
    }

    /// Whether it is time for [`Loading::finish`].
    pub fn update(&mut self) -> bool {
        self.resources = self.resources.take().or(self.opened.try_recv().ok());
        let read = self.resources.as_ref().map(|resources| {
            let state = resources.state();
            state.count_loaded_resources() as f32 / (state.count_registered_resources() + 4) as f32
        });
        let [start, end] = READING;
        let share = read.map_or(0.0, |read| start + (end - start) * read);
        self.share = self.share.max(share);
        std::mem::replace(&mut self.is_read, self.reader.is_finished())
    }

    pub fn finish(self) -> Result<Read, Failure> {
        (self.reader.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// With no `loading`, the scene has been read.
pub(super) fn draw(canvas: &mut Canvas, loading: Option<&Loading>) {
    match loading.filter(|loading| !loading.is_read) {
        Some(loading) => canvas.loading(&say!("loading"), loading.share),
        None => canvas.loading(&say!("loading-setting-up"), SETTING_UP),
    }
}
