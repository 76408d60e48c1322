//! Loads each body once, and holds what all athletes share.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use sweetspot_body::{Figure, Moves, Outfit, bodies, body_file};
use sweetspot_sim::looks::{Features, Looks};
use sweetspot_sim::racket::Stringing;
use sweetspot_sim::table::Problems;
use sweetspot_sim::{Backhand, Files, Seat, Talent};

use super::meshes::Meshes;
use super::racket::Frames;
use crate::settings;

/// With more bodies than this in memory, those that nobody has on are forgotten.
const MOST_KEPT: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Body {
    /// One of [`Wardrobe::names`]; the count wraps round.
    Numbered(usize),
    /// A user's glTF humanoid.
    File(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Appearance {
    pub body: Body,
    pub outfit: Outfit,
    /// What a body is made from, in place of a numbered one.
    pub(crate) features: Option<Features>,
    /// In metres. With none, or if it is a user's file, the body keeps its own.
    pub(crate) height: Option<f32>,
    pub(crate) backhand: Backhand,
    pub(crate) ritual: String,
    /// `None` is the standard one.
    pub(crate) racket: Option<Stringing>,
}

impl Appearance {
    pub fn new(body: Body, outfit: Outfit) -> Self {
        Self {
            body,
            outfit,
            features: None,
            height: None,
            backhand: Backhand::default(),
            ritual: String::new(),
            racket: None,
        }
    }

    /// Of someone who has chosen their body and all their colours.
    pub fn of(chosen: &settings::Outfit) -> Self {
        let [top, shorts, shoes, skin] =
            [chosen.top, chosen.shorts, chosen.shoes, chosen.skin].map(|colour| Some(colour.0));
        let colours = Outfit {
            top,
            shorts,
            shoes,
            skin,
        };
        Self {
            features: chosen.features,
            ..Self::new(Body::Numbered(chosen.body as usize), colours)
        }
    }

    /// Of a player in their own looks.
    pub fn of_seat(seat: &Seat) -> Self {
        Self::of(&settings::Outfit::of_seat(seat, 0, 0)).playing_as(seat)
    }

    /// With a player's height, backhand, ritual and racket.
    pub fn playing_as(self, seat: &Seat) -> Self {
        Self {
            backhand: seat.talent.backhand,
            ritual: seat.ritual.clone(),
            racket: (seat.racket.as_ref()).map(|racket| racket.stringing().clone()),
            ..self.at_height(seat.talent.height)
        }
    }

    pub(crate) fn at_height(self, metres: f32) -> Self {
        Self {
            height: Some(metres),
            ..self
        }
    }
}

/// What a body was read from, and what in it was passed over.
pub struct Loaded {
    pub files: Vec<PathBuf>,
    pub warnings: Problems,
}

pub(super) struct Model {
    pub figure: Figure,
    pub meshes: Meshes,
}

pub struct Wardrobe {
    files: Files,
    clips: Option<PathBuf>,
    moves: Arc<Moves>,
    names: Vec<String>,
    pub(crate) frames: Frames,
    pub(super) trophy: Meshes,
    /// The rackets that have been handed out and have no strings yet.
    pub(crate) unstrung: Vec<(Handle<Node>, Option<Stringing>)>,
    models: HashMap<Source, Result<Arc<Model>, Problems>>,
}

/// Heights are in millimetres.
#[derive(PartialEq, Eq, Hash)]
enum Source {
    File(PathBuf, Option<u32>),
    Made(Features, u32),
}

impl Source {
    fn model(&self) -> Result<Arc<Model>, Problems> {
        let metres = |height: &u32| *height as f32 / 1000.0;
        let (figure, file) = match self {
            Self::File(path, None) => (Figure::load(path)?, path.as_path()),
            Self::File(path, Some(height)) => (Figure::load_at(path, metres(height))?, &**path),
            Self::Made(features, height) => {
                // Every wearer's own colours are painted over these.
                let looks = Looks::new([Features::WHITE; 4], *features);
                (Figure::of_looks(&looks, metres(height))?, Path::new(""))
            }
        };
        let meshes = Meshes::new(file, &figure.parts, &figure.looks)?;
        Ok(Arc::new(Model { figure, meshes }))
    }
}

impl Wardrobe {
    /// The clips in the file `clips` stand in for the game's own.
    pub fn new(files: &Files, clips: Option<&Path>) -> Result<Self, Problems> {
        let trophy = files.resolve("data/models/trophy.glb");
        let (parts, looks) = sweetspot_body::load_prop(&trophy)?;
        Ok(Self {
            moves: Arc::new(Moves::load(files, clips)?),
            names: bodies(files),
            frames: Frames::new(files)?,
            trophy: Meshes::new(&trophy, &parts, &looks)?,
            unstrung: Vec::new(),
            models: HashMap::new(),
            clips: clips.map(Path::to_owned),
            files: files.clone(),
        })
    }

    /// Reads `swings.ron` and the clips again. If they are broken, the last good ones stay.
    pub fn reload(&mut self) -> Result<(), Problems> {
        self.moves = Arc::new(Moves::load(&self.files, self.clips.as_deref())?);
        Ok(())
    }

    /// The bodies that there are to choose from.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// An outfit's own features, or else the nearest to those of its numbered body.
    pub(crate) fn features_of(&self, outfit: &settings::Outfit) -> Features {
        let name = self
            .names
            .get(outfit.body as usize % self.names.len().max(1));
        (outfit.features)
            .or_else(|| sweetspot_models::athlete::features_of(name?))
            .unwrap_or(Features::usual(sweetspot_sim::looks::Figure::Man))
    }

    /// The names of what a player may do before a serve.
    pub fn rituals(&self) -> impl Iterator<Item = &str> {
        self.moves.rituals()
    }

    /// Loads a body ahead of its use, and says what is wrong with it.
    pub fn prepare(&mut self, body: &Body) -> Result<Loaded, Problems> {
        let figure = &self
            .body(&Appearance::new(body.clone(), Outfit::default()))?
            .figure;
        Ok(Loaded {
            files: figure.files().to_vec(),
            warnings: Problems(figure.warnings().to_vec()),
        })
    }

    pub(super) fn moves(&self) -> &Arc<Moves> {
        &self.moves
    }

    pub(super) fn body(&mut self, appearance: &Appearance) -> Result<Arc<Model>, Problems> {
        let millimetres = |metres: f32| (metres * 1000.0).round() as u32;
        let height = appearance.height.map(millimetres);
        let source = match (&appearance.body, appearance.features) {
            (Body::File(path), _) => Source::File(path.clone(), None),
            (_, Some(features)) => Source::Made(
                features,
                height.unwrap_or(millimetres(Talent::STANDARD_HEIGHT)),
            ),
            (Body::Numbered(number), None) => {
                let name = self.names.get(number % self.names.len().max(1));
                Source::File(
                    body_file(&self.files, name.map_or("*", String::as_str)),
                    height,
                )
            }
        };
        if self.models.len() > MOST_KEPT && !self.models.contains_key(&source) {
            let is_worn = |model: &Arc<Model>| Arc::strong_count(model) > 1;
            (self.models).retain(|_, model| model.as_ref().map_or(true, is_worn));
        }
        self.models
            .entry(source)
            .or_insert_with_key(Source::model)
            .clone()
    }
}
