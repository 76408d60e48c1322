//! A host's tournament: the room, the draw, this screen's matches, and the others' once it is out.

use glam::Vec2;
use serde_json::json;
use sweetspot_net::{Bracket, Who};
use sweetspot_sim::Seat;
use sweetspot_sim::center::Status;
use sweetspot_tour::Event;

use super::center::lay_out;
use super::session::Session;
use crate::base::Failure;
use crate::center::Grounds;
use crate::court::{Camera, Director, Exits, Play, Programme, hud};
use crate::input::{Input, Nav};
use crate::language::{message, say};
use crate::modes::tour::{bracket, cup::cup, words::round};
use crate::modes::{CENTER_SCENE, Context, Mode, Next};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Type, confetti, stepped, theme};

const PROGRAMME: Programme = Programme {
    waits: false,
    results: Some(Exits {
        again: None,
        leave: message!("continue"),
    }),
};

/// What fills the window when the room does not.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    OwnMatch,
    Draw,
    Watching,
}

pub(super) struct OnlineTournament {
    session: Session,
    grounds: Option<Grounds>,
    /// Nobody queues at a gate.
    status: Status,
    shown: Shown,
    /// The court that is watched, or that is behind the draw.
    court: Option<usize>,
    /// Where each fixture of the draw was last drawn, in pixels.
    places: Vec<Area>,
    /// The real time at which the champion was first shown.
    crowned: Option<f64>,
    has_left_draw: bool,
}

impl OnlineTournament {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            grounds: None,
            status: Status::default(),
            shown: Shown::Draw,
            court: None,
            places: Vec::new(),
            crowned: None,
            has_left_draw: false,
        }
    }

    fn live_courts(&self) -> Vec<usize> {
        let client = self.session.client();
        let mut courts = Vec::from_iter(client.courts().map(|(court, _)| court));
        courts.sort_by_key(|court| client.bracket().and_then(|it| it.fixture_on(*court)));
        courts
    }

    fn read_input(&mut self, input: &Input) {
        let (courts, bracket) = (self.live_courts(), self.session.client().bracket());
        let pressed = |navs: &[Nav]| navs.iter().any(|nav| input.navigated(*nav));
        let step = i32::from(pressed(&[Nav::Right, Nav::Down]))
            - i32::from(pressed(&[Nav::Left, Nav::Up]));
        if let Some(court) = self.court.filter(|_| step != 0) {
            self.court = Some(stepped(&courts, &court, step));
        }
        let is_pointed = |court: &usize| {
            let place = bracket.and_then(|it| self.places.get(it.fixture_on(*court)?));
            self.shown == Shown::Draw && place.is_some_and(|it| it.contains(input.pointer))
        };
        let pointed = courts.iter().copied().find(is_pointed);
        if let Some(court) = pointed.filter(|_| input.pointer_moved || pressed(&[Nav::Click])) {
            self.court = Some(court);
        }
        match self.shown {
            _ if !pressed(&[Nav::Accept, Nav::Click]) => {}
            Shown::Watching => self.shown = Shown::Draw,
            _ if self.crowned.is_some() => self.has_left_draw = true,
            _ => self.shown = Shown::Watching,
        }
    }

    /// People here see their own matches. With none, they see the draw or a court of their choice.
    fn direct(&mut self, runtime: &mut Runtime) {
        let plays = || runtime.courts.iter().flat_map(|court| &court.play);
        let is_called =
            plays().any(|play| !play.is_over() && play.people().any(|it| runtime.is_reading(it)));
        let is_playing = plays().any(|play| !play.is_over() && play.people().next().is_some());
        let is_own = self.shown == Shown::OwnMatch;
        if is_called || (is_playing && !is_own) {
            runtime.stop_watching();
            self.session.close_room();
            (self.shown, self.court) = (Shown::OwnMatch, None);
        } else if is_own
            && !runtime.director_has_menu()
            && !self.session.connection.is_reconnecting_to_a_seat()
        {
            let mut plays = runtime.courts.iter().flat_map(|court| &court.play);
            if plays.all(|play| play.people().next().is_none()) {
                self.shown = Shown::Draw;
            }
        }
        if self.shown == Shown::OwnMatch {
            return runtime.watch_people(PROGRAMME);
        }
        let courts = self.live_courts();
        self.court = (self.court.filter(|it| courts.contains(it))).or(courts.first().copied());
        if self.court.is_none() {
            self.shown = Shown::Draw;
        }
        let court = self.court.unwrap_or_default();
        if runtime.director(court).is_none() {
            runtime.watch(court, Camera::Television, Programme::default());
        }
    }

    fn draw_sheet(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let client = self.session.client();
        let Some(bracket) = client.bracket() else {
            return;
        };
        let mut room = canvas.page(&say!("online-tournament"), 0);
        let mut head = room.cut_top(48.0);
        let own = client.screen().map(|screen| Who { screen, index: 0 });
        if let Some(name) = bracket.champion() {
            let (text, style) = (
                say!("online-champion", name = name),
                Type::display(30.0, theme::GOLD),
            );
            let width = (canvas.text_width(&text, style) + 60.0).min(head.size.x);
            head = Area::around(head.centre(), head.size.with_x(width));
            cup(canvas, head.cut_left(56.0), None);
            canvas.text(head, &text, style);
        } else {
            canvas.text(
                head,
                &progress(bracket, own, self.session.door.is_some()),
                Type::bold(22.0, theme::ACCENT).centred(),
            );
        }
        room.cut_top(Canvas::GAP);
        canvas.rounded(room, 12.0, theme::PANEL);
        let live = self.court.and_then(|court| bracket.fixture_on(court));
        let focus = live
            .or_else(|| bracket.fixture_of(own?))
            .filter(|_| self.crowned.is_none());
        let places = bracket::draw(canvas, room.inset(12.0, 10.0), &event_of(bracket), focus);
        let courts = client.courts();
        for (court, _) in courts.filter(|(_, it)| it.game().score().winner().is_none()) {
            if let Some(place) = bracket.fixture_on(court).and_then(|it| places.get(it)) {
                canvas.disc(
                    place.corner + Vec2::new(place.size.x - 2.0, 2.0),
                    6.0,
                    theme::ALERT,
                );
            }
        }
        self.places = places.iter().map(|it| canvas.to_pixels(*it)).collect();
        if let Some(since) = self.crowned.filter(|_| !runtime.settings.reduced_motion) {
            confetti(canvas, (runtime.clock.real_seconds - since) as f32);
        }
    }

    fn draw_hints(&self, canvas: &mut Canvas, input: &Input) {
        let accept = match self.shown {
            Shown::Watching => Some(say!("online-see-draw")),
            _ if self.crowned.is_some() => Some(say!("continue")),
            _ => self.court.map(|_| say!("online-watch")),
        };
        let other =
            (self.live_courts().len() > 1).then(|| (Nav::Right, say!("online-other-match")));
        let hints = accept
            .map(|text| (Nav::Accept, text))
            .into_iter()
            .chain(other);
        let hints = hints.map(|(nav, text)| (Some(input.nav_glyph(nav, None)), text));
        canvas.hints(canvas.area().size.y - 2.0, &Vec::from_iter(hints));
    }
}

/// The round, and where someone stands in it.
fn progress(bracket: &Bracket, own: Option<Who>, is_host: bool) -> String {
    let draw = bracket.draw();
    let due = draw.due().first().map(|it| round(draw.round_of(*it)));
    let round = due.unwrap_or_default();
    let is_in = own.is_some_and(|own| bracket.awaits(own.screen));
    match bracket.starts_in() {
        Some(seconds) => say!("online-round-in", round = round, seconds = seconds),
        None if is_in => say!("online-round-awaited", round = round),
        None if is_host => say!("online-round-hosted", round = round),
        None => say!("online-round-watched", round = round),
    }
}

fn event_of(bracket: &Bracket) -> Event {
    let seat = |(name, who): &(String, Option<Who>)| {
        let mut seat = who.map_or_else(|| Seat::cpu("", ""), |_| Seat::person(""));
        seat.name.clone_from(name);
        seat
    };
    Event::of_draw(
        bracket.draw(),
        &Vec::from_iter(bracket.entrants().iter().map(seat)),
    )
}

impl Mode for OnlineTournament {
    fn scene(&self) -> &str {
        CENTER_SCENE
    }

    fn start(&mut self, _: &mut Context) -> Result<(), Failure> {
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        if self.grounds.is_none() {
            match lay_out(&mut self.session, &[], context) {
                Ok(grounds) => self.grounds = Some(grounds),
                Err(trouble) => return self.session.turned_back(trouble),
            }
            (self.status.courts).resize(context.runtime.courts.len(), Default::default());
        }
        let runtime = &mut *context.runtime;
        let now = runtime.clock.real_seconds;
        if runtime.update_directors().is_some() && !runtime.director_has_menu() {
            let is_done = |play: &Play| play.is_over() || play.people().next().is_none();
            if runtime
                .courts
                .iter()
                .flat_map(|court| &court.play)
                .all(is_done)
            {
                runtime.stop_watching();
                self.shown = Shown::Draw;
            }
        }
        let bracket = self.session.client().bracket();
        let is_won = bracket.is_some_and(|it| it.champion().is_some());
        self.crowned = (is_won && self.shown == Shown::Draw).then(|| self.crowned.unwrap_or(now));
        self.has_left_draw &= is_won;
        let is_waiting = (bracket.is_none()
            && !self.session.connection.is_reconnecting_to_a_seat())
            || self.has_left_draw;
        self.session
            .wait_in_room(is_waiting && self.shown == Shown::Draw);
        let was_covered = self.session.has_menu();
        // The Leave key alone asks first in a match, and does nothing between two.
        if self.session.run_menus(runtime).is_some() && was_covered {
            return Ok(context.pop(None));
        }
        if !was_covered && !self.session.has_menu() && self.shown != Shown::OwnMatch {
            self.read_input(&runtime.input);
            runtime.shows_pointer = true;
        }
        if let Err(error) = self.session.update(runtime) {
            return self.session.leave_for(error, context);
        }
        self.direct(runtime);
        if let Some(grounds) = &mut self.grounds {
            grounds.update(runtime, &mut context.scene.graph, &self.status, &[], false);
        }
        let over_for = self.crowned.map_or(0.0, |since| (now - since) as f32);
        Ok(
            match self.session.is_done(over_for, Director::AFTERMATH, runtime) {
                true => context.pop(None),
                false => Next::Stay,
            },
        )
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        if self.shown != Shown::Draw {
            hud::draw(canvas, runtime.frame(), self.session.hud());
        }
        if self.shown != Shown::OwnMatch && !self.session.has_menu() {
            if self.shown == Shown::Draw {
                self.draw_sheet(canvas, runtime);
            }
            self.draw_hints(canvas, &runtime.input);
        }
        self.session.draw(canvas, runtime);
    }

    fn stop(&mut self, context: &mut Context) {
        self.session.stop(context.runtime);
        if let Some(grounds) = self.grounds.take() {
            grounds.remove(context.runtime, &mut context.scene.graph);
        }
    }

    fn report(&mut self, _: &Runtime) -> Option<serde_json::Value> {
        let mut report = self.session.report();
        let Some(bracket) = self.session.client().bracket() else {
            return Some(report);
        };
        let (draw, name) = (bracket.draw(), |entry: usize| &bracket.entrants()[entry].0);
        let fixtures = draw.fixtures().iter().enumerate().map(|(index, fixture)| {
            json!({
                "round": fixture.round + 1,
                "players": draw.sides(index).map(|entry| entry.map(name)),
                "winner": draw.winner(index).map(name),
                "score": fixture.outcome.as_ref().map(|it| &it.score),
                "forfeit": fixture.outcome.as_ref().map(|it| it.retired),
            })
        });
        report["draw"] = fixtures.collect();
        report["champion"] = json!(bracket.champion());
        Some(report)
    }

    fn wait_for_scene(&mut self, runtime: &Runtime) {
        self.session.keep_in_touch(runtime);
    }

    fn is_real_time(&self) -> bool {
        true
    }
}
