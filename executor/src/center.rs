//! `center`.

use clap::Args;
use clap::builder::RangedU64ValueParser;
use sweetspot_game::modes::{Center, CenterOptions};
use sweetspot_sim::center::LARGEST_CROWD;

use crate::flags::{RecordFlag, Shared, WindowFlags, require_known, run_mode};
use crate::output::Error;
use crate::play::TimingName;

#[derive(Args)]
pub struct CenterCommand {
    /// People at this screen; with none, the camera tours the courts
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(0..=4))]
    humans: u8,
    /// People who stroll and watch, up to 2000 [default: 40]
    #[arg(long, value_name = "N", value_parser = crowd_size())]
    crowd: Option<usize>,
    /// Players of the roster who stroll among the crowd and can be challenged
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u8).range(0..=24))]
    pros: u8,
    /// No CPU players take the courts, and no crowd comes unless --crowd asks for one
    #[arg(long)]
    empty: bool,
    /// CPU players play doubles on every court
    #[arg(long)]
    doubles: bool,
    /// The level of CPUs who meet people: easy, normal, hard or expert
    #[arg(long)]
    level: Option<String>,
    /// Their style: allcourt, baseliner, counterpuncher or volleyer
    #[arg(long)]
    style: Option<String>,
    /// For every match: quick, short, set, short3, best3, best5, fast4_set or fast4
    #[arg(long)]
    format: Option<String>,
    /// The people's timing assist
    #[arg(long)]
    timing: Option<TimingName>,
    #[command(flatten)]
    record: RecordFlag,
    #[command(flatten)]
    window: WindowFlags,
}

pub fn crowd_size() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(0..=LARGEST_CROWD as u64)
}

impl CenterCommand {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        if self.window.court.is_some() {
            return Err(Error::Usage(
                "--court is for play on one court; the center uses them all".into(),
            ));
        }
        self.window
            .refuse_venue("the sport center is a place of its own")?;
        let tuning = shared.played_tuning()?;
        require_known(&tuning.cpu.levels, "level", self.level.as_deref())?;
        require_known(&tuning.cpu.styles, "style", self.style.as_deref())?;
        require_known(&tuning.formats.formats, "format", self.format.as_deref())?;
        let mut visit = CenterOptions::for_people(self.humans.into());
        visit.crowd = self
            .crowd
            .unwrap_or(if self.empty { 0 } else { visit.crowd });
        (visit.cpus_take_courts, visit.doubles) = (!self.empty, self.doubles);
        (visit.level, visit.style, visit.format) = (self.level, self.style, self.format);
        visit.pros = self.pros.into();
        visit.timing = self.timing.map(Into::into);
        let mut launch = self.window.launch(shared, visit.people > 0)?;
        launch.record = self.record.record;
        run_mode(launch, Center::new(visit), shared)
    }
}
