//! How a match is put on a court, played and taken away again. Every mode goes this way.

use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use sweetspot_sim::log::EventLog;
use sweetspot_sim::table::Problem;
use sweetspot_sim::{Control, Event, Intent, Match};

use super::{Place, Runtime};
use crate::base::PartKind;
use crate::court::{
    CourtState, MatchRequest, NO_COURT, Play, Source, change_clashing_tops, saved_matches,
};

impl Runtime {
    /// Takes over a scene that has just been loaded.
    pub(crate) fn enter(&mut self, scene: &mut Scene, courts: Vec<CourtState>, place: Place) {
        if let Some(cause) = self.audio.enter(&mut scene.graph, &place.script) {
            self.tell(Problem::with_file(&place.file, cause));
        }
        // A command that knows its venue has refused this already, but the lobby's is in the settings.
        let unoffered = self
            .launch
            .time
            .filter(|time| !place.script.times().contains(time));
        if let Some(time) = unoffered.filter(|_| !self.stage.has_begun()) {
            self.tell(format!(
                "{} cannot be played with --time {}.",
                place.title,
                time.name()
            ));
        }
        self.stage.place = place;
        self.keep_time();
        self.look.enter(scene);
        self.auto_quality.try_again();
        self.views.enter(&mut scene.graph, &courts);
        let rackets = scene
            .graph
            .pair_iter()
            .filter(|(_, node)| PartKind::of(node) == PartKind::Racket);
        self.wardrobe.unstrung = rackets.map(|(handle, _)| (handle, None)).collect();
        self.wardrobe.frames.forget();
        self.take_courts(courts);
    }

    pub(crate) fn take_courts(&mut self, courts: Vec<CourtState>) {
        self.courts = courts;
        for court in &mut self.courts {
            court.venue.clone_from(&self.stage.place.name);
        }
    }

    /// Takes the courts out of a scene that is about to be loaded again. `moves` has each one's index
    /// there, and the matches on those that have none end.
    pub(crate) fn lift_courts(&mut self, moves: &[Option<usize>]) -> Vec<CourtState> {
        for court in (0..moves.len()).filter(|court| moves[*court].is_none()) {
            self.clear_court(court);
        }
        self.directors.retain_mut(|director| {
            let moved = moves.get(director.court).copied().flatten();
            moved.inspect(|court| director.court = *court).is_some()
        });
        std::mem::take(&mut self.courts)
    }

    /// The court for a mode that needs one: the one that the launch names, or else the scene's first.
    pub(crate) fn main_court(&self) -> Result<usize, String> {
        let names = || self.courts.iter().map(|court| court.name.as_str());
        match &self.launch.court {
            _ if self.courts.is_empty() => Err(match &self.launch.scene {
                Some(scene) => Problem::with_file(scene, NO_COURT).to_string(),
                None => NO_COURT.into(),
            }),
            None => Ok(0),
            Some(wanted) => names().position(|name| name == wanted).ok_or_else(|| {
                format!(
                    "the scene has no court \"{wanted}\"; choose from {}",
                    names().collect::<Vec<_>>().join(", ")
                )
            }),
        }
    }

    /// Starts a match on a court, in place of whatever was there.
    pub(crate) fn start_match(
        &mut self,
        court: usize,
        request: &MatchRequest,
        source: Source,
    ) -> Result<&mut Play, String> {
        let game = self
            .courts
            .get(court)
            .ok_or(NO_COURT)?
            .make_match(request, &self.tuning)?;
        let mut play = Play::new(game, self.entrants(&request.lineup, request.seed), source);
        if self.launch.autoplay {
            play.autoplay(&self.tuning);
        }
        Ok(self.put_on_court(court, play))
    }

    /// A real match of this screen's people is recorded from here on.
    pub(crate) fn put_on_court(&mut self, court: usize, mut play: Play) -> &mut Play {
        self.clear_court(court);
        if matches!(play.source, Source::Local | Source::Remote { .. }) {
            play.rest_at(self.courts[court].rests);
            let ground = self.look.ground_colours(&play.game.setup().surface);
            change_clashing_tops(&mut play.entrants, &ground);
            if play.people().next().is_some() && play.journal.recording().is_none() {
                play.journal.record(&play.game);
            }
        }
        self.courts[court].play.insert(play)
    }

    /// Takes a court's match away. Its results, and the recording for `--record`, outlast it.
    pub(crate) fn clear_court(&mut self, court: usize) -> Option<Play> {
        self.record_court(court, true);
        let state = &mut self.courts[court];
        (state.stand_in, state.idle_surface) = (None, None);
        let mut play = state.play.take()?;
        if play.official {
            state.unheard.extend(play.journal.publish(&play.game));
        }
        self.with_directors(|director, frame| {
            if director.court == court {
                director.see_off(&play, frame);
            }
        });
        let is_others = play.seat_of(0).is_none() && play.people().next().is_some();
        if self.launch.record.is_some() && !is_others && play.journal.recording().is_some() {
            self.to_record = play.result().recording;
        }
        Some(play)
    }

    pub(crate) fn clear_courts(&mut self) {
        (0..self.courts.len()).for_each(|court| drop(self.clear_court(court)));
    }

    /// Does what `--record` asks, as the game quits.
    pub(crate) fn save_last_match(&mut self) -> Result<(), String> {
        let Some(path) = self.launch.record.clone() else {
            return Ok(());
        };
        self.clear_courts();
        match &self.to_record {
            Some(recording) => saved_matches::save(&path, recording)?,
            None => self.tell(format!(
                "{} was not written: the first person played no match",
                path.display()
            )),
        }
        Ok(())
    }

    /// A log replaces the old one at its first event, or else when this is called.
    pub(crate) fn begin_log(&mut self) -> Result<(), Problem> {
        self.log.as_mut().map_or(Ok(()), EventLog::begin)
    }

    /// Plays this frame's ticks on one court.
    pub(crate) fn step_court(&mut self, index: usize) {
        let court = &mut self.courts[index];
        let director = self.directors.iter_mut().find(|it| it.court == index);
        court.staging = director.and_then(|director| director.stage(court, &self.clock));
        let waits = court.staging.is_some_and(|staging| staging.holds_match());
        let to_court = court.placement.inverse();
        let Some(play) = court.shown_mut().filter(|_| !waits) else {
            return;
        };
        let mut trouble = None;
        for tick in 0..self.clock.ticks {
            let mut intents = [Intent::default(); 4];
            for (seat, (intent, entrant)) in intents.iter_mut().zip(&play.entrants).enumerate() {
                if let Some(person) = entrant.person {
                    let pressed = self.input.intent(person, tick);
                    *intent = (self.input).aimed(person, pressed, &play.game, seat, &self.tuning);
                    intent.stick = self.views.stick_on_court(person, intent.stick, to_court);
                }
            }
            let events = play.step(intents, &self.tuning);
            if play.official {
                trouble = trouble.or(write(&mut self.log, index, &play.game, &events));
            }
        }
        trouble.into_iter().for_each(|trouble| self.tell(trouble));
    }

    /// Takes in the events of a remote match, which a session's `game` has just given.
    pub(crate) fn hear_remote(&mut self, court: usize, game: &Match, events: &[Event]) {
        let Some(play) = self
            .courts
            .get_mut(court)
            .and_then(|court| court.play.as_mut())
        else {
            return;
        };
        play.journal.note(game, events);
        if let Some(trouble) = write(&mut self.log, court, game, events) {
            self.tell(trouble);
        }
    }

    /// Gives a person the assists of their profile in the matches that this machine decides.
    pub(crate) fn renew_assists(&mut self, person: usize) {
        let Control::Person {
            timing,
            helping_hand,
        } = self.own_player(person, None).control
        else {
            return;
        };
        let plays = (self.courts.iter_mut())
            .flat_map(|court| court.play.iter_mut().chain(&mut court.stand_in));
        for play in plays.filter(|play| play.is_decided_here()) {
            if let Some(seat) = play.seat_of(person) {
                play.game.set_assists(seat, timing, helping_hand);
            }
        }
    }

    pub(crate) fn is_playing_online(&self) -> bool {
        let mut plays = self.courts.iter().flat_map(|court| &court.play);
        plays.any(|play| matches!(play.source, Source::Remote { .. }))
    }

    /// Ends a court's match against `team`.
    pub(crate) fn forfeit(&mut self, court: usize, team: usize) {
        let Some(play) = self
            .courts
            .get_mut(court)
            .and_then(|court| court.play.as_mut())
        else {
            return;
        };
        let events = play.forfeit(team);
        if let Some(trouble) = write(&mut self.log, court, &play.game, &events) {
            self.tell(trouble);
        }
    }

    /// Whether a court is what some view is of, and not just one that may be in the picture.
    pub(crate) fn is_watched(&self, court: usize) -> bool {
        self.courts.len() == 1 || self.views.watches(court)
    }
}

/// A log that cannot be written is closed, so that it is complained of once.
fn write(
    log: &mut Option<EventLog>,
    court: usize,
    game: &Match,
    events: &[Event],
) -> Option<Problem> {
    let trouble = log.as_mut()?.write(court, game, events).err()?;
    *log = None;
    Some(trouble)
}
