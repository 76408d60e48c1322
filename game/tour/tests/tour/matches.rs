//! With the real simulation.

use serde_json::{Value, json};
use sweetspot_sim::log::EventLog;
use sweetspot_sim::{Match, Phase, Seat};
use sweetspot_tour::records::{Line, PlayedIn, Records};
use sweetspot_tour::{Batch, Plan, Rules, Tournament, key_points};

use crate::{by_lot, modded, rules};

fn cup(people: &[Seat], doubles: bool, rules: &Rules) -> Tournament {
    let mut plan = Plan::default();
    (plan.entries, plan.format, plan.doubles) = (4, "quick".into(), doubles);
    Tournament::new(&plan, people, 5, rules).unwrap()
}

#[test]
fn a_watched_match_ends_on_the_score_in_the_draw_or_is_not_shown() {
    let rules = rules();
    for doubles in [false, true] {
        let mut cup = cup(&[], doubles, &rules);
        while !cup.event().is_over() {
            for played in Batch::start(cup.jobs(&rules).unwrap(), &rules.tuning) {
                cup.record(&played.unwrap(), &rules);
            }
            cup.level = "hard".into();
        }
        let event = cup.event();
        let slower = modded(&[(
            "cpu",
            r#"(levels: {"normal": (run_speed: 2, reaction: 0.9), "hard": (run_speed: 2, reaction: 0.9)})"#,
        )]);
        let mut refusals = 0;
        for (index, fixture) in event.draw().fixtures().iter().enumerate() {
            let own = event.play_again(index, &rules.tuning).unwrap().unwrap();
            // Under other tables it may still happen to end on the same score.
            let changed = event.play_again(index, &slower.tuning).unwrap();
            refusals += usize::from(changed.is_none());
            for recording in [own].into_iter().chain(changed) {
                let mut shown = recording.match_at(0, &rules.tuning).unwrap();
                while shown.tick() < recording.header().ticks {
                    recording.step(&mut shown);
                }
                let outcome = fixture.outcome.as_ref().unwrap();
                assert_eq!(shown.score().winner(), Some(outcome.winner));
                assert_eq!(shown.score().summary(outcome.winner), outcome.score);
            }
        }
        assert!(refusals > 0);
    }
}

/// A scouting tally of one seat, from nothing but the lines of a log.
fn recount(log: &str, seat: u64) -> Value {
    let lines = log.lines().map(|line| serde_json::from_str(line).unwrap());
    let lines: Vec<Value> = lines.collect();
    let [mut shots, mut errors, mut winners] = [[0; 2]; 3];
    let [
        mut points,
        mut served,
        mut aces,
        mut double_faults,
        mut at_net,
        mut won_at_net,
    ] = [0; 6];
    let (mut serves, mut matches) = ([[0; 3]; 2], 0);
    let along = |line: &Value, axis: usize| line["position"][axis].as_f64().unwrap();
    for point in lines.split_inclusive(|line| line["event"] == "point") {
        let of = |event: &'static str| point.iter().filter(move |line| line["event"] == event);
        matches += of("match").count();
        let Some(end) = of("point").next() else {
            continue;
        };
        let won = end["winner"] == seat % 2;
        let is_serve = |hit: &Value| hit["stroke"].as_str().unwrap().starts_with("serve");
        let called = |call: &str| i32::from(of("call").any(|line| line["call"] == call));
        points += 1;
        if of("toss").next().unwrap()["player"] == seat {
            served += 1;
            aces += called("ace");
            double_faults += called("double_fault");
            if called("fault") == 0 {
                let at = point
                    .iter()
                    .rposition(|it| it["event"] == "hit" && is_serve(it))
                    .unwrap();
                let bounce = point[at..].iter().find(|line| line["margin"].is_number());
                if let Some(bounce) = bounce {
                    let is_ad = along(&point[at], 0) * along(&point[at], 2) < 0.0;
                    let third = (along(bounce, 0).abs() / (4.115 / 3.0)) as usize;
                    serves[usize::from(is_ad)][third.min(2)] += 1;
                }
            }
        }
        let is_own = |hit: &&Value| hit["player"] == seat && !is_serve(hit);
        let wing = |hit: &Value| usize::from(hit["wing"] == "backhand");
        of("hit")
            .filter(is_own)
            .for_each(|hit| shots[wing(hit)] += 1);
        if let Some(last) = of("hit").next_back().filter(is_own) {
            (if won { &mut winners } else { &mut errors })[wing(last)] += 1;
        }
        if of("hit")
            .filter(is_own)
            .any(|hit| along(hit, 2).abs() < 6.4)
        {
            at_net += 1;
            won_at_net += i32::from(won);
        }
    }
    json!({
        "matches": matches, "points": points, "service_points": served, "serves": serves, "aces": aces,
        "double_faults": double_faults, "shots": shots, "errors": errors, "winners": winners,
        "net_points": at_net, "net_points_won": won_at_net,
    })
}

#[test]
fn a_scouting_report_matches_a_recount_from_the_log() {
    let (rules, folder) = (rules(), tempfile::tempdir().unwrap());
    let mut plan = Plan::default();
    (plan.entries, plan.format) = (4, "set".into());
    let mut cup = Tournament::new(&plan, &[], 2, &rules).unwrap();
    let mut logs = Vec::new();
    while !cup.event().is_over() {
        for job in cup.jobs(&rules).unwrap() {
            let path = folder.path().join("log");
            let mut log = EventLog::create(&path).unwrap();
            let played = job.play(&rules.tuning, |game, events| {
                log.write(0, game, events).unwrap()
            });
            cup.record(&played.unwrap(), &rules);
            logs.push((
                job.setup().seats.clone(),
                std::fs::read_to_string(path).unwrap(),
            ));
        }
    }
    for player in cup.event().entries().iter().map(|entry| &entry.players[0]) {
        let own = logs.iter().filter_map(|(seats, log)| {
            let seat = seats.iter().position(|seat| seat.name == player.name)?;
            serde_json::from_value(recount(log, seat as u64)).ok()
        });
        let recounted = own.collect::<Vec<_>>().iter().sum();
        assert_eq!(player.scouting(), recounted, "{}", player.name);
        assert!(recounted.first_serves_in() > 3 && recounted.shots[1] > 3);
    }
}

#[test]
fn an_opponent_whom_nobody_has_seen_is_scouted_in_practice() {
    let rules = rules();
    let mut cup = cup(&[Seat::person("Robin")], true, &rules);
    for played in Batch::start(cup.jobs(&rules).unwrap(), &rules.tuning) {
        cup.record(&played.unwrap(), &rules);
    }
    assert!(
        cup.jobs(&rules).unwrap().is_empty(),
        "the rest wait for the person"
    );
    let players = cup.event().players(cup.event().awaited()[0]);
    let seen = Vec::from_iter(players.iter().map(|it| it.scouting().service_points > 0));
    assert_eq!(seen, [false, true, false, true]);
}

#[test]
fn with_key_points_a_person_is_only_asked_to_play_those() {
    let rules = rules();
    let cup = cup(&[Seat::person("Robin")], false, &rules);
    let mut setup = (cup
        .event()
        .setup(cup.event().awaited()[0], "normal", &rules.tuning))
    .unwrap();
    setup.format.games = 4;
    setup.format.tiebreak_at = 4;
    let (mut game, mut asked) = (Match::new(setup.clone(), &rules.tuning).unwrap(), 0);
    while game.phase() != Phase::MatchOver {
        let memories = game.bookmark().memories;
        game = key_points::skip(&game, "normal", &rules).unwrap();
        let [own, other] = game.score().points();
        assert!(game.score().stake().is_some() || own.min(other) >= 2);
        assert_eq!((game.setup(), game.bookmark().memories), (&setup, memories));
        asked += 1;
        let points = game.history().len();
        while game.history().len() == points {
            game.step(&[], &rules.tuning);
        }
    }
    let mut hits = game.history().iter().flat_map(|point| &point.hits);
    assert!(hits.any(|hit| hit.player == 0), "the stand-in played");
    assert!(2 * asked < game.history().len(), "{asked}");
}

#[test]
fn a_record_counts_wins_runs_and_bests() {
    let rules = rules();
    let cup = cup(&[], false, &rules);
    let setup = cup.event().setup(0, "hard", &rules.tuning).unwrap();
    let mut records = Records::default();
    for chance in [1.0, 0.0, 1.0, 1.0, 0.0] {
        let game = by_lot(setup.clone(), chance, &rules);
        records
            .of("Robin")
            .matches
            .extend(Line::of(&game, 0, PlayedIn::Match));
    }
    let mut game = Match::new(setup.clone(), &rules.tuning).unwrap();
    while game.history().iter().filter(|it| it.server == 1).count() < 3 {
        assert_eq!(Line::of(&game, 1, PlayedIn::Match), None);
        game.step(&[], &rules.tuning);
    }
    game.forfeit(0);
    records
        .of("Robin")
        .matches
        .extend(Line::of(&game, 1, PlayedIn::Online));
    let record = records.of("Robin");
    assert_eq!(
        (record.won_and_lost(|_| true), record.best_run()),
        ([4, 2], 2)
    );
    assert!(record.best(|line| line.fastest_serve) > 25.0);
    let last = &record.matches[5];
    assert!(last.retired && last.opponents == setup.seats[0].name);
}
