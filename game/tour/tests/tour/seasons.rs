use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use sweetspot_sim::SetupError;
use sweetspot_sim::tuning::Format;
use sweetspot_tour::summary::Summary;
use sweetspot_tour::{Member, Rules, Tour};

use crate::{lots, rules, seeded};

fn play_week(tour: &mut Tour, rules: &Rules) {
    tour.begin_week(None, &Format::standard(1, 2), rules);
    for event in 0..tour.events().count() {
        while let Some(jobs) = tour
            .jobs(event, "normal", rules)
            .ok()
            .filter(|it| !it.is_empty())
        {
            lots(jobs, rules)
                .iter()
                .for_each(|it| tour.record(it, rules));
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    /// The ledger here is kept apart from the tour's, from the wins and losses in each draw.
    #[test]
    fn points_add_up_and_expire_and_entry_goes_by_rank(seed: u64, players in 16..=120_u32, draw in 4..=32_u32) {
        let mut rules = rules();
        (rules.table.world.players, rules.table.tiers[1].draw) = (players, draw);
        let (table, mut tour) = (&rules.table, Tour::new(seed, None, &rules));
        let brought = |it: &Member| (it.id(), it.awards.iter().map(|it| (it.week, it.points)).collect());
        let mut ledger: BTreeMap<u32, Vec<(i32, u32)>> = tour.members().iter().map(brought).collect();
        for week in 0..20 {
            let ranks = BTreeMap::from_iter(tour.members().iter().map(Member::id).zip(1..));
            play_week(&mut tour, &rules);
            prop_assert_eq!(tour.events().count(), if week == 12 { 1 } else { 3 });
            let mut playing = BTreeSet::new();
            for (tier, event) in tour.events() {
                let draw = event.draw();
                for (index, entry) in event.entries().iter().enumerate() {
                    let id = entry.players[0].id;
                    prop_assert!(playing.insert(id));
                    prop_assert_eq!(entry.rank, Some(ranks[&id]));
                    let is_champion = draw.champion() == Some(index);
                    let points = match table.tiers.get(tier) {
                        Some(tier) => {
                            prop_assert!(ranks[&id] <= tier.entry);
                            let short = draw.rounds() + 1 - draw.path(index).len() - usize::from(is_champion);
                            let worth = tour.calendar(&rules).unwrap().worth as u32;
                            tier.points.get(short).unwrap_or(&0) * worth
                        }
                        None => {
                            prop_assert!(ranks[&id] <= 8);
                            draw.wins(index) * table.finals.a_win + u32::from(is_champion) * table.finals.the_title
                        }
                    };
                    ledger.entry(id).or_default().push((week, points));
                }
            }
            for member in tour.members() {
                let awards = ledger.get(&member.id()).into_iter().flatten();
                let mut live = Vec::from_iter(awards.filter(|it| it.0 > week - 13).map(|it| it.1));
                live.sort_by(|a, b| b.cmp(a));
                prop_assert_eq!(member.points, live.iter().take(8).sum::<u32>());
            }
            prop_assert!(tour.members().is_sorted_by(|a, b| a.points >= b.points));
            tour.next_week(&rules);
            prop_assert_eq!(tour.members().len(), players as usize);
        }
        prop_assert_eq!((tour.season(), tour.week()), (2, 7));
    }
}

#[test]
fn the_world_has_the_roster_and_others_from_the_seed() {
    let rules = rules();
    let names = |seed| {
        let tour = Tour::new(seed, None, &rules);
        BTreeSet::from_iter(tour.members().iter().map(|it| it.name().to_owned()))
    };
    let roster = rules.tuning.roster.players.iter();
    let roster = BTreeSet::from_iter(roster.map(|(_, pro)| pro.title.clone()));
    assert_eq!((names(1).len(), names(1)), (100, names(1)));
    assert!(names(1).is_superset(&roster));
    assert!(names(1).intersection(&names(2)).count() < roster.len() + 3);
}

/// Brought to one sum, those whose height or racket makes up for their traits would win everything.
#[test]
fn only_their_class_is_added_to_the_traits_of_the_roster() {
    let mut rules = rules();
    (rules.table.world.class.from, rules.table.world.class.to) = (0.0, 0.0);
    let tour = Tour::new(1, None, &rules);
    for (_, pro) in rules.tuning.roster.players.iter() {
        let member = tour.members().iter().find(|it| it.name() == pro.title);
        assert_eq!(member.unwrap().player().talent, pro.talent());
    }
}

#[test]
fn over_the_years_the_young_rise_and_the_old_fade_and_retire() {
    let mut rules = rules();
    // Lots go by the sum of the traits, so class must outweigh the differences between the roster's sums.
    (rules.table.world.class.from, rules.table.world.class.to) = (-2.5, 4.2);
    let mut tour = Tour::new(1, None, &rules);
    let (first, mut changes) = (tour.clone(), [(0, 0); 2]);
    let mut leaders = BTreeSet::new();
    for _ in 0..5 {
        let (before, format) = (tour.clone(), Format::standard(1, 4));
        let play = |jobs| Ok::<_, SetupError>(lots(jobs, &rules));
        let summary = Summary::of_seasons(&mut tour, 2, ("normal", &format), &rules, play);
        leaders.extend(summary.unwrap().leaders);
        // Among those who were there throughout, since each who retires lifts all below them.
        let stayed = |it: &&Member| before.rank_of(it.id()).and(tour.rank_of(it.id())).is_some();
        for (was, member) in (0..).zip(before.members().iter().filter(stayed)) {
            let is = tour
                .members()
                .iter()
                .filter(stayed)
                .position(|it| it.id() == member.id());
            if let (Some(is), ..=20 | 30..) = (is, member.age) {
                let (gained, count) = &mut changes[usize::from(member.age > 20)];
                (*gained, *count) = (*gained + was - is as i32, *count + 1);
            }
        }
    }
    let [young, old] = changes.map(|(gained, count)| f64::from(gained) / f64::from(count));
    assert!(
        young > 5.0 && old < -5.0,
        "places gained: {young} and {old}"
    );
    assert!(leaders.len() >= 3, "{leaders:?}");
    let gone = first
        .members()
        .iter()
        .filter(|it| tour.rank_of(it.id()).is_none());
    assert!((30..90).contains(&gone.count()));
    assert_eq!(tour.honours().len(), 10 * 37);
}

#[test]
fn surnames_begin_differently_until_the_starts_run_out() {
    let mut rules = rules();
    for (players, cut) in [(100, 4), (300, usize::MAX)] {
        rules.table.world.players = players;
        let made_up = Vec::from_iter(
            Tour::new(1, None, &rules)
                .members()
                .iter()
                .map(Member::player)
                .filter(|it| it.roster.is_empty()),
        );
        let starts = BTreeSet::from_iter(
            made_up
                .iter()
                .map(|it| String::from_iter(it.surname().chars().take(cut))),
        );
        assert_eq!(starts.len(), made_up.len());
    }
}

#[test]
fn however_many_would_rest_every_draw_is_full() {
    let mut rules = rules();
    rules.table.world.rest = 0.9;
    let mut tour = Tour::new(1, None, &rules);
    for _ in 0..12 {
        play_week(&mut tour, &rules);
        assert!(tour.events().all(|(_, event)| event.entries().len() == 16));
        tour.next_week(&rules);
    }
}
