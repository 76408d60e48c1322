//! Ready marks, phrases, the host's say, and what everyone is told.

use crate::{Absence, Change, Happening, Phrase};

use super::*;

/// The host's own screen and two guests, in a room that waits for ready marks.
fn room() -> Rig {
    let mut offer = offer("set", 0);
    if let Venue::Court(court) = &mut offer.venue {
        court.wait = None;
    }
    let mut rig = Rig::new(offer, 1, &tuning()).unwrap();
    for round_trip in [0.0, 0.1, 0.2] {
        let visitor = rig.visitor(1);
        if rig.bots.is_empty() {
            rig.server.as_mut().unwrap().set_owner(&visitor.identity);
        }
        rig.join(visitor, bad_line(round_trip));
        rig.run(2.0);
    }
    (0..3).for_each(|bot| drop(news(&mut rig, bot)));
    rig
}

fn has_match(rig: &mut Rig) -> bool {
    let game = rig.server.as_ref().unwrap().game(0);
    game.is_some_and(|game| game.score().winner().is_none())
}

fn marks(rig: &mut Rig) -> Vec<bool> {
    let screens = &client(rig, 1).roster().screens;
    screens.iter().map(|it| it.is_ready).collect()
}

#[test]
fn a_match_starts_when_all_are_ready_and_to_the_score_that_the_host_chose() {
    let mut rig = room();
    (0..2).for_each(|bot| client(&mut rig, bot).mark(true));
    client(&mut rig, 2).change(Change::Format("short".into()));
    client(&mut rig, 0).change(Change::Format("no such".into()));
    assert!(!rig.run_until(2.0, has_match));
    assert_eq!(marks(&mut rig), [true, true, false]);
    assert_eq!(client(&mut rig, 1).roster().plan.format, "set");

    client(&mut rig, 0).change(Change::Format("quick".into()));
    rig.run(1.0);
    assert_eq!(marks(&mut rig), [false; 3]);
    (0..3).for_each(|bot| client(&mut rig, bot).mark(true));
    assert!(rig.run_until(1.0, has_match));
    let quick = rig.tuning.formats.formats.get("quick");
    assert_eq!(Some(&referee(&rig).setup().format), quick);
    rig.run(1.0);
    assert_eq!(marks(&mut rig), [false; 3]);
}

#[test]
fn a_rematch_that_all_want_is_not_kept_waiting() {
    let mut rig = room();
    client(&mut rig, 0).start();
    assert!(rig.run_until(1.0, has_match));
    rig.bots.remove(2).connection.leave();
    assert!(rig.run_until(1.0, |rig| !has_match(rig)));
    (0..2).for_each(|bot| client(&mut rig, bot).mark(true));
    assert!(rig.run_until(3.5, has_match));
}

#[test]
fn everyone_sees_each_screens_ping() {
    let mut rig = room();
    rig.run(6.0);
    for (screen, millis) in [(2, 100), (3, 200)] {
        let ping = client(&mut rig, 1).ping_of(screen).unwrap().as_millis();
        assert!((millis - 20..millis + 40).contains(&ping), "{ping}");
    }
    let hosts = &client(&mut rig, 2).roster().screens;
    assert!(hosts.iter().map(|it| it.is_host).eq([true, false, false]));
}

#[test]
fn a_phrase_reaches_everyone_and_a_flood_of_them_does_not() {
    let mut rig = room();
    client(&mut rig, 1).say_phrase(1, Phrase::Hello);
    (0..50).for_each(|_| client(&mut rig, 1).say_phrase(0, Phrase::Sorry));
    rig.run(1.0);
    let said = ("Bot 1.0".to_owned(), Happening::Said(0, Phrase::Sorry));
    for bot in 0..3 {
        assert_eq!(news(&mut rig, bot), vec![said.clone(); 3]);
    }
}

#[test]
fn only_the_host_removes_a_guest_who_then_stays_out() {
    let mut rig = room();
    client(&mut rig, 1).remove(3);
    client(&mut rig, 0).remove(1);
    rig.run(1.0);
    assert_eq!(client(&mut rig, 0).roster().people.len(), 3);

    client(&mut rig, 0).remove(3);
    let removed = "the host removed you from the game";
    assert_eq!(error_of(&mut rig, 2, 1.0), removed);
    let mut disguised = rig.bots[2].visitor.clone();
    disguised.people[0].name = "Someone else".into();
    let again = rig.join(disguised, Line::default());
    assert_eq!(error_of(&mut rig, again, 1.0), removed);
    rig.run(0.5);
    assert_eq!(news(&mut rig, 1), [("Bot 2.0".into(), Happening::Removed)]);

    client(&mut rig, 0).start();
    assert!(rig.run_until(1.0, has_match));
    client(&mut rig, 0).remove(2);
    rig.run(1.0);
    let forfeit = Happening::Forfeited(0, Absence::Removed);
    assert_eq!(news(&mut rig, 0).pop(), Some(("Bot 1.0".into(), forfeit)));
    assert_eq!(rig.bots[1].eyes.sheet.0.last(), rig.sheet.0.last());
}
