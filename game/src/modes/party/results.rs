//! How a round came out: the scores in order, their medals, and the best.

use glam::Vec2;
use sweetspot_party::{Medal, Round};
use sweetspot_sim::math::ramp;

use super::bests::{Best, Bests};
use super::guests::Guests;
use super::{art, picker};
use crate::input::Input;
use crate::language::{say, thousands};
use crate::runtime::Runtime;
use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas, Chosen, Tiles, Type, confetti, menu_hints};

/// Seconds in which the scores count up.
const COUNTING: f32 = 1.0;
/// It takes no press this soon, since that was meant for the last ball.
const DEAF: f32 = 0.6;
const ROW: f32 = 88.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Again,
    Games,
    Leave,
}

pub(super) struct Results {
    tiles: Tiles<Choice>,
    is_best: bool,
    /// In real seconds.
    since: f64,
}

impl Results {
    pub fn new(is_best: bool, runtime: &Runtime) -> Self {
        Self {
            tiles: Tiles::default(),
            is_best,
            since: runtime.clock.real_seconds,
        }
    }

    pub fn age(&self, runtime: &Runtime) -> f32 {
        (runtime.clock.real_seconds - self.since) as f32
    }

    pub fn read(&mut self, input: &Input, age: f32) -> Option<Choice> {
        match self
            .tiles
            .read(input, |_| age > DEAF)
            .filter(|_| age > DEAF)?
        {
            Chosen::Row(choice, _) => Some(choice),
            Chosen::Back => Some(Choice::Games),
        }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        (round, bests, guests): (&Round, &Bests, &Guests),
        runtime: &Runtime,
    ) {
        let (game, scores, age) = (round.rules(), round.scores(), self.age(runtime));
        let is_calm = runtime.settings.reduced_motion;
        let counted = if is_calm {
            1.0
        } else {
            1.0 - (1.0 - ramp(0.0, COUNTING, age)).powi(2)
        };
        let mut order = Vec::from_iter(0..scores.len());
        order.sort_by_key(|score| std::cmp::Reverse(scores[*score].points));
        let top = scores[order[0]];
        let page = canvas.page(&picker::title(round.name(), game), 0);
        if !is_calm && age > COUNTING && (self.is_best || top.medal(game).is_some()) {
            confetti(canvas, age - COUNTING);
        }
        let height = 74.0 + scores.len() as f32 * (ROW + 8.0) + 50.0 + 56.0;
        let mut room = Area::around(page.centre(), Vec2::new(940.0, height));

        let winners = scores
            .iter()
            .filter(|score| score.points == top.points)
            .count();
        let headline = match (scores.len(), winners, top.medal(game)) {
            (1, _, Some(medal)) => say!("party-medal", medal = art::medal_name(medal)),
            (1, _, None) => say!("party-no-medal"),
            (_, 1, _) => say!(
                "party-wins",
                name = guests.owner(order[0], round, runtime).0
            ),
            _ => say!("party-tie"),
        };
        canvas.text(
            room.cut_top(66.0),
            &headline,
            Type::display(52.0, theme::ACCENT).centred(),
        );
        room.cut_top(8.0);
        for index in order {
            row(
                canvas,
                room.cut_top(ROW),
                index,
                counted,
                (round, guests),
                runtime,
            );
            room.cut_top(8.0);
        }
        let line = room.cut_top(42.0);
        if self.is_best {
            let style = Type::display(22.0, theme::INK);
            canvas.pill(line.centre(), &say!("party-new-best"), style, theme::GOLD);
        } else {
            let best = Best::text(bests.of(round.name(), game, guests.all().len()));
            canvas.text(line, &best, Type::bold(19.0, theme::WHITE).centred());
        }
        let buttons = [
            (Choice::Again, say!("results-play-again")),
            (Choice::Games, say!("party-other-games")),
            (Choice::Leave, say!("main-menu")),
        ];
        let cells = room.cut_bottom(56.0).grid(3, 1, Canvas::GAP);
        let places = Vec::from_iter(buttons.iter().map(|(choice, _)| *choice).zip(cells));
        self.tiles.lay(canvas, &places);
        for ((choice, text), (_, area)) in buttons.iter().zip(places) {
            canvas.button(area, text, self.tiles.is_lit(*choice));
        }
        menu_hints(canvas, &runtime.input);
    }
}

/// A score, `counted` from 0 to 1, on a track that passes the three medals.
fn row(
    canvas: &mut Canvas,
    area: Area,
    index: usize,
    counted: f32,
    (round, guests): (&Round, &Guests),
    runtime: &Runtime,
) {
    let (game, score) = (round.rules(), round.scores()[index]);
    let (name, colour) = guests.owner(index, round, runtime);
    let points = (f64::from(score.points) * f64::from(counted)).round() as u32;
    canvas.rounded(area, 12.0, theme::PANEL);
    let mut room = area.inset(18.0, 10.0);
    if round.scores().len() > 1 {
        let ahead = round
            .scores()
            .iter()
            .filter(|other| other.points > score.points);
        let rank = (ahead.count() + 1).to_string();
        canvas.text(
            room.cut_left(40.0),
            &rank,
            Type::display(40.0, theme::MUTED),
        );
    }
    let mut who = room.cut_left(250.0).inset(0.0, 4.0);
    let mut line = who.cut_top(34.0);
    canvas.disc(line.cut_left(24.0).centre() - Vec2::X * 4.0, 8.0, colour);
    canvas.text(line, &name, Type::display(26.0, theme::WHITE));
    let streak = say!("party-best-streak", count = score.best_streak);
    canvas.text(who, &streak, Type::plain(16.0, theme::MUTED));
    let total = thousands(points.into());
    canvas.text(
        room.cut_right(160.0),
        &total,
        Type::display(46.0, theme::WHITE).right(),
    );

    let mut track = room.inset(24.0, 0.0);
    let labels = track.cut_bottom(18.0);
    let mut bar = track.inset(0.0, track.size.y / 2.0 - 4.0);
    let stops = [0, game.medals[0], game.medals[1], game.medals[2]].map(|it| it as f32);
    let share: f32 = stops
        .windows(2)
        .map(|it| ramp(it[0], it[1], points as f32) / 3.0)
        .sum();
    canvas.rounded(bar, 4.0, faded(theme::WHITE, 0.14));
    canvas.rounded(bar.cut_left(track.size.x * share), 4.0, colour);
    for (medal, third) in Medal::ALL.into_iter().zip([1.0, 2.0, 3.0]) {
        let (x, least) = (
            track.corner.x + track.size.x * third / 3.0,
            medal.points(game),
        );
        let radius = if Medal::earned(points, game) == Some(medal) {
            24.0
        } else {
            16.0
        };
        art::medal(
            canvas,
            Vec2::new(x, track.centre().y),
            radius,
            medal,
            points >= least,
        );
        let label = Area::around(Vec2::new(x, labels.centre().y + 2.0), Vec2::new(80.0, 18.0));
        canvas.text(
            label,
            &thousands(least.into()),
            Type::plain(14.0, theme::MUTED).centred(),
        );
    }
}
