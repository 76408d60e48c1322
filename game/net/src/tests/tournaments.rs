//! Tournaments on the made-up center's courts.

use sweetspot_sim::tuning::Format;
use sweetspot_tour::draw::Outcome;

use crate::{Bracket, HostedTournament, Note};

use super::*;

/// So many people wait for a draw of at least `entries`, in matches to three points.
fn gathering(people: u8, entries: u8, courts: usize) -> Rig {
    let mut center = center::grounds();
    center.courts.truncate(courts);
    center.layout.courts.truncate(courts);
    let mut brisk = Format::standard(1, 1);
    (
        brisk.tiebreak_at,
        brisk.tiebreak_points,
        brisk.tiebreak_margin,
    ) = (0, 3, 1);
    (center.courts.iter_mut()).for_each(|(_, setup)| setup.format = brisk.clone());
    center.tournament = Some(HostedTournament {
        entries,
        wait: Some(people),
    });
    let mut rig = Rig::new(Offer::new("Test", Venue::Center(center)), 1, &tuning()).unwrap();
    for _ in 0..people {
        rig.join(rig.visitor(1), bad_line(0.06));
    }
    assert!(rig.run_until(20.0, |rig| client(rig, 0).bracket().is_some()));
    rig
}

fn courts_in_use(rig: &Rig) -> usize {
    let server = rig.server.as_ref().unwrap();
    (0..10).filter_map(|court| server.game(court)).count()
}

/// The draw that every screen ends with.
fn finish(rig: &mut Rig) -> Bracket {
    let is_won = |rig: &mut Rig| matches!(rig.notes.last(), Some(Note::Champion { .. }));
    assert!(rig.run_until(900.0, is_won), "{:#?}", rig.notes);
    rig.run(1.0);
    let bracket = client(rig, 0).bracket().unwrap().clone();
    for bot in rig.bots.iter().filter(|bot| !bot.frozen) {
        assert_eq!(bot.error, None);
        assert_eq!(bot.connection.client.bracket(), Some(&bracket));
    }
    assert!(bracket.champion().is_some());
    bracket
}

fn outcomes(bracket: &Bracket) -> Vec<Outcome> {
    let fixtures = bracket.draw().fixtures().iter();
    fixtures.map(|it| it.outcome.clone().unwrap()).collect()
}

#[test]
fn sixteen_people_play_at_once_and_a_seventeenth_watches() {
    let mut rig = gathering(17, 4, 10);
    assert!(rig.run_until(10.0, |rig| courts_in_use(rig) == 8));
    rig.run(1.0);
    let seated = (0..17).filter(|bot| client(&mut rig, *bot).has_seat());
    assert_eq!(seated.count(), 16);
    assert!((0..17).all(|bot| client(&mut rig, bot).courts().count() == 8));
}

#[test]
fn eight_finish_while_one_is_killed_and_comes_back_and_one_leaves() {
    let mut rig = gathering(8, 4, 10);
    assert!(rig.run_until(60.0, |rig| rig.points != [0; 2]));
    let plays_with_first = |rig: &mut Rig, bot| {
        let client = client(rig, bot);
        let mut own = client.courts().filter(|(_, replica)| replica.is_playing());
        own.next().unwrap().0
    };
    let court = plays_with_first(&mut rig, 1);
    let leaver = (2..8).find(|bot| plays_with_first(&mut rig, *bot) != court);
    rig.bots.remove(leaver.unwrap()).connection.leave();
    rig.bots[1].frozen = true;
    rig.run(20.0);
    rig.join(rig.bots[1].visitor.clone(), bad_line(0.06));

    let bracket = finish(&mut rig);
    let outcomes = outcomes(&bracket);
    assert_eq!(outcomes.len(), 7);
    assert_eq!(outcomes.iter().filter(|it| it.retired).count(), 1);
    assert!(bracket.entrants().iter().all(|(_, who)| who.is_some()));
    // Whoever is out has watched the final to the referee's own hash.
    for bot in rig.bots.iter().filter(|bot| !bot.frozen) {
        assert_eq!(bot.eyes.sheet.0.last(), rig.sheet.0.last());
    }
}

#[test]
fn cpus_fill_the_draw_and_keep_no_person_waiting() {
    let mut rig = gathering(2, 8, 2);
    let (mut idle, mut longest) = (0, 0);
    assert!(rig.run_until(900.0, |rig| {
        let plays =
            |bot: &crate::lab::Bot| bot.connection.client.courts().any(|it| it.1.is_playing());
        idle = if rig.bots.iter().any(plays) {
            0
        } else {
            idle + 1
        };
        longest = longest.max(idle);
        client(rig, 0).bracket().unwrap().champion().is_some()
    }));
    assert!(longest < 12 * sweetspot_sim::TICK_RATE, "{longest}");
    let bracket = finish(&mut rig);
    let cpus = bracket.entrants().iter().filter(|(_, who)| who.is_none());
    assert_eq!(cpus.count(), 6);
    assert!(
        outcomes(&bracket)
            .iter()
            .all(|it| it.points[it.winner] == 3)
    );
}

#[test]
fn someone_who_leaves_between_rounds_gives_a_walkover() {
    let mut rig = gathering(2, 4, 2);
    rig.bots.remove(1).connection.leave();
    let walkovers = outcomes(&finish(&mut rig)).into_iter();
    assert_eq!(
        walkovers
            .filter(|it| it.retired && it.points == [0; 2])
            .count(),
        1
    );
}

#[test]
fn no_impossible_draw_is_taken_from_a_host() {
    let mut rig = gathering(1, 4, 2);
    let sheet = finish(&mut rig).sheet;
    assert!(Bracket::of(sheet.clone()).is_some());
    let spoils: [fn(&mut crate::bracket::Sheet); 4] = [
        |sheet| drop(sheet.entrants.pop()),
        |sheet| sheet.outcomes.reverse(),
        |sheet| sheet.outcomes[0].1.winner = 2,
        |sheet| sheet.courts.push((0, 3)),
    ];
    for spoil in spoils {
        let mut sheet = sheet.clone();
        spoil(&mut sheet);
        assert_eq!(Bracket::of(sheet), None);
    }
}
