//! How a game is played, on one screen. It is told from the game's own rules.

use glam::Vec2;
use sweetspot_party::{Game, Kind, Medal};

use super::bests::{Best, Bests};
use super::guests::Guests;
use super::{art, picker};
use crate::court::hud::Pressing;
use crate::input::Action;
use crate::language::{say, thousands};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Tiles, Type, menu_hints, theme};

/// The room for a rule's sign.
const INDENT: f32 = 44.0;

pub(super) struct Briefing {
    pub game: String,
    /// Each is whether to play.
    pub tiles: Tiles<bool>,
}

#[derive(Clone, Copy)]
enum Sign {
    Ball,
    Ring,
    Crown,
    Multiplier,
    Clock,
    Heart,
}

fn rules(game: &Game, people: usize) -> Vec<(Sign, String)> {
    let (count, most, points) = (game.streak, game.most_multiplier, game.ball_points);
    let (who, streak) = match game.kind {
        Kind::Rally => (
            (people % 2 == 1).then(|| (Sign::Ball, say!("party-rule-partner"))),
            say!("party-rule-streak-balls", count = count, most = most),
        ),
        Kind::King => (
            Some((
                Sign::Crown,
                say!("party-rule-king", points = game.win_points, people = people),
            )),
            say!("party-rule-streak-wins", count = count, most = most),
        ),
        _ => (
            (people > 1).then(|| (Sign::Ball, say!("party-rule-turns"))),
            match game.rings.is_empty() {
                true => say!("party-rule-streak-balls", count = count, most = most),
                false => say!("party-rule-streak-rings", count = count, most = most),
            },
        ),
    };
    let balls = match game.rings.is_empty() {
        true => (points > 0).then(|| (Sign::Ball, say!("party-rule-balls", points = points))),
        false => Some((Sign::Ring, say!("party-rule-rings", points = points))),
    };
    let clock = game.seconds_for(people).map(|whole| {
        let (seconds, finale) = (whole.round() as u32, (whole * game.finale).round() as u32);
        (
            Sign::Clock,
            say!("party-rule-clock", seconds = seconds, finale = finale),
        )
    });
    let lives = game
        .lives
        .map(|lives| match game.kind == Kind::Rally && people > 1 {
            true => (Sign::Heart, say!("party-rule-shared-lives", lives = lives)),
            false => (Sign::Heart, say!("party-rule-lives", lives = lives)),
        });
    let streak = (most > 1).then_some((Sign::Multiplier, streak));
    [who, balls, streak, clock, lives]
        .into_iter()
        .flatten()
        .collect()
}

fn sign(canvas: &mut Canvas, centre: Vec2, sign: Sign) {
    match sign {
        Sign::Ball => canvas.ball(centre, 12.0, theme::ACCENT),
        Sign::Ring => {
            canvas.arc(centre, 11.5, 1.0, 3.0, theme::GOLD);
            canvas.disc(centre, 5.0, theme::GOLD);
        }
        Sign::Crown => art::crown(canvas, centre, 13.0),
        Sign::Multiplier => {
            for arm in [Vec2::new(8.0, 8.0), Vec2::new(8.0, -8.0)] {
                canvas.line(centre - arm, centre + arm, 5.0, theme::ACCENT);
            }
        }
        Sign::Clock => {
            canvas.arc(centre, 11.5, 1.0, 2.5, theme::WHITE);
            for hand in [Vec2::new(0.0, -8.0), Vec2::new(5.0, 3.0)] {
                canvas.line(centre, centre + hand, 2.5, theme::WHITE);
            }
        }
        Sign::Heart => art::heart(canvas, centre, 12.0, art::HEART),
    }
}

/// What each medal takes, side by side.
fn medals(canvas: &mut Canvas, area: Area, game: &Game) {
    for (medal, mut cell) in Medal::ALL.into_iter().zip(area.grid(3, 1, 8.0)) {
        art::medal(canvas, cell.cut_left(52.0).centre(), 21.0, medal, true);
        let name = cell.cut_top(cell.size.y * 0.42);
        canvas.text(
            name,
            &art::medal_name(medal),
            Type::plain(15.0, theme::MUTED),
        );
        let points = thousands(medal.points(game).into());
        canvas.text(cell, &points, Type::display(26.0, theme::WHITE));
    }
}

/// Each person's own, at the foot of `room`, which loses their height.
fn controls(canvas: &mut Canvas, room: &mut Area, guests: &Guests, runtime: &Runtime) {
    const ROW: f32 = 28.0;
    let mut rows = room.cut_bottom(guests.all().len() as f32 * ROW);
    room.cut_bottom(6.0);
    let style = Type::plain(16.0, theme::WHITE);
    for (person, (guest, colour)) in guests.all().iter().zip(guests.colours()).enumerate() {
        let mut row = rows.cut_top(ROW);
        canvas.disc(
            row.cut_left(INDENT).corner + Vec2::splat(ROW / 2.0),
            8.0,
            colour,
        );
        let pressing = Pressing::of(&guest.seat, &runtime.settings.players[person]);
        for (glyph, text) in [
            (runtime.input.stick_glyph(person), say!("hint-aim")),
            (
                runtime.input.glyph(person, Action::Topspin),
                pressing.to_hit(),
            ),
        ] {
            glyph.iter().for_each(|glyph| canvas.glyph(&mut row, glyph));
            let width = (canvas.text_width(&text, style) + 18.0).min(row.size.x);
            canvas.text(row.cut_left(width), &text, style);
        }
    }
}

impl Briefing {
    pub fn new(game: &str) -> Self {
        Self {
            game: game.into(),
            tiles: Tiles::focused_on(true),
        }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        (game, bests, guests): (&Game, &Bests, &Guests),
        runtime: &Runtime,
    ) {
        let people = guests.all().len();
        let mut room = canvas
            .page(&picker::title(&self.game, game), 0)
            .inset(0.0, 6.0);
        let mut foot = room.cut_bottom(60.0);
        room.cut_bottom(Canvas::GAP);
        let mut left = room.cut_left(470.0);
        room.cut_left(Canvas::GAP);

        canvas.rounded(left, 12.0, theme::PANEL);
        let best = Best::text(bests.of(&self.game, game, people));
        let style = Type::bold(17.0, theme::MUTED).centred();
        canvas.text(left.cut_bottom(44.0).inset(12.0, 0.0), &best, style);
        medals(canvas, left.cut_bottom(64.0).inset(16.0, 7.0), game);
        left.cut_bottom(8.0);
        art::picture(canvas, left.inset(4.0, 4.0), game, &guests.colours());

        canvas.rounded(room, 12.0, theme::PANEL);
        let mut inside = room.inset(26.0, 20.0);
        controls(canvas, &mut inside, guests, runtime);
        // A designer's text may be of any length.
        let style = Type::bold(25.0, theme::ACCENT);
        let about = canvas.wrapped(&picker::about(&self.game, game), inside.size.x, style);
        for line in about.iter().take(3) {
            canvas.text(inside.cut_top(32.0), line, style);
        }
        let size = if people > 2 { 19.0 } else { 21.0 };
        let (rules, style) = (rules(game, people), Type::plain(size, theme::WHITE));
        let lines =
            (rules.iter()).map(|(_, text)| canvas.wrapped(text, inside.size.x - INDENT, style));
        let spare = inside.size.y - lines.flatten().count() as f32 * style.size * 1.35;
        let gap = (spare / (rules.len() + 1) as f32).clamp(0.0, 30.0);
        for (mark, text) in rules {
            inside.cut_top(gap);
            sign(canvas, inside.corner + Vec2::splat(14.0), mark);
            let mut beside = inside;
            beside.cut_left(INDENT);
            canvas.paragraph(&mut beside, &text, style);
            inside.cut_top(beside.corner.y - inside.corner.y);
        }

        let play = foot.cut_right(room.size.x);
        let back = Area::new(foot.corner.x, foot.corner.y + 8.0, 170.0, 44.0);
        self.tiles.lay(canvas, &[(true, play), (false, back)]);
        canvas.button(play, &say!("play"), self.tiles.is_lit(true));
        canvas.button(back, &say!("back"), self.tiles.is_lit(false));
        menu_hints(canvas, &runtime.input);
    }
}
