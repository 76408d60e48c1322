//! One local match, on the scene's first court. CPU players take any others.

use serde_json::json;
use sweetspot_sim::score::team_of;
use sweetspot_sim::{Match, Phase};

use super::results::{Choice, Results};
use super::{Activity, Context, Next, Pause, Paused, Plan};
use crate::Runtime;
use crate::app::Failure;
use crate::camera::Subject;
use crate::replay::{InstantReplay, Recorder, Retry};
use crate::ui::{Canvas, hud};

/// Seconds between the last point and whatever comes next.
const LAP_OF_HONOUR: f32 = 3.0;

pub struct Contest {
    plan: Plan,
    pause: Pause,
    /// While one of these two is on screen, the match waits.
    replay: Option<InstantReplay>,
    retry: Option<Retry>,
    results: Option<Results>,
}

impl Contest {
    pub fn new(plan: Plan) -> Self {
        Self {
            plan,
            pause: Pause::default(),
            replay: None,
            retry: None,
            results: None,
        }
    }

    /// Whether anyone is there to watch a replay or read the results.
    fn is_attended(&self, runtime: &Runtime) -> bool {
        self.plan.people > 0 && !runtime.launch.is_unattended()
    }

    /// Puts the match back on screen, or the last lost point in its place.
    fn show(&mut self, retry: bool, runtime: &mut Runtime) {
        runtime.courts[0].stand_in = None;
        runtime.clock.speed = runtime.launch.speed;
        runtime.input.swallow();
        self.replay = None;
        self.retry = retry.then(|| Retry::start(runtime)).flatten();
        runtime.watch_court(0, self.plan.shared_view);
    }

    fn end_retry(&mut self, runtime: &mut Runtime) {
        self.show(false, runtime);
        // Nobody should be dropped into the middle of a rally.
        if live(runtime).is_some_and(|game| matches!(game.phase(), Phase::Toss | Phase::Rally)) {
            self.pause.open();
            (runtime.clock.paused, runtime.clock.ticks) = (true, 0);
        }
    }

    fn read_results(&mut self, runtime: &mut Runtime) -> Next {
        match self
            .results
            .as_mut()
            .and_then(|results| results.update(runtime))
        {
            Some(Choice::Rematch) => return Next::Switch(Box::new(Self::new(self.plan.clone()))),
            Some(Choice::Retry) => self.show(true, runtime),
            Some(_) => return Next::home(runtime),
            None => {}
        }
        Next::Stay
    }

    fn leave(person: usize, runtime: &mut Runtime) -> Next {
        if let Some(seat) = runtime.courts[0]
            .play
            .as_ref()
            .and_then(|play| play.seat_of(person))
        {
            runtime.forfeit(0, team_of(seat));
        }
        Next::home(runtime)
    }

    /// Moves on from the live match to a replay or to the end.
    fn follow_match(&mut self, runtime: &mut Runtime) -> Next {
        if runtime.settings.lobby.replays && runtime.courts.len() == 1 {
            self.replay = InstantReplay::start_if_due(runtime);
        }
        let is_over = |game: &Match| {
            game.phase() == Phase::MatchOver && game.seconds_in_phase() > LAP_OF_HONOUR
        };
        if !self.is_attended(runtime) {
            let mut games = runtime
                .courts
                .iter()
                .filter_map(|court| Some(&court.play.as_ref()?.game));
            return if games.all(is_over) {
                Next::Quit
            } else {
                Next::Stay
            };
        }
        if self.replay.is_none() && live(runtime).is_some_and(is_over) {
            self.results = Results::new(runtime);
        }
        Next::Stay
    }
}

/// One of a report's `matches`.
pub(crate) fn match_report(court: usize, game: &Match) -> serde_json::Value {
    json!({
        "court": court,
        "score": game.score().full_summary(0),
        "finished": game.score().winner().is_some(),
        "points": game.history().len(),
    })
}

fn live(runtime: &Runtime) -> Option<&Match> {
    Some(&runtime.courts[0].play.as_ref()?.game)
}

impl Activity for Contest {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        runtime.input.expect_people(self.plan.people);
        for court in 0..runtime.courts.len().max(1) {
            let seed = runtime.next_seed();
            match self.plan.start(court, seed, runtime) {
                Err(failure) if court > 0 => runtime.tell(failure),
                other => other?,
            }
        }
        if self.is_attended(runtime)
            && let Some(play) = &mut runtime.courts[0].play
        {
            Recorder::attach(play);
        }
        runtime.watch_court(0, self.plan.shared_view);
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        if self.results.is_some() && self.retry.is_none() {
            return Ok(self.read_results(runtime));
        }
        self.pause.own_rows = match self.retry {
            Some(_) => vec!["Give up this try".into()],
            None => Vec::from_iter(Retry::is_possible(runtime).then(|| Retry::LABEL.into())),
        };
        let paused = if self.retry.as_ref().is_some_and(Retry::is_asking) {
            Paused::No
        } else {
            self.pause.update(runtime)
        };
        match (paused, &mut self.retry, &mut self.replay) {
            (Paused::Yes, ..) => {}
            (Paused::Leave(person), ..) => return Ok(Self::leave(person, runtime)),
            (Paused::Own(_), Some(_), _) => self.end_retry(runtime),
            (Paused::Own(_), None, _) => self.show(true, runtime),
            (Paused::No, Some(retry), _) => {
                if !retry.update(runtime) {
                    self.end_retry(runtime);
                }
            }
            (Paused::No, None, Some(replay)) => {
                if !replay.update(runtime) {
                    self.show(false, runtime);
                }
            }
            (Paused::No, None, None) => return Ok(self.follow_match(runtime)),
        }
        Ok(Next::Stay)
    }

    fn follow(&mut self, context: &mut Context) {
        if let Some(replay) = &mut self.replay {
            replay.follow(context.runtime);
        } else if self.results.is_some() && self.retry.is_none() {
            context
                .runtime
                .views
                .show_one(Subject::Television { court: 0 });
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        match (&mut self.retry, &self.replay, &mut self.results) {
            _ if self.pause.is_open() => hud::draw(canvas, runtime, hud::Parts::NONE),
            (Some(retry), ..) => retry.draw(canvas, runtime),
            (_, Some(replay), _) => replay.draw(canvas, runtime),
            (.., Some(results)) => return results.draw(canvas, runtime),
            _ => hud::draw(canvas, runtime, hud::Parts::ALL),
        }
        self.pause.draw(canvas, runtime);
    }

    fn report(&mut self, runtime: &Runtime) -> Option<serde_json::Value> {
        let courts = runtime.courts.iter().enumerate();
        let matches = courts
            .filter_map(|(number, court)| Some(match_report(number, &court.play.as_ref()?.game)));
        Some(json!({ "matches": matches.collect::<Vec<_>>() }))
    }
}
