//! A court of the loaded scene: what its scripts say of it, and what is on it.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};
use sweetspot_sim::arena::Obstacle;
use sweetspot_sim::center::Footprint;
use sweetspot_sim::score::Score;
use sweetspot_sim::{Event, Hand, Lineup, Match, Setup, SetupError, Tuning};

use super::life::Life;
use super::{Play, Source, Staging, obstacles};
use crate::athlete::{Athlete, Cue};
use crate::audio::Caption;
use crate::base::convert::placement;
use crate::base::{PartKind, STRONGEST_WIND, Venue};

pub(crate) const NO_COURT: &str = "the scene has no node with a Court script";
/// Half the ground that a court needs, across and along, in metres.
const RUN_OFF: Vec2 = Vec2::new(9.15, 18.3);
/// A ball whose size is out by less than this share may stay so for a frame.
const UNNOTICED: f32 = 0.1;

pub struct CourtState {
    pub node: Handle<Node>,
    pub(crate) name: String,
    /// From court space to the world.
    pub placement: Affine3A,
    pub(crate) rules: Rules,
    pub parts: Parts,
    /// By seat, as are the next two.
    pub(crate) cpus: [CpuPlayer; 4],
    /// Where each Player node was left, in court space.
    pub(crate) rests: [Option<Vec3>; 4],
    pub(crate) grips: [Option<Grip>; 4],
    obstacles: Vec<Obstacle>,
    /// In court space, from the +z end on.
    pub(super) benches: Vec<Affine3A>,
    /// Where those who are on court but do not play usually stand, in court space.
    pub(crate) bystanders: Vec<Vec3>,
    /// Its crowd, umpire and ball kids, from its first frame on.
    pub(crate) life: Option<Box<Life>>,
    /// Whether the match's dead ball has been left to the ball kids, who draw it.
    pub(crate) ball_is_loose: bool,
    /// The ceremony that has its players in this frame.
    pub(crate) staging: Option<Staging>,
    /// The name of the venue that it is in, or nothing.
    pub(crate) venue: String,
    climate: Climate,
    pub play: Option<Play>,
    /// Shown instead of `play` while it is set, as a replay is; `play` waits.
    pub stand_in: Option<Play>,
    /// The last events of a match that was taken away before scripts had heard them.
    pub(crate) unheard: Vec<(Event, Score)>,
    /// The [`Play::id`] that scripts last heard of.
    pub(crate) announced: Option<u64>,
    /// Shown instead of the court's own surface while there is no match.
    pub(crate) idle_surface: Option<String>,
    /// How many times its real size the ball is drawn.
    pub(crate) ball_scale: f32,
    /// The nodes that were sized by that in this frame: the ball's mesh and its shadow.
    pub(crate) scaled_with_ball: [Handle<Node>; 2],
    /// Where the ball is on screen, which at a contact is not quite where the match has it.
    pub drawn_ball: DrawnBall,
    /// Where the ball has just been, oldest first, in court space.
    pub(crate) trail: Vec<Vec3>,
    /// What the umpire is saying.
    pub(crate) caption: Option<Caption>,
    /// If it is set, CPU players whose match has gone are put here, with their last cue and their
    /// seat, to be seen out. Otherwise they vanish.
    pub(crate) leaving: Option<Vec<(Athlete, Cue, usize)>>,
}

/// The fields of a Court script.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rules {
    pub surface: String,
    pub format: String,
    pub cpu_level: String,
    pub doubles: bool,
    pub wind: Vec2,
}

/// What the Venue script says of the air over a court.
struct Climate {
    altitude: f32,
    /// In court space. Indoors there is none, not even the court's own.
    wind: Option<Vec3>,
}

impl Climate {
    fn of(venue: &Venue, court: Affine3A) -> Self {
        let wind = court.inverse().transform_vector3(venue.wind_velocity());
        Self {
            altitude: venue.height(),
            // Rounded, so that every machine turns it alike.
            wind: (!*venue.indoors).then(|| (wind.with_y(0.0) * 1024.0).round() / 1024.0),
        }
    }
}

/// What a Player script says of a CPU in its seat.
#[derive(Clone, Debug, Default)]
pub(crate) struct CpuPlayer {
    /// May be empty.
    pub name: String,
    pub hand: Hand,
}

/// Where a player's hands are drawn, in court space.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grip {
    pub racket_node: Handle<Node>,
    pub racket: Affine3A,
    pub free_hand: Vec3,
    /// The leading one, in a slide.
    pub sliding_shoe: Option<Vec3>,
}

/// A court's ball as it is on screen, in court space.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct DrawnBall {
    pub centre: Vec3,
    /// Whether it is being shown against the court, the net or a racket.
    pub touching: bool,
}

/// The scripted nodes below a court.
#[derive(Clone, Debug, Default)]
pub struct Parts {
    /// By seat. A court for singles only needs the first two.
    pub players: [Option<Handle<Node>>; 4],
    pub ball: Option<Handle<Node>>,
    pub umpire: Option<Handle<Node>>,
    pub(crate) repeated_seat: Option<usize>,
}

impl Parts {
    /// What keeps a match of `seats` players from being played here.
    pub(crate) fn faults(&self, seats: usize) -> Vec<String> {
        let missing = |script: &str| format!("has no node with {script} below it");
        let players = (0..seats.min(4)).filter(|seat| self.players[*seat].is_none());
        players
            .map(|seat| missing(&format!("a Player script for seat {}", seat + 1)))
            .chain(self.ball.is_none().then(|| missing("a Ball script")))
            .chain(self.umpire.is_none().then(|| missing("an Umpire script")))
            .chain(
                self.repeated_seat
                    .map(|seat| format!("has two Player scripts for seat {}", seat + 1)),
            )
            .collect()
    }
}

/// A match to be played by this screen's people, by their numbers. What is left out is the court's own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MatchRequest {
    pub lineup: Lineup<usize>,
    pub format: Option<String>,
    pub surface: Option<String>,
    pub seed: u64,
}

/// The ground that a court at `placement` needs to itself.
pub(crate) fn ground_of(placement: Affine3A) -> Footprint {
    Footprint {
        centre: placement.translation.xz(),
        half_size: RUN_OFF,
        across: placement.x_axis.xz().normalize_or(Vec2::X),
    }
}

impl CourtState {
    pub(crate) fn new(graph: &Graph, node: Handle<Node>, parts: Parts) -> Self {
        let place = placement(&graph[node]);
        let rest = |player| {
            place
                .inverse()
                .transform_point3(placement(&graph[player]).translation.into())
        };
        let parts_below = graph.traverse_iter(node).map(|(_, part)| part);
        let mut benches: Vec<_> = parts_below
            .filter(|part| part.is_globally_enabled() && PartKind::of(part) == PartKind::Bench)
            .map(|bench| place.inverse() * placement(bench))
            .collect();
        benches.sort_by(|a, b| b.translation.z.total_cmp(&a.translation.z));
        Self {
            node,
            benches,
            bystanders: Vec::new(),
            life: None,
            ball_is_loose: false,
            staging: None,
            name: graph[node].name().to_owned(),
            placement: place,
            rules: Rules::default(),
            cpus: Default::default(),
            rests: parts
                .players
                .map(|player: Option<Handle<Node>>| player.map(rest)),
            grips: [None; 4],
            obstacles: obstacles::near_court(graph, place),
            venue: String::new(),
            climate: Climate::of(&Venue::of(graph), place),
            parts,
            play: None,
            stand_in: None,
            unheard: Vec::new(),
            announced: None,
            idle_surface: None,
            ball_scale: 1.0,
            scaled_with_ball: Default::default(),
            drawn_ball: DrawnBall::default(),
            trail: Vec::new(),
            caption: None,
            leaving: None,
        }
    }

    /// What a ceremony has a seat's player do.
    pub(crate) fn staged(&self, seat: usize) -> Option<Cue> {
        self.staging?.cues[seat]
    }

    /// Whether the ball kids still have the match's ball, as they had in the last frame.
    pub(crate) fn has_loose_ball(&self) -> bool {
        let is_dead = |play: &Play| !play.game.phase().is_live();
        self.ball_is_loose && self.stand_in.is_none() && self.play.as_ref().is_some_and(is_dead)
    }

    pub(crate) fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// What a camera cannot see past: the obstacles, and the umpire under the chair's canopy, which
    /// stops no ball.
    pub(crate) fn blinds(&self) -> Vec<Obstacle> {
        let canopy = self.life.as_ref().and_then(|life| life.umpires_box());
        self.obstacles.iter().copied().chain(canopy).collect()
    }

    /// Sets how many times its real size the ball is drawn. After a cut it cannot wait for the next
    /// frame to be drawn so.
    pub(crate) fn scale_ball(&mut self, graph: &mut Graph, scale: f32) {
        let change = scale / std::mem::replace(&mut self.ball_scale, scale);
        for node in self.scaled_with_ball {
            if (change - 1.0).abs() > UNNOTICED
                && let Ok(part) = graph.try_get_node_mut(node)
            {
                let scale = **part.local_transform().scale() * change;
                part.local_transform_mut().set_scale(scale);
                graph.update_hierarchical_data_for_descendants(node);
            }
        }
    }

    /// The match that is on screen.
    pub(crate) fn shown(&self) -> Option<&Play> {
        self.stand_in.as_ref().or(self.play.as_ref())
    }

    pub(crate) fn shown_mut(&mut self) -> Option<&mut Play> {
        self.stand_in.as_mut().or(self.play.as_mut())
    }

    /// The surface that is on screen.
    pub(crate) fn surface(&self) -> &str {
        let idle = self.idle_surface.as_ref().unwrap_or(&self.rules.surface);
        self.shown().map_or(idle, |play| &play.game.setup().surface)
    }

    /// Gives a match this court's air and obstacles.
    pub(crate) fn furnish(&self, setup: &mut Setup, tuning: &Tuning) {
        let level = |wind: Vec2| Vec3::new(wind.x, 0.0, wind.y);
        let most = Vec3::splat(STRONGEST_WIND);
        setup.wind = match self.climate.wind {
            Some(wind) => level(self.rules.wind).clamp(-most, most) + wind,
            // The simulation adds the table's wind to every match's.
            None => Vec3::ZERO - level(tuning.ball.air.wind.into()),
        };
        setup.altitude = self.climate.altitude;
        setup.obstacles = self.obstacles.clone();
        setup.venue.clone_from(&self.venue);
    }

    /// Takes over what was on this court before its scene was saved again. A match on the court's own
    /// surface goes on with the new one.
    pub(crate) fn take_over(&mut self, old: Self, tuning: &Tuning) -> Result<(), SetupError> {
        (self.play, self.stand_in) = (old.play, old.stand_in);
        (self.idle_surface, self.unheard) = (old.idle_surface, old.unheard);
        let is_played = |play: &&Play| !matches!(play.source, Source::Playback(_));
        let Some(play) = self.play.as_ref().filter(is_played) else {
            return Ok(());
        };
        let mut setup = play.game.setup().clone();
        self.furnish(&mut setup, tuning);
        if setup.surface == old.rules.surface {
            setup.surface.clone_from(&self.rules.surface);
        }
        (self.play.iter_mut()).try_for_each(|play| play.game.move_to(&setup, tuning))
    }

    /// The match that `request` makes here.
    pub(crate) fn make_match(
        &self,
        request: &MatchRequest,
        tuning: &Tuning,
    ) -> Result<Match, String> {
        let (rules, seats) = (&self.rules, request.lineup.seats());
        let about_court = |cause: &str| format!("court \"{}\" {cause}", self.name);
        if let Some(fault) = self.parts.faults(seats.len()).first() {
            return Err(about_court(fault));
        }
        let format = request.format.as_ref().unwrap_or(&rules.format);
        let surface = request.surface.as_ref().unwrap_or(&rules.surface);
        let made =
            Setup::new(seats, format, surface, request.seed, tuning).and_then(|mut setup| {
                self.furnish(&mut setup, tuning);
                Match::new(setup, tuning)
            });
        made.map_err(|error| about_court(&format!("cannot be played on: {error}")))
    }
}
