//! What replays show in the real venues, frame by frame.

use fyrox::core::algebra::Vector2;
use glam::Vec3;
use sweetspot_sim::{Event, Files, console};

use super::{App, Launch};
use crate::base::Replays;
use crate::court::Subject;
use crate::modes::{LocalMatch, MatchOptions};

const VENUES: [&str; 5] = ["club", "stadium", "arena", "lawn", "hall"];
/// The bars cover this many pixels at the top and at the bottom.
const BARS: f32 = 52.0;

#[derive(Debug, Default)]
struct Count {
    replays: u32,
    frames: u32,
    hits: u32,
    close_ups: u32,
    /// Frames for which no camera of its own had a view.
    television: u32,
    /// Frames in which someone stands between the camera and the ball.
    behind_someone: u32,
    faults: Vec<String>,
}

fn watch(venue: &str, doubles: bool, replays: u32, count: &mut Count) {
    let folder = tempfile::tempdir().unwrap();
    let mut launch = Launch::new(Files::checkout());
    (launch.config, launch.venue) = (Some(folder.path().into()), Some(venue.into()));
    (launch.headless, launch.replays) = (true, Some(Replays::All));
    launch.seed = u64::from(count.replays);
    let mut options = MatchOptions::for_people(0);
    (options.format, options.level) = (Some("best5".into()), Some("expert".into()));
    options.doubles = doubles;
    let mut app = App::new(launch, Box::new(LocalMatch::new(options))).unwrap();
    let (goal, mut now, mut was_close) = (count.replays + replays, 0.0, false);
    loop {
        let was_on = app.runtime().is_presenting();
        now += if was_on { 1.0 / 15.0 } else { 0.25 };
        assert!(app.frame(now).unwrap());
        if app.runtime().is_presenting() {
            was_close |= judge(&mut app, venue, count);
        } else if was_on {
            count.replays += 1;
            count.close_ups += u32::from(std::mem::take(&mut was_close));
            if count.replays == goal {
                return;
            }
        }
    }
}

/// Returns whether the frame is a close-up.
fn judge(app: &mut App, venue: &str, count: &mut Count) -> bool {
    let (runtime, size) = (app.runtime.as_deref_mut().unwrap(), app.size);
    let scene = &mut app.engine.scenes[app.scene.as_ref().unwrap().0];
    runtime.look.follow(scene, Vector2::new(size.x, size.y));
    runtime.clear_the_views(&scene.graph);
    let (court, view) = (&runtime.courts[0], &runtime.views.all()[0]);
    let (play, ball) = (court.stand_in.as_ref().unwrap(), court.drawn_ball.centre);
    let lens = view.lens.moved(court.placement.inverse());
    let is_close_up = lens.eye.distance(lens.target) < 4.9;
    let is_on_mark = is_close_up && lens.target.y < 0.1 && lens.target.distance(ball) > 0.01;
    let hitters = play.journal.events.iter().filter_map(|event| match event {
        Event::Hit(hit) if !is_close_up => Some(hit.feet),
        _ => None,
    });
    let hitters = Vec::from_iter(hitters);
    let wanted = (hitters.iter())
        .flat_map(|feet| {
            [
                ("hitter's feet", feet.with_y(0.1)),
                ("hitter's head", feet.with_y(1.7)),
            ]
        })
        .chain((!is_on_mark).then_some(("ball", ball)));
    let mut fault = |what: String| {
        let replay = count.replays;
        count.faults.push(format!(
            "{venue}, replay {replay}, from {}: {what}",
            lens.eye
        ));
    };
    let is_television = !matches!(view.subject, Subject::Free(_));
    for (name, point) in wanted {
        let pixel = lens.project(point, size).unwrap_or(-size);
        if !(0.0..size.x).contains(&pixel.x) || !(BARS..size.y - BARS).contains(&pixel.y) {
            fault(format!("the {name} is out of the frame, at {pixel}"));
        }
        let in_world = court.placement.transform_point3(point);
        // The net's posts may pass before a far player's feet.
        if !name.ends_with("feet") && runtime.look.hides(&scene.graph, view.camera(), in_world) {
            fault(format!("scenery hides the {name}, at {point}"));
        }
    }
    let people = (0..play.entrants.len()).map(|seat| play.place(seat, runtime.clock.alpha));
    let people = Vec::from_iter(people.chain(court.bystanders.iter().copied()));
    let is_in_someone = |point: Vec3| {
        people
            .iter()
            .any(|feet| point.y < 1.9 && point.with_y(0.0).distance(*feet) < 0.25)
    };
    if is_in_someone(lens.eye)
        || court
            .obstacles()
            .iter()
            .any(|solid| solid.distance_to(lens.eye) < 0.05)
    {
        fault("the camera is inside something".into());
    }
    let steps = (lens.eye.distance(ball) / 0.1) as u32;
    let mut sight = (0..steps).map(|step| lens.eye.lerp(ball, step as f32 / steps as f32));
    count.behind_someone += u32::from(sight.any(is_in_someone));
    count.frames += 1;
    count.hits += hitters.len() as u32;
    count.television += u32::from(is_television);
    is_close_up
}

fn replays_show_what_they_should(singles: u32, doubles: u32) {
    let mut count = Count::default();
    for venue in VENUES {
        for _ in 0..singles.div_ceil(15) {
            watch(venue, false, singles.min(15), &mut count);
        }
        watch(venue, true, doubles, &mut count);
    }
    console::say(format_args!("{count:#?}"));
    assert!(count.faults.is_empty());
    assert!(
        count.hits > count.replays && count.close_ups > 0 && 2 * count.close_ups < count.replays
    );
    assert!(20 * count.television < count.frames && 20 * count.behind_someone < count.frames);
}

#[test]
fn a_few_replays_show_the_ball_and_the_hitter_from_clear_places() {
    replays_show_what_they_should(3, 1);
}

#[test]
#[ignore = "long run: scripts/balance"]
fn two_hundred_replays_show_the_ball_and_the_hitter_from_clear_places() {
    replays_show_what_they_should(30, 10);
}
