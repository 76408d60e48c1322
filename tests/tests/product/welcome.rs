//! A newcomer's start.

use fyrox::keyboard::KeyCode;
use sweetspot_game::input::Nav;
use sweetspot_game::modes::{Lobby, Practice, Welcome};
use sweetspot_sim::Control;
use sweetspot_tests::{Couch, Hands, Sandbox};

use crate::person::{Person, Way};

/// Seconds that the beginner takes to read each screen.
const READING: f64 = 6.0;

fn is_card(couch: &mut Couch) -> bool {
    couch.texts().contains(&"Ready")
}

#[test]
fn the_scripted_beginner_gets_through_the_first_launch_in_under_three_minutes() {
    for seed in 0..6 {
        let sandbox = Sandbox::default();
        let mut couch = Couch::launch(&sandbox, Lobby::default(), |launch| launch.seed = seed);
        let mut beginner = Person::playing(Way::Beginner, seed);
        couch.wait(READING);
        couch.choose(Hands::Keyboard, "Learn to play");
        let mut passed = Vec::new();
        for title in ["Hit", "Aim", "Serve", "Your first game"] {
            let mut was_passed = false;
            beginner.play_until(&mut couch, 60.0, |couch| {
                was_passed |= couch.shows("Well done!");
                is_card(couch)
            });
            passed.push(was_passed);
            assert!(couch.texts().contains(&title), "{:?}", couch.texts());
            let tick = couch.game().tick();
            couch.wait(READING);
            assert!(
                couch.game().tick() < tick + 5,
                "the game waits for the reader"
            );
            couch.key(KeyCode::Space);
        }
        let opponent = &couch.game().setup().seats[1].control;
        assert!(matches!(opponent, Control::Cpu { level, .. } if level == "easy"));
        couch.frames(2);
        assert!(
            couch.shows("Aim") && !couch.shows("Slice"),
            "{:?}",
            couch.texts()
        );
        beginner.play_until(&mut couch, 180.0, |couch| couch.shows("Play another game"));
        let has_won = couch.shows("You won");
        couch.wait(READING);
        if seed == 0 {
            couch.assert_fits();
        }
        couch.choose(Hands::Keyboard, "Continue");
        couch.assert_shows("Quick match");
        println!(
            "seed {seed}: {:.0} s, passed {:?}, won: {has_won}",
            couch.now,
            &passed[1..]
        );
        assert!(couch.now < 180.0 && passed[1] && passed[3]);
    }
}

#[test]
fn one_device_alone_starts_it_again_from_practice_and_skips_it_at_any_step() {
    for (hands, skipped_at) in [(Hands::Keyboard, 4), (Hands::Mouse, 1), (Hands::Pad(0), 3)] {
        let sandbox = Sandbox::default();
        let mut couch = Couch::start(&sandbox, Practice::default());
        couch.own_texts.push("Player".into());
        couch.plug(0, 1, "");
        couch.choose(hands, "Two-minute start");
        for step in 1..=skipped_at {
            couch.wait_until(2.0, is_card);
            couch.wait(0.5);
            couch.assert_shows(&format!("Step {step} of 4"));
            if hands == Hands::Keyboard {
                couch.assert_fits();
            }
            if (hands, step) != (Hands::Pad(0), skipped_at) {
                couch.navigate(hands, Nav::Accept);
                assert!(!is_card(&mut couch));
                if hands == Hands::Keyboard {
                    couch.assert_fits();
                }
            }
            couch.pause(hands);
            let row = if step == skipped_at {
                "Skip it all"
            } else {
                "Skip this step"
            };
            couch.choose(hands, row);
        }
        couch.assert_shows("Five-minute lesson");
    }
}

#[test]
fn it_says_what_to_press_for_each_way_of_swinging() {
    for (profile, card, call) in [
        (
            "hand: right",
            "Hold, and release as the ring closes",
            "Hold",
        ),
        (
            "press_twice: true",
            "Press, and press again as the ring closes",
            "Press",
        ),
        ("timing: automatic", "Press as the ball comes", "Press"),
    ] {
        let sandbox = Sandbox::default();
        sandbox.write("config/settings.ron", format!("(players: [({profile})])"));
        let mut couch = Couch::start(&sandbox, Welcome::default());
        couch.wait_until(2.0, is_card);
        couch.assert_shows(card);
        couch.wait(0.5);
        couch.key(KeyCode::Space);
        couch.wait_until(5.0, |couch| couch.texts().contains(&call));
        if profile.starts_with("press_twice") {
            // Doing as it says makes a hit.
            couch.key(KeyCode::Space);
            couch.wait_until(2.0, |couch| couch.shows("Again!"));
            couch.wait(0.2);
            couch.key(KeyCode::Space);
            couch.wait_until(1.0, |couch| !couch.game().hits().is_empty());
        }
    }
}
