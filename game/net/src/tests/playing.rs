use crate::lab::{Rig, Trial, measure};
use crate::{Note, Who};
use sweetspot_sim::Phase;

use super::*;

#[test]
fn latency_costs_no_hit_and_never_jerks_the_ball() {
    for (round_trip, doubles, most_slow) in [
        (0.0, false, 0.01),
        (0.1, false, 0.02),
        (0.2, false, 0.05),
        (0.3, false, 0.12),
        (0.2, true, 0.25),
    ] {
        let trial = Trial {
            line: bad_line(round_trip),
            points: if doubles { 20 } else { 30 },
            doubles,
            seed: 3,
        };
        let found = measure(&trial, &tuning(), |_| {}).unwrap();
        let faults = found.legal_hits_refused + found.ball_backwards + found.corrections;
        assert!(found.scores_agree && faults == 0, "{trial:?} {found:?}");
        assert!(found.ball_jump_max < 0.1, "{trial:?} {found:?}");
        assert!(
            doubles || found.bytes_per_second <= 4000.0,
            "{trial:?} {found:?}"
        );
        assert!(found.ball_slow_share < most_slow, "{trial:?} {found:?}");
    }
}

#[test]
#[ignore = "a long run"]
fn equal_players_split_the_points_over_a_bad_line() {
    for (round_trip, most_slow) in [(0.2, 0.05), (0.3, 0.12)] {
        let trial = Trial {
            line: Line {
                duplicates: 0.05,
                ..bad_line(round_trip)
            },
            points: 1000,
            doubles: false,
            seed: 1,
        };
        let found = measure(&trial, &tuning(), |_| {}).unwrap();
        println!("{round_trip} {found:?}");
        assert!((0.46..=0.54).contains(&found.host_points_won), "{found:?}");
        assert!(
            found.ball_slow_share <= most_slow && found.ball_jump_max <= 0.1,
            "{found:?}"
        );
        assert!(
            found.scores_agree && found.legal_hits_refused == 0,
            "{found:?}"
        );
    }
}

#[test]
fn the_line_has_no_say_in_a_swing() {
    let mut rig = playing("set", &[1, 1]);
    rig.network.set_line(rig.bots[1].address, bad_line(0.3));
    let (mut swinging, mut last) = (0, 0.0);
    rig.run_until(90.0, |rig| {
        let replica = replica(rig, 1);
        let time = replica.game().tick() as f64 + f64::from(replica.alpha());
        let before = std::mem::replace(&mut last, time);
        let shot = replica.game().umpire().shot();
        if shot.is_some_and(|shot| shot.hitter == 0 && shot.bounced) {
            swinging += 1;
            assert!((time - before - 1.0).abs() < 1e-3, "{}", time - before);
        }
        false
    });
    assert!(swinging > 200, "{swinging}");
}

fn finish(rig: &mut Rig) {
    let over = |rig: &mut Rig| {
        (0..rig.bots.len()).all(|bot| replica(rig, bot).game().phase() == Phase::MatchOver)
    };
    assert!(rig.run_until(900.0, over));
    assert!(rig.sheet.0.len() > 16);
    for bot in &rig.bots {
        assert_eq!(bot.eyes.sheet, rig.sheet);
        assert_eq!(bot.connection.client.corrections(), 0);
    }
    assert!(
        !rig.notes
            .iter()
            .any(|note| matches!(note, Note::Refused { .. })),
        "{:?}",
        rig.notes
    );
}

fn screens(rig: &Rig) -> [Option<u16>; 4] {
    replica(rig, 0)
        .seated()
        .0
        .map(|who| who.map(|who| who.screen))
}

#[test]
fn two_couches_play_doubles_as_teams_and_a_fifth_person_watches() {
    let mut rig = playing("quick", &[2, 3]);
    assert_eq!(screens(&rig), [Some(1), Some(2), Some(1), Some(2)]);
    assert_eq!(
        replica(&rig, 0).seated().seat_of(Who {
            screen: 2,
            index: 2
        }),
        None
    );
    finish(&mut rig);
}

#[test]
fn three_people_are_joined_by_a_cpu_of_the_hosts() {
    let mut rig = playing("quick", &[1, 1, 1]);
    assert_eq!(screens(&rig), [Some(1), Some(2), Some(3), None]);
    finish(&mut rig);
    let by_cpu = referee(&rig).history().iter().flat_map(|point| &point.hits);
    assert!(by_cpu.filter(|hit| hit.player == 3).count() > 2);
}

#[test]
fn another_match_follows_the_last() {
    let mut rig = playing("quick", &[1]);
    finish(&mut rig);
    assert!(rig.run_until(20.0, |rig| {
        let court = rig.bots[0].connection.client.court(0);
        court.is_some_and(|replica| replica.game().phase() == Phase::Rally)
    }));
}

#[test]
fn players_on_other_screens_move_without_leaps() {
    let mut rig = playing("set", &[1, 1]);
    let (mut last, mut longest, mut covered) = (None, 0.0_f32, 0.0);
    rig.run_until(60.0, |rig| {
        let game = replica(rig, 0).game();
        let place = (game.phase() == Phase::Rally).then_some(game.players()[1].position);
        if let Some((before, now)) = std::mem::replace(&mut last, place).zip(place) {
            longest = longest.max(before.distance(now));
            covered += before.distance(now);
        }
        false
    });
    assert!(covered > 10.0 && longest < 0.2, "{covered} {longest}");
}
