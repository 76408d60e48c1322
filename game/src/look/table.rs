//! `look.ron`: the colours of each surface and the light at each time of day.

use fyrox::core::algebra::{Vector3, Vector4};
use sweetspot_sim::table;
use sweetspot_sim::table::{Checked, Named, require};

use crate::base::Colour;

/// A colour as the shaders take it.
pub(super) trait Shaded {
    fn with(self, fourth: f32) -> Vector4<f32>;

    /// As light that can be added to other light. The shaders take gamma to be 2.
    fn light(self, strength: f32) -> Vector4<f32>;
}

impl Shaded for Colour {
    fn with(self, fourth: f32) -> Vector4<f32> {
        (Vector3::from(self.0).cast() / 255.0).push(fourth)
    }

    fn light(self, strength: f32) -> Vector4<f32> {
        self.with(0.0).map(|channel| channel * channel * strength)
    }
}

table! {
    pub struct LookTable {
        pub surfaces: Named<Paint>,
        pub spare_colours: Vec<Colour>,
        pub day: Lighting,
        pub evening: Lighting,
        pub night: Lighting,
        pub life: LifeTable,
    } check has_spare_colours;

    pub struct Paint {
        pub court: Colour,
        pub surround: Colour,
        pub worn: Colour,
        pub lines: Colour,
        pub textures: String,
        pub wear: f32 = 0.0..=1.0,
        pub stripes: f32 = 0.0..=0.3,
        pub marks: f32 = 0.0..=1.0,
        pub dust: f32 = 0.0..=1.0,
        pub chalk: f32 = 0.0..=1.0,
    }

    pub struct LifeTable {
        pub crowd: CrowdTable,
        pub umpire: Kit,
        pub ball_kids: Kit,
        pub ball_kids_speed: f32 = 1.0..=7.0,
    }

    pub struct CrowdTable {
        pub liveliness: f32 = 0.0..=1.5,
        pub applause: f32 = 0.5..=10.0,
        pub great_rally: u32 = 2..=100,
        pub close_call: f32 = 0.0..=0.5,
    }

    #[derive(Copy)]
    pub struct Kit {
        pub top: Colour,
        pub shorts: Colour,
    }

    pub struct Lighting {
        pub sun: Colour,
        pub sun_strength: f32 = 0.0..=3.0,
        pub highest_sun: f32 = 10.0..=90.0,
        pub sky_light: Colour,
        pub ground_light: Colour,
        pub zenith: Colour,
        pub horizon: Colour,
        pub cloud_light: Colour,
        pub cloud_shade: Colour,
        pub windows: f32 = 0.0..=1.0,
        pub floodlit: bool,
    }
}

fn has_spare_colours(table: &LookTable) -> Checked {
    let some = !table.spare_colours.is_empty();
    require(some, "spare_colours", "needs at least one colour")
}

impl LookTable {
    /// A surface with no entry borrows that of one it is named after ("green clay"), or else is
    /// painted like the first, in a colour that its name picks.
    pub fn paint(&self, surface: &str) -> Paint {
        let lower = surface.to_lowercase();
        let namesake = || self.surfaces.iter().find(|(name, _)| lower.contains(name));
        if let Some(paint) = self.surfaces.get(surface).or_else(|| Some(namesake()?.1)) {
            return paint.clone();
        }
        let pick = surface.bytes().map(usize::from).sum::<usize>() % self.spare_colours.len();
        Paint {
            court: self.spare_colours[pick],
            ..self.surfaces.get_or_first(surface).clone()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sweetspot_sim::Files;
    use sweetspot_sim::table::Problems;

    fn modded(text: &str) -> Result<LookTable, Problems> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("tuning")).unwrap();
        std::fs::write(folder.path().join("tuning/look.ron"), text).unwrap();
        let files = Files::checkout().with_mod(folder.path()).unwrap();
        crate::look::style::Style::table(&files)
    }

    #[test]
    fn a_new_surface_looks_like_its_namesake_or_like_a_repainted_hard_court() {
        let table = modded("()").unwrap();
        assert_eq!(table.paint("Green Clay"), table.paint("clay"));
        let (carpet, hard) = (table.paint("carpet"), table.paint("hard"));
        assert_eq!(carpet.textures, hard.textures);
        assert_ne!(carpet.court, hard.court);
    }

    #[test]
    fn a_mod_gives_its_surface_a_look_by_stating_what_differs() {
        let text = r##"(surfaces: {"har-tru": (like: "clay", court: "#5c7d68")})"##;
        let paint = modded(text).unwrap().paint("har-tru");
        assert_eq!(paint.court, Colour([0x5c, 0x7d, 0x68]));
        assert_eq!(paint.textures, "clay");
    }

    #[test]
    fn a_bad_colour_is_reported_with_its_line() {
        for colour in ["red", "#fff", "#+12345", "#ééé"] {
            let problems = modded(&format!("(\n day: (sun: \"{colour}\"))")).unwrap_err();
            assert_eq!(problems.0[0].line, 2);
            assert!(problems.0[0].message.contains("must be a colour"));
        }
    }
}
