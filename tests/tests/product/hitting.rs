//! Aiming and hitting by keys and pads, and what the screen and the pad say of it.

use fyrox::keyboard::KeyCode;
use sweetspot_game::input::{Control, PadPart, Raw};
use sweetspot_game::modes::{LocalMatch, MatchOptions};
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Phase, Verdict};
use sweetspot_tests::{Couch, Hands, Sandbox};

use crate::person::{FRAME, Person};

fn on_court(sandbox: &Sandbox) -> Couch {
    let mut options = MatchOptions::for_people(1);
    options.format = Some("best3".into());
    let mut couch = Couch::launch(sandbox, LocalMatch::new(options), |launch| {
        launch.seed = 3;
    });
    couch.runtime().settings.lobby.replays = false;
    couch.plug(0, 1, "");
    couch.wait_until(20.0, |couch| couch.game().tick() > 0);
    couch
}

/// Where the first serve is aimed across the court, after `steer` during the toss.
fn serve_aimed(steer: impl FnOnce(&mut Couch)) -> f32 {
    let sandbox = Sandbox::default();
    let mut couch = on_court(&sandbox);
    let (shot, tuning) = (Control::Key(KeyCode::Space), couch.runtime().tuning.clone());
    couch.set(Hands::Keyboard, shot, true);
    couch.frames(2);
    steer(&mut couch);
    couch.frames(1);
    let marked = couch.game().aim(0, &tuning).unwrap().target;
    couch.wait_until(2.0, |couch| {
        couch
            .game()
            .release_in(0, sweetspot_sim::Button::Topspin, &tuning)
            < Some(0.02)
    });
    couch.set(Hands::Keyboard, shot, false);
    couch.wait_until(1.0, |couch| !couch.game().hits().is_empty());
    let target = couch.game().hits()[0].target;
    assert!(
        target.distance(marked) < 0.01,
        "{target} was marked at {marked}"
    );
    target.x
}

#[test]
fn keys_and_a_direction_pad_sweep_the_aim_and_leave_it_where_they_are_let_go() {
    let middle = serve_aimed(|_| {});
    for (hands, control) in [
        (Hands::Keyboard, Control::Key(KeyCode::KeyD)),
        (Hands::Pad(0), Control::Pad(PadPart::Right)),
    ] {
        let moved = [2, 4, 12].map(|frames| {
            let aimed = serve_aimed(|couch| {
                couch.set(hands, control, true);
                couch.frames(frames);
                couch.set(hands, control, false);
            });
            aimed - middle
        });
        let [little, some, all] = moved;
        assert!(
            0.05 < little && little + 0.2 < some && some + 0.2 < all,
            "{moved:?}"
        );
    }
}

#[test]
fn a_stick_aims_where_it_points() {
    let push = |value| Raw::Pad {
        link: 0,
        part: PadPart::LeftStickRight,
        value,
    };
    let [middle, half, let_go] = [(0.0, 0.0), (0.6, 0.6), (1.0, 0.0)].map(|(first, then)| {
        serve_aimed(|couch| {
            couch.feed(push(first));
            couch.frames(10);
            couch.feed(push(then));
        })
    });
    assert!((0.5..1.2).contains(&(half - middle)), "{half} {middle}");
    assert_eq!(let_go, middle);
}

#[test]
fn every_miss_has_a_reason_on_screen_and_a_power_shot_its_own_word_and_knock() {
    let sandbox = Sandbox::default();
    let mut couch = on_court(&sandbox);
    let (tuning, mut person) = (couch.runtime().tuning.clone(), Person::new(3));
    let (mut well_struck_misses, mut power_shots, mut seen) = (0, 0, 0);
    let mut last_hit = None;
    while well_struck_misses < 2 || power_shots == 0 {
        assert!(
            couch.game().history().len() < 70,
            "{well_struck_misses}, {power_shots}"
        );
        for (key, delay) in person.keys(couch.game(), &tuning) {
            couch.app.feed(key, couch.now + delay);
        }
        // Knocks go to the device that was last touched.
        for down in [true, false] {
            couch.set(Hands::Pad(0), Control::Pad(PadPart::RightThumb), down);
        }
        couch.now += FRAME;
        assert!(couch.app.frame(couch.now).unwrap());
        let knocks = couch.runtime().input.take_rumbles();
        let game = couch.game().clone();
        if let Some(hit) = game.hits().last().filter(|hit| hit.tick > seen) {
            (seen, last_hit) = (hit.tick, Some(hit.clone()));
            if hit.player == 0 {
                assert_eq!(couch.shows("Power shot"), hit.is_power_shot());
                assert_eq!(knocks[0].1 == 1.0, hit.is_power_shot());
                power_shots += usize::from(hit.is_power_shot());
            }
        }
        let call = game.last_ruling().map(|ruling| ruling.call);
        let missed = matches!(
            call,
            Some(Call::Fault | Call::DoubleFault | Call::Out | Call::Net)
        );
        if missed
            && game.phase() == Phase::PointOver
            && game.seconds_in_phase() > 0.2
            && let Some(hit) = last_hit.take()
        {
            let reasoned = ["Short: ", "Net: ", "Long: ", "Wide: "]
                .iter()
                .any(|way| couch.shows(way));
            assert_eq!(reasoned, hit.player == 0, "{:?}", couch.texts());
            assert!(
                hit.player == 1 || !couch.shows("Perfect"),
                "{:?}",
                couch.texts()
            );
            if reasoned && well_struck_misses == 0 {
                couch.assert_fits();
            }
            well_struck_misses += usize::from(hit.player == 0 && hit.verdict == Verdict::Perfect);
        }
    }
}
