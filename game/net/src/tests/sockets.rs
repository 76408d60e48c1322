//! Real UDP, all of it on loopback.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::net::{SocketAddr, UdpSocket};
use std::time::Duration;

use crate::limits::DEFAULT_PORT;
use crate::udp::{self, Lookup};
use crate::{Autoplay, Connection, Error, Identity, Note, Person, Server, Socket, Visitor};
use sweetspot_sim::dice::Dice;

use super::*;

thread_local! {
    static HEAP: Cell<isize> = const { Cell::new(0) };
}

/// Counts the bytes that each thread holds.
struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP.set(HEAP.get() + layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HEAP.set(HEAP.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn loopback() -> SocketAddr {
    "127.0.0.1:0".parse().unwrap()
}

/// Noise, or noise after the start of a real datagram, so that every branch of the door is tried.
fn junk(dice: &mut Dice) -> Vec<u8> {
    let length = dice.between(0.0, 1400.0) as usize / 8;
    let mut bytes: Vec<u8> = (0..length)
        .flat_map(|_| dice.seed().to_le_bytes())
        .collect();
    let kind = dice.between(0.0, 12.0) as u8;
    let start = match kind {
        0..8 => [&b"SWSP\x04\x00noncense"[..], &[kind]].concat(),
        8 => b"SWSP".to_vec(),
        9 => vec![0xe7],
        _ => Vec::new(),
    };
    bytes.splice(..start.len().min(bytes.len()), start);
    bytes
}

#[test]
fn junk_leaves_memory_flat_and_the_match_unharmed() {
    let (mut server, address) = Server::bind(loopback(), offer("set", 2), tuning()).unwrap();
    let mut screens = [1, 2].map(|seed| {
        let mut visitor = Visitor::new(vec![Person::named("Bot")], Identity::random());
        (visitor.seed, visitor.people[0].helping_hand) = (seed, false);
        let mut connection = Connection::over_udp(address, visitor, tuning()).unwrap();
        connection.client.ready();
        (
            connection,
            Autoplay::new("normal", "allcourt", seed, tuning()),
        )
    });
    let mut dice = Dice::new(1, 0);
    let mut strangers: Vec<UdpSocket> = Vec::new();
    let (mut notes, mut heap, mut answers) = (Vec::new(), Vec::new(), 0);
    let mut buffer = [0; 2000];
    for frame in 0..11_000_u32 {
        let now = Duration::from_secs(frame.into()) / 120;
        let mut sizes = Vec::new();
        if frame >= 1000 {
            if frame % 20 == 0 {
                strangers = (0..10).map(|_| udp::bind(loopback()).unwrap()).collect();
            }
            for stranger in &mut strangers {
                let datagram = junk(&mut dice);
                Socket::send(stranger, address, &datagram);
                sizes.push(datagram.len());
            }
        }
        for (connection, autoplay) in &mut screens {
            connection.update(now, autoplay).unwrap();
        }
        notes.extend(server.update(now, &mut |_, _, _| {}));
        for (stranger, size) in strangers.iter_mut().zip(sizes) {
            while let Some((length, _)) = stranger.receive(&mut buffer) {
                assert!(
                    length <= size.max(100),
                    "{length} bytes in answer to {size}"
                );
                answers += 1;
            }
        }
        if frame % 1000 == 999 {
            heap.push(HEAP.get());
        }
    }
    // The matches' own histories grow by this much; one byte kept for each datagram would show.
    let growth = heap.iter().max().unwrap() - heap[0];
    assert!(growth < 100_000, "{heap:?}");
    assert!(answers > 10_000, "{answers}");
    assert!(
        notes
            .iter()
            .all(|note| matches!(note, Note::Joined { .. } | Note::Started { .. })),
        "{notes:?}"
    );
    let ruled = server.game(0).unwrap().history();
    for (connection, _) in &screens {
        let seen = connection.client.court(0).unwrap().game().history();
        assert!(seen.len() >= 3, "{} of {}", seen.len(), ruled.len());
        for (seen, ruled) in seen.iter().zip(ruled) {
            assert_eq!((seen.call, seen.winner), (ruled.call, ruled.winner));
        }
        assert_eq!(connection.client.corrections(), 0);
    }
}

#[test]
fn a_port_in_use_is_named() {
    let (_first, address) = Server::bind(loopback(), offer("set", 2), tuning()).unwrap();
    let error = Server::bind(address, offer("set", 2), tuning())
        .err()
        .unwrap();
    assert!(
        error
            .to_string()
            .starts_with(&format!("port {} is already in use", address.port()))
    );
}

#[test]
fn addresses_are_read_as_people_type_them() {
    let find = |text: &str| {
        let resolver = |name: &str, port| match name {
            "court.invalid" => Ok(vec![
                ("::1".parse::<std::net::IpAddr>().unwrap(), port).into(),
                ([127, 0, 0, 9], port).into(),
            ]),
            _ => Err(std::io::ErrorKind::NotFound.into()),
        };
        Lookup::with_resolver(text, resolver)?
            .wait()
            .map(|address| address.to_string())
    };
    for (text, address) in [
        (" 127.0.0.1:5 ", "127.0.0.1:5".into()),
        ("127.0.0.1", format!("127.0.0.1:{DEFAULT_PORT}")),
        ("fw00-00es", format!("127.0.0.1:{DEFAULT_PORT}")),
        ("::1", format!("[::1]:{DEFAULT_PORT}")),
        ("[::1]:7", "[::1]:7".into()),
        ("court.invalid:8", "127.0.0.9:8".into()),
        ("court.invalid", format!("127.0.0.9:{DEFAULT_PORT}")),
    ] {
        assert_eq!(find(text), Ok(address));
    }
    assert_eq!(
        find("nowhere.invalid:8"),
        Err(Error::UnknownName("nowhere.invalid".into()))
    );
    for text in ["FW00-00EX", "FW00 00EX"] {
        assert_eq!(find(text), Err(Error::BadCode(text.into())));
    }
    for text in [
        "",
        ":5",
        "a b",
        "court.invalid:99999",
        "127.0.0.1:0",
        "udp://court.invalid:5",
    ] {
        assert!(matches!(find(text), Err(Error::BadAddress(_))), "{text}");
    }
}
