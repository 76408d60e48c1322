//! `party`.

use clap::Args;
use sweetspot_game::modes;
use sweetspot_party::PartyTable;

use crate::flags::{Shared, WindowFlags, require_known, run_mode};
use crate::output::Error;

#[derive(Args)]
pub struct Party {
    /// Go straight to a game: targets, rally, king or another in party.ron
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    /// People at this screen
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=4))]
    humans: u8,
    #[command(flatten)]
    window: WindowFlags,
}

impl Party {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let table = PartyTable::load(&shared.played_files()?, &shared.played_tuning()?)?;
        require_known(&table.games, "party game", self.game.as_deref())?;
        let party = modes::Party::new(self.humans.into()).opening_on(self.game);
        run_mode(self.window.launch(shared, true)?, party, shared)
    }
}
