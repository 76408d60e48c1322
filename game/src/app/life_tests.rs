//! The crowd, the umpire and the ball kids through whole matches in the real venues.

use glam::Vec3;
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH};
use sweetspot_sim::{Event, Files, Phase, console};

use super::{App, Launch};
use crate::athlete::Bearing;
use crate::base::Replays;
use crate::court::life::probe::Glimpse;
use crate::look::probe::spectators;
use crate::modes::{LocalMatch, MatchOptions};

const FPS: f32 = 20.0;

fn start(venue: &str, doubles: bool, config: &tempfile::TempDir) -> App {
    let mut launch = Launch::new(Files::checkout());
    (launch.config, launch.venue) = (Some(config.path().into()), Some(venue.into()));
    (launch.headless, launch.autoplay) = (true, true);
    (launch.ceremonies, launch.replays) = (Some(true), Some(Replays::Best));
    let mut options = MatchOptions::for_people(1);
    (options.format, options.level) = (Some("quick".into()), Some("hard".into()));
    options.doubles = doubles;
    App::new(launch, Box::new(LocalMatch::new(options))).unwrap()
}

struct Still {
    life: Glimpse,
    /// `None` in a replay or a ceremony.
    phase: Option<Phase>,
    seconds_in_phase: f32,
    events: Vec<Event>,
    is_presented: bool,
    /// The clock all but stands for a close-up of the ball, or of its mark.
    is_lingering: bool,
}

/// Every frame of a quick match with its ceremonies and replays, and where its bystanders are.
fn film(venue: &str, doubles: bool) -> (Vec<Still>, Vec<Vec3>) {
    let config = tempfile::tempdir().unwrap();
    let (mut app, mut stills) = (start(venue, doubles, &config), Vec::new());
    let mut bystanders = Vec::new();
    while app
        .frame((stills.len() + 1) as f64 / f64::from(FPS))
        .unwrap()
    {
        let is_lingering = app.runtime().clock.speed < 0.1;
        let court = &app.runtime().courts[0];
        let (Some(play), Some(life)) = (court.shown(), &court.life) else {
            break;
        };
        let is_presented = court.stand_in.is_some() || court.staging.is_some();
        bystanders.clone_from(&court.bystanders);
        stills.push(Still {
            life: life.glimpse(),
            phase: (!is_presented).then(|| play.game.phase()),
            seconds_in_phase: play.game.seconds_in_phase(),
            events: play.journal.events.clone(),
            is_presented,
            is_lingering,
        });
    }
    (stills, bystanders)
}

fn feet(person: &Bearing) -> Vec3 {
    person.placement.translation.into()
}

fn points(stills: &[Still]) -> usize {
    let live = stills.iter().filter(|still| !still.is_presented);
    let events = live.flat_map(|still| &still.events);
    events
        .filter(|it| matches!(it, Event::Point { .. }))
        .count()
}

fn ball_kids_fetch_and_keep_out_of_the_way(stills: &[Still], bystanders: &[Vec3]) {
    assert_eq!((stills[0].life.kids.len(), bystanders.len()), (6, 6));
    let (mut nearest, mut fastest, mut astray) = (f32::MAX, 0.0f32, 0.0f32);
    let (mut fetched, mut rally_frames, mut in_the_way) = (0, 0, 0);
    for pair in stills.windows(2) {
        let (before, still, now) = (&pair[0].life, &pair[1], &pair[1].life);
        let kids = Vec::from_iter(now.kids.iter().map(feet));
        for (index, kid) in kids.iter().enumerate() {
            let others = now.players.iter().chain(&kids[..index]);
            nearest = others.fold(nearest, |least, other| least.min(other.distance(*kid)));
            if !now.is_cut {
                fastest = fastest.max(kid.distance(feet(&before.kids[index])) * FPS);
            }
            if still.is_presented && pair[0].is_presented {
                astray = astray.max(kid.distance(bystanders[index]));
            }
        }
        fetched += now.stooping.saturating_sub(before.stooping);
        if still.phase == Some(Phase::Rally) {
            let is_inside = |at: &Vec3| at.x.abs() < DOUBLES_HALF_WIDTH && at.z.abs() < HALF_LENGTH;
            rally_frames += 1;
            in_the_way += usize::from(kids.iter().any(is_inside));
        }
        assert!(now.loose_balls.iter().all(|ball| ball.y > 0.0));
    }
    let points = points(stills);
    console::say(format_args!(
        "{fetched} balls fetched in {points} points; {nearest:.2} m from anyone at least; \
         {fastest:.1} m/s at most; {astray:.2} m from a post for the cameras; \
         inside the lines in {in_the_way} of {rally_frames} frames of rallies"
    ));
    assert!(2 * fetched > points && 50 * in_the_way < rally_frames);
    assert!(nearest > 0.6 && fastest < 8.0 && astray < 1.0);
}

fn the_crowd_and_the_umpire_follow_the_match(stills: &[Still]) {
    let serves = stills.iter().filter(|it| it.phase == Some(Phase::Toss));
    assert!(serves.clone().count() > 0);
    assert!(serves.clone().all(|it| it.life.mood.hushed > 0.5));
    let rallies = stills.iter().filter(|it| it.phase == Some(Phase::Rally));
    let mut rallies = rallies.filter(|it| it.seconds_in_phase > 0.5);
    assert!(rallies.all(|it| it.life.mood.standing + it.life.mood.clapping == 0.0));
    let live = || stills.iter().filter(|still| !still.is_presented);
    assert!(live().any(|it| it.life.mood.gasping > 0.25));
    assert!(live().any(|it| it.life.mood.clapping > 0.5 && it.life.mood.standing > 0.1));
    assert!(stills.iter().any(|it| it.life.mood.standing == 1.0));

    // The chair is at -x and faces +x, so the +z end is on the umpire's right.
    let umpire = |still: &Still| still.life.umpire.unwrap().stance;
    for end in [1.0, -1.0] {
        let is_there = |it: &&Still| it.life.mood.focus[1].z * end > 9.0;
        let there = live()
            .filter(|it| it.phase == Some(Phase::Rally))
            .filter(is_there);
        let turns = Vec::from_iter(there.map(|it| -umpire(it).head.x * end));
        assert!(turns.iter().sum::<f32>() > 0.6 * turns.len() as f32);
    }
    let points_out = |it: &Still| umpire(it).wrists.iter().any(|wrist| wrist.x.abs() > 0.5);
    let signals = (stills.windows(2)).filter(|it| !points_out(&it[0]) && points_out(&it[1]));
    assert!(2 * signals.count() > points(stills));
}

fn nobody_is_frozen(stills: &[Still]) {
    let people = |still: &Still| {
        let all = still.life.umpire.iter().chain(&still.life.kids);
        Vec::from_iter(all.map(|it| it.stance.chest.extend(it.stance.head.x)))
    };
    let seconds = stills.chunks_exact(FPS as usize);
    for second in seconds.filter(|second| !second.iter().any(|it| it.is_lingering)) {
        let angles = Vec::from_iter(second.iter().map(people));
        for (person, first) in angles[0].iter().enumerate() {
            assert!(angles.iter().any(|it| it[person].distance(*first) > 0.002));
        }
    }
}

#[test]
fn the_stadium_and_the_club_live_through_a_match() {
    for (venue, doubles) in [("stadium", false), ("club", true)] {
        let (stills, bystanders) = film(venue, doubles);
        ball_kids_fetch_and_keep_out_of_the_way(&stills, &bystanders);
        the_crowd_and_the_umpire_follow_the_match(&stills);
        nobody_is_frozen(&stills);
    }
}

#[test]
fn every_venue_has_officials_and_spectators_who_can_move() {
    let config = tempfile::tempdir().unwrap();
    for venue in ["club", "stadium", "arena", "lawn", "hall"] {
        let mut app = start(venue, false, &config);
        assert!(app.frame(0.1).unwrap());
        let life = app.runtime().courts[0].life.as_ref().unwrap().glimpse();
        assert!(life.umpire.is_some() && life.kids.len() == 6, "{venue}");
        let graph = &app.engine.scenes[app.scene.as_ref().unwrap().0].graph;
        let (seats, painted) = spectators(graph);
        let modelled = seats.len();
        console::say(format_args!("{venue}: {modelled} and {painted} painted"));
        let faces_court = |(seat, ahead): &&(Vec3, Vec3)| seat.dot(*ahead) < 0.0;
        assert!(10 * seats.iter().filter(faces_court).count() > 9 * modelled);
        assert!(modelled + painted >= if venue == "stadium" { 5000 } else { 20 });
    }
}
