//! The scenes that can be chosen to play in: the game's own and its mods'.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::Vec3;
use sweetspot_sim::math::Checksum;
use sweetspot_sim::table::{Problem, Problems};
use sweetspot_sim::text::{clean_name, excerpt};
use sweetspot_sim::{Files, Setup, Tuning};
use sweetspot_tour::{Rules, Site, TourTable};

pub use crate::base::CLUB;
use crate::base::{Failure, TimeOfDay, Venue};
use crate::court::NO_COURT;
use crate::playable;
use crate::runtime::Place;
use crate::scene::peek::{Peeked, Peeker, is_scene};
use crate::scene::{CENTER_SCENE, MATCH_SCENE, loading};
use crate::scripts::find_courts;
use crate::ui::capitalised;

const LONGEST_TITLE: usize = 60;
const PICTURES: [&str; 3] = ["png", "jpg", "jpeg"];

/// What a menu needs to know of a venue. Finding it out loads no model.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listed {
    /// What `--venue` takes.
    pub name: String,
    pub title: String,
    pub file: PathBuf,
    pub picture: Option<PathBuf>,
    /// The name of the mod that it comes from.
    pub from_mod: Option<String>,
    /// The defaults, if the scene has none.
    pub script: Venue,
    /// Each court's name and its own surface.
    courts: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum NotFound {
    #[error("there is no venue \"{}\"; choose from {}", excerpt(.name), .known.join(", "))]
    Unknown { name: String, known: Vec<String> },
    #[error(transparent)]
    Broken(Problem),
}

impl Listed {
    fn new(path: &Path, peeked: &Peeked, files: &Files) -> Self {
        let script = peeked.nodes().find_map(|node| node.venue.clone());
        let courts = peeked
            .nodes()
            .filter_map(|node| Some((node.name.clone(), node.court.as_ref()?.surface.to_string())));
        let Place {
            name,
            title,
            file,
            picture,
            from_mod,
            script,
        } = place(files, path, script.unwrap_or_default());
        Self {
            picture,
            courts: courts.collect(),
            name,
            title,
            file,
            from_mod,
            script,
        }
    }

    /// Of any scene, venue or not. A relative path is from the game's root.
    pub fn of_scene(files: &Files, path: &Path) -> Result<Self, Problem> {
        let peeked = Peeker::new(files).peek(&files.resolve(path))?;
        Ok(Self::new(path, &peeked, files))
    }

    /// The own surface of the court of this name, or else of the first.
    pub fn surface(&self, court: Option<&str>) -> &str {
        let named = self.courts.iter().find(|(name, _)| Some(&**name) == court);
        named
            .or(self.courts.first())
            .map_or("", |(_, surface)| surface)
    }

    /// Refuses a time of day at which it cannot be played.
    pub fn require_time(&self, time: TimeOfDay) -> Result<(), String> {
        let times = self.script.times().into_iter().map(TimeOfDay::name);
        self.require("time of day", &time.name(), times.collect())
    }

    /// Refuses a surface that a court of it cannot have.
    pub fn require_surface(
        &self,
        surface: &str,
        court: Option<&str>,
        tuning: &Tuning,
    ) -> Result<(), String> {
        let offered = self.script.surfaces_for(self.surface(court), tuning);
        self.require("surface", surface, offered)
    }

    fn require(&self, kind: &str, wanted: &str, offered: Vec<String>) -> Result<(), String> {
        if offered.iter().any(|name| name == wanted) {
            return Ok(());
        }
        let (title, wanted, offered) = (&self.title, excerpt(wanted), offered.join(", "));
        Err(format!(
            "the venue \"{title}\" has no {kind} \"{wanted}\"; choose from {offered}"
        ))
    }

    /// Gives a match the air of its first court, which takes loading it. The match keeps its own fences,
    /// so that venues differ only in what changes a shot.
    pub fn furnish(
        &self,
        setup: &mut Setup,
        files: &Files,
        tuning: &Tuning,
    ) -> Result<(), Failure> {
        let engine = loading::engine(files, Default::default())?;
        let path = scene_of(files, &self.name).unwrap_or(self.file.clone());
        let (scene, _) = playable::load(&engine, files, &path, Some(tuning))?;
        let courts = find_courts(&scene.graph);
        let obstacles = std::mem::take(&mut setup.obstacles);
        courts.first().ok_or(NO_COURT)?.furnish(setup, tuning);
        setup.obstacles = obstacles;
        setup.venue.clone_from(&self.name);
        Ok(())
    }
}

/// Every venue, the club first and a mod's last; and the scenes that could not be read.
pub fn list(files: &Files) -> (Vec<Listed>, Problems) {
    let (mut peeker, mut problems) = (Peeker::new(files), Problems::default());
    let mut read = Vec::new();
    for path in scenes(files).into_values() {
        match peeker.peek(&files.resolve(&path)) {
            Ok(peeked) => read.push((path, peeked)),
            Err(problem) => problems.push(problem),
        }
    }
    let is_prefab = |path: &Path| {
        let file = files.resolve(path);
        read.iter().any(|(_, user)| user.prefabs.contains(&file))
    };
    let venues = read.iter().filter(|(path, peeked)| {
        says_so(path, peeked) || (looks_like_one(peeked) && !is_prefab(path))
    });
    let mut venues: Vec<_> = venues
        .map(|(path, peeked)| Listed::new(path, peeked, files))
        .collect();
    venues.sort_by_key(|venue| (venue.name != CLUB, venue.from_mod.is_some()));
    (venues, problems)
}

/// The tour's table, with every venue for its events.
pub fn tour_rules(files: &Files, tuning: Arc<Tuning>) -> Result<Rules, Problems> {
    let site = |venue: &Listed| {
        let script = &venue.script;
        let wind = match *script.indoors {
            // The simulation adds the table's wind to every match's.
            true => Vec3::ZERO - Vec3::new(tuning.ball.air.wind[0], 0.0, tuning.ball.air.wind[1]),
            false => script.wind_velocity(),
        };
        Site::new(&venue.name, &venue.title, wind, script.height())
    };
    let sites = list(files).0.iter().map(site).collect();
    Ok(Rules::new(tuning, TourTable::load(files)?, sites))
}

pub fn find(files: &Files, name: &str) -> Result<Listed, NotFound> {
    if let Some(path) = scene_of(files, name) {
        let peeked = Peeker::new(files).peek(&files.resolve(&path));
        let peeked = peeked.map_err(NotFound::Broken)?;
        if says_so(&path, &peeked) {
            return Ok(Listed::new(&path, &peeked, files));
        }
    }
    let (venues, _) = list(files);
    let found = venues.iter().find(|venue| venue.name == name).cloned();
    found.ok_or_else(|| NotFound::Unknown {
        name: name.into(),
        known: venues.iter().map(|venue| excerpt(&venue.name)).collect(),
    })
}

fn says_so(path: &Path, peeked: &Peeked) -> bool {
    let has_script = peeked.nodes().any(|node| node.venue.is_some());
    path == Path::new(MATCH_SCENE) || has_script && peeked.nodes().any(|node| node.court.is_some())
}

/// With no Venue script, a scene whose root is a court is a prefab, and one with gates a sport center.
fn looks_like_one(peeked: &Peeked) -> bool {
    let mut nodes = peeked.nodes();
    nodes.any(|node| node.court.is_some() && !node.is_root())
        && !peeked.nodes().any(|node| node.is_gate)
}

/// The scenes that may be venues, by name, each as a path from the game's root.
fn scenes(files: &Files) -> BTreeMap<String, PathBuf> {
    let layers = files.mod_folders().iter().map(PathBuf::as_path);
    let entries = [files.root()]
        .into_iter()
        .chain(layers)
        .flat_map(|layer| layer.join("scenes").read_dir())
        .flatten()
        .flatten();
    let paths = entries.map(|entry| Path::new("scenes").join(entry.file_name()));
    paths
        .filter_map(|path| Some((name_of(&path)?, path)))
        .collect()
}

/// From the game's root.
pub(crate) fn scene_of(files: &Files, name: &str) -> Option<PathBuf> {
    match name {
        CLUB => Some(MATCH_SCENE.into()),
        _ => scenes(files).remove(name),
    }
}

pub(crate) fn require_scene(files: &Files, name: &str) -> Result<PathBuf, String> {
    scene_of(files, name).ok_or_else(|| {
        let name = excerpt(name);
        format!("the venue \"{name}\" is neither the game's nor in a mod that is on")
    })
}

fn name_of(path: &Path) -> Option<String> {
    let stem = path.file_stem()?.to_str()?;
    match stem {
        _ if !is_scene(path) || stem.starts_with('.') || path == Path::new(CENTER_SCENE) => None,
        _ if path == Path::new(MATCH_SCENE) => Some(CLUB.into()),
        // Its plain name is taken.
        CLUB => Some(format!("{CLUB}.rgs")),
        _ => Some(stem.into()),
    }
}

/// What a scene is known as. One that is not in the game's or a mod's `scenes/` has no name.
pub(crate) fn place(files: &Files, path: &Path, script: Venue) -> Place {
    let file = files.resolve(path);
    let listed = Path::new("scenes").join(file.file_name().unwrap_or_default());
    let name = name_of(&listed).filter(|_| files.resolve(&listed) == file);
    let from_mod = (files.mod_folders().iter())
        .rfind(|folder| file.starts_with(folder))
        .and_then(|folder| {
            Some(
                folder
                    .canonicalize()
                    .ok()?
                    .file_name()?
                    .to_str()?
                    .to_owned(),
            )
        });
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let untitled = match (name.as_deref(), &from_mod) {
        (Some(CLUB), Some(from_mod)) => from_mod,
        (Some(CLUB), None) => CLUB,
        _ => &stem,
    };
    let titles = [
        script.title.to_string(),
        capitalised(&untitled.replace('-', " ")),
    ];
    let mut titles = titles.iter().map(|title| clean_name(title, LONGEST_TITLE));
    let mut pictures = PICTURES.iter().map(|kind| file.with_extension(kind));
    Place {
        picture: pictures.find(|picture| picture.is_file()),
        title: titles.find(|title| !title.is_empty()).unwrap_or_default(),
        name: name.unwrap_or_default(),
        file,
        from_mod,
        script,
    }
}

/// Tells a scene from another of the same name, whatever its lines end in.
pub(crate) fn checksum(file: &Path) -> u64 {
    let (mut sum, mut bytes) = (Checksum::default(), std::fs::read(file).unwrap_or_default());
    bytes.retain(|byte| *byte != b'\r');
    sum.add_bytes(&bytes);
    sum.0
}
