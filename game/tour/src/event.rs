//! One draw, with its players, its place and its format.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::record::Recording;
use sweetspot_sim::score::team_of;
use sweetspot_sim::tuning::Format;
use sweetspot_sim::{Bookmark, Match, Seat, Setup, SetupError, Tuning};

use crate::draw::Shape;
use crate::jobs::Task;
use crate::player::known;
use crate::scouting::Tally;
use crate::{Draw, Job, Played, Player, Rules};

/// A venue, as far as it changes a match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Site {
    pub venue: String,
    pub title: String,
    pub wind: Vec3,
    pub altitude: f32,
}

impl Site {
    pub fn new(venue: &str, title: &str, wind: Vec3, altitude: f32) -> Self {
        Self {
            venue: venue.into(),
            title: title.into(),
            wind,
            altitude,
        }
    }
}

/// One player, or a doubles pair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// With the traits that they have in this event.
    pub players: Vec<Player>,
    /// When the draw was made, if there is a ranking.
    pub rank: Option<u32>,
}

impl Entry {
    pub fn has_person(&self) -> bool {
        self.players.iter().any(|player| player.person.is_some())
    }

    pub fn name(&self) -> String {
        Vec::from_iter(self.players.iter().map(|player| &*player.name)).join(" and ")
    }

    pub fn short_name(&self) -> String {
        Vec::from_iter(self.players.iter().map(Player::surname)).join("/")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    pub title: String,
    pub site: Site,
    pub surface: String,
    pub format: Format,
    seed: u64,
    entries: Vec<Entry>,
    draw: Draw,
    /// A person's match that has been left, by its fixture.
    begun: Option<(usize, Bookmark)>,
}

impl Event {
    /// `entries` have the best first.
    pub(crate) fn new(
        title: &str,
        (site, surface): (Site, &str),
        format: &Format,
        shape: Shape,
        entries: Vec<Entry>,
        seed: u64,
    ) -> Result<Self, String> {
        Ok(Self {
            draw: Draw::new(shape, entries.len(), seed)?,
            title: title.into(),
            surface: surface.into(),
            format: format.clone(),
            begun: None,
            site,
            seed,
            entries,
        })
    }

    pub(crate) fn shown(draw: Draw, entries: Vec<Entry>) -> Self {
        Self {
            title: String::new(),
            site: Site::default(),
            surface: String::new(),
            format: Format::standard(1, 6),
            seed: 0,
            entries,
            draw,
            begun: None,
        }
    }

    pub fn draw(&self) -> &Draw {
        &self.draw
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn champion(&self) -> Option<&Entry> {
        Some(&self.entries[self.draw.champion()?])
    }

    pub fn is_over(&self) -> bool {
        self.draw.due().is_empty()
    }

    pub(crate) fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.entries.iter_mut().flat_map(|entry| &mut entry.players)
    }

    pub fn has_person(&self, fixture: usize) -> bool {
        let mut sides = self.draw.sides(fixture).into_iter().flatten();
        sides.any(|entry| self.entries[entry].has_person())
    }

    /// The fixtures that people may play now. While one has been begun, there is no other.
    pub fn awaited(&self) -> Vec<usize> {
        let mut due = self.draw.due();
        due.retain(|fixture| self.has_person(*fixture));
        due.retain(|fixture| self.begun.iter().all(|(begun, _)| begun == fixture));
        due
    }

    /// The side that is team 0 on court. A person's is, so they begin at the near end.
    fn first_side(&self, [one, other]: [usize; 2]) -> usize {
        usize::from(self.entries[other].has_person() && !self.entries[one].has_person())
    }

    /// Each player of a fixture by seat, as an entry and a place in it.
    fn seating(&self, fixture: usize) -> Vec<(usize, usize)> {
        let Some(pair) = self.draw.pair(fixture) else {
            return Vec::new();
        };
        let (first, seats) = (self.first_side(pair), 2 * self.entries[0].players.len());
        let seat = |seat| (pair[team_of(seat) ^ first], seat / 2);
        (0..seats).map(seat).collect()
    }

    /// By seat. There are none until both sides are known.
    pub fn players(&self, fixture: usize) -> Vec<&Player> {
        let seating = self.seating(fixture).into_iter();
        seating
            .map(|(entry, place)| &self.entries[entry].players[place])
            .collect()
    }

    fn court(&self, seats: Vec<Seat>, stream: usize, tuning: &Tuning) -> Result<Setup, SetupError> {
        let any_format = known(&tuning.formats.formats, "");
        let seed = Dice::new(self.seed, 1000 + stream as u64).seed();
        let surface = known(&tuning.surfaces, &self.surface);
        let mut setup = Setup::new(seats, any_format, surface, seed, tuning)?;
        (setup.format, setup.venue) = (self.format.clone(), self.site.venue.clone());
        (setup.wind, setup.altitude) = (self.site.wind, self.site.altitude);
        Ok(setup)
    }

    pub fn setup(&self, fixture: usize, level: &str, tuning: &Tuning) -> Result<Setup, SetupError> {
        let players = self.players(fixture).into_iter();
        let seats = players.map(|player| player.seat(level, tuning));
        self.court(seats.collect(), fixture, tuning)
    }

    /// Where a person's match stands: as it was left, or else at its start, with what its CPUs remember.
    pub fn bookmark(&self, fixture: usize) -> Bookmark {
        match &self.begun {
            Some((begun, bookmark)) if *begun == fixture => bookmark.clone(),
            _ => {
                let (mut start, players) = (Bookmark::default(), self.players(fixture));
                start.memories = players.iter().map(|it| it.memory.clone()).collect();
                start
            }
        }
    }

    /// The score at which a fixture was left, from the first seat's side.
    pub fn score_so_far(&self, fixture: usize) -> Option<String> {
        let (_, bookmark) = self.begun.as_ref().filter(|(begun, _)| *begun == fixture)?;
        let mut score = sweetspot_sim::score::Score::new(self.format.clone(), false, 0);
        for winner in &bookmark.winners {
            score.award(team_of((*winner).into()));
        }
        Some(score.full_summary(0))
    }

    /// Takes in a person's match after a point. It gives the result, if that was the last.
    pub(crate) fn keep(&mut self, fixture: usize, game: &Match, level: &str) -> Option<Played> {
        if !self.awaited().contains(&fixture) {
            return None;
        }
        self.begun = Some((fixture, game.bookmark()));
        let first = self.first_side(self.draw.pair(fixture)?);
        Played::of(Task::Fixture(fixture), game, first, level)
    }

    /// What the simulation is to play now: a practice set for each opponent of people whom nobody has
    /// seen yet, or else the rest of a round once people have played theirs.
    pub(crate) fn jobs(&self, level: &str, tuning: &Tuning) -> Result<Vec<Job>, SetupError> {
        let awaited = self.awaited();
        let met = awaited.iter().flat_map(|fixture| self.draw.pair(*fixture));
        let is_unseen = |entry: &usize| {
            let entry = &self.entries[*entry];
            !entry.has_person() && entry.players.iter().any(|player| player.seen.is_empty())
        };
        let practice = |entry: usize| {
            let partner = Seat::cpu(
                known(&tuning.cpu.levels, level),
                known(&tuning.cpu.styles, ""),
            );
            let players = self.entries[entry].players.iter();
            let seats = players.flat_map(|player| [player.seat(level, tuning), partner.clone()]);
            let mut setup = self.court(seats.collect(), 100 + entry, tuning)?;
            setup.format = Format::standard(1, 6);
            Ok(Job::new(Task::Practice(entry), setup, level))
        };
        let fixture = |fixture| {
            let setup = self.setup(fixture, level, tuning)?;
            Ok(Job::new(Task::Fixture(fixture), setup, level))
        };
        match awaited.is_empty() {
            true => self.draw.due().into_iter().map(fixture).collect(),
            false => met.flatten().filter(is_unseen).map(practice).collect(),
        }
    }

    /// False if it is no news.
    pub(crate) fn record(&mut self, played: &Played, rules: &Rules) -> bool {
        let (seating, is_remembered) = match played.task {
            Task::Fixture(fixture) if self.draw.decide(fixture, played.outcome.clone()) => {
                self.begun.take_if(|(begun, _)| *begun == fixture);
                let seating = self.seating(fixture).into_iter().enumerate();
                (seating.collect::<Vec<_>>(), self.has_person(fixture))
            }
            Task::Practice(entry) if entry < self.entries.len() => {
                let places = 0..self.entries[entry].players.len();
                (places.map(|it| (2 * it, (entry, it))).collect(), false)
            }
            _ => return false,
        };
        let table = &rules.table.career;
        for (seat, (entry, place)) in seating {
            let player = &mut self.entries[entry].players[place];
            let is_telling = |it: &&(Tally, _)| it.0.points > 0 || player.seen.is_empty();
            let Some((tally, memory)) = played.seats.get(seat).filter(is_telling) else {
                continue;
            };
            player.seen.push(*tally);
            let stale = player.seen.len().saturating_sub(table.scouted as usize);
            player.seen.drain(..stale);
            if is_remembered {
                player.memory = memory.clone().faded(table.remembered);
            }
        }
        true
    }

    /// Whether [`Event::play_again`] has anything to show.
    pub fn can_be_watched(&self, fixture: usize) -> bool {
        self.draw.fixtures()[fixture].outcome.is_some() && !self.has_person(fixture)
    }

    /// Plays a CPU match again from its seed. None if it would end otherwise than in the draw.
    pub fn play_again(
        &self,
        fixture: usize,
        tuning: &Tuning,
    ) -> Result<Option<Recording>, SetupError> {
        let outcome = self.draw.fixtures()[fixture].outcome.as_ref();
        let outcome = (outcome.filter(|_| self.can_be_watched(fixture)))
            .ok_or_else(|| SetupError("Only the CPUs' finished matches can be watched.".into()))?;
        let setup = self.setup(fixture, &outcome.level, tuning)?;
        let recording = Recording::of_cpu_match(&setup, usize::MAX, tuning)?;
        let end = recording.match_at(u64::MAX, tuning)?;
        let shown = Played::of(Task::Fixture(fixture), &end, 0, &outcome.level);
        let is_same = shown.is_some_and(|played| played.outcome == *outcome);
        Ok(is_same.then_some(recording))
    }

    pub(crate) fn is_sound(&self) -> bool {
        let size = self.entries.first().map_or(0, |entry| entry.players.len());
        let is_whole = |entry: &Entry| {
            let mut people = entry.players.iter().flat_map(|player| player.person);
            entry.players.len() == size && people.all(|person| person < 4)
        };
        matches!(size, 1 | 2)
            && self.entries.iter().all(is_whole)
            && self.draw.is_sound(self.entries.len())
            && self.begun.iter().all(|_| !self.awaited().is_empty())
    }
}
