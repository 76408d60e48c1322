//! Going from one mode to another, each in its scene.

use super::App;
use super::reading::Loading;
use crate::base::Failure;
use crate::court::MatchResult;
use crate::modes::{Context, Handover, Mode, Next};

/// How a mode is to begin, once its scene is there.
pub(super) enum Entry {
    Start,
    Resume(Option<Box<MatchResult>>),
}

impl App {
    pub(super) fn with_context<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Mode, &mut Context) -> T,
    ) -> Result<T, Failure> {
        let (Some(runtime), Some((scene, _))) = (self.runtime.as_deref_mut(), &self.scene) else {
            return Err("no scene is loaded".into());
        };
        let mut context = Context {
            runtime,
            scene: &mut self.engine.scenes[*scene],
            has_caller: !self.callers.is_empty(),
            handover: None,
        };
        Ok(work(self.mode.as_mut(), &mut context))
    }

    /// Gives the mode its turn, and goes where it leads. False if that is out of the game.
    pub(super) fn update_mode(&mut self) -> Result<bool, Failure> {
        let (next, handover) =
            self.with_context(|mode, context| (mode.update(context), context.handover.take()))?;
        match (next?, handover) {
            (Next::Quit, _) => return Ok(false),
            (Next::Stay, None) => {}
            (Next::Switch(next), _) => {
                self.replace_mode(next)?;
                self.enter_mode(Entry::Start)?;
            }
            (Next::Stay, Some(Handover::Push(next))) => {
                let caller = self.replace_mode(next)?;
                self.callers.push(caller);
                self.enter_mode(Entry::Start)?;
            }
            (Next::Stay, Some(Handover::Pop(result))) => {
                let Some(caller) = self.callers.pop() else {
                    return Ok(false);
                };
                self.replace_mode(caller)?;
                self.enter_mode(Entry::Resume(result))?;
            }
        }
        Ok(true)
    }

    fn replace_mode(&mut self, next: Box<dyn Mode>) -> Result<Box<dyn Mode>, Failure> {
        self.with_context(|mode, context| mode.stop(context))?;
        Ok(std::mem::replace(&mut self.mode, next))
    }

    /// In a window the mode may have to wait behind the loading screen: see [`App::is_loading`].
    pub(super) fn enter_mode(&mut self, entry: Entry) -> Result<(), Failure> {
        let is_real_time = self.mode.is_real_time();
        let runtime = self.runtime();
        runtime.reset(if is_real_time {
            1.0
        } else {
            runtime.launch.speed
        });
        if !is_real_time {
            runtime.stage.hosts_time = None;
        }
        // A film's frames would depend on the machine's speed.
        if self.has_window() && self.runtime().launch.film.is_none() {
            self.loading = self.begin_loading();
        }
        match self.loading {
            Some(_) => self.entry = Some(entry),
            None => self.begin_mode(entry)?,
        }
        Ok(())
    }

    fn begin_mode(&mut self, entry: Entry) -> Result<(), Failure> {
        self.load_scene()?;
        self.loading = None;
        self.runtime().keep_time();
        self.with_context(|mode, context| match entry {
            Entry::Start => mode.start(context),
            Entry::Resume(result) => mode.resume(context, result.map(|result| *result)),
        })?
    }

    /// Whether the mode still waits for its scene. It begins when that has been read.
    pub(super) fn is_loading(&mut self) -> Result<bool, Failure> {
        if self.loading.as_mut().is_some_and(Loading::update) {
            self.finish_loading()?;
        }
        Ok(self.loading.is_some())
    }

    pub(super) fn finish_loading(&mut self) -> Result<(), Failure> {
        self.entry
            .take()
            .map_or(Ok(()), |entry| self.begin_mode(entry))
    }

    /// Starts the mode again if it has asked for another venue or other mods.
    pub(super) fn restage(&mut self) -> Result<(), Failure> {
        if !self.runtime().stage.is_stale {
            return Ok(());
        }
        self.with_context(|mode, context| mode.stop(context))?;
        self.enter_mode(Entry::Start)
    }
}
