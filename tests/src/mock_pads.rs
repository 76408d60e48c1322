//! Pads beneath gilrs: pipes that stand in for the kernel's event devices.

use std::ffi::c_long;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::time::UNIX_EPOCH;

use sweetspot_game::input::{PadPart, Pads};

use crate::{Ran, Sandbox};

const KEY: u16 = 1;
const AXIS: u16 = 3;

pub struct MockPads {
    pub(crate) driver: Pads,
    devices: Vec<File>,
}

impl MockPads {
    /// Runs `test` with `count` pads plugged in. A library must be preloaded for that, so the calling
    /// test is run again in a process of its own, which has `environment` too.
    pub fn run(count: usize, environment: &[(&str, &str)], test: impl FnOnce(Self)) {
        if let Some(folder) = std::env::var_os("MOCK_INPUT").map(PathBuf::from) {
            let open = |pad| {
                File::options()
                    .read(true)
                    .write(true)
                    .open(folder.join(format!("event{pad}")))
                    .unwrap()
            };
            return test(Self {
                devices: (0..count).map(open).collect(),
                driver: Pads::open().unwrap(),
            });
        }
        // The loader splits a path at its spaces, and a sandbox's has some.
        let (sandbox, folder) = (Sandbox::default(), tempfile::tempdir().unwrap());
        let (source, library) = (
            sandbox.write("pads.c", include_str!("mock_pads.c")),
            folder.path().join("pads.so"),
        );
        Ran::of(
            Command::new("cc")
                .args(["-shared", "-fPIC", "-w", "-o"])
                .args([&library, &source])
                .arg("-ldl"),
        )
        .succeeded();
        std::fs::create_dir(sandbox.path("input")).unwrap();
        Ran::of(
            Command::new("mkfifo")
                .args((0..count).map(|pad| sandbox.path(&format!("input/event{pad}")))),
        )
        .succeeded();
        let mut again = Command::new(std::env::current_exe().unwrap());
        again
            .args(["--exact", std::thread::current().name().unwrap()])
            .envs(environment.iter().copied());
        again
            .env("LD_PRELOAD", library)
            .env("MOCK_INPUT", sandbox.path("input"))
            .env("GILRS_DISABLE_UDEV", "1");
        let ran = Ran::of(&mut again).succeeded();
        assert!(ran.out.contains("1 passed"), "{ran:?}");
    }

    pub fn set(&mut self, pad: usize, part: PadPart, down: bool) {
        let (kind, code, value) = match part {
            PadPart::South => (KEY, 0x130, 1),
            PadPart::East => (KEY, 0x131, 1),
            PadPart::Start => (KEY, 0x13b, 1),
            // The D-pad is a hat: two axes.
            PadPart::Left => (AXIS, 0x10, -1),
            PadPart::Right => (AXIS, 0x10, 1),
            PadPart::Up => (AXIS, 0x11, -1),
            PadPart::Down => (AXIS, 0x11, 1),
            _ => panic!("the mock pad has no {part:?}"),
        };
        let now = UNIX_EPOCH.elapsed().unwrap();
        let stamp = [now.as_secs() as c_long, now.subsec_micros() as c_long]
            .map(c_long::to_ne_bytes)
            .concat();
        let event = |kind: u16, code: u16, value: i32| {
            [
                &stamp[..],
                &kind.to_ne_bytes(),
                &code.to_ne_bytes(),
                &value.to_ne_bytes(),
            ]
            .concat()
        };
        let report = [event(kind, code, value * i32::from(down)), event(0, 0, 0)];
        self.devices[pad].write_all(&report.concat()).unwrap();
    }

    pub fn set_focus(&mut self, focused: bool) {
        self.driver.set_focus(focused);
    }
}
