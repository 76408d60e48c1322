//! What someone with no terminal learns of an error or a panic: a message, and a log to pass on.

use std::backtrace::Backtrace;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use native_dialog::{DialogBuilder, MessageLevel};
use sweetspot_sim::console;
use sweetspot_sim::storage::write_atomically;

use crate::output::Error;

const LOG: &str = "error.log";
/// The message shows this many characters of the cause, and the log has the rest.
const LONGEST_SHOWN: usize = 700;

pub struct Trouble {
    log: Option<PathBuf>,
    /// The first panic that nothing expected, and where it came from.
    panic: Arc<Mutex<Option<(String, Backtrace)>>>,
}

impl Trouble {
    /// `config` is the user's `--config`.
    pub fn watch(config: Option<&Path>) -> Self {
        let platform = || {
            Some(
                directories::ProjectDirs::from("", "", "Sweetspot")?
                    .data_dir()
                    .to_owned(),
            )
        };
        let trouble = Self {
            log: config
                .map(Path::to_owned)
                .or_else(platform)
                .map(|folder| folder.join(LOG)),
            panic: Arc::default(),
        };
        let (usual, first, log) = (
            panic::take_hook(),
            trouble.panic.clone(),
            trouble.log.clone(),
        );
        panic::set_hook(Box::new(move |panic| {
            usual(panic);
            let mut first = first.lock().unwrap_or_else(PoisonError::into_inner);
            let (cause, calls) =
                first.get_or_insert_with(|| (panic.to_string(), Backtrace::force_capture()));
            // A panic in a callback of the system's ends the program before anything else can write.
            write(log.as_deref(), &format!("{cause}\n{calls}"));
        }));
        trouble
    }

    /// Runs the game. If it fails, `show` gets the message for the player.
    pub fn guard(
        self,
        game: impl FnOnce() -> Result<(), Error>,
        show: impl FnOnce(&str),
    ) -> Result<(), Error> {
        let outcome = panic::catch_unwind(AssertUnwindSafe(game));
        let panic = self
            .panic
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take();
        let (cause, whole) = match (&outcome, panic) {
            (Ok(Err(Error::Data(cause) | Error::Usage(cause))), None) => {
                (cause.clone(), cause.clone())
            }
            (Ok(Err(Error::Data(cause) | Error::Usage(cause))), Some((panic, calls))) => {
                (cause.clone(), format!("{cause}\n{panic}\n{calls}"))
            }
            (Err(_), Some((panic, calls))) => (
                format!("This is a fault in the game: it {panic}"),
                format!("{panic}\n{calls}"),
            ),
            _ => return outcome.unwrap_or_else(|panic| panic::resume_unwind(panic)),
        };
        let written = write(self.log.as_deref(), &whole)
            .map(|log| format!("The details are in {}", log.display()));
        let cause: String = cause.chars().take(LONGEST_SHOWN).collect();
        show(&format!(
            "Sweetspot cannot go on.\n\n{cause}\n\n{}",
            written.as_deref().unwrap_or_default()
        ));
        outcome.unwrap_or_else(|panic| {
            written.into_iter().for_each(console::say);
            panic::resume_unwind(panic)
        })
    }
}

/// Gives the log back if it could be written.
fn write<'a>(log: Option<&'a Path>, cause: &str) -> Option<&'a Path> {
    use std::env::consts::{ARCH, OS};
    let text = format!(
        "Sweetspot {} on {OS}, {ARCH}\n\n{cause}\n",
        env!("CARGO_PKG_VERSION")
    );
    log.filter(|log| write_atomically(log, text.as_bytes()).is_ok())
}

/// Waits for the player to close it. A desktop that has no dialogs shows nothing.
pub fn show_dialog(message: &str) {
    let dialog = DialogBuilder::message().set_level(MessageLevel::Error);
    let _ = dialog
        .set_title("Sweetspot")
        .set_text(message)
        .alert()
        .show();
}

/// Joins the terminal that the program was started from. False if it seems to have been started from
/// a desktop, so that nobody reads what it prints.
#[cfg(windows)]
pub fn find_terminal() -> bool {
    use std::os::windows::io::AsRawHandle;
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer, and leaves streams that are redirected as they are.
    let is_attached = unsafe { AttachConsole(ATTACH_PARENT_PROCESS) } != 0;
    is_attached || !std::io::stderr().as_raw_handle().is_null()
}

/// False if the program seems to have been started from a desktop, so that nobody reads what it prints.
#[cfg(not(windows))]
pub fn find_terminal() -> bool {
    use std::io::IsTerminal;
    // A script gives arguments, and must never wait for a dialog.
    std::io::stderr().is_terminal() || std::env::args_os().len() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_shown_and_logged() {
        let folder = tempfile::tempdir().unwrap();
        let (trouble, mut shown) = (Trouble::watch(Some(folder.path())), String::new());
        let game = || panic!("the net fell");
        let ended = panic::catch_unwind(AssertUnwindSafe(|| {
            trouble.guard(game, |message| shown = message.into())
        }));
        assert!(ended.is_err());
        assert!(
            shown.contains("the net fell") && shown.contains(LOG),
            "{shown}"
        );
        let log = std::fs::read_to_string(folder.path().join(LOG)).unwrap();
        assert!(
            log.contains("the net fell") && log.contains("a_panic_is_shown_and_logged"),
            "{log}"
        );
    }
}
