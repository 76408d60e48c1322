//! The host's one court: the room, and then match after match.

use super::OnlineOptions;
use super::session::Session;
use crate::base::Failure;
use crate::court::{Camera, Director, Exit, Exits, MatchResult, Play, Programme, hud};
use crate::language::message;
use crate::modes::{Context, MatchOptions, Mode, Next};
use crate::runtime::Runtime;
use crate::ui::Canvas;

pub(super) struct OnlineMatch {
    session: Session,
    options: MatchOptions,
    /// Of the last match whose results have been read.
    result: Option<MatchResult>,
}

impl OnlineMatch {
    pub fn new(session: Session, online: &OnlineOptions) -> Self {
        Self {
            session,
            options: online.plan.clone(),
            result: None,
        }
    }

    fn play<'a>(&self, runtime: &'a Runtime) -> Option<&'a Play> {
        runtime.courts[self.session.first_court].play.as_ref()
    }

    fn leave(&mut self, context: &mut Context) -> Next {
        let result = self.play(context.runtime).map(Play::result);
        context.pop(result.or(self.result.take()))
    }

    fn is_between_matches(&self, runtime: &Runtime) -> bool {
        !runtime.director_has_menu()
            && !self.session.connection.is_reconnecting_to_a_seat()
            && (self.play(runtime)).is_none_or(|play| runtime.is_done(play))
    }
}

impl Mode for OnlineMatch {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let court = self.options.court(context.runtime)?;
        let results = Some(Exits {
            again: Some(message!("results-rematch")),
            leave: message!("continue"),
        });
        let camera = Camera::People {
            shared: self.options.shared_view,
        };
        let waits = false;
        (context.runtime).watch(court, camera, Programme { waits, results });
        self.session.first_court = court;
        self.session.connection.client.ready();
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        if let Some(exit) = runtime.update_directors() {
            self.result = self.play(runtime).map(Play::result);
            self.session.connection.client.mark(exit == Exit::Again);
        }
        self.session.wait_in_room(self.is_between_matches(runtime));
        if self.session.run_menus(runtime).is_some() {
            return Ok(self.leave(context));
        }
        if let Err(error) = self.session.update(runtime) {
            return self.session.leave_for(error, context);
        }
        let game = self.play(runtime).filter(|play| play.is_over());
        let over_for = game.map_or(0.0, |play| play.game.seconds_in_phase());
        Ok(
            match self.session.is_done(over_for, Director::AFTERMATH, runtime) {
                true => self.leave(context),
                false => Next::Stay,
            },
        )
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        hud::draw(canvas, runtime.frame(), self.session.hud());
        self.session.draw(canvas, runtime);
    }

    fn stop(&mut self, context: &mut Context) {
        self.session.stop(context.runtime);
    }

    fn report(&mut self, _: &Runtime) -> Option<serde_json::Value> {
        Some(self.session.report())
    }

    fn wait_for_scene(&mut self, runtime: &Runtime) {
        self.session.keep_in_touch(runtime);
    }

    fn is_real_time(&self) -> bool {
        true
    }
}
