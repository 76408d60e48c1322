//! Keeps the settings on disk without ever losing a save.

use std::path::{Path, PathBuf};

use sweetspot_sim::storage::{set_aside, write_atomically};
use sweetspot_sim::table::{Field, Limits, Node, Problem, Problems, Value, parse, read_versioned};

use super::Settings;

const VERSION: u32 = 1;
const FILE: &str = "settings.ron";
/// A second copy of the last save, for when the first is damaged.
const BACKUP: &str = "settings.ron.bak";

pub struct Store {
    config: Option<PathBuf>,
    data: Option<PathBuf>,
}

impl Store {
    /// Uses `folder` for everything, or else the platform's folders.
    pub fn new(folder: Option<PathBuf>) -> Self {
        let platform = directories::ProjectDirs::from("", "", "Sweetspot");
        Self {
            config: folder
                .clone()
                .or(platform.as_ref().map(|dirs| dirs.config_dir().into())),
            data: folder.or(platform.map(|dirs| dirs.data_dir().into())),
        }
    }

    pub(crate) fn data_folder(&self) -> Option<&Path> {
        self.data.as_deref()
    }

    /// The settings, and what to tell the user if their file could not be used.
    pub fn load(&self) -> (Settings, Option<String>) {
        let Some(folder) = self
            .config
            .as_deref()
            .filter(|folder| folder.join(FILE).exists())
        else {
            return (Settings::default(), None);
        };
        let problems = match Settings::read_file(&folder.join(FILE)) {
            Ok(settings) => return (settings, None),
            Err(problems) => problems,
        };
        let kept = match set_aside(&folder.join(FILE)) {
            Ok(path) => format!("It is kept as {}", path.display()),
            Err(error) => format!("It cannot be set aside ({error})"),
        };
        match Settings::read_file(&folder.join(BACKUP)) {
            Ok(settings) => {
                let restored = self
                    .save(&settings)
                    .err()
                    .map_or(String::new(), |problem| format!("\n{problem}"));
                (
                    settings,
                    Some(format!(
                        "{problems}\n{kept}, and the last saved settings are back.{restored}"
                    )),
                )
            }
            Err(_) => (
                Settings::default(),
                Some(format!("{problems}\n{kept}, and the defaults are in use.")),
            ),
        }
    }

    pub fn save(&self, settings: &Settings) -> Result<(), Problem> {
        let folder = self.config.as_deref().ok_or(Problem::with_file(
            Path::new(FILE),
            "there is no home folder to save in; pass --config",
        ))?;
        let text = settings.to_text();
        for path in [folder.join(FILE), folder.join(BACKUP)] {
            // It may have been damaged, or edited by hand, since it was loaded.
            let damaged = path.exists() && Settings::read_file(&path).is_err();
            let saved = if damaged {
                set_aside(&path).map(drop)
            } else {
                Ok(())
            };
            saved
                .and_then(|()| write_atomically(&path, text.as_bytes()))
                .map_err(|error| {
                    Problem::with_file(&path, format!("the settings were not saved: {error}"))
                })?;
        }
        Ok(())
    }
}

impl Settings {
    fn to_text(&self) -> String {
        let style = ron::ser::PrettyConfig::new()
            .compact_arrays(true)
            .escape_strings(true);
        let body = ron::ser::to_string_pretty(self, style).unwrap_or_default();
        body.replacen('(', &format!("(\n    version: {VERSION},"), 1) + "\n"
    }

    /// Reads a settings file; whatever it leaves out takes its default.
    pub fn read_file(path: &Path) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let Some(mut stored) = read_versioned(path, VERSION, &mut problems) else {
            return Err(problems);
        };
        let mut tree = parse(&path.display().to_string(), &Self::default().to_text())?;
        tree.take("version");
        // An overlay replaces a whole list, but each player has defaults of their own.
        if let (Some(defaults), Some(own)) = (players(&mut tree), players(&mut stored))
            && own.len() <= defaults.len()
        {
            for (default, own) in defaults.iter_mut().zip(own.drain(..)) {
                default.overlay(own);
            }
            stored.take("players");
        }
        tree.overlay(stored);
        let settings = Self::read(&tree, "settings", Limits::NONE, &mut problems);
        problems.or(settings)
    }
}

fn players(settings: &mut Node) -> Option<&mut Vec<Node>> {
    let Value::Fields(entries) = &mut settings.value else {
        return None;
    };
    let entry = entries.iter_mut().find(|entry| entry.key == "players")?;
    match &mut entry.node.value {
        Value::List { items, .. } => Some(items),
        _ => None,
    }
}
