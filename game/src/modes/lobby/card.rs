//! One person's card: their name, whom they play as, and their assists.

use super::people::leads;
use super::{Screen, Step};
use crate::language::say;
use crate::modes::options::Assist;
use crate::modes::players::Maker;
use crate::modes::podium::{Podium, Show};
use crate::runtime::Runtime;
use crate::settings::Outfit;
use crate::ui::{
    Area, Canvas, Chosen, Menu, Row, Type, menu_hints_for, short_name, stepped, theme,
};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Name,
    Player,
    Top,
    Make,
    Assist(Assist),
    Leave,
    Done,
}

pub(super) struct Card {
    person: usize,
    menu: Menu,
}

impl Card {
    pub fn open(person: usize) -> Self {
        Self {
            person,
            menu: Menu::default(),
        }
    }

    fn rows(&self, runtime: &Runtime) -> Vec<Row<Item>> {
        let (profile, pro) = (
            &runtime.settings.players[self.person],
            runtime.chosen_pro(self.person),
        );
        let player = pro.map_or_else(
            || say!("card-your-own"),
            |(_, pro)| short_name(&pro.title).into(),
        );
        let mut rows = vec![
            Row::button(Item::Name, say!("card-change-name")),
            Row::choice(Item::Player, say!("card-player"), player),
        ];
        if pro.is_none() {
            rows.push(Row::colour(
                Item::Top,
                say!("card-top"),
                theme::of(profile.outfit.top),
            ));
            rows.push(Row::button(Item::Make, say!("card-make")));
        }
        rows.extend(
            Assist::ALL.map(|assist| assist.row(Item::Assist(assist), self.person, runtime)),
        );
        rows.extend((self.person > 0).then(|| Row::button(Item::Leave, say!("card-leave"))));
        rows.push(Row::button(Item::Done, say!("done")));
        rows
    }

    /// The first person can work it too, for someone who has put their pad down.
    pub fn update(&mut self, runtime: &mut Runtime) -> Step {
        let (person, rows) = (self.person, self.rows(runtime));
        let chosen = (self.menu).read_from(&rows, &runtime.input, |press| {
            press.person == Some(person) || leads(press)
        });
        match chosen {
            None => return Step::Stay,
            Some(Chosen::Back | Chosen::Row(Item::Done, _)) => return Step::Close,
            Some(Chosen::Row(Item::Name, _)) => return Step::Open(Screen::name(person, runtime)),
            Some(Chosen::Row(Item::Make, _)) => {
                return Step::Open(Screen::Maker(Maker::open(person)));
            }
            Some(Chosen::Row(Item::Leave, _)) => {
                runtime.input.leave(person);
                return Step::Close;
            }
            Some(Chosen::Row(Item::Player, step)) => {
                let names = Vec::from_iter(
                    std::iter::once("").chain(runtime.tuning.roster.players.names()),
                );
                let now = runtime.chosen_pro(person).map_or("", |(name, _)| name);
                let next = stepped(&names, &now, step).to_owned();
                runtime.choose_pro(person, &next);
            }
            Some(Chosen::Row(Item::Top, step)) => {
                let outfit = &mut runtime.settings.players[person].outfit;
                outfit.top = stepped(&Outfit::CLOTH, &outfit.top, step);
            }
            Some(Chosen::Row(Item::Assist(assist), step)) => assist.step(step, person, runtime),
        }
        runtime.save_settings();
        Step::Stay
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime, podium: &mut Podium) {
        podium.has_wall = true;
        let (rows, whole) = (self.rows(runtime), canvas.page_room());
        canvas.enter(0);
        let mut room = whole.inset(130.0, 0.0);
        let panel = room.cut_left(480.0);
        let panel = Area::around(
            panel.centre(),
            panel.size.with_y(Menu::height_for(rows.len()) + 150.0),
        );
        canvas.rounded(panel, 16.0, theme::PANEL);
        let mut inside = panel.inset(18.0, 14.0);
        let name = runtime.settings.players[self.person].shown_name(self.person);
        canvas.title(inside.cut_top(54.0).inset(6.0, 0.0), &name, 30.0);
        self.menu.draw(
            canvas,
            inside.cut_top(Menu::height_for(rows.len())),
            &rows,
            true,
        );
        inside.cut_top(12.0);
        if let Some(Item::Assist(assist)) = rows.get(self.menu.focus).map(|row| row.id) {
            let about = assist.about(self.person, runtime);
            canvas.paragraph(
                &mut inside.inset(6.0, 0.0),
                &about,
                Type::plain(16.0, theme::MUTED),
            );
        }
        let figure = runtime.appearance(self.person, None);
        podium.stand(canvas, room.inset(0.0, 30.0), figure, Show::Standing);
        menu_hints_for(canvas, &runtime.input, runtime.input.device_of(self.person));
    }
}
