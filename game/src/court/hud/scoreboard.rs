//! The score in the top left, and the tags under it.

use glam::Vec2;
use sweetspot_sim::score::{Stake, team_of};
use sweetspot_sim::{Match, Phase};

use super::Watched;
use crate::court::words;
use crate::language::{say, speed};
use crate::ui::{Area, Canvas, Type, short_name, theme};

const MARGIN: f32 = 18.0;
const ROW: f32 = 32.0;
const GAMES_WIDTH: f32 = 30.0;
const POINTS_WIDTH: f32 = 46.0;
/// Seconds for which a serve's speed is shown.
const SPEED_TIME: f32 = 3.0;
/// The serve clock is shown for its last so many seconds.
const CLOCK_WARNING: f32 = 8.0;

/// A team's players' names; two who share a name are named once. In doubles the roster's CPUs go by
/// their last names.
pub fn team_name(game: &Match, team: usize) -> String {
    let mut names: Vec<_> = game
        .setup()
        .seats
        .iter()
        .skip(team)
        .step_by(2)
        .map(
            |seat| match game.setup().doubles() && !seat.is_person() && !seat.player.is_empty() {
                true => short_name(&seat.name),
                false => &seat.name,
            },
        )
        .collect();
    names.dedup();
    names.join(" / ")
}

/// Returns the room that it takes.
pub(super) fn draw(canvas: &mut Canvas, watched: &Watched) -> Vec<Area> {
    let score = watched.play.game.score();
    let over = score.winner().is_some();
    // In a quarter of the window the names would cover the far player, so the kits stand for them.
    let compact = watched.view.share.size.y < 1.0;
    let names = [0, 1].map(|team| {
        if compact {
            String::new()
        } else {
            team_name(&watched.play.game, team)
        }
    });
    let name_type = Type::bold(18.0, theme::WHITE);
    let columns = score.sets().len() + usize::from(!over);
    let numbers = columns as f32 * GAMES_WIDTH + if over { 6.0 } else { POINTS_WIDTH };
    let widest = names
        .iter()
        .map(|name| canvas.text_width(name, name_type))
        .fold(if compact { 0.0 } else { 90.0 }, f32::max);
    let name_width = widest
        .min(330.0)
        .min(watched.size.x - 2.0 * MARGIN - numbers - 46.0);
    let board = Area::new(MARGIN, MARGIN, name_width + 46.0 + numbers, 2.0 * ROW + 6.0);
    canvas.rounded(board, 9.0, theme::PANEL);

    let mut rows = board.inset(3.0, 3.0);
    for (team, points) in words::points(score).into_iter().enumerate() {
        let mut row = rows.cut_top(ROW);
        let kit = watched
            .play
            .entrants
            .get(team)
            .map_or(theme::MUTED, |entrant| theme::on_panel(entrant.outfit.top));
        canvas.rounded(row.cut_left(16.0).inset(5.5, 6.0), 2.5, kit);
        canvas.text(row.cut_left(name_width), &names[team], name_type);
        let serve_mark = row.cut_left(24.0).centre();
        if !over && team_of(score.server()) == team {
            canvas.disc(serve_mark, 5.0, theme::ACCENT);
        }
        for set in score.sets() {
            let colour = if set.games[team] > set.games[1 - team] {
                theme::WHITE
            } else {
                theme::MUTED
            };
            canvas.text(
                row.cut_left(GAMES_WIDTH),
                &set.games[team].to_string(),
                Type::plain(19.0, colour).centred(),
            );
        }
        if !over {
            canvas.text(
                row.cut_left(GAMES_WIDTH),
                &score.games()[team].to_string(),
                Type::bold(19.0, theme::WHITE).centred(),
            );
            canvas.rounded(row.inset(1.0, 1.0), 6.0, theme::ACCENT);
            canvas.text(row, &points, Type::bold(19.0, theme::INK).centred());
        }
    }
    let mut taken = draw_tags(canvas, watched, board.end().y + 17.0);
    taken.push(board);
    if let Some((_, seat)) = watched.people().next().filter(|_| compact) {
        let name = &watched.play.game.setup().seats[seat].name;
        let half = canvas.text_width(name, name_type) / 2.0 + 0.6 * name_type.size;
        let place = Vec2::new(watched.size.x - MARGIN - half, MARGIN + ROW / 2.0);
        taken.push(canvas.pill(place, name, name_type, theme::PANEL));
    }
    taken
}

fn draw_tags(canvas: &mut Canvas, watched: &Watched, mut y: f32) -> Vec<Area> {
    let game = &watched.play.game;
    let (score, umpire) = (game.score(), game.umpire());
    let before_rally = game.phase() != Phase::Rally && game.phase() != Phase::MatchOver;
    let stake = score
        .stake()
        .filter(|_| before_rally)
        .map(|(stake, _)| match stake {
            Stake::Break => say!("hud-break-point"),
            Stake::Set => say!("hud-set-point"),
            Stake::Match => say!("hud-match-point"),
        });
    let quiet = [
        score.in_tiebreak().then(|| say!("hud-tiebreak")),
        score
            .is_deciding_point()
            .then(|| say!("hud-deciding-point")),
        (before_rally && umpire.is_second_serve() && !umpire.is_decided())
            .then(|| say!("hud-second-serve")),
        watched
            .play
            .journal
            .notices
            .serve_speed
            .filter(|(_, time)| watched.age(*time) < SPEED_TIME)
            .map(|(pace, _)| speed(pace)),
        game.serve_clock(watched.frame.tuning)
            .filter(|left| *left < CLOCK_WARNING)
            .map(|left| say!("hud-serve-clock", seconds = left.ceil() as u32)),
    ];
    let loud = stake.map(|text| (text, theme::ALERT));
    let mut tags: Vec<Area> = Vec::new();
    for (text, ground) in loud
        .into_iter()
        .chain(quiet.into_iter().flatten().map(|text| (text, theme::PANEL)))
    {
        let style = Type::bold(15.0, theme::WHITE);
        let half = canvas.text_width(&text, style) / 2.0 + 0.6 * style.size;
        let mut left = tags.last().map_or(MARGIN, |tag| tag.end().x + 5.0);
        if let Some(last) = tags
            .last()
            .filter(|_| left + 2.0 * half > watched.size.x - MARGIN)
        {
            (left, y) = (MARGIN, y + last.size.y + 5.0);
        }
        tags.push(canvas.pill(Vec2::new(left + half, y), &text, style, ground));
    }
    tags
}
