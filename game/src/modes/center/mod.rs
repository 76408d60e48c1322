//! The sport center, with its rules run on this machine.

mod audit;
mod challenges;

use serde_json::json;
use sweetspot_sim::Timing;
use sweetspot_sim::center::{self as rules, Command, Order, PersonId};

use super::{CENTER_SCENE, Context, Mode, Next, Pause, Paused};
use crate::base::Failure;
use crate::center::Grounds;
use crate::court::{Exits, MatchRequest, Programme, Source, hud};
use crate::language::{message, say};
use crate::runtime::{Opponents, Runtime};
use crate::ui::Canvas;
use audit::Audit;
use challenges::Challenges;

/// What people get of their matches in a sport center, here or on a host.
pub(super) const PROGRAMME: Programme = Programme {
    waits: false,
    results: Some(Exits {
        again: None,
        leave: message!("results-to-center"),
    }),
};

/// What was asked for. What is `None` comes from each court's script or the person's profile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CenterOptions {
    pub people: usize,
    pub crowd: usize,
    pub cpus_take_courts: bool,
    /// Whether CPU players play doubles on every court.
    pub doubles: bool,
    /// Of the CPU players who meet people.
    pub level: Option<String>,
    pub style: Option<String>,
    pub format: Option<String>,
    pub timing: Option<Timing>,
    /// Whether five or six of the crowd sit at each court and never leave.
    pub regulars: bool,
    /// Players of the roster who stroll about and can be challenged, if there are people and a crowd.
    pub pros: usize,
}

impl CenterOptions {
    pub fn for_people(people: usize) -> Self {
        Self {
            people,
            crowd: 40,
            cpus_take_courts: true,
            doubles: false,
            level: None,
            style: None,
            format: None,
            timing: None,
            regulars: false,
            pros: 6,
        }
    }

    fn pros(&self) -> usize {
        self.pros * usize::from(self.people > 0 && self.crowd > 0)
    }

    fn layout(&self, grounds: &Grounds) -> rules::Layout {
        let mut layout = grounds.survey().layout.clone();
        for site in &mut layout.courts {
            site.doubles |= self.doubles;
        }
        layout
    }

    /// What is asked of the CPUs who take seats in a match with people.
    pub(super) fn opponents(&self) -> Opponents<'_> {
        Opponents {
            level: self.level.as_deref(),
            style: self.style.as_deref(),
            ..Opponents::default()
        }
    }

    /// `people` go by seat. The CPUs are the roster's `names`, and then anyone who is not `absent`.
    pub(super) fn request(
        &self,
        court: usize,
        people: &[Option<PersonId>],
        [names, absent]: [&[String]; 2],
        runtime: &mut Runtime,
    ) -> Result<MatchRequest, String> {
        let seed = runtime.next_seed();
        let people: Vec<_> = people.iter().map(|id| id.map(|id| id as usize)).collect();
        let opponents = match people.iter().any(Option::is_some) {
            true => self.opponents(),
            false => Opponents::default(),
        };
        let opponents = Opponents {
            names,
            absent,
            from_the_free: true,
            ..opponents
        };
        Ok(MatchRequest {
            lineup: runtime.lineup(court, &people, self.timing, opponents, seed)?,
            format: self.format.clone(),
            surface: None,
            seed,
        })
    }
}

pub struct Center {
    options: CenterOptions,
    pause: Pause,
    open: Option<Open>,
}

struct Open {
    rules: rules::Center,
    grounds: Grounds,
    audit: Audit,
    challenges: Challenges,
}

impl Center {
    pub fn new(options: CenterOptions) -> Self {
        Self {
            options,
            pause: Pause::default(),
            open: None,
        }
    }
}

impl Open {
    /// Beside one of the roster, a button that asks for a game challenges them.
    fn command(&mut self, id: PersonId, command: Command, runtime: &mut Runtime) {
        let table = &runtime.tuning.center.gates;
        let is_free = command != Command::Leave && self.rules.status().queue_of(id).is_none();
        let place = self
            .grounds
            .walkers()
            .find(|walker| is_free && walker.0 == id);
        match place.and_then(|(_, at, _)| Some((at, self.grounds.pro_near(at, runtime)?))) {
            None => self.rules.command(id, command, table),
            Some((at, pro)) => {
                if !self
                    .challenges
                    .make(id, at, &pro.player, &mut self.rules, table)
                {
                    let name = pro.name.clone();
                    runtime.announce(|| say!("center-pro-busy", name = &name));
                }
            }
        }
    }

    /// Lets the rules have this frame, and does as they say.
    fn obey(&mut self, options: &CenterOptions, runtime: &mut Runtime) {
        for order in self
            .rules
            .step(runtime.clock.dt, &runtime.tuning.center.gates)
        {
            match order {
                Order::Start { court, seats } => {
                    let (challenged, strolling) = (self.challenges.of(&seats), self.grounds.pros());
                    let request =
                        options.request(court, &seats, [&challenged, &strolling], runtime);
                    let start = |request| {
                        runtime
                            .start_match(court, &request, Source::Local)
                            .map(|play| play.game.setup().seats.clone())
                    };
                    match request.and_then(start) {
                        Ok(seats) => self.rules.introduce(court, &seats),
                        Err(fault) => {
                            runtime.tell(fault);
                            self.rules.cancel(court);
                        }
                    }
                }
                Order::Forfeit { court, team } => runtime.forfeit(court, team),
                Order::Stop { court, .. } => drop(runtime.clear_court(court)),
            }
        }
        self.challenges.tidy(&self.rules);
        runtime.watch_people(PROGRAMME);
    }
}

impl Mode for Center {
    fn scene(&self) -> &str {
        CENTER_SCENE
    }

    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let ids: Vec<PersonId> = (0..self.options.people.min(4) as PersonId).collect();
        let (runtime, graph) = (&mut *context.runtime, &mut context.scene.graph);
        let mut grounds = Grounds::new(runtime, graph, &ids, self.options.crowd)?;
        runtime.input.expect_people(ids.len());
        grounds.invite_pros(self.options.pros(), runtime)?;
        runtime.records.occasion = sweetspot_tour::records::PlayedIn::Center;
        let layout = self.options.layout(&grounds);
        let mut rules = rules::Center::new(layout, self.options.cpus_take_courts);
        for (person, id) in ids.into_iter().enumerate() {
            rules.add_person(id, &runtime.settings.players[person].shown_name(person));
        }
        let open = self.open.insert(Open {
            challenges: Challenges::default(),
            audit: Audit::new(runtime.courts.len()),
            rules,
            grounds,
        });
        open.obey(&self.options, runtime);
        if self.options.regulars {
            open.grounds.seat_regulars(runtime);
        } else {
            open.grounds.fill_seats(runtime);
        }
        open.grounds
            .update(runtime, graph, open.rules.status(), &[], false);
        Ok(())
    }

    /// The rules know courts by their numbers, so the center opens again if those have changed.
    fn carry_on(
        &mut self,
        context: &mut Context,
        moves: &[Option<usize>],
    ) -> Result<bool, Failure> {
        let (runtime, graph) = (&mut *context.runtime, &mut context.scene.graph);
        let is_same = moves
            .iter()
            .copied()
            .eq((0..runtime.courts.len()).map(Some));
        let Some(open) = self.open.as_mut().filter(|_| is_same) else {
            return Ok(false);
        };
        let mut grounds = Grounds::new(runtime, graph, &[], self.options.crowd)?;
        grounds.invite_pros(self.options.pros(), runtime)?;
        let old = std::mem::replace(&mut open.grounds, grounds);
        open.grounds.take_walkers_of(old);
        open.grounds.fill_seats(runtime);
        Ok(open.rules.rearrange(self.options.layout(&open.grounds)))
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let (runtime, Some(open)) = (&mut *context.runtime, &mut self.open) else {
            return Ok(Next::Quit);
        };
        let tuning = runtime.tuning.clone();
        let table = &tuning.center.gates;
        for (number, court) in runtime.courts.iter().enumerate() {
            for event in court.play.iter().flat_map(|play| &play.journal.events) {
                open.rules.hear(number, event, table);
            }
        }
        for (id, position, _) in open.grounds.walkers() {
            open.rules
                .place(id, open.challenges.gate_of(id).unwrap_or(position));
        }
        runtime.update_directors();
        let from_menu = self.pause.is_whole_menu();
        let commands = match self.pause.update(runtime) {
            Paused::No => open.grounds.commands(runtime, open.rules.status()),
            Paused::Leave(person) => {
                // The key alone never leaves the center, so pressing it twice does no harm.
                if from_menu && open.rules.seat_of(person as PersonId).is_none() {
                    return Ok(context.pop(None));
                }
                runtime.excuse(person);
                vec![(person as PersonId, Command::Leave)]
            }
            _ => Vec::new(),
        };
        for (id, command) in commands {
            open.command(id, command, runtime);
        }
        open.obey(&self.options, runtime);
        let listens = !self.pause.is_open();
        open.grounds.update(
            runtime,
            &mut context.scene.graph,
            open.rules.status(),
            &[],
            listens,
        );
        open.audit.inspect(context, open.grounds.crowd());
        Ok(Next::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        if let Some(open) = self.open.as_ref().filter(|_| !self.pause.is_open()) {
            open.grounds.draw(canvas, runtime, open.rules.status(), &[]);
        }
        hud::draw(canvas, runtime.frame(), self.pause.hud());
        self.pause.draw(canvas, runtime);
    }

    fn stop(&mut self, context: &mut Context) {
        if let Some(open) = self.open.take() {
            open.grounds
                .remove(context.runtime, &mut context.scene.graph);
        }
    }

    fn report(&mut self, runtime: &Runtime) -> Option<serde_json::Value> {
        let open = self.open.as_ref()?;
        let status = open.rules.status();
        let courts = runtime.courts.iter().zip(&status.courts).enumerate();
        let courts = courts.map(|(number, (court, status))| {
            json!({
                "name": court.name,
                "surface": court.surface(),
                "used_by": status.used_by,
                "players": court.play.as_ref().map_or(0, |play| play.entrants.len()),
                "finished": status.finished,
                "most_spectators": open.audit.most_spectators[number],
            })
        });
        let walkers = open
            .grounds
            .walkers()
            .map(|(person, at, _)| json!({ "person": person, "x": at.x, "z": at.z }));
        let latest = status.board.latest.iter().map(ToString::to_string);
        Some(json!({
            "courts": courts.collect::<Vec<_>>(),
            "board": status.board.standings,
            "latest": latest.collect::<Vec<_>>(),
            "on_foot": walkers.collect::<Vec<_>>(),
            "pros": open.grounds.pros(),
            "crowd": open.grounds.crowd().visitors().len(),
            "audit": open.audit.findings,
        }))
    }
}
