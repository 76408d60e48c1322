//! `tour.ron`: the world, the season, and what a career gives.

use sweetspot_sim::table::{Checked, Problems, Span, require};
use sweetspot_sim::{Colour, Files, Traits, table};

table! {
    pub struct TourTable {
        pub world: WorldTable,
        pub ranking: RankingTable,
        pub tiers: [Tier; 3],
        pub weeks: Vec<Week>,
        pub finals: Finals,
        pub career: CareerTable,
        pub key_points: KeyPointTable,
        pub outfits: Vec<Outfit>,
        pub names: NameTable,
    } check check_tour;

    pub struct WorldTable {
        pub players: u32 = 16..=300,
        pub class: Span = -5.0..=5.0,
        pub roster_gift: f32 = 0.0..=5.0,
        pub variety: f32 = 0.0..=3.0,
        pub first_age: u32 = 14..=25,
        pub best_age: f32 = 18.0..=40.0,
        pub last_age: Span = 26.0..=60.0,
        pub fading: f32 = 0.0..=0.2,
        pub drift: f32 = 0.0..=2.0,
        pub rest: f32 = 0.0..=0.9,
        pub specialities: Vec<Speciality>,
        pub at_home: f32 = 0.0..=3.0,
        pub away: f32 = -3.0..=0.0,
    }

    pub struct Speciality {
        pub surface: String,
        pub signs: Traits,
        pub from: f32 = 0.0..=5.0,
    }

    pub struct RankingTable {
        pub lasts: u32 = 1..=200,
        pub counted: u32 = 1..=50,
        pub carried: Span = 1.0..=100_000.0,
    }

    pub struct Tier {
        pub title: String,
        pub draw: u32 = 4..=32,
        pub entry: u32 = 1..=1000,
        pub points: Vec<u32> = 0..=100_000,
    }

    pub struct Week {
        pub surface: String,
        pub worth: f32 = 0.1..=10.0,
        pub titles: [String; 3],
        pub venues: [String; 3],
    }

    pub struct Finals {
        pub title: String,
        pub venue: String,
        pub surface: String,
        pub a_win: u32 = 0..=100_000,
        pub the_title: u32 = 0..=100_000,
    }

    pub struct CareerTable {
        pub format: String,
        pub start: f32 = 0.0..=70.0,
        pub budget: f32 = 7.0..=70.0,
        pub a_match: f32 = 0.0..=5.0,
        pub training: f32 = 0.0..=5.0,
        pub practice: Traits,
        pub long_run: f32 = 1.0..=12.0,
        pub long_rally: u32 = 2..=50,
        pub remembered: f32 = 0.0..=1.0,
        pub worth_telling: f32 = 0.0..=1.0,
        pub scouted: u32 = 1..=20,
    }

    pub struct KeyPointTable {
        pub game: u32 = 0..=4,
        pub tiebreak: u32 = 0..=21,
    }

    pub struct Outfit {
        pub title: String,
        pub top: Colour,
        pub shorts: Colour,
    }

    pub struct NameTable {
        pub women: Vec<String>,
        pub men: Vec<String>,
        pub starts: Vec<String>,
        pub ends: Vec<String>,
    } check check_names;
}

fn check_tour(table: &TourTable) -> Checked {
    let has_weeks = (1..=52).contains(&table.weeks.len());
    require(has_weeks, "weeks", "must have from 1 to 52 weeks")
}

fn check_names(names: &NameTable) -> Checked {
    const CAUSE: &str = "must not be empty";
    require(!names.women.is_empty(), "women", CAUSE)?;
    require(!names.men.is_empty(), "men", CAUSE)?;
    require(!names.starts.is_empty(), "starts", CAUSE)?;
    require(!names.ends.is_empty(), "ends", CAUSE)
}

impl TourTable {
    /// The file's, without `.ron`.
    pub const NAME: &str = "tour";

    pub fn load(files: &Files) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let table = files.table(Self::NAME, &mut problems);
        problems.or(table)
    }
}
