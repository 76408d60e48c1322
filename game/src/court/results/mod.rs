//! The screen after a match: statistics, the map of landings, the coach, and what to do next.

mod coach;
mod map;
mod remarks;
mod table;

use glam::Vec2;
use sweetspot_sim::Match;
use sweetspot_sim::review::{Landed, Remark, Statistics, landings, remarks};

use super::hud::team_name;
use super::{Frame, MatchResult, Retry, words};
use crate::input::Press;
use crate::language::{Message, say};
use crate::ui::theme::{self, Signals};
use crate::ui::{Area, Canvas, Chosen, Menu, Row, Type, menu_hints_for};

const LARGEST: Vec2 = Vec2::new(1160.0, 650.0);
/// The canvas that it needs; in a part of a split screen it is drawn smaller.
const SMALLEST: Vec2 = Vec2::new(920.0, 550.0);
/// The same for half a window, where the coach goes below the rest.
const UPRIGHT: Vec2 = Vec2::new(660.0, 790.0);
const COACH_BELOW: f32 = 250.0;
const GUTTER: f32 = 26.0;
const HEADING: Type = Type::bold(15.0, theme::MUTED);
/// Seconds in which presses do nothing: they were meant for the last point or its replay.
const DEAF: f32 = 0.5;

/// How people have left the results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Exit {
    Again,
    Leave,
}

/// A mode's words for each [`Exit`] that it offers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exits {
    pub again: Option<Message>,
    pub leave: Message,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Exit(Exit),
    Retry,
    Highlights,
    Save,
    NextPupil,
}

/// One of this screen's people, with what the coach says to them.
struct Pupil {
    person: usize,
    seat: usize,
    remarks: Vec<Remark>,
}

pub(super) struct Results {
    pub result: MatchResult,
    pub saved_as: Option<String>,
    statistics: Statistics,
    landings: Vec<Landed>,
    /// The one on show is first.
    pupils: Vec<Pupil>,
    exits: Exits,
    /// Those of a second try and the highlights that are on offer.
    extras: Vec<Choice>,
    /// Whether they are all who are at this screen, and so have the whole window and every device.
    pub is_for_everyone: bool,
    /// Whether Back has been pressed before.
    warned: bool,
    age: f32,
    menu: Menu,
}

impl Results {
    /// `None` if none of `people` has played a point in the match.
    pub fn new(
        result: MatchResult,
        people: &[usize],
        exits: Exits,
        extras: Vec<Choice>,
        frame: Frame,
    ) -> Option<Self> {
        let history = result.game.history();
        let pupil = |&person: &usize| {
            let seat = result
                .entrants
                .iter()
                .position(|entrant| entrant.person == Some(person))?;
            Some(Pupil {
                person,
                seat,
                remarks: remarks(history, seat, frame.tuning),
            })
        };
        let pupils: Vec<_> = people.iter().filter_map(pupil).collect();
        if pupils.is_empty() || history.is_empty() {
            return None;
        }
        let mut results = Self {
            statistics: Statistics::of(&result.game),
            landings: landings(history),
            is_for_everyone: pupils.len() >= frame.input.people(),
            saved_as: None,
            warned: false,
            age: 0.0,
            menu: Menu::default(),
            result,
            pupils,
            exits,
            extras,
        };
        if exits.again.is_none() {
            // Not on the way out, where a stray press would throw the match away.
            results.menu.focus = results.rows().len() - 2;
        }
        Some(results)
    }

    /// When there can be no other match.
    pub fn withdraw_again(&mut self) {
        if self.exits.again.take().is_some() {
            self.menu.focus = self.menu.focus.saturating_sub(1);
        }
    }

    pub fn readers(&self) -> impl Iterator<Item = usize> {
        (0..4).filter(|person| self.pupils.iter().any(|pupil| pupil.person == *person))
    }

    /// Whether a press is meant for this screen.
    pub fn takes(&self, press: &Press) -> bool {
        self.is_for_everyone || self.readers().any(|reader| press.person == Some(reader))
    }

    fn rows(&self) -> Vec<Row<Choice>> {
        let save = self.saved_as.as_ref().map_or(say!("results-save"), |file| {
            say!("results-saved", file = file)
        });
        let extra = |choice, label| {
            self.extras
                .contains(&choice)
                .then(|| Row::button(choice, label))
        };
        let rows = [
            self.exits
                .again
                .map(|label| Row::button(Choice::Exit(Exit::Again), label.text())),
            (self.pupils.len() > 1)
                .then(|| Row::button(Choice::NextPupil, say!("results-next-player"))),
            extra(Choice::Retry, Retry::LABEL.text()),
            extra(Choice::Highlights, say!("results-highlights")),
            Some(Row::button(Choice::Save, save)),
            Some(Row::button(
                Choice::Exit(Exit::Leave),
                self.exits.leave.text(),
            )),
        ];
        rows.into_iter().flatten().collect()
    }

    /// Gives back a choice that it cannot carry out itself.
    pub fn update(&mut self, frame: Frame) -> Option<Choice> {
        self.age += frame.clock.real_dt;
        let (rows, mut menu) = (self.rows(), std::mem::take(&mut self.menu));
        let chosen = menu.read_from(&rows, frame.input, |press| self.takes(press));
        self.menu = menu;
        match chosen.filter(|_| self.age > DEAF)? {
            Chosen::Row(Choice::NextPupil, _) => self.pupils.rotate_left(1),
            Chosen::Row(Choice::Save, _) if self.saved_as.is_some() => {}
            Chosen::Row(choice, _) => return Some(choice),
            // Back is also the Slice button, and a stray press must not throw an unsaved match away.
            Chosen::Back if self.warned && self.menu.focus + 1 == rows.len() => {
                return Some(Choice::Exit(Exit::Leave));
            }
            Chosen::Back => (self.warned, self.menu.focus) = (true, rows.len() - 1),
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas, frame: Frame) {
        let MatchResult { game, entrants, .. } = &self.result;
        let is_upright = canvas.area().size.x < canvas.area().size.y;
        canvas.shrink_to_hold(if is_upright { UPRIGHT } else { SMALLEST });
        let largest = if is_upright { UPRIGHT * 1.2 } else { LARGEST };
        let mut whole = canvas.area();
        canvas.dim();
        canvas.enter(0);
        whole.cut_bottom(36.0);
        let panel = Area::around(whole.centre(), largest.min(whole.size - 24.0));
        canvas.rounded(panel, 16.0, theme::PANEL);
        let mut room = panel.inset(GUTTER, 18.0);
        draw_title(canvas, room.cut_top(48.0), game);
        room.cut_top(10.0);

        let width = room.size.x - 2.0 * GUTTER;
        let mut coach = if is_upright {
            room.cut_bottom(COACH_BELOW)
        } else {
            room.cut_right(width * 0.32)
        };
        if is_upright {
            room.cut_bottom(8.0)
        } else {
            room.cut_right(GUTTER)
        };
        let figures = room.cut_left((room.size.x - GUTTER) * 0.36 / 0.68);
        table::draw(canvas, figures, &self.statistics, entrants);
        room.cut_left(GUTTER);
        let (mut middle, rows, pupil) = (room, self.rows(), &self.pupils[0]);

        let menu = middle.cut_bottom(Menu::height_for(rows.len()).min(middle.size.y * 0.42));
        self.menu.draw(canvas, menu, &rows, true);
        let signals = Signals::new(frame.settings.colour_blind);
        canvas.text(
            middle.cut_top(26.0),
            &say!("results-landings").to_uppercase(),
            HEADING,
        );
        let own = self
            .landings
            .iter()
            .filter(|landed| landed.player == pupil.seat);
        map::draw(
            canvas,
            middle.inset(0.0, 6.0),
            own,
            game.setup().doubles(),
            signals,
        );

        let name = &entrants[pupil.seat].seat.name;
        canvas.text(
            coach.cut_top(26.0),
            &say!("results-coach", name = name).to_uppercase(),
            HEADING,
        );
        coach::draw(canvas, coach.inset(0.0, 2.0), &pupil.remarks, signals);
        let own_device = frame
            .input
            .device_of(pupil.person)
            .filter(|_| !self.is_for_everyone);
        menu_hints_for(canvas, frame.input, own_device);
    }
}

fn draw_title(canvas: &mut Canvas, mut area: Area, game: &Match) {
    let winner = game.score().winner().unwrap_or(0);
    let (score, style) = (
        words::score(game.score(), winner),
        Type::display(32.0, theme::ACCENT).right(),
    );
    let width = (canvas.text_width(&score, style) + GUTTER).min(area.size.x * 0.45);
    canvas.text(area.cut_right(width), &score, style);
    let (team, players) = (team_name(game, winner), words::players(game));
    let title = match game.score().is_forfeited() {
        true => say!("results-winner-by-forfeit", team = team, players = players),
        false => say!("results-winner", team = team, players = players),
    };
    canvas.title(area, &title, 32.0);
}
