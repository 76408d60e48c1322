//! People's match in an event. It is saved after every point, and has no second tries.

use std::rc::Rc;

use glam::Vec2;
use sweetspot_sim::score::team_of;
use sweetspot_sim::{Control, Lineup, Match, Phase, Seat};
use sweetspot_tour::{Rules, key_points};

use super::contest::Running;
use super::sheet::Sheet;
use super::trophy::Trophy;
use super::{Step, page, words};
use crate::court::{Camera, Exits, MatchRequest, Occasion, Play, Programme, Source, hud};
use crate::language::{message, named, say};
use crate::modes::{Pause, Paused};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Type, theme};

/// Real seconds for which a notice stays.
const NOTICE_TIME: f64 = 3.0;
const PROGRAMME: Programme = Programme {
    waits: true,
    results: Some(Exits {
        again: None,
        leave: message!("continue"),
    }),
};

pub(super) struct OnCourt {
    fixture: usize,
    /// Known once it has started.
    pub court: usize,
    pause: Pause,
    /// What has been saved: its points, and whether it was over.
    kept: (usize, bool),
    /// With the real time at which it goes.
    notice: Option<(Rc<dyn Fn() -> String>, f64)>,
}

impl OnCourt {
    pub fn new(fixture: usize) -> Self {
        let mut pause = Pause::default();
        (pause.note, pause.has_onlookers) = (Some(message!("tour-match-is-saved")), true);
        Self {
            fixture,
            court: usize::MAX,
            pause,
            kept: (0, false),
            notice: None,
        }
    }

    fn play<'a>(&self, runtime: &'a Runtime) -> Option<&'a Play> {
        runtime.courts.get(self.court)?.play.as_ref()
    }

    /// False once its result is in the draw.
    pub fn is_awaited(&self, running: &Running) -> bool {
        (running.event()).is_some_and(|event| event.awaited().contains(&self.fixture))
    }

    pub fn start(
        &mut self,
        running: &Running,
        rules: &Rules,
        runtime: &mut Runtime,
    ) -> Result<(), String> {
        let event = running.event().ok_or("its draw has not been made")?;
        let tuning = &rules.tuning;
        let planned = event.setup(self.fixture, running.choices().0, tuning);
        let planned = planned.map_err(|error| error.0)?;
        let seats = (event.players(self.fixture).into_iter())
            .map(|player| (running.seat(player, rules, runtime), player.person));
        let request = MatchRequest {
            lineup: Lineup::of(seats.collect()),
            format: tuning.formats.formats.names().next().map(Into::into),
            surface: Some(planned.surface),
            seed: planned.seed,
        };
        self.court = runtime.main_court()?;
        let play = runtime.start_match(self.court, &request, Source::Local)?;
        let mut setup = play.game.setup().clone();
        setup.format = planned.format;
        let game =
            Match::resume(setup, &event.bookmark(self.fixture), tuning).map_err(|it| it.0)?;
        play.jump_to(&game);
        play.journal.record(&game);
        // They are on court from the start, or one who has missed the first points would walk on unseen.
        play.rest_at([None; 4]);
        self.kept = (game.history().len(), false);
        let (title, round) = (running.title(), event.draw().round_of(self.fixture));
        let occasion = Occasion {
            title: Rc::new(move || [words::title(&title), words::round(round)].join(words::DOT)),
            // The event's own screen has it.
            has_trophy: false,
        };
        self.announce(occasion.title.clone(), runtime);
        runtime.records.occasion = running.occasion();
        let shared = runtime.settings.lobby.shared_view;
        runtime.watch(self.court, Camera::People { shared }, PROGRAMME);
        if let Some(director) = runtime.director(self.court) {
            director.occasion = occasion;
        }
        runtime.shows_pointer = false;
        Ok(())
    }

    fn announce(&mut self, text: Rc<dyn Fn() -> String>, runtime: &Runtime) {
        self.notice = Some((text, runtime.clock.real_seconds + NOTICE_TIME));
    }

    pub fn keep(&mut self, running: &mut Running, rules: &Rules, runtime: &mut Runtime) {
        let now = |play: &Play| (play.game.history().len(), play.is_over());
        if let Some(play) = self.play(runtime).filter(|play| now(play) != self.kept) {
            self.kept = now(play);
            running.keep(self.fixture, &play.game.clone(), rules, runtime);
        }
    }

    /// The match, if its next point has not begun.
    fn between_points<'a>(&self, runtime: &'a mut Runtime) -> Option<&'a mut Play> {
        let is_free = !self.pause.is_open() && !runtime.is_presenting();
        let court = runtime.courts.get_mut(self.court)?;
        court.play.as_mut().filter(|play| {
            let game = &play.game;
            is_free
                && game.phase() == Phase::WaitingToServe
                && game.hits().is_empty()
                && !game.umpire().is_second_serve()
        })
    }

    /// The CPUs take up a new difficulty when the point in play is over.
    fn take_up_level(&self, level: &str, rules: &Rules, runtime: &mut Runtime) {
        let is_behind =
            |seat: &Seat| matches!(&seat.control, Control::Cpu { level: own, .. } if own != level);
        let play = self.between_points(runtime);
        let Some(play) = play.filter(|play| play.game.setup().seats.iter().any(is_behind)) else {
            return;
        };
        let mut setup = play.game.setup().clone();
        for seat in &mut setup.seats {
            if let Control::Cpu { level: own, .. } = &mut seat.control {
                *own = level.into();
            }
        }
        match Match::resume(setup, &play.game.bookmark(), &rules.tuning) {
            Ok(game) => play.jump_to(&game),
            Err(fault) => runtime.announce(|| say!("tour-cannot-play", cause = &fault.0)),
        }
    }

    fn skip_to_key_point(&mut self, level: &str, rules: &Rules, runtime: &mut Runtime) {
        let is_key = |play: &Play| key_points::is_key(play.game.score(), &rules.table.key_points);
        let Some(play) = self.between_points(runtime).filter(|play| !is_key(play)) else {
            return;
        };
        let game = &play.game;
        match key_points::skip(game, level, rules) {
            Ok(ahead) => {
                let skipped = ahead.history().len() - game.history().len();
                play.jump_to(&ahead);
                self.announce(
                    Rc::new(move || say!("tour-key-point", points = skipped)),
                    runtime,
                );
            }
            Err(fault) => runtime.announce(|| say!("tour-cannot-play", cause = &fault.0)),
        }
    }

    fn leave(&self, running: &Running) -> Step {
        match running.event().is_some_and(|event| event.is_over()) {
            true => Step::to(Trophy::default()),
            false => Step::to(Sheet::default()),
        }
    }

    pub fn update(&mut self, running: &mut Running, rules: &Rules, runtime: &mut Runtime) -> Step {
        let Some(play) = self.play(runtime) else {
            return Step::Stay;
        };
        let has_cpus = !play.game.setup().seats.iter().all(Seat::is_person);
        let is_done = runtime.is_done(play);
        match play.is_over() {
            true => running.play_others(rules, runtime),
            false => running.watch_saves(runtime),
        }
        if runtime.update_directors().is_some() || is_done && runtime.launch.is_unattended() {
            return self.leave(running);
        }
        let (level, key_points) = running.choices();
        let levels = &rules.tuning.cpu.levels;
        let level = page::next_name(levels, level, 0);
        if !runtime.director_has_menu() {
            let switch = if key_points {
                say!("tour-play-every-point")
            } else {
                say!("tour-play-key-points")
            };
            let names = Vec::from_iter(levels.names());
            let beside = names
                .windows(2)
                .filter(|pair| has_cpus && pair.contains(&&*level));
            let beside = Vec::from_iter(beside.flatten().filter(|name| **name != level));
            let switches = beside
                .iter()
                .map(|name| say!("tour-switch-level", level = named("level", name)));
            self.pause.own_rows = [switch].into_iter().chain(switches).collect();
            let from_menu = self.pause.is_whole_menu();
            match self.pause.update(runtime) {
                Paused::Own(0) => running.choose(level.clone(), !key_points),
                Paused::Own(row) => {
                    let name = beside[row - 1].to_string();
                    running.choose(name.clone(), key_points);
                    let text = move || say!("tour-level-switched", level = named("level", &name));
                    self.announce(Rc::new(text), runtime);
                    return Step::Stay;
                }
                // The menu's Leave keeps the match for later. The key has asked whether to give up.
                Paused::Leave(person) => {
                    let seat = self.play(runtime).and_then(|play| play.seat_of(person));
                    if let Some(seat) = seat.filter(|_| !from_menu) {
                        runtime.forfeit(self.court, team_of(seat));
                        self.keep(running, rules, runtime);
                    }
                    if from_menu || seat.is_some() {
                        return self.leave(running);
                    }
                }
                Paused::Yes | Paused::No => {}
            }
        }
        self.take_up_level(&level, rules, runtime);
        if key_points {
            self.skip_to_key_point(&level, rules, runtime);
        }
        Step::Stay
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        hud::draw(canvas, runtime.frame(), self.pause.hud());
        if runtime.director_has_menu() {
            return;
        }
        self.pause.draw(canvas, runtime);
        let size = canvas.area().size;
        if let Some((notice, until)) = &self.notice
            && runtime.clock.real_seconds < *until
            && !self.pause.is_open()
            && !runtime.is_presenting()
        {
            let style = Type::bold(20.0, theme::INK);
            canvas.pill(
                Vec2::new(size.x / 2.0, 130.0),
                &notice(),
                style,
                theme::ACCENT,
            );
        }
    }
}
