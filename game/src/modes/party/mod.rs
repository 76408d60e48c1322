//! Party games for one to four people: choosing one, being told how, playing it, and the results.

mod art;
mod bests;
mod briefing;
mod guests;
mod hud;
mod picker;
mod results;
mod sounds;

use std::sync::Arc;

use serde_json::json;
use sweetspot_party::{Kind, MOST_PEOPLE, News, PartyTable, Round, Stage};
use sweetspot_sim::Tuning;
use sweetspot_sim::math::ramp;
use sweetspot_sim::practice::Target;

use super::props::Props;
use super::{Context, Mode, Next, Pause, Paused, follow_court};
use crate::base::Failure;
use crate::base::convert::matrix;
use crate::court::{self, Camera, MatchRequest, Play, Programme, Source};
use crate::language::say;
use crate::modes::lobby::people::People;
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, theme};
use bests::Bests;
use briefing::Briefing;
use guests::Guests;
use picker::Picker;
use results::{Choice, Results};

/// Seconds from the last ball to the results, and that those stay up for nobody.
const AFTERMATH: f32 = 2.0;
/// Seconds in which a ring opens in its new place.
const OPENING: f32 = 0.3;
/// The rumble that tells one of several people that a ball is theirs.
const YOUR_BALL: f32 = 0.35;

#[derive(Default)]
enum Screen {
    #[default]
    Picker,
    Briefing(Briefing),
    Playing,
    Results(Results),
}

#[derive(Default)]
pub struct Party {
    people: usize,
    /// The game to open on, instead of the cards.
    first: Option<String>,
    court: usize,
    /// With the tables that it was read beside. None if it cannot be read.
    table: Option<(PartyTable, Arc<Tuning>)>,
    guests: Guests,
    bests: Bests,
    screen: Screen,
    picker: Picker,
    pause: Pause,
    props: Props,
    /// How much of the round's news has been sounded.
    heard: usize,
    /// How many of its changes of players have been shown.
    changes: u32,
    /// Whether one came in this frame, after the athletes were posed.
    is_changing: bool,
}

impl Party {
    /// For the first so many people, from 1 to 4.
    pub fn new(people: usize) -> Self {
        Self {
            people,
            ..Self::default()
        }
    }

    /// `game` is a name from `party.ron`.
    pub fn opening_on(self, game: Option<String>) -> Self {
        Self {
            first: game,
            ..self
        }
    }

    fn round<'a>(&self, runtime: &'a Runtime) -> Option<(&'a Play, &'a Round)> {
        let play = runtime.courts.get(self.court)?.play.as_ref()?;
        match &play.source {
            Source::Party(round) => Some((play, round)),
            _ => None,
        }
    }

    /// Reads it again whenever the other tables have been.
    fn keep_table(&mut self, runtime: &mut Runtime) {
        if (self.table.as_ref()).is_some_and(|(_, beside)| Arc::ptr_eq(beside, &runtime.tuning)) {
            return;
        }
        let read = PartyTable::load(&runtime.files, &runtime.tuning);
        let table = (read.map_err(|problems| runtime.tell(problems)).ok())
            .or(self.table.take().map(|(last, _)| last));
        let source = runtime.courts[self.court]
            .play
            .as_mut()
            .map(|play| &mut play.source);
        if let (Some(table), Some(Source::Party(round))) = (&table, source) {
            round.retune(table);
        }
        self.table = table.map(|table| (table, runtime.tuning.clone()));
    }

    /// Lets friends come and go while the cards are up.
    fn admit(&mut self, runtime: &mut Runtime) {
        if let (Screen::Picker, Some(joining)) = (&self.screen, &mut self.picker.joining) {
            runtime.input.open_seats();
            joining.admit(runtime);
            self.people = runtime.input.people().max(1);
            if self.guests.all().len() != self.people {
                self.guests = Guests::new(self.people, runtime);
            }
        }
    }

    fn open(&mut self, screen: Screen, runtime: &mut Runtime) {
        if !matches!(screen, Screen::Results(_)) {
            runtime.clear_court(self.court);
        }
        runtime.watch_behind_menu();
        self.screen = screen;
    }

    fn begin(&mut self, name: &str, runtime: &mut Runtime) -> Result<(), String> {
        let Some((table, tuning)) = &self.table else {
            return Ok(());
        };
        runtime.input.expect_people(self.people);
        self.guests = Guests::new(self.people, runtime);
        let (seed, people) = (runtime.next_seed(), self.guests.all().iter());
        let people = people.map(|guest| guest.seat.clone()).collect();
        let round = Round::new(table, name, people, seed, tuning)?;
        let request = MatchRequest {
            lineup: round.cast().lineup(),
            format: None,
            surface: None,
            seed,
        };
        let play =
            runtime.start_match(self.court, &request, Source::Party(Box::new(round.clone())))?;
        round.set_up(&mut play.game, tuning);
        self.recast(runtime);
        runtime.watch(self.court, Camera::Television, Programme::default());
        runtime.input.swallow();
        (self.screen, self.heard, self.changes) = (Screen::Playing, 0, 0);
        Ok(())
    }

    /// A game that cannot be played here, or that a designer has just removed, is told of.
    fn try_to_begin(&mut self, name: &str, runtime: &mut Runtime) {
        if let Err(trouble) = self.begin(name, runtime) {
            runtime.tell(trouble);
            self.open(Screen::Picker, runtime);
        }
    }

    fn play_again(&mut self, runtime: &mut Runtime) {
        let name = self
            .round(runtime)
            .map(|(_, round)| round.name().to_owned());
        self.try_to_begin(name.as_deref().unwrap_or_default(), runtime);
    }

    /// Cuts to whoever the round now has on court.
    fn recast(&self, runtime: &mut Runtime) {
        let Some((play, round)) = self.round(runtime) else {
            return;
        };
        let (entrants, game) = (
            self.guests.on_court(round, play.game.setup().seed),
            play.game.clone(),
        );
        if let Some(play) = &mut runtime.courts[self.court].play {
            play.entrants = entrants;
            play.jump_to(&game);
            play.hurry(&runtime.tuning);
        }
        (0..self.people).for_each(|person| runtime.renew_assists(person));
    }

    /// True to leave.
    fn play(&mut self, runtime: &mut Runtime) -> bool {
        self.pause.own_rows = vec![say!("party-restart"), say!("party-other-games")];
        let paused = self.pause.update(runtime);
        let Some((_, round)) = self.round(runtime) else {
            return true;
        };
        let is_done = round.stage() == Stage::Over && round.seconds_in_stage() >= AFTERMATH;
        match paused {
            Paused::Leave(_) => return true,
            Paused::Own(0) => self.play_again(runtime),
            Paused::Own(_) => self.open(Screen::Picker, runtime),
            Paused::No if is_done => {
                let is_best = self.bests.enter(&round.clone(), runtime);
                self.open(Screen::Results(Results::new(is_best, runtime)), runtime);
            }
            _ => {}
        }
        false
    }

    fn sound(&mut self, runtime: &mut Runtime) {
        let court = &runtime.courts[self.court];
        let Some(play) = &court.play else { return };
        let Source::Party(round) = &play.source else {
            return;
        };
        let fresh = round.news()[self.heard..].iter();
        let (chimes, thrills): (Vec<_>, Vec<_>) =
            fresh.map(|(_, news)| sounds::of(*news, round)).unzip();
        // Of chimes that come at once, only the weightiest is heard.
        if let Some((chime, steps)) = chimes.into_iter().flatten().max_by_key(|it| it.0 as usize) {
            runtime.audio.chime(chime, steps);
        }
        if let Some(thrill) = thrills.into_iter().flatten().reduce(f32::max) {
            (runtime.audio).applaud(&matrix(court.placement), &play.game, thrill);
        }
        let is_fed = round.news()[self.heard..]
            .iter()
            .any(|(_, news)| *news == News::Fed);
        if let Some(person) = round
            .cast()
            .person_in(round.turn())
            .filter(|_| is_fed && self.people > 1)
        {
            runtime.input.rumble(person, YOUR_BALL);
        }
        self.heard = round.news().len();
    }
}

impl Mode for Party {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        self.court = runtime.main_court()?;
        self.people = self.people.clamp(1, MOST_PEOPLE);
        People::gather(&mut self.picker.joining, self.people, &mut runtime.input);
        self.keep_table(runtime);
        self.guests = Guests::new(self.people, runtime);
        self.bests = Bests::read(runtime).unwrap_or_default();
        self.open(Screen::Picker, runtime);
        let usual = self
            .table
            .as_ref()
            .map(|(table, _)| table.games.first().0.to_owned());
        match self.first.take() {
            first if runtime.launch.is_unattended() => {
                self.begin(&first.or(usual).unwrap_or_default(), runtime)?
            }
            Some(first) => {
                runtime.input.expect_people(self.people);
                self.screen = Screen::Briefing(Briefing::new(&first));
            }
            None => {}
        }
        Ok(())
    }

    fn carry_on(&mut self, _: &mut Context, moves: &[Option<usize>]) -> Result<bool, Failure> {
        // They went with the old scene.
        self.props = Props::default();
        Ok(follow_court(&mut self.court, moves))
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        self.keep_table(runtime);
        self.admit(runtime);
        let Some((table, _)) = &self.table else {
            return Ok(context.pop(None));
        };
        runtime.shows_pointer = true;
        let mut leaves = false;
        match &mut self.screen {
            Screen::Picker => match self.picker.read(table, &runtime.input) {
                Some(Chosen::Row(name, _)) => self.screen = Screen::Briefing(Briefing::new(name)),
                Some(Chosen::Back) => leaves = true,
                None => {}
            },
            Screen::Briefing(briefing) => match briefing.tiles.read(&runtime.input, |_| true) {
                Some(Chosen::Row(true, _)) => {
                    let name = briefing.game.clone();
                    self.try_to_begin(&name, runtime);
                }
                None if table.games.get(&briefing.game).is_some() => {}
                _ => self.screen = Screen::Picker,
            },
            Screen::Playing => leaves = self.play(runtime),
            Screen::Results(results) => {
                let age = results.age(runtime);
                match results.read(&runtime.input, age) {
                    Some(Choice::Again) => self.play_again(runtime),
                    Some(Choice::Games) => self.open(Screen::Picker, runtime),
                    Some(Choice::Leave) => leaves = true,
                    None => leaves = runtime.launch.is_unattended() && age > AFTERMATH,
                }
            }
        }
        // People who all stand at one end have one view.
        let kind = self.round(runtime).map(|(_, round)| round.rules().kind);
        let shared = runtime.settings.lobby.shared_view || kind == Some(Kind::Targets);
        if let (Screen::Playing, Some(director)) = (&self.screen, runtime.director(self.court)) {
            director.camera = Camera::People { shared };
        }
        Ok(if leaves {
            context.pop(None)
        } else {
            Next::Stay
        })
    }

    fn follow(&mut self, context: &mut Context) {
        let (runtime, graph) = (&mut *context.runtime, &mut context.scene.graph);
        let Some((play, round)) = self.round(runtime) else {
            return self.props.clear(graph);
        };
        let rings = round.rings().into_iter().map(|placed| {
            let radius = placed.target.radius * ramp(-0.01, OPENING, placed.age).sqrt();
            let colour = theme::of(placed.colour);
            (
                Target {
                    radius,
                    ..placed.target
                },
                colour,
            )
        });
        let machines = round.machines(&play.game, &runtime.tuning);
        let node = runtime.courts[self.court].node;
        (self.props).show(graph, node, &machines, &Vec::from_iter(rings));
        self.is_changing = std::mem::replace(&mut self.changes, round.changes()) != round.changes();
        if self.is_changing {
            self.recast(runtime);
        }
        self.sound(runtime);
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let (Some((table, _)), round) = (&self.table, self.round(runtime)) else {
            return;
        };
        let (bests, guests) = (&self.bests, &self.guests);
        match (&mut self.screen, round) {
            (Screen::Briefing(briefing), _) => {
                let game = table.games.get_or_first(&briefing.game);
                briefing.draw(canvas, (game, bests, guests), runtime);
            }
            (Screen::Results(results), Some((_, round))) => {
                results.draw(canvas, (round, bests, guests), runtime)
            }
            (Screen::Playing, Some((play, round))) => {
                let scene = hud::Scene {
                    court: self.court,
                    runtime,
                    play,
                    round,
                    guests,
                    is_changing: self.is_changing,
                };
                match self.pause.is_open() {
                    true => court::hud::draw(canvas, runtime.frame(), court::hud::Shown::NONE),
                    false => hud::draw(canvas, scene),
                }
                self.pause.draw(canvas, runtime);
            }
            _ => self.picker.draw(canvas, (table, bests, guests), runtime),
        }
    }

    fn stop(&mut self, context: &mut Context) {
        self.props.clear(&mut context.scene.graph);
    }

    fn report(&mut self, runtime: &Runtime) -> Option<serde_json::Value> {
        let (_, round) = self.round(runtime)?;
        let scores = round.scores().iter().map(|score| {
            json!({
                "points": score.points,
                "medal": score.medal(round.rules()),
                "best_streak": score.best_streak,
                "misses": score.misses,
            })
        });
        let is_over = round.stage() == Stage::Over;
        Some(json!({
            "game": round.name(),
            "finished": is_over,
            "scores": Vec::from_iter(scores),
            "game_seconds": round.seconds() - f32::from(is_over) * round.seconds_in_stage(),
        }))
    }
}
