//! The stringing bench: choose a frame, a string and a tension, watch the solved hit beside a map
//! of the sweet spot, and try the racket on the ball machine.

mod choices;
mod machine;
mod map;
mod panels;

use glam::Vec2;
use serde_json::json;
use sweetspot_sim::racket::{Finish, Racket, Rating};

use super::{Context, Exercise, Mode, Next, Practice};
use crate::base::Failure;
use crate::court::{Camera, Programme};
use crate::input::Nav;
use crate::language::say;
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Menu, menu_hints, theme};
use choices::{Choices, Item};
use machine::Machine;
use map::SweetMap;
use panels::Gauges;

const LEAST_CANVAS: Vec2 = Vec2::new(1160.0, 700.0);
const MARGIN: f32 = 16.0;
const SIDE_WIDTH: f32 = 330.0;
const TRACE_HEIGHT: f32 = 132.0;
/// Room for the line of hints.
const FOOT: f32 = 32.0;

#[derive(Default)]
pub struct StringingBench {
    surface: Option<String>,
    choices: Choices,
    menu: Menu,
    /// None without a window.
    machine: Option<Machine>,
    /// The racket that the map and the gauges are of, with the tables' standard law.
    rated: Option<(Option<Racket>, String)>,
    map: SweetMap,
    gauges: Gauges,
    /// Whether the ball machine has been asked for before the racket was ready.
    wants_trial: bool,
    /// The window's width over its height.
    aspect: f32,
}

impl StringingBench {
    /// The ball machine is on `surface`, or else on the court's own.
    pub fn new(surface: Option<String>) -> Self {
        Self {
            surface,
            ..Self::default()
        }
    }

    fn trial(&self, runtime: &Runtime) -> Practice {
        let drill = runtime.tuning.practice.drills.first().0;
        Practice::new(Some(Exercise::Drill(drill.into())), self.surface.clone())
            .trying_racket_of(self.choices.person)
    }

    fn rate(&mut self, runtime: &Runtime) {
        let (racket, tuning) = (runtime.own_racket(self.choices.person), &runtime.tuning);
        let standard = &tuning.contact.racket.fingerprint;
        if (self.rated.as_ref()).is_none_or(|(own, law)| own.as_ref() != racket || law != standard)
        {
            self.map.survey(racket, tuning);
            (self.gauges).read(Rating::of(racket, tuning), Rating::of(None, tuning));
            self.rated = Some((racket.cloned(), standard.clone()));
        }
        let eased = match runtime.settings.reduced_motion {
            true => 1.0,
            false => 1.0 - (-12.0 * runtime.clock.real_dt).exp(),
        };
        self.map.ease(eased);
        self.gauges.ease(eased);
    }
}

impl Mode for StringingBench {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        let court = runtime.main_court()?;
        runtime.courts[court].idle_surface.clone_from(&self.surface);
        runtime.input.expect_people(runtime.input.people().max(1));
        runtime.shows_pointer = true;
        self.machine = Machine::add(&mut context.scene.graph, court, runtime)?;
        self.rate(runtime);
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        match self.menu.read(&self.choices.rows(runtime), &runtime.input) {
            None => {}
            Some(Chosen::Back | Chosen::Row(Item::Done, _)) => return Ok(context.pop(None)),
            Some(Chosen::Row(Item::Try, _)) => self.wants_trial = true,
            Some(Chosen::Row(item, step)) => self.choices.change(item, step, runtime),
        }
        let person = self.choices.person;
        if self.wants_trial && runtime.is_strung(person) {
            self.wants_trial = false;
            let trial = self.trial(runtime);
            return Ok(context.push(trial));
        }
        if runtime.input.navigated(Nav::Click) || runtime.input.is_pointer_down() {
            self.choices.aim_at(self.map.pointed(runtime.input.pointer));
        }
        self.rate(runtime);
        if let Some(machine) = &mut self.machine {
            let stringing = runtime.own_stringing(person);
            machine.update(
                &mut context.scene.graph,
                stringing,
                self.choices.place,
                runtime,
            );
            let court = runtime.main_court()?;
            let lens = machine
                .lens(self.aspect)
                .moved(runtime.courts[court].placement);
            runtime.watch(court, Camera::Placed(lens), Programme::default());
        }
        Ok(Next::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        canvas.shrink_to_hold(LEAST_CANVAS);
        self.aspect = canvas.area().size.x / canvas.area().size.y.max(1.0);
        let (rows, person) = (self.choices.rows(runtime), self.choices.person);
        let finish = Finish::of(Some(&runtime.own_stringing(person)), &runtime.tuning);
        let mut room = canvas.area().inset(MARGIN, MARGIN);

        let mut left = room.cut_left(SIDE_WIDTH);
        let about = self
            .choices
            .about(rows[self.menu.focus.min(rows.len() - 1)].id, runtime);
        let lines = canvas
            .wrapped(&about, SIDE_WIDTH - 32.0, panels::NOTE)
            .len();
        let height = Menu::height_for(rows.len()) + 89.0 + 20.25 * lines.max(4) as f32;
        let mut inside = panels::panel(canvas, left.cut_top(height), &say!("bench-title"));
        (self.menu).draw(
            canvas,
            inside.cut_top(Menu::height_for(rows.len())),
            &rows,
            true,
        );
        inside.cut_top(10.0);
        canvas.paragraph(&mut inside, &about, panels::NOTE);

        let mut inside = panels::panel(
            canvas,
            room.cut_right(SIDE_WIDTH),
            &say!("bench-sweet-spot"),
        );
        let signals = theme::Signals::new(runtime.settings.colour_blind);
        (self.gauges).draw(canvas, inside.cut_bottom(Gauges::HEIGHT), signals);
        self.map.draw(canvas, inside, &finish, self.choices.place);
        if !runtime.is_strung(person) {
            panels::stringing_sign(canvas, inside.centre());
        }

        room.cut_bottom(FOOT);
        if let Some((hit, time)) = self.machine.as_ref().and_then(Machine::playing) {
            let width = (room.size.x - 2.0 * MARGIN).min(560.0);
            let strip = room.cut_bottom(TRACE_HEIGHT);
            panels::trace(
                canvas,
                strip.inset((strip.size.x - width) / 2.0, 0.0),
                hit,
                time,
            );
        }
        menu_hints(canvas, &runtime.input);
    }

    fn stop(&mut self, context: &mut Context) {
        if let Some(machine) = self.machine.take() {
            machine.remove(&mut context.scene.graph);
        }
    }

    fn report(&mut self, runtime: &Runtime) -> Option<serde_json::Value> {
        let person = self.choices.person;
        let rating = Rating::of(runtime.own_racket(person), &runtime.tuning);
        Some(json!({ "racket": runtime.own_stringing(person), "rating": rating }))
    }
}
