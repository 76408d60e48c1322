//! Writes each match that people finish, in whatever mode, into their records.

use std::path::PathBuf;

use sweetspot_sim::Match;
use sweetspot_tour::records::{Line, PlayedIn, Records};
use sweetspot_tour::{Title, save};

use super::Runtime;
use crate::court::{Play, Source};
use crate::language::in_english;

#[derive(Default)]
pub(crate) struct Recorder {
    /// What the mode's matches on this machine are called in a record.
    pub occasion: PlayedIn,
    /// The [`Play::id`] of each match that has been written.
    written: Vec<u64>,
}

impl Runtime {
    fn records_file(&self) -> Option<PathBuf> {
        Some(self.data_folder()?.join("people.records"))
    }

    /// None if there is a file that cannot be used, which is then told.
    pub(crate) fn read_records(&mut self) -> Option<Records> {
        match save::load(&self.records_file()?) {
            Ok(None) => Some(Records::default()),
            Ok(Some((records, news))) => {
                news.into_iter().for_each(|news| self.tell(news));
                Some(records)
            }
            Err(trouble) => {
                self.tell(trouble);
                None
            }
        }
    }

    /// The file is read afresh, since another game may have added to it. A CPU's play for a person is left out.
    fn change_records(&mut self, change: impl FnOnce(&mut Records)) {
        if !self.launch.is_unattended()
            && let Some((file, mut records)) = self.records_file().zip(self.read_records())
        {
            change(&mut records);
            save::store(&file, &records).unwrap_or_else(|trouble| self.tell(trouble));
        }
    }

    /// One who has typed no name keeps one record in every language.
    pub(crate) fn name_on_record(&self, person: usize) -> String {
        in_english(|| self.settings.players[person % 4].shown_name(person))
    }

    pub(crate) fn record_title(&mut self, person: usize, title: Title) {
        let name = self.name_on_record(person);
        self.change_records(|records| records.of(&name).titles.push(title));
    }

    /// `people` go by seat.
    pub(crate) fn record_match(
        &mut self,
        game: &Match,
        people: &[Option<usize>],
        occasion: PlayedIn,
    ) {
        let line = |(seat, person): (usize, &Option<usize>)| {
            let name = self.name_on_record((*person)?);
            Some((name, Line::of(game, seat, occasion)?))
        };
        let lines: Vec<_> = people.iter().enumerate().filter_map(line).collect();
        if !lines.is_empty() {
            self.change_records(|records| {
                (lines.into_iter()).for_each(|(name, line)| records.of(&name).matches.push(line));
            });
        }
    }

    /// Records a court's match once, if it is over. An online one waits for the host's last word unless it `is_leaving`.
    pub(super) fn record_court(&mut self, court: usize, is_leaving: bool) {
        let is_due = |play: &&Play| {
            play.official
                && play.is_over()
                && play.people().next().is_some()
                && !self.records.written.contains(&play.id)
        };
        let Some(play) = self.courts[court].play.as_ref().filter(is_due) else {
            return;
        };
        let occasion = match play.source {
            Source::Local => self.records.occasion,
            Source::Remote {
                has_whole_history, ..
            } if has_whole_history || is_leaving => PlayedIn::Online,
            _ => return,
        };
        self.records.written.push(play.id);
        let people = Vec::from_iter(play.entrants.iter().map(|entrant| entrant.person));
        self.record_match(&play.game.clone(), &people, occasion);
    }
}
