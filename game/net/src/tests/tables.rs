//! A guest plays by the host's tables.

use sweetspot_sim::Files;
use sweetspot_sim::table::Named;

use crate::limits::LARGEST_TABLES;
use crate::{Error, tables};

use super::*;

fn old_school() -> Tuning {
    let files = Files::checkout();
    let folder = files.root().join("mods/old-school");
    Tuning::load(&files.with_mod(&folder).unwrap()).unwrap()
}

/// A host with `hosts` tables, whose guests have the game's own.
fn host_with(hosts: &Tuning) -> Rig {
    let mut rig = Rig::new(offer("quick", 2), 1, hosts).unwrap();
    rig.tuning = tuning();
    rig
}

#[test]
fn every_table_of_play_comes_through_unchanged_and_no_other() {
    let (hosts, mut own) = (old_school(), tuning());
    own.camera.smoothing /= 2.0;
    let taken = tables::take(&own, &tables::of(&hosts)).unwrap();
    assert!(taken != own && taken.camera == own.camera);
    own.camera = hosts.camera.clone();
    assert!(tables::take(&own, &tables::of(&hosts)).unwrap() == hosts);
}

#[test]
fn guests_with_no_mod_play_the_hosts_and_see_the_same_points() {
    let mut rig = host_with(&old_school());
    for _ in 0..2 {
        rig.join(rig.visitor(1), bad_line(0.2));
    }
    play_points(&mut rig, 6);
    rig.run(1.0);
    for bot in &rig.bots {
        assert_eq!(bot.eyes.sheet, rig.sheet);
        assert_eq!(bot.connection.client.corrections(), 0);
        assert!(*bot.connection.client.tuning() == old_school());
    }
}

#[test]
fn tables_that_a_file_could_not_hold_are_refused() {
    type Spoil = fn(&mut Tuning);
    let cases: [(Spoil, &str); 5] = [
        (
            |it| it.players.run.speed = 900.0,
            "players.ron: `speed` must be a number from",
        ),
        (
            |it| it.ball.mass = f32::NAN,
            "ball.ron: `mass` must be a number",
        ),
        (
            |it| {
                it.formats
                    .formats
                    .iter_mut()
                    .for_each(|(_, it)| it.sets = 2)
            },
            "`sets` must be odd",
        ),
        (
            |it| {
                it.rackets
                    .rackets
                    .iter_mut()
                    .skip(1)
                    .for_each(|(_, it)| it.frame = "x".into())
            },
            "there is no frame \"x\"",
        ),
        (
            |it| {
                it.roster
                    .players
                    .iter_mut()
                    .for_each(|(_, it)| it.style = "x".into())
            },
            "there is no style \"x\"",
        ),
    ];
    for (spoil, cause) in cases {
        let mut hosts = tuning();
        spoil(&mut hosts);
        let mut rig = host_with(&hosts);
        let guest = rig.join(rig.visitor(1), Line::default());
        let error = error_of(&mut rig, guest, 3.0);
        assert!(
            error.contains("tables are refused") && error.contains(cause),
            "{error}"
        );
        assert!(*client(&mut rig, guest).tuning() == tuning());
    }
    for (name, text) in [("camera", "{}"), ("../ball", "{}"), ("ball", "[[[")] {
        assert!(tables::take(&tuning(), &[(name.into(), text.into())]).is_err());
    }
}

#[test]
fn tables_up_to_the_limit_are_sent_and_larger_ones_are_neither_sent_nor_read() {
    let padded = |bytes: usize| {
        let mut hosts = tuning();
        let formats = hosts.formats.formats.iter();
        let mut formats = Vec::from_iter(formats.map(|(name, it)| (name.to_owned(), it.clone())));
        formats.push(("x".repeat(bytes), formats[0].1.clone()));
        hosts.formats.formats = Named::from_entries(formats).unwrap();
        hosts
    };
    let mut rig = host_with(&padded(LARGEST_TABLES - 5000));
    let guest = rig.join(rig.visitor(1), bad_line(0.1));
    assert!(rig.run_until(30.0, |rig| client(rig, guest).screen().is_some()));

    let mut rig = host_with(&padded(LARGEST_TABLES));
    let guest = rig.join(rig.visitor(1), bad_line(0.1));
    let error = error_of(&mut rig, guest, 3.0);
    assert!(
        error.contains("formats.ron") && error.contains("too large"),
        "{error}"
    );
    let refusal = tables::take(&tuning(), &tables::of(&padded(LARGEST_TABLES))).err();
    assert_eq!(refusal, Some(Error::TablesTooLarge));
}
