//! Loads each body once, and holds what all athletes share.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use sweetspot_body::{Figure, Moves, Outfit, bodies, body_file, load_prop};
use sweetspot_sim::Files;
use sweetspot_sim::table::Problems;

use super::meshes::Meshes;
use crate::settings;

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
}

impl Appearance {
    pub fn new(body: Body, outfit: Outfit) -> Self {
        Self { body, outfit }
    }

    /// Of someone who has chosen their body and all their colours.
    pub fn of(chosen: &settings::Outfit) -> Self {
        let [top, shorts, shoes, skin] =
            [chosen.top, chosen.shorts, chosen.shoes, chosen.skin].map(|colour| Some(colour.0));
        Self::new(
            Body::Numbered(chosen.body as usize),
            Outfit {
                top,
                shorts,
                shoes,
                skin,
            },
        )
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
    racket: Meshes,
    /// The rackets that have been handed out and have no strings yet.
    pub(crate) unstrung: Vec<Handle<Node>>,
    models: HashMap<PathBuf, Result<Arc<Model>, Problems>>,
}

impl Wardrobe {
    /// The clips in the file `clips` stand in for the game's own.
    pub fn new(files: &Files, clips: Option<&Path>) -> Result<Self, Problems> {
        let racket = files.resolve("data/models/racket.glb");
        let (parts, looks) = load_prop(&racket)?;
        Ok(Self {
            moves: Arc::new(Moves::load(files, clips)?),
            names: bodies(files),
            racket: Meshes::new(&racket, &parts, &looks)?,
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

    /// Loads a body ahead of its use, and says what is wrong with it.
    pub fn prepare(&mut self, body: &Body) -> Result<Loaded, Problems> {
        let figure = &self.body(body)?.figure;
        Ok(Loaded {
            files: figure.files().to_vec(),
            warnings: Problems(figure.warnings().to_vec()),
        })
    }

    pub(super) fn moves(&self) -> &Arc<Moves> {
        &self.moves
    }

    pub(super) fn racket(&self) -> &Meshes {
        &self.racket
    }

    pub(super) fn body(&mut self, body: &Body) -> Result<Arc<Model>, Problems> {
        let path = match body {
            Body::File(path) => path.clone(),
            Body::Numbered(number) => {
                let name = self.names.get(number % self.names.len().max(1));
                body_file(&self.files, name.map_or("*", String::as_str))
            }
        };
        let model = self.models.entry(path).or_insert_with_key(|path| {
            let figure = Figure::load(path)?;
            let meshes = Meshes::new(path, &figure.parts, &figure.looks)?;
            Ok(Arc::new(Model { figure, meshes }))
        });
        model.clone()
    }
}
