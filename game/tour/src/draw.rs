//! Who meets whom. A draw knows its entries only by their numbers, the best first.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::score::{Score, SetScore};

use crate::chance::shuffle;
use crate::{Ending, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Shape {
    Knockout,
    RoundRobin,
    /// Two round robins, whose best two go on to semi-finals.
    Groups,
}

impl Shape {
    /// How many entries it can have.
    pub fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Shape::Knockout => 4..=32,
            Shape::RoundRobin => 3..=8,
            Shape::Groups => 8..=8,
        }
    }
}

/// Where one side of a fixture comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Slot {
    Entry(usize),
    Bye,
    /// Of an earlier fixture.
    Winner(usize),
    /// From 0.
    Placed {
        group: usize,
        place: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fixture {
    pub round: usize,
    pub group: Option<usize>,
    pub slots: [Slot; 2],
    pub outcome: Option<Outcome>,
}

/// How a match ended. Each pair goes by the fixture's sides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    pub winner: usize,
    pub sets: Vec<SetScore>,
    pub points: [u32; 2],
    /// From the winner's side, as in `6-4 7-6(3)`.
    pub score: String,
    /// Whether the loser gave up.
    pub retired: bool,
    /// What its CPUs played at.
    pub level: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    pub entry: usize,
    pub won: u32,
    pub lost: u32,
    /// Won and lost, as are the next two.
    pub sets: [u32; 2],
    pub games: [u32; 2],
    pub points: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draw {
    shape: Shape,
    entries: usize,
    seeds: usize,
    /// Round by round, and within one from the top of the sheet.
    fixtures: Vec<Fixture>,
}

impl Outcome {
    /// Of a finished match, in which the fixture's side `first` was team 0.
    pub(crate) fn of(score: &Score, points: [u32; 2], first: usize, level: &str) -> Option<Self> {
        let by_side = |pair: [u32; 2]| [pair[first], pair[1 - first]];
        let team = score.winner()?;
        let unfinished = (score.games() != [0; 2]).then(|| SetScore {
            games: score.games(),
            tiebreak: None,
        });
        let sets = score.sets().iter().copied().chain(unfinished);
        let turned = |set: SetScore| SetScore {
            games: by_side(set.games),
            tiebreak: set.tiebreak.map(by_side),
        };
        Some(Self {
            winner: team ^ first,
            sets: sets.map(turned).collect(),
            points: by_side(points),
            score: score.summary(team),
            retired: score.is_forfeited(),
            level: level.into(),
        })
    }

    /// From the winner's side.
    pub fn ending(&self) -> Ending {
        self.ending_with(&self.score)
    }

    /// The same, with the score from either side.
    pub(crate) fn ending_with(&self, score: &str) -> Ending {
        match (self.retired, self.points) {
            (true, [0, 0]) => Ending::Walkover,
            (true, _) => Ending::Retired(score.into()),
            (false, _) => Ending::PlayedOut(score.into()),
        }
    }
}

impl Fixture {
    fn new(round: usize, group: Option<usize>, slots: [Slot; 2]) -> Self {
        Self {
            round,
            group,
            slots,
            outcome: None,
        }
    }

    pub fn is_bye(&self) -> bool {
        self.slots.contains(&Slot::Bye)
    }
}

impl Draw {
    pub fn new(shape: Shape, entries: usize, seed: u64) -> Result<Self, String> {
        if !shape.sizes().contains(&entries) {
            let (least, most) = shape.sizes().into_inner();
            return Err(format!(
                "such a draw has from {least} to {most} entries, not {entries}"
            ));
        }
        let mut dice = Dice::new(seed, 300);
        let (seeds, fixtures) = match shape {
            Shape::Knockout => knockout(entries, &mut dice),
            Shape::RoundRobin => (0, round_robin(&Vec::from_iter(0..entries), 0)),
            Shape::Groups => (entries, groups(entries, &mut dice)),
        };
        Ok(Self {
            shape,
            entries,
            seeds,
            fixtures,
        })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn fixtures(&self) -> &[Fixture] {
        &self.fixtures
    }

    /// From 1.
    pub fn seed_of(&self, entry: usize) -> Option<usize> {
        (entry < self.seeds).then_some(entry + 1)
    }

    pub fn rounds(&self) -> usize {
        self.fixtures.last().map_or(0, |last| last.round + 1)
    }

    pub fn round(&self, round: usize) -> Round {
        let in_group = |fixture: &Fixture| fixture.round == round && fixture.group.is_some();
        match self.rounds().saturating_sub(round) {
            _ if self.fixtures.iter().any(in_group) => Round::Numbered(round + 1),
            1 => Round::Final,
            2 => Round::SemiFinal,
            3 => Round::QuarterFinal,
            _ => Round::Numbered(round + 1),
        }
    }

    pub fn round_of(&self, fixture: usize) -> Round {
        self.round(self.fixtures[fixture].round)
    }

    /// The entries of a fixture, as far as they are known.
    pub fn sides(&self, fixture: usize) -> [Option<usize>; 2] {
        self.fixtures[fixture].slots.map(|slot| match slot {
            Slot::Entry(entry) => Some(entry),
            Slot::Bye => None,
            Slot::Winner(earlier) => self.winner(earlier),
            Slot::Placed { group, place } => self.final_place(group, place),
        })
    }

    /// Both entries, once both are known.
    pub fn pair(&self, fixture: usize) -> Option<[usize; 2]> {
        let [one, other] = self.sides(fixture);
        Some([one?, other?])
    }

    pub fn winner(&self, fixture: usize) -> Option<usize> {
        match &self.fixtures[fixture] {
            own if own.is_bye() => self.sides(fixture).into_iter().flatten().next(),
            own => self.sides(fixture)[own.outcome.as_ref()?.winner],
        }
    }

    fn final_place(&self, group: usize, place: usize) -> Option<usize> {
        let mut own = self.fixtures.iter().filter(|it| it.group == Some(group));
        let is_over = own.all(|fixture| fixture.outcome.is_some());
        is_over.then(|| Some(self.standings(group).get(place)?.entry))?
    }

    /// What is still to be played in the earliest round that has any such thing.
    pub fn due(&self) -> Vec<usize> {
        let is_open = |fixture: &Fixture| fixture.outcome.is_none() && !fixture.is_bye();
        let round = self
            .fixtures
            .iter()
            .find(|it| is_open(it))
            .map(|it| it.round);
        let is_due = |fixture: &Fixture| Some(fixture.round) == round && is_open(fixture);
        let all = 0..self.fixtures.len();
        all.filter(|index| is_due(&self.fixtures[*index])).collect()
    }

    /// False, and no change, unless the fixture is due.
    pub(crate) fn decide(&mut self, fixture: usize, outcome: Outcome) -> bool {
        let is_due = self.due().contains(&fixture);
        if is_due {
            self.fixtures[fixture].outcome = Some(outcome);
        }
        is_due
    }

    pub fn champion(&self) -> Option<usize> {
        self.placed(0)
    }

    pub fn runner_up(&self) -> Option<usize> {
        self.placed(1)
    }

    fn placed(&self, place: usize) -> Option<usize> {
        if self.shape == Shape::RoundRobin {
            return self.final_place(0, place);
        }
        let last = self.fixtures.len() - 1;
        self.sides(last)[self.fixtures[last].outcome.as_ref()?.winner ^ place]
    }

    /// An entry's fixtures so far, byes too, each with its side.
    pub fn path(&self, entry: usize) -> Vec<(usize, usize)> {
        let side = |fixture| self.sides(fixture).iter().position(|it| *it == Some(entry));
        let all = 0..self.fixtures.len();
        all.filter_map(|fixture| Some((fixture, side(fixture)?)))
            .collect()
    }

    /// Matches that were played or given up; a bye is none.
    pub fn wins(&self, entry: usize) -> u32 {
        let won = |(fixture, side): &(usize, usize)| {
            (self.fixtures[*fixture].outcome.as_ref()).is_some_and(|end| end.winner == *side)
        };
        self.path(entry).into_iter().filter(won).count() as u32
    }

    /// By wins. Two who are level are parted by their match, and more by sets, games and points.
    pub fn standings(&self, group: usize) -> Vec<Standing> {
        let mut table = vec![None::<Standing>; self.entries];
        let mut beaten = Vec::new();
        for fixture in self.fixtures.iter().filter(|it| it.group == Some(group)) {
            let [Slot::Entry(one), Slot::Entry(other)] = fixture.slots else {
                continue;
            };
            for (side, entry) in [one, other].into_iter().enumerate() {
                let line = table[entry].get_or_insert_default();
                line.entry = entry;
                if let Some(outcome) = &fixture.outcome {
                    line.add(outcome, side);
                    beaten.extend((outcome.winner == side).then_some((entry, [other, one][side])));
                }
            }
        }
        let mut table: Vec<_> = table.into_iter().flatten().collect();
        let lead = |[won, lost]: [u32; 2]| i64::from(won) - i64::from(lost);
        table.sort_by_key(|line| {
            Reverse((line.won, [line.sets, line.games, line.points].map(lead)))
        });
        for level in table.chunk_by_mut(|one, other| one.won == other.won) {
            if matches!(level, [above, below] if beaten.contains(&(below.entry, above.entry))) {
                level.reverse();
            }
        }
        table
    }

    /// Whether every number in it names something, as one read from a file might not.
    pub(crate) fn is_sound(&self, entries: usize) -> bool {
        let is_sound = |(index, fixture): (usize, &Fixture)| {
            let names_something = |slot: &Slot| match *slot {
                Slot::Entry(entry) => entry < entries,
                Slot::Winner(earlier) => earlier < index,
                Slot::Bye | Slot::Placed { .. } => true,
            };
            fixture.slots.iter().all(names_something)
                && fixture.round <= index
                && fixture.outcome.iter().all(|outcome| outcome.winner < 2)
        };
        self.entries == entries
            && self.shape.sizes().contains(&entries)
            && (1..=64).contains(&self.fixtures.len())
            && self.fixtures.iter().enumerate().all(is_sound)
    }
}

impl Standing {
    fn add(&mut self, outcome: &Outcome, side: usize) {
        self.won += u32::from(outcome.winner == side);
        self.lost += u32::from(outcome.winner != side);
        for (column, of) in [side, 1 - side].into_iter().enumerate() {
            self.points[column] += outcome.points[of];
            for set in &outcome.sets {
                self.sets[column] += u32::from(set.games[of] > set.games[1 - of]);
                self.games[column] += set.games[of];
            }
        }
    }
}

/// The best have the byes. Seeds 3 and 4 draw lots for their places, as do 5 to 8 and all the rest.
fn knockout(entries: usize, dice: &mut Dice) -> (usize, Vec<Fixture>) {
    let lines = entries.next_power_of_two();
    let (seeds, byes) = ((lines / 4).max(2), lines - entries);
    let mut cuts = [2, 4.min(seeds), seeds, byes.max(2), entries];
    cuts.sort_unstable();
    let mut lots = Vec::from_iter(0..entries);
    for cut in cuts.windows(2) {
        shuffle(&mut lots[cut[0]..cut[1]], dice);
    }
    let mut sheet = vec![0, 1];
    while sheet.len() < lines {
        let last = 2 * sheet.len() - 1;
        let with_opponent = |(index, lot): (usize, &usize)| match index % 2 {
            0 => [*lot, last - lot],
            _ => [last - lot, *lot],
        };
        sheet = sheet.iter().enumerate().flat_map(with_opponent).collect();
    }
    let slot = |lot: &usize| {
        lots.get(*lot)
            .map_or(Slot::Bye, |entry| Slot::Entry(*entry))
    };
    let (mut slots, mut fixtures) = (Vec::from_iter(sheet.iter().map(slot)), Vec::new());
    for round in 0..lines.ilog2() as usize {
        let first = fixtures.len();
        fixtures
            .extend((slots.chunks(2)).map(|pair| Fixture::new(round, None, [pair[0], pair[1]])));
        slots = (first..fixtures.len()).map(Slot::Winner).collect();
    }
    (seeds, fixtures)
}

/// One stays put while the others go round. The best two meet last.
fn round_robin(entries: &[usize], group: usize) -> Vec<Fixture> {
    let mut circle = Vec::from_iter(entries.iter().copied().map(Some));
    circle.resize(entries.len().next_multiple_of(2), None);
    let mut fixtures = Vec::new();
    for round in 0..circle.len() - 1 {
        for pair in circle
            .iter()
            .zip(circle.iter().rev())
            .take(circle.len() / 2)
        {
            if let (Some(one), Some(other)) = pair {
                let slots = [*one.min(other), *one.max(other)].map(Slot::Entry);
                fixtures.push(Fixture::new(round, Some(group), slots));
            }
        }
        circle[1..].rotate_right(1);
    }
    fixtures
}

fn groups(entries: usize, dice: &mut Dice) -> Vec<Fixture> {
    let mut lots = Vec::from_iter(0..entries);
    lots[2..].chunks_mut(2).for_each(|pair| shuffle(pair, dice));
    let group = |group| {
        let members = lots.iter().skip(group).step_by(2).copied();
        round_robin(&Vec::from_iter(members), group)
    };
    let mut fixtures = [group(0), group(1)].concat();
    fixtures.sort_by_key(|fixture| fixture.round);
    let (round, first) = (fixtures[fixtures.len() - 1].round + 1, fixtures.len());
    for winners in [0, 1] {
        let slots =
            [(winners, 0), (1 - winners, 1)].map(|(group, place)| Slot::Placed { group, place });
        fixtures.push(Fixture::new(round, None, slots));
    }
    let finalists = [first, first + 1].map(Slot::Winner);
    fixtures.push(Fixture::new(round + 1, None, finalists));
    fixtures
}
