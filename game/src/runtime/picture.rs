//! The quality and the render scale in force, from the flags, the settings and the machine.

use super::Runtime;
use crate::base::{Quality, QualityChoice};
use crate::look::AutoQuality;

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
    pub(crate) fn judge_frame(&mut self) {
        // A film's clock waits for every frame.
        let is_judged = self.quality_choice() == QualityChoice::Auto && self.launch.film.is_none();
        if is_judged && self.auto_quality.time(self.times.rendering.as_secs_f32()) {
            self.adjust_picture();
        }
    }
}
