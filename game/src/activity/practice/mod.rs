//! Practice: its menu, the lesson and the ball machine. The first person plays.

mod panels;
mod props;

use glam::Vec2;
use serde_json::json;
use sweetspot_sim::practice::{Lesson, Machine, PUPIL, Tally};
use sweetspot_sim::{Control, Event, Intent, Match, Seat, Timing, Tuning};

use super::{Activity, Context, Next, Pause, Paused};
use crate::Runtime;
use crate::app::Failure;
use crate::camera::Subject;
use crate::runtime::{Driver, Entrant, Fixture, NO_COURT, Play};
use crate::screens::{menu_hints, stepped};
use crate::ui::{Canvas, Chosen, Menu, Row, Type, capitalised, hud, theme};
use props::Props;

/// What to practise.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Exercise {
    Lesson,
    /// The ball machine, by a name from `practice.ron`.
    Drill(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Lesson,
    Machine,
    Drill,
    Lobby,
}

impl Driver for Machine {
    fn step(&mut self, game: &mut Match, intents: &[Intent], tuning: &Tuning) -> Vec<Event> {
        Machine::step(self, game, intents[PUPIL], tuning)
    }
}

impl Driver for Lesson {
    fn step(&mut self, game: &mut Match, intents: &[Intent], tuning: &Tuning) -> Vec<Event> {
        Lesson::step(self, game, intents[PUPIL], tuning)
    }
}

#[derive(Default)]
pub struct Practice {
    /// What to start with, instead of the menu.
    first: Option<Exercise>,
    surface: Option<String>,
    drill: String,
    /// What the menu says of the exercise that has just ended.
    outcome: Option<String>,
    menu: Menu,
    pause: Pause,
    props: Option<Props>,
    /// How many balls are done with, and the game time of the last.
    settled: (usize, f64),
}

impl Practice {
    pub fn new(first: Option<Exercise>, surface: Option<String>) -> Self {
        Self {
            first,
            surface,
            ..Self::default()
        }
    }

    fn begin(&mut self, exercise: Exercise, runtime: &mut Runtime) -> Result<(), Failure> {
        let (pupil, seed) = (runtime.person(0, None), runtime.next_seed());
        let mut seat = Seat::person("Ball machine");
        seat.control = Control::Person {
            timing: Timing::Normal,
            helping_hand: false,
        };
        let feeder = Entrant {
            seat,
            outfit: pupil.outfit,
            person: None,
        };
        let fixture = Fixture {
            entrants: vec![pupil, feeder],
            format: None,
            surface: self.surface.clone(),
            seed,
        };
        runtime.start_match(0, &fixture)?;
        let (driver, own_row): (Box<dyn Driver>, _) = match exercise {
            Exercise::Lesson => (Box::new(Lesson::new(seed)), "Skip this step"),
            Exercise::Drill(name) => {
                self.drill = name;
                (
                    Box::new(Machine::new(&self.drill, seed)),
                    "Change the drill",
                )
            }
        };
        if let Some(play) = &mut runtime.courts[0].play {
            // A seat without an entrant has no athlete; the machine stands there instead.
            play.entrants.truncate(1);
            play.driver = Some(driver);
        }
        self.pause.own_rows = vec![own_row.into()];
        runtime.watch_court(0, false);
        runtime.input.swallow();
        Ok(())
    }

    fn open_menu(&mut self, runtime: &mut Runtime) {
        let tuning = &runtime.tuning;
        let play = runtime.courts.first_mut().and_then(|court| {
            court.idle_surface.clone_from(&self.surface);
            court.play.take()
        });
        if let Some(lesson) = play.as_ref().and_then(Play::driver::<Lesson>) {
            let (passed, steps) = (
                lesson.passed().iter().filter(|passed| **passed).count(),
                lesson.passed().len(),
            );
            self.outcome = Some(format!(
                "That was the lesson: you passed {passed} of {steps} steps. Work on one stroke with the ball machine, or go and play a match."
            ));
            self.menu.focus = 1;
        } else if let Some(machine) = play.as_ref().and_then(Play::driver::<Machine>) {
            let Tally {
                balls,
                balls_in,
                on_target,
                ..
            } = Tally::of(machine.attempts(), tuning);
            self.outcome = Some(format!(
                "{}: {balls_in} of {balls} in, and {on_target} on target.",
                capitalised(&self.drill)
            ));
            self.menu.focus = 2;
        }
        runtime.views.show_one(Subject::Television { court: 0 });
    }

    fn rows(&self) -> [Row<Item>; 4] {
        [
            Row::button(Item::Lesson, "Five-minute lesson"),
            Row::button(Item::Machine, "Ball machine"),
            Row::choice(Item::Drill, "Drill", capitalised(&self.drill)),
            Row::button(Item::Lobby, "Back to the lobby"),
        ]
    }

    fn step_drill(&mut self, step: i32, tuning: &Tuning) {
        let names: Vec<String> = tuning.practice.drills.names().map(Into::into).collect();
        self.drill = stepped(&names, &self.drill, step);
    }

    fn read_menu(&mut self, runtime: &mut Runtime) -> Result<Next, Failure> {
        runtime.shows_pointer = true;
        match self.menu.read(&self.rows(), &runtime.input) {
            Some(Chosen::Row(Item::Lesson, _)) => self.begin(Exercise::Lesson, runtime)?,
            Some(Chosen::Row(Item::Machine, _)) => {
                self.begin(Exercise::Drill(self.drill.clone()), runtime)?
            }
            Some(Chosen::Row(Item::Drill, step)) => self.step_drill(step, &runtime.tuning),
            Some(_) => return Ok(Next::home(runtime)),
            None => {}
        }
        Ok(Next::Stay)
    }

    fn draw_menu(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        const WIDTH: f32 = 440.0;
        let (rows, style) = (self.rows(), Type::plain(17.0, theme::MUTED));
        let note = self
            .outcome
            .as_deref()
            .unwrap_or("New here? Start with the lesson.");
        let note_height =
            canvas.wrapped(note, WIDTH, style).len() as f32 * style.size * 1.35 + 12.0;
        let mut room = canvas.dialog(
            "Practice",
            Vec2::new(WIDTH, note_height + Menu::height_for(rows.len())),
        );
        canvas.paragraph(&mut room.cut_top(note_height), note, style);
        self.menu.draw(canvas, room, &rows, true);
        menu_hints(canvas, runtime);
    }
}

fn session(runtime: &Runtime) -> Option<&Play> {
    runtime.courts.first()?.play.as_ref()
}

impl Activity for Practice {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        let court = runtime.courts.first().ok_or(NO_COURT)?;
        self.props = Some(Props::new(&mut context.scene.graph, court.node));
        // Whoever else has joined keeps their seat for the lobby.
        runtime.input.expect_people(runtime.input.people().max(1));
        self.step_drill(0, &runtime.tuning);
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

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        if session(runtime).is_none() {
            return self.read_menu(runtime);
        }
        let paused = self.pause.update(runtime);
        let lesson = runtime.courts[0]
            .play
            .as_mut()
            .and_then(Play::driver_mut::<Lesson>);
        let is_over = match (paused, lesson) {
            (Paused::Leave(_), _) => return Ok(Next::home(runtime)),
            (Paused::Own(_), Some(lesson)) => {
                lesson.skip(&runtime.tuning);
                false
            }
            (Paused::Own(_), None) => true,
            (Paused::No, Some(lesson)) => lesson.current(&runtime.tuning).is_none(),
            _ => false,
        };
        if is_over && runtime.launch.is_unattended() {
            return Ok(Next::Quit);
        } else if is_over {
            self.open_menu(runtime);
        }
        Ok(Next::Stay)
    }

    fn follow(&mut self, context: &mut Context) {
        let (tuning, play) = (&context.runtime.tuning, session(context.runtime));
        let (lesson, machine) = (
            play.and_then(Play::driver::<Lesson>),
            play.and_then(Play::driver::<Machine>),
        );
        let target = lesson
            .and_then(|lesson| lesson.target(tuning))
            .or(machine.and_then(|machine| machine.target(tuning)));
        if let Some(props) = &self.props {
            props.show(&mut context.scene.graph, Machine::mouth(tuning), target);
        }
        let balls = play.map_or(0, |play| panels::attempts(play).len());
        if balls != self.settled.0 {
            self.settled = (balls, context.runtime.clock.seconds());
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let Some(play) = session(runtime) else {
            return self.draw_menu(canvas, runtime);
        };
        hud::draw(
            canvas,
            runtime,
            hud::Parts {
                gauges: !self.pause.is_open(),
                ..hud::Parts::NONE
            },
        );
        if !self.pause.is_open() {
            panels::draw(
                canvas,
                runtime,
                play,
                (runtime.clock.seconds() - self.settled.1) as f32,
            );
        }
        self.pause.draw(canvas, runtime);
    }

    fn stop(&mut self, context: &mut Context) {
        if let Some(props) = self.props.take() {
            props.remove(&mut context.scene.graph);
        }
    }

    fn report(&mut self, runtime: &Runtime) -> Option<serde_json::Value> {
        let (play, tuning) = (session(runtime)?, &runtime.tuning);
        if let Some(machine) = play.driver::<Machine>() {
            return Some(
                json!({ "drill": self.drill, "tally": Tally::of(machine.attempts(), tuning) }),
            );
        }
        let lesson = play.driver::<Lesson>()?;
        let steps = tuning.practice.lesson.steps.names().zip(lesson.passed());
        let steps: Vec<_> = steps
            .map(|(name, passed)| json!({ "name": name, "passed": passed }))
            .collect();
        Some(
            json!({ "finished": lesson.current(tuning).is_none(), "steps": steps, "game_seconds": play.game.seconds() }),
        )
    }
}
