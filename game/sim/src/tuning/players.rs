//! `players.ron`: running, reach, shot errors, stamina and assists.

use crate::court;
use crate::table::{Checked, Span, require};

crate::table! {
    pub struct PlayerTable {
        pub run: RunTable,
        pub body: BodyTable,
        pub reach: ReachTable,
        pub errors: ErrorTable,
        pub power: PowerTable,
        pub stamina: StaminaTable,
        pub traits: TraitTable,
        pub assists: AssistTable,
        pub stance: StanceTable,
        pub places: PlaceTable,
    }

    pub struct RunTable {
        pub speed: f32 = 1.0..=10.0,
        pub holding_speed: f32 = 0.5..=10.0,
        pub acceleration: f32 = 2.0..=60.0,
        pub braking: f32 = 2.0..=60.0,
        pub swing_braking: f32 = 1.0..=60.0,
        pub serve_shift: f32 = 0.2..=4.0,
        pub walk: f32 = 1.0..=8.0,
        pub jog: f32 = 2.0..=8.0,
        pub run_off: [f32; 2] = 1.0..=10.0,
    }

    pub struct BodyTable {
        pub radius: f32 = 0.05..=0.4,
        pub height: f32 = 1.0..=2.2,
        pub elbow_room: f32 = 0.1..=0.6,
    }

    pub struct ReachTable {
        pub ahead: f32 = 0.0..=0.9,
        pub leeway: f32 = 0.05..=0.6,
        pub slow_ball: f32 = 0.0..=6.0,
        pub side: [f32; 4] = 0.0..=2.5,
        pub height: [f32; 4] = 0.0..=2.5,
        pub overhead_side: [f32; 4] = 0.0..=2.5,
        pub overhead_height: [f32; 4] = 1.5..=4.0,
        pub worst_spacing: f32 = 0.0..=1.0,
    } check check_reach;

    pub struct ErrorTable {
        pub worst_timing: f32 = 0.0..=1.0,
        pub very: f32 = 0.0..=1.0,
        pub clean: f32 = 0.0..=1.0,
        pub pull: f32 = 0.0..=30.0,
        pub serve_tilt: f32 = 0.0..=10.0,
        pub poor_spread: f32 = 1.0..=10.0,
        pub power_spread: Span = 0.1..=4.0,
        pub easy_pace: f32 = 0.0..=40.0,
        pub incoming_spread: f32 = 0.0..=0.2,
        pub redirect_spread: f32 = 0.0..=0.5,
        pub running_spread: f32 = 0.0..=1.0,
        pub sideways: f32 = 0.2..=4.0,
        pub pace_spread: f32 = 0.0..=0.05,
        pub poor_pace: f32 = 0.1..=1.0,
        pub knows_racket: f32 = 0.0..=1.0,
    }

    pub struct PowerTable {
        pub running: PowerLimit,
        pub behind: PowerLimit,
        pub height: PowerLimit,
        pub pace: PowerLimit,
        pub excess_pace: f32 = 0.0..=1.0,
        pub excess_spread: f32 = 0.0..=10.0,
        pub named: f32 = 0.0..=1.0,
        pub tap_window: f32 = 1.0..=3.0,
        pub stiffens: Span = 0.0..=5.0,
        pub stiff_quality: f32 = 0.1..=1.0,
    } check check_power;

    pub struct PowerLimit {
        pub free: f32 = -12.0..=60.0,
        pub worst: f32 = -12.0..=60.0,
        pub least: f32 = 0.0..=1.0,
    }

    pub struct TraitTable {
        pub serve: TraitEffect,
        pub returns: TraitEffect,
        pub wing: TraitEffect,
        pub net: TraitEffect,
        pub speed: f32 = 0.0..=0.1,
        pub stamina: f32 = 0.0..=0.18,
        pub tall_serve: f32 = 0.0..=2.0,
        pub tall_slowness: f32 = 0.0..=4.0,
    }

    pub struct TraitEffect {
        pub pace: f32 = 0.0..=0.05,
        pub spread: f32 = 0.0..=0.15,
    }

    pub struct StaminaTable {
        pub swing_cost: f32 = 0.0..=0.5,
        pub power_cost: f32 = 0.0..=0.5,
        pub sprint_cost: f32 = 0.0..=1.0,
        pub sprint_above: f32 = 0.0..=10.0,
        pub rally_recovery: f32 = 0.0..=1.0,
        pub rest_recovery: f32 = 0.0..=2.0,
        pub wear: f32 = 0.0..=0.2,
        pub most_wear: f32 = 0.0..=0.8,
        pub tired_below: f32 = 0.05..=1.0,
        pub empty_power: f32 = 0.2..=1.0,
        pub empty_speed: f32 = 0.2..=1.0,
        pub empty_window: f32 = 0.2..=1.0,
        pub empty_spread: f32 = 1.0..=5.0,
    }

    pub struct AssistTable {
        pub relaxed_window: f32 = 1.0..=3.0,
        pub pro_window: f32 = 0.2..=1.0,
        pub extra_reach: f32 = 0.0..=1.0,
        pub quality_floor: f32 = 0.0..=1.0,
        pub reaction: f32 = 0.0..=1.0,
        pub walk_share: f32 = 0.1..=1.0,
        pub top_power: f32 = 0.3..=1.0,
        pub haste: f32 = 0.0..=20.0,
        pub leniency: f32 = 0.0..=1.0,
        pub carried: Span = 0.0..=20.0,
        pub carried_running: f32 = 0.0..=10.0,
        pub automatic_spread: f32 = 1.0..=4.0,
        pub key_sweep: f32 = 0.01..=2.0,
    } check check_assists;

    pub struct StanceTable {
        pub forehand_bias: f32 = 0.0..=3.0,
        pub volley_within: f32 = 0.0..=12.0,
        pub volley_cost: f32 = 0.0..=20.0,
        pub height_cost: f32 = 0.0..=20.0,
        pub best_height_cost: f32 = 0.0..=20.0,
        pub late_cost: f32 = 1.0..=100.0,
        pub haste: f32 = 0.0..=20.0,
        pub settle: f32 = 0.0..=1.0,
        pub unsettled_cost: f32 = 0.0..=50.0,
        pub person_priority: f32 = 0.0..=10.0,
        pub retreat_cost: f32 = 0.0..=5.0,
    }

    pub struct PlaceTable {
        pub server: [f32; 2] = 0.3..=14.0,
        pub doubles_server: [f32; 2] = 0.3..=14.0,
        pub receiver: [f32; 2] = 0.3..=16.0,
        pub second_receiver: [f32; 2] = 0.3..=16.0,
        pub server_partner: [f32; 2] = 0.5..=14.0,
        pub receiver_partner: [f32; 2] = 0.5..=14.0,
    } check check_places;
}

fn check_reach(reach: &ReachTable) -> Checked {
    const CAUSE: &str = "must rise from the first value to the last";
    let rises = |values: &[f32; 4]| values.is_sorted() && values[2] < values[3];
    require(rises(&reach.side), "side", CAUSE)?;
    require(rises(&reach.height), "height", CAUSE)?;
    require(rises(&reach.overhead_side), "overhead_side", CAUSE)?;
    require(rises(&reach.overhead_height), "overhead_height", CAUSE)
}

pub(super) fn rises(span: Span, field: &'static str) -> Checked {
    require(
        span.from <= span.to,
        field,
        "must have its smaller value first",
    )
}

fn check_power(power: &PowerTable) -> Checked {
    rises(power.stiffens, "stiffens")
}

fn check_assists(assists: &AssistTable) -> Checked {
    rises(assists.carried, "carried")
}

fn check_places(places: &PlaceTable) -> Checked {
    const CAUSE: &str = "must be behind the baseline and inside the sideline";
    let legal = |[across, back]: [f32; 2], doubles| {
        across <= court::half_width(doubles) && back > court::HALF_LENGTH
    };
    require(legal(places.server, false), "server", CAUSE)?;
    require(legal(places.doubles_server, true), "doubles_server", CAUSE)
}
