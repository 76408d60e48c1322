//! The players of a tour, and how they rise and fade.
//!
//! Each has a hidden gift, less what their age takes. The order of those decides who has which
//! class, so the gap between the best and the worst stays the table's in every season.

use serde::{Deserialize, Serialize};
use sweetspot_sim::Traits;
use sweetspot_sim::dice::Dice;

use crate::ranking::{Award, carried, total};
use crate::table::WorldTable;
use crate::{Player, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    /// A CPU's traits here are without their class. They are not brought to one sum, since the
    /// roster's sums differ so that its players are even.
    pub(crate) player: Player,
    pub age: u32,
    last_age: u32,
    gift: f32,
    /// What is added to each of their traits.
    class: f32,
    /// The surface that they are best on, if any.
    pub speciality: Option<String>,
    pub awards: Vec<Award>,
    pub points: u32,
    /// From 1, before the last week that was played.
    pub last_rank: u32,
    pub titles: u32,
    /// The week of their last event.
    pub(crate) last_played: i32,
}

impl Member {
    pub(crate) fn of_person(player: Player, table: &WorldTable) -> Self {
        Self {
            player,
            age: table.first_age,
            last_age: u32::MAX,
            gift: 0.0,
            class: 0.0,
            speciality: None,
            awards: Vec::new(),
            points: 0,
            last_rank: 0,
            titles: 0,
            last_played: -1,
        }
    }

    fn of_cpu(player: Player, dice: &mut Dice, table: &WorldTable) -> Self {
        Self {
            last_age: table.last_age.at(dice.unit()).round() as u32,
            gift: dice.normal(),
            speciality: speciality(player.talent.traits, table),
            ..Self::of_person(player, table)
        }
    }

    fn newcomer(id: u32, others: &[Self], dice: &mut Dice, rules: &Rules) -> Self {
        let taken = |start: &str| {
            others
                .iter()
                .any(|it| it.player.surname().starts_with(start))
        };
        let player = Player::made_up(id, taken, dice, rules);
        Self::of_cpu(player, dice, &rules.table.world)
    }

    pub fn id(&self) -> u32 {
        self.player.id
    }

    pub fn name(&self) -> &str {
        &self.player.name
    }

    pub fn is_person(&self) -> bool {
        self.player.person.is_some()
    }

    /// As they are now, on no surface in particular.
    pub fn player(&self) -> Player {
        self.player.raised(self.class)
    }

    pub(crate) fn on(&self, surface: &str, table: &WorldTable) -> Player {
        let comfort = match &self.speciality {
            Some(own) if own == surface => table.at_home,
            Some(_) => table.away,
            None => 0.0,
        };
        self.player.raised(self.class + comfort)
    }

    fn promise(&self, season_gone: f32, table: &WorldTable) -> f32 {
        let years = self.age as f32 + season_gone - table.best_age;
        self.gift - table.fading * years * years
    }
}

/// The surface whose signs a game shows most, if it shows them enough.
fn speciality(traits: Traits, table: &WorldTable) -> Option<String> {
    let mean = traits.total() / 7.0;
    let fits = table.specialities.iter().map(|speciality| {
        let pairs = || {
            speciality
                .signs
                .to_array()
                .into_iter()
                .zip(traits.to_array())
        };
        let weight: f32 = pairs().map(|(sign, _)| sign).sum();
        let lead: f32 = pairs().map(|(sign, own)| sign * (own - mean)).sum();
        (lead / weight.max(0.01) - speciality.from, speciality)
    });
    let best = fits.max_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|(fit, _)| *fit > 0.0)
        .map(|(_, speciality)| speciality.surface.clone())
}

/// `count` players with the ids from 1, in the order of the points that they bring.
pub(crate) fn populate(count: usize, seed: u64, rules: &Rules) -> Vec<Member> {
    let (table, mut dice) = (&rules.table.world, Dice::new(seed, 301));
    let (mut roster, mut members) = (rules.tuning.roster.players.iter(), Vec::new());
    for id in 1..=count as u32 {
        let (mut member, career_gone) = match roster.next() {
            Some((name, pro)) => {
                let mut member = Member::of_cpu(Player::of_roster(id, name, pro), &mut dice, table);
                member.gift += table.roster_gift;
                // So that the cast is there for a good many seasons.
                (member, dice.between(0.1, 0.65))
            }
            None => (
                Member::newcomer(id, &members, &mut dice, rules),
                dice.unit(),
            ),
        };
        member.age += (career_gone * member.last_age.saturating_sub(member.age) as f32) as u32;
        members.push(member);
    }
    grade(&mut members, 0.0, table);
    members.sort_by(|a, b| b.class.total_cmp(&a.class));
    for (place, member) in members.iter_mut().enumerate() {
        member.awards = carried(place, count, &rules.table.ranking);
        member.points = total(&member.awards, &rules.table.ranking);
        member.last_rank = place as u32 + 1;
    }
    members
}

/// Gives each CPU their class. As on a real tour, the steps are largest at the top.
pub(crate) fn grade(members: &mut [Member], season_gone: f32, table: &WorldTable) {
    let mut cpus: Vec<_> = members.iter_mut().filter(|it| !it.is_person()).collect();
    cpus.sort_by(|a, b| (b.promise(season_gone, table)).total_cmp(&a.promise(season_gone, table)));
    let lowest = libm::logf(cpus.len().max(2) as f32);
    for (place, member) in cpus.into_iter().enumerate() {
        member.class = table
            .class
            .at(1.0 - libm::logf(place as f32 + 1.0) / lowest);
    }
}

/// A year passes, and newcomers take the places of those who retire. Returns those, the best first.
pub(crate) fn age(members: &mut Vec<Member>, dice: &mut Dice, rules: &Rules) -> Vec<Member> {
    let first_id = members.iter().map(Member::id).max().unwrap_or(0) + 1;
    for member in members.iter_mut() {
        member.age = member.age.saturating_add(1);
        member.gift += rules.table.world.drift * dice.normal();
    }
    let retired: Vec<_> = members.extract_if(.., |it| it.age > it.last_age).collect();
    for id in (first_id..).take(retired.len()) {
        members.push(Member::newcomer(id, members, dice, rules));
    }
    retired
}
