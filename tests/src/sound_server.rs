//! A PulseAudio of the test's own, which the game reaches through ALSA as it does on a desktop.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::command::target_folder;
use crate::{Process, Sandbox, wait_for};

/// It is killed when this is dropped.
pub struct SoundServer<'a> {
    sandbox: &'a Sandbox,
    _server: Process,
}

/// A path with no spaces in it, as the server's and ALSA's settings want one.
fn socket(sandbox: &Sandbox) -> PathBuf {
    let name = sandbox
        .path("")
        .file_name()
        .unwrap()
        .to_string_lossy()
        .replace([' ', 'ü'], "");
    std::env::temp_dir().join(format!("{name}.pulse"))
}

impl<'a> SoundServer<'a> {
    /// Makes the sandbox's server the game's only device, whether it runs or not.
    pub fn be_default(sandbox: &Sandbox, game: &mut Command) {
        let socket = socket(sandbox);
        let settings = format!(
            "pcm.!default {{ type pulse server \"unix:{}\" }}\n",
            socket.display()
        );
        sandbox.write(".asoundrc", settings);
        game.env_remove("ALSA_CONFIG_PATH");
    }

    pub fn start(sandbox: &'a Sandbox) -> Self {
        let unpacked = target_folder().join("pulseaudio");
        let program = Some(unpacked.join("usr/bin/pulseaudio")).filter(|program| program.exists());
        let mut server = sandbox.tool(
            program.as_deref().unwrap_or(Path::new("pulseaudio")),
            "-n --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes --realtime=no",
        );
        if program.is_some() {
            let modules = folder_of("module-null-sink.so", &unpacked).unwrap();
            let core = folder_of("libpulsecore-", &unpacked).unwrap();
            server.env(
                "LD_LIBRARY_PATH",
                std::env::join_paths([&core, &modules]).unwrap(),
            );
            server.arg("--dl-search-path").arg(modules);
        }
        let socket = socket(sandbox);
        server
            .args(["-L", "module-null-sink rate=48000 norewinds=yes", "-L"])
            .arg(format!(
                "module-native-protocol-unix auth-anonymous=yes socket={}",
                socket.display()
            ))
            .env("PULSE_RUNTIME_PATH", sandbox.path("pulse-runtime"))
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .stderr(Stdio::null());
        let mut server = Process(
            server
                .spawn()
                .expect("PulseAudio is unpacked by scripts/test"),
        );
        wait_for("the sound server", || {
            assert!(server.is_running(), "the sound server has quit");
            socket.exists().then_some(())
        });
        Self {
            sandbox,
            _server: server,
        }
    }

    /// The loudest sample on the left and on the right in the next quarter of a second, from 0 to 1.
    pub fn listen(&self) -> [f32; 2] {
        let mut ear = self.sandbox.tool(
            "parec",
            "--device null.monitor --format float32le --rate 48000 --channels 2 --latency-msec 20",
        );
        ear.arg(format!("--server=unix:{}", socket(self.sandbox).display()));
        let mut ear = Process(ear.stdout(Stdio::piped()).spawn().unwrap());
        let mut bytes = vec![0; 12_000 * 8];
        ear.0.stdout.take().unwrap().read_exact(&mut bytes).unwrap();
        [0, 1].map(|side| {
            let samples = bytes.chunks_exact(4).skip(side).step_by(2);
            let levels = samples.map(|sample| f32::from_le_bytes(sample.try_into().unwrap()).abs());
            levels.fold(0.0, f32::max)
        })
    }

    /// Listens until something is to be heard.
    pub fn wait_for_sound(&self) {
        let mut ear = self.sandbox.tool(
            "parec",
            "--device null.monitor --format s16le --latency-msec 20",
        );
        ear.arg(format!("--server=unix:{}", socket(self.sandbox).display()));
        let mut ear = Process(ear.stdout(Stdio::piped()).spawn().unwrap());
        let (mut heard, mut block) = (ear.0.stdout.take().unwrap(), [0; 4096]);
        wait_for("a sound", || {
            heard.read_exact(&mut block).unwrap();
            block.iter().any(|byte| *byte != 0).then_some(())
        });
    }
}

impl Drop for SoundServer<'_> {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(socket(self.sandbox));
    }
}

/// The folder under `root` that has a file whose name starts with `name`.
fn folder_of(name: &str, root: &Path) -> Option<PathBuf> {
    root.read_dir().ok()?.flatten().find_map(|entry| {
        match entry.file_name().to_string_lossy().starts_with(name) {
            true => Some(root.to_owned()),
            false => folder_of(name, &entry.path()),
        }
    })
}
