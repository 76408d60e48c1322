//! The page of a career's options: its racket and outfit, and how its matches are played.

use sweetspot_tour::{Career, Rules};

use super::contest::Running;
use super::hub::Hub;
use super::{Screen, Step, page, words};
use crate::language::say;
use crate::modes::cards::{Answer, Chooser, Layout, Pictures, Size, Sketch};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Tiles, menu_hints, stepped, theme};

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Racket,
    Outfit,
    Level,
    Points,
    Format,
}

#[derive(Clone, PartialEq)]
enum Value {
    Racket(String),
    /// By its title. The person's own has none.
    Outfit(String),
    Level(String),
    KeyPoints(bool),
    Format(String),
}

impl Question {
    /// Its label, and what that leaves unsaid.
    fn texts(self, career: &Career) -> [String; 2] {
        match self {
            Question::Racket => [say!("bench-racket"), say!("tour-racket-note")],
            Question::Outfit => [say!("tour-outfit"), say!("tour-outfit-note")],
            Question::Level => [say!("tour-difficulty"), say!("tour-difficulty-note")],
            Question::Points => [say!("tour-you-play"), String::new()],
            Question::Format => match career.event() {
                Some(_) => [say!("tour-next-format"), say!("tour-format-note")],
                None => [say!("setup-format"), String::new()],
            },
        }
    }

    fn values(self, career: &Career, rules: &Rules) -> Vec<Value> {
        let (levels, formats) = (&rules.tuning.cpu.levels, &rules.tuning.formats.formats);
        match self {
            Question::Racket => (career.rackets(rules).into_iter())
                .map(|(name, _)| Value::Racket(name.into()))
                .collect(),
            Question::Outfit => {
                let won = career.outfits(rules).iter().map(|it| it.title.clone());
                let titles = [String::new()].into_iter().chain(won);
                titles.map(Value::Outfit).collect()
            }
            Question::Level => levels.names().map(|it| Value::Level(it.into())).collect(),
            Question::Points => [false, true].map(Value::KeyPoints).into(),
            Question::Format => formats.names().map(|it| Value::Format(it.into())).collect(),
        }
    }

    /// What is saved may be of a mod that is no longer in use.
    fn given(self, career: &Career, rules: &Rules) -> Value {
        let formats = &rules.tuning.formats.formats;
        let saved = match self {
            Question::Racket => Value::Racket(career.racket.clone()),
            Question::Outfit => Value::Outfit(career.outfit.clone()),
            Question::Level => Value::Level(career.level.clone()),
            Question::Points => Value::KeyPoints(career.key_points),
            Question::Format => Value::Format(match formats.get(&career.format) {
                Some(_) => career.format.clone(),
                None => page::next_name(formats, &rules.table.career.format, 0),
            }),
        };
        stepped(&self.values(career, rules), &saved, 0)
    }
}

impl Value {
    fn choose(self, career: &mut Career) {
        match self {
            Value::Racket(name) => career.racket = name,
            Value::Outfit(title) => career.outfit = title,
            Value::Level(name) => career.level = name,
            Value::KeyPoints(only) => career.key_points = only,
            Value::Format(name) => career.format = name,
        }
    }

    fn answer(&self, rules: &Rules, runtime: &Runtime) -> Answer {
        let tuning = &*rules.tuning;
        match self {
            Value::Racket(name) => Answer::racket(name, tuning),
            Value::Outfit(title) => {
                let own = runtime.settings.players[0].outfit;
                let (title, colours) =
                    match rules.table.outfits.iter().find(|it| it.title == *title) {
                        Some(won) => (words::outfit(title), [won.top, won.shorts]),
                        None => (say!("tour-outfit-own"), [own.top, own.shorts]),
                    };
                Answer::new(title, Sketch::Outfit(colours.map(theme::of)))
            }
            Value::Level(name) => Answer::level(name, tuning),
            Value::KeyPoints(false) => Answer::new(say!("tour-every-point"), Sketch::Points(false))
                .with_note(say!("tour-every-point-note")),
            Value::KeyPoints(true) => Answer::new(say!("tour-key-points"), Sketch::Points(true))
                .with_note(say!("tour-key-points-about")),
            Value::Format(name) => Answer::format(name, tuning),
        }
    }
}

pub(super) struct Options {
    /// To go back to.
    hub: Hub,
    /// With `None` for Done.
    tiles: Tiles<Option<Question>>,
    asked: Option<(Question, Chooser<Value>)>,
    pictures: Pictures,
}

impl Options {
    pub fn new(hub: Hub) -> Self {
        Self {
            hub,
            tiles: Tiles::default(),
            asked: None,
            pictures: Pictures::default(),
        }
    }
}

impl Screen for Options {
    fn update(&mut self, running: &mut Running, rules: &Rules, runtime: &mut Runtime) -> Step {
        if let Some((_, chooser)) = &mut self.asked {
            let chosen = chooser.read(&runtime.input, |_| true);
            self.asked.take_if(|_| chosen.is_some());
            if let Some(Chosen::Row(value, _)) = chosen {
                running.change_career(|career| value.choose(career));
            }
            return Step::Stay;
        }
        match (self.tiles.read(&runtime.input, |_| true), running.career()) {
            (None, _) => {}
            (Some(Chosen::Row(Some(question), _)), Some(career)) => {
                let (values, given) = (
                    question.values(career, rules),
                    question.given(career, rules),
                );
                let chooser = Chooser::open(values, |it| *it == given, Size::Usual);
                self.asked = Some((question, chooser));
            }
            _ => return Step::to(std::mem::take(&mut self.hub)),
        }
        Step::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, running: &Running, rules: &Rules, runtime: &Runtime) {
        let (Some(career), pictures) = (running.career(), &mut self.pictures) else {
            return;
        };
        let answer = |value: &Value| value.answer(rules, runtime);
        if let Some((question, chooser)) = &mut self.asked {
            let [title, about] = question.texts(career);
            return chooser.draw(canvas, [&title, &about], answer, runtime, pictures);
        }
        use Question::*;
        let layout = Layout {
            large: [Racket, Outfit].map(Some),
            small: [Level, Points, Format].map(Some).into(),
            main: None,
            beside: [None; 2],
        };
        let places = layout.places(canvas.page(&say!("tour-options"), 0));
        self.tiles.lay(canvas, &places);
        for (question, area) in places {
            let is_lit = self.tiles.is_lit(question);
            let Some(question) = question else {
                canvas.button(area, &say!("done"), is_lit);
                continue;
            };
            let ([label, _], given) = (question.texts(career), question.given(career, rules));
            answer(&given).draw_as_given(canvas, (area, is_lit), &label, runtime, pictures);
        }
        menu_hints(canvas, &runtime.input);
    }
}
