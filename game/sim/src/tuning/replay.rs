//! `replay.ron`: replays, the close-call view, highlights and ceremonies.

crate::table! {
    pub struct ReplayTable {
        pub delay: f32 = 0.0..=3.0,
        pub speed: f32 = 0.05..=1.0,
        pub lead_up: f32 = 0.0..=8.0,
        pub before_hit: f32 = 0.2..=3.0,
        pub after_bounce: f32 = 0.2..=2.0,
        pub merit: MeritTable,
        pub best: BestTable,
        pub ceremony: CeremonyTable,
        pub close_up_speed: f32 = 0.05..=1.0,
        pub contact: DwellTable,
        pub close_call: CloseCallTable,
        pub hitter: Angle,
        pub strings: Angle,
        pub chase: Angle,
        pub bounce: Angle,
        pub mark: Angle,
    }

    pub struct MeritTable {
        pub winner: f32 = 0.0..=2.0,
        pub ace: f32 = 0.0..=2.0,
        pub per_shot: f32 = 0.0..=0.2,
        pub flair: f32 = 0.0..=2.0,
        pub near_line: f32 = 0.0..=2.0,
        pub stake: f32 = 0.0..=2.0,
    }

    pub struct BestTable {
        pub replay: f32 = 0.0..=5.0,
        pub close_up: f32 = 0.0..=5.0,
        pub share: f32 = 0.0..=1.0,
        pub share_with_highlights: f32 = 0.0..=1.0,
        pub highlights: u32 = 1..=20,
    }

    pub struct CeremonyTable {
        pub delay: f32 = 0.2..=3.0,
        pub walk_on: f32 = 1.0..=8.0,
        pub bench: f32 = 2.5..=10.0,
        pub celebration: f32 = 1.0..=8.0,
        pub handshake: f32 = 3.0..=8.0,
        pub trophy: f32 = 1.0..=10.0,
    }

    pub struct DwellTable {
        pub speed: f32 = 0.001..=1.0,
        pub seconds: f32 = 0.0..=0.05,
        pub easing: f32 = 1.0..=100.0,
        pub approach: f32 = 0.02..=0.5,
    }

    pub struct CloseCallTable {
        pub within_mm: f32 = 0.0..=300.0,
        pub before_bounce: f32 = 0.05..=1.0,
        pub hold: f32 = 0.5..=10.0,
    }

    #[derive(Copy)]
    pub struct Angle {
        pub around: f32 = 0.0..=180.0,
        pub above: f32 = 0.0..=85.0,
        pub distance: f32 = 0.3..=10.0,
        pub field_of_view: f32 = 5.0..=90.0,
    }
}
