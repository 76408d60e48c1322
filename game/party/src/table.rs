//! `party.ron`: the games, and the pace that they share.

use serde::{Deserialize, Serialize};
use sweetspot_sim::math::Checksum;
use sweetspot_sim::table::{Checked, Named, Problems, Span, require};
use sweetspot_sim::{Colour, Files, Tuning, table};

use crate::MOST_PEOPLE;

table! {
    pub struct PartyTable {
        pub pace: Pace,
        pub games: Named<Game>,
    }

    pub struct Pace {
        pub countdown: u32 = 1..=10,
        pub between_turns: f32 = 0.1..=10.0,
        pub after_rally: f32 = 0.5..=10.0,
        pub introduction: f32 = 0.5..=10.0,
    }

    pub struct Game {
        pub title: String,
        pub text: String,
        pub kind: Kind,
        pub seconds: Option<[f32; MOST_PEOPLE]> = 5.0..=1800.0,
        pub lives: Option<u32> = 1..=9,
        pub feeds: Vec<String>,
        pub power: Span = 0.05..=1.0,
        pub width: Span = 0.1..=1.0,
        pub ball_points: u32 = 0..=10_000,
        pub win_points: u32 = 0..=10_000,
        pub rings: Vec<Ring>,
        pub streak: u32 = 1..=100,
        pub most_multiplier: u32 = 1..=20,
        pub finale: f32 = 0.0..=1.0,
        pub rivals: Vec<String>,
        pub medals: [u32; 3] = 1..=10_000_000,
    } check check_game;

    pub struct Ring {
        pub points: u32 = 1..=10_000,
        pub radius: f32 = 0.2..=5.0,
        pub colour: Colour,
        pub sway: f32 = 0.0..=4.0,
        pub places: Vec<[f32; 2]> = -12.0..=12.0,
    } check check_ring;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// Everyone stands at one end, and gets a ball in turn.
    Targets,
    /// One rally and one score for all.
    Rally,
    /// Single points, whose winner stays on.
    King,
}

sweetspot_sim::word_fields!(Kind);

pub(crate) const MOST_RINGS: usize = 6;

fn check_game(game: &Game) -> Checked {
    let ends = game.seconds.is_some() || game.lives.is_some();
    require(
        ends,
        "seconds",
        "and `lives` are both None, so it would never end",
    )?;
    require(!game.feeds.is_empty(), "feeds", "needs at least one drill")?;
    require(
        !game.rivals.is_empty(),
        "rivals",
        "needs at least one level",
    )?;
    require(
        game.rings.len() <= MOST_RINGS,
        "rings",
        "may hold at most 6",
    )?;
    let rises = game.medals.is_sorted_by(|lower, higher| lower < higher);
    require(rises, "medals", "must rise from bronze to gold")?;
    let wins = game.kind == Kind::King && game.win_points > 0;
    let scores = game.ball_points > 0 || wins || !game.rings.is_empty();
    require(scores, "ball_points", "is 0, and nothing else gives points")
}

fn check_ring(ring: &Ring) -> Checked {
    require(
        !ring.places.is_empty(),
        "places",
        "needs at least one place",
    )
}

impl PartyTable {
    /// The file's, without `.ron`.
    pub const NAME: &str = "party";

    /// `tuning` has the drills and the levels that it names.
    pub fn load(files: &Files, tuning: &Tuning) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let table: Option<Self> = files.table(Self::NAME, &mut problems);
        for (name, game) in table.iter().flat_map(|table| table.games.iter()) {
            let feeds = game.feeds.iter().filter_map(|feed| {
                match tuning.practice.drills.find("drill", feed) {
                    Ok(drill) if drill.serve => Some(format!("\"{feed}\" is a serve, not a feed")),
                    found => found.err(),
                }
            });
            let rivals = game.rivals.iter();
            let rivals = rivals.filter_map(|level| tuning.cpu.levels.find("level", level).err());
            let faults =
                (feeds.map(|cause| ("feeds", cause))).chain(rivals.map(|cause| ("rivals", cause)));
            for (field, cause) in faults {
                Self::blame(files, [name, field], cause, &mut problems);
            }
        }
        problems.or(table)
    }

    pub(crate) fn blame(
        files: &Files,
        [game, field]: [&str; 2],
        cause: String,
        problems: &mut Problems,
    ) {
        if let Some(place) = files.place_in(Self::NAME, &["games", game, field]) {
            problems.add(&place, format!("`{field}`: {cause}"));
        }
    }
}

impl Game {
    /// The clock for so many people, if it has one.
    pub fn seconds_for(&self, people: usize) -> Option<f32> {
        Some(self.seconds?[people.clamp(1, MOST_PEOPLE) - 1])
    }

    /// Differs between games whose scores cannot be compared. Texts, colours and medals are left out.
    pub fn fingerprint(&self) -> u64 {
        let mut sum = Checksum::default();
        let whole = [
            self.kind as u32,
            self.lives.unwrap_or(0),
            self.ball_points,
            self.win_points,
            self.streak,
            self.most_multiplier,
        ];
        whole.into_iter().for_each(|it| sum.add(it.into()));
        sum.add_floats(&self.seconds.unwrap_or_default());
        sum.add_floats(&[
            self.finale,
            self.power.from,
            self.power.to,
            self.width.from,
            self.width.to,
        ]);
        for name in self.feeds.iter().chain(&self.rivals) {
            sum.add_bytes(name.as_bytes());
        }
        for ring in &self.rings {
            sum.add(ring.points.into());
            sum.add_floats(&[ring.radius, ring.sway]);
            sum.add_floats(ring.places.as_flattened());
        }
        sum.0
    }
}
