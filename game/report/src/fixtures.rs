//! Who plays whom and where, and the playing of it.

use rayon::prelude::*;
use sweetspot_sim::batch::{Length, simulate};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::table::Named;
use sweetspot_sim::{Event, PointRecord, Seat, Setup, SetupError, Tuning};

/// About this many points make one fixture: enough for both sides to serve several games.
const FIXTURE_POINTS: u32 = 56;
const FORMAT: &str = "set";

/// What to play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// With each set of tables.
    pub points: u32,
    pub seed: u64,
    /// Each as `LEVEL` or `LEVEL:STYLE`. A side without a style takes each style in turn.
    pub sides: [String; 2],
    /// `None` takes each surface in turn.
    pub surface: Option<String>,
    pub doubles: bool,
    /// Whose hand, talent and racket each side has: before the change, and then after it. With
    /// none they are even and have the standard racket.
    pub players: Option<[[Seat; 2]; 2]>,
}

impl Default for Trial {
    fn default() -> Self {
        Self {
            points: 2000,
            seed: 1,
            sides: ["normal".into(), "normal".into()],
            surface: None,
            doubles: false,
            players: None,
        }
    }
}

/// A point, and its fixture's names; `None` where these tables lack the name and another stood in.
#[derive(Clone, Debug)]
pub(crate) struct Point {
    pub record: PointRecord,
    pub surface: Option<String>,
    pub levels: [Option<String>; 2],
    pub styles: [Option<String>; 2],
}

struct Fixture {
    surface: String,
    levels: [String; 2],
    styles: [String; 2],
    seed: u64,
    points: u32,
    /// Whether the second side has the first seat.
    is_swapped: bool,
}

pub(crate) struct Programme {
    fixtures: Vec<Fixture>,
    doubles: bool,
    players: Option<[[Seat; 2]; 2]>,
    pub surfaces: Vec<String>,
    pub levels: Vec<String>,
    pub styles: Vec<String>,
    pub notes: Vec<String>,
}

/// The names in either table, in order.
pub(crate) fn all_names<T>([before, after]: [&Named<T>; 2]) -> Vec<String> {
    let added = after.names().filter(|name| before.get(name).is_none());
    before.names().chain(added).map(str::to_owned).collect()
}

/// The one name that was asked for, or else all of them.
fn chosen<T>(
    kind: &str,
    wanted: Option<&str>,
    tables: [&Named<T>; 2],
    notes: &mut Vec<String>,
) -> Result<Vec<String>, SetupError> {
    let names = match wanted {
        None => all_names(tables),
        Some(name) => {
            (tables[0]
                .find(kind, name)
                .or_else(|_| tables[1].find(kind, name)))
            .map_err(SetupError)?;
            vec![name.to_owned()]
        }
    };
    for (table, when) in tables.into_iter().zip(["Before", "After"]) {
        for name in names.iter().filter(|name| table.get(name).is_none()) {
            let first = table.names().next().unwrap_or_default();
            let note = format!(
                "{when} the change there is no {kind} \"{name}\", so \"{first}\" stands in for it."
            );
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
    }
    Ok(names)
}

impl Trial {
    pub(crate) fn programme(&self, tunings: [&Tuning; 2]) -> Result<Programme, SetupError> {
        let mut notes = Vec::new();
        let surfaces = chosen(
            "surface",
            self.surface.as_deref(),
            tunings.map(|t| &t.surfaces),
            &mut notes,
        )?;
        let (mut levels, mut styles) = (Vec::new(), Vec::new());
        for side in &self.sides {
            let (level, style) = side
                .split_once(':')
                .map_or((side.as_str(), None), |(level, style)| (level, Some(style)));
            levels.extend(chosen(
                "level",
                Some(level),
                tunings.map(|t| &t.cpu.levels),
                &mut notes,
            )?);
            styles.push(chosen(
                "style",
                style,
                tunings.map(|t| &t.cpu.styles),
                &mut notes,
            )?);
        }
        // A style that meets its own double at its own level says nothing about either.
        let mut pairs: Vec<_> = styles[0]
            .iter()
            .flat_map(|a| styles[1].iter().map(move |b| [a, b]))
            .collect();
        if levels[0] == levels[1] && pairs.len() > 1 {
            pairs.retain(|[a, b]| a != b);
        }
        // Whole rounds, so that no style or surface is played more than another, if there are the points.
        let round = (pairs.len() * surfaces.len()) as u32;
        let count = (round * (self.points / FIXTURE_POINTS / round).max(1)).min(self.points);
        let mut seeds = Dice::new(self.seed, 0);
        let fixture = |index: u32| {
            let (turn, surface) = (
                index as usize / surfaces.len(),
                index as usize % surfaces.len(),
            );
            let mut fixture = Fixture {
                surface: surfaces[surface].clone(),
                levels: [0, 1].map(|side| levels[side].clone()),
                styles: pairs[turn % pairs.len()].map(String::clone),
                seed: seeds.seed(),
                points: self.points / count + u32::from(index < self.points % count),
                is_swapped: index % 2 == 1,
            };
            // The first to serve serves more points, so the sides take turns at it.
            if fixture.is_swapped {
                fixture.levels.reverse();
                fixture.styles.reverse();
            }
            fixture
        };
        let fixtures = (0..count).map(fixture).collect();
        let mut named = styles[0].clone();
        named.extend(
            styles[1]
                .iter()
                .filter(|style| !styles[0].contains(style))
                .cloned(),
        );
        levels.dedup();
        Ok(Programme {
            fixtures,
            doubles: self.doubles,
            players: self.players.clone(),
            surfaces,
            levels,
            styles: named,
            notes,
        })
    }
}

impl Programme {
    pub fn play(
        &self,
        [before, after]: [&Tuning; 2],
        progress: &(dyn Fn(u32) + Sync),
    ) -> Result<[Vec<Point>; 2], SetupError> {
        let with = |tuning, when: usize, times: u32| -> Result<Vec<Point>, SetupError> {
            let players = self.players.as_ref().map(|players| &players[when]);
            let played = self.fixtures.par_iter().with_max_len(1).map(|fixture| {
                fixture
                    .play(self.doubles, players, tuning)
                    .inspect(|_| progress(times * fixture.points))
            });
            Ok(played
                .collect::<Result<Vec<_>, _>>()?
                .into_iter()
                .flatten()
                .collect())
        };
        if before == after {
            return with(after, 1, 2).map(|points| [points.clone(), points]);
        }
        let (before, after) = rayon::join(|| with(before, 0, 1), || with(after, 1, 1));
        Ok([before?, after?])
    }
}

fn known<T>(name: &str, table: &Named<T>) -> Option<String> {
    table.get(name).map(|_| name.to_owned())
}

/// `name`, or the first if these tables lack it.
pub(crate) fn or_first<'a, T>(name: &'a str, table: &'a Named<T>) -> &'a str {
    table.get(name).map_or(table.first().0, |_| name)
}

impl Fixture {
    fn play(
        &self,
        doubles: bool,
        players: Option<&[Seat; 2]>,
        tuning: &Tuning,
    ) -> Result<Vec<Point>, SetupError> {
        let (cpu, formats) = (&tuning.cpu, &tuning.formats.formats);
        let surface = known(&self.surface, &tuning.surfaces);
        let levels = self.levels.each_ref().map(|name| known(name, &cpu.levels));
        let styles = self.styles.each_ref().map(|name| known(name, &cpu.styles));
        let seat = |seat: usize| {
            let cpu = Seat::cpu(
                or_first(&self.levels[seat % 2], &cpu.levels),
                or_first(&self.styles[seat % 2], &cpu.styles),
            );
            let side = (seat + usize::from(self.is_swapped)) % 2;
            let mut player = players.map_or(&cpu, |players| &players[side]).clone();
            player.control = cpu.control;
            player
        };
        let seats = (0..if doubles { 4 } else { 2 }).map(seat).collect();
        let (format, court) = (
            or_first(FORMAT, formats),
            or_first(&self.surface, &tuning.surfaces),
        );
        let setup = Setup::new(seats, format, court, self.seed, tuning)?;
        let mut points = Vec::new();
        simulate(
            &setup,
            Length::Points(self.points),
            tuning,
            |game, events| {
                let ended = events
                    .iter()
                    .any(|event| matches!(event, Event::Point { .. }));
                points.extend(game.history().last().filter(|_| ended).map(|record| Point {
                    record: record.clone(),
                    surface: surface.clone(),
                    levels: levels.clone(),
                    styles: styles.clone(),
                }));
            },
        )?;
        Ok(points)
    }
}
