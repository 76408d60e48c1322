//! The decisions before a tournament: what each may be, and what it does to the plan.

use sweetspot_sim::Tuning;
use sweetspot_sim::tuning::Format;
use sweetspot_tour::draw::Shape;
use sweetspot_tour::{Plan, Tournament, save};

use super::contest::LAST_TOURNAMENT;
use super::page::next_name;
use crate::language::say;
use crate::modes::cards::{Answer, Chooser, Size, Sketch};
use crate::runtime::Runtime;
use crate::ui::stepped;
use crate::venues::Listed;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Question {
    Shape,
    Venue,
    Entries,
    Sides,
    Level,
    Format,
    Surface,
    Lets,
}

#[derive(Clone, PartialEq)]
pub(super) enum Value {
    Shape(Shape),
    Venue(String),
    Entries(usize),
    Singles,
    /// Whether people pair up, or each have a CPU partner.
    Doubles(bool),
    Level(String),
    Format(String),
    Surface(String),
    NoLet(bool),
}

impl Question {
    pub fn label(self, plan: &Plan) -> String {
        match self {
            Question::Shape => say!("tour-shape"),
            Question::Venue => say!("setup-venue"),
            Question::Entries if plan.doubles => say!("tour-pairs"),
            Question::Entries => say!("tour-players"),
            Question::Sides => say!("setup-sides"),
            Question::Level => say!("tour-difficulty"),
            Question::Format => say!("setup-format"),
            Question::Surface => say!("setup-surface"),
            Question::Lets => say!("tour-lets"),
        }
    }
}

/// A plan, with what its choices depend on.
pub(super) struct Draft {
    pub plan: Plan,
    /// The plan has the nearest number that its draw allows.
    pub wished_entries: usize,
    pub people: usize,
    pub venues: Vec<Listed>,
}

impl Draft {
    fn venue(&self, name: &str) -> Option<&Listed> {
        self.venues.iter().find(|venue| venue.name == name)
    }

    /// What the venue offers, its own first.
    fn surfaces(&self, tuning: &Tuning) -> Vec<String> {
        let offered = (self.venue(&self.plan.venue))
            .map(|venue| venue.script.surfaces_for(venue.surface(None), tuning));
        offered.unwrap_or_else(|| tuning.surfaces.names().map(Into::into).collect())
    }

    /// Puts a choice that can be had in place of each that cannot.
    pub fn mend(&mut self, tuning: &Tuning) {
        let venues = Vec::from_iter(self.venues.iter().map(|venue| venue.name.clone()));
        self.plan.venue = stepped(&venues, &self.plan.venue, 0);
        self.plan.surface = stepped(&self.surfaces(tuning), &self.plan.surface, 0);
        let plan = &mut self.plan;
        plan.format = next_name(&tuning.formats.formats, &plan.format, 0);
        plan.level = next_name(&tuning.cpu.levels, &plan.level, 0);
        let (least, most) = plan.sizes(self.people).into_inner();
        plan.entries = self.wished_entries.clamp(least, most);
    }

    pub fn values(&self, question: Question, tuning: &Tuning) -> Vec<Value> {
        let (levels, formats) = (&tuning.cpu.levels, &tuning.formats.formats);
        match question {
            Question::Shape => [Shape::Knockout, Shape::RoundRobin, Shape::Groups]
                .map(Value::Shape)
                .into(),
            Question::Venue => (self.venues.iter())
                .map(|venue| Value::Venue(venue.name.clone()))
                .collect(),
            Question::Entries => self.plan.sizes(self.people).map(Value::Entries).collect(),
            Question::Sides => [Value::Singles, Value::Doubles(false)]
                .into_iter()
                .chain((self.people > 1).then_some(Value::Doubles(true)))
                .collect(),
            Question::Level => levels.names().map(|it| Value::Level(it.into())).collect(),
            Question::Format => formats.names().map(|it| Value::Format(it.into())).collect(),
            Question::Surface => (self.surfaces(tuning).into_iter())
                .map(Value::Surface)
                .collect(),
            Question::Lets if formats.get_or_first(&self.plan.format).no_let => Vec::new(),
            Question::Lets => [false, true].map(Value::NoLet).into(),
        }
    }

    pub fn given(&self, question: Question) -> Value {
        let plan = &self.plan;
        match question {
            Question::Shape => Value::Shape(plan.shape),
            Question::Venue => Value::Venue(plan.venue.clone()),
            Question::Entries => Value::Entries(plan.entries),
            Question::Sides if plan.doubles => Value::Doubles(plan.together && self.people > 1),
            Question::Sides => Value::Singles,
            Question::Level => Value::Level(plan.level.clone()),
            Question::Format => Value::Format(plan.format.clone()),
            Question::Surface => Value::Surface(plan.surface.clone()),
            Question::Lets => Value::NoLet(plan.no_let),
        }
    }

    pub fn ask(&self, question: Question, tuning: &Tuning) -> Chooser<Value> {
        let size = match question {
            Question::Venue => Size::Wide,
            Question::Entries => Size::Small,
            _ => Size::Usual,
        };
        let given = self.given(question);
        Chooser::open(self.values(question, tuning), |it| *it == given, size)
    }

    pub fn choose(&mut self, value: Value, tuning: &Tuning) {
        let plan = &mut self.plan;
        match value {
            Value::Shape(shape) => plan.shape = shape,
            Value::Venue(name) if name == plan.venue => {}
            // Mending then gives it its own surface.
            Value::Venue(name) => (plan.venue, plan.surface) = (name, String::new()),
            Value::Entries(count) => self.wished_entries = count,
            Value::Singles => plan.doubles = false,
            Value::Doubles(together) => (plan.doubles, plan.together) = (true, together),
            Value::Level(name) => plan.level = name,
            Value::Format(name) => plan.format = name,
            Value::Surface(name) => plan.surface = name,
            Value::NoLet(no_let) => plan.no_let = no_let,
        }
        self.mend(tuning);
    }

    pub fn answer(&self, value: &Value, tuning: &Tuning) -> Answer {
        // The person in each seat, by their number.
        let seats = |seats: &[usize]| {
            let person = |person: &usize| (*person < self.people).then_some(*person);
            Sketch::Seats(seats.iter().map(person).collect())
        };
        const CPU: usize = usize::MAX;
        let (title, note, sketch) = match value {
            Value::Venue(name) => {
                let unlisted = || Answer::new(name.clone(), Sketch::Sign("?"));
                return self.venue(name).map_or_else(unlisted, Answer::venue);
            }
            Value::Level(name) => return Answer::level(name, tuning),
            Value::Format(name) => return Answer::format(name, tuning),
            Value::Surface(name) => return Answer::surface(name),
            Value::Shape(shape) => {
                let (title, note) = match shape {
                    Shape::RoundRobin => (
                        say!("tour-shape-round-robin"),
                        say!("tour-shape-round-robin-about"),
                    ),
                    Shape::Groups => (say!("tour-shape-groups"), say!("tour-shape-groups-about")),
                    _ => (
                        say!("tour-shape-knockout"),
                        say!("tour-shape-knockout-about"),
                    ),
                };
                (title, note, Sketch::Draw(*shape))
            }
            Value::Entries(count) => {
                let in_an_entry = 1 + usize::from(self.plan.doubles && self.plan.together);
                let sketch = Sketch::Entries(*count, self.people.div_ceil(in_an_entry));
                (count.to_string(), String::new(), sketch)
            }
            Value::Singles => (
                say!("sides-singles"),
                say!("tour-singles-about"),
                seats(&[0, CPU]),
            ),
            Value::Doubles(false) => (
                say!("sides-doubles"),
                say!("tour-doubles-about"),
                seats(&[0, CPU, CPU, CPU]),
            ),
            Value::Doubles(true) => (
                say!("sides-together"),
                say!("tour-together-about", people = self.people),
                seats(&[0, 2, 1, 3]),
            ),
            Value::NoLet(false) => (
                say!("tour-lets-called"),
                say!("tour-lets-called-about"),
                Sketch::NetCord(false),
            ),
            Value::NoLet(true) => (
                say!("tour-lets-played"),
                say!("tour-lets-played-about"),
                Sketch::NetCord(true),
            ),
        };
        Answer::new(title, sketch).with_note(note)
    }
}

/// That of the last tournament that was drawn here.
pub(crate) fn last_plan(runtime: &Runtime) -> Option<Plan> {
    let cup: Tournament = save::peek(&runtime.data_folder()?.join(LAST_TOURNAMENT))?;
    let (event, mut plan) = (cup.event(), Plan::default());
    let top_seed = &event.entries().first()?.players;
    (plan.shape, plan.entries) = (event.draw().shape(), event.entries().len());
    plan.doubles = top_seed.len() > 1;
    plan.together = top_seed.iter().all(|player| player.person.is_some());
    [plan.venue, plan.surface, plan.level] =
        [&event.site.venue, &event.surface, &cup.level].map(String::clone);
    // A save has its format's rules, and not its name.
    let formats = &runtime.tuning.formats.formats;
    let named = [false, true].into_iter().find_map(|no_let| {
        let is_it = |format: &Format| {
            let mut format = format.clone();
            format.no_let |= no_let;
            format == event.format
        };
        Some((formats.iter().find(|(_, it)| is_it(it))?.0.into(), no_let))
    });
    (plan.format, plan.no_let) = named.unwrap_or((plan.format, false));
    Some(plan)
}
