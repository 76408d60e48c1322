//! "Play that point again": the last lost point, from its first serve. It does not count.

use glam::Vec2;

use crate::court::{CourtState, Frame, Play, Source};
use crate::language::{Message, message, say};
use crate::ui::{Canvas, Chosen, Menu, Row, Type, menu_hints, theme};

/// Seconds from the call to the question of what to do next.
const PAUSE: f32 = 1.2;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::court) enum Answer {
    Again,
    Back,
}

pub struct Retry {
    /// Its place in the match's history.
    point: usize,
    /// Game seconds since the point was decided.
    decided: f32,
    menu: Menu,
}

impl Retry {
    pub(crate) const LABEL: Message = message!("retry-start");

    pub fn is_possible(court: &CourtState) -> bool {
        court
            .play
            .as_ref()
            .is_some_and(|play| play.journal.lost_point().is_some())
    }

    /// With the match to play it in.
    pub(in crate::court) fn start(court: &CourtState) -> Option<(Self, Play)> {
        let real = court.play.as_ref()?;
        let mut play = Play::new(
            real.journal.lost_point()?.clone(),
            real.entrants.clone(),
            Source::Local,
        );
        play.official = false;
        let retry = Self {
            point: play.game.history().len(),
            decided: 0.0,
            menu: Menu::default(),
        };
        Some((retry, play))
    }

    /// The team that has won the point in this match.
    fn winner(&self, play: &Option<Play>) -> Option<usize> {
        Some(play.as_ref()?.game.history().get(self.point)?.winner)
    }

    /// Whether the point is over, and its menu has the input.
    pub(in crate::court) fn is_asking(&self) -> bool {
        self.decided >= PAUSE
    }

    fn rows() -> [Row<Answer>; 2] {
        [
            Row::button(Answer::Again, say!("retry-again")),
            Row::button(Answer::Back, say!("back")),
        ]
    }

    pub(in crate::court) fn update(&mut self, court: &CourtState, frame: Frame) -> Option<Answer> {
        if !self.is_asking() {
            if self.winner(&court.stand_in).is_some() {
                self.decided += frame.clock.dt;
            }
            return None;
        }
        Some(match self.menu.read(&Self::rows(), frame.input)? {
            Chosen::Row(answer, _) => answer,
            Chosen::Back => Answer::Back,
        })
    }

    pub(in crate::court) fn draw(&mut self, canvas: &mut Canvas, court: &CourtState, frame: Frame) {
        if !self.is_asking() {
            let (text, style) = (say!("retry-does-not-count"), Type::bold(17.0, theme::INK));
            let right = canvas.area().size.x - 18.0;
            let centre = Vec2::new(right - canvas.pill_size(&text, style).x / 2.0, 130.0);
            canvas.pill(centre, &text, style, theme::ACCENT);
            return;
        }
        let title = if self.winner(&court.stand_in) == self.winner(&court.play) {
            say!("retry-lost")
        } else {
            say!("retry-won")
        };
        let room = canvas.dialog(&title, Vec2::new(360.0, Menu::height_for(2)));
        self.menu.draw(canvas, room, &Self::rows(), true);
        menu_hints(canvas, frame.input);
    }
}
