//! Practice: its menu, the lesson and the ball machine. The first person plays.

mod panels;
mod props;

use glam::Vec2;
use serde_json::json;
use sweetspot_sim::practice::{Lesson, Machine, Tally};
use sweetspot_sim::{Control, Lineup, Seat, Timing, Tuning};

use super::{Context, Mode, Next, Pause, Paused, follow_court};
use crate::base::Failure;
use crate::court::{Camera, Drill, MatchRequest, Play, Programme, Source, hud};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Menu, Row, Type, capitalised, menu_hints, stepped, theme};
use props::Props;

const BENCH: &str = "Back to the bench";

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

#[derive(Default)]
pub struct Practice {
    /// What to start with, instead of the menu.
    first: Option<Exercise>,
    /// Known once it has started.
    court: usize,
    surface: Option<String>,
    /// The person whose own player and racket are being tried, from the stringing bench.
    trying: Option<usize>,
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

    pub(super) fn trying_racket_of(self, person: usize) -> Self {
        Self {
            trying: Some(person),
            ..self
        }
    }

    fn begin(&mut self, exercise: Exercise, runtime: &mut Runtime) -> Result<(), Failure> {
        let mut feeder = Seat::person("Ball machine");
        feeder.control = Control::Person {
            timing: Timing::Normal,
            helping_hand: false,
        };
        let lineup = Lineup::new(
            &[Some(0), None],
            |pupil| match self.trying {
                Some(person) => Some(runtime.own_player(person, None)),
                None => Some(runtime.person(pupil, None)),
            },
            |_| feeder.clone(),
        );
        let seed = runtime.next_seed();
        let (drill, own_row) = match exercise {
            Exercise::Lesson => (Drill::Lesson(Box::new(Lesson::new(seed))), "Skip this step"),
            Exercise::Drill(name) => {
                self.drill = name;
                (
                    Drill::Machine(Box::new(Machine::new(&self.drill, seed))),
                    "Change the drill",
                )
            }
        };
        let request = MatchRequest {
            lineup,
            format: None,
            surface: self.surface.clone(),
            seed,
        };
        // A seat without an entrant has no athlete; the machine stands there instead.
        runtime
            .start_match(self.court, &request, Source::Drill(drill))?
            .entrants
            .truncate(1);
        self.pause.own_rows = vec![own_row.into()];
        (self.pause.own_rows).splice(..0, self.trying.map(|_| BENCH.into()));
        runtime.input.swallow();
        Ok(())
    }

    /// The exercise that is on, if any.
    fn session<'a>(&self, runtime: &'a Runtime) -> Option<(&'a Play, &'a Drill)> {
        let play = runtime.courts.get(self.court)?.play.as_ref()?;
        match &play.source {
            Source::Drill(drill) => Some((play, drill)),
            _ => None,
        }
    }

    fn open_menu(&mut self, runtime: &mut Runtime) {
        let source = runtime.clear_court(self.court).map(|play| play.source);
        runtime.courts[self.court]
            .idle_surface
            .clone_from(&self.surface);
        let tuning = &runtime.tuning;
        if let Some(Source::Drill(Drill::Lesson(lesson))) = &source {
            let (passed, steps) = (
                lesson.passed().iter().filter(|passed| **passed).count(),
                lesson.passed().len(),
            );
            self.outcome = Some(format!(
                "That was the lesson: you passed {passed} of {steps} steps. Work on one stroke with the ball machine, or go and play a match."
            ));
            self.menu.focus = 1;
        } else if let Some(Source::Drill(Drill::Machine(machine))) = &source {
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
    }

    fn rows(&self) -> [Row<Item>; 4] {
        [
            Row::button(Item::Lesson, "Five-minute lesson"),
            Row::button(Item::Machine, "Ball machine"),
            Row::choice(Item::Drill, "Drill", capitalised(&self.drill)),
            Row::button(
                Item::Lobby,
                if self.trying.is_some() {
                    BENCH
                } else {
                    "Back to the lobby"
                },
            ),
        ]
    }

    fn step_drill(&mut self, step: i32, tuning: &Tuning) {
        let names: Vec<String> = tuning.practice.drills.names().map(Into::into).collect();
        self.drill = stepped(&names, &self.drill, step);
    }

    fn read_menu(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        runtime.shows_pointer = true;
        match self.menu.read(&self.rows(), &runtime.input) {
            Some(Chosen::Row(Item::Lesson, _)) => self.begin(Exercise::Lesson, runtime)?,
            Some(Chosen::Row(Item::Machine, _)) => {
                self.begin(Exercise::Drill(self.drill.clone()), runtime)?
            }
            Some(Chosen::Row(Item::Drill, step)) => self.step_drill(step, &runtime.tuning),
            Some(_) => return Ok(context.pop(None)),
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
        menu_hints(canvas, &runtime.input);
    }
}

impl Mode for Practice {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        self.court = runtime.main_court()?;
        runtime.watch(
            self.court,
            Camera::People { shared: false },
            Programme::default(),
        );
        self.props = Some(Props::new(
            &mut context.scene.graph,
            runtime.courts[self.court].node,
        ));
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

    fn carry_on(
        &mut self,
        context: &mut Context,
        moves: &[Option<usize>],
    ) -> Result<bool, Failure> {
        let goes_on = follow_court(&mut self.court, moves);
        if goes_on {
            let court = context.runtime.courts[self.court].node;
            self.props = Some(Props::new(&mut context.scene.graph, court));
        }
        Ok(goes_on)
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        if self.session(runtime).is_none() {
            return self.read_menu(context);
        }
        let paused = self.pause.update(runtime);
        let lesson = match &mut runtime.courts[self.court].play {
            Some(Play {
                source: Source::Drill(Drill::Lesson(lesson)),
                ..
            }) => Some(lesson),
            _ => None,
        };
        let is_over = match (paused, lesson) {
            (Paused::Leave(_), _) => return Ok(context.pop(None)),
            (Paused::Own(0), _) if self.trying.is_some() => return Ok(context.pop(None)),
            (Paused::Own(_), Some(lesson)) => {
                lesson.skip(&runtime.tuning);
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
        let tuning = &context.runtime.tuning;
        let drill = self.session(context.runtime).map(|(_, drill)| drill);
        let target = drill.and_then(|drill| match drill {
            Drill::Lesson(lesson) => lesson.target(tuning),
            Drill::Machine(machine) => machine.target(tuning),
        });
        if let Some(props) = &self.props {
            props.show(&mut context.scene.graph, Machine::mouth(tuning), target);
        }
        let balls = drill.map_or(0, |drill| drill.attempts().len());
        if balls != self.settled.0 {
            self.settled = (balls, context.runtime.clock.seconds());
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let Some((_, drill)) = self.session(runtime) else {
            return self.draw_menu(canvas, runtime);
        };
        hud::draw(
            canvas,
            runtime.frame(),
            hud::Shown {
                gauges: !self.pause.is_open(),
                ..hud::Shown::NONE
            },
        );
        if !self.pause.is_open() {
            panels::draw(
                canvas,
                runtime,
                self.court,
                drill,
                (runtime.clock.seconds() - self.settled.1) as f32,
                self.trying,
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
        let ((play, drill), tuning) = (self.session(runtime)?, &runtime.tuning);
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
