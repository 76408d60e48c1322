//! `cpu.ron`: how CPU players think, and their levels and styles.

use crate::table::{Checked, Named, Span, require};

crate::table! {
    pub struct CpuTable {
        pub serve_wait: Span = 0.1..=5.0,
        pub nerves: NerveTable,
        pub outlook: OutlookTable,
        pub cover: CoverTable,
        pub receiving: ReceivingTable,
        pub patterns: PatternTable,
        pub doubles: TeamTable,
        pub levels: Named<Level>,
        pub styles: Named<Style>,
    }

    pub struct NerveTable {
        pub calm_pace: f32 = 0.0..=40.0,
        pub pace: f32 = 0.0..=0.5,
        pub hurry: f32 = 0.0..=10.0,
        pub serve: f32 = 0.0..=4.0,
        pub drop_shot: f32 = 0.0..=1.0,
        pub hopeless: f32 = 0.0..=3.0,
        pub firm_swing: f32 = 0.0..=1.0,
        pub timid_spread: f32 = 0.0..=20.0,
    }

    pub struct OutlookTable {
        pub even: f32 = 0.1..=0.9,
        pub respect: f32 = -0.5..=0.5,
        pub lookahead: f32 = 0.0..=1.0,
        pub momentum: f32 = 0.0..=1.0,
        pub recovers: f32 = 0.0..=8.0,
        pub doubt: f32 = 0.01..=0.5,
        pub ease: f32 = 0.05..=2.0,
        pub hurried: f32 = 0.0..=1.0,
        pub ground: f32 = 0.0..=0.1,
        pub pace: f32 = 0.0..=0.05,
        pub awkward: f32 = 0.0..=1.0,
        pub running: f32 = 0.0..=0.2,
        pub exposed: f32 = 0.0..=1.0,
        pub settle: f32 = 0.0..=2.0,
        pub wing: f32 = 0.0..=3.0,
        pub second_serve: f32 = 0.0..=1.0,
    }

    pub struct CoverTable {
        pub widest: f32 = 3.0..=11.8,
        pub committed_within: f32 = 0.0..=12.0,
        pub split_step: f32 = 0.0..=0.25,
        pub net_haste: f32 = 0.0..=30.0,
        pub lob_at_net: f32 = 0.1..=20.0,
        pub serve_follow: f32 = 0.0..=1.0,
        pub run_around: f32 = 0.0..=30.0,
        pub guard: f32 = 0.0..=10.0,
        pub most_guard: f32 = 0.0..=3.0,
    }

    pub struct ReceivingTable {
        pub usual_pace: [f32; 2] = 10.0..=70.0,
        pub pace: f32 = 0.0..=1.0,
        pub usual_bounce: [f32; 2] = 0.5..=3.0,
        pub bounce: f32 = 0.0..=20.0,
        pub steps: Span = -5.0..=5.0,
        pub haste: [f32; 2] = -5.0..=30.0,
    } check check_receiving;

    pub struct PatternTable {
        pub memory: f32 = 2.0..=200.0,
        pub evidence: Span = 0.0..=1.0,
        pub serve_weight: f32 = 1.0..=20.0,
        pub wide: f32 = 0.0..=4.0,
        pub serve_wide: f32 = 0.0..=2.0,
        pub short: f32 = 1.0..=9.0,
        pub high: f32 = 2.0..=10.0,
        pub heavy: f32 = 0.0..=1.0,
        pub rushing: f32 = 3.0..=11.8,
        pub repeats: Span = 0.0..=1.0,
        pub repeat_weight: f32 = 0.0..=1.0,
        pub lean: f32 = 0.0..=4.0,
        pub serve_lean: f32 = 0.0..=3.0,
        pub step_in: f32 = 0.0..=6.0,
        pub step_back: f32 = 0.0..=4.0,
        pub reaction: f32 = 0.0..=1.0,
        pub errors: f32 = 0.0..=1.0,
        pub patience: f32 = 0.0..=10.0,
    }

    pub struct TeamTable {
        pub spacing: f32 = 0.5..=5.0,
        pub room: f32 = 0.8..=4.0,
        pub closest: f32 = 0.7..=3.0,
        pub approach_sooner: f32 = 0.0..=8.0,
    }

    pub struct Level {
        pub run_speed: f32 = 1.0..=10.0,
        pub agility: f32 = 0.2..=1.0,
        pub reaction: f32 = 0.0..=1.0,
        pub return_reaction: f32 = 0.0..=1.0,
        pub stands_in: f32 = 0.0..=3.0,
        pub timing_error: f32 = 0.0..=0.15,
        pub footwork_error: f32 = 0.0..=1.0,
        pub scatter: f32 = 0.5..=4.0,
        pub judgement: f32 = 0.0..=5.0,
        pub strength: f32 = 0.3..=1.3,
        pub daring: f32 = 0.0..=1.0,
        pub power: Span = -1.0..=1.0,
        pub caution: f32 = 0.2..=5.0,
        pub ideas: u32 = 1..=64,
        pub whim: f32 = 0.0..=1.0,
        pub learning: f32 = 1.0..=2000.0,
        pub smashes: f32 = 0.0..=1.0,
    }

    pub struct Style {
        pub home_depth: f32 = 8.0..=16.0,
        pub net_depth: f32 = 1.0..=7.0,
        pub haste: f32 = -5.0..=20.0,
        pub caution: f32 = 0.1..=5.0,
        pub shots: [f32; 5] = 0.0..=100.0,
        pub stubbornness: f32 = 0.0..=1.0,
        pub across: Span = -1.0..=1.0,
        pub length: Span = -1.0..=1.0,
        pub power: Span = 0.0..=1.0,
        pub approach_within: f32 = 0.0..=18.0,
        pub approach_chance: f32 = 0.0..=1.0,
        pub serve_and_volley: [f32; 2] = 0.0..=1.0,
        pub first_serves: [f32; 3] = 0.0..=100.0,
        pub second_serves: [f32; 3] = 0.0..=100.0,
        pub serve_across: Span = -1.0..=1.0,
        pub both_back: bool,
    } check check_style;
}

fn check_receiving(receiving: &ReceivingTable) -> Checked {
    super::players::rises(receiving.steps, "steps")
}

fn check_style(style: &Style) -> Checked {
    const CAUSE: &str = "must have at least one weight above 0";
    let any = |weights: &[f32]| weights.iter().any(|weight| *weight > 0.0);
    require(any(&style.shots), "shots", CAUSE)?;
    require(any(&style.first_serves), "first_serves", CAUSE)?;
    require(any(&style.second_serves), "second_serves", CAUSE)
}
