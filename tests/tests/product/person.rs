//! The scripted person at a keyboard.

#[path = "../../../game/sim/tests/opponents/person.rs"]
mod brain;

pub use brain::Way;

use fyrox::keyboard::KeyCode;
use glam::{Vec2, Vec3};
use sweetspot_game::input::{Control, Raw};
use sweetspot_sim::{Button, Match, Tuning};
use sweetspot_tests::Couch;

/// Seconds between its looks at the screen.
pub const FRAME: f64 = 1.0 / 60.0;

pub struct Person {
    pub brain: brain::Person,
    down: Vec<KeyCode>,
}

impl Person {
    pub fn new(seed: u64) -> Self {
        Self::playing(Way::Ordinary, seed)
    }

    pub fn playing(way: Way, seed: u64) -> Self {
        Self {
            brain: brain::Person::playing(way, seed),
            down: Vec::new(),
        }
    }

    /// Plays one frame of the whole game, and aims at the first ring that lies beyond the net.
    fn play_frame(&mut self, couch: &mut Couch) {
        let nodes = couch.app.scene().unwrap().graph.linear_iter();
        let ring = (nodes.filter(|node| node.name() == "Target"))
            .map(|ring| **ring.local_transform().position())
            .find(|place| place.z < 0.0);
        let runtime = couch.runtime();
        if let Some(play) = &runtime.courts[0].play {
            let usual = self.brain.target;
            self.brain.target = ring.map(|it| Vec3::new(it.x, 0.0, it.z)).or(usual);
            for (key, delay) in self.keys(&play.game, &runtime.tuning) {
                couch.app.feed(key, couch.now + delay);
            }
            self.brain.target = usual;
        }
        couch.now += FRAME;
        assert!(couch.app.frame(couch.now).unwrap());
    }

    /// Plays on for at most `seconds`, and then lets go of the keys.
    #[track_caller]
    pub fn play_until(
        &mut self,
        couch: &mut Couch,
        seconds: f64,
        mut has_happened: impl FnMut(&mut Couch) -> bool,
    ) {
        let end = couch.now + seconds;
        while !has_happened(couch) {
            assert!(
                couch.now < end,
                "it never happened; the screen has {:?}",
                couch.texts()
            );
            self.play_frame(couch);
        }
        for key in self.down.drain(..) {
            couch.feed(Raw::Switch(Control::Key(key), false));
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
