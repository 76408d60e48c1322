//! The sessions with nothing between them, so that a test can change what they say.

use std::net::SocketAddr;
use std::time::Duration;

use glam::Vec3;
use sweetspot_sim::center::{Command, Status};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::remote::{Act, Deed, Objection};
use sweetspot_sim::{Hand, Hit, Match, Phase, Player, Seat, Setup, Tuning};

use crate::host::{Host, Post};
use crate::message::{Fidget, Frame, Greeting, MatchId, Poses, ToClient, ToHost, decode, encode};
use crate::pose::{Pose, Stride};
use crate::{
    Absence, Autoplay, Change, Client, Farewell, Happening, HostedCourt, News, Note, Offer, Person,
    Phrase, Roster, Venue, Who, tables,
};

/// A host and two screens. `Table::step` lets a test rewrite what the second one sends and hears.
struct Table {
    host: Host,
    screens: [(Client, Autoplay); 2],
    now: Duration,
}

fn address(screen: usize) -> SocketAddr {
    ([127, 0, 0, 1], screen as u16).into()
}

impl Table {
    fn new(seats: usize) -> Self {
        let tuning = Tuning::shipped().unwrap();
        let cpus = vec![Seat::cpu("normal", "allcourt"); seats];
        let setup = Setup::new(cpus, "best5", "hard", 1, &tuning).unwrap();
        let mut table = Self {
            host: Host::new(
                Offer::new("", Venue::Court(HostedCourt::new(setup, Some(2)))),
                tuning.clone(),
            ),
            screens: [0, 1].map(|seed| {
                let autoplay = Autoplay::new("normal", "allcourt", seed, tuning.clone());
                (Client::new(tuning.clone(), seed), autoplay)
            }),
            now: Duration::ZERO,
        };
        (0..2).for_each(|screen| table.greet(screen));
        table
    }

    fn greet(&mut self, screen: usize) {
        let tables = tables::of(&Tuning::shipped().unwrap());
        let greeting = Greeting {
            people: vec![Person::named("Bot")],
            tables: tables.iter().map(tables::fingerprint).collect(),
        };
        self.host.greet(
            self.now,
            address(screen),
            [screen as u8; 32],
            &encode(&greeting),
        );
        self.screens[screen].0.ready();
    }

    fn step(
        &mut self,
        mut sends: impl FnMut(ToHost) -> Vec<Vec<u8>>,
        mut hears: impl FnMut(Vec<u8>) -> Vec<u8>,
    ) {
        self.now += Duration::from_secs(1) / 120;
        self.host.update(self.now, &mut |_, _, _| {});
        let post = self.host.take_post();
        for (screen, (client, autoplay)) in self.screens.iter_mut().enumerate() {
            let ticks = client.pass_time(self.now);
            for post in &post {
                if let Post::Send(to, _, bytes) = post
                    && *to == address(screen)
                {
                    let bytes = if screen == 1 {
                        hears(bytes.clone())
                    } else {
                        bytes.clone()
                    };
                    assert!(client.hear(&bytes, autoplay).is_ok() || screen == 1);
                }
            }
            client.advance(self.now, ticks, autoplay);
            for (_, message) in client.outbox.drain(..) {
                let sent = if screen == 1 {
                    sends(message)
                } else {
                    honest(message)
                };
                for bytes in sent {
                    self.host
                        .hear(self.now, address(screen), &bytes, &mut |_, _, _| {});
                }
            }
        }
    }

    fn game(&self) -> &Match {
        self.host.game(0).unwrap()
    }

    fn points(&self) -> usize {
        self.host.game(0).map_or(0, |game| game.history().len())
    }

    /// Plays on honestly, and checks that all three end up at one score.
    fn goes_on(&mut self) {
        let goal = self.points() + 2;
        assert!((0..30_000).any(|_| {
            self.step(honest, |bytes| bytes);
            self.points() >= goal
        }));
        (0..60).for_each(|_| self.step(honest, |bytes| bytes));
        for (client, _) in &self.screens {
            assert_eq!(client.court(0).unwrap().game().score(), self.game().score());
        }
    }
}

fn honest(message: ToHost) -> Vec<Vec<u8>> {
    vec![encode(&message)]
}

fn hit_of(deed: &mut Deed) -> Option<&mut Hit> {
    match &mut deed.act {
        Act::Hit(hit) => Some(hit),
        _ => None,
    }
}

/// What the referee says when the second screen's first hit is sent as `forge` makes it.
fn verdict_on(forge: impl Fn(Deed) -> Vec<Deed>) -> Vec<Objection> {
    let mut table = Table::new(2);
    let mut forged = false;
    assert!((0..30_000).any(|_| {
        let tamper = |message| match message {
            ToHost::Deed(id, deed) if matches!(deed.act, Act::Hit(_)) => {
                forged = true;
                forge(deed)
                    .into_iter()
                    .map(|deed| encode(&ToHost::Deed(id, deed)))
                    .collect()
            }
            other => honest(other),
        };
        table.step(tamper, |bytes| bytes);
        forged
    }));
    table.goes_on();
    assert_eq!(table.screens[0].0.corrections(), 0);
    let objection = |note: &Note| match note {
        Note::Refused { objection, .. } => Some(*objection),
        _ => None,
    };
    table.host.notes.iter().filter_map(objection).collect()
}

#[test]
fn unlawful_hits_are_refused_and_the_match_goes_on() {
    type Forgery = fn(&mut Hit);
    let forgeries: [(Forgery, Objection); 9] = [
        (
            |hit| hit.launch.velocity *= 70.0 / hit.launch.velocity.length(),
            Objection::TooFast,
        ),
        (
            |hit| hit.launch.spin = Vec3::X * 2000.0,
            Objection::TooMuchSpin,
        ),
        (|hit| hit.launch.velocity.y = f32::NAN, Objection::Malformed),
        (|hit| hit.feet.x = f32::NAN, Objection::Malformed),
        (|hit| hit.quality = f32::INFINITY, Objection::Malformed),
        (|hit| hit.launch.position.y += 1.0, Objection::OutOfReach),
        (|hit| hit.feet.x += 4.0, Objection::RanTooFast),
        (|hit| hit.player = 0, Objection::OutOfTurn),
        (
            |hit| hit.stroke = sweetspot_sim::Stroke::ServeFlat,
            Objection::OutOfTurn,
        ),
    ];
    for (forgery, objection) in forgeries {
        let verdict = verdict_on(|mut deed| {
            forgery(hit_of(&mut deed).unwrap());
            vec![deed]
        });
        assert_eq!(verdict, [objection]);
    }
    assert_eq!(verdict_on(|deed| vec![deed]), []);
    assert_eq!(
        verdict_on(|deed| vec![deed.clone(), deed]),
        [Objection::Misnumbered]
    );
    let again = |deed: Deed| {
        vec![
            deed.clone(),
            Deed {
                shot: deed.shot + 1,
                ..deed
            },
        ]
    };
    assert_eq!(verdict_on(again), [Objection::OutOfTurn]);
    let back_dated = |deed: Deed| {
        vec![Deed {
            tick: deed.tick - 30,
            ..deed
        }]
    };
    assert_eq!(verdict_on(back_dated), [Objection::Late]);
    let own_call = |deed| {
        vec![Deed {
            act: Act::Forfeit { team: 0 },
            ..deed
        }]
    };
    assert_eq!(verdict_on(own_call), [Objection::OutOfTurn]);
}

#[test]
fn a_ball_at_the_far_end_is_out_of_reach() {
    let mut table = Table::new(2);
    let coming = |table: &Table| {
        table
            .host
            .game(0)
            .is_some_and(|game| game.phase() == Phase::Rally)
    };
    assert!((0..5000).any(|_| {
        table.step(honest, |bytes| bytes);
        coming(&table)
    }));
    let game = table.game();
    let mut hit = game.hits()[0].clone();
    (hit.player, hit.feet) = (1, game.players()[1].position);
    (hit.stroke, hit.launch) = (sweetspot_sim::Stroke::Drive, *game.ball());
    let (serve, shot) = game.numbers();
    let deed = Deed {
        tick: game.tick() as u32,
        serve,
        shot,
        act: Act::Hit(Box::new(hit)),
    };
    assert_eq!(
        game.vet(&deed, &Tuning::shipped().unwrap()),
        Err(Objection::OutOfReach)
    );
}

#[test]
fn a_player_who_keeps_talking_but_stops_playing_holds_nobody_up() {
    let mut table = Table::new(2);
    table.goes_on();
    let (start, points) = (table.game().seconds(), table.points());
    let mut stuck = None;
    for second in 0..65 {
        for _ in 0..120 {
            let stall = |message| match message {
                ToHost::Poses(..) => honest(stuck.get_or_insert(message).clone()),
                _ => Vec::new(),
            };
            table.step(stall, |bytes| bytes);
        }
        assert!(table.game().seconds() - start > f64::from(second) - 2.0);
    }
    (0..600).for_each(|_| table.step(|_| honest(stuck.clone().unwrap()), |bytes| bytes));
    assert!(table.points() > points);
    assert_eq!(table.game().score().winner(), Some(0));
    let told = Vec::from_iter(table.screens[0].0.take_news().iter().map(|it| it.what));
    let lagged = [Happening::Lagging, Happening::Forfeited(0, Absence::Lagged)];
    assert!(told.ends_with(&lagged), "{told:?}");
}

#[test]
fn a_screen_that_differs_takes_the_hosts_match() {
    let mut table = Table::new(2);
    let mut bent = 0;
    assert!((0..60_000).any(|_| {
        table.step(honest, |bytes| match decode(&bytes) {
            Some(ToClient::Match(mut snapshot)) if bent == 0 => {
                snapshot.recap.winners.push(true);
                bent += 1;
                encode(&ToClient::Match(snapshot))
            }
            _ => bytes,
        });
        table.screens[1].0.corrections() > 0
    }));
    table.goes_on();
    assert_eq!(table.screens[1].0.corrections(), 1);
}

pub(crate) fn mutated(mut bytes: Vec<u8>, dice: &mut Dice) -> Vec<u8> {
    for _ in 0..dice.between(1.0, 4.0) as usize {
        let at = (dice.unit() * bytes.len() as f32) as usize;
        let byte = [0, 1, 3, 0x7f, 0xff, dice.seed() as u8, dice.seed() as u8]
            [dice.between(0.0, 7.0) as usize];
        match dice.between(0.0, 10.0) as u8 {
            0 => bytes.insert(at, byte),
            1 => drop(bytes.splice(at..(at + 4).min(bytes.len()), f32::NAN.to_le_bytes())),
            _ => drop(bytes.splice(at..(at + 1).min(bytes.len()), [byte])),
        }
    }
    bytes
}

/// Mutants of a real match's messages, through the decoder and on into both sessions. Set
/// `FUZZ_ROUNDS` for a longer run.
#[test]
fn no_message_makes_a_session_panic() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(12, |rounds| rounds.parse().unwrap());
    let mut mutants = 0;
    for round in 0..rounds {
        let mut table = Table::new(2 + 2 * (round as usize / 2 % 2));
        let (mut up, mut down) = (Dice::new(round, 0), Dice::new(round, 1));
        let (upstream, downstream) = (round % 2 == 0, round % 2 == 1);
        // Only a mutant that decodes gets any further, so the rest are tried and passed over.
        let mutant = |bytes: Vec<u8>, dice: &mut Dice, decodes: fn(&[u8]) -> bool| {
            let rare = if bytes.len() > 60 { 0.7 } else { 0.3 };
            let tries = if dice.chance(rare) { 50 } else { 0 };
            (0..tries)
                .map(|_| mutated(bytes.clone(), dice))
                .find(|mutant| decodes(mutant))
        };
        for frame in 0..8000 {
            let (mut sent, mut heard) = (0, 0);
            table.step(
                |message| {
                    let stays =
                        |bytes: &[u8]| decode(bytes).is_some_and(|m: ToHost| m != ToHost::Leave);
                    let mutant = mutant(encode(&message), &mut up, stays).filter(|_| upstream);
                    sent += u32::from(mutant.is_some());
                    mutant.into_iter().chain(honest(message)).collect()
                },
                |bytes| {
                    let decodes = |bytes: &[u8]| decode::<ToClient>(bytes).is_some();
                    let mutant = mutant(bytes.clone(), &mut down, decodes).filter(|_| downstream);
                    heard += u32::from(mutant.is_some());
                    mutant.unwrap_or(bytes)
                },
            );
            mutants += sent + heard;
            if downstream && frame % 400 == 399 {
                table.greet(1);
            }
        }
    }
    println!("{mutants} mutants decoded");
    assert!(mutants > 30 * rounds as u32, "{mutants}");
}

/// If this fails, raise `PROTOCOL_VERSION` and pin the new sizes.
#[test]
fn the_wire_format_changes_only_with_its_version() {
    let mut table = Table::new(2);
    let mut hit = None;
    assert!((0..30_000).any(|_| {
        table.step(honest, |bytes| {
            if let Some(ToClient::Deed(
                _,
                Deed {
                    act: Act::Hit(seen),
                    ..
                },
            )) = decode(&bytes)
            {
                hit = Some(Hit::clone(&seen));
            }
            bytes
        });
        hit.is_some()
    }));
    let mut hit = hit.unwrap();
    hit.tick = 0;
    let mut setup = table.game().setup().clone();
    (setup.seed, setup.obstacles) = (0, Vec::new());
    let sizes = [
        encode(&hit).len(),
        encode(&setup).len(),
        encode(&Person::named("")).len(),
    ];
    assert_eq!((crate::limits::PROTOCOL_VERSION, sizes), (4, [140, 127, 5]));
}

/// If this fails, raise `PROTOCOL_VERSION` and pin the new bytes.
#[test]
fn each_kind_of_message_keeps_its_bytes() {
    let (id, who) = (
        MatchId {
            court: 1,
            number: 2,
        },
        Who {
            screen: 3,
            index: 1,
        },
    );
    let (place, stride) = (
        Vec3::new(0.2, 0.0, -0.1),
        Stride::new(Vec3::X * 0.5, Vec3::Z),
    );
    let pose = Pose::of(&Player::new(place, 1.0, Hand::Right));
    let deed = Deed {
        tick: 9,
        serve: 8,
        shot: 7,
        act: Act::Forfeit { team: 1 },
    };
    let poses = Poses {
        tick: 9,
        serve: 8,
        seats: vec![(1, pose, Fidget::Press)],
    };
    let frame = Frame {
        tick: 9,
        digest: Some([6; 4]),
        poses: vec![(1, -2, pose)],
    };
    let to_host = [
        ToHost::Ready,
        ToHost::Start,
        ToHost::Leave,
        ToHost::Here,
        ToHost::Deed(id, deed.clone()),
        ToHost::Poses(id, poses),
        ToHost::Resync(id),
        ToHost::Voice {
            index: 1,
            number: 5,
            opus: vec![4],
        },
        ToHost::Walk([None, Some(stride), None, None]),
        ToHost::Gate(1, Command::Leave, None),
        ToHost::Busy(true),
        ToHost::Player(1, Box::new(crate::player::Player::Pro("a".into()))),
        ToHost::Mark(true),
        ToHost::Phrase(1, Phrase::Goodbye),
        ToHost::Remove(3),
        ToHost::Change(Change::Entries(8)),
    ];
    let to_client = [
        ToClient::Welcome {
            screen: 3,
            layout: None,
            setting: crate::Setting {
                venue: "a".into(),
                title: "A".into(),
                from_mod: "b".into(),
                checksum: 7,
                time_of_day: "c".into(),
            },
            is_tournament: true,
            tables: vec![("d".into(), "e".into())],
        },
        ToClient::Farewell(Farewell::OtherFit),
        ToClient::Roster(Roster {
            people: vec![(who, Person::named("A"))],
            wanted: 2,
            screens: vec![Default::default()],
            plan: Default::default(),
            players: vec![(who, Default::default(), "a".into())],
        }),
        ToClient::CourtFree(1),
        ToClient::Deed(id, deed),
        ToClient::Frame(id, frame),
        ToClient::Pause(id, Some((3, 60))),
        ToClient::Voice {
            speaker: who,
            from: Vec3::X,
            number: 5,
            opus: vec![4],
        },
        ToClient::Status(Status::default()),
        ToClient::Walkers(5, vec![(who, stride)]),
        ToClient::News(News {
            screen: 3,
            names: vec!["A".into()],
            what: Happening::Forfeited(1, Absence::Lagged),
        }),
        ToClient::Pings(vec![(3, 9)]),
        ToClient::Bracket(crate::bracket::Sheet {
            seed: 9,
            entrants: vec![("A".into(), Some(who))],
            outcomes: Vec::new(),
            courts: vec![(1, 2)],
            starts_in: Some(5),
        }),
    ];
    let hex =
        |bytes: Vec<u8>| -> String { bytes.iter().map(|byte| format!("{byte:02x}")).collect() };
    assert_eq!(
        to_host.map(|message| hex(encode(&message))),
        [
            "00",
            "01",
            "02",
            "03",
            "0401020908070901",
            "0501020908010164310000ff0003",
            "060102",
            "0701050104",
            "080001640000000a0000",
            "09010200",
            "0a01",
            "0b01000161",
            "0c01",
            "0d0107",
            "0e03",
            "0f0108"
        ]
    );
    assert_eq!(
        to_client.map(|message| hex(encode(&message))),
        [
            "000300016101410162070163010101640165",
            "0104",
            "02010301014100010100020100000000000000000000010301713dea3f010000a0400000a0400000a0400000a0400000a0400000a0400000a0400161",
            "0401",
            "0501020908070901",
            "06010209010606060601010364310000ff00",
            "07010201033c",
            "0803010000803f0000000000000000050104",
            "09000000",
            "0a05010301640000000a",
            "0c03010141060102",
            "0d010309",
            "0e09010141010301000101020105"
        ]
    );
}
