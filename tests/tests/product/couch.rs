//! Pads, keys and split screens.

use fyrox::keyboard::KeyCode;
use glam::Vec2;
use sweetspot_game::court::Subject;
use sweetspot_game::input::{Control, Nav, PadPart, Raw};
use sweetspot_game::modes::{Lobby, LocalMatch, MatchOptions};
use sweetspot_sim::{Phase, SwingPhase};
use sweetspot_tests::{Couch, Hands, Sandbox};

/// Four pads before a quick match; the first two are the same model.
fn four_pads(sandbox: &Sandbox) -> Couch {
    let mut couch = Couch::start(sandbox, Lobby::default());
    couch.gather(&[1, 1, 2, 3], "Quick match");
    couch
}

#[test]
fn long_names_in_any_script_fit_the_main_menu_and_every_split_at_every_ui_scale() {
    for (people, scale) in [(2, 1.3), (3, 0.7), (4, 1.0), (4, 1.3)] {
        let sandbox = Sandbox::default();
        let names = ["Zoë Åström-Núñez", "Αλέξανδρος", "Екатерина", "<b>x</b>"];
        let profiles = names.map(|name| format!("(name: \"{name}\"),")).concat();
        sandbox.write(
            "config/settings.ron",
            format!("(ui_scale: {scale}, lobby: (own_views: true), players: [{profiles}])"),
        );
        let mut couch = Couch::start(&sandbox, Lobby::default());
        couch.gather(&[1; 4][..people], "Quick match");
        let look = |couch: &mut Couch| {
            for name in &names[..people] {
                couch.assert_shows(name);
            }
            couch.assert_fits();
        };
        look(&mut couch);
        couch.choose(Hands::Pad(0), "Back");
        look(&mut couch);
        couch.play_quick_match(Hands::Pad(0));
        look(&mut couch);

        let subjects: Vec<_> = couch
            .runtime()
            .views
            .all()
            .iter()
            .map(|view| view.subject)
            .collect();
        let own = (0..people).map(|seat| Subject::Player { court: 0, seat });
        assert_eq!(
            subjects,
            own.chain((people == 3).then_some(Subject::Television { court: 0 }))
                .collect::<Vec<_>>()
        );
        assert_eq!(
            couch.game().players().len(),
            if people == 2 { 2 } else { 4 }
        );
    }
}

#[test]
fn pads_keep_their_seats_when_plugged_in_again_in_another_order() {
    let sandbox = Sandbox::default();
    let mut couch = four_pads(&sandbox);
    couch.choose(Hands::Pad(0), "Play");
    (0..4).for_each(|link| couch.feed(Raw::PadDisconnected { link }));
    couch.frames(2);
    couch.assert_shows("Paused");
    couch.assert_shows("plug the pad in again");
    let tick = couch.game().tick();

    // The driver numbers them afresh, and the last has gone into another socket.
    let replugged = [
        (3, 3, "hub"),
        (1, 1, "usb-1"),
        (2, 2, "usb-2"),
        (0, 1, "usb-0"),
    ];
    for (link, (_, model, port)) in replugged.into_iter().enumerate() {
        couch.plug(link, model, port);
    }
    couch.wait(1.0);
    assert_eq!(couch.game().tick(), tick);
    for (link, (person, ..)) in replugged.into_iter().enumerate() {
        couch.feed(Raw::Pad {
            link,
            part: PadPart::LeftStickRight,
            value: 1.0,
        });
        let moving: Vec<_> = (0..4)
            .filter(|person| couch.runtime().input.stick(*person) != Vec2::ZERO)
            .collect();
        assert_eq!(moving, [person]);
        couch.feed(Raw::Pad {
            link,
            part: PadPart::LeftStickRight,
            value: 0.0,
        });
    }
}

#[test]
fn drift_moves_nobody_and_diagonals_are_no_faster() {
    let speed_with = |parts: &[(PadPart, f32)]| {
        let sandbox = Sandbox::default();
        let mut couch = four_pads(&sandbox);
        couch.choose(Hands::Pad(0), "Play");
        parts.iter().for_each(|(part, value)| {
            couch.feed(Raw::Pad {
                link: 1,
                part: *part,
                value: *value,
            })
        });
        couch.wait(0.7);
        couch.game().players()[1].velocity.length()
    };
    assert_eq!(
        speed_with(&[(PadPart::LeftStickUp, 0.13), (PadPart::LeftStickLeft, 0.13)]),
        0.0
    );
    let straight = speed_with(&[(PadPart::LeftStickUp, 1.0)]);
    assert!(
        straight > 5.0
            && (speed_with(&[(PadPart::Up, 1.0), (PadPart::Left, 1.0)]) - straight).abs() < 0.01
    );
}

#[test]
fn losing_focus_pauses_and_lets_go_and_the_press_that_resumes_does_not_swing() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, LocalMatch::new(MatchOptions::for_people(1)));
    couch.set(Hands::Keyboard, Control::Key(KeyCode::KeyD), true);
    couch.wait(0.2);
    assert!(couch.game().players()[0].velocity.x > 1.0);
    couch.feed(Raw::FocusLost);
    couch.frames(2);
    couch.assert_shows("Paused");

    couch.set(Hands::Keyboard, Control::Key(KeyCode::Space), true);
    couch.wait(1.0);
    assert!(!couch.shows("Paused"));
    assert_eq!(
        (couch.game().phase(), couch.game().players()[0].velocity.x),
        (Phase::WaitingToServe, 0.0)
    );
    couch.set(Hands::Keyboard, Control::Key(KeyCode::Space), false);
    couch.key(KeyCode::Space);
    assert_eq!(couch.game().players()[0].swing.phase, SwingPhase::Back);
}

#[test]
fn a_release_is_timed_by_its_own_stamp_and_not_by_the_frame() {
    let timing_with = |offset: f64| {
        let sandbox = Sandbox::default();
        let mut couch = Couch::start(&sandbox, LocalMatch::new(MatchOptions::for_people(1)));
        couch.set(Hands::Keyboard, Control::Key(KeyCode::KeyJ), true);
        couch.wait(0.9);
        couch.app.feed(
            Raw::Switch(Control::Key(KeyCode::KeyJ), false),
            couch.now + offset,
        );
        couch.wait_until(1.0, |couch| !couch.game().hits().is_empty());
        f64::from(couch.game().hits()[0].timing)
    };
    // All three fall in one frame, and the first two in one tick.
    let [first, second, third] = [0.002, 0.005, 0.03].map(timing_with);
    assert!(
        (second - first - 0.003).abs() < 0.0005 && (third - first - 0.028).abs() < 0.001,
        "{first} {second} {third}"
    );
}

#[test]
fn two_people_share_a_keyboard() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, Lobby::default());
    couch.open(Hands::Keyboard, "Quick match");
    assert!(!couch.shows("WASD"));
    couch.key(KeyCode::ShiftRight);
    assert!(couch.shows("WASD") && couch.shows("↑←↓→"));
    couch.assert_fits();
    couch.key(KeyCode::Enter);
    assert!(
        couch
            .game()
            .setup()
            .seats
            .iter()
            .all(|seat| seat.is_person())
    );
    couch.set(Hands::Keyboard, Control::Key(KeyCode::ArrowRight), true);
    couch.wait(0.3);
    // The second person's camera faces the other way.
    let [first, second] = [0, 1].map(|seat| couch.game().players()[seat].velocity.x);
    assert!(first == 0.0 && second < -1.0, "{first} {second}");
}

#[test]
fn a_pad_types_a_name_and_keys_are_named_as_the_layout_prints_them() {
    let sandbox = Sandbox::default();
    let mut couch = four_pads(&sandbox);
    let pad = Hands::Pad(2);
    couch.navigate(pad, Nav::Accept);
    couch.choose(pad, "Change name");
    for nav in [
        Nav::Right,
        Nav::Accept,
        Nav::Left,
        Nav::Accept,
        Nav::Up,
        Nav::Left,
        Nav::Accept,
    ] {
        couch.navigate(pad, nav);
    }
    assert_eq!(couch.runtime().settings.players[2].name, "Ba");

    let mut couch = Couch::start(&sandbox, LocalMatch::new(MatchOptions::for_people(1)));
    couch.feed(Raw::KeyName(KeyCode::KeyW, "z".into()));
    couch.feed(Raw::KeyName(KeyCode::KeyA, "q".into()));
    couch.frames(1);
    couch.assert_shows("ZQSD");
}

#[test]
fn a_back_too_many_unseats_nobody_and_the_hint_for_back_can_be_clicked() {
    let sandbox = Sandbox::default();
    let mut couch = four_pads(&sandbox);
    (0..3).for_each(|_| couch.navigate(Hands::Pad(0), Nav::Back));
    couch.assert_on_front_page();
    assert_eq!(couch.runtime().input.people(), 4);

    for screen in ["Settings", "Records"] {
        couch.choose(Hands::Mouse, screen);
        couch.choose(Hands::Mouse, "Go back");
        couch.assert_on_front_page();
    }
}
