//! Probes of how matches go.

use glam::{Vec2, Vec3};
use sweetspot_sim::court::Mark;
use sweetspot_sim::dice::Dice;
use sweetspot_sim::score::Score;
use sweetspot_sim::tuning::Format;
use sweetspot_sim::umpire::{Heard, Ruling, Umpire};
use sweetspot_sim::{
    Backhand, Ball, Button, Event, Intent, KeyAim, Match, Seat, Setup, TICK_RATE, Talent, Timing,
    Traits, Tuning,
};

use super::dabbler::Dabbler;
use crate::base::trace::{Seen, Trace};

/// Opponents between whom every habit of the CPU is shown, and whether they play doubles.
const MEETINGS: [(&str, bool); 8] = [
    ("volleyer", false),
    ("allcourt", true),
    ("same corner", false),
    ("always drop", false),
    ("full power", false),
    ("always lob", false),
    ("always rush", false),
    ("same stroke", false),
];

pub fn start(seats: Vec<Seat>, surface: &str, seed: u64, tuning: &Tuning) -> Match {
    let setup = Setup::new(seats, "best5", surface, seed, tuning).unwrap();
    Match::new(setup, tuning).unwrap()
}

/// Two people, of whom the second does nothing.
pub fn empty_court(surface: &str, seed: u64, tuning: &Tuning) -> Match {
    start(vec![Seat::person(""); 2], surface, seed, tuning)
}

/// Where everything is at each event, and what the players are told. A hit's target and racket
/// speed are left out, since they only repeat the table.
pub fn watch(game: &Match, events: &[Event], trace: &mut Trace) -> Seen {
    for event in events {
        trace.see(game.hash())?;
        match event {
            Event::Hit(hit) => trace.see(hit.verdict)?,
            Event::Bounce { margin, .. } => trace.see(margin)?,
            _ => {}
        }
    }
    Ok(())
}

/// Plays some points, with a dabbler in each person's seat.
pub fn play(game: &mut Match, points: usize, tuning: &Tuning, trace: &mut Trace) -> Seen {
    let people = (game.setup().seats.iter()).take_while(|seat| seat.is_person());
    let dabbler = |seat| Dabbler::new(seat, game.setup().seed);
    let mut people: Vec<_> = (0..people.count()).map(dabbler).collect();
    while game.history().len() < points {
        let intent = |person: &mut Dabbler| person.intent(game, tuning);
        let intents: Vec<_> = people.iter_mut().map(intent).collect();
        let events = game.step(&intents, tuning);
        watch(game, &events, trace)?;
    }
    Ok(())
}

pub fn cpus(tuning: &Tuning, trace: &mut Trace) -> Seen {
    for (style, doubles) in MEETINGS {
        let seat = |index: usize| Seat::cpu("easy", ["allcourt", style][index % 2]);
        let seats = (0..if doubles { 4 } else { 2 }).map(seat).collect();
        play(&mut start(seats, "hard", 1, tuning), 60, tuning, trace)?;
    }
    Ok(())
}

/// Experts on clay, who stand far back to return, in singles and in doubles.
pub fn experts(tuning: &Tuning, trace: &mut Trace) -> Seen {
    for (style, players) in [("allcourt", 2), ("baseliner", 4)] {
        let seats = vec![Seat::cpu("expert", style); players];
        play(&mut start(seats, "clay", 1, tuning), 25, tuning, trace)?;
    }
    Ok(())
}

/// Serves that lack power, by Automatic timing, and pace, by a feeble CPU.
pub fn weak_serves(tuning: &Tuning, trace: &mut Trace) -> Seen {
    for button in Button::ALL {
        let mut game = start(vec![Dabbler::seat(Timing::Automatic); 2], "hard", 1, tuning);
        let intent = Intent {
            hold: Some(button),
            ..Intent::default()
        };
        for _ in 0..2 * TICK_RATE {
            let events = game.step(&[intent], tuning);
            watch(&game, &events, trace)?;
        }
    }
    let mut feeble = tuning.clone();
    for (_, level) in feeble.cpu.levels.iter_mut() {
        level.strength = 0.3;
    }
    let mut game = start(vec![Seat::cpu("easy", "allcourt"); 2], "hard", 1, &feeble);
    play(&mut game, 16, &feeble, trace)
}

/// A ball at a player's chest.
pub fn blow(tuning: &Tuning, trace: &mut Trace) -> Seen {
    let mut game = empty_court("hard", 1, tuning);
    game.place(0, Vec3::Z * 5.0);
    let ball = Ball {
        position: Vec3::new(0.0, 1.55, 4.0),
        velocity: Vec3::Z * 20.0,
        ..Ball::default()
    };
    game.feed(ball, 1, tuning);
    idle(&mut game, 1, tuning, trace)
}

/// Singles and doubles, with each assist.
pub fn people(tuning: &Tuning, trace: &mut Trace) -> Seen {
    let cpu = || Seat::cpu("hard", "allcourt");
    let [relaxed, pro, automatic] =
        [Timing::Relaxed, Timing::Pro, Timing::Automatic].map(Dabbler::seat);
    for seed in 0..8 {
        for seats in [
            vec![pro.clone(), relaxed.clone(), cpu(), cpu()],
            vec![automatic.clone(), cpu()],
        ] {
            play(&mut start(seats, "hard", seed, tuning), 8, tuning, trace)?;
        }
    }
    Ok(())
}

/// Players whose every trait, height and backhand differs from an even player's.
pub fn talents(tuning: &Tuning, trace: &mut Trace) -> Seen {
    let mut seats = vec![
        Seat::cpu("expert", "volleyer"),
        Seat::cpu("expert", "counterpuncher"),
    ];
    seats[0].talent = Talent::new(1.95, Backhand::OneHanded, Traits::from_array([3.0; 7]));
    seats[1] = seats[1].clone().as_pro("tavake", tuning).unwrap();
    seats[1].talent = Talent::new(1.7, Backhand::OneHanded, Traits::from_array([7.0; 7]));
    play(&mut start(seats, "hard", 1, tuning), 30, tuning, trace)
}

/// A key that is held through a toss.
pub fn key_aim(tuning: &Tuning, trace: &mut Trace) -> Seen {
    let (mut game, mut keys) = (empty_court("hard", 1, tuning), KeyAim::default());
    for _ in 0..20 {
        let intent = Intent {
            stick: keys.stick(Vec2::X, &game, 0, tuning),
            hold: Some(Button::Flat),
            ..Intent::default()
        };
        game.step(&[intent], tuning);
    }
    trace.see(game.aim(0, tuning))
}

/// Balls that nobody hits, on each surface: they bounce, roll, and meet the net and the fences.
pub fn loose_balls(tuning: &Tuning, trace: &mut Trace) -> Seen {
    let mut dice = Dice::new(1, 0);
    for _ in 0..30 {
        for surface in tuning.surfaces.names() {
            let mut any = || Vec3::new(dice.normal(), dice.normal(), dice.normal());
            let pace = any().x.abs().powi(2) * 12.0;
            let ball = Ball {
                position: Vec3::new(0.0, 0.05 + any().y.abs(), 0.3),
                velocity: (Vec3::NEG_Z + any() * 0.3) * pace,
                spin: any() * pace * 8.0,
            };
            let mut game = empty_court(surface, 1, tuning);
            game.feed(ball, 0, tuning);
            idle(&mut game, 2, tuning, trace)?;
        }
    }
    Ok(())
}

pub fn long_rallies(tuning: &Tuning, trace: &mut Trace) -> Seen {
    let seats = vec![Seat::cpu("expert", "counterpuncher"); 2];
    play(&mut start(seats, "clay", 1, tuning), 80, tuning, trace)
}

/// A server who never serves, and a ball that takes too long to come down.
pub fn delays(tuning: &Tuning, trace: &mut Trace) -> Seen {
    let mut game = empty_court("hard", 1, tuning);
    idle(&mut game, 30, tuning, trace)?;
    let ball = Ball {
        position: Vec3::Y * 1000.0,
        ..Ball::default()
    };
    game.feed(ball, 0, tuning);
    idle(&mut game, 20, tuning, trace)
}

fn idle(game: &mut Match, seconds: u32, tuning: &Tuning, trace: &mut Trace) -> Seen {
    for _ in 0..seconds * TICK_RATE {
        let events = game.step(&[], tuning);
        watch(game, &events, trace)?;
    }
    trace.see(game.hash())
}

/// The results of matches in each format, with every point tossed for.
pub fn scores(tuning: &Tuning, trace: &mut Trace) -> Seen {
    let mut dice = Dice::new(1, 0);
    for (_, format) in tuning.formats.formats.iter() {
        trace.see(net_cord_serve(format))?;
        for _ in 0..40 {
            let mut score = Score::new(format.clone(), false, 0);
            while score.winner().is_none() {
                score.award(usize::from(dice.chance(0.5)));
            }
            trace.see(score.summary(0))?;
        }
    }
    Ok(())
}

/// The call on a serve that touches the net and lands in its box.
fn net_cord_serve(format: &Format) -> Option<Ruling> {
    let mut umpire = Umpire::new(&Score::new(format.clone(), false, 0), false);
    let feet = Vec3::new(1.0, 0.0, 12.1);
    umpire.hear(Heard::Hit {
        player: 0,
        feet,
        ball: feet,
    });
    umpire.hear(Heard::Net);
    umpire.hear(Heard::Bounce(Mark {
        centre: Vec3::new(-2.0, 0.0, -5.0),
        skid: Vec3::ZERO,
        radius: 0.02,
    }))
}
