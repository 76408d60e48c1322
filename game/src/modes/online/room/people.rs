//! The room's cards of the people in it.

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_net::{Presence, Who};

use super::{GAP, Item, Room, Showing, columns, draw_size};
use crate::language::say;
use crate::modes::online::session::Session;
use crate::modes::online::{overlay, words};
use crate::runtime::Runtime;
use crate::ui::theme::{self, Signals};
use crate::ui::{Area, Canvas, Caption, Type};

/// Seconds for which a phrase stays on a card.
pub(super) const SAID_FOR: f64 = 5.0;
/// Up to so many people have a tall card each. More have lines, in two columns.
const MOST_CARDS: usize = 4;
const MOST_LINES: usize = 16;
const TALLEST_LINE: f32 = 64.0;
const EMPTY: Color = Color::from_rgba(13, 22, 41, 190);
/// Behind a portrait: light enough for a navy top or black hair.
const BACKDROP: Color = Color::opaque(78, 110, 160);

impl Room {
    /// Draws the empty seats, which take no focus.
    pub(super) fn lay_people(
        &self,
        canvas: &mut Canvas,
        mut area: Area,
        session: &Session,
    ) -> Vec<(Item, Area)> {
        let roster = session.client().roster();
        let mut items = Vec::from_iter(roster.people.iter().map(|(who, _)| Item::Person(*who)));
        if items.len() <= MOST_CARDS {
            let is_singles = !roster.plan.surface.is_empty() && !roster.plan.doubles;
            let places = columns(
                area,
                if is_singles && items.len() <= 2 {
                    2
                } else {
                    MOST_CARDS
                },
            );
            for place in &places[items.len()..] {
                draw_empty_seat(canvas, *place, self.showing == Showing::Waiting);
            }
            return items.into_iter().zip(places).collect();
        }
        if items.len() > MOST_LINES {
            let pages = Vec::from_iter(items.chunks(MOST_LINES - 1));
            items = [pages[self.page % pages.len()], &[Item::MorePeople]].concat();
        }
        let count = match session.client().is_tournament() {
            true => items.len().max(draw_size(roster).into()),
            false => items.len().next_multiple_of(2),
        };
        let height = ((area.size.y + GAP / 2.0) / count.div_ceil(2) as f32).min(TALLEST_LINE);
        let line = |_| columns(area.cut_top(height).cut_top(height - GAP / 2.0), 2);
        let places = Vec::from_iter((0..count.div_ceil(2)).flat_map(line));
        for place in &places[items.len()..] {
            let style = Type::plain(16.0, theme::MUTED).centred();
            canvas.rounded(*place, 12.0, EMPTY);
            canvas.text(*place, &say!("online-free-seat"), style);
        }
        items.into_iter().zip(places).collect()
    }

    pub(super) fn draw_person(
        &self,
        canvas: &mut Canvas,
        area: Area,
        who: Who,
        session: &Session,
        runtime: &Runtime,
    ) {
        let (client, now) = (session.client(), runtime.clock.real_seconds);
        let roster = client.roster();
        let presence = roster.presence(who.screen).copied().unwrap_or_default();
        let pro = (roster.pro_of(who)).and_then(|name| runtime.tuning.roster.players.get(name));
        let player = match pro {
            Some(pro) => say!("online-plays-as", player = &*pro.title),
            None if Some(who.screen) == client.screen() => say!("online-your-own-player"),
            None => say!("online-own-player"),
        };
        let said = self.phrases.get(&who).filter(|(_, at)| now < at + SAID_FOR);
        let card = Card {
            name: client.person(who).map_or("", |person| &person.name),
            player,
            said: said.map(|(phrase, _)| words::phrase(*phrase)),
            state: self.state_of(presence, runtime),
            is_lit: self.tiles.is_lit(Item::Person(who)),
        };
        let is_tall = area.size.y > TALLEST_LINE;
        let (face, line) = if is_tall {
            card.draw_tall(canvas, area)
        } else {
            card.draw_line(canvas, area)
        };
        if let Some(outfit) = session.outfits.get(&who) {
            canvas.portrait(face, &outfit.looks(runtime.wardrobe.features_of(outfit)));
        }
        let ping = client.ping_of(who.screen).filter(|_| !presence.is_away);
        if presence.is_host || ping.is_some() {
            overlay::line_quality(canvas, line, ping.filter(|_| !presence.is_host), runtime);
        }
        if session
            .voice
            .speaking()
            .iter()
            .any(|(speaker, _)| *speaker == who)
        {
            overlay::ring(canvas, face.end() - 14.0, now as f32);
        }
    }

    fn state_of(&self, presence: Presence, runtime: &Runtime) -> State {
        let signals = Signals::new(runtime.settings.colour_blind);
        let (words, ground) = match presence {
            Presence { is_away: true, .. } => (say!("online-away"), Some(signals.bad)),
            _ if self.showing == Showing::Visit => (say!("online-in-the-game"), None),
            Presence { is_ready: true, .. } => (say!("online-ready"), Some(signals.good)),
            _ => (say!("online-not-ready"), None),
        };
        let is_ticked = ground == Some(signals.good);
        State {
            words,
            ground,
            is_ticked,
        }
    }
}

struct State {
    words: String,
    ground: Option<Color>,
    is_ticked: bool,
}

struct Card<'a> {
    name: &'a str,
    player: String,
    said: Option<String>,
    state: State,
    is_lit: bool,
}

/// Each way of drawing gives the places of the portrait and of the line's quality.
impl Card<'_> {
    fn draw_tall(&self, canvas: &mut Canvas, area: Area) -> (Area, Area) {
        let caption = Caption {
            title: self.name,
            note: &self.player,
            note_lines: 2,
            ..Caption::default()
        };
        let mut well = canvas.card(area, caption, self.is_lit);
        canvas.rounded(well, Canvas::CARD_ROUNDING, BACKDROP);
        let mut band = well.cut_bottom(36.0);
        let ground = self.state.ground;
        canvas.rounded(
            band,
            Canvas::CARD_ROUNDING,
            ground.unwrap_or(theme::INK.lerp(theme::WELL, 0.5)),
        );
        let style = Type::bold(18.0, ground.map_or(theme::MUTED, |_| theme::INK));
        if self.state.is_ticked {
            let half = canvas.text_width(&self.state.words, style) / 2.0;
            tick(canvas, band.centre() - Vec2::X * (half + 4.0), theme::INK);
            band.cut_left(20.0);
        }
        canvas.text(band.inset(6.0, 0.0), &self.state.words, style.centred());
        let line = well
            .cut_top(40.0)
            .inset(6.0, 6.0)
            .cut_right(overlay::LINE_WIDTH);
        let bubble = well.cut_top(46.0).inset(8.0, 4.0);
        if let Some(said) = &self.said {
            let style = Type::bold(19.0, theme::INK).centred();
            let width = (canvas.text_width(said, style) + 28.0).min(bubble.size.x);
            let bubble = Area::around(bubble.centre(), bubble.size.with_x(width));
            canvas.rounded(bubble, 14.0, theme::WHITE);
            canvas.arrow(
                bubble.centre().with_y(bubble.end().y + 3.0),
                Vec2::Y,
                8.0,
                theme::WHITE,
            );
            canvas.text(bubble.inset(6.0, 0.0), said, style);
        }
        (well, line)
    }

    fn draw_line(&self, canvas: &mut Canvas, area: Area) -> (Area, Area) {
        let (ink, dim) = theme::inks(self.is_lit);
        let mut room = area.inset(4.0, 3.0);
        let face = room.cut_left(room.size.y);
        canvas.rounded(face, Canvas::CARD_ROUNDING, BACKDROP);
        let mark = room.cut_right(34.0).centre();
        canvas.disc(mark, 12.0, self.state.ground.unwrap_or(theme::WELL));
        if self.state.is_ticked {
            tick(canvas, mark, theme::INK);
        }
        let line = Area::around(
            room.cut_right(overlay::LINE_WIDTH).centre(),
            Vec2::new(overlay::LINE_WIDTH, 28.0),
        );
        let mut words = Area::around(room.centre(), Vec2::new(room.size.x - 16.0, 38.0));
        canvas.text(words.cut_top(21.0), self.name, Type::bold(17.0, ink));
        let (note, style) = match &self.said {
            Some(said) => (
                said,
                Type::bold(14.0, if self.is_lit { ink } else { theme::ACCENT }),
            ),
            None => (&self.player, Type::plain(13.0, dim)),
        };
        canvas.text(words, note, style);
        (face, line)
    }
}

fn tick(canvas: &mut Canvas, centre: Vec2, colour: Color) {
    let corners = [(-6.0, 0.0), (-2.0, 4.5), (6.5, -5.0)].map(|at| centre + Vec2::from(at));
    for pair in corners.windows(2) {
        canvas.line(pair[0], pair[1], 3.0, colour);
    }
}

fn draw_empty_seat(canvas: &mut Canvas, area: Area, is_for_a_cpu: bool) {
    canvas.rounded(area, 12.0, EMPTY);
    let (head, shade) = (
        area.centre() - Vec2::Y * 60.0,
        theme::INK.lerp(theme::MUTED, 0.3),
    );
    canvas.disc(head, 26.0, shade);
    canvas.rounded(
        Area::around(head + Vec2::Y * 52.0, Vec2::new(92.0, 42.0)),
        21.0,
        shade,
    );
    let mut words = area.inset(12.0, 0.0);
    words.cut_top(area.size.y / 2.0 + 26.0);
    canvas.text(
        words.cut_top(30.0),
        &say!("online-free-seat"),
        Type::bold(19.0, theme::WHITE).centred(),
    );
    if is_for_a_cpu {
        canvas.paragraph(
            &mut words,
            &say!("online-free-seat-about"),
            Type::plain(15.0, theme::MUTED).centred(),
        );
    }
}
