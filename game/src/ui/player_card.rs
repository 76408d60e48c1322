//! A player at a glance: their name, a line on how they play, and a bar for each trait.

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_sim::looks::Figure;
use sweetspot_sim::racket::Stringing;
use sweetspot_sim::{Backhand, Hand, Seat, Talent, Traits, Tuning};

use super::{Area, Canvas, Type, theme};
use crate::language::{Message, decimal, message, rackets, say, translated, word};

/// In the order of [`Traits::to_array`].
pub(crate) const TRAITS: [Message; 7] = [
    message!("player-serve"),
    message!("player-return"),
    message!("player-forehand"),
    message!("player-backhand"),
    message!("player-net"),
    message!("player-speed"),
    message!("player-stamina"),
];
/// A trait this far from the middle is a strength or a weakness.
const MARKED: f32 = 1.5;
const BAR_ROW: f32 = 21.0;

/// Its texts are in the language of the moment, so make one when it is drawn.
pub(crate) struct PlayerCard {
    pub name: String,
    pub about: String,
    /// Small print under the bars: their racket.
    pub note: String,
    pub colour: Color,
    pub figure: Figure,
    hand: Hand,
    talent: Talent,
}

impl PlayerCard {
    /// Room for all of a card that is 190 wide or more.
    pub const HEIGHT: f32 = 350.0;

    /// Someone who is not in the roster is described by their traits.
    pub fn of(seat: &Seat, tuning: &Tuning) -> Self {
        let pro = tuning.roster.players.get(&seat.player);
        Self {
            name: seat.name.clone(),
            about: pro.map_or_else(
                || described(seat.talent.traits),
                |pro| translated("pro-about", &seat.player, &pro.about),
            ),
            note: match &seat.racket {
                Some(racket) => rackets::stringing(racket.stringing(), tuning),
                None => rackets::stringing(&Stringing::standard(tuning), tuning),
            },
            colour: (seat.looks).map_or(theme::ACCENT, |looks| theme::on_panel(looks.top)),
            figure: seat
                .looks
                .map_or(Figure::Man, |looks| looks.features.figure),
            hand: seat.hand,
            talent: seat.talent,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        canvas.rounded(area, 14.0, theme::PANEL);
        let is_wide = area.size.x > 260.0;
        let (mut room, small) = match is_wide {
            true => (area.inset(18.0, 12.0), 16.0),
            false => (area.inset(10.0, 10.0), 14.0),
        };
        let name = Type::bold(if is_wide { 26.0 } else { 19.0 }, theme::WHITE);
        canvas.text(room.cut_top(34.0), &self.name, name);
        canvas.rounded(room.cut_top(10.0).inset(0.0, 3.0), 2.0, self.colour);
        let backhand = match self.talent.backhand {
            Backhand::OneHanded => say!("player-one-handed-backhand"),
            Backhand::TwoHanded => say!("player-two-handed-backhand"),
        };
        let facts = Type::plain(small, theme::MUTED);
        let build = height_and_hand(self.talent.height, self.hand, self.figure);
        canvas.text(room.cut_top(20.0), &build, facts);
        canvas.text(room.cut_top(20.0), &backhand, facts);
        let print = Type::plain(small - 2.0, theme::MUTED);
        for line in canvas
            .wrapped(&self.note, room.size.x, print)
            .iter()
            .take(2)
            .rev()
        {
            canvas.text(room.cut_bottom(small + 2.0), line, print);
        }
        room.cut_bottom(2.0);
        draw_traits(
            canvas,
            room.cut_bottom(7.0 * BAR_ROW),
            self.talent.traits,
            small,
        );
        room.cut_top(5.0);
        let fits = |style: &Type| {
            let lines = canvas.wrapped(&self.about, room.size.x, *style).len();
            lines as f32 * style.size * 1.35 <= room.size.y
        };
        let mut styles = (0..4).map(|less| Type::plain(small + 1.0 - less as f32, theme::WHITE));
        let style = (styles.find(fits)).unwrap_or(Type::plain(small - 3.0, theme::WHITE));
        let mut lines = canvas.wrapped(&self.about, room.size.x, style);
        // What there is no room for joins the last line, which then ends in an ellipsis.
        let most = ((room.size.y / (style.size * 1.35)) as usize).max(1);
        let rest = lines.split_off((most - 1).min(lines.len())).join(" ");
        for line in lines.into_iter().chain([rest]) {
            canvas.text(room.cut_top(style.size * 1.35), &line, style);
        }
    }
}

/// As in "1.81 m, left-handed".
pub(crate) fn height_and_hand(height: f32, hand: Hand, figure: Figure) -> String {
    let (height, figure) = (decimal(height, 2), word(figure));
    match hand {
        Hand::Left => say!("player-left-handed", height = height, figure = figure),
        Hand::Right => say!("player-right-handed", height = height, figure = figure),
    }
}

fn draw_traits(canvas: &mut Canvas, mut room: Area, traits: Traits, size: f32) {
    for (label, value) in TRAITS.into_iter().zip(traits.to_array()) {
        let mut row = room.cut_top(BAR_ROW);
        let (bar, words) = match value - Traits::MIDDLE {
            MARKED.. => (theme::ACCENT, Type::bold(size, theme::WHITE)),
            more if more > -MARKED => (theme::WHITE, Type::plain(size, theme::WHITE)),
            _ => (theme::MUTED, Type::plain(size, theme::MUTED)),
        };
        canvas.text(row.cut_left(size * 5.4), &label.text(), words);
        canvas.text(
            row.cut_right(size * 1.6),
            &format!("{value:.0}"),
            words.right(),
        );
        let whole = row.inset(0.0, 6.0);
        canvas.rounded(whole, 4.0, theme::ROW);
        let size = whole.size * Vec2::new(value / 10.0, 1.0);
        canvas.rounded(Area { size, ..whole }, 4.0, bar);
    }
}

/// By how their traits stand to each other, since a beginner has strengths too.
fn described(traits: Traits) -> String {
    const NAMES: [&str; 7] = [
        "serve", "return", "forehand", "backhand", "net", "speed", "stamina",
    ];
    let mut ranked: Vec<_> = NAMES.into_iter().zip(traits.to_array()).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mean = traits.total() / 7.0;
    let best = ranked.iter().take(2).filter(|one| one.1 > mean + 0.8);
    let said = |one: &(&str, f32)| say!("player-trait", name = one.0);
    let strength = match &Vec::from_iter(best.map(said))[..] {
        [] => None,
        [best] => Some(say!("player-relies-on-one", best = best)),
        [best, second, ..] => Some(say!("player-relies-on-two", best = best, second = second)),
    };
    let worst = ranked.last().filter(|one| one.1 < mean - 0.8);
    match (strength, worst.map(said)) {
        (None, None) => say!("player-even"),
        (Some(strength), None) => strength,
        (None, Some(worst)) => say!("player-solid-but", worst = worst),
        (Some(strength), Some(worst)) => {
            say!("player-weak-spot", strength = strength, worst = worst)
        }
    }
}

/// What a player is called where there is little room: their title without its first word.
pub(crate) fn short_name(title: &str) -> &str {
    title.split_once(' ').map_or(title, |(_, rest)| rest)
}
