//! A hard stop on loose ground: the feet spread and go on with the body, and leave their marks.

use crate::math::{Spring, approach, ease};
use crate::table::SlideMotion;
use glam::Vec3;
use sweetspot_sim::court::Mark;

/// Slowing by more than the first, in m/s², starts a slide, and by less than the second ends it.
const BRAKING: [f32; 2] = [6.0, 1.5];
/// Seconds that the ground takes to let go of the feet.
const GIVING_WAY: f32 = 0.1;
/// In m/s.
const STOPPED: f32 = 0.5;
/// A furrow is laid in pieces of at most and at least these lengths, in metres.
const PIECE: [f32; 2] = [0.4, 0.08];
const HALF_A_SHOE: f32 = 0.04;
/// Marks that nobody collects are dropped beyond this many.
const MOST_MARKS: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Slide {
    /// The way that it goes, while there is one.
    way: Option<Vec3>,
    last_way: Vec3,
    depth: Spring,
    /// Seconds since it began.
    age: f32,
    /// The speed of a moment ago.
    speed: f32,
    /// Where each shoe's piece of furrow began, and where it has got to.
    furrows: [Option<[Vec3; 2]>; 2],
    pub marks: Vec<Mark>,
}

impl Slide {
    pub fn update(&mut self, spec: &SlideMotion, may_slide: bool, velocity: Vec3, dt: f32) {
        const LAG: f32 = 0.05;
        let (way, speed) = velocity.with_y(0.0).normalize_and_length();
        self.speed += (speed - self.speed) * approach(LAG, dt);
        let braking = (self.speed - speed) / LAG;
        self.way = match self.way {
            _ if !may_slide => None,
            None => (speed > spec.from_speed && braking > BRAKING[0]).then_some(way),
            Some(own) => {
                let goes_on = speed > STOPPED && braking > BRAKING[1] && own.dot(way) > 0.8;
                goes_on.then_some(own)
            }
        };
        self.last_way = self.way.unwrap_or(self.last_way);
        self.age = (self.age + dt) * f32::from(self.is_on());
        let lag = if self.is_on() { 0.09 } else { 0.16 };
        self.depth.follow(f32::from(self.is_on()), lag, dt);
    }

    pub fn is_on(&self) -> bool {
        self.way.is_some()
    }

    /// The share of the body's velocity that the feet go with.
    pub fn slip(&self) -> f32 {
        ease(0.0, GIVING_WAY, self.age)
    }

    /// How far into its stance the body is, from 0 to 1.
    pub fn depth(&self) -> f32 {
        self.depth.value
    }

    /// Moves one foot's home ahead of the hips and the other's behind, to at most `reach` from them.
    pub fn spread(&self, homes: [Vec3; 2], hips: Vec3, reach: f32) -> [Vec3; 2] {
        if self.depth() < 1e-3 {
            return homes;
        }
        let (way, under) = (self.last_way, hips.with_y(0.0));
        // Straight ahead, where neither foot is nearer, the racket side's leads.
        let apart = homes[0] - homes[1];
        let left_leads = (apart.dot(way) / apart.length().max(0.05) * 4.0 - 1.0).clamp(-1.0, 1.0);
        [0, 1].map(|foot| {
            let (own, leads) = (homes[foot] - under, left_leads * [1.0, -1.0][foot]);
            let wanted = own + way * (leads * reach - own.dot(way));
            under
                + own.lerp(
                    wanted.clamp_length_max(reach.max(own.length())),
                    self.depth(),
                )
        })
    }

    /// `shoes` are where those on the ground are.
    pub fn plough(&mut self, shoes: [Option<Vec3>; 2]) {
        for (furrow, shoe) in self.furrows.iter_mut().zip(shoes) {
            let shoe = shoe.filter(|_| self.way.is_some());
            let piece = furrow.map(|[from, last]| [from, shoe.unwrap_or(last)]);
            *furrow = shoe.map(|shoe| piece.unwrap_or([shoe; 2]));
            let Some([from, to]) = piece else { continue };
            if from.distance(to) > PIECE[usize::from(shoe.is_none())] {
                *furrow = shoe.map(|shoe| [shoe; 2]);
                self.marks.truncate(MOST_MARKS - 1);
                self.marks.push(Mark {
                    centre: from.midpoint(to),
                    // A mark fades toward its ends, so pieces overlap.
                    skid: (to - from) * 0.75,
                    radius: HALF_A_SHOE,
                });
            }
        }
    }

    /// Where a shoe is sliding.
    pub fn shoe(&self) -> Option<Vec3> {
        let shoes = self.furrows.into_iter().flatten().map(|[_, at]| at);
        shoes.max_by(|a, b| a.dot(self.last_way).total_cmp(&b.dot(self.last_way)))
    }
}
