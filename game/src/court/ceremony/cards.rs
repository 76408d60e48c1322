//! What is written over a ceremony.

use std::rc::Rc;

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_sim::Match;
use sweetspot_sim::math::ramp;
use sweetspot_sim::review::Statistics;

use crate::court::bars::Bars;
use crate::court::hud::team_name;
use crate::court::telling::{COUNTS, Label, SHARES, Telling};
use crate::court::{Frame, Play, words};
use crate::language::{message, say};
use crate::ui::theme::{self, GOLD};
use crate::ui::{Area, Canvas, PlayerCard, Type, confetti};

const TITLE: Type = Type::bold(21.0, theme::WHITE);
const ROW: f32 = 46.0;
const CARD_WIDTH: f32 = 440.0;
/// A card slides in from and until so many seconds, over this many units.
const ARRIVAL: ([f32; 2], f32) = ([0.1, 0.55], 260.0);

#[derive(Clone)]
pub(super) enum Card {
    /// With the occasion.
    Versus(Rc<dyn Fn() -> String>),
    Changeover(Telling),
    Set(Vec<Telling>),
    /// These have the team that has won.
    MatchPoint(usize),
    Result(usize),
    Champion(usize, Rc<dyn Fn() -> String>),
}

impl Card {
    /// Of the set that has just ended.
    pub fn set(game: &Match) -> Self {
        let teams = Statistics::of_set(game, game.score().sets().len().saturating_sub(1)).teams;
        let label = Label::Statistic(message!("statistic-points"));
        let points = Telling::of_counts(label, teams.each_ref().map(|it| it.points_won));
        let counts = (COUNTS.iter().take(3))
            .map(|(label, count)| Telling::of_counts(*label, teams.each_ref().map(count)));
        let shares = [SHARES[0], SHARES[3]]
            .map(|(label, share)| Telling::of_shares(label, teams.each_ref().map(share)));
        Self::Set([points].into_iter().chain(counts).chain(shares).collect())
    }

    pub fn draw(&self, canvas: &mut Canvas, play: &Play, seconds: f32, frame: Frame) {
        let (game, calm) = (&play.game, frame.settings.reduced_motion);
        let ([from, until], way) = ARRIVAL;
        let away = way * ramp(until, from, seconds).powi(3) * f32::from(!calm);
        let room = canvas.area().inset(36.0, Bars::HEIGHT + 18.0);
        let players = words::players(game);
        let (title, footer) = match self {
            Card::Versus(occasion) => {
                versus(canvas, room, away, play, frame);
                (occasion().to_uppercase(), String::new())
            }
            Card::Changeover(telling) => {
                figures(
                    canvas,
                    room,
                    2.0 * away,
                    std::slice::from_ref(telling),
                    play,
                );
                (say!("card-changeover"), standing(game))
            }
            Card::Set(rows) => {
                figures(canvas, room, 2.0 * away, rows, play);
                (
                    say!("card-end-of-set", number = game.score().sets().len()),
                    standing(game),
                )
            }
            Card::MatchPoint(team) => {
                banner(
                    canvas,
                    room,
                    away,
                    (&say!("card-match"), theme::ACCENT),
                    *team,
                    play,
                );
                (String::new(), String::new())
            }
            Card::Result(team) => {
                let [winner, loser] = [*team, 1 - team].map(|team| team_name(game, team));
                (
                    String::new(),
                    say!(
                        "card-result",
                        winner = winner,
                        loser = loser,
                        score = words::score(game.score(), *team),
                        players = players
                    ),
                )
            }
            Card::Champion(team, occasion) => {
                if !calm {
                    confetti(canvas, seconds);
                }
                let word = say!("card-champion", players = players);
                banner(canvas, room, away, (&word, GOLD), *team, play);
                (occasion().to_uppercase(), String::new())
            }
        };
        let bars = Bars::draw(canvas, frame);
        canvas.text(bars.top, &title, TITLE);
        canvas.text(bars.bottom, &footer, Type::bold(19.0, theme::WHITE));
    }
}

/// The score in words, from the side of whoever is ahead.
fn standing(game: &Match) -> String {
    let score = game.score();
    let [first, second] = [0, 1].map(|team| (score.sets_won(team), score.games()[team]));
    let team = usize::from(second > first);
    let sets = score.sets().iter().map(|set| set.games);
    let games = sets.chain(Some(score.games()).filter(|games| *games != [0, 0]));
    let games = Vec::from_iter(games.map(|games| format!("{}-{}", games[team], games[1 - team])))
        .join("  ");
    let (name, players) = (team_name(game, team), words::players(game));
    match first == second {
        true => say!("card-level", score = games),
        false => say!("card-lead", team = name, score = games, players = players),
    }
}

fn kit(play: &Play, team: usize) -> Color {
    theme::on_panel(play.entrants[team].outfit.top)
}

/// Each side's name under its players, who come towards the camera.
fn versus(canvas: &mut Canvas, mut room: Area, away: f32, play: &Play, frame: Frame) {
    let band = room.cut_bottom(104.0);
    let width = (band.size.x / 2.0 - 20.0).min(520.0);
    for (team, side) in [(0, -1.0), (1, 1.0)] {
        let centre = band.centre() + Vec2::X * side * (width / 2.0 + 20.0 + 2.0 * away);
        let mut panel = Area::around(centre, band.size.with_x(width));
        canvas.rounded(panel, 12.0, theme::PANEL);
        canvas.rounded(
            panel.cut_bottom(14.0).inset(26.0, 4.5),
            3.0,
            kit(play, team),
        );
        let mut words = panel.inset(30.0, 10.0);
        let aligned = |style: Type| if team == 0 { style.right() } else { style };
        let name = team_name(&play.game, team);
        canvas.text(
            words.cut_top(44.0),
            &name,
            aligned(Type::bold(32.0, theme::WHITE)),
        );
        let cards = (play.entrants.iter().skip(team).step_by(2))
            .map(|it| PlayerCard::of(&it.seat, frame.tuning));
        let about = match &Vec::from_iter(cards)[..] {
            [alone] => alone.about.clone(),
            both => words::and(&Vec::from_iter(both.iter().map(|card| card.name.clone()))),
        };
        canvas.text(words, &about, aligned(Type::plain(16.0, theme::MUTED)));
    }
    if away < ARRIVAL.1 / 8.0 {
        canvas.disc(band.centre(), 34.0, theme::WHITE);
        let letter = Area::around(band.centre(), Vec2::splat(60.0));
        canvas.text(
            letter,
            &say!("card-versus"),
            Type::bold(26.0, theme::INK).centred(),
        );
    }
}

fn figures(canvas: &mut Canvas, room: Area, away: f32, rows: &[Telling], play: &Play) {
    let size = Vec2::new(
        CARD_WIDTH.min(room.size.x / 2.0),
        76.0 + ROW * rows.len() as f32,
    );
    let panel = Area::around(
        Vec2::new(room.end().x - size.x / 2.0 + away, room.centre().y),
        size,
    );
    canvas.rounded(panel, 14.0, theme::PANEL);
    comparison(canvas, panel.inset(22.0, 16.0), rows, play);
}

/// Both sides' names, and some statistics of theirs.
pub(in crate::court) fn comparison(
    canvas: &mut Canvas,
    mut area: Area,
    rows: &[Telling],
    play: &Play,
) {
    let (mut names, style) = (area.cut_top(42.0), Type::bold(19.0, theme::WHITE));
    canvas.text(
        names.cut_left(names.size.x / 2.0 - 6.0),
        &team_name(&play.game, 0),
        style,
    );
    names.cut_left(12.0);
    canvas.text(names, &team_name(&play.game, 1), style.right());
    for telling in rows {
        bars(canvas, area.cut_top(ROW), telling, play);
    }
}

/// They grow from the middle.
fn bars(canvas: &mut Canvas, mut row: Area, telling: &Telling, play: &Play) {
    let (mut words, bars) = (row.cut_top(28.0), row.cut_top(7.0));
    let value = Type::bold(19.0, theme::WHITE);
    let figures = telling.sides.map(|(figure, _)| figure.text());
    let widths = figures.iter().map(|it| canvas.text_width(it, value));
    let width = widths.fold(0.0, f32::max) + 8.0;
    canvas.text(words.cut_left(width), &figures[0], value);
    canvas.text(words.cut_right(width), &figures[1], value.right());
    canvas.text(
        words,
        &telling.label.text(),
        Type::plain(16.0, theme::MUTED).centred(),
    );
    canvas.rounded(bars, 3.5, theme::faded(theme::WHITE, 0.25));
    for (team, side) in [(0, -1.0), (1, 1.0)] {
        let length = telling.sides[team].1 * (bars.size.x / 2.0 - 3.0);
        let centre = bars.centre() + Vec2::X * side * (length / 2.0 + 3.0);
        canvas.rounded(
            Area::around(centre, bars.size.with_x(length)),
            3.5,
            kit(play, team),
        );
    }
}

/// Low on the left, clear of whoever is in the middle of the picture.
fn banner(
    canvas: &mut Canvas,
    mut room: Area,
    away: f32,
    heading: (&str, Color),
    team: usize,
    play: &Play,
) {
    let (name, style) = (team_name(&play.game, team), Type::bold(38.0, theme::WHITE));
    let width = (canvas.text_width(&name, style) + 64.0).clamp(320.0, room.size.x.max(320.0));
    let mut panel = room.cut_bottom(132.0).cut_left(width);
    panel.corner.x -= 2.0 * away;
    canvas.rounded(panel, 14.0, theme::PANEL);
    canvas.rounded(panel.cut_left(26.0).inset(10.0, 16.0), 3.0, kit(play, team));
    let mut words = panel.inset(8.0, 13.0);
    canvas.text(words.cut_top(26.0), heading.0, Type::bold(17.0, heading.1));
    canvas.text(words.cut_top(48.0), &name, style);
    let score = words::score(play.game.score(), team);
    canvas.text(words, &score, Type::bold(24.0, theme::WHITE));
}
