//! A display of the test's own, with the real window on it and real key presses.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{Process, Sandbox, wait_for};

/// Software rendering takes every core, so windows take turns.
static TURN: Mutex<()> = Mutex::new(());

fn turn() -> MutexGuard<'static, ()> {
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Desktop {
    server: Child,
    display: String,
    /// Where the server keeps its picture.
    folder: Option<PathBuf>,
    _turn: Option<MutexGuard<'static, ()>>,
}

impl Desktop {
    pub fn start() -> Self {
        Self::start_in(Some(turn()), None)
    }

    /// One whose picture can be read, by [`Desktop::row`].
    pub fn start_in_sight(sandbox: &Sandbox) -> Self {
        Self::start_in(Some(turn()), Some(sandbox.path("")))
    }

    /// For a window that is hidden for most of a long test, and so need not wait for its turn.
    pub fn start_out_of_turn() -> Self {
        Self::start_in(None, None)
    }

    fn start_in(turn: Option<MutexGuard<'static, ()>>, folder: Option<PathBuf>) -> Self {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1920x1200x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .args(folder.iter().flat_map(|it| [Path::new("-fbdir"), it]))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed by scripts/test");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            server,
            display: format!(":{}", number.trim()),
            folder,
            _turn: turn,
        }
    }

    /// The red, green and blue of the first `width` pixels, `y` from the top.
    pub fn row(&self, y: u64, width: usize) -> Vec<[u8; 3]> {
        let mut file = File::open(self.folder.as_ref().unwrap().join("Xvfb_screen0")).unwrap();
        let (mut header, mut row) = ([0; 80], vec![0; 4 * width]);
        file.read_exact(&mut header).unwrap();
        // It is an XWD file: a header, a list of colours, and then the rows.
        let field = |index: usize| u64::from(u32::from_be_bytes(header.as_chunks().0[index]));
        let (header_size, row_size, colours) = (field(0), field(12), field(19));
        (file.seek(SeekFrom::Start(header_size + 12 * colours + y * row_size))).unwrap();
        file.read_exact(&mut row).unwrap();
        row.chunks(4).map(|it| [it[2], it[1], it[0]]).collect()
    }

    /// The value of `DISPLAY`.
    pub fn display(&self) -> &str {
        &self.display
    }

    pub fn command(&self, sandbox: &Sandbox, arguments: &str) -> Command {
        let mut command = sandbox.command(arguments);
        command.env("DISPLAY", &self.display);
        command
    }

    pub fn editor(&self, sandbox: &Sandbox, arguments: &str) -> Command {
        let mut command = sandbox.editor(arguments);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Such as `de`.
    pub fn set_layout(&self, layout: &str) {
        let set = Command::new("setxkbmap")
            .args(["-display", &self.display, layout])
            .status();
        assert!(
            set.expect("setxkbmap is installed by scripts/test")
                .success()
        );
    }

    /// Starts the game, and gives its window the focus.
    pub fn open(&self, sandbox: &Sandbox, arguments: &str) -> Window<'_> {
        self.open_with(&mut self.command(sandbox, arguments))
    }

    pub fn open_with(&self, command: &mut Command) -> Window<'_> {
        let game = command.stdout(Stdio::null()).spawn().unwrap();
        let mut window = Window {
            desktop: self,
            id: String::new(),
            game: Process(game),
        };
        // Under Wine the window belongs to another process.
        let search = match command.get_program() == "wine" {
            true => "search --onlyvisible --name ^Sweetspot$".into(),
            false => format!("search --onlyvisible --pid {}", window.game.0.id()),
        };
        window.wait_until("the window opens", || !self.xdotool(&search).is_empty());
        window.id = self.xdotool(&search);
        window.send("windowfocus --sync WINDOW");
        window
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let run = Command::new("xdotool")
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8_lossy(&run.expect("xdotool is installed by scripts/test").stdout)
            .trim()
            .to_owned()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Asked politely, it takes its socket away with it.
        Command::new("kill")
            .arg(self.server.id().to_string())
            .status()
            .map(drop)
            .or_else(|_| self.server.kill())
            .ok();
        self.server.wait().ok();
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    id: String,
    game: Process,
}

impl Window<'_> {
    /// Runs xdotool, as in `key Return` or `windowsize WINDOW 300 200`.
    pub fn send(&self, arguments: &str) {
        self.desktop.xdotool(&arguments.replace("WINDOW", &self.id));
    }

    /// Waits for something that the running game will do.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut has_happened: impl FnMut() -> bool) {
        wait_for(what, || {
            let was_running = self.is_running();
            let happened = has_happened();
            assert!(happened || was_running, "the game quit before {what}");
            happened.then_some(())
        });
    }

    pub fn process_id(&self) -> u32 {
        self.game.0.id()
    }

    pub fn is_running(&mut self) -> bool {
        self.game.is_running()
    }
}
