//! The sport center, with its rules run on this machine.

mod audit;

use serde_json::json;
use sweetspot_sim::Timing;
use sweetspot_sim::center::{self as rules, Command, Order, PersonId};
use sweetspot_sim::dice::Dice;

use super::{Activity, Context, Next, Pause, Paused};
use crate::Runtime;
use crate::app::Failure;
use crate::center::Grounds;
use crate::runtime::{Fixture, usual_style};
use crate::ui::{Canvas, hud};
use audit::Audit;

pub const CENTER_SCENE: &str = "scenes/center.rgs";

/// What was asked for. What is `None` comes from each court's script or the person's profile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Visit {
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
}

impl Visit {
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
        }
    }

    pub(crate) fn fixture(
        &self,
        court: usize,
        seats: &[Option<PersonId>],
        runtime: &mut Runtime,
    ) -> Fixture {
        let seed = runtime.next_seed();
        let has_people = seats.iter().any(Option::is_some);
        let level = self.level.as_deref().filter(|_| has_people);
        let styles: Vec<_> = runtime.tuning.cpu.styles.names().collect();
        let mut dice = Dice::new(seed, 202);
        let entrant = |(seat, person): (usize, &Option<PersonId>)| match person {
            Some(person) => runtime.person(*person as usize, self.timing),
            None if has_people => {
                let style = self
                    .style
                    .as_deref()
                    .unwrap_or(usual_style(&runtime.tuning));
                runtime.courts[court].cpu(seat, level, style, seed)
            }
            None => {
                let style = styles[dice.seed() as usize % styles.len()];
                let mut cpu = runtime.courts[court].cpu(seat, None, style, seed);
                // Two of one name would make a scoreboard hard to follow.
                if cpu.seat.name.ends_with(" CPU") {
                    let bodies = runtime.wardrobe.names();
                    let body = bodies.get(cpu.outfit.body as usize % bodies.len().max(1));
                    cpu.seat.name = body.map_or(cpu.seat.name, |name| crate::ui::capitalised(name));
                }
                cpu
            }
        };
        Fixture {
            entrants: seats.iter().enumerate().map(entrant).collect(),
            format: self.format.clone(),
            surface: None,
            seed,
        }
    }
}

pub struct Center {
    visit: Visit,
    pause: Pause,
    open: Option<Open>,
}

struct Open {
    rules: rules::Center,
    grounds: Grounds,
    audit: Audit,
}

impl Center {
    pub fn new(visit: Visit) -> Self {
        Self {
            visit,
            pause: Pause::default(),
            open: None,
        }
    }
}

impl Open {
    /// Lets the rules have this frame, and does as they say.
    fn obey(&mut self, visit: &Visit, runtime: &mut Runtime) {
        for order in self
            .rules
            .step(runtime.clock.dt, &runtime.tuning.center.gates)
        {
            match order {
                Order::Start { court, seats } => {
                    let fixture = visit.fixture(court, &seats, runtime);
                    if let Err(fault) = runtime.start_match(court, &fixture) {
                        runtime.tell(fault);
                        self.rules.cancel(court);
                    }
                }
                Order::Forfeit { court, team } => runtime.forfeit(court, team),
                Order::Stop { court, .. } => runtime.courts[court].clear(),
            }
        }
    }
}

impl Activity for Center {
    fn scene(&self) -> &str {
        CENTER_SCENE
    }

    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let ids: Vec<PersonId> = (0..self.visit.people.min(4) as PersonId).collect();
        let grounds = Grounds::new(context, &ids, self.visit.crowd)?;
        let runtime = &mut *context.runtime;
        runtime.input.expect_people(ids.len());
        let mut layout = grounds.survey().layout.clone();
        for site in &mut layout.courts {
            site.doubles |= self.visit.doubles;
        }
        let mut rules = rules::Center::new(layout, self.visit.cpus_take_courts);
        for (person, id) in ids.into_iter().enumerate() {
            rules.add_person(id, &runtime.settings.players[person].shown_name(person));
        }
        let open = self.open.insert(Open {
            audit: Audit::new(runtime.courts.len()),
            rules,
            grounds,
        });
        open.obey(&self.visit, runtime);
        if self.visit.regulars {
            open.grounds.seat_regulars(runtime);
        } else {
            open.grounds.fill_seats(runtime);
        }
        open.grounds
            .update(context, open.rules.status(), &[], false);
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let (runtime, Some(open)) = (&mut *context.runtime, &mut self.open) else {
            return Ok(Next::Quit);
        };
        let tuning = runtime.tuning.clone();
        let table = &tuning.center.gates;
        for (number, court) in runtime.courts.iter().enumerate() {
            for event in court.play.iter().flat_map(|play| &play.events) {
                open.rules.hear(number, event, table);
            }
        }
        for (id, position, _) in open.grounds.walkers() {
            open.rules.place(id, position);
        }
        let from_menu = self.pause.is_open();
        let commands = match self.pause.update(runtime) {
            Paused::No => open.grounds.commands(runtime, open.rules.status()),
            Paused::Leave(person) => {
                // The key alone never leaves the center, so pressing it twice does no harm.
                if from_menu && open.rules.seat_of(person as PersonId).is_none() {
                    return Ok(Next::home(runtime));
                }
                vec![(person as PersonId, Command::Leave)]
            }
            _ => Vec::new(),
        };
        for (id, command) in commands {
            open.rules.command(id, command, table);
        }
        open.obey(&self.visit, runtime);
        let listens = !self.pause.is_open();
        open.grounds
            .update(context, open.rules.status(), &[], listens);
        open.audit.inspect(context, open.grounds.crowd());
        Ok(Next::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        match &self.open {
            Some(open) if !self.pause.is_open() => {
                open.grounds.draw(canvas, runtime, open.rules.status(), &[]);
                hud::draw(canvas, runtime, hud::Parts::ALL);
            }
            _ => hud::draw(canvas, runtime, hud::Parts::NONE),
        }
        self.pause.draw(canvas, runtime);
    }

    fn stop(&mut self, context: &mut Context) {
        if let Some(open) = self.open.take() {
            open.grounds.remove(&mut context.scene.graph);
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
            "crowd": open.grounds.crowd().visitors().len(),
            "audit": open.audit.findings,
        }))
    }
}
