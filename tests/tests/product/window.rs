//! The real window, on a display of the test's own.

use std::path::Path;
use std::time::Duration;

use serde_json::Value;
use sweetspot_tests::{Desktop, Ran, Sandbox, Window};

const SMALL: &str = "--quality low --size 480x270";

fn points(sandbox: &Sandbox, log: &str) -> Vec<Value> {
    [sandbox.events(log, "point"), sandbox.events(log, "match")].concat()
}

#[test]
fn one_seed_gives_one_match_at_any_frame_rate_with_and_without_a_window() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    let play = "play --humans 0 --format quick --seed 3";
    sandbox.json(&format!(
        "{play} --headless --fps 20 --speed 4 --log slow.jsonl"
    ));
    sandbox.json(&format!(
        "{play} --headless --fps 144 --speed 4 --log fast.jsonl"
    ));
    let expected = points(&sandbox, "slow.jsonl");
    assert_eq!(expected.last().unwrap()["event"], "match");
    assert_eq!(points(&sandbox, "fast.jsonl"), expected);
    for fps in [20, 144] {
        let arguments = format!(
            "{play} {SMALL} --fps {fps} --speed 60 --log window.jsonl --screenshot end.png"
        );
        Ran::of(&mut desktop.command(&sandbox, &arguments)).succeeded();
        assert_eq!(points(&sandbox, "window.jsonl"), expected);
    }
    assert_shows_a_court(&sandbox.path("end.png"));
}

pub fn assert_shows_a_court(screenshot: &Path) {
    let picture = image::open(screenshot).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (480, 270));
    let court_blue = picture
        .pixels()
        .filter(|pixel| pixel[2] > 140 && pixel[0] < 90)
        .count();
    assert!(
        court_blue > 480 * 270 / 12,
        "the court fills {court_blue} pixels"
    );
}

#[test]
fn key_presses_serve_and_return_a_ball() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    serve_and_return(&sandbox, desktop.open(&sandbox, TO_SERVE_AND_RETURN));
}

pub const TO_SERVE_AND_RETURN: &str = "play --quality low --size 480x270 --fps 30 --level easy \
    --format best3 --timing relaxed --seed 1 --log log.jsonl";

/// The test cannot see the ball, so it keeps time by the log, and tries again when it misses.
pub fn serve_and_return(sandbox: &Sandbox, mut window: Window) {
    let count = |kind: &str| sandbox.events("log.jsonl", kind).len();
    let hits = || sandbox.events("log.jsonl", "hit");
    let has_hit = |serve: bool| {
        hits().iter().any(|hit| {
            hit["human"] == true && hit["stroke"].as_str().unwrap().starts_with("serve") == serve
        })
    };

    while !(has_hit(true) && has_hit(false)) {
        assert!(window.is_running() && count("point") < 60, "{:?}", hits());
        let (bounces, calls) = (count("bounce"), sandbox.events("log.jsonl", "call"));
        let called_at = calls.last().and_then(|call| call["t"].as_f64());
        match hits().pop().filter(|hit| hit["t"].as_f64() > called_at) {
            None => window.send("keydown space sleep 0.9 keyup space sleep 0.4"),
            Some(hit) if hit["human"] == false => {
                window.wait_until("the ball bounces", || {
                    count("bounce") > bounces || count("call") > calls.len()
                });
                window.send("keydown space sleep 0.3 keyup space sleep 0.5");
            }
            Some(_) => std::thread::sleep(Duration::from_millis(20)),
        }
    }
    assert!(
        hits()
            .iter()
            .all(|hit| hit["human"] == (hit["player"] == 0))
    );
}

#[test]
fn three_presses_lead_from_launch_to_the_first_serve() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    sandbox.write("config/settings.ron", "()");
    let mut window = desktop.open(
        &sandbox,
        &format!("{SMALL} --config config --fps 30 --speed 2 --log log.jsonl"),
    );
    window.send("key Return key Return");
    // The first sign in the log that the match is waiting for the third press is the serve clock.
    window.wait_until("the serve clock runs out", || {
        !sandbox.events("log.jsonl", "call").is_empty()
    });
    window.send("sleep 4 keydown space");
    window.wait_until("the toss", || {
        !sandbox.events("log.jsonl", "toss").is_empty()
    });
    assert_eq!(sandbox.events("log.jsonl", "toss")[0]["human"], true);
}

#[test]
fn a_screen_with_a_bar_stands_in_while_the_game_opens_and_while_it_loads() {
    let sandbox = Sandbox::default();
    let desktop = Desktop::start_in_sight(&sandbox);
    let settings = r#"(lobby: (mode: "center", crowd: 0))"#;
    sandbox.write("config/settings.ron", settings);
    let mut window = desktop.open(&sandbox, &format!("{SMALL} --config config --fps 10"));
    window.send("windowmove WINDOW 0 0");
    let is_plain = |y| desktop.row(y, 480).windows(2).all(|it| it[0] == it[1]);
    let is_yellow = |[red, green, blue]: &[u8; 3]| *red > 180 && *green > 200 && *blue < 120;
    // Where the bar ends, if all around it is plain.
    let progress = || {
        let end = desktop.row(146, 480).iter().rposition(is_yellow);
        end.filter(|_| [20, 200, 240].into_iter().all(is_plain))
    };
    window.wait_until("the opening screen", || progress().is_some());
    window.wait_until("the front page", || !is_plain(200));

    window.send("key Return key Return");
    let mut ends = Vec::new();
    window.wait_until("the center", || {
        ends.extend(progress());
        !ends.is_empty() && !is_plain(200)
    });
    assert!(ends.is_sorted() && ends.first() < ends.last(), "{ends:?}");
}

#[test]
fn the_window_survives_any_size_and_being_put_away() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    let mut window = desktop.open(
        &sandbox,
        &format!("play --humans 3 --autoplay {SMALL} --fps 20 --speed 3 --log log.jsonl"),
    );
    let hits = || sandbox.events("log.jsonl", "hit").len();
    for change in [
        "windowsize WINDOW 1 1",
        "windowsize WINDOW 900 3",
        "windowsize WINDOW 2 700",
        "windowunmap WINDOW",
        "windowmap WINDOW",
        "windowsize WINDOW 333 251",
    ] {
        window.send(change);
        let before = hits();
        window.wait_until("play goes on", || hits() > before);
    }
}

#[test]
fn a_window_opens_without_multisampling() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    // This driver has none. Its first frame takes minutes, so that is not waited for.
    let mut game = desktop.command(&sandbox, "--quality medium --size 64x64");
    assert!(
        desktop
            .open_with(game.env("GALLIUM_DRIVER", "softpipe"))
            .is_running()
    );
}

#[test]
fn the_first_window_grows_on_a_dense_screen_as_far_as_it_fits() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    for (density, size) in [("1.25", (1600, 900)), ("2", (1728, 972))] {
        let mut game = desktop.command(
            &sandbox,
            "pose drive --quality low --quit-after 0 --screenshot shot.png",
        );
        Ran::of(game.env("WINIT_X11_SCALE_FACTOR", density)).succeeded();
        assert_eq!(
            image::image_dimensions(sandbox.path("shot.png")).unwrap(),
            size
        );
    }
}

/// The sum of the steps between neighbouring pixels' squares, which blurring lowers.
fn sharpness(picture: &image::GrayImage, [left, top, right, bottom]: [u32; 4]) -> f64 {
    let step =
        |(x, y): (u32, u32)| f64::from(picture[(x, y)][0].abs_diff(picture[(x + 1, y)][0])).powi(2);
    (top..bottom)
        .flat_map(|y| (left..right).map(move |x| (x, y)))
        .map(step)
        .sum()
}

#[test]
fn a_render_scale_softens_the_scene_and_leaves_the_text_sharp() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    let [full, half] = ["1", "0.5"].map(|scale| {
        let play = format!(
            "play --autoplay {SMALL} --quit-after 0.5 --render-scale {scale} --screenshot shot.png"
        );
        Ran::of(&mut desktop.command(&sandbox, &play)).succeeded();
        assert_shows_a_court(&sandbox.path("shot.png"));
        let picture = image::open(sandbox.path("shot.png")).unwrap().into_luma8();
        [[12, 12, 80, 32], [100, 120, 380, 250]].map(|area| sharpness(&picture, area))
    });
    assert!(
        half[0] > 0.95 * full[0] && half[1] < 0.6 * full[1],
        "{half:?} against {full:?}"
    );
}

#[test]
fn software_rendering_gets_low_unless_someone_has_chosen() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    let quality = |flags: &str| {
        let bench =
            format!("bench match --size 64x64 --seconds 1 --speed 4 --config . --json {flags}");
        Ran::of(&mut desktop.command(&sandbox, &bench))
            .succeeded()
            .json()["quality"]
            .take()
    };
    assert_eq!(quality(""), "low");
    sandbox.write("settings.ron", "(version: 1, quality: medium)");
    assert_eq!(quality(""), "medium");
    assert_eq!(quality("--quality auto"), "low");
}

#[test]
fn a_failed_start_from_a_desktop_shows_a_message_and_leaves_a_log() {
    use std::os::unix::fs::PermissionsExt;
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    let dialog = sandbox.write(
        "bin/zenity",
        "#!/bin/sh\n[ \"$1\" = --version ] && echo 3.44.0 || echo \"$@\" >shown\n",
    );
    std::fs::set_permissions(dialog, std::fs::Permissions::from_mode(0o755)).unwrap();
    let fail = |arguments| {
        let mut game = desktop.command(&sandbox, arguments);
        Ran::of(
            game.env("PATH", sandbox.path("bin"))
                .env("SWEETSPOT_ROOT", "nowhere"),
        )
        .failed(1, &["nowhere"]);
        ["shown", "sweetspot/error.log"]
            .map(|file| std::fs::read_to_string(sandbox.path(file)).unwrap_or_default())
    };
    assert_eq!(fail("sim"), ["", ""]);
    let [shown, log] = fail("play");
    assert!(
        shown.is_empty() && log.contains("nowhere"),
        "a script must not wait for a dialog"
    );
    let [shown, _] = fail("");
    assert!(
        shown.contains("nowhere") && shown.contains("error.log"),
        "{shown}"
    );
}
