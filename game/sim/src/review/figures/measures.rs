//! How each figure is counted. Shares are in percent.

use glam::Vec3;

use super::{Point, Shot};
use crate::Stroke;
use crate::court::{HALF_LENGTH, SERVICE_LINE, SINGLES_HALF_WIDTH};
use crate::math::flat;

/// The middle third of the court's width reaches this far from the centre line, and a service box's
/// thirds are this wide.
const THIRD: f32 = SINGLES_HALF_WIDTH / 3.0;
const DEEP: f32 = (HALF_LENGTH + SERVICE_LINE) / 2.0;

type Found = Vec<(String, Option<f32>)>;

pub(super) fn all(points: &[Point]) -> Found {
    [
        named("", of_points(points)),
        named("first_", of_serves(points, false)),
        named("second_", of_serves(points, true)),
        named("", of_groundstrokes(points)),
        named("", of_strokes(points)),
        named("forehand_", of_wing(points, true)),
        named("backhand_", of_wing(points, false)),
    ]
    .concat()
}

type Figures<const N: usize> = [(&'static str, Option<f32>); N];

fn named<const N: usize>(prefix: &str, figures: Figures<N>) -> Found {
    let name = |(name, value)| (format!("{prefix}{name}"), value);
    figures.map(name).into()
}

fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let (sum, count) = values.fold((0.0, 0_u32), |(sum, count), value| {
        (sum + f64::from(value), count + 1)
    });
    (count > 0).then(|| (sum / f64::from(count)) as f32)
}

fn percent(cases: impl Iterator<Item = bool>) -> Option<f32> {
    mean(cases.map(|case| 100.0 * f32::from(case)))
}

fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let values: Vec<_> = values.collect();
    (!values.is_empty()).then(|| crate::review::median(values))
}

impl Shot {
    fn landed(&self) -> Option<Vec3> {
        self.landing.filter(|_| self.good)
    }

    fn behind(&self) -> f32 {
        self.contact.z.abs() - HALF_LENGTH
    }

    fn is_drive(&self) -> bool {
        !self.volleyed && matches!(self.stroke, Stroke::Drive | Stroke::Flat)
    }

    fn is_slice(&self) -> bool {
        !self.volleyed && matches!(self.stroke, Stroke::Slice | Stroke::Stretch)
    }

    /// Metres past the net at which an error landed.
    fn missed_at(&self) -> Option<f32> {
        let at = self.landing.filter(|_| !self.good)?;
        let depth = -at.z * self.contact.z.signum();
        let out = !(0.0..=HALF_LENGTH).contains(&depth) || at.x.abs() > SINGLES_HALF_WIDTH;
        out.then_some(depth)
    }
}

fn of_points(points: &[Point]) -> Figures<17> {
    let share = |counts: &dyn Fn(&Point) -> bool| percent(points.iter().map(counts));
    let untouched = |hits| share(&|point| point.shots.len() == hits && point.length() == hits);
    let lasts = || points.iter().filter_map(|point| point.rally().last());
    let errors = || lasts().filter_map(Shot::missed_at);
    let at_net = || {
        points.iter().flat_map(|point| {
            let came_in = |team: &usize| {
                let mut shots = point.rally().iter();
                shots.any(|shot| shot.team == *team && shot.contact.z.abs() < SERVICE_LINE)
            };
            (0..2).filter(came_in).map(|team| point.winner == team)
        })
    };
    let games = points.iter().filter(|point| point.ends_game);
    let returned = points.iter().filter_map(|point| point.shots.get(1));
    [
        (
            "rally_mean",
            mean(points.iter().map(|point| point.length() as f32)),
        ),
        ("rally_0_4", share(&|point| point.length() <= 4)),
        (
            "rally_5_8",
            share(&|point| (5..=8).contains(&point.length())),
        ),
        ("rally_9_up", share(&|point| point.length() >= 9)),
        ("first_serve_in", share(&|point| !point.second_serve)),
        ("aces", untouched(1)),
        ("double_faults", share(&|point| point.length() == 0)),
        ("serve_points_won", share(&Point::server_won)),
        ("holds", percent(games.map(Point::server_won))),
        ("return_winners", untouched(2)),
        (
            "rallies_ended_by_winner",
            percent(lasts().map(|shot| shot.good)),
        ),
        ("errors_net", percent(errors().map(|depth| depth < 0.0))),
        (
            "errors_long",
            percent(errors().map(|depth| depth > HALF_LENGTH)),
        ),
        (
            "errors_wide",
            percent(errors().map(|depth| (0.0..=HALF_LENGTH).contains(&depth))),
        ),
        (
            "net_points",
            (!points.is_empty()).then(|| 100.0 * at_net().count() as f32 / points.len() as f32),
        ),
        ("net_points_won", percent(at_net())),
        ("serve_to_return", median(returned.map(|shot| shot.time))),
    ]
}

fn of_serves(points: &[Point], second: bool) -> Figures<12> {
    let played = || points.iter().filter(|point| point.second_serve == second);
    let good = || played().filter(|point| point.length() > 0);
    let serves = || good().filter_map(|point| point.shots[0].landed());
    let third = |which| percent(serves().map(|at| ((at.x.abs() / THIRD) as u32).min(2) == which));
    let returns = || good().filter_map(|point| point.shots.get(1).filter(|shot| shot.good));
    let landings = || returns().filter_map(Shot::landed);
    [
        (
            "serve_speed",
            mean(good().map(|point| point.shots[0].speed)),
        ),
        ("serve_won", percent(played().map(Point::server_won))),
        (
            "serve_aces",
            percent(good().map(|point| point.shots.len() == 1)),
        ),
        (
            "serve_unreturned",
            percent(good().map(|point| point.length() == 1)),
        ),
        ("serve_t", third(0)),
        ("serve_body", third(1)),
        ("serve_wide", third(2)),
        ("serve_depth", mean(serves().map(|at| at.z.abs()))),
        ("return_behind", median(returns().map(Shot::behind))),
        (
            "return_height",
            median(returns().map(|shot| shot.contact.y)),
        ),
        (
            "return_middle",
            percent(landings().map(|at| at.x.abs() < THIRD)),
        ),
        ("return_depth", mean(landings().map(|at| at.z.abs()))),
    ]
}

fn of_groundstrokes(points: &[Point]) -> Figures<17> {
    let landed = || {
        let shots = points.iter().flat_map(Point::rally);
        shots
            .filter(|shot| !shot.volleyed)
            .filter_map(|shot| Some((shot, shot.landed()?)))
    };
    let (shots, places) = (
        || landed().map(|pair| pair.0),
        || landed().map(|pair| pair.1),
    );
    // Where shots from a side land, with that side positive.
    let turns = || {
        let from_a_side = landed().filter(|(shot, _)| shot.contact.x.abs() > THIRD);
        from_a_side.map(|(shot, at)| at.x * shot.contact.x.signum())
    };
    let exchanges = || points.iter().flat_map(|point| point.rally().windows(2));
    let steps = points.iter().flat_map(|point| point.shots[1..].windows(3));
    let after_bounce = |pair: &[Shot]| Some(pair[1].time - pair[0].time - pair[0].flight?);
    [
        ("crosscourt", percent(turns().map(|x| x < -THIRD))),
        ("to_middle", percent(turns().map(|x| x.abs() <= THIRD))),
        ("down_the_line", percent(turns().map(|x| x > THIRD))),
        (
            "to_backhand_half",
            percent(places().map(|at| at.x * at.z < 0.0)),
        ),
        (
            "near_sideline",
            percent(places().map(|at| at.x.abs() > SINGLES_HALF_WIDTH - 1.0)),
        ),
        ("depth", mean(places().map(|at| at.z.abs()))),
        (
            "short",
            percent(places().map(|at| at.z.abs() < SERVICE_LINE)),
        ),
        ("deep", percent(places().map(|at| at.z.abs() > DEEP))),
        ("contact_behind", median(shots().map(Shot::behind))),
        (
            "contact_inside",
            percent(shots().map(|shot| shot.behind() < 0.0)),
        ),
        (
            "contact_far_back",
            percent(shots().map(|shot| shot.behind() > 2.0)),
        ),
        ("contact_height", median(shots().map(|shot| shot.contact.y))),
        (
            "contact_to_contact",
            mean(steps.map(|run| flat(run[2].contact - run[0].contact).length())),
        ),
        (
            "height_at_net",
            median(shots().filter_map(|shot| shot.height_at_net)),
        ),
        (
            "hit_to_bounce",
            median(shots().filter_map(|shot| shot.flight)),
        ),
        (
            "bounce_to_hit",
            median(exchanges().filter_map(after_bounce)),
        ),
        (
            "hit_to_hit",
            median(exchanges().map(|pair| pair[1].time - pair[0].time)),
        ),
    ]
}

fn of_strokes(points: &[Point]) -> Figures<7> {
    let shots = || points.iter().flat_map(|point| &point.shots[1..]);
    let is_ground = |shot: &&Shot| shot.is_drive() || shot.is_slice();
    let lasts = points.iter().filter_map(|point| point.shots.last());
    let winners = lasts.filter(|shot| shot.good).filter(is_ground);
    let share = |stroke| percent(shots().map(|shot| shot.stroke == stroke));
    [
        (
            "forehands",
            percent(shots().filter(is_ground).map(|shot| shot.forehand)),
        ),
        (
            "forehand_winners",
            percent(winners.map(|shot| shot.forehand)),
        ),
        ("slices", percent(shots().map(Shot::is_slice))),
        ("drop_shots", share(Stroke::Drop)),
        ("lobs", share(Stroke::Lob)),
        (
            "volleys",
            percent(shots().map(|shot| shot.volleyed && shot.stroke != Stroke::Smash)),
        ),
        ("smashes", share(Stroke::Smash)),
    ]
}

fn of_wing(points: &[Point], forehand: bool) -> Figures<3> {
    let own = |shot: &&Shot| shot.forehand == forehand && (shot.is_drive() || shot.is_slice());
    let shots = points
        .iter()
        .flat_map(|point| &point.shots[1..])
        .filter(own);
    let drives = || {
        points
            .iter()
            .flat_map(Point::rally)
            .filter(own)
            .filter(|shot| shot.is_drive())
    };
    [
        ("slices", percent(shots.map(Shot::is_slice))),
        ("speed", mean(drives().map(|shot| shot.speed))),
        ("spin", mean(drives().map(|shot| shot.spin))),
    ]
}
