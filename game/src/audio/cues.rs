//! Chooses the sounds for what happens in a match.

use glam::Vec3;
use sweetspot_sim::arena::{Contact, Touched};
use sweetspot_sim::{Event, Hit, Match, Player, SwingPhase};

use super::bank::Bank;
use super::crowd::Reception;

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

/// `great_rally` is as for a [`Reception`].
pub fn of_event(event: &Event, game: &Match, bank: &Bank, great_rally: u32) -> Vec<Cue> {
    match event {
        Event::Hit(hit) => strings(hit),
        Event::Bounce { contact, .. } | Event::Net(contact) | Event::Obstacle(contact) => {
            let is_net_cord = matches!(event, Event::Net(_)) && contact.touched == Touched::Tape;
            let gasp =
                (is_net_cord && game.hits().len() > 1).then(|| crowd("gasp", 0.3, 0.12, game));
            let touch = of_contact(contact, &game.setup().surface, bank);
            [touch].into_iter().chain(gasp).collect()
        }
        Event::Point {
            winner,
            shots,
            outcome,
        } => reaction(
            game,
            Reception::of(game, *winner, *shots, outcome.won, great_rally),
        ),
        _ => Vec::new(),
    }
}

pub fn of_contact(contact: &Contact, surface: &str, bank: &Bank) -> Cue {
    let (sound, full_speed, gain) = match contact.touched {
        Touched::Ground | Touched::Rolling => (bank.on_surface("bounce", surface), 12.0, 0.55),
        Touched::Tape => ("net-cord".into(), 8.0, 0.65),
        Touched::Post => ("hit-frame".into(), 15.0, 0.5),
        Touched::Mesh => ("net".into(), 20.0, 0.6),
        _ => ("fence".into(), 16.0, 0.45),
    };
    let force = (contact.before.velocity.dot(contact.normal).abs() / full_speed).min(1.0);
    at(contact.before.position, sound, gain * force.powf(0.8))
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

fn reaction(game: &Match, reception: Reception) -> Vec<Cue> {
    let groan =
        (reception.groans()).then(|| crowd("groan", 0.3 + 0.3 * reception.thrill, 0.1, game));
    let cheer = (reception.cheers()).then(|| crowd("cheer", 0.6 * reception.thrill, 0.1, game));
    let applause = (reception.applause()).map(|it| crowd("applause", 0.25 + 0.75 * it, 0.3, game));
    [groan, cheer, applause].into_iter().flatten().collect()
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
