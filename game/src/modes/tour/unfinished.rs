//! The career or the tournament that was played last, for the main menu to go on with.

use std::path::{Path, PathBuf};

use sweetspot_tour::{Career, Round, Title, Tournament, save};

use super::contest::{CAREERS, Contest, LAST_TOURNAMENT, Running};
use super::{Front, Step, Tour, words};
use crate::language::say;
use crate::runtime::Runtime;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unfinished {
    file: PathBuf,
    state: State,
}

#[derive(Clone, Debug, PartialEq)]
enum State {
    /// The week is from 1.
    Career {
        name: String,
        week: usize,
    },
    Tournament {
        title: Title,
        round: Round,
    },
}

/// It reads a save or two, so call it once for a page and not for each frame.
pub(crate) fn latest(runtime: &Runtime) -> Option<Unfinished> {
    latest_in(runtime.data_folder()?)
}

/// A save that cannot be opened is passed over. Its own screen says what is wrong with it.
fn latest_in(folder: &Path) -> Option<Unfinished> {
    let careers = save::list::<Career>(&folder.join(CAREERS));
    let career = careers.into_iter().find_map(Unfinished::career);
    let cup = Unfinished::tournament(folder.join(LAST_TOURNAMENT));
    career
        .into_iter()
        .chain(cup)
        .max_by_key(|it| save::time_of(&it.file))
}

impl Unfinished {
    fn career(file: PathBuf) -> Option<Self> {
        let career: Career = save::peek(&file)?;
        let (name, week) = (career.own().name().into(), career.tour().week() + 1);
        Some(Self {
            file,
            state: State::Career { name, week },
        })
    }

    fn tournament(file: PathBuf) -> Option<Self> {
        let cup: Tournament = save::peek(&file)?;
        let draw = cup.event().draw();
        let (title, round) = (cup.title(), draw.round_of(*draw.due().first()?));
        Some(Self {
            file,
            state: State::Tournament { title, round },
        })
    }

    /// As in "Ana's career, week 4".
    pub fn caption(&self, _: &Runtime) -> String {
        match &self.state {
            State::Career { name, week } => {
                say!("tour-unfinished-career", name = name, week = *week)
            }
            State::Tournament { title, round } => say!(
                "tour-unfinished-tournament",
                event = words::title(title),
                round = words::round(*round)
            ),
        }
    }

    /// Goes straight into it, and leaves when it is put away.
    pub fn open(&self) -> Tour {
        Tour::new(Front::Unfinished(self.clone()))
    }

    pub(super) fn take_up(&self, runtime: &mut Runtime) -> Step {
        let running = match self.state {
            State::Career { .. } => Running::load(&self.file, Contest::Career, runtime),
            State::Tournament { .. } => Running::load(&self.file, Contest::Tournament, runtime),
        };
        running.map_or(Step::Leave, |running| Step::Open(Box::new(running)))
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn the_latest_is_the_last_saved_of_those_that_can_be_opened() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, careers) = (folder.path(), folder.path().join(CAREERS));
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tour/tests/version-1");
        let put = |fixture: &str, file: &Path, second| {
            fs::copy(fixtures.join(fixture), file).unwrap();
            let time = SystemTime::UNIX_EPOCH + Duration::from_secs(second);
            let file = File::options().write(true).open(file).unwrap();
            file.set_modified(time).unwrap();
        };
        let latest = || latest_in(folder).map(|it| it.file);
        assert_eq!(latest(), None);

        fs::create_dir(&careers).unwrap();
        let [first, second] = ["1.career", "2.career"].map(|name| careers.join(name));
        put("1.career", &first, 10);
        let (name, week) = ("Robin".into(), 3);
        assert_eq!(
            latest_in(folder).unwrap().state,
            State::Career { name, week }
        );
        let cup = folder.join(LAST_TOURNAMENT);
        put("last.tournament", &cup, 20);
        assert_eq!(latest(), Some(cup.clone()));
        put("people.records", &second, 30);
        assert_eq!(latest(), Some(cup));

        put("1.career", &careers.join("2.career.bak"), 30);
        assert_eq!(latest(), Some(second));
        assert_eq!(
            careers.read_dir().unwrap().count(),
            3,
            "nothing is set aside"
        );
    }
}
