//! The menus' pictures, each read when it first comes into sight.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use sweetspot_sim::table::Problem;

use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Picture, theme};

/// In pixels, of 16 by 9. A picture is read at the least that covers its card, since it has no mipmaps.
const WIDTHS: [u32; 4] = [320, 480, 640, 960];
/// A picture that has the focus is this much larger, and grows so in about 1 / `ZOOM_RATE` seconds.
const ZOOM: f32 = 0.06;
const ZOOM_RATE: f32 = 7.0;

#[derive(Default)]
pub struct Pictures {
    /// By file and width, each with how far it has grown.
    read: HashMap<(PathBuf, u32), Option<(Picture, f32)>>,
    /// Where each of the menu's own is, so that the mods are searched for it once.
    found: HashMap<String, PathBuf>,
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
        let pixels = canvas.to_pixels(area).size;
        let needed = pixels.x.max(pixels.y * 16.0 / 9.0) as u32;
        let width = WIDTHS
            .into_iter()
            .find(|width| *width >= needed)
            .unwrap_or(WIDTHS[3]);
        let read = self.read.entry((file.into(), width)).or_insert_with(|| {
            let picture = Picture::load(file, width, width * 9 / 16);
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
        let find = || (runtime.files).resolve(format!("data/textures/menu/{name}.jpg"));
        let file = self.found.entry(name.into()).or_insert_with(find).clone();
        if !self.draw(canvas, area, &file, is_lit, runtime) {
            canvas.rounded(area, Canvas::CARD_ROUNDING, theme::WELL);
        }
    }

    /// Of the files that could not be read since the last call.
    pub fn complain(&mut self, runtime: &mut Runtime) {
        (self.complaints.drain(..)).for_each(|problem| runtime.tell(problem));
    }
}
