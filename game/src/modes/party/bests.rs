//! The best score of each party game, for each number of people.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use sweetspot_party::{Game, Kind, Round};
use sweetspot_sim::text::clean_name;
use sweetspot_tour::save::{self, Saved};

use crate::language::{say, thousands};
use crate::runtime::Runtime;
use crate::settings::LONGEST_NAME;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Bests {
    bests: Vec<Best>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Best {
    game: String,
    /// The game's fingerprint, so that a mod's rules have bests of their own.
    rules: u64,
    people: usize,
    pub points: u32,
    /// As typed. It is empty for someone with no name, and for a score that all made together.
    name: String,
}

impl Saved for Bests {
    const KIND: &str = "bests";
    const ROOM: usize = 1 << 10;

    fn is_sound(&self) -> bool {
        true
    }
}

impl Best {
    fn is_of(&self, name: &str, game: &Game, people: usize) -> bool {
        (&*self.game, self.rules, self.people) == (name, game.fingerprint(), people)
    }

    /// Of a best, or of there being none.
    pub fn text(best: Option<&Self>) -> String {
        let Some(best) = best else {
            return say!("party-no-best");
        };
        let (points, name) = (
            thousands(best.points.into()),
            clean_name(&best.name, LONGEST_NAME),
        );
        match name.is_empty() {
            true => say!("party-best", points = points),
            false => say!("party-best-by", points = points, name = name),
        }
    }
}

fn file(runtime: &Runtime) -> Option<PathBuf> {
    Some(runtime.data_folder()?.join("party.bests"))
}

impl Bests {
    /// None if there is a file that cannot be used, which is then told.
    pub fn read(runtime: &mut Runtime) -> Option<Self> {
        let loaded = save::load(&file(runtime)?).map_err(|trouble| runtime.tell(trouble));
        let (bests, news) = loaded.ok()?.unwrap_or_default();
        news.into_iter().for_each(|news| runtime.tell(news));
        Some(bests)
    }

    pub fn of(&self, name: &str, game: &Game, people: usize) -> Option<&Best> {
        self.bests
            .iter()
            .find(|best| best.is_of(name, game, people))
    }

    /// True if the round has set a best. The file is read afresh, since another game may have added
    /// to it; one that cannot be used is left as it is. A CPU's play for a person is left out.
    pub fn enter(&mut self, round: &Round, runtime: &mut Runtime) -> bool {
        if runtime.launch.is_unattended() {
            return false;
        }
        let stored = Self::read(runtime).map(|stored| *self = stored);
        let (name, game, people) = (round.name(), round.rules(), round.cast().people().len());
        let scores = round.scores().iter().map(|score| score.points).enumerate();
        let to_beat = self.of(name, game, people).map_or(0, |best| best.points);
        let top = scores.rev().max_by_key(|(_, points)| *points);
        let Some((person, points)) = top.filter(|(_, points)| *points > to_beat) else {
            return false;
        };
        self.bests.retain(|best| !best.is_of(name, game, people));
        self.bests.push(Best {
            game: name.into(),
            rules: game.fingerprint(),
            people,
            points,
            name: match game.kind == Kind::Rally && people > 1 {
                true => String::new(),
                false => runtime.settings.players[person].name.clone(),
            },
        });
        if let Some(file) = stored.and(file(runtime)) {
            save::store(&file, self).unwrap_or_else(|trouble| runtime.tell(trouble));
        }
        true
    }
}
