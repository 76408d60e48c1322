//! What is shown of a watched court: the match, a replay, a second try, its end, or the results.
//!
//! A mode says what it wants of a court. The director alone asks for cameras and slow motion.

mod cameras;

pub(crate) use cameras::Camera;

use sweetspot_sim::record::Recording;
use sweetspot_sim::{Phase, TICK};

use super::replay::{Answer, InstantReplay, Retry};
use super::results::{Choice, Results};
use super::{Exit, Exits, Frame, Play, Source, Subject, View};
use crate::input::Press;
use crate::ui::{Area, Canvas};

/// What a director may show besides the match itself.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Programme {
    /// They slow the one clock, so there are none in a scene of several courts.
    pub replays: bool,
    pub results: Option<Exits>,
}

/// What a director needs done to its court, or for its people.
pub(crate) enum Request {
    /// Show this match instead of the real one, which waits.
    Replay(Box<Play>),
    /// The same, for people to play in.
    Retry(Box<Play>),
    BackToMatch,
    Save,
    Exit(Exit),
}

enum Segment {
    Live,
    Replay(Box<InstantReplay>),
    Retry(Retry),
    /// From the last point until the results.
    Ceremony,
    Results,
}

pub(crate) struct Director {
    pub court: usize,
    pub camera: Camera,
    /// The share of full speed that the mode wants.
    pub speed: f64,
    /// Whether the mode wants the picture held.
    pub holds: bool,
    programme: Programme,
    segment: Segment,
    /// They outlast their match, and wait behind a second try.
    results: Option<Results>,
    /// The [`Play::id`] of the match that the next three are about.
    following: u64,
    /// The tick of the last call that has been weighed for a replay.
    weighed: u64,
    has_ended: bool,
    /// People who have walked out, and want no results.
    excused: Vec<usize>,
    /// A camera of the director's own for this frame, and the share of full speed that goes with it.
    own_shot: Option<(Subject, f64)>,
}

impl Director {
    /// Seconds between the last point and whatever comes next.
    pub const CEREMONY: f32 = 3.0;

    pub fn new(court: usize, camera: Camera, programme: Programme) -> Self {
        Self {
            court,
            camera,
            programme,
            speed: 1.0,
            holds: false,
            segment: Segment::Live,
            results: None,
            following: 0,
            weighed: 0,
            has_ended: false,
            excused: Vec::new(),
            own_shot: None,
        }
    }

    /// Once a frame, unless a menu is open over the game.
    pub fn update(&mut self, frame: Frame) -> Option<Request> {
        let court = frame.courts.get(self.court)?;
        match &mut self.segment {
            Segment::Live | Segment::Ceremony => self.follow_match(court.play.as_ref()?, frame),
            Segment::Replay(replay) => (!replay.update(frame)).then(|| self.back_to_match()),
            Segment::Retry(retry) => match retry.update(court, frame)? {
                Answer::Again => self.start_retry(frame),
                Answer::Back => Some(self.back_to_match()),
            },
            Segment::Results => match self.results.as_mut()?.update(frame)? {
                Choice::Exit(exit) => {
                    (self.segment, self.results) = (Segment::Live, None);
                    Some(Request::Exit(exit))
                }
                Choice::Retry => self.start_retry(frame),
                Choice::Save => Some(Request::Save),
                Choice::NextPupil => None,
            },
        }
    }

    fn follow_match(&mut self, play: &Play, frame: Frame) -> Option<Request> {
        self.turn_to(play);
        if let Some((replay, stand_in)) = self.due_replay(play, frame) {
            self.segment = Segment::Replay(Box::new(replay));
            return Some(Request::Replay(Box::new(stand_in)));
        }
        if play.is_over() && !self.has_ended {
            self.segment = Segment::Ceremony;
            let awaits_host = matches!(
                play.source,
                Source::Remote {
                    has_whole_history: false,
                    ..
                }
            );
            if play.game.seconds_in_phase() > Self::CEREMONY && !awaits_host {
                self.end(play, play.journal.lost_point().is_some(), frame);
            }
        }
        None
    }

    fn turn_to(&mut self, play: &Play) {
        if std::mem::replace(&mut self.following, play.id) != play.id {
            (self.segment, self.weighed, self.has_ended) = (Segment::Live, 0, false);
            self.excused.clear();
        }
    }

    fn due_replay(&mut self, play: &Play, frame: Frame) -> Option<(InstantReplay, Play)> {
        let wanted =
            self.programme.replays && frame.settings.lobby.replays && frame.courts.len() == 1;
        let (call, tick) = play
            .journal
            .last_call
            .filter(|(_, tick)| *tick > self.weighed)?;
        let (table, waited) = (
            &frame.tuning.replay,
            play.game.tick().saturating_sub(tick) as f32 * TICK,
        );
        let is_dead = matches!(play.game.phase(), Phase::PointOver | Phase::MatchOver);
        if is_dead && waited < table.delay.max(table.after_bounce) {
            return None;
        }
        self.weighed = tick;
        (wanted && !frame.launch.is_unattended())
            .then(|| InstantReplay::of_call((call, tick), self.court, frame))?
    }

    /// Opens the results of a match, if anyone is there to read them.
    fn end(&mut self, play: &Play, can_retry: bool, frame: Frame) {
        self.has_ended = true;
        let people: Vec<_> = play
            .people()
            .filter(|person| !self.excused.contains(person))
            .collect();
        let exits = self
            .programme
            .results
            .filter(|_| !people.is_empty() && !frame.launch.is_unattended());
        self.results =
            exits.and_then(|exits| Results::new(play.result(), &people, exits, can_retry, frame));
        self.back_to_match();
    }

    /// The court's match is being taken away. If it was finished, its results are still shown.
    pub fn see_off(&mut self, play: &Play, frame: Frame) {
        if self.results.is_none() {
            self.turn_to(play);
            self.segment = Segment::Live;
            if play.is_over() && !self.has_ended {
                self.end(play, false, frame);
            }
        }
    }

    pub fn withdraw_again(&mut self) {
        self.results.iter_mut().for_each(Results::withdraw_again);
    }

    /// Spares someone who walks out of a match its results.
    pub fn excuse(&mut self, person: usize, play: &Play) {
        if self.results.is_none() && !play.is_over() {
            self.turn_to(play);
            self.excused.push(person);
        }
    }

    pub fn start_retry(&mut self, frame: Frame) -> Option<Request> {
        let (retry, stand_in) = Retry::start(frame.courts.get(self.court)?)?;
        (self.segment, self.own_shot) = (Segment::Retry(retry), None);
        Some(Request::Retry(Box::new(stand_in)))
    }

    /// Ends a replay or a second try.
    pub fn back_to_match(&mut self) -> Request {
        self.segment = if self.results.is_some() {
            Segment::Results
        } else {
            Segment::Live
        };
        self.own_shot = None;
        Request::BackToMatch
    }

    /// Once a frame, after the scripts: places a camera that follows the ball.
    pub fn follow(&mut self, frame: Frame) {
        self.own_shot = match (&mut self.segment, self.camera) {
            (Segment::Replay(replay), _) => replay
                .follow(frame)
                .map(|(subject, speed)| (subject, speed.into())),
            (_, Camera::Ball) => cameras::chase(self.court, self.speed, frame),
            (_, Camera::Replay(number)) => {
                cameras::replay(self.court, number, frame).map(|subject| (subject, self.speed))
            }
            _ => None,
        };
    }

    /// The views that it wants, each with its people.
    pub fn views(&self, frame: Frame) -> Vec<(Subject, Vec<usize>)> {
        match (self.shown_results(), self.own_shot) {
            (Some(results), _) => vec![(
                Subject::Television { court: self.court },
                results.readers().collect(),
            )],
            (None, Some((subject, _))) => vec![(subject, Vec::new())],
            (None, None) => self.camera.views(self.court, frame),
        }
    }

    /// The share of full speed that it wants, where `None` is a standstill.
    pub fn pace(&self) -> Option<f64> {
        (!self.holds && !self.is_asking())
            .then(|| self.own_shot.map_or(self.speed, |(_, speed)| speed))
    }

    fn shown_results(&self) -> Option<&Results> {
        self.results
            .as_ref()
            .filter(|_| matches!(self.segment, Segment::Results))
    }

    pub fn is_asking(&self) -> bool {
        matches!(&self.segment, Segment::Retry(retry) if retry.is_asking())
    }

    pub fn is_retrying(&self) -> bool {
        matches!(self.segment, Segment::Retry(_))
    }

    pub fn has_menu(&self) -> bool {
        self.shown_results().is_some() || self.is_asking()
    }

    pub fn is_read_by(&self, person: usize) -> bool {
        self.shown_results()
            .is_some_and(|results| results.readers().any(|reader| reader == person))
    }

    /// Whether a press is meant for its menu.
    pub fn takes(&self, press: &Press) -> bool {
        self.is_asking()
            || self
                .shown_results()
                .is_some_and(|results| results.takes(press))
    }

    /// Whether it has something on a view that leaves no room for the HUD.
    pub fn covers(&self, view: &View) -> bool {
        let is_read = view.people.iter().any(|person| self.is_read_by(*person));
        is_read || self.is_asking() || matches!(self.segment, Segment::Replay(_))
    }

    /// Has `save` store the match of the results, and shows the name that it returns.
    pub fn save_with(
        &mut self,
        save: impl FnOnce(&Recording) -> Result<String, String>,
    ) -> Result<(), String> {
        let results = self.results.as_mut().ok_or("there is no match to save")?;
        let recording = results
            .result
            .recording
            .as_ref()
            .ok_or("this match was not recorded")?;
        results.saved_as = Some(save(recording)?);
        Ok(())
    }

    pub fn draw(&mut self, canvas: &mut Canvas, frame: Frame) {
        let own = frame.views.all().iter().find(|view| self.covers(view));
        match (&mut self.segment, &mut self.results) {
            (Segment::Replay(replay), _) => replay.draw(canvas, frame),
            (Segment::Retry(retry), _) => retry.draw(canvas, &frame.courts[self.court], frame),
            (Segment::Results, Some(results)) => {
                let share = own.map_or(Area::new(0.0, 0.0, 1.0, 1.0), |view| view.share);
                canvas.within(share, |canvas| results.draw(canvas, frame));
            }
            _ => {}
        }
    }
}
