use crate::lan::Browser;
use crate::{Identity, Person, Socket, Who};

use super::*;

fn open(change: impl FnOnce(&mut Offer)) -> Rig {
    let mut offer = offer("set", 2);
    change(&mut offer);
    Rig::new(offer, 1, &tuning()).unwrap()
}

fn gets_in(rig: &mut Rig, bot: usize) -> bool {
    rig.run_until(5.0, |rig| {
        rig.bots[bot].connection.client.screen().is_some()
    })
}

#[test]
fn a_password_is_asked_for_and_checked() {
    let mut rig = open(|offer| offer.password = "пароль 1".into());
    let [none, wrong, right] = ["", "пароль 2", "пароль 1"].map(|password| {
        let mut visitor = rig.visitor(1);
        visitor.password = password.into();
        rig.join(visitor, bad_line(0.1))
    });
    assert_eq!(error_of(&mut rig, none, 3.0), "this game needs a password");
    assert_eq!(error_of(&mut rig, wrong, 3.0), "wrong password");
    assert!(gets_in(&mut rig, right));
}

#[test]
fn a_full_game_says_so() {
    let mut rig = open(|offer| offer.most_screens = 1);
    let first = rig.join(rig.visitor(1), bad_line(0.1));
    assert!(gets_in(&mut rig, first));
    let second = rig.join(rig.visitor(1), bad_line(0.1));
    assert_eq!(
        error_of(&mut rig, second, 3.0),
        "the game is full: it takes 1 screen"
    );
}

#[test]
fn a_game_that_is_closing_does_not_claim_to_be_full() {
    let mut rig = open(|_| {});
    rig.server.as_mut().unwrap().close();
    let late = rig.join(rig.visitor(1), Line::default());
    assert_eq!(error_of(&mut rig, late, 3.0), "the host closed the game");
}

#[test]
fn a_screen_with_nobody_at_it_has_a_name_in_the_log() {
    let mut rig = open(|_| {});
    let watcher = rig.join(rig.visitor(0), Line::default());
    assert!(gets_in(&mut rig, watcher));
    assert!(
        rig.notes[0]
            .to_string()
            .starts_with("a watcher joined from")
    );
}

#[test]
fn another_version_is_told_apart_from_no_answer() {
    let mut rig = open(|_| {});
    let mut stranger = rig.network.plug(Line::default());
    let mut knock = b"SWSP\x01\x00noncense".to_vec();
    knock.resize(256, 0);
    stranger.send(rig.address, &knock);
    rig.run(0.1);
    let mut buffer = [0; 2000];
    let (length, _) = stranger.receive(&mut buffer).unwrap();
    assert_eq!(&buffer[..length], b"SWSP\x04\x00noncense");

    rig.address = stranger.address;
    let [answered, ignored] = [(); 2].map(|()| rig.join(rig.visitor(1), Line::default()));
    rig.step();
    let (_, from) = stranger.receive(&mut buffer).unwrap();
    buffer[4] = 99;
    stranger.send(from, &buffer[..14]);
    assert!(error_of(&mut rig, answered, 1.0).contains("protocol version 99"));
    assert!(error_of(&mut rig, ignored, 7.0).starts_with("no answer from"));
}

#[test]
fn a_late_watcher_picks_up_in_the_middle_of_a_rally() {
    let mut rig = playing("set", &[1, 1]);
    play_points(&mut rig, 6);
    let mut visitor = rig.visitor(1);
    visitor.people[0] = Person {
        outfit: vec![1, 2, 3],
        ..Person::named("\u{1b}[31mЯна\n")
    };
    assert!(rig.run_until(300.0, |rig| referee(rig).numbers().1 == 2));
    let late = rig.join(visitor, bad_line(0.05));
    assert!(rig.run_until(3.0, |rig| {
        rig.bots[late].connection.client.court(0).is_some()
    }));
    let seen = rig.sheet.0.len();
    play_points(&mut rig, 3);
    rig.run(1.0);
    assert_eq!(replica(&rig, late).game().score(), referee(&rig).score());
    assert!(rig.bots[late].eyes.sheet.0.ends_with(&rig.sheet.0[seen..]));
    assert_eq!(rig.bots[late].connection.client.corrections(), 0);
    let shown = rig.bots[0]
        .connection
        .client
        .person(Who {
            screen: 3,
            index: 0,
        })
        .unwrap();
    assert_eq!(
        (&shown.name[..], &shown.outfit[..]),
        ("[31mЯна", &[1, 2, 3][..])
    );
}

#[test]
fn two_copies_on_one_computer_are_two_screens() {
    let mut rig = open(|_| {});
    let first = rig.join(rig.visitor(1), bad_line(0.1));
    assert!(gets_in(&mut rig, first));
    let second = rig.join(rig.bots[first].visitor.clone(), bad_line(0.1));
    assert!(gets_in(&mut rig, second));
    let screens = [first, second].map(|bot| rig.bots[bot].connection.client.screen());
    assert_eq!(screens, [Some(1), Some(2)]);
    rig.run(1.0);
    let people = &rig.bots[first].connection.client.roster().people;
    let names: Vec<_> = people.iter().map(|(_, person)| &person.name[..]).collect();
    assert_eq!(names, ["Bot 0.0", "Bot 0.0 (2)"]);
}

#[test]
fn only_the_hosts_screen_starts_a_match_and_it_sits_first() {
    let mut rig = open(|offer| {
        if let Venue::Court(fixture) = &mut offer.venue {
            fixture.wait = None
        }
    });
    let guest = rig.join(rig.visitor(1), bad_line(0.1));
    assert!(gets_in(&mut rig, guest));
    let visitor = rig.visitor(1);
    rig.server.as_mut().unwrap().set_owner(&visitor.identity);
    let owner = rig.join(visitor, Line::default());
    rig.run(1.0);
    rig.bots[guest].connection.client.start();
    rig.run(2.0);
    assert!(rig.bots[guest].connection.client.court(0).is_none());
    rig.bots[owner].connection.client.start();
    rig.run(2.0);
    assert_eq!(
        replica(&rig, guest).seated().seat_of(Who {
            screen: 2,
            index: 0
        }),
        Some(0)
    );
}

#[test]
fn the_lan_list_shows_a_host_while_it_is_there() {
    let mut rig = open(|offer| (offer.name, offer.password) = ("球".repeat(99), "x".into()));
    let (socket, host) = (rig.network.plug(Line::default()), rig.address);
    let mut browser = Browser::asking(Box::new(socket), move || vec![host]);
    let mut browse = |rig: &mut Rig| {
        rig.run_until(5.0, |rig| {
            browser.update(rig.now());
            false
        });
        let games = browser
            .games()
            .map(|(address, listing)| (address, listing.unwrap()));
        games
            .map(|(at, game)| (at, game.name.chars().count(), game.needs_password))
            .collect::<Vec<_>>()
    };
    assert_eq!(browse(&mut rig), [(rig.address, 24, true)]);
    rig.server = None;
    assert_eq!(browse(&mut rig), []);
}

#[test]
fn an_identity_is_kept_and_a_damaged_one_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new folder/online.key");
    let first = Identity::kept_in(&path).unwrap();
    assert!(Identity::kept_in(&path).unwrap() == first);
    for damage in ["torn", "torn again"] {
        std::fs::write(&path, damage).unwrap();
        assert!(Identity::kept_in(&path).unwrap() != first);
    }
    let kept = ["key.damaged-1", "key.damaged-2"]
        .map(|ending| std::fs::read_to_string(path.with_extension(ending)).unwrap());
    assert_eq!(kept, ["torn", "torn again"]);
}
