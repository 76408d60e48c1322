use sweetspot_party::Medal;

use crate::Party;
use crate::person::Way;

const GAMES: [&str; 3] = ["targets", "rally", "king"];

#[test]
fn the_scripted_person_earns_bronze_but_not_gold_in_each_game() {
    for name in GAMES {
        for seed in 0..12 {
            let round = Party::new(name, &[Some(Way::Ordinary)], seed).played();
            let score = round.scores()[0];
            let medal = score.medal(round.rules());
            assert!(
                matches!(medal, Some(Medal::Bronze | Medal::Silver)),
                "{name}, seed {seed}: {score:?}"
            );
        }
    }
}

#[test]
fn someone_who_does_nothing_earns_nothing() {
    for name in GAMES {
        let round = Party::new(name, &[None], 1).played();
        assert_eq!(round.scores()[0].points, 0, "{name}");
    }
}

/// `cargo test -p sweetspot-party spread -- --ignored --nocapture`
#[test]
#[ignore = "prints the scores by which the medals are set"]
fn spread() {
    let only = std::env::var("SWEETSPOT_GAME").ok();
    for name in GAMES
        .into_iter()
        .filter(|name| only.as_ref().is_none_or(|only| only == name))
    {
        let ways = [Way::Beginner, Way::Ordinary, Way::Skilled].map(|way| (way, 1));
        for (way, people) in ways
            .into_iter()
            .chain([2, 3, 4].map(|it| (Way::Ordinary, it)))
        {
            let rounds = (0..24 / people as u64)
                .map(|seed| Party::new(name, &vec![Some(way); people], seed).played());
            let rounds = Vec::from_iter(rounds);
            let scores = rounds.iter().flat_map(|round| round.scores());
            let mut points = Vec::from_iter(scores.clone().map(|score| score.points));
            points.sort_unstable();
            let at = [0, 10, 50, 90, 100].map(|percent| points[(points.len() - 1) * percent / 100]);
            let medals = Medal::ALL.map(|medal| {
                let least = medal.points(rounds[0].rules());
                100 * points.iter().filter(|points| **points >= least).count() / points.len()
            });
            let seconds =
                rounds.iter().map(|round| round.seconds()).sum::<f32>() / rounds.len() as f32;
            let misses = scores.map(|score| score.misses as f32).sum::<f32>() / points.len() as f32;
            let news = rounds.iter().flat_map(|round| round.news());
            let excused = news
                .filter(|(_, news)| *news == sweetspot_party::News::Excused)
                .count();
            sweetspot_sim::console::say(format_args!(
                "{name} {way:?} x{people}: least, 10%, median, 90%, most {at:?}; medals {medals:?}%; \
                 {seconds:.0} s, {misses:.1} misses; {excused} by partners in all"
            ));
        }
    }
}
