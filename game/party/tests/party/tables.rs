use sweetspot_party::PartyTable;
use sweetspot_sim::{Files, Tuning};

use crate::person::Way;
use crate::{Party, table_with, with_mod};

#[test]
fn a_mod_adds_a_game_that_is_played_by_its_own_rules() {
    let text =
        r#"(games: {"net": (title: "At the net", feeds: ["volleys"], seconds: (10, 10, 10, 10))})"#;
    let mut party = Party::modded(text, "net", &[Some(Way::Ordinary)], 1);
    party.step();
    assert_eq!(party.game.players()[0].position.z, 3.6);
    assert!((13.0..17.0).contains(&party.played().seconds()));
}

#[test]
fn a_game_that_cannot_be_played_is_refused_with_its_place_and_cause() {
    let tuning = Tuning::shipped().unwrap();
    for (fields, cause) in [
        ("seconds: None", "would never end"),
        ("feeds: []", "at least one drill"),
        (r#"feeds: ["forehand"]"#, "there is no drill \"forehand\""),
        (r#"feeds: ["serves"]"#, "is a serve"),
        (r#"rivals: ["god"]"#, "there is no level \"god\""),
        ("medals: (3, 2, 1)", "must rise"),
        ("ball_points: 0, rings: []", "nothing else gives points"),
        ("kind: golf", "unknown variant"),
        ("lives: 10", "from 1 to 9"),
    ] {
        let text = format!("(games: {{\n\"mine\": ({fields})}})");
        let refusal = table_with(&text, &tuning).unwrap_err().to_string();
        assert!(
            refusal.contains(cause) && refusal.contains("party.ron:2"),
            "{refusal}"
        );
    }
}

#[test]
fn a_shared_title_and_a_ring_out_of_court_are_warned_of() {
    let (tuning, files) = (Tuning::shipped().unwrap(), Files::checkout());
    assert!(
        PartyTable::load(&files, &tuning)
            .unwrap()
            .warnings(&files)
            .is_empty()
    );
    let ring = r##"(points: 5, radius: 1, colour: "#ffffff", sway: 0, places: [(5, 9)])"##;
    let (files, _folder) = with_mod(&format!(r#"(games: {{"mine": (rings: [{ring}])}})"#));
    let warnings = PartyTable::load(&files, &tuning)
        .unwrap()
        .warnings(&files)
        .to_string();
    assert!(warnings.contains("give each its own") && warnings.contains("outside the court"));
}

#[test]
fn scores_are_comparable_until_a_rule_changes() {
    let tuning = Tuning::shipped().unwrap();
    let print = |fields: &str| {
        let table = table_with(&format!(r#"(games: {{"targets": ({fields})}})"#), &tuning);
        table.unwrap().games.first().1.fingerprint()
    };
    assert_eq!(print("medals: (1, 2, 3)"), print(r#"title: "Other""#));
    assert_ne!(print("ball_points: 11"), print(r#"title: "Other""#));
}
