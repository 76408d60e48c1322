//! The cameras that people choose, and a HUD that keeps out of their way.

use fyrox::keyboard::KeyCode;
use glam::{Vec2, Vec3};
use sweetspot_game::input::Nav;
use sweetspot_game::modes::{LocalMatch, MatchOptions};
use sweetspot_game::settings::{Settings, Teams};
use sweetspot_game::ui::Area;
use sweetspot_sim::Phase;
use sweetspot_tests::scenes::position;
use sweetspot_tests::{Couch, Hands, Sandbox};

use crate::person::{FRAME, Person};

const CAMERAS: [&str; 4] = ["behind", "shoulder", "low", "television"];
const WINDOW: Vec2 = Vec2::new(1280.0, 720.0);

#[test]
fn cameras_are_listed_with_a_mods_and_an_unknown_one_is_refused() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "mod/tuning/camera.ron",
        r#"(close: {"crane": (like: "low", title: "Crane", height: 20)})"#,
    );
    let list = sandbox.json("list cameras --data mod");
    let names = Vec::from_iter(
        list.as_array()
            .unwrap()
            .iter()
            .map(|it| it["name"].as_str().unwrap()),
    );
    assert_eq!(names, ["behind", "shoulder", "low", "crane", "television"]);
    assert_eq!(list[3]["title"], "Crane");
    let play = "play --headless --quit-after 1 --camera crane";
    sandbox.run(&format!("{play} --data mod")).succeeded();
    sandbox.run(play).failed(2, &["crane", "shoulder"]);
    sandbox.write(
        "mod/tuning/camera.ron",
        r#"(close: {"television": (height: 20)})"#,
    );
    sandbox
        .run("list cameras --data mod")
        .failed(1, &["camera.ron", "television"]);
}

#[test]
fn the_pause_menu_changes_the_view_at_once_and_remembers_it() {
    let sandbox = Sandbox::default();
    let mut couch = Couch::start(&sandbox, LocalMatch::new(MatchOptions::for_people(1)));
    couch.pause(Hands::Keyboard);
    let mut heights = Vec::new();
    for title in ["Behind you", "Over the shoulder", "Low", "Television"] {
        couch.assert_shows(title);
        couch.assert_fits();
        heights.push(couch.runtime().views.all()[0].lens.eye.y);
        couch.choose(Hands::Keyboard, "Camera");
    }
    assert_eq!(heights, [6.8, 3.0, 3.4, 9.0]);
    couch.navigate(Hands::Keyboard, Nav::Left);
    let saved = Settings::read_file(&sandbox.path("config/settings.ron"));
    assert_eq!(saved.unwrap().camera, "television");
}

#[test]
fn partners_share_a_view_unless_they_ask_for_one_each() {
    let sandbox = Sandbox::default();
    let mut options = MatchOptions::for_people(2);
    (options.doubles, options.teams) = (true, Teams::Together);
    let mut couch = Couch::start(&sandbox, LocalMatch::new(options));
    let people = |couch: &mut Couch| {
        couch.frames(1);
        Vec::from_iter(
            couch
                .runtime()
                .views
                .all()
                .iter()
                .map(|view| view.people.clone()),
        )
    };
    assert_eq!(people(&mut couch), [[0, 1]]);
    couch.runtime().settings.lobby.own_views = true;
    assert_eq!(people(&mut couch), [[0], [1]]);
}

#[test]
fn only_the_partner_whose_ball_it_is_gets_the_prompt() {
    let sandbox = Sandbox::default();
    let mut options = MatchOptions::for_people(1);
    options.doubles = true;
    let mut couch = Couch::start(&sandbox, LocalMatch::new(options));
    let mut frames = [0; 2];
    while frames.iter().any(|frames| *frames < 100) {
        let game = couch.game();
        if game.phase() == Phase::WaitingToServe && game.score().server() == 0 {
            couch.key(KeyCode::Space);
        }
        couch.frames(1);
        let (game, is_prompted) = (couch.game().clone(), couch.shows("Hold, and release"));
        assert_ne!(game.phase(), Phase::MatchOver);
        match game.taker().filter(|_| game.phase() == Phase::Rally) {
            Some(0) => frames[0] += u32::from(is_prompted),
            Some(2) => {
                assert!(!is_prompted);
                frames[1] += 1;
            }
            _ => {}
        }
    }
}

#[test]
fn in_every_camera_the_ball_stays_in_view_and_no_hint_or_call_covers_it_or_the_player() {
    for camera in CAMERAS {
        let sandbox = Sandbox::default();
        let mut couch = Couch::launch(
            &sandbox,
            LocalMatch::new(MatchOptions::for_people(1)),
            |launch| {
                launch.camera = Some(camera.into());
            },
        );
        couch.runtime().settings.lobby.replays = false;
        let (tuning, mut person) = (couch.runtime().tuning.clone(), Person::new(1));
        let (mut rallying, mut seen, mut words) = (0, 0, 0);
        // The television's end is the person's own until ends change.
        while couch.game().players()[0].end > 0.0
            || camera != "television" && couch.game().history().len() < 10
        {
            for (key, delay) in person.keys(couch.game(), &tuning) {
                couch.app.feed(key, couch.now + delay);
            }
            couch.now += FRAME;
            assert!(couch.app.frame(couch.now).unwrap());
            // Between points their node goes with their athlete, ahead of the match.
            let player = couch.runtime().courts[0].parts.players[0].unwrap();
            let drawn = position(&couch.app.scene().unwrap().graph[player]);
            let is_rally = couch.game().phase() == Phase::Rally;
            let runtime = couch.runtime();
            let (court, lens) = (&runtime.courts[0], runtime.views.all()[0].lens);
            let feet = court.placement.inverse().transform_point3(drawn);
            let on_screen =
                |point: Vec3| lens.project(court.placement.transform_point3(point), WINDOW);
            let ball = on_screen(court.drawn_ball.centre);
            let body = (0..=9).filter_map(|step| on_screen(feet.with_y(0.2 * step as f32)));
            let precious = Vec::from_iter(body.chain(ball));
            let window = Area {
                corner: Vec2::ZERO,
                size: WINDOW,
            };
            let is_hittable =
                is_rally && court.drawn_ball.centre.z.abs() < feet.z.abs().max(12.0) + 1.0;
            rallying += u32::from(is_hittable);
            seen += u32::from(is_hittable && ball.is_some_and(|ball| window.contains(ball)));
            let is_in_score = |area: Area| area.corner.x < 400.0 && area.corner.y < 115.0;
            for text in couch
                .app
                .written()
                .iter()
                .filter(|it| !is_in_score(it.area))
            {
                words += 1;
                let covered = precious.iter().find(|point| text.area.contains(**point));
                assert_eq!(covered, None, "{camera}: {text:?}");
            }
        }
        println!("{camera}: the ball is in view in {seen} of {rallying} frames");
        assert!(
            words > 1000 && f64::from(seen) > 0.99 * f64::from(rallying),
            "{camera}"
        );
    }
}
