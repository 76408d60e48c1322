//! `strokes.ron`: the fourteen strokes.

use crate::Stroke;
use crate::table::{Checked, Span, require};

crate::table! {
    pub struct StrokeTable {
        pub ready: ReadySpec,
        pub toss: TossSpec,
        pub choice: StrokeChoice,
        pub wings: WingTable,
        pub drive: StrokeSpec,
        pub flat: StrokeSpec,
        pub slice: StrokeSpec,
        pub lob: StrokeSpec,
        pub drop: StrokeSpec,
        pub volley: StrokeSpec,
        pub half_volley: StrokeSpec,
        pub smash: StrokeSpec,
        pub stretch: StrokeSpec,
        pub serve_flat: StrokeSpec,
        pub serve_slice: StrokeSpec,
        pub serve_kick: StrokeSpec,
    }

    pub struct ReadySpec {
        pub early_press: f32 = 0.0..=0.5,
        pub recover: f32 = 0.1..=1.0,
    }

    pub struct TossSpec {
        pub lift: f32 = 0.1..=1.0,
        pub hand_height: f32 = 1.2..=2.0,
        pub apex: f32 = 2.5..=3.4,
        pub ahead: f32 = 0.0..=1.0,
        pub across: f32 = -0.5..=0.5,
    }

    pub struct StrokeChoice {
        pub smash_above: f32 = 1.5..=3.0,
        pub stretch_beyond: f32 = 0.5..=2.5,
        pub forehand_reaches: f32 = 0.0..=1.0,
        pub half_volley_below: f32 = 0.0..=1.0,
        pub drop_power: f32 = 0.0..=1.0,
        pub drop_stick: f32 = 0.1..=1.0,
    }

    pub struct WingTable {
        pub forehand: WingSpec,
        pub two_handed: WingSpec,
        pub one_handed: WingSpec,
    }

    pub struct WingSpec {
        pub pace: f32 = 0.5..=1.5,
        pub spin: f32 = 0.2..=2.0,
        pub spread: f32 = 0.3..=4.0,
        pub slice_spread: f32 = 0.3..=4.0,
    }

    pub struct StrokeSpec {
        pub forward: f32 = 0.05..=0.4,
        pub follow: f32 = 0.1..=1.0,
        pub charge: f32 = 0.05..=2.0,
        pub perfect: f32 = 0.005..=0.2,
        pub miss: f32 = 0.05..=0.3,
        pub racket_speed: Span = 0.0..=50.0,
        pub brush: Span = -40.0..=40.0,
        pub side_brush: f32 = -40.0..=40.0,
        pub spread: f32 = 0.0..=10.0,
        pub depth: [f32; 3] = 0.5..=11.8,
        pub margin: f32 = 0.0..=2.0,
        pub clearance: f32 = 0.0..=8.0,
        pub arc: f32 = 5.0..=50.0,
    } check check_stroke;
}

fn check_stroke(spec: &StrokeSpec) -> Checked {
    require(
        spec.perfect < spec.miss,
        "perfect",
        "must be less than `miss`",
    )
}

impl StrokeTable {
    /// Ready and the toss hit nothing; they answer with the stroke that most often follows.
    pub fn get(&self, stroke: Stroke) -> &StrokeSpec {
        match stroke {
            Stroke::Ready | Stroke::Drive => &self.drive,
            Stroke::Flat => &self.flat,
            Stroke::Slice => &self.slice,
            Stroke::Lob => &self.lob,
            Stroke::Drop => &self.drop,
            Stroke::Volley => &self.volley,
            Stroke::HalfVolley => &self.half_volley,
            Stroke::Smash => &self.smash,
            Stroke::Stretch => &self.stretch,
            Stroke::Toss | Stroke::ServeFlat => &self.serve_flat,
            Stroke::ServeSlice => &self.serve_slice,
            Stroke::ServeKick => &self.serve_kick,
        }
    }
}
