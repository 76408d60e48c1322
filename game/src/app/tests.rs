use fyrox::core::algebra::Vector2;
use sweetspot_sim::{Files, Phase};

use super::{App, Launch};
use crate::modes::{LocalMatch, MatchOptions};

/// A smash that has bounced out beyond these, across and along, is not followed.
const FENCES: [f32; 2] = [9.15, 18.3];

/// The share of the rallies' frames in which the ball is in the first view, with nothing solid before it.
fn share_with_ball_in_view(venue: &str, people: usize) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let mut launch = Launch::new(Files::checkout());
    (launch.config, launch.venue) = (Some(folder.path().into()), Some(venue.into()));
    (launch.autoplay, launch.headless) = (true, true);
    let mut options = MatchOptions::for_people(people);
    (options.format, options.level) = (Some("best5".into()), Some("hard".into()));
    let mut app = App::new(launch, Box::new(LocalMatch::new(options))).unwrap();
    let (mut frames, mut seen) = (0, 0);
    for frame in 1.. {
        assert!(app.frame(f64::from(frame) / 15.0).unwrap());
        let (runtime, scene) = (
            app.runtime.as_deref_mut().unwrap(),
            &mut app.engine.scenes[app.scene.as_ref().unwrap().0],
        );
        runtime
            .look
            .follow(scene, Vector2::new(app.size.x, app.size.y));
        runtime.clear_the_views(&scene.graph);
        let (court, view) = (&runtime.courts[0], &runtime.views.all()[0]);
        let Some(play) = court
            .shown()
            .filter(|play| play.official && play.game.phase() == Phase::Rally)
        else {
            continue;
        };
        let on_court = play.ball(runtime.clock.alpha).position;
        if on_court.x.abs() > FENCES[0] || on_court.z.abs() > FENCES[1] {
            continue;
        }
        let ball = court.placement.transform_point3(on_court);
        let is_framed = (view.lens.project(ball, app.size))
            .is_some_and(|pixel| pixel.min_element() >= 0.0 && pixel.cmple(app.size).all());
        seen += u32::from(is_framed && !runtime.look.hides(&scene.graph, view.camera(), ball));
        frames += 1;
        if frames == 1500 {
            break;
        }
    }
    f64::from(seen) / f64::from(frames)
}

#[test]
fn the_ball_is_in_view_in_every_venue() {
    let venues = ["club", "stadium", "arena", "lawn", "hall"];
    let shares = venues.map(|venue| {
        (
            venue,
            [1, 0].map(|people| share_with_ball_in_view(venue, people)),
        )
    });
    sweetspot_sim::console::say(format_args!("for a player and on television: {shares:.4?}"));
    assert!(
        shares
            .iter()
            .flat_map(|(_, shares)| shares)
            .all(|share| *share >= 0.99)
    );
}
