//! Tournaments and careers on screen. Their rules are in [`sweetspot_tour`].

pub(super) mod bracket;
mod careers;
mod choice;
mod confirm;
mod contest;
pub(super) mod cup;
mod figures;
mod history;
mod hub;
mod list;
mod on_court;
mod options;
pub(super) mod page;
mod plan;
mod planning;
mod preview;
mod ranking;
mod records;
mod scouting;
mod season;
mod sheet;
mod training;
mod trophy;
mod unfinished;
pub(super) mod words;

pub(crate) use plan::last_plan;
pub use records::Records;
pub(crate) use unfinished::{Unfinished, latest};

use std::sync::Arc;

use sweetspot_sim::record::Recording;
use sweetspot_tour::{Plan, Rules};

use super::{Context, Mode, Next, Viewer};
use crate::base::Failure;
use crate::language::say;
use crate::runtime::Runtime;
use crate::ui::Canvas;
use crate::venues;
use contest::{Contest, Running};
use figures::{Figures, Posing};

/// What leads on from a screen.
enum Step {
    Stay,
    To(Box<dyn Screen>),
    /// Takes up a career or a tournament.
    Open(Box<Running>),
    /// Puts it away, and goes back to the first screen.
    Close,
    Play(usize),
    Watch(Box<Recording>),
    Leave,
}

impl Step {
    fn to(screen: impl Screen + 'static) -> Self {
        Step::To(Box::new(screen))
    }
}

/// A screen of a career or a tournament that is open.
trait Screen {
    fn update(&mut self, running: &mut Running, rules: &Rules, runtime: &mut Runtime) -> Step;

    fn draw(&mut self, canvas: &mut Canvas, running: &Running, rules: &Rules, runtime: &Runtime);

    /// Who stands on the court behind it.
    fn posing(&self, _running: &Running, _rules: &Rules, _runtime: &Runtime) -> Option<Posing> {
        None
    }
}

/// The screen on which one is chosen.
enum Front {
    Careers(Box<careers::Careers>),
    Planning(Box<planning::Planning>),
    /// None: it was chosen on the main menu.
    Unfinished(Unfinished),
}

enum Showing {
    Screen(Box<dyn Screen>),
    Match(Box<on_court::OnCourt>),
}

/// A career, or a tournament.
pub struct Tour {
    front: Front,
    open: Option<(Running, Showing)>,
    /// None if the tour's table cannot be read.
    rules: Option<Rules>,
    figures: Figures,
}

impl Tour {
    /// `level` is the difficulty that a new career begins with.
    pub fn career(level: Option<String>) -> Self {
        Self::new(Front::Careers(Box::new(careers::Careers::new(level))))
    }

    /// `plan` is what the first screen proposes.
    pub fn tournament(people: usize, plan: Plan) -> Self {
        Self::new(Front::Planning(Box::new(planning::Planning::new(
            people, plan,
        ))))
    }

    fn new(front: Front) -> Self {
        Self {
            front,
            open: None,
            rules: None,
            figures: Figures::default(),
        }
    }

    /// Takes up tables that have been changed.
    fn refresh_rules(&mut self, runtime: &mut Runtime) {
        let is_current = |rules: &Rules| Arc::ptr_eq(&rules.tuning, &runtime.tuning);
        if !self.rules.as_ref().is_some_and(is_current) {
            match venues::tour_rules(&runtime.files, runtime.tuning.clone()) {
                Ok(rules) => self.rules = Some(rules),
                Err(problems) => runtime.tell(problems),
            }
        }
        if let Some(rules) = &mut self.rules {
            rules.tuning.clone_from(&runtime.tuning);
        }
    }

    fn take(&mut self, step: Step, context: &mut Context) -> Next {
        let was_on_court = matches!(self.open, Some((_, Showing::Match(_))));
        match (step, &mut self.open) {
            (Step::Stay, _) => {}
            (Step::To(screen), Some((_, showing))) => {
                *showing = Showing::Screen(screen);
                context.runtime.stage.is_stale |= was_on_court;
            }
            (Step::Play(fixture), Some((_, showing))) => {
                *showing = Showing::Match(Box::new(on_court::OnCourt::new(fixture)));
                context.runtime.stage.is_stale = true;
            }
            (Step::Open(running), open) => {
                // From the main menu, it goes straight to a match that waits.
                let awaited = (running.event())
                    .and_then(|event| event.awaited().first().copied())
                    .filter(|_| matches!(self.front, Front::Unfinished(_)));
                let first: Box<dyn Screen> = match (&running.contest, awaited) {
                    (_, Some(fixture)) => Box::new(preview::Preview::new(fixture)),
                    (Contest::Career(_), _) => Box::new(hub::Hub::default()),
                    (Contest::Tournament(_), _) => Box::new(sheet::Sheet::default()),
                };
                *open = Some((*running, Showing::Screen(first)));
                context.runtime.stage.is_stale = true;
            }
            (Step::Close, open) if matches!(self.front, Front::Unfinished(_)) => {
                // Dropping it waits for its last save, which the menu reads.
                *open = None;
                return context.pop(None);
            }
            (Step::Close, open) => (*open, context.runtime.stage.is_stale) = (None, true),
            (Step::Watch(recording), _) => return context.push(Viewer::new(*recording)),
            (Step::Leave, _) | (_, None) => return context.pop(None),
        }
        // The venue changes with the week's event.
        let wanted = self.venue(context.runtime);
        let stage = &mut context.runtime.stage;
        stage.is_stale |= wanted.is_some_and(|venue| venue != stage.wanted);
        Next::Stay
    }
}

impl Mode for Tour {
    fn venue(&self, _: &Runtime) -> Option<String> {
        if let (None, Front::Planning(planning)) = (&self.open, &self.front) {
            return planning.venue();
        }
        let event = self.open.as_ref()?.0.event()?;
        Some(self.rules.as_ref()?.site(&event.site.venue).venue).filter(|name| !name.is_empty())
    }

    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        // Such a venue could not be loaded, and the club has stood in.
        if let Some((wanted, rules)) = self.venue(runtime).zip(self.rules.as_mut()) {
            rules
                .sites
                .retain(|site| site.venue != wanted || wanted == runtime.stage.wanted);
        }
        self.refresh_rules(runtime);
        let Some(rules) = &self.rules else {
            return Ok(());
        };
        runtime.shows_pointer = true;
        match (&mut self.open, &mut self.front) {
            (None, Front::Careers(careers)) => careers.start(runtime),
            (None, Front::Planning(planning)) => planning.start(rules, runtime),
            (None, Front::Unfinished(_)) => {}
            (Some((running, showing)), _) => {
                runtime.input.expect_people(running.people());
                if matches!(showing, Showing::Match(on_court) if !on_court.is_awaited(running)) {
                    runtime.announce(|| say!("tour-match-is-over"));
                    *showing = Showing::Screen(Box::new(sheet::Sheet::default()));
                }
                if let Showing::Match(on_court) = showing
                    && let Err(fault) = on_court.start(running, rules, runtime)
                {
                    if runtime.launch.is_unattended() {
                        return Err(fault.into());
                    }
                    runtime.announce(|| say!("tour-cannot-play", cause = &fault));
                    *showing = Showing::Screen(Box::new(sheet::Sheet::default()));
                }
            }
        }
        Ok(())
    }

    fn carry_on(&mut self, _: &mut Context, moves: &[Option<usize>]) -> Result<bool, Failure> {
        Ok(match &mut self.open {
            Some((_, Showing::Match(on_court))) => super::follow_court(&mut on_court.court, moves),
            _ => false,
        })
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        self.refresh_rules(context.runtime);
        let (runtime, Some(rules)) = (&mut *context.runtime, &self.rules) else {
            return Ok(context.pop(None));
        };
        let step = match (&mut self.open, &mut self.front) {
            (None, Front::Careers(careers)) => careers.update(rules, runtime),
            (None, Front::Planning(planning)) => planning.update(rules, runtime),
            (None, Front::Unfinished(unfinished)) => unfinished.take_up(runtime),
            (Some((running, Showing::Match(on_court))), _) => {
                on_court.update(running, rules, runtime)
            }
            (Some((running, Showing::Screen(screen))), _) => {
                running.play_others(rules, runtime);
                match runtime.launch.is_unattended() {
                    true => running.go_on_alone(rules),
                    false => screen.update(running, rules, runtime),
                }
            }
        };
        let next = self.take(step, context);
        let (runtime, graph) = (&mut *context.runtime, &mut context.scene.graph);
        match (&self.open, &self.rules) {
            (Some((_, Showing::Match(_))), _) => {}
            (Some((running, Showing::Screen(screen))), Some(rules)) => {
                let surface = running.surface(rules);
                let posing = screen.posing(running, rules, runtime);
                self.figures.show(posing, Some(surface), runtime, graph);
            }
            _ => {
                let surface = match &self.front {
                    Front::Planning(planning) => Some(planning.surface()),
                    _ => None,
                };
                self.figures.show(None, surface, runtime, graph)
            }
        }
        Ok(next)
    }

    fn follow(&mut self, context: &mut Context) {
        if let (Some((running, Showing::Match(on_court))), Some(rules)) =
            (&mut self.open, &self.rules)
        {
            on_court.keep(running, rules, context.runtime);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let Some(rules) = &self.rules else { return };
        match (&mut self.open, &mut self.front) {
            (None, Front::Careers(careers)) => careers.draw(canvas, runtime),
            (None, Front::Planning(planning)) => planning.draw(canvas, rules, runtime),
            (None, Front::Unfinished(_)) => {}
            (Some((_, Showing::Match(on_court))), _) => on_court.draw(canvas, runtime),
            (Some((running, Showing::Screen(screen))), _) => {
                screen.draw(canvas, running, rules, runtime)
            }
        }
    }

    fn stop(&mut self, context: &mut Context) {
        self.figures.clear(&mut context.scene.graph);
    }

    fn report(&mut self, _: &Runtime) -> Option<serde_json::Value> {
        Some(self.open.as_ref()?.0.report())
    }
}
