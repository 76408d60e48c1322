//! What is drawn at places on the court: points as they are won, the rings' worth, whose turn it is.

use std::f32::consts::TAU;

use fyrox::core::color::Color;
use glam::{Vec2, Vec3};
use sweetspot_party::{Kind, News, Stage};
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH};
use sweetspot_sim::math::ramp;

use super::{Scene, board};
use crate::court::{Subject, View};
use crate::language::{say, thousands};
use crate::modes::party::{art, guests};
use crate::ui::theme::{self, Signals, faded};
use crate::ui::{Area, Canvas, Type};

/// Seconds for which points are shown, and a ring that is hit bursts.
const STAY: f32 = 1.1;
const BURST: f32 = 0.45;
/// Metres above a player's feet.
const OVERHEAD: f32 = 2.1;

/// Writes at places in one view, and leaves out what would cover something more important.
struct Pen<'a> {
    scene: Scene<'a>,
    view: &'a View,
    size: Vec2,
    taken: Vec<Area>,
}

pub(super) fn draw(canvas: &mut Canvas, scene: Scene) {
    for view in scene.runtime.views.all() {
        canvas.within(view.share, |canvas| {
            let size = canvas.area().size;
            let mut pen = Pen {
                taken: Vec::new(),
                scene,
                view,
                size,
            };
            pen.points(canvas);
            pen.players(canvas);
            pen.rings(canvas);
            pen.owner(canvas);
        });
    }
}

impl Pen<'_> {
    fn project(&self, point: Vec3) -> Option<Vec2> {
        let placement = self.scene.runtime.courts[self.scene.court].placement;
        (self.view.lens).project(placement.transform_point3(point), self.size)
    }

    /// Whether a place is at the end that this view is from, where its people watch the ball bounce.
    fn is_near(&self, place: Vec3) -> bool {
        let players = self.scene.play.game.players();
        matches!(self.view.subject, Subject::Player { seat, .. } if place.z * players[seat].end > 0.0)
    }

    fn pill(&mut self, canvas: &mut Canvas, centre: Vec2, text: &str, style: Type, ground: Color) {
        let mut below_board = canvas.area();
        below_board.cut_top(board::HEIGHT);
        let area = Area::around(centre, canvas.pill_size(text, style)).kept_inside(below_board);
        if !self.taken.iter().any(|other| other.overlaps(area)) {
            self.taken
                .push(canvas.pill(area.centre(), text, style, ground));
        }
    }

    fn points(&mut self, canvas: &mut Canvas) {
        let (scene, game) = (self.scene, self.scene.round.rules());
        let signals = Signals::new(scene.runtime.settings.colour_blind);
        for (age, news) in scene.recent(STAY) {
            let (place, text, size, colour) = match news {
                News::Scored { place, .. }
                    if self.is_near(place) && scene.round.stage() == Stage::InPlay =>
                {
                    continue;
                }
                News::Scored {
                    points,
                    place,
                    ring,
                    ..
                } => {
                    let ring = ring.and_then(|ring| game.rings.get(ring));
                    let colour = ring.map_or(theme::WHITE, |ring| theme::on_panel(ring.colour));
                    if let Some(ring) = ring.filter(|_| age < BURST) {
                        self.burst(canvas, place, ring.radius, age / BURST, colour);
                    }
                    let is_plain = ring.is_none() && points < 10 * game.ball_points;
                    let text = format!("+{}", thousands(points.into()));
                    (place, text, if is_plain { 19.0 } else { 30.0 }, colour)
                }
                News::Missed { place, .. } if game.kind == Kind::Targets => {
                    let most = Vec3::new(DOUBLES_HALF_WIDTH, 0.0, HALF_LENGTH);
                    (
                        place.clamp(-most, most),
                        say!("party-miss"),
                        19.0,
                        signals.bad,
                    )
                }
                _ => continue,
            };
            let Some(at) = self.project(place.with_y(0.0)) else {
                continue;
            };
            let shown = ramp(STAY, STAY - 0.3, age);
            let style = Type::display(size, faded(colour, shown));
            let centre = at - Vec2::Y * (size + 8.0 + 22.0 * age.sqrt());
            self.pill(canvas, centre, &text, style, faded(theme::PANEL, shown));
        }
    }

    /// A ripple on the ground. `spread` runs from 0 to 1.
    fn burst(&self, canvas: &mut Canvas, place: Vec3, radius: f32, spread: f32, colour: Color) {
        for reach in [1.0, 1.8] {
            let rim = (0..=32).filter_map(|step| {
                let out =
                    Vec2::from_angle(TAU * step as f32 / 32.0) * radius * reach * spread.sqrt();
                let point = self.project(place + Vec3::new(out.x, 0.0, out.y))?;
                Some((point, 5.0 / reach, faded(colour, 1.0 - spread)))
            });
            canvas.ribbon(&Vec::from_iter(rim));
        }
    }

    fn players(&mut self, canvas: &mut Canvas) {
        let Scene {
            round,
            play,
            runtime,
            ..
        } = self.scene;
        let over = |seat| self.project(play.place(seat, runtime.clock.alpha) + Vec3::Y * OVERHEAD);
        if let Some(place) = round.king().and_then(over) {
            art::crown(canvas, place - Vec2::Y * 26.0, 14.0);
        }
        let (seat, takes_turns) = (round.turn(), round.rules().kind == Kind::Targets);
        let is_waiting = match round.stage() {
            Stage::Countdown | Stage::Ready => true,
            Stage::InPlay => play.game.hits().is_empty(),
            _ => false,
        };
        let is_called = takes_turns && is_waiting && round.scores().len() > 1;
        if let Some(place) = over(seat).filter(|_| is_called) {
            let (name, style) = (guests::name(seat, runtime), Type::display(24.0, theme::INK));
            self.pill(canvas, place - Vec2::Y * 38.0, &name, style, theme::ACCENT);
        }
    }

    /// In king of the court the halves of a split screen change hands.
    fn owner(&mut self, canvas: &mut Canvas) {
        let Scene {
            round,
            runtime,
            guests,
            ..
        } = self.scene;
        let changes_hands = round.rules().kind == Kind::King && round.scores().len() > 2;
        if let ([person], true) = (&self.view.people[..], changes_hands) {
            let (name, colour) = guests.owner(*person, round, runtime);
            let centre = Vec2::new(self.size.x / 2.0, self.size.y - 44.0);
            self.pill(
                canvas,
                centre,
                &name,
                Type::display(34.0, colour),
                theme::PANEL,
            );
        }
    }

    fn rings(&mut self, canvas: &mut Canvas) {
        let outlined = self.scene.round.rings().into_iter().filter_map(|ring| {
            let (place, radius) = (ring.target.centre, ring.target.radius);
            let across = |way: Vec3| {
                let [one, other] = [-radius, radius].map(|out| self.project(place + way * out));
                Some((one? - other?).abs())
            };
            let size = across(Vec3::X)?.max(across(Vec3::Z)?);
            Some((Area::around(self.project(place)?, size), ring))
        });
        let (outlines, rings): (Vec<_>, Vec<_>) = outlined.unzip();
        for (outline, ring) in outlines.iter().zip(rings).rev() {
            if !self.is_near(ring.target.centre) {
                let (text, style) = (thousands(ring.points.into()), Type::bold(14.0, theme::INK));
                let outward = (outline.centre().x - self.size.x / 2.0).signum();
                let size = canvas.pill_size(&text, style);
                let at = beside(
                    *outline,
                    size,
                    outward,
                    &[&outlines[..], &self.taken].concat(),
                );
                self.pill(canvas, at, &text, style, theme::on_panel(ring.colour));
            }
        }
    }
}

/// The middle of a label that touches `ring` and hides none of `others`: on its `outward` side if it
/// can be. With no room around the ring, it lies on it.
fn beside(ring: Area, size: Vec2, outward: f32, others: &[Area]) -> Vec2 {
    let reach = (ring.size + size) / 2.0 + 3.0;
    let ways = [Vec2::X * outward, Vec2::X * -outward, Vec2::NEG_Y, Vec2::Y];
    let is_clear = |at: &Vec2| !others.iter().any(|it| it.overlaps(Area::around(*at, size)));
    let mut places = ways.into_iter().map(|way| ring.centre() + way * reach);
    places.find(is_clear).unwrap_or(ring.centre())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rings_label_hides_no_other_ring() {
        let size = Vec2::new(40.0, 22.0);
        let ring = |x| Area::around(Vec2::new(x, 0.0), Vec2::new(60.0, 20.0));
        let at = |others: &[Area]| beside(ring(0.0), size, 1.0, others);
        assert_eq!(at(&[ring(0.0)]), Vec2::new(53.0, 0.0));
        assert_eq!(at(&[ring(0.0), ring(80.0)]), Vec2::new(-53.0, 0.0));
        assert_eq!(at(&[ring(-80.0), ring(80.0)]), Vec2::new(0.0, -24.0));
    }
}
