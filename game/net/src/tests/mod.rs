//! A server and screens on the simulated network, and on loopback.

mod center;
mod joining;
mod leaving;
mod players;
mod playing;
mod room;
pub mod sessions;
mod sockets;
mod tables;
mod tournaments;
mod voice;

use crate::lab::Rig;
use crate::link::Line;
use crate::{Client, Happening, HostedCourt, Offer, Replica, Venue};
use sweetspot_sim::{Match, Seat, Setup, Tuning};

fn tuning() -> Tuning {
    Tuning::shipped().unwrap()
}

fn offer(format: &str, wait: u8) -> Offer {
    let cpus = vec![Seat::cpu("normal", "allcourt"); 2];
    let setup = Setup::new(cpus, format, "hard", 1, &tuning()).unwrap();
    Offer::new("Test", Venue::Court(HostedCourt::new(setup, Some(wait))))
}

fn bad_line(round_trip: f32) -> Line {
    Line {
        round_trip,
        jitter: 0.03,
        loss: 0.05,
        duplicates: 0.02,
    }
}

/// A match that has started, with so many people at each screen, seated in that order.
fn playing(format: &str, couches: &[usize]) -> Rig {
    let wait = couches.iter().sum::<usize>().min(4);
    let mut rig = Rig::new(offer(format, wait as u8), 1, &tuning()).unwrap();
    for people in couches {
        let bot = rig.join(rig.visitor(*people), bad_line(0.1));
        assert!(rig.run_until(5.0, |rig| {
            rig.bots[bot].connection.client.screen().is_some()
        }));
    }
    let begun = |rig: &mut Rig| {
        rig.bots
            .iter()
            .all(|bot| bot.connection.client.court(0).is_some())
    };
    assert!(rig.run_until(5.0, begun));
    rig
}

fn referee(rig: &Rig) -> &Match {
    rig.server.as_ref().unwrap().game(0).unwrap()
}

fn client(rig: &mut Rig, bot: usize) -> &mut Client {
    &mut rig.bots[bot].connection.client
}

/// What a screen has been told since it was last asked, and of whom.
fn news(rig: &mut Rig, bot: usize) -> Vec<(String, Happening)> {
    let news = client(rig, bot).take_news().into_iter();
    news.map(|it| (it.names.join(" and "), it.what)).collect()
}

fn replica(rig: &Rig, bot: usize) -> &Replica {
    rig.bots[bot].connection.client.court(0).unwrap()
}

fn play_points(rig: &mut Rig, count: u32) {
    let goal = rig.points.iter().sum::<u32>() + count;
    assert!(
        rig.run_until(90.0 * count as f32, |rig| rig.points.iter().sum::<u32>()
            >= goal)
    );
}

fn error_of(rig: &mut Rig, bot: usize, within: f32) -> String {
    assert!(rig.run_until(within, |rig| rig.bots[bot].error.is_some()));
    rig.bots[bot].error.as_ref().unwrap().to_string()
}
