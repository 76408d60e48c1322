//! The lesson: a row of tasks, each of which ends when it is done or when its time is up.

use glam::Vec3;

use super::{Attempt, Machine, PUPIL, Target};
use crate::table::Named;
use crate::tuning::{Step, Task};
use crate::{Button, Event, Intent, Match, Stroke, TICK, Tuning, Verdict};

#[derive(Clone, Debug)]
pub struct Lesson {
    seed: u64,
    /// Whether it has the steps of a newcomer's start.
    is_short: bool,
    /// Made when the step starts.
    machine: Option<Machine>,
    /// Of this step.
    successes: u32,
    seconds: f32,
    /// Seconds since the step ended, while its outcome is shown.
    applause: Option<f32>,
    /// Whether each finished step was passed.
    passed: Vec<bool>,
}

impl Lesson {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            is_short: false,
            machine: None,
            successes: 0,
            seconds: 0.0,
            applause: None,
            passed: Vec::new(),
        }
    }

    /// Only the steps that a newcomer needs before a first game.
    pub fn short(seed: u64) -> Self {
        Self {
            is_short: true,
            ..Self::new(seed)
        }
    }

    pub fn is_short(&self) -> bool {
        self.is_short
    }

    pub fn steps<'a>(&self, tuning: &'a Tuning) -> &'a Named<Step> {
        match self.is_short {
            true => &tuning.practice.start.steps,
            false => &tuning.practice.lesson.steps,
        }
    }

    /// The step in hand, with its name; None once the lesson is over.
    pub fn current<'a>(&self, tuning: &'a Tuning) -> Option<(&'a str, &'a Step)> {
        self.steps(tuning).iter().nth(self.passed.len())
    }

    /// Whether each finished step was passed, as against skipped or timed out.
    pub fn passed(&self) -> &[bool] {
        &self.passed
    }

    pub fn successes(&self) -> u32 {
        self.successes
    }

    /// Whether the step has ended, and the next is about to start.
    pub fn is_between_steps(&self) -> bool {
        self.applause.is_some()
    }

    /// The balls of this step that are done with.
    pub fn attempts(&self) -> &[Attempt] {
        self.machine.as_ref().map_or(&[], Machine::attempts)
    }

    /// Where to run or to aim, if the step has such a place.
    pub fn target(&self, tuning: &Tuning) -> Option<Target> {
        let table = &tuning.practice.lesson;
        match self
            .current(tuning)
            .filter(|_| self.applause.is_none())?
            .1
            .task
        {
            Task::Run => {
                let [right, back] = table.rings[self.successes as usize % table.rings.len()];
                Some(Target {
                    centre: Vec3::new(right, 0.0, back),
                    radius: table.ring_radius,
                })
            }
            Task::Target => self.machine.as_ref()?.target(tuning),
            _ => None,
        }
    }

    pub fn skip(&mut self, tuning: &Tuning) {
        if let Some((_, step)) = self.current(tuning) {
            self.passed.push(self.successes >= step.goal);
            *self = Self {
                passed: std::mem::take(&mut self.passed),
                is_short: self.is_short,
                ..Self::new(self.seed.wrapping_add(1))
            };
        }
    }

    /// Plays one tick.
    pub fn step(&mut self, game: &mut Match, intent: Intent, tuning: &Tuning) -> Vec<Event> {
        let (current, ring) = (self.current(tuning), self.target(tuning));
        let machine = self.machine.get_or_insert_with(|| {
            let mut machine = Machine::new(current.map_or("", |(_, step)| &step.drill), self.seed);
            machine.set_up(game, tuning);
            machine
        });
        let Some((_, step)) = current else {
            return machine.step_without_feeding(game, intent, tuning);
        };
        self.seconds += TICK;
        let table = &tuning.practice.lesson;
        let feeds = step.task != Task::Run && self.applause.is_none();
        let events = if feeds {
            machine.step(game, intent, tuning)
        } else {
            machine.step_without_feeding(game, intent, tuning)
        };
        if let Some(applause) = &mut self.applause {
            *applause += TICK;
            if *applause >= table.between_steps {
                self.skip(tuning);
            }
            return events;
        }
        if step.task == Task::Run {
            self.successes +=
                u32::from(ring.is_some_and(|ring| ring.holds(game.players()[PUPIL].position)));
        } else {
            let done = machine
                .attempts()
                .iter()
                .filter(|attempt| fulfils(attempt, step.task, tuning));
            self.successes = done.count() as u32;
        }
        // A ball on its way is played out, but a serve that is never made must not hold things up.
        let ball_is_due = machine.is_busy() && !machine.feed_in_hand(tuning).serve;
        if self.successes >= step.goal || (self.seconds >= step.seconds && !ball_is_due) {
            self.applause = Some(0.0);
        }
        events
    }
}

fn fulfils(attempt: &Attempt, task: Task, tuning: &Tuning) -> bool {
    let Some(hit) = attempt.hit.as_ref().filter(|_| attempt.is_in) else {
        return false;
    };
    match task {
        Task::Run => false,
        Task::Return => true,
        Task::Perfect => hit.verdict == Verdict::Perfect,
        Task::Power => hit.power >= tuning.practice.lesson.hard_power,
        Task::Target => attempt.on_target,
        Task::Flat => hit.button == Button::Flat,
        Task::Slice => hit.button == Button::Slice,
        Task::Lob => hit.button == Button::Lob,
        Task::Volley => matches!(hit.stroke, Stroke::Volley | Stroke::Smash),
    }
}
