//! One rally as it is replayed. The match waits behind it.

use glam::Vec2;
use sweetspot_sim::math::{RPM, ramp};
use sweetspot_sim::tuning::ReplayTable;
use sweetspot_sim::umpire::Call;

use super::edit::{Camera, Take};
use super::{Chase, mark};
use crate::court::bars::Bars;
use crate::court::{Frame, Subject, words};
use crate::language::{say, speed};
use crate::ui::{Canvas, Type, theme};

/// A replay's length is worked out in frames of this many real seconds.
const FRAME: f32 = 0.05;
/// A rally of this many shots is named for them.
const LONG_RALLY: usize = 7;

#[derive(Clone, Copy)]
pub(super) enum Title {
    Replay,
    CloseCall,
    /// Its number from 1, and how many there are.
    Highlight(usize, usize),
}

impl Title {
    fn text(self) -> String {
        match self {
            Self::Replay => say!("replay-title"),
            Self::CloseCall => say!("replay-close-call"),
            Self::Highlight(number, count) => {
                say!("replay-highlight", number = number, count = count)
            }
        }
    }
}

pub struct InstantReplay {
    pub(super) court: usize,
    pub(super) title: Title,
    pub(super) call: Call,
    pub(super) shots: usize,
    /// In seconds since the last hit.
    pub(super) start: f32,
    pub(super) takes: Vec<Take>,
    pub(super) chase: Chase,
    /// Real seconds since it got to its end.
    pub(super) held: Option<f32>,
}

impl InstantReplay {
    /// False once it has ended.
    pub fn update(&mut self, frame: Frame) -> bool {
        let dt = frame.clock.real_dt * frame.launch.speed as f32;
        self.held = self.held.map(|held| held + dt);
        (self.held).is_none_or(|held| held < self.hold(&frame.tuning.replay))
    }

    fn hold(&self, table: &ReplayTable) -> f32 {
        table.close_call.hold * f32::from(self.chase.shows_mark)
    }

    /// `None` after the last.
    fn take_at(&self, seconds: f32) -> Option<&Take> {
        self.takes.iter().find(|take| seconds < take.until)
    }

    fn speed(&self, take: &Take, seconds: f32, real_dt: f32, table: &ReplayTable) -> f32 {
        match take.camera {
            Camera::CloseUp => self.chase.speed(seconds, real_dt, take.speed, table),
            _ => take.speed,
        }
    }

    /// In real seconds, if nobody skips it.
    pub fn length(&self, table: &ReplayTable) -> f32 {
        let next = |seconds: &f32| {
            Some(seconds + FRAME * self.speed(self.take_at(*seconds)?, *seconds, FRAME, table))
        };
        std::iter::successors(Some(self.start), next).count() as f32 * FRAME + self.hold(table)
    }

    /// This frame's camera, and the next frame's share of full speed.
    pub fn follow(&mut self, frame: Frame) -> Option<(Subject, f32)> {
        let (court, table, clock) = (&frame.courts[self.court], &frame.tuning.replay, frame.clock);
        let play = court.stand_in.as_ref()?;
        let seconds = self.chase.seconds(play, clock.alpha);
        if self.take_at(seconds).is_none() {
            self.held.get_or_insert(0.0);
        }
        let (take, calm) = (
            self.take_at(seconds).or(self.takes.last())?,
            frame.settings.reduced_motion,
        );
        let speed = match self.held {
            Some(_) => 0.0,
            None if calm => take.speed,
            None => self.speed(
                take,
                seconds,
                clock.real_dt * frame.launch.speed as f32,
                table,
            ),
        };
        let aspect = frame.views.all().first().map_or(2.0, |view| view.aspect);
        let is_on_mark = self.chase.shows_mark && self.held.is_some();
        let lens = match &take.camera {
            Camera::Pan(pan) => Some(pan.lens(seconds, aspect).moved(court.placement)),
            Camera::CloseUp => Some(self.chase.lens(court, play, clock.alpha, table)),
            Camera::Television => None,
        };
        let television = Subject::Television { court: self.court };
        let subject = (lens.filter(|_| !calm || is_on_mark)).map_or(television, Subject::Free);
        Some((subject, speed))
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        let landing = self.chase.shot.landing.filter(|_| self.chase.shows_mark);
        if let Some((landing, held)) = landing.zip(self.held) {
            mark::draw(canvas, frame, self.court, &landing, ramp(0.0, 0.15, held));
        }
        let Bars { mut top, bottom } = Bars::draw(canvas, frame);
        canvas.disc(
            top.cut_left(22.0).centre() - Vec2::X * 4.0,
            6.0,
            theme::ALERT,
        );
        let slowdown = frame.launch.speed / frame.clock.speed;
        if self.held.is_none() && slowdown >= 1.5 {
            canvas.text(
                top.cut_right(220.0),
                &say!("replay-slower", times = slowdown.round()),
                Type::plain(18.0, theme::MUTED).right(),
            );
        }
        canvas.text(top, &self.title.text(), Type::bold(21.0, theme::WHITE));
        canvas.text(bottom, &self.caption(frame), Type::bold(19.0, theme::WHITE));
    }

    fn caption(&self, frame: Frame) -> String {
        let hit = &self.chase.shot.hit;
        let name = frame.courts[self.court]
            .shown()
            .map_or("", |play| &play.entrants[hit.player].seat.name);
        let caption = say!(
            "replay-caption",
            call = words::call(self.call),
            name = name,
            speed = speed(hit.launch.velocity.length()),
            spin = (hit.launch.spin.length() / RPM / 10.0).round() as u32 * 10,
        );
        match self.shots {
            ..LONG_RALLY => caption,
            shots => say!("replay-long-rally", caption = caption, shots = shots),
        }
    }
}
