//! One local match. CPU players take any other courts of the scene.

use serde_json::json;
use sweetspot_sim::score::team_of;
use sweetspot_sim::{Match, Phase};

use super::{Context, MatchOptions, Mode, Next, Pause, Paused, follow_court};
use crate::base::Failure;
use crate::court::{Camera, Director, Exit, Exits, Play, Programme, Retry, hud};
use crate::language::{message, say};
use crate::runtime::Runtime;
use crate::ui::Canvas;

pub struct LocalMatch {
    options: MatchOptions,
    /// Known once it has started.
    court: usize,
    pause: Pause,
}

impl LocalMatch {
    pub fn new(options: MatchOptions) -> Self {
        Self {
            options,
            court: usize::MAX,
            pause: Pause::default(),
        }
    }

    fn play<'a>(&self, runtime: &'a Runtime) -> Option<&'a Play> {
        runtime.courts.get(self.court)?.play.as_ref()
    }

    fn fill_other_courts(&self, runtime: &mut Runtime) {
        for court in 0..runtime.courts.len() {
            if runtime.courts[court].play.is_none() {
                let seed = runtime.next_seed();
                if let Err(failure) = self.options.for_cpus().start(court, seed, runtime) {
                    runtime.tell(failure);
                }
            }
        }
    }

    fn is_retrying(&self, runtime: &mut Runtime) -> bool {
        runtime
            .director(self.court)
            .is_some_and(|director| director.is_retrying())
    }

    fn leave(&self, context: &mut Context) -> Next {
        let result = self
            .play(context.runtime)
            .filter(|_| context.has_caller)
            .map(Play::result);
        context.pop(result)
    }

    /// Returns whoever asks to leave.
    fn read_pause_menu(&mut self, runtime: &mut Runtime) -> Option<usize> {
        let is_retrying = self.is_retrying(runtime);
        self.pause.own_rows = match is_retrying {
            true => vec![say!("retry-give-up")],
            false => Vec::from_iter(
                Retry::is_possible(&runtime.courts[self.court]).then(|| Retry::LABEL.text()),
            ),
        };
        match self.pause.update(runtime) {
            Paused::Leave(person) => return Some(person),
            Paused::Own(_) if is_retrying => {
                runtime.ask_director(self.court, |director, _| Some(director.back_to_match()))
            }
            Paused::Own(_) => runtime.ask_director(self.court, Director::start_retry),
            Paused::Yes | Paused::No => {}
        }
        None
    }

    /// What follows a match whose results nobody is there to read.
    fn end_unattended(&self, context: &mut Context) -> Next {
        let is_over = |play: &Play| context.runtime.is_done(play);
        let mut plays = context.runtime.courts.iter().flat_map(|court| &court.play);
        match context.has_caller {
            true if self.play(context.runtime).is_none_or(is_over) => self.leave(context),
            false if plays.all(is_over) => Next::Quit,
            _ => Next::Stay,
        }
    }
}

/// One of a report's `matches`.
pub(super) fn match_report(court: usize, game: &Match) -> serde_json::Value {
    json!({
        "court": court,
        "score": game.score().full_summary(0),
        "finished": game.score().winner().is_some(),
        "points": game.history().len(),
    })
}

impl Mode for LocalMatch {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let (runtime, options) = (&mut *context.runtime, &self.options);
        runtime.input.expect_people(options.people);
        self.court = options.court(runtime)?;
        let is_wanted = runtime.launch.record.is_some() || runtime.launch.replays.is_some();
        let seed = runtime.next_seed();
        let play = options.start(self.court, seed, runtime)?;
        if options.people > 0 {
            play.journal.keep_points(&play.game);
        } else if is_wanted {
            play.journal.record(&play.game);
        }
        self.fill_other_courts(runtime);
        let exits = match context.has_caller {
            true => Exits {
                again: None,
                leave: message!("continue"),
            },
            false => Exits {
                again: Some(message!("results-rematch")),
                leave: message!("results-to-lobby"),
            },
        };
        let camera = Camera::People {
            shared: options.shared_view,
        };
        runtime.watch(
            self.court,
            camera,
            Programme {
                waits: true,
                results: Some(exits),
            },
        );
        Ok(())
    }

    fn carry_on(
        &mut self,
        context: &mut Context,
        moves: &[Option<usize>],
    ) -> Result<bool, Failure> {
        let goes_on = follow_court(&mut self.court, moves);
        self.options.court = self.options.court.and(goes_on.then_some(self.court));
        if goes_on {
            self.fill_other_courts(context.runtime);
        }
        Ok(goes_on)
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        let was_retrying = self.is_retrying(runtime);
        match runtime.update_directors() {
            Some(Exit::Again) => {
                let mut options = self.options.clone();
                let entrants = self
                    .play(runtime)
                    .into_iter()
                    .flat_map(|play| &play.entrants);
                let cpus = entrants.filter(|entrant| entrant.person.is_none());
                options.opponents = cpus.map(|cpu| cpu.seat.player.clone()).collect();
                return Ok(Next::Switch(Box::new(Self::new(options))));
            }
            Some(Exit::Leave) => return Ok(self.leave(context)),
            None => {}
        }
        if !runtime.director_has_menu()
            && let Some(person) = self.read_pause_menu(runtime)
        {
            if let Some(seat) = self.play(runtime).and_then(|play| play.seat_of(person)) {
                runtime.forfeit(self.court, team_of(seat));
            }
            return Ok(self.leave(context));
        }
        // Nobody should be dropped into the middle of a rally.
        let is_in_rally = self
            .play(runtime)
            .is_some_and(|play| matches!(play.game.phase(), Phase::Toss | Phase::Rally));
        if was_retrying && !self.is_retrying(runtime) && is_in_rally {
            self.pause.open(runtime);
        }
        let is_attended = self.options.people > 0 && !runtime.launch.is_unattended();
        Ok(if is_attended {
            Next::Stay
        } else {
            self.end_unattended(context)
        })
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        hud::draw(canvas, runtime.frame(), self.pause.hud());
        if !runtime.director_has_menu() {
            self.pause.draw(canvas, runtime);
        }
    }

    fn report(&mut self, runtime: &Runtime) -> Option<serde_json::Value> {
        let courts = runtime.courts.iter().enumerate();
        let matches = courts
            .filter_map(|(number, court)| Some(match_report(number, &court.play.as_ref()?.game)));
        Some(json!({ "matches": matches.collect::<Vec<_>>() }))
    }
}
