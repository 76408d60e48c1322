//! The empty court behind the screens, and the players who pose on it.

use fyrox::scene::graph::Graph;
use glam::Vec3;
use sweetspot_body::Reaction;
use sweetspot_sim::{Hand, Seat};

use crate::athlete::{Act, Appearance, Athlete, Cue};
use crate::base::Lens;
use crate::court::Subject;
use crate::runtime::{Roaming, Runtime};

/// Where they stand, in court space. They face away from the net.
const SPOT: Vec3 = Vec3::new(0.0, 0.0, 4.0);
/// Metres between two of them, and to the camera.
const GAP: f32 = 1.0;
const DISTANCE: f32 = 5.6;
const FIELD_OF_VIEW: f32 = 0.6;
/// A champion celebrates for the first of every second so many seconds.
const CHEER: (f64, f64) = (2.4, 3.4);

pub(super) struct Posing {
    /// Each with their person.
    pub players: Vec<(Seat, Option<usize>)>,
    /// Metres to the right of the middle of the picture.
    pub aside: f32,
    pub celebrates: bool,
}

#[derive(Default)]
pub(super) struct Figures {
    athletes: Vec<Athlete>,
    /// Whom they show. One whose body cannot be made is not tried again.
    shown: Vec<(Appearance, Hand)>,
    since: f64,
}

impl Figures {
    pub fn show(
        &mut self,
        posing: Option<Posing>,
        surface: Option<String>,
        runtime: &mut Runtime,
        graph: &mut Graph,
    ) {
        let Ok(court) = runtime.main_court() else {
            return;
        };
        let surface = surface.filter(|name| runtime.tuning.surfaces.get(name).is_some());
        runtime.courts[court].idle_surface = surface;
        let placement = runtime.courts[court].placement;
        let subject = posing
            .as_ref()
            .map_or(Subject::Television { court }, |posing| {
                let target = SPOT + Vec3::new(-posing.aside, 1.15, 0.0);
                let lens = Lens {
                    eye: target + Vec3::new(0.0, 0.25, DISTANCE),
                    field_of_view: FIELD_OF_VIEW,
                    target,
                };
                Subject::Free(lens.moved(placement))
            });
        runtime.roaming = Roaming {
            views: vec![(subject, Vec::new())],
            ..Roaming::default()
        };
        let look = |(seat, person): &(Seat, Option<usize>)| {
            let own = |person| Appearance::of(&runtime.outfit(person, seat)).playing_as(seat);
            (
                person.map_or_else(|| Appearance::of_seat(seat), own),
                seat.hand,
            )
        };
        let wanted = Vec::from_iter(posing.iter().flat_map(|it| &it.players).map(look));
        if wanted != self.shown {
            self.clear(graph);
            for (appearance, hand) in &wanted {
                let root = graph.get_root();
                match Athlete::spawn(graph, root, &mut runtime.wardrobe, appearance, *hand) {
                    Ok(athlete) => self.athletes.push(athlete),
                    Err(problems) => runtime.tell(problems),
                }
            }
            (self.shown, self.since) = (wanted, runtime.clock.real_seconds);
        }
        let is_cheering = posing.is_some_and(|it| it.celebrates)
            && (runtime.clock.real_seconds - self.since) % CHEER.1 < CHEER.0;
        let act = if is_cheering {
            Act::React(Reaction::Victory)
        } else {
            Act::Rest
        };
        let middle = (self.athletes.len() as f32 - 1.0) / 2.0;
        for (index, athlete) in self.athletes.iter_mut().enumerate() {
            let place = placement.transform_point3(SPOT + Vec3::X * GAP * (index as f32 - middle));
            let cue = Cue::new(place, Vec3::ZERO, placement.transform_vector3(Vec3::Z), act);
            athlete.update(graph, &runtime.wardrobe, &cue, runtime.clock.real_dt);
        }
    }

    pub fn clear(&mut self, graph: &mut Graph) {
        self.shown.clear();
        self.athletes
            .drain(..)
            .for_each(|athlete| athlete.remove(graph));
    }
}
