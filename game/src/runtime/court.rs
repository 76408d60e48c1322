//! The courts of the loaded scene, and how a match is put on one.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{Affine3A, Vec3};
use sweetspot_sim::arena::Obstacle;
use sweetspot_sim::{Hand, Match, Seat, Setup, Timing};

use super::show::Cast;
use super::{Play, Runtime, obstacles};
use crate::convert::placement;
use crate::scripts::{Court, Parts, Player};
use crate::settings::Outfit;
use crate::softbody::DrawnBall;
use crate::ui::capitalised;

pub(crate) const NO_COURT: &str = "the scene has no node with a Court script";

pub struct CourtState {
    pub node: Handle<Node>,
    pub(crate) name: String,
    /// From court space to the world.
    pub placement: Affine3A,
    pub(crate) script: Court,
    pub parts: Parts,
    obstacles: Vec<Obstacle>,
    pub play: Option<Play>,
    /// Shown instead of `play` while it is set, as a replay is; `play` waits.
    pub stand_in: Option<Play>,
    /// Shown instead of the script's surface while there is no match.
    pub(crate) idle_surface: Option<String>,
    /// How many times its real size the ball is drawn.
    pub(crate) ball_scale: f32,
    /// Where the ball is on screen, which at a contact is not quite where the match has it.
    pub drawn_ball: DrawnBall,
    cpu_seats: [Player; 4],
    pub(super) cast: Cast,
}

impl CourtState {
    /// Every enabled court in a scene.
    pub(crate) fn find_all(graph: &Graph) -> Vec<Self> {
        let nodes = graph
            .pair_iter()
            .filter(|(_, node)| node.is_globally_enabled());
        let courts = nodes.filter_map(|(handle, node)| {
            let script = node.try_get_script::<Court>()?.clone();
            let parts = Parts::find(graph, handle);
            let seat = |node: Option<Handle<Node>>| {
                graph
                    .try_get_node(node?)
                    .ok()?
                    .try_get_script::<Player>()
                    .cloned()
            };
            Some(Self {
                node: handle,
                name: node.name().to_owned(),
                placement: placement(node),
                obstacles: obstacles::near_court(graph, placement(node)),
                cpu_seats: parts.players.map(|node| seat(node).unwrap_or_default()),
                script,
                parts,
                play: None,
                stand_in: None,
                idle_surface: None,
                ball_scale: 1.0,
                drawn_ball: DrawnBall::default(),
                cast: Cast::default(),
            })
        });
        courts.collect()
    }

    pub(crate) fn clear(&mut self) {
        (self.play, self.stand_in, self.idle_surface) = (None, None, None);
    }

    /// The match that is on screen.
    pub(crate) fn shown(&self) -> Option<&Play> {
        self.stand_in.as_ref().or(self.play.as_ref())
    }

    pub(super) fn shown_mut(&mut self) -> Option<&mut Play> {
        self.stand_in.as_mut().or(self.play.as_mut())
    }

    /// The surface that is on screen.
    pub(crate) fn surface(&self) -> &str {
        let idle = self.idle_surface.as_ref().unwrap_or(&self.script.surface);
        self.shown().map_or(idle, |play| &play.game.setup().surface)
    }

    /// The CPU player for a seat, as its Player script describes them.
    pub(crate) fn cpu(&self, seat: usize, level: Option<&str>, style: &str, seed: u64) -> Entrant {
        let script = &self.cpu_seats[seat % 4];
        let level = level.unwrap_or(&self.script.cpu_level);
        let mut cpu = Seat::cpu(level, style);
        cpu.name = if script.cpu_name.is_empty() {
            format!("{} CPU", capitalised(level))
        } else {
            script.cpu_name.to_string()
        };
        cpu.hand = if *script.left_handed {
            Hand::Left
        } else {
            Hand::Right
        };
        Entrant {
            seat: cpu,
            outfit: Outfit::for_cpu(seat, seed),
            person: None,
        }
    }
}

/// Someone who plays in a match.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub(crate) seat: Seat,
    pub(crate) outfit: Outfit,
    /// Which of this screen's people it is.
    pub person: Option<usize>,
}

/// A match to be played. What is left out comes from the court's script.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fixture {
    pub entrants: Vec<Entrant>,
    pub format: Option<String>,
    pub surface: Option<String>,
    pub seed: u64,
}

impl Runtime {
    /// One of this screen's people, as their profile has them.
    pub(crate) fn person(&self, person: usize, timing: Option<Timing>) -> Entrant {
        let profile = &self.settings.players[person % 4];
        let mut seat = Seat::person(&profile.shown_name(person));
        seat.hand = profile.hand;
        seat.control = sweetspot_sim::Control::Person {
            timing: timing.unwrap_or(profile.timing),
            helping_hand: profile.helping_hand && !self.launch.autoplay,
        };
        Entrant {
            seat,
            outfit: profile.outfit,
            person: Some(person),
        }
    }

    /// The match that `fixture` makes on a court, with the court's wind and obstacles.
    pub(crate) fn make_match(&self, court: usize, fixture: &Fixture) -> Result<Match, String> {
        let state = self.courts.get(court).ok_or(NO_COURT)?;
        let script = &state.script;
        let about_court = |cause: &str| format!("court \"{}\" {cause}", state.name);
        if let Some(fault) = state.parts.faults(fixture.entrants.len()).first() {
            return Err(about_court(fault));
        }
        let seats = fixture
            .entrants
            .iter()
            .map(|entrant| entrant.seat.clone())
            .collect();
        let format = fixture.format.as_ref().unwrap_or(&script.format);
        let surface = fixture.surface.as_ref().unwrap_or(&script.surface);
        let made =
            Setup::new(seats, format, surface, fixture.seed, &self.tuning).and_then(|mut setup| {
                setup.wind = Vec3::new(script.wind.x, 0.0, script.wind.y)
                    .clamp(Vec3::splat(-10.0), Vec3::splat(10.0));
                setup.obstacles = state.obstacles.clone();
                Match::new(setup, &self.tuning)
            });
        made.map_err(|error| about_court(&format!("cannot be played on: {error}")))
    }

    /// Starts a match on a court, in place of whatever was there.
    pub(crate) fn start_match(&mut self, court: usize, fixture: &Fixture) -> Result<(), String> {
        let mut play = Play::new(self.make_match(court, fixture)?, fixture.entrants.clone());
        if self.launch.autoplay {
            play.autoplay(&self.tuning);
        }
        self.courts[court].play = Some(play);
        self.courts[court].stand_in = None;
        Ok(())
    }
}
