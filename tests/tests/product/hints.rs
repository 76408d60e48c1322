//! Hints come when they are needed, and stop once they are learnt.

use glam::Vec3;
use sweetspot_game::modes::{LocalMatch, MatchOptions};
use sweetspot_tests::{Couch, Sandbox};

use crate::person::{Person, Way};

const TO_SERVE: &str = "Hold to toss";
const LATE: &str = "You are swinging late";
const UNAIMED: &str = "Make your opponent run";

fn a_match(sandbox: &Sandbox) -> Couch {
    let mut options = MatchOptions::for_people(1);
    (options.level, options.format) = (Some("easy".into()), Some("set".into()));
    let mut couch = Couch::start(sandbox, LocalMatch::new(options));
    couch.runtime().settings.lobby.replays = false;
    couch.own_texts.push("Player".into());
    couch
}

/// Whether each of `texts` is shown within so many points.
fn seen<const N: usize>(
    couch: &mut Couch,
    person: &mut Person,
    points: usize,
    texts: [&str; N],
) -> [bool; N] {
    let mut seen = [false; N];
    person.play_until(couch, 40.0 * points as f64, |couch| {
        for (seen, text) in seen.iter_mut().zip(texts) {
            *seen |= couch.shows(text);
        }
        couch.game().history().len() >= points
    });
    seen
}

#[test]
fn serving_is_explained_until_it_is_learnt_and_in_later_runs_only_to_someone_who_hesitates() {
    let sandbox = Sandbox::default();
    let mut couch = a_match(&sandbox);
    couch.assert_shows(TO_SERVE);
    couch.assert_fits();
    let mut person = Person::playing(Way::Beginner, 1);
    person.play_until(&mut couch, 300.0, |couch| {
        couch.runtime().settings.players[0].hints.serving == 100
    });
    couch.wait(6.0);
    assert_eq!(couch.runtime().settings.players[1].hints.serving, 0);

    let mut couch = a_match(&sandbox);
    couch.wait(6.0);
    assert!(!couch.shows(TO_SERVE));
    couch.wait(3.0);
    couch.assert_shows(TO_SERVE);
}

#[test]
fn a_tip_is_given_only_to_someone_who_needs_it_and_has_not_learnt_it() {
    let (late, straight) = ((0.09, None), (0.0, Some(Vec3::NEG_Z * 9.0)));
    for (learnt, (lateness, target), expected) in [
        ("lob: 0", late, [true, false]),
        ("timing: 100", late, [false, false]),
        ("lob: 0", straight, [false, true]),
        ("aim: 100", straight, [false, false]),
    ] {
        let sandbox = Sandbox::default();
        sandbox.write(
            "config/settings.ron",
            format!("(players: [(hints: ({learnt}))])"),
        );
        let (mut couch, mut person) = (a_match(&sandbox), Person::playing(Way::Skilled, 1));
        (person.brain.late, person.brain.target) = (lateness, target);
        assert_eq!(
            seen(&mut couch, &mut person, 7, [LATE, UNAIMED]),
            expected,
            "{learnt}"
        );
    }
}

#[test]
fn a_tip_fits_and_is_given_up_after_a_few_tellings() {
    let sandbox = Sandbox::default();
    sandbox.write("config/settings.ron", "(players: [(hints: (aim: 75))])");
    let (mut couch, mut person) = (a_match(&sandbox), Person::playing(Way::Skilled, 1));
    person.brain.target = Some(Vec3::NEG_Z * 9.0);
    person.play_until(&mut couch, 300.0, |couch| couch.shows(UNAIMED));
    couch.assert_fits();
    assert_eq!(
        a_match(&sandbox).runtime().settings.players[0].hints.aim,
        100
    );
}
