//! A match on a court, stepped with this screen's people's input.

use std::any::Any;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::Vec3;
use sweetspot_sim::cpu::Mind;
use sweetspot_sim::log::EventLog;
use sweetspot_sim::table::Problem;
use sweetspot_sim::{Ball, Event, Intent, Match, Tuning};

use super::{Entrant, Notices, Runtime};

/// Anything that moves farther than this in one tick was put there, and is not interpolated.
const LONGEST_STEP: f32 = 1.0;
pub(crate) const AUTOPLAY_LEVEL: &str = "hard";

/// Something other than the local simulation that moves a match on: a drill or a recording.
pub(crate) trait Driver: Any {
    /// Plays one tick. `intents` go by seat, and are idle for seats that are not this screen's.
    fn step(&mut self, game: &mut Match, intents: &[Intent], tuning: &Tuning) -> Vec<Event>;
}

pub struct Play {
    pub game: Match,
    /// By seat.
    pub entrants: Vec<Entrant>,
    pub(crate) driver: Option<Box<dyn Driver>>,
    /// The events of this frame's ticks.
    pub(crate) events: Vec<Event>,
    pub(crate) notices: Notices,
    /// Whether its events go to the log and the umpire speaks; not for a replay or a backdrop.
    pub(crate) logged: bool,
    /// Tells this match from the one before it on the same court.
    pub(crate) id: u64,
    /// Set when a network session steps the match, at its own pace: it replaces the clock's alpha.
    pub(crate) own_alpha: Option<f32>,
    before: Before,
    /// By seat: the CPUs that play this screen's people.
    autoplayers: Vec<Option<Mind>>,
}

/// Where things were before the last tick.
struct Before {
    ball: Vec3,
    players: [Vec3; 4],
}

impl Before {
    fn of(game: &Match) -> Self {
        let place = |seat: usize| Some(game.players().get(seat)?.position);
        Self {
            ball: game.ball().position,
            players: std::array::from_fn(|seat| place(seat).unwrap_or_default()),
        }
    }
}

impl Play {
    pub(crate) fn new(game: Match, entrants: Vec<Entrant>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        Self {
            before: Before::of(&game),
            autoplayers: Vec::new(),
            driver: None,
            events: Vec::new(),
            notices: Notices::default(),
            logged: true,
            own_alpha: None,
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            game,
            entrants,
        }
    }

    /// Has a CPU play each of this screen's people.
    pub(crate) fn autoplay(&mut self, tuning: &Tuning) {
        let (style, seed) = (usual_style(tuning), self.game.setup().seed);
        let mind = |(seat, entrant): (usize, &Entrant)| {
            entrant
                .person
                .map(|_| Mind::new(AUTOPLAY_LEVEL, style, seed, seat))
        };
        self.autoplayers = self.entrants.iter().enumerate().map(mind).collect();
    }

    /// The driver, if it is a `T`.
    pub(crate) fn driver<T: Driver>(&self) -> Option<&T> {
        (self.driver.as_deref()? as &dyn Any).downcast_ref()
    }

    pub(crate) fn driver_mut<T: Driver>(&mut self) -> Option<&mut T> {
        (self.driver.as_deref_mut()? as &mut dyn Any).downcast_mut()
    }

    pub(crate) fn seat_of(&self, person: usize) -> Option<usize> {
        self.entrants
            .iter()
            .position(|entrant| entrant.person == Some(person))
    }

    /// The ball as it is drawn, `alpha` of the way through the last tick.
    pub(crate) fn ball(&self, alpha: f32) -> Ball {
        let (now, alpha) = (self.game.ball(), self.own_alpha.unwrap_or(alpha));
        Ball {
            position: between(self.before.ball, now.position, alpha),
            ..*now
        }
    }

    /// Where a player is drawn.
    pub(crate) fn place(&self, seat: usize, alpha: f32) -> Vec3 {
        between(
            self.before.players[seat],
            self.game.players()[seat].position,
            self.own_alpha.unwrap_or(alpha),
        )
    }

    /// For a match that is stepped elsewhere: `game` is about to play a tick.
    pub(crate) fn remember_places_in(&mut self, game: &Match) {
        self.before = Before::of(game);
    }

    fn step(&mut self, mut intents: [Intent; 4], tuning: &Tuning) -> Vec<Event> {
        self.before = Before::of(&self.game);
        for (intent, mind) in intents.iter_mut().zip(&mut self.autoplayers) {
            if let Some(mind) = mind {
                *intent = mind.think(&self.game, tuning);
            }
        }
        match &mut self.driver {
            Some(driver) => driver.step(&mut self.game, &intents, tuning),
            None => self.game.step(&intents, tuning),
        }
    }
}

/// The style of a CPU that nobody has chosen one for.
pub(crate) fn usual_style(tuning: &Tuning) -> &str {
    tuning.cpu.styles.names().next().unwrap_or_default()
}

fn between(before: Vec3, now: Vec3, alpha: f32) -> Vec3 {
    if before.distance(now) > LONGEST_STEP {
        now
    } else {
        before.lerp(now, alpha)
    }
}

impl Runtime {
    /// Plays this frame's ticks on one court.
    pub(crate) fn step_court(&mut self, index: usize) {
        let court = &mut self.courts[index];
        if court.shown().is_some_and(|play| play.own_alpha.is_some()) {
            return;
        }
        for play in court.play.iter_mut().chain(&mut court.stand_in) {
            play.events.clear();
        }
        let to_court = court.placement.inverse();
        let Some(play) = court.shown_mut() else {
            return;
        };
        let mut trouble = None;
        for tick in 0..self.clock.ticks {
            let mut intents = [Intent::default(); 4];
            for (intent, entrant) in intents.iter_mut().zip(&play.entrants) {
                if let Some(person) = entrant.person {
                    *intent = self.input.intent(person, tick);
                    intent.stick = self.views.stick_on_court(person, intent.stick, to_court);
                }
            }
            let events = play.step(intents, &self.tuning);
            if play.logged {
                trouble = trouble.or(write(&mut self.log, index, &play.game, &events));
            }
            play.events.extend(events);
        }
        if let Some(trouble) = trouble {
            self.tell(trouble);
        }
    }

    /// Logs the events of a match that is stepped elsewhere.
    pub(crate) fn log_events(&mut self, court: usize, game: &Match, events: &[Event]) {
        if let Some(trouble) = write(&mut self.log, court, game, events) {
            self.tell(trouble);
        }
    }

    /// Ends a court's match against `team`, and logs it.
    pub(crate) fn forfeit(&mut self, court: usize, team: usize) {
        let Some(play) = self
            .courts
            .get_mut(court)
            .and_then(|court| court.play.as_mut())
        else {
            return;
        };
        let events = play.game.forfeit(team);
        if let Some(trouble) = write(&mut self.log, court, &play.game, &events) {
            self.tell(trouble);
        }
    }
}

/// A log that cannot be written is closed, so that it is complained of once.
fn write(
    log: &mut Option<EventLog>,
    court: usize,
    game: &Match,
    events: &[Event],
) -> Option<Problem> {
    let trouble = log.as_mut()?.write(court, game, events).err()?;
    *log = None;
    Some(trouble)
}
