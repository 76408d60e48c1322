//! The sport center on screen. The rules are in [`sweetspot_sim::center`].
//!
//! A `Survey` reads a scene. `Grounds` is everything in it but the matches: walkers and their
//! cameras, the crowd, players on their way in and out, scoreboards and prompts. It only reads the
//! center's [`Status`] and the courts' matches, so it serves whether the rules run here or on a host.

mod camera;
mod doors;
mod entrances;
mod hud;
mod leavers;
mod people;
mod physics;
mod pros;
mod scoreboards;
mod survey;
mod tour;
mod walker;
mod way;
mod way_out;
mod words;

pub(crate) use people::Stranger;
pub use survey::holds_gates;
pub(crate) use survey::{Survey, overlaps, run_off, usual_level};

use fyrox::scene::graph::Graph;
use glam::{Vec2, Vec3, Vec3Swizzles};
use sweetspot_sim::center::{Command, Crowd, PersonId, Status};
use sweetspot_sim::{Event, Phase, Seat};

use crate::base::Failure;
use crate::court::{CourtState, Subject};
use crate::runtime::{Roaming, Runtime};
use crate::settings::Outfit;
use doors::{Doors, OPENS_WITHIN};
use entrances::{About, Entrances};
use leavers::Leavers;
use people::People;
use physics::Physics;
use pros::Pros;
use scoreboards::Scoreboards;
use walker::OnFoot;

/// A ball on a court that is only passed by is drawn at least this share of the view's height.
const LEAST_BALL: f32 = 4.0 / 720.0;

pub(crate) struct Grounds {
    survey: Survey,
    physics: Physics,
    crowd: Crowd,
    /// This screen's people, in order.
    walkers: Vec<OnFoot>,
    /// Whether people of other screens are here.
    has_guests: bool,
    pros: Pros,
    entrances: Entrances,
    /// Where those who are on their way to a match have got to, each with their court.
    entering: Vec<(usize, Vec2)>,
    leavers: Leavers,
    people: People,
    doors: Doors,
    scoreboards: Scoreboards,
    /// Game seconds since the start.
    seconds: f64,
}

impl Grounds {
    /// `ids` are this screen's people, as the rules know them.
    pub fn new(
        runtime: &mut Runtime,
        graph: &mut Graph,
        ids: &[PersonId],
        crowd: usize,
    ) -> Result<Self, Failure> {
        let survey = Survey::new(graph, &runtime.courts)?;
        for fault in survey.faults(&runtime.courts) {
            runtime.tell(fault);
        }
        let landmarks: Vec<_> = survey.gates.iter().map(|gate| gate.position.xz()).collect();
        let (mesh, seed) = (survey.mesh.clone(), runtime.launch.seed);
        let crowd = Crowd::new(mesh, &survey.places, &landmarks, crowd, seed)?;
        let arrive = |(person, id): (usize, &PersonId)| OnFoot::new(person, *id, &survey);
        Ok(Self {
            people: People::new(graph, runtime, crowd.visitors().len())?,
            scoreboards: Scoreboards::new(graph, &runtime.courts)?,
            physics: Physics::new(&survey.solids),
            walkers: ids.iter().enumerate().map(arrive).collect(),
            leavers: Leavers::new(runtime),
            doors: Doors::find(graph),
            seconds: 0.0,
            has_guests: false,
            pros: Pros::new(0, &survey, runtime)?,
            entrances: Entrances::default(),
            entering: Vec::new(),
            survey,
            crowd,
        })
    }

    /// Has `count` players of the roster stroll about.
    pub fn invite_pros(&mut self, count: usize, runtime: &Runtime) -> Result<(), Failure> {
        self.pros = Pros::new(count, &self.survey, runtime)?;
        Ok(())
    }

    /// Their names in the roster.
    pub fn pros(&self) -> Vec<String> {
        self.pros.names().map(Into::into).collect()
    }

    /// Whom someone on foot at `position` would challenge. A gate in reach comes first.
    pub fn pro_near(&self, position: Vec3, runtime: &Runtime) -> Option<&Seat> {
        let reach = runtime.tuning.center.gates.reach;
        let pro = self.pros.near(position, reach);
        pro.filter(|_| self.survey.layout.court_at(position, reach).is_none())
    }

    /// Whether this screen has the only person in the center.
    fn is_alone(&self) -> bool {
        self.walkers.len() == 1 && !self.has_guests
    }

    /// For a scene that has been loaded again.
    pub fn take_walkers_of(&mut self, old: Self) {
        (self.walkers, self.seconds) = (old.walkers, old.seconds);
    }

    pub fn survey(&self) -> &Survey {
        &self.survey
    }

    pub fn crowd(&self) -> &Crowd {
        &self.crowd
    }

    /// Seats a share of the crowd at the matches that are on, as if it had been here a while.
    pub fn fill_seats(&mut self, runtime: &Runtime) {
        let live = (0..runtime.courts.len()).filter(|court| runtime.courts[*court].play.is_some());
        let live: Vec<_> = live.collect();
        for court in live
            .iter()
            .cycle()
            .take(self.crowd.visitors().len() * 2 / 5)
        {
            self.crowd
                .seat(*court, 1, None, &runtime.tuning.center.crowd);
        }
    }

    /// Seats five or six at each court for good.
    pub fn seat_regulars(&mut self, runtime: &Runtime) {
        for court in 0..runtime.courts.len() {
            let table = &runtime.tuning.center.crowd;
            self.crowd.seat(court, 5 + court % 2, Some(f32::MAX), table);
        }
    }

    /// This screen's people who are on foot, with their positions and velocities.
    pub fn walkers(&self) -> impl Iterator<Item = (PersonId, Vec3, Vec3)> {
        let on_foot = self.walkers.iter().filter(|walker| walker.court.is_none());
        on_foot.map(|walker| (walker.id, walker.position, walker.velocity))
    }

    pub fn dress(&mut self, outfit_of: impl Fn(PersonId) -> Option<Outfit>) {
        for walker in &mut self.walkers {
            walker.outfit = outfit_of(walker.id);
        }
    }

    /// What this screen's people on foot ask for in this frame. Leave it out while a menu is open.
    pub fn commands(&mut self, runtime: &Runtime, status: &Status) -> Vec<(PersonId, Command)> {
        let alone = match runtime.launch.autoplay {
            true => self.walkers.len() == 1,
            false => self.is_alone(),
        };
        let asks = self.walkers.iter_mut().filter_map(|walker| {
            let command = walker.command(runtime, status, &self.survey, alone)?;
            Some((walker.id, command))
        });
        asks.collect()
    }

    /// Call it in every update of the mode, once the courts
    /// have their matches. `listens` is false while a menu has the controls.
    pub fn update(
        &mut self,
        runtime: &mut Runtime,
        graph: &mut Graph,
        status: &Status,
        strangers: &[Stranger],
        listens: bool,
    ) {
        self.seconds += f64::from(runtime.clock.dt);
        self.has_guests = !strangers.is_empty();
        let about = About {
            walkers: &self.walkers,
            pros: &self.pros,
            survey: &self.survey,
        };
        self.entrances.update(runtime, about);
        self.entering = entrances::on_their_way(runtime).collect();
        // First, so that a pro who has walked back is drawn strolling in the same frame.
        self.see_leavers_out(graph, runtime, &self.with_pros(strangers));
        self.move_pros(runtime, strangers);
        let strangers = &self.with_pros(strangers);
        self.walk(runtime, strangers, listens);
        self.move_crowd(runtime, strangers);
        self.choose_views(runtime);
        self.open_doors(graph, runtime, strangers);
        let ground = self.survey.ground;
        self.people.show_crowd(graph, runtime, &self.crowd, ground);
        self.people
            .show_walkers(graph, runtime, &self.walkers, strangers);
        self.scoreboards.refresh(runtime, status);
        enlarge_balls(runtime);
    }

    fn with_pros(&self, strangers: &[Stranger]) -> Vec<Stranger> {
        strangers.iter().chain(self.pros.shown()).cloned().collect()
    }

    fn move_pros(&mut self, runtime: &Runtime, strangers: &[Stranger]) {
        let others = Vec::from_iter(self.on_foot(strangers, None).chain(self.crowd_positions()));
        let call = |(_, at, _): (PersonId, Vec3, Vec3)| {
            Some((self.pro_near(at, runtime)?.player.clone(), at.xz()))
        };
        let called = Vec::from_iter(self.walkers().filter_map(call));
        (self.pros).update(runtime, &called, &others, self.survey.ground);
    }

    fn crowd_positions(&self) -> impl Iterator<Item = Vec2> {
        self.crowd.visitors().iter().map(|visitor| visitor.position)
    }

    /// Where people on foot stand, at this screen and at others, and players on their way in.
    fn on_foot(&self, strangers: &[Stranger], but: Option<PersonId>) -> impl Iterator<Item = Vec2> {
        let own = self.walkers().filter(move |(id, ..)| Some(*id) != but);
        let others = strangers.iter().map(|stranger| stranger.position.xz());
        own.map(|(_, position, _)| position.xz())
            .chain(others)
            .chain(self.entering.iter().map(|(_, place)| *place))
    }

    fn see_leavers_out(
        &mut self,
        graph: &mut Graph,
        runtime: &mut Runtime,
        strangers: &[Stranger],
    ) {
        let others = self.crowd_positions().chain(self.on_foot(strangers, None));
        let others: Vec<_> = others.collect();
        (self.leavers).update(graph, runtime, &self.survey, &mut self.pros, &others);
    }

    /// For those who are on a court and leave it, and those who are near the one that they go to.
    fn open_doors(&mut self, graph: &mut Graph, runtime: &Runtime, strangers: &[Stranger]) {
        let from = |court: &CourtState, place: Vec2| run_off(court).distance_to(place);
        let is_on_court = |place: &Vec2| runtime.courts.iter().any(|it| from(it, *place) <= 0.0);
        let walking_off = self.on_foot(strangers, None).filter(is_on_court);
        let is_near =
            |(court, place): &&(usize, Vec2)| from(&runtime.courts[*court], *place) < OPENS_WITHIN;
        let passing = (self
            .entering
            .iter()
            .filter(is_near)
            .map(|(_, place)| *place))
        .chain(self.leavers.positions_passing())
        .chain(walking_off);
        self.doors
            .update(graph, &Vec::from_iter(passing), runtime.clock.dt);
    }

    fn walk(&mut self, runtime: &Runtime, strangers: &[Stranger], listens: bool) {
        for index in 0..self.walkers.len() {
            let (id, here) = (self.walkers[index].id, self.walkers[index].position.xz());
            let bodies = (self.crowd_positions().chain(self.leavers.positions()))
                .chain(self.on_foot(strangers, Some(id)));
            let near: Vec<_> = bodies.filter(|body| body.distance(here) < 4.0).collect();
            self.walkers[index].update(runtime, &self.survey, &self.physics, &near, listens);
        }
    }

    fn move_crowd(&mut self, runtime: &Runtime, strangers: &[Stranger]) {
        let table = &runtime.tuning.center.crowd;
        let mut live = Vec::new();
        for (number, court) in runtime.courts.iter().enumerate() {
            let play = court.play.as_ref();
            live.push(play.is_some_and(|play| play.game.phase() != Phase::MatchOver));
            let mut events = play.iter().flat_map(|play| &play.journal.events);
            if events.any(|event| matches!(event, Event::Point { .. })) {
                self.crowd.react_to_point(number, table);
            }
        }
        let on_foot = self
            .on_foot(strangers, None)
            .chain(self.leavers.positions());
        let on_foot: Vec<_> = on_foot.collect();
        self.crowd.advance(runtime.clock.dt, &live, &on_foot, table);
    }

    /// Those on a court have their views from its director.
    fn choose_views(&self, runtime: &mut Runtime) {
        let on_foot = || self.walkers.iter().filter(|walker| walker.is_roaming());
        runtime.roaming = Roaming {
            views: on_foot()
                .map(|walker| (Subject::Free(walker.camera.lens), vec![walker.person]))
                .collect(),
            takes_mouse: on_foot().any(|walker| runtime.input.has_mouse(walker.person)),
            spare: Some(Subject::Free(tour::lens(&runtime.courts, self.seconds))),
        };
        runtime.show_views();
    }

    /// Leaves the scene as it was found.
    pub fn remove(self, runtime: &mut Runtime, graph: &mut Graph) {
        self.people.remove(graph);
        self.leavers.remove(runtime, graph);
        self.doors.shut(graph);
        self.scoreboards.remove(graph);
    }
}

fn enlarge_balls(runtime: &mut Runtime) {
    let visible = runtime.views.visible();
    for number in 0..runtime.courts.len() {
        let court = &runtime.courts[number];
        let ball = court.placement.transform_point3(court.drawn_ball.centre);
        if let Some(span) = visible.span_at(ball, 1.0)
            && !runtime.is_watched(number)
        {
            let scale = LEAST_BALL * span / runtime.tuning.ball.diameter;
            runtime.courts[number].ball_scale = scale.clamp(1.0, 3.5);
        }
    }
}
