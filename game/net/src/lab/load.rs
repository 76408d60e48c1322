//! What a full sport center costs its server.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use cpu_time::ThreadTime;
use glam::Vec3;
use serde::Serialize;
use sweetspot_sim::Tuning;
use sweetspot_sim::center::Command;

use crate::server::NAP;
use crate::{
    Autoplay, Connection, Error, HostedCenter, Identity, Note, Offer, Person, Server, Venue,
    Visitor,
};

/// Screens play a frame for every so many of the server's turns: about 60 a second.
const TURNS_PER_FRAME: u32 = 8;
const LONGEST_GATHERING: Duration = Duration::from_secs(120);

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Load {
    pub clients: usize,
    pub matches: usize,
    pub points: u32,
    pub legal_hits_refused: usize,
    pub corrections: u32,
    /// The server's CPU time, system calls included, as a share of the time played.
    pub share_of_a_core: f64,
}

/// Fills each court with four screens, over UDP on loopback, and plays `seconds` on a virtual clock.
pub fn load(grounds: HostedCenter, seconds: f32, tuning: &Tuning) -> Result<Load, Error> {
    let gates = grounds
        .layout
        .courts
        .iter()
        .filter_map(|site| site.gates.first().copied());
    let places: Vec<Vec3> = gates
        .flat_map(|gate| [gate; 4])
        .take(crate::limits::MOST_SCREENS)
        .collect();
    let offer = Offer::new("Load", Venue::Center(grounds));
    let (mut server, address) = Server::bind(
        SocketAddr::from((Ipv4Addr::LOCALHOST, 0)),
        offer,
        tuning.clone(),
    )?;
    let screen = |seed: u64| {
        let person = Person {
            helping_hand: false,
            ..Person::named(&format!("Bot {seed}"))
        };
        let visitor = Visitor {
            seed,
            ..Visitor::new(vec![person], Identity::random())
        };
        let mut connection = Connection::over_udp(address, visitor, tuning.clone())?;
        connection.client.ready();
        Ok((
            connection,
            Autoplay::new("normal", "allcourt", seed, tuning.clone()),
        ))
    };
    let mut screens = (0..places.len() as u64)
        .map(screen)
        .collect::<Result<Vec<_>, Error>>()?;
    let mut load = Load {
        clients: screens.len(),
        ..Load::default()
    };
    let (mut began, mut spent) = (None, Duration::ZERO);
    for turn in 0.. {
        let now = NAP * turn;
        let all_in = screens
            .iter()
            .all(|(connection, _)| connection.client.status().is_some());
        let mut all_playing = true;
        for (number, ((connection, autoplay), place)) in screens.iter_mut().zip(&places).enumerate()
        {
            let client = &mut connection.client;
            let playing = client.courts().any(|(_, replica)| replica.is_playing());
            all_playing &= playing;
            if (turn + number as u32).is_multiple_of(TURNS_PER_FRAME) {
                client.walk(0, (!playing).then_some((*place, Vec3::ZERO)));
                if all_in && !playing && turn % 256 < TURNS_PER_FRAME {
                    client.command(0, Command::Join);
                }
                connection.update(now, autoplay)?;
            }
        }
        if all_playing && began.is_none() {
            (began, spent, load.points) = (Some(now), Duration::ZERO, 0);
        }
        let watch = ThreadTime::now();
        let notes = server.update(now, &mut |_, _, events| {
            load.points += events
                .iter()
                .filter(|event| matches!(event, sweetspot_sim::Event::Point { .. }))
                .count() as u32;
        });
        spent += watch.elapsed();
        load.legal_hits_refused += notes
            .iter()
            .filter(|note| matches!(note, Note::Refused { .. }))
            .count();
        match began {
            Some(began) if (now - began).as_secs_f32() >= seconds => break,
            None if now > LONGEST_GATHERING => {
                return Err(Error::Setup("the courts did not fill".into()));
            }
            _ => {}
        }
    }
    load.matches = (0..usize::from(u8::MAX))
        .filter_map(|court| server.game(court))
        .count();
    load.corrections = screens
        .iter()
        .map(|(connection, _)| connection.client.corrections())
        .sum();
    load.share_of_a_core = spent.as_secs_f64() / f64::from(seconds);
    Ok(load)
}
