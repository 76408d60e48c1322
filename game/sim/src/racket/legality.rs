//! Whether a racket that someone else brings is one that these tables could have made.
//!
//! A stored law must be matched exactly. To fit any other again would take too long, so it is held
//! between the least and the most that the stored ones do, with some room.

use glam::Vec2;

use super::Racket;
use crate::Tuning;
use crate::contact::{RacketLaw, mishit};
use crate::math::square;
use crate::tuning::FrameTable;

/// Closing speeds, in m/s.
const SPEEDS: [f32; 4] = [15.0, 30.0, 45.0, 60.0];
/// Fewer different laws than this say little of what strings can do, so the room is `UNSURE` times
/// as wide.
const FEW_LAWS: usize = 5;
const UNSURE: f32 = 3.0;

impl Racket {
    /// Says why a host should not let this racket play.
    pub fn check(&self, tuning: &Tuning) -> Result<(), String> {
        let (stringing, law) = (self.stringing(), self.law());
        let table = stringing.table(tuning)?;
        let refuse = |cause: &str| Err(format!("{}: {cause}", stringing.title(tuning)));
        if !law.is_well_formed() {
            return refuse("its law is damaged");
        }
        if Self::with_law(stringing, law.clone(), tuning)?.as_ref() != Some(self) {
            return refuse("its size or weight is not that of its frame");
        }
        let mut names = tuning.rackets.rackets.names();
        if names.any(|name| Self::named(name, tuning).ok().flatten().as_ref() == Some(self)) {
            return Ok(());
        }
        if let Some(stored) = stringing.stored_law(tuning) {
            return if stored == law {
                Ok(())
            } else {
                refuse("its law is not the stored one")
            };
        }
        if law.fingerprint != tuning.fingerprint_of(&table) {
            return refuse("its law was fitted to another racket or ball");
        }
        let mut known: Vec<_> = (tuning.rackets.rackets.iter())
            .filter_map(|(_, named)| {
                let stringing = super::Stringing::of(named, tuning);
                Some(readings(
                    stringing.stored_law(tuning)?,
                    &stringing.table(tuning).ok()?.frame,
                    tuning,
                ))
            })
            .collect();
        known.sort_by(|a, b| a[0].value.total_cmp(&b[0].value));
        known.dedup_by_key(|readings| readings[0].value);
        let wider = if known.len() < FEW_LAWS { UNSURE } else { 1.0 };
        for (index, reading) in readings(law, &table.frame, tuning).iter().enumerate() {
            let values = || known.iter().map(|readings| readings[index].value);
            let least = values().fold(f32::MAX, f32::min) - reading.room[0] * wider;
            let most = values().fold(f32::MIN, f32::max) + reading.room[1] * wider;
            if !(least..=most).contains(&reading.value) {
                return refuse(&format!(
                    "its law gives a {} that no strings could",
                    reading.what
                ));
            }
        }
        Ok(())
    }
}

struct Reading {
    what: &'static str,
    value: f32,
    /// How far it may lie below and above the stored laws' values.
    room: [f32; 2],
}

fn readings(law: &RacketLaw, frame: &FrameTable, tuning: &Tuning) -> Vec<Reading> {
    let mut readings = Vec::new();
    let mut read = |what, value, room| readings.push(Reading { what, value, room });
    let half = Vec2::from(frame.head) / 2.0;
    for closing in SPEEDS {
        for share in [0.0, 0.3, 0.6] {
            // Without the frame's recoil, what is left is the strings' own restitution.
            let place = mishit(share) * half;
            let give = 1.0 / frame.mass
                + square(frame.balance_to_strings + place.y) / frame.swing_inertia
                + square(place.x) / frame.twist_inertia;
            let rebound = law.rebound(closing, mishit(share));
            read(
                "pace",
                (1.0 + rebound) * (1.0 + tuning.ball.mass * give),
                [0.15, 0.06],
            );
            read(
                "direction",
                law.stray(closing, mishit(share)).length(),
                [0.03, 0.08],
            );
        }
        for (brush, roll) in [(0.3, 0.0), (0.3, 0.3), (-0.3, 0.2)] {
            let glance = law.glance(closing, Vec2::X * brush * closing, roll * closing);
            read("spin", glance.spin.x / closing, [0.12, 0.12]);
            read("direction", glance.dragged.x / closing, [0.08, 0.08]);
            read("pace", glance.rebound, [0.05, 0.03]);
        }
        read("dwell", law.dwell(closing), [0.6, 1.2]);
    }
    readings
}
