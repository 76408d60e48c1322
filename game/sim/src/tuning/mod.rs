//! The tuning tables. The files in `data/tuning` say what each field means.

mod ball;
mod camera;
mod center;
mod contact;
mod cpu;
mod formats;
mod players;
mod practice;
mod racket;
mod rackets;
mod replacing;
mod replay;
mod roster;
mod strokes;
mod surfaces;
mod warnings;

pub use ball::*;
pub use camera::*;
pub use center::*;
pub use contact::*;
pub use cpu::*;
pub use formats::*;
pub use players::*;
pub use practice::*;
pub(crate) use racket::limits as racket_limits;
pub use racket::*;
pub use rackets::*;
pub use replay::*;
pub use roster::*;
pub use strokes::*;
pub use surfaces::*;

use serde::{Deserialize, Serialize};

use crate::Files;
use crate::table::{Named, Problems};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tuning {
    pub ball: BallTable,
    pub racket: RacketTable,
    pub rackets: RacketsTable,
    pub surfaces: Named<Surface>,
    pub contact: ContactTable,
    pub strokes: StrokeTable,
    pub players: PlayerTable,
    pub cpu: CpuTable,
    pub formats: FormatTable,
    pub camera: CameraTable,
    pub center: CenterTable,
    pub replay: ReplayTable,
    pub practice: PracticeTable,
    pub roster: RosterTable,
}

impl Tuning {
    /// The files that [`Tuning::load`] reads, without `.ron`.
    pub const TABLES: &[&str] = &[
        "ball", "racket", "surfaces", "contact", "strokes", "players", "cpu", "formats", "camera",
        "center", "replay", "practice", "roster", "rackets",
    ];

    pub fn load(files: &Files) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let tuning = Self::read(files, &mut problems);
        if let Some(tuning) = &tuning {
            problems.append(tuning.roster.faults(files, |pro| tuning.faults_of(pro)));
        }
        problems.or(tuning)
    }

    /// The checkout's tables, for tests and benchmarks.
    pub fn shipped() -> Result<Self, Problems> {
        Self::load(&Files::checkout())
    }

    fn read(files: &Files, problems: &mut Problems) -> Option<Self> {
        let ball = files.table("ball", problems);
        let racket = files.table("racket", problems);
        let rackets = RacketsTable::load(files, problems);
        let surfaces = files.table::<SurfaceTable>("surfaces", problems);
        let contact = files.table("contact", problems);
        let strokes = files.table("strokes", problems);
        let players = files.table("players", problems);
        let cpu = files.table("cpu", problems);
        let formats = files.table("formats", problems);
        let camera = files.table("camera", problems);
        let center = files.table("center", problems);
        let replay = files.table("replay", problems);
        let practice = files.table("practice", problems);
        let roster = files.table("roster", problems);
        Some(Self {
            ball: ball?,
            racket: racket?,
            rackets: rackets?,
            surfaces: surfaces?.surfaces,
            contact: contact?,
            strokes: strokes?,
            players: players?,
            cpu: cpu?,
            formats: formats?,
            camera: camera?,
            center: center?,
            replay: replay?,
            practice: practice?,
            roster: roster?,
        })
    }
}
