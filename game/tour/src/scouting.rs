//! What a player's real shots say of them.

use serde::{Deserialize, Serialize};
use sweetspot_sim::court::{Half, SERVICE_LINE, SINGLES_HALF_WIDTH};
use sweetspot_sim::cpu::{Expectation, Memory, Sign};
use sweetspot_sim::score::team_of;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Hand, Hit, PointRecord, Wing};

/// Fewer serves or shots than this are not remarked on.
const TOO_FEW: u32 = 5;
/// A third of the box that gets this share of serves is a favourite.
const FAVOURITE: f32 = 0.5;
/// A wing that misses this many times as often as the other is the weaker.
const WEAKER: f32 = 1.3;
/// Shares of points at the net from which a player comes in at times, and often.
const COMES_IN: [f32; 2] = [0.06, 0.16];

/// Of a service box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Third {
    T,
    Body,
    Wide,
}

impl Third {
    /// In the order of [`Tally::serves`].
    pub const ALL: [Self; 3] = [Self::T, Self::Body, Self::Wide];
}

/// Which wing misses more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weaker {
    Forehand,
    Backhand,
    Neither,
    TooFewShots,
}

/// How often a player comes to the net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComesIn {
    Often,
    AtTimes,
    Seldom,
}

/// Where a rival expects the ball, by their own wings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Forehand,
    Backhand,
    Middle,
}

/// What a rival expects of the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    DropShots,
    Lobs,
    FullSwings,
    Shots(Aim),
    Serve { half: Half, second: bool, to: Aim },
    Rushing,
    Repeating,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    pub matches: u32,
    pub points: u32,
    pub service_points: u32,
    /// First serves that were in: to the deuce and the ad half, and in each by thirds from the T outwards.
    pub serves: [[u32; 3]; 2],
    pub aces: u32,
    pub double_faults: u32,
    /// Every shot but serves, on the forehand and on the backhand, as are the next two.
    pub shots: [u32; 2],
    pub errors: [u32; 2],
    pub winners: [u32; 2],
    /// Points with a shot from inside the service line.
    pub net_points: u32,
    pub net_points_won: u32,
}

/// 0 of nothing.
pub fn share(count: u32, of: u32) -> f32 {
    count as f32 / of.max(1) as f32
}

impl Tally {
    /// One seat's part in one match.
    pub fn of(history: &[PointRecord], seat: usize) -> Self {
        let mut tally = Self {
            matches: 1,
            ..Self::default()
        };
        // A point that was resumed without its shots says nothing.
        for point in history.iter().filter(|point| !point.hits.is_empty()) {
            tally.points += 1;
            if point.server == seat {
                tally.add_service(point);
            }
            tally.add_rally(point, seat);
        }
        tally
    }

    fn add_service(&mut self, point: &PointRecord) {
        self.service_points += 1;
        self.aces += u32::from(point.call == Call::Ace);
        self.double_faults += u32::from(point.call == Call::DoubleFault);
        let serve = point.hits.iter().rfind(|hit| hit.stroke.is_serve());
        if let Some(serve) = serve.filter(|_| !point.second_serve)
            && let Some(landing) = serve.landing
        {
            let half = usize::from(serve.feet.x * serve.feet.z < 0.0);
            let third = (3.0 * landing.x.abs() / SINGLES_HALF_WIDTH) as usize;
            self.serves[half][third.min(2)] += 1;
        }
    }

    fn add_rally(&mut self, point: &PointRecord, seat: usize) {
        let is_own = |hit: &&Hit| hit.player == seat && !hit.stroke.is_serve();
        let wing = |hit: &Hit| usize::from(hit.wing == Wing::Backhand);
        let won = point.winner == team_of(seat);
        let mut came_in = false;
        for hit in point.hits.iter().filter(is_own) {
            self.shots[wing(hit)] += 1;
            came_in |= hit.launch.position.z.abs() < SERVICE_LINE;
        }
        if let Some(last) = point.hits.last().filter(is_own) {
            self.winners[wing(last)] += u32::from(won);
            self.errors[wing(last)] += u32::from(!won);
        }
        self.net_points += u32::from(came_in);
        self.net_points_won += u32::from(came_in && won);
    }

    pub fn first_serves_in(&self) -> u32 {
        self.serves.iter().flatten().sum()
    }

    /// Where most first serves go, in the deuce and in the ad half.
    pub fn favourite_serves(&self) -> [Option<Third>; 2] {
        self.serves.map(|counts| {
            let all = counts.iter().sum();
            let third = (0..3).find(|third| share(counts[*third], all) > FAVOURITE);
            third
                .filter(|_| all >= TOO_FEW)
                .map(|third| Third::ALL[third])
        })
    }

    pub fn weaker_wing(&self) -> Weaker {
        let missed = |wing: usize| share(self.errors[wing], self.shots[wing]);
        match (0..2).find(|wing| missed(*wing) > WEAKER * missed(1 - wing)) {
            _ if self.shots.iter().any(|it| *it < TOO_FEW) => Weaker::TooFewShots,
            Some(0) => Weaker::Forehand,
            Some(_) => Weaker::Backhand,
            None => Weaker::Neither,
        }
    }

    pub fn comes_in(&self) -> ComesIn {
        match share(self.net_points, self.points) {
            often if often >= COMES_IN[1] => ComesIn::Often,
            at_times if at_times >= COMES_IN[0] => ComesIn::AtTimes,
            _ => ComesIn::Seldom,
        }
    }
}

impl<'a> std::iter::Sum<&'a Tally> for Tally {
    fn sum<I: Iterator<Item = &'a Tally>>(tallies: I) -> Self {
        fn add<const N: usize>(one: [u32; N], other: [u32; N]) -> [u32; N] {
            std::array::from_fn(|index| one[index].saturating_add(other[index]))
        }
        tallies.fold(Self::default(), |sum, more| Self {
            matches: sum.matches + more.matches,
            points: sum.points + more.points,
            service_points: sum.service_points + more.service_points,
            serves: [0, 1].map(|half| add(sum.serves[half], more.serves[half])),
            aces: sum.aces + more.aces,
            double_faults: sum.double_faults + more.double_faults,
            shots: add(sum.shots, more.shots),
            errors: add(sum.errors, more.errors),
            winners: add(sum.winners, more.winners),
            net_points: sum.net_points + more.net_points,
            net_points_won: sum.net_points_won + more.net_points_won,
        })
    }
}

/// What a rival with this racket `hand` believes by `least` or more.
pub fn expected(memory: &Memory, hand: Hand, least: f32) -> Vec<Habit> {
    let aim = |sign| match (sign, hand) {
        (Sign::Middle, _) => Aim::Middle,
        (Sign::Right, Hand::Right) | (Sign::Left, Hand::Left) => Aim::Forehand,
        _ => Aim::Backhand,
    };
    let habit = |(expectation, _)| {
        Some(match expectation {
            Expectation::Rally(Sign::Short) => Habit::DropShots,
            Expectation::Rally(Sign::High) => Habit::Lobs,
            Expectation::Rally(Sign::Heavy) => Habit::FullSwings,
            Expectation::Rally(sign) => Habit::Shots(aim(sign)),
            Expectation::Serve { half, second, to } => Habit::Serve {
                half,
                second,
                to: aim(to),
            },
            Expectation::Rushing => Habit::Rushing,
            Expectation::Repeating => Habit::Repeating,
            _ => return None,
        })
    };
    let sure = (memory.expectations().into_iter()).filter(|(_, belief)| *belief >= least);
    sure.filter_map(habit).collect()
}
