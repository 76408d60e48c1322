//! The strokes that led to a call, and how good they were.

use sweetspot_sim::record::{Recording, Shot};
use sweetspot_sim::score::{Score, Stake};
use sweetspot_sim::tuning::ReplayTable;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Match, Stroke, Tuning};

/// A bounce this near the net is close only to the edge of the court that is no line.
const UNDER_THE_NET: f32 = 0.5;
/// In metres.
const NEAR_LINE: f32 = 0.2;
/// Shots after these add no merit.
const LONGEST: usize = 20;

pub(super) struct Rally {
    /// From the serve on. There is at least one.
    pub shots: Vec<Shot>,
    pub call: Call,
    stake: Option<Stake>,
}

impl Rally {
    /// `None` for one that the recording has missed.
    pub fn before(tick: u64, call: Call, stake: Option<Stake>, of: &Recording) -> Option<Self> {
        let shot_before = |tick: u64| of.shot_at(tick.checked_sub(1)?);
        let earlier =
            |shot: &Shot| shot_before(shot.hit.tick).filter(|_| !shot.hit.stroke.is_serve());
        let mut shots = Vec::from_iter(std::iter::successors(shot_before(tick), earlier));
        shots.reverse();
        (!shots.is_empty()).then_some(Self { shots, call, stake })
    }

    /// One for each point.
    pub fn all(recording: &Recording, tuning: &Tuning) -> Vec<Self> {
        let Ok(game) = recording.match_at(u64::MAX, tuning) else {
            return Vec::new();
        };
        let points = game.history().iter().zip(stakes(&game));
        (points.zip(recording.point_ends()))
            .filter_map(|((point, stake), end)| Self::before(end, point.call, stake, recording))
            .collect()
    }

    pub fn last(&self) -> &Shot {
        &self.shots[self.shots.len() - 1]
    }

    pub fn is_brilliant(&self) -> bool {
        matches!(self.call, Call::Ace | Call::Winner)
    }

    pub fn is_close_call(&self, table: &ReplayTable) -> bool {
        self.call != Call::Let
            && self.last().landing.is_some_and(|landing| {
                landing.margin.abs() * 1000.0 <= table.close_call.within_mm
                    && landing.mark.centre.z.abs() > UNDER_THE_NET
            })
    }

    pub fn merit(&self, table: &ReplayTable) -> f32 {
        use Stroke::{Drop, HalfVolley, Lob, Smash, Volley};
        let (worth, Shot { hit, landing, .. }) = (&table.merit, self.last());
        let has_flair =
            hit.is_power_shot() || matches!(hit.stroke, Drop | Lob | Volley | HalfVolley | Smash);
        let is_near_line = landing.is_some_and(|landing| landing.margin < NEAR_LINE);
        let ending = match self.call {
            Call::Ace => worth.ace,
            Call::Winner => worth.winner + worth.flair * f32::from(has_flair),
            _ => 0.0,
        };
        let line = match self.is_close_call(table) {
            true => 2.0,
            false => f32::from(is_near_line && self.is_brilliant()),
        };
        ending
            + worth.near_line * line
            + worth.per_shot * self.shots.len().min(LONGEST).saturating_sub(2) as f32
            + worth.stake * self.stake.map_or(0.0, |stake| 1.0 + stake as u8 as f32)
    }
}

/// What each point of a match could have decided.
pub(super) fn stakes(game: &Match) -> impl Iterator<Item = Option<Stake>> {
    let mut score = Score::new(game.setup().format.clone(), game.setup().doubles(), 0);
    game.history().iter().map(move |point| {
        let stake = score.stake().map(|(stake, _)| stake);
        score.award(point.winner);
        stake
    })
}
