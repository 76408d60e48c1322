//! The bench's menu: its rows, what they change and what is said of them.

use glam::Vec2;
use sweetspot_sim::Tuning;
use sweetspot_sim::racket::swing_weight;
use sweetspot_sim::table::Named;

use crate::language::{Message, decimal, message, rackets, say, translated};
use crate::runtime::Runtime;
use crate::ui::{Row, stepped};

/// Newtons for each press.
const TENSION_STEP: f32 = 5.0;
const SQUARE_INCH: f32 = 0.0254 * 0.0254;
/// Where the shown hit may land, as shares of the way from the centre to the frame.
const PLACES: [(Message, Vec2); 4] = [
    (message!("bench-hit-middle"), Vec2::ZERO),
    (message!("bench-hit-tip"), Vec2::new(0.0, 0.55)),
    (message!("bench-hit-side"), Vec2::new(-0.45, 0.0)),
    (message!("bench-hit-throat"), Vec2::new(0.0, -0.55)),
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
        let (own, tuning) = (runtime.own_stringing(self.person), &runtime.tuning);
        let title = runtime.own_racket_title(self.person);
        let place = PLACES.iter().find(|(_, place)| *place == self.place);
        let whose = runtime.settings.players[self.person].shown_name(self.person);
        let whose = (runtime.input.people() > 1)
            .then(|| Row::choice(Item::Person, say!("bench-for"), whose));
        let rows = [
            Row::choice(Item::Racket, say!("bench-racket"), title),
            Row::choice(
                Item::Frame,
                say!("bench-frame"),
                rackets::frame(&own.frame, tuning),
            ),
            Row::choice(
                Item::String,
                say!("bench-string"),
                rackets::string(&own.string, tuning),
            ),
            Row::choice(
                Item::Tension,
                say!("bench-tension"),
                say!("bench-newtons", number = decimal(own.tension, 0)),
            ),
            Row::choice(
                Item::Place,
                say!("bench-hit"),
                place
                    .map_or(message!("bench-hit-pointed"), |(name, _)| *name)
                    .text(),
            ),
            Row::button(Item::Try, say!("bench-try")),
            Row::button(Item::Done, say!("done")),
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
            return say!("bench-about-pro", name = &pro.title);
        }
        match item {
            Item::Person => say!("bench-about-person"),
            Item::Racket => match players_with(runtime.own_racket_name(self.person), tuning)[..] {
                [] => say!("bench-about-racket"),
                [first] => say!("bench-racket-of-one", first = first),
                [first, second] => say!("bench-racket-of-two", first = first, second = second),
                [first, second, ..] => say!("bench-racket-of-many", first = first, second = second),
            },
            Item::Frame => {
                let table = own.table(tuning).unwrap_or_else(|_| tuning.racket.clone());
                let (frame, strings) = (&table.frame, &table.strings);
                let head = frame.head[0] * frame.head[1] * std::f32::consts::FRAC_PI_4;
                let figures = say!(
                    "bench-frame-figures",
                    head = decimal(head / SQUARE_INCH, 0),
                    mains = strings.mains,
                    crosses = strings.crosses,
                    grams = decimal(frame.mass * 1e3, 0),
                    swing = decimal(swing_weight(frame) * 1e4, 0)
                );
                let about = &tuning.rackets.frames.get_or_first(&own.frame).about;
                format!(
                    "{}\n{figures}",
                    translated("frame-about", &own.frame, about)
                )
            }
            Item::String => {
                let about = &tuning.rackets.strings.get_or_first(&own.string).about;
                translated("string-about", &own.string, about)
            }
            Item::Tension => say!("bench-about-tension"),
            Item::Place => say!("bench-about-hit"),
            Item::Try => say!("bench-about-try"),
            Item::Done => say!("bench-about-done"),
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
