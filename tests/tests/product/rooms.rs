//! The online screens, on couches that reach each other over loopback.

use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fyrox::keyboard::KeyCode;
use sweetspot_game::input::{Nav, Raw};
use sweetspot_game::modes::online::{Connecting, HostOptions, OnlineOptions, Route};
use sweetspot_game::modes::{Lobby, MatchOptions};
use sweetspot_net::code;
use sweetspot_tests::{Couch, Hands, Sandbox};

use crate::modes::run_until;
use crate::online::{BRISK, Running};

fn free_address() -> SocketAddr {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.local_addr().unwrap()
}

fn couch(home: &Sandbox, name: &str, route: Route, people: usize) -> Couch {
    home.write("mod/tuning/formats.ron", BRISK);
    let mut online = OnlineOptions::new(MatchOptions::for_people(people));
    (online.name, online.crowd) = (Some(name.into()), 0);
    online.plan.format = Some("brisk".into());
    let mut couch = Couch::modded(home, Connecting::new(route, online), |_| {});
    excuse_names(&mut couch);
    couch
}

fn excuse_names(couch: &mut Couch) {
    couch.own_texts.extend(["Ann", "Bea", "Cy"].map(Into::into));
}

#[track_caller]
fn assert_fits(couch: &mut Couch) {
    let is_code = |text: &&str| code::read(text).is_some();
    let codes = Vec::from_iter(couch.texts().into_iter().filter(is_code).map(String::from));
    couch.own_texts.extend(codes);
    couch.assert_fits();
}

fn wait_for_text(screens: &mut [Couch], screen: usize, text: &str) {
    run_until(screens, |screens| screens[screen].shows(text));
}

/// Ann hosts at `address`, and Bea has joined by way of `dialled`.
fn room(
    homes: &[Sandbox; 2],
    mut options: HostOptions,
    [address, dialled]: [SocketAddr; 2],
    guests: usize,
) -> [Couch; 2] {
    options.bind = address;
    let mut host = [couch(&homes[0], "Ann", Route::Host(options), 1)];
    wait_for_text(&mut host, 0, "Give the code to a friend");
    assert_fits(&mut host[0]);
    host[0].assert_shows(&code::of(address));
    let ([host], guest) = (
        host,
        couch(&homes[1], "Bea", Route::Join(code::of(dialled)), guests),
    );
    let mut screens = [host, guest];
    run_until(&mut screens, |it| {
        it.iter()
            .all(|couch| couch.shows("Bea") && couch.shows(" ms"))
    });
    screens
}

#[test]
fn a_room_has_people_phrases_a_format_ready_marks_and_a_way_to_remove_a_guest() {
    let (homes, address) = (Default::default(), free_address());
    let mut screens = room(&homes, HostOptions::default(), [address; 2], 1);
    screens[1].choose(Hands::Keyboard, "Good luck!");
    run_until(&mut screens, |it| {
        it[0]
            .texts()
            .iter()
            .filter(|text| **text == "Good luck!")
            .count()
            == 2
    });
    screens[0].choose(Hands::Mouse, "Open the port");
    wait_for_text(&mut screens, 0, "no router can");
    screens[0].choose(Hands::Mouse, "Change the format");
    wait_for_text(&mut screens, 1, "set to 2");
    screens[1].choose(Hands::Keyboard, "Ready!");
    run_until(&mut screens, |it| it[0].texts().contains(&"Ready"));
    screens.iter_mut().for_each(assert_fits);

    screens[0].choose(Hands::Mouse, "Ready!");
    run_until(&mut screens, |it| {
        it.iter().all(|couch| !couch.shows("Room: Ann"))
    });
    assert_eq!(screens[1].game().setup().format.games, 2);
    screens[0].pause(Hands::Keyboard);
    screens[0].choose(Hands::Keyboard, "Room");
    screens[0].frames(2);
    assert_fits(&mut screens[0]);
    screens[0].choose(Hands::Mouse, "Bea");
    assert_fits(&mut screens[0]);
    screens[0].choose(Hands::Keyboard, "Remove from the game");
    wait_for_text(&mut screens, 1, "The host removed you");
    assert_fits(&mut screens[1]);
    wait_for_text(
        &mut screens,
        0,
        "The host has removed Bea, so the match is forfeited",
    );
    // No point was played, so there are no results.
    wait_for_text(&mut screens, 0, "Give the code to a friend");
}

#[test]
fn a_guest_whose_host_leaves_in_play_is_told_so_until_they_have_read_it() {
    let (homes, address) = (Default::default(), free_address());
    let mut screens = room(&homes, HostOptions::default(), [address; 2], 1);
    screens[0].choose(Hands::Mouse, "Start now");
    run_until(&mut screens, |it| {
        it.iter().all(|couch| !couch.shows("Room: Ann"))
    });
    let [host, guest] = screens;
    host.app.finish().unwrap();
    let mut screens = [guest];
    wait_for_text(&mut screens, 0, "The host closed the game");
    let [guest] = &mut screens;
    guest.wait(10.0);
    guest.assert_shows("The host closed the game");
    assert!(!guest.shows("Try again"));
    guest.choose(Hands::Keyboard, "Back");
    guest.assert_on_front_page();
}

/// Passes datagrams between one guest and `host`, while the flag is down and until it is dropped.
fn relay(host: SocketAddr) -> (SocketAddr, Arc<AtomicBool>) {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let (address, is_cut) = (socket.local_addr().unwrap(), Arc::<AtomicBool>::default());
    let (flag, mut guest, mut buffer) = (Arc::downgrade(&is_cut), host, [0; 2000]);
    socket
        .set_read_timeout(Some(std::time::Duration::from_secs(1)))
        .unwrap();
    std::thread::spawn(move || {
        while let Some(is_cut) = flag.upgrade() {
            if let Ok((length, from)) = socket.recv_from(&mut buffer)
                && !is_cut.load(Ordering::Relaxed)
            {
                guest = if from == host { guest } else { from };
                let _ = socket.send_to(&buffer[..length], if from == host { guest } else { host });
            }
        }
    });
    (address, is_cut)
}

#[test]
fn both_screens_count_down_while_the_line_is_cut_and_then_play_on() {
    let (homes, address) = (Default::default(), free_address());
    let (dialled, is_cut) = relay(address);
    let mut screens = room(&homes, HostOptions::default(), [address, dialled], 1);
    screens[0].choose(Hands::Mouse, "Start now");
    run_until(&mut screens, |it| {
        it.iter().all(|couch| !couch.shows("Room: Ann"))
    });
    is_cut.store(true, Ordering::Relaxed);
    run_until(&mut screens, |it| {
        it[0].shows("Waiting for Bea to come back") && it[1].shows("Your seat is kept")
    });
    for screen in 0..2 {
        run_until(&mut screens, |it| {
            it[screen]
                .texts()
                .iter()
                .any(|text| (1..55).contains(&text.parse().unwrap_or(0)))
        });
        assert_fits(&mut screens[screen]);
    }
    is_cut.store(false, Ordering::Relaxed);
    wait_for_text(&mut screens, 0, "Bea is back");
    run_until(&mut screens, |it| {
        !it[0].shows("Waiting for") && !it[1].shows("Reconnecting")
    });
    assert!(
        screens
            .iter_mut()
            .all(|couch| couch.game().history().is_empty())
    );
}

#[test]
fn a_tournament_goes_from_its_room_by_its_draw_to_a_court() {
    let (homes, address, mut options) =
        (Default::default(), free_address(), HostOptions::default());
    (options.center, options.tournament) = (true, Some(8));
    let mut screens = room(&homes, options, [address; 2], 4);
    screens[0].choose(Hands::Mouse, "Change the format");
    screens.iter_mut().for_each(assert_fits);
    screens[0].choose(Hands::Mouse, "Start now");
    wait_for_text(&mut screens, 0, "Quarter-final: play starts in");
    assert_fits(&mut screens[0]);

    let [host, guest] = screens;
    guest.app.finish().unwrap();
    let mut screens = [host];
    wait_for_text(&mut screens, 0, "Bea 4 have left");
    run_until(&mut screens, |it| !it[0].shows("Tournament"));
    let mut plays = screens[0].runtime().courts.iter().flat_map(|it| &it.play);
    assert!(plays.any(|play| play.entrants.iter().any(|it| it.person == Some(0))));
}

/// [`Couch::choose`] would take the pad's own A and B, in the hints, for the focus.
fn pick(couch: &mut Couch, pad: Hands, sign: char) {
    let index = code::SIGNS.find(sign).unwrap();
    let to_corner = [(Nav::Up, 4), (Nav::Left, 7)];
    for (way, steps) in to_corner.into_iter().chain([
        (Nav::Right, index % 8),
        (Nav::Down, index / 8),
        (Nav::Accept, 1),
    ]) {
        (0..steps).for_each(|_| couch.navigate(pad, way));
    }
}

#[test]
fn a_pad_alone_types_a_code_and_is_asked_for_the_password() {
    let home = Sandbox::default();
    let mut server = Running::start(
        &home,
        "server",
        "serve --bind 127.0.0.1:0 --password A --name Cy",
    );
    let code = code::of(server.says("listening on ").parse().unwrap());
    let mut screens = [Couch::start(&home, Lobby::default())];
    let (couch, pad) = (&mut screens[0], Hands::Pad(0));
    excuse_names(couch);
    couch.plug(0, 1, "a");
    couch.open(pad, "Online");
    couch.choose(pad, "Host or join");
    couch.wait(0.5);
    assert_fits(couch);
    couch.navigate(pad, Nav::Accept);
    couch.feed(Raw::Text("r2".into()));
    couch.frames(1);
    couch.key(KeyCode::Enter);
    couch.assert_shows("not a whole code");
    assert_fits(couch);
    (0..2).for_each(|_| couch.choose(pad, "Delete"));
    for sign in code.replace('-', "").chars() {
        pick(couch, pad, sign);
    }
    couch.assert_shows(&code);
    couch.navigate(pad, Nav::Accept);
    wait_for_text(&mut screens, 0, "Password");
    for label in ["A", "Done"] {
        screens[0].choose(pad, label);
    }
    wait_for_text(&mut screens, 0, "Room: Cy");
    screens[0].navigate(pad, Nav::Back);
    screens[0].navigate(pad, Nav::Accept);
    screens[0].wait(0.5);
    screens[0].assert_shows("JOIN A FRIEND");
}
