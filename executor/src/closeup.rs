//! `closeup`.

use clap::{Args, ValueEnum};
use sweetspot_game::modes::MatchOptions;
use sweetspot_game::tools::{CloseUp, ContactKind};

use crate::flags::{Shared, WindowFlags, require_known, run_mode, within};
use crate::output::Error;

#[derive(Args)]
pub struct Closeup {
    /// Which contacts to slow down for
    #[arg(default_value = "any")]
    contact: Contact,
    /// hard, clay or grass
    #[arg(long)]
    surface: Option<String>,
    /// Quit this many milliseconds into the first of them, as for a --screenshot
    #[arg(long, value_name = "MS", value_parser = within(0.0..=10.0))]
    quit_into: Option<f32>,
    #[command(flatten)]
    window: WindowFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Contact {
    Any,
    Bounce,
    Hit,
    Net,
}

impl Closeup {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        require_known(
            &shared.tuning()?.surfaces,
            "surface",
            self.surface.as_deref(),
        )?;
        let mut plan = MatchOptions::for_people(0);
        plan.surface = self.surface;
        let sight = match self.contact {
            Contact::Any => ContactKind::Any,
            Contact::Bounce => ContactKind::Bounce,
            Contact::Hit => ContactKind::Hit,
            Contact::Net => ContactKind::Net,
        };
        let quit_into = self.quit_into.map(|ms| f64::from(ms) / 1e3);
        run_mode(
            self.window.launch(shared, false)?,
            CloseUp::new(plan, sight, quit_into),
            shared,
        )
    }
}
