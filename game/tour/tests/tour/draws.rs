use std::collections::BTreeSet;

use proptest::prelude::*;
use sweetspot_sim::Seat;
use sweetspot_tour::draw::Shape;
use sweetspot_tour::{Draw, Plan, Rules, Tournament};

use crate::{by_lot, lots, rules, seeded};

fn plan(shape: Shape, entries: usize) -> Plan {
    let mut plan = Plan::default();
    (plan.shape, plan.entries, plan.format) = (shape, entries, "quick".into());
    plan
}

fn people(count: usize) -> Vec<Seat> {
    ["A", "B", "C", "D"].map(Seat::person)[..count].to_vec()
}

/// `beats` says whether one entry beats another.
fn decided(plan: &Plan, seed: u64, rules: &Rules, beats: impl Fn(usize, usize) -> bool) -> Draw {
    let mut cup = Tournament::new(plan, &[], seed, rules).unwrap();
    while !cup.event().is_over() {
        for (fixture, job) in cup
            .event()
            .draw()
            .due()
            .into_iter()
            .zip(cup.jobs(rules).unwrap())
        {
            let [one, other] = cup.event().draw().pair(fixture).unwrap();
            let game = by_lot(job.setup().clone(), beats(one, other).into(), rules);
            cup.record(&job.result(&game).unwrap(), rules);
        }
    }
    cup.event().draw().clone()
}

fn any_draw() -> impl Strategy<Value = (Shape, usize)> {
    let shapes = prop::sample::select(vec![
        Shape::Knockout,
        Shape::Knockout,
        Shape::RoundRobin,
        Shape::Groups,
    ]);
    shapes.prop_flat_map(|shape| (Just(shape), shape.sizes()))
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_tournament_ends_with_a_champion_and_nobody_plays_twice_in_a_round(
        (shape, entries) in any_draw(), seed: u64, count in 0..=4_usize, doubles: bool, together: bool,
    ) {
        let (rules, mut plan) = (rules(), plan(shape, entries));
        (plan.doubles, plan.together) = (doubles, together);
        let made = Tournament::new(&plan, &people(count), seed, &rules);
        prop_assert_eq!(made.is_ok(), plan.sizes(count).contains(&entries));
        let Ok(mut cup) = made else { return Ok(()) };
        prop_assert_eq!(cup.people(), count);
        while !cup.event().is_over() {
            prop_assert!(cup.event().champion().is_none());
            lots(cup.jobs(&rules).unwrap(), &rules).iter().for_each(|it| cup.record(it, &rules));
            if let Some(fixture) = cup.event().awaited().pop() {
                let setup = cup.event().setup(fixture, "easy", &rules.tuning).unwrap();
                prop_assert!(setup.seats[0].is_person() && setup.doubles() == doubles);
                let game = by_lot(setup, 0.5, &rules);
                cup.keep(fixture, &game, &rules);
                let winner = &cup.event().entries()[cup.event().draw().winner(fixture).unwrap()];
                let on_court = &game.setup().seats[game.score().winner().unwrap()];
                prop_assert_eq!(&winner.players[0].name, &on_court.name);
            }
        }
        let (event, draw) = (cup.event(), cup.event().draw());
        prop_assert!(event.champion().is_some() && draw.runner_up() != draw.champion());
        let (mut in_round, mut pairs) = (BTreeSet::new(), BTreeSet::new());
        for (index, fixture) in draw.fixtures().iter().enumerate() {
            for player in event.players(index) {
                prop_assert!(in_round.insert((fixture.round, &player.name)), "{}", player.name);
            }
            pairs.extend(draw.pair(index).map(|[a, b]| (a.min(b), a.max(b))));
        }
        let wins: u32 = (0..entries).map(|entry| draw.wins(entry)).sum();
        let expected = match shape {
            Shape::Knockout => entries - 1,
            Shape::RoundRobin => entries * (entries - 1) / 2,
            _ => 15,
        };
        prop_assert_eq!(wins as usize, expected);
        prop_assert!(shape == Shape::Groups || pairs.len() == expected);
    }

    #[test]
    fn seeds_meet_as_late_as_can_be_and_the_best_have_the_byes(entries in 4..=32_usize, seed: u64) {
        let draw = decided(&plan(Shape::Knockout, entries), seed, &rules(), |one, other| one < other);
        let lines = entries.next_power_of_two();
        for entry in 0..entries {
            let path = draw.path(entry);
            let has_bye = draw.fixtures()[path[0].0].is_bye();
            prop_assert_eq!(has_bye, entry < lines - entries);
            if draw.seed_of(entry).is_some() {
                // The top two reach the final, the top four the semi-finals, and so on.
                let short = entry.max(1).ilog2() as usize;
                prop_assert_eq!(path.len(), draw.rounds() - short);
            }
        }
        prop_assert_eq!((draw.champion(), draw.runner_up()), (Some(0), Some(1)));
    }
}

#[test]
fn the_lots_differ_from_seed_to_seed() {
    let draw = |seed| Draw::new(Shape::Knockout, 16, seed).unwrap();
    assert_eq!(draw(1), draw(1));
    let opponents = BTreeSet::from_iter((0..200).map(|seed| draw(seed).sides(0)[1].unwrap()));
    assert_eq!(opponents, (4..16).collect());
}

#[test]
fn two_who_are_level_in_a_round_robin_are_parted_by_their_match() {
    // 0 and 1 win twice, 2 and 3 once.
    let won = [(1, 0), (0, 2), (0, 3), (1, 3), (2, 1), (3, 2)];
    let beats = |one, other| won.contains(&(one, other));
    let draw = decided(&plan(Shape::RoundRobin, 4), 1, &rules(), beats);
    let table = draw.standings(0);
    let order = Vec::from_iter(table.iter().map(|line| (line.entry, line.won, line.games)));
    assert_eq!(
        order,
        [
            (1, 2, [4, 2]),
            (0, 2, [4, 2]),
            (3, 1, [2, 4]),
            (2, 1, [2, 4])
        ]
    );
    assert_eq!(draw.champion(), Some(1));
}

#[test]
fn a_plan_that_cannot_be_played_is_refused_with_its_cause() {
    let rules = rules();
    let refusal = |plan: &Plan| Tournament::new(plan, &people(4), 1, &rules).unwrap_err();
    assert!(refusal(&plan(Shape::Knockout, 33)).contains("4 to 32"));
    assert!(refusal(&plan(Shape::RoundRobin, 3)).contains("4 to 8"));
    let mut on_ice = plan(Shape::Knockout, 8);
    on_ice.surface = "ice".into();
    assert!(refusal(&on_ice).contains("no surface \"ice\""));
}
