//! The page on which a tournament is planned, or the last one taken up again.

use std::path::PathBuf;

use sweetspot_sim::storage::copy_aside;
use sweetspot_tour::{Plan, Rules, Tournament, save};

use super::confirm::Confirm;
use super::contest::{Contest, LAST_TOURNAMENT, Running};
use super::plan::{Draft, Question, Value};
use super::{Step, words};
use crate::language::{message, say};
use crate::modes::cards::{Chooser, Layout, Pictures};
use crate::modes::lobby::people::{People, leads};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Tiles, Type, menu_hints, theme};
use crate::venues;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Resume,
    Begin,
    Question(Question),
    Back,
}

/// What is open over the page.
enum Over {
    Question(Question, Chooser<Value>),
    GivingUp(Confirm),
}

pub(super) struct Planning {
    draft: Draft,
    /// The last one, if it was not finished.
    left: Option<Tournament>,
    /// Whether a choice has been made since, so that a new draw is what is wanted.
    is_changed: bool,
    /// None if the command line has asked for several people.
    joining: Option<People>,
    tiles: Tiles<Item>,
    over: Option<Over>,
    pictures: Pictures,
}

/// With nobody there, nothing is saved.
fn file(runtime: &Runtime) -> Option<PathBuf> {
    let folder = runtime
        .data_folder()
        .filter(|_| !runtime.launch.is_unattended());
    Some(folder?.join(LAST_TOURNAMENT))
}

fn open(cup: Tournament, runtime: &Runtime) -> Step {
    Step::Open(Box::new(Running::new(
        Contest::Tournament(Box::new(cup)),
        file(runtime),
    )))
}

impl Planning {
    pub fn new(people: usize, plan: Plan) -> Self {
        Self {
            draft: Draft {
                wished_entries: plan.entries,
                plan,
                people: people.min(4),
                venues: Vec::new(),
            },
            left: None,
            is_changed: false,
            joining: None,
            tiles: Tiles::default(),
            over: None,
            pictures: Pictures::default(),
        }
    }

    /// The venue that the page lies over, once it has been seen to be there.
    pub fn venue(&self) -> Option<String> {
        (!self.draft.venues.is_empty()).then(|| self.draft.plan.venue.clone())
    }

    pub fn surface(&self) -> String {
        self.draft.plan.surface.clone()
    }

    /// It also starts again in another venue, and when a tournament is put away.
    pub fn start(&mut self, rules: &Rules, runtime: &mut Runtime) {
        let has_begun = self.venue().is_some();
        People::gather(&mut self.joining, self.draft.people, &mut runtime.input);
        if !matches!(self.tiles.focus, Some(Item::Question(_))) {
            (self.tiles, self.is_changed) = (Tiles::default(), false);
        }
        (self.draft.venues, self.left) = (venues::list(&runtime.files).0, None);
        match file(runtime).map_or(Ok(None), |file| save::load::<Tournament>(&file)) {
            Ok(Some((cup, news))) => {
                news.into_iter().for_each(|news| runtime.tell(news));
                self.left = Some(cup).filter(|cup| !cup.event().is_over());
            }
            Ok(None) => {}
            Err(trouble) => {
                // The next draw takes its place.
                let copy = file(runtime).and_then(|file| copy_aside(&file).ok());
                match copy.map(|copy| copy.display().to_string()) {
                    Some(file) => runtime.announce(|| {
                        say!(
                            "tour-file-kept",
                            trouble = trouble.to_string(),
                            file = &file
                        )
                    }),
                    None => runtime.tell(trouble),
                }
            }
        }
        let plan = &mut self.draft.plan;
        // The club stands in for a venue that cannot be loaded.
        let is_lost = has_begun && rules.sites.iter().all(|site| site.venue != plan.venue);
        if plan.venue.is_empty() || is_lost {
            plan.venue = runtime.venue().unwrap_or_default().into();
        }
        self.draft.mend(&rules.tuning);
    }

    fn layout(&self, rules: &Rules) -> Layout<Item> {
        use Question::*;
        let small = [Entries, Sides, Level, Format, Surface, Lets].into_iter();
        let asked = small.filter(|it| self.draft.values(*it, &rules.tuning).len() > 1);
        let (main, other) = match self.left {
            Some(_) if self.is_changed => (Item::Begin, Some(Item::Resume)),
            Some(_) => (Item::Resume, Some(Item::Begin)),
            None => (Item::Begin, None),
        };
        Layout {
            large: [Shape, Venue].map(Item::Question),
            small: asked.map(Item::Question).collect(),
            main,
            beside: [Some(Item::Back), other],
        }
    }

    fn begin(&mut self, rules: &Rules, runtime: &mut Runtime) -> Step {
        let seat = |person| {
            let mut seat = runtime.person(person, None);
            seat.name = runtime.settings.players[person].shown_name(person);
            seat
        };
        let people = Vec::from_iter((0..self.draft.people).map(seat));
        match Tournament::new(&self.draft.plan, &people, runtime.next_seed(), rules) {
            Ok(cup) => open(cup, runtime),
            Err(fault) => {
                runtime.announce(|| say!("tour-cannot-draw", cause = &fault));
                if runtime.launch.is_unattended() {
                    Step::Leave
                } else {
                    Step::Stay
                }
            }
        }
    }

    /// Lets friends come and go.
    fn admit(&mut self, rules: &Rules, runtime: &mut Runtime) {
        if let Some(joining) = &mut self.joining {
            joining.admit(runtime);
            let people = runtime.input.people().max(1);
            if std::mem::replace(&mut self.draft.people, people) != people {
                self.draft.mend(&rules.tuning);
            }
        }
    }

    pub fn update(&mut self, rules: &Rules, runtime: &mut Runtime) -> Step {
        if runtime.launch.is_unattended() {
            return self.begin(rules, runtime);
        }
        self.pictures.complain(runtime);
        match &mut self.over {
            None => return self.read_page(rules, runtime),
            Some(Over::GivingUp(confirm)) => {
                let answer = confirm.answer(&runtime.input);
                self.over.take_if(|_| answer.is_some());
                if answer == Some(true) {
                    return self.begin(rules, runtime);
                }
            }
            Some(Over::Question(_, chooser)) => {
                let is_open = self.joining.is_some();
                let chosen = chooser.read(&runtime.input, |press| !is_open || leads(press));
                self.over.take_if(|_| chosen.is_some());
                if let Some(Chosen::Row(value, _)) = chosen {
                    let before = self.draft.plan.clone();
                    self.draft.choose(value, &rules.tuning);
                    self.is_changed |= self.draft.plan != before;
                }
            }
        }
        Step::Stay
    }

    fn read_page(&mut self, rules: &Rules, runtime: &mut Runtime) -> Step {
        self.admit(rules, runtime);
        let Some(chosen) = self.tiles.read(&runtime.input, |_| true) else {
            return Step::Stay;
        };
        self.over = Some(match chosen {
            Chosen::Back | Chosen::Row(Item::Back, _) => return Step::Leave,
            Chosen::Row(Item::Resume, _) => {
                return (self.left.take()).map_or(Step::Stay, |cup| open(cup, runtime));
            }
            Chosen::Row(Item::Begin, _) if self.left.is_none() => {
                return self.begin(rules, runtime);
            }
            Chosen::Row(Item::Begin, _) => Over::GivingUp(Confirm::new(
                || say!("tour-new-draw-question"),
                message!("tour-new-draw-yes"),
            )),
            Chosen::Row(Item::Question(question), _) => {
                Over::Question(question, self.draft.ask(question, &rules.tuning))
            }
        });
        Step::Stay
    }

    pub fn draw(&mut self, canvas: &mut Canvas, rules: &Rules, runtime: &Runtime) {
        let draft = &self.draft;
        match &mut self.over {
            None => self.draw_page(canvas, rules, runtime),
            Some(Over::GivingUp(confirm)) => confirm.draw(canvas, &runtime.input),
            Some(Over::Question(question, chooser)) => {
                let answer = |value: &Value| draft.answer(value, &rules.tuning);
                let title = question.label(&draft.plan);
                chooser.draw(canvas, [&title, ""], answer, runtime, &mut self.pictures)
            }
        }
    }

    fn draw_page(&mut self, canvas: &mut Canvas, rules: &Rules, runtime: &Runtime) {
        let draft = &self.draft;
        let mut room = canvas.page(&say!("tour-plan-title", people = draft.people), 0);
        People::draw_all(canvas, draft.people, runtime);
        let strip = room.cut_top(32.0);
        if let Some(joining) = &mut self.joining {
            joining.invite(canvas, strip, runtime);
        }
        if let Some(cup) = &self.left {
            let text = say!("tour-left-unfinished", event = words::title(&cup.title()));
            let place = strip.grid(2, 1, 0.0)[0];
            canvas.text(place, &text, Type::plain(17.0, theme::WHITE));
        }
        room.cut_top(8.0);
        let places = self.layout(rules).places(room);
        self.tiles.lay(canvas, &places);
        for (item, area) in places {
            let is_lit = self.tiles.is_lit(item);
            match item {
                Item::Resume => canvas.button(area, &say!("continue-saved"), is_lit),
                Item::Begin => canvas.button(area, &say!("tour-make-draw"), is_lit),
                Item::Back => canvas.button(area, &say!("back"), is_lit),
                Item::Question(question) => {
                    let answer = draft.answer(&draft.given(question), &rules.tuning);
                    let (label, pictures) = (question.label(&draft.plan), &mut self.pictures);
                    answer.draw_as_given(canvas, (area, is_lit), &label, runtime, pictures);
                }
            }
        }
        menu_hints(canvas, &runtime.input);
    }
}
