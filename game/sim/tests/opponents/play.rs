//! Plays points in bulk, and counts them.

use std::ops::RangeInclusive;

use sweetspot_sim::court::SERVICE_LINE;
use sweetspot_sim::score::team_of;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Event, Match, Phase, PointRecord, Seat, Setup, Tuning};

/// Every figure is measured over this many points.
pub const POINTS: usize = 5_000;
/// A meeting is this many points long, and the players then forget each other.
pub const MEETING: usize = 100;

#[derive(Clone)]
pub struct Fixture<'a> {
    pub tuning: &'a Tuning,
    /// Team A, then team B, each as `level` or `level:style`.
    pub teams: [&'a str; 2],
    pub doubles: bool,
    pub surface: &'a str,
    pub points: usize,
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
            points: POINTS,
            seed: 1,
            person: false,
        }
    }

    pub fn play(&self) -> Points {
        self.watch(|_, _| {})
    }

    /// `watch` sees the match after every tick.
    pub fn watch(&self, mut watch: impl FnMut(&Match, &[Event])) -> Points {
        let mut points = Vec::new();
        for meeting in 0..self.points.div_ceil(MEETING) {
            let mut game = self.start(self.seed * 1_000 + meeting as u64);
            while game.history().len() < MEETING {
                assert_ne!(game.phase(), Phase::MatchOver, "the format is too short");
                let events = game.step(&[], self.tuning);
                watch(&game, &events);
            }
            points.extend_from_slice(game.history());
        }
        Points(points)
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
        let mut setup = Setup::new(seats, "best5", self.surface, seed, self.tuning).unwrap();
        // Five sets to win take more points than a meeting has.
        setup.format.sets = 9;
        Match::new(setup, self.tuning).unwrap()
    }
}

pub struct Points(pub Vec<PointRecord>);

impl Points {
    pub fn percent(&self, counts: impl Fn(&PointRecord) -> bool) -> f64 {
        100.0 * self.mean(|point| f64::from(counts(point)))
    }

    fn mean(&self, value: impl Fn(&PointRecord) -> f64) -> f64 {
        self.0.iter().map(value).sum::<f64>() / self.0.len() as f64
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
    pub fn halves(&self) -> [Points; 2] {
        [0, 1].map(|half| {
            let halves = self.0.chunks(MEETING / 2).skip(half).step_by(2);
            Points(halves.flatten().cloned().collect())
        })
    }
}

/// Prints each figure, and fails at the end with all that were out of range.
#[derive(Default)]
pub struct Figures {
    faults: Vec<String>,
}

impl Figures {
    pub fn expect(&mut self, name: &str, value: f64, range: RangeInclusive<f64>) {
        println!("{name}: {value:.2}");
        if !range.contains(&value) {
            self.faults
                .push(format!("{name} is {value:.2}, outside {range:.2?}"));
        }
    }

    pub fn finish(self) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
    }
}
