//! The one way to print. Unlike `println!` it never panics, and it shows escape codes as text.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use crate::text::shown_lines;

/// Prints a result to standard output. It is no error that a reader such as `head` has seen enough.
pub fn print(result: impl Display) -> io::Result<()> {
    match write_line(io::stdout(), result) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Prints a message to standard error, with the program's name before each line.
pub fn say(message: impl Display) {
    for line in message.to_string().lines() {
        say_plainly(format_args!("sweetspot: {line}"));
    }
}

/// The same without the name.
pub fn say_plainly(message: impl Display) {
    // There is nowhere left to tell of a failure.
    let _ = write_line(io::stderr(), message);
}

fn write_line(mut out: impl Write, text: impl Display) -> io::Result<()> {
    out.write_all((shown_lines(&text.to_string()) + "\n").as_bytes())
}

/// Prints from a thread of its own, so that a server plays on while nobody reads its messages.
#[derive(Debug)]
pub struct Outbox {
    /// None once it is being dropped.
    queue: Option<SyncSender<String>>,
    /// Closed when the thread has printed everything.
    done: Receiver<()>,
}

impl Outbox {
    /// Messages past this many that wait are lost.
    const MOST_WAITING: usize = 1000;
    /// How long the last messages are waited for.
    const PATIENCE: Duration = Duration::from_secs(2);

    pub fn open() -> io::Result<Self> {
        let (queue, waiting) = mpsc::sync_channel::<String>(Self::MOST_WAITING);
        let (working, done) = mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            waiting.iter().for_each(say_plainly);
            drop(working);
        })?;
        Ok(Self {
            queue: Some(queue),
            done,
        })
    }

    /// As [`say_plainly`], but it never waits.
    pub fn post(&self, message: impl Display) {
        if let Some(queue) = &self.queue {
            let _ = queue.try_send(message.to_string());
        }
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.queue = None;
        let _ = self.done.recv_timeout(Self::PATIENCE);
    }
}
