//! A lesson or a drill on a court, for the first person.

use fyrox::scene::graph::Graph;
use sweetspot_sim::practice::{Lesson, Machine};
use sweetspot_sim::{Control, Lineup, Seat, Timing};

use super::panels;
use crate::audio::Chime;
use crate::court::{Drill, MatchRequest, Play, Source, hud};
use crate::modes::props::Props;
use crate::modes::{Pause, follow_court};
use crate::runtime::Runtime;
use crate::ui::{Canvas, theme};

#[derive(Default)]
pub(super) struct Session {
    pub court: usize,
    props: Props,
    /// How many balls are done with, and the game time of the last.
    settled: (usize, f64),
    /// Of the lesson's step, as last heard.
    successes: u32,
}

impl Session {
    /// `drill` is given the seed.
    pub fn begin(
        &mut self,
        pupil: Seat,
        surface: Option<String>,
        drill: impl FnOnce(u64) -> Drill,
        runtime: &mut Runtime,
    ) -> Result<(), String> {
        let mut feeder = Seat::person("Ball machine");
        feeder.control = Control::Person {
            timing: Timing::Normal,
            helping_hand: false,
        };
        let seed = runtime.next_seed();
        let request = MatchRequest {
            lineup: Lineup::of(vec![(pupil, Some(0)), (feeder, None)]),
            format: None,
            surface,
            seed,
        };
        let play = runtime.start_match(self.court, &request, Source::Drill(drill(seed)))?;
        // A seat without an entrant has no athlete; the machine stands there instead.
        play.entrants.truncate(1);
        runtime.input.swallow();
        Ok(())
    }

    /// The exercise that is on, if any.
    pub fn current<'a>(&self, runtime: &'a Runtime) -> Option<(&'a Play, &'a Drill)> {
        let play = runtime.courts.get(self.court)?.play.as_ref()?;
        match &play.source {
            Source::Drill(drill) => Some((play, drill)),
            _ => None,
        }
    }

    pub fn lesson<'a>(&self, runtime: &'a Runtime) -> Option<&'a Lesson> {
        match self.current(runtime)? {
            (_, Drill::Lesson(lesson)) => Some(lesson),
            _ => None,
        }
    }

    pub fn skip_step(&self, runtime: &mut Runtime) {
        let play = runtime.courts[self.court].play.as_mut();
        if let Some(Source::Drill(Drill::Lesson(lesson))) = play.map(|play| &mut play.source) {
            lesson.skip(&runtime.tuning);
        }
    }

    /// For a mode's own method of this name.
    pub fn carry_on(&mut self, moves: &[Option<usize>]) -> bool {
        // They went with the old scene.
        self.props = Props::default();
        follow_court(&mut self.court, moves)
    }

    pub fn follow(&mut self, runtime: &mut Runtime, graph: &mut Graph) {
        let (tuning, court) = (&runtime.tuning, &runtime.courts[self.court]);
        let drill = self.current(runtime).map(|(_, drill)| drill);
        let target = drill.and_then(|drill| match drill {
            Drill::Lesson(lesson) => lesson.target(tuning),
            Drill::Machine(machine) => machine.target(tuning),
        });
        let is_match = court.play.is_some() && drill.is_none();
        let machine = (!is_match).then(|| Machine::mouth(tuning));
        let ring = target.map(|target| (target, theme::ACCENT));
        (self.props).show(graph, court.node, machine.as_slice(), ring.as_slice());

        let balls = drill.map_or(0, |drill| drill.attempts().len());
        if balls != self.settled.0 {
            self.settled = (balls, runtime.clock.seconds());
        }
        let successes = match drill {
            Some(Drill::Lesson(lesson)) => lesson.successes(),
            _ => (drill.iter().flat_map(|drill| drill.attempts()))
                .filter(|attempt| attempt.on_target)
                .count() as u32,
        };
        let is_passed = self.lesson(runtime).is_some_and(Lesson::is_between_steps);
        if successes > std::mem::replace(&mut self.successes, successes) {
            let chime = if is_passed { Chime::Rise } else { Chime::Ring };
            runtime.audio.chime(chime, 0);
        }
    }

    /// `trying` is whose racket is on trial.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        runtime: &Runtime,
        pause: &Pause,
        trying: Option<usize>,
    ) {
        let shown = hud::Shown {
            gauges: !pause.is_open(),
            ..hud::Shown::NONE
        };
        hud::draw(canvas, runtime.frame(), shown);
        if let Some(current) = self.current(runtime).filter(|_| !pause.is_open()) {
            let age = (runtime.clock.seconds() - self.settled.1) as f32;
            panels::draw(canvas, runtime, self.court, current, age, trying);
        }
    }

    pub fn stop(&mut self, graph: &mut Graph) {
        self.props.clear(graph);
    }
}
