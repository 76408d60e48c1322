//! Every swing is a decision: what a hold, a wing, a change of direction and a talent are worth.

use glam::{Vec2, Vec3};
use sweetspot_sim::court::HALF_LENGTH;
use sweetspot_sim::flight::Air;
use sweetspot_sim::math::flat;
use sweetspot_sim::planner::{Request, plan};
use sweetspot_sim::review::why_missed;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{
    Ball, Button, Event, Hit, Intent, Match, Phase, Seat, Setup, SwingPhase, TICK, Traits, Tuning,
    Verdict, Wing,
};

use crate::{DRIVE, Swing, TAP, answer_as, feed};

/// A ball, and where a person is best placed for it on the forehand.
#[derive(Clone, Copy)]
struct Chance(Ball, Vec3);

fn short_ball(tuning: &Tuning) -> Chance {
    Chance(
        feed(Vec3::Z * 5.5, 20.0, 1.0, tuning),
        Vec3::new(-0.8, 0.0, 10.0),
    )
}

fn deep_fast_ball(tuning: &Tuning) -> Chance {
    Chance(
        feed(Vec3::Z * 10.8, 42.0, 0.2, tuning),
        Vec3::new(-0.8, 0.0, 14.6),
    )
}

struct Hits(Vec<Hit>);

impl Hits {
    fn of(seat: &Seat, Chance(ball, place): Chance, swing: Swing, tuning: &Tuning) -> Self {
        let hit = |seed| {
            answer_as(seat.clone(), ball, place, swing, seed, tuning)
                .0
                .unwrap()
        };
        Self((0..120).map(hit).collect())
    }

    fn mean(&self, value: impl Fn(&Hit) -> f32) -> f32 {
        self.0.iter().map(value).sum::<f32>() / self.0.len() as f32
    }

    fn speed(&self) -> f32 {
        self.mean(|hit| hit.launch.velocity.length())
    }

    /// The mean angle between the shot and its aim, seen from above, in degrees.
    fn stray(&self) -> f32 {
        self.mean(|hit| {
            let aim = flat(hit.target - hit.launch.position);
            aim.angle_between(flat(hit.launch.velocity)).to_degrees()
        })
    }

    fn verdict(&self) -> Verdict {
        self.0[0].verdict
    }
}

fn hits(chance: Chance, swing: Swing, tuning: &Tuning) -> Hits {
    Hits::of(&Seat::person("A"), chance, swing, tuning)
}

#[test]
fn a_hold_pays_on_a_short_ball_and_costs_on_a_deep_fast_one() {
    let tuning = Tuning::shipped().unwrap();
    let [
        (easy_gain, easy_cost, attack),
        (hard_gain, hard_cost, gamble),
    ] = [short_ball(&tuning), deep_fast_ball(&tuning)].map(|chance| {
        let [tap, full] =
            [Swing { hold: TAP, ..DRIVE }, DRIVE].map(|swing| hits(chance, swing, &tuning));
        (full.speed() - tap.speed(), full.stray() / tap.stray(), full)
    });
    assert!(easy_gain > 1.2 * hard_gain, "{easy_gain} {hard_gain}");
    assert!(hard_cost > 1.4 * easy_cost, "{easy_cost} {hard_cost}");
    assert!(attack.0[0].is_power_shot(), "{:?}", attack.0[0]);
    assert_eq!(gamble.verdict(), Verdict::Overhit);
}

#[test]
fn pressing_at_once_stiffens_the_stroke() {
    let tuning = Tuning::shipped().unwrap();
    let [in_time, at_once] = [DRIVE, Swing { hold: 5.0, ..DRIVE }]
        .map(|swing| hits(short_ball(&tuning), swing, &tuning));
    assert_eq!(at_once.verdict(), Verdict::Stiff);
    assert!(at_once.speed() < 0.9 * in_time.speed());
    assert!(at_once.stray() > 1.3 * in_time.stray());
}

#[test]
fn own_footwork_beats_the_helping_hands() {
    let tuning = Tuning::shipped().unwrap();
    let Chance(ball, place) = short_ball(&tuning);
    let [there, carried] =
        [0.0, 3.0].map(|away| hits(Chance(ball, place - Vec3::X * away), DRIVE, &tuning));
    assert_eq!(carried.verdict(), Verdict::NotSet);
    assert!(carried.speed() < 0.9 * there.speed());
    assert!(carried.stray() > 1.3 * there.stray());
}

#[test]
fn turning_a_fast_ball_down_the_line_strays_more_than_sending_it_back() {
    let tuning = Tuning::shipped().unwrap();
    let request = Request {
        from: Vec3::new(-3.5, 1.0, -HALF_LENGTH),
        target: Vec3::new(2.5, 0.0, 8.5),
        pace: 34.0,
        topspin: 200.0,
        sidespin: 0.0,
        clearance: 0.3,
        doubles: false,
    };
    let ball = plan(&request, &Air::new(&tuning.ball, Vec3::ZERO)).launch;
    let [back, line] = [-1.0, 1.0].map(|side| {
        let swing = Swing {
            aim: Vec2::X * side,
            hold: 0.3,
            ..DRIVE
        };
        hits(Chance(ball, Vec3::new(3.0, 0.0, 13.2)), swing, &tuning).stray()
    });
    assert!(line > 1.1 * back, "{back} {line}");
}

#[test]
fn a_backhand_is_weaker_than_a_forehand_and_traits_hold_for_a_person() {
    let tuning = Tuning::shipped().unwrap();
    let Chance(ball, place) = short_ball(&tuning);
    let forehand = hits(Chance(ball, place), DRIVE, &tuning);
    let [poor, even, great] = [1.0, Traits::MIDDLE, 9.0].map(|value| {
        let mut seat = Seat::person("A");
        seat.talent.traits.backhand = value;
        Hits::of(&seat, Chance(ball, place.with_x(1.0)), DRIVE, &tuning)
    });
    assert_eq!(
        [forehand.0[0].wing, even.0[0].wing],
        [Wing::Forehand, Wing::Backhand]
    );
    let spin = |hits: &Hits| hits.mean(|hit| hit.launch.topspin());
    assert!(even.speed() < 0.95 * forehand.speed() && spin(&even) < 0.8 * spin(&forehand));
    let swing = |hits: &Hits| hits.mean(|hit| hit.racket_speed);
    assert!(swing(&poor) < 0.97 * swing(&even) && swing(&even) < 0.97 * swing(&great));
    assert!(poor.stray() > 1.2 * great.stray());
}

/// A flat serve, perfectly timed, and whether it landed inside the marker.
fn serve(seat: &Seat, seed: u64, tuning: &Tuning) -> (Hit, bool) {
    let setup = Setup::new(
        vec![seat.clone(), Seat::person("B")],
        "set",
        "hard",
        seed,
        tuning,
    );
    let mut game = Match::new(setup.unwrap(), tuning).unwrap();
    let mut marked = None;
    while game.hits().is_empty() {
        marked = game.aim(0, tuning).or(marked);
        let due = game.release_in(0, Button::Flat, tuning);
        let holds = game.phase() == Phase::WaitingToServe
            || game.players()[0].swing.phase == SwingPhase::Back && due > Some(TICK);
        let intent = Intent {
            hold: holds.then_some(Button::Flat),
            ..Intent::default()
        };
        let events = game.step(&[intent], tuning);
        assert!(
            !events
                .iter()
                .any(|event| matches!(event, Event::Miss { .. }))
        );
    }
    let (hit, aim) = (game.hits()[0].clone(), marked.unwrap());
    let flight = Air::new(&tuning.ball, Vec3::ZERO).fly(&hit.launch);
    let off = flat(flight.landing.position - aim.target);
    let deviations = Vec2::new(
        off.dot(aim.heading) / aim.along,
        off.cross(aim.heading).y / aim.across,
    );
    (hit, deviations.length() < 1.5)
}

#[test]
fn the_marker_holds_two_serves_in_three() {
    let (tuning, seat) = (Tuning::shipped().unwrap(), Seat::person("A"));
    let inside = (0..600)
        .filter(|seed| serve(&seat, *seed, &tuning).1)
        .count();
    assert!((360..450).contains(&inside), "{inside} of 600");
}

#[test]
fn a_tall_player_serves_from_higher_and_faster() {
    let tuning = Tuning::shipped().unwrap();
    let [short, tall] = [1.65, 2.05].map(|height| {
        let mut seat = Seat::person("A");
        seat.talent.height = height;
        Hits((0..40).map(|seed| serve(&seat, seed, &tuning).0).collect())
    });
    let contact = |hits: &Hits| hits.mean(|hit| hit.launch.position.y);
    assert!((0.55..0.75).contains(&(contact(&tall) - contact(&short))));
    assert!(tall.speed() > 1.03 * short.speed());
}

#[test]
fn a_miss_is_told_by_its_way_and_its_cause() {
    let tuning = Tuning::shipped().unwrap();
    let swing = Swing {
        aim: Vec2::X,
        ..DRIVE
    };
    let mut hit = hits(short_ball(&tuning), swing, &tuning).0.remove(0);
    (hit.verdict, hit.incoming.velocity) = (Verdict::Perfect, Vec3::Z * 8.0);
    let mut why = |call, [x, z]: [f32; 2], doubles| {
        hit.landing = Some(Vec3::new(x, 0.0, z));
        why_missed(&hit, call, doubles, &tuning).unwrap_or_default()
    };
    assert_eq!(
        why(Call::Out, [4.5, -9.0], false),
        "Wide: aimed near the line"
    );
    assert_eq!(
        why(Call::Out, [5.8, -9.0], true),
        "Wide: a hard swing strays more"
    );
    assert_eq!(
        why(Call::Out, [3.0, -12.5], false),
        "Long: a hard swing strays more"
    );
    assert_eq!(
        why(Call::Net, [2.0, 0.4], false),
        "Net: a hard swing strays more"
    );
    assert_eq!(
        why(Call::NotUp, [2.0, 1.0], false),
        "Short: a hard swing strays more"
    );
    assert_eq!(why(Call::NotUp, [2.0, -9.0], false), "");
    hit.verdict = Verdict::VeryLate;
    assert_eq!(
        why_missed(&hit, Call::Net, false, &tuning).unwrap(),
        "Net: very late"
    );
}

#[test]
fn a_slow_ball_is_no_power_shot() {
    let tuning = Tuning::shipped().unwrap();
    let mut hit = hits(short_ball(&tuning), DRIVE, &tuning).0.remove(0);
    assert!(hit.is_power_shot());
    hit.launch.velocity = hit.launch.velocity.normalize() * 27.0;
    assert!(!hit.is_power_shot());
}
