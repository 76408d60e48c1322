//! What only shaders move, as the real window shows it: the crowd, the dust and the net.

use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::camera::CameraBuilder;
use glam::{Vec3, vec3};
use image::RgbImage;
use serde_json::Value;
use sweetspot_game::scene::MATCH_SCENE;
use sweetspot_tests::scenes::save_edited;
use sweetspot_tests::{Desktop, Ran, Sandbox};

const PLAY: &str = "play --humans 0 --level normal --surface clay";

/// Saves the club with a television camera that looks from `eye` at `target`.
fn aim(sandbox: &Sandbox, eye: Vec3, target: Vec3) {
    save_edited(sandbox, MATCH_SCENE, "club.rgs", |graph| {
        let [eye, way] = [eye, target - eye].map(|it| Vector3::from(it.to_array()));
        let camera = CameraBuilder::new(BaseBuilder::new()).build(graph);
        graph[camera].set_position(eye);
        graph[camera].set_rotation(UnitQuaternion::face_towards(&way, &Vector3::y()));
    });
}

fn shoot(sandbox: &Sandbox, desktop: &Desktop, seconds: f64, flags: &str) -> RgbImage {
    let view = "--scene club.rgs --quality low --size 320x180 --fps 8 --film film";
    let arguments = format!("{PLAY} {view} --screenshot shot.png --quit-after {seconds} {flags}");
    Ran::of(&mut desktop.command(sandbox, &arguments)).succeeded();
    image::open(sandbox.path("shot.png")).unwrap().into_rgb8()
}

/// How many pixels differ plainly in the middle, where there is no HUD.
fn changed(one: &RgbImage, other: &RgbImage) -> usize {
    let middle = (110..210).flat_map(|x| (65..115).map(move |y| (x, y)));
    let differs = |at: &(u32, u32)| (0..3).any(|it| one[*at][it].abs_diff(other[*at][it]) > 8);
    middle.filter(differs).count()
}

/// The first seed that has such an event within 4 s, and when and where it is.
fn early(sandbox: &Sandbox, is_it: impl Fn(&Value) -> bool) -> (u32, f64, Vec3) {
    let found = (1..40).find_map(|seed| {
        let flags = format!("--headless --quit-after 4 --fps 5 --seed {seed} --log events.jsonl");
        sandbox.run(&format!("{PLAY} {flags}")).succeeded();
        let log = std::fs::read_to_string(sandbox.path("events.jsonl")).unwrap();
        let mut events = log.lines().map(|line| serde_json::from_str(line).unwrap());
        let event = events.find(&is_it)?;
        let place = [0, 1, 2].map(|axis| event["position"][axis].as_f64().unwrap() as f32);
        Some((seed, event["t"].as_f64().unwrap(), place.into()))
    });
    found.unwrap()
}

#[test]
fn the_spectators_in_a_stand_move() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    aim(&sandbox, vec3(9.6, 2.6, 5.2), vec3(12.0, 1.4, 5.2));
    let [first, again, later] = [0.25, 0.25, 1.0].map(|at| shoot(&sandbox, &desktop, at, ""));
    let [still, moved] = [again, later].map(|other| changed(&first, &other));
    assert!(still == 0 && moved > 200, "{still} {moved}");
}

#[test]
fn a_bounce_on_clay_raises_as_much_dust_as_the_table_says() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    let (seed, time, place) = early(&sandbox, |event| event["margin"].is_number());
    aim(&sandbox, place + vec3(2.0, 0.8, 0.0), place);
    sandbox.write(
        "mod/tuning/look.ron",
        r#"(surfaces: {"clay": (dust: 0.0)})"#,
    );
    let [dusty, clean] = ["", "--data mod"].map(|flags| {
        let flags = format!("--seed {seed} {flags}");
        shoot(&sandbox, &desktop, time + 0.3, &flags)
    });
    let count = changed(&dusty, &clean);
    assert!(count > 50, "{count}");
}

#[test]
fn the_net_still_moves_after_a_ball_has_left_it() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::start());
    let (seed, time, place) = early(&sandbox, |event| event["part"] == "mesh");
    let beside = place.with_y(0.5) - Vec3::X * place.x.signum();
    aim(&sandbox, beside + vec3(0.0, 1.2, 2.0), beside);
    let [solved, rigid] = ["", "--rigid-ball"].map(|flags| {
        let flags = format!("--seed {seed} {flags}");
        shoot(&sandbox, &desktop, time + 0.3, &flags)
    });
    let count = changed(&solved, &rigid);
    assert!(count > 300, "{count}");
}
