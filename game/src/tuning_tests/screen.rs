//! Probes of the cameras, the markers and the replays, on a court with no scenery or athletes.

use std::sync::Arc;

use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::pivot::PivotBuilder;
use glam::Vec2;
use sweetspot_sim::{Files, Phase, Seat, Tuning};
use tempfile::TempDir;

use super::matches::start;
use super::trace::{Seen, Trace};
use super::whole_game::push;
use crate::Runtime;
use crate::app::Launch;
use crate::camera::Subject;
use crate::input::{Input, PadPart};
use crate::replay::{InstantReplay, Recorder};
use crate::runtime::{Clock, CourtState, Play};
use crate::scripts::Court;

const FRAME: f64 = 0.1;

/// It is slow to open, so one serves for every change to a table.
pub struct Screen {
    runtime: Runtime,
    graph: Graph,
    _config: TempDir,
}

impl Screen {
    pub fn open() -> Self {
        let (config, mut launch) = (tempfile::tempdir().unwrap(), Launch::new(Files::checkout()));
        launch.config = Some(config.path().into());
        Self {
            runtime: Runtime::new(launch).unwrap(),
            graph: Graph::new(),
            _config: config,
        }
    }

    /// A player's view, with the right stick pushed, and the television's, until ends have changed.
    pub fn views(&mut self, tuning: &Tuning, trace: &mut Trace) -> Seen {
        self.begin(tuning);
        let (court, seat) = (0, 0);
        self.runtime.views.show([
            (Subject::Player { court, seat }, vec![0]),
            (Subject::Television { court }, Vec::new()),
        ]);
        push(&mut self.runtime.input, &[PadPart::RightStickRight]);
        while self.play().game.players()[0].end > 0.0 || self.play().game.phase() != Phase::Rally {
            self.frame();
            (self.runtime).aim_cameras(&mut self.graph, Vec2::new(1280.0, 720.0));
            for view in self.runtime.views.all() {
                trace.see(view.lens)?;
            }
            for node in self.graph.linear_iter() {
                trace.see(**node.local_transform().scale())?;
            }
            trace.see(self.runtime.trail(court).count())?;
        }
        Ok(())
    }

    /// When each replay of a match starts, and its clock and camera.
    pub fn replays(&mut self, tuning: &Tuning, trace: &mut Trace) -> Seen {
        self.begin(tuning);
        Recorder::attach(self.play());
        while self.play().game.history().len() < 25 {
            self.frame();
            let Some(mut replay) = InstantReplay::start_if_due(&mut self.runtime) else {
                continue;
            };
            trace.see(self.play().game.tick())?;
            while replay.update(&self.runtime) {
                self.frame();
                replay.follow(&mut self.runtime);
                let (clock, view) = (&self.runtime.clock, &self.runtime.views.all()[0]);
                trace.see((clock.speed, view.subject))?;
            }
            (self.runtime.courts[0].stand_in, self.runtime.clock.speed) = (None, 1.0);
        }
        Ok(())
    }

    /// Starts a match between CPUs, the first of whom counts as this screen's person.
    fn begin(&mut self, tuning: &Tuning) {
        let runtime = &mut self.runtime;
        self.graph = Graph::new();
        PivotBuilder::new(BaseBuilder::new().with_script(Court::default())).build(&mut self.graph);
        runtime.courts = CourtState::find_all(&self.graph);
        runtime.views.enter(&mut self.graph);
        runtime.tuning = Arc::new(tuning.clone());
        (runtime.clock, runtime.input) = (Clock::new(1.0, None), Input::new(&runtime.settings));
        runtime.input.expect_people(1);
        let game = start(vec![Seat::cpu("expert", "allcourt"); 2], "hard", 1, tuning);
        let entrants = [0, 1].map(|person| runtime.person(person, None));
        runtime.courts[0].play = Some(Play::new(game, entrants.into()));
    }

    fn play(&mut self) -> &mut Play {
        self.runtime.courts[0].play.as_mut().unwrap()
    }

    fn frame(&mut self) {
        let runtime = &mut self.runtime;
        runtime.clock.advance_to(runtime.clock.real_seconds + FRAME);
        runtime.input.begin_frame(&runtime.clock);
        runtime.step_court(0);
        runtime.show_ball(0, true, None, &mut self.graph);
        runtime.input.end_frame();
    }
}
