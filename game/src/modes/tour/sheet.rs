//! The draw's screen, from which matches are played and watched.

use glam::Vec2;
use sweetspot_tour::{Event, Rules};

use super::contest::Running;
use super::cup::cup;
use super::hub::Hub;
use super::preview::Preview;
use super::trophy::Trophy;
use super::{Screen, Step, bracket, page, words};
use crate::input::{Input, Nav};
use crate::language::say;
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Type, theme};

#[derive(Default)]
pub(super) struct Sheet {
    /// A fixture, or past the last the trophy. Until it is moved, it is on whatever comes next.
    focus: Option<usize>,
    /// Where each of those was last drawn, in pixels.
    places: Vec<Area>,
}

impl Sheet {
    fn focus(&self, event: &Event) -> usize {
        let (draw, awaited) = (event.draw(), event.awaited());
        let next = awaited.first().or(draw.due().first()).copied();
        self.focus.or(next).unwrap_or(draw.fixtures().len())
    }

    /// The nearest place that lies that way, and best straight ahead.
    fn neighbour(&self, from: usize, way: Vec2) -> Option<usize> {
        let from = self.places.get(from)?.centre();
        let cost = |(index, area): (usize, &Area)| {
            let step = area.centre() - from;
            let ahead = step.dot(way);
            let sideways = if way.x == 0.0 { 6.0 } else { 0.5 };
            (ahead > 1.0).then(|| (index, ahead + sideways * step.perp_dot(way).abs()))
        };
        let costs = self.places.iter().enumerate().filter_map(cost);
        Some(costs.min_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }

    /// Whether what is in focus has been chosen.
    fn read(&mut self, event: &Event, input: &Input) -> bool {
        let pointed = self
            .places
            .iter()
            .position(|area| area.contains(input.pointer));
        self.focus = pointed.filter(|_| input.pointer_moved).or(self.focus);
        for nav in input.presses.iter().filter_map(|press| press.nav) {
            let way = match nav {
                Nav::Up => Vec2::NEG_Y,
                Nav::Down => Vec2::Y,
                Nav::Left => Vec2::NEG_X,
                Nav::Right => Vec2::X,
                Nav::Accept => return true,
                Nav::Click if pointed.is_some() => {
                    self.focus = pointed;
                    return true;
                }
                _ => continue,
            };
            self.focus = self.neighbour(self.focus(event), way).or(self.focus);
        }
        false
    }
}

/// A fixture in a sentence, and what choosing it does.
fn describe(event: &Event, index: usize) -> (String, Option<String>) {
    let draw = event.draw();
    let Some(fixture) = draw.fixtures().get(index) else {
        let champion = event.champion().map(words::entry).unwrap_or_default();
        return (
            say!("tour-title-goes-to", name = champion),
            Some(say!("tour-to-trophy")),
        );
    };
    let names = draw.sides(index).map(|entry| {
        let entry = &event.entries()[entry?];
        Some(match entry.rank {
            Some(rank) => say!("tour-ranked", name = words::entry(entry), rank = rank),
            None => words::entry(entry),
        })
    });
    let players = event.entries()[0].players.len();
    let (news, action) = match (&names, &fixture.outcome) {
        ([Some(one), Some(other)], Some(outcome)) => {
            let [winner, loser] =
                [outcome.winner, 1 - outcome.winner].map(|side| [one, other][side]);
            let score = words::ending(&outcome.ending());
            (
                say!(
                    "tour-fixture-played",
                    winner = winner,
                    loser = loser,
                    score = score,
                    players = players
                ),
                event.can_be_watched(index).then(|| say!("tour-watch")),
            )
        }
        ([Some(one), Some(other)], None) => match event.score_so_far(index) {
            Some(score) => (
                say!("tour-fixture-left", one = one, other = other, score = score),
                Some(say!("tour-go-on")),
            ),
            None => (
                say!("tour-versus", one = one, other = other),
                event.awaited().contains(&index).then(|| say!("play")),
            ),
        },
        ([Some(one), None] | [None, Some(one)], _) if fixture.is_bye() => (
            say!("tour-fixture-bye", name = one, players = players),
            None,
        ),
        ([Some(one), None] | [None, Some(one)], _) => (
            say!("tour-fixture-awaits", name = one, players = players),
            None,
        ),
        _ => (say!("tour-fixture-to-come"), None),
    };
    let round = words::round(draw.round_of(index));
    (say!("tour-fixture", round = round, news = news), action)
}

impl Screen for Sheet {
    fn update(&mut self, running: &mut Running, rules: &Rules, runtime: &mut Runtime) -> Step {
        let Some(event) = running
            .event()
            .filter(|_| !runtime.input.navigated(Nav::Back))
        else {
            return running
                .career()
                .map_or(Step::Close, |_| Step::to(Hub::default()));
        };
        if !self.read(event, &runtime.input) {
            return Step::Stay;
        }
        match self.focus(event) {
            past if past >= event.draw().fixtures().len() => return Step::to(Trophy::default()),
            own if event.awaited().contains(&own) => return Step::to(Preview::new(own)),
            other if event.can_be_watched(other) => match event.play_again(other, &rules.tuning) {
                Ok(Some(recording)) => return Step::Watch(Box::new(recording)),
                Ok(None) => runtime.announce(|| say!("tour-cannot-watch")),
                Err(fault) => runtime.announce(|| say!("tour-cannot-play", cause = &fault.0)),
            },
            _ => {}
        }
        Step::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, running: &Running, rules: &Rules, runtime: &Runtime) {
        let Some(event) = running.event() else { return };
        canvas.dim();
        let (whole, focus) = (page::whole(canvas), self.focus(event));
        let mut room = page::panel(canvas, whole);
        let mut head = room.cut_top(68.0);
        let corner = head.cut_right(380.0).cut_top(56.0);
        page::title(
            canvas,
            &mut head,
            &words::title(&running.title()),
            &words::about(event, rules),
        );

        let (text, action) = describe(event, focus);
        let foot = room.cut_bottom(34.0);
        canvas.rounded(foot, 8.0, theme::ROW);
        canvas.text(
            foot.inset(12.0, 0.0),
            &text,
            Type::plain(17.0, theme::WHITE).centred(),
        );
        room.cut_bottom(6.0);
        let mut places = bracket::draw(canvas, room, event, Some(focus));
        if let Some(champion) = event.champion() {
            canvas.rounded(corner, 10.0, theme::ROW);
            let is_focused = focus == places.len() && canvas.focus(corner, 10.0);
            let ink = if is_focused { theme::INK } else { page::GOLD };
            let mut inside = corner.inset(10.0, 5.0);
            cup(
                canvas,
                inside.cut_left(46.0),
                is_focused.then_some(theme::INK),
            );
            canvas.text(
                inside.inset(8.0, 0.0),
                &words::entry(champion),
                Type::bold(21.0, ink).centred(),
            );
            places.push(corner);
        } else if let Some(progress) = running.progress().filter(|_| event.awaited().is_empty()) {
            page::progress(canvas, corner, progress);
        }
        self.places = places
            .into_iter()
            .map(|area| canvas.to_pixels(area))
            .collect();
        page::reading_hints(canvas, &runtime.input, action);
    }
}
