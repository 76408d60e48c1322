//! The sport center, on a made-up plan: ten courts in a row, 40 m apart.

use crate::voice::Talker;
use crate::{HostedCenter, Who};
use glam::{Affine3A, Vec3};
use sweetspot_sim::center::{Command, Layout, Site, Use};

use super::*;

fn gate(court: usize) -> Vec3 {
    Vec3::new(40.0 * court as f32, 0.0, 20.0)
}

pub(super) fn grounds() -> HostedCenter {
    let site = |court| Site {
        gates: vec![gate(court)],
        kept_for_people: false,
        doubles: court % 3 == 0,
    };
    let cpus = vec![Seat::cpu("normal", "allcourt"); 4];
    let setup = Setup::new(cpus, "short", "hard", 1, &tuning()).unwrap();
    let court = |court| {
        (
            Affine3A::from_translation(gate(court).with_z(0.0)),
            setup.clone(),
        )
    };
    HostedCenter::new(
        Layout {
            courts: (0..10).map(site).collect(),
        },
        (0..10).map(court).collect(),
    )
}

fn center(cpus_take_courts: bool) -> Rig {
    let mut grounds = grounds();
    grounds.cpus_take_courts = cpus_take_courts;
    Rig::new(Offer::new("Test", Venue::Center(grounds)), 1, &tuning()).unwrap()
}

fn arrive(rig: &mut Rig, place: Vec3) -> usize {
    let bot = rig.join(rig.visitor(1), bad_line(0.1));
    client(rig, bot).walk(0, Some((place, Vec3::ZERO)));
    assert!(rig.run_until(5.0, |rig| client(rig, bot).status().is_some()));
    rig.run(1.0);
    bot
}

#[test]
fn nobody_of_the_roster_is_on_two_courts_at_once() {
    let (mut grounds, tuning) = (grounds(), tuning());
    let everyone = Vec::from_iter(tuning.roster.players.names());
    let cpu = Seat::cpu("normal", "allcourt");
    for (_, setup) in &mut grounds.courts {
        setup.seats = vec![cpu.clone().as_pro(everyone[0], &tuning).unwrap(); 4];
    }
    let mut rig = Rig::new(Offer::new("Test", Venue::Center(grounds)), 1, &tuning).unwrap();
    let players = |rig: &Rig| {
        let games = (0..10).filter_map(|court| rig.server.as_ref()?.game(court));
        let seats = games.flat_map(|game| &game.setup().seats);
        Vec::from_iter(seats.map(|seat| seat.player.clone()))
    };
    // Four doubles and six singles have more seats than the roster has players.
    assert!(rig.run_until(60.0, |rig| players(rig).len() == 28));
    for name in everyone {
        let seats = players(&rig).iter().filter(|it| *it == name).count();
        assert_eq!(seats, 1, "{name}");
    }
}

#[test]
fn a_late_joiner_sees_all_ten_scores_right() {
    let mut rig = center(true);
    rig.run(100.0);
    let late = rig.join(rig.visitor(1), bad_line(0.2));
    assert!(rig.run_until(4.0, |rig| client(rig, late).courts().count() == 10));
    for _ in 0..2 {
        // A screen hears of a point a moment after the host, so each court is given that moment.
        let mut wrong: Vec<_> = (0..10).collect();
        rig.run_until(1.5, |rig| {
            let (server, client) = (
                rig.server.as_ref().unwrap(),
                &rig.bots[late].connection.client,
            );
            wrong.retain(|court| {
                server.game(*court).map(Match::score)
                    != client.court(*court).map(|r| r.game().score())
            });
            false
        });
        assert_eq!(wrong, [0; 0]);
        rig.run(30.0);
    }
    assert!(rig.points.iter().sum::<u32>() > 60);
    assert_eq!(client(&mut rig, late).corrections(), 0);
}

#[test]
fn people_meet_at_a_gate_take_the_court_from_the_cpus_and_come_out_again() {
    let mut rig = center(true);
    let bots = [(); 2].map(|()| arrive(&mut rig, gate(4)));
    bots.into_iter()
        .for_each(|bot| client(&mut rig, bot).command(0, Command::Join));
    let seated = |rig: &mut Rig| {
        bots.iter()
            .all(|bot| client(rig, *bot).court(4).is_some_and(Replica::is_playing))
    };
    assert!(rig.run_until(90.0, seated));
    assert_eq!(
        client(&mut rig, 0).status().unwrap().courts[4].used_by,
        Use::People
    );
    bots.into_iter()
        .for_each(|bot| client(&mut rig, bot).walk(0, None));
    assert!(rig.run_until(
        90.0,
        |rig| client(rig, 0).court(4).unwrap().game().history().len() >= 2
    ));
    assert_eq!(client(&mut rig, 0).walkers().count(), 0);

    client(&mut rig, 1).command(0, Command::Leave);
    rig.run(2.0);
    let client = client(&mut rig, 0);
    assert_eq!(
        client.status().unwrap().board.latest[0].to_string(),
        "Bot 0.0 beat Bot 1.0 by forfeit"
    );
    let (who, walker) = client.walkers().next().unwrap();
    assert!(
        who == Who {
            screen: 2,
            index: 0
        } && walker.position.distance(gate(4)) < 0.1
    );
    assert!(client.court(4).is_none());
}

#[test]
fn walkers_are_seen_to_walk_and_cannot_leap_to_a_gate() {
    let mut rig = center(false);
    let [walker, watcher] = [(); 2].map(|()| arrive(&mut rig, gate(0)));
    let velocity = Vec3::X * rig.tuning.center.walking.speed;
    let (mut place, mut seen) = (gate(0), gate(0));
    rig.run_until(4.0, |rig| {
        place += velocity * sweetspot_sim::TICK;
        client(rig, walker).walk(0, Some((place, velocity)));
        let shown = client(rig, watcher).walkers().next().unwrap().1.position;
        assert!(
            shown.distance(place) < 2.0 && shown.distance(seen) < 0.15,
            "{place} {seen} {shown}"
        );
        seen = shown;
        false
    });
    client(&mut rig, walker).walk(0, Some((gate(7), Vec3::ZERO)));
    client(&mut rig, walker).command(0, Command::PlayCpu);
    rig.run(2.0);
    assert_eq!(client(&mut rig, watcher).courts().count(), 0);
}

#[test]
fn a_voice_carries_thirty_metres_across_the_center() {
    let mut rig = center(false);
    let bots = [0.0, 29.0, 31.0].map(|x| arrive(&mut rig, Vec3::X * x));
    let mut talker = Talker::new().unwrap();
    for _ in 0..20 {
        talker
            .hear(&[0.1; 960], 48_000)
            .into_iter()
            .for_each(|frame| client(&mut rig, 0).say(0, frame));
        rig.run(0.05);
    }
    assert_eq!(
        bots.map(|bot| client(&mut rig, bot).take_speech().is_empty()),
        [true, false, true]
    );
}

#[test]
fn forty_screens_fill_ten_courts() {
    let load = crate::lab::load(grounds(), 12.0, &tuning()).unwrap();
    assert_eq!(
        (
            load.clients,
            load.matches,
            load.legal_hits_refused,
            load.corrections
        ),
        (40, 10, 0, 0)
    );
    assert!(load.points > 0);
}
