//! The host's one court: waiting for players, and then match after match.

use glam::Vec2;
use sweetspot_sim::Phase;

use super::session::Session;
use super::{OnlineOptions, overlay};
use crate::base::Failure;
use crate::court::{Camera, Director, Exit, Exits, Play, Programme, hud};
use crate::input::{Action, Nav};
use crate::language::message;
use crate::modes::{Context, MatchOptions, Mode, Next};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Type, theme};

/// With nobody there, a host quits this many seconds after the match, so that every screen has seen
/// its end.
const HOSTS_CEREMONY: f32 = 5.0;
const MOST_LISTED: usize = 8;

pub(super) struct OnlineMatch {
    session: Session,
    options: MatchOptions,
    /// Whether the results have been left for another match, while the last is still on the court.
    wants_again: bool,
}

impl OnlineMatch {
    pub fn new(session: Session, online: &OnlineOptions) -> Self {
        Self {
            session,
            options: online.plan.clone(),
            wants_again: false,
        }
    }

    fn draw_waiting_room(&self, canvas: &mut Canvas, runtime: &Runtime) {
        const LINE: f32 = 30.0;
        let roster = self.session.client().roster();
        let listed = roster.people.len().min(MOST_LISTED);
        let mut room = canvas.dialog(
            "Waiting for players",
            Vec2::new(440.0, (listed + 2) as f32 * LINE + 20.0),
        );
        let place = match &self.session.hosting {
            Some(hosting) => format!("Hosting on UDP port {}", hosting.address().port()),
            None => format!("At {}", self.session.connection.host()),
        };
        canvas.text(
            room.cut_top(LINE),
            &place,
            Type::plain(16.0, theme::MUTED).centred(),
        );
        room.cut_top(8.0);
        for (who, person) in &roster.people[..listed] {
            let mut row = room.cut_top(LINE).inset(0.0, 1.5);
            canvas.rounded(row, 6.0, theme::ROW);
            let top = self
                .session
                .outfits
                .get(who)
                .map_or(theme::MUTED, |o| theme::of(o.top));
            canvas.disc(row.cut_left(32.0).centre(), 7.0, top);
            if Some(who.screen) == self.session.client().screen() {
                canvas.text(
                    row.cut_right(70.0),
                    "here",
                    Type::plain(15.0, theme::MUTED).centred(),
                );
            }
            if self
                .session
                .voice
                .speaking()
                .iter()
                .any(|(speaker, _)| speaker == who)
            {
                overlay::ring(
                    canvas,
                    row.cut_right(70.0).centre(),
                    runtime.clock.real_seconds as f32,
                );
            }
            canvas.text(row, &person.name, Type::bold(18.0, theme::WHITE));
        }
        let missing = usize::from(roster.wanted).saturating_sub(roster.people.len());
        let status = match missing {
            0 if roster.wanted > 0 => "The match starts when everyone is ready".into(),
            0 => "The host starts the match".into(),
            _ => format!("The match starts with {missing} more"),
        };
        canvas.text(
            room.cut_bottom(LINE),
            &status,
            Type::plain(17.0, theme::ACCENT).centred(),
        );
        if self.session.hosting.is_some() {
            let start = runtime.input.glyph(0, Action::Topspin);
            canvas.hints(
                canvas.area().size.y - 10.0,
                &[(start, "Start now, with CPUs in the empty seats".into())],
            );
        }
    }
}

fn leave(context: &mut Context, court: usize) -> Next {
    let result = context.runtime.courts[court]
        .play
        .as_ref()
        .map(Play::result);
    context.pop(result)
}

impl Mode for OnlineMatch {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let court = self.options.court(context.runtime)?;
        let results = Some(Exits {
            again: Some(message!("results-play-again")),
            leave: message!("results-leave"),
        });
        let camera = Camera::People {
            shared: self.options.shared_view,
        };
        context.runtime.watch(
            court,
            camera,
            Programme {
                waits: false,
                results,
            },
        );
        self.session.first_court = court;
        self.session.connection.client.ready();
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let (runtime, session) = (&mut *context.runtime, &mut self.session);
        let (court, exit) = (session.first_court, runtime.update_directors());
        if exit == Some(Exit::Leave) || session.run_menu(runtime).is_some() {
            return Ok(leave(context, court));
        }
        let (hands_on, input) = (!session.pause.is_open(), &runtime.input);
        let asked = input.navigated(Nav::Accept) || input.pressed(0, Action::Topspin);
        if hands_on && asked && session.hosting.is_some() && session.replica(court).is_none() {
            session.connection.client.start();
        }
        session
            .connection
            .client
            .set_busy(runtime.director_has_menu());
        if let Err(error) = session.update(runtime, hands_on) {
            return Session::leave_for(error, context);
        }
        let wait = if session.hosting.is_some() {
            HOSTS_CEREMONY
        } else {
            Director::AFTERMATH
        };
        let game = session.replica(court).map(|replica| replica.game());
        self.wants_again = (self.wants_again || exit == Some(Exit::Again))
            && game.is_some_and(|game| game.phase() == Phase::MatchOver);
        let done = game
            .is_some_and(|game| game.phase() == Phase::MatchOver && game.seconds_in_phase() > wait);
        Ok(if done && runtime.launch.is_unattended() {
            leave(context, court)
        } else {
            Next::Stay
        })
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let session = &self.session;
        hud::draw(canvas, runtime.frame(), session.pause.hud());
        if !session.pause.is_open()
            && !runtime.director_has_menu()
            && session.replica(session.first_court).is_none()
        {
            self.draw_waiting_room(canvas, runtime);
        }
        if self.wants_again && !session.pause.is_open() {
            let place = canvas.area().size * Vec2::new(0.5, 0.8);
            canvas.pill(
                place,
                "The next match starts in a moment",
                Type::bold(18.0, theme::INK),
                theme::ACCENT,
            );
        }
        overlay::draw(canvas, runtime, session);
        self.session.pause.draw(canvas, runtime);
    }

    fn stop(&mut self, context: &mut Context) {
        self.session.stop(context.runtime);
    }

    fn report(&mut self, _: &Runtime) -> Option<serde_json::Value> {
        Some(self.session.report())
    }

    fn is_real_time(&self) -> bool {
        true
    }
}
