//! `career` and `tournament`.

use clap::Args;
use sweetspot_game::modes::Tour;
use sweetspot_tour::draw::Shape;
use sweetspot_tour::{Plan, TourTable};

use crate::flags::{RecordFlag, Shared, WindowFlags, require_known, require_offered, run_mode};
use crate::output::Error;

#[derive(Args)]
pub struct Career {
    /// The difficulty that a new career begins with: easy, normal, hard or expert [default: normal]
    #[arg(long)]
    level: Option<String>,
    #[command(flatten)]
    record: RecordFlag,
    #[command(flatten)]
    window: WindowFlags,
}

impl Career {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        self.window
            .refuse_venue("each of a career's events has its own")?;
        TourTable::load(&shared.played_files()?)?;
        require_known(
            &shared.played_tuning()?.cpu.levels,
            "level",
            self.level.as_deref(),
        )?;
        let mut launch = self.window.launch(shared, true)?;
        launch.record = self.record.record;
        run_mode(launch, Tour::career(self.level), shared)
    }
}

#[derive(Args)]
pub struct Tournament {
    /// People at this screen
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(0..=4))]
    humans: u8,
    /// Players or pairs in the draw: 4 to 32, or 3 to 8 in a round robin
    #[arg(long, value_name = "N", default_value_t = 8)]
    entries: usize,
    /// Everyone plays everyone
    #[arg(long)]
    round_robin: bool,
    /// Two round robins of four, whose best two go on to semi-finals
    #[arg(long, conflicts_with_all = ["round_robin", "entries"])]
    groups: bool,
    #[arg(long)]
    doubles: bool,
    /// easy, normal, hard or expert
    #[arg(long, default_value = "normal")]
    level: String,
    /// quick, short, set, short3, best3, best5, fast4_set or fast4
    #[arg(long, default_value = "short")]
    format: String,
    /// A serve that touches the net and lands in is played
    #[arg(long)]
    no_let: bool,
    /// hard, clay or grass, if the venue has it [default: the court's own]
    #[arg(long)]
    surface: Option<String>,
    #[command(flatten)]
    record: RecordFlag,
    #[command(flatten)]
    window: WindowFlags,
}

impl Tournament {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let (files, tuning) = (shared.played_files()?, shared.played_tuning()?);
        TourTable::load(&files)?;
        require_known(&tuning.cpu.levels, "level", Some(&self.level))?;
        require_known(&tuning.formats.formats, "format", Some(&self.format))?;
        require_known(&tuning.surfaces, "surface", self.surface.as_deref())?;
        let (people, mut plan) = (self.humans.into(), Plan::default());
        plan.shape = match (self.round_robin, self.groups) {
            (true, _) => Shape::RoundRobin,
            (_, true) => Shape::Groups,
            _ => Shape::Knockout,
        };
        (plan.entries, plan.doubles, plan.no_let) = (self.entries, self.doubles, self.no_let);
        if !plan.sizes(people).contains(&plan.entries) {
            let (least, most) = plan.sizes(people).into_inner();
            return Err(Error::Usage(format!(
                "--entries must be from {least} to {most} for this draw"
            )));
        }
        let mut launch = self.window.launch(shared, people > 0)?;
        require_offered(&launch, self.surface.as_deref(), &files)?;
        (plan.level, plan.format) = (self.level, self.format);
        (plan.surface, launch.record) = (self.surface.unwrap_or_default(), self.record.record);
        run_mode(launch, Tour::tournament(people, plan), shared)
    }
}
