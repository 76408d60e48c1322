//! The career or the tournament that is open: its saves, and the matches that others play.

use std::path::{Path, PathBuf};

use serde_json::json;
use sweetspot_sim::looks::Looks;
use sweetspot_sim::{Match, Seat, SetupError};
use sweetspot_tour::records::PlayedIn;
use sweetspot_tour::save::{self, Saved, Saver};
use sweetspot_tour::{Batch, Career, Event, Played, Player, Rules, Title, Tournament};

use super::Step;
use crate::language::say;
use crate::runtime::Runtime;

/// In the data folder.
pub(super) const CAREERS: &str = "careers";
pub(super) const LAST_TOURNAMENT: &str = "last.tournament";

pub(super) enum Contest {
    Career(Box<Career>),
    Tournament(Box<Tournament>),
}

pub(super) struct Running {
    pub contest: Contest,
    saver: Option<Saver>,
    batch: Option<Batch>,
    /// A match of others could not be played. They are tried again when this is next opened.
    is_stuck: bool,
}

impl Running {
    /// With no `file`, nothing is saved.
    pub fn new(contest: Contest, file: Option<PathBuf>) -> Self {
        let running = Self {
            saver: file.map(Saver::new),
            batch: None,
            is_stuck: false,
            contest,
        };
        running.save();
        running
    }

    /// None if it cannot be opened, which is then told.
    pub fn load<T: Saved>(
        file: &Path,
        contest: fn(Box<T>) -> Contest,
        runtime: &mut Runtime,
    ) -> Option<Self> {
        match save::load(file) {
            Ok(Some((saved, news))) => {
                news.into_iter().for_each(|news| runtime.tell(news));
                return Some(Self::new(contest(Box::new(saved)), Some(file.into())));
            }
            Ok(None) => {
                runtime.announce(|| say!("tour-file-gone", file = file.display().to_string()))
            }
            Err(trouble) => runtime.tell(trouble),
        }
        None
    }

    fn save(&self) {
        match (&self.contest, &self.saver) {
            (Contest::Career(career), Some(saver)) => saver.save((**career).clone()),
            (Contest::Tournament(cup), Some(saver)) => saver.save((**cup).clone()),
            (_, None) => {}
        }
    }

    /// Says if a save has failed.
    pub fn watch_saves(&self, runtime: &mut Runtime) {
        if let Some(trouble) = self.saver.as_ref().and_then(Saver::trouble) {
            runtime.tell(trouble);
        }
    }

    pub fn career(&self) -> Option<&Career> {
        match &self.contest {
            Contest::Career(career) => Some(career),
            Contest::Tournament(_) => None,
        }
    }

    /// Changes the career, if it is one, and saves it.
    pub fn change_career(&mut self, change: impl FnOnce(&mut Career)) {
        if let Contest::Career(career) = &mut self.contest {
            change(career);
            self.save();
        }
    }

    pub fn event(&self) -> Option<&Event> {
        match &self.contest {
            Contest::Career(career) => career.event(),
            Contest::Tournament(cup) => Some(cup.event()),
        }
    }

    /// The event's. Before a week's draws are made it is empty.
    pub fn title(&self) -> Title {
        match &self.contest {
            Contest::Career(career) => Title::Named(
                career
                    .event()
                    .map(|it| it.title.clone())
                    .unwrap_or_default(),
            ),
            Contest::Tournament(cup) => cup.title(),
        }
    }

    /// The event's, or else this week's.
    pub fn surface(&self, rules: &Rules) -> String {
        let offered = || Some(self.career()?.offers(rules).pop()?.surface);
        let own = self.event().map(|event| event.surface.clone());
        own.or_else(offered).unwrap_or_default()
    }

    /// What its matches are called in a person's record.
    pub fn occasion(&self) -> PlayedIn {
        self.career()
            .map_or(PlayedIn::Tournament, |_| PlayedIn::Career)
    }

    pub fn people(&self) -> usize {
        match &self.contest {
            Contest::Career(_) => 1,
            Contest::Tournament(cup) => cup.people(),
        }
    }

    /// The difficulty, and whether only key points are played.
    pub fn choices(&self) -> (&str, bool) {
        match &self.contest {
            Contest::Career(career) => (&career.level, career.key_points),
            Contest::Tournament(cup) => (&cup.level, cup.key_points),
        }
    }

    pub fn choose(&mut self, level: String, key_points: bool) {
        match &mut self.contest {
            Contest::Career(career) => (career.level, career.key_points) = (level, key_points),
            Contest::Tournament(cup) => (cup.level, cup.key_points) = (level, key_points),
        }
        self.save();
    }

    /// A person has their profile's assists and looks. In a career, the rest is the career's.
    pub fn seat(&self, player: &Player, rules: &Rules, runtime: &Runtime) -> Seat {
        let mut seat = match (player.person, self.career()) {
            (None, _) => return player.seat(self.choices().0, &rules.tuning),
            (Some(person), None) => runtime.person(person, None),
            (Some(person), Some(career)) => {
                let mut seat = runtime.own_player(person, None);
                (seat.talent.traits, seat.racket) = (career.traits(), career.racket(rules));
                if let Some(worn) = career
                    .outfits(rules)
                    .iter()
                    .find(|it| it.title == career.outfit)
                {
                    let mut outfit = runtime.settings.players[person].outfit;
                    [outfit.top, outfit.shorts] = [worn.top, worn.shorts];
                    seat.looks = Some(outfit.looks(runtime.wardrobe.features_of(&outfit)));
                }
                seat
            }
        };
        seat.name.clone_from(&player.name);
        seat
    }

    pub fn looks(&self, player: &Player, rules: &Rules, runtime: &Runtime) -> Looks {
        let seat = self.seat(player, rules, runtime);
        let outfit = runtime.outfit(player.person.unwrap_or(0), &seat);
        outfit.looks(runtime.wardrobe.features_of(&outfit))
    }

    /// Takes in people's match after a point, and saves.
    pub fn keep(&mut self, fixture: usize, game: &Match, rules: &Rules, runtime: &mut Runtime) {
        self.crown_after(runtime, |contest| match contest {
            Contest::Career(career) => career.keep(fixture, game, rules),
            Contest::Tournament(cup) => cup.keep(fixture, game, rules),
        });
        self.save();
    }

    /// If `news` ends the event, its champions have a title in their records.
    fn crown_after(&mut self, runtime: &mut Runtime, news: impl FnOnce(&mut Contest)) {
        let was_over = self.event().is_none_or(Event::is_over);
        news(&mut self.contest);
        if let Some(event) = self.event().filter(|_| !was_over) {
            let champions = event
                .champion()
                .into_iter()
                .flat_map(|entry| &entry.players);
            for person in champions.flat_map(|player| player.person) {
                runtime.record_title(person, self.title());
            }
        }
    }

    /// Call it every frame in which no point is being played.
    pub fn play_others(&mut self, rules: &Rules, runtime: &mut Runtime) {
        self.watch_saves(runtime);
        let mut results: Vec<Result<Played, SetupError>> = Vec::new();
        match &mut self.batch {
            // With no window, the run must not depend on how fast the machine is.
            Some(batch) if runtime.launch.headless => results.extend(batch),
            Some(batch) => results.extend(std::iter::from_fn(|| batch.poll())),
            None => {}
        }
        let is_done = self.batch.take_if(|batch| batch.is_done()).is_some();
        for result in results {
            match result {
                Ok(played) => self.crown_after(runtime, |contest| match contest {
                    Contest::Career(career) => career.record(&played, rules),
                    Contest::Tournament(cup) => cup.record(&played, rules),
                }),
                Err(fault) => self.give_up(fault, runtime),
            }
        }
        if is_done {
            self.save();
        }
        if self.batch.is_none() && !self.is_stuck {
            let jobs = match &self.contest {
                Contest::Career(career) => career.jobs(rules),
                Contest::Tournament(cup) => cup.jobs(rules),
            };
            match jobs {
                Ok(jobs) if jobs.is_empty() => {}
                Ok(jobs) => self.batch = Some(Batch::start(jobs, &rules.tuning)),
                Err(fault) => self.give_up(fault, runtime),
            }
        }
    }

    fn give_up(&mut self, fault: SetupError, runtime: &mut Runtime) {
        runtime.announce(|| say!("tour-cannot-play-others", cause = &fault.0));
        self.is_stuck = true;
    }

    /// Of the matches that are being played now: those that have ended, and all.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.batch.as_ref().map(Batch::progress)
    }

    /// With nobody there, one event is played through.
    pub fn go_on_alone(&mut self, rules: &Rules) -> Step {
        let Some(event) = self.event() else {
            self.change_career(|career| {
                let highest = career.offers(rules).into_iter().find(|offer| offer.is_open);
                career.enter(highest.map(|offer| offer.tier), rules);
            });
            return Step::Stay;
        };
        match event.awaited().first() {
            _ if self.batch.is_some() => Step::Stay,
            Some(fixture) => Step::Play(*fixture),
            None => Step::Leave,
        }
    }

    pub fn report(&self) -> serde_json::Value {
        let event = self.event();
        let mut report = json!({
            "event": event.map(|event| &event.title),
            "champion": event.and_then(Event::champion).map(|entry| entry.name()),
        });
        if let Some(career) = self.career() {
            report["season"] = json!(career.tour().season());
            report["week"] = json!(career.tour().week() + 1);
            report["rank"] = json!(career.rank());
            report["matches"] = json!(career.meetings().len());
        }
        report
    }
}
