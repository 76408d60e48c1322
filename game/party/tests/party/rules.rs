use sweetspot_party::{News, Round, Stage};
use sweetspot_sim::Control;

use crate::Party;
use crate::person::Way;

const PLAYS: Option<Way> = Some(Way::Ordinary);

fn count(round: &Round, counts: impl Fn(News) -> bool) -> usize {
    round
        .news()
        .iter()
        .filter(|(_, news)| counts(*news))
        .count()
}

#[test]
fn every_game_ends_for_any_number_of_people_and_all_of_them_hit() {
    for name in ["targets", "rally", "king"] {
        for people in 1..=4 {
            let mut party = Party::new(name, &vec![PLAYS; people], 3);
            let mut has_hit = vec![false; people];
            while party.round.stage() != Stage::Over {
                party.step();
                let hitter = party.game.hits().last().map(|hit| hit.player);
                if let Some(person) = hitter.and_then(|seat| party.round.cast().person_in(seat)) {
                    has_hit[person] = true;
                }
            }
            assert!(!has_hit.contains(&false), "{name}: {has_hit:?}");
            let round = party.round;
            for (index, score) in round.scores().iter().enumerate() {
                let told = round.news().iter().map(|(_, news)| match *news {
                    News::Scored { score, points, .. } if score == index => points,
                    _ => 0,
                });
                assert!(score.points > 0, "{name} for {people}: {score:?}");
                assert_eq!(score.points, told.sum::<u32>());
            }
        }
    }
}

#[test]
fn at_targets_everyone_gets_as_many_balls_and_nobody_can_take_another_s() {
    let mut party = Party::new("targets", &[PLAYS, None, PLAYS, PLAYS], 1);
    let (mut balls, mut doubled) = ([0; 4], [0; 4]);
    while party.round.stage() != Stage::Over {
        let was = party.round.stage();
        party.step();
        let turn = party.round.turn();
        if was == Stage::Ready && party.round.stage() == Stage::InPlay {
            balls[turn] += 1;
            doubled[turn] += usize::from(party.round.is_finale());
        }
        assert!(party.game.hits().iter().all(|hit| hit.player == turn));
        assert!(party.game.players().iter().all(|it| it.position.z > 0.0));
    }
    assert!(balls[0] > 12 && doubled[0] > 1, "{balls:?} {doubled:?}");
    assert_eq!((balls, doubled), ([balls[0]; 4], [doubled[0]; 4]));
    assert_eq!(party.round.scores()[1].misses, balls[1]);
}

#[test]
fn points_follow_the_ring_the_multiplier_and_the_finale() {
    let round = Party::new("targets", &[PLAYS], 2).played();
    let (mut streak, mut double, mut highest) = (0, 1, 1);
    for (_, news) in round.news() {
        match *news {
            News::Scored { points, ring, .. } => {
                let multiplier = (1 + streak / 2).min(4);
                let worth = ring.map_or(10, |ring| [50, 150, 300][ring]);
                assert_eq!(points, worth * multiplier * double);
                streak += u32::from(ring.is_some());
                highest = highest.max(multiplier);
            }
            News::Missed { .. } => streak = 0,
            News::Finale => double = 2,
            _ => {}
        }
    }
    assert!(highest > 1 && double == 2);
}

#[test]
fn a_rally_ends_with_its_last_life_and_a_partner_s_miss_costs_none() {
    let round = Party::new("rally", &[None, None], 1).played();
    assert_eq!(count(&round, |news| news == News::Fed), 3);
    assert!(round.seconds_left().unwrap() > 30.0);

    let mut party = Party::new("rally", &[Some(Way::Skilled)], 1);
    while count(&party.round, |news| news == News::Excused) == 0 {
        let before = party.round.scores()[0];
        // The partner is kept away from every ball.
        party.game.place(1, glam::Vec3::new(8.0, 0.0, -1.0));
        party.step();
        if party
            .round
            .news()
            .last()
            .is_some_and(|it| it.1 == News::Excused)
        {
            assert!(before.streak > 0);
            assert_eq!(party.round.scores()[0], before);
        }
    }
}

#[test]
fn the_king_stays_on_and_the_loser_goes_to_the_back_of_the_queue() {
    let mut party = Party::new("king", &[PLAYS; 4], 1);
    let order = |round: &Round| {
        let seated = [0, 1].map(|seat| round.cast().person_in(seat).unwrap());
        (seated, Vec::from_iter(round.cast().queue()))
    };
    let mut changes = 0;
    while party.round.stage() != Stage::Over {
        let (was, (seated, queue)) = (party.round.stage(), order(&party.round));
        party.step();
        if was == Stage::Decided && party.round.stage() == Stage::Introduction {
            let (king, now) = (party.round.king().unwrap(), order(&party.round));
            assert_eq!((now.0[king], now.0[1 - king]), (seated[king], queue[0]));
            assert_eq!(now.1, [queue[1], seated[1 - king]]);
            assert_eq!(
                party.game.setup().seats[1 - king].name,
                format!("P{}", queue[0])
            );
            changes += 1;
        }
    }
    assert!(changes > 12, "{changes}");
}

#[test]
fn a_lone_king_s_rivals_get_harder_as_the_reign_goes_on() {
    let mut longest = 0;
    for seed in 0..4 {
        let mut party = Party::new("king", &[Some(Way::Skilled)], seed);
        while party.round.stage() != Stage::Over {
            party.step();
            if party.round.stage() == Stage::Introduction {
                let Control::Cpu { level, .. } = &party.game.setup().seats[1].control else {
                    panic!("the rival is no CPU");
                };
                let streak = party.round.scores()[0].streak as usize;
                assert_eq!(*level, party.round.rules().rivals[streak.min(5)]);
                longest = longest.max(streak);
            }
        }
    }
    assert!(longest >= 2);
}

#[test]
fn with_lives_whoever_has_none_is_passed_over() {
    let text =
        r#"(games: {"targets": (seconds: None, lives: 2), "king": (seconds: None, lives: 2)})"#;
    let targets = Party::modded(text, "targets", &[None, PLAYS], 1).played();
    assert_eq!(
        Vec::from_iter(targets.scores().iter().map(|it| it.misses)),
        [2, 2]
    );
    assert!(targets.scores()[1].points > 0);
    let king = Party::modded(text, "king", &[None, PLAYS, PLAYS], 1).played();
    let mut misses = Vec::from_iter(king.scores().iter().map(|score| score.misses));
    misses.sort_unstable();
    assert!(misses[0] < 2 && misses[1..] == [2, 2], "{misses:?}");
}
