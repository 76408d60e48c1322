//! Pads as the kernel reports them, through gilrs.

use sweetspot_game::input::Nav;
use sweetspot_game::modes::Lobby;
use sweetspot_tests::{Couch, Hands, MockPads, Sandbox};

const PAD: Hands = Hands::Pad(0);

fn lobby(sandbox: &Sandbox, pads: MockPads) -> Couch {
    let mut couch = Couch::start(sandbox, Lobby::default());
    couch.pads = Some(pads);
    couch
}

/// A list, with the focus on its first row.
fn settings(sandbox: &Sandbox, pads: MockPads) -> Couch {
    let mut couch = lobby(sandbox, pads);
    couch.open(PAD, "Settings");
    couch
}

#[test]
fn one_tap_of_the_direction_pad_moves_one_row() {
    MockPads::run(1, &[], |pads| {
        let sandbox = Sandbox::default();
        let mut couch = settings(&sandbox, pads);
        for (nav, expected) in [(Nav::Down, "Picture"), (Nav::Up, "Game")] {
            couch.navigate(PAD, nav);
            for _ in 0..10 {
                couch.wait(0.1);
                assert!(couch.is_focused(expected));
            }
        }
    });
}

#[test]
fn every_screen_is_reached_and_left() {
    MockPads::run(1, &[], |pads| {
        let sandbox = Sandbox::default();
        crate::menus::visit_every_screen(lobby(&sandbox, pads), PAD);
    });
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    MockPads::run(1, &[], |pads| {
        let sandbox = Sandbox::default();
        let mut couch = settings(&sandbox, pads);
        for (focused, expected) in [(false, "Game"), (true, "Picture")] {
            couch.pads.as_mut().unwrap().set_focus(focused);
            couch.navigate(PAD, Nav::Down);
            assert!(couch.is_focused(expected));
        }
    });
}

/// Steam repeats each press of the real pad on one of its own.
fn people_after_a_press_under(environment: &[(&str, &str)], expected: usize) {
    MockPads::run(2, environment, |pads| {
        let sandbox = Sandbox::default();
        sandbox.write("config/settings.ron", "()");
        let mut couch = lobby(&sandbox, pads);
        [0, 1]
            .into_iter()
            .for_each(|pad| couch.navigate(Hands::Pad(pad), Nav::Accept));
        assert_eq!(couch.runtime().input.people(), expected);
    });
}

#[test]
fn two_pads_are_two_people() {
    people_after_a_press_under(&[], 2);
}

#[test]
fn a_pad_that_steam_stands_in_for_is_one_person() {
    people_after_a_press_under(
        &[(
            "SDL_GAMECONTROLLER_IGNORE_DEVICES",
            "0x054c/0x05c4, 0x045E/0x028e",
        )],
        1,
    );
}
