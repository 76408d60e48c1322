//! Chooses the sounds for what happens in a match.

use glam::Vec3;
use sweetspot_sim::arena::{Contact, Touched};
use sweetspot_sim::score::{Won, team_of};
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Event, Hit, Match, Player, SwingPhase};

use super::bank::Bank;
use super::crowd::LONG_RALLY;

/// A shot this fast is as loud as a shot gets, in m/s; likewise for spin in rad/s.
const FULL_PACE: f32 = 55.0;
const FULL_SPIN: f32 = 420.0;
/// Below this quality the ball starts to catch the frame.
const CLEAN: f32 = 0.45;

#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub sound: String,
    pub gain: f32,
    pub pitch: f32,
    /// In court space; the crowd's sounds have none.
    pub place: Option<Vec3>,
    pub delay: f32,
}

fn at(place: Vec3, sound: impl Into<String>, gain: f32) -> Cue {
    // No two are quite alike, yet a replay sounds the same.
    let pitch = 1.0 + 0.035 * (place.x * 37.0 + place.z * 91.0).sin();
    Cue {
        sound: sound.into(),
        gain,
        pitch,
        place: Some(place),
        delay: 0.0,
    }
}

fn crowd(sound: &str, gain: f32, delay: f32, game: &Match) -> Cue {
    let pitch = 1.0 + 0.06 * (game.history().len() as f32 * 2.4).sin();
    Cue {
        sound: sound.into(),
        gain,
        pitch,
        place: None,
        delay,
    }
}

pub fn of_event(event: &Event, game: &Match, bank: &Bank) -> Vec<Cue> {
    let touch = |contact: &Contact, sound: String, full_speed: f32, gain: f32| {
        let force = (contact.before.velocity.dot(contact.normal).abs() / full_speed).min(1.0);
        vec![at(contact.before.position, sound, gain * force.powf(0.8))]
    };
    match event {
        Event::Hit(hit) => strings(hit),
        Event::Bounce { contact, .. } => touch(
            contact,
            bank.on_surface("bounce", &game.setup().surface),
            12.0,
            0.55,
        ),
        Event::Net(contact) => match contact.touched {
            Touched::Tape => [
                touch(contact, "net-cord".into(), 8.0, 0.65),
                Vec::from_iter((game.hits().len() > 1).then(|| crowd("gasp", 0.3, 0.12, game))),
            ]
            .concat(),
            Touched::Post => touch(contact, "hit-frame".into(), 15.0, 0.5),
            _ => touch(contact, "net".into(), 20.0, 0.6),
        },
        Event::Obstacle(contact) if contact.touched == Touched::Fixture => {
            touch(contact, "fence".into(), 16.0, 0.45)
        }
        Event::Obstacle(contact) => touch(contact, "bounce-grass".into(), 16.0, 0.5),
        Event::Point {
            winner,
            shots,
            outcome,
        } => reaction(game, *winner, *shots, outcome.won),
        _ => Vec::new(),
    }
}

fn strings(hit: &Hit) -> Vec<Cue> {
    let pace = (hit.launch.velocity.length() / FULL_PACE).min(1.0);
    let spin = (hit.launch.spin.length() / FULL_SPIN).min(1.0);
    let framed = (1.0 - hit.quality / CLEAN).clamp(0.0, 1.0);
    let (level, crack) = (0.18 + 0.72 * pace, (pace * 1.6 - 0.25).clamp(0.0, 1.0));
    let clean = level * (1.0 - 0.7 * framed);
    let layers = [
        ("hit-soft", clean * (1.0 - crack)),
        ("hit-hard", clean * crack),
        ("hit-power", 0.6 * f32::from(hit.is_power_shot())),
        ("hit-frame", level * framed * 0.8),
        ("hit-brush", level * spin * 0.3),
    ];
    let audible = layers.into_iter().filter(|(_, gain)| *gain > 0.005);
    audible
        .map(|(sound, gain)| at(hit.launch.position, sound, gain))
        .collect()
}

/// The crowd likes good tennis, and is on the side of a person who plays the CPU.
fn reaction(game: &Match, winner: usize, shots: u32, won: Won) -> Vec<Cue> {
    let call = game.last_ruling().map(|ruling| ruling.call);
    let brilliant = matches!(call, Some(Call::Ace | Call::Winner));
    let stake = match won {
        Won::Point => 0.0,
        Won::Game => 0.25,
        Won::Set | Won::Match => 1.0,
    };
    let thrill = (shots as f32 / LONG_RALLY * 0.7 + f32::from(brilliant) * 0.4 + stake).min(1.0);
    let has_person = |team: usize| {
        let mut seats = game.setup().seats.iter().enumerate();
        seats.any(|(player, seat)| team_of(player) == team && seat.is_person())
    };
    let favourite_lost = has_person(1 - winner) && !has_person(winner);
    let blunder = call == Some(Call::DoubleFault);
    let mut cues = Vec::new();
    if blunder || favourite_lost && !brilliant {
        cues.push(crowd("groan", 0.3 + 0.3 * thrill, 0.1, game));
    } else if thrill > 0.55 && !favourite_lost {
        cues.push(crowd("cheer", 0.6 * thrill, 0.1, game));
    }
    if !blunder || won > Won::Point {
        cues.push(crowd("applause", 0.25 + 0.75 * thrill, 0.3, game));
    }
    cues
}

pub fn ovation(game: &Match, thrill: f32) -> Vec<Cue> {
    let cheer = (thrill > 0.55).then(|| crowd("cheer", 0.6 * thrill, 0.4, game));
    let applause = crowd("applause", 0.25 + 0.75 * thrill, 0.0, game);
    Vec::from_iter(cheer.into_iter().chain([applause]))
}

/// Follows one player for the sounds of shoes and racket.
#[derive(Default)]
pub struct Movement {
    /// Share of a step run since the last footfall.
    stride: f32,
    /// The velocity of a moment ago.
    heading: Vec3,
    swinging: bool,
}

impl Movement {
    pub fn follow(&mut self, player: &Player, surface: &str, dt: f32, bank: &Bank) -> Vec<Cue> {
        let mut cues = Vec::new();
        let speed = player.velocity.length();
        self.stride += speed * dt / (0.55 + 0.17 * speed);
        if self.stride >= 1.0 {
            self.stride = self.stride.fract();
            cues.push(at(
                player.position,
                bank.on_surface("step", surface),
                0.02 + 0.016 * speed,
            ));
        }
        let was = self.heading.length();
        if was > 3.2 && player.velocity.dot(self.heading) < 0.55 * was * was {
            cues.push(at(
                player.position,
                bank.on_surface("skid", surface),
                0.025 * was,
            ));
            self.heading = Vec3::ZERO;
        }
        self.heading = self.heading.lerp(player.velocity, 1.0 - (-dt / 0.25).exp());
        let swinging = player.swing.phase == SwingPhase::Forward;
        if swinging && !self.swinging {
            cues.push(at(
                player.position + Vec3::Y,
                "swing",
                0.03 + 0.1 * player.swing.power,
            ));
        }
        self.swinging = swinging;
        cues
    }
}
