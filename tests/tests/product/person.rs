//! The scripted person at a keyboard.

#[path = "../../../game/sim/tests/opponents/person.rs"]
mod brain;

use fyrox::keyboard::KeyCode;
use glam::Vec2;
use sweetspot_game::input::{Control, Raw};
use sweetspot_sim::{Button, Match, Tuning};

/// Seconds between its looks at the screen.
pub const FRAME: f64 = 1.0 / 60.0;

pub struct Person {
    brain: brain::Person,
    down: Vec<KeyCode>,
}

impl Person {
    pub fn new(seed: u64) -> Self {
        Self {
            brain: brain::Person::new(seed),
            down: Vec::new(),
        }
    }

    /// The keys that move in the coming frame, each with how many seconds into it.
    pub fn keys(&mut self, game: &Match, tuning: &Tuning) -> Vec<(Raw, f64)> {
        let wish = self.brain.wish(game, FRAME as f32, tuning);
        // The camera is behind the player, so up the screen is towards the net.
        let on_screen = wish.stick * Vec2::new(1.0, -1.0) * game.players()[brain::SEAT].end;
        let wanted = [
            (KeyCode::KeyD, on_screen.x > 0.0),
            (KeyCode::KeyA, on_screen.x < 0.0),
            (KeyCode::KeyW, on_screen.y > 0.0),
            (KeyCode::KeyS, on_screen.y < 0.0),
            (KeyCode::Space, wish.hold == Some(Button::Topspin)),
            (KeyCode::KeyJ, wish.hold == Some(Button::Flat)),
            (KeyCode::KeyK, wish.hold == Some(Button::Slice)),
            (KeyCode::KeyL, wish.hold == Some(Button::Lob)),
        ];
        let moved = wanted
            .iter()
            .filter(|(key, down)| self.down.contains(key) != *down)
            .map(|(key, down)| (Raw::Switch(Control::Key(*key), *down), wish.delay.into()))
            .collect();
        self.down = Vec::from_iter(wanted.iter().filter(|key| key.1).map(|key| key.0));
        moved
    }
}
