//! The screen before a match: the opponent, what a scout has seen, and what they remember.

use sweetspot_sim::Match;
use sweetspot_sim::looks::Looks;
use sweetspot_tour::scouting::expected;
use sweetspot_tour::{Event, Player, Rules};

use super::choice::Choice;
use super::confirm::Confirm;
use super::contest::Running;
use super::figures::Posing;
use super::page::{self, BODY, GAP, NOTE};
use super::sheet::Sheet;
use super::{Screen, Step, scouting, words};
use crate::language::{message, named, say};
use crate::runtime::Runtime;
use crate::ui::{
    Area, Canvas, Chosen, Menu, Row, Type, height_and_hand, menu_hints, stepped, theme,
};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Play,
    Subject,
    Choice(Choice),
    GiveUp,
    Back,
}

pub(super) struct Preview {
    fixture: usize,
    /// The seat that is reported on.
    seat: usize,
    menu: Menu,
    confirm: Option<Confirm>,
}

/// Their style, if they are a CPU, their height and their hand.
pub(super) fn in_a_line(player: &Player, looks: &Looks) -> String {
    let build = height_and_hand(player.talent.height, player.hand, looks.features.figure);
    match &*player.style {
        "" => build,
        style => [named("style", style), build].join(words::DOT),
    }
}

impl Preview {
    pub fn new(fixture: usize) -> Self {
        Self {
            fixture,
            seat: 1,
            menu: Menu::default(),
            confirm: None,
        }
    }

    fn subject<'a>(&self, running: &'a Running) -> Option<(&'a Event, &'a Player)> {
        let event = running.event()?;
        Some((event, event.players(self.fixture).get(self.seat)?))
    }

    /// Everyone on court who is some person's opponent.
    fn subjects(&self, event: &Event) -> Vec<usize> {
        let players = event.players(self.fixture);
        let is_derby = players
            .iter()
            .skip(1)
            .step_by(2)
            .any(|it| it.person.is_some());
        (0..players.len())
            .filter(|seat| is_derby || seat % 2 == 1)
            .collect()
    }

    fn rows(&self, running: &Running, rules: &Rules) -> Vec<Row<Item>> {
        let Some((event, subject)) = self.subject(running) else {
            return vec![Row::button(Item::Back, say!("tour-back-to-draw"))];
        };
        let play = event
            .score_so_far(self.fixture)
            .map(|score| say!("tour-go-on-from", score = score));
        let mut rows = vec![Row::button(Item::Play, play.unwrap_or(say!("play")))];
        let subjects = self.subjects(event);
        rows.extend(
            (subjects.len() > 1)
                .then(|| Row::choice(Item::Subject, say!("tour-report-on"), subject.surname())),
        );
        rows.extend(Choice::ALL.map(|choice| choice.row(Item::Choice(choice), running, rules)));
        rows.extend(
            (!subjects.contains(&0)).then(|| Row::button(Item::GiveUp, say!("tour-give-up"))),
        );
        rows.push(Row::button(Item::Back, say!("tour-back-to-draw")));
        rows
    }

    fn give_up(&self, running: &mut Running, rules: &Rules, runtime: &mut Runtime) {
        let Some(event) = running.event() else { return };
        let setup = event.setup(self.fixture, running.choices().0, &rules.tuning);
        match setup
            .and_then(|setup| Match::resume(setup, &event.bookmark(self.fixture), &rules.tuning))
        {
            Ok(mut game) => {
                game.forfeit(0);
                let people = event
                    .players(self.fixture)
                    .into_iter()
                    .map(|player| player.person);
                runtime.record_match(&game, &people.collect::<Vec<_>>(), running.occasion());
                running.keep(self.fixture, &game, rules, runtime);
            }
            Err(fault) => runtime.announce(|| say!("tour-cannot-play", cause = &fault.0)),
        }
    }
}

/// What the person and a rival know of each other.
fn history(canvas: &mut Canvas, mut room: Area, rival: &Player, running: &Running, rules: &Rules) {
    let Some(career) = running.career() else {
        return;
    };
    let Some(last) = career
        .meetings()
        .iter()
        .rfind(|it| it.opponent_id == rival.id)
    else {
        page::heading(canvas, &mut room, &say!("tour-first-meeting"));
        return canvas.text(
            room.cut_top(24.0),
            &say!("tour-knows-nothing", name = rival.surname()),
            BODY,
        );
    };
    let [won, lost] = career.head_to_head(rival.id);
    page::heading(
        canvas,
        &mut room,
        &say!("tour-rivalry", won = won, lost = lost),
    );
    let (score, event) = (words::ending(&last.score), words::event(&last.event));
    let last_time = match last.won {
        true => say!("tour-last-time-won", score = score, event = event),
        false => say!("tour-last-time-lost", score = score, event = event),
    };
    canvas.paragraph(&mut room, &last_time, NOTE);
    let habits = expected(rival.memory(), rival.hand, rules.table.career.worth_telling);
    let (name, style) = (rival.surname(), Type::bold(16.0, theme::ACCENT));
    let (memory, style) = match &Vec::from_iter(habits.into_iter().map(scouting::habit))[..] {
        [] => (say!("tour-remembers-nothing", name = name), BODY),
        [one] => (say!("tour-remembers-one", name = name, one = one), style),
        [one, other, ..] => (
            say!("tour-remembers-two", name = name, one = one, other = other),
            style,
        ),
    };
    canvas.paragraph(&mut room, &memory, style);
}

impl Screen for Preview {
    fn update(&mut self, running: &mut Running, rules: &Rules, runtime: &mut Runtime) -> Step {
        if let Some(confirm) = &mut self.confirm {
            match confirm.answer(&runtime.input) {
                None => {}
                Some(false) => self.confirm = None,
                Some(true) => {
                    self.give_up(running, rules, runtime);
                    return Step::to(Sheet::default());
                }
            }
            return Step::Stay;
        }
        match self.menu.read(&self.rows(running, rules), &runtime.input) {
            None => {}
            Some(Chosen::Row(Item::Play, _)) => return Step::Play(self.fixture),
            Some(Chosen::Row(Item::Subject, step)) => {
                let subjects = running.event().map(|event| self.subjects(event));
                self.seat = stepped(&subjects.unwrap_or_default(), &self.seat, step);
            }
            Some(Chosen::Row(Item::Choice(choice), step)) => choice.change(step, running, rules),
            Some(Chosen::Row(Item::GiveUp, _)) => {
                self.confirm = Some(Confirm::new(
                    || say!("tour-give-up-question"),
                    message!("tour-give-up-yes"),
                ));
            }
            Some(_) => return Step::to(Sheet::default()),
        }
        Step::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, running: &Running, rules: &Rules, runtime: &Runtime) {
        if let Some(confirm) = &mut self.confirm {
            return confirm.draw(canvas, &runtime.input);
        }
        let Some((event, subject)) = self.subject(running) else {
            return;
        };
        let (mut whole, rows) = (page::whole(canvas), self.rows(running, rules));
        let mut left = whole.cut_left(370.0);
        let bottom = left.cut_bottom(Menu::height_for(rows.len()) + 86.0);
        let mut room = page::panel(canvas, bottom);
        let round = words::round(event.draw().round_of(self.fixture));
        let players = event.players(self.fixture);
        let team = |team| {
            Vec::from_iter(players.iter().skip(team).step_by(2).map(|it| it.surname())).join("/")
        };
        page::heading(
            canvas,
            &mut room,
            &[round, words::title(&running.title())].join(words::DOT),
        );
        canvas.text(
            room.cut_top(26.0),
            &say!("tour-versus", one = team(0), other = team(1)),
            Type::bold(18.0, theme::WHITE),
        );
        room.cut_top(6.0);
        self.menu.draw(canvas, room, &rows, true);

        left.cut_bottom(GAP);
        let mut room = page::panel(canvas, left.cut_top(left.size.y.min(330.0)));
        page::title(
            canvas,
            &mut room,
            &subject.name,
            &in_a_line(subject, &running.looks(subject, rules, runtime)),
        );
        let member = running.career().and_then(|career| {
            let rank = career.tour().rank_of(subject.id)?;
            Some((rank, &career.tour().members()[rank as usize - 1]))
        });
        if let Some((rank, member)) = member {
            let best = (member.speciality.as_ref()).map(|name| {
                say!(
                    "tour-best-on",
                    name = name,
                    surface = named("surface", name)
                )
            });
            let facts = [
                say!("tour-number", rank = rank),
                say!("tour-age", age = member.age),
            ];
            let facts = Vec::from_iter(facts.into_iter().chain(best)).join(words::DOT);
            canvas.text(room.cut_top(22.0), &facts, Type::bold(16.0, theme::ACCENT));
            room.cut_top(8.0);
        }
        let (traits, height) = (subject.talent.traits, room.size.y / 7.0);
        page::traits(canvas, &mut room, traits, traits, height);

        let mut room = page::panel(canvas, whole.cut_right(460.0));
        let tally = subject.scouting();
        let source = match (tally.points, running.progress()) {
            (0, Some(_)) => say!("tour-report-coming"),
            (0, None) => say!("tour-report-unseen"),
            (points, _) => say!(
                "tour-report-source",
                points = points,
                matches = tally.matches
            ),
        };
        page::title(canvas, &mut room, &say!("tour-report"), &source);
        if tally.points > 0 {
            scouting::draw(canvas, &mut room, &tally, &event.surface);
        }
        history(canvas, room, subject, running, rules);
        menu_hints(canvas, &runtime.input);
    }

    fn posing(&self, running: &Running, rules: &Rules, runtime: &Runtime) -> Option<Posing> {
        let (_, subject) = self.subject(running)?;
        Some(Posing {
            players: vec![(running.seat(subject, rules, runtime), subject.person)],
            aside: -0.2,
            celebrates: false,
        })
    }
}
