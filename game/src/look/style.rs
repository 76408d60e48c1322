//! `look.ron` together with the pictures that it names.

use std::collections::HashMap;

use fyrox::resource::texture::TextureResource;
use sweetspot_sim::Files;
use sweetspot_sim::table::Problems;

use super::table::{Lighting, LookTable, Paint};
use super::{TimeOfDay, load_picture};

/// A surface's paint with its pictures loaded.
#[derive(Clone)]
pub struct Finish {
    pub paint: Paint,
    pub grain: TextureResource,
    pub wear: TextureResource,
}

pub struct Style {
    pub table: LookTable,
    pub clouds: TextureResource,
    /// Grain and wear, by the `textures` name of a paint.
    pictures: HashMap<String, [TextureResource; 2]>,
}

impl Style {
    pub fn table(files: &Files) -> Result<LookTable, Problems> {
        let mut problems = Problems::default();
        let table = files.table("look", &mut problems);
        problems.or(table)
    }

    pub fn load(files: &Files) -> Result<Self, Problems> {
        let table = Self::table(files)?;
        let mut pictures = HashMap::new();
        for (_, paint) in table.surfaces.iter() {
            let load = |kind| load_picture(files, &format!("{}-{kind}", paint.textures));
            if !pictures.contains_key(&paint.textures) {
                pictures.insert(paint.textures.clone(), [load("grain")?, load("wear")?]);
            }
        }
        Ok(Self {
            table,
            pictures,
            clouds: load_picture(files, "clouds")?,
        })
    }

    pub fn lighting(&self, time: TimeOfDay) -> &Lighting {
        match time {
            TimeOfDay::Day => &self.table.day,
            TimeOfDay::Evening => &self.table.evening,
            TimeOfDay::Night => &self.table.night,
        }
    }

    pub fn finish(&self, surface: &str) -> Finish {
        let paint = self.table.paint(surface);
        let [grain, wear] = self.pictures[&paint.textures].clone();
        Finish { paint, grain, wear }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::picture::LARGEST_PICTURE;
    use image::DynamicImage;

    #[test]
    fn a_picture_of_any_kind_loads_and_a_bad_one_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("textures/clay-wear.png");
        std::fs::create_dir(file.parent().unwrap()).unwrap();
        let files = Files::checkout().with_mod(folder.path()).unwrap();
        for picture in [DynamicImage::new_luma16(3, 5), DynamicImage::new_rgb8(1, 1)] {
            picture.save(&file).unwrap();
            let wear = Style::load(&files).unwrap().finish("clay").wear;
            let size = wear.data_ref().kind().rectangle_size().unwrap();
            assert_eq!((size.x, size.y), (picture.width(), picture.height()));
        }
        let blamed = || Style::load(&files).err().unwrap().0.remove(0).file;
        DynamicImage::new_luma8(LARGEST_PICTURE + 1, 1)
            .save(&file)
            .unwrap();
        assert_eq!(blamed(), file.display().to_string());
        std::fs::write(&file, "not a picture").unwrap();
        assert_eq!(blamed(), file.display().to_string());
    }
}
