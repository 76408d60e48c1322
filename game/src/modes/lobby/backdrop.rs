//! The view behind the menus: the venue, with a match on its court.

use glam::Vec3;
use sweetspot_sim::Phase;

use super::plan;
use crate::base::Lens;
use crate::court::Camera;
use crate::modes::MatchOptions;
use crate::runtime::Runtime;

/// In court space. It stays over the court's own run-off, where any venue has room.
const EYE: Vec3 = Vec3::new(0.0, 5.0, 17.0);
/// Low, since the cards hide the lower half of the picture.
const TARGET: Vec3 = Vec3::new(0.0, 0.4, 1.0);
const FIELD_OF_VIEW: f32 = 0.95;
/// Metres to each side, and seconds for there and back.
const DRIFT: (f32, f64) = (5.0, 90.0);

pub(super) fn keep(runtime: &mut Runtime) {
    let Ok(court) = runtime.main_court() else {
        return;
    };
    keep_playing(court, runtime);
    let seconds = runtime.clock.real_seconds * f64::from(!runtime.settings.reduced_motion);
    let swing = (seconds / DRIFT.1 * std::f64::consts::TAU).cos() as f32;
    let lens = Lens {
        eye: EYE + Vec3::X * DRIFT.0 * swing,
        target: TARGET,
        field_of_view: FIELD_OF_VIEW,
    };
    let camera = Camera::Placed(lens.moved(runtime.courts[court].placement));
    if let Some(director) = runtime.director(court) {
        director.camera = camera;
    }
}

fn keep_playing(court: usize, runtime: &mut Runtime) {
    let surface = plan::surface(runtime);
    let game = runtime.courts[court].play.as_ref().map(|play| &play.game);
    if game.is_some_and(|game| game.phase() != Phase::MatchOver && game.setup().surface == surface)
    {
        return;
    }
    let mut options = MatchOptions::for_people(0);
    options.surface = Some(surface);
    options.level = runtime.tuning.cpu.levels.names().last().map(str::to_owned);
    // Not `next_seed`, or the menu would change the matches that a seed plays.
    let seed = (runtime.launch.seed).wrapping_add(runtime.clock.real_seconds as u64);
    match options.start(court, seed, runtime) {
        Ok(play) => play.official = false,
        Err(failure) => runtime.tell(failure),
    }
}
