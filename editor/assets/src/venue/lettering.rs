//! The club's round, slanted capitals, as distances to their strokes.

use glam::{Vec2, vec2};

/// The gap between letters, and how far they lean; letters are one unit tall.
const GAP: f32 = 0.36;
const SLANT: f32 = 0.18;

/// A line of text centred on the origin, y up.
pub struct Lettering(Vec<[Vec2; 2]>);

impl Lettering {
    pub fn new(text: &str) -> Self {
        let (mut segments, mut pen) = (Vec::new(), 0.0);
        for letter in text.chars() {
            let strokes = strokes(letter);
            let width = strokes.iter().flatten().map(|at| at.x).fold(0.0, f32::max);
            for pair in strokes.iter().flat_map(|stroke| stroke.windows(2)) {
                segments.push([pair[0], pair[1]].map(|at| at + Vec2::X * pen));
            }
            pen += width + if letter == ' ' { 0.5 } else { GAP };
        }
        let centre = vec2(pen - GAP, 1.0) * 0.5;
        let placed = |at: Vec2| at - centre + Vec2::X * (at.y - 0.5) * SLANT;
        Self(segments.into_iter().map(|ends| ends.map(placed)).collect())
    }

    /// The distance to the nearest stroke's middle, or 1 if that is farther.
    pub fn distance(&self, at: Vec2) -> f32 {
        if at.y.abs() > 1.5 {
            return 1.0;
        }
        let to_segment = |&[from, to]: &[Vec2; 2]| {
            let along = (at - from).dot(to - from) / from.distance_squared(to).max(1e-9);
            at.distance(from.lerp(to, along.clamp(0.0, 1.0)))
        };
        self.0.iter().map(to_segment).fold(1.0, f32::min)
    }
}

fn strokes(letter: char) -> Vec<Vec<Vec2>> {
    let line = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| vec2(x, y)).collect::<Vec<_>>();
    let arc = |centre: (f32, f32), radii: (f32, f32), from: f32, to: f32| {
        let point = |step: u8| {
            let degrees = from + (to - from) * f32::from(step) / 16.0;
            Vec2::from(centre) + Vec2::from_angle(degrees.to_radians()) * Vec2::from(radii)
        };
        (0..=16).map(point).collect::<Vec<_>>()
    };
    let stem = line(&[(0.0, 0.0), (0.0, 1.0)]);
    let bowl = |top: f32, bottom: f32, reach: f32| {
        let radius = (top - bottom) / 2.0;
        let round = arc((reach, bottom + radius), (radius, radius), 90.0, -90.0);
        [line(&[(0.0, top)]), round, line(&[(0.0, bottom)])].concat()
    };
    match letter {
        'A' => vec![
            line(&[(0.0, 0.0), (0.4, 1.0), (0.8, 0.0)]),
            line(&[(0.13, 0.28), (0.67, 0.28)]),
        ],
        'B' => vec![stem, bowl(1.0, 0.53, 0.33), bowl(0.53, 0.0, 0.36)],
        'C' => vec![arc((0.45, 0.5), (0.45, 0.5), 50.0, 310.0)],
        'D' => vec![stem, bowl(1.0, 0.0, 0.22)],
        'E' => vec![
            line(&[(0.56, 1.0), (0.0, 1.0), (0.0, 0.0), (0.56, 0.0)]),
            line(&[(0.0, 0.52), (0.48, 0.52)]),
        ],
        'F' => vec![
            line(&[(0.56, 1.0), (0.0, 1.0), (0.0, 0.0)]),
            line(&[(0.0, 0.5), (0.46, 0.5)]),
        ],
        'G' => vec![
            arc((0.45, 0.5), (0.45, 0.5), 50.0, 355.0),
            line(&[(0.52, 0.45), (0.9, 0.45)]),
        ],
        'H' => vec![
            stem,
            line(&[(0.68, 0.0), (0.68, 1.0)]),
            line(&[(0.0, 0.52), (0.68, 0.52)]),
        ],
        'I' => vec![stem],
        'K' => vec![
            stem,
            line(&[(0.62, 1.0), (0.0, 0.38)]),
            line(&[(0.22, 0.58), (0.66, 0.0)]),
        ],
        'L' => vec![line(&[(0.0, 1.0), (0.0, 0.0), (0.52, 0.0)])],
        'M' => vec![line(&[
            (0.0, 0.0),
            (0.0, 1.0),
            (0.45, 0.25),
            (0.9, 1.0),
            (0.9, 0.0),
        ])],
        'N' => vec![line(&[(0.0, 0.0), (0.0, 1.0), (0.7, 0.0), (0.7, 1.0)])],
        'O' => vec![arc((0.46, 0.5), (0.46, 0.5), 0.0, 360.0)],
        'P' => vec![stem, bowl(1.0, 0.42, 0.32)],
        'R' => vec![
            stem,
            bowl(1.0, 0.45, 0.32),
            line(&[(0.3, 0.45), (0.62, 0.0)]),
        ],
        'S' => vec![
            arc((0.32, 0.755), (0.3, 0.245), 30.0, 270.0),
            arc((0.32, 0.255), (0.32, 0.255), 90.0, -155.0),
        ],
        'T' => vec![
            line(&[(0.0, 1.0), (0.7, 1.0)]),
            line(&[(0.35, 1.0), (0.35, 0.0)]),
        ],
        'U' => {
            let round = arc((0.35, 0.35), (0.35, 0.35), 180.0, 360.0);
            vec![[line(&[(0.0, 1.0)]), round, line(&[(0.7, 1.0)])].concat()]
        }
        'W' => vec![line(&[
            (0.0, 1.0),
            (0.28, 0.0),
            (0.58, 0.85),
            (0.88, 0.0),
            (1.16, 1.0),
        ])],
        _ => Vec::new(),
    }
}
