//! What is due to be shown next of one match, instead of the match itself.

use sweetspot_sim::score::Won;
use sweetspot_sim::{Phase, TICK};

use super::Director;
use crate::base::Replays;
use crate::court::ceremony::{Ceremony, Stage};
use crate::court::replay::{Chooser, Showing};
use crate::court::telling::{Label, Telling};
use crate::court::{Frame, Occasion, Play, Source};

/// A match that is further in than this has begun without a walk-on.
const JUST_BEGUN: u64 = 60;

pub(super) enum Item {
    Replay(Box<Showing>),
    /// A walk-on or a rest, which the match waits behind.
    Ceremony(Ceremony),
    Finale(Ceremony),
    /// The highlights, if there are any, and then the results.
    End,
}

#[derive(Default)]
pub(super) struct RunningOrder {
    /// The [`Play::id`] of the match.
    pub play: u64,
    pub chooser: Chooser,
    has_opened: bool,
    /// The ticks of the last calls that have been weighed for a replay, and for a rest.
    weighed: u64,
    rested: u64,
    /// The label of the statistic at the last changeover.
    told: Option<Label>,
    has_celebrated: bool,
    pub has_ended: bool,
    /// People who have walked out, and want no results.
    pub excused: Vec<usize>,
}

/// A court's match, as its director sees it.
#[derive(Clone, Copy)]
pub(super) struct Watched<'a> {
    pub court: usize,
    pub play: &'a Play,
    /// Whether the match may be kept waiting.
    pub waits: bool,
    pub has_results: bool,
    pub occasion: &'a Occasion,
    pub frame: Frame<'a>,
}

impl Watched<'_> {
    fn stage(&self) -> Option<Stage<'_>> {
        self.frame.has_ceremonies(self.play).then(|| Stage {
            court: &self.frame.courts[self.court],
            play: self.play,
            occasion: self.occasion,
            table: &self.frame.tuning.replay.ceremony,
        })
    }

    /// The last call's tick, once it is so many `seconds` old, while its ball is still dead.
    fn call_after(&self, seconds: f32) -> Option<u64> {
        let (game, (_, tick)) = (&self.play.game, self.play.journal.last_call?);
        let is_old = game.tick().saturating_sub(tick) as f32 * TICK >= seconds;
        let is_dead = !matches!(game.phase(), Phase::Toss | Phase::Rally);
        // A short pause may be over sooner.
        let is_last_chance = game.phase() == Phase::WaitingToServe;
        (is_dead && (is_old || is_last_chance)).then_some(tick)
    }
}

impl RunningOrder {
    pub fn due(&mut self, watched: Watched) -> Option<Item> {
        if watched.play.is_over() {
            return self.ending(watched);
        }
        let (game, is_new) = (
            &watched.play.game,
            !std::mem::replace(&mut self.has_opened, true),
        );
        if !watched.waits {
            return None;
        }
        if is_new && game.tick() < JUST_BEGUN && game.history().is_empty() {
            return Some(Item::Ceremony(watched.stage()?.walk_on()));
        }
        self.replay(watched).or_else(|| self.bench(watched))
    }

    pub fn pass_over_rest(&mut self) {
        self.rested = self.weighed;
    }

    fn replay(&mut self, watched: Watched) -> Option<Item> {
        let (table, frame) = (&watched.frame.tuning.replay, watched.frame);
        let tick = watched.call_after(table.delay.max(table.after_bounce))?;
        if std::mem::replace(&mut self.weighed, tick) == tick || frame.replays() == Replays::Off {
            return None;
        }
        let showing =
            (self.chooser).replay(watched.play.journal.last_call?, watched.court, frame)?;
        Some(Item::Replay(Box::new(showing)))
    }

    fn bench(&mut self, watched: Watched) -> Option<Item> {
        let (stage, game) = (watched.stage()?, &watched.play.game);
        let tick = watched
            .call_after(stage.table.delay)
            .filter(|it| *it == self.weighed)?;
        let outcome = watched
            .play
            .journal
            .last_outcome
            .filter(|it| it.is_rest())?;
        if std::mem::replace(&mut self.rested, tick) == tick {
            return None;
        }
        let telling = Telling::of(game, self.told);
        self.told = Some(telling.label);
        Some(Item::Ceremony(
            stage.bench(telling, outcome.won == Won::Set),
        ))
    }

    fn ending(&mut self, watched: Watched) -> Option<Item> {
        let (play, since) = (watched.play, watched.play.game.seconds_in_phase());
        let (score, is_alone) = (play.game.score(), watched.frame.views.all().len() == 1);
        let winner = score.winner().filter(|_| !score.is_forfeited());
        // Where others wait for the next match, it takes no longer than the wait for the results.
        let stage =
            (watched.stage()).filter(|_| watched.waits || (is_alone && watched.has_results));
        let awaits_host = matches!(
            play.source,
            Source::Remote {
                has_whole_history: false,
                ..
            }
        );
        match stage.zip(winner) {
            _ if self.has_ended => None,
            Some((stage, winner)) if !self.has_celebrated => {
                (since >= stage.table.delay).then(|| {
                    self.has_celebrated = true;
                    Item::Finale(match watched.waits {
                        true => stage.finale(winner),
                        false => stage.celebration(winner, Director::AFTERMATH - since),
                    })
                })
            }
            _ if awaits_host => None,
            _ if self.has_celebrated || since > Director::AFTERMATH => Some(Item::End),
            _ => watched.waits.then(|| self.replay(watched))?,
        }
    }
}
