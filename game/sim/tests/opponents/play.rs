//! Plays points in bulk, and counts them.

use sweetspot_sim::court::SERVICE_LINE;
use sweetspot_sim::score::team_of;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Event, Match, Phase, PointRecord, Seat, Setup, Tuning};

use crate::judge::{Meetings, Sample};

/// A meeting is this many points long, and the players then forget each other.
pub const MEETING: usize = 100;

pub struct Fixture<'a> {
    pub tuning: &'a Tuning,
    /// Team A, then team B, each as `level` or `level:style`.
    pub teams: [&'a str; 2],
    pub doubles: bool,
    pub surface: &'a str,
    pub seed: u64,
    /// Whether the first seat is a person's, who presses nothing.
    pub person: bool,
}

impl<'a> Fixture<'a> {
    pub fn new(tuning: &'a Tuning, a: &'a str, b: &'a str) -> Self {
        Self {
            tuning,
            teams: [a, b],
            doubles: false,
            surface: "hard",
            seed: 1,
            person: false,
        }
    }

    pub fn meetings(self) -> Series<'a> {
        Meetings::new(move |meeting| self.watch(meeting, |_, _| {}))
    }

    /// Plays one meeting. `watch` sees the match after every tick.
    pub fn watch(&self, meeting: u64, mut watch: impl FnMut(&Match, &[Event])) -> Vec<PointRecord> {
        let mut game = self.start(self.seed * 1_000 + meeting);
        while game.history().len() < MEETING {
            assert_ne!(game.phase(), Phase::MatchOver, "the format is too short");
            let events = game.step(&[], self.tuning);
            watch(&game, &events);
        }
        game.history().to_vec()
    }

    pub fn start(&self, seed: u64) -> Match {
        let seat = |index: usize| {
            let team = self.teams[team_of(index)];
            let (level, style) = team.split_once(':').unwrap_or((team, "allcourt"));
            if self.person && index == 0 {
                Seat::person("Idle")
            } else {
                Seat::cpu(level, style)
            }
        };
        let seats = (0..if self.doubles { 4 } else { 2 }).map(seat).collect();
        start(seats, self.surface, seed, self.tuning)
    }
}

pub fn start(seats: Vec<Seat>, surface: &str, seed: u64, tuning: &Tuning) -> Match {
    let mut setup = Setup::new(seats, "best5", surface, seed, tuning).unwrap();
    // Five sets to win take more points than a meeting has.
    setup.format.sets = 9;
    Match::new(setup, tuning).unwrap()
}

/// One meeting of two CPUs.
pub fn meet(seats: [Seat; 2], surface: &str, seed: u64, tuning: &Tuning) -> Match {
    let mut game = start(seats.into(), surface, seed, tuning);
    while game.history().len() < MEETING {
        game.step(&[], tuning);
    }
    game
}

pub fn expert() -> Seat {
    Seat::cpu("expert", "allcourt")
}

pub type Series<'a> = Meetings<'a, Vec<PointRecord>>;

impl Series<'_> {
    pub fn points(&self, sample: Sample) -> Points<'_> {
        Points(self.of(sample).flatten().collect())
    }
}

pub struct Points<'a>(pub Vec<&'a PointRecord>);

impl Points<'_> {
    pub fn percent(&self, counts: impl Fn(&PointRecord) -> bool) -> f64 {
        100.0 * self.mean(|point| f64::from(counts(point)))
    }

    pub fn mean(&self, value: impl Fn(&PointRecord) -> f64) -> f64 {
        self.0.iter().copied().map(value).sum::<f64>() / self.0.len() as f64
    }

    /// Team A's share. The serve is worth a lot, so each team's service points weigh the same.
    pub fn won(&self) -> f64 {
        let on_serve_of = |team| {
            let served = |point: &PointRecord| team_of(point.server) == team;
            self.percent(|point| served(point) && point.winner == 0) / self.percent(served)
        };
        50.0 * (on_serve_of(0) + on_serve_of(1))
    }

    pub fn called(&self, call: Call) -> f64 {
        self.percent(|point| point.call == call)
    }

    pub fn rally(&self) -> f64 {
        self.mean(|point| f64::from(point.shots))
    }

    /// Points in which `team` hit a ball from inside the service line.
    pub fn at_net(&self, team: usize) -> f64 {
        self.percent(|point| {
            let mut hits = point.hits.iter();
            hits.any(|hit| team_of(hit.player) == team && hit.feet.z.abs() < SERVICE_LINE)
        })
    }

    /// The percentage of `team`'s shots after the serve that went out or into the net.
    pub fn errors(&self, team: usize) -> f64 {
        let shots = self.mean(|point| {
            let hits = point.hits.iter();
            hits.filter(|hit| team_of(hit.player) == team && !hit.stroke.is_serve())
                .count() as f64
        });
        self.percent(|point| point.winner != team && matches!(point.call, Call::Out | Call::Net))
            / shots
    }

    /// The first and the second half of every meeting.
    pub fn halves(&self) -> [Self; 2] {
        [0, 1].map(|half| {
            let halves = self.0.chunks(MEETING / 2).skip(half).step_by(2);
            Points(halves.flatten().copied().collect())
        })
    }
}
