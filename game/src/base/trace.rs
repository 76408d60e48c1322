//! What a probe has seen, and whether that differs from what it saw with the unchanged table.

use std::fmt::Debug;

use sweetspot_sim::math::Checksum;

/// Stops a probe at the first difference.
#[derive(Debug)]
pub struct Differs;

pub type Seen = Result<(), Differs>;

#[derive(Default)]
pub struct Trace<'a> {
    seen: Vec<Checksum>,
    before: Option<&'a [Checksum]>,
}

impl<'a> Trace<'a> {
    pub fn record(probe: impl FnOnce(&mut Trace) -> Seen) -> Vec<Checksum> {
        let mut trace = Self::default();
        probe(&mut trace).unwrap();
        trace.seen
    }

    pub fn differs(before: &'a [Checksum], probe: impl FnOnce(&mut Trace) -> Seen) -> bool {
        let mut trace = Self {
            seen: Vec::new(),
            before: Some(before),
        };
        probe(&mut trace).is_err() || trace.seen.len() < before.len()
    }

    pub fn see(&mut self, what: impl Debug) -> Seen {
        let mut sum = Checksum::default();
        sum.add_bytes(format!("{what:?}").as_bytes());
        let differs = |before: &[Checksum]| before.get(self.seen.len()) != Some(&sum);
        if self.before.is_some_and(differs) {
            return Err(Differs);
        }
        self.seen.push(sum);
        Ok(())
    }
}
