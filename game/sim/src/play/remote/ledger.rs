//! What all machines can say alike of a match, whenever each of them heard of it.

use super::{Act, Deed, Match};
use crate::math::Checksum;

/// A checksum of the referee's calls, and of the hits that led to each.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Ledger {
    /// As it stood when the last serve was awaited.
    at_serve: Checksum,
    sum: Checksum,
    /// The hits since then. A replica's last may be one that the referee never counts.
    launches: Vec<[f32; 3]>,
}

impl Ledger {
    pub fn enter(&mut self, deed: &Deed) {
        match &deed.act {
            Act::Serve { .. } => (self.at_serve, self.launches) = (self.sum, Vec::new()),
            Act::Hit(hit) => self.launches.push(hit.launch.velocity.to_array()),
            Act::Call(ruling) => {
                for launch in self.launches.iter().take(deed.shot as usize) {
                    self.sum.add_floats(launch);
                }
                self.sum.add(deed.tick.into());
                self.sum.add_bytes(ruling.call.name().as_bytes());
            }
            _ => {}
        }
    }
}

impl Match {
    /// The part of an online match's [hash](Self::hash) that its [recap](Self::recap) does not hold.
    pub fn ledger(&self) -> Checksum {
        let remote = self.remote.as_ref();
        remote.map_or_else(Checksum::default, |remote| remote.ledger.at_serve)
    }

    /// Gives a new replica the referee's [ledger](Self::ledger), before the recap's deeds.
    pub fn take_ledger(&mut self, ledger: Checksum) {
        self.remote_mut().ledger.sum = ledger;
    }

    pub(in crate::play) fn online_hash(&self) -> Option<Checksum> {
        let mut sum = self.remote.as_ref()?.ledger.sum;
        sum.add_bytes(self.score.full_summary(0).as_bytes());
        Some(sum)
    }

    /// Gives the log a word for why an online match is about to be forfeited.
    pub fn explain_forfeit(&mut self, why: &'static str) {
        self.remote_mut().why_forfeited = Some(why);
    }

    pub(crate) fn why_forfeited(&self) -> Option<&'static str> {
        let told = self.remote.as_ref().and_then(|remote| remote.why_forfeited);
        self.score.is_forfeited().then(|| told.unwrap_or("left"))
    }
}
