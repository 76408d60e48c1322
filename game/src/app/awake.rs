//! Keeps the screen saver away. Desktops do not count a pad as input.

use std::sync::mpsc::{Sender, channel};

use crate::base::without_panics;

/// The screen may sleep when no pad has been touched for this many seconds.
const PATIENCE: f64 = 120.0;

#[derive(Default)]
pub(super) struct Awake {
    until: f64,
    /// The thread that holds the screen awake ends when this is dropped.
    holder: Option<Sender<()>>,
}

impl Awake {
    /// `is_in_use` if a pad has moved in this frame.
    pub fn update(&mut self, now: f64, is_in_use: bool) {
        if is_in_use {
            self.until = now + PATIENCE;
            self.holder.get_or_insert_with(hold);
        } else if now > self.until {
            self.holder = None;
        }
    }
}

/// A desktop may be slow to answer, so a thread asks. One that cannot be asked keeps its own ways.
fn hold() -> Sender<()> {
    let (holder, released) = channel();
    // The library panics if the desktop has gone by the time that it lets go.
    std::thread::spawn(move || {
        without_panics(|| {
            let mut request = keepawake::Builder::default();
            request
                .display(true)
                .reason("A game is being played")
                .app_name("Sweetspot")
                .app_reverse_domain("Sweetspot");
            let _awake = request.create();
            let _ = released.recv();
        })
    });
    holder
}
