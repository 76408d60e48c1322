//! What is shown of a watched court: the match, a ceremony, a replay, a second try, or the results.
//!
//! A mode says what it wants of a court. The director alone asks for cameras and slow motion.

mod cameras;
mod running_order;

pub(crate) use cameras::Camera;

use sweetspot_sim::record::Recording;

use super::bars::is_skipped;
use super::ceremony::Ceremony;
use super::replay::{Answer, InstantReplay, Retry, Showing};
use super::results::{Choice, Results};
use super::{CourtState, Exit, Exits, Frame, Occasion, Play, Source, Staging, Subject, View};
use crate::base::{Clock, Replays};
use crate::input::Press;
use crate::ui::{Area, Canvas};
use running_order::{Item, RunningOrder, Watched};

/// Seconds in which a finale cannot be skipped: a press so soon was meant for the last point.
const DEAF: f32 = 0.25;

/// What a director may show besides the match itself.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Programme {
    /// Whether the match may wait behind replays and ceremonies. In a scene of several courts it
    /// never does.
    pub waits: bool,
    pub results: Option<Exits>,
}

/// What a director needs done to its court, or for its people.
pub(crate) enum Request {
    /// Show this match instead of the real one, which waits.
    Replay(Box<Play>),
    /// The same, for people to play in.
    Retry(Box<Play>),
    BackToMatch,
    /// The same, at its next serve.
    NextServe,
    Save,
    Exit(Exit),
}

enum Segment {
    Live,
    Replay(Box<InstantReplay>),
    /// With those still to come, the next one last.
    Highlight(Box<InstantReplay>, Vec<Showing>),
    Retry(Retry),
    /// A walk-on or a rest on the benches.
    Ceremony(Ceremony),
    Finale(Ceremony),
    Results,
}

pub(crate) struct Director {
    pub court: usize,
    pub camera: Camera,
    /// The share of full speed that the mode wants.
    pub speed: f64,
    /// Whether the mode wants the picture held.
    pub holds: bool,
    pub occasion: Occasion,
    programme: Programme,
    segment: Segment,
    /// They outlast their match, and wait behind a second try.
    results: Option<Results>,
    order: RunningOrder,
    /// A camera of the director's own for this frame, and the share of full speed that goes with it.
    own_shot: Option<(Subject, f64)>,
}

impl Director {
    /// Seconds between the last point and whatever comes next, where there is no finale.
    pub const AFTERMATH: f32 = 3.0;

    pub fn new(court: usize, camera: Camera, programme: Programme) -> Self {
        Self {
            court,
            camera,
            programme,
            speed: 1.0,
            holds: false,
            segment: Segment::Live,
            results: None,
            order: RunningOrder::default(),
            occasion: Occasion {
                title: std::rc::Rc::new(String::new),
                has_trophy: true,
            },
            own_shot: None,
        }
    }

    /// Once a frame, unless a menu is open over the game.
    pub fn update(&mut self, frame: Frame) -> Option<Request> {
        let court = frame.courts.get(self.court)?;
        match &mut self.segment {
            Segment::Live => self.follow_match(court.play.as_ref()?, frame),
            // The receiver of a deciding point chooses a side on the way back.
            Segment::Replay(_)
                if is_skipped(frame) && court.play.as_ref()?.game.score().is_deciding_point() =>
            {
                Some(self.back_to_match())
            }
            Segment::Replay(_) | Segment::Ceremony(_) if is_skipped(frame) => {
                Some(self.next_serve())
            }
            Segment::Replay(replay) => (!replay.update(frame)).then(|| {
                self.back_to_match();
                // A rest that is due follows with no glimpse of the match between.
                let next = court
                    .play
                    .as_ref()
                    .and_then(|play| self.follow_match(play, frame));
                next.unwrap_or(Request::BackToMatch)
            }),
            Segment::Ceremony(ceremony) => {
                let is_walking = court.play.as_ref().is_some_and(Play::is_walking_on);
                (ceremony.is_over() && !is_walking).then(|| self.next_serve())
            }
            Segment::Finale(finale) => {
                let skips = is_skipped(frame) && finale.age() > DEAF;
                if !skips && !finale.is_over() {
                    return None;
                }
                self.back_to_match();
                match court.play.as_ref()? {
                    play if skips && self.programme.waits => Some(self.end(play, true, frame)),
                    play => self.follow_match(play, frame),
                }
            }
            Segment::Highlight(replay, rest) => {
                let skips = is_skipped(frame);
                if !skips && replay.update(frame) {
                    return None;
                }
                let rest = if skips {
                    Vec::new()
                } else {
                    std::mem::take(rest)
                };
                self.next_highlight(rest).or_else(|| match &court.play {
                    Some(play) if play.is_over() && !self.order.has_ended => {
                        Some(self.end(play, true, frame))
                    }
                    _ => Some(self.back_to_match()),
                })
            }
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
                Choice::Highlights => self.start_highlights(true, frame),
                Choice::Save => Some(Request::Save),
                Choice::NextPupil => None,
            },
        }
    }

    fn follow_match(&mut self, play: &Play, frame: Frame) -> Option<Request> {
        self.turn_to(play);
        let waits = self.waits(frame);
        self.segment = match self.order.due(Watched {
            court: self.court,
            has_results: self.programme.results.is_some(),
            occasion: &self.occasion,
            play,
            waits,
            frame,
        })? {
            Item::Replay(showing) => {
                self.segment = Segment::Replay(Box::new(showing.0));
                return Some(Request::Replay(Box::new(showing.1)));
            }
            Item::Ceremony(ceremony) => Segment::Ceremony(ceremony),
            Item::Finale(ceremony) => Segment::Finale(ceremony),
            Item::End => {
                let is_wanted =
                    waits && frame.replays() != Replays::Off && !play.game.score().is_forfeited();
                let highlights = is_wanted.then(|| self.start_highlights(false, frame));
                return highlights
                    .flatten()
                    .or_else(|| Some(self.end(play, true, frame)));
            }
        };
        None
    }

    fn waits(&self, frame: Frame) -> bool {
        self.programme.waits && frame.courts.len() == 1
    }

    fn turn_to(&mut self, play: &Play) {
        if self.order.play != play.id {
            (self.segment, self.order) = (Segment::Live, RunningOrder::default());
            self.order.play = play.id;
        }
    }

    /// Of the court's match, which may be a saved one. `asked` is true if a person chose them.
    pub fn start_highlights(&mut self, asked: bool, frame: Frame) -> Option<Request> {
        let play = frame.courts.get(self.court)?.play.as_ref()?;
        let recording = match &play.source {
            Source::Playback(recording) => recording,
            _ => play.journal.recording()?,
        };
        let chooser = &self.order.chooser;
        let mut all = chooser.highlights((recording, &play.entrants), asked, self.court, frame);
        all.reverse();
        self.next_highlight(all)
    }

    fn next_highlight(&mut self, mut rest: Vec<Showing>) -> Option<Request> {
        let (replay, stand_in) = rest.pop()?;
        self.segment = Segment::Highlight(Box::new(replay), rest);
        Some(Request::Replay(Box::new(stand_in)))
    }

    /// Ends whatever the match waits behind, and any rest that would have followed.
    fn next_serve(&mut self) -> Request {
        self.back_to_match();
        self.order.pass_over_rest();
        Request::NextServe
    }

    /// Opens the results of a match, if anyone is there to read them.
    fn end(&mut self, play: &Play, is_on_court: bool, frame: Frame) -> Request {
        self.order.has_ended = true;
        let people: Vec<_> = play
            .people()
            .filter(|person| !self.order.excused.contains(person))
            .collect();
        let exits = self
            .programme
            .results
            .filter(|_| !people.is_empty() && !frame.launch.is_unattended());
        let extras = [
            (Choice::Retry, play.journal.lost_point().is_some()),
            (Choice::Highlights, self.waits(frame)),
        ];
        let extras = extras
            .into_iter()
            .filter(|(_, offered)| is_on_court && *offered);
        let extras = Vec::from_iter(extras.map(|(choice, _)| choice));
        self.results =
            exits.and_then(|exits| Results::new(play.result(), &people, exits, extras, frame));
        self.back_to_match()
    }

    /// The court's match is being taken away. If it was finished, its results are still shown.
    pub fn see_off(&mut self, play: &Play, frame: Frame) {
        if self.results.is_none() {
            self.turn_to(play);
            (self.segment, self.own_shot) = (Segment::Live, None);
            if play.is_over() && !self.order.has_ended {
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
            self.order.excused.push(person);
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

    /// Once a frame, before its court's ticks: moves a ceremony on.
    pub fn stage(&mut self, court: &CourtState, clock: &Clock) -> Option<Staging> {
        match &mut self.segment {
            Segment::Ceremony(ceremony) | Segment::Finale(ceremony) => {
                Some(ceremony.advance(court, clock.dt, clock.alpha))
            }
            _ => None,
        }
    }

    /// Once a frame, after the scripts: places a camera that follows the ball.
    pub fn follow(&mut self, frame: Frame) {
        self.own_shot = match (&mut self.segment, self.camera) {
            (Segment::Replay(replay) | Segment::Highlight(replay, _), _) => replay
                .follow(frame)
                .map(|(subject, speed)| (subject, speed.into())),
            (Segment::Ceremony(ceremony) | Segment::Finale(ceremony), _) => {
                Some((ceremony.subject(self.court, frame), self.speed))
            }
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

    pub fn is_replaying(&self) -> bool {
        matches!(self.segment, Segment::Replay(_) | Segment::Highlight(..))
    }

    /// Whether a replay or a ceremony has the picture.
    pub fn is_presenting(&self) -> bool {
        self.is_replaying() || matches!(self.segment, Segment::Ceremony(_) | Segment::Finale(_))
    }

    /// Whether highlights or results are on screen.
    pub fn is_looking_back(&self) -> bool {
        matches!(self.segment, Segment::Highlight(..) | Segment::Results)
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
        is_read || self.is_asking() || self.is_presenting()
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
            (Segment::Replay(replay) | Segment::Highlight(replay, _), _) => {
                replay.draw(canvas, frame)
            }
            (Segment::Ceremony(ceremony) | Segment::Finale(ceremony), _) => {
                ceremony.draw(canvas, self.court, frame)
            }
            (Segment::Retry(retry), _) => retry.draw(canvas, &frame.courts[self.court], frame),
            (Segment::Results, Some(results)) => {
                let share = own.map_or(Area::new(0.0, 0.0, 1.0, 1.0), |view| view.share);
                canvas.within(share, |canvas| results.draw(canvas, frame));
            }
            _ => {}
        }
    }
}
