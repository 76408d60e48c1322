//! Making a player of one's own: three pages of choices, beside the player and their card.

use sweetspot_sim::looks::{Features, Looks};

use super::editing::{Part, points_left, tenths};
use super::own_card;
use crate::athlete::Appearance;
use crate::language::{Message, message, named, say};
use crate::modes::podium::{Podium, Show};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Menu, PlayerCard, Row, Type, menu_hints, theme};

const PAGES: [(Message, &[Part]); 3] = {
    use Part::*;
    [
        (
            message!("player-page-body"),
            &[Figure, Build, Height, Skin, Hair, HairColour, Beard, Eyes],
        ),
        (
            message!("player-page-kit"),
            &[
                Headwear, Eyewear, Shirt, Pattern, Legwear, Top, Trim, Shorts, Shoes,
            ],
        ),
        (
            message!("player-page-game"),
            &[
                Hand,
                Backhand,
                Ritual,
                Racket,
                Trait(0),
                Trait(1),
                Trait(2),
                Trait(3),
                Trait(4),
                Trait(5),
                Trait(6),
            ],
        ),
    ]
};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Page,
    Model,
    Part(Part),
    Surprise,
    Done,
}

pub(crate) struct Maker {
    person: usize,
    page: usize,
    menu: Menu,
    /// What they had made before they tried a ready-made body, so that they can go back to it.
    made: Option<Features>,
}

impl Maker {
    pub fn open(person: usize) -> Self {
        Self {
            person,
            page: 0,
            menu: Menu::default(),
            made: None,
        }
    }

    fn rows(&self, runtime: &Runtime) -> Vec<Row<Item>> {
        let (_, parts) = PAGES[self.page];
        let (outfit, bodies) = (
            runtime.settings.players[self.person].outfit,
            runtime.wardrobe.names(),
        );
        let model = match bodies.get(outfit.body as usize % bodies.len().max(1)) {
            Some(name) if outfit.features.is_none() => named("body", name),
            _ => say!("player-own"),
        };
        let titles = PAGES.map(|(title, _)| title.text());
        let mut rows = vec![Row::tabs(Item::Page, titles.into(), self.page)];
        rows.extend(
            (self.page == 0).then(|| Row::choice(Item::Model, say!("player-model"), model)),
        );
        rows.extend((parts.iter()).map(|part| part.row(Item::Part(*part), self.person, runtime)));
        rows.extend((self.page < 2).then(|| Row::button(Item::Surprise, say!("player-surprise"))));
        rows.push(Row::button(Item::Done, say!("done")));
        rows
    }

    /// False once it is closed. Each change is saved as it is made.
    pub fn update(&mut self, runtime: &mut Runtime) -> bool {
        let (person, rows) = (self.person, self.rows(runtime));
        match (self.menu).read_from(&rows, &runtime.input, |press| press.person == Some(person)) {
            None => return true,
            Some(Chosen::Back | Chosen::Row(Item::Done, _)) => return false,
            Some(Chosen::Row(Item::Page, step)) => {
                self.page = (self.page as i32 + step).rem_euclid(PAGES.len() as i32) as usize;
                return true;
            }
            Some(Chosen::Row(Item::Model, step)) => self.step_model(step, runtime),
            Some(Chosen::Row(Item::Surprise, _)) => self.surprise(runtime),
            Some(Chosen::Row(Item::Part(part), step)) => part.step(step, person, runtime),
        }
        runtime.save_settings();
        true
    }

    /// Goes round the ready-made bodies, and the one that they have made.
    fn step_model(&mut self, step: i32, runtime: &mut Runtime) {
        let bodies = runtime.wardrobe.names().len().max(1) as i32;
        let outfit = &mut runtime.settings.players[self.person].outfit;
        self.made = outfit.features.or(self.made);
        let now = outfit
            .features
            .map_or(outfit.body as i32 % bodies, |_| bodies);
        match (now + step).rem_euclid(bodies + i32::from(self.made.is_some())) {
            next if next == bodies => outfit.features = self.made,
            next => (outfit.body, outfit.features) = (next as u32, None),
        }
    }

    /// Draws lots for what is on this page.
    fn surprise(&self, runtime: &mut Runtime) {
        let outfit = &mut runtime.settings.players[self.person].outfit;
        let own = outfit.looks(runtime.wardrobe.features_of(outfit));
        let drawn = Looks::from_seed(runtime.clock.real_seconds.to_bits(), own.features.figure);
        let (body, mut looks) = if self.page == 0 {
            (drawn, own)
        } else {
            (own, drawn)
        };
        let (to, from) = (&mut looks.features, body.features);
        (to.build, to.hair, to.beard) = (from.build, from.hair, from.beard);
        (to.hair_colour, to.eyes, looks.skin) = (from.hair_colour, from.eyes, body.skin);
        *outfit = looks.into();
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime, podium: &mut Podium) {
        podium.has_wall = true;
        let (mut room, rows) = (canvas.page_room(), self.rows(runtime));
        canvas.enter(0);
        let mut column = room.cut_left(400.0);
        let head = column.cut_top(Canvas::TITLE_HEIGHT);
        canvas.title(head, &say!("player-maker"), 40.0);
        let panel = column.cut_top(Menu::height_for(rows.len()) + 28.0);
        canvas.rounded(panel, 16.0, theme::PANEL);
        (self.menu).draw(canvas, panel.inset(14.0, 14.0), &rows, true);
        menu_hints(canvas, &runtime.input);

        let seat = runtime.own_player(self.person, None);
        let mut side = room.cut_right(330.0);
        side.cut_top(Canvas::TITLE_HEIGHT);
        own_card(self.person, &seat, runtime).draw(canvas, side.cut_top(PlayerCard::HEIGHT));
        side.cut_top(10.0);
        let focus = rows.get(self.menu.focus).map(|row| row.id);
        let part = match focus {
            Some(Item::Part(part)) => Some(part),
            _ => None,
        };
        let points = (self.page == 2).then(|| match points_left(self.person, runtime) {
            ..0.05 => say!("player-no-points"),
            left => say!("player-points-left", points = tenths(left)),
        });
        for advice in [points, part.and_then(Part::about).map(Message::text)]
            .into_iter()
            .flatten()
        {
            let style = Type::plain(17.0, theme::WHITE);
            let lines = canvas.wrapped(&advice, side.size.x - 36.0, style).len();
            let note = side.cut_top(lines as f32 * 23.0 + 24.0);
            canvas.rounded(note, 14.0, theme::PANEL);
            canvas.paragraph(&mut note.inset(18.0, 12.0), &advice, style);
            side.cut_top(10.0);
        }
        let show = match focus {
            Some(Item::Part(Part::Backhand)) => Show::Backhand,
            Some(Item::Part(Part::Ritual)) => Show::Ritual,
            _ => Show::Standing,
        };
        let appearance = Appearance::of(&runtime.outfit(self.person, &seat)).playing_as(&seat);
        // The nearer foot comes lower than the place that they stand on.
        room.cut_bottom(30.0);
        let stand = room.inset(0.0, if show == Show::Standing { 10.0 } else { 75.0 });
        podium.stand(canvas, stand, (appearance, seat.hand), show);
    }
}
