//! Numbers and speeds, as the language in force writes them.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::say;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SpeedUnit {
    #[default]
    Kmh,
    Mph,
}

sweetspot_sim::word_fields!(SpeedUnit);

thread_local! {
    pub(super) static UNIT: Cell<SpeedUnit> = const { Cell::new(SpeedUnit::Kmh) };
}

/// With `places` digits after the language's decimal mark.
pub(crate) fn decimal(value: impl Into<f64>, places: usize) -> String {
    format!("{:.places$}", value.into()).replace('.', &say!("decimal-mark"))
}

/// A whole number with its digits in threes.
pub(crate) fn thousands(value: u64) -> String {
    match value {
        0..1000 => value.to_string(),
        _ => {
            let (front, mark) = (thousands(value / 1000), say!("thousands-mark"));
            format!("{front}{mark}{:03}", value % 1000)
        }
    }
}

/// A share from 0 to 1, as whole per cent.
pub(crate) fn percent(share: impl Into<f64>) -> String {
    say!("percent", number = decimal(share.into() * 100.0, 0))
}

/// A speed in m/s, as a whole number of the chosen unit.
pub(crate) fn speed_number(metres_a_second: f32) -> i32 {
    let metres = match UNIT.get() {
        SpeedUnit::Kmh => 1000.0,
        SpeedUnit::Mph => 1609.344,
    };
    (metres_a_second * 3600.0 / metres).round() as i32
}

pub(crate) fn speed_unit() -> String {
    match UNIT.get() {
        SpeedUnit::Kmh => say!("unit-kmh"),
        SpeedUnit::Mph => say!("unit-mph"),
    }
}

/// A speed in m/s, with its unit.
pub(crate) fn speed(metres_a_second: f32) -> String {
    format!("{} {}", speed_number(metres_a_second), speed_unit())
}
