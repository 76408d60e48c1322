//! The bench's menu: its rows, what they change and what is said of them.

use glam::Vec2;
use sweetspot_sim::Tuning;
use sweetspot_sim::racket::swing_weight;
use sweetspot_sim::table::Named;

use crate::runtime::Runtime;
use crate::ui::{Row, stepped};

/// Newtons for each press.
const TENSION_STEP: f32 = 5.0;
const SQUARE_INCH: f32 = 0.0254 * 0.0254;
/// Where the shown hit may land, as shares of the way from the centre to the frame.
const PLACES: [(&str, Vec2); 4] = [
    ("Middle", Vec2::ZERO),
    ("Near the tip", Vec2::new(0.0, 0.55)),
    ("To one side", Vec2::new(-0.45, 0.0)),
    ("Near the throat", Vec2::new(0.0, -0.55)),
];
/// The farthest of those shares at which the ball keeps clear of the frame.
const FARTHEST: Vec2 = Vec2::new(0.45, 0.62);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Item {
    Person,
    Racket,
    Frame,
    String,
    Tension,
    Place,
    Try,
    Done,
}

#[derive(Default)]
pub(super) struct Choices {
    /// Whose racket is on the bench.
    pub person: usize,
    /// Of the shown hit, as shares of the way from the centre to the frame.
    pub place: Vec2,
}

impl Choices {
    pub fn rows(&self, runtime: &Runtime) -> Vec<Row<Item>> {
        let (own, table) = (runtime.own_stringing(self.person), &runtime.tuning.rackets);
        let title = runtime.own_racket_title(self.person);
        let place = PLACES.iter().find(|(_, place)| *place == self.place);
        let whose = runtime.settings.players[self.person].shown_name(self.person);
        let whose = (runtime.input.people() > 1).then(|| Row::choice(Item::Person, "For", whose));
        let rows = [
            Row::choice(Item::Racket, "Racket", title),
            Row::choice(
                Item::Frame,
                "Frame",
                &table.frames.get_or_first(&own.frame).title,
            ),
            Row::choice(
                Item::String,
                "String",
                &table.strings.get_or_first(&own.string).title,
            ),
            Row::choice(Item::Tension, "Tension", format!("{:.0} N", own.tension)),
            Row::choice(
                Item::Place,
                "Hit",
                place.map_or("As pointed", |(name, _)| name),
            ),
            Row::button(Item::Try, "Try it on the ball machine"),
            Row::button(Item::Done, "Done"),
        ];
        whose.into_iter().chain(rows).collect()
    }

    pub fn change(&mut self, item: Item, step: i32, runtime: &mut Runtime) {
        let (mut own, tuning) = (runtime.own_stringing(self.person), runtime.tuning.clone());
        let table = &tuning.rackets;
        match item {
            Item::Person => {
                let people = Vec::from_iter(0..runtime.input.people());
                return self.person = stepped(&people, &self.person, step);
            }
            Item::Place => {
                return self.place = stepped(&PLACES.map(|(_, place)| place), &self.place, step);
            }
            Item::Racket => return runtime.step_named_racket(self.person, step),
            Item::Frame => own.frame = next(&table.frames, &own.frame, step),
            Item::String => own.string = next(&table.strings, &own.string, step),
            Item::Tension => {
                let notch = (own.tension / TENSION_STEP).round() + step as f32;
                own.tension = (notch * TENSION_STEP).clamp(table.tensions[0], table.tensions[1]);
            }
            Item::Try | Item::Done => return,
        }
        runtime.choose_stringing(self.person, own);
    }

    pub fn aim_at(&mut self, place: Option<Vec2>) {
        if let Some(place) = place {
            self.place = (place / FARTHEST).clamp_length_max(1.0) * FARTHEST;
        }
    }

    /// A few lines on the row that has the focus.
    pub fn about(&self, item: Item, runtime: &Runtime) -> String {
        let (own, tuning) = (runtime.own_stringing(self.person), &runtime.tuning);
        // Said on the first row too, or they would string a racket and not find it in their match.
        if let (Item::Racket | Item::Done, Some((_, pro))) = (item, runtime.chosen_pro(self.person))
        {
            return format!(
                "This racket is for your own player. You play as {} now, who keeps theirs.",
                pro.title
            );
        }
        match item {
            Item::Person => "Each person has a racket of their own.".into(),
            Item::Racket => match players_with(runtime.own_racket_name(self.person), tuning)[..] {
                [] => "Start from a named racket, then change its frame, string or tension.".into(),
                [only] => format!("The racket of {only}."),
                [first, second] => format!("The racket of {first} and {second}."),
                [first, second, ..] => format!("The racket of {first}, {second} and others."),
            },
            Item::Frame => {
                let table = own.table(tuning).unwrap_or_else(|_| tuning.racket.clone());
                let (frame, strings) = (&table.frame, &table.strings);
                format!(
                    "{}\n{:.0} in² · {} × {} · {:.0} g · swing weight {:.0}",
                    tuning.rackets.frames.get_or_first(&own.frame).about,
                    frame.head[0] * frame.head[1] * std::f32::consts::FRAC_PI_4 / SQUARE_INCH,
                    strings.mains,
                    strings.crosses,
                    frame.mass * 1e3,
                    swing_weight(frame) * 1e4,
                )
            }
            Item::String => tuning.rackets.strings.get_or_first(&own.string).about.clone(),
            Item::Tension => {
                "Loose strings give more pace, and miss long. Tight ones scatter less, and miss in the net."
                    .into()
            }
            Item::Place => "Where the ball that is shown lands. A click on the map moves it too.".into(),
            Item::Try => "Hit some balls with it now. Leave from the pause menu to come back.".into(),
            Item::Done => "It is kept as your racket, for every match.".into(),
        }
    }
}

fn next<T>(entries: &Named<T>, name: &str, step: i32) -> String {
    stepped(&Vec::from_iter(entries.names()), &name, step).into()
}

fn players_with<'a>(racket: Option<&str>, tuning: &'a Tuning) -> Vec<&'a str> {
    let players = tuning.roster.players.iter();
    let own = players.filter(|(_, pro)| Some(pro.racket.as_str()) == racket);
    own.map(|(_, pro)| pro.title.as_str()).collect()
}
