//! The roster at Expert: as varied as the real tour, and none of them best.

use sweetspot_sim::court::SERVICE_LINE;
use sweetspot_sim::table::Span;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Hit, PointRecord, Seat, Stroke, Tuning, Wing};

use crate::judge::{Figures, Meetings, Run, at_least, short_and_long};
use crate::play::{Points, expert, meet};
use crate::shipped;
use crate::tricks::with_tricks;

fn pro(name: &str, tuning: &Tuning) -> Seat {
    expert().as_pro(name, tuning).unwrap()
}

/// Everyone meets everyone three times. Each player's points are told as the first seat's.
fn round_robin<'a>(surface: &str, tuning: &'a Tuning) -> Vec<(&'a str, Vec<PointRecord>)> {
    let names = tuning.roster.players.names();
    let mut players: Vec<_> = names.map(|name| (name, Vec::new())).collect();
    let mut seeds = 0..;
    for a in 0..players.len() {
        for b in a + 1..players.len() {
            for seed in seeds.by_ref().take(3) {
                let seats = [a, b].map(|index| pro(players[index].0, tuning));
                let game = meet(seats, surface, seed, tuning);
                players[a].1.extend_from_slice(game.history());
                players[b].1.extend(game.history().iter().map(mirrored));
            }
        }
    }
    players
}

fn mirrored(point: &PointRecord) -> PointRecord {
    let mut point = point.clone();
    (point.server, point.winner) = (1 - point.server, 1 - point.winner);
    for hit in &mut point.hits {
        hit.player = 1 - hit.player;
    }
    point
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

fn served<'a>(points: &'a Points) -> impl Iterator<Item = &'a PointRecord> {
    points.0.iter().copied().filter(|point| point.server == 0)
}

fn aces(points: &Points) -> f64 {
    mean(served(points).map(|point| 100.0 * f64::from(point.call == Call::Ace)))
}

fn first_serve_speed(points: &Points) -> f64 {
    let good = served(points).filter(|point| !point.second_serve);
    mean(good.map(|point| f64::from(point.hits[0].launch.velocity.length())))
}

/// The shots that landed in.
fn rally_length(points: &Points) -> f64 {
    points.mean(|point| {
        let missed = point
            .hits
            .last()
            .is_some_and(|hit| hit.player != point.winner);
        f64::from(point.shots) - f64::from(missed)
    })
}

/// Returns and volleys left out.
fn backhands_sliced(points: &Points) -> f64 {
    use Stroke::*;
    let pairs = points.0.iter().flat_map(|point| point.hits.windows(2));
    let in_rally = pairs.filter(|pair| !pair[0].stroke.is_serve() && pair[0].landing.is_some());
    let is_backhand = |hit: &&Hit| {
        hit.player == 0
            && hit.wing == Wing::Backhand
            && matches!(hit.stroke, Drive | Flat | Slice | Stretch)
    };
    let backhands = in_rally.map(|pair| &pair[1]).filter(is_backhand);
    mean(backhands.map(|hit| 100.0 * f64::from(matches!(hit.stroke, Slice | Stretch))))
}

fn net_points(points: &Points) -> f64 {
    points.percent(|point| {
        let mut hits = point.hits.iter();
        hits.any(|hit| hit.player == 0 && hit.launch.position.z.abs() < SERVICE_LINE)
    })
}

/// Each with the 5th and the 95th percentile of real men.
type Habit = (&'static str, fn(&Points) -> f64, [f64; 2]);
const HABITS: [Habit; 5] = [
    ("aces", aces, [3.0, 14.4]),
    ("first serve, m/s", first_serve_speed, [48.0, 55.9]),
    ("rally length", rally_length, [3.2, 4.7]),
    ("backhands sliced", backhands_sliced, [7.0, 54.0]),
    ("net points", net_points, [7.0, 18.0]),
];

#[test]
#[ignore = "long run: scripts/balance"]
fn players_differ_as_real_ones_do_and_none_is_best() {
    let tuning = shipped();
    let mut found = Vec::new();
    for (name, points) in round_robin("hard", &tuning) {
        let points = Points(points.iter().collect());
        let habits = HABITS.map(|(_, habit, _)| habit(&points));
        println!("{name}: wins {:.1}%, {habits:.1?}", points.won());
        found.push((name, points.won(), habits));
    }
    for (index, (habit, _, [low, high])) in HABITS.into_iter().enumerate() {
        let values = || found.iter().map(|(_, _, habits)| habits[index]);
        let (least, most) = (
            values().fold(f64::MAX, f64::min),
            values().fold(0.0, f64::max),
        );
        println!("{habit}: from {least:.1} to {most:.1}; real men from {low} to {high}");
        assert!(least <= low && most >= high, "{habit}");
    }
    for (name, won, _) in found {
        assert!((45.0..=55.0).contains(&won), "{name} wins {won:.1}%");
    }
}

#[test]
#[ignore = "long run: scripts/balance"]
fn the_best_on_clay_is_not_the_best_on_grass() {
    let tuning = shipped();
    let [clay, grass] = ["clay", "grass"].map(|surface| {
        let won = |(name, points): (_, Vec<_>)| (Points(points.iter().collect()).won(), name);
        let mut ranking = Vec::from_iter(round_robin(surface, &tuning).into_iter().map(won));
        ranking.sort_by(|a, b| b.0.total_cmp(&a.0));
        println!("{surface}: {ranking:.1?}");
        ranking
    });
    // Two players could swap places by chance, so each must be well behind on the other's surface.
    for (own, other) in [(&clay, &grass), (&grass, &clay)] {
        assert!(other[..3].iter().all(|(_, name)| *name != own[0].1));
    }
}

short_and_long!(the_weakest_backhand_can_be_played_on);
fn the_weakest_backhand_can_be_played_on(run: Run) {
    let (tuning, mut figures) = (shipped(), Figures::new(run, 6));
    let backhands = tuning
        .roster
        .players
        .iter()
        .map(|(name, pro)| (pro.traits.backhand, name));
    let victim = pro(
        backhands.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1,
        &tuning,
    );
    let [at_backhand, at_forehand] = [Wing::Backhand, Wing::Forehand].map(|wing| {
        // Across the net, a right-hander's backhand is on the hitter's right.
        let side = -wing.sign() * victim.hand.sign();
        let mut tuning = with_tricks();
        let (name, style) = tuning
            .cpu
            .styles
            .iter_mut()
            .find(|(name, _)| *name == "same corner")
            .unwrap();
        (style.across, style.length) = (
            Span {
                from: 0.3 * side,
                to: side,
            },
            Span {
                from: -1.0,
                to: 1.0,
            },
        );
        let seats = [Seat::cpu("expert", name), victim.clone()];
        Meetings::new(move |seed| {
            meet(seats.clone(), "hard", seed, &tuning)
                .history()
                .to_vec()
        })
    });
    figures.expect(
        "more won at the backhand than at the forehand",
        at_least(3.0),
        at_least(0.0),
        |sample| at_backhand.points(sample).won() - at_forehand.points(sample).won(),
    );
    figures.finish();
}
