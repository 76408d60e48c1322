//! Probes of the cameras, the markers and the replays, on a court with no scenery or athletes.

use std::sync::Arc;

use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::pivot::PivotBuilder;
use glam::Vec2;
use sweetspot_sim::{Files, Match, Phase, Seat, Setup, Tuning};
use tempfile::TempDir;

use super::whole_game::push;
use crate::base::trace::{Seen, Trace};
use crate::base::{Clock, Launch};
use crate::court::markers::Markers;
use crate::court::{Camera, Entrant, Play, Programme, Source, Subject};
use crate::input::{Input, PadPart};
use crate::runtime::Runtime;
use crate::scripts::{Court, find_courts};
use crate::settings::Outfit;

const FRAME: f64 = 0.1;

/// It is slow to open, so one serves for every change to a table.
pub struct Pictures {
    runtime: Runtime,
    graph: Graph,
    markers: Option<Markers>,
    _config: TempDir,
}

impl Pictures {
    pub fn open() -> Self {
        let (config, mut launch) = (tempfile::tempdir().unwrap(), Launch::new(Files::checkout()));
        launch.config = Some(config.path().into());
        Self {
            runtime: Runtime::new(launch).unwrap(),
            graph: Graph::new(),
            markers: None,
            _config: config,
        }
    }

    /// A player's view, with the right stick pushed, and the television's, until ends have changed.
    pub fn views(&mut self, tuning: &Tuning, trace: &mut Trace) -> Seen {
        self.begin(tuning);
        let (court, seat) = (0, 0);
        self.runtime.roaming.views = vec![
            (Subject::Player { court, seat }, vec![0]),
            (Subject::Television { court }, Vec::new()),
        ];
        push(&mut self.runtime.input, &[PadPart::RightStickRight]);
        trace.see(tuning.camera.choices())?;
        let close = Vec::from_iter(tuning.camera.close.names());
        while self.play().game.players()[0].end > 0.0 || self.play().game.phase() != Phase::Rally {
            let point = self.play().game.history().len();
            let name = close.get(point % (close.len() + 1));
            self.runtime.launch.camera = name.map(|name| name.to_string());
            self.frame();
            for view in self.runtime.views.all() {
                trace.see(view.lens)?;
            }
            for node in self.graph.linear_iter() {
                trace.see(**node.local_transform().scale())?;
            }
            trace.see(self.markers.iter().flat_map(Markers::trail).count())?;
        }
        Ok(())
    }

    /// When each replay and ceremony of a match starts, and its clock and camera.
    pub fn replays(&mut self, tuning: &Tuning, trace: &mut Trace) -> Seen {
        self.begin(tuning);
        self.runtime.watch(
            0,
            Camera::Television,
            Programme {
                waits: true,
                results: None,
            },
        );
        self.runtime.launch.camera = None;
        while !(self.runtime.courts[0].play.iter()).all(|play| self.runtime.is_done(play)) {
            self.frame();
            if self.runtime.is_presenting() {
                trace.see((
                    self.play().game.tick(),
                    self.runtime.clock.speed,
                    self.runtime.views.all()[0].subject,
                ))?;
            }
        }
        Ok(())
    }

    /// Starts a match between CPUs, the first of whom counts as this screen's person.
    fn begin(&mut self, tuning: &Tuning) {
        let runtime = &mut self.runtime;
        runtime.reset(1.0);
        (self.graph, self.markers) = (Graph::new(), None);
        PivotBuilder::new(BaseBuilder::new().with_script(Court::default())).build(&mut self.graph);
        runtime.courts = find_courts(&self.graph);
        runtime.views.enter(&mut self.graph, &runtime.courts);
        runtime.tuning = Arc::new(tuning.clone());
        (runtime.clock, runtime.input) = (Clock::new(1.0, None), Input::new(&runtime.settings));
        runtime.input.expect_people(1);
        let seats = vec![Seat::cpu("expert", "allcourt"); 2];
        let setup = Setup::new(seats, "set", "hard", 1, tuning).unwrap();
        let game = Match::new(setup, tuning).unwrap();
        let entrants = [0, 1].map(|person| Entrant {
            seat: runtime.person(person, None),
            outfit: Outfit::for_person(person),
            person: Some(person),
        });
        runtime.put_on_court(0, Play::new(game, entrants.into(), Source::Local));
    }

    fn play(&mut self) -> &mut Play {
        self.runtime.courts[0].play.as_mut().unwrap()
    }

    fn frame(&mut self) {
        let runtime = &mut self.runtime;
        runtime.clock.advance_to(runtime.clock.real_seconds + FRAME);
        runtime.input.begin_frame(&runtime.clock);
        runtime.update_directors();
        runtime.step_court(0);
        let court = &mut runtime.courts[0];
        court.drawn_ball.centre = court.shown().unwrap().ball(runtime.clock.alpha).position;
        let markers = self
            .markers
            .get_or_insert_with(|| Markers::new(&mut self.graph, court.node));
        let shown = court.shown().map(|play| (play, court.drawn_ball.centre));
        markers.update(
            &mut self.graph,
            shown,
            true,
            court.ball_scale,
            &runtime.clock,
            &runtime.tuning,
        );
        runtime.direct(&mut self.graph, Vec2::new(1280.0, 720.0));
        runtime.input.end_frame();
    }
}
