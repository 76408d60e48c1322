//! The quality and the render scale in force, from the flags, the settings and the machine; and
//! what each view must be able to see.

use std::time::Duration;

use fyrox::scene::graph::Graph;

use super::Runtime;
use crate::base::convert::{matrix, vector};
use crate::base::{Quality, QualityChoice};
use crate::look::{AutoQuality, Focus};

impl Runtime {
    pub(crate) fn quality_choice(&self) -> QualityChoice {
        match (self.launch.quality, self.launch.auto_quality) {
            (Some(quality), _) => quality.into(),
            (None, true) => QualityChoice::Auto,
            (None, false) => self.settings.quality_choice(),
        }
    }

    /// The quality that the scene is drawn at.
    pub fn quality(&self) -> Quality {
        self.quality_choice()
            .fixed()
            .unwrap_or(self.auto_quality.quality())
    }

    pub(crate) fn render_scale(&self) -> f32 {
        self.launch
            .render_scale
            .unwrap_or(self.settings.render_scale)
    }

    pub(super) fn adjust_picture(&mut self) {
        self.look.set_quality(self.quality());
        self.look.set_render_scale(self.render_scale());
    }

    /// `refresh_rate` is the screen's, if frames wait for it.
    pub(crate) fn meet_renderer(&mut self, name: Option<String>, refresh_rate: Option<f32>) {
        self.auto_quality = AutoQuality::new(name.as_deref().unwrap_or_default(), refresh_rate);
        self.renderer = name;
        self.adjust_picture();
    }

    /// Lowers an automatic quality if the frames that have been drawn were too slow.
    pub(crate) fn judge_frame(&mut self, since_last: Duration) {
        let took = self.launch.fps.map_or(since_last, |_| self.times.rendering);
        // A film's clock waits for every frame.
        let is_judged = self.quality_choice() == QualityChoice::Auto && self.launch.film.is_none();
        if is_judged && self.auto_quality.time(took.as_secs_f32()) {
            self.adjust_picture();
        }
    }

    /// Fades whatever hides the play from each view.
    pub(crate) fn clear_the_views(&mut self, graph: &Graph) {
        for view in self.views.all() {
            let mut focus = Focus::default();
            match view
                .subject
                .court()
                .and_then(|court| self.courts.get(court))
            {
                None => focus.ball = Some(vector(view.lens.target)),
                Some(court) => {
                    let in_world = |point| vector(court.placement.transform_point3(point));
                    focus.court = Some(matrix(court.placement));
                    if let Some(play) = court.shown() {
                        let chests = play
                            .game
                            .players()
                            .iter()
                            .map(|player| player.position.with_y(1.2));
                        focus.people = chests.map(in_world).collect();
                        focus.ball = Some(in_world(play.ball(self.clock.alpha).position));
                    }
                }
            }
            self.look
                .clear_the_view(graph, view.camera(), focus, self.clock.real_dt);
        }
    }
}
