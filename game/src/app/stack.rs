//! Going from one mode to another, each in its scene.

use super::App;
use crate::base::Failure;
use crate::modes::{Context, Handover, Mode, Next};
use crate::playable;
use crate::scripts::{find_courts, scripted_by_designers};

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
        self.load_scene()?;
        self.with_context(begin)?
    }

    /// The mode's scene, unless that is the one in use.
    fn load_scene(&mut self) -> Result<(), Failure> {
        let chosen = self
            .runtime()
            .launch
            .scene
            .clone()
            .filter(|_| self.mode.scene() == self.replaced_scene);
        let path = chosen.unwrap_or(self.mode.scene().into());
        if self
            .scene
            .as_ref()
            .is_some_and(|(_, loaded)| *loaded == path)
        {
            return Ok(());
        }
        let (files, tuning) = (self.runtime().files.clone(), self.runtime().tuning.clone());
        let (mut scene, validated) = playable::load(&self.engine, &files, &path, Some(&tuning))?;
        validated
            .warnings
            .0
            .into_iter()
            .for_each(|warning| self.runtime().tell(warning));
        let courts = find_courts(&scene.graph);
        self.runtime().enter(&mut scene, courts);
        for node in scripted_by_designers(&scene.graph) {
            self.runtime().look.set_free(&scene.graph, node);
        }
        self.hooks.enter(&mut scene.graph);
        if let Some((old, _)) = self.scene.take() {
            self.engine.scenes.remove(old);
        }
        let handle = self.engine.scenes.add(scene);
        self.engine.register_scripted_scene(handle);
        self.scene = Some((handle, path));
        Ok(())
    }
}
