//! Watches a long run of the center for what should never happen, for its report.

use glam::Vec2;
use serde::Serialize;
use sweetspot_sim::center::{BODY_RADIUS, Crowd, Doing};

use crate::base::memory;
use crate::center::run_off;
use crate::modes::Context;

/// Game seconds between looks at the crowd, and at first between samples of memory.
const LOOK_EVERY: f64 = 1.0;
const SAMPLE_EVERY: f64 = 60.0;
/// With more samples than this, every other one goes and they are taken half as often.
const MOST_SAMPLES: usize = 16;

/// The counts are of sightings, one for each look.
#[derive(Default, Serialize)]
pub(super) struct Findings {
    longest_stuck_seconds: f32,
    inside_fences: u32,
    shared_seats: u32,
    overlaps: u32,
    scene_nodes: Vec<u32>,
    rss_mb: Vec<Option<f64>>,
}

pub(super) struct Audit {
    pub findings: Findings,
    /// By court.
    pub most_spectators: Vec<usize>,
    next_look: f64,
    next_sample: f64,
    sample_every: f64,
    seconds: f64,
}

impl Audit {
    pub fn new(courts: usize) -> Self {
        Self {
            findings: Findings::default(),
            most_spectators: vec![0; courts],
            next_look: 0.0,
            next_sample: SAMPLE_EVERY,
            sample_every: SAMPLE_EVERY,
            seconds: 0.0,
        }
    }

    pub fn inspect(&mut self, context: &Context, crowd: &Crowd) {
        self.seconds += f64::from(context.runtime.clock.dt);
        if self.seconds >= self.next_look {
            self.next_look = self.seconds + LOOK_EVERY;
            self.look(context, crowd);
        }
        if self.seconds >= self.next_sample {
            self.sample(context);
        }
    }

    fn look(&mut self, context: &Context, crowd: &Crowd) {
        let fenced: Vec<_> = context.runtime.courts.iter().map(run_off).collect();
        let (mut users, mut spectators) = (vec![0; crowd.places().len()], vec![0; fenced.len()]);
        let findings = &mut self.findings;
        for visitor in crowd.visitors() {
            findings.longest_stuck_seconds = findings.longest_stuck_seconds.max(visitor.stuck_for);
            let mut distances = fenced
                .iter()
                .map(|court| court.distance_to(visitor.position));
            findings.inside_fences += u32::from(distances.any(|distance| distance == 0.0));
            if let Doing::Watching(place) = visitor.doing {
                users[place] += 1;
                findings.shared_seats += u32::from(users[place] > 1);
                spectators[crowd.places()[place].court] += 1;
            }
        }
        for (most, now) in self.most_spectators.iter_mut().zip(spectators) {
            *most = now.max(*most);
        }
        let mut bodies: Vec<Vec2> = crowd.visitors().iter().map(|one| one.position).collect();
        bodies.sort_by(|a, b| a.x.total_cmp(&b.x));
        let width = 1.99 * BODY_RADIUS;
        for (index, one) in bodies.iter().enumerate() {
            let beside = bodies[index + 1..].iter();
            let beside = beside.take_while(|other| other.x - one.x < width);
            findings.overlaps += beside.filter(|other| other.distance(*one) < width).count() as u32;
        }
    }

    fn sample(&mut self, context: &Context) {
        let Findings {
            scene_nodes,
            rss_mb,
            ..
        } = &mut self.findings;
        scene_nodes.push(context.scene.graph.node_count());
        rss_mb.push(memory::resident_mb().map(f64::round));
        if scene_nodes.len() == MOST_SAMPLES {
            *scene_nodes = scene_nodes.iter().copied().skip(1).step_by(2).collect();
            *rss_mb = rss_mb.iter().copied().skip(1).step_by(2).collect();
            self.sample_every *= 2.0;
        }
        self.next_sample += self.sample_every;
    }
}
