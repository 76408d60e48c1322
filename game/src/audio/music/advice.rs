//! What `check` has to say of tunes that can be played, but will not sound as they are written.

use sweetspot_sim::Files;
use sweetspot_sim::table::Problems;
use sweetspot_sim::tuning::CeremonyTable;

use super::{FADE, Tune};
use crate::audio::Audio;

impl Audio {
    pub(crate) fn music_warnings(&self, files: &Files, ceremony: &CeremonyTable) -> Problems {
        let (table, mut warnings) = (&self.music.table, Problems::default());
        let finale = ceremony.celebration + ceremony.handshake;
        for (tune, name, room) in [
            (Tune::Theme, "theme", f32::INFINITY),
            (Tune::WalkOn, "walk_on", ceremony.walk_on),
            (Tune::Set, "set", 2.0 * ceremony.bench),
            (Tune::Win, "win", finale),
            (Tune::Loss, "loss", finale),
            (Tune::Trophy, "trophy", ceremony.trophy),
        ] {
            let mut warn = |cause: String| {
                if let Some(place) = files.place_in("music", &[name]) {
                    warnings.add(&place, format!("`{name}` {cause}"));
                }
            };
            let seconds = tune.piece(table).beats() * tune.piece(table).beat();
            if seconds > room + FADE {
                warn(format!(
                    "lasts {seconds:.1} s, and is faded out when its ceremony ends after {room:.1} s; shorten it, or raise its `tempo`"
                ));
            }
            let samples = tune.samples(table).into_iter();
            let peak = samples.fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            if peak > 1.0 {
                warn(format!(
                    "is {peak:.1} times as loud as full scale, so all sound may be turned down for it; lower each part's `volume` to {:.0}% of what it is",
                    (100.0 / peak).floor()
                ));
            }
        }
        warnings
    }
}
