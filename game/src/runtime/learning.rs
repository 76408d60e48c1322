//! Keeps what people show that they have learnt, in any mode, so that its hints stop.

use sweetspot_sim::Phase;

use super::Runtime;
use crate::court::hud::Pressing;

impl Runtime {
    /// Once a frame, after the scripts.
    pub(super) fn watch_learning(&mut self) {
        if self.launch.autoplay {
            return;
        }
        let mut is_due = false;
        for play in self.courts.iter_mut().flat_map(|court| &mut court.play) {
            let (game, journal) = (&play.game, &mut play.journal);
            for (seat, entrant) in play.entrants.iter().enumerate() {
                let Some(person) = entrant.person else {
                    continue;
                };
                let (profile, needs) =
                    (&mut self.settings.players[person], &mut journal.needs[seat]);
                let pressing = Pressing::of(&game.setup().seats[seat], profile);
                for event in &journal.events {
                    needs.note(event, seat, pressing, &mut profile.hints);
                }
                // The disk is not waited for while a ball is in the air.
                let is_dead = game.umpire().shot().is_none() && game.phase() != Phase::Toss;
                is_due |= is_dead && std::mem::take(&mut needs.is_unsaved);
            }
        }
        // Nobody asked for this save, so one that fails is left for the next to tell of.
        if is_due && !self.launch.is_unattended() {
            _ = self.store.save(&self.settings);
        }
    }
}
