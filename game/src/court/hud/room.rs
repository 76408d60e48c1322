//! Finds room at the edges of a view for words, where they cover neither its people's players nor the ball.

use fyrox::core::color::Color;
use glam::{Vec2, Vec3};
use sweetspot_sim::math::ramp;

use super::Watched;
use crate::ui::theme::faded;
use crate::ui::{Area, Canvas, Type};

const MARGIN: f32 = 14.0;
const GAP: f32 = 5.0;
/// Words fade out over this distance as a player or the ball comes near.
const FADE: f32 = 18.0;
/// A player's height and half their width, with arms and racket, in metres.
const PLAYER: (f32, f32) = (2.15, 0.7);
/// Round the ball, with its timing ring.
const BALL: f32 = 14.0;

/// A place on the edge of a view, in shares of the way across and down.
pub(super) type Spot = Vec2;
pub(super) const TOP: Spot = Vec2::new(0.5, 0.0);
pub(super) const TOP_RIGHT: Spot = Vec2::new(1.0, 0.0);
pub(super) const TOP_LEFT: Spot = Vec2::new(0.0, 0.0);
pub(super) const BOTTOM_LEFT: Spot = Vec2::new(0.0, 1.0);
pub(super) const BOTTOM_RIGHT: Spot = Vec2::new(1.0, 1.0);

pub(super) struct Room {
    bounds: Area,
    players: Vec<Area>,
    ball: Option<Area>,
    /// What has been drawn already.
    pub taken: Vec<Area>,
}

impl Room {
    pub fn new(watched: &Watched) -> Self {
        let player = |seat| {
            let feet = watched.play.place(seat, watched.frame.clock.alpha);
            let (ground, head) = watched
                .project(feet)
                .zip(watched.project(feet + Vec3::Y * PLAYER.0))?;
            let arms = Vec2::new(2.0 * PLAYER.1, 0.3) * watched.units_per_metre(feet);
            Some(Area::around(
                ground.midpoint(head),
                (ground - head).abs() + arms,
            ))
        };
        let ball = watched.project(watched.court.drawn_ball.centre);
        Self {
            bounds: Area::around(watched.size / 2.0, watched.size - 2.0 * MARGIN),
            // Not the opponents, who stand just where a call is looked for.
            players: (watched.people())
                .filter_map(|(_, seat)| player(seat))
                .collect(),
            ball: ball.map(|centre| Area::around(centre, Vec2::splat(2.0 * BALL))),
            taken: Vec::new(),
        }
    }

    /// The first of `spots` that no player is at, with how much can be shown there, from 0 to 1.
    /// The ball is gone too soon to be worth moving for.
    pub fn find(&mut self, size: Vec2, spots: &[Spot]) -> Option<(Area, f32)> {
        let size = size.min(self.bounds.size);
        let mut places = spots
            .iter()
            .filter_map(|spot| self.beside_others(size, *spot));
        let area = places.find(|area| clearness(*area, &self.players) > 0.0)?;
        self.taken.push(area);
        Some((
            area,
            clearness(area, &self.players).min(self.clear_of_ball(area)),
        ))
    }

    pub fn clear_of_ball(&self, area: Area) -> f32 {
        clearness(area, self.ball.as_slice())
    }

    /// At `spot`, or as little above or below it as clears what is there.
    fn beside_others(&self, size: Vec2, spot: Spot) -> Option<Area> {
        let mut area = Area {
            corner: self.bounds.corner + (self.bounds.size - size) * spot,
            size,
        };
        while let Some(other) = self.taken.iter().find(|other| other.overlaps(area)) {
            area.corner.y = match spot.y < 0.5 {
                true => other.end().y + GAP,
                false => other.corner.y - GAP - size.y,
            };
        }
        (area.kept_inside(self.bounds.inset(-1.0, -1.0)) == area).then_some(area)
    }

    /// Its place is kept even while nothing of it is `shown`, so that what is under it stays put.
    pub fn pill(
        &mut self,
        canvas: &mut Canvas,
        text: &str,
        (style, ground): (Type, Color),
        shown: f32,
        spots: &[Spot],
    ) {
        let found = self.find(canvas.pill_size(text, style), spots);
        if let Some((area, shown)) = found
            .map(|(area, clear)| (area, shown * clear))
            .filter(|it| it.1 > 0.0)
        {
            let colour = faded(style.colour, shown);
            canvas.pill(
                area.centre(),
                text,
                Type { colour, ..style },
                faded(ground, shown),
            );
        }
    }
}

fn clearness(area: Area, others: &[Area]) -> f32 {
    let gap = |other: &Area| {
        ((other.centre() - area.centre()).abs() - (other.size + area.size) / 2.0).max_element()
    };
    ramp(0.0, FADE, others.iter().map(gap).fold(FADE, f32::min))
}
