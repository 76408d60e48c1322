//! Going from one mode to another, each in its scene.

use super::App;
use crate::base::Failure;
use crate::modes::{Context, Handover, Mode, Next};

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
                self.enter_mode(|mode, context| mode.start(context))?;
            }
            (Next::Stay, Some(Handover::Push(next))) => {
                let caller = self.replace_mode(next)?;
                self.callers.push(caller);
                self.enter_mode(|mode, context| mode.start(context))?;
            }
            (Next::Stay, Some(Handover::Pop(result))) => {
                let Some(caller) = self.callers.pop() else {
                    return Ok(false);
                };
                self.replace_mode(caller)?;
                self.enter_mode(|mode, context| {
                    mode.resume(context, result.map(|result| *result))
                })?;
            }
        }
        Ok(true)
    }

    fn replace_mode(&mut self, next: Box<dyn Mode>) -> Result<Box<dyn Mode>, Failure> {
        self.with_context(|mode, context| mode.stop(context))?;
        Ok(std::mem::replace(&mut self.mode, next))
    }

    pub(super) fn enter_mode(
        &mut self,
        begin: impl FnOnce(&mut dyn Mode, &mut Context) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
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
        self.load_scene()?;
        self.runtime().keep_time();
        self.with_context(begin)?
    }

    /// Starts the mode again if it has asked for another venue or other mods.
    pub(super) fn restage(&mut self) -> Result<(), Failure> {
        if !self.runtime().stage.is_stale {
            return Ok(());
        }
        self.with_context(|mode, context| mode.stop(context))?;
        self.enter_mode(|mode, context| mode.start(context))
    }
}
