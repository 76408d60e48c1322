//! How the game was asked to run.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use sweetspot_sim::Files;

use super::{Quality, Replays, TimeOfDay};

/// The command line's flags. What is `None` comes from the user's settings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch {
    pub files: Files,
    pub config: Option<PathBuf>,
    pub seed: u64,
    pub log: Option<PathBuf>,
    /// Where to save the first person's last match on quitting.
    pub record: Option<PathBuf>,
    pub scene: Option<PathBuf>,
    /// The name of the venue to play in, unless there is a `scene`.
    pub venue: Option<String>,
    /// The name of the court for a mode that needs one; otherwise it is the scene's first.
    pub court: Option<String>,
    /// The roster's names for this screen's people, in order, instead of their profiles' choices.
    pub players: Vec<String>,
    /// A glTF humanoid for the first player.
    pub model: Option<PathBuf>,
    /// A glTF file whose clips stand in for the game's own.
    pub clips: Option<PathBuf>,
    pub size: Option<(u32, u32)>,
    pub quality: Option<Quality>,
    /// With no `quality`, has one chosen for the machine whatever the settings say.
    pub auto_quality: bool,
    pub render_scale: Option<f32>,
    /// Whether a frame waits for the screen. With `fps` it never does.
    pub vsync: bool,
    pub time: Option<TimeOfDay>,
    /// One of `camera.ron`'s choices.
    pub camera: Option<String>,
    /// A tag that `language::list` has.
    pub language: Option<String>,
    /// Unless they are asked for here, there are none of these two with nobody to watch.
    pub replays: Option<Replays>,
    pub ceremonies: Option<bool>,
    pub fps: Option<f64>,
    pub speed: f64,
    pub autoplay: bool,
    /// In game seconds.
    pub quit_after: Option<f64>,
    pub screenshot: Option<PathBuf>,
    /// A folder for a picture of every frame. The clock then waits for each one.
    pub film: Option<PathBuf>,
    pub headless: bool,
    /// Leaves the finite-element plugin out.
    pub rigid_ball: bool,
    /// Once it is set, as by a signal, the game quits as if asked to.
    pub interrupted: Arc<AtomicBool>,
}

impl Launch {
    pub fn new(files: Files) -> Self {
        Self {
            files,
            config: None,
            seed: 1,
            log: None,
            record: None,
            scene: None,
            venue: None,
            court: None,
            players: Vec::new(),
            model: None,
            clips: None,
            size: None,
            quality: None,
            auto_quality: false,
            render_scale: None,
            vsync: true,
            time: None,
            camera: None,
            language: None,
            replays: None,
            ceremonies: None,
            fps: None,
            speed: 1.0,
            autoplay: false,
            quit_after: None,
            screenshot: None,
            film: None,
            headless: false,
            rigid_ball: false,
            interrupted: Arc::default(),
        }
    }

    /// Whether nobody is there to press anything.
    pub fn is_unattended(&self) -> bool {
        self.headless || self.autoplay
    }
}
