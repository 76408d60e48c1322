//! The flags that commands share.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::SystemTime;

use clap::{Args, Command};
use signal_hook::consts::{SIGINT, SIGTERM};
use sweetspot_game::app::{self, Launch};
use sweetspot_game::base::{QualityChoice, RENDER_SCALES, Replays, TimeOfDay};
use sweetspot_game::language;
use sweetspot_game::modes::Mode;
use sweetspot_game::settings::Store;
use sweetspot_game::tools::check::{misnamed_tables, unread_tables};
use sweetspot_game::venues::{self, CLUB, Listed};
use sweetspot_sim::table::{Named, Problem};
use sweetspot_sim::{Files, Tuning, console};

use crate::output::{self, Error};

#[derive(Args)]
#[command(next_help_heading = "Everywhere")]
pub struct Shared {
    /// A mod folder, laid over the built-in files; repeat it to lay one mod over another
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Vec<PathBuf>,
    /// Where settings and saved matches live, instead of the platform's folders
    #[arg(long, global = true, value_name = "DIR")]
    pub config: Option<PathBuf>,
    /// The same seed plays the same match [default: 1, or the time when people play]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Print one JSON value instead of a table
    #[arg(long, global = true)]
    pub json: bool,
    /// Write the matches' events to a file as JSON Lines
    #[arg(long, global = true, value_name = "FILE")]
    pub log: Option<PathBuf>,
}

impl Shared {
    pub fn find_files(&self) -> Result<Files, Problem> {
        let files = crate::built_in::find_files(self.config.as_deref())?;
        with_mods(files, &self.data)
    }

    pub fn files(&self) -> Result<Files, Error> {
        Ok(self.find_files()?)
    }

    /// For a command that reads the settings: the same, over the mods that are switched on there.
    pub fn played_files(&self) -> Result<Files, Error> {
        Ok(Store::new(self.config.clone()).with_chosen_mods(&self.files()?))
    }

    /// A misspelt or misplaced table would otherwise look like a change that changes nothing.
    pub fn warn_of_unread_tables(&self, folders: &[PathBuf]) {
        let files = self.find_files().ok().filter(|_| !folders.is_empty());
        let modded = files.and_then(|files| with_mods(Files::at(files.root()), folders).ok());
        for problem in modded
            .iter()
            .flat_map(|files| [unread_tables(files).0, misnamed_tables(files).0].concat())
        {
            console::say(problem);
        }
    }

    pub fn tuning(&self) -> Result<Tuning, Error> {
        Self::tuning_of(&self.files()?)
    }

    pub fn played_tuning(&self) -> Result<Tuning, Error> {
        Self::tuning_of(&self.played_files()?)
    }

    fn tuning_of(files: &Files) -> Result<Tuning, Error> {
        let mut tuning = Tuning::load(files)?;
        if sweetspot_lab::fit_missing_rackets(&mut tuning)? {
            console::say(
                "fitted the new rackets; `sweetspot lab calibrate` with the same --data stores their laws",
            );
        }
        if let Some(stale) = tuning.stale_fit() {
            console::say(format_args!(
                "{stale}; run `sweetspot lab calibrate` with the same --data"
            ));
        }
        Ok(tuning)
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }

    pub fn print(&self, result: &impl serde::Serialize) -> Result<(), Error> {
        output::print(self.json, result)
    }
}

/// Lays each of `folders` over the one before.
pub fn with_mods(files: Files, folders: &[PathBuf]) -> Result<Files, Problem> {
    (folders.iter()).try_fold(files, |files, folder| files.add_mod(folder))
}

/// Every `--data` on the command line. Of a global flag, clap keeps only those after the last command word.
pub fn mods_named(command: Command) -> Vec<PathBuf> {
    fn give(command: Command, flag: &clap::Arg) -> Command {
        command.mut_subcommands(|inner| give(inner.arg(flag.clone()), flag))
    }
    let command = command.mut_arg("data", |flag| flag.global(false));
    let flag = command.get_arguments().find(|flag| flag.get_id() == "data");
    let matches = (flag.cloned()).and_then(|flag| give(command, &flag).try_get_matches().ok());
    std::iter::successors(matches.as_ref(), |outer| Some(outer.subcommand()?.1))
        .flat_map(|level| level.get_many("data").into_iter().flatten().cloned())
        .collect()
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Window")]
pub struct WindowFlags {
    /// Play in this scene
    #[arg(long, value_name = "FILE")]
    pub scene: Option<PathBuf>,
    /// The same, as the editor passes it; with no command it skips the main menu
    #[arg(long, value_name = "FILE", conflicts_with = "scene")]
    pub override_scene: Option<PathBuf>,
    /// Play at this venue; `sweetspot list venues` names them [default: club]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["scene", "override_scene"])]
    pub venue: Option<String>,
    /// Use the scene's court of this name, instead of its first
    #[arg(long, value_name = "NAME")]
    pub court: Option<String>,
    /// A glTF humanoid to be the first player
    #[arg(long, value_name = "FILE")]
    pub model: Option<PathBuf>,
    /// A glTF file whose clips stand in for the game's own
    #[arg(long, value_name = "FILE")]
    pub clips: Option<PathBuf>,
    /// The window's size in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(u32, u32)>,
    /// auto, low, medium or high [default: the settings', at first auto]
    #[arg(long)]
    pub quality: Option<QualityChoice>,
    /// Draw the scene at this many times the window's size, from 0.25 to 2; text stays sharp
    #[arg(long, value_name = "X", value_parser = within(RENDER_SCALES))]
    pub render_scale: Option<f32>,
    /// day, evening or night, if the venue has it
    #[arg(long)]
    pub time: Option<TimeOfDay>,
    /// The view that people play by; `sweetspot list cameras` names them [default: the settings']
    #[arg(long, value_name = "NAME")]
    pub camera: Option<String>,
    /// The language of the game's texts; `sweetspot list languages` names them [default: the settings', at first the system's]
    #[arg(long, value_name = "TAG")]
    pub language: Option<String>,
    /// all, best or off [default: the settings', or off with nobody to watch]
    #[arg(long)]
    pub replays: Option<Replays>,
    /// The walk-on, the benches and the trophy [default: the settings', or off with nobody to watch]
    #[arg(long, value_parser = ["on", "off"])]
    pub ceremonies: Option<String>,
    /// Draw at most this many frames a second
    #[arg(long, value_name = "N", value_parser = within(5.0..=1000.0))]
    pub fps: Option<f32>,
    /// Run the game's clock this many times as fast
    #[arg(long, value_name = "X", value_parser = within(0.001..=1000.0))]
    pub speed: Option<f32>,
    /// Have a CPU play this screen's people
    #[arg(long)]
    pub autoplay: bool,
    /// Quit after this much game time
    #[arg(long, value_name = "SECONDS", value_parser = within(0.0..=1e7))]
    pub quit_after: Option<f32>,
    /// Save the last frame on quitting
    #[arg(long, value_name = "PNG", conflicts_with = "headless")]
    pub screenshot: Option<PathBuf>,
    /// Save every frame in this folder, as 00001.png and on, at exactly --fps to the second
    #[arg(
        long,
        value_name = "DIR",
        requires = "fps",
        conflicts_with = "headless"
    )]
    pub film: Option<PathBuf>,
    /// Run the same scene and scripts with no window, as fast as they compute
    #[arg(long)]
    pub headless: bool,
    /// Leave the finite-element plugin out: the ball keeps its shape, and rackets have no strings
    #[arg(long)]
    pub rigid_ball: bool,
}

/// For the commands in which people play real matches.
#[derive(Args)]
pub struct RecordFlag {
    /// On quitting, save the first person's last match, finished or not
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl WindowFlags {
    /// `for_people` says whether anyone plays, for whom each launch should be different.
    pub fn launch(&self, shared: &Shared, for_people: bool) -> Result<Launch, Error> {
        let mut launch = Launch::new(shared.files()?);
        // A path that is not there from here may be one of the game's own, such as scenes/center.rgs.
        let from_here = |path: &PathBuf| {
            std::path::absolute(path)
                .ok()
                .filter(|full| full.exists() || !launch.files.resolve(path).exists())
        };
        launch.scene = self
            .scene
            .as_ref()
            .or(self.override_scene.as_ref())
            .map(|path| from_here(path).unwrap_or(path.clone()));
        if let Some(name) = &self.venue {
            launch.venue = Some(venues::find(&shared.played_files()?, name)?.name);
        }
        if let Some(name) = &self.camera {
            launch.camera = Some(camera(name, &Tuning::load(&shared.played_files()?)?)?);
        }
        if let Some(tag) = &self.language {
            let found = language::find(&shared.played_files()?, tag);
            launch.language = Some(found.map_err(|failure| Error::Usage(failure.0))?);
        }
        launch.replays = self.replays;
        launch.ceremonies = self.ceremonies.as_deref().map(|word| word == "on");
        (launch.config, launch.log) = (shared.config.clone(), shared.log.clone());
        (launch.size, launch.render_scale, launch.time) = (self.size, self.render_scale, self.time);
        launch.quality = self.quality.and_then(QualityChoice::fixed);
        launch.auto_quality = self.quality == Some(QualityChoice::Auto);
        (launch.fps, launch.quit_after) = (self.fps.map(f64::from), self.quit_after.map(f64::from));
        launch.speed = self.speed.map_or(1.0, f64::from);
        (launch.autoplay, launch.headless) = (self.autoplay, self.headless);
        (launch.model, launch.clips) = (self.model.clone(), self.clips.clone());
        (launch.screenshot, launch.film) = (self.screenshot.clone(), self.film.clone());
        (launch.court, launch.rigid_ball) = (self.court.clone(), self.rigid_ball);
        let time = SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_secs();
        launch.seed = shared
            .seed
            .unwrap_or(if for_people && !launch.is_unattended() {
                time
            } else {
                1
            });
        Ok(launch)
    }

    /// For a command that has no venue to choose.
    pub fn refuse_venue(&self, why: &str) -> Result<(), Error> {
        match self.venue {
            Some(_) => Err(Error::Usage(format!("--venue is not taken here: {why}"))),
            None => Ok(()),
        }
    }
}

fn camera(name: &str, tuning: &Tuning) -> Result<String, Error> {
    let names = Vec::from_iter(tuning.camera.choices().into_iter().map(|(name, _)| name));
    let unknown = || {
        format!(
            "there is no camera \"{name}\"; choose from {}",
            names.join(", ")
        )
    };
    (names.contains(&name).then(|| name.into())).ok_or_else(|| Error::Usage(unknown()))
}

/// Refuses a time of day or a surface that the launch's venue does not have. Of a scene that cannot
/// be read, the game says more.
pub fn require_offered(launch: &Launch, surface: Option<&str>, files: &Files) -> Result<(), Error> {
    let venue = match (&launch.scene, &launch.venue) {
        _ if launch.time.is_none() && surface.is_none() => None,
        (Some(scene), _) => Listed::of_scene(files, scene).ok(),
        (None, name) => venues::find(files, name.as_deref().unwrap_or(CLUB)).ok(),
    };
    let Some(venue) = venue else { return Ok(()) };
    let (tuning, court) = (Tuning::load(files)?, launch.court.as_deref());
    let time = launch.time.map(|time| venue.require_time(time));
    let surface = surface.map(|name| venue.require_surface(name, court, &tuning));
    let all: Result<(), _> = time.into_iter().chain(surface).collect();
    all.map_err(Error::Usage)
}

/// Has Ctrl-C set a flag instead of ending the program. A second one still ends it.
pub fn catch_interrupts(flag: &Arc<AtomicBool>) -> Result<(), Error> {
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, flag.clone())
            .and_then(|_| signal_hook::flag::register(signal, flag.clone()))
            .map_err(|error| Error::Data(format!("Ctrl-C cannot be caught: {error}")))?;
    }
    Ok(())
}

/// Runs the game, and prints what its last mode reports.
pub fn run_mode(launch: Launch, mode: impl Mode + 'static, shared: &Shared) -> Result<(), Error> {
    // Any window can get to an online game, which has others to say goodbye to.
    if launch.record.is_some() || !launch.headless {
        catch_interrupts(&launch.interrupted)?;
    }
    match app::run(launch, Box::new(mode))? {
        Some(report) => shared.print(&report),
        None if shared.json => shared.print(&serde_json::json!({})),
        None => Ok(()),
    }
}

/// Refuses a flag's value that its table does not have. `kind` is a word such as "surface".
pub fn require_known<T>(table: &Named<T>, kind: &str, name: Option<&str>) -> Result<(), Error> {
    name.map_or(Ok(()), |name| table.find(kind, name).map(drop))
        .map_err(Error::Usage)
}

/// A parser for a number in `range`.
pub fn within(range: RangeInclusive<f32>) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |text| match text.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ if text.contains(',') => Err("write numbers with a decimal point and no commas".into()),
        _ => Err(format!(
            "it must be a number from {} to {}",
            range.start(),
            range.end()
        )),
    }
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|pixels| (64..=8192).contains(pixels))
    };
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or("it must be like 1280x720, with each side from 64 to 8192".into())
}
