//! A person's way through a tour.

use serde::{Deserialize, Serialize};
use sweetspot_sim::racket::Racket;
use sweetspot_sim::tuning::{Format, NamedRacket};
use sweetspot_sim::{Match, Seat, SetupError, Traits};

use crate::growth::{brought_down, gains, grown};
use crate::ranking::{tier_points, total};
use crate::save::Saved;
use crate::season::{FINALISTS, FINALS};
use crate::table::Outfit;
use crate::{Ending, Event, Job, Member, Played, Player, Round, Rules, Site, Tour};

/// The person's [`Player::id`].
const OWN: u32 = 0;

/// One of the person's matches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Meeting {
    pub opponent_id: u32,
    pub opponent: String,
    pub season: u32,
    pub event: String,
    pub round: Round,
    pub won: bool,
    /// From the person's side.
    pub score: Ending,
}

/// What a title opens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize<'a> {
    /// By its name in `rackets.ron`.
    Frame(&'a str),
    Outfit(&'a Outfit),
}

/// One of this week's events, before its draw is made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offer {
    /// Into the table's tiers. That of the finals is past the last.
    pub tier: usize,
    pub title: String,
    pub site: Site,
    pub surface: String,
    /// What the champion can get.
    pub points: u32,
    /// The worst rank that may enter.
    pub entry: u32,
    pub is_open: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Career {
    /// The difficulty: a level of `cpu.ron`. It may be changed at any time.
    pub level: String,
    /// A format of `formats.ron`, for the draws that are still to be made.
    pub format: String,
    pub key_points: bool,
    /// One of [`Career::outfits`] by its title, or nothing for the person's own clothes.
    pub outfit: String,
    /// One of [`Career::rackets`] by its name, or nothing for the first.
    #[serde(default)]
    pub racket: String,
    tour: Tour,
    /// The person's traits as this week began.
    last_traits: Traits,
    has_trained: bool,
    best_rank: u32,
    meetings: Vec<Meeting>,
}

impl Career {
    /// `own` is the person's own player, whose strengths stay as their traits come down to the start.
    pub fn new(own: &Seat, level: &str, seed: u64, rules: &Rules) -> Self {
        let table = &rules.table.career;
        let mut player = Player::of_person(OWN, 0, own);
        player.talent.traits = brought_down(own.talent.traits, table.start);
        Self {
            level: level.into(),
            format: table.format.clone(),
            key_points: false,
            outfit: String::new(),
            racket: String::new(),
            last_traits: player.talent.traits,
            has_trained: false,
            best_rank: rules.table.world.players,
            meetings: Vec::new(),
            tour: Tour::new(seed, Some(player), rules),
        }
    }

    pub fn tour(&self) -> &Tour {
        &self.tour
    }

    pub fn rank(&self) -> u32 {
        self.tour.rank_of(OWN).unwrap_or(1)
    }

    pub fn best_rank(&self) -> u32 {
        self.best_rank
    }

    pub fn own(&self) -> &Member {
        &self.tour.members()[self.rank() as usize - 1]
    }

    /// The points that the person stands to lose when this week ends.
    pub fn expiring(&self, rules: &Rules) -> u32 {
        let (table, all) = (&rules.table.ranking, &self.own().awards);
        let mut kept = all.clone();
        kept.retain(|award| !award.has_expired(self.tour.weeks_gone(), table));
        total(all, table) - total(&kept, table)
    }

    pub fn traits(&self) -> Traits {
        self.own().player.talent.traits
    }

    /// As this week began.
    pub fn last_traits(&self) -> Traits {
        self.last_traits
    }

    /// The oldest first.
    pub fn meetings(&self) -> &[Meeting] {
        &self.meetings
    }

    /// The person's wins and losses against a player.
    pub fn head_to_head(&self, id: u32) -> [usize; 2] {
        let against = || self.meetings.iter().filter(|it| it.opponent_id == id);
        [true, false].map(|won| against().filter(|it| it.won == won).count())
    }

    /// With one that has been won this week, though others' events go on.
    pub fn titles(&self) -> u32 {
        let champion = self.event().and_then(Event::champion);
        let is_fresh = !self.tour.is_week_over() && champion.is_some_and(|it| it.has_person());
        self.own().titles + u32::from(is_fresh)
    }

    /// Those that titles have opened, one each.
    pub fn outfits<'a>(&self, rules: &'a Rules) -> &'a [Outfit] {
        let all = &rules.table.outfits;
        &all[..all.len().min(self.titles() as usize)]
    }

    /// Those of `rackets.ron` whose frames are open: the first frame, and the next for each title.
    pub fn rackets<'a>(&self, rules: &'a Rules) -> Vec<(&'a str, &'a NamedRacket)> {
        let (table, open) = (&rules.tuning.rackets, 1 + self.titles() as usize);
        let is_open = |(_, racket): &(_, &NamedRacket)| {
            table
                .frames
                .names()
                .take(open)
                .any(|frame| frame == racket.frame)
        };
        table.rackets.iter().filter(is_open).collect()
    }

    /// The one that is chosen, if it is open. `None` is the standard racket.
    pub fn racket(&self, rules: &Rules) -> Option<Racket> {
        let (name, _) = self
            .rackets(rules)
            .into_iter()
            .find(|(name, _)| *name == self.racket)?;
        Racket::named(name, &rules.tuning).ok()?
    }

    /// What the latest title has opened.
    pub fn last_prizes<'a>(&self, rules: &'a Rules) -> Vec<Prize<'a>> {
        let Some(earlier) = (self.titles() as usize).checked_sub(1) else {
            return Vec::new();
        };
        let frame = rules
            .tuning
            .rackets
            .frames
            .names()
            .nth(earlier + 1)
            .map(Prize::Frame);
        let outfit = rules.table.outfits.get(earlier).map(Prize::Outfit);
        frame.into_iter().chain(outfit).collect()
    }

    /// Of the draws that are still to be made.
    pub fn next_format<'a>(&self, rules: &'a Rules) -> &'a Format {
        let formats = &rules.tuning.formats.formats;
        (formats.get(&self.format)).unwrap_or(formats.get_or_first(&rules.table.career.format))
    }

    /// The highest first.
    pub fn offers(&self, rules: &Rules) -> Vec<Offer> {
        let (rank, finals) = (self.rank(), &rules.table.finals);
        let Some(week) = self.tour.calendar(rules) else {
            return vec![Offer {
                tier: FINALS,

                title: finals.title.clone(),
                site: rules.site(&finals.venue),
                surface: finals.surface.clone(),
                points: 5 * finals.a_win + finals.the_title,
                entry: FINALISTS as u32,
                is_open: rank <= FINALISTS as u32,
            }];
        };
        let tiers = rules.table.tiers.iter().enumerate().rev();
        let offers = tiers.map(|(index, tier)| Offer {
            tier: index,

            title: week.titles[index].clone(),
            site: rules.site(&week.venues[index]),
            surface: week.surface.clone(),
            points: tier_points(tier, 0, week.worth),
            entry: tier.entry,
            is_open: rank <= tier.entry || index == 0,
        });
        offers.collect()
    }

    /// Makes the week's draws. With no tier, or one that is not open, the person sits it out.
    pub fn enter(&mut self, tier: Option<usize>, rules: &Rules) {
        let is_open = |tier: &usize| {
            self.offers(rules)
                .iter()
                .any(|it| it.tier == *tier && it.is_open)
        };
        let tier = tier.filter(is_open);
        self.tour.begin_week(tier, self.next_format(rules), rules);
    }

    /// Into [`Tour::events`]: the person's, or else the highest.
    pub fn event_index(&self) -> usize {
        let is_own = |(_, event): (_, &Event)| event.entries().iter().any(|it| it.has_person());
        self.tour.events().position(is_own).unwrap_or(0)
    }

    pub fn event(&self) -> Option<&Event> {
        Some(self.tour.events().nth(self.event_index())?.1)
    }

    /// Once a week, before the draws are made.
    pub fn can_train(&self) -> bool {
        !self.has_trained && self.event().is_none()
    }

    /// What training the trait of this index would leave.
    pub fn trained(&self, index: usize, rules: &Rules) -> Traits {
        let table = &rules.table.career;
        let gains = std::array::from_fn(|it| f32::from(it == index) * table.training);
        grown(self.traits(), gains, table)
    }

    pub fn train(&mut self, index: usize, rules: &Rules) {
        if self.can_train() {
            self.set_traits(self.trained(index, rules));
            self.has_trained = true;
        }
    }

    fn set_traits(&mut self, traits: Traits) {
        let event = self.tour.event_mut(self.event_index());
        for player in event.into_iter().flat_map(Event::players_mut) {
            if player.id == OWN {
                player.talent.traits = traits;
            }
        }
        if let Some(own) = self.tour.member_mut(OWN) {
            own.player.talent.traits = traits;
        }
    }

    /// What the simulation is to play now. The person's event comes first, and the others keep pace with it.
    pub fn jobs(&self, rules: &Rules) -> Result<Vec<Job>, SetupError> {
        let mut jobs = self.tour.jobs(self.event_index(), &self.level, rules)?;
        let round =
            |event: &Event| Some(event.draw().fixtures()[*event.draw().due().first()?].round);
        let own_round = self.event().and_then(round).unwrap_or(usize::MAX);
        if jobs.is_empty() {
            for (index, (_, event)) in self.tour.events().enumerate() {
                if round(event).is_some_and(|round| round < own_round) {
                    jobs.extend(self.tour.jobs(index, &self.level, rules)?);
                }
            }
        }
        Ok(jobs)
    }

    pub fn record(&mut self, played: &Played, rules: &Rules) {
        self.tour.record(played, rules);
        self.best_rank = self.best_rank.min(self.rank());
    }

    /// Takes in the person's match after each point, and after a retirement.
    pub fn keep(&mut self, fixture: usize, game: &Match, rules: &Rules) {
        let (index, season) = (self.event_index(), self.tour.season());
        let Some(event) = self.tour.event_mut(index) else {
            return;
        };
        let Some(mut played) = event.keep(fixture, game, &self.level) else {
            return;
        };
        let (draw, opponent) = (event.draw(), event.players(fixture)[1]);
        self.meetings.push(Meeting {
            opponent_id: opponent.id,
            opponent: opponent.name.clone(),
            season,
            event: event.title.clone(),
            round: draw.round_of(fixture),
            won: game.score().winner() == Some(0),
            score: played.outcome.ending_with(&game.score().summary(0)),
        });
        if !played.outcome.retired {
            let table = &rules.table.career;
            self.set_traits(grown(self.traits(), gains(game.history(), 0, table), table));
        }
        played.event = index;
        self.record(&played, rules);
    }

    /// Does nothing until the week is over.
    pub fn next_week(&mut self, rules: &Rules) {
        if self.tour.is_week_over() {
            self.tour.next_week(rules);
            (self.last_traits, self.has_trained) = (self.traits(), false);
        }
    }
}

impl Saved for Career {
    const KIND: &str = "career";
    const ROOM: usize = 192 << 10;

    fn is_sound(&self) -> bool {
        self.tour.is_sound() && self.tour.rank_of(OWN).is_some()
    }
}
