//! One go at a game: its clock, its balls, and whose turn it is.

mod scoring;

use glam::{Vec2, Vec3};
use sweetspot_sim::court::half_width;
use sweetspot_sim::dice::Dice;
use sweetspot_sim::practice::Feed;
use sweetspot_sim::tuning::Drill;
use sweetspot_sim::{Ball, Event, Intent, Match, Seat, TICK, Tuning};

use crate::footwork::{self, towards};
use crate::rings::Rings;
use crate::{Cast, Game, Kind, MOST_PEOPLE, News, Pace, PartyTable, Placed, Score};

/// The clock is heard for this many seconds before it runs out.
const LAST_SECONDS: f32 = 5.0;
/// The first ball comes this long after the countdown.
const FIRST_BALL: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    Countdown,
    /// A ball is about to be fed.
    Ready,
    InPlay,
    /// A point of king of the court is over, and its players are about to change.
    Decided,
    /// They have changed, and are being introduced.
    Introduction,
    Over,
}

#[derive(Clone, Debug)]
pub struct Round {
    name: String,
    rules: Game,
    pace: Pace,
    cast: Cast,
    dice: Dice,
    stage: Stage,
    /// Seconds until the stage ends, if it is one that waits.
    wait: f32,
    ticks: u32,
    /// The tick at which the stage began.
    stage_start: u32,
    /// Those in which the clock has run.
    ticks_played: u32,
    scores: Vec<Score>,
    /// Of the far end, and of the near one.
    rings: [Rings; 2],
    /// The seat that the last ball was fed to, or that the next is for.
    turn: usize,
    /// The balls that each seat has been fed.
    fed: [usize; 4],
    /// Whose shot has yet to land.
    striker: Option<usize>,
    /// The last seat that a ball was meant for.
    taker: usize,
    king: Option<usize>,
    changes: u32,
    is_finale: bool,
    partner_aim: f32,
    /// Each with its time.
    news: Vec<(f32, News)>,
}

impl Round {
    /// A go at the table's game `name`. It is played on a match of [`Round::cast`]'s lineup.
    pub fn new(
        table: &PartyTable,
        name: &str,
        people: Vec<Seat>,
        seed: u64,
        tuning: &Tuning,
    ) -> Result<Self, String> {
        let rules = table.games.find("party game", name)?.clone();
        if !(1..=MOST_PEOPLE).contains(&people.len()) {
            let count = people.len();
            return Err(format!(
                "a party game takes 1 to {MOST_PEOPLE} people, not {count}"
            ));
        }
        let scores = if rules.kind == Kind::Rally {
            1
        } else {
            people.len()
        };
        Ok(Self {
            name: name.into(),
            pace: table.pace.clone(),
            cast: Cast::new(&rules, people, seed, tuning),
            dice: Dice::new(seed, 400),
            stage: Stage::Countdown,
            wait: table.pace.countdown as f32,
            ticks: 0,
            stage_start: 0,
            changes: 0,
            ticks_played: 0,
            scores: vec![Score::default(); scores],
            rings: Default::default(),
            turn: 0,
            fed: [0; 4],
            striker: None,
            taker: 0,
            king: None,
            is_finale: false,
            partner_aim: 0.0,
            news: Vec::new(),
            rules,
        })
    }

    /// Plays on by a changed table. Another kind of game has to wait for the next round.
    pub fn retune(&mut self, table: &PartyTable) {
        self.pace.clone_from(&table.pace);
        let rules = table.games.get(&self.name);
        if let Some(rules) = rules.filter(|rules| rules.kind == self.rules.kind) {
            self.rules.clone_from(rules);
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rules(&self) -> &Game {
        &self.rules
    }

    pub fn cast(&self) -> &Cast {
        &self.cast
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Seconds until a stage that waits is over.
    pub fn wait(&self) -> f32 {
        self.wait.max(0.0)
    }

    pub fn seconds_in_stage(&self) -> f32 {
        (self.ticks - self.stage_start) as f32 * TICK
    }

    /// How often the players have been put in new places, with the cast changed or not.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    /// Since the countdown began.
    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * TICK
    }

    /// None in a game with no clock.
    pub fn seconds_left(&self) -> Option<f32> {
        let whole = self.rules.seconds_for(self.people())?;
        Some((whole - self.ticks_played as f32 * TICK).max(0.0))
    }

    /// By person. A rally has just one.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// The score that a seat plays for.
    pub fn score_of(&self, seat: usize) -> Option<usize> {
        let person = self.cast.person_in(seat)?;
        Some(person.min(self.scores.len() - 1))
    }

    /// The seat that the ball in play was fed to, or that the next is for.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The seat that won the last point of king of the court.
    pub fn king(&self) -> Option<usize> {
        self.king
    }

    /// Whether points count double.
    pub fn is_finale(&self) -> bool {
        self.is_finale
    }

    /// All so far, each with the [`Round::seconds`] at which it came.
    pub fn news(&self) -> &[(f32, News)] {
        &self.news
    }

    /// The ends at which people play.
    fn ends(&self) -> &'static [f32] {
        match (self.rules.kind, self.people()) {
            (Kind::Targets, _) | (_, 1) => &[1.0],
            _ => &[1.0, -1.0],
        }
    }

    /// Those that people can aim at.
    pub fn rings(&self) -> Vec<Placed> {
        self.ends()
            .iter()
            .flat_map(|end| self.rings_at(-end))
            .collect()
    }

    fn rings_at(&self, end: f32) -> Vec<Placed> {
        self.rings[usize::from(end > 0.0)].placed(&self.rules, end, self.seconds())
    }

    /// The mouths of the ball machines.
    pub fn machines(&self, game: &Match, tuning: &Tuning) -> Vec<Vec3> {
        let mouth =
            |end: &f32| footwork::mouth(self.rules.kind, *end, game.setup().doubles(), tuning);
        self.ends().iter().map(mouth).collect()
    }

    fn people(&self) -> usize {
        self.cast.people().len()
    }

    fn tell(&mut self, news: News) {
        self.news.push((self.seconds(), news));
    }

    fn enter(&mut self, stage: Stage, wait: f32) {
        (self.stage, self.wait, self.stage_start) = (stage, wait, self.ticks);
    }

    /// The drill that gives a seat its next ball.
    fn drill<'a>(&self, seat: usize, tuning: &'a Tuning) -> &'a Drill {
        let feeds = &self.rules.feeds;
        (tuning.practice.drills).get_or_first(&feeds[self.fed[seat] % feeds.len()])
    }

    fn home(&self, seat: usize, tuning: &Tuning) -> Vec3 {
        let depth = self.drill(seat, tuning).stand;
        footwork::home(self.rules.kind, seat, self.people(), depth)
    }

    /// Puts everyone in their place, and the ball in a machine.
    pub fn set_up(&self, game: &mut Match, tuning: &Tuning) {
        game.knock_up();
        for seat in 0..game.players().len() {
            game.stand(seat, self.home(seat, tuning));
        }
        let position = self.machines(game, tuning)[0].with_y(tuning.ball.radius());
        game.put_ball(Ball {
            position,
            ..Ball::default()
        });
    }

    /// Plays one tick. `intents` go by seat. No event tells of a call or of tennis's own score.
    pub fn step(&mut self, game: &mut Match, intents: &[Intent], tuning: &Tuning) -> Vec<Event> {
        if self.ticks == 0 {
            self.set_up(game, tuning);
            self.tell(News::Count(self.pace.countdown));
        }
        self.ticks += 1;
        self.run_clock();
        self.move_on(game, tuning);
        game.limit_power(self.rules.power.at(self.heat(self.taker)));
        let seats = 0..game.players().len();
        let intents = seats.map(|seat| {
            let own = intents.get(seat).copied().unwrap_or_default();
            self.intent(seat, own, game, tuning)
        });
        let mut events = game.step(&Vec::from_iter(intents), tuning);
        for event in &events {
            if self.stage == Stage::InPlay {
                self.judge(event, game);
            }
        }
        self.taker = game.taker().unwrap_or(self.taker);
        // The players of a point that has been won react to it as they would in a match.
        let is_reacting = self.stage == Stage::Decided
            && game.seconds_in_phase() + 2.0 * TICK < tuning.formats.pauses.after_point;
        let is_unsettled = game.umpire().shot().is_some() || !game.phase().is_live();
        if self.stage != Stage::InPlay && is_unsettled && !is_reacting {
            game.knock_up();
        }
        events.retain(|event| {
            !matches!(
                event,
                Event::Call(_) | Event::Point { .. } | Event::MatchOver { .. }
            )
        });
        events
    }

    fn run_clock(&mut self) {
        if matches!(self.stage, Stage::Countdown | Stage::Over) {
            return;
        }
        let before = self.seconds_left().map(f32::ceil);
        self.ticks_played += 1;
        let now = self.seconds_left().map(f32::ceil);
        if let Some(left) = now.filter(|left| now != before && (1.0..=LAST_SECONDS).contains(left))
        {
            self.tell(News::Tick(left as u32));
        }
        // Where people take turns, each must have as many balls at double as the others.
        if self.rules.kind != Kind::Targets {
            self.look_for_finale();
        }
    }

    fn look_for_finale(&mut self) {
        let clock = self
            .seconds_left()
            .zip(self.rules.seconds_for(self.people()));
        if !self.is_finale && clock.is_some_and(|(left, whole)| left < whole * self.rules.finale) {
            self.is_finale = true;
            self.tell(News::Finale);
        }
    }

    fn is_time_up(&self) -> bool {
        self.seconds_left() == Some(0.0)
    }

    fn move_on(&mut self, game: &mut Match, tuning: &Tuning) {
        let count = self.wait.ceil();
        self.wait -= TICK;
        match self.stage {
            Stage::Countdown if self.wait <= 0.0 => {
                self.tell(News::Go);
                self.enter(Stage::Ready, FIRST_BALL);
            }
            Stage::Countdown if self.wait.ceil() < count => {
                self.tell(News::Count(self.wait.ceil() as u32))
            }
            Stage::Ready | Stage::Introduction if self.wait <= 0.0 => self.feed(game, tuning),
            Stage::Decided if self.wait <= 0.0 => self.change_players(game, tuning),
            _ => {}
        }
    }

    /// People run only to a ball of their own, and are led back to their places between.
    fn intent(&self, seat: usize, own: Intent, game: &Match, tuning: &Tuning) -> Intent {
        let (home, is_on) = (self.home(seat, tuning), self.stage == Stage::InPlay);
        let is_free = match self.rules.kind {
            _ if self.stage == Stage::Over => return Intent::default(),
            Kind::Rally if self.cast.person_in(seat).is_none() => {
                return footwork::partner(seat, home, self.partner_aim, game, tuning);
            }
            Kind::Targets => is_on && seat == self.turn && self.striker.is_none(),
            Kind::Rally => is_on,
            Kind::King => is_on || self.stage == Stage::Decided,
        };
        let stick = match is_free {
            true if game.is_aiming(seat) => {
                own.stick * Vec2::new(self.reach(seat, game, tuning), 1.0)
            }
            true => own.stick,
            false => towards(home, seat, game, tuning),
        };
        Intent { stick, ..own }
    }

    /// How far the multiplier has risen for a seat, from 0 to 1. A CPU goes by the first score.
    fn heat(&self, seat: usize) -> f32 {
        let multiplier = self.scores[self.score_of(seat).unwrap_or(0)].multiplier(&self.rules);
        (multiplier - 1) as f32 / (self.rules.most_multiplier - 1).max(1) as f32
    }

    /// The share of its usual way that the aim goes to the side: as far for four people as for one.
    fn reach(&self, seat: usize, game: &Match, tuning: &Tuning) -> f32 {
        let widest = |doubles| half_width(doubles) - tuning.strokes.drive.margin;
        self.rules.width.at(self.heat(seat)) * widest(false) / widest(game.setup().doubles())
    }

    fn feed(&mut self, game: &mut Match, tuning: &Tuning) {
        let (kind, seat) = (self.rules.kind, self.turn);
        for other in 0..game.players().len() {
            game.sit_out(other, kind == Kind::Targets && other != seat);
        }
        let (doubles, end) = (game.setup().doubles(), game.players()[seat].end);
        let (mouth, home) = (
            footwork::mouth(kind, end, doubles, tuning),
            self.home(seat, tuning),
        );
        let drill = self.drill(seat, tuning);
        // The ball is to reach the player's lane, not just to land in it.
        let landing = (drill.depth[0] + drill.depth[1]) / 2.0;
        let share = (landing + mouth.z.abs()) / (home.z.abs().max(landing) + mouth.z.abs());
        let feed = Feed {
            mouth,
            player: seat,
            lane: mouth.x + (home.x - mouth.x) * share,
            number: self.fed[seat],
        };
        game.feed_to(feed.ball(drill, game, &mut self.dice, tuning), seat, tuning);
        self.fed[seat] += 1;
        (self.striker, self.taker) = (None, seat);
        self.enter(Stage::InPlay, 0.0);
        self.tell(News::Fed);
    }

    /// The hitting partner plays to each person in turn, and ever wider as the multiplier rises.
    fn aim_partner(&mut self, game: &Match) {
        let lane = [0, 2][self.scores[0].streak as usize % 2 * usize::from(self.people() > 2)];
        let home = footwork::home(Kind::Rally, lane, self.people(), 0.0);
        let width = self.heat(0) * self.rules.width.at(self.heat(0));
        let middle = home.x / half_width(game.setup().doubles());
        self.partner_aim = middle + self.dice.sign() * width * (1.0 - middle.abs());
    }

    fn change_players(&mut self, game: &mut Match, tuning: &Tuning) {
        let loser = self.king.map_or(0, |king| 1 - king);
        if self.people() == 1 {
            let rivals = &self.rules.rivals;
            let level = &rivals[(self.scores[0].streak as usize).min(rivals.len() - 1)];
            self.cast.set_rival(level, loser == 1, tuning);
        } else {
            let score = self.score_of(loser).map(|score| self.scores[score]);
            (self.cast).rotate(loser, score.is_some_and(|score| !score.is_out(&self.rules)));
            self.turn = loser;
        }
        for (index, seat) in self.cast.lineup().seats().into_iter().enumerate() {
            game.reseat(index, seat);
        }
        self.set_up(game, tuning);
        self.changes += 1;
        self.enter(Stage::Introduction, self.pace.introduction);
    }
}
