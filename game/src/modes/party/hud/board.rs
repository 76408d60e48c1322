//! The clock, and a card for each score, along the top.

use glam::Vec2;
use sweetspot_party::{Kind, Medal, News, Stage};

use super::Scene;
use crate::language::{say, thousands};
use crate::modes::party::art;
use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas, Type};

const MARGIN: f32 = 12.0;
const CARD: Vec2 = Vec2::new(236.0, 80.0);
const CLOCK: Vec2 = Vec2::new(128.0, 56.0);
/// The height of all of it.
pub(super) const HEIGHT: f32 = MARGIN + CARD.y;
/// Seconds in which a score counts up to its new points.
const COUNTING: f32 = 0.4;
const URGENT: f32 = 10.0;

/// The least room that it needs.
pub(super) fn size(scene: Scene) -> Vec2 {
    let cards = scene.round.scores().len().next_multiple_of(2) as f32;
    Vec2::new(cards * (CARD.x + MARGIN) + CLOCK.x + 2.0 * MARGIN, HEIGHT)
}

pub(super) fn draw(canvas: &mut Canvas, scene: Scene) {
    let (whole, count) = (canvas.area(), scene.round.scores().len());
    for score in 0..count {
        // From the corners inwards, in the order of the people.
        let x = match score < count.div_ceil(2) {
            true => MARGIN + score as f32 * (CARD.x + MARGIN),
            false => whole.size.x - (count - score) as f32 * (CARD.x + MARGIN),
        };
        card(canvas, Area::new(x, MARGIN, CARD.x, CARD.y), score, scene);
    }
    let Some(left) = scene.round.seconds_left() else {
        return;
    };
    let area = Area::new(whole.centre().x - CLOCK.x / 2.0, MARGIN, CLOCK.x, CLOCK.y);
    let (seconds, is_urgent) = (left.ceil() as u32, left <= URGENT);
    canvas.rounded(
        area,
        12.0,
        if is_urgent {
            theme::ALERT
        } else {
            theme::PANEL
        },
    );
    let beat = f32::from(is_urgent && left > 0.0) * scene.pop(left.ceil() - left);
    let style = Type::display(40.0 + (4.0 * beat).round() * 2.0, theme::WHITE).centred();
    canvas.text(
        area,
        &format!("{}:{:02}", seconds / 60, seconds % 60),
        style,
    );
    if scene.round.is_finale() {
        let centre = Vec2::new(area.centre().x, area.end().y + 13.0);
        canvas.pill(
            centre,
            &say!("party-double"),
            Type::bold(14.0, theme::INK),
            theme::GOLD,
        );
    }
}

fn card(canvas: &mut Canvas, area: Area, index: usize, scene: Scene) {
    let (round, game) = (scene.round, scene.round.rules());
    let score = round.scores()[index];
    let (name, colour) = scene.guests.owner(index, round, scene.runtime);
    let seat = (0..4).find(|seat| round.score_of(*seat) == Some(index));
    let is_up = match game.kind {
        Kind::Targets => seat == Some(round.turn()) && round.stage() != Stage::Over,
        _ => seat.is_some(),
    };
    if is_up && round.scores().len() > 1 {
        canvas.rounded(area.inset(-3.5, -3.5), 15.0, colour);
        canvas.rounded(area, 12.0, theme::INK);
    }
    canvas.rounded(area, 12.0, theme::PANEL);
    let mut room = area.inset(12.0, 6.0);
    let waits = game.kind == Kind::Targets && !is_up && round.stage() != Stage::Over;
    let ink = if score.is_out(game) || waits {
        theme::MUTED
    } else {
        theme::WHITE
    };

    let mut top = room.cut_top(22.0);
    canvas.disc(top.cut_left(18.0).centre() - Vec2::X * 3.0, 6.0, colour);
    if let Some((left, all)) = score.lives(game).zip(game.lives) {
        let step = (90.0 / all as f32).min(21.0);
        for life in (0..all).rev() {
            let colour = if life < left { art::HEART } else { art::ABSENT };
            art::heart(canvas, top.cut_right(step).centre(), step * 0.43, colour);
        }
    }
    if seat.is_some() && seat == round.king() {
        art::crown(canvas, top.cut_right(28.0).centre(), 10.0);
    } else if round.cast().queue().next() == Some(index) {
        canvas.text(
            top.cut_right(70.0),
            &say!("party-next"),
            Type::bold(14.0, theme::ACCENT).right(),
        );
    }
    canvas.text(top, &name, Type::bold(17.0, ink));

    // The way to the next medal.
    let mut bar = room.cut_bottom(12.0);
    let earned = score.medal(game);
    let next = Medal::ALL.into_iter().find(|medal| Some(*medal) > earned);
    let (from, to) = (
        earned.map_or(0, |it| it.points(game)),
        next.unwrap_or(Medal::Gold),
    );
    let share = next.map_or(1.0, |it| {
        (score.points - from) as f32 / (it.points(game) - from) as f32
    });
    bar = bar.inset(0.0, 3.5);
    canvas.rounded(bar, 3.0, faded(art::metal(to), 0.25));
    canvas.rounded(bar.cut_left(bar.size.x * share), 3.0, art::metal(to));

    let age = |is_it: &dyn Fn(News) -> bool| {
        let found = scene.recent(1.0).find(|(_, news)| is_it(*news));
        found.map_or(1.0, |(age, _)| age)
    };
    let multiplier = score.multiplier(game);
    if multiplier > 1 {
        let risen = age(&|news| matches!(news, News::Multiplier { score, .. } if score == index));
        let badge = room.cut_right(48.0).inset(0.0, 4.0);
        let swell = 6.0 * scene.pop(risen);
        canvas.rounded(badge.inset(-swell, -swell), 8.0, theme::ACCENT);
        canvas.text(
            badge,
            &format!("×{multiplier}"),
            Type::display(24.0, theme::INK).centred(),
        );
        room.cut_right(4.0);
    }
    if let Some(medal) = earned {
        let won = age(&|news| matches!(news, News::Medal { score, .. } if score == index));
        art::medal(
            canvas,
            room.cut_right(32.0).centre(),
            14.0 + 10.0 * scene.pop(won),
            medal,
            true,
        );
    }
    let uncounted = scene.recent(COUNTING).map(|(age, news)| match news {
        News::Scored { score, points, .. } if score == index => {
            (points as f32 * (1.0 - age / COUNTING)) as u32
        }
        _ => 0,
    });
    let points = score.points.saturating_sub(uncounted.sum());
    canvas.text(room, &thousands(points.into()), Type::display(34.0, ink));
}
