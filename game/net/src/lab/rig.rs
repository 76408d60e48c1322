//! A server and screens on a simulated network, for the measurement and for tests.

use std::net::SocketAddr;
use std::time::Duration;

use sweetspot_sim::{Event, Intent, Match, TICK_RATE, Tuning};

use crate::link::{Line, Network};
use crate::{
    Autoplay, Connection, Error, Identity, Note, Offer, Person, Replica, Screen, Server, Visitor,
};

/// The calls and scores that one machine has seen, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scoresheet(pub Vec<String>);

impl Scoresheet {
    fn note(&mut self, court: usize, game: &Match, events: &[Event]) {
        self.0.extend(events.iter().filter_map(|event| match event {
            Event::Call(ruling) => Some(format!("{court}: {}", ruling.call.name())),
            Event::Point { .. } => Some(format!("{court}: {}", game.score().full_summary(0))),
            Event::MatchOver { winner } => {
                Some(format!("{court}: won by {winner}, {}", game.hash()))
            }
            _ => None,
        }));
    }
}

/// A screen whose people CPUs play.
pub struct Bot {
    pub connection: Connection,
    pub address: SocketAddr,
    #[cfg(test)]
    pub visitor: Visitor,
    /// A frozen screen is not updated, as if its process had been stopped.
    pub frozen: bool,
    pub error: Option<Error>,
    pub eyes: Eyes,
}

pub struct Eyes {
    autoplay: Autoplay,
    pub sheet: Scoresheet,
    /// Something has happened to the ball since this was cleared.
    pub(super) eventful: bool,
}

impl Screen for Eyes {
    fn intents(&mut self, court: usize, replica: &Replica, age: f32) -> [Intent; 4] {
        self.autoplay.intents(court, replica, age)
    }

    fn events(&mut self, court: usize, game: &Match, events: &[Event]) {
        self.sheet.note(court, game, events);
        self.eventful = true;
    }

    fn begin(&mut self, court: usize, replica: &Replica) {
        self.autoplay.begin(court, replica);
    }

    fn take_tables(&mut self, tuning: &Tuning) {
        self.autoplay.take_tables(tuning);
    }
}

pub struct Rig {
    pub network: Network,
    /// None once it has been taken away.
    pub server: Option<Server>,
    pub address: SocketAddr,
    pub bots: Vec<Bot>,
    pub sheet: Scoresheet,
    pub notes: Vec<Note>,
    /// Points won by each team, on all courts.
    pub points: [u32; 2],
    pub tuning: Tuning,
    seed: u64,
    frames: u32,
}

impl Rig {
    pub fn new(offer: Offer, seed: u64, tuning: &Tuning) -> Result<Self, Error> {
        let network = Network::new(seed);
        let plug = network.plug(Line::default());
        Ok(Self {
            network,
            address: plug.address,
            server: Some(Server::new(Box::new(plug), offer, tuning.clone())?),
            bots: Vec::new(),
            sheet: Scoresheet::default(),
            notes: Vec::new(),
            points: [0; 2],
            tuning: tuning.clone(),
            seed,
            frames: 0,
        })
    }

    /// A visitor with so many people, none of them assisted.
    pub fn visitor(&self, people: usize) -> Visitor {
        let screen = self.bots.len() as u64;
        let person = |index| Person {
            helping_hand: false,
            ..Person::named(&format!("Bot {screen}.{index}"))
        };
        Visitor {
            seed: self.seed.wrapping_mul(1000).wrapping_add(screen),
            ..Visitor::new((0..people).map(person).collect(), Identity::random())
        }
    }

    /// Starts a screen, and gives its place in `bots`.
    pub fn join(&mut self, visitor: Visitor, line: Line) -> usize {
        let plug = self.network.plug(line);
        let (address, tuning) = (plug.address, self.tuning.clone());
        let eyes = Eyes {
            autoplay: Autoplay::new("normal", "allcourt", visitor.seed, tuning.clone()),
            sheet: Scoresheet::default(),
            eventful: false,
        };
        let mut connection = Connection::new(Box::new(plug), self.address, visitor.clone(), tuning);
        connection.client.ready();
        self.bots.push(Bot {
            connection,
            address,
            #[cfg(test)]
            visitor,
            frozen: false,
            error: None,
            eyes,
        });
        self.bots.len() - 1
    }

    pub fn now(&self) -> Duration {
        Duration::from_secs(self.frames.into()) / TICK_RATE
    }

    /// Lets a 120th of a second pass.
    pub fn step(&mut self) {
        self.frames += 1;
        let now = self.now();
        self.network.set_time(now);
        for bot in self.bots.iter_mut().filter(|bot| !bot.frozen) {
            bot.error = bot.connection.update(now, &mut bot.eyes).err();
        }
        let Some(server) = &mut self.server else {
            return;
        };
        let notes = server.update(now, &mut |court, game, events| {
            self.sheet.note(court, game, events);
            for event in events {
                if let Event::Point { winner, .. } = event {
                    self.points[*winner] += 1;
                }
            }
        });
        self.notes.extend(notes);
    }

    /// Steps until `done`, for at most `seconds`. False if the time ran out.
    pub fn run_until(&mut self, seconds: f32, mut done: impl FnMut(&mut Self) -> bool) -> bool {
        (0..(seconds * TICK_RATE as f32) as u32).any(|_| {
            self.step();
            done(self)
        })
    }

    #[cfg(test)]
    pub fn run(&mut self, seconds: f32) {
        self.run_until(seconds, |_| false);
    }
}
