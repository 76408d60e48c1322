//! One event by itself, for up to four people at one screen.

use serde::{Deserialize, Serialize};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::{Match, Seat, SetupError};

use crate::chance::shuffle;
use crate::draw::Shape;
use crate::save::Saved;
use crate::{Entry, Event, Job, Played, Player, Rules, Title};

/// What a tournament is to be like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    pub shape: Shape,
    /// Players or pairs.
    pub entries: usize,
    pub doubles: bool,
    /// In doubles, whether people pair up two by two, or each have a CPU partner.
    pub together: bool,
    pub venue: String,
    pub surface: String,
    pub format: String,
    /// Plays without lets, whatever the format says.
    pub no_let: bool,
    pub level: String,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            shape: Shape::Knockout,
            entries: 8,
            doubles: false,
            together: true,
            venue: String::new(),
            surface: "hard".into(),
            format: "short".into(),
            no_let: false,
            level: "normal".into(),
        }
    }
}

impl Plan {
    fn people_in_an_entry(&self) -> usize {
        1 + usize::from(self.doubles && self.together)
    }

    /// The numbers of entries that have room for `people`.
    pub fn sizes(&self, people: usize) -> std::ops::RangeInclusive<usize> {
        let (least, most) = self.shape.sizes().into_inner();
        least.max(people.div_ceil(self.people_in_an_entry()))..=most
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tournament {
    /// The difficulty: a level of `cpu.ron`. It may be changed at any time.
    pub level: String,
    pub key_points: bool,
    event: Event,
}

impl Tournament {
    /// The people are the top seeds, so they meet as late as can be. The roster fills the draw, and then
    /// made-up players do. Those are seeded by their traits.
    pub fn new(plan: &Plan, people: &[Seat], seed: u64, rules: &Rules) -> Result<Self, String> {
        let (tuning, mut dice) = (&rules.tuning, Dice::new(seed, 304));
        let sizes = plan.sizes(people.len());
        if people.len() > 4 || !sizes.contains(&plan.entries) {
            let (least, most) = sizes.into_inner();
            return Err(format!(
                "this draw takes from {least} to {most} entries, not {}, and at most four people",
                plan.entries
            ));
        }
        tuning.surfaces.find("surface", &plan.surface)?;
        tuning.cpu.levels.find("level", &plan.level)?;
        let mut format = tuning.formats.formats.find("format", &plan.format)?.clone();
        format.no_let |= plan.no_let;

        let size = 1 + usize::from(plan.doubles);
        let mut roster = Vec::from_iter(tuning.roster.players.iter());
        roster.retain(|(name, _)| people.iter().all(|seat| seat.player != *name));
        shuffle(&mut roster, &mut dice);
        let mut cpus: Vec<Player> = Vec::new();
        for id in people.len() as u32..(plan.entries * size) as u32 {
            let taken = |start: &str| cpus.iter().any(|other| other.surname().starts_with(start));
            cpus.push(match roster.pop() {
                Some((name, pro)) => Player::of_roster(id, name, pro),
                None => Player::made_up(id, taken, &mut dice, rules),
            });
        }
        cpus.sort_by(|a, b| b.talent.traits.total().total_cmp(&a.talent.traits.total()));
        let own = |(person, seat)| Player::of_person(person as u32, person, seat);
        let own: Vec<_> = people.iter().enumerate().map(own).collect();
        let (mut teams, mut cpus) = (own.chunks(plan.people_in_an_entry()), cpus.into_iter());
        let entry = |_| {
            let mut players = teams.next().unwrap_or_default().to_vec();
            players.extend(cpus.by_ref().take(size - players.len()));
            Entry {
                players,
                rank: None,
            }
        };
        let entries = (0..plan.entries).map(entry).collect();
        let site = rules.site(&plan.venue);
        let title = format!("{} Cup", site.title);
        let place = (site, &*plan.surface);
        Ok(Self {
            level: plan.level.clone(),
            key_points: false,
            event: Event::new(
                title.trim(),
                place,
                &format,
                plan.shape,
                entries,
                dice.seed(),
            )?,
        })
    }

    pub fn event(&self) -> &Event {
        &self.event
    }

    pub fn title(&self) -> Title {
        let site = &self.event.site;
        Title::Cup {
            venue: site.venue.clone(),
            title: site.title.clone(),
        }
    }

    /// How many people it needs at the screen.
    pub fn people(&self) -> usize {
        let players = self.event.entries().iter().flat_map(|entry| &entry.players);
        players.filter(|player| player.person.is_some()).count()
    }

    /// What the simulation is to play now.
    pub fn jobs(&self, rules: &Rules) -> Result<Vec<Job>, SetupError> {
        self.event.jobs(&self.level, &rules.tuning)
    }

    pub fn record(&mut self, played: &Played, rules: &Rules) {
        self.event.record(played, rules);
    }

    /// Takes in people's match after each point, and after a retirement.
    pub fn keep(&mut self, fixture: usize, game: &Match, rules: &Rules) {
        if let Some(played) = self.event.keep(fixture, game, &self.level) {
            self.record(&played, rules);
        }
    }
}

impl Saved for Tournament {
    const KIND: &str = "tournament";
    const ROOM: usize = 192 << 10;

    fn is_sound(&self) -> bool {
        self.event.is_sound()
    }
}
