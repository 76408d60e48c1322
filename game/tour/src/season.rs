//! A tour's weeks: who enters which event, and what that does to the ranking.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use sweetspot_sim::SetupError;
use sweetspot_sim::dice::Dice;
use sweetspot_sim::tuning::Format;

use crate::chance::shuffle;
use crate::draw::Shape;
use crate::ranking::{Award, finals_points, knockout_points, total};
use crate::table::Week;
use crate::{Entry, Event, Job, Member, Played, Player, Rules, world};

pub(crate) const FINALISTS: usize = 8;
/// The tier of the finals, above the table's three.
pub(crate) const FINALS: usize = 3;

/// A title.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Honour {
    /// From 1.
    pub season: u32,
    pub event: String,
    /// From 0, the lowest. That of the finals is 3.
    pub tier: usize,
    pub champion: String,
    pub champion_id: u32,
    pub runner_up: String,
}

/// One of a week's events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stop {
    tier: usize,
    worth: f32,
    event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tour {
    seed: u64,
    /// From 1.
    season: u32,
    /// Within the season, from 0. The finals come after the table's last.
    week: usize,
    /// Since the start.
    weeks_gone: i32,
    /// By rank.
    members: Vec<Member>,
    /// Empty until the week's draws are made. The highest tier is first.
    stops: Vec<Stop>,
    honours: Vec<Honour>,
    /// Those who left after the last season, the best first.
    retired: Vec<String>,
}

impl Tour {
    /// A person comes last.
    pub fn new(seed: u64, person: Option<Player>, rules: &Rules) -> Self {
        let table = &rules.table.world;
        let cpus = table.players as usize - person.iter().len();
        let mut members = world::populate(cpus, seed, rules);
        members.extend(person.map(|person| Member::of_person(person, table)));
        Self {
            seed,
            season: 1,
            week: 0,
            weeks_gone: 0,
            members,
            stops: Vec::new(),
            honours: Vec::new(),
            retired: Vec::new(),
        }
    }

    pub fn season(&self) -> u32 {
        self.season
    }

    /// Within the season, from 0.
    pub fn week(&self) -> usize {
        self.week
    }

    /// Since the start, as [`Award::week`] counts.
    pub fn weeks_gone(&self) -> i32 {
        self.weeks_gone
    }

    /// None in the week of the finals.
    pub fn calendar<'a>(&self, rules: &'a Rules) -> Option<&'a Week> {
        rules.table.weeks.get(self.week)
    }

    /// By rank.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub(crate) fn member_mut(&mut self, id: u32) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id() == id)
    }

    /// From 1.
    pub fn rank_of(&self, id: u32) -> Option<u32> {
        let place = self.members.iter().position(|member| member.id() == id)?;
        Some(place as u32 + 1)
    }

    /// This week's, each with its tier, the highest first.
    pub fn events(&self) -> impl Iterator<Item = (usize, &Event)> {
        self.stops.iter().map(|stop| (stop.tier, &stop.event))
    }

    pub(crate) fn event_mut(&mut self, index: usize) -> Option<&mut Event> {
        Some(&mut self.stops.get_mut(index)?.event)
    }

    /// The oldest first.
    pub fn honours(&self) -> &[Honour] {
        &self.honours
    }

    pub fn retired(&self) -> &[String] {
        &self.retired
    }

    fn dice(&self, stream: u64) -> Dice {
        Dice::new(self.seed ^ ((self.weeks_gone as u64) << 40), stream)
    }

    /// Makes this week's draws, once. A person plays in `tier`, and in the finals if their rank allows.
    pub fn begin_week(&mut self, tier: Option<usize>, format: &Format, rules: &Rules) {
        if !self.stops.is_empty() {
            return;
        }
        let season_gone = self.week as f32 / (rules.table.weeks.len() + 1) as f32;
        world::grade(&mut self.members, season_gone, &rules.table.world);
        let (week, finals, mut dice) = (self.calendar(rules), &rules.table.finals, self.dice(302));
        let fields = match week {
            Some(week) => self.fields(tier, week, &mut dice, rules),
            None => vec![(FINALS, (0..FINALISTS).collect())],
        };
        for (tier, places) in fields {
            let (title, venue, surface, shape) = match week {
                Some(it) => (
                    &it.titles[tier],
                    &it.venues[tier],
                    &it.surface,
                    Shape::Knockout,
                ),
                None => (&finals.title, &finals.venue, &finals.surface, Shape::Groups),
            };
            let entry = |place: usize| Entry {
                players: vec![self.members[place].on(surface, &rules.table.world)],
                rank: Some(place as u32 + 1),
            };
            let (entries, place) = (places.into_iter().map(entry).collect(), rules.site(venue));
            let event = Event::new(title, (place, surface), format, shape, entries, dice.seed());
            let worth = week.map_or(1.0, |week| week.worth);
            self.stops
                .extend(event.ok().map(|event| Stop { tier, worth, event }));
        }
    }

    /// Each tier's players by their places in the ranking. The top tier takes the best who do not rest,
    /// and each other those who have waited longest, of the ranks that cannot enter a higher one.
    fn fields(
        &self,
        persons_tier: Option<usize>,
        week: &Week,
        dice: &mut Dice,
        rules: &Rules,
    ) -> Vec<(usize, Vec<usize>)> {
        let (tiers, least) = (&rules.table.tiers, *Shape::Knockout.sizes().start());
        let person = self.members.iter().position(Member::is_person);
        let mut free = Vec::from_iter((0..self.members.len()).filter(|it| Some(*it) != person));
        let mut fields = Vec::new();
        for (index, tier) in tiers.iter().enumerate().rev() {
            let mut field = Vec::from_iter(person.filter(|_| persons_tier == Some(index)));
            let is_top = index + 1 == tiers.len();
            if !is_top {
                shuffle(&mut free, dice);
                let above = tiers[index + 1].entry as usize;
                free.sort_by_key(|it| {
                    (
                        *it >= tier.entry as usize,
                        *it < above,
                        self.members[*it].last_played,
                    )
                });
            }
            // A small world keeps enough for the tiers below.
            while field.len() < tier.draw as usize && free.len() > least * index {
                let place = free.remove(0);
                // Nobody rests whose place would stay empty, for a bye is worth points.
                let others = free.iter().filter(|it| **it < tier.entry as usize).count();
                let is_spare = field.len() + others >= tier.draw as usize;
                let may_rest =
                    is_top && week.worth <= 1.0 && is_spare && free.len() > least * tiers.len();
                if place >= tier.entry as usize && field.len() >= least {
                    free.push(place);
                    break;
                } else if !(may_rest && dice.chance(rules.table.world.rest)) {
                    field.push(place);
                }
            }
            field.sort_unstable();
            fields.push((index, field));
        }
        fields
    }

    /// What the simulation can play now in one of [`Tour::events`].
    pub fn jobs(&self, event: usize, level: &str, rules: &Rules) -> Result<Vec<Job>, SetupError> {
        let jobs = (self.stops.get(event)).map(|stop| stop.event.jobs(level, &rules.tuning));
        let mut jobs = jobs.transpose()?.unwrap_or_default();
        jobs.iter_mut().for_each(|job| job.event = event);
        Ok(jobs)
    }

    /// The week's last result brings the new ranking.
    pub fn record(&mut self, played: &Played, rules: &Rules) {
        let event = self.event_mut(played.event).filter(|it| !it.is_over());
        if event.is_some_and(|event| event.record(played, rules)) && self.is_week_over() {
            self.settle(rules);
        }
    }

    pub fn is_week_over(&self) -> bool {
        !self.stops.is_empty() && self.stops.iter().all(|stop| stop.event.is_over())
    }

    /// What an entry of one of [`Tour::events`] has earned, once it is over.
    pub fn points_for(&self, event: usize, entry: usize, rules: &Rules) -> u32 {
        let Stop { tier, worth, event } = &self.stops[event];
        match rules.table.tiers.get(*tier) {
            Some(tier) => knockout_points(event.draw(), entry, tier, *worth),
            None => finals_points(event.draw(), entry, &rules.table.finals),
        }
    }

    fn settle(&mut self, rules: &Rules) {
        let (week, table) = (self.weeks_gone, &rules.table.ranking);
        for (index, Stop { tier, event, .. }) in self.stops.clone().into_iter().enumerate() {
            for (entry, player) in event.entries().iter().map(|it| &it.players[0]).enumerate() {
                let points = self.points_for(index, entry, rules);
                if let Some(member) = self.member_mut(player.id) {
                    member.awards.push(Award { week, points });
                    member.titles += u32::from(event.draw().champion() == Some(entry));
                    member.last_played = week;
                    member.player.seen.clone_from(&player.seen);
                    member.player.memory.clone_from(&player.memory);
                }
            }
            let finalists = event.champion().zip(event.draw().runner_up());
            self.honours
                .extend(finalists.map(|(champion, runner_up)| Honour {
                    season: self.season,
                    event: event.title.clone(),
                    tier,
                    champion: champion.name(),
                    champion_id: champion.players[0].id,
                    runner_up: event.entries()[runner_up].name(),
                }));
        }
        for (rank, member) in (1..).zip(&mut self.members) {
            member
                .awards
                .retain(|award| !award.has_expired(week, table));
            (member.points, member.last_rank) = (total(&member.awards, table), rank);
        }
        self.members.sort_by_key(|member| Reverse(member.points));
    }

    /// Does nothing until the week is over. After the finals a year passes.
    pub fn next_week(&mut self, rules: &Rules) {
        if !self.is_week_over() {
            return;
        }
        self.week += 1;
        if self.stops.drain(..).any(|stop| stop.tier == FINALS) {
            let mut dice = self.dice(303);
            let retired = world::age(&mut self.members, &mut dice, rules);
            self.retired = retired.iter().map(|it| it.name().into()).collect();
            (self.season, self.week) = (self.season + 1, 0);
        }
        self.weeks_gone += 1;
    }

    pub(crate) fn is_sound(&self) -> bool {
        let is_sound = |stop: &Stop| stop.tier <= FINALS && stop.event.is_sound();
        self.members.len() >= 2 * FINALISTS && self.stops.iter().all(is_sound)
    }
}
