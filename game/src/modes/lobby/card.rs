//! One person's card: name, body, colours, hand and assists.

use sweetspot_sim::{Hand, Timing};

use crate::runtime::Runtime;
use crate::settings::Outfit;
use crate::ui::stepped;
use crate::ui::{Area, Canvas, Chosen, Menu, Row, Type, capitalised, theme};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Body,
    Top,
    Shorts,
    Shoes,
    Skin,
    Hand,
    Timing,
    HelpingHand,
    Name,
    Close,
}

pub(super) enum Outcome {
    Nothing,
    /// The person wants to type their name.
    Name,
    /// The first person goes back to the menu; any other leaves.
    Close,
}

#[derive(Default)]
pub(super) struct Card {
    menu: Menu,
}

fn rows(person: usize, runtime: &Runtime) -> Vec<Row<Item>> {
    let profile = &runtime.settings.players[person];
    let (outfit, bodies) = (profile.outfit, runtime.wardrobe.names());
    let body = bodies
        .get(outfit.body as usize % bodies.len().max(1))
        .map_or(String::new(), |name| capitalised(name));
    vec![
        Row::choice(Item::Body, "Body", body),
        Row::colour(Item::Top, "Top", theme::of(outfit.top)),
        Row::colour(Item::Shorts, "Shorts", theme::of(outfit.shorts)),
        Row::colour(Item::Shoes, "Shoes", theme::of(outfit.shoes)),
        Row::colour(Item::Skin, "Skin", theme::of(outfit.skin)),
        Row::choice(Item::Hand, "Hand", format!("{:?}", profile.hand)),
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
    ]
}

impl Card {
    pub const HEIGHT: f32 = 336.0;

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
            Some(Chosen::Row(item, step)) => (item, step),
        };
        let bodies = runtime.wardrobe.names().len().max(1) as i32;
        let profile = &mut runtime.settings.players[person];
        let outfit = &mut profile.outfit;
        match item {
            Item::Body => outfit.body = (outfit.body as i32 + step).rem_euclid(bodies) as u32,
            Item::Top => outfit.top = stepped(&Outfit::CLOTH, &outfit.top, step),
            Item::Shorts => outfit.shorts = stepped(&Outfit::CLOTH, &outfit.shorts, step),
            Item::Shoes => outfit.shoes = stepped(&Outfit::CLOTH, &outfit.shoes, step),
            Item::Skin => outfit.skin = stepped(&Outfit::SKIN, &outfit.skin, step),
            Item::Hand => profile.hand = stepped(&[Hand::Right, Hand::Left], &profile.hand, step),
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
            Item::Name | Item::Close => {}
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
            theme::of(profile.outfit.top),
        );
        let pointed = canvas.to_pixels(area).contains(runtime.input.pointer);
        self.menu
            .draw(canvas, room, &rows(person, runtime), has_keys || pointed);
    }
}
