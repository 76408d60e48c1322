//! Which points are shown again, as they are played and in the highlights.

use std::sync::Arc;

use glam::Vec3;
use sweetspot_sim::TICK;
use sweetspot_sim::record::Recording;
use sweetspot_sim::umpire::Call;

use super::InstantReplay;
use super::edit::{self, Camera, Edit, Style};
use super::footage::film;
use super::instant::Title;
use super::rally::{Rally, stakes};
use crate::base::Replays;
use crate::court::{Entrant, Frame, Play};

/// Real seconds by which a close-up may overdraw the share of time, or cheaper replays would
/// always have used it up.
const OVERDRAFT: f32 = 3.0;

/// A replay, with the match to show for it.
pub(in crate::court) type Showing = (InstantReplay, Play);

/// One match's.
#[derive(Default)]
pub(in crate::court) struct Chooser {
    shown: usize,
    /// Real seconds that they take.
    spent: f32,
    /// Where each one's cameras stood, with the tick of its rally's last hit.
    eyes: Vec<(u64, Vec3)>,
}

struct Source<'a> {
    court: usize,
    recording: Arc<Recording>,
    entrants: &'a [Entrant],
    eyes: &'a [(u64, Vec3)],
    frame: Frame<'a>,
}

impl Chooser {
    /// The replay of a call that was made at this tick of a court's match, if it is worth seeing.
    pub fn replay(
        &mut self,
        (call, tick): (Call, u64),
        court: usize,
        frame: Frame,
    ) -> Option<Showing> {
        let (table, play) = (&frame.tuning.replay, frame.courts[court].play.as_ref()?);
        let (game, recording) = (&play.game, play.journal.recording()?);
        // A recording has ticks of its own once its match has jumped.
        let recorded = (recording.header().ticks).checked_sub(game.tick().checked_sub(tick)?)?;
        let is_point = !matches!(call, Call::Fault | Call::Let);
        let stake = stakes(game).last().flatten().filter(|_| is_point);
        let rally = Rally::before(recorded, call, stake, recording)?;
        let (merit, is_close) = (rally.merit(table), rally.is_close_call(table));
        let is_choosy = frame.replays() == Replays::Best;
        if merit < table.best.replay && (is_choosy || !(rally.is_brilliant() || is_close)) {
            return None;
        }
        let style = match rally.is_brilliant() {
            false if is_close => Style::MarkOnly,
            true if merit >= table.best.close_up => Style::CloseUp,
            _ => Style::Plain,
        };
        let source = Source {
            recording: Arc::new(recording.clone()),
            entrants: &play.entrants,
            eyes: &[],
            court,
            frame,
        };
        let (replay, stand_in) =
            source.show(&rally, style, self.shown + game.setup().seed as usize % 30)?;
        let allowed = table.best.share * recording.header().ticks as f32 * TICK
            + OVERDRAFT * f32::from(style == Style::CloseUp);
        let spent = self.spent + replay.length(table);
        if is_choosy && spent > allowed {
            return None;
        }
        (self.shown, self.spent) = (self.shown + 1, spent);
        for take in &replay.takes {
            if let Camera::Pan(pan) = &take.camera {
                self.eyes.push((rally.last().hit.tick, pan.eye));
            }
        }
        Some((replay, stand_in))
    }

    /// The best points of a finished match in order, and its last. People who have `asked` for
    /// them get them however short the match was.
    pub fn highlights(
        &self,
        (recording, entrants): (&Recording, &[Entrant]),
        asked: bool,
        court: usize,
        frame: Frame,
    ) -> Vec<Showing> {
        let table = &frame.tuning.replay;
        let source = Source {
            recording: Arc::new(recording.clone()),
            entrants,
            eyes: &self.eyes,
            court,
            frame,
        };
        let mut rallies =
            Vec::from_iter(Rally::all(recording, frame.tuning).into_iter().enumerate());
        let last = rallies.pop();
        rallies
            .retain(|(_, rally)| rally.is_brilliant() || rally.merit(table) >= table.best.replay);
        rallies.sort_by(|a, b| b.1.merit(table).total_cmp(&a.1.merit(table)));
        let is_limited = !asked && frame.replays() == Replays::Best;
        let mut left =
            table.best.share_with_highlights * recording.header().ticks as f32 * TICK - self.spent;
        let mut chosen = Vec::new();
        let best = last
            .iter()
            .chain(&rallies)
            .take(table.best.highlights as usize);
        for (turn, (number, rally)) in best.enumerate() {
            let Some(showing) = source.show(rally, Style::Plain, self.shown + turn) else {
                continue;
            };
            let length = showing.0.length(table);
            if chosen.is_empty() || !is_limited || length <= left {
                left -= length;
                chosen.push((number, showing));
            }
        }
        chosen.sort_by_key(|(number, _)| *number);
        let count = chosen.len();
        let titled = |(index, (_, mut showing)): (usize, (_, Showing))| {
            showing.0.title = Title::Highlight(index + 1, count);
            showing
        };
        chosen.into_iter().enumerate().map(titled).collect()
    }
}

impl Source<'_> {
    fn show(&self, rally: &Rally, style: Style, turn: usize) -> Option<Showing> {
        let (frame, hit_tick) = (self.frame, rally.last().hit.tick);
        let (table, court) = (&frame.tuning.replay, &frame.courts[self.court]);
        let [start, last, end] = edit::times(rally, style, table);
        let recorded = self.recording.header().ticks.saturating_sub(hit_tick + 1);
        let end = end.min(recorded as f32 * TICK);
        let first = hit_tick.saturating_add_signed((start / TICK) as i64);
        let mut stand_in = Play::of_recording(&self.recording, first, frame.tuning).ok()?;
        for (shown, live) in stand_in.entrants.iter_mut().zip(self.entrants) {
            shown.outfit = live.outfit;
        }
        let placed = frame.views.placed.for_replays(self.court).map(|camera| {
            let lens = camera.following(court).moved(court.placement.inverse());
            (lens.eye, lens.field_of_view)
        });
        let used = self.eyes.iter().filter(|(tick, _)| *tick == hit_tick);
        let edit = Edit {
            used: &Vec::from_iter(used.map(|(_, eye)| *eye)),
            placed: &Vec::from_iter(placed),
            stills: &film(stand_in.game.clone(), hit_tick, end, &self.recording),
            obstacles: &court.blinds(),
            bystanders: &court.bystanders,
            aspect: frame.views.all().first().map_or(2.0, |view| view.aspect),
            rally,
            table,
            turn,
        };
        let (takes, chase) = edit.cut(style, [start, last, end])?;
        let replay = InstantReplay {
            court: self.court,
            title: if style == Style::MarkOnly {
                Title::CloseCall
            } else {
                Title::Replay
            },
            call: rally.call,
            shots: rally.shots.len(),
            held: None,
            start,
            takes,
            chase,
        };
        Some((replay, stand_in))
    }
}
