//! One person's card: their name, whom they play as, and their assists.

use sweetspot_sim::Timing;

use crate::runtime::Runtime;
use crate::settings::Outfit;
use crate::ui::{Area, Canvas, Chosen, Menu, Row, Type, theme};
use crate::ui::{short_name, stepped};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Player,
    Top,
    Make,
    Timing,
    HelpingHand,
    Name,
    Close,
}

pub(super) enum Outcome {
    Nothing,
    /// The person wants to type their name.
    Name,
    /// Or to change their own player.
    Make,
    /// The first person goes back to the menu; any other leaves.
    Close,
}

#[derive(Default)]
pub(super) struct Card {
    menu: Menu,
}

fn rows(person: usize, runtime: &Runtime) -> Vec<Row<Item>> {
    let profile = &runtime.settings.players[person];
    let pro = runtime.chosen_pro(person);
    let mut rows = vec![Row::choice(
        Item::Player,
        "Player",
        pro.map_or("Your own", |(_, pro)| short_name(&pro.title)),
    )];
    if pro.is_none() {
        rows.push(Row::colour(Item::Top, "Top", theme::of(profile.outfit.top)));
        rows.push(Row::button(Item::Make, "Make your player"));
    }
    rows.extend([
        Row::choice(
            Item::Timing,
            "Timing",
            if profile.timing == Timing::Automatic {
                "Auto".into()
            } else {
                format!("{:?}", profile.timing)
            },
        ),
        Row::switch(Item::HelpingHand, "Helping hand", profile.helping_hand),
        Row::button(Item::Name, "Change name"),
        Row::button(Item::Close, if person == 0 { "Done" } else { "Leave" }),
    ]);
    rows
}

impl Card {
    pub const HEIGHT: f32 = 284.0;

    /// The mouse always works; the person's own device does if the card `has_keys`.
    pub fn update(&mut self, person: usize, has_keys: bool, runtime: &mut Runtime) -> Outcome {
        let chosen = self
            .menu
            .read_from(&rows(person, runtime), &runtime.input, |press| {
                has_keys && press.person == Some(person)
            });
        let (item, step) = match chosen {
            None => return Outcome::Nothing,
            Some(Chosen::Back | Chosen::Row(Item::Close, _)) => return Outcome::Close,
            Some(Chosen::Row(Item::Name, _)) => return Outcome::Name,
            Some(Chosen::Row(Item::Make, _)) => return Outcome::Make,
            Some(Chosen::Row(item, step)) => (item, step),
        };
        let profile = &mut runtime.settings.players[person];
        match item {
            Item::Player => {
                let names: Vec<_> = std::iter::once("")
                    .chain(runtime.tuning.roster.players.names())
                    .collect();
                let now = runtime.chosen_pro(person).map_or("", |(name, _)| name);
                let next = stepped(&names, &now, step).to_owned();
                runtime.choose_pro(person, &next);
            }
            Item::Top => profile.outfit.top = stepped(&Outfit::CLOTH, &profile.outfit.top, step),
            Item::Timing => {
                profile.timing = stepped(
                    &[
                        Timing::Automatic,
                        Timing::Relaxed,
                        Timing::Normal,
                        Timing::Pro,
                    ],
                    &profile.timing,
                    step,
                )
            }
            Item::HelpingHand => profile.helping_hand ^= true,
            Item::Make | Item::Name | Item::Close => {}
        }
        runtime.save_settings();
        Outcome::Nothing
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Area,
        person: usize,
        has_keys: bool,
        runtime: &Runtime,
    ) {
        let profile = &runtime.settings.players[person];
        canvas.rounded(area, 14.0, theme::PANEL);
        let mut room = area.inset(6.0, 8.0);
        let unplugged = runtime.input.person_without_device() == Some(person);
        let (name, colour) = if unplugged {
            ("Pad unplugged".into(), theme::ACCENT)
        } else {
            (profile.shown_name(person), theme::WHITE)
        };
        canvas.text(
            room.cut_top(34.0),
            &name,
            Type::bold(20.0, colour).centred(),
        );
        canvas.rounded(
            room.cut_top(10.0).inset(8.0, 3.0),
            2.0,
            theme::on_panel(
                (runtime.chosen_pro(person)).map_or(profile.outfit.top, |(_, pro)| pro.looks.top),
            ),
        );
        let pointed = canvas.to_pixels(area).contains(runtime.input.pointer);
        self.menu
            .draw(canvas, room, &rows(person, runtime), has_keys || pointed);
    }
}
