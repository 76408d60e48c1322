//! Holds figures that come from chance to their bands, in a short run and in a long one.
//!
//! The points of a match are not independent: players tire, learn and serve in turns. Matches with
//! different seeds are, so the unit of every sample is a meeting, which is one seed's worth of play.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

/// The meetings of a long run are dealt into this many groups, whose spread gives the interval.
const GROUPS: usize = 50;
/// Student's t for a 99.9% interval from that many groups.
const T: f64 = 3.5;
/// A long run starts with one meeting in each group, and doubles that until it can tell.
const LOOKS: [usize; 6] = [50, 100, 200, 400, 800, MOST_MEETINGS];
const MOST_MEETINGS: usize = 1_600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    Short,
    Long,
}

/// Makes the tests `name::short` and `name::long` from a function that takes a [`Run`].
macro_rules! short_and_long {
    ($name:ident) => {
        $crate::judge::short_and_long!($name, $name);
    };
    ($name:ident, $check:expr) => {
        mod $name {
            use super::*;

            #[test]
            fn short() {
                $check(Run::Short);
            }

            #[test]
            #[ignore = "long run: scripts/balance"]
            fn long() {
                $check(Run::Long);
            }
        }
    };
}
pub(crate) use short_and_long;

/// Which meetings a figure is taken over.
#[derive(Clone, Copy)]
pub struct Sample {
    meetings: usize,
    without_group: Option<usize>,
}

impl Sample {
    pub fn first(meetings: usize) -> Self {
        Self {
            meetings,
            without_group: None,
        }
    }
}

/// Numbered meetings, each played when it is first asked for.
pub struct Meetings<'a, T> {
    play: Box<dyn Fn(u64) -> T + Send + Sync + 'a>,
    results: Vec<OnceLock<T>>,
}

impl<'a, T> Meetings<'a, T> {
    pub fn new(play: impl Fn(u64) -> T + Send + Sync + 'a) -> Self {
        Self {
            play: Box::new(play),
            results: (0..MOST_MEETINGS).map(|_| OnceLock::new()).collect(),
        }
    }

    pub fn of(&self, sample: Sample) -> impl Iterator<Item = &T> {
        (0..sample.meetings)
            .filter(move |number| Some(number % GROUPS) != sample.without_group)
            .map(|number| self.results[number].get_or_init(|| (self.play)(number as u64)))
    }

    pub fn mean(&self, sample: Sample, value: impl Fn(&T) -> f64) -> f64 {
        self.of(sample).map(value).sum::<f64>() / self.of(sample).count() as f64
    }

    pub fn played(&self) -> impl Iterator<Item = &T> {
        self.results.iter().filter_map(OnceLock::get)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
    pub meetings: usize,
}

impl Estimate {
    /// The jackknife: the figure is taken again without each group in turn. That serves for ratios
    /// and differences as well as for shares, and for figures that draw on several fixtures.
    pub fn new(meetings: usize, figure: impl Fn(Sample) -> f64) -> Self {
        let without = |group| Sample {
            meetings,
            without_group: Some(group),
        };
        let again: Vec<_> = (0..GROUPS).map(without).map(&figure).collect();
        let groups = GROUPS as f64;
        let mean = again.iter().sum::<f64>() / groups;
        let squares: f64 = again.iter().map(|each| (each - mean).powi(2)).sum();
        let reach = T * (squares * (groups - 1.0) / groups).sqrt();
        let value = figure(Sample::first(meetings));
        Self {
            value,
            low: value - reach,
            high: value + reach,
            meetings,
        }
    }

    /// Plays on until the interval is wholly inside `band` or wholly outside it, or the meetings
    /// run out.
    pub fn against(band: &RangeInclusive<f64>, figure: impl Fn(Sample) -> f64) -> Self {
        let mut looks = LOOKS.iter().map(|size| Self::new(*size, &figure));
        let clear = looks.find(|estimate| !estimate.spans_a_limit(band));
        clear.unwrap_or_else(|| Self::new(MOST_MEETINGS, figure))
    }

    pub fn spans_a_limit(&self, band: &RangeInclusive<f64>) -> bool {
        let spans = |limit: &f64| self.low < *limit && *limit < self.high;
        spans(band.start()) || spans(band.end())
    }
}

impl std::fmt::Display for Estimate {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            out,
            "{:.2} ({:.2} to {:.2}, {} meetings)",
            self.value, self.low, self.high, self.meetings
        )
    }
}

pub const fn at_least(limit: f64) -> RangeInclusive<f64> {
    limit..=f64::INFINITY
}

pub const fn at_most(limit: f64) -> RangeInclusive<f64> {
    f64::NEG_INFINITY..=limit
}

/// Prints each figure, and fails at the end with all that were outside their bands.
pub struct Figures {
    run: Run,
    short_meetings: usize,
    faults: Vec<String>,
}

impl Figures {
    pub fn new(run: Run, short_meetings: usize) -> Self {
        Self {
            run,
            short_meetings,
            faults: Vec::new(),
        }
    }

    /// The figure belongs in `band`. A short run is too rough to tell, and holds it to `wide`.
    pub fn expect(
        &mut self,
        name: &str,
        band: RangeInclusive<f64>,
        wide: RangeInclusive<f64>,
        figure: impl Fn(Sample) -> f64,
    ) {
        if self.run == Run::Long {
            return self.expect_if_long(name, band, figure);
        }
        let value = figure(Sample::first(self.short_meetings));
        self.note(format!("{name}: {value:.2}"), value, &wide);
    }

    /// For a figure so fine that a short run can say nothing about it.
    pub fn expect_if_long(
        &mut self,
        name: &str,
        band: RangeInclusive<f64>,
        figure: impl Fn(Sample) -> f64,
    ) {
        if self.run == Run::Long {
            let estimate = Estimate::against(&band, figure);
            let close = match estimate.spans_a_limit(&band) {
                true => ", a close call",
                false => "",
            };
            self.note(format!("{name}: {estimate}{close}"), estimate.value, &band);
        }
    }

    /// For a figure that the docs give, and that has no band.
    pub fn show_if_long(&self, name: &str, figure: impl Fn(Sample) -> f64) {
        if self.run == Run::Long {
            println!("{name}: {}", Estimate::new(LOOKS[0], figure));
        }
    }

    fn note(&mut self, found: String, value: f64, band: &RangeInclusive<f64>) {
        let inside = band.contains(&value);
        let limits = match (*band.start(), *band.end()) {
            (least, f64::INFINITY) => format!("at least {least:.2}"),
            (f64::NEG_INFINITY, most) => format!("at most {most:.2}"),
            (least, most) => format!("{least:.2} to {most:.2}"),
        };
        let verdict = if inside { "ok" } else { "OUT OF BAND" };
        let line = format!("{found}; band {limits}: {verdict}");
        println!("{line}");
        self.faults.extend((!inside).then_some(line));
    }

    #[track_caller]
    pub fn finish(self) {
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
    }
}
