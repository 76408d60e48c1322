//! The replay of a winner or an ace, and the view of a close call. The match waits behind it.

use std::f32::consts::PI;
use std::sync::Arc;

use fyrox::core::color::Color;
use glam::{Vec2, Vec3};
use sweetspot_sim::math::{RPM, ramp};
use sweetspot_sim::record::Landing;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Phase, TICK};

use super::Chase;
use crate::base::Lens;
use crate::court::{Frame, Play, Subject};
use crate::input::Action;
use crate::ui::theme::{self, Signals, faded};
use crate::ui::{Canvas, Type, capitalised};

/// A bounce this near the net is close only to the edge of the court that is no line.
const UNDER_THE_NET: f32 = 0.5;
const BAR_HEIGHT: f32 = 52.0;

pub struct InstantReplay {
    court: usize,
    chase: Chase,
    call: Call,
    /// In seconds since the hit.
    end: f32,
    /// Real seconds since it got there.
    held: Option<f32>,
}

impl InstantReplay {
    /// The replay of a call on a court, if that is worth seeing, with the match to show for it.
    pub fn of_call((call, tick): (Call, u64), court: usize, frame: Frame) -> Option<(Self, Play)> {
        let (table, play) = (&frame.tuning.replay, frame.courts[court].play.as_ref()?);
        let (phase, recording) = (play.game.phase(), play.journal.recording()?);
        let shot = recording.shot_at(tick - 1)?;
        let landing = shot.landing?;
        let is_close = landing.margin.abs() * 1000.0 <= table.close_call.within_mm
            && landing.mark.centre.z.abs() > UNDER_THE_NET
            && call != Call::Let;
        let start = match call {
            _ if matches!(phase, Phase::Toss | Phase::Rally) => return None,
            Call::Ace | Call::Winner => -table.before_hit,
            _ if is_close => landing.seconds - table.close_call.before_bounce,
            _ => return None,
        };
        let recording = Arc::new(recording.clone());
        let recorded = (recording.header().ticks - shot.hit.tick - 1) as f32 * TICK;
        let after = if is_close {
            table.contact.approach
        } else {
            table.after_bounce
        };
        let first = shot.hit.tick.saturating_add_signed((start / TICK) as i64);
        let mut stand_in = Play::of_recording(&recording, first, frame.tuning).ok()?;
        for (shown, live) in stand_in.entrants.iter_mut().zip(&play.entrants) {
            shown.outfit = live.outfit;
        }
        let replay = Self {
            court,
            end: (landing.seconds + after).min(recorded),
            chase: Chase {
                shot,
                shows_mark: is_close,
            },
            call,
            held: None,
        };
        Some((replay, stand_in))
    }

    /// False once it has ended or been skipped.
    pub fn update(&mut self, frame: Frame) -> bool {
        let hold = if self.chase.shows_mark {
            frame.tuning.replay.close_call.hold
        } else {
            0.0
        };
        self.held = self.held.map(|held| held + frame.clock.real_dt);
        !frame.input.any_shot_pressed() && self.held.is_none_or(|held| held < hold)
    }

    /// This frame's camera, and the next frame's share of full speed.
    pub fn follow(&mut self, frame: Frame) -> Option<(Subject, f32)> {
        let (court, table, clock) = (&frame.courts[self.court], &frame.tuning.replay, frame.clock);
        let play = court.stand_in.as_ref()?;
        let seconds = self.chase.seconds(play, clock.alpha);
        if seconds >= self.end {
            self.held.get_or_insert(0.0);
        }
        let calm = frame.settings.reduced_motion;
        let speed = match self.held {
            Some(_) => 0.0,
            None if calm => table.speed,
            None => self.chase.speed(
                seconds,
                clock.real_dt * frame.launch.speed as f32,
                table.speed,
                table,
            ),
        };
        let subject = if calm && !(self.chase.shows_mark && self.held.is_some()) {
            Subject::Television { court: self.court }
        } else {
            let placed = self.placed_lens(seconds, frame);
            Subject::Free(
                placed.unwrap_or_else(|| self.chase.lens(court, play, clock.alpha, table)),
            )
        };
        Some((subject, speed))
    }

    /// From the scene's camera for replays that is nearest to the bounce. No such camera could show
    /// a mark to the millimetre, so a close call leaves it as the ball lands.
    fn placed_lens(&self, seconds: f32, frame: Frame) -> Option<Lens> {
        let (court, landing) = (&frame.courts[self.court], self.chase.shot.landing?);
        let bounce = court.placement.transform_point3(landing.mark.centre);
        let cameras = frame.views.placed.for_replays(self.court);
        let nearest = cameras.min_by(|a, b| {
            a.eye()
                .distance(bounce)
                .total_cmp(&b.eye().distance(bounce))
        })?;
        (!self.chase.shows_mark || seconds < landing.seconds).then(|| nearest.following(court))
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        if let (Some(landing), Some(held)) = (
            self.chase.shot.landing.filter(|_| self.chase.shows_mark),
            self.held,
        ) {
            draw_mark(canvas, frame, self.court, &landing, ramp(0.0, 0.15, held));
        }
        let mut whole = canvas.area();
        let [top, bottom] = [whole.cut_top(BAR_HEIGHT), whole.cut_bottom(BAR_HEIGHT)];
        canvas.rectangle(top, theme::PANEL);
        canvas.rectangle(bottom, theme::PANEL);

        let mut top = top.inset(24.0, 0.0);
        let brilliant = matches!(self.call, Call::Ace | Call::Winner);
        canvas.disc(
            top.cut_left(22.0).centre() - Vec2::X * 4.0,
            6.0,
            theme::ALERT,
        );
        canvas.text(
            top.cut_left(150.0),
            if brilliant { "REPLAY" } else { "CLOSE CALL" },
            Type::bold(21.0, theme::WHITE),
        );
        let slowdown = frame.launch.speed / frame.clock.speed;
        if self.held.is_none() {
            canvas.text(
                top,
                &format!("{slowdown:.0}× slower"),
                Type::plain(18.0, theme::MUTED).right(),
            );
        }

        let (mut bottom, hit) = (bottom.inset(24.0, 0.0), &self.chase.shot.hit);
        let mut skip = bottom.cut_right(150.0);
        if let Some(glyph) = frame.input.glyph(0, Action::Topspin) {
            skip.cut_left((100.0 - canvas.glyph_width(&glyph)).max(0.0));
            canvas.glyph(&mut skip, &glyph);
        }
        canvas.text(skip, "Skip", Type::plain(16.0, theme::WHITE));
        let name = frame.courts[self.court]
            .shown()
            .map_or("", |play| &play.entrants[hit.player].seat.name);
        let (pace, spin) = (
            hit.launch.velocity.length() * 3.6,
            hit.launch.spin.length() / RPM,
        );
        let caption = format!(
            "{}, {name}  ·  {pace:.0} km/h  ·  {:.0} rpm",
            capitalised(self.call.name()),
            (spin / 10.0).round() * 10.0
        );
        canvas.text(bottom, &caption, Type::bold(19.0, theme::WHITE));
    }
}

/// The patch that the ball touched, laid over the court, with the ruling under it.
fn draw_mark(canvas: &mut Canvas, frame: Frame, court: usize, landing: &Landing, opacity: f32) {
    const CORNERS: usize = 16;
    let (mark, size) = (landing.mark, canvas.area().size);
    let along = mark.skid.normalize_or(Vec3::Z);
    let outline = [1.0, -1.0].into_iter().flat_map(|end: f32| {
        (0..=CORNERS).map(move |corner| {
            let (sin, cos) = (PI * corner as f32 / CORNERS as f32).sin_cos();
            mark.centre
                + (mark.skid + (along * sin - along.cross(Vec3::Y) * cos) * mark.radius) * end
        })
    });
    let Some(view) = frame.views.all().first() else {
        return;
    };
    let on_screen = |point| {
        view.lens
            .project(frame.courts[court].placement.transform_point3(point), size)
    };
    let outline: Vec<_> = outline.filter_map(on_screen).collect();
    canvas.polygon(
        &outline,
        faded(
            Color {
                a: 215,
                ..theme::ACCENT
            },
            opacity,
        ),
    );
    let rim = outline
        .iter()
        .chain(outline.first())
        .map(|point| (*point, 2.0, faded(theme::INK, opacity)));
    canvas.ribbon(&rim.collect::<Vec<_>>());

    let signals = Signals::new(frame.settings.colour_blind);
    let (word, ground) = if landing.margin >= 0.0 {
        ("IN", signals.good)
    } else {
        ("OUT", signals.bad)
    };
    let millimetres = landing.margin.abs() * 1000.0;
    let by = if millimetres < 1.0 {
        "less than 1".into()
    } else {
        format!("{millimetres:.0}")
    };
    canvas.pill(
        Vec2::new(size.x / 2.0, size.y - BAR_HEIGHT - 52.0),
        &format!("{word} by {by} mm"),
        Type::bold(36.0, faded(theme::INK, opacity)),
        faded(ground, opacity),
    );
}
