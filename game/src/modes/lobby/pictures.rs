//! The menus' pictures, each read when it first comes into sight.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use sweetspot_sim::table::Problem;

use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Picture, theme};

const SIZE: (u32, u32) = (640, 360);
/// A picture that has the focus is this much larger, and grows so in about 1 / `ZOOM_RATE` seconds.
const ZOOM: f32 = 0.06;
const ZOOM_RATE: f32 = 7.0;

#[derive(Default)]
pub(in crate::modes) struct Pictures {
    /// Each with how far it has grown.
    read: HashMap<PathBuf, Option<(Picture, f32)>>,
    complaints: Vec<Problem>,
}

impl Pictures {
    /// False if the file is no picture.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Area,
        file: &Path,
        is_lit: bool,
        runtime: &Runtime,
    ) -> bool {
        let read = self.read.entry(file.into()).or_insert_with(|| {
            let picture = Picture::load(file, SIZE.0, SIZE.1);
            Some((
                picture
                    .map_err(|problem| self.complaints.push(problem))
                    .ok()?,
                0.0,
            ))
        });
        let Some((picture, growth)) = read else {
            return false;
        };
        let goal = f32::from(is_lit && !runtime.settings.reduced_motion);
        *growth = goal + (*growth - goal) * (-ZOOM_RATE * runtime.clock.real_dt).exp();
        canvas.picture(area, picture, Canvas::CARD_ROUNDING, 1.0 + ZOOM * *growth);
        true
    }

    /// One of `data/textures/menu`, which a mod may have its own of.
    pub fn draw_own(
        &mut self,
        canvas: &mut Canvas,
        area: Area,
        name: &str,
        is_lit: bool,
        runtime: &Runtime,
    ) {
        let file = runtime
            .files
            .resolve(format!("data/textures/menu/{name}.jpg"));
        if !self.draw(canvas, area, &file, is_lit, runtime) {
            canvas.rounded(area, Canvas::CARD_ROUNDING, theme::WELL);
        }
    }

    pub fn complaints(&mut self) -> impl Iterator<Item = Problem> {
        self.complaints.drain(..)
    }
}
