//! Runs the built `sweetspot`, away from the user's own files.

use std::io::{Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// Only there so that a hang fails instead of lasting for ever.
const PATIENCE: Duration = Duration::from_secs(600);

/// An empty folder that is the game's working directory and its home.
pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Default for Sandbox {
    fn default() -> Self {
        Self(
            tempfile::Builder::new()
                .prefix("sweet spot ü ")
                .tempdir()
                .unwrap(),
        )
    }
}

impl Sandbox {
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    /// `sweetspot` with arguments parted by spaces, and with no display.
    pub fn command(&self, arguments: &str) -> Command {
        self.confine(Command::new(program("sweetspot")), arguments)
    }

    /// The same, after a shell has run `limits`, such as `ulimit -d 1000`.
    #[cfg(unix)]
    pub fn command_under(&self, limits: &str, arguments: &str) -> Command {
        let mut shell = Command::new("sh");
        let script = format!("{limits} && exec \"$0\" \"$@\"");
        shell.args(["-c", &script]).arg(program("sweetspot"));
        self.confine(shell, arguments)
    }

    /// Any other program, with this folder as its home too.
    pub fn tool(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Command {
        self.confine(Command::new(program), arguments)
    }

    pub(crate) fn editor(&self, arguments: &str) -> Command {
        self.confine(Command::new(program("editor")), arguments)
    }

    fn confine(&self, mut command: Command, arguments: &str) -> Command {
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .stdin(Stdio::null());
        for name in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
            command.env(name, self.0.path());
        }
        command
            .env("LANGUAGE", "en")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("SWEETSPOT_ROOT");
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    pub fn run_with_input(&self, arguments: &str, input: &[u8]) -> Ran {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input).and_then(|()| file.rewind()).unwrap();
        Ran::of(self.command(arguments).stdin(file))
    }

    /// What a command that must succeed prints with `--json`.
    pub fn json(&self, arguments: &str) -> Value {
        self.run(&format!("{arguments} --json")).succeeded().json()
    }

    /// The events of one kind in a log in this folder, which may still be being written.
    pub fn events(&self, log: &str, kind: &str) -> Vec<Value> {
        let text = std::fs::read_to_string(self.path(log)).unwrap_or_default();
        let whole_lines = text
            .split_inclusive('\n')
            .filter(|line| line.ends_with('\n'));
        whole_lines
            .map(|line| serde_json::from_str::<Value>(line).unwrap())
            .filter(|event| event["event"] == kind)
            .collect()
    }
}

/// Cargo's target folder.
pub(crate) fn target_folder() -> PathBuf {
    let test = std::env::current_exe().unwrap();
    test.ancestors().nth(3).unwrap().to_owned()
}

/// One of the workspace's built programs.
pub fn program(name: &str) -> PathBuf {
    let test = std::env::current_exe().unwrap();
    let name = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    let program = test.ancestors().nth(2).unwrap().join(name);
    assert!(
        program.exists(),
        "build the workspace first, as scripts/test does"
    );
    program
}

impl Ran {
    /// Runs a command to its end. Whatever else happens, it must not panic.
    pub fn of(command: &mut Command) -> Self {
        let files = [(); 2].map(|()| tempfile::tempfile().unwrap());
        command
            .stdout(files[0].try_clone().unwrap())
            .stderr(files[1].try_clone().unwrap());
        let status = Process(command.spawn().unwrap()).finish();
        let [out, err] = files.map(|mut file| {
            let mut bytes = Vec::new();
            file.rewind()
                .and_then(|()| file.read_to_end(&mut bytes))
                .unwrap();
            String::from_utf8_lossy(&bytes).into_owned()
        });
        assert!(!err.contains("panicked"), "{err}");
        Self { status, out, err }
    }

    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.status, Some(0), "{self:?}");
        self
    }

    /// Checks the exit status, and that the output holds each of `words`.
    #[track_caller]
    pub fn failed(self, status: i32, words: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{self:?}");
        for word in words {
            assert!(
                self.err.contains(word) || self.out.contains(word),
                "no {word:?} in {self:?}"
            );
        }
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }
}

/// Asks again and again, until `found` has an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for: {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A child that is killed when this is dropped, so that a failed test leaves none behind.
pub struct Process(pub Child);

impl Process {
    pub fn is_running(&mut self) -> bool {
        self.0.try_wait().unwrap().is_none()
    }

    /// Waits for it to quit, and gives its exit status.
    pub fn finish(&mut self) -> Option<i32> {
        wait_for("the game to quit", || self.0.try_wait().unwrap()).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
