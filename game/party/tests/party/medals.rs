use glam::Vec2;
use sweetspot_party::{Medal, Stage};
use sweetspot_sim::court::SINGLES_HALF_WIDTH;
use sweetspot_sim::cpu::Mind;

use crate::Party;
use crate::person::Way;
use crate::pupil::Pupil;

const GAMES: [&str; 3] = ["targets", "rally", "king"];

#[test]
fn the_scripted_person_earns_bronze_but_not_gold_in_each_game() {
    for name in GAMES {
        for seed in 0..24 {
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

/// With perfect timing and a stick, at the dearest ring that lies still. With no rings, as Expert.
fn best_effort(name: &str, seed: u64) -> u32 {
    let (mut party, mut pupil) = (Party::new(name, &[None], seed), Pupil::sound());
    let mut expert = Mind::new("expert", "allcourt", seed, 0);
    pupil.wind_up = 0.4;
    while party.round.stage() != Stage::Over {
        let (round, game, tuning) = (&mut party.round, &mut party.game, &party.tuning);
        let intent = match round.rings().into_iter().take(2).next_back() {
            Some(ring) => {
                let (centre, drive) = (ring.target.centre, &tuning.strokes.drive);
                let [short, usual, deep] = drive.depth;
                let beyond = -centre.z - usual;
                let room = if beyond > 0.0 {
                    deep - usual
                } else {
                    usual - short
                };
                pupil.aim = Vec2::new(
                    centre.x / (SINGLES_HALF_WIDTH - drive.margin),
                    -beyond / room,
                );
                pupil.intent(game, tuning)
            }
            None => expert.think(game, tuning),
        };
        round.step(game, &[intent], tuning);
    }
    party.round.scores()[0].points
}

#[test]
fn gold_can_be_earned_in_each_game() {
    for name in GAMES {
        let gold = Medal::Gold.points(Party::new(name, &[None], 0).round.rules());
        // Against a clock, Expert's long rallies win too few points.
        let skilled = |seed| {
            Party::new(name, &[Some(Way::Skilled)], seed)
                .played()
                .scores()[0]
                .points
        };
        let scores = match name {
            "king" => Vec::from_iter((0..24).map(skilled)),
            _ => Vec::from_iter((0..10).map(|seed| best_effort(name, seed))),
        };
        sweetspot_sim::console::say(format_args!("{name}: {scores:?}"));
        assert!(
            scores.iter().any(|points| *points >= gold),
            "{name}: {scores:?}"
        );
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
