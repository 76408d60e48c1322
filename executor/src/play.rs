//! `play`, and the lobby.

use clap::{Args, ValueEnum};
use sweetspot_game::app::Launch;
use sweetspot_game::center::holds_gates;
use sweetspot_game::modes::{Center, CenterOptions, Lobby, LocalMatch, MatchOptions};
use sweetspot_game::settings::Teams;
use sweetspot_sim::{Sides, Timing, Tuning};

use crate::flags::{RecordFlag, Shared, WindowFlags, require_known, require_offered, run_mode};
use crate::output::Error;
use crate::players::{PlayerFlag, roster_names};

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    game: MatchFlags,
    #[command(flatten)]
    player: PlayerFlag,
    /// The CPU across the net, from the roster; again for the next CPU [default: anyone]
    #[arg(long, value_name = "NAME")]
    opponent: Vec<String>,
    #[command(flatten)]
    record: RecordFlag,
    #[command(flatten)]
    window: WindowFlags,
}

#[derive(Args)]
pub struct MatchFlags {
    /// People at this screen; with none, CPUs play each other
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(0..=4))]
    humans: u8,
    #[arg(long)]
    doubles: bool,
    /// Even on a court that is set to doubles
    #[arg(long, conflicts_with_all = ["doubles", "together"])]
    singles: bool,
    /// Put the first two people on one side of the net
    #[arg(long)]
    together: bool,
    /// One view for everyone, instead of a split screen
    #[arg(long)]
    shared_view: bool,
    /// The CPUs' level: easy, normal, hard or expert
    #[arg(long)]
    level: Option<String>,
    /// The CPUs' style: allcourt, baseliner, counterpuncher or volleyer [default: their own]
    #[arg(long)]
    style: Option<String>,
    /// quick, short, set, short3, best3, best5, fast4_set or fast4
    #[arg(long)]
    format: Option<String>,
    /// hard, clay or grass, if the venue has it [default: the court's own]
    #[arg(long)]
    surface: Option<String>,
    /// The people's timing assist
    #[arg(long)]
    timing: Option<TimingName>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum TimingName {
    Relaxed,
    Normal,
    Pro,
    #[value(alias = "auto")]
    Automatic,
}

impl From<TimingName> for Timing {
    fn from(name: TimingName) -> Self {
        match name {
            TimingName::Relaxed => Timing::Relaxed,
            TimingName::Normal => Timing::Normal,
            TimingName::Pro => Timing::Pro,
            TimingName::Automatic => Timing::Automatic,
        }
    }
}

impl MatchFlags {
    /// Refuses names that the tables do not have.
    pub fn plan(&self, tuning: &Tuning) -> Result<MatchOptions, Error> {
        require_known(&tuning.cpu.levels, "level", self.level.as_deref())?;
        require_known(&tuning.cpu.styles, "style", self.style.as_deref())?;
        require_known(&tuning.formats.formats, "format", self.format.as_deref())?;
        require_known(&tuning.surfaces, "surface", self.surface.as_deref())?;
        let mut plan = MatchOptions::for_people(self.humans.into());
        (plan.doubles, plan.shared_view) = (self.doubles, self.shared_view);
        if self.singles && self.humans > 2 {
            return Err(Error::Usage("--singles is for two people at most".into()));
        }
        plan.singles = self.singles;
        plan.teams = if self.together {
            Teams::Together
        } else {
            Teams::AcrossTheNet
        };
        (plan.level, plan.style) = (self.level.clone(), self.style.clone());
        (plan.format, plan.surface) = (self.format.clone(), self.surface.clone());
        plan.timing = self.timing.map(Into::into);
        Ok(plan)
    }
}

impl Play {
    /// Opponents fill the CPU seats across the net, and then any on the first person's side. With
    /// nobody at the screen, players are the CPUs on that side.
    fn cast(
        &self,
        plan: &mut MatchOptions,
        launch: &mut Launch,
        tuning: &Tuning,
    ) -> Result<(), Error> {
        let sides = Sides {
            doubles: plan.doubles,
            together: plan.teams == Teams::Together,
        };
        let seats = sides.seat(&Vec::from_iter(0..plan.people), |_, _| false);
        let cpus: Vec<_> = (0..seats.len())
            .filter(|seat| seats[*seat].is_none())
            .collect();
        let (mut across, mut beside): (Vec<usize>, Vec<_>) =
            cpus.iter().partition(|seat| *seat % 2 == 1);
        let mut named = Vec::new();
        if plan.people == 0 {
            named.extend(
                beside
                    .iter()
                    .copied()
                    .zip(self.player.names(beside.len(), tuning)?),
            );
        } else {
            launch.players = self.player.names(plan.people, tuning)?;
            across.append(&mut beside);
        }
        let opponents = roster_names(
            "--opponent",
            &self.opponent,
            (across.len(), "CPU seats"),
            tuning,
        )?;
        named.extend(across.into_iter().zip(opponents));
        let name_of = |seat: &usize| Some(named.iter().find(|(own, _)| own == seat)?.1.clone());
        plan.opponents = cpus
            .iter()
            .map(|seat| name_of(seat).unwrap_or_default())
            .collect();
        Ok(())
    }

    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let tuning = shared.played_tuning()?;
        let mut plan = self.game.plan(&tuning)?;
        let mut launch = self.window.launch(shared, plan.people > 0)?;
        self.cast(&mut plan, &mut launch, &tuning)?;
        require_offered(&launch, plan.surface.as_deref(), &shared.played_files()?)?;
        launch.record = self.record.record;
        run_mode(launch, LocalMatch::new(plan), shared)
    }
}

pub fn lobby(window: &WindowFlags, shared: &Shared) -> Result<(), Error> {
    let (launch, files) = (window.launch(shared, true)?, shared.played_files()?);
    if (launch.scene.as_ref()).is_some_and(|scene| holds_gates(&files, scene)) {
        return run_mode(launch, Center::new(CenterOptions::for_people(1)), shared);
    }
    // The lobby's own venue may not have the time, but others may.
    if launch.scene.is_some() || launch.venue.is_some() {
        require_offered(&launch, None, &files)?;
    }
    // The editor's Play button is for trying the open scene, not for the menus.
    if window.override_scene.is_some() {
        return run_mode(launch, LocalMatch::new(MatchOptions::for_people(1)), shared);
    }
    run_mode(launch, Lobby::default(), shared)
}
