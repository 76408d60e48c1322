//! `rackets.ron`: the frames and strings that there are to choose from, and the named rackets.

use super::racket::{limits, pattern_fits};
use crate::table::{Checked, Field, Limits, Named, Node, Problems, advice, require};
use crate::text::excerpt;
use crate::{Colour, Files};

crate::table! {
    pub struct RacketsTable {
        pub tensions: [f32; 2] = limits::TENSION,
        pub weight_cost: f32 = 0.0..=1.0,
        pub wobble: f32 = 0.01..=2.0,
        pub stray: f32 = 0.0..=2.0,
        pub opening: f32 = 0.0..=5.0,
        pub drag: f32 = 0.0..=1.0,
        pub frames: Named<FrameKind>,
        pub strings: Named<StringKind>,
        pub rackets: Named<NamedRacket>,
    } check check_rackets;

    pub struct FrameKind {
        pub title: String,
        pub about: String,
        pub paint: Colour,
        pub trim: Colour,
        pub build: Option<FrameBuild>,
    }

    pub struct FrameBuild {
        pub head: [f32; 2] = limits::HEAD,
        pub mains: u32 = limits::MAINS,
        pub crosses: u32 = limits::CROSSES,
        pub spacing: [f32; 2] = limits::SPACING,
        pub mass: f32 = limits::MASS,
        pub balance_to_strings: f32 = limits::BALANCE_TO_STRINGS,
        pub swing_inertia: f32 = limits::SWING_INERTIA,
        pub twist_inertia: f32 = limits::TWIST_INERTIA,
    } check check_frame;

    pub struct StringKind {
        pub title: String,
        pub about: String,
        pub colour: Colour,
        pub build: Option<StringBuild>,
    }

    pub struct StringBuild {
        pub stretch_stiffness: f32 = limits::STRETCH_STIFFNESS,
        pub density: f32 = limits::DENSITY,
        pub damping: f32 = limits::DAMPING,
        pub friction: f32 = limits::FRICTION,
        pub crossing_friction: f32 = limits::CROSSING_FRICTION,
    }

    pub struct NamedRacket {
        pub title: String,
        pub frame: String,
        pub string: String,
        pub tension: Option<f32> = limits::TENSION,
    }
}

fn check_frame(frame: &FrameBuild) -> Checked {
    require(
        pattern_fits([frame.mains, frame.crosses], frame.spacing, frame.head),
        "spacing",
        "must let all the mains and crosses fit inside the head",
    )
}

fn check_rackets(table: &RacketsTable) -> Checked {
    const FROM_RACKET: &str = "must begin with the standard entry; change that one in racket.ron";
    let [loosest, tightest] = table.tensions;
    require(
        loosest <= tightest,
        "tensions",
        "must give the loosest first",
    )?;
    let (frame, string) = (table.frames.first(), table.strings.first());
    require(frame.1.build.is_none(), "frames", FROM_RACKET)?;
    require(string.1.build.is_none(), "strings", FROM_RACKET)?;
    let (_, first) = table.rackets.first();
    let is_standard = first.frame == frame.0 && first.string == string.0 && first.tension.is_none();
    require(is_standard, "rackets", FROM_RACKET)
}

impl RacketsTable {
    /// Reads the table, and checks that each racket is made of what it offers.
    pub(super) fn load(files: &Files, problems: &mut Problems) -> Option<Self> {
        Self::of_tree(&files.tree("rackets", problems)?, problems)
    }

    pub(super) fn of_tree(tree: &Node, problems: &mut Problems) -> Option<Self> {
        let table = Self::read(tree, "rackets", Limits::NONE, problems)?;
        let [loosest, tightest] = table.tensions;
        let mut is_sound = true;
        for (name, racket) in table.rackets.iter() {
            let mut refuse = |field: &str, cause: String| {
                problems.add(&tree.nearest(&["rackets", name, field]).place, cause);
                is_sound = false;
            };
            for (field, part, names) in [
                ("frame", &racket.frame, Vec::from_iter(table.frames.names())),
                (
                    "string",
                    &racket.string,
                    Vec::from_iter(table.strings.names()),
                ),
            ] {
                if !names.contains(&part.as_str()) {
                    let (advice, part) = (advice(part, names.iter().copied()), excerpt(part));
                    refuse(field, format!("there is no {field} \"{part}\"{advice}"));
                }
            }
            if (racket.tension).is_some_and(|tension| !(loosest..=tightest).contains(&tension)) {
                let cause =
                    format!("`tension` must be within `tensions`, from {loosest} to {tightest}");
                refuse("tension", cause);
            }
        }
        is_sound.then_some(table)
    }
}
