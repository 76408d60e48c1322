//! What is kept of a match, whatever moves it on. It sees every tick, and outlasts a host's corrections.

use sweetspot_sim::record::Recording;
use sweetspot_sim::score::{Outcome, Score, team_of};
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Event, Match, Phase};

use super::hud::Needs;
use super::notices::Notices;

/// A recording ends this many seconds after the last point, however long the results stay up.
const AFTERMATH: f32 = 4.0;

#[derive(Default)]
pub(crate) struct Journal {
    /// What the court's script last handed round: this frame's events, once scripts have run.
    pub events: Vec<Event>,
    pub notices: Notices,
    /// By seat.
    pub needs: [Needs; 4],
    /// With its tick.
    pub last_call: Option<(Call, u64)>,
    /// What the last call decided, unless it was a fault or a let.
    pub last_outcome: Option<Outcome>,
    /// What has happened since, each with the score that it left.
    fresh: Vec<(Event, Score)>,
    recording: Option<Recording>,
    /// The match as it stood before this point, if second tries are offered.
    this_point: Option<Match>,
    lost_point: Option<Match>,
}

impl Journal {
    /// Takes everything down from now on.
    pub fn record(&mut self, game: &Match) {
        self.recording = Some(Recording::new(game));
    }

    /// Keeps the start of each point from now on.
    pub fn keep_points(&mut self, game: &Match) {
        self.this_point = Some(game.clone());
    }

    pub fn recording(&self) -> Option<&Recording> {
        self.recording.as_ref()
    }

    /// The match as it stood before the last point that a person lost.
    pub fn lost_point(&self) -> Option<&Match> {
        self.lost_point.as_ref()
    }

    /// `game` has just given these events. It may be called more than once for a tick.
    pub fn note(&mut self, game: &Match, events: &[Event]) {
        if let Some(recording) = &mut self.recording
            && (game.phase() != Phase::MatchOver || game.seconds_in_phase() < AFTERMATH)
        {
            recording.note(game, events);
        }
        if let Some(start) = &mut self.this_point
            && game.phase() == Phase::WaitingToServe
            && game.history().len() > start.history().len()
        {
            start.clone_from(game);
        }
        for event in events {
            match *event {
                Event::Call(ruling) => {
                    (self.last_call, self.last_outcome) = (Some((ruling.call, game.tick())), None);
                }
                Event::Point {
                    winner, outcome, ..
                } => {
                    self.last_outcome = Some(outcome);
                    let mut seats = game.setup().seats.iter().enumerate();
                    if seats.any(|(index, seat)| seat.is_person() && team_of(index) != winner) {
                        self.lost_point.clone_from(&self.this_point);
                    }
                }
                _ => {}
            }
            self.fresh.push((event.clone(), game.score().clone()));
        }
    }

    /// Goes on from a match that has jumped to another tick.
    pub fn cut_to(&mut self, game: &Match) {
        self.notices.forget_times();
        self.last_call = None;
        if let Some(recording) = &mut self.recording {
            recording.cut_to(game);
        }
    }

    /// Makes what has happened since the last call this frame's, and returns it.
    pub fn publish(&mut self, game: &Match) -> Vec<(Event, Score)> {
        self.events.clear();
        for (event, _) in &self.fresh {
            self.notices.note(event, game);
            self.events.push(event.clone());
        }
        std::mem::take(&mut self.fresh)
    }
}
