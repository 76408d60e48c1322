//! `racket.ron`: the racket and its strings.

/// The ranges of a racket's measures, in every table that gives one.
pub(crate) mod limits {
    use std::ops::RangeInclusive;

    pub const TENSION: RangeInclusive<f64> = 40.0..=400.0;
    pub const MAINS: RangeInclusive<u32> = 8..=24;
    pub const CROSSES: RangeInclusive<u32> = 8..=28;
    pub const SPACING: RangeInclusive<f64> = 0.008..=0.025;
    pub const STRETCH_STIFFNESS: RangeInclusive<f64> = 1e3..=4e4;
    pub const DENSITY: RangeInclusive<f64> = 0.0008..=0.005;
    pub const DAMPING: RangeInclusive<f64> = 0.0..=5000.0;
    pub const FRICTION: RangeInclusive<f64> = 0.05..=1.5;
    pub const CROSSING_FRICTION: RangeInclusive<f64> = 0.0..=1.0;
    pub const HEAD: RangeInclusive<f64> = 0.18..=0.45;
    pub const MASS: RangeInclusive<f64> = 0.15..=1.0;
    pub const BALANCE_TO_STRINGS: RangeInclusive<f64> = 0.0..=0.3;
    pub const SWING_INERTIA: RangeInclusive<f64> = 0.005..=0.1;
    pub const TWIST_INERTIA: RangeInclusive<f64> = 0.0005..=0.01;
}

crate::table! {
    pub struct RacketTable {
        pub tension: f32 = limits::TENSION,
        pub mishit_offset: f32 = 0.01..=0.1,
        pub plain: Option<PlainHit>,
        pub strings: StringTable,
        pub frame: FrameTable,
    }

    pub struct PlainHit {
        pub rebound: f32 = 0.0..=0.9,
        pub grip: f32 = 0.1..=1.2,
    }

    pub struct StringTable {
        pub mains: u32 = limits::MAINS,
        pub crosses: u32 = limits::CROSSES,
        pub spacing: [f32; 2] = limits::SPACING,
        pub stretch_stiffness: f32 = limits::STRETCH_STIFFNESS,
        pub density: f32 = limits::DENSITY,
        pub damping: f32 = limits::DAMPING,
        pub friction: f32 = limits::FRICTION,
        pub crossing_friction: f32 = limits::CROSSING_FRICTION,
    }

    pub struct FrameTable {
        pub head: [f32; 2] = limits::HEAD,
        pub mass: f32 = limits::MASS,
        pub balance_to_strings: f32 = limits::BALANCE_TO_STRINGS,
        pub swing_inertia: f32 = limits::SWING_INERTIA,
        pub twist_inertia: f32 = limits::TWIST_INERTIA,
    }
}

/// Whether so many mains and crosses, so far apart, all lie inside the head.
pub(super) fn pattern_fits(strings: [u32; 2], spacing: [f32; 2], head: [f32; 2]) -> bool {
    (0..2).all(|axis| (strings[axis] - 1) as f32 * spacing[axis] <= head[axis])
}
