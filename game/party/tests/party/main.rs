//! The party games, played by the scripted people.

mod medals;
#[path = "../../../sim/tests/opponents/person.rs"]
mod person;
#[path = "../../../sim/tests/hindsight/pupil.rs"]
#[allow(dead_code, reason = "the simulation's tests use the rest of it")]
mod pupil;
mod rules;
mod tables;

use person::{Person, Way};
use sweetspot_party::{PartyTable, Round, Stage};
use sweetspot_sim::table::Problems;
use sweetspot_sim::{Files, Intent, Match, Seat, Setup, Tuning};

/// No game of these tests lasts as many seconds.
const LONGEST: f32 = 600.0;

fn with_mod(text: &str) -> (Files, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("tuning")).unwrap();
    std::fs::write(folder.path().join("tuning/party.ron"), text).unwrap();
    (Files::checkout().with_mod(folder.path()).unwrap(), folder)
}

fn table_with(text: &str, tuning: &Tuning) -> Result<PartyTable, Problems> {
    PartyTable::load(&with_mod(text).0, tuning)
}

struct Party {
    tuning: Tuning,
    round: Round,
    game: Match,
    /// By person. None is someone who has put their pad down.
    people: Vec<Option<Person>>,
}

impl Party {
    fn new(name: &str, ways: &[Option<Way>], seed: u64) -> Self {
        Self::modded("(version: 1)", name, ways, seed)
    }

    fn modded(text: &str, name: &str, ways: &[Option<Way>], seed: u64) -> Self {
        let tuning = Tuning::shipped().unwrap();
        let table = table_with(text, &tuning).unwrap();
        let seats = (0..ways.len()).map(|person| Seat::person(&format!("P{person}")));
        let round = Round::new(&table, name, seats.collect(), seed, &tuning).unwrap();
        let setup = Setup::new(
            round.cast().lineup().seats(),
            "quick",
            "hard",
            seed,
            &tuning,
        );
        let person =
            |(way, number): (&Option<Way>, u64)| Some(Person::playing((*way)?, seed * 4 + number));
        Self {
            game: Match::new(setup.unwrap(), &tuning).unwrap(),
            people: ways.iter().zip(0..).map(person).collect(),
            round,
            tuning,
        }
    }

    /// Each person aims at the largest ring.
    fn step(&mut self) {
        assert!(self.round.seconds() < LONGEST, "it has stalled");
        let (round, game) = (&self.round, &self.game);
        let mut intents = [Intent::default(); 4];
        for (seat, player) in game.players().iter().enumerate() {
            let person = round.cast().person_in(seat);
            if let Some(person) = person.and_then(|person| self.people[person].as_mut()) {
                let mut rings = round.rings().into_iter().map(|ring| ring.target.centre);
                (person.seat, person.target) = (seat, rings.find(|ring| ring.z * player.end < 0.0));
                intents[seat] = person.intent(game, &self.tuning);
            }
        }
        self.round.step(&mut self.game, &intents, &self.tuning);
    }

    fn played(mut self) -> Round {
        while self.round.stage() != Stage::Over {
            self.step();
        }
        self.round
    }
}
