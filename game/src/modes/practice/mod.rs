//! Practice: its menu, the lesson, the ball machine and a newcomer's start. The first person plays.

mod menu;
mod panels;
mod prompts;
mod session;
mod welcome;

pub use welcome::Welcome;

use serde_json::json;
use sweetspot_sim::practice::{Lesson, Machine, Tally};

use super::{Context, Mode, Next, Pause, Paused};
use crate::base::Failure;
use crate::court::{Camera, Drill, Programme, Source};
use crate::language::say;
use crate::runtime::Runtime;
use crate::ui::Canvas;
use menu::{Item, Menu, Outcome};
use session::Session;

/// What to practise.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Exercise {
    Lesson,
    /// The ball machine, by a name from `practice.ron`.
    Drill(String),
}

#[derive(Default)]
pub struct Practice {
    /// What to start with, instead of the menu.
    first: Option<Exercise>,
    session: Session,
    surface: Option<String>,
    /// The person whose own player and racket are being tried, from the stringing bench.
    trying: Option<usize>,
    drill: String,
    menu: Menu,
    pause: Pause,
}

impl Practice {
    pub fn new(first: Option<Exercise>, surface: Option<String>) -> Self {
        Self {
            first,
            surface,
            ..Self::default()
        }
    }

    pub(super) fn trying_racket_of(self, person: usize) -> Self {
        Self {
            trying: Some(person),
            ..self
        }
    }

    fn begin(&mut self, exercise: Exercise, runtime: &mut Runtime) -> Result<(), Failure> {
        let pupil = match self.trying {
            Some(person) => runtime.own_player(person, None),
            None => runtime.person(0, None),
        };
        if let Exercise::Drill(name) = &exercise {
            self.drill.clone_from(name);
        }
        let drill = |seed| match exercise {
            Exercise::Lesson => Drill::Lesson(Box::new(Lesson::new(seed))),
            Exercise::Drill(name) => Drill::Machine(Box::new(Machine::new(&name, seed))),
        };
        Ok((self.session).begin(pupil, self.surface.clone(), drill, runtime)?)
    }

    fn open_menu(&mut self, runtime: &mut Runtime) {
        let source = (runtime.clear_court(self.session.court)).map(|play| play.source);
        runtime.courts[self.session.court]
            .idle_surface
            .clone_from(&self.surface);
        let outcome = match &source {
            Some(Source::Drill(Drill::Lesson(lesson))) => Outcome::Lesson {
                passed: lesson.passed().iter().filter(|passed| **passed).count(),
                steps: lesson.passed().len(),
            },
            Some(Source::Drill(Drill::Machine(machine))) => {
                let tally = Tally::of(machine.attempts(), &runtime.tuning);
                Outcome::Drill(self.drill.clone(), tally)
            }
            _ => return,
        };
        self.menu = Menu::after(outcome, runtime);
    }

    fn pause_rows(&self, runtime: &Runtime) -> Vec<String> {
        let own = match self.session.lesson(runtime) {
            Some(_) => say!("practice-skip-step"),
            None => say!("practice-change-drill"),
        };
        let bench = self.trying.map(|_| say!("practice-back-to-bench"));
        bench.into_iter().chain([own]).collect()
    }

    fn read_menu(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        runtime.shows_pointer = true;
        match self.menu.read(&runtime.input) {
            Some(Item::Lesson) => self.begin(Exercise::Lesson, runtime)?,
            Some(Item::Drill(index)) => {
                let name = runtime.tuning.practice.drills.names().nth(index);
                self.begin(Exercise::Drill(name.unwrap_or_default().into()), runtime)?
            }
            Some(Item::Welcome) => return Ok(context.push(Welcome::default())),
            Some(_) => return Ok(context.pop(None)),
            None => {}
        }
        Ok(Next::Stay)
    }
}

impl Mode for Practice {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        self.session.court = runtime.main_court()?;
        let camera = Camera::People { shared: false };
        runtime.watch(self.session.court, camera, Programme::default());
        // Whoever else has joined keeps their seat for the lobby.
        runtime.input.expect_people(runtime.input.people().max(1));
        self.open_menu(runtime);
        match self
            .first
            .take()
            .or(runtime.launch.is_unattended().then_some(Exercise::Lesson))
        {
            Some(exercise) => self.begin(exercise, runtime),
            None => Ok(()),
        }
    }

    fn carry_on(&mut self, _: &mut Context, moves: &[Option<usize>]) -> Result<bool, Failure> {
        Ok(self.session.carry_on(moves))
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        if self.session.current(runtime).is_none() {
            return self.read_menu(context);
        }
        self.pause.own_rows = self.pause_rows(runtime);
        let is_over = match (self.pause.update(runtime), self.session.lesson(runtime)) {
            (Paused::Leave(_), _) => return Ok(context.pop(None)),
            (Paused::Own(0), _) if self.trying.is_some() => return Ok(context.pop(None)),
            (Paused::Own(_), Some(_)) => {
                self.session.skip_step(runtime);
                false
            }
            (Paused::Own(_), None) => true,
            (Paused::No, Some(lesson)) => lesson.current(&runtime.tuning).is_none(),
            _ => false,
        };
        if is_over && runtime.launch.is_unattended() {
            return Ok(context.pop(None));
        } else if is_over {
            self.open_menu(runtime);
        }
        Ok(Next::Stay)
    }

    fn follow(&mut self, context: &mut Context) {
        (self.session).follow(context.runtime, &mut context.scene.graph);
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        if self.session.current(runtime).is_none() {
            let leave = match self.trying {
                Some(_) => say!("practice-back-to-bench"),
                None => say!("main-menu"),
            };
            return self.menu.draw(canvas, leave, runtime);
        }
        self.session.draw(canvas, runtime, &self.pause, self.trying);
        self.pause.draw(canvas, runtime);
    }

    fn stop(&mut self, context: &mut Context) {
        self.session.stop(&mut context.scene.graph);
    }

    fn report(&mut self, runtime: &Runtime) -> Option<serde_json::Value> {
        let ((play, drill), tuning) = (self.session.current(runtime)?, &runtime.tuning);
        let Drill::Lesson(lesson) = drill else {
            return Some(
                json!({ "drill": self.drill, "tally": Tally::of(drill.attempts(), tuning) }),
            );
        };
        let steps = tuning.practice.lesson.steps.names().zip(lesson.passed());
        let steps: Vec<_> = steps
            .map(|(name, passed)| json!({ "name": name, "passed": passed }))
            .collect();
        Some(
            json!({ "finished": lesson.current(tuning).is_none(), "steps": steps, "game_seconds": play.game.seconds() }),
        )
    }
}
