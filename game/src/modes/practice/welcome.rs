//! A newcomer's start: a few steps with the ball machine, and then one game.

use glam::Vec2;
use sweetspot_sim::practice::Lesson;
use sweetspot_sim::{Bookmark, Match, Phase, Traits};

use super::prompts;
use super::session::Session;
use crate::audio::Chime;
use crate::base::Failure;
use crate::court::{Camera, Drill, Play, Programme, hud, usual_style};
use crate::input::{Action, Nav};
use crate::language::{named, say};
use crate::modes::{Context, MatchOptions, Mode, Next, Pause, Paused};
use crate::runtime::Runtime;
use crate::ui::widgets::Hint;
use crate::ui::{Canvas, Chosen, Menu, Row, Type, confetti, menu_hints, theme};

/// Seconds of a step that are played before its card holds it, in which everyone takes their place.
const SETTLING: f64 = 0.2;
/// A card takes no press this soon, since that was meant for the last ball.
const DEAF: f64 = 0.4;
const WIDTH: f32 = 620.0;
const TEXT: Type = Type::plain(21.0, theme::WHITE);

/// What a step opens with. Its times are the clock's: game seconds, and then real ones.
#[derive(Clone, Copy, Default, PartialEq)]
enum Card {
    Due(f64),
    Up(f64),
    #[default]
    Read,
}

#[derive(Clone, Copy)]
struct Ending {
    has_won: bool,
    /// In real seconds.
    since: f64,
}

#[derive(Default)]
pub struct Welcome {
    session: Session,
    /// From 0, and none before the first. The game comes after the lesson's.
    step: Option<usize>,
    card: Card,
    ending: Option<Ending>,
    menu: Menu,
    pause: Pause,
}

impl Welcome {
    fn play<'a>(&self, runtime: &'a Runtime) -> Option<&'a Play> {
        runtime.courts[self.session.court].play.as_ref()
    }

    fn watch(&self, runtime: &mut Runtime) {
        let camera = Camera::People { shared: false };
        runtime.watch(self.session.court, camera, Programme::default());
    }

    fn begin_game(&mut self, runtime: &mut Runtime) -> Result<(), Failure> {
        let tuning = runtime.tuning.clone();
        let levels = &tuning.cpu.levels;
        let level = levels.names().find(|it| *it == tuning.practice.start.level);
        let mut options = MatchOptions::for_people(1);
        options.singles = true;
        options.style = Some(usual_style(&tuning).into());
        options.level = Some(level.unwrap_or(levels.first().0).into());
        let play = options.start(self.session.court, runtime.next_seed(), runtime)?;
        // Without advantages a game cannot go on and on.
        let mut setup = play.game.setup().clone();
        (setup.format.no_ad, setup.format.tiebreak_at) = (true, setup.format.games);
        // They get the serve back, so that there is a rally, and are poor at everything else.
        let traits = &mut setup.seats[1].talent.traits;
        *traits = Traits::from_array([0.0; 7]);
        traits.returns = Traits::MIDDLE;
        // It starts at 15-0.
        let mut head_start = Bookmark::default();
        head_start.winners.push(0);
        play.jump_to(&Match::resume(setup, &head_start, &tuning).map_err(|error| error.0)?);
        play.journal.record(&play.game);
        play.hurry(&tuning);
        play.teaches_one_shot = true;
        self.watch(runtime);
        self.ending = None;
        runtime.input.swallow();
        Ok(())
    }

    fn end(&mut self, has_won: bool, runtime: &mut Runtime) {
        runtime.clear_court(self.session.court);
        runtime.watch_behind_menu();
        (runtime.audio).chime(if has_won { Chime::Medal } else { Chime::End }, 0);
        let since = runtime.clock.real_seconds;
        (self.ending, self.menu) = (Some(Ending { has_won, since }), Menu::default());
    }

    /// Goes from step to step, to the game, and to the end.
    fn move_on(&mut self, runtime: &mut Runtime) -> Result<(), Failure> {
        if let Some(lesson) = self.session.lesson(runtime) {
            let (step, is_over) = (
                lesson.passed().len(),
                lesson.current(&runtime.tuning).is_none(),
            );
            if self.step.replace(step) != Some(step) && !runtime.launch.is_unattended() {
                self.card = Card::Due(runtime.clock.seconds() + SETTLING);
            }
            if is_over {
                self.begin_game(runtime)?;
            }
        } else if let Some(game) = self.play(runtime).map(|play| &play.game)
            && (game.score().games() != [0; 2] || game.score().winner().is_some())
            && game.phase() != Phase::PointOver
        {
            let has_won = game.history().last().is_some_and(|point| point.winner == 0);
            self.end(has_won, runtime);
        }
        Ok(())
    }

    fn read_card(&mut self, runtime: &mut Runtime) {
        let (input, now) = (&runtime.input, runtime.clock.real_seconds);
        let is_pressed =
            input.any_shot_pressed() || input.navigated(Nav::Accept) || input.navigated(Nav::Click);
        match self.card {
            Card::Due(time) if runtime.clock.seconds() >= time => self.card = Card::Up(now),
            Card::Up(since) if is_pressed && now > since + DEAF => {
                self.card = Card::Read;
                runtime.input.swallow();
            }
            _ => {}
        }
    }

    /// Each is whether to play again.
    fn rows() -> [Row<bool>; 2] {
        [
            Row::button(false, say!("continue")),
            Row::button(true, say!("welcome-another-game")),
        ]
    }

    /// A step's title, what it asks, and its controls.
    fn card_texts(&self, runtime: &Runtime) -> Option<(String, String, Vec<Hint>)> {
        let (game, drills) = (&self.play(runtime)?.game, &runtime.tuning.practice.drills);
        let Some(lesson) = self.session.lesson(runtime) else {
            let text = say!("welcome-game-text", name = &game.setup().seats[1].name);
            let (pressing, input) = (prompts::pressing(game, runtime), &runtime.input);
            let button = || input.glyph(0, Action::Topspin);
            let controls = vec![
                (
                    button(),
                    say!("welcome-to-serve", how = pressing.to_serve()),
                ),
                (button(), say!("welcome-to-hit", how = pressing.to_hit())),
                (input.stick_glyph(0), say!("hint-run-and-aim")),
            ];
            return Some((say!("welcome-game"), text, controls));
        };
        let (name, step) = lesson.current(&runtime.tuning)?;
        let controls =
            prompts::controls(step.task, drills.get_or_first(&step.drill), game, runtime);
        Some((
            named("step", name),
            prompts::text(lesson, name, step),
            controls,
        ))
    }

    fn draw_card(&self, canvas: &mut Canvas, runtime: &Runtime) {
        let Some((title, text, controls)) = self.card_texts(runtime) else {
            return;
        };
        let (height, list) = (text_height(canvas, &text), canvas.hint_list_size(&controls));
        let mut room = canvas.low_dialog(&title, Vec2::new(WIDTH, height + list.y + 62.0));
        let steps = runtime.tuning.practice.start.steps.names().count() + 1;
        let step = say!(
            "practice-step",
            step = self.step.unwrap_or(0) + 1,
            steps = steps
        );
        let mut head = room;
        head.corner.y -= 52.0;
        canvas.text(
            head.cut_top(36.0),
            &step,
            Type::plain(16.0, theme::MUTED).right(),
        );
        canvas.paragraph(&mut room.cut_top(height), &text, TEXT);
        let place = room.cut_top(list.y);
        canvas.hint_list(place, &controls);
        let button = room.cut_bottom(46.0);
        let is_lit = canvas.focus(button, 10.0);
        canvas.button(button, &say!("welcome-ready"), is_lit);
        let key = |action, text| (runtime.input.glyph(0, action), text);
        let hints = [
            key(Action::Topspin, say!("continue")),
            key(Action::Pause, say!("practice-pause-or-skip")),
        ];
        canvas.hints(canvas.area().size.y - 2.0, &hints);
    }

    fn draw_ending(&mut self, ending: Ending, canvas: &mut Canvas, runtime: &Runtime) {
        let (title, text) = match ending.has_won {
            true => (say!("welcome-won"), say!("welcome-won-text")),
            false => (say!("welcome-lost"), say!("welcome-lost-text")),
        };
        if ending.has_won && !runtime.settings.reduced_motion {
            confetti(canvas, (runtime.clock.real_seconds - ending.since) as f32);
        }
        let (rows, height) = (Self::rows(), text_height(canvas, &text));
        let mut room = canvas.dialog(
            &title,
            Vec2::new(WIDTH, height + Menu::height_for(rows.len())),
        );
        canvas.paragraph(&mut room.cut_top(height), &text, TEXT);
        self.menu.draw(canvas, room, &rows, true);
        menu_hints(canvas, &runtime.input);
    }
}

fn text_height(canvas: &Canvas, text: &str) -> f32 {
    canvas.wrapped(text, WIDTH, TEXT).len() as f32 * TEXT.size * 1.35 + 16.0
}

impl Mode for Welcome {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        *self = Self::default();
        self.session.court = runtime.main_court()?;
        self.watch(runtime);
        runtime.input.expect_people(runtime.input.people().max(1));
        let lesson = |seed| Drill::Lesson(Box::new(Lesson::short(seed)));
        Ok((self.session).begin(runtime.person(0, None), None, lesson, runtime)?)
    }

    fn carry_on(&mut self, _: &mut Context, moves: &[Option<usize>]) -> Result<bool, Failure> {
        Ok(self.session.carry_on(moves))
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        if let Some(ending) = self.ending {
            runtime.shows_pointer = true;
            let listens = runtime.clock.real_seconds > ending.since + DEAF;
            match self
                .menu
                .read(&Self::rows(), &runtime.input)
                .filter(|_| listens)
            {
                Some(Chosen::Row(true, _)) => self.begin_game(runtime)?,
                None if !runtime.launch.is_unattended() => {}
                _ => return Ok(context.pop(None)),
            }
            return Ok(Next::Stay);
        }
        let step = (self.session.lesson(runtime)).map(|_| say!("practice-skip-step"));
        let has_step = step.is_some();
        self.pause.own_rows = step.into_iter().chain([say!("welcome-skip")]).collect();
        match self.pause.update(runtime) {
            Paused::Own(0) if has_step => self.session.skip_step(runtime),
            Paused::Leave(_) | Paused::Own(_) => return Ok(context.pop(None)),
            Paused::No => self.read_card(runtime),
            Paused::Yes => {}
        }
        self.move_on(runtime)?;
        let is_reading = matches!(self.card, Card::Up(_));
        runtime.shows_pointer |= is_reading;
        if let Some(director) = runtime.director(self.session.court) {
            director.holds = is_reading;
        }
        Ok(Next::Stay)
    }

    fn follow(&mut self, context: &mut Context) {
        (self.session).follow(context.runtime, &mut context.scene.graph);
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        match (self.ending, self.card) {
            (Some(ending), _) => return self.draw_ending(ending, canvas, runtime),
            (_, Card::Up(_)) if !self.pause.is_open() => self.draw_card(canvas, runtime),
            (_, Card::Due(_) | Card::Up(_)) => {}
            _ if self.session.current(runtime).is_some() => {
                self.session.draw(canvas, runtime, &self.pause, None)
            }
            _ => hud::draw(canvas, runtime.frame(), self.pause.hud()),
        }
        self.pause.draw(canvas, runtime);
    }

    fn stop(&mut self, context: &mut Context) {
        self.session.stop(&mut context.scene.graph);
    }
}
