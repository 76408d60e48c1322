//! A match on a court: the game, what moves it on, and what is kept of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::Vec3;
use sweetspot_party::Round;
use sweetspot_sim::cpu::Mind;
use sweetspot_sim::practice::{Attempt, Lesson, Machine, PUPIL};
use sweetspot_sim::record::Recording;
use sweetspot_sim::{Ball, Event, Intent, Match, Phase, Seat, SetupError, TICK, Tuning};

use super::crossing::Crossing;
use super::journal::Journal;
use super::walk::Walk;
use crate::athlete::{Act, Cue, Stroll};
use crate::settings::Outfit;

/// Anything that moves farther than this in one tick was put there, and is not interpolated.
const LONGEST_STEP: f32 = 1.0;
/// A player whose node is within this many metres of their first place is simply there.
const NEAR_ENOUGH: f32 = 2.5;
/// Seconds after the last point at which the players go back to their nodes.
const WALK_OFF_AFTER: f32 = 3.5;
pub(crate) const AUTOPLAY_LEVEL: &str = "hard";

/// What moves a match on.
pub(crate) enum Source {
    /// The rules, with this screen's input.
    Local,
    Drill(Drill),
    Party(Box<Round>),
    Playback(Arc<Recording>),
    /// A network session, which plays it at a pace of its own and reports each tick.
    Remote {
        /// Stands in for the clock's.
        alpha: f32,
        /// Whether the host has told every point so far.
        has_whole_history: bool,
    },
}

pub(crate) enum Drill {
    Lesson(Box<Lesson>),
    Machine(Box<Machine>),
}

impl Drill {
    pub fn attempts(&self) -> &[Attempt] {
        match self {
            Drill::Lesson(lesson) => lesson.attempts(),
            Drill::Machine(machine) => machine.attempts(),
        }
    }
}

/// Someone who plays in a match, as this screen shows them.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub(crate) seat: Seat,
    pub(crate) outfit: Outfit,
    /// Which of this screen's people it is.
    pub person: Option<usize>,
}

impl Entrant {
    pub fn outfit(&self) -> Outfit {
        self.outfit
    }

    /// Changes the top of anyone who is the very double of an earlier seat.
    pub(crate) fn tell_apart(entrants: &mut [Self]) {
        let mut earlier = Vec::new();
        for entrant in entrants {
            entrant.outfit.tell_from(&earlier);
            earlier.push(entrant.outfit);
        }
    }
}

/// A match as it was left, finished or not.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MatchResult {
    /// With its score and its history.
    pub game: Match,
    /// By seat.
    pub entrants: Vec<Entrant>,
    /// There is one if anyone at this screen played.
    pub recording: Option<Recording>,
}

pub struct Play {
    pub game: Match,
    /// By seat.
    pub entrants: Vec<Entrant>,
    pub(crate) source: Source,
    pub(crate) journal: Journal,
    /// Whether its events go to the log and the umpire speaks; not for a replay or a backdrop.
    pub(crate) official: bool,
    /// Whether its hints name only the shot that a newcomer has been taught.
    pub(crate) teaches_one_shot: bool,
    /// Tells this match from every other.
    pub(crate) id: u64,
    /// Changes too when the match jumps, so that nothing drawn carries on from before.
    pub(crate) take: u64,
    before: Before,
    /// By seat: the CPUs that play this screen's people.
    autoplayers: Vec<Option<Mind>>,
    /// By seat: where the players go when it is over.
    rests: [Option<Vec3>; 4],
    /// By seat. The first tick waits until all have been walked.
    walks_on: [Option<Walk>; 4],
    walked_for: f32,
    /// By seat: the way back between points, as it is drawn.
    strolls: [Stroll; 4],
    /// The same while ends change.
    crossing: Option<Crossing>,
    /// By seat: whether a shot button is down, and whether that press is used up.
    presses: [(bool, bool); 4],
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

fn fresh_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Play {
    /// Whether this machine's rules and input move it, and not a host or a recording.
    pub(crate) fn is_decided_here(&self) -> bool {
        !matches!(self.source, Source::Remote { .. } | Source::Playback(_))
    }

    pub(crate) fn new(game: Match, entrants: Vec<Entrant>, source: Source) -> Self {
        Self {
            before: Before::of(&game),
            journal: Journal::default(),
            official: true,
            teaches_one_shot: false,
            id: fresh_id(),
            take: fresh_id(),
            autoplayers: Vec::new(),
            rests: [None; 4],
            walks_on: Default::default(),
            walked_for: 0.0,
            strolls: Default::default(),
            crossing: None,
            presses: Default::default(),
            game,
            entrants,
            source,
        }
    }

    /// A recording, ready to be shown from `tick` on.
    pub(crate) fn of_recording(
        recording: &Arc<Recording>,
        tick: u64,
        tuning: &Tuning,
    ) -> Result<Self, SetupError> {
        let game = recording.match_at(tick, tuning)?;
        let seats = game.setup().seats.iter().zip(&recording.header().players);
        let entrants = seats.enumerate().map(|(index, (seat, player))| Entrant {
            seat: seat.clone(),
            outfit: Outfit::of_participant(player, index),
            person: None,
        });
        let entrants = entrants.collect();
        Ok(Self {
            official: false,
            ..Self::new(game, entrants, Source::Playback(recording.clone()))
        })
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

    /// Has the players end at these places, if nothing is in the way. They walk on from them too,
    /// unless a host sets the pace.
    pub(crate) fn rest_at(&mut self, rests: [Option<Vec3>; 4]) {
        for (seat, (player, rest)) in self.game.players().iter().zip(rests).enumerate() {
            let walk = rest.and_then(|rest| Walk::new(rest, player.position, seat));
            let walk = walk.filter(|walk| walk.is_clear_of(&self.game.setup().obstacles));
            self.rests[seat] = walk.as_ref().and(rest);
            let is_far =
                rest.is_some_and(|rest| rest.with_y(0.0).distance(player.position) > NEAR_ENOUGH);
            self.walks_on[seat] = walk.filter(|_| is_far && matches!(self.source, Source::Local));
        }
    }

    /// Has the players come by these ways, by seat, instead of from their nodes.
    pub(crate) fn walk_on(&mut self, walks: [Option<Walk>; 4]) {
        self.walks_on = walks;
    }

    pub(crate) fn is_walking_on(&self) -> bool {
        self.walks_on
            .iter()
            .flatten()
            .any(|walk| self.walked_for < walk.seconds())
    }

    pub(crate) fn seat_of(&self, person: usize) -> Option<usize> {
        self.entrants
            .iter()
            .position(|entrant| entrant.person == Some(person))
    }

    /// This screen's people in it.
    pub(crate) fn people(&self) -> impl Iterator<Item = usize> {
        (0..4).filter(|person| self.seat_of(*person).is_some())
    }

    /// Whether a party game's ball is dead or has only been fed, and so is not worth following.
    pub(crate) fn awaits_a_hit(&self) -> bool {
        matches!(self.source, Source::Party(_)) && self.game.hits().is_empty()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.phase() == Phase::MatchOver
    }

    /// How far the picture is through the last tick, given how far the clock is.
    pub(crate) fn alpha(&self, of_clock: f32) -> f32 {
        match self.source {
            Source::Remote { alpha, .. } => alpha,
            _ => of_clock,
        }
    }

    /// The ball as it is drawn, `alpha` of the way through the last tick.
    pub(crate) fn ball(&self, alpha: f32) -> Ball {
        let now = self.game.ball();
        Ball {
            position: between(self.before.ball, now.position, self.alpha(alpha)),
            ..*now
        }
    }

    /// Where a player is drawn.
    pub(crate) fn place(&self, seat: usize, alpha: f32) -> Vec3 {
        let playing = || {
            between(
                self.before.players[seat],
                self.game.players()[seat].position,
                self.alpha(alpha),
            ) + self.strolls[seat].aside()
        };
        self.walking(seat, alpha)
            .map_or_else(playing, |(position, _)| position)
    }

    /// What a player is shown doing in this frame.
    pub(crate) fn cue(&mut self, seat: usize, alpha: f32, tuning: &Tuning) -> Option<Cue> {
        let lag = (1.0 - self.alpha(alpha)) * TICK;
        self.plan_crossing(alpha, tuning);
        let cue = self.strolls[seat].cue(&self.game, seat, lag, tuning)?;
        let Some((place, velocity)) = self.walking(seat, alpha) else {
            return Some(cue);
        };
        let Some(crossing) = &self.crossing else {
            let facing = velocity.normalize_or(cue.facing);
            return Some(Cue::new(place, velocity, facing, Act::Rest));
        };
        let facing = Vec3::NEG_Z * place.z.signum();
        let cue = Cue::new(place, velocity, velocity.normalize_or(facing), Act::Rest);
        let left = crossing.seconds_left(&self.game);
        Some((cue.feeling_as(&self.game, seat)).due_in(left, &self.game, seat))
    }

    fn plan_crossing(&mut self, alpha: f32, tuning: &Tuning) {
        if self.game.phase() != Phase::Changeover {
            self.crossing = None;
        } else if self.crossing.is_none() {
            let seats = 0..self.game.players().len();
            let places = Vec::from_iter(seats.map(|seat| self.place(seat, alpha)));
            self.crossing = Some(Crossing::plan(&self.game, &places, tuning));
        }
    }

    /// The position and velocity of a player who is walking on, off, or to the other end.
    pub(crate) fn walking(&self, seat: usize, alpha: f32) -> Option<(Vec3, Vec3)> {
        let within_tick = self.alpha(alpha) * TICK;
        if self.is_over() {
            let seconds = self.game.seconds_in_phase() + within_tick - WALK_OFF_AFTER;
            let rest = self.rests[seat].filter(|_| seconds > 0.0)?;
            Some(Walk::new(self.game.players()[seat].position, rest, seat)?.at(seconds))
        } else if let Some(crossing) = &self.crossing {
            crossing.at(seat, &self.game, self.alpha(alpha))
        } else {
            let (walk, seconds) = (self.walks_on[seat].as_ref()?, self.walked_for + within_tick);
            (self.game.tick() == 0 && seconds < walk.seconds()).then(|| walk.at(seconds))
        }
    }

    /// Plays one tick, unless a session does that. `intents` go by seat.
    pub(crate) fn step(&mut self, mut intents: [Intent; 4], tuning: &Tuning) -> Vec<Event> {
        if matches!(self.source, Source::Local) && self.skips_wait(&mut intents) {
            self.hurry(tuning);
            return Vec::new();
        }
        if self.is_walking_on() {
            self.walked_for += TICK;
            return Vec::new();
        }
        self.tick(intents, tuning)
    }

    /// A press that the rules saw would toss the ball or shorten the players' rest, and so change
    /// the points that follow. It is kept from them until it is let go.
    fn skips_wait(&mut self, intents: &mut [Intent; 4]) -> bool {
        let waits = self.game.phase() == Phase::Changeover || self.is_walking_on();
        let mut skips = false;
        for (intent, (was_down, is_spent)) in intents.iter_mut().zip(&mut self.presses) {
            let is_down = intent.hold.is_some();
            skips |= waits && is_down && !*was_down;
            (*was_down, *is_spent) = (is_down, is_down && (*is_spent || waits));
            intent.hold = intent.hold.filter(|_| !*is_spent);
        }
        skips
    }

    /// Cuts to the next serve, by playing the wait for it all at once.
    pub(crate) fn hurry(&mut self, tuning: &Tuning) {
        (self.walks_on, self.strolls) = Default::default();
        while matches!(self.game.phase(), Phase::PointOver | Phase::Changeover) {
            self.tick(Default::default(), tuning);
        }
        (self.before, self.take) = (Before::of(&self.game), fresh_id());
    }

    fn tick(&mut self, mut intents: [Intent; 4], tuning: &Tuning) -> Vec<Event> {
        for (intent, mind) in intents.iter_mut().zip(&mut self.autoplayers) {
            if let Some(mind) = mind {
                *intent = mind.think(&self.game, tuning);
            }
        }
        let (before, game) = (Before::of(&self.game), &mut self.game);
        let events = match &mut self.source {
            Source::Local => game.step(&intents, tuning),
            Source::Drill(Drill::Lesson(lesson)) => lesson.step(game, intents[PUPIL], tuning),
            Source::Drill(Drill::Machine(machine)) => machine.step(game, intents[PUPIL], tuning),
            Source::Party(round) => round.step(game, &intents, tuning),
            Source::Playback(recording) => recording.step(game),
            Source::Remote { .. } => return Vec::new(),
        };
        self.before = before;
        self.journal.note(&self.game, &events);
        events
    }

    /// Ends it against `team`.
    pub(crate) fn forfeit(&mut self, team: usize) -> Vec<Event> {
        let events = self.game.forfeit(team);
        self.journal.note(&self.game, &events);
        events
    }

    /// For a remote match: the session's `game` is about to play a tick.
    pub(crate) fn before_remote_tick(&mut self, game: &Match) {
        self.before = Before::of(game);
        self.journal.note(game, &[]);
    }

    /// For a remote match that the host has sent afresh.
    pub(crate) fn jump_to(&mut self, game: &Match) {
        (self.game, self.before, self.take) = (game.clone(), Before::of(game), fresh_id());
        self.crossing = None;
        self.journal.cut_to(game);
    }

    pub(crate) fn result(&self) -> MatchResult {
        let mut recording = self.journal.recording().cloned();
        if let Some(recording) = &mut recording {
            if matches!(self.source, Source::Remote { .. }) {
                recording.agree_with(&self.game);
            }
            for (seat, entrant) in self.entrants.iter().enumerate() {
                recording.dress(seat, entrant.outfit.into());
                recording.shape(seat, entrant.outfit.features);
            }
        }
        MatchResult {
            game: self.game.clone(),
            entrants: self.entrants.clone(),
            recording,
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
