//! What several menus call the same things.

use crate::base::TimeOfDay;
use crate::language::{say, translated};

pub fn time(time: TimeOfDay) -> String {
    match time {
        TimeOfDay::Day => say!("time-day"),
        TimeOfDay::Evening => say!("time-evening"),
        TimeOfDay::Night => say!("time-night"),
    }
}

pub fn venue(name: &str, title: &str) -> String {
    translated("venue", name, title)
}
