//! A probe of the tour. Most of its results are drawn by lot, for speed.

use std::sync::Arc;

use glam::Vec3;
use sweetspot_sim::dice::Dice;
use sweetspot_sim::score::Score;
use sweetspot_sim::{Bookmark, Files, Match, Seat, Setup, Tuning};
use sweetspot_tour::scouting::expected;
use sweetspot_tour::{Career, Rules, Site, TourTable, key_points};

use crate::base::trace::{Seen, Trace};
use crate::modes::tier_title;

pub fn load(files: &Files, tuning: &Arc<Tuning>) -> Option<Rules> {
    let sites = ["club", "stadium", "arena", "lawn", "hall"]
        .map(|name| Site::new(name, name, Vec3::ZERO, 0.0));
    Some(Rules::new(
        tuning.clone(),
        TourTable::load(files).ok()?,
        sites.into(),
    ))
}

/// A real set, which stands for each match that the person wins.
pub fn a_win(tuning: &Tuning) -> Match {
    let seats = vec![
        Seat::cpu("expert", "volleyer"),
        Seat::cpu("normal", "counterpuncher"),
    ];
    let mut game =
        Match::new(Setup::new(seats, "set", "clay", 1, tuning).unwrap(), tuning).unwrap();
    while game.score().winner().is_none() {
        game.step(&[], tuning);
    }
    assert_eq!(game.score().winner(), Some(0));
    game
}

/// What the screens would show of a person who wins everything for a season and a week.
pub fn career(rules: &Rules, win: &Match, trace: &mut Trace) -> Seen {
    let mut score = Score::new(win.setup().format.clone(), false, 0);
    // A deuce, twelve games in turn, and a close tiebreak.
    let games = (0..48).map(|point| point / 4 % 2).skip(2);
    for team in [0, 1]
        .repeat(3)
        .into_iter()
        .chain(games)
        .chain([0, 1].repeat(6))
    {
        trace.see(key_points::is_key(&score, &rules.table.key_points))?;
        score.award(team);
    }
    let mut career = Career::new(&Seat::person("Robin"), "normal", 1, rules);
    while career.tour().weeks_gone() < 14 {
        for member in career.tour().members() {
            trace.see((
                member.name(),
                member.age,
                member.points,
                &member.speciality,
                member.player().talent,
            ))?;
        }
        let offers = career.offers(rules);
        trace.see((&offers, career.outfits(rules)))?;
        for offer in &offers {
            trace.see(tier_title(offer.tier, rules))?;
        }
        career.train(0, rules);
        career.enter(offers.iter().find(|it| it.is_open).map(|it| it.tier), rules);
        for (_, event) in career.tour().events() {
            let talents = event.entries().iter().map(|entry| entry.players[0].talent);
            trace.see((&event.format, talents.collect::<Vec<_>>()))?;
        }
        while !career.tour().is_week_over() {
            for job in career.jobs(rules).unwrap() {
                let (mut dice, mut lots) = (Dice::new(job.setup().seed, 0), Bookmark::default());
                lots.winners = (0..400).map(|_| u8::from(dice.chance(0.4))).collect();
                let game = Match::resume(job.setup().clone(), &lots, &rules.tuning).unwrap();
                career.record(&job.result(&game).unwrap(), rules);
            }
            if let Some(fixture) = career.event().unwrap().awaited().pop() {
                career.keep(fixture, win, rules);
                for player in career.event().unwrap().players(fixture) {
                    let least = rules.table.career.worth_telling;
                    trace.see((
                        player.scouting(),
                        player.memory(),
                        expected(player.memory(), player.hand, least),
                    ))?;
                }
            }
        }
        career.next_week(rules);
    }
    Ok(())
}
