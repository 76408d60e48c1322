//! The whole game in the test's own process, on a clock of its own, with input injected beneath the
//! input layer and the screen read as text.

use fyrox::keyboard::KeyCode;
use sweetspot_game::Runtime;
use sweetspot_game::app::{App, Launch};
use sweetspot_game::input::{Control, MouseButton, Nav, PadIdentity, PadPart, Raw};
use sweetspot_game::modes::Mode;
use sweetspot_sim::{Files, Match};

use crate::{MockPads, Sandbox};

const FRAME: f64 = 1.0 / 30.0;

/// The one device that a test may touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hands {
    Keyboard,
    Mouse,
    /// By its link.
    Pad(usize),
}

pub struct Couch {
    pub app: App,
    pub now: f64,
    pub running: bool,
    /// With these, a pad's presses go through gilrs.
    pub pads: Option<MockPads>,
    /// Texts that are a user's own, and so the same in every language.
    pub own_texts: Vec<String>,
}

impl Couch {
    /// The user's files are in the sandbox's `config`.
    pub fn start(sandbox: &Sandbox, mode: impl Mode + 'static) -> Self {
        Self::launch(sandbox, mode, |_| {})
    }

    pub fn launch(
        sandbox: &Sandbox,
        mode: impl Mode + 'static,
        change: impl FnOnce(&mut Launch),
    ) -> Self {
        let mut launch = Launch::new(Files::checkout());
        launch.config = Some(sandbox.path("config"));
        // Most tests want to begin at the first serve.
        launch.ceremonies = Some(false);
        launch.language = Some("en".into());
        change(&mut launch);
        let mut couch = Self {
            app: App::new(launch, Box::new(mode)).unwrap(),
            now: 0.0,
            running: true,
            pads: None,
            own_texts: Vec::new(),
        };
        couch.frames(2);
        couch
    }

    /// With the sandbox's `mod` laid over the game's files.
    pub fn modded(
        sandbox: &Sandbox,
        mode: impl Mode + 'static,
        change: impl FnOnce(&mut Launch),
    ) -> Self {
        Self::launch(sandbox, mode, |launch| {
            launch.files = Files::checkout().with_mod(&sandbox.path("mod")).unwrap();
            change(launch);
        })
    }

    pub fn runtime(&mut self) -> &mut Runtime {
        self.app.runtime()
    }

    /// The match on the first court.
    pub fn game(&mut self) -> &Match {
        &self.runtime().courts[0].play.as_ref().unwrap().game
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            for (raw, _) in self.pads.iter_mut().flat_map(|pads| pads.driver.poll()) {
                self.app.feed(raw, self.now);
            }
            self.now += FRAME;
            self.running = self.running && self.app.frame(self.now).unwrap();
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        self.frames((seconds / FRAME).ceil() as usize);
    }

    /// Plays on for at most `seconds`.
    #[track_caller]
    pub fn wait_until(&mut self, seconds: f64, mut has_happened: impl FnMut(&mut Self) -> bool) {
        let end = self.now + seconds;
        while !has_happened(self) {
            assert!(
                self.now < end && self.running,
                "it never happened; the screen has {:?}",
                self.texts()
            );
            self.frames(1);
        }
    }

    pub fn feed(&mut self, raw: Raw) {
        self.app.feed(raw, self.now);
    }

    /// Plugs in a pad of a model, into a socket.
    pub fn plug(&mut self, link: usize, model: u8, port: &str) {
        self.feed(Raw::PadConnected {
            link,
            identity: PadIdentity {
                model: [model; 16],
                port: port.into(),
                ..Default::default()
            },
        });
    }

    pub fn set(&mut self, hands: Hands, control: Control, down: bool) {
        match (hands, control, &mut self.pads) {
            (Hands::Pad(pad), Control::Pad(part), Some(pads)) => pads.set(pad, part, down),
            (Hands::Pad(link), Control::Pad(part), None) => self.feed(Raw::Pad {
                link,
                part,
                value: f32::from(u8::from(down)),
            }),
            _ => self.feed(Raw::Switch(control, down)),
        }
    }

    pub fn tap(&mut self, hands: Hands, control: Control) {
        for down in [true, false] {
            self.set(hands, control, down);
            self.frames(1);
        }
    }

    pub fn key(&mut self, key: KeyCode) {
        self.tap(Hands::Keyboard, Control::Key(key));
    }

    pub fn pause(&mut self, hands: Hands) {
        let control = match hands {
            Hands::Keyboard => Control::Key(KeyCode::Escape),
            Hands::Mouse => Control::Mouse(MouseButton::Middle),
            Hands::Pad(_) => Control::Pad(PadPart::Start),
        };
        self.tap(hands, control);
    }

    /// A direction, Accept or Back. The mouse can only accept and go back.
    pub fn navigate(&mut self, hands: Hands, nav: Nav) {
        let (key, part, button) = match nav {
            Nav::Up => (KeyCode::ArrowUp, PadPart::Up, None),
            Nav::Down => (KeyCode::KeyS, PadPart::Down, None),
            Nav::Left => (KeyCode::KeyA, PadPart::Left, None),
            Nav::Right => (KeyCode::KeyD, PadPart::Right, None),
            Nav::Accept | Nav::Click => (KeyCode::Enter, PadPart::South, Some(MouseButton::Left)),
            Nav::Back => (KeyCode::Escape, PadPart::East, Some(MouseButton::Right)),
        };
        let control = match hands {
            Hands::Keyboard => Control::Key(key),
            Hands::Mouse => Control::Mouse(button.unwrap()),
            Hands::Pad(_) => Control::Pad(part),
        };
        self.tap(hands, control);
    }

    pub fn texts(&self) -> Vec<&str> {
        self.app
            .written()
            .iter()
            .map(|written| written.text.as_str())
            .collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(self.shows(text), "no {text:?} in {:?}", self.texts());
    }
}
