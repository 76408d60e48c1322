//! Points that a recording has missed, in whole or in part, as a guest's does who drops out.
//!
//! The picture cuts past them. Their strokes and calls all stand at one tick, so that the score and
//! the statistics are still the whole match's.

use glam::Vec3;

use super::Recording;
use crate::arena::{Contact, Touched};
use crate::court::Mark;
use crate::score::{Outcome, Score};
use crate::umpire::{Call, Ruling};
use crate::{Ball, Event, Hit, Match, PointRecord};

type Dated = (u64, Event);

impl Recording {
    /// Goes on with a match that has jumped to another tick, ahead or back.
    pub fn cut_to(&mut self, game: &Match) {
        self.go_on_at(self.header.ticks + 1, game);
    }

    pub(super) fn go_on_at(&mut self, tick: u64, game: &Match) {
        self.header.ticks = tick;
        self.poses.cut_to(game, tick);
        self.agree_with(game);
    }

    /// Rewrites each point that the match's history has otherwise, and adds those that are missing.
    pub fn agree_with(&mut self, game: &Match) {
        let (seen, end) = (std::mem::take(&mut self.events), self.header.ticks);
        let mut points = seen.split_inclusive(|(_, event)| matches!(event, Event::Point { .. }));
        let mut score = Score::new(game.setup().format.clone(), game.setup().doubles(), 0);
        for record in game.history() {
            let (point, outcome) = (
                points.next().unwrap_or_default(),
                score.award(record.winner),
            );
            let tick = match point.last() {
                Some((_, Event::Point { .. })) if agrees(point, record) => {
                    self.events.extend_from_slice(point);
                    continue;
                }
                Some((tick, Event::Point { .. })) => *tick,
                _ => end,
            };
            self.events.extend(point.iter().filter_map(without_effect));
            self.events
                .extend(retold(record, outcome).map(|event| dated(tick, event)));
        }
        self.events.extend(points.flatten().cloned());
        let is_end = |(_, event): &Dated| matches!(event, Event::MatchOver { .. });
        if let Some(winner) = game
            .score()
            .winner()
            .filter(|_| !self.events.iter().any(is_end))
        {
            self.events.push((end, Event::MatchOver { winner }));
        }
        self.header.score = game.score().full_summary(0);
    }
}

pub(super) fn dated(tick: u64, mut event: Event) -> Dated {
    if let Event::Hit(hit) = &mut event {
        hit.tick = tick;
    }
    (tick, event)
}

/// One tick's events, without the strokes of missed points, which would all sound at once.
pub(super) fn worth_showing(due: &[Dated]) -> Vec<Event> {
    let events = || due.iter().map(|(_, event)| event);
    let is_retold = events()
        .filter(|event| matches!(event, Event::Hit(_)))
        .count()
        > 1;
    let is_stroke = |event: &Event| {
        matches!(
            event,
            Event::Hit(_) | Event::Miss { .. } | Event::Bounce { .. }
        )
    };
    events()
        .filter(|event| !(is_retold && is_stroke(event)))
        .cloned()
        .collect()
}

fn agrees(point: &[Dated], record: &PointRecord) -> bool {
    let (mut hits, mut call, mut second_serve) = (Vec::new(), None, false);
    for (_, event) in point {
        match event {
            Event::Hit(hit) => hits.push((hit.launch.velocity, false)),
            Event::Bounce {
                margin: Some(_), ..
            } => hits.iter_mut().rev().take(1).for_each(|hit| hit.1 = true),
            Event::Call(ruling) => {
                second_serve |= ruling.call == Call::Fault;
                call = Some(ruling.call);
            }
            _ => {}
        }
    }
    let recorded = record
        .hits
        .iter()
        .map(|hit| (hit.launch.velocity, hit.landing.is_some()));
    (call, second_serve) == (Some(record.call), record.second_serve) && recorded.eq(hits)
}

/// What can be kept of an event without its changing the score or the history.
fn without_effect((tick, event): &Dated) -> Option<Dated> {
    let kept = match *event {
        Event::Bounce { contact, mark, .. } => Event::Bounce {
            contact,
            mark,
            margin: None,
        },
        Event::Toss { .. } | Event::TossCaught { .. } | Event::Net(_) | Event::Obstacle(_) => {
            event.clone()
        }
        _ => return None,
    };
    Some((*tick, kept))
}

/// The events from which playback works out this record again.
fn retold(record: &PointRecord, outcome: Outcome) -> impl Iterator<Item = Event> {
    let call = |call, winner| Event::Call(Ruling { call, winner });
    let stroke = |hit: &Hit| [Some(Event::Hit(hit.clone())), hit.landing.map(bounce_at)];
    let miss = |&(player, verdict, timing)| Event::Miss {
        player,
        verdict,
        timing,
    };
    let (winner, shots) = (record.winner, record.shots);
    (record
        .second_serve
        .then(|| call(Call::Fault, None))
        .into_iter())
    .chain(record.hits.iter().flat_map(stroke).flatten())
    .chain(record.misses.iter().map(miss))
    .chain([
        call(record.call, Some(winner)),
        Event::Point {
            winner,
            shots,
            outcome,
        },
    ])
}

fn bounce_at(position: Vec3) -> Event {
    let ball = Ball {
        position,
        ..Ball::default()
    };
    Event::Bounce {
        contact: Contact {
            touched: Touched::Ground,
            normal: Vec3::Y,
            before: ball,
            after: ball,
        },
        mark: Mark {
            centre: position,
            skid: Vec3::ZERO,
            radius: 0.0,
        },
        margin: Some(0.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::review::Statistics;
    use crate::{Phase, Seat, Setup, Tuning};

    /// Records only the ticks that are `seen`.
    fn record(seen: impl Fn(u64) -> bool, tuning: &Tuning) -> (Match, Recording) {
        let seats = vec![Seat::cpu("normal", "allcourt"); 2];
        let mut game = Match::new(
            Setup::new(seats, "quick", "hard", 3, tuning).unwrap(),
            tuning,
        )
        .unwrap();
        let mut recording = seen(0).then(|| Recording::new(&game));
        while game.phase() != Phase::MatchOver {
            let events = game.step(&[], tuning);
            match &mut recording {
                _ if !seen(game.tick()) => {}
                None => recording = Some(Recording::new(&game)),
                Some(recording) if seen(game.tick() - 1) => recording.note(&game, &events),
                Some(recording) => recording.cut_to(&game),
            }
        }
        (game, recording.unwrap())
    }

    #[test]
    fn a_recording_that_missed_nothing_is_left_as_it_is() {
        let (game, mut recording) = record(|_| true, &Tuning::shipped().unwrap());
        let before = recording.events.clone();
        recording.agree_with(&game);
        assert_eq!(recording.events, before);
    }

    #[test]
    fn a_recording_with_gaps_saves_and_plays_back_to_the_same_score_and_statistics() {
        let (tuning, folder) = (Tuning::shipped().unwrap(), tempfile::tempdir().unwrap());
        let played_back = |seen: fn(u64) -> bool| {
            let (game, mut recording) = record(seen, &tuning);
            recording.agree_with(&game);
            let path = folder.path().join("gaps.match");
            std::fs::write(&path, recording.to_bytes().unwrap()).unwrap();
            let recording = Recording::open(&path).unwrap();
            let mut shown = recording.match_at(0, &tuning).unwrap();
            while shown.tick() < recording.header().ticks {
                let events = recording.step(&mut shown);
                assert!(
                    events
                        .iter()
                        .filter(|event| matches!(event, Event::Hit(_)))
                        .count()
                        <= 1
                );
            }
            assert_eq!(shown.score(), game.score());
            (Statistics::of(&shown), recording.header().ticks)
        };
        let (whole, length) = played_back(|_| true);
        let gaps: [fn(u64) -> bool; 4] = [
            |tick| tick > 4000,
            |tick| tick < 4000,
            |tick| tick % 3000 < 1200,
            |tick| tick % 310 < 290,
        ];
        for seen in gaps {
            let (statistics, shorter) = played_back(seen);
            assert_eq!(statistics, whole);
            assert!(shorter < length);
        }
    }
}
