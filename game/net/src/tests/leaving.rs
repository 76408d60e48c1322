use crate::{Absence, Error, Note};
use sweetspot_sim::Phase;

use super::*;

/// A match a few points old, with the ball on its way to the second screen.
fn mid_rally() -> Rig {
    let mut rig = playing("set", &[1, 1]);
    play_points(&mut rig, 5);
    assert!(rig.run_until(300.0, |rig| {
        let game = referee(rig);
        let safe = |area: sweetspot_sim::court::Area| {
            let flight = game.forecast().filter(|flight| !flight.into_net);
            flight
                .and_then(|flight| flight.landing)
                .is_some_and(|mark| area.margin_of(&mark) > 0.5)
        };
        game.leader() == Some(1) && game.umpire().target_area().is_some_and(safe)
    }));
    rig
}

#[test]
fn a_killed_client_that_restarts_gets_its_seat_and_score_back() {
    for away in [0.1, 8.0, 57.0] {
        let mut rig = mid_rally();
        let score = referee(&rig).score().clone();
        rig.bots[1].frozen = true;
        rig.run(away);
        let paused = replica(&rig, 0).paused_for().map(|(screen, _)| screen);
        assert_eq!(paused, (away > 2.0).then_some(2));
        let again = rig.join(rig.bots[1].visitor.clone(), bad_line(0.1));
        assert!(rig.run_until(4.0, |rig| {
            rig.bots[again].connection.client.court(0).is_some()
        }));
        assert_eq!(
            replica(&rig, again).game().score(),
            &score,
            "after {away} s"
        );
        assert!(replica(&rig, again).game().is_here(1));
        let before = referee(&rig).history().len();
        play_points(&mut rig, 3);
        let hits = referee(&rig).history()[before + 1..]
            .iter()
            .flat_map(|point| &point.hits);
        assert!(hits.filter(|hit| hit.player == 1).count() > 0);
        rig.run(1.0);
        assert_eq!(rig.bots[0].eyes.sheet, rig.sheet);
        assert_eq!(replica(&rig, again).game().score(), referee(&rig).score());
    }
}

#[test]
fn a_stranger_with_the_same_name_does_not_get_the_seat() {
    let mut rig = mid_rally();
    rig.bots[1].frozen = true;
    rig.run(8.0);
    let mut stranger = rig.visitor(1);
    stranger.people = rig.bots[1].visitor.people.clone();
    let stranger = rig.join(stranger, bad_line(0.1));
    rig.run(4.0);
    assert!(!replica(&rig, stranger).game().is_here(1));
}

#[test]
fn a_client_reconnects_by_itself_after_a_cut_or_a_freeze() {
    for cut in [true, false] {
        let mut rig = mid_rally();
        let score = referee(&rig).score().clone();
        let line = Line {
            loss: f32::from(cut),
            ..bad_line(0.1)
        };
        rig.network.set_line(rig.bots[1].address, line);
        rig.bots[1].frozen = !cut;
        rig.run(8.0);
        rig.network.set_line(rig.bots[1].address, bad_line(0.1));
        rig.bots[1].frozen = false;
        assert!(rig.run_until(3.0, |rig| matches!(
            rig.notes.last(),
            Some(Note::Returned { .. })
        )));
        assert_eq!(referee(&rig).score(), &score);
        play_points(&mut rig, 2);
        rig.run(1.0);
        assert_eq!(replica(&rig, 1).game().score(), referee(&rig).score());
    }
}

fn cut_line(rig: &mut Rig, bot: usize, is_cut: bool) {
    let loss = if is_cut { 1.0 } else { 0.05 };
    let line = Line {
        loss,
        ..bad_line(0.1)
    };
    rig.network.set_line(rig.bots[bot].address, line);
}

#[test]
fn a_cut_line_costs_no_point_for_as_long_as_the_seat_is_kept() {
    for seconds in [5.0, 15.0, 50.0] {
        // Each screen's line is cut no more than three times.
        let mut rig = playing("quick", &[1, 1]);
        for phase in [Phase::Toss, Phase::Rally, Phase::Changeover] {
            assert!(rig.run_until(600.0, |rig| {
                referee(rig).phase() == phase
                    && (phase != Phase::Rally || referee(rig).leader() == Some(1))
            }));
            let score = referee(&rig).score().clone();
            cut_line(&mut rig, 1, true);
            rig.run(seconds);
            let countdowns = [
                replica(&rig, 0).paused_for().map(|(_, left)| left),
                rig.bots[1].connection.seat_kept_for(),
            ];
            let is_right = |left: u8| (f32::from(left) + seconds - 62.0).abs() <= 1.0;
            assert!(
                countdowns.iter().all(|it| it.is_some_and(is_right)),
                "{countdowns:?}"
            );
            cut_line(&mut rig, 1, false);
            assert!(
                rig.run_until(10.0, |rig| {
                    let seen = client(rig, 1).court(0).map(|it| it.game().phase());
                    referee(rig).phase() == Phase::Toss && seen == Some(Phase::Toss)
                }),
                "{seconds} s in {phase:?}"
            );
            assert_eq!(rig.bots[1].connection.seat_kept_for(), None);
            for game in [referee(&rig), replica(&rig, 1).game()] {
                assert_eq!(game.score(), &score, "{seconds} s in {phase:?}");
            }
        }
        assert!(rig.run_until(900.0, |rig| referee(rig).score().winner().is_some()));
        rig.run(1.0);
        assert!(!referee(&rig).score().is_forfeited());
        for bot in 0..2 {
            assert_eq!(replica(&rig, bot).game().hash(), referee(&rig).hash());
        }
    }
}

#[test]
fn a_line_that_stays_cut_is_a_forfeit_with_its_reason_on_both_screens() {
    for is_frozen in [false, true] {
        let mut rig = mid_rally();
        cut_line(&mut rig, 1, !is_frozen);
        rig.bots[1].frozen = is_frozen;
        rig.run(60.0);
        assert_eq!(rig.bots[1].error, None);
        rig.run(10.0);
        let forfeit = Happening::Forfeited(0, Absence::Disconnected);
        assert_eq!(news(&mut rig, 0).pop(), Some(("Bot 1.0".into(), forfeit)));
        let logged = "court 1: forfeited by Bot 1.0, who had no connection for 60 s";
        assert!(rig.notes.iter().any(|note| note.to_string() == logged));
        rig.bots[1].frozen = false;
        rig.run(if is_frozen { 2.0 } else { 0.0 });
        assert_eq!(rig.bots[1].error, Some(Error::SeatLost));
    }
}

#[test]
fn someone_whose_opponent_leaves_while_their_line_is_cut_has_not_forfeited() {
    let mut rig = playing("set", &[1, 1]);
    cut_line(&mut rig, 1, true);
    rig.run(8.0);
    rig.bots.remove(0).connection.leave();
    rig.run(2.0);
    cut_line(&mut rig, 0, false);
    rig.run(3.0);
    assert_eq!(rig.bots[0].error, None);
    assert!(news(&mut rig, 0).contains(&("Bot 1.0".into(), Happening::Missed)));
}

#[test]
fn a_forfeit_is_seen_though_the_host_closes_in_the_same_breath() {
    let mut rig = playing("set", &[1, 1]);
    for bot in &rig.bots {
        rig.network.set_line(bot.address, Line::default());
    }
    rig.run(1.0);
    rig.bots.remove(0).connection.leave();
    rig.step();
    rig.server.as_mut().unwrap().close();
    rig.bots[0].frozen = true;
    rig.run(0.1);
    rig.bots[0].frozen = false;
    assert_eq!(error_of(&mut rig, 0, 1.0), "the host closed the game");
    assert!(rig.sheet.0.last().unwrap().contains("won by 1"));
    assert_eq!(rig.bots[0].eyes.sheet.0.last(), rig.sheet.0.last());
}

#[test]
fn a_seat_left_empty_for_a_minute_forfeits() {
    let mut rig = mid_rally();
    rig.bots[1].frozen = true;
    rig.run(60.0);
    assert_eq!(referee(&rig).score().winner(), None);
    rig.run(3.0);
    assert_eq!(replica(&rig, 0).game().score().winner(), Some(0));
}

#[test]
fn walking_out_forfeits_at_once() {
    let mut rig = mid_rally();
    rig.bots.remove(1).connection.leave();
    rig.run(1.0);
    assert_eq!(replica(&rig, 0).game().score().winner(), Some(0));
    assert_eq!(rig.bots[0].connection.client.roster().people.len(), 1);
    let forfeit = Happening::Forfeited(0, Absence::Left);
    assert_eq!(news(&mut rig, 0).pop(), Some(("Bot 1.0".into(), forfeit)));
    assert_eq!(rig.bots[0].eyes.sheet.0.last(), rig.sheet.0.last());
}

#[test]
fn going_quiet_earns_only_three_lets() {
    let mut rig = playing("best5", &[1, 1]);
    let lets = [(); 5].map(|()| {
        let waiting = |rig: &mut Rig| referee(rig).phase() == Phase::WaitingToServe;
        assert!(rig.run_until(60.0, |rig| !waiting(rig)) && rig.run_until(60.0, waiting));
        rig.bots[1].frozen = true;
        rig.run(2.0);
        let paused = replica(&rig, 0).paused_for().is_some();
        rig.bots[1].frozen = false;
        rig.run(1.0);
        paused
    });
    assert_eq!(lets, [true, true, true, false, false]);
}

#[test]
fn a_stalled_watcher_holds_nobody_up() {
    let mut rig = playing("set", &[1, 1]);
    let watcher = rig.join(rig.visitor(1), bad_line(0.1));
    rig.run(3.0);
    rig.bots[watcher].frozen = true;
    let start = referee(&rig).seconds();
    rig.run(70.0);
    assert!(referee(&rig).seconds() - start > 60.0);
    assert!(
        !matches!(referee(&rig).score().points(), [0, 0])
            || referee(&rig).score().games() != [0, 0]
    );
}

#[test]
fn clients_are_told_when_the_host_closes_or_vanishes() {
    let mut rig = playing("set", &[1, 1]);
    rig.server.as_mut().unwrap().close();
    assert_eq!(error_of(&mut rig, 1, 1.0), "the host closed the game");

    let mut rig = playing("set", &[1, 1]);
    let watcher = rig.join(rig.visitor(1), bad_line(0.1));
    rig.run(2.0);
    rig.server = None;
    assert_eq!(
        error_of(&mut rig, watcher, 12.0),
        "the connection to the host was lost"
    );
    assert!(error_of(&mut rig, 1, 52.0).contains("lost for 60 s"));
}

#[test]
fn a_screen_that_restarts_has_every_point_as_the_referee_has_it() {
    let mut rig = mid_rally();
    rig.bots[1].frozen = true;
    rig.run(8.0);
    let again = rig.join(rig.bots[1].visitor.clone(), bad_line(0.1));
    let missed = referee(&rig).history().len();
    play_points(&mut rig, 2);
    rig.run(1.5);
    assert!(missed > 0 && referee(&rig).history().len() >= missed + 2);
    for bot in [0, again] {
        assert!(replica(&rig, bot).has_whole_history());
        assert_eq!(replica(&rig, bot).game().history(), referee(&rig).history());
    }
}

#[test]
fn the_next_match_waits_for_a_screen_that_is_reading_the_results() {
    let mut rig = playing("set", &[1, 1]);
    rig.bots[0].connection.client.set_busy(true);
    rig.bots.remove(1).connection.leave();
    rig.join(rig.visitor(1), bad_line(0.1));
    let has_match = |rig: &mut Rig| rig.bots[0].connection.client.court(0).is_some();
    assert!(rig.run_until(20.0, |rig| !has_match(rig)));
    assert!(!rig.run_until(20.0, has_match));
    rig.bots[0].connection.client.set_busy(false);
    assert!(rig.run_until(2.0, has_match));
    assert!(replica(&rig, 0).is_playing());
}

#[test]
fn a_screen_that_loads_for_long_is_not_dropped_if_it_keeps_in_touch() {
    for keeps_in_touch in [true, false] {
        let mut rig = playing("quick", &[1, 1]);
        news(&mut rig, 0);
        rig.bots[1].frozen = true;
        for _ in 0..80 {
            rig.run(0.1);
            let now = rig.now();
            if keeps_in_touch {
                rig.bots[1].connection.keep_in_touch(now);
            }
        }
        rig.bots[1].frozen = false;
        rig.run(0.05);
        assert_eq!(client(&mut rig, 1).screen().is_some(), keeps_in_touch);
        assert_eq!(rig.bots[1].error, None);
    }
}
